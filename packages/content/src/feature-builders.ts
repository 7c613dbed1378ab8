// Short ways to write the features of a pack.

import type { Ability, Expense, Uses, Variant } from '@encounter-lab/rules-5e/schema/ability.ts'
import { slotPool } from '@encounter-lab/rules-5e/schema/castings.ts'
import type { Modifiers, RollModifier } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Cost, Roll, TriggerEvent } from '@encounter-lab/rules-5e/schema/kinds.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { Condition, Score } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import { keptUp } from './builders.ts'
import type { Changes } from './packs/changes.ts'
import { type Amount, onlyIf } from './packs/placeholders.ts'
import type { Feature } from './packs/schema.ts'

export const feature = (level: number, name: string, ability: Partial<Ability>): Feature => ({
  level,
  name,
  ability,
})

export const granting = (level: number, name: string, grants: Modifiers): Feature =>
  feature(level, name, { grants })

export function flying(
  level: number,
  name: string,
  fly: Modifiers['fly'],
  more?: Modifiers,
): Feature {
  return granting(level, name, { ...more, triggers: keptUp(`Flying by ${name}`, { fly }) })
}

export const changing = (level: number, name: string, changes: Changes): Feature => ({
  level,
  name,
  changes,
})

/** For a feature that another one carries out. */
export const builtIn = (level: number, name: string, text: string): Feature =>
  feature(level, name, { builtIn: text })

export const notPlayed = (level: number, name: string, note: string): Feature =>
  feature(level, name, { missing: [note] })

export const noncombat = (level: number, name: string): Feature => ({
  level,
  name,
  noncombat: true,
})

/** The names of each level that has been reached. */
export function upToLevel(lists: Readonly<Record<number, readonly string[]>>): string[] {
  return Object.entries(lists).flatMap(([from, names]) =>
    names.map((name) => onlyIf(`level >= ${from}`, name)),
  )
}

export const spend = (pool: string, amount: Amount = 1): Expense[] => [
  { pool, amount: amount as number },
]

export const times = (count: Amount): Uses => ({ count: count as number })

export const BY_PROFICIENCY = times('=proficiency')
export const ONCE = times(1)

export const ONCE_A_TURN: Uses = { count: 1, perTurn: true }

export const dcBy = (score: Score): Amount => `=8 + proficiency + ${score}`

export function bonusAction(...steps: Step[]): { cost: Cost; steps: Step[] } {
  return { cost: 'bonus', steps }
}

export function advantageOn(roll: Roll, more?: Partial<RollModifier>): RollModifier {
  return { on: [roll], edge: 'advantage', ...more }
}

export const advantageAgainst = (...conditions: Condition[]): RollModifier =>
  advantageOn('save', { when: [{ is: 'inflicts', conditions }] })

export const ON_OWN_TURN: Test = { is: 'ownTurn', self: true }

export const hasLeft = (pool: string, atLeast: Amount = 1): Test => ({
  is: 'left',
  pool,
  atLeast: atLeast as number,
  self: true,
})

/** A change of this much would turn the roll. */
export const closeBy = (by: Amount): Test => ({ is: 'close', by: by as number })

/** No second roll helps where even a 20 would fail. */
export const WITHIN_A_ROLL = closeBy(19)

export const MOVE_HALF_SPEED_SAFELY: Step = {
  do: 'move',
  gait: 'speed',
  distance: 'half',
  safe: true,
}

export const ANY_FAILURE: readonly TriggerEvent[] = ['failsSave', 'misses', 'failsCheck']

/** One choice at each of these moments, when a d20 has failed. */
export function onFailure(
  name: string,
  events: readonly TriggerEvent[],
  when: Test[],
  step: Step,
): { cost: 'free'; variants: Variant[] } {
  return { cost: 'free', variants: events.map((on) => ({ name, on, when, steps: [step] })) }
}

/** The way to end a feature's effect early, which takes no action. */
export function ending(feature: string, name: string): Variant {
  return {
    name: `End ${feature}`,
    cost: 'free',
    free: true,
    spends: [],
    when: [{ is: 'under', names: [name], self: true }],
    steps: [{ do: 'lift', name }],
  }
}

/** The resource of the slots whose level a formula gives. */
export const slotPoolBy = (level: string): string => slotPool(`{${level}}`)

export const capitalized = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1)
