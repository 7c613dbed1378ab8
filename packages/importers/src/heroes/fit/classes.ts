import { HIGHEST_LEVEL, mainOf } from '@encounter-lab/content/heroes/plan.ts'
import type { Content } from '@encounter-lab/content/packs/content.ts'
import { lookUp, normalizedName, subclassIn } from '@encounter-lab/content/packs/lookup.ts'
import type { HeroClass } from '@encounter-lab/content/packs/schema.ts'
import { findNamed, hint, quoted, throwInputError } from '@encounter-lab/lab/files/input-error.ts'
import { listText } from '@encounter-lab/lab/text/words.ts'
import {
  modifierOf,
  SCORE_NAMES,
  SCORES,
  type Score,
} from '@encounter-lab/rules-5e/schema/terms.ts'
import { sum } from '@encounter-lab/tabletop/dice.ts'
import type { ClassLevel, HeroFacts } from '../facts.ts'
import { isMisspelling } from '../names.ts'
import type { HeroDraft } from './draft.ts'
import { type FittedClass, fitSubclasses } from './subclasses.ts'

const BY_BEST_SCORE: Readonly<Record<Exclude<Score, 'con'>, string>> = {
  ...{ str: 'Fighter', dex: 'Rogue' },
  ...{ int: 'Wizard', wis: 'Cleric', cha: 'Sorcerer' },
}

const only = <One>(all: readonly One[]): One | undefined => (all.length === 1 ? all[0] : undefined)

/** Matches a class by its name, its subclass, the start of its name or a near misspelling. */
function matchClass(content: Content, given: ClassLevel): ClassLevel & { heroClass?: HeroClass } {
  const { name } = given
  const named = lookUp(content.classes, name)
  if (named) return { ...given, heroClass: named }
  const ofSubclass = only(content.classes.filter((one) => subclassIn(content, one.name, name)))
  if (ofSubclass) return { ...given, subclass: name, heroClass: ofSubclass }
  const start = normalizedName(name)
  const isNear = (one: HeroClass): boolean =>
    isMisspelling(name, one.name, 2) ||
    (start.length >= 3 && normalizedName(one.name).startsWith(start))
  return { ...given, heroClass: only(content.classes.filter(isNear)) }
}

function guessedClass(draft: HeroDraft, { scores = {} }: HeroFacts, given?: string): HeroClass {
  const { classes } = draft.content
  const problem = given ? `There is no class named ${quoted(given)}` : 'No class is given'
  const values = SCORES.flatMap((score) => scores[score] ?? [])
  if (values.length < SCORES.length || new Set(values).size === 1) {
    const names = classes.map(({ name }) => name)
    const fix = given ? hint(given, names) : ' Add one, such as "Fighter".'
    throwInputError('', `${problem}, and there are no ability scores to guess one from.${fix}`)
  }
  // Every class wants Constitution, so it says nothing about which class this is.
  const [best = 'str'] = SCORES.filter((score) => score !== 'con').sort(
    (one, other) => (scores[other] ?? 0) - (scores[one] ?? 0),
  )
  const name = BY_BEST_SCORE[best]
  draft.note(`${problem}, so it is played as a ${name}, for its ${SCORE_NAMES[best]}.`, name)
  return findNamed(classes, name, 'class', '')
}

function totalLevelOf(draft: HeroDraft, facts: HeroFacts, { hitDie }: HeroClass): number {
  const { classes, level, hp, scores } = facts
  const levels = classes.flatMap((one) => one.level ?? [])
  const stated = sum(levels)
  const least = stated + classes.length - levels.length
  const hasAllLevels = levels.length > 0 && levels.length === classes.length
  if (level !== undefined && (hasAllLevels ? stated !== level : least > level))
    throwInputError('', `The level is ${level}, but its classes come to ${least}. Make them agree.`)
  if (stated > HIGHEST_LEVEL)
    throwInputError('', `Its classes come to level ${stated}. The last is ${HIGHEST_LEVEL}.`)
  if (level !== undefined || hasAllLevels) return level ?? stated
  if (hp === undefined || stated > 0)
    throwInputError('', 'No level is given. Add one, as in "Fighter 5".')
  const con = modifierOf(scores?.con ?? 14)
  const gained = Math.round((hp - hitDie - con) / Math.max(1, hitDie / 2 + 1 + con))
  const guess = Math.min(HIGHEST_LEVEL, Math.max(1, least, 1 + gained))
  draft.note(`No level is given, so it is taken to be ${guess}, for its ${hp} hit points.`, guess)
  return guess
}

/** Classes without a level share what the others leave, and the earlier ones get what is over. */
function levelsOf(draft: HeroDraft, classes: readonly ClassLevel[], total: number): number[] {
  const open = classes.filter(({ level }) => level === undefined)
  const left = total - sum(classes.map(({ level = 0 }) => level))
  const levelOf = (one: ClassLevel): number =>
    one.level ?? Math.ceil((left - open.indexOf(one)) / open.length)
  if (open.length > 1) {
    const titles = listText(open.map((one) => `${one.name} ${levelOf(one)}`))
    draft.note(`The level in each class is not given, so it is taken to be ${titles}.`, total)
  }
  return classes.map(levelOf)
}

/** The levels of a class that no pack has go to the hero's highest class that one has. */
export function fitClasses(draft: HeroDraft, facts: HeroFacts): void {
  const matched = facts.classes.map((one) => matchClass(draft.content, one))
  const ranked = matched.toSorted((one, other) => (other.level ?? 0) - (one.level ?? 0))
  const known = ranked.find(({ heroClass }) => heroClass)?.heroClass
  const main = known ?? guessedClass(draft, facts, ranked[0]?.name)
  draft.isClassGuessed = !known
  const total = totalLevelOf(draft, facts, main)
  const levels = levelsOf(draft, matched, total)
  const fitted = new Map<HeroClass, FittedClass>()
  for (const [at, { name, heroClass, subclass }] of matched.entries()) {
    if (!heroClass) {
      draft.miss('class', name)
      if (subclass) draft.miss('subclass', subclass)
      const text = `There is no class named ${quoted(name)}, so its levels count as ${main.name} levels.`
      if (known) draft.note(text, main.name)
    } else if (!lookUp([heroClass], name) && name !== subclass)
      draft.remarkOnReading(name, heroClass.name)
    const earlier = fitted.get(heroClass ?? main)
    fitted.set(heroClass ?? main, {
      heroClass: heroClass ?? main,
      level: (earlier?.level ?? 0) + (levels[at] ?? 0),
      subclass: earlier?.subclass ?? (heroClass && subclass),
    })
  }
  if (fitted.size === 0) fitted.set(main, { heroClass: main, level: total })
  const classes = fitSubclasses(draft, [...fitted.values()], facts.subclasses ?? [])
  Object.assign(draft.listed, classes.length > 1 ? { classes } : mainOf(classes))
}
