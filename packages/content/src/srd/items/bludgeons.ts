// Magic maces, hammers, clubs and quarterstaffs.

import { COMMON_EFFECTS } from '@encounter-lab/rules-5e/schema/standard.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import {
  area,
  cone,
  d,
  effect,
  emanation,
  flat,
  MINUTE,
  not,
  ofType,
  PRONE,
  provided,
  SELF,
  save,
  saveEnds,
  YOUR_NEXT_END,
} from '../../builders.ts'
import { advantageOn, closeBy, times } from '../../feature-builders.ts'
import type { Item } from '../../packs/schema.ts'
import {
  afterHit,
  BY_THIS_WEAPON,
  extraPart,
  HAS_THIS_WEAPON,
  KILL,
  magicWeapon,
  TWENTY,
} from './magic-weapon.ts'
import {
  attuned,
  foesWithin,
  item,
  MAGIC_ACTION,
  switchingOff,
  switchingOn,
  UNHOLY,
} from './parts.ts'
import { DARK_WHEN_DROPPED, litAtTheStart } from './weapon-powers.ts'

const CONSTRUCT = ofType('construct')
const NEARLY_DESTROYED: Test = { is: 'hp', atMost: 25 }

const TERROR = effect('{name}', {
  conditions: ['frightened'],
  blockedByImmunityTo: 'frightened',
  hindrances: ['fleeing', 'onlyEvades', 'noOpportunity'],
  until: MINUTE,
  triggers: [saveEnds('wis', 15)],
})

const DISRUPTION = save('wis', 15, [KILL], {
  success: [effect('{name}', { conditions: ['frightened'], until: YOUR_NEXT_END })],
})

const GREEN_LIGHT = effect('Green light', { onWeapon: true, glow: 10, glowBright: 0 })

export const MAGIC_BLUDGEONS: readonly Item[] = [
  attuned('Dwarven Thrower', 'very rare', {
    attunableBy: ['Dwarf', 'Belt of Dwarvenkind'],
    ...magicWeapon(3, ['Warhammer'], {
      range: [20, 60],
      parts: [
        extraPart(d(1, 8), 'force', { is: 'ranged' }, not(ofType('giant'))),
        extraPart(d(2, 8), 'force', { is: 'ranged' }, ofType('giant')),
      ],
    }),
  }),
  attuned(
    'Hammer of Thunderbolts',
    'legendary',
    magicWeapon(
      1,
      ['Maul', 'Warhammer'],
      {},
      { missing: ['It can’t be hurled, and gains nothing from a belt or gauntlets.'] },
    ),
  ),
  attuned(
    'Mace of Disruption',
    'rare',
    magicWeapon(
      0,
      ['Mace'],
      { parts: [extraPart(d(2, 6), 'radiant', UNHOLY)] },
      {
        variants: [
          { name: 'Disruption', ...afterHit([UNHOLY], provided([NEARLY_DESTROYED], [DISRUPTION])) },
          litAtTheStart(
            'Light of the mace',
            effect('Light of the mace', { onWeapon: true, glow: 40 }),
          ),
        ],
      },
    ),
  ),
  item(
    'Mace of Smiting',
    'rare',
    magicWeapon(
      1,
      ['Mace'],
      {
        parts: [
          extraPart(flat(2), 'bludgeoning', CONSTRUCT),
          extraPart(flat(7), 'bludgeoning', TWENTY, not(CONSTRUCT)),
          extraPart(flat(14), 'bludgeoning', TWENTY, CONSTRUCT),
        ],
        onHit: [provided([TWENTY, CONSTRUCT, NEARLY_DESTROYED], [KILL])],
      },
      {
        grants: { rolls: [{ on: ['attack'], bonus: flat(2), when: [BY_THIS_WEAPON, CONSTRUCT] }] },
      },
    ),
  ),
  attuned(
    'Mace of Terror',
    'rare',
    magicWeapon(
      0,
      ['Mace'],
      {},
      {
        ...MAGIC_ACTION,
        withWeapon: '{base}',
        uses: times(3),
        target: foesWithin(30),
        steps: [save('wis', 15, [TERROR])],
        missing: ['A creature that it frightens may Dodge even where it has room to run.'],
      },
    ),
  ),
  attuned(
    'Quarterstaff of the Acrobat',
    'very rare',
    magicWeapon(
      2,
      ['Quarterstaff'],
      { range: [30, 120] },
      {
        grants: { rolls: [advantageOn('check', { skill: 'acrobatics', when: [HAS_THIS_WEAPON] })] },
        missing: [DARK_WHEN_DROPPED],
        variants: [
          {
            name: 'Attack Deflection',
            cost: 'reaction',
            withWeapon: '{base}',
            uses: times(1),
            on: 'hit',
            when: [closeBy(5)],
            target: SELF,
            steps: [{ do: 'guard', by: 5 }],
          },
          switchingOn('Light the quarterstaff', GREEN_LIGHT, {
            cost: 'bonus',
            withWeapon: '{base}',
          }),
          {
            ...switchingOff('Put out the quarterstaff', 'bonus', 'Green light'),
            withWeapon: '{base}',
          },
          litAtTheStart('Quarterstaff, lit at the start', GREEN_LIGHT, { is: 'needsLight' }),
        ],
      },
    ),
  ),
  attuned('Thunderous Greatclub', 'very rare', {
    leastScores: { str: 20 },
    ...magicWeapon(
      0,
      ['Greatclub'],
      { parts: [extraPart(d(1, 8), 'thunder')] },
      {
        ...MAGIC_ACTION,
        variants: [
          { name: 'Clap of Thunder', target: area(cone(30)), steps: [save('str', 15, [PRONE])] },
          {
            name: 'Earthquake of the greatclub',
            uses: times(1),
            target: area(emanation(50), undefined, { when: [not({ is: 'aloft' })] }),
            steps: [
              save('dex', 20, [PRONE]),
              provided(
                [{ is: 'under', names: [COMMON_EFFECTS.concentration.name] }],
                [save('con', 20, [{ do: 'breakConcentration' }])],
              ),
            ],
          },
        ],
        missing: ['It opens no fissure, and does no more harm to objects than to creatures.'],
      },
    ),
  }),
]
