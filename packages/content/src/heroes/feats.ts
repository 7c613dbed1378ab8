import { madeWith } from '../builders.ts'
import { has } from './gear.ts'
import type { ApplyFeature, Feature } from './hero.ts'
import { advantageOn, ONCE_A_TURN } from './hero.ts'
import { freeCasting } from './spellcasting.ts'
import type { Wielded } from './weapons.ts'

function style(builtIn: string, change: (wielded: Wielded) => void): ApplyFeature {
  return ({ weaponChanges }) => {
    weaponChanges.push(change)
    return { builtIn }
  }
}

function initiate(list: string, cantrip: string, spell: string): Feature {
  const name = `Magic Initiate (${list})`
  const apply: ApplyFeature = (hero) => {
    hero.prepared.push(cantrip)
    return freeCasting(hero, spell, 'Magic Initiate')
  }
  return [1, name, apply]
}

const alert: ApplyFeature = ({ sheet, proficiency }) => {
  sheet.initiative += proficiency
  return {
    builtIn: `Adds ${proficiency} to initiative.`,
    missing: ['It never swaps its initiative.'],
  }
}

const grappler: ApplyFeature = () => ({
  grants: {
    benefits: ['dragsFreely'],
    rolls: [
      advantageOn('attack', { when: [{ is: 'condition', conditions: ['grappled'], mine: true }] }),
    ],
  },
  missing: ['A strike does not also grapple.'],
})

/** With the fighting styles. */
export const FEATS: readonly Feature[] = [
  [1, 'Alert', alert],
  initiate('Cleric', 'Spare the Dying', 'Healing Word'),
  initiate('Druid', 'Starry Wisp', 'Healing Word'),
  initiate('Wizard', 'Ray of Frost', 'Shield'),
  [
    1,
    'Savage Attacker',
    () => ({
      uses: ONCE_A_TURN,
      grants: { triggers: [{ on: 'hits', when: [madeWith('weapon')], steps: [{ do: 'savage' }] }] },
    }),
  ],
  [1, 'Skilled', () => ({})],
  [4, 'Grappler', grappler],
  [
    1,
    'Archery',
    style('Adds 2 to its attack rolls with ranged weapons.', (wielded) => {
      if (has(wielded.weapon, 'ranged')) wielded.bonus += 2
    }),
  ],
  [1, 'Defense', ({ armor }) => (armor ? { grants: { ac: 1 } } : {})],
  [
    1,
    'Great Weapon Fighting',
    style('With a melee weapon in both hands, no damage die counts as less than 3.', (wielded) => {
      if (wielded.isTwoHanded && !has(wielded.weapon, 'ranged')) wielded.least = 3
    }),
  ],
  [
    1,
    'Two-Weapon Fighting',
    style('Adds its modifier to the extra attack of a Light weapon.', (wielded) => {
      wielded.addsModifierToExtraAttack = true
    }),
  ],
]
