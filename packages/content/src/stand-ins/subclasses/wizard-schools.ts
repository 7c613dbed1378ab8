// The Wizard's subclasses that each follow one school of magic.

import type { Variant } from '@encounter-lab/rules-5e/schema/ability.ts'
import { slotPool } from '@encounter-lab/rules-5e/schema/castings.ts'
import { ABLE } from '@encounter-lab/rules-5e/schema/standard.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import {
  ally,
  ELEMENTS,
  effect,
  endsOn,
  flat,
  foe,
  having,
  heal,
  lift,
  markThisTurn,
  NEGATE,
  not,
  ofType,
  onEach,
  provided,
  regain,
  rollOnTable,
  SEES_IT,
  SELF,
  save,
  temporaryHp,
  within,
  YOUR_NEXT_END,
} from '../../builders.ts'
import {
  advantageOn,
  changing,
  feature,
  granting,
  hasLeft,
  noncombat,
  notPlayed,
  ONCE,
  ONCE_A_TURN,
  spend,
} from '../../feature-builders.ts'
import { formula, onlyIf } from '../../packs/placeholders.ts'
import type { Subclass } from '../../packs/schema.ts'
import { underYour } from '../../spells/parts.ts'
import { WIZARD } from '../../srd/classes/wizard.ts'
import {
  alwaysPrepared,
  changingSpells,
  HELPING,
  HINDERING,
  IS_LEVELLED,
  preferring,
  whileConcentrating,
  withoutSlot,
} from './caster-parts.ts'

/** Each stands for a quarter of the d20's faces, from the highest down. */
const PORTENTS = [18, 13, 8, 3]
const portent = (face: number): string => `Portent of ${face}`

const FORETELL = rollOnTable(
  20,
  PORTENTS.map((face) => [face - 2, regain(portent(face))]),
)

const DIVINER: Subclass = {
  name: 'Diviner',
  aliases: ['School of Divination'],
  class: 'Wizard',
  features: [
    feature(3, 'Portent', {
      cost: 'free',
      uses: ONCE_A_TURN,
      resources: PORTENTS.map((face) => ({ name: portent(face), count: 0, most: 3 })),
      variants: PORTENTS.flatMap((face) =>
        (face > 10 ? HELPING : HINDERING).map(
          (on): Variant => ({
            name: portent(face),
            on,
            when: [SEES_IT, ABLE],
            spends: spend(portent(face)),
            steps: [{ do: 'setFace', face }],
          }),
        ),
      ),
      missing: ['Each die counts as 3, 8, 13 or 18. It is spent after the roll and not before.'],
    }),
    granting(3, 'Foretelling', {
      triggers: [
        {
          on: 'fightStart',
          steps: [...FORETELL, ...FORETELL, ...FORETELL.map((roll) => onlyIf('level >= 14', roll))],
        },
      ],
    }),
    notPlayed(6, 'Expert Divination', 'A divination gives back no slot.'),
    granting(10, 'The Third Eye', { benefits: ['seesInvisible'] }),
  ],
}

const HARVEST = 'Has killed with a spell'

const THRALL: Step = {
  do: 'summon',
  creature: 'Skeleton',
  effect: { name: 'Thrall', rolls: [{ on: ['damage'], bonus: flat('=proficiency') }] },
}

