// Short ways to write what a feature does by itself.

import type { Trigger } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import { effect, THIS_TURN } from '../../builders.ts'
import { feature, ON_OWN_TURN, ONCE_A_TURN } from '../../feature-builders.ts'
import type { Feature } from '../../packs/schema.ts'

/** The steps follow each use of the ability of this name. */
export function afterUsing(name: string, ...steps: Step[]): Trigger {
  return { on: 'hasUsed', when: [{ is: 'by', names: [name] }], steps }
}

/** The steps go with the first hit of a turn that passes the tests. */
export function onceATurn(level: number, name: string, when: Test[], ...steps: Step[]): Feature {
  return feature(level, name, {
    uses: ONCE_A_TURN,
    grants: { triggers: [{ on: 'hits', when, steps }] },
  })
}

/** A creature that it has attacked in melee makes no Opportunity Attack on it in that turn. */
export const NO_OPPORTUNITY_AFTER_MELEE: Trigger = {
  on: 'attacks',
  when: [{ is: 'melee' }, ON_OWN_TURN],
  steps: [
    effect('Outpaced', {
      quiet: true,
      until: THIS_TURN,
      hindrances: ['noOpportunityAgainstSource'],
    }),
  ],
}

/** The feature, with a sentence on what is left out of it. */
export function lacking(missing: string, whole: Feature): Feature {
  return { ...whole, ability: { ...whole.ability, missing: [missing] } }
}
