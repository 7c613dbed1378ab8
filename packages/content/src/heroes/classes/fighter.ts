import { afterwards, d, heal, not, provided } from '../../builders.ts'
import {
  extraAttack,
  fightingStyle,
  HEROIC_INSPIRATION,
  heroicInspiration,
  weaponMastery,
} from '../common.ts'
import type { ApplyFeature, HeroClass } from '../hero.ts'
import {
  advantageOn,
  bonusAction,
  byLevel,
  grants,
  MOVE_HALF_SPEED_SAFELY,
  spend,
} from '../hero.ts'

const secondWind: ApplyFeature = ({ level, plan }) => {
  const shift =
    level >= 5 && !plan.without?.includes('Tactical Shift') ? [MOVE_HALF_SPEED_SAFELY] : []
  return {
    ...bonusAction(heal(d(1, 10, level)), ...shift),
    resources: [{ name: 'Second Wind', count: byLevel(level, { 1: 2, 4: 3, 10: 4 }) }],
    spends: spend('Second Wind'),
  }
}

const improvedCritical: ApplyFeature = ({ weaponChanges }) => {
  weaponChanges.push((wielded) => {
    wielded.critical = 19
  })
  return { builtIn: 'A 19 is a critical hit too.' }
}

const tacticalMaster: ApplyFeature = ({ weaponChanges }) => {
  weaponChanges.push(({ masteries }) => {
    const [own] = masteries
    if (own)
      masteries.push(...(['Push', 'Sap', 'Slow'] as const).filter((mastery) => mastery !== own))
  })
  return { builtIn: 'Can use Push, Sap or Slow in place of a weapon’s own mastery.' }
}

export const FIGHTER: HeroClass = {
  name: 'Fighter',
  hitDie: 10,
  priorities: ['str', 'con', 'dex', 'wis', 'cha', 'int'],
  saves: ['str', 'con'],
  skills: ['athletics', 'perception'],
  armor: 'heavy',
  weapons: ['Greatsword', 'Javelin', 'Longbow'],
  martial: () => true,
  feats: [
    [1, 'Savage Attacker'],
    [1, 'Defense'],
    [7, 'Great Weapon Fighting'],
  ],
  extraRaise: 6,
  features: [
    [1, 'Fighting Style', fightingStyle],
    [1, 'Second Wind', secondWind],
    [1, 'Weapon Mastery', weaponMastery({ 1: 3, 4: 4, 10: 5 })],
    [2, 'Action Surge', () => ({ cost: 'free', uses: { count: 1 }, steps: [{ do: 'surge' }] })],
    [
      2,
      'Tactical Mind',
      () => ({
        cost: 'free',
        on: 'failsCheck',
        when: [{ is: 'close', by: 10 }],
        spends: spend('Second Wind'),
        steps: [
          { do: 'boost', by: 0, dice: d(1, 10) },
          provided(
            [not({ is: 'close', by: 0 })],
            [{ do: 'regain', pool: 'Second Wind', amount: 1 }],
          ),
        ],
      }),
    ],
    [3, 'Improved Critical', improvedCritical],
    [
      3,
      'Remarkable Athlete',
      grants({
        rolls: [advantageOn('initiative'), advantageOn('check', { skill: 'athletics' })],
        triggers: [
          { on: 'hits', when: [{ is: 'critical' }], steps: [afterwards(MOVE_HALF_SPEED_SAFELY)] },
        ],
      }),
    ],
    [5, 'Extra Attack', extraAttack],
    [
      5,
      'Tactical Shift',
      () => ({
        builtIn: 'Moves up to half its speed with Second Wind, and provokes no Opportunity Attack.',
      }),
    ],
    [7, 'Additional Fighting Style', fightingStyle],
    [
      9,
      'Indomitable',
      ({ level }) => ({
        cost: 'free',
        uses: { count: 1 },
        on: 'failsSave',
        when: [{ is: 'close', by: 19 + level }],
        steps: [{ do: 'reroll', bonus: level }],
      }),
    ],
    [9, 'Tactical Master', tacticalMaster],
    [
      10,
      'Heroic Warrior',
      (hero) => ({
        ...heroicInspiration(hero, 0),
        grants: {
          triggers: [
            { on: 'turnStart', steps: [{ do: 'regain', pool: HEROIC_INSPIRATION, amount: 1 }] },
          ],
        },
      }),
    ],
  ],
}
