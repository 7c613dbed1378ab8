// Fighters with magic or psionics.

import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import {
  afterwards,
  ally,
  area,
  d,
  damage,
  effect,
  emanation,
  extra,
  flat,
  having,
  ITS_NEXT_END,
  MINUTE,
  madeWith,
  NEGATE,
  not,
  PRONE,
  save,
  saveEnds,
  teleport,
  WEAPON_DAMAGE,
  YOUR_NEXT_END,
  YOUR_NEXT_START,
} from '../../../builders.ts'
import {
  advantageAgainst,
  advantageOn,
  BY_PROFICIENCY,
  bonusAction,
  changing,
  dcBy,
  feature,
  granting,
  notPlayed,
  ON_OWN_TURN,
  ONCE_A_TURN,
  spend,
  times,
} from '../../../feature-builders.ts'
import { byLevel, formula, onlyIf } from '../../../packs/placeholders.ts'
import type { Feature, Subclass } from '../../../packs/schema.ts'
import { THIRD_SPELLCASTING, thirdCaster } from '../../blocks/third-caster.ts'
import { afterUsing, onceATurn } from '../../blocks/triggers.ts'
import { HAS_ATTACKED, MELEE_ATTACKS, WITH_A_WEAPON } from '../../blocks/weapon-attacks.ts'
import { PSIONIC_DICE, PSIONIC_POWER } from '../psionic-power.ts'

const ELDRITCH_KNIGHT: Subclass = {
  name: 'Eldritch Knight',
  class: 'Fighter',
  usual: { priorities: ['str', 'int', 'con', 'dex', 'wis', 'cha'] },
  magic: thirdCaster(
    'int',
    'Wizard',
    ['Fire Bolt', 'Shocking Grasp'],
    [
      'Shield',
      'Magic Missile',
      'Burning Hands',
      'Haste',
      'Fireball',
      'Greater Invisibility',
      'Misty Step',
      'Mirror Image',
      'Thunderwave',
      'Counterspell',
      'Shatter',
      'Hold Person',
      'Fire Shield',
    ],
  ),
  features: [
    THIRD_SPELLCASTING,
    changing(
      7,
      'War Magic',
      onlyIf('count(classSpells(0)) > 0', { attackReplacements: ['=classSpells(0)'] }),
    ),
    granting(10, 'Eldritch Strike', {
      triggers: [
        {
          on: 'hits',
          when: [madeWith('weapon')],
          steps: [
            effect('Eldritch Strike', {
              until: YOUR_NEXT_END,
              rolls: [
                {
                  on: ['save'],
                  edge: 'disadvantage',
                  with: 'source',
                  once: true,
                  when: [{ is: 'spell' }],
                },
              ],
            }),
          ],
        },
      ],
    }),
    granting(15, 'Arcane Charge', {
      triggers: [afterUsing('Action Surge', teleport(30))],
    }),
    notPlayed(18, 'Improved War Magic', 'No spell of level 1 or 2 takes the place of attacks.'),
  ],
}

const WITH_A_BOW: Test = { is: 'by', names: ['Shortbow', 'Longbow'] }
const SHOT_DC = dcBy('int')
const SHOT_DICE = d(byLevel({ 3: 2, 18: 4 }), 6)

