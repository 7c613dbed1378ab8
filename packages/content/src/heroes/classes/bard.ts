import type { Trigger } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import type { Dice } from '@encounter-lab/tabletop/dice.ts'
import { ally, d, END, effect, not } from '../../builders.ts'
import {
  ANY_FAILURE,
  expertise,
  hasLeft,
  jackOfAllTrades,
  proficiencies,
  WITHIN_A_ROLL,
  withAnySlot,
} from '../common.ts'
import type { ApplyFeature, HeroClass } from '../hero.ts'
import { bonusAction, builtIn, byLevel, spend } from '../hero.ts'
import { alwaysPrepared } from '../spellcasting.ts'

const INSPIRATION = 'Bardic Inspiration'
const dieOf = (level: number): Dice => d(1, byLevel(level, { 1: 6, 5: 8, 10: 10 }))

/** The die is rolled on the first failure that it could turn. */
const bardicInspiration: ApplyFeature = ({ level, modifiers }) => {
  const dice = dieOf(level)
  const triggers = ANY_FAILURE.map(
    (on): Trigger => ({
      on,
      when: [{ is: 'close', by: dice.sides }],
      steps: [{ do: 'boost', by: 0, dice }, END],
    }),
  )
  return {
    ...bonusAction(effect('Inspired', { triggers })),
    resources: [{ name: INSPIRATION, count: Math.max(1, modifiers.cha) }],
    spends: spend(INSPIRATION),
    target: ally(60, {
      when: [not({ is: 'itself' }), { is: 'under', names: ['Inspired'], not: true }],
    }),
  }
}

const cuttingWords: ApplyFeature = ({ level }) => {
  const dice = dieOf(level)
  const isHeard: Test[] = [{ is: 'foe' }, { is: 'within', feet: 60 }, { is: 'seeing', self: true }]
  return {
    cost: 'reaction',
    spends: spend(INSPIRATION),
    variants: [
      {
        name: 'Cutting Words',
        on: 'allyHit',
        when: [...isHeard, { is: 'close', by: dice.sides }],
        steps: [{ do: 'guard', by: 0, dice }],
      },
      {
        name: 'Cutting Words (check)',
        on: 'foePassesCheck',
        when: [...isHeard, { is: 'close', by: dice.sides }],
        steps: [{ do: 'guard', by: 0, dice }],
      },
      {
        name: 'Cutting Words (damage)',
        on: 'allyThreatened',
        when: isHeard,
        steps: [{ do: 'soften', dice }],
      },
    ],
  }
}

export const BARD: HeroClass = {
  name: 'Bard',
  hitDie: 8,
  priorities: ['cha', 'dex', 'con', 'wis', 'int', 'str'],
  saves: ['dex', 'cha'],
  skills: ['acrobatics', 'perception', 'stealth'],
  armor: 'light',
  weapons: ['Dagger', 'Light Crossbow'],
  feats: [[1, 'Magic Initiate (Cleric)']],
  magic: {
    score: 'cha',
    progression: 'full',
    cantrips: ['Vicious Mockery', 'True Strike'],
    spells: [
      ...[
        'Dissonant Whispers',
        'Faerie Fire',
        'Thunderwave',
        'Hideous Laughter',
        'Sleep',
        'Shatter',
        'Hold Person',
      ],
      ...[
        'Hypnotic Pattern',
        'Slow',
        'Mass Healing Word',
        'Greater Invisibility',
        'Phantasmal Killer',
        'Hold Monster',
        'Mass Cure Wounds',
        'Cure Wounds',
      ],
    ],
  },
  features: [
    [1, INSPIRATION, bardicInspiration],
    [
      2,
      'Expertise',
      expertise({
        2: ['perception', 'stealth'],
        9: ['perception', 'stealth', 'acrobatics', 'athletics'],
      }),
    ],
    [2, 'Jack of All Trades', jackOfAllTrades],
    [3, 'Bonus Proficiencies', proficiencies(3)],
    [3, 'Cutting Words', cuttingWords],
    [
      5,
      'Font of Inspiration',
      (hero) => ({
        cost: 'free',
        when: [not(hasLeft(INSPIRATION, Math.max(1, hero.modifiers.cha)))],
        variants: withAnySlot(hero, 'Font of Inspiration', {
          steps: [{ do: 'regain', pool: INSPIRATION, amount: 1 }],
        }),
      }),
    ],
    [6, 'Magical Discoveries', alwaysPrepared({ 6: ['Fireball', 'Counterspell'] })],
    [10, 'Magical Secrets', builtIn('Can prepare Cleric, Druid and Wizard spells too.')],
    [
      7,
      'Countercharm',
      () => ({
        cost: 'reaction',
        on: 'allyFailsSave',
        when: [
          { is: 'within', feet: 30 },
          WITHIN_A_ROLL,
          { is: 'inflicts', conditions: ['charmed', 'frightened'] },
        ],
        steps: [{ do: 'reroll', advantage: true }],
      }),
    ],
  ],
}
