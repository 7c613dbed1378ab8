// The features that a source lists: which of them the hero has already, and what becomes of the rest.

import { lookUp, namesOf, normalizedName } from '@encounter-lab/content/packs/lookup.ts'
import { MOST_FEATURES } from '@encounter-lab/lab/encounter/schema.ts'
import { usagesOf } from '@encounter-lab/rules-5e/schema/walk.ts'
import type { GivenFeature } from '../facts.ts'
import { namesText, spellingsOf, withoutBrackets } from '../names.ts'
import { ownFeatureOf } from '../own-feature.ts'
import { bearsOnFight } from '../prose/words.ts'
import type { HeroDraft, Missing } from './draft.ts'

/** Headings, and features whose whole effect is in the hero's numbers or in any hero's actions. */
const NEEDS_NO_FEATURE =
  /^(?:none|asi|feat|epicboon|age|size|speed|alignment|creaturetype|equipment|hitpoints|skills|(?:extra)?languages?|(?:superior)?darkvision|spellcasting|pactmagic|fightingstyle|metamagic(?:options)?|(?:eldritch)?invocations?(?:options)?|multiattack|unarmedstrike|core\w+traits|.*abilityscore.*|increase\w+scores.*|.*proficienc(?:y|ies)|.*(?:subclass|archetype)|divinedomain|primalpath|bardcollege|druidcircle|sacredoath|sorcerousorigin|otherworldlypatron|(?:arcane|monastic)tradition)$/

/** Beyond puts the level before the name of a feature that comes again. */
const keyOf = (name: string): string => normalizedName(name.replace(/^\d+: /, ''))

/** Those that are neither among its features, nor its abilities, nor the ways to use one. */
function unmatched(draft: HeroDraft, given: readonly GivenFeature[]): GivenFeature[] {
  const without = (own: readonly string[], all: readonly GivenFeature[]): GivenFeature[] => {
    const keys = new Set(own.flatMap((name) => [name, withoutBrackets(name)]).map(keyOf))
    return all.filter(({ name }) => !spellingsOf(name).some((one) => keys.has(keyOf(one))))
  }
  const rest = without(
    draft.features().flatMap(({ feature }) => namesOf(feature)),
    given.filter(({ name }) => keyOf(name) && !NEEDS_NO_FEATURE.test(keyOf(name))),
  )
  if (rest.length === 0) return []
  const abilities = draft.sheet().abilities.flatMap((one) => [one, ...usagesOf(one)])
  return without(
    abilities.map(({ name }) => name),
    rest,
  )
}

function addOwnFeature(draft: HeroDraft, given: GivenFeature, kind?: Missing['kind']): void {
  const { features = [] } = draft.listed
  if (lookUp(features, given.name)) return
  if (features.length >= MOST_FEATURES) {
    if (kind) draft.miss(kind, given.name)
    draft.leaveOut(`A feature past the first ${MOST_FEATURES} is`, [given.name])
    return
  }
  const { feature, isPlayed } = ownFeatureOf(given)
  draft.addFeature(feature)
  if (kind && !isPlayed) draft.miss(kind, given.name)
}

/** `given` are the hero's feats and features, less the feats that a pack has. */
export function fitFeatures(draft: HeroDraft, given: readonly GivenFeature[]): void {
  const rest = unmatched(draft, given)
  // A pack names its features in its own way, so by name alone these would come in twice.
  const isCovered = ({ owner }: GivenFeature): boolean =>
    !!owner && !draft.isMissing(owner.kind, owner.name)
  const covered = rest.filter((one) => isCovered(one) && (!one.text || bearsOnFight(one.text)))
  if (covered.length > 0)
    draft.note(
      `These are left to its class, subclass or species, which here has them in another form or not at all: ${namesText(covered.map(({ name }) => name))}.`,
    )
  for (const one of rest.filter((one) => !isCovered(one)))
    addOwnFeature(draft, one, one.owner ? undefined : 'feat')
  for (const item of draft.unknownItems)
    addOwnFeature(
      draft,
      item.isConsumable ? { ...item, uses: Math.floor(item.count ?? 1) } : item,
      'item',
    )
}
