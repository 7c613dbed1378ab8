import type { EffectSpec } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import { type Condition, DAMAGE_TYPES } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Dice } from '@encounter-lab/tabletop/dice.ts'
import { ally, d, damage, effect, flat, heal, MINUTE, save } from '../../builders.ts'
import { capitalized } from '../../feature-builders.ts'
import { has, WEAPONS } from '../../heroes/gear.ts'
import type { Item } from '../../packs/schema.ts'
import { magicWeapon } from './magic-weapon.ts'
import {
  casting,
  castingFrom,
  chargesOfEachCopy,
  EACH_COPY,
  GIANT_STRENGTHS,
  item,
  kindsOf,
  NO_GAIN_TO_HIT_DICE,
  type Rarity,
  RESISTED_TYPES,
  switchingOff,
  WATER_BREATHING,
} from './parts.ts'
import { effectOfSpell } from './spell-effects.ts'

/** It is drunk, or given to an ally. */
function potion(name: string, rarity: Rarity, ...steps: Step[]): Item {
  return item(name, rarity, {
    ability: { cost: 'bonus', usesObject: true, uses: EACH_COPY, target: ally(5), steps },
  })
}

const lasting = (parts: Omit<EffectSpec, 'name'>): Step => effect('{name}', parts)
const cure = (condition: Condition): Step => ({ do: 'cure', conditions: [condition] })

function ofHealing(strength: string, rarity: Rarity, dice: Dice): Item {
  const name = strength ? `Potion of Healing (${strength})` : 'Potion of Healing'
  return { ...potion(name, rarity, heal(dice)), variantOf: 'Potions of Healing' }
}

function ofGiantStrength([giant, str]: [string, number]): Item {
  const rarity = str < 23 ? 'uncommon' : str < 27 ? 'rare' : str < 29 ? 'very rare' : 'legendary'
  return item(`Potion of ${giant} Giant Strength`, rarity, {
    leastScores: { str },
    ability: { missing: ['It counts as drunk before the fight.'] },
  })
}

/** A sixth level of Exhaustion kills. */
const EVERY_EXHAUSTION = new Array<Step>(5).fill(cure('exhaustion'))

const SHARP = WEAPONS.filter(
  (weapon) => !has(weapon, 'ranged') && weapon.type !== 'bludgeoning',
).map(({ name }) => name)

function ofGaseousForm(): Item {
  const name = 'Potion of Gaseous Form'
  const { ability, ...rest } = potion(name, 'rare')
  const gas = effectOfSpell('Gaseous Form', 'Gaseous Form', { name, escape: undefined })
  return {
    ...rest,
    ability: { ...ability, steps: [gas] },
    features: [
      {
        name: 'End Gaseous Form',
        ability: {
          cost: 'bonus',
          variants: [{ ...switchingOff('End Gaseous Form', 'bonus', name), lent: true }],
        },
      },
    ],
  }
}

function ofPoison(): Item {
  const sickness = save('con', 13, [lasting({ conditions: ['poisoned'] })])
  const { ability, ...rest } = potion(
    'Potion of Poison',
    'uncommon',
    damage(d(4, 6), 'poison'),
    sickness,
  )
  return { ...rest, ability: { ...ability, magical: true } }
}

function ofVitality(): Item {
  const cures = [...EVERY_EXHAUSTION, cure('poisoned')]
  const { ability, ...rest } = potion('Potion of Vitality', 'very rare', ...cures)
  return { ...rest, ability: { ...ability, missing: NO_GAIN_TO_HIT_DICE } }
}

export const POTIONS: readonly Item[] = [
  ofHealing('', 'common', d(2, 4, 2)),
  ofHealing('Greater', 'uncommon', d(4, 4, 4)),
  ofHealing('Superior', 'rare', d(8, 4, 8)),
  ofHealing('Supreme', 'very rare', d(10, 4, 20)),
  potion(
    'Elixir of Health',
    'rare',
    { do: 'lift', name: 'Contagion' },
    ...(['blinded', 'deafened', 'paralyzed', 'poisoned'] as const).map(cure),
  ),
  // An oil takes a minute or more to apply, and so has been.
  item(
    'Oil of Sharpness',
    'very rare',
    magicWeapon(
      3,
      SHARP,
      {},
      { missing: ['It is always on a melee weapon, and never on ammunition.'] },
    ),
  ),
  item('Oil of Slipperiness', 'uncommon', {
    ability: {
      grants: { triggers: [{ on: 'fightStart', steps: [effectOfSpell('Freedom of Movement')] }] },
      missing: ['It is always on its owner, and never poured out as Grease.'],
    },
  }),
  item(
    'Potion of Animal Friendship',
    'uncommon',
    castingFrom(
      chargesOfEachCopy(1),
      [casting('Animal Friendship', 1, { level: 3, dc: 13, cost: 'bonus' })],
      { missing: ['It can’t be given to an ally.'] },
    ),
  ),
  potion('Potion of Climbing', 'common', lasting({ benefits: ['climber'] })),
  potion(
    'Potion of Diminution',
    'rare',
    effectOfSpell('Enlarge/Reduce', 'Reduced', { until: undefined }),
  ),
  potion('Potion of Flying', 'very rare', lasting({ fly: 'speed', benefits: ['hovers'] })),
  ofGaseousForm(),
  ...kindsOf(
    'Potion of Giant Strength',
    'kind of giant',
    Object.entries(GIANT_STRENGTHS).map(ofGiantStrength),
  ),
  potion(
    'Potion of Growth',
    'uncommon',
    effectOfSpell('Enlarge/Reduce', 'Enlarged', { until: undefined }),
  ),
  potion(
    'Potion of Heroism',
    'rare',
    { do: 'temporaryHp', dice: flat(10) },
    effectOfSpell('Bless', 'Bless', { until: undefined }),
  ),
  potion('Potion of Invisibility', 'rare', effectOfSpell('Invisibility')),
  potion('Potion of Invulnerability', 'rare', lasting({ resists: DAMAGE_TYPES, until: MINUTE })),
  ofPoison(),
  ...kindsOf(
    'Potion of Resistance',
    'damage type',
    RESISTED_TYPES.map((type) =>
      potion(`Potion of ${capitalized(type)} Resistance`, 'uncommon', lasting({ resists: [type] })),
    ),
  ),
  potion('Potion of Speed', 'very rare', effectOfSpell('Haste', 'Haste', { after: undefined })),
  potion('Potion of Water Breathing', 'uncommon', effect(WATER_BREATHING)),
  ofVitality(),
]