/** What each adds to a hit, and what is left out of it. */
const ARCANE_SHOTS: readonly (readonly [name: string, steps: Step[], missing?: string])[] = [
  [
    'Grasping Arrow',
    [
      extra(SHOT_DICE, 'poison'),
      afterwards(
        effect('Grasping Arrow', {
          until: MINUTE,
          speed: -10,
          escape: { by: 'anyone', dc: formula('8 + proficiency + int'), skills: ['athletics'] },
          triggers: [
            {
              on: 'turnEnd',
              when: [not({ is: 'unmoved' })],
              steps: [damage(SHOT_DICE, 'slashing')],
            },
          ],
        }),
      ),
    ],
    'The thorns harm it as a turn in which it has moved ends.',
  ],
  [
    'Banishing Arrow',
    [
      onlyIf('level >= 18', extra(d(2, 6), 'force')),
      afterwards(
        save('cha', SHOT_DC, [
          effect('Banishing Arrow', {
            until: ITS_NEXT_END,
            conditions: ['incapacitated'],
            hindrances: ['banished'],
          }),
        ]),
      ),
    ],
  ],
  [
    'Bursting Arrow',
    [
      afterwards({
        do: 'each',
        target: area(emanation(10), undefined, { around: true }),
        steps: [damage(SHOT_DICE, 'force')],
      }),
    ],
  ],
  [
    'Shadow Arrow',
    [
      extra(SHOT_DICE, 'psychic'),
      afterwards(
        save('wis', SHOT_DC, [
          effect('Shadow Arrow', {
            until: YOUR_NEXT_START,
            rolls: [
              { on: ['attack'], edge: 'disadvantage', when: [not({ is: 'within', feet: 5 })] },
              advantageOn('attacked', { when: [not({ is: 'within', feet: 5 })] }),
            ],
          }),
        ]),
      ),
    ],
    'Only attack rolls suffer from what the target can’t see.',
  ],
  [
    'Enfeebling Arrow',
    [
      extra(SHOT_DICE, 'necrotic'),
      afterwards(
        save('con', SHOT_DC, [
          effect('Enfeebling Arrow', {
            until: YOUR_NEXT_START,
            triggers: [{ on: 'hits', when: [not({ is: 'spell' })], steps: [{ do: 'halve' }] }],
          }),
        ]),
      ),
    ],
  ],
  [
    'Beguiling Arrow',
    [
      extra(SHOT_DICE, 'psychic'),
      afterwards(
        save('wis', SHOT_DC, [
          effect('Beguiling Arrow', { until: YOUR_NEXT_START, conditions: ['charmed'] }),
        ]),
      ),
    ],
    'It is the archer who charms the target, and not an ally.',
  ],
]

const ARCANE_ARCHER: Subclass = {
  name: 'Arcane Archer',
  class: 'Fighter',
  usual: {
    priorities: ['dex', 'int', 'con', 'wis', 'str', 'cha'],
    armor: 'light',
    weapons: ['Longbow', 'Rapier'],
  },
  features: [
    {
      ...feature(3, 'Arcane Shot', {
        cost: 'free',
        on: 'hits',
        magical: true,
        when: [WITH_A_BOW, ON_OWN_TURN],
        uses: ONCE_A_TURN,
        resources: [{ name: 'Arcane Shots', count: 2 }],
        spends: spend('Arcane Shots'),
        variants: ARCANE_SHOTS.map(([name, steps]) => onlyIf(`has('${name}')`, { name, steps })),
      }),
      choice: {
        count: byLevel({ 3: 2, 7: 3, 10: 4, 15: 5, 18: 6 }),
        options: [
          ...ARCANE_SHOTS.map(([name, , missing]) =>
            feature(3, name, {
              builtIn: 'It is one of its Arcane Shots.',
              ...(missing && { missing: [missing] }),
            }),
          ),
          notPlayed(3, 'Piercing Arrow', 'No arrow passes through a line of creatures.'),
          notPlayed(3, 'Seeking Arrow', 'No arrow goes round a corner.'),
        ],
      },
    },
    {
      level: 7,
      name: 'Magic Arrow',
      weaponChange: onlyIf("weapon.name == 'Shortbow' || weapon.name == 'Longbow'", {
        tags: ['enchanted'],
      }),
    },
    feature(7, 'Curving Shot', {
      cost: 'bonus',
      on: 'misses',
      when: [WITH_A_BOW, ON_OWN_TURN],
      steps: [{ do: 'use', options: ['Shortbow', 'Longbow'], otherTarget: true }],
    }),
  ],
}

