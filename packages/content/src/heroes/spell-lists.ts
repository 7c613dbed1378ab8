// Which spells a hero has, and which of its classes casts each.

import { MENTAL_SCORES, type Score } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Content } from '../packs/content.ts'
import { spellIn } from '../packs/lookup.ts'
import type { Spell } from '../spells/book.ts'
import type { TakenClass } from './classes.ts'
import type { Hero } from './hero.ts'
import type { HeroPlan } from './plan.ts'
import { highestSpellLevel, slotsOf } from './slots.ts'

export function usualSpellsOf(taken: TakenClass, content: Content): string[] {
  const { magic, level } = taken
  const highest = highestSpellLevel([taken])
  const castable = magic?.spells.filter((name) => (spellIn(content, name)?.level ?? 0) <= highest)
  return castable?.slice(0, magic?.prepared[level - 1]) ?? []
}

/** Those that the plan lists, or else the usual ones. A list without a cantrip has the usual cantrips. */
export function chosenSpells(
  { spells }: HeroPlan,
  classes: readonly TakenClass[],
  content: Content,
): string[] {
  const hasCantrip = spells?.some((name) => spellIn(content, name)?.level === 0)
  return [
    ...new Set([
      ...(hasCantrip ? [] : classes.flatMap(({ magic }) => magic?.cantrips ?? [])),
      ...(spells ?? classes.flatMap((taken) => usualSpellsOf(taken, content))),
    ]),
  ]
}

/** Those that it can cast with a slot, if it has one. */
export function spellNamesOf({ plan, classes, castingClasses, content, prepared }: Hero): string[] {
  const hasLostCasting = castingClasses.length === 0 && classes.some(({ magic }) => magic)
  return [
    ...new Set([
      ...(hasLostCasting ? [] : chosenSpells(plan, castingClasses, content)),
      ...prepared.map(({ spell }) => spell),
    ]),
  ]
}

export function slotLevelsOf({ castingClasses }: Hero): number[] {
  return slotsOf(castingClasses).flatMap((count, at) => (count > 0 ? at + 1 : []))
}

/** It is on the class's list, or one of the class's features gives it. */
export function isOfClass(
  { prepared }: Hero,
  { name, classes }: Spell,
  taken: TakenClass | undefined,
): boolean {
  return (
    !!taken &&
    (classes.includes(taken.magic?.list ?? taken.name) ||
      prepared.some((one) => one.spell === name && one.taken === taken))
  )
}

/** That of the class. Without one, the best of its classes', or else its best mental score. */
export function castingScoreOf(hero: Hero, taken?: TakenClass): Score {
  const own = hero.classes.flatMap(({ magic }) => magic?.score ?? [])
  return taken?.magic?.score ?? bestOf(hero, own.length > 0 ? own : MENTAL_SCORES)
}

function bestOf({ sheet: { scores } }: Hero, among: readonly Score[]): Score {
  return among.reduce((best, score) => (scores[score] > scores[best] ? score : best))
}

/** A feat or a species lets the hero choose the score for the spells that it gives. */
export function scoreForSpell(hero: Hero, spell: Spell, taken?: TakenClass): Score {
  const own = castingScoreOf(hero, taken ?? classThatCasts(hero, spell))
  const isChosen = !taken && hero.prepared.some((one) => one.spell === spell.name && !one.taken)
  return isChosen ? bestOf(hero, [own, ...MENTAL_SCORES]) : own
}

export function castingNumbersOf(
  hero: Hero,
  taken?: TakenClass,
  score = castingScoreOf(hero, taken),
): { modifier: number; bonus: number; dc: number } {
  const modifier = hero.modifiers[score]
  return {
    modifier,
    bonus: modifier + hero.proficiency + hero.spellAttackBonus,
    dc: 8 + modifier + hero.proficiency + hero.spellDcBonus,
  }
}

/** Of the classes that can have prepared the spell, the one that casts it best. */
export function classThatCasts(hero: Hero, spell: Spell): TakenClass | undefined {
  return classesThatList(hero, spell)
    .filter((taken) => spell.level <= highestSpellLevel([taken]))
    .sort(
      (one, other) => castingNumbersOf(hero, other).modifier - castingNumbersOf(hero, one).modifier,
    )[0]
}

/** It can cast a spell by its own features, and not only from an item. */
export function isSpellcaster({ castingClasses, prepared, freeCastings }: Hero): boolean {
  return (
    castingClasses.length + prepared.length > 0 ||
    freeCastings.some(({ isFromItem }) => !isFromItem)
  )
}

/** Those of its classes that have the spell on their lists. */
export function classesThatList(hero: Hero, spell: Spell): TakenClass[] {
  return hero.castingClasses.filter((taken) => isOfClass(hero, spell, taken))
}
