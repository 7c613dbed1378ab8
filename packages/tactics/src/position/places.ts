import type { Box, Point } from '@encounter-lab/rules-5e/board/box.ts'
import { boxAt, boxOf, gapBetween } from '@encounter-lab/rules-5e/board/box.ts'
import { TOTAL_COVER } from '@encounter-lab/rules-5e/board/sightlines.ts'
import { STEP_X, STEP_Y } from '@encounter-lab/rules-5e/board/terrain.ts'
import type { MoveAllowance } from '@encounter-lab/rules-5e/queries/movement/allowance.ts'
import { turnAllowance } from '@encounter-lab/rules-5e/queries/movement/allowance.ts'
import { highestFor, isClear, passesWalls } from '@encounter-lab/rules-5e/queries/movement/room.ts'
import { heightWithin, reachable } from '@encounter-lab/rules-5e/queries/movement/routes.ts'
import { provokesNothing } from '@encounter-lab/rules-5e/queries/opportunity.ts'
import { coverBetween } from '@encounter-lab/rules-5e/queries/walls.ts'
import { MOST_CREATURES } from '@encounter-lab/rules-5e/schema/setup.ts'
import { CONDITION, FEET_PER_SQUARE } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Combatant } from '@encounter-lab/rules-5e/state/combatant.ts'
import type { Situation } from '../estimate/situation.ts'
import { leastBy } from '../least.ts'
import type { Destination } from '../movement/walk-costs.ts'
import { costOfOpportunityAttack, costOfWalk } from '../movement/walk-costs.ts'
import { WEIGHTS } from '../weights.ts'
import type { NearbyFoe } from './nearby-foe.ts'
import type { Position } from './position.ts'
import { isScreened } from './screening.ts'

/** How many of the best-looking places have their routes tried. */
const TRIES = 4
const MOST_STANDS = 7

/** A power that reaches no farther is used from the squares around its target. */
const LONGEST_RING = 3

/** In squares. A faster creature looks no farther than this in one move. */
const FARTHEST = 16

export interface Place {
  readonly space: Box
  /** Of ending the turn there, and of the opportunity attacks on setting out. */
  readonly cost: number
}

/** A place to use a power from. */
export interface Stand extends Place {
  /** The share of the power's worth that cover and foes beside it leave. */
  readonly share: number
}

const costOf = ({ cost }: Place): number => cost

/** The places that an allowance of movement can reach, of which a spread is looked at. */
export class Places {
  readonly here: Place
  private readonly situation: Situation
  private readonly position: Position
  /** Undefined for what is left of the turn's own. */
  private readonly granted: MoveAllowance | undefined
  private readonly allowance: MoveAllowance
  private readonly squares: number
  private readonly ways: Uint16Array | undefined
  private readonly provokes: boolean
  private knownSpread: Place[] | undefined = undefined
  private knownBest: Place | undefined = undefined
  /** Null if it had better stay. */
  private knownDestination: Destination | null | undefined = undefined
  private knownStands: Map<number, Stand[]> | undefined = undefined

  constructor(situation: Situation, granted?: MoveAllowance) {
    const { actor, position } = situation
    const { terrain } = actor.fight
    const allowance = granted ?? turnAllowance(actor, 1)
    const isTeleport = allowance.step?.gait === 'teleport'
    const feetPerSquare = FEET_PER_SQUARE * (actor.is(CONDITION.prone) && !isTeleport ? 2 : 1)
    this.situation = situation
    this.position = position
    this.granted = granted
    this.allowance = allowance
    this.squares = Math.min(FARTHEST, Math.floor(allowance.feet / feetPerSquare))
    this.ways =
      terrain.hasDistanceMaps && !isTeleport && !passesWalls(actor)
        ? terrain.distancesTo(boxAt(actor.x, actor.y, 0, 1), actor.span)
        : undefined
    this.provokes = !provokesNothing(actor, allowance)
    const space = boxOf(actor)
    this.here = { space, cost: position.costAt(space) }
  }

  /** The best-looking place to end in. Its route has not been tried. */
  get best(): Place {
    this.knownBest ??= this.refined(leastBy(this.spread, 1, costOf)[0] as Place)
    return this.knownBest
  }

  /** The best place that it can really get to, if that beats staying. */
  destination(): Destination | undefined {
    if (this.knownDestination === undefined) this.knownDestination = this.findDestination() ?? null
    return this.knownDestination ?? undefined
  }

