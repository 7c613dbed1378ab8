// Kin of the SRD's species, and those who were once one of them.

import type { TriggerEvent } from '@encounter-lab/rules-5e/schema/kinds.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import { DAMAGE_TYPES, type DamageType } from '@encounter-lab/rules-5e/schema/terms.ts'
import {
  d,
  damage,
  effect,
  flat,
  foe,
  foesAround,
  provided,
  save,
  teleport,
  YOUR_NEXT_END,
  YOUR_NEXT_START,
} from '../../builders.ts'
import {
  ANY_FAILURE,
  advantageAgainst,
  advantageOn,
  BY_PROFICIENCY,
  bonusAction,
  changing,
  closeBy,
  feature,
  granting,
  noncombat,
  notPlayed,
  onFailure,
} from '../../feature-builders.ts'
import { formula, onlyIf } from '../../packs/placeholders.ts'
import type { Feature, Species } from '../../packs/schema.ts'
import { darkvision, RELENTLESS_ENDURANCE } from '../../srd/species.ts'
import {
  advantageOnSaves,
  CLIMBER,
  FEY_ANCESTRY,
  innateSpell,
  naturalArmor,
  POISON_RESILIENCE,
  resistance,
  SLEEPLESS,
  trainedIn,
} from './traits.ts'

const ELF_TRAITS = [darkvision(60), FEY_ANCESTRY, trainedIn('Keen Senses', 'perception'), SLEEPLESS]

function elfWhoTeleports(name: string, trait: string, ...more: Step[]): Species {
  const step = feature(1, trait, { ...bonusAction(teleport(30), ...more), uses: BY_PROFICIENCY })
  return { name, features: [...ELF_TRAITS, step] }
}

const SHADAR_KAI = elfWhoTeleports(
  'Shadar-kai',
  'Shadow step',
  onlyIf('level >= 3', effect('Ghostly', { resists: DAMAGE_TYPES, until: YOUR_NEXT_START })),
)

const WINTER_FEAR = effect('Winter fear', { conditions: ['frightened'], until: YOUR_NEXT_END })

const addsToFailure = (name: string, events: readonly TriggerEvent[], sides: number): Feature =>
  feature(1, name, {
    uses: BY_PROFICIENCY,
    ...onFailure(name, events, [closeBy(sides)], { do: 'boost', by: 0, dice: d(1, sides) }),
  })

