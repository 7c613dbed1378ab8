import { CLASSES, HIGHEST_LEVEL } from '@encounter-lab/content/heroes/build.ts'
import type { HeroClass } from '@encounter-lab/content/heroes/hero.ts'
import { findNamed, hint, quoted, throwInputError } from '@encounter-lab/lab/files/input-error.ts'
import {
  modifierOf,
  SCORE_NAMES,
  SCORES,
  type Score,
} from '@encounter-lab/rules-5e/schema/terms.ts'
import { distance } from 'fastest-levenshtein'
import type { Calling, HeroFacts } from '../facts.ts'
import { lettersOf, namesText } from '../names.ts'
import type { Career, HeroDraft } from './draft.ts'

export const LAST_LEVEL = 20

interface Kind extends Pick<HeroClass, 'name' | 'hitDie' | 'saves'> {
  readonly playedAs?: string
  readonly difference?: string
}

export const OTHER_CLASSES: readonly Kind[] = [
  {
    ...{ name: 'Artificer', hitDie: 8, saves: ['con', 'int'], playedAs: 'Wizard' },
    difference: 'more spell slots and no infusions',
  },
  {
    ...{ name: 'Blood Hunter', hitDie: 10, saves: ['dex', 'int'], playedAs: 'Ranger' },
    difference: 'spells in place of its rites and curses',
  },
]

/** The one that each class has here, and what people call it. */
const SUBCLASSES: Readonly<Record<string, readonly [name: string, called: RegExp]>> = {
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

/** By its name, the start of it, a slip of the pen, or its subclass. */
function kindOf(name: string): Kind | undefined {
  const given = lettersOf(name)
  const kinds = [...CLASSES, ...OTHER_CLASSES]
  const alike = kinds.filter((kind) => {
    const own = lettersOf(kind.name)
    const isSlip = given.length >= 5 && given[0] === own[0] && distance(given, own) <= 2
    return isSlip || (given.length >= 3 && own.startsWith(given))
  })
  if (alike.length === 1) return alike[0]
  return CLASSES.find((kind) => SUBCLASSES[kind.name]?.[1].test(name))
}

function guessedClass(draft: HeroDraft, { scores = {} }: HeroFacts, given?: string): HeroClass {
  const lack = given ? `There is no class named ${quoted(given)}` : 'No class is given'
  const values = SCORES.flatMap((score) => scores[score] ?? [])
  if (values.length < SCORES.length || new Set(values).size === 1) {
    const names = CLASSES.map(({ name }) => name)
    const fix = given ? hint(given, names) : ' Add one, such as "Fighter".'
    throwInputError('', `${lack}, and there are no ability scores to guess one from.${fix}`)
  }
  // Every class wants Constitution, so it tells none apart.
  const [best = 'str'] = SCORES.filter((score) => score !== 'con').sort(
    (one, other) => (scores[other] ?? 0) - (scores[one] ?? 0),
  )
  const name = BY_BEST_SCORE[best]
  draft.note(`${lack}, so it is played as a ${name}, for its ${SCORE_NAMES[best]}.`, name)
  return classNamed(name)
}

function levelOf(draft: HeroDraft, facts: HeroFacts, { hitDie }: Kind): number {
  const { callings, level, hp, scores } = facts
  const levels = callings.flatMap((calling) => calling.level ?? [])
  const sum = levels.reduce((total, one) => total + one, 0)
  const isWhole = levels.length > 0 && levels.length === callings.length
  if (level !== undefined && (isWhole ? sum !== level : sum >= level))
    throwInputError('', `The level is ${level}, but its classes come to ${sum}. Make them agree.`)
  if (sum > LAST_LEVEL)
    throwInputError('', `Its classes come to level ${sum}. The last is ${LAST_LEVEL}.`)
  if (level !== undefined || isWhole) return level ?? sum
  if (hp === undefined || sum > 0)
    throwInputError('', 'No level is given. Add one, as in "Fighter 5".')
  const con = modifierOf(scores?.con ?? 14)
  const gained = Math.round((hp - hitDie - con) / Math.max(1, hitDie / 2 + 1 + con))
  const guess = Math.min(LAST_LEVEL, Math.max(1, 1 + gained))
  const text = `No level is given, so it is taken to be ${guess}, for its ${hp} hit points.`
  draft.note(text, Math.min(guess, HIGHEST_LEVEL))
  return guess
}

function noteStandIns(draft: HeroDraft, all: readonly Calling[], main: Calling, kind: Kind): void {
  const { name, playedAs = name, difference } = kind
  const [own = '', called] = SUBCLASSES[playedAs] ?? []
  const isMisnamed = lettersOf(main.name) !== lettersOf(name)
  if (isMisnamed) draft.remarks.push(`${quoted(main.name)} is read as ${name}.`)
  if (difference)
    draft.note(`The ${name} is played as a ${playedAs}, with ${difference}.`, playedAs)
  if (main.subclass && !called?.test(main.subclass)) {
    const text = `The subclass ${quoted(main.subclass)} is played as ${own}, whose features start at level 3.`
    draft.note(text, playedAs)
  }
  if (all.length === 1) return
  const titles = all.map(({ name, level }) => (level ? `${name} ${level}` : name))
  const text = `Its classes, ${namesText(titles)}, are played as ${playedAs} levels alone.`
  draft.note(text, playedAs)
}

/** A hero of several classes has all its levels in the one that it has most of. */
export function fitClass(draft: HeroDraft, facts: HeroFacts): Career {
  const { callings } = facts
  const ranked = callings.toSorted((one, other) => (other.level ?? 0) - (one.level ?? 0))
  const main = ranked.find(({ name }) => kindOf(name))
  const kind: Kind = (main && kindOf(main.name)) ?? guessedClass(draft, facts, ranked[0]?.name)
  const heroClass = classNamed(kind.playedAs ?? kind.name)
  const level = levelOf(draft, facts, kind)
  if (main) noteStandIns(draft, callings, main, kind)
  if (level > HIGHEST_LEVEL) {
    const text = `It was imported at level ${level}, and heroes here stop at ${HIGHEST_LEVEL}. It keeps the hit points and proficiency bonus of the levels past that, and lacks their features, attacks and spell slots.`
    draft.note(text)
  }
  Object.assign(draft.listed, { class: heroClass.name, level: Math.min(level, HIGHEST_LEVEL) })
  const known = callings.flatMap(({ name, level = 0 }) =>
    new Array<number>(level).fill((kindOf(name) ?? kind).hitDie),
  )
  const hitDice = Array.from({ length: level }, (_, at) => known[at] ?? kind.hitDie)
  const { saves } = kindOf(callings[0]?.name ?? '') ?? kind
  return { heroClass, isGuessed: !main, level, hitDice, saves }
}
