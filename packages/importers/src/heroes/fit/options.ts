// What a hero takes where a feature has a choice.

import type { GainedFeature } from '@encounter-lab/content/heroes/features.ts'
import { lookUp, namesOf, normalizedName, optionsIn } from '@encounter-lab/content/packs/lookup.ts'
import type { Feature } from '@encounter-lab/content/packs/schema.ts'
import { listText } from '@encounter-lab/lab/text/words.ts'
import type { HeroFacts } from '../facts.ts'
import { findBySpelling } from '../names.ts'
import type { HeroDraft } from './draft.ts'

/** What follows its last bracket, colon or comma, normalised. */
const endOf = (name: string): string => normalizedName(/[(:,]([^(:,]+)$/.exec(name)?.[1] ?? '')

/** Takes the option that "Elemental Adept (Cold)" or "Totem Warrior: Wolf" names at its end. */
export function chooseByName(draft: HeroDraft, feature: Feature, given: string): void {
  const wanted = endOf(given)
  const option = optionsIn([feature]).find((one) =>
    namesOf(one).some((name) => wanted.length >= 3 && normalizedName(name).includes(wanted)),
  )
  if (option) draft.add('options', option.name)
}

const isChosen = ({ feature, parent }: GainedFeature): boolean =>
  !!parent?.feature.choice?.options.includes(feature)

/** Options that the hero has only because it names no other. */
function assumedOptions(draft: HeroDraft): GainedFeature[] {
  const { options = [], species } = draft.listed
  return draft
    .features()
    .filter((gained) => isChosen(gained) && ![...options, species].includes(gained.name))
}

/**
 * A source that doesn't name a choice may still show it: a draconic ancestry by a resistance, and
 * "Fey Touched (Hex)" by that spell.
 */
function chooseByEvidence(
  draft: HeroDraft,
  { resistant = [], spells = [], features = [] }: HeroFacts,
): void {
  const typesOf = ({ values = {} }: Feature): unknown[] => Object.values(values)
  const assumed = assumedOptions(draft)
  const explained = draft
    .features()
    .filter(({ name }) => !assumed.some((one) => one.name === name))
    .flatMap(({ feature }) => typesOf(feature))
  // Two colours share each type of damage.
  const words = features.flatMap(({ name }) => name.split(/\W+/))
  const isMentioned = ({ name }: Feature): boolean => words.includes(name.split(' ')[0] ?? '')
  for (const { parent } of assumed) {
    const options = parent?.offered?.options ?? []
    const resisted = resistant
      .map((type) => type.toLowerCase())
      .filter((type) => !explained.includes(type))
      .flatMap((type) => options.filter((one) => typesOf(one).includes(type)))
    const option =
      resisted.find(isMentioned) ??
      resisted[0] ??
      options.find(({ name }) => endOf(name) && spells.map(normalizedName).includes(endOf(name)))
    if (!option) continue
    draft.add('options', option.name)
    explained.push(...typesOf(option))
  }
}

export function fitOptions(draft: HeroDraft, facts: HeroFacts): void {
  const offered = optionsIn(draft.features().map(({ feature }) => feature))
  const named = [...(draft.listed.feats ?? []), draft.listed.species]
  const { feats = [], features = [], choices = [] } = facts
  for (const name of [...feats, ...features].map((one) => one.name).concat(choices)) {
    const option = findBySpelling(name, (spelling) => lookUp(offered, spelling))
    if (option && !named.includes(option.name)) draft.add('options', option.name)
  }
  chooseByEvidence(draft, facts)
  const assumed = assumedOptions(draft)
    .filter(({ parent }) => (parent?.feature.choice?.options.length ?? 0) > 1)
    .map(({ name }) => name)
  if (assumed.length > 0)
    draft.remarks.push(`Where no choice is given, it has ${listText([...new Set(assumed)])}.`)
}