const ECHO_KNIGHT: Subclass = {
  name: 'Echo Knight',
  class: 'Fighter',
  features: [
    feature(3, 'Manifest Echo', {
      ...bonusAction(teleport(30)),
      movement: 15,
      missing: [
        'The echo is not on the map. The knight teleports as if to it, but attacks only from its own space.',
      ],
    }),
    feature(3, 'Unleash Incarnation', {
      cost: 'free',
      uses: ONCE_A_TURN,
      resources: [{ name: 'Incarnations', count: formula('max(1, con)') }],
      spends: spend('Incarnations'),
      when: [HAS_ATTACKED],
      steps: [{ do: 'use', options: MELEE_ATTACKS }],
    }),
    feature(10, 'Shadow Martyr', {
      cost: 'reaction',
      on: 'allyThreatened',
      uses: times(1),
      when: [{ is: 'attack' }, not({ is: 'atOwner' }), { is: 'victimWithin', feet: 30 }],
      steps: [NEGATE],
      missing: ['It is chosen after the hit, and stops only the damage.'],
    }),
    notPlayed(15, 'Reclaim Potential', 'No echo is destroyed, so it gains nothing from that.'),
  ],
}

const GIANT_SIZED = 'Giant-sized'
const RUNE_DC = dcBy('con')

const rune = (level: number, name: string, ability: Partial<Ability>): Feature =>
  feature(level, `${name} Rune`, {
    magical: true,
    uses: times(byLevel({ 3: 1, 15: 2 })),
    ...ability,
  })

const RUNES: readonly Feature[] = [
  rune(3, 'Fire', {
    cost: 'free',
    on: 'hits',
    when: [madeWith('weapon')],
    steps: [
      extra(d(2, 6), 'fire'),
      afterwards(
        save('str', RUNE_DC, [
          effect('Fiery shackles', {
            conditions: ['restrained'],
            until: MINUTE,
            triggers: [
              { on: 'turnStart', steps: [damage(d(2, 6), 'fire')] },
              saveEnds('str', RUNE_DC),
            ],
          }),
        ]),
      ),
    ],
  }),
  rune(3, 'Cloud', {
    cost: 'reaction',
    on: 'allyThreatened',
    when: [{ is: 'attack' }, { is: 'victimWithin', feet: 30 }],
    steps: [NEGATE],
    missing: ['The damage is stopped, and falls on nobody else.'],
  }),
  rune(7, 'Hill', {
    ...bonusAction(effect('Hill Rune, invoked', { until: MINUTE, resists: WEAPON_DAMAGE })),
    grants: { resists: ['poison'], rolls: [advantageAgainst('poisoned')] },
  }),
  feature(7, 'Storm Rune', {
    cost: 'reaction',
    on: 'allyTargeted',
    when: [
      { is: 'within', feet: 60 },
      { is: 'seeing', self: true },
    ],
    steps: [{ do: 'edge', edge: 'disadvantage' }],
    missing: ['It takes no Bonus Action to begin, and serves only to spoil a foe’s attack.'],
  }),
  {
    ...rune(3, 'Stone', {
      cost: 'reaction',
      on: 'otherTurnEnd',
      when: [{ is: 'foe' }, { is: 'within', feet: 30 }, { is: 'seeing', self: true }],
      steps: [
        save('wis', RUNE_DC, [
          effect('Stone Rune', {
            conditions: ['charmed', 'incapacitated'],
            blockedByImmunityTo: 'charmed',
            hindrances: ['noSpeed'],
            until: MINUTE,
            triggers: [saveEnds('wis', RUNE_DC)],
          }),
        ]),
      ],
    }),
    changes: { senses: { darkvision: 120 } },
  },
  rune(
    3,
    'Frost',
    bonusAction(
      effect('Frost Rune', {
        rolls: (['str', 'con'] as const).map((score) => ({
          on: ['save', 'check'],
          score,
          bonus: flat(2),
        })),
      }),
    ),
  ),
]

