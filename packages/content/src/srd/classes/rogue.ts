import type { Variant } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import {
  afterwards,
  anyOf,
  atMost,
  d,
  effect,
  extra,
  MINUTE,
  madeWith,
  not,
  PRONE,
  provided,
  save,
  saveEnds,
  THIS_TURN,
} from '../../builders.ts'
import {
  advantageOn,
  bonusAction,
  builtIn,
  changing,
  dcBy,
  feature,
  granting,
  MOVE_HALF_SPEED_SAFELY,
  noncombat,
  notPlayed,
  ONCE_A_TURN,
} from '../../feature-builders.ts'
import { byLevel, formula, onlyIf } from '../../packs/placeholders.ts'
import type { HeroClass, Subclass } from '../../packs/schema.ts'
import { abilityScoreImprovement, EVASION, weaponMastery } from '../common.ts'

const ALLOWS_SNEAK_ATTACK = anyOf(
  { is: 'advantage' },
  not(anyOf(not({ is: 'flanked' }), { is: 'disadvantage' })),
)

const DC = dcBy('dex')

function cunningStrike(name: string, step: Step): Variant {
  return {
    name: `Sneak Attack (${name})`,
    steps: [extra(d('=sneakDice - 1', 6)), afterwards(step)],
  }
}

const POISONED = effect('Cunning Strike', {
  conditions: ['poisoned'],
  until: MINUTE,
  triggers: [saveEnds('con', DC)],
})

const SNEAK_ATTACK = feature(1, 'Sneak Attack', {
  cost: 'free',
  on: 'hits',
  when: [madeWith('finesse'), ALLOWS_SNEAK_ATTACK],
  uses: ONCE_A_TURN,
  steps: [extra(d('=sneakDice', 6))],
  variants: onlyIf("has('Cunning Strike')", [
    cunningStrike('Poison', save('con', DC, [POISONED])),
    cunningStrike(
      'Trip',
      provided([atMost('large')], [save('dex', DC, [PRONE], { ignoresCover: true })]),
    ),
    cunningStrike('Withdraw', MOVE_HALF_SPEED_SAFELY),
  ]),
})

const STEADY_AIM = [
  effect('Steady Aim', { until: THIS_TURN, rolls: [advantageOn('attack', { once: true })] }),
  effect('Standing still', { quiet: true, until: THIS_TURN, hindrances: ['noSpeed'] }),
]

export const ROGUE: HeroClass = {
  name: 'Rogue',
  hitDie: 8,
  saves: ['dex', 'int'],
  training: { armor: ['light'], martial: '=weapon.light || weapon.finesse' },
  multiclassTraining: {
    armor: ['light'],
    skills: {
      count: 1,
      among: ['stealth', 'perception', 'acrobatics', 'athletics', 'investigation'],
    },
  },
  usual: {
    priorities: ['dex', 'wis', 'con', 'int', 'cha', 'str'],
    skills: ['acrobatics', 'investigation', 'perception', 'stealth'],
    armor: 'light',
    weapons: ['Shortbow', 'Shortsword', 'Dagger'],
    supplies: ["Healer's Kit"],
    feat: 'Alert',
  },
  subclass: 'Thief',
  values: { sneakDice: '=ceil(level / 2)' },
  features: [
    noncombat(1, "Thieves' Cant"),
    changing(1, 'Expertise', {
      expertise: {
        count: byLevel({ 1: 2, 6: 4 }),
        among: ['stealth', 'acrobatics', 'perception', 'athletics', 'investigation'],
      },
    }),
    SNEAK_ATTACK,
    weaponMastery({ 1: 2 }),
    feature(
      2,
      'Cunning Action',
      bonusAction({ do: 'use', options: ['Dash', 'Disengage', 'Hide'] }),
    ),
    feature(3, 'Steady Aim', {
      ...bonusAction(...STEADY_AIM),
      when: [{ is: 'unmoved', self: true }],
    }),
    abilityScoreImprovement(10),
    builtIn(
      5,
      'Cunning Strike',
      'Can give up a die of Sneak Attack to poison, trip or withdraw. It has a Poisoner’s Kit.',
    ),
    feature(5, 'Uncanny Dodge', {
      cost: 'reaction',
      on: 'threatened',
      when: [{ is: 'attack' }, { is: 'seeing', self: true }],
      steps: [{ do: 'halve' }],
    }),
    EVASION,
    granting(7, 'Reliable Talent', { benefits: ['reliable'] }),
  ],
}

export const THIEF: Subclass = {
  name: 'Thief',
  class: 'Rogue',
  features: [
    feature(3, 'Fast Hands', {
      ...bonusAction({ do: 'use', options: ["Healer's Kit"] }),
      missing: ['Doors and magic items take it no less time than others.'],
    }),
    granting(3, 'Second-Story Work', { benefits: ['climber'], jump: formula('scores.dex') }),
    notPlayed(9, 'Supreme Sneak', 'An attack always ends its hiding.'),
  ],
}
