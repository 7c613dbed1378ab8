import { capitalized } from '@encounter-lab/lab/text/words.ts'
import { DAMAGE_TYPES } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Actor } from '../../../heroes/foundry/actor.ts'

/** What a formula rolls of one type of damage. */
export interface Amount {
  /** "2d6 + 1d4 + 4", or a plain number. */
  readonly sum: string
  readonly average: number
  /** Several are a choice. */
  readonly types: readonly string[]
}

const LONGEST_FORMULA = 200
const DICE = /^(\d*|\(.*\))d(\d+)$/
const FLAVOUR = /\[([^\]]*)\]/g

/** The terms of a sum, each with its sign. Brackets stay whole. */
function termsOf(formula: string): string[] {
  const terms = ['']
  let depth = 0
  for (const character of formula.replace(/\s/g, '')) {
    depth += Number('(['.includes(character)) - Number(')]'.includes(character))
    if (depth === 0 && '+-'.includes(character) && !/[*/]$/.test(terms.at(-1) ?? '')) terms.push('')
    terms.push(`${terms.pop()}${character}`)
  }
  return terms.map((term) => term.replace(/^\+/, '')).filter(Boolean)
}

function amountOf(
  terms: readonly string[],
  types: readonly string[],
  actor: Actor,
): Amount | undefined {
  const dice = new Map<string, number>()
  let bonus = 0
  for (const term of terms) {
    const [, count, sides] = DICE.exec(term) ?? []
    const value = actor.evaluate(sides ? count || '1' : term)
    if (value === undefined) return undefined
    if (sides) dice.set(sides, (dice.get(sides) ?? 0) + Math.floor(value))
    else bonus += value
  }
  bonus = Math.floor(bonus)
  const rolled = [...dice].map(([sides, count]) => `${count}d${sides}`).join(' + ')
  const mean = [...dice].reduce(
    (sum, [sides, count]) => sum + (count * (Number(sides) + 1)) / 2,
    bonus,
  )
  const added = bonus === 0 ? '' : ` ${bonus < 0 ? '−' : '+'} ${Math.abs(bonus)}`
  return { sum: rolled ? `${rolled}${added}` : `${bonus}`, average: Math.floor(mean), types }
}

/**
 * One amount for each type, since a term such as "1d4[fire]" has its own. Undefined if the formula
 * is more than a sum of dice and numbers.
 */
export function amountsIn(
  formula: string,
  types: readonly string[],
  actor: Actor,
): Amount[] | undefined {
  if (formula.length > LONGEST_FORMULA) return undefined
  const byType = new Map<string | undefined, string[]>()
  for (const term of termsOf(formula)) {
    const own = DAMAGE_TYPES.find((type) => type !== types[0] && term.includes(`[${type}]`))
    byType.set(own, [...(byType.get(own) ?? []), term.replace(FLAVOUR, '')])
  }
  const amounts = [...byType].map(([own, terms]) => amountOf(terms, own ? [own] : types, actor))
  return amounts.every((amount) => amount !== undefined) ? amounts : undefined
}

/** "5 (1d6 + 2)". */
export function figureText({ sum, average }: Amount): string {
  return sum.includes('d') ? `${average} (${sum})` : sum
}

/** "5 (1d6 + 2) Slashing damage plus 2 (1d4) Fire", without the last "damage". */
export function amountsText(amounts: readonly Amount[]): string {
  return amounts
    .map((amount) => `${figureText(amount)} ${capitalized(amount.types[0] ?? '')}`.trim())
    .join(' damage plus ')
}
