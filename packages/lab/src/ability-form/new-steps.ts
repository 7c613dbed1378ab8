import type { EffectSpec } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { TriggerEvent } from '@encounter-lab/rules-5e/schema/kinds.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import { ROUNDS_IN_A_MINUTE } from '@encounter-lab/rules-5e/schema/terms.ts'
import { grappleOf, newEffectName, PRONE, SOME_DAMAGE } from './effects.ts'
import { type Scope, usableNames, usualBonus, usualDc } from './scope.ts'
import { FOES_AROUND } from './targets.ts'

const TWO_DICE = { count: 2, sides: 6, bonus: 0 }

export const EXTRA_DAMAGE: Step = { do: 'extra', dice: TWO_DICE }

/** Steps that change the roll or the blow being answered, and so need its event. */
const ANSWERS: Partial<Record<TriggerEvent, Record<string, Step>>> = {
  hit: { 'Raise its AC': { do: 'guard', by: 2 } },
  hits: { 'Extra damage': EXTRA_DAMAGE },
  threatened: {
    'Halve the damage': { do: 'halve' },
    'Lessen the damage': { do: 'soften', dice: TWO_DICE },
  },
  failsSave: { 'Succeed instead': { do: 'succeed' } },
  dropping: { 'Stay at 1 HP': { do: 'survive' } },
}

/** The steps that can be added at a place, each with the values that it starts with. */
export function newSteps(scope: Scope): Record<string, Step> {
  const effect = (parts: Omit<EffectSpec, 'name'>): Step => ({
    do: 'effect',
    effect: { name: newEffectName(scope.ability), ...parts },
  })
  const untilNextTurn = { edge: 'end', of: 'bearer' } as const
  const [other] = usableNames(scope)
  const isOutcome = scope.save || scope.reach !== undefined
  return {
    ...(scope.on && ANSWERS[scope.on]),
    ...(!isOutcome && {
      'Attack roll': { do: 'attack', bonus: usualBonus(scope), reach: 5, hit: [SOME_DAMAGE] },
    }),
    'Saving throw': { do: 'save', scores: ['con'], dc: usualDc(scope), fail: [] },
    Damage: SOME_DAMAGE,
    Condition: effect({ conditions: ['poisoned'], until: untilNextTurn }),
    Grapple: effect(grappleOf(scope)),
    'Knock prone': { do: 'effect', effect: PRONE },
    'Damage each turn': effect({
      triggers: [{ on: 'turnStart', steps: [SOME_DAMAGE] }],
      until: { edge: 'start', of: 'source', turns: ROUNDS_IN_A_MINUTE },
    }),
    'Another lasting effect': effect({ until: untilNextTurn }),
    Push: { do: 'push', feet: 10 },
    Pull: { do: 'pull', feet: 10 },
    Healing: { do: 'heal', dice: TWO_DICE },
    'Temporary hit points': { do: 'temporaryHp', dice: TWO_DICE },
    'It moves': { do: 'move', gait: 'speed', distance: 'half' },
    ...(other && { 'It uses another ability': { do: 'use', options: [other] } }),
    'Something only if…': { do: 'if', when: [{ is: 'size', atMost: 'large' }], steps: [] },
    'Something to itself': { do: 'each', target: { aim: 'self' }, steps: [] },
    'Something to those around it': { do: 'each', target: FOES_AROUND, steps: [] },
  }
}
