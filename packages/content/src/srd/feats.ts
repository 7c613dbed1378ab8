import { standardActions } from '@encounter-lab/rules-5e/schema/standard.ts'
import { afterwards, madeWith } from '../builders.ts'
import type { ApplyFeature, Feature } from './feature.ts'
import { listOf } from './feature.ts'
import { has } from './gear.ts'
import { advantageOn, ON_OWN_TURN, ONCE_A_TURN } from './hero.ts'
import { proficiencies } from './skills.ts'
import type { Wielded } from './wielded.ts'
import { UNARMED_STRIKE } from './wielded.ts'

function style(builtIn: string, change: (wielded: Wielded) => void): ApplyFeature {
  return ({ weaponChanges }) => {
    weaponChanges.push(change)
    return { builtIn }
  }
}

function initiate(list: string, cantrips: readonly string[], spell: string): Feature {
  const feat = 'Magic Initiate'
  const name = `${feat} (${list})`
  const apply: ApplyFeature = ({ innate, freeCastings }) => {
    // Each list has a free casting of its own.
    const pool = freeCastings.some((other) => other.pool === feat) ? name : feat
    innate.push(...cantrips, spell)
    freeCastings.push({ spell, pool })
    return {
      resources: [{ name: pool, count: 1 }],
      builtIn: `Knows ${listOf([...cantrips, spell])}, and casts ${spell} once without a slot.`,
    }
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

const grappler: ApplyFeature = ({ sheet }) => {
  const grapple = standardActions(sheet).find(({ name }) => name === 'Grapple')
  return {
    cost: 'free',
    on: 'hits',
    uses: ONCE_A_TURN,
    when: [
      ON_OWN_TURN,
      { is: 'by', names: [UNARMED_STRIKE.name] },
      { is: 'swung', tags: ['unarmed'], self: true },
      ...(grapple?.target?.when ?? []),
    ],
    steps: [afterwards(...(grapple?.steps ?? []))],
    grants: {
      benefits: ['dragsFreely'],
      rolls: [
        advantageOn('attack', {
          when: [{ is: 'condition', conditions: ['grappled'], mine: true }],
        }),
      ],
    },
    builtIn: 'Adds 1 to its Strength or Dexterity, in place of an Ability Score Improvement.',
    missing: ['It drags even a larger creature at full speed.'],
  }
}

/** With the fighting styles. */
export const FEATS: readonly Feature[] = [
  [1, 'Alert', alert],
  initiate('Cleric', ['Spare the Dying', 'Light'], 'Healing Word'),
  initiate('Druid', ['Starry Wisp', 'Druidcraft'], 'Healing Word'),
  initiate('Wizard', ['Ray of Frost', 'Light'], 'Shield'),
  [
    1,
    'Savage Attacker',
    () => ({
      uses: ONCE_A_TURN,
      grants: {
        triggers: [
          {
            on: 'hits',
            when: [madeWith('weapon'), { is: 'heldWeapon' }],
            steps: [{ do: 'savage' }],
          },
        ],
      },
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
  [
    1,
    'Defense',
    ({ armor }) =>
      armor
        ? { bodily: true, grants: { ac: 1 } }
        : { builtIn: 'Adds nothing to its AC without armour.' },
  ],
  [
    1,
    'Great Weapon Fighting',
    style('With a melee weapon in both hands, no damage die counts as less than 3.', (wielded) => {
      if (!has(wielded.weapon, 'ranged')) wielded.least = 3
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
