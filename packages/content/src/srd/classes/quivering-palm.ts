import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import {
  d,
  damage,
  effect,
  foe,
  having,
  madeWith,
  not,
  OTHER,
  SELF,
  saveForHalf,
} from '../../builders.ts'
import { dcBy, spend } from '../../feature-builders.ts'
import type { Feature } from '../../packs/schema.ts'
import { FOCUS_POINTS } from './focus.ts'

const VIBRATIONS = 'Vibrations'
const RELEASE = 'Quivering Palm (release)'
/** On the Monk, by which the tactics know that the release is open to it. */
const READY = 'Palm at the ready'
const LIFT: Step = { do: 'lift', name: VIBRATIONS, mine: true }
const IS_VIBRATING: Test = { is: 'under', names: [VIBRATIONS], mine: true }
const IS_HELD: Test = { is: 'holding', names: [VIBRATIONS], self: true }
/** Farther than any map is wide. */
const ANY_DISTANCE = 5280

export const QUIVERING_PALM: Feature = {
  level: 17,
  name: 'Quivering Palm',
  changes: { attackReplacements: [RELEASE] },
  ability: {
    cost: 'action',
    variants: [
      {
        name: 'Quivering Palm',
        cost: 'free',
        on: 'hits',
        when: [madeWith('unarmed'), not(IS_HELD)],
        spends: spend(FOCUS_POINTS, 4),
        target: SELF,
        steps: [
          effect(READY, { quiet: true }),
          { do: 'each', target: OTHER, steps: [effect(VIBRATIONS, { stacks: true })] },
        ],
      },
      {
        name: RELEASE,
        replacesAttack: true,
        when: [having(READY), IS_HELD],
        target: foe(ANY_DISTANCE, { sight: undefined, throughCover: true, when: [IS_VIBRATING] }),
        steps: [saveForHalf('con', dcBy('wis'), damage(d(10, 12), 'force')), LIFT],
      },
      {
        name: 'Quivering Palm (end harmlessly)',
        cost: 'free',
        when: [IS_HELD],
        steps: [{ do: 'each', target: { aim: 'all', when: [IS_VIBRATING] }, steps: [LIFT] }],
      },
    ],
  },
}
