import type { EffectSpec } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { Condition } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import {
  afterwards,
  ally,
  anyOf,
  effect,
  emanation,
  flat,
  having,
  heal,
  ITS_NEXT_END,
  not,
  OTHER,
  ofType,
  provided,
  save,
} from '../builders.ts'
import { touched } from './parts.ts'
import type { Recipes } from './spell.ts'
import { BONUS, CONCENTRATION_FOR_A_MINUTE, complete, partial, zone } from './spell.ts'

/** One cure ends one condition, so each has its own. */
export const cureAll = (...conditions: Condition[]): Step[] =>
  conditions.map((condition) => ({ do: 'cure', conditions: [condition] }))

const HEALED_AILMENTS = cureAll('blinded', 'deafened', 'poisoned')

/** The greatest spells of healing and protection, and two small ones. */
export const RESTORATION_SPELLS: Recipes = {
  Goodberry: partial('Only the caster eats the berries, and at most ten in a fight.', [
    { steps: [effect('{title}')] },
    {
      ...BONUS,
      later: 'eat',
      when: [having('{title}')],
      uses: { count: 10 },
      steps: [heal(flat(1))],
    },
  ]),
  Heal: complete({
    target: ally(60, { sight: true }),
    steps: [heal(flat('=70 + 10 * up')), ...HEALED_AILMENTS, { do: 'lift', name: 'Befuddlement' }],
  }),
  'Holy Aura': complete(() => {
    const dazzled = effect('Blinded by the aura', { conditions: ['blinded'], until: ITS_NEXT_END })
    const inside: EffectSpec = {
      name: 'In the {name}',
      tied: true,
      rolls: [
        { on: ['save'], edge: 'advantage' },
        { on: ['attacked'], edge: 'disadvantage' },
      ],
      triggers: [
        {
          on: 'hit',
          when: [{ is: 'melee' }],
          target: OTHER,
          steps: [
            provided([ofType('fiend', 'undead')], [afterwards(save('con', '=dc', [dazzled]))]),
          ],
        },
      ],
    }
    return zone(
      '{name}',
      undefined,
      { shape: emanation(30), side: 'allies', inside },
      CONCENTRATION_FOR_A_MINUTE,
    )
  }),
  'Mass Heal': complete({
    target: ally(60, { sight: true, count: 100 }),
    steps: [
      { do: 'heal', dice: flat(700), divided: true },
      provided([anyOf({ is: 'hasHealed' }, not({ is: 'hurt' }))], HEALED_AILMENTS),
    ],
  }),
  'Power Word Heal': complete(() => {
    const steps: Step[] = [
      { do: 'healFully' },
      ...cureAll('charmed', 'frightened', 'paralyzed', 'poisoned', 'stunned'),
    ]
    const when: Test[] = [{ is: 'condition', conditions: ['prone'] }]
    return [
      { target: ally(60, { sight: true }), steps: [...steps, { do: 'standUp' }] },
      { option: 'it stays down', target: ally(60, { sight: true, when }), steps },
    ]
  }),
  'Remove Curse': complete({
    target: touched(),
    steps: [{ do: 'cure', conditions: [], curses: true }],
  }),
}
