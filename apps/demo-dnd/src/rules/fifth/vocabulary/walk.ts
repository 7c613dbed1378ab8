import type { Ability } from './ability.ts'
import type { Modifiers } from './effect.ts'
import type { Step } from './steps.ts'

function triggerSteps(modifiers: Modifiers | undefined): Step[] {
  return (modifiers?.triggers ?? []).flatMap(({ steps }) => steps)
}

function innerSteps(step: Step): readonly Step[] {
  switch (step.do) {
    case 'attack':
      return step.hit
    case 'save':
      return [...step.fail, ...(step.badFail ?? []), ...(step.success ?? [])]
    case 'if':
      return [...step.steps, ...(step.otherwise ?? [])]
    case 'each':
    case 'chance':
      return step.steps
    case 'move':
      return step.trample?.steps ?? []
    case 'effect':
      return [...triggerSteps(step.effect), ...(step.effect.after ?? [])]
    default:
      return []
  }
}

/** The steps and all those inside them, each before its own inner ones. */
export function flatten(steps: readonly Step[]): Step[] {
  return steps.flatMap((step) => [step, ...flatten(innerSteps(step))])
}

export function allSteps(ability: Ability): Step[] {
  return flatten([
    ...(ability.steps ?? []),
    ...(ability.variants ?? []).flatMap(({ steps }) => steps),
    ...triggerSteps(ability.grants),
  ])
}
