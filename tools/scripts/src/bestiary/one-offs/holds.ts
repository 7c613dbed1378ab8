// One-offs that hold, swallow or throw a creature.

import {
  anyOf,
  area,
  atMost,
  cube,
  effect,
  foe,
  having,
  not,
  onSelf,
  PRONE,
  provided,
  save,
  saveForHalf,
  YOUR_NEXT_END,
} from '@encounter-lab/content/builders.ts'
import { leavingStomach } from '@encounter-lab/importers/stat-block/clauses/grapples.ts'
import type { EffectSpec } from '@encounter-lab/rules-5e/schema/effect.ts'
import { grappleEffect } from '@encounter-lab/rules-5e/schema/standard.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import type { Amendment, Parts } from '../amend.ts'
import { apply, formVariant, HELD, harm, holding, liftFromAll, SUFFOCATING } from './parts.ts'

const CRUSH = harm('2d6+3 bludgeoning')
const SMOTHERED: EffectSpec = {
  ...grappleEffect(13, 5),
  name: 'Smother',
  conditions: ['blinded', 'grappled', 'restrained'],
  hindrances: ['shields'],
  bars: { ability: 'Smother', on: 'anyone' },
  triggers: [{ on: 'turnStart', steps: [CRUSH] }, SUFFOCATING],
}

export const SMOTHER: Parts = {
  steps: undefined,
  variants: [
    {
      name: 'Smother and hold',
      steps: [
        {
          do: 'attack',
          bonus: 5,
          reach: 5,
          hit: [
            {
              do: 'if',
              when: [{ is: 'size', atMost: 'medium' }],
              steps: [apply(SMOTHERED)],
              otherwise: [CRUSH],
            },
          ],
        },
      ],
    },
    { name: 'Smother and crush', steps: [{ do: 'attack', bonus: 5, reach: 5, hit: [CRUSH] }] },
  ],
}

export const BARBED_HIDE: Parts = {
  grants: {
    triggers: [
      {
        on: 'turnStart',
        target: { aim: 'all', when: [{ is: 'any', tests: [HELD, { ...HELD, self: true }] }] },
        steps: [harm('1d10 piercing')],
      },
    ],
  },
}

const ROPELESS = 'Without its rope'

export const ENTANGLING_ROPE: Parts = {
  when: [not(having(ROPELESS))],
  opening: [liftFromAll('Entangling Rope')],
  variants: [
    {
      name: 'Release the rope',
      cost: 'bonus',
      when: [{ is: 'holding', names: ['Entangling Rope'], self: true }],
      target: { aim: 'self' },
      steps: [liftFromAll('Entangling Rope')],
    },
  ],
  steps: [
    save('str', 16, [
      harm('4d6 force'),
      effect('Entangling Rope', {
        conditions: ['restrained'],
        needsSource: 'alive',
        limit: 1,
        bond: {
          ac: 20,
          hp: 90,
          immune: ['poison', 'psychic'],
          whenDestroyed: [onSelf(effect(ROPELESS))],
        },
      }),
    ]),
  ],
}

export const GULP: Parts = {
  steps: [
    effect('Swallowed', {
      conditions: ['blinded', 'restrained'],
      hindrances: ['swallowed'],
      needsSource: 'alive',
      limit: 1,
      bars: { ability: 'Bite', on: 'anyone' },
      until: YOUR_NEXT_END,
      expiry: [harm('2d4 acid')],
      after: leavingStomach(5, ['blinded']),
    }),
  ],
}

const ATTACHED = effect('Attached', {
  hindrances: ['ridden'],
  needsSource: 'alive',
  tether: 5,
  limit: 1,
  bars: { on: 'others' },
  rolls: [{ on: ['attacked'], edge: 'advantage', with: 'source' }],
  escape: { by: 'bearer', dc: 13, skills: ['athletics'] },
})

const COVERED = effect('Covered', { tied: true, conditions: ['blinded'], triggers: [SUFFOCATING] })