  private findDestination(): Destination | undefined {
    const { best, here, situation } = this
    const least = WEIGHTS.leastGainOfMove * situation.profile.threat
    if (here.cost - best.cost <= least) return undefined
    const found = this.bestRouted(this.spread, least)
    if (
      found ||
      this.allowance.step?.gait === 'teleport' ||
      Number.isFinite(this.costOfWalkTo(pointOf(best.space)))
    )
      return found
    // Difficult ground or a crowd keeps it from the spread, so it looks at every square within its reach.
    const places = reachable(
      situation.actor,
      this.granted ?? turnAllowance(situation.actor, best.space.z),
      best.space.z,
    ).map(({ x, y, z }) => this.placeOf(boxAt(x, y, z, here.space.span)))
    return this.bestRouted(places, least)
  }

  /** Of the best-looking few, the one that gains most once its route is counted. */
  private bestRouted(places: readonly Place[], least: number): Destination | undefined {
    const { here } = this
    let found: Destination | undefined
    for (const { space, cost } of leastBy(places, TRIES, costOf)) {
      const toBeat = found?.gain ?? least
      if (here.cost - cost <= toBeat) break
      const to = pointOf(space)
      const gain = here.cost - cost + this.reactionsOnWayTo(space) - this.costOfWalkTo(to)
      if (gain > toBeat) found = { to, gain }
    }
    return found
  }

  /** Up to `count` good places that it can get to, each well apart from the others. */
  distinct(count: number): Point[] {
    const found: Box[] = []
    const { best, here, spread } = this
    for (const { space } of [best, ...spread.toSorted((one, other) => one.cost - other.cost)]) {
      if (found.length === count) break
      const isNew =
        space !== here.space && found.every((other) => gapBetween(other, space) > this.squares / 3)
      if (isNew && Number.isFinite(this.costOfWalkTo(pointOf(space)))) found.push(space)
    }
    return found.map(pointOf)
  }

  /** Infinite if there is no way. */
  costOfWalkTo(to: Point): number {
    const allowance = this.granted ?? turnAllowance(this.situation.actor, to.z)
    return costOfWalk(this.situation, allowance, to) ?? Number.POSITIVE_INFINITY
  }

  /** How much worse the turn ends for going by way of this space than it could otherwise. */
  costOfGoingTo(space: Box): number {
    const { situation, position, best } = this
    const left = this.squares - this.stepsTo(space)
    let end = position.costAt(space)
    const onward = stepToward(space, best.space, left)
    if (onward && situation.actor.fight.terrain.fits(onward.x, onward.y, onward.span)) {
      let after = position.costAt(onward)
      for (const { box, reach, creature } of this.provokes ? position.foes : []) {
        if (gapBetween(space, box) <= reach && gapBetween(onward, box) > reach && creature.isAble)
          after += costOfOpportunityAttack(situation, creature)
      }
      end = Math.min(end, after)
    }
    return Math.max(0, this.reactionsOnWayTo(space) + end - best.cost)
  }

  /** The best few places within `range` squares of a target and in view of it, the best first. */
  standsFor(target: Combatant, range: number): readonly Stand[] {
    const key = range * MOST_CREATURES + target.index
    this.knownStands ??= new Map()
    let stands = this.knownStands.get(key)
    if (!stands) {
      stands = this.findStands(boxOf(target), range)
      this.knownStands.set(key, stands)
    }
    return stands
  }

  private findStands(target: Box, range: number): Stand[] {
    const { actor, profile } = this.situation
    const { position } = this
    const isShot = range > LONGEST_RING
    const stands: Stand[] = []
    for (const { space, cost } of isShot
      ? this.placesInRange(target, range)
      : this.placesAround(target, range)) {
      const cover = coverBetween(actor.fight, space, target)
      if (cover === TOTAL_COVER) continue
      const isCrowded = isShot && position.foes.some(({ box }) => gapBetween(space, box) <= 1)
      const degrees =
        cover || Number(gapBetween(space, target) > 1 && isScreened(space, target, position.bodies))
      const share = (1 - WEIGHTS.coverPerDegree * degrees) * (isCrowded ? WEIGHTS.shotInMelee : 1)
      stands.push({ space, cost, share })
    }
    const rankOf = ({ space, cost, share }: Stand): number =>
      cost + profile.threat * (WEIGHTS.squareWalked * this.stepsTo(space) - share)
    // Where it could go on to is dear to work out, so only the best few get that.
    const best = leastBy(stands, MOST_STANDS, rankOf).map(({ space, share }) => ({
      space,
      cost: this.costOfGoingTo(space),
      share,
    }))
    return leastBy(best, TRIES, rankOf)
  }

  private placesAround(target: Box, range: number): Place[] {
    return this.ring(target, range).map((space) => this.placeOf(space))
  }

  private placesInRange(target: Box, range: number): Place[] {
    return this.spread.filter(
      (place) => place !== this.here && gapBetween(place.space, target) <= range,
    )
  }

