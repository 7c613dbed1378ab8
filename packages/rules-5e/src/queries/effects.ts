import type { CommonEffect } from '../schema/standard.ts'
import type { Step } from '../schema/steps.ts'
import { CONDITION } from '../schema/terms.ts'
import type { EffectKind } from '../state/catalogue.ts'
import type { Combatant } from '../state/combatant.ts'
import type { Defences } from '../state/compiled-creature.ts'
import type { Effect } from '../state/effect.ts'

/** The oldest effect on `bearer` that an action of `actor` could end. */
export function escapable(actor: Combatant, bearer: Combatant): Effect | undefined {
  const barred = actor === bearer ? 'others' : 'bearer'
  return bearer.effects.find(({ spec }) => spec.escape && spec.escape.by !== barred)
}

export function commonOn(creature: Combatant, name: CommonEffect): Effect | undefined {
  for (let at = 0; at < creature.effects.length; at++) {
    const effect = creature.effects[at] as Effect
    if (effect.kind.common === name) return effect
  }
  return undefined
}

export function isImmune({ conditionImmune }: Defences, { spec, conditions }: EffectKind): boolean {
  if (spec.blockedByImmunityTo) return (conditionImmune & CONDITION[spec.blockedByImmunityTo]) !== 0
  const doesMore = spec.hindrances?.length || spec.rolls || spec.speed || spec.ac
  return conditions !== 0 && (conditions & ~conditionImmune) === 0 && !doesMore
}

export function wardAgainst(
  bearer: Combatant,
  source: Combatant,
  { conditions }: EffectKind,
): Effect | undefined {
  if ((conditions & (CONDITION.charmed | CONDITION.frightened)) === 0) return undefined
  return bearer.effects.find(({ spec }) =>
    spec.wards?.some((type) => source.sheet.types.includes(type)),
  )
}

/** False where the effect would change nothing: the creature is immune, or has it for good. */
export function wouldTake(bearer: Combatant, kind: EffectKind): boolean {
  if (bearer.presence === 'dead' || isImmune(bearer.status, kind)) return false
  const { stacks, until, needsSource, concentration, tied } = kind.spec
  if (stacks || until || needsSource || concentration || tied) return true
  return !bearer.effects.some(
    ({ kind: { name, conditions }, spec }) =>
      name === kind.name && conditions === kind.conditions && !spec.until && !spec.needsSource,
  )
}

export type Cure = Extract<Step, { do: 'cure' }>

/** What a cure would end: the first of its conditions that the creature has, or else a curse. */
export function ailmentOf(
  { effects }: Combatant,
  { conditions, greater }: Cure,
): Effect | undefined {
  for (const condition of conditions) {
    const ailment = effects.find(({ kind }) => kind.conditions & CONDITION[condition])
    if (ailment) return ailment
  }
  return greater && effects.find(({ kind }) => /^Curse|^Hex|^Bestow Curse/.test(kind.name))
}
