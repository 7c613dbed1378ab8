import type { AttackRoll, DamageRoll } from '../rules/attack-roll.ts'
import type { D20, Edge } from '../rules/d20.ts'
import { plus } from './words.ts'

/** Names and figures stay apart from the words around them, so that a page can stress them. */
export type Phrase = readonly (string | { readonly stress: string | number })[]

export interface LogLine {
  readonly headline: Phrase
  /** The dice and the sums behind the headline. */
  readonly details: readonly string[]
}

export function line(headline: Phrase, ...details: string[]): LogLine {
  return { headline, details }
}

export function edgesOf({ advantage, disadvantage }: Edge): string[] {
  return [
    ...(advantage ? [`advantage (${advantage})`] : []),
    ...(disadvantage ? [`disadvantage (${disadvantage})`] : []),
  ]
}

export function d20Text({ d20s, kept }: D20, bonus: number): string {
  const keeps = d20s.length > 1 ? ` keeps ${kept}` : ''
  return `d20 [${d20s.join(', ')}]${keeps}${plus(bonus)} = ${kept + bonus}`
}

export function attackText(weapon: string, roll: AttackRoll): string {
  const { kept, bonus, ac } = roll
  const natural = kept === 1 || kept === 20 ? `, natural ${kept}` : ''
  return `${[weapon, ...edgesOf(roll)].join(', ')}: ${d20Text(roll, bonus)} against AC ${ac}${natural}`
}

export function facesText({ faces, sides, bonus }: DamageRoll): string {
  return faces.length > 0
    ? `${faces.length}d${sides} [${faces.join(', ')}]${plus(bonus)}`
    : `${bonus}`
}

export const COVER_TEXT = ['', 'half cover', 'three-quarters cover']
