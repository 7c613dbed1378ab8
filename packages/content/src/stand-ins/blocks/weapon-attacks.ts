// Parts of features that make, or add to, attacks with weapons.

import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import { effect, madeWith, OTHER, onSelf, THIS_TURN } from '../../builders.ts'
import { UNARMED_STRIKE } from '../../heroes/wielded.ts'
import { formula } from '../../packs/placeholders.ts'

export const IN_REACH: Test = {
  is: 'within',
  feet: formula("count(weaponsThatAre('reach')) > 0 ? 10 : 5"),
}

/** It has taken the Attack action this turn. */
export const HAS_ATTACKED: Test = { is: 'swung', tags: ['weapon', 'unarmed'], self: true }

export const WITH_A_WEAPON: Test = madeWith('weapon', 'unarmed')
export const MELEE_ATTACKS: readonly string[] = [
  formula<string>('meleeWeapons'),
  UNARMED_STRIKE.name,
]
export const ALL_ATTACKS: readonly string[] = [formula<string>('weapons'), UNARMED_STRIKE.name]

/** One melee attack on the other creature of the event. */
export const STRIKE_BACK: Step = { do: 'use', options: MELEE_ATTACKS, sameTarget: true }

/** The attack that `attack` makes, with `onHit` if it hits. */
export function attackWith(name: string, attack: Step, ...onHit: Step[]): Step[] {
  const triggers = [{ on: 'hits', target: OTHER, steps: onHit } as const]
  return [
    onSelf(effect(name, { quiet: true, until: THIS_TURN, triggers })),
    attack,
    onSelf({ do: 'lift', name }),
  ]
}