const RUNE_KNIGHT: Subclass = {
  name: 'Rune Knight',
  class: 'Fighter',
  features: [
    {
      level: 3,
      name: 'Rune Carver',
      choice: { count: byLevel({ 3: 2, 7: 3, 10: 4, 15: 5 }), options: RUNES },
    },
    feature(3, "Giant's Might", {
      ...bonusAction(
        effect(GIANT_SIZED, {
          until: MINUTE,
          grow: byLevel({ 3: 1, 18: 2 }),
          rolls: [{ on: ['check', 'save'], score: 'str', edge: 'advantage' }],
        }),
      ),
      uses: BY_PROFICIENCY,
      when: [not(having(GIANT_SIZED))],
    }),
    onceATurn(
      3,
      'Giant’s blow',
      [WITH_A_WEAPON, ON_OWN_TURN, having(GIANT_SIZED)],
      extra(d(1, byLevel({ 3: 6, 10: 8, 18: 10 }))),
    ),
    feature(7, 'Runic Shield', {
      cost: 'reaction',
      on: 'allyHit',
      uses: BY_PROFICIENCY,
      when: [not({ is: 'atOwner' }), { is: 'victimWithin', feet: 60 }],
      steps: [{ do: 'reroll' }],
    }),
  ],
}

const PSIONIC_ROLL = d(1, '=psionicDie', '=max(0, int)')

const PSI_WARRIOR: Subclass = {
  name: 'Psi Warrior',
  aliases: ['Psi Knight', 'Psionic Warrior'],
  class: 'Fighter',
  usual: { priorities: ['str', 'int', 'con', 'dex', 'wis', 'cha'] },
  features: [
    PSIONIC_POWER,
    feature(3, 'Protective Field', {
      cost: 'reaction',
      on: 'allyThreatened',
      spends: spend(PSIONIC_DICE),
      when: [{ is: 'victimWithin', feet: 30 }],
      steps: [{ do: 'soften', dice: PSIONIC_ROLL }],
    }),
    feature(3, 'Psionic Strike', {
      cost: 'free',
      on: 'hits',
      uses: ONCE_A_TURN,
      spends: spend(PSIONIC_DICE),
      when: [ON_OWN_TURN, madeWith('weapon'), { is: 'within', feet: 30 }],
      steps: [
        afterwards(
          damage(PSIONIC_ROLL, 'force'),
          onlyIf("has('Telekinetic Adept')", save('str', dcBy('int'), [PRONE])),
        ),
      ],
    }),
    notPlayed(3, 'Telekinetic Movement', 'It moves no ally.'),
    feature(7, 'Telekinetic Adept', {
      builtIn: 'Its Psionic Strike can knock a creature Prone.',
      missing: ['It neither pushes nor flies by it.'],
    }),
    feature(10, 'Guarded Mind', {
      cost: 'free',
      on: 'turnStart',
      spends: spend(PSIONIC_DICE),
      when: [{ is: 'condition', conditions: ['charmed', 'frightened'], self: true }],
      steps: [
        { do: 'cure', conditions: ['charmed'] },
        { do: 'cure', conditions: ['frightened'] },
      ],
      grants: { resists: ['psychic'] },
    }),
    feature(15, 'Bulwark of Force', {
      ...bonusAction(
        effect('Bulwark of Force', {
          until: MINUTE,
          needsSource: 'able',
          ac: 2,
          rolls: [{ on: ['save'], score: 'dex', bonus: flat(2) }],
        }),
      ),
      uses: times(1),
      target: ally(30, { count: formula('max(1, int)') }),
    }),
    notPlayed(18, 'Telekinetic Master', 'It doesn’t cast Telekinesis.'),
  ],
}

export const MAGICAL_FIGHTERS: readonly Subclass[] = [
  ELDRITCH_KNIGHT,
  ARCANE_ARCHER,
  ECHO_KNIGHT,
  RUNE_KNIGHT,
  PSI_WARRIOR,
]