const NECROMANCER: Subclass = {
  name: 'Necromancer',
  aliases: ['School of Necromancy'],
  class: 'Wizard',
  level: 2,
  magic: preferring(
    WIZARD,
    ['Mage Armor', 'Magic Missile', 'Ray of Sickness', 'False Life'],
    ['Chill Touch', 'Fire Bolt', 'Ray of Frost'],
  ),
  features: [
    changingSpells(
      2,
      'Grim Harvest',
      'spell.level > 0 && count(spell.damageTypes) > 0',
      {
        closing: [
          provided(
            [having(HARVEST)],
            [lift(HARVEST), heal(flat("=spell.level * (spell.school == 'Necromancy' ? 3 : 2)"))],
          ),
        ],
      },
      {
        grants: {
          triggers: [
            {
              on: 'foeDrops',
              when: [{ is: 'byOwner' }, { is: 'spell' }, not(ofType('construct', 'undead'))],
              target: SELF,
              steps: [markThisTurn(HARVEST)],
            },
          ],
        },
      },
    ),
    feature(6, 'Undead Thralls', {
      grants: {
        triggers: [
          {
            on: 'fightStart',
            when: [hasLeft(slotPool(3))],
            steps: [
              { do: 'spend', pool: slotPool(3), amount: 1 },
              THRALL,
              THRALL,
              onEach(
                { aim: 'all', side: 'allies', when: [underYour('Thrall')] },
                { do: 'fortify', hp: formula('level') },
              ),
            ],
          },
        ],
      },
      missing: [
        'It always brings two Skeletons, for one level 3 slot, and they act without a Bonus Action.',
      ],
    }),
    granting(10, 'Inured to Undeath', { resists: ['necrotic'], benefits: ['steadfast'] }),
    feature(14, 'Command Undead', {
      cost: 'action',
      magical: true,
      target: foe(60, { when: [ofType('undead'), not(underYour('Defiant'))] }),
      steps: [
        save('cha', '=dc', [effect('Commanded', { hindrances: ['dominated'], limit: 1 })], {
          advantageWhen: [{ is: 'cr', atLeast: 3 }],
          success: [effect('Defiant', { quiet: true })],
        }),
      ],
      missing: [
        'A challenge rating of 3 or more gives Advantage, in place of a high Intelligence.',
      ],
    }),
  ],
}

const ABJURER: Subclass = {
  name: 'Abjurer',
  aliases: ['School of Abjuration'],
  class: 'Wizard',
  magic: preferring(WIZARD, ['Mage Armor', 'Shield']),
  features: [
    changingSpells(
      3,
      'Arcane Ward',
      "spell.takesSlot && spell.school == 'Abjuration' && spell.name != 'Mage Armor'",
      { closing: [temporaryHp(flat('=2 * spell.level'))] },
      {
        grants: {
          triggers: [{ on: 'fightStart', steps: [temporaryHp(flat('=2 * level + modifier'))] }],
        },
        missing: [
          'The ward is Temporary Hit Points, full as a fight starts. An abjuration raises it to twice the slot’s level, and adds nothing.',
        ],
      },
    ),
    notPlayed(6, 'Projected Ward', 'The ward guards nobody else.'),
    {
      ...changingSpells(
        10,
        'Spell Breaker',
        "spell.name == 'Dispel Magic'",
        { cost: 'bonus' },
        {
          missing: [
            'It adds nothing to the check of Dispel Magic, and a failure still takes the slot.',
          ],
        },
      ),
      changes: { prepared: ['Counterspell', 'Dispel Magic'] },
    },
    granting(14, 'Spell Resistance', {
      rolls: [advantageOn('save', { when: [{ is: 'spell' }] })],
      triggers: [{ on: 'threatened', when: [{ is: 'spell' }], steps: [{ do: 'halve' }] }],
    }),
  ],
}

const TRANSMUTER: Subclass = {
  name: 'Transmuter',
  aliases: ['School of Transmutation'],
  class: 'Wizard',
  level: 2,
  features: [
    noncombat(2, 'Minor Alchemy'),
    {
      level: 6,
      name: "Transmuter's Stone",
      choice: {
        options: [
          changing(6, 'Stone of fortitude', { saves: ['con'] }),
          granting(6, 'Stone of speed', { speed: 10 }),
          changing(6, 'Stone of darkvision', { senses: { darkvision: 60 } }),
          ...ELEMENTS.map((type) => granting(6, `Stone against ${type}`, { resists: [type] })),
        ],
      },
    },
    {
      ...changing(10, 'Shapechanger', { prepared: ['Polymorph'] }),
      ability: { missing: ['It has no casting without a slot.'] },
    },
    feature(14, 'Master Transmuter', {
      cost: 'action',
      magical: true,
      uses: ONCE,
      target: ally(5),
      steps: [{ do: 'healFully' }, { do: 'cure', conditions: ['poisoned'] }],
      missing: ['It only heals, and the stone still works afterwards.'],
    }),
  ],
}

const SPIRITS = ['Summon Beast', 'Summon Fey']