export const HUMANLIKE: readonly Species[] = [
  {
    name: 'Half-Elf',
    features: [
      darkvision(60),
      FEY_ANCESTRY,
      changing(1, 'Skill Versatility', { skills: { count: 2 } }),
    ],
  },
  {
    name: 'Half-Orc',
    features: [
      darkvision(60),
      RELENTLESS_ENDURANCE,
      {
        name: 'Savage Attacks',
        weaponChange: onlyIf('weapon.melee', {
          onHit: [
            provided(
              [{ is: 'critical' }, { is: 'melee' }],
              [
                {
                  do: 'damage',
                  fixed: true,
                  parts: [
                    {
                      dice: flat('=floor(weapon.dice.sides / 2) + 1'),
                      type: formula<DamageType>('weapon.type'),
                    },
                  ],
                },
              ],
            ),
          ],
        }),
      },
    ],
  },
  {
    name: 'Custom Lineage',
    aliases: ['Custom'],
    features: [darkvision(60), { name: 'Lineage feat', feat: 'Skilled' }],
  },
  elfWhoTeleports(
    'Eladrin',
    'Fey Step',
    onlyIf<Step>('level >= 3', {
      do: 'each',
      target: foesAround(5),
      steps: [save('wis', '=dc', [WINTER_FEAR])],
    }),
  ),
  { ...SHADAR_KAI, features: [...SHADAR_KAI.features, resistance('necrotic')] },
  elfWhoTeleports('Astral Elf', 'Starlight Step'),
  { name: 'Sea Elf', features: [...ELF_TRAITS, resistance('cold')] },
  {
    name: 'Duergar',
    aliases: ['Gray Dwarf'],
    features: [
      darkvision(120),
      POISON_RESILIENCE,
      granting(1, 'Psionic Fortitude', { rolls: [advantageAgainst('charmed', 'stunned')] }),
      innateSpell(3, 'Enlarge/Reduce'),
      innateSpell(5, 'Invisibility'),
    ],
  },
  {
    name: 'Deep Gnome',
    aliases: ['Svirfneblin'],
    size: 'small',
    features: [
      darkvision(120),
      granting(1, 'Gnomish Magic Resistance', {
        rolls: (['int', 'wis', 'cha'] as const).map((score) =>
          advantageOn('save', { score, when: [{ is: 'spell' }] }),
        ),
      }),
      granting(1, 'Camouflage', { rolls: [advantageOn('check', { skill: 'stealth' })] }),
    ],
  },
  {
    name: 'Changeling',
    type: 'fey',
    features: [noncombat(1, 'Shapechanger')],
  },
  {
    name: 'Kalashtar',
    features: [advantageOnSaves('Dual Mind', 'wis'), resistance('psychic')],
  },
  { name: 'Vedalken', features: [advantageOnSaves('Dispassion', 'int', 'wis', 'cha')] },
  {
    name: 'Gith',
    features: [
      resistance('psychic'),
      {
        name: 'Gith people',
        choice: {
          options: [
            { name: 'Githyanki', features: [innateSpell(3, 'Jump'), innateSpell(5, 'Misty Step')] },
            {
              ...granting(1, 'Githzerai', { rolls: [advantageAgainst('charmed', 'frightened')] }),
              features: [innateSpell(3, 'Shield')],
            },
          ],
        },
      },
    ],
  },
  {
    name: 'Kender',
    size: 'small',
    features: [
      granting(1, 'Fearless', { rolls: [advantageAgainst('frightened')] }),
      feature(1, 'Taunt', {
        ...bonusAction(
          save('wis', '=dc', [
            effect('Taunted', {
              until: YOUR_NEXT_START,
              rolls: [{ on: ['attack'], edge: 'disadvantage', with: 'others' }],
            }),
          ]),
        ),
        target: foe(60),
        uses: BY_PROFICIENCY,
      }),
    ],
  },
  {
    name: 'Dhampir',
    speed: 35,
    features: [
      darkvision(60),
      CLIMBER,
      feature(1, 'Vampiric Bite', {
        cost: 'action',
        uses: BY_PROFICIENCY,
        steps: [
          {
            do: 'attack',
            bonus: formula('proficiency + con'),
            reach: 5,
            advantageWhen: [{ is: 'bloodied', self: true }],
            hit: [damage(d(1, 4, '=con'), 'piercing'), { do: 'leech', share: 1 }],
          },
        ],
      }),
    ],
  },
  { name: 'Hexblood', type: 'fey', features: [darkvision(60), innateSpell(1, 'Hex')] },
  {
    name: 'Reborn',
    features: [
      POISON_RESILIENCE,
      SLEEPLESS,
      granting(1, 'Deathless Nature', { rolls: [advantageOn('deathSave')] }),
      addsToFailure('Past life', ['failsCheck'], 6),
    ],
  },
  {
    name: 'Warforged',
    features: [granting(1, 'Integrated Protection', { ac: 1 }), POISON_RESILIENCE, SLEEPLESS],
  },
  {
    name: 'Autognome',
    type: 'construct',
    size: 'small',
    features: [
      naturalArmor('=13 + dex'),
      POISON_RESILIENCE,
      SLEEPLESS,
      granting(1, 'Mechanical Nature', { rolls: [advantageAgainst('paralyzed')] }),
      addsToFailure('Built for Success', ANY_FAILURE, 4),
    ],
  },
  {
    name: 'Hobgoblin',
    features: [
      darkvision(60),
      FEY_ANCESTRY,
      {
        ...addsToFailure('Fortune from the Many', ANY_FAILURE, 3),
        features: [notPlayed(1, 'Fey Gift', 'It can’t Help as a Bonus Action.')],
      },
    ],
  },
]
