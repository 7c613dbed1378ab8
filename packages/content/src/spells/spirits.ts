import type { EffectSpec, RollModifier, ZoneSpec } from '@encounter-lab/rules-5e/schema/effect.ts'
import { DISENGAGED } from '@encounter-lab/rules-5e/schema/standard.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import {
  d,
  damage,
  END,
  effect,
  emanation,
  flat,
  having,
  not,
  OTHER,
  provided,
  save,
  saveForHalf,
} from '../builders.ts'
import { around, hazard, movableLater, moveZoneAction, ON_CONTACT } from './parts.ts'
import type { Recipes } from './spell.ts'
import { BONUS, CONCENTRATION, complete, each, zone } from './spell.ts'

const IN_SIGHT: readonly Test[] = [{ is: 'seeing', self: true }]

const ELEMENTAL_TYPES = ['fire', 'acid', 'cold', 'lightning'] as const

/** Spells that call up something which fights, but is no creature. */
export const SPIRIT_SPELLS: Recipes = {
  'Conjure Animals': complete(() => {
    const spec: ZoneSpec = {
      ...around(10, 10),
      side: 'foes',
      when: IN_SIGHT,
      on: [...ON_CONTACT, 'moveWithin'],
      steps: [save('dex', '=dc', [damage(d('=3 + up', 10), 'slashing')])],
    }
    const rolls: RollModifier[] = [
      {
        on: ['save'],
        score: 'str',
        edge: 'advantage',
        when: [{ is: 'nearZone', name: '{title}', feet: 5, self: true }],
      },
    ]
    const oncePerTurn = {
      uses: { count: 1, perTurn: true },
      when: [not({ is: 'unmoved', self: true })],
    } as const
    const aiming = { seesPoint: true, unoccupied: 10, onGround: undefined } as const
    return [
      zone('{title}', 60, spec, { ...CONCENTRATION, rolls }, [], aiming),
      { ...moveZoneAction('{title}', spec, 30, 'free', aiming), ...oncePerTurn },
    ]
  }),
  'Conjure Elemental': complete(
    each(['lightning', 'thunder', 'fire', 'cold'], (type) => {
      const squeeze = save('dex', '=dc', [damage(d('=4 + up', 8), type)], { success: [END] })
      const grip = effect('Elemental grip', {
        tied: true,
        conditions: ['restrained'],
        blockedByImmunityTo: 'restrained',
        limit: 1,
        triggers: [{ on: 'turnStart', steps: [squeeze] }],
      })
      const seize = provided(
        [not({ is: 'holding', names: ['Elemental grip'], self: true })],
        [save('dex', '=dc', [damage(d('=8 + up', 8), type), grip])],
      )
      return zone(
        '{name}',
        60,
        {
          ...around(10, 5),
          when: IN_SIGHT,
          side: 'foes',
          on: ['start', 'enterCore'],
          everyTime: true,
          steps: [seize],
        },
        CONCENTRATION,
        [],
        { unoccupied: 10, onGround: undefined },
      )
    }),
  ),
  'Conjure Minor Elementals': complete(
    each(ELEMENTAL_TYPES, (type) => {
      const steps = [
        provided(
          [{ is: 'within', feet: 15 }],
          [
            {
              do: 'extra',
              dice: d('=2 + up', 8),
              type,
              or: ELEMENTAL_TYPES.filter((other) => other !== type),
            },
          ],
        ),
      ]
      const spec: ZoneSpec = { shape: emanation(15), side: 'foes', difficult: true }
      return {
        steps: [
          effect('{name}', {
            ...CONCENTRATION,
            zone: spec,
            triggers: [{ on: 'hits', target: OTHER, steps }],
          }),
        ],
      }
    }),
  ),
  'Conjure Woodland Beings': complete([
    hazard('{title}', undefined, {
      shape: emanation(10),
      side: 'foes',
      when: IN_SIGHT,
      on: ON_CONTACT,
      steps: [saveForHalf('wis', '=dc', damage(d('=5 + up', 8), 'force'))],
    }),
    {
      ...BONUS,
      later: 'disengage',
      when: [having('{title}')],
      steps: [{ do: 'effect', effect: DISENGAGED }],
    },
  ]),
  'Faithful Hound': complete(() => {
    const spec: ZoneSpec = {
      ...around(5, 5),
      side: 'foes',
      on: ['sourceStart'],
      steps: [save('dex', '=dc', [damage(d(4, 8), 'force')])],
    }
    return movableLater(
      '{title}',
      zone('{title}', 30, spec, { stacks: true, leash: 300 }, [], {
        seesPoint: true,
        unoccupied: 5,
      }),
      moveZoneAction('{title}', spec, 30, 'action'),
    )
  }),
  'Guardian of Faith': complete(() => {
    const steps = [saveForHalf('dex', '=dc', damage(flat(20), 'radiant'))]
    return zone(
      '{name}',
      30,
      {
        ...around(10, 10),
        solid: true,
        side: 'foes',
        on: ['enter', 'moveWithin', 'start'],
        budget: 60,
        steps,
      },
      { stacks: true },
      [],
      { seesPoint: true, unoccupied: 10 },
    )
  }),
  'Spirit Guardians': complete(() => {
    const inside: EffectSpec = { name: 'Beset by spirits', tied: true, hindrances: ['halfSpeed'] }
    const steps = [saveForHalf('wis', '=dc', damage(d('=3 + up', 8), 'radiant'))]
    return hazard('{name}', undefined, {
      shape: emanation(15),
      side: 'foes',
      designated: true,
      on: ON_CONTACT,
      inside,
      steps,
    })
  }),
}
