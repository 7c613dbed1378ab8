import type { Box } from '../../board/box.ts'
import { axisGap, boxAt } from '../../board/box.ts'
import { TOTAL_COVER } from '../../board/sightlines.ts'
import { UNREACHED } from '../../board/terrain.ts'
import { spanOf } from '../../schema/terms.ts'
import type { Combatant } from '../../state/combatant.ts'
import { wallCover } from '../walls.ts'
import { leastSpan, passesWalls, spanAt } from './room.ts'

/** To be within `range` squares of any of the boxes, with a line to it. With a range of −1, to be right there. */
export class Goal {
  private readonly mover: Combatant
  private readonly span: number
  private readonly boxes: readonly Box[]
  private readonly range: number
  /** For each box, the steps to it around the walls, where that is known. */
  private readonly ways: readonly Uint16Array[] | undefined

  constructor(mover: Combatant, boxes: readonly Box[], range: number) {
    const { terrain } = mover.fight
    const isGuided = range >= 0 && terrain.hasDistanceMaps && !passesWalls(mover)
    this.mover = mover
    this.span = range < 0 ? 1 : mover.span
    this.boxes = boxes
    this.range = range
    this.ways = isGuided
      ? boxes.map((box) => terrain.distancesTo(box, leastSpan(mover)))
      : undefined
  }

  private gap(x: number, y: number, span: number, box: Box): number {
    return Math.max(axisGap(x, span, box.x, box.span), axisGap(y, span, box.y, box.span))
  }

  /** Squares from here to the nearest box. */
  estimate(x: number, y: number): number {
    const { boxes, ways } = this
    let least = UNREACHED
    if (ways) {
      const square = y * this.mover.fight.terrain.width + x
      for (let at = 0; at < ways.length; at++)
        least = Math.min(least, (ways[at] as Uint16Array)[square] as number)
      if (least < UNREACHED) return least
    }
    for (let at = 0; at < boxes.length; at++)
      least = Math.min(least, this.gap(x, y, this.span, boxes[at] as Box))
    return least
  }

  /** Favours the straighter of two equally short ways. Smaller is better. */
  drift(x: number, y: number): number {
    const { boxes, span } = this
    let least = 1023
    for (let at = 0; at < boxes.length; at++) {
      const box = boxes[at] as Box
      least = Math.min(least, axisGap(x, span, box.x, box.span) + axisGap(y, span, box.y, box.span))
    }
    return least
  }

  /** The box that is nearest as the crow flies. */
  nearest(x: number, y: number): Box {
    let best = this.boxes[0] as Box
    for (const box of this.boxes)
      if (this.gap(x, y, this.span, box) < this.gap(x, y, this.span, best)) best = box
    return best
  }

  isMet(x: number, y: number): boolean {
    const { mover, boxes, range } = this
    if (range < 0) return x === boxes[0]?.x && y === boxes[0].y
    for (let place = 0; place < boxes.length; place++) {
      const box = boxes[place] as Box
      if (this.gap(x, y, spanOf(mover.status.size), box) > range) continue
      const span = spanAt(mover, x, y)
      if (span === 0 || this.gap(x, y, span, box) > range) continue
      const { fight } = mover
      if (fight.sightlines.cover(x, y, span, box) === TOTAL_COVER) continue
      if (
        fight.walls.length === 0 ||
        wallCover(fight, boxAt(x, y, mover.z, span), box) !== TOTAL_COVER
      )
        return true
    }
    return false
  }
}
