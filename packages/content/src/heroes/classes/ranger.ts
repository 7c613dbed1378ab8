import { d, extra, madeWith } from '../../builders.ts'
import { expertise, extraAttack, fightingStyle, tenFeetFaster, weaponMastery } from '../common.ts'
import type { HeroClass } from '../hero.ts'
import { byLevel, grants, noncombat, ONCE_A_TURN } from '../hero.ts'
import { freeCasting } from '../spellcasting.ts'

export const RANGER: HeroClass = {
  name: 'Ranger',
  hitDie: 10,
  priorities: ['dex', 'wis', 'con', 'str', 'int', 'cha'],
  saves: ['str', 'dex'],
  skills: ['athletics', 'perception', 'stealth'],
  armor: 'light',
  weapons: ['Longbow', 'Scimitar', 'Shortsword'],
  martial: () => true,
  feats: [
    [1, 'Alert'],
    [2, 'Archery'],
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
    [2, 'Deft Explorer', expertise({ 2: ['perception'] })],
    [2, 'Fighting Style', fightingStyle],
    [3, "Hunter's Lore", noncombat],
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
    [5, 'Extra Attack', extraAttack],
    [6, 'Roving', (hero) => ({ grants: { ...tenFeetFaster(hero).grants, benefits: ['climber'] } })],
    [
      7,
      'Escape the Horde',
      grants({
        rolls: [{ on: ['attacked'], edge: 'disadvantage', when: [{ is: 'opportunity' }] }],
      }),
    ],
    [9, 'Expertise', expertise({ 9: ['stealth', 'athletics'] })],
    [
      10,
      'Tireless',
      ({ modifiers: { wis } }) => ({
        cost: 'action',
        magical: true,
        uses: { count: Math.max(1, wis) },
        steps: [{ do: 'temporaryHp', dice: d(1, 8, wis) }],
      }),
    ],
  ],
}
