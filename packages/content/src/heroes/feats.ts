import { madeWith } from '../builders.ts'
import { proficiencies } from './common.ts'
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

function initiate(list: string, cantrips: readonly string[], spell: string): Feature {
  const apply: ApplyFeature = (hero) => {
    hero.prepared.push(...cantrips)
    hero.otherSpells.push(...cantrips, spell)
    return {
      ...freeCasting(hero, spell, 'Magic Initiate'),
      builtIn: `Knows ${cantrips.join(' and ')}, and casts ${spell} once a day without a slot.`,
    }
  }
  return [1, `Magic Initiate (${list})`, apply]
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
  missing: ['A strike does not also grapple, and it drags even a larger creature at full speed.'],
})

/** With the fighting styles. */
export const FEATS: readonly Feature[] = [
  [1, 'Alert', alert],
  initiate('Cleric', ['Spare the Dying', 'Light'], 'Healing Word'),
  initiate('Druid', ['Starry Wisp', 'Produce Flame'], 'Healing Word'),
  initiate('Wizard', ['Ray of Frost', 'Light'], 'Shield'),
  [
    1,
    'Savage Attacker',
    () => ({
      uses: ONCE_A_TURN,
      grants: { triggers: [{ on: 'hits', when: [madeWith('weapon')], steps: [{ do: 'savage' }] }] },
    }),
  ],
  [1, 'Skilled', proficiencies(3)],
  [4, 'Grappler', grappler],
  [
    1,
    'Archery',
    style('Adds 2 to its attack rolls with ranged weapons.', (wielded) => {
      if (has(wielded.weapon, 'ranged')) wielded.bonus += 2
    }),
  ],
  [1, 'Defense', ({ armor }) => (armor ? { bodily: true, grants: { ac: 1 } } : {})],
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
