import type { Box, Point } from '../board/box.ts'
import { centreOf } from '../board/box.ts'
import { LONGEST_SIDE } from '../schema/setup.ts'
import type { Shape } from '../schema/targeting.ts'
import { FEET_PER_SQUARE } from '../schema/terms.ts'
import type { Power } from '../state/power.ts'
import { whyIllegal, whyIllegalPower } from './legal.ts'
import { turnAllowance } from './movement/allowance.ts'
import { reachable } from './movement/routes.ts'
import type { Choice, Question } from './question.ts'
import { choiceToReady, choiceToUse, PASS } from './question.ts'
import { sectionsInRange } from './walls.ts'

/** A cone or a line goes through the creature's centre. Any other shape gets four aims around it. */
function aimsAt({ form, size }: Shape, creature: Box): Point[] {
  if (form === 'cone' || form === 'line') return [{ ...centreOf(creature) }]
  const { x, y, z } = creature
  if (form === 'wall') return [{ x, y, z }]
  const offsets = [0, 1 - size / FEET_PER_SQUARE]
  return offsets.flatMap((dx) => offsets.map((dy) => ({ x: x + dx, y: y + dy, z })))
}

/** The uses of a power that are worth checking. They need not be legal. */
export function usesOf({ actor }: Question, power: Power): Choice[] {
  const { target: targeting, on } = power
  const { creatures } = actor.fight
  if (on) return [choiceToUse(power)]
  const shape = targeting?.shape
  if (shape && shape.form !== 'emanation') {
    return creatures
      .flatMap((one) => aimsAt(shape, one))
      .map((aim) => choiceToUse(power, undefined, aim))
  }
  if (targeting?.aim !== 'creature' && targeting?.aim !== 'corpse') return [choiceToUse(power)]
  const sections = power.attack ? sectionsInRange(actor, power) : []
  return [
    ...creatures.map(({ index }) => choiceToUse(power, index)),
    ...sections.map(
      ({
        face: {
          inner: { x, y, z },
        },
      }) => choiceToUse(power, undefined, { x, y, z }),
    ),
  ]
}

function squaresAround({ x, y }: Box, feet: number): Point[] {
  const reach = Math.floor(feet / FEET_PER_SQUARE)
  const offsets = Array.from({ length: 2 * reach + 1 }, (_, at) => at - reach)
  return offsets.flatMap((dy) => offsets.map((dx) => ({ x: x + dx, y: y + dy, z: 0 })))
}

function placesOf({ kind, actor, allowance }: Question): Point[] {
  if (kind !== 'turn' && kind !== 'move') return []
  if (allowance?.step?.gait === 'teleport')
    return squaresAround(actor, Math.min(allowance.feet, LONGEST_SIDE * FEET_PER_SQUARE))
  return [...new Set([actor.z, 0])].flatMap((height) =>
    reachable(actor, allowance ?? turnAllowance(actor, height), height),
  )
}

/**
 * The legal answers to a question. An area can be aimed at any point, so it is listed as aimed at each
 * creature. A move is listed at the mover's own height and on the ground.
 */
export function legalChoices(question: Question): Choice[] {
  const powers = question.powers.filter((power) => !whyIllegalPower(question, power))
  const candidates: Choice[] = [
    ...powers.flatMap((power) => usesOf(question, power)),
    ...placesOf(question).map((to): Choice => ({ kind: 'move', to })),
    ...powers.map(choiceToReady),
    ...question.actor.fight.definitions.map.doors.map(
      (_, door): Choice => ({ kind: 'door', door }),
    ),
    { kind: 'stand' },
    PASS,
  ]
  const distinct = new Map(candidates.map((choice) => [JSON.stringify(choice), choice]))
  return [...distinct.values()].filter((choice) => !whyIllegal(question, choice))
}
