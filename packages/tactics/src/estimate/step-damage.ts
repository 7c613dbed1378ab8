import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import { meanOf } from '@encounter-lab/tabletop/dice.ts'

export interface Odds {
  readonly hitChance: number
  readonly failedSaveChance: number
  readonly conditionalStepChance: number
}

/** What a step deals to an ordinary creature at these odds. `damageOf` adds up the steps inside it. */
export function stepDamage(
  step: Step,
  { hitChance, failedSaveChance, conditionalStepChance }: Odds,
  damageOf: (steps: readonly Step[]) => number,
): number {
  switch (step.do) {
    case 'attack':
      return hitChance * damageOf(step.hit)
    case 'save':
      return (step.half ? (1 + failedSaveChance) / 2 : failedSaveChance) * damageOf(step.fail)
    case 'if':
      return damageOf(step.otherwise ?? step.steps) * (step.otherwise ? 1 : conditionalStepChance)
    case 'each':
      return step.target.aim === 'self' ? 0 : damageOf(step.steps)
    case 'throw':
    case 'landOn':
      return damageOf(step.steps)
    case 'extra':
    case 'bleed':
      return meanOf(step.dice)
    case 'damage':
      return step.parts
        .filter(({ when = [] }) => when.every(({ not }) => not))
        .reduce((damage, { dice }) => damage + Math.max(0, meanOf(dice)), 0)
    default:
      return 0
  }
}
