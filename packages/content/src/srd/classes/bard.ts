import { slotPool } from '@encounter-lab/rules-5e/schema/castings.ts'
import type { Trigger } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import type { Dice } from '@encounter-lab/tabletop/dice.ts'
import { ally, anyOf, d, END, effect, not } from '../../builders.ts'
import { ANY_FAILURE, WITHIN_A_ROLL } from '../common.ts'
import type { ApplyFeature } from '../feature.ts'
import { builtIn, heading } from '../feature.ts'
import type { Hero, HeroClass } from '../hero.ts'
import { bonusAction, byLevel, hasLeft, spend } from '../hero.ts'
import { expertise, jackOfAllTrades, proficiencies } from '../skills.ts'
import { alwaysPrepared, slotLevelsOf, spellcasting } from '../spellcasting.ts'

const INSPIRATION = 'Bardic Inspiration'
const dieOf = (level: number): Dice => d(1, byLevel(level, { 1: 6, 5: 8, 10: 10 }))

const usesOf = ({ modifiers }: Hero): number => Math.max(1, modifiers.cha)

const bardicInspiration: ApplyFeature = (hero) => {
  const dice = dieOf(hero.level)
  const triggers = ANY_FAILURE.map(
    (on): Trigger => ({
      on,
      when: [{ is: 'close', by: dice.sides }],
      steps: [{ do: 'boost', by: 0, dice }, END],
    }),
  )
  return {
    ...bonusAction(effect('Inspired', { triggers })),
    resources: [{ name: INSPIRATION, count: usesOf(hero) }],
    spends: spend(INSPIRATION),
    target: ally(60, {
      when: [
        not({ is: 'itself' }),
        { is: 'under', names: ['Inspired'], not: true },
        anyOf({ is: 'seeing' }, not({ is: 'condition', conditions: ['deafened'] })),
      ],
    }),
    missing: ['The die is always rolled on the first failure that it could turn.'],
  }
}

const fontOfInspiration: ApplyFeature = (hero) => ({
  cost: 'free',
  when: [not(hasLeft(INSPIRATION, usesOf(hero)))],
  variants: slotLevelsOf(hero).map((slot) => ({
    name: `Font of Inspiration (level ${slot} slot)`,
    spends: spend(slotPool(slot)),
    steps: [{ do: 'regain', pool: INSPIRATION, amount: 1 }],
  })),
})

const cuttingWords: ApplyFeature = ({ level }) => {
  const dice = dieOf(level)
  const isSeen: Test[] = [{ is: 'foe' }, { is: 'within', feet: 60 }, { is: 'seeing', self: true }]
  return {
    cost: 'reaction',
    spends: spend(INSPIRATION),
    variants: [
      {
        name: 'Cutting Words',
        on: 'allyHit',
        when: [...isSeen, { is: 'close', by: dice.sides }],
        steps: [{ do: 'guard', by: 0, dice }],
      },
      {
        name: 'Cutting Words (check)',
        on: 'foePassesCheck',
        when: [...isSeen, { is: 'close', by: dice.sides }],
        steps: [{ do: 'guard', by: 0, dice }],
      },
      {
        name: 'Cutting Words (damage)',
        on: 'allyThreatened',
        when: isSeen,
        steps: [{ do: 'soften', dice }],
      },
    ],
    missing: ['Of the damage of an area, it lessens only one creature’s share.'],
  }
}

export const BARD: HeroClass = {
  name: 'Bard',
  hitDie: 8,
  priorities: ['cha', 'dex', 'con', 'wis', 'int', 'str'],
  saves: ['dex', 'cha'],
  skills: ['acrobatics', 'perception', 'stealth'],
  armor: 'light',
  armorTraining: ['light'],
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
        'Cone of Cold',
      ],
    ],
  },
  features: [
    [1, 'Spellcasting', spellcasting],
    [1, INSPIRATION, bardicInspiration],
    [2, 'Expertise', expertise({ 2: 2, 9: 4 })],
    [2, 'Jack of All Trades', jackOfAllTrades],
    [5, 'Font of Inspiration', fontOfInspiration],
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
    [
      10,
      'Magical Secrets',
      builtIn('Can prepare Cleric, Druid and Wizard spells. Its usual one is Cone of Cold.'),
    ],
    ...heading(3, 'College of Lore', [
      [3, 'Bonus Proficiencies', proficiencies(3)],
      [3, 'Cutting Words', cuttingWords],
      [6, 'Magical Discoveries', alwaysPrepared({ 6: ['Fireball', 'Counterspell'] })],
    ]),
  ],
}
