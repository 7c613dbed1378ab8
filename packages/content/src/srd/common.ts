// Features that several classes have.

import type { Ability, Expense } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { Modifiers, Senses } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { DamageType, Score } from '@encounter-lab/rules-5e/schema/terms.ts'
import { SCORE_NAMES } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import { anyOf, d, madeWith, not, provided } from '../builders.ts'
import {
  ANY_FAILURE,
  changing,
  feature,
  granting,
  hasLeft,
  ON_OWN_TURN,
  ONCE_A_TURN,
  onFailure,
  spend,
  WITHIN_A_ROLL,
} from '../feature-builders.ts'
import { byLevel, formula, onlyIf } from '../packs/placeholders.ts'
import type { Feature, Templates } from '../packs/schema.ts'

export const EXTRA_ATTACK = changing(5, 'Extra Attack', { attacks: { count: 2 } })

export const SPELLCASTING = changing(1, 'Spellcasting', { spellcasting: true })

export const EVASION = granting(7, 'Evasion', { benefits: ['evasion'] })

/** The last is the one that an Epic Boon takes the place of. */
export function abilityScoreImprovement(...more: number[]): Feature {
  return { level: 4, name: 'Ability Score Improvement', improvesAt: [4, 8, 12, 16, ...more, 19] }
}

export const epicBoon = (usual: string): Feature => ({
  level: 19,
  name: 'Epic Boon',
  feat: `Boon of ${usual}`,
})

/** Each option is the feat of that name. */
export const featOptions = (names: readonly string[]): Feature[] =>
  [...new Set(names)].map((name) => ({ name, feat: name }))

const STYLES = ['Defense', 'Great Weapon Fighting', 'Archery', 'Two-Weapon Fighting']

export function fightingStyle(level: number, usual: string, ...others: Feature[]): Feature {
  return {
    level,
    name: 'Fighting Style',
    choice: { options: [...featOptions([usual, ...STYLES]), ...others] },
  }
}

/** The two scores that a class's last level raises. */
export function raisedTo25(name: string, ...scores: Score[]): Feature {
  return { level: 20, name, raises: scores.map((score) => ({ among: [score], by: 4, most: 25 })) }
}

/** As initiative is rolled, it gets back what it lacks of this many. */
export function regainsUpTo(pool: string, count: number): Modifiers {
  const steps = Array.from({ length: count }, (_, left) =>
    provided([not(hasLeft(pool, left + 1))], [{ do: 'regain', pool, amount: count - left }]),
  )
  return { triggers: [{ on: 'fightStart', steps }] }
}

/** Senses that show on its sheet, and that it keeps in a form that keeps its features. */
export const sensing = (senses: Senses): Templates => ({
  changes: { senses },
  ability: { grants: { senses } },
})

/** It has one use, and then each further one costs `spends`. */
export function restorable(
  name: string,
  price: string,
  spends: Expense[],
  ability: Partial<Ability>,
): Partial<Ability> {
  const { when = [], steps, variants = [] } = ability
  const pool = `Use of ${name}`
  return {
    ...ability,
    resources: [{ name: pool, count: 1 }],
    spends: spend(pool),
    variants: [
      { name: `${name} (${price})`, when: [...when, not(hasLeft(pool))], spends, steps },
      ...variants,
    ],
  }
}

/** Each way to take two different ones. */
export function pairsOf<One>(all: readonly One[]): [One, One][] {
  return all.flatMap((one, at) => all.slice(at + 1).map((other): [One, One] => [one, other]))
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

/** The attacks of a Beast form are made with no weapon. */
export const WITH_A_WEAPON: Test[] = [
  madeWith('weapon'),
  anyOf({ is: 'heldWeapon' }, not({ is: 'shapeShifted', self: true })),
]

/** The other choice than Potent Spellcasting. `improved` is the feature that adds a die. */
export function empoweredStrike(
  name: string,
  improved: string,
  attack: readonly Test[],
  type: DamageType,
  ...or: DamageType[]
): Feature {
  const dice = d(`=has('${improved}') ? 2 : 1`, 8)
  return feature(7, name, {
    cost: 'free',
    on: 'hits',
    when: [ON_OWN_TURN, ...attack],
    uses: ONCE_A_TURN,
    steps: [{ do: 'extra', dice, type, or }],
  })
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
