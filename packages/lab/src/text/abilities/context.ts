import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { TriggerEvent } from '@encounter-lab/rules-5e/schema/kinds.ts'
import type { SaveStep, Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { Targeting } from '@encounter-lab/rules-5e/schema/targeting.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import type { Sentence } from './sentences.ts'

/** Every name that a description has for a particular creature. */
export const NOUNS = {
  owner: 'this creature',
  caster: 'the caster',
  target: 'the target',
  attacker: 'the attacker',
  other: 'that creature',
  summoned: 'the summoned creature',
} as const

/** Who is who at one place in an ability, and what has been said on the way there. */
export interface Context {
  readonly ability: Ability
  /** All the steps of the way to use it that is being described. */
  readonly steps: readonly Step[]
  readonly owner: string
  readonly target: string
  /** What is being answered, and to whom it happens. */
  readonly triggerEvent?: TriggerEvent
  readonly subject: string
  /** The save that led here, which an effect may repeat. */
  readonly save?: SaveStep
  /** The next sentence will open with an outcome, such as "on a hit". */
  readonly isUnderOutcome?: boolean
  /** The tests that it took to get here. */
  readonly known?: readonly Test[]
  /** How far away the target can be. */
  readonly reach?: number
  /** Where the ability is aimed, and so where a zone lies. */
  readonly aim?: Targeting
  /** The name for the effect whose trigger this is, and for the one that a tied effect ends with. */
  readonly effect?: string
  readonly parentEffectName?: string
}

/** Steps hold effects and effects hold steps, so this is handed down and not imported. */
export type DescribeSteps = (steps: readonly Step[], context: Context) => Sentence[]
