// Features that several classes have.

import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { Score } from '@encounter-lab/rules-5e/schema/terms.ts'
import { SCORE_NAMES } from '@encounter-lab/rules-5e/schema/terms.ts'
import { anyOf } from '../builders.ts'
import {
  ANY_FAILURE,
  changing,
  granting,
  onFailure,
  spend,
  WITHIN_A_ROLL,
} from '../feature-builders.ts'
import { byLevel, formula, onlyIf } from '../packs/placeholders.ts'
import type { Feature } from '../packs/schema.ts'

export const EXTRA_ATTACK = changing(5, 'Extra Attack', { attacks: { count: 2 } })

export const SPELLCASTING = changing(1, 'Spellcasting', { spellcasting: true })

export const EVASION = granting(7, 'Evasion', { benefits: ['evasion'] })

/** The last is the one that an Epic Boon takes the place of. */
export function abilityScoreImprovement(...more: number[]): Feature {
  return { level: 4, name: 'Ability Score Improvement', improvesAt: [4, 8, 12, 16, ...more, 19] }
}

/** `counts` is by level. */
export function weaponMastery(counts: Readonly<Record<number, number>>, among?: string[]): Feature {
  return changing(1, 'Weapon Mastery', {
    masteries: { count: byLevel(counts), ...(among && { among }) },
  })
}

/** The choice of a Divine or a Primal Order that trains it for battle. */
export function battleOrder(name: string, armor: 'medium' | 'heavy'): Feature {
  return {
    name,
    changes: { armorTraining: [armor] },
    weaponChange: { trained: true },
    ability: { builtIn: `Can use martial weapons and ${armor} armour.` },
  }
}

export function unarmoredDefense(score: Score, condition = "armor == 'none'"): Feature {
  return {
    name: 'Unarmored Defense',
    changes: onlyIf(condition, { baseAc: formula(`10 + dex + ${score}`) }),
    ability: {
      builtIn: `Adds its ${SCORE_NAMES[score]} modifier to its AC while it wears no armour.`,
    },
  }
}

export const POTENT_SPELLCASTING: Feature = {
  name: 'Potent Spellcasting',
  spellChange: onlyIf('spell.isCantrip && spell.isMagical && spell.isOfClass', {
    damage: { amount: formula('modifier') },
  }),
  ability: { builtIn: 'Adds {modifier} to the damage of its class’s cantrips.' },
}

/** A class's spell that is prepared, and can also be cast so many times without a slot. */
export function freeCasting(level: number, name: string, spell: string, count: number): Feature {
  return {
    level,
    name,
    changes: { prepared: [spell], freeCastings: [{ spell, pool: name }] },
    ability: { resources: [{ name, count }] },
  }
}

/** How many spells a class that casts from level 1 has prepared at each level. */
export const FULL_PREPARED = [
  4, 5, 6, 7, 9, 10, 11, 12, 14, 15, 16, 16, 17, 17, 18, 18, 19, 20, 21, 22,
]
export const HALF_PREPARED = [2, 3, 4, 5, 6, 6, 7, 7, 9, 9, 10, 10, 11, 11, 12, 12, 14, 14, 15, 15]

export const HEROIC_INSPIRATION = 'Heroic Inspiration'

/** Nobody holds two. Only one that is Resourceful brings it to the fight. */
export function heroicInspiration(count: 0 | 1): Partial<Ability> {
  const when = [anyOf(WITHIN_A_ROLL, { is: 'attack' })]
  return {
    resources: [{ name: HEROIC_INSPIRATION, count, ...(count === 0 && { most: 1 }) }],
    spends: spend(HEROIC_INSPIRATION),
    ...onFailure(HEROIC_INSPIRATION, ANY_FAILURE, when, { do: 'reroll' }),
    missing: ['Heroic Inspiration rerolls only a failed attack, save or check, and no other die.'],
  }
}
