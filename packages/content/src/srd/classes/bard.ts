import type { Variant } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { Trigger } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import { ally, anyOf, d, END, effect, not } from '../../builders.ts'
import {
  ANY_FAILURE,
  bonusAction,
  builtIn,
  changing,
  closeBy,
  feature,
  hasLeft,
  slotPoolBy,
  spend,
  WITHIN_A_ROLL,
} from '../../feature-builders.ts'
import { byLevel, forEach, formula } from '../../packs/placeholders.ts'
import type { HeroClass, Subclass } from '../../packs/schema.ts'
import { abilityScoreImprovement, FULL_PREPARED, SPELLCASTING } from '../common.ts'

export const INSPIRATION = 'Bardic Inspiration'
const DIE = d(1, '=bardicDie')
const COULD_TURN = closeBy('=bardicDie')

const INSPIRED = effect('Inspired', {
  triggers: ANY_FAILURE.map(
    (on): Trigger => ({ on, when: [COULD_TURN], steps: [{ do: 'boost', by: 0, dice: DIE }, END] }),
  ),
})

export const BARDIC_INSPIRATION = feature(1, INSPIRATION, {
  ...bonusAction(INSPIRED),
  resources: [{ name: INSPIRATION, count: formula('max(1, cha)') }],
  spends: spend(INSPIRATION),
  target: ally(60, {
    when: [
      not({ is: 'itself' }),
      { is: 'under', names: ['Inspired'], not: true },
      anyOf({ is: 'seeing' }, not({ is: 'condition', conditions: ['deafened'] })),
    ],
  }),
  missing: ['The die is always rolled on the first failure that it could turn.'],
})

const FONT_OF_INSPIRATION = feature(5, 'Font of Inspiration', {
  cost: 'free',
  when: [not(hasLeft(INSPIRATION, '=max(1, cha)'))],
  variants: forEach<Variant>('slot', '=slotLevels()', {
    name: 'Font of Inspiration (level {slot} slot)',
    spends: spend(slotPoolBy('slot')),
    steps: [{ do: 'regain', pool: INSPIRATION, amount: 1 }],
  }),
})

const IS_SEEN: Test[] = [{ is: 'foe' }, { is: 'within', feet: 60 }, { is: 'seeing', self: true }]

const CUTTING_WORDS = feature(3, 'Cutting Words', {
  cost: 'reaction',
  spends: spend(INSPIRATION),
  variants: [
    {
      name: 'Cutting Words',
      on: 'allyHit',
      when: [...IS_SEEN, COULD_TURN],
      steps: [{ do: 'guard', by: 0, dice: DIE }],
    },
    {
      name: 'Cutting Words (check)',
      on: 'foePassesCheck',
      when: [...IS_SEEN, COULD_TURN],
      steps: [{ do: 'guard', by: 0, dice: DIE }],
    },
    {
      name: 'Cutting Words (damage)',
      on: 'allyThreatened',
      when: IS_SEEN,
      steps: [{ do: 'soften', dice: DIE }],
    },
  ],
  missing: ['Of the damage of an area, it lessens only one creature’s share.'],
})

export const BARD: HeroClass = {
  name: 'Bard',
  hitDie: 8,
  saves: ['dex', 'cha'],
  training: { armor: ['light'] },
  multiclassTraining: { armor: ['light'], skills: { count: 1 } },
  usual: {
    priorities: ['cha', 'dex', 'con', 'wis', 'int', 'str'],
    skills: ['acrobatics', 'perception', 'stealth'],
    armor: 'light',
    weapons: ['Dagger', 'Light Crossbow'],
    feat: 'Magic Initiate (Cleric)',
  },
  subclass: 'College of Lore',
  magic: {
    score: 'cha',
    progression: 'full',
    prepared: FULL_PREPARED,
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
  values: { bardicDie: byLevel({ 1: 6, 5: 8, 10: 10, 15: 12 }) },
  features: [
    SPELLCASTING,
    BARDIC_INSPIRATION,
    changing(2, 'Expertise', { expertise: { count: byLevel({ 2: 2, 9: 4 }) } }),
    changing(2, 'Jack of All Trades', { halfProficiency: true }),
    abilityScoreImprovement(),
    FONT_OF_INSPIRATION,
    feature(7, 'Countercharm', {
      cost: 'reaction',
      on: 'allyFailsSave',
      when: [
        { is: 'within', feet: 30 },
        WITHIN_A_ROLL,
        { is: 'inflicts', conditions: ['charmed', 'frightened'] },
      ],
      steps: [{ do: 'reroll', advantage: true }],
    }),
    builtIn(
      10,
      'Magical Secrets',
      'Can prepare Cleric, Druid and Wizard spells. Its usual one is Cone of Cold.',
    ),
  ],
}

export const LORE: Subclass = {
  name: 'College of Lore',
  class: 'Bard',
  features: [
    changing(3, 'Bonus Proficiencies', { skills: { count: 3 } }),
    CUTTING_WORDS,
    changing(6, 'Magical Discoveries', { prepared: ['Fireball', 'Counterspell'] }),
  ],
}
