import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import {
  anyOf,
  d,
  damage,
  effect,
  flat,
  madeWith,
  not,
  OTHER,
  YOUR_NEXT_START,
} from '../../builders.ts'
import { onlyIf } from '../../packs/placeholders.ts'
import type { Feat } from '../../packs/schema.ts'
import { needing, withWeapons } from './builders.ts'
import { oneSuperiorityDie } from './weapons.ts'

const FOR_ONE_BESIDE_IT: readonly Test[] = [
  not({ is: 'atOwner' }),
  { is: 'victimWithin', feet: 5 },
  { is: 'seeing', self: true },
]

const IS_PAIRED = "weapon.light && !shield && count(weaponsThatAre('light')) > 1"

const PROTECTED = effect('Protected', {
  until: YOUR_NEXT_START,
  leash: 5,
  rolls: [{ on: ['attacked'], edge: 'disadvantage' }],
})

export const FIGHTING_STYLES: readonly Feat[] = [
  {
    name: 'Dueling',
    aliases: ['Duelling'],
    weaponChange: onlyIf(`weapon.melee && !weapon.twoHanded && !(${IS_PAIRED})`, {
      damage: 2,
      loses: ['versatile'],
    }),
    ability: {
      builtIn: 'Adds 2 to the damage of a melee weapon that it holds alone, in one hand.',
    },
  },
  {
    name: 'Protection',
    ability: needing('a shield', 'shield', {
      cost: 'reaction',
      on: 'allyTargeted',
      when: FOR_ONE_BESIDE_IT,
      steps: [
        { do: 'edge', edge: 'disadvantage' },
        { do: 'each', target: OTHER, steps: [PROTECTED] },
      ],
    }),
  },
  {
    name: 'Interception',
    ability: {
      cost: 'reaction',
      on: 'allyThreatened',
      when: [{ is: 'attack' }, ...FOR_ONE_BESIDE_IT],
      steps: [{ do: 'soften', dice: d(1, 10, '=proficiency') }],
    },
  },
  { name: 'Blind Fighting', changes: { senses: { blindsight: 10 } } },
  {
    name: 'Thrown Weapon Fighting',
    ability: {
      grants: {
        rolls: [
          {
            on: ['damage'],
            bonus: flat(2),
            when: [{ is: 'ranged' }, anyOf(madeWith('handheld'), withWeapons('Dart'))],
          },
        ],
      },
    },
  },
  {
    name: 'Unarmed Fighting',
    weaponChange: onlyIf('weapon.unarmed', { dice: d(1, '=shield ? 6 : 8') }),
    ability: {
      grants: {
        triggers: [
          {
            on: 'turnStart',
            target: {
              aim: 'all',
              count: 1,
              when: [{ is: 'condition', conditions: ['grappled'], mine: true }],
            },
            steps: [damage(d(1, 4), 'bludgeoning')],
          },
        ],
      },
      missing: ['Only a shield makes its die a d6.'],
    },
  },
  { name: 'Superior Technique', ...oneSuperiorityDie(1, 'Martial Adept') },
  { name: 'Blessed Warrior', changes: { prepared: ['Sacred Flame', 'Guidance'] } },
  { name: 'Druidic Warrior', changes: { prepared: ['Starry Wisp', 'Guidance'] } },
]
