import { HIGHEST_LEVEL } from '@encounter-lab/content/heroes/plan.ts'
import type { HeroClass } from '@encounter-lab/content/packs/schema.ts'
import { CLASSES } from '@encounter-lab/content/srd/pack.ts'
import { findNamed, hint, quoted, throwInputError } from '@encounter-lab/lab/files/input-error.ts'
import {
  modifierOf,
  SCORE_NAMES,
  SCORES,
  type Score,
} from '@encounter-lab/rules-5e/schema/terms.ts'
import { distance } from 'fastest-levenshtein'
import type { ClassLevel, HeroFacts } from '../facts.ts'
import { namesText, normalizedName } from '../names.ts'
import type { ClassFit, HeroDraft } from './draft.ts'

export const LAST_LEVEL = 20

interface ClassInfo extends Pick<HeroClass, 'name' | 'hitDie' | 'saves'> {
  readonly playedAs?: string
  readonly difference?: string
}

/** Classes outside the SRD, and the SRD class that each is played as. */
export const OTHER_CLASSES: readonly ClassInfo[] = [
  {
    ...{ name: 'Artificer', hitDie: 8, saves: ['con', 'int'], playedAs: 'Wizard' },
    difference: 'more spell slots and no infusions',
  },
  {
    ...{ name: 'Blood Hunter', hitDie: 10, saves: ['dex', 'int'], playedAs: 'Ranger' },
    difference: 'spells in place of its rites and curses',
  },
]

/** The SRD's one subclass for each class, and a pattern for the ways people write it. */
const SUBCLASSES: Readonly<Record<string, readonly [name: string, pattern: RegExp]>> = {
  Barbarian: ['Path of the Berserker', /\bberserker\b/i],
  Bard: ['College of Lore', /\blore\b/i],
  Cleric: ['Life Domain', /\blife\b/i],
  Druid: ['Circle of the Land', /\bland\b/i],
  Fighter: ['Champion', /\bchampion\b/i],
  Monk: ['Warrior of the Open Hand', /\bopen.?hand\b/i],
  Paladin: ['Oath of Devotion', /\bdevotion\b/i],
  Ranger: ['Hunter', /^hunter\b/i],
  Rogue: ['Thief', /\bthief\b/i],
  Sorcerer: ['Draconic Sorcery', /\bdraconic\b/i],
  Warlock: ['Fiend Patron', /\bfiend\b/i],
  Wizard: ['Evoker', /\bevo(?:ker|cation)\b/i],
}

const BY_BEST_SCORE: Readonly<Record<Exclude<Score, 'con'>, string>> = {
  ...{ str: 'Fighter', dex: 'Rogue' },
  ...{ int: 'Wizard', wis: 'Cleric', cha: 'Sorcerer' },
}

const classNamed = (name: string): HeroClass => findNamed(CLASSES, name, 'class', '')

/** Matches a class by its name, the start of its name, a near misspelling, or its subclass. */
function matchClass(name: string): ClassInfo | undefined {
  const given = normalizedName(name)
  const candidates = [...CLASSES, ...OTHER_CLASSES]
  const matches = candidates.filter((classInfo) => {
    const own = normalizedName(classInfo.name)
    const isTypo = given.length >= 5 && given[0] === own[0] && distance(given, own) <= 2
    return isTypo || (given.length >= 3 && own.startsWith(given))
  })
  if (matches.length === 1) return matches[0]
  return CLASSES.find((classInfo) => SUBCLASSES[classInfo.name]?.[1].test(name))
}

function guessedClass(draft: HeroDraft, { scores = {} }: HeroFacts, given?: string): HeroClass {
  const problem = given ? `There is no class named ${quoted(given)}` : 'No class is given'
  const values = SCORES.flatMap((score) => scores[score] ?? [])
  if (values.length < SCORES.length || new Set(values).size === 1) {
    const names = CLASSES.map(({ name }) => name)
    const fix = given ? hint(given, names) : ' Add one, such as "Fighter".'
    throwInputError('', `${problem}, and there are no ability scores to guess one from.${fix}`)
  }
  // Every class wants Constitution, so it says nothing about which class this is.
  const [best = 'str'] = SCORES.filter((score) => score !== 'con').sort(
    (one, other) => (scores[other] ?? 0) - (scores[one] ?? 0),
  )
  const name = BY_BEST_SCORE[best]
  draft.note(`${problem}, so it is played as a ${name}, for its ${SCORE_NAMES[best]}.`, name)
  return classNamed(name)
}