export const DARKMANTLE_CRUSH: Parts = {
  steps: [
    {
      do: 'attack',
      bonus: 5,
      reach: 5,
      hit: [
        harm('1d6+3 bludgeoning'),
        // Attaching anew would end the suffocation so far.
        provided(
          [{ is: 'under', names: ['Covered'], mine: true, not: true }],
          [ATTACHED, provided([atMost('medium'), { is: 'advantage' }], [COVERED])],
        ),
      ],
    },
  ],
}

const STUCK = apply({
  ...grappleEffect(13, 5),
  name: 'Adhesive',
  escape: { by: 'bearer', dc: 13, skills: ['athletics', 'acrobatics'], disadvantage: true },
})

const WEAPON_STUCK = effect('Adhesive', {
  onWeapon: true,
  stacks: true,
  hindrances: ['weaponDropped'],
  needsSource: 'alive',
  escape: { by: 'bearer', dc: 13, skills: ['athletics'], disadvantage: true },
})

export const OBJECT_FORM = 'Object form'
const SMALL_OBJECT_FORM = 'Small object form'
export const BLOB_FORM = 'Blob form'

const AS_OBJECT: Test = { is: 'form', names: [OBJECT_FORM, SMALL_OBJECT_FORM], self: true }
const STICKS: Test[] = [AS_OBJECT, atMost('huge'), { is: 'within', feet: 5 }]

/** A creature touches it by hitting it with its own body, or by getting a grapple or a shove through. */
export const ADHESIVE: Parts = {
  when: undefined,
  missing: [
    'A touch spell with no attack roll, or a grapple or shove that it resists, doesn’t stick.',
  ],
  grants: {
    triggers: [
      {
        on: 'struck',
        when: [...STICKS, { is: 'melee' }, not({ is: 'heldWeapon' })],
        steps: [STUCK],
      },
      {
        on: 'struck',
        when: [AS_OBJECT, { is: 'melee' }, { is: 'heldWeapon' }],
        steps: [WEAPON_STUCK],
      },
      {
        on: 'failsSave',
        when: [...STICKS, { is: 'by', names: ['Grapple', 'Shove away', 'Shove down'] }],
        steps: [STUCK],
      },
    ],
  },
}

export const MIMIC_SHAPES: Parts = {
  variants: [
    formVariant(OBJECT_FORM),
    formVariant(SMALL_OBJECT_FORM, { form: { size: 'small' } }),
    { ...formVariant(BLOB_FORM), closing: [liftFromAll('Adhesive')] },
  ],
}

const THROW: Step = {
  do: 'throw',
  feet: 60,
  steps: [saveForHalf('dex', 25, harm('4d8 bludgeoning'), PRONE)],
}
const DESTINATION = 'Destination of the Fling'

/** A choice names a creature or a space, so naming both takes two. */
export const flings: Amendment = ({ name, cost }) => [
  {
    name,
    cost,
    target: foe(60, { when: [anyOf(HELD, not({ is: 'aloft' }))] }),
    steps: [THROW],
    variants: [
      {
        name: 'Fling to a space',
        target: foe(60, { sight: undefined, when: [HELD, atMost('large')] }),
        steps: [provided([HELD], [{ do: 'use', options: [DESTINATION], sameTarget: true }])],
      },
    ],
  },
  {
    name: DESTINATION,
    cost: 'granted',
    target: area(cube(5), 60, { onGround: true, seesPoint: true }),
    opening: [THROW],
  },
]

const FLY_OFF = { do: 'move', gait: 'fly', distance: 'half', safe: true } as const

export const SWOOP: Parts = {
  uses: { count: 1, recharge: 5 },
  when: [holding('Talons')],
  steps: [{ ...FLY_OFF, toward: 'up' }, liftFromAll('Talons')],
  variants: [{ name: 'Swoop away', steps: [FLY_OFF, liftFromAll('Talons')] }],
}
