import { type ExplainedRoll, NEVER_NEGATIVE } from '@encounter-lab/rules-5e/schema/rolls.ts'
import type { Adjustment, AttackRoll } from '@encounter-lab/tabletop/attack-roll.ts'
import type { D20, Edge } from '@encounter-lab/tabletop/d20.ts'
import { sum } from '@encounter-lab/tabletop/dice.ts'
import { aside, numberText, plus } from './words.ts'

export { COVER_TEXT } from '@encounter-lab/rules-5e/schema/terms.ts'

/** Names and figures stay apart from the words around them, so that a page can stress them. */
export type Phrase = readonly (string | { readonly stress: string | number })[]

export interface LogLine {
  readonly headline: Phrase
  /** The dice and the sums behind the headline. */
  readonly details: readonly string[]
}

/** Leaves out the details that are not text, so that one can be given under a condition. */
export function line(headline: Phrase, ...details: (string | false | undefined)[]): LogLine {
  return { headline, details: details.filter((detail): detail is string => !!detail) }
}

export function edgesOf({ advantage, disadvantage }: Edge): string[] {
  return [
    ...(advantage ? [`advantage (${advantage})`] : []),
    ...(disadvantage ? [`disadvantage (${disadvantage})`] : []),
  ]
}

/** "1 rerolled to 5". */
function faceText({ replaced = [] }: ExplainedRoll, face: number, at: number): string {
  const earlier = replaced.filter((one) => one.at === at)
  return [...earlier.map((one) => `${one.face} ${one.how} to`), face].join(' ')
}

/** With a `sign` of −1, for dice that follow a minus. */
export function facesText(roll: ExplainedRoll, sign = 1): string {
  const { faces, sides, bonus, total } = roll
  if (faces.length === 0) return `${total}`
  const shown = faces.map((face, at) => faceText(roll, face, at)).join(', ')
  const shortfall = Math.max(0, -sum(faces) - bonus)
  const floor = shortfall > 0 ? `${plus(sign * shortfall)} (${NEVER_NEGATIVE})` : ''
  return `${faces.length}d${sides} [${shown}]${plus(sign * bonus)}${floor}`
}

export function sumOf(adjustments: readonly Adjustment[]): number {
  return sum(adjustments.map(({ amount }) => amount))
}

/** As the tail of a sum: " + 1d4 [3] (Bless) − 2 (Exhaustion)". */
export function adjustmentsText(adjustments: readonly Adjustment[]): string {
  const texts = adjustments.map(({ name, amount, roll }) => {
    const sign = amount < 0 ? -1 : 1
    return ` ${sign < 0 ? '−' : '+'} ${roll ? facesText(roll, sign) : sign * amount}${aside(name)}`
  })
  return texts.join('')
}

/** `bonus` has the adjustments in it. */
export function d20Text(
  { d20s, kept }: D20,
  bonus: number,
  adjustments: readonly Adjustment[] = [],
): string {
  // Version 0.1 raised the kept face itself for Reliable Talent.
  const keeps = !d20s.includes(kept)
    ? ` counts as ${kept}`
    : d20s.length > 1
      ? ` keeps ${kept}`
      : ''
  const terms = `${plus(bonus - sumOf(adjustments))}${adjustmentsText(adjustments)}`
  return `d20 [${d20s.join(', ')}]${keeps}${terms} = ${numberText(kept + bonus)}`
}

export function attackText(
  weapon: string,
  roll: AttackRoll,
  adjustments?: readonly Adjustment[],
): string {
  const { kept, bonus, ac } = roll
  const natural = kept === 1 || kept === 20 ? `, natural ${kept}` : ''
  return `${[weapon, ...edgesOf(roll)].join(', ')}: ${d20Text(roll, bonus, adjustments)} against AC ${ac}${natural}`
}
