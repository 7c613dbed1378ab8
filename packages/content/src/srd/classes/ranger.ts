import { atLeastOne, d, extra, madeWith } from '../../builders.ts'
import { extraAttack, tenFeetFaster, weaponMastery } from '../common.ts'
import type { ApplyFeature } from '../feature.ts'
import { grants, heading, NONCOMBAT } from '../feature.ts'
import type { HeroClass } from '../hero.ts'
import { byLevel, ONCE_A_TURN } from '../hero.ts'
import { expertise } from '../skills.ts'
import { freeCasting, spellcasting } from '../spellcasting.ts'

const roving: ApplyFeature = (hero) => {
  const faster = tenFeetFaster(hero)
  return { ...faster, grants: { ...faster.grants, benefits: ['climber'] } }
}

export const RANGER: HeroClass = {
  name: 'Ranger',
  hitDie: 10,
  priorities: ['dex', 'wis', 'con', 'str', 'int', 'cha'],
  saves: ['str', 'dex'],
  skills: ['athletics', 'perception', 'stealth'],
  armor: 'light',
  armorTraining: ['light', 'medium', 'shield'],
  weapons: ['Longbow', 'Scimitar', 'Shortsword'],
  martial: () => true,
  feats: [
    [1, 'Alert'],
    [2, 'Archery', 'Fighting Style'],
  ],
  magic: {
    score: 'wis',
    progression: 'half',
    cantrips: [],
    spells: [
      'Cure Wounds',
      'Ensnaring Strike',
      'Entangle',
      'Longstrider',
      'Spike Growth',
      'Lesser Restoration',
      'Aid',
      'Conjure Animals',
      'Revivify',
      'Fog Cloud',
    ],
  },
  features: [
    [1, 'Spellcasting', spellcasting],
    [
      1,
      'Favored Enemy',
      (hero) =>
        freeCasting(
          hero,
          "Hunter's Mark",
          'Favored Enemy',
          byLevel(hero.level, { 1: 2, 5: 3, 9: 4 }),
        ),
    ],
    [1, 'Weapon Mastery', weaponMastery({ 1: 2 })],
    ...heading(2, 'Fighting Style'),
    [2, 'Deft Explorer', expertise({ 2: 1 })],
    [5, 'Extra Attack', extraAttack],
    [6, 'Roving', roving],
    [9, 'Expertise', expertise({ 9: 2 })],
    [
      10,
      'Tireless',
      ({ modifiers: { wis } }) => ({
        cost: 'action',
        magical: true,
        uses: { count: Math.max(1, wis) },
        steps: [atLeastOne('temporaryHp', d(1, 8, wis))],
      }),
    ],
    ...heading(3, 'Hunter', [
      [3, "Hunter's Lore", NONCOMBAT],
      ...heading(3, "Hunter's Prey", [
        [
          3,
          'Colossus Slayer',
          () => ({
            uses: ONCE_A_TURN,
            grants: {
              triggers: [
                { on: 'hits', when: [madeWith('weapon'), { is: 'hurt' }], steps: [extra(d(1, 8))] },
              ],
            },
          }),
        ],
      ]),
      ...heading(7, 'Defensive Tactics', [
        [
          7,
          'Escape the Horde',
          grants({
            rolls: [{ on: ['attacked'], edge: 'disadvantage', when: [{ is: 'opportunity' }] }],
          }),
        ],
      ]),
    ]),
  ],
}
