import type { Variant } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { DamageType } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import { effect, flat, having, MINUTE, not } from '../../builders.ts'
import {
  advantageOn,
  bonusAction,
  builtIn,
  changing,
  ending,
  feature,
  hasLeft,
  noncombat,
  slotPoolBy,
  spend,
  upToLevel,
} from '../../feature-builders.ts'
import { byLevel, forEach, formula, onlyIf } from '../../packs/placeholders.ts'
import type { Feature, HeroClass, Subclass } from '../../packs/schema.ts'
import {
  abilityScoreImprovement,
  epicBoon,
  FULL_PREPARED,
  freeCasting,
  restorable,
  SPELLCASTING,
} from '../common.ts'
import { ARCANE_APOTHEOSIS, INNATE, METAMAGIC, POINTS } from './metamagic.ts'

const SLOT_PRICES = [2, 3, 5, 6, 7]

/** The spells that it has from outside its class gain nothing. */
const IS_SORCERY: Test[] = [
  { is: 'spell' },
  onlyIf('count(otherSpells()) > 0', not({ is: 'by', names: ['=otherSpells()'] })),
]

const INNATE_MAGIC = effect(INNATE, {
  until: MINUTE,
  rolls: [
    { on: ['dc'], bonus: flat(1), when: IS_SORCERY },
    advantageOn('attack', { when: IS_SORCERY }),
  ],
})

/** Each level of slot can be made from the Sorcerer level that first has it. */
const FONT_OF_MAGIC = feature(2, 'Font of Magic', {
  cost: 'bonus',
  resources: [{ name: POINTS, count: formula('level') }],
  variants: forEach('slot', '=slotLevels()', [
    onlyIf<Variant>(`slot <= ${SLOT_PRICES.length} && level >= 2 * slot - 1`, {
      name: 'Create a level {slot} slot',
      spends: spend(POINTS, `=[${SLOT_PRICES}][slot - 1]`),
      steps: [{ do: 'regain', pool: slotPoolBy('slot'), amount: 1 }],
    }),
    {
      name: 'Burn a level {slot} slot',
      cost: 'free',
      when: [not(hasLeft(POINTS, '=level'))],
      spends: spend(slotPoolBy('slot')),
      steps: [{ do: 'regain', pool: POINTS, amount: formula('slot') }],
    },
  ]).flat(),
})

export const SORCERER: HeroClass = {
  name: 'Sorcerer',
  hitDie: 6,
  saves: ['con', 'cha'],
  training: { armor: [] },
  multiclassTraining: { armor: [] },
  usual: {
    priorities: ['cha', 'dex', 'con', 'wis', 'int', 'str'],
    skills: [],
    armor: 'none',
    weapons: ['Dagger'],
    feat: 'Magic Initiate (Cleric)',
  },
  subclass: 'Draconic Sorcery',
  magic: {
    score: 'cha',
    progression: 'full',
    prepared: [2, 4, ...FULL_PREPARED.slice(2)],
    cantrips: ['Fire Bolt', 'Ray of Frost', 'Shocking Grasp', 'Light'],
    spells: [
      ...[
        'Burning Hands',
        'Shield',
        'Magic Missile',
        'Sleep',
        'Scorching Ray',
        'Misty Step',
        'Shatter',
      ],
      ...[
        'Fireball',
        'Counterspell',
        'Haste',
        'Banishment',
        'Blight',
        'Cone of Cold',
        'Hold Monster',
        'Lightning Bolt',
      ],
      ...[
        'Chain Lightning',
        'Finger of Death',
        'Sunburst',
        'Meteor Swarm',
        'Disintegrate',
        'Power Word Stun',
        'Power Word Kill',
      ],
    ],
  },
  features: [
    SPELLCASTING,
    feature(1, 'Innate Sorcery', {
      ...bonusAction(INNATE_MAGIC),
      uses: { count: 2 },
      when: [not(having(INNATE))],
    }),
    {
      level: 2,
      name: 'Metamagic',
      choice: { count: byLevel({ 2: 2, 10: 4, 17: 6 }), options: METAMAGIC },
    },
    FONT_OF_MAGIC,
    abilityScoreImprovement(),
    noncombat(5, 'Sorcerous Restoration'),
    feature(7, 'Sorcery Incarnate', {
      ...bonusAction(INNATE_MAGIC),
      spends: spend(POINTS, 2),
      when: [not(having(INNATE)), not(hasLeft('Innate Sorcery'))],
      missing: ['A spell takes one Metamagic option at most.'],
    }),
    epicBoon('Spell Recall'),
    ARCANE_APOTHEOSIS,
  ],
}

const ELEMENTAL_AFFINITY: Feature = {
  level: 6,
  name: 'Elemental Affinity',
  choice: {
    options: (['fire', 'acid', 'cold', 'lightning', 'poison'] as const).map((affinity) => ({
      name: `Affinity with ${affinity}`,
      values: { affinity },
    })),
  },
  spellChange: onlyIf('spell.isCasting', {
    damage: { amount: formula('cha'), type: formula<DamageType>('affinity') },
  }),
  ability: {
    grants: { resists: [formula<DamageType>('affinity')] },
    builtIn: 'Adds {cha} to one roll of a spell’s {affinity} damage.',
    missing: [
      'It adds nothing to damage that comes after the casting, or that was Transmuted to {affinity}.',
    ],
  },
}

export const DRACONIC: Subclass = {
  name: 'Draconic Sorcery',
  aliases: ['Draconic Bloodline'],
  class: 'Sorcerer',
  features: [
    {
      ...builtIn(
        3,
        'Draconic Resilience',
        'Adds {level} to its hit points, and its Charisma modifier to its AC while it wears no armour.',
      ),
      changes: {
        hp: formula('level'),
        baseAc: onlyIf("armor == 'none'", formula('10 + dex + cha')),
      },
    },
    changing(3, 'Draconic Spells', {
      prepared: upToLevel({
        3: ['Alter Self', 'Chromatic Orb', 'Command', "Dragon's Breath"],
        5: ['Fear', 'Fly'],
        7: ['Arcane Eye', 'Charm Monster'],
        9: ['Legend Lore', 'Summon Dragon'],
      }),
    }),
    ELEMENTAL_AFFINITY,
    feature(
      14,
      'Dragon Wings',
      restorable('Dragon Wings', POINTS, spend(POINTS, 3), {
        ...bonusAction(effect('Wings', { fly: 60 })),
        when: [not(having('Wings'))],
        variants: [ending('Dragon Wings', 'Wings')],
      }),
    ),
    {
      ...freeCasting(18, 'Dragon Companion', 'Summon Dragon', 1),
      spellChange: onlyIf("spell.name == 'Summon Dragon'", {
        optional: { name: 'no concentration' },
        withoutConcentration: true,
      }),
      features: [
        {
          ...builtIn(
            18,
            'Summoning without materials',
            'Its Summon Dragon needs no Material component.',
          ),
          spellChange: onlyIf("spell.name == 'Summon Dragon'", { withoutMaterial: true }),
        },
      ],
    },
  ],
}
