import type { Expense, Resource, Usage, Uses } from '@encounter-lab/rules-5e/schema/ability.ts'
import { listText, plural } from '../words.ts'
import {
  groupedBy,
  phrase,
  type Sentence,
  say,
  timesText,
  uncapitalized,
  withoutBlanks,
} from './sentences.ts'

/** "2 Sorcery Points", "1 level 3 slot" or "2 uses of Second Wind". */
export function amountText({ pool, amount }: Expense): string {
  // A name that is not in title case says what is counted.
  if (amount === 1 && /^[A-Z][a-z]+ [a-z]{4,} /.test(pool)) return `one ${uncapitalized(pool)}`
  if (!/(?:slots|points)$/i.test(pool)) return `${plural(amount, 'use')} of ${pool}`
  const noun = pool.slice(0, -1).replace(/^Level/, 'level')
  const number = /^level/.test(noun) ? (NUMBERS[amount] ?? amount) : amount
  return `${number} ${noun}${amount === 1 ? '' : 's'}`
}

/** Spelt out, where a digit would run into the slot's level. */
const NUMBERS = ['no', 'one', 'two', 'three', 'four', 'five']

function periodText({ recharge, perTurn }: Uses): string {
  if (perTurn) return 'per turn'
  if (!recharge) return 'per day'
  return recharge === 1 ? 'per round' : `and recharges on a ${recharge === 6 ? 6 : `${recharge}–6`}`
}

function usesPredicate(uses: Uses): string {
  const { count, inLair, recharge = 0 } = uses
  if (recharge > 1 && count === 1) return periodText(uses).replace(/^and /, '')
  return phrase(
    `can be used ${timesText(count)}`,
    periodText(uses),
    inLair && `(${timesText(inLair)} in its lair)`,
  )
}

/** `condition` is the "if …" that it can be used on. */
export function costSentences(
  { uses, spends = [], points = 1, movement }: Partial<Usage>,
  condition: string,
  isBonusAction: boolean,
): Sentence[] {
  const prices = withoutBlanks([
    isBonusAction && 'a bonus action',
    ...spends.map(amountText),
    points > 1 && `${points} legendary actions`,
    movement && `${movement} ft of movement`,
  ])
  const predicates = withoutBlanks([
    uses && usesPredicate(uses),
    prices.length > 0 && `costs ${listText(prices)}`,
    condition && `${uses ? 'works' : 'can be used'} only ${condition}`,
  ])
  const clauses = predicates.map((predicate) => ({ subject: 'this', predicate }))
  return clauses.length > 0 ? [{ leads: [], clauses }] : []
}

export function resourceSentences(resources: readonly Resource[], owner: string): Sentence[] {
  return groupedBy(resources, periodText).map((group) => {
    const amounts = group.map(({ name, count, inLair }) =>
      phrase(amountText({ pool: name, amount: count }), inLair && `(${inLair} in its lair)`),
    )
    return say(owner, `has ${listText(amounts)} ${periodText(group[0])}`)
  })
}
