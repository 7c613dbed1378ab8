// Damage as a challenge rating counts it: every attack hits and every saving throw fails.

import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { Targeting } from '@encounter-lab/rules-5e/schema/targeting.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import { CompiledCreature } from '@encounter-lab/rules-5e/state/compiled-creature.ts'
import type { Power } from '@encounter-lab/rules-5e/state/power.ts'
import { sum } from '@encounter-lab/tabletop/dice.ts'
import { memoized } from '@encounter-lab/tabletop/memoized.ts'
import { type Odds, stepDamage } from '@encounter-lab/tactics/estimate/step-damage.ts'

export const CAUGHT_IN_AREA = 2

const SURE: Odds = { hitChance: 1, failedSaveChance: 1, conditionalStepChance: 0 }

const ORDINARY_FACTS: readonly string[] = ['size', 'foe', 'seeing', 'inView']

/** These have no other creature, so what answers them without a target falls on its owner. */
const OWN_EVENTS: readonly (string | undefined)[] = ['fightStart', 'turnStart', 'turnEnd', 'moved']

/** True of an ordinary foe, with nothing arranged beforehand. */
const isOrdinary = (test: Test): boolean => ORDINARY_FACTS.includes(test.is) !== !!test.not

function foesTakenBy(target: Targeting | undefined, foes: number): number {
  if (target?.aim === 'self' || target?.side === 'allies') return 0
  if (target?.aim === 'area' || target?.aim === 'all') return foes
  if (target?.onward) return 1
  return target?.repeats ? (target.count ?? 1) : Math.min(foes, target?.count ?? 1)
}

/** A zone that is only its owner's space takes nobody who doesn't walk into that. */
function zoneStepsOf(step: Step): readonly Step[] {
  const zone = step.do === 'effect' ? step.effect.zone : undefined
  return (zone?.shape.size !== 0 && zone?.steps) || []
}

/** What one use of each of its powers deals to as many `foes` as it can take. What lasts, such as a zone, counts once. */
export function sureDamages(
  compiled: CompiledCreature,
  foes = CAUGHT_IN_AREA,
): (power: Power) => number {
  const known: number[] = []

  const ofStep = (step: Step): number => {
    switch (step.do) {
      case 'if':
        return ofSteps(step.when.every(isOrdinary) ? step.steps : step.otherwise)
      case 'afterwards':
        return ofSteps(step.steps)
      case 'each':
        return foesTakenBy(step.target, foes) * ofSteps(step.steps)
      case 'move':
        return foes * ofSteps(step.trample?.steps)
      case 'effect':
        return ofSteps(step.effect.triggers?.find(({ on }) => /turn/i.test(on))?.steps)
      case 'chance': {
        const chance = (step.sides + 1 - step.atLeast) / step.sides
        return chance * ofSteps(step.steps) + (1 - chance) * ofSteps(step.otherwise)
      }
      default:
        return stepDamage(step, SURE, ofSteps)
    }
  }
  const ofSteps = (steps: readonly Step[] = []): number => sum(steps.map(ofStep))

  const ofPower = (power: Power): number => {
    const { index, on, opening, steps, closing, target } = power
    if (known[index] !== undefined) return known[index]
    // So that two powers that use each other come to an end.
    known[index] = 0
    const all = [...opening, ...steps, ...closing]
    const zones = all.flatMap(zoneStepsOf)
    const borrowed = all.map((step) => {
      const options = step.do === 'use' ? compiled.named(step.options) : []
      return Math.max(0, ...options.filter(({ poolCosts }) => !poolCosts[0]).map(ofPower))
    })
    const taken = !target && OWN_EVENTS.includes(on) ? 0 : foesTakenBy(target, foes)
    known[index] = Math.max(taken * ofSteps(steps), foes * ofSteps(zones)) + sum(borrowed)
    return known[index]
  }
  return ofPower
}

/**
 * What one use of each ability deals to a lone foe, for a sheet whose spells are filled in. Of
 * several options it takes the strongest.
 */
export const damagesToOne = memoized((sheet: Sheet): ((ability: Ability) => number) => {
  const compiled = new CompiledCreature(sheet, [])
  const ofPower = sureDamages(compiled, 1)
  const ofBest = (powers: readonly Power[]): number => Math.max(0, ...powers.map(ofPower))
  return (ability) =>
    Math.max(
      ofBest(compiled.powers.filter((power) => power.ability === ability)),
      ...(ability.multiattacks ?? []).map(({ parts }) =>
        sum(parts.map(({ count, options }) => count * ofBest(compiled.named(options)))),
      ),
    )
})
