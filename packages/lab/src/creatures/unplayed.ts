import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import { takesEffect } from '@encounter-lab/rules-5e/schema/support.ts'
import { allSteps } from '@encounter-lab/rules-5e/schema/walk.ts'
import { meanOf } from '@encounter-lab/tabletop/dice.ts'
import { ROUTINE_ROUNDS, usesInRoutine } from './routine.ts'

/** What an ability's notes say is not played of it. Words are in lower case. */
export interface Unplayed {
  readonly ability: Ability
  /** None of it is played. */
  readonly isWhole: boolean
  /** The words that were not understood, in sentences or in phrases. */
  readonly phrases: readonly string[]
  /** The same, one to a line. */
  readonly words: string
  /** The notes that are in our own words. */
  readonly remarks: readonly string[]
  readonly title: string
  /** All its words, played or not. */
  readonly text: string
}

const QUOTED = /^(?:Not understood|Only in part): “(.*)”\.$/s

const normalized = (words: string): string =>
  words
    .toLowerCase()
    .replaceAll('’', "'")
    .replace(/\b(ft|vs)\./g, '$1')

export function unplayedOf(ability: Ability): Unplayed {
  const { name, missing = [], source } = ability
  const isWhole = !takesEffect(ability)
  const quotes = missing.flatMap((note) => QUOTED.exec(note)?.[1] ?? [])
  const text = normalized(source?.text ?? quotes.join('. '))
  // Whole sentences say more than the phrases that were picked from them.
  const unread = isWhole && text ? [text] : quotes.map(normalized)
  const phrases = unread.flatMap((some) => some.split(/\.\s+|\n/))
  return {
    ability,
    isWhole,
    phrases,
    words: phrases.join('\n'),
    remarks: missing.filter((note) => !QUOTED.test(note)),
    title: normalized(source?.title ?? name),
    text,
  }
}

/** The share of a routine's rounds in which its limit lets it be used. */
export function availabilityOf({ ability: { uses }, title }: Unplayed): number {
  if (uses?.perTurn) return 1
  const recharge = uses?.recharge ?? Number(/recharge (\d)/.exec(title)?.[1] ?? 0)
  const count = uses?.count ?? Number(/(\d+) ?\/ ?day/.exec(title)?.[1] ?? 1)
  const isLimited = uses || /recharge|\/ ?day|\brest\b/.test(title)
  return isLimited ? Math.min(1, usesInRoutine(count, recharge) / ROUTINE_ROUNDS) : 1
}

const DICE = /\b(\d{1,3})d(\d{1,3})(?: ?([+−–-]) ?(\d{1,3})\b)?/g

/** Dice that count something else: time, distance, creatures or hit points. */
const OTHER_UNIT =
  /^\)? ?(?:x|×|rounds?|turns?|minutes?|min\b|hours?|hrs?\b|days?|weeks?|years?|f(?:ee)?t\b|miles|hit points|hp\b|temp)/
const DAMAGE_UNIT =
  /^\)? ?(?:\w+ ){0,3}(?:damage|acid|bludgeoning|cold|fire|force|lightning|necrotic|piercing|poison|psychic|radiant|slashing|thunder)/
const IN_PLACE_OF = /\bor (?:\d+ \()?$/

/** The average of the damage dice in a phrase. Of "this, or that", it takes the greater. */
export function damageIn(phrase: string): number {
  if (!/\dd\d/.test(phrase)) return 0
  let [total, last] = [0, 0]
  for (const match of phrase.matchAll(DICE)) {
    const [all, count, sides, sign, bonus = 0] = match
    const [before, after] = [phrase.slice(0, match.index), phrase.slice(match.index + all.length)]
    const isDamage = DAMAGE_UNIT.test(after) || /damage (?:\w+ ){1,3}\(?$/.test(before.slice(-40))
    const isLoss = /(?:target|creature|or) loses? (?:\d+ \()?$/.test(before.slice(-24))
    if (!isLoss && (OTHER_UNIT.test(after) || !isDamage)) continue
    const mean = meanOf({
      count: +(count ?? 0),
      sides: +(sides ?? 0),
      bonus: sign === '+' ? +bonus : -bonus,
    })
    total += IN_PLACE_OF.test(before.slice(-12)) ? Math.max(0, mean - last) : mean
    last = mean
  }
  return total
}

/** The conditions that its played part gives. */
export function playedConditionsOf({ ability }: Unplayed): string[] {
  return allSteps(ability).flatMap((step) => (step.do === 'effect' && step.effect.conditions) || [])
}