const ILLUSIONIST: Subclass = {
  name: 'Illusionist',
  aliases: ['School of Illusion'],
  class: 'Wizard',
  magic: preferring(WIZARD, [
    'Mage Armor',
    'Color Spray',
    'Magic Missile',
    'Mirror Image',
    'Phantasmal Force',
    'Hypnotic Pattern',
  ]),
  features: [
    changingSpells(
      3,
      'Improved Illusions',
      "spell.school == 'Illusion'",
      { range: 60 },
      {
        builtIn: 'Its illusions reach 60 feet further.',
        missing: ['They still need a voice.'],
      },
    ),
    alwaysPrepared('Phantasmal Creatures', { 6: SPIRITS }),
    withoutSlot(
      6,
      'Phantasmal summons',
      SPIRITS,
      1,
      'The creature has all its Hit Points, and not half.',
    ),
    feature(10, 'Illusory Self', {
      cost: 'reaction',
      variants: [
        { name: 'Illusory Self', on: 'hit', uses: ONCE, steps: [NEGATE] },
        {
          name: 'Illusory Self (level 2 slot)',
          on: 'hit',
          spends: spend(slotPool(2)),
          steps: [NEGATE],
        },
      ],
    }),
    notPlayed(14, 'Illusory Reality', 'No illusion becomes real.'),
  ],
}

const CONJURES = "spell.isCasting && spell.school == 'Conjuration'"

const CONJURER: Subclass = {
  name: 'Conjurer',
  aliases: ['School of Conjuration'],
  class: 'Wizard',
  level: 2,
  magic: preferring(WIZARD, ['Mage Armor', 'Ice Knife', 'Magic Missile', 'Web', 'Misty Step']),
  features: [
    noncombat(2, 'Minor Conjuration'),
    {
      level: 6,
      name: 'Benign Transposition',
      block: 'Teleport',
      with: { bonusAction: false, uses: 1 },
      ability: { missing: ['It changes places with nobody, and no spell brings its use back.'] },
    },
    changingSpells(
      10,
      'Focused Conjuration',
      `${CONJURES} && spell.concentrates`,
      {
        closing: [
          whileConcentrating('Focused', { rolls: [{ on: ['concentration'], leastTotal: 30 }] }),
        ],
      },
      { builtIn: 'Damage can’t break its Concentration on a conjuration.' },
    ),
    changingSpells(
      14,
      'Durable Summons',
      `${CONJURES} && spell.concentrates`,
      {
        closing: [
          onEach(
            { aim: 'all', side: 'allies', when: [underYour('Summoned')] },
            temporaryHp(flat(30)),
          ),
        ],
      },
      { builtIn: 'What it summons has 30 Temporary Hit Points.' },
    ),
  ],
}

const GAZED = 'Has met its gaze'

const ENCHANTER: Subclass = {
  name: 'Enchanter',
  aliases: ['School of Enchantment'],
  class: 'Wizard',
  level: 2,
  magic: preferring(WIZARD, [
    'Mage Armor',
    'Hideous Laughter',
    'Sleep',
    'Magic Missile',
    'Hold Person',
  ]),
  features: [
    feature(2, 'Hypnotic Gaze', {
      cost: 'action',
      magical: true,
      target: foe(5, { when: [not(underYour(GAZED))] }),
      steps: [
        effect(GAZED, { quiet: true }),
        save('wis', '=dc', [
          effect('Hypnotized', {
            conditions: ['charmed', 'incapacitated'],
            hindrances: ['noSpeed'],
            blockedByImmunityTo: 'charmed',
            until: YOUR_NEXT_END,
            leash: 5,
            triggers: [endsOn('damaged')],
          }),
        ]),
      ],
      missing: ['It can’t keep the gaze up on later turns.'],
    }),
    feature(6, 'Instinctive Charm', {
      cost: 'reaction',
      on: 'targeted',
      when: [{ is: 'attack' }, within(30), SEES_IT, not(underYour('Saw through it'))],
      steps: [
        save('wis', '=dc', [{ do: 'divert' }], {
          success: [effect('Saw through it', { quiet: true })],
        }),
      ],
      missing: ['The attacker picks another target as it likes, even if it can’t be Charmed.'],
    }),
    changingSpells(
      10,
      'Split Enchantment',
      `${IS_LEVELLED} && spell.school == 'Enchantment'`,
      { secondTarget: 1000 },
      {
        builtIn: 'An enchantment that takes one creature can take two.',
      },
    ),
  ],
}

export const WIZARD_SCHOOLS: readonly Subclass[] = [
  DIVINER,
  NECROMANCER,
  ABJURER,
  TRANSMUTER,
  ILLUSIONIST,
  CONJURER,
  ENCHANTER,
]
