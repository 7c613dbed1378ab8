import type { Modifiers } from '../schema/effect.ts'
import type { Benefit, Hindrance } from '../schema/terms.ts'
import { BENEFITS, HINDRANCES } from '../schema/terms.ts'

/** A handicap or a talent that bends one rule. */
export type RuleFlag = Hindrance | Benefit

export type Flags = Readonly<Record<RuleFlag, boolean>>

const RULE_FLAGS = [...HINDRANCES, ...BENEFITS]

/** Few combinations ever come up, and each takes microseconds to make. */
const known = new Map<string, Flags>()

export function flagsOf(names: readonly RuleFlag[]): Flags {
  const key = names.join()
  let flags = known.get(key)
  if (!flags) {
    flags = Object.fromEntries(RULE_FLAGS.map((flag) => [flag, names.includes(flag)])) as Flags
    known.set(key, flags)
  }
  return flags
}

export const NO_FLAGS = flagsOf([])

export function flagNamesIn({ hindrances = [], benefits = [] }: Modifiers): RuleFlag[] {
  return [...hindrances, ...benefits]
}
