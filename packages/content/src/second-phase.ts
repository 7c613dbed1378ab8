import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import { effect, SELF } from './builders.ts'

/** The name of the effect that a creature has in its second phase, which its mythic actions ask for. */
export const SECOND_PHASE = 'Second phase'

/** The first time that it drops to 0 hit points, it has these anew, and another stat block if one is named. */
export function secondPhase(hp: number, creature?: string): Partial<Ability> {
  const steps: Step[] = [
    effect(SECOND_PHASE, creature === undefined ? {} : { form: { creature } }),
    { do: 'resetHp', hp, max: hp },
  ]
  return { uses: { count: 1 }, grants: { triggers: [{ on: 'dropping', target: SELF, steps }] } }
}
