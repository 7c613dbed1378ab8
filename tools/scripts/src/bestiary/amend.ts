import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'

export type Parts = Partial<Ability>

/** Takes an ability as it was read. Undefined leaves it out. */
export type Amendment = (read: Ability, sheet: Sheet) => Ability | Ability[] | undefined

export interface SourceCorrection {
  /** Replacements in the header and the entries, before they are read. */
  readonly text?: readonly (readonly [RegExp, string])[]
  readonly sheet?: (read: Sheet) => Partial<Sheet>
  readonly abilities?: Readonly<Record<string, Amendment>>
}

export const dropped: Amendment = () => undefined

export const noncombat: Amendment = ({ name, cost }) => ({ name, cost })

export const ignored =
  (note: string): Amendment =>
  ({ name, cost }) => ({ name, cost, missing: [note] })

/** Nothing of what was read stands, but its name and its cost. */
export const instead =
  (parts: Parts): Amendment =>
  ({ name, cost }) => ({ name, cost, ...parts })

/** With these changes, nothing is lacking. */
export const fully =
  (changes: Parts = {}): Amendment =>
  ({ missing: _, ...read }) => ({ ...read, ...changes })
