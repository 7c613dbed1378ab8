import { type GainedFeature, leaveOut } from '@encounter-lab/content/heroes/features.ts'
import type { Origin } from '@encounter-lab/content/packs/content.ts'
import { spellIn } from '@encounter-lab/content/packs/lookup.ts'
import { describeAbility } from '@encounter-lab/lab/text/abilities/ability.ts'
import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import { labelled } from '@encounter-lab/rules-5e/schema/castings.ts'
import { type Level, supportOf } from '@encounter-lab/rules-5e/schema/support.ts'
import type { HeroView } from './hero-view.ts'

export const OWN_GROUP = 'Your own'

export type Standing = Level | 'standIn' | 'leftOut' | 'unknown'

export const STANDING_TEXT: Readonly<Record<Standing, string>> = {
  automated: 'Automated',
  approximated: 'Approximated',
  ignored: 'Ignored',
  noncombat: 'No bearing on a fight',
  standIn: 'Model-written stand-in',
  leftOut: 'Left out',
  unknown: '',
}

/** A feature or a spell of a hero's, as the editor lists it. */
export interface FeatureRow {
  readonly group: string
  /** As on the sheet, where a second of one name has a label. */
  readonly name: string
  /** Undefined for a spell. */
  readonly gained?: GainedFeature
  readonly origin: Origin
  readonly standing: Standing
  /** What it does, and then each other way to use it. */
  readonly lines: readonly string[]
  /** What it leaves unplayed. */
  readonly gaps: string
  /** It can't be put back until what it is a part of is. */
  readonly lacksParent?: boolean
}

function groupOf({ kind, taken }: GainedFeature): string {
  return kind === 'class'
    ? `${taken?.name}`
    : { species: 'Species', feat: 'Feats', item: 'Magic items', own: OWN_GROUP }[kind]
}

function wordsOf(
  ability: Ability | undefined,
  origin: Origin,
): Pick<FeatureRow, 'standing' | 'lines' | 'gaps'> {
  if (!ability) return { standing: 'unknown', lines: [], gaps: '' }
  const { missing = [] } = ability
  const { level } = supportOf(ability)
  const isStandIn = !origin.check && !!origin.caveat && level === 'approximated'
  return {
    standing: isStandIn ? 'standIn' : level,
    lines: describeAbility(ability),
    gaps: missing.filter((gap) => !isStandIn || gap !== origin.caveat).join(' '),
  }
}

export function featureRowsOf({ hero, sheet, features, content }: HeroView): FeatureRow[] {
  const { abilities = [] } = sheet ?? {}
  const kept = leaveOut(features, hero.without)
  const ofFeatures = features.map((gained): FeatureRow => {
    const { origin, parent, base, taken, kind } = gained
    const isRepeated = features.find(({ name }) => name === gained.name) !== gained
    const name = isRepeated ? labelled(gained.name, base ?? taken?.name ?? kind) : gained.name
    const row = { group: groupOf(gained), name, gained, origin }
    return kept.includes(gained)
      ? {
          ...row,
          ...wordsOf(
            abilities.find((one) => one.name === name),
            origin,
          ),
        }
      : {
          ...row,
          standing: 'leftOut',
          lines: [],
          gaps: '',
          lacksParent: parent && !kept.includes(parent),
        }
  })
  const ofSpells = abilities.flatMap((ability): FeatureRow[] => {
    const { name } = ability
    const spell = spellIn(content, name)
    return spell?.name === name && !ofFeatures.some((row) => row.name === name)
      ? [{ group: 'Spells', name, origin: spell.origin, ...wordsOf(ability, spell.origin) }]
      : []
  })
  return [...ofFeatures, ...ofSpells]
}
