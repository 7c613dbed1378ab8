// Short ways to write a feat.

import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { Score } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import { type Amount, onlyIf } from '../../packs/placeholders.ts'
import type { Feat, Feature } from '../../packs/schema.ts'

export type Parts = Omit<Feature, 'name'>

export const PHYSICAL: readonly Score[] = ['str', 'dex']

/** A feat in place of an Ability Score Improvement, which adds 1 to one of these scores. */
export function general(name: string, among: readonly Score[], parts: Parts): Feat {
  return {
    name,
    replacesImprovement: true,
    ...(among.length > 0 && { raises: [{ among, by: 1, most: 20 }] }),
    ...parts,
  }
}

export const NONCOMBAT: Parts = { noncombat: true }

/** The ability, for a hero with the gear that the formula asks for. */
export function needing(
  gear: string,
  formula: string,
  ability: Partial<Ability>,
): Partial<Ability> {
  return onlyIf(formula, ability, { builtIn: `It does nothing without ${gear}.` })
}

export const withWeapons = (...names: string[]): Test => ({ is: 'by', names })

/** Spells that it has prepared, and can cast once each without a slot. */
export function onceEach(...spells: string[]): Parts {
  const poolOf = (spell: string): string => `Free ${spell}`
  return {
    changes: {
      prepared: spells,
      freeCastings: spells.map((spell) => ({ spell, pool: poolOf(spell) })),
    },
    ability: { resources: spells.map((spell) => ({ name: poolOf(spell), count: 1 })) },
  }
}

/** Each option is named after the feat, as "Resilient (Wisdom)" is. */
export function oneOf(feat: string, options: readonly (readonly [string, Parts])[]): Parts {
  return {
    choice: {
      options: options.map(([label, parts]) => ({ name: `${feat} (${label})`, ...parts })),
    },
  }
}

/** The size of its largest Hit Point Die. */
export const HIT_DIE: Amount =
  "=levelIn('Barbarian') ? 12 : levelIn('Fighter') + levelIn('Paladin') + levelIn('Ranger') ? 10 : levelIn('Wizard') + levelIn('Sorcerer') == characterLevel ? 6 : 8"
