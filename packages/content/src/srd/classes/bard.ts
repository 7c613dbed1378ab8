import type { Variant } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { Trigger } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import { ally, anyOf, d, END, effect, not, provided } from '../../builders.ts'
import {
  ANY_FAILURE,
  bonusAction,
  builtIn,
  changing,
  closeBy,
  feature,
  granting,
  hasLeft,
  slotPoolBy,
  spend,
  WITHIN_A_ROLL,
} from '../../feature-builders.ts'
import { byLevel, forEach, formula, onlyIf } from '../../packs/placeholders.ts'
import type { HeroClass, Subclass } from '../../packs/schema.ts'
import {
  abilityScoreImprovement,
  epicBoon,
  FULL_PREPARED,
  regainsUpTo,
  SPELLCASTING,
} from '../common.ts'

export const INSPIRATION = 'Bardic Inspiration'
export const DIE = d(1, '=bardicDie')
export const COULD_TURN = closeBy('=bardicDie')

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

const WORDS = ['Power Word Heal', 'Power Word Kill']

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
      ...[
        'Irresistible Dance',
        'Finger of Death',
        'Power Word Stun',
        'Meteor Swarm',
        'Heal',
        'Chain Lightning',
        'Disintegrate',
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
      byLevel<string>({
        10: 'Can prepare Cleric, Druid and Wizard spells. Its usual one is Cone of Cold.',
        13: 'Can prepare Cleric, Druid and Wizard spells, as most of its usual ones of level 5 and up are.',
      }),
    ),
    granting(18, 'Superior Inspiration', regainsUpTo(INSPIRATION, 2)),
    epicBoon('Spell Recall'),
    {
      ...changing(20, 'Words of Creation', { prepared: WORDS }),
      spellChange: onlyIf(WORDS.map((word) => `spell.name == '${word}'`).join(' || '), {
        secondTarget: 10,
      }),
    },
  ],
}

export const LORE: Subclass = {
  name: 'College of Lore',
  class: 'Bard',
  features: [
    changing(3, 'Bonus Proficiencies', { skills: { count: 3 } }),
    CUTTING_WORDS,
    changing(6, 'Magical Discoveries', { prepared: ['Fireball', 'Counterspell'] }),
    feature(14, 'Peerless Skill', {
      cost: 'free',
      spends: spend(INSPIRATION),
      variants: (['misses', 'failsCheck'] as const).map((on) => ({
        name: 'Peerless Skill',
        on,
        when: [COULD_TURN],
        steps: [
          { do: 'boost', by: 0, dice: DIE },
          provided([not(closeBy(0))], [{ do: 'regain', pool: INSPIRATION, amount: 1 }]),
        ],
      })),
    }),
  ],
}
