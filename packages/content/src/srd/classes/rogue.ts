import { ABLE } from '@encounter-lab/rules-5e/schema/standard.ts'
import { anyOf, effect, THIS_TURN } from '../../builders.ts'
import {
  ANY_FAILURE,
  advantageOn,
  bonusAction,
  builtIn,
  changing,
  feature,
  granting,
  noncombat,
  notPlayed,
  onFailure,
  WITHIN_A_ROLL,
} from '../../feature-builders.ts'
import { byLevel, formula } from '../../packs/placeholders.ts'
import type { HeroClass, Subclass } from '../../packs/schema.ts'
import { abilityScoreImprovement, EVASION, epicBoon, weaponMastery } from '../common.ts'
import { SNEAK_ATTACK } from './sneak-attack.ts'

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
    builtIn(
      11,
      'Improved Cunning Strike',
      'Can add two Cunning Strike effects to one Sneak Attack.',
    ),
    builtIn(14, 'Devious Strikes', 'Its Cunning Strike can daze, knock out or blind.'),
    changing(15, 'Slippery Mind', { saves: ['wis', 'cha'] }),
    granting(18, 'Elusive', { rolls: [{ on: ['attacked'], edge: 'noAdvantage', when: [ABLE] }] }),
    epicBoon('Combat Prowess'),
    feature(20, 'Stroke of Luck', {
      uses: { count: 1 },
      ...onFailure('Stroke of Luck', ANY_FAILURE, [anyOf(WITHIN_A_ROLL, { is: 'attack' })], {
        do: 'setFace',
        face: 20,
      }),
    }),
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
    {
      ...changing(13, 'Use Magic Device', { attunements: 1 }),
      ability: {
        missing: [
          'It never saves an item’s charges, and reads a scroll only as any other hero does.',
        ],
      },
    },
    granting(17, "Thief's Reflexes", { benefits: ['secondTurn'] }),
  ],
}
