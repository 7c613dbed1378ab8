import { centreOf, feetBetween, type Point } from '../../rules/fifth/board/box.ts'
import type { UseChoice } from '../../rules/fifth/decision.ts'
import { refuseAim, refuseTarget } from '../../rules/fifth/legal.ts'
import { areaOf, caughtBy } from '../../rules/fifth/resolve/targets.ts'
import type { Combatant } from '../../rules/fifth/state/combatant.ts'
import type { Power } from '../../rules/fifth/state/power.ts'
import { beginUse } from '../../rules/fifth/state/use.ts'
import type { Shape, Targeting } from '../../rules/fifth/vocabulary/steps.ts'
import { FEET_PER_SQUARE } from '../../rules/fifth/vocabulary/terms.ts'
import { expectedValue, valueOn } from './expectation.ts'

export interface Option {
  readonly choice: UseChoice
  readonly value: number
}

/** Bounds the work of aiming into a crowd. */
const MOST_MARKS = 8

/** Ways to lay a shape so that it takes in `mark`. */
export function aimsAt(actor: Combatant, { form, size }: Shape, mark: Combatant): Point[] {
  if (form === 'cone' || form === 'line') return [centreOf(mark)]
  const squares = size / FEET_PER_SQUARE
  const { x, y, z, span } = mark
  if (form === 'cube') {
    const beside = (at: number, own: number): number[] => [
      at,
      at + span - squares,
      own + actor.span,
      own - squares,
    ]
    return beside(x, actor.x).flatMap((left) =>
      beside(y, actor.y).map((top) => ({ x: left, y: top, z })),
    )
  }
  // On it, and off to each side by as much as still catches it.
  const lean = Math.floor(squares * 0.7)
  const around = (at: number): number[] => [at, at + span + lean - 1, at - lean + 1]
  return around(x).flatMap((left) => around(y).map((top) => ({ x: left, y: top, z })))
}

function bestAim(
  actor: Combatant,
  power: Power,
  targeting: Targeting,
  marks: readonly Combatant[],
): Option | undefined {
  const values: number[] = []
  const valueAt = (aim: Point | undefined): number => {
    const area = targeting.aim === 'area' ? areaOf(actor, targeting, aim) : undefined
    let total = 0
    for (const target of caughtBy(actor, targeting, area)) {
      const use = beginUse(actor, power, target)
      use.area = area
      values[target.index] ??= expectedValue(use, power.steps)
      total += values[target.index] ?? 0
    }
    return total
  }
  const { shape, range = 0 } = targeting
  if (!shape || shape.form === 'emanation') {
    return { choice: { kind: 'use', power: power.index }, value: valueAt(undefined) }
  }
  let best: Option | undefined
  for (const mark of marks.slice(0, MOST_MARKS)) {
    if (feetBetween(actor, mark) > range + shape.size) continue
    for (const aim of aimsAt(actor, shape, mark)) {
      if (refuseAim(actor, targeting, aim)) continue
      const value = valueAt(aim)
      if (!best || value > best.value)
        best = { choice: { kind: 'use', power: power.index, aim }, value }
    }
  }
  return best
}

/** The best use of a power from where the creature stands. Of equals, the earlier mark wins. */
export function bestUse(
  actor: Combatant,
  power: Power,
  marks: readonly Combatant[],
): Option | undefined {
  const targeting = power.target
  if (!targeting || targeting.aim === 'self') {
    return { choice: { kind: 'use', power: power.index }, value: valueOn(actor, power, actor) }
  }
  if (targeting.aim === 'area' || targeting.aim === 'all')
    return bestAim(actor, power, targeting, marks)
  const isForFoes = targeting.aim === 'creature' && targeting.side !== 'allies'
  for (const target of isForFoes ? marks : actor.fight.creatures) {
    if (refuseTarget(actor, power, target)) continue
    const value = valueOn(actor, power, target)
    if (value > 0)
      return { choice: { kind: 'use', power: power.index, target: target.index }, value }
  }
  return undefined
}
