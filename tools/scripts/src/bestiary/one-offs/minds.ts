// One-offs that charm, frighten or madden.
import { chance, END, effect, save, THIS_TURN } from '@encounter-lab/content/builders.ts'
import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { EffectSpec } from '@encounter-lab/rules-5e/schema/effect.ts'
import { ABLE } from '@encounter-lab/rules-5e/schema/standard.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { Hindrance } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import { diceOf } from '@encounter-lab/tabletop/dice.ts'
import type { Parts } from '../amend.ts'
import { apply, immunity, notImmune } from './parts.ts'

const CONTROL = 'Under its control'
const CONTROLLED = effect(CONTROL, {
  tied: true,
  blockedByImmunityTo: 'charmed',
  hindrances: ['dominated'],
  leash: 60,
})
const IS_BACK_IN_RANGE: Test[] = [
  { is: 'within', feet: 60 },
  { is: 'under', names: [CONTROL], mine: true, not: true },
]

export const DOMINATE_MIND: Parts = {
  steps: [
    save('wis', 16, [
      effect('Dominate Mind', {
        conditions: ['charmed'],
        blockedByImmunityTo: 'charmed',
        needsSamePlane: true,
        needsSource: 'alive',
        triggers: [
          { on: 'damaged', steps: [save('wis', 16, [], { success: [END] })] },
          { on: 'anyTurnEnd', when: IS_BACK_IN_RANGE, steps: [CONTROLLED] },
        ],
      }),
      CONTROLLED,
    ]),
  ],
}

export const PSYCHIC_DRAIN: Parts = {
  steps: [
    { do: 'use', options: ['Consume Memories'] },
    { do: 'each', target: { aim: 'self' }, steps: [{ do: 'heal', dice: diceOf('1d10') }] },
  ],
}

const RAGING: EffectSpec = {
  name: 'Going berserk',
  hindrances: ['berserk'],
  triggers: [{ on: 'healed', when: [{ is: 'bloodied', not: true }], steps: [END] }],
}

export const BERSERK: Parts = {
  grants: {
    triggers: [
      {
        on: 'turnStart',
        when: [
          { is: 'bloodied', self: true },
          { is: 'under', names: [RAGING.name], self: true, not: true },
        ],
        steps: [{ do: 'chance', sides: 6, atLeast: 6, steps: [apply(RAGING)] }],
      },
    ],
  },
}

const SHAKE_OFF_SONG = save('wis', 11, [], { success: [END, immunity('Luring Song')] })

export const LURING_SONG: Parts = {
  magical: true,
  target: {
    aim: 'area',
    shape: { form: 'emanation', size: 300 },
    when: [
      { is: 'type', types: ['giant', 'humanoid'] },
      { is: 'under', names: ['Lured'], not: true },
      notImmune('Luring Song'),
    ],
  },
  steps: [
    save(
      'wis',
      11,
      [
        effect('Lured', {
          conditions: ['charmed', 'incapacitated'],
          blockedByImmunityTo: 'charmed',
          hindrances: ['lured'],
          concentration: true,
          triggers: [
            { on: 'turnEnd', steps: [SHAKE_OFF_SONG] },
            { on: 'nearsHazard', steps: [SHAKE_OFF_SONG] },
            { on: 'damaged', when: [{ is: 'byOwner', not: true }], steps: [SHAKE_OFF_SONG] },
          ],
        }),
      ],
      { success: [immunity('Luring Song')] },
    ),
  ],
}

export const FEAR_AURA: Parts = {
  grants: {
    triggers: [
      {
        on: 'otherTurnStart',
        when: [
          { is: 'foe' },
          { is: 'within', feet: 20 },
          { is: 'inView' },
          ABLE,
          notImmune('Fear Aura'),
        ],
        steps: [
          save(
            'wis',
            21,
            [
              effect('Fear Aura', {
                conditions: ['frightened'],
                until: { edge: 'start', of: 'bearer' },
              }),
            ],
            { success: [immunity('Fear Aura')] },
          ),
        ],
      },
    ],
  },
}

/** Each roar leaves a mark on the sphinx, by which the next knows its place in the row. */
export function roarsInTurn(roars: readonly Ability[]): Parts {
  const chain = (at: number): Step[] => {
    const { name = '', target = { aim: 'self' }, steps = [] } = roars[at] ?? {}
    const roar: Step = { do: 'each', target, steps }
    if (at === roars.length - 1) return [roar]
    const mark = `Past the ${name}`
    return [
      {
        do: 'if',
        when: [{ is: 'under', names: [mark], self: true }],
        steps: chain(at + 1),
        otherwise: [roar, effect(mark)],
      },
    ]
  }
  return { magical: true, steps: chain(0) }
}

const forThisTurn = (name: string, ...hindrances: Hindrance[]): Step =>
  effect(name, { hindrances, until: THIS_TURN })

const BEWILDERED = chance(
  8,
  7,
  [forThisTurn('Lashing out', 'lashing', 'noBonusActions')],
  [
    {
      do: 'chance',
      sides: 8,
      atLeast: 5,
      sameRoll: true,
      steps: [forThisTurn('Wandering', 'wandering', 'noActions')],
      otherwise: [forThisTurn('Dazed', 'idle')],
    },
  ],
)

export const GIBBERING: Parts = {
  grants: {
    triggers: [
      {
        on: 'otherTurnStart',
        when: [ABLE, { is: 'within', feet: 20 }],
        steps: [save('wis', 10, [BEWILDERED])],
      },
    ],
  },
}
