import type { Box } from '@encounter-lab/rules-5e/board/box.ts'
import { boxOf, gapBetween } from '@encounter-lab/rules-5e/board/box.ts'
import { NO_COVER, TOTAL_COVER } from '@encounter-lab/rules-5e/board/sightlines.ts'
import { canReact } from '@encounter-lab/rules-5e/queries/affordable.ts'
import { watches } from '@encounter-lab/rules-5e/queries/opportunity.ts'
import { coverBetween } from '@encounter-lab/rules-5e/queries/walls.ts'
import { CONDITION, FEET_PER_SQUARE } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Combatant } from '@encounter-lab/rules-5e/state/combatant.ts'
import type { Situation } from '../estimate/situation.ts'
import { costOfOpportunityAttack } from '../movement/walk-costs.ts'
import type { PowerIndex } from '../plan/power-index.ts'
import { WEIGHTS } from '../weights.ts'
import { isScreened } from './screening.ts'

/** A way round that is this much longer than the straight one counts as no way at all. */
const LONGEST_DETOUR = 60

export function squaresOfSpeed(creature: Combatant): number {
  return Math.floor(creature.speed / FEET_PER_SQUARE)
}

/** How far a creature with this much movement can make up a distance: 1 within a move, and 0 beyond a Dash. */
function shareWithinMove(short: number, move: number, withinDash: number): number {
  if (short <= move) return 1
  return short > 2 * move ? 0 : (withinDash * (2 * move - short + 1)) / move
}

/** One foe, as it bears on where the deciding creature stands. */
export class NearbyFoe {
  readonly creature: Combatant
  readonly box: Box
  readonly reach: number
  /** What leaving its reach would cost. */
  readonly leavingCost: number
  /** What coming into its reach would cost, if it has readied a blow. */
  readonly enteringCost: number
  /** What catching it in the deciding creature's own emanation is worth, for each point of damage. */
  readonly priority: number
  /** For the latest space given to `measure`: squares straight and on foot, and the cover between. */
  gap = 0
  way = 0
  cover = 0
  private readonly situation: Situation
  /** Those that could come between it and the deciding creature. */
  private bodies: readonly Box[] = []
  /** The ways to it for the deciding creature, which may be too large for some. */
  private readonly ways: Uint16Array | undefined
  private readonly move: number
  private readonly range: number
  private readonly flies: boolean
  private isOverhead = false
  private space: Box
  /** Another of the deciding creature's side is in its reach. */
  private isEngaged = false
  /** What it would do to the deciding creature, and that creature to it, weighed by priority. */
  private readonly melee: number
  private readonly ranged: number
  private readonly ownMelee: number
  private readonly ownRanged: number
  /** The most that it would do to someone else: as things are, and with the deciding creature beside it. */
  private elsewhere = 0
  private elsewhereIfEngaged = 0

  constructor(
    situation: Situation,
    foe: Combatant,
    allies: readonly Combatant[],
    bodies: readonly Box[],
  ) {
    const { actor } = situation
    const { terrain } = actor.fight
    const weights = situation.weightsOf(foe).current()
    const own = situation.weightsOf(actor).current()
    const against = weights.powerIndex.matchupWith(foe, actor)
    const onIt = own.powerIndex.matchupWith(actor, foe)
    const vulnerability = foe.isAble && foe.hp > 0 ? own.priority : 0
    this.situation = situation
    this.creature = foe
    this.box = boxOf(foe)
    this.space = this.box
    this.reach = Math.max(1, foe.compiled.reach)
    this.ways = terrain.hasDistanceMaps ? terrain.distancesTo(this.box, actor.span) : undefined
    this.move = squaresOfSpeed(foe) >> (foe.is(CONDITION.prone) ? 1 : 0)
    this.range = weights.profile.range
    this.flies = foe.status.fly > 0
    this.priority = weights.priority
    this.melee = against.melee * vulnerability
    this.ranged = against.ranged * vulnerability

    this.ownMelee = onIt.melee * weights.priority
    this.ownRanged = onIt.ranged * weights.priority
    this.leavingCost =
      weights.gap <= foe.compiled.reach && watches(foe, actor)
        ? costOfOpportunityAttack(situation, foe)
        : 0
    this.enteringCost =
      foe.readied !== null && weights.gap > this.reach && canReact(foe)
        ? WEIGHTS.readiedAttack * against.opportunityDamage * vulnerability
        : 0
    if (vulnerability > 0) this.weighOtherTargets(allies, weights.powerIndex)
    if (this.ranged > 0)
      this.bodies = bodies.filter(
        (body) => gapBetween(body, this.box) > 0 && gapBetween(body, actor) <= weights.gap,
      )
  }

