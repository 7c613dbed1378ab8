import { effect } from '@encounter-lab/content/builders.ts'
import { partsOf } from '@encounter-lab/importers/stat-block/grammar/grammar.ts'
import type { Variant } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { EffectSpec, Trigger } from '@encounter-lab/rules-5e/schema/effect.ts'
import { conditionEffect } from '@encounter-lab/rules-5e/schema/standard.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'

export const HELD: Test = { is: 'condition', conditions: ['grappled'], mine: true }

export const harm = (text: string): Step => ({ do: 'damage', parts: partsOf(text) })
export const apply = (spec: EffectSpec): Step => ({ do: 'effect', effect: spec })
export const holding = (name: string): Test => ({ is: 'holding', names: [name], self: true })

export const immunity = (name: string): Step =>
  effect(`Immune to ${name}`, { needsSource: 'alive' })

export function notImmune(name: string): Test {
  return { is: 'under', names: [`Immune to ${name}`], mine: true, not: true }
}

export function formVariant(name: string, parts: Omit<EffectSpec, 'name'> = {}): Variant {
  return { name, steps: [effect(name, { form: {}, ...parts })] }
}

/** Ends the effect on each creature that has it from the user. */
export function liftFromAll(name: string): Step {
  const when: Test[] = [{ is: 'under', names: [name], mine: true }]
  return { do: 'each', target: { aim: 'all', when }, steps: [{ do: 'lift', name, mine: true }] }
}

export const SUFFOCATING: Trigger = {
  on: 'turnEnd',
  steps: [apply({ ...conditionEffect('exhaustion'), tied: true })],
}
