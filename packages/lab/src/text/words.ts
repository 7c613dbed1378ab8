import type { Cell } from '@encounter-lab/tabletop/board.ts'
import type { Dice } from '@encounter-lab/tabletop/dice.ts'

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

/** With the same minus as a sum has. */
export function numberText(value: number): string {
  return value < 0 ? signed(value) : `${value}`
}

/** " (words)", or nothing. Brackets don't nest: " (Bless, level 2)". */
export function aside(words: string | undefined): string {
  return words ? ` (${words.replace(/ \(([^()]*)\)/g, ', $1')})` : ''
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

/** What can happen is never rounded to never, nor what can fail to always. */
export function percent(chance: number, decimals = 0): string {
  const step = 10 ** -decimals
  if (100 * chance < step / 2 && chance > 1e-9) return `<${step.toFixed(decimals)}%`
  if (100 * chance >= 100 - step / 2 && chance < 1 - 1e-9)
    return `>${(100 - step).toFixed(decimals)}%`
  return `${(100 * chance).toFixed(decimals)}%`
}

/** 10,000. */
export function grouped(count: number): string {
  return count.toLocaleString('en')
}
