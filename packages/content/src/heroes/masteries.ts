import type { Ability, Variant } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import {
  atMost,
  effect,
  foe,
  not,
  PRONE,
  provided,
  save,
  YOUR_NEXT_END,
  YOUR_NEXT_START,
} from '../builders.ts'
import { advantageOn } from '../feature-builders.ts'
import type { Mastery } from './gear.ts'
import type { Hero } from './hero.ts'
import { dcFrom } from './hero.ts'
import type { Wielded } from './wielded.ts'

/** The longest range of any weapon or beam. */
const ANY_RANGE = 600

/** A push of up to 10 feet that its user is asked about, by way of `offerPush`. */
export function optionalPush(name: string): Pick<Ability, 'cost' | 'target'> & {
  variants: Variant[]
} {
  return {
    cost: 'granted',
    target: foe(ANY_RANGE, { sight: undefined, when: [atMost('large')] }),
    variants: [10, 5].map((feet) => ({
      name: `${name} (${feet} feet)`,
      steps: [{ do: 'push', feet }],
    })),
  }
}

export function offerPush(name: string): Step {
  return provided(
    [atMost('large'), not({ is: 'dead' })],
    [{ do: 'use', options: [name], sameTarget: true }],
  )
}

/** Cleave's second attack, with this mastery. */
export function cleaveName({ weapon }: Wielded, mastery: Mastery): string {
  return `${weapon.name} (${mastery === 'Cleave' ? mastery : `Cleave, ${mastery}`})`
}

/** What follows the damage of a hit. Graze and Nick work elsewhere. */
export function masterySteps(hero: Hero, wielded: Wielded, mastery: Mastery | undefined): Step[] {
  const hurt = [not({ is: 'harmless' })]
  switch (mastery) {
    case 'Cleave': {
      const options = wielded.masteries.map((one) => cleaveName(wielded, one))
      return [{ do: 'use', options, otherTarget: true }]
    }
    case 'Push':
      return [offerPush(mastery)]
    case 'Sap':
      return [
        effect('Sapped', {
          rolls: [{ on: ['attack'], edge: 'disadvantage', once: true }],
          until: YOUR_NEXT_START,
        }),
      ]
    case 'Slow':
      return [provided(hurt, [effect('Slowed', { speed: -10, until: YOUR_NEXT_START })])]
    case 'Topple':
      return [
        provided(
          [not({ is: 'condition', conditions: ['prone'] })],
          [save('con', dcFrom(hero, wielded.score), [PRONE])],
        ),
      ]
    case 'Vex':
      return [
        provided(hurt, [
          effect('Vexed', {
            rolls: [advantageOn('attacked', { once: true, with: 'source' })],
            until: YOUR_NEXT_END,
          }),
        ]),
      ]
    default:
      return []
  }
}
