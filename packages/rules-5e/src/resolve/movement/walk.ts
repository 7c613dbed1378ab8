import type { Cell } from '@encounter-lab/tabletop/board.ts'
import { feetBetween, gapBetween, type Point } from '../../board/box.ts'
import { holds } from '../../queries/facts.ts'
import type { MoveAllowance } from '../../queries/movement/allowance.ts'
import { feetLeft, standingCost } from '../../queries/movement/allowance.ts'
import { shutDoorOnStep } from '../../queries/movement/doors.ts'
import type { Waypoint } from '../../queries/movement/pathfinder.ts'
import { hasRoomAt, nearestRoom, passesWalls, spanAt } from '../../queries/movement/room.ts'
import { routeTo } from '../../queries/movement/routes.ts'
import { provokesNothing, reactorsTo } from '../../queries/opportunity.ts'
import { DETACHING_FEET } from '../../schema/standard.ts'
import { CONDITION, FEET_PER_SQUARE } from '../../schema/terms.ts'
import type { Combatant } from '../../state/combatant.ts'
import type { Effect } from '../../state/effect.ts'
import type { Use } from '../../state/use.ts'
import { loseActions } from '../costs.ts'
import { endEffect } from '../effects.ts'
import { applyGround } from '../ground.ts'
import { breakCamouflage, revealExposed } from '../hiding.ts'
import { reportMishap } from '../report.ts'
import { runSteps } from '../steps.ts'
import { fire, fireAround } from '../triggers.ts'
import { applyZonesPerSquare, updateZonesAfterMove } from '../zones.ts'
import { swingDoor } from './doors.ts'
import { endDistantEffects, moveCarried, put, settle, slide } from './forced.ts'
import { fireEntersReach, offerOpportunity, offerReadied } from './opportunity.ts'

/** Steps are reported together, up to whatever interrupts them. */
class MoveReport {
  private readonly mover: Combatant
  private from: Cell
  private path: Cell[] = []

  constructor(mover: Combatant) {
    this.mover = mover
    this.from = { x: mover.x, y: mover.y }
  }

  add({ x, y }: Cell): void {
    if (this.mover.fight.report) this.path.push({ x, y })
  }

  flush(): void {
    const { mover, from, path } = this
    if (path.length === 0) return
    const feetUp = mover.z * FEET_PER_SQUARE
    mover.fight.report?.({ kind: 'move', actor: mover.entity, from, path, feetUp })
    this.from = { x: mover.x, y: mover.y }
    this.path = []
  }
}

function stepTo(mover: Combatant, to: Point): void {
  const fromStart = Math.max(Math.abs(to.x - mover.runStartX), Math.abs(to.y - mover.runStartY))
  if (mover.runLength > 0 && fromStart === mover.runLength + 1) {
    mover.runLength++
  } else {
    mover.runStartX = mover.x
    mover.runStartY = mover.y
    mover.runLength = 1
  }
  put(mover, to)
  moveCarried(mover)
}

/** Brings along whom the mover holds and whoever clings to it. */
function bringAlong(mover: Combatant, start: Point, walked: readonly Point[]): void {
  const held = mover.causedEffects.filter(({ kind }) => kind.conditions & CONDITION.grappled)
  const riders = mover.effects.filter(({ kind }) => kind.flags.ridden)
  for (const effect of [...held, ...riders]) {
    const other = effect.bearer === mover ? effect.source : effect.bearer
    const isLeftBehind = feetBetween(mover, other) > (effect.spec.tether ?? 0)
    if (effect.isOver || !other.occupiesSpace || !isLeftBehind) continue
    const z = Math.max(0, other.z + mover.z - start.z)
    const beside = { x: other.x + mover.x - start.x, y: other.y + mover.y - start.y, z }
    const isBeside =
      hasRoomAt(other, beside) &&
      mover.fight.sightlines.cover(beside.x, beside.y, other.span, mover) === 0
    const room = isBeside ? beside : nearestRoom(other, mover.x, mover.y, z)
    if (!room) continue
    const dragged = walked
      .slice(0, -1)
      .map(({ x, y }) => ({ x: other.x + x - start.x, y: other.y + y - start.y, z }))
      .filter(({ x, y }) => spanAt(other, x, y) > 0)
    slide(other, [...dragged, room], 'moved')
  }
  endDistantEffects(mover)
}

function enterSpaces(
  mover: Combatant,
  { step }: MoveAllowance,
  use: Use | undefined,
  moveReport: MoveReport,
): void {
  if ((!step?.trample && !mover.compiled.triggers.has('entersSpace')) || !mover.occupiesSpace)
    return
  const { creatures, turn } = mover.fight
  for (const other of creatures) {
    if (other === mover || !other.occupiesSpace || gapBetween(mover, other) > 0) continue
    if (other.enteredInTurn === turn.serial) continue
    other.enteredInTurn = turn.serial
    moveReport.flush()
    if (step?.trample && use && holds(step.trample.when, mover, other))
      runSteps(use.turnedOn(other), step.trample.steps)
    fire('entersSpace', mover, other)
  }
}

