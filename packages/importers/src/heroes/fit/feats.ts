import { FEATS } from '@encounter-lab/content/heroes/feats.ts'
import type { Feature } from '@encounter-lab/content/heroes/hero.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import type { HeroFacts } from '../facts.ts'
import { lettersOf } from '../names.ts'
import type { Career, HeroDraft } from './draft.ts'

/** Headings, and features that come to no more than the hero's numbers. */
const IDLE =
  /^(?:none|asi|tough|spellcasting|pactmagic|fightingstyle|metamagic|(?:eldritch)?invocations|darkvision|languages?|multiattack|abilityscore.*|.*proficienc(?:y|ies)|.*(?:subclass|archetype)|divinedomain|primalpath|bardcollege|druidcircle|sacredoath|sorcerousorigin|otherworldlypatron|(?:arcane|monastic)tradition)$/

const keyOf = (name: string): string =>
  lettersOf(name).replace(/^(?:fightingstyle|metamagic|(?:eldritch)?invocations?)(?=.{4})/, '')

const isDueling = (name: string): boolean => /^duell?ing$/.test(keyOf(name))

function among(features: readonly Feature[], given: string): string | undefined {
  const key = keyOf(given).replace(/(?<=.)fightingstyle$/, '')
  return features.find(([, name]) => lettersOf(name) === key)?.[1]
}

export function isTough({ feats = [] }: HeroFacts): boolean {
  return feats.some((name) => keyOf(name) === 'tough')
}

/** Returns the names that are neither feats here nor the class's options. */
export function fitFeats(draft: HeroDraft, facts: HeroFacts, career: Career): string[] {
  const { heroClass, isGuessed } = career
  const given = [...(facts.feats ?? []), ...(facts.features ?? [])]
  const pick = (features: readonly Feature[]): string[] => [
    ...new Set(given.flatMap((name) => among(features, name) ?? [])),
  ]
  const choices = heroClass.options?.all ?? []
  const [feats, options] = [pick(FEATS), pick(choices)]
  const isListed = facts.feats?.some((name) => !among(choices, name)) || facts.feats?.length === 0
  if (isListed || feats.length > 0 || isGuessed) draft.listed.feats = feats
  if (options.length > 0) draft.listed.options = options
  if (given.some(isDueling)) {
    draft.extras.push({ name: 'Dueling', bonus: { damage: 2 } })
    draft.note('The +2 damage of Dueling counts for all its weapons.', 'Dueling')
  }
  return given.filter(
    (name) => !among([...FEATS, ...choices], name) && !isDueling(name) && !IDLE.test(keyOf(name)),
  )
}

/** Says which of these the hero, as it was built, has nothing of the name for. */
export function noteUnplayed(
  draft: HeroDraft,
  names: readonly string[],
  { abilities }: Sheet,
  { heroClass }: Career,
): void {
  const isAmong = (own: readonly string[], given: string): boolean =>
    [given, given.replace(/(?::| [-–(]).*/, '')].some((one) => own.includes(lettersOf(one)))
  const played = abilities.map(({ name }) => lettersOf(name))
  const inTime = heroClass.features.map(([, name]) => lettersOf(name))
  const unplayed = names.filter((name) => !isAmong(played, name))
  const later = unplayed.filter((name) => isAmong(inTime, name))
  draft.leaveOut('Features that come at a later level here are', later, draft.listed.level)
  draft.leaveOut(
    'Feats, features and items that aren’t automated are',
    unplayed.filter((name) => !later.includes(name)),
  )
}