  measure(space: Box): this {
    const { box, ways } = this
    const { fight } = this.creature
    const { terrain } = fight
    this.gap = gapBetween(space, box)
    const steps = ways ? (ways[space.y * terrain.width + space.x] as number) : 0
    this.way = Math.min(Math.max(this.gap, steps), this.gap + LONGEST_DETOUR)
    this.cover = coverBetween(fight, box, space)
    this.space = space
    this.isOverhead = !this.flies && space.z - box.z - box.span >= this.reach
    return this
  }

  /** How much more it would do to the side for having the deciding creature in the measured space. */
  get danger(): number {
    const own = this.damageOf(this.melee, this.ranged, this.isEngaged)
    // Standing beside a shooter to spoil its aim is for those that fight there.
    const hampers = this.gap <= 1 && !this.situation.profile.prefersRange
    const other = hampers ? this.elsewhereIfEngaged : this.elsewhere
    // It goes for its best target, but may misjudge which that is.
    return (
      Math.max(own, other) + WEIGHTS.lesserTarget * Math.min(own, this.elsewhere) - this.elsewhere
    )
  }

  /** What the deciding creature could do to it next turn from the measured space, in melee. */
  blowOnIt(move: number, reach: number, canRise: boolean): number {
    const { way, ownMelee } = this
    if (!canRise && this.box.z - this.situation.actor.span >= reach) return 0
    return way <= reach
      ? ownMelee
      : ownMelee *
          WEIGHTS.ownBlowAfterMove *
          shareWithinMove(way - reach, move, WEIGHTS.ownBlowAfterDash)
  }

  shotOnIt(move: number, range: number): number {
    const { gap, way, cover, ownRanged } = this
    return cover === TOTAL_COVER
      ? ownRanged *
          WEIGHTS.ownShotAroundCorner *
          shareWithinMove(Math.max(way - gap, way - range), move, 0)
      : ownRanged * shareWithinMove(gap - range, move, 0)
  }

  /** What it would deal to a creature in the measured space. */
  private damageOf(melee: number, ranged: number, isEngaged: boolean): number {
    const { gap, way, cover, reach, move } = this
    const blow = this.isOverhead
      ? 0
      : way <= reach
        ? 1
        : (isEngaged ? WEIGHTS.blowAfterLeaving : WEIGHTS.blowAfterMove) *
          shareWithinMove(way - reach, move, WEIGHTS.blowAfterDash) *
          (1 - (WEIGHTS.blowLostToDistance * (way - reach)) / (2 * move + 1))
    const inView =
      cover === TOTAL_COVER
        ? WEIGHTS.shotAroundCorner * shareWithinMove(way - gap, move, 0)
        : 1 - WEIGHTS.coverPerDegree * cover
    const shot =
      ranged *
      inView *
      (gap > this.range + move ? WEIGHTS.shotAtLongRange : 1) *
      (isEngaged || gap <= 1 ? WEIGHTS.shotInMelee : 1)
    if (shot <= melee * blow) return melee * blow
    const isBehindCreature =
      cover === NO_COVER && gap > 1 && isScreened(this.box, this.space, this.bodies)
    return isBehindCreature ? Math.max(melee * blow, shot * (1 - WEIGHTS.coverFromCreature)) : shot
  }

  private weighOtherTargets(allies: readonly Combatant[], powerIndex: PowerIndex): void {
    const { creature, situation } = this
    const count = allies.length
    for (let at = 0; at < count; at++)
      this.isEngaged ||= gapBetween(allies[at] as Combatant, this.box) <= 1
    for (let at = 0; at < count; at++) {
      const ally = allies[at] as Combatant
      const { priority } = situation.weightsOf(ally).current()
      const { melee, ranged } = powerIndex.matchupWith(creature, ally)
      this.measure(boxOf(ally))
      const ifEngaged = priority * this.damageOf(melee, ranged, true)
      const ifFree = this.isEngaged ? ifEngaged : priority * this.damageOf(melee, ranged, false)
      this.elsewhere = Math.max(this.elsewhere, ifFree)
      this.elsewhereIfEngaged = Math.max(this.elsewhereIfEngaged, ifEngaged)
    }
  }
}
