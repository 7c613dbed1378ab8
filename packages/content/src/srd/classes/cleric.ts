import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import {
  ally,
  area,
  d,
  damage,
  effect,
  emanation,
  endsOn,
  flat,
  foe,
  having,
  heal,
  MINUTE,
  not,
  ofType,
  onSelf,
  provided,
  save,
  saveForHalf,
  THIS_TURN,
} from '../../builders.ts'
import {
  builtIn,
  changing,
  feature,
  ONCE_A_TURN,
  spend,
  upToLevel,
} from '../../feature-builders.ts'
import { byLevel, forEach, formula, onlyIf } from '../../packs/placeholders.ts'
import type { Feature, HeroClass, Subclass } from '../../packs/schema.ts'
import {
  abilityScoreImprovement,
  battleOrder,
  empoweredStrike,
  epicBoon,
  FULL_PREPARED,
  POTENT_SPELLCASTING,
  SPELLCASTING,
  WITH_A_WEAPON,
} from '../common.ts'

export const DIVINITY = 'Channel Divinity'
const SPARK = d('=sparkDice', 8, '=modifier')

const TURNED = effect('Turned', {
  conditions: ['frightened', 'incapacitated'],
  hindrances: ['fleeing'],
  needsSource: 'able',
  until: MINUTE,
  triggers: [endsOn('damaged')],
})

const CHANNEL_DIVINITY = feature(2, DIVINITY, {
  cost: 'action',
  magical: true,
  resources: [{ name: DIVINITY, count: byLevel({ 2: 2, 6: 3, 18: 4 }) }],
  spends: spend(DIVINITY),
  variants: [
    {
      name: 'Divine Spark (heal)',
      target: ally(30, { sight: true, when: [not({ is: 'itself' })] }),
      steps: [heal(onlyIf("has('Supreme Healing')", flat('=8 * sparkDice + modifier'), SPARK))],
    },
    ...(['radiant', 'necrotic'] as const).map((type) => ({
      name: `Divine Spark (${type})`,
      target: foe(30),
      steps: [saveForHalf('con', '=dc', damage(SPARK, type))],
    })),
    {
      name: 'Turn Undead',
      target: area(emanation(30), undefined, { side: 'foes', when: [ofType('undead')] }),
      steps: [
        save('wis', '=dc', [
          onlyIf("has('Sear Undead')", damage(d('=max(1, modifier)', 8), 'radiant')),
          TURNED,
        ]),
      ],
    },
  ],
})

const DIVINE_INTERVENTION: Feature = {
  level: 10,
  name: 'Divine Intervention',
  changes: {
    freeCastings: forEach('spell', "=automatedSpells('Cleric', 3, 5)", {
      spell: '{spell}',
      pool: '{name}',
      cost: 'action',
    }),
  },
  ability: {
    resources: [{ name: '{name}', count: 1 }],
    builtIn: 'Casts one Cleric spell without a slot, as an action.',
    missing: ['It offers only the fully automated spells of levels 3 to 5.'],
  },
}

const VITALITY = 'Blessed vitality'

const IMPROVED_BLESSED_STRIKES = feature(
  14,
  'Improved Blessed Strikes',
  onlyIf<Partial<Ability>>(
    "has('Potent Spellcasting') && count(classSpells(0)) > 0",
    {
      cost: 'granted',
      variants: [
        {
          name: VITALITY,
          uses: ONCE_A_TURN,
          target: ally(60),
          steps: [{ do: 'temporaryHp', dice: flat('=max(0, 2 * wis)') }],
        },
      ],
      grants: {
        triggers: [
          {
            on: 'wounds',
            when: [{ is: 'by', names: ['=classSpells(0)'] }],
            steps: [{ do: 'use', options: [VITALITY] }],
          },
        ],
      },
    },
    { builtIn: 'Divine Strike, if it has that, adds 2d8.' },
  ),
)

const GREATER_DIVINE_INTERVENTION = changing(
  20,
  'Greater Divine Intervention',
  onlyIf("has('Divine Intervention')", {
    freeCastings: [{ spell: 'Wish', pool: DIVINE_INTERVENTION.name }],
  }),
)

