import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import type { Unplayed } from '../unplayed.ts'

export type GapKind =
  | 'mainAttack'
  | 'strongestAttack'
  | 'multiattack'
  | 'damage'
  | 'condition'
  | 'healing'
  | 'defence'
  | 'summons'
  | 'spells'
  | 'weakestReading'
  | 'benefit'
  | 'weakness'
  | 'limit'
  | 'unclear'
  | 'negligible'

/** What unplayed words hint at. */
export interface Sign {
  readonly kind: GapKind
  /** The share by which the creature could be stronger or weaker than it is played. */
  readonly weight: number
}

export type SignReader = (unplayed: Unplayed, sheet: Sheet) => Sign | undefined

export const AREA =
  /\b(?:cone|line|cube|sphere|radius|emanation|cylinder|every(?:one|body)|(?:each|all|every|any) (?:[\w-]+ ){0,2}(?:creature|target|enem|foe))/
export const OTHER_CREATURE =
  /\b(?:creatures?|targets?|attackers?|enem(?:y|ies)|foes?|opponents?|victims?|humanoids?|anyone|those|all(?:y|ies)|characters?|casters?|riders?|hosts?)\b/

export const says = ({ words }: Unplayed, pattern: RegExp): boolean => pattern.test(words)

/** The weight of the first pattern that it says. */
export function weightIn(
  unplayed: Unplayed,
  table: readonly (readonly [RegExp, number])[],
): number {
  return table.find(([pattern]) => says(unplayed, pattern))?.[1] ?? 0
}

/** The words from the start of a clause up to a place in it. */
export function clauseBefore(words: string, index: number): string {
  return (
    words
      .slice(Math.max(0, index - 80), index)
      .split(/[,.;:] |\n/)
      .at(-1) ?? ''
  )
}

export const signOf = (kind: GapKind, weight: number): Sign | undefined =>
  weight > 0 ? { kind, weight } : undefined
