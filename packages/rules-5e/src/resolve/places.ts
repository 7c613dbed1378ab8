import { type Box, feetBetween, type Point } from '../board/box.ts'
import { moveQuestion, type Placing } from '../queries/question.ts'
import { PERSON } from '../schema/setup.ts'
import { FEET_PER_SQUARE } from '../schema/terms.ts'
import type { Combatant } from '../state/combatant.ts'
import { decide } from './decide.ts'

const TO_ANY_SQUARE = { do: 'move', gait: 'teleport', distance: 'full' } as const

/**
 * Lets a person pick one of these places on the map, as for a move. Undefined stands for the usual
 * place, which is all that a tactic takes, so that a simulation never lists them.
 */
export function askForPlace<Place extends Point>(
  chooser: Combatant,
  placing: Placing,
  listPlaces: () => readonly Place[],
): Place | undefined {
  if (chooser.tactic !== PERSON) return undefined
  const places = listPlaces()
  if (places.length < 2) return undefined
  const squares = places.reduce(
    (most, { x, y }) => Math.max(most, Math.abs(x - chooser.x), Math.abs(y - chooser.y)),
    1,
  )
  const feet = squares * FEET_PER_SQUARE
  const question = moveQuestion(chooser, { feet, flies: false, step: TO_ANY_SQUARE, places })
  question.placing = placing
  const choice = decide(question)
  if (choice.kind !== 'move') return undefined
  return places.findLast(({ x, y }) => x === choice.to.x && y === choice.to.y)
}

/** The spaces of this span on the ground that are within so many feet of a creature. */
export function spacesNear(creature: Combatant, feet: number, span: number): Box[] {
  const { width, height } = creature.fight.terrain
  return Array.from({ length: width * height }, (_, square) => ({
    x: square % width,
    y: Math.floor(square / width),
    z: 0,
    span,
  })).filter((space) => feetBetween(creature, space) <= feet)
}