function levelOf(draft: HeroDraft, facts: HeroFacts, { hitDie }: ClassInfo): number {
  const { classes, level, hp, scores } = facts
  const levels = classes.flatMap((classLevel) => classLevel.level ?? [])
  const sum = levels.reduce((total, one) => total + one, 0)
  const hasAllLevels = levels.length > 0 && levels.length === classes.length
  if (level !== undefined && (hasAllLevels ? sum !== level : sum >= level))
    throwInputError('', `The level is ${level}, but its classes come to ${sum}. Make them agree.`)
  if (sum > LAST_LEVEL)
    throwInputError('', `Its classes come to level ${sum}. The last is ${LAST_LEVEL}.`)
  if (level !== undefined || hasAllLevels) return level ?? sum
  if (hp === undefined || sum > 0)
    throwInputError('', 'No level is given. Add one, as in "Fighter 5".')
  const con = modifierOf(scores?.con ?? 14)
  const gained = Math.round((hp - hitDie - con) / Math.max(1, hitDie / 2 + 1 + con))
  const guess = Math.min(LAST_LEVEL, Math.max(1, 1 + gained))
  const text = `No level is given, so it is taken to be ${guess}, for its ${hp} hit points.`
  draft.note(text, Math.min(guess, HIGHEST_LEVEL))
  return guess
}

function noteStandIns(
  draft: HeroDraft,
  all: readonly ClassLevel[],
  main: ClassLevel,
  classInfo: ClassInfo,
): void {
  const { name, playedAs = name, difference } = classInfo
  const [own = '', subclassPattern] = SUBCLASSES[playedAs] ?? []
  const isMisnamed = normalizedName(main.name) !== normalizedName(name)
  if (isMisnamed) draft.remarks.push(`${quoted(main.name)} is read as ${name}.`)
  if (difference)
    draft.note(`The ${name} is played as a ${playedAs}, with ${difference}.`, playedAs)
  if (main.subclass && !subclassPattern?.test(main.subclass)) {
    const text = `The subclass ${quoted(main.subclass)} is played as ${own}, whose features start at level 3.`
    draft.note(text, playedAs)
  }
  if (all.length === 1) return
  const titles = all.map(({ name, level }) => (level ? `${name} ${level}` : name))
  const text = `Its classes, ${namesText(titles)}, are played as ${playedAs} levels alone.`
  draft.note(text, playedAs)
}

/** A multiclass hero is played with all its levels in its highest class. */
export function fitClass(draft: HeroDraft, facts: HeroFacts): ClassFit {
  const { classes } = facts
  const ranked = classes.toSorted((one, other) => (other.level ?? 0) - (one.level ?? 0))
  const main = ranked.find(({ name }) => matchClass(name))
  const classInfo: ClassInfo =
    (main && matchClass(main.name)) ?? guessedClass(draft, facts, ranked[0]?.name)
  const heroClass = classNamed(classInfo.playedAs ?? classInfo.name)
  const level = levelOf(draft, facts, classInfo)
  if (main) noteStandIns(draft, classes, main, classInfo)
  if (level > HIGHEST_LEVEL) {
    const text = `It was imported at level ${level}, and heroes here stop at ${HIGHEST_LEVEL}. It keeps the hit points and proficiency bonus of the levels past that, and lacks their features, attacks and spell slots.`
    draft.note(text)
  }
  Object.assign(draft.listed, { class: heroClass.name, level: Math.min(level, HIGHEST_LEVEL) })
  const known = classes.flatMap(({ name, level = 0 }) =>
    new Array<number>(level).fill((matchClass(name) ?? classInfo).hitDie),
  )
  const hitDice = Array.from({ length: level }, (_, at) => known[at] ?? classInfo.hitDie)
  const { saves } = matchClass(classes[0]?.name ?? '') ?? classInfo
  return { heroClass, isGuessed: !main, level, hitDice, saves }
}
