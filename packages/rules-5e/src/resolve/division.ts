// Healing that one use divides among its targets.

import { sum } from '@encounter-lab/tabletop/dice.ts'
import { canHeal } from '../queries/health.ts'
import type { Combatant } from '../state/combatant.ts'
import type { Use } from '../state/use.ts'
import { askForPlace } from './places.ts'

/** A person hands the hit points out in lots of these sizes, and passes to go on to the next size. */
const LOTS = [100, 10, 1]

interface Portion {
  readonly creature: Combatant
  /** How much more it can take. */
  room: number
  amount: number
}

function give(portion: Portion, most: number): number {
  const amount = Math.min(portion.room, most)
  portion.room -= amount
  portion.amount += amount
  return amount
}

/** Returns what is left. There is nothing to ask while that is enough for all. */
function handOut({ actor, name }: Use, portions: readonly Portion[], total: number): number {
  let left = total
  for (const lot of LOTS) {
    while (left >= lot && left < sum(portions.map(({ room }) => room))) {
      const open = portions.filter(({ room }) => room > 0)
      const chosen = askForPlace(actor, { cause: `${name}, the next ${lot} of ${left} HP` }, () =>
        open.map(({ creature }) => creature),
      )
      const portion = open.find(({ creature }) => creature === chosen)
      if (!portion) break
      left -= give(portion, lot)
    }
  }
  return left
}

/** What no person hands out goes to each in turn. Those at 0 hit points share it evenly, so that each of them wakes. */
function divide(
  use: Use,
  targets: readonly Combatant[],
  total: number,
  roomOf: (creature: Combatant) => number,
): Map<Combatant, number> {
  const portions = targets
    .filter(canHeal)
    .map((creature) => ({ creature, room: roomOf(creature), amount: 0 }))
  let left = handOut(use, portions, total)
  for (const [at, portion] of portions.entries()) {
    const stillDown = portions.slice(at + 1).filter(({ creature }) => creature.hp === 0)
    left -= give(portion, Math.ceil(left / (1 + stillDown.length)))
  }
  for (const portion of portions) left -= give(portion, left)
  return new Map(portions.map(({ creature, amount }) => [creature, amount]))
}

/** The part of `total` that falls to the use's target. `roomOf` says how much a creature can take. */
export function portionOf(
  use: Use,
  total: number,
  roomOf: (creature: Combatant) => number,
): number {
  const { shared, target } = use
  const portions = shared?.portions ?? divide(use, shared?.targets ?? [target], total, roomOf)
  if (shared) shared.portions = portions
  return portions.get(target) ?? 0
}
