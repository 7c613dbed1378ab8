// The other one-offs that a creature takes on its turn or as a legendary action.
import {
  ally,
  area,
  atMost,
  cylinder,
  effect,
  foe,
  not,
  ofType,
  PRONE,
  provided,
  save,
  saveEnds,
  THIS_TURN,
} from '@encounter-lab/content/builders.ts'
import {
  CORRODE_ARMOR,
  CORRODE_WEAPON,
} from '@encounter-lab/importers/stat-block/clauses/corrosion.ts'
import type { Variant } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { EffectSpec, Speeds } from '@encounter-lab/rules-5e/schema/effect.ts'
import { rewrite } from '@encounter-lab/rules-5e/schema/rewrite.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import type { Amendment, Parts } from '../amend.ts'
import { formVariant, harm } from './parts.ts'

export const leavesHastened: Amendment = (read) => ({
  ...read,
  steps: [...(read.steps ?? []), effect('Hastened', { quiet: true, until: THIS_TURN })],
})

export const HASTENED_SLAMS: Parts = {
  multiattacks: [
    { parts: [{ count: 2, options: ['Slam'] }] },
    {
      parts: [{ count: 3, options: ['Slam'] }],
      when: [{ is: 'under', names: ['Hastened'], self: true }],
    },
  ],
}

export const TRUE_FORM = 'True form'

export const SHOCK_WAVE: Parts = {
  steps: [
    { do: 'move', gait: 'speed', distance: 'full' },
    {
      do: 'each',
      target: { aim: 'area', shape: { form: 'emanation', size: 60 } },
      steps: [
        { do: 'breakConcentration' },
        {
          do: 'if',
          when: [{ is: 'size', atMost: 'medium' }],
          steps: [PRONE],
        },
      ],
    },
  ],
}

function corrode(what: string, when: Test[], step: Step): Variant {
  return {
    name: `Antennae (${what})`,
    target: foe(5, { sight: undefined, when }),
    steps: [save('dex', 11, [step])],
  }
}

export const ANTENNAE: Parts = {
  target: undefined,
  steps: undefined,
  variants: [
    corrode('armour', [{ is: 'metalArmor' }], CORRODE_ARMOR),
    corrode('weapon', [{ is: 'carriesPlainMetalWeapon' }], CORRODE_WEAPON),
  ],
}

export const DEADLY_LEAP: Parts = {
  movement: 5,
  target: foe(15, { sight: undefined, when: [atMost('large'), not({ is: 'aloft' })] }),
  steps: [
    {
      do: 'landOn',
      steps: [
        save('dex', 15, [harm('3d12 bludgeoning'), PRONE], {
          half: true,
          success: [{ do: 'push', feet: 5 }],
        }),
      ],
    },
  ],
}

const TELEPORT = { do: 'move', gait: 'teleport', distance: 60 } as const

export const BALOR_TELEPORT: Parts = {
  steps: [TELEPORT],
  variants: [
    {
      name: 'Teleport a demon',
      target: ally(10, { when: [ofType('demon'), not({ is: 'itself' })] }),
      steps: [{ ...TELEPORT, movesTarget: true }],
    },
  ],
}

/** A spell that stands in for a Fireball is cast first, and the other Fireball follows it. */
export const swapsOneFireball: Amendment = ({ missing: _, casting, ...read }) => ({
  ...read,
  casting: casting && {
    ...casting,
    spells: [...casting.spells, { name: 'Hold Monster', level: 7 }, { name: 'Wall of Fire' }],
  },
  steps: [{ do: 'use', options: ['Fireball again'] }],
})

const WHIRLWIND = 'Whirlwind'
const FUNNEL = cylinder(20, 60)

function whirl(lasting: Partial<EffectSpec>): Step {
  const caught = effect('Caught in the whirlwind', {
    ...lasting,
    conditions: ['restrained'],
    endsOutside: true,
    triggers: [{ on: 'turnStart', steps: [harm('6d6 thunder')] }, saveEnds('str', 17)],
  })
  return provided([not({ is: 'itself' })], [save('str', 17, [caught])])
}

/** Moving it is an ability of its own, since only one without variants starts a new concentration. */
export const raisesWhirlwind: Amendment = ({ name, cost }) => [
  {
    name,
    cost,
    magical: true,
    target: area(FUNNEL, 120, { seesPoint: true }),
    opening: [
      effect(WHIRLWIND, {
        concentration: true,
        zone: {
          shape: FUNNEL,
          when: [not({ is: 'itself' })],
          carries: true,
          on: ['enter', 'sweep'],
          steps: [whirl({ tied: true })],
        },
      }),
    ],
    steps: [whirl({ concentration: true })],
  },
  {
    name: 'Move Whirlwind',
    cost: 'free',
    uses: { count: 1, perTurn: true },
    when: [
      { is: 'fresh', self: true },
      { is: 'unmoved', self: true },
    ],
    target: area(FUNNEL, 20, { from: WHIRLWIND }),
    opening: [{ do: 'moveZone', name: WHIRLWIND }],
  },
]

export const absorbsTheSlain: Amendment = ({ missing: _, ...read }) =>
  rewrite(read, (step) => (step.do === 'kill' ? { ...step, destroysBody: true } : step))

/** For a creature whose shapes differ only in size and speed. */
export function humanoidShapes(speeds?: Speeds): Amendment {
  return ({ name, cost }, { size: own }) => ({
    name,
    cost,
    variants: [
      formVariant('Small form', { form: { size: 'small', speeds } }),
      ...(own === 'medium' && !speeds
        ? []
        : [formVariant('Medium form', { form: { size: 'medium', speeds } })]),
      formVariant(TRUE_FORM),
    ],
  })
}