  /** The free spaces at just this distance from a target. A flier may also hover that far above it. */
  private ring(target: Box, range: number): Box[] {
    const { actor } = this.situation
    const { span } = actor
    const lowest = this.allowance.flies ? Math.max(0, target.z - span + 1 - range) : actor.z
    const highest = Math.min(highestFor(actor), target.z + target.span - 1 + range)
    const hovers = this.allowance.flies && this.position.caution > 0 && highest > lowest
    const spaces: Box[] = []
    const [left, right] = [target.x - span + 1 - range, target.x + target.span - 1 + range]
    const [top, bottom] = [target.y - span + 1 - range, target.y + target.span - 1 + range]
    for (let y = top; y <= bottom; y++) {
      for (
        let x = left;
        x <= right;
        x += y === top || y === bottom ? 1 : Math.max(1, right - left)
      ) {
        const space = boxAt(x, y, lowest, span)
        const above = hovers && boxAt(x, y, highest, span)
        if (above && this.mayEndIn(above)) spaces.push(above)
        else if (gapBetween(space, target) <= range && this.mayEndIn(space)) spaces.push(space)
      }
    }
    return spaces
  }

  /** Where it is, and a grid of places around that. A flier also looks from above its foes' reach. */
  private get spread(): Place[] {
    if (this.knownSpread) return this.knownSpread
    const { squares, allowance, position } = this
    const { actor } = this.situation
    const spread = [this.here]
    const safe =
      Math.max(0, ...position.foes.map(({ box, reach }) => box.z + box.span + reach - 1)) + 1
    const z = heightWithin(actor, allowance, position.caution > 0 ? safe : 0)
    const rings = Math.min(squares, actor.fight.sightlines.isOpen ? 2 : 3)
    for (let down = -rings; down <= rings && rings > 0; down++) {
      for (let across = -rings; across <= rings; across++) {
        const x = actor.x + Math.round((across * squares) / rings)
        const place = this.placeAt(x, actor.y + Math.round((down * squares) / rings), z)
        if (place) spread.push(place)
      }
    }
    // The squares beside a foe are too few for the grid to find.
    const nearest = position.foes[0]
    if (nearest && squares > 0 && !this.situation.profile.prefersRange)
      spread.push(...this.placesAround(nearest.box, Math.max(1, actor.compiled.reach)))
    this.knownSpread = spread
    return spread
  }

  /** Steps from a place to a better one beside it, and adds those that it finds to the spread. */
  private refined(start: Place): Place {
    let best = start
    for (let round = 0; round < 2 && this.squares > 0; round++) {
      const from = best
      const { x, y, z } = from.space
      for (let step = 0; step < STEP_X.length; step++) {
        const place = this.placeAt(x + (STEP_X[step] as number), y + (STEP_Y[step] as number), z)
        if (!place || place.cost >= best.cost) continue
        best = place
        this.spread.push(place)
      }
      if (best === from) break
    }
    return best
  }

  private placeAt(x: number, y: number, z: number): Place | undefined {
    const space = boxAt(x, y, z, this.here.space.span)
    return this.mayEndIn(space) ? this.placeOf(space) : undefined
  }

  private placeOf(space: Box): Place {
    return { space, cost: this.position.costAt(space) + this.reactionsOnWayTo(space) }
  }

  private mayEndIn(space: Box): boolean {
    const { actor } = this.situation
    const { terrain } = actor.fight
    const { x, y, z, span } = space
    if (!terrain.fits(x, y, span)) return false
    const steps = this.stepsTo(space)
    return (
      steps > 0 &&
      steps <= this.squares &&
      (this.allowance.flies || terrain.floorAt(x, y, span) === 0) &&
      isClear(actor, x, y, z, span)
    )
  }

  private stepsTo({ x, y, z }: Box): number {
    const from = this.here.space
    const round = this.ways?.[y * this.situation.actor.fight.terrain.width + x] ?? 0
    return Math.max(Math.abs(x - from.x), Math.abs(y - from.y), Math.abs(z - from.z), round)
  }

  private reactionsOnWayTo(space: Box): number {
    const { foes } = this.position
    let cost = 0
    for (let at = 0; at < foes.length; at++) {
      const { box, reach, leavingCost, enteringCost } = foes[at] as NearbyFoe
      if (leavingCost > 0 && this.provokes && gapBetween(space, box) > reach) cost += leavingCost
      if (enteringCost > 0 && gapBetween(space, box) <= reach) cost += enteringCost
    }
    return cost
  }
}

export const pointOf = ({ x, y, z }: Point): Point => ({ x, y, z })

/** Where so many squares take a creature on a straight way. Undefined if that is nowhere. */
function stepToward(from: Box, to: Box, squares: number): Box | undefined {
  if (squares <= 0) return undefined
  const toward = (own: number, other: number): number =>
    own + Math.max(-squares, Math.min(squares, other - own))
  return boxAt(toward(from.x, to.x), toward(from.y, to.y), toward(from.z, to.z), from.span)
}
