// For features that build on Rage.

import type { EffectSpec, Trigger } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import { effect, emanation, having } from '../../../builders.ts'
import { granting } from '../../../feature-builders.ts'
import type { Feature } from '../../../packs/schema.ts'
import { afterUsing } from '../../blocks/triggers.ts'

export const IS_RAGING: Test = having('Raging')

export const onRage = (...steps: Step[]): Trigger => afterUsing('Rage', ...steps)

/** An effect that begins with a Rage and ends with it. It must come first among the steps of `onRage`. */
export const duringRage = (name: string, spec: Omit<EffectSpec, 'name'>): Step =>
  effect(name, { ...spec, tied: true })

export function whileRaging(level: number, name: string, spec: Omit<EffectSpec, 'name'>): Feature {
  return granting(level, name, { triggers: [onRage(duringRage(`${name}, in a Rage`, spec))] })
}

/** A zone around it, in which creatures have an effect. */
export function nearby(
  feet: number,
  side: 'foes' | 'allies',
  inside: EffectSpec,
): Pick<EffectSpec, 'zone'> {
  return { zone: { shape: emanation(feet), side, inside: { ...inside, tied: true } } }
}
