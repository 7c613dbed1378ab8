import type { Cell } from '../rules/board.ts'
import type { Dice } from '../rules/dice.ts'

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`
}

export function capitalized(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1)
}

/** "a, b and c". */
export function listText(items: readonly string[], last = 'and'): string {
  return items.length < 2
    ? items.join('')
    : `${items.slice(0, -1).join(', ')} ${last} ${items.at(-1)}`
}

export function cellText({ x, y }: Cell): string {
  return `(${x},${y})`
}

export function signed(bonus: number): string {
  return bonus < 0 ? `−${-bonus}` : `+${bonus}`
}

/** A bonus as the tail of a sum. */
export function plus(bonus: number): string {
  if (bonus === 0) return ''
  return bonus < 0 ? ` − ${-bonus}` : ` + ${bonus}`
}

export function diceText({ count, sides, bonus }: Dice): string {
  return count === 0 ? `${bonus}` : `${count}d${sides}${plus(bonus)}`
}

/** Never rounds a doubt to a certainty. */
export function percent(chance: number): string {
  const whole = Math.round(100 * chance)
  if (whole === 100 && chance < 1 - 1e-9) return '>99%'
  return whole === 0 && chance > 1e-9 ? '<1%' : `${whole}%`
}