/** Returns false if a shut door stays shut. Only the first of a turn opens for free. */
function openTheWay(mover: Combatant, to: Point, moveReport: MoveReport): boolean {
  if (passesWalls(mover)) return true
  for (
    let door = shutDoorOnStep(mover, mover, to);
    door >= 0;
    door = shutDoorOnStep(mover, mover, to)
  ) {
    if (mover.interaction === 0) return false
    mover.interaction--
    moveReport.flush()
    swingDoor(mover, door)
  }
  return true
}

/** Goes to a legal place one step at a time, for as long as the mover is able to go on. */
export function walk(mover: Combatant, allowance: MoveAllowance, to: Point, use?: Use): void {
  const path = routeTo(mover, allowance, to) ?? []
  mover.fight.knownRoute = undefined
  const start = { x: mover.x, y: mover.y, z: mover.z }
  for (const effect of mover.causedEffects) {
    if (!effect.kind.flags.ridden) continue
    endEffect(effect, 'letGo', mover.name)
    if (!allowance.step) mover.feetMoved += DETACHING_FEET
  }
  const isSafe = provokesNothing(mover, allowance)
  const reactors = reactorsTo(mover, path.length)
  const isAwaited = reactors.some(({ readied }) => readied !== null)
  const isWatched = mover.fight.catalogue.triggers.has('foeEntersReach')
  const { speed } = mover
  const wasProne = mover.is(CONDITION.prone)
  const moveReport = new MoveReport(mover)
  let last: Point = start
  let paid = 0
  const isStopped = (): boolean =>
    !mover.isHere ||
    mover.flags.swallowed ||
    (mover.speed < speed && !!allowance.step) ||
    mover.is(CONDITION.prone) !== wasProne ||
    mover.x !== last.x ||
    mover.y !== last.y ||
    mover.z !== last.z

  for (const next of path) {
    if (!openTheWay(mover, next, moveReport)) {
      // The turn's movement ends at a door that the mover has no interaction left for.
      if (!allowance.step) mover.feetMoved = mover.speed * mover.speedMultiple
      break
    }
    for (let at = 0; !isSafe && at < reactors.length; at++)
      offerOpportunity(reactors[at] as Combatant, mover, next, moveReport)
    if (isStopped() || (!allowance.step && feetLeft(mover, allowance.flies) < next.feet - paid))
      break
    stepTo(mover, next)
    moveReport.add(next)
    if (!allowance.step) mover.feetMoved += next.feet - paid
    paid = next.feet
    const from = last
    last = next
    enterSpaces(mover, allowance, use, moveReport)
    if (mover.fight.zones.length > 0) {
      updateZonesAfterMove(mover, moveReport)
      const isInMidJump = allowance.step?.gait === 'jump' && next !== path.at(-1)
      applyZonesPerSquare(mover, from, moveReport, allowance.flies || isInMidJump)
    }
    applyGround(mover, moveReport)
    if (isWatched) fireEntersReach(mover, from, moveReport)
    if (isAwaited)
      for (const foe of reactors) if (foe.readied !== null) offerReadied(foe, mover, moveReport)
    if (isStopped()) break
  }
  moveReport.flush()
  if (!allowance.step && mover.flags.moveOrAct) payForMoving(mover)
  settle(mover)
  if (!mover.isHere) return
  if (mover.effects.some(isHold) || mover.causedEffects.some(isHold))
    bringAlong(mover, start, path.slice(0, path.indexOf(last as Waypoint) + 1))
  finishMove(mover)
}

/** For a creature that may move or act, but not both. */
function payForMoving(mover: Combatant): void {
  loseActions(mover)
  if (mover.flags.actionOrBonus) mover.bonus = 0
}

function isHold({ spec, kind }: Effect): boolean {
  return (
    (spec.tether ?? spec.leash) !== undefined ||
    (kind.conditions & CONDITION.grappled) !== 0 ||
    kind.flags.ridden
  )
}

export function finishMove(mover: Combatant): void {
  if (mover.flags.camouflaged) breakCamouflage(mover)
  revealExposed(mover.fight, mover)
  fire('moved', mover, mover)
  fireAround('otherMoved', mover)
}

export function standUp(creature: Combatant): void {
  creature.feetMoved += standingCost(creature)
  if (creature.flags.moveOrAct) payForMoving(creature)
  for (const effect of creature.effects)
    if (effect.kind.conditions & CONDITION.prone) endEffect(effect, 'stood')
  reportMishap(creature, 'stands')
}
