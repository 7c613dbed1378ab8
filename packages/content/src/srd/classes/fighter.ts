import type { Trigger } from '@encounter-lab/rules-5e/schema/effect.ts'
import { afterwards, d, heal, not, provided } from '../../builders.ts'
import { extraAttack, HEROIC_INSPIRATION, heroicInspiration, weaponMastery } from '../common.ts'
import type { ApplyFeature } from '../feature.ts'
import { builtIn, grants, hasFeature, heading } from '../feature.ts'
import type { HeroClass } from '../hero.ts'
import {
  advantageOn,
  bonusAction,
  byLevel,
  hasLeft,
  MOVE_HALF_SPEED_SAFELY,
  spend,
} from '../hero.ts'

const secondWind: ApplyFeature = (hero) => {
  const { level } = hero
  const shift = hasFeature(hero, 'Tactical Shift') ? [MOVE_HALF_SPEED_SAFELY] : []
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

/** One that is Resourceful has the means to spend it already. */
const heroicWarrior: ApplyFeature = (hero) => {
  const gain: Trigger = {
    on: 'turnStart',
    when: [not(hasLeft(HEROIC_INSPIRATION))],
    steps: [{ do: 'regain', pool: HEROIC_INSPIRATION, amount: 1 }],
  }
  return {
    ...(!hasFeature(hero, 'Resourceful') && heroicInspiration(hero)),
    grants: { triggers: [gain] },
  }
}

export const FIGHTER: HeroClass = {
  name: 'Fighter',
  hitDie: 10,
  priorities: ['str', 'con', 'dex', 'wis', 'cha', 'int'],
  saves: ['str', 'con'],
  skills: ['athletics', 'perception'],
  armor: 'heavy',
  armorTraining: ['light', 'medium', 'heavy', 'shield'],
  gear: ["Healer's Kit"],
  weapons: ['Greatsword', 'Javelin', 'Longbow'],
  martial: () => true,
  feats: [
    [1, 'Savage Attacker'],
    [1, 'Defense', 'Fighting Style'],
    [7, 'Great Weapon Fighting', 'Additional Fighting Style'],
  ],
  extraRaise: 6,
  features: [
    ...heading(1, 'Fighting Style'),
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
    [5, 'Extra Attack', extraAttack],
    [
      5,
      'Tactical Shift',
      builtIn('Moves up to half its speed with Second Wind, and provokes no Opportunity Attack.'),
    ],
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
    ...heading(3, 'Champion', [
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
      ...heading(7, 'Additional Fighting Style'),
      [10, 'Heroic Warrior', heroicWarrior],
    ]),
  ],
}
