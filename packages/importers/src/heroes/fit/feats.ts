import { optionsIn } from '@encounter-lab/content/packs/lookup.ts'
import type { Feature } from '@encounter-lab/content/packs/schema.ts'
import { FEATS } from '@encounter-lab/content/srd/feats.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import type { HeroFacts } from '../facts.ts'
import { normalizedName } from '../names.ts'
import type { ClassFit, HeroDraft } from './draft.ts'

/** Headings, and features whose whole effect is already in the hero's numbers. */
const NEEDS_NO_NOTE =
  /^(?:none|asi|tough|spellcasting|pactmagic|fightingstyle|metamagic|(?:eldritch)?invocations|darkvision|languages?|multiattack|abilityscore.*|.*proficienc(?:y|ies)|.*(?:subclass|archetype)|divinedomain|primalpath|bardcollege|druidcircle|sacredoath|sorcerousorigin|otherworldlypatron|(?:arcane|monastic)tradition)$/

const keyOf = (name: string): string =>
  normalizedName(name).replace(/^(?:fightingstyle|metamagic|(?:eldritch)?invocations?)(?=.{4})/, '')

const isDueling = (name: string): boolean => /^duell?ing$/.test(keyOf(name))

function findFeature(features: readonly Feature[], given: string): string | undefined {
  const key = keyOf(given).replace(/(?<=.)fightingstyle$/, '')
  return features.find(({ name }) => normalizedName(name) === key)?.name
}

export function isTough({ feats = [] }: HeroFacts): boolean {
  return feats.some((name) => keyOf(name) === 'tough')
}

/** Returns the names that are neither feats here nor the class's options. */
export function fitFeats(draft: HeroDraft, facts: HeroFacts, classFit: ClassFit): string[] {
  const { heroClass, isGuessed } = classFit
  const given = [...(facts.feats ?? []), ...(facts.features ?? [])]
  const pick = (features: readonly Feature[]): string[] => [
    ...new Set(given.flatMap((name) => findFeature(features, name) ?? [])),
  ]
  const choices = optionsIn(heroClass.features)
  const [feats, options] = [pick(FEATS), pick(choices)]
  const isListed =
    facts.feats?.some((name) => !findFeature(choices, name)) || facts.feats?.length === 0
  if (isListed || feats.length > 0 || isGuessed) draft.listed.feats = feats
  if (options.length > 0) draft.listed.options = options
  if (given.some(isDueling)) {
    draft.extras.push({ name: 'Dueling', bonus: { damage: 2 } })
    draft.note('The +2 damage of Dueling counts for all its weapons.', 'Dueling')
  }
  return given.filter(
    (name) =>
      !findFeature([...FEATS, ...choices], name) &&
      !isDueling(name) &&
      !NEEDS_NO_NOTE.test(keyOf(name)),
  )
}

/** Adds notes for those of the names that match no ability of the built hero. */
export function noteMissingFeatures(
  draft: HeroDraft,
  names: readonly string[],
  { abilities }: Sheet,
  { heroClass }: ClassFit,
): void {
  const includesName = (own: readonly string[], given: string): boolean =>
    [given, given.replace(/(?::| [-–(]).*/, '')].some((one) => own.includes(normalizedName(one)))
  const ownAbilities = abilities.map(({ name }) => normalizedName(name))
  const classFeatures = heroClass.features.map(({ name }) => normalizedName(name))
  const missing = names.filter((name) => !includesName(ownAbilities, name))
  const later = missing.filter((name) => includesName(classFeatures, name))
  draft.leaveOut('Features that come at a later level here are', later, draft.listed.level)
  draft.leaveOut(
    'Feats, features and items that aren’t automated are',
    missing.filter((name) => !later.includes(name)),
  )
}
