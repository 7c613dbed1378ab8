import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import { usagesOf } from '@encounter-lab/rules-5e/schema/walk.ts'
import { meanOf, sum } from '@encounter-lab/tabletop/dice.ts'

/** As a rule a target is small enough, and nothing special holds, such as a charge. */
function usuallyHolds(tests: readonly Test[] = []): boolean {
  return tests.every(({ is, not }) => (is === 'size' || is === 'melee') !== !!not)
}

const most = (values: readonly number[]): number => Math.max(0, ...values)

/**
 * What one use deals to one target at once, if every attack hits and every save fails. Of several
 * options it takes the strongest. `others` are the abilities that it may use.
 */
export function averageDamage(ability: Ability, others: readonly Ability[]): number {
  // Leaving this one out ends a circle of abilities that use each other.
  const rest = others.filter(({ name }) => name !== ability.name)
  const ofBest = (names: readonly string[]): number =>
    most(rest.filter(({ name }) => names.includes(name)).map((one) => averageDamage(one, rest)))
  const ofSteps = (steps: readonly Step[] = []): number => sum(steps.map(ofStep))
  const ofStep = (step: Step): number => {
    switch (step.do) {
      case 'damage':
        return sum(step.parts.map(({ dice, when }) => (usuallyHolds(when) ? meanOf(dice) : 0)))
      case 'extra':
        return meanOf(step.dice)
      case 'attack':
        return ofSteps(step.hit)
      case 'save':
        return ofSteps(step.fail)
      case 'if':
        return ofSteps(usuallyHolds(step.when) ? step.steps : step.otherwise)
      case 'each':
        return step.target.aim === 'self' ? 0 : ofSteps(step.steps)
      case 'use':
        return ofBest(step.options)
      default:
        return 0
    }
  }
  const ways = ability.multiattacks ?? []
  return most([
    ...usagesOf(ability).map(({ steps }) => ofSteps(steps)),
    ...ways.map(({ parts }) => sum(parts.map(({ count, options }) => count * ofBest(options)))),
  ])
}
