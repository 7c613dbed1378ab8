// Abilities that one creature alone has, and that are not worth a rule in the reader.
import { partsOf } from '@encounter-lab/importers/stat-block/grammar.ts'
import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { EffectSpec } from '@encounter-lab/rules-5e/schema/effect.ts'
import {
  ABLE,
  COMMON_EFFECTS,
  conditionEffect,
  grappleEffect,
} from '@encounter-lab/rules-5e/schema/standard.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { Score } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import { diceOf } from '@encounter-lab/tabletop/dice.ts'

type Parts = Partial<Ability>

const END: Step = { do: 'end' }
const BLOODIED: Test = { is: 'bloodied', self: true }
const HELD: Test = { is: 'condition', conditions: ['grappled'], mine: true }

const damage = (text: string): Step => ({ do: 'damage', parts: partsOf(text) })
const effect = (spec: EffectSpec): Step => ({ do: 'effect', effect: spec })
const save = (score: Score, dc: number, fail: Step[], success?: Step[]): Step => ({
  do: 'save',
  scores: [score],
  dc,
  fail,
  success,
})
const immunity = (name: string): Step => effect({ name: `Immune to ${name}`, needsSource: 'alive' })
const notImmune = (name: string): Test => ({
  is: 'under',
  names: [`Immune to ${name}`],
  mine: true,
  not: true,
})

export const DOMINATE_MIND: Parts = {
  steps: [
    save('wis', 16, [
      effect({
        name: 'Dominate Mind',
        conditions: ['charmed'],
        blockedByImmunityTo: 'charmed',
        hindrances: ['dominated'],
        needsSource: 'alive',
        triggers: [{ on: 'damaged', steps: [save('wis', 16, [], [END])] }],
      }),
    ]),
  ],
}

export const PSYCHIC_DRAIN: Parts = {
  steps: [
    { do: 'use', options: ['Consume Memories'] },
    { do: 'each', target: { aim: 'self' }, steps: [{ do: 'heal', dice: diceOf('1d10') }] },
  ],
}

const CRUSH = damage('2d6+3 bludgeoning')
const SMOTHERED: EffectSpec = {
  ...grappleEffect(13, 5),
  name: 'Smother',
  conditions: ['blinded', 'grappled', 'restrained'],
  hindrances: ['shields'],
  bars: { ability: 'Smother', on: 'anyone' },
  triggers: [
    { on: 'turnStart', steps: [CRUSH] },
    { on: 'turnEnd', steps: [effect({ ...conditionEffect('exhaustion'), tied: true })] },
  ],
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
              steps: [effect(SMOTHERED)],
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
        steps: [damage('1d10 piercing')],
      },
    ],
  },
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
        when: [BLOODIED, { is: 'under', names: [RAGING.name], self: true, not: true }],
        steps: [{ do: 'chance', sides: 6, atLeast: 6, steps: [effect(RAGING)] }],
      },
    ],
  },
}

/** Only Hasten lets it disengage and still attack. */
export const HASTENED_SLAMS: Parts = {
  multiattacks: [
    { parts: [{ count: 2, options: ['Slam'] }] },
    {
      parts: [{ count: 3, options: ['Slam'] }],
      when: [{ is: 'under', names: ['Disengaged'], self: true }],
    },
  ],
}

export const ENTANGLING_ROPE: Parts = {
  steps: [
    save('str', 16, [
      damage('4d6 force'),
      effect({
        name: 'Entangling Rope',
        conditions: ['restrained'],
        needsSource: 'alive',
        limit: 1,
        bond: { ac: 20, hp: 90, immune: ['poison', 'psychic'] },
      }),
    ]),
  ],
}

const SHAKE_OFF_SONG = save('wis', 11, [], [END, immunity('Luring Song')])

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
        effect({
          name: 'Lured',
          conditions: ['charmed', 'incapacitated'],
          blockedByImmunityTo: 'charmed',
          hindrances: ['lured'],
          concentration: true,
          triggers: [
            { on: 'turnEnd', steps: [SHAKE_OFF_SONG] },
            { on: 'damaged', when: [{ is: 'byOwner', not: true }], steps: [SHAKE_OFF_SONG] },
          ],
        }),
      ],
      [immunity('Luring Song')],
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
              effect({
                name: 'Fear Aura',
                conditions: ['frightened'],
                until: { edge: 'start', of: 'bearer' },
              }),
            ],
            [immunity('Fear Aura')],
          ),
        ],
      },
    ],
  },
}

export const PURSUIT: Parts = {
  on: 'otherMoved',
  when: [
    { is: 'foe' },
    { is: 'within', feet: 120 },
    { is: 'within', feet: 10, not: true },
    { is: 'seeing', self: true },
  ],
  steps: [{ do: 'move', gait: 'teleport', distance: 120, toward: 'target' }],
}

export const INGENUITY: Parts = {
  on: 'allyFailsSave',
  when: [
    { is: 'within', feet: 30 },
    { is: 'close', by: 2 },
  ],
  steps: [{ do: 'boost', by: 2 }],
}

export const DEFLECT_MISSILE: Parts = {
  uses: { count: 1, recharge: 5 },
  on: 'threatened',
  when: [{ is: 'ranged' }, { is: 'damage', types: ['bludgeoning', 'piercing', 'slashing'] }],
  steps: [{ do: 'soften', dice: diceOf('1d10+6') }],
}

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
          steps: [effect(COMMON_EFFECTS.prone)],
        },
      ],
    },
  ],
}

export const LOATHSOME_LIMBS: Parts = {
  grants: {
    triggers: [
      {
        on: 'anyTurnEnd',
        when: [BLOODIED, { is: 'took', atLeast: 15, types: ['slashing'], self: true }],
        steps: [
          { do: 'summon', creature: 'Troll Limb' },
          effect({ ...conditionEffect('exhaustion'), triggers: [{ on: 'healed', steps: [END] }] }),
        ],
      },
    ],
  },
}

export const CREATE_SPECTER: Parts = {
  target: { aim: 'corpse', range: 10, when: [{ is: 'type', types: ['humanoid'] }] },
  steps: [{ do: 'summon', creature: 'Specter', limit: 7 }],
}

export const VANISH: Parts = {
  steps: [
    effect({
      name: 'Vanished',
      conditions: ['invisible'],
      concentration: true,
      triggers: [{ on: 'attacks', steps: [END] }],
    }),
  ],
}

export const GULP: Parts = {
  steps: [
    effect({
      name: 'Swallowed',
      conditions: ['blinded', 'restrained'],
      hindrances: ['swallowed'],
      needsSource: 'alive',
      limit: 1,
      bars: { ability: 'Bite', on: 'anyone' },
      until: { edge: 'end', of: 'source' },
      after: [
        { do: 'if', when: [{ is: 'dead', self: true, not: true }], steps: [damage('2d4 acid')] },
        effect(COMMON_EFFECTS.prone),
      ],
    }),
  ],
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
        otherwise: [roar, effect({ name: mark })],
      },
    ]
  }
  return { magical: true, steps: chain(0) }
}