export const CLERIC: HeroClass = {
  name: 'Cleric',
  hitDie: 8,
  saves: ['wis', 'cha'],
  training: { armor: ['light', 'medium', 'shield'] },
  multiclassTraining: { armor: ['light', 'medium', 'shield'] },
  usual: {
    priorities: ['wis', 'dex', 'con', 'str', 'cha', 'int'],
    skills: ['medicine'],
    armor: 'medium',
    shield: true,
    weapons: ['Mace'],
    supplies: ['Holy Water'],
    feat: 'Magic Initiate (Wizard)',
  },
  subclass: 'Life Domain',
  magic: {
    score: 'wis',
    progression: 'full',
    prepared: FULL_PREPARED,
    cantrips: ['Sacred Flame', 'Spare the Dying', 'Light'],
    spells: [
      ...[
        'Guiding Bolt',
        'Healing Word',
        'Bless',
        'Inflict Wounds',
        'Command',
        'Spiritual Weapon',
        'Hold Person',
      ],
      ...[
        'Spirit Guardians',
        'Dispel Magic',
        'Blindness/Deafness',
        'Banishment',
        'Guardian of Faith',
        'Flame Strike',
        'Insect Plague',
        'Shield of Faith',
      ],
      ...['Heal', 'Fire Storm', 'Sunburst', 'Mass Heal', 'Harm', 'Holy Aura', 'Conjure Celestial'],
    ],
  },
  values: { sparkDice: byLevel({ 1: 1, 7: 2, 13: 3, 18: 4 }) },
  features: [
    SPELLCASTING,
    {
      name: 'Divine Order',
      choice: {
        options: [
          battleOrder('Protector', 'heavy'),
          changing(1, 'Thaumaturge', { prepared: ['Guidance'] }),
        ],
      },
    },
    CHANNEL_DIVINITY,
    abilityScoreImprovement(),
    builtIn(5, 'Sear Undead', 'Turn Undead also deals radiant damage.'),
    {
      level: 7,
      name: 'Blessed Strikes',
      choice: {
        options: [
          POTENT_SPELLCASTING,
          empoweredStrike(
            'Divine Strike',
            'Improved Blessed Strikes',
            WITH_A_WEAPON,
            'radiant',
            'necrotic',
          ),
        ],
      },
    },
    DIVINE_INTERVENTION,
    IMPROVED_BLESSED_STRIKES,
    epicBoon('Fate'),
    GREATER_DIVINE_INTERVENTION,
  ],
}

const BLESSED = 'Blessed by healing'
const HAS_VAMPIRIC_TOUCH = "includes(otherSpells(), 'Vampiric Touch')"
const HAS_CELESTIAL = "includes(classSpells(7), 'Conjure Celestial')"

export const LIFE: Subclass = {
  name: 'Life Domain',
  class: 'Cleric',
  features: [
    {
      ...feature(3, 'Disciple of Life', {
        builtIn: 'Its healing spells restore 2 more, and 1 for each level of the slot.',
        missing: onlyIf(`${HAS_VAMPIRIC_TOUCH} || ${HAS_CELESTIAL}`, [
          onlyIf(HAS_VAMPIRIC_TOUCH, 'It adds nothing to Vampiric Touch.'),
          onlyIf(
            HAS_CELESTIAL,
            'It adds to Conjure Celestial only as the light appears, and not later in that turn.',
          ),
        ]),
      }),
      spellChange: onlyIf('spell.takesSlot', { healing: formula('2 + spell.level') }),
    },
    changing(3, 'Life Domain Spells', {
      prepared: upToLevel({
        3: ['Aid', 'Bless', 'Cure Wounds', 'Lesser Restoration'],
        5: ['Mass Healing Word', 'Revivify'],
        7: ['Aura of Life', 'Death Ward'],
        9: ['Greater Restoration', 'Mass Cure Wounds'],
      }),
    }),
    feature(3, 'Preserve Life', {
      cost: 'action',
      magical: true,
      spends: spend(DIVINITY),
      target: area(emanation(30), undefined, { side: 'allies', when: [{ is: 'bloodied' }] }),
      steps: [{ do: 'preserve', hp: formula('5 * level') }],
    }),
    {
      ...builtIn(6, 'Blessed Healer', 'A spell that heals others heals it too.'),
      spellChange: onlyIf('spell.takesSlot', {
        afterHealing: [
          provided(
            [{ is: 'hasHealed' }, not({ is: 'itself' }), not(having(BLESSED))],
            [
              onSelf(
                heal(flat('=2 + spell.level')),
                effect(BLESSED, { quiet: true, until: THIS_TURN }),
              ),
            ],
          ),
        ],
      }),
    },
    {
      ...builtIn(
        17,
        'Supreme Healing',
        'Each die of healing of its spells and its Divine Spark shows its highest face.',
      ),
      spellChange: { maximizesHealing: true },
    },
  ],
}
