import type { Box, Point } from '../board/box.ts'
import { boxAt, feetBetween, gapBetween, gapFrom } from '../board/box.ts'
import { canReact, whyUnaffordable } from '../queries/affordable.ts'
import { hasUses, reactionsOf } from '../queries/costs.ts'
import { holds } from '../queries/facts.ts'
import { groundDamageAt } from '../queries/ground.ts'
import { whyIllegal } from '../queries/legal.ts'
import type { MoveAllowance } from '../queries/movement/allowance.ts'
import { grantedAllowance, turnAllowance } from '../queries/movement/allowance.ts'
import { approach, reachable, routeTo } from '../queries/movement/routes.ts'
import { choiceToUse, turnQuestion } from '../queries/question.ts'
import { isInView } from '../queries/senses.ts'
import { zoneHolds, zoneTakes } from '../queries/zones.ts'
import { DIRECTIONS } from '../schema/kinds.ts'
import { CONDITION } from '../schema/terms.ts'
import type { Combatant } from '../state/combatant.ts'
import type { Effect } from '../state/effect.ts'
import type { Power } from '../state/power.ts'
import { takeBerserkTurn } from './berserk.ts'
import { loseActions, pay, spendReaction } from './costs.ts'
import { standUp, walk } from './movement/walk.ts'
import { perform } from './perform.ts'
import { reportRemark } from './report.ts'
import { fireEffects } from './triggers.ts'

function compels({ kind: { flags } }: Effect): boolean {
  return flags.lured || flags.fleeing || flags.wandering || flags.lashing
}

/** Whichever place in its allowance scores highest, if any beats staying. */
function bestPlace(
  creature: Combatant,
  allowance: MoveAllowance,
  score: (place: Point) => number,
): Point | undefined {
  let [best, most]: [Point | undefined, number] = [undefined, score(creature)]
  for (const place of reachable(creature, allowance)) {
    const value = score(place)
    if (value <= most) continue
    best = place
    most = value
  }
  return best
}

function isHarmfulAt(creature: Combatant, space: Box): boolean {
  return (
    groundDamageAt(creature, space).length > 0 ||
    creature.fight.zones.some(
      (zone) => zone.spec.zone?.steps && zoneTakes(zone, creature) && zoneHolds(zone, space),
    )
  )
}

/** A harmful place counts as this many squares nearer, so that it takes the safest way. */
const HAZARD_IN_SQUARES = 4

function refugeFrom(
  creature: Combatant,
  from: Combatant,
  allowance: MoveAllowance,
): Point | undefined {
  return bestPlace(creature, allowance, ({ x, y, z }) => {
    const isHarmful = isHarmfulAt(creature, boxAt(x, y, z, creature.span))
    return gapFrom(x, y, z, creature.span, from) - (isHarmful ? HAZARD_IN_SQUARES : 0)
  })
}

function flee(creature: Combatant, from: Combatant, allowance: MoveAllowance): void {
  const refuge = refugeFrom(creature, from, allowance)
  if (refuge) walk(creature, allowance, refuge)
}

/** Whether it is a bonus action that dashes or only moves, and that the creature has the means for. */
function speedsFlight(creature: Combatant, power: Power): boolean {
  const { cost, on, spell, steps, movement, when } = power
  const [first] = steps
  const isMove = steps.length === 1 && first?.do === 'move' && !first.toward && !first.movesTarget
  return (
    cost === 'bonus' &&
    !on &&
    !spell &&
    (isMove || steps.some((step) => step.do === 'dash')) &&
    movement <= turnAllowance(creature).feet &&
    hasUses(creature, power) &&
    holds(when, creature, creature)
  )
}

function fleeAsBonusAction(creature: Combatant, from: Combatant): void {
  const { bonus, flags, compiled } = creature
  if (bonus === 0 || flags.noBonusActions || flags.actionOrBonus) return
  const power = compiled.powers.find((one) => speedsFlight(creature, one))
  if (!power) return
  const [step] = power.steps
  if (step?.do === 'move') {
    pay(turnQuestion(creature), power)
    flee(creature, from, grantedAllowance(creature, step))
  } else perform(turnQuestion(creature), choiceToUse(power))
}

/** Dashes away. One that may do nothing else goes by the fastest means. */
function fleeForTurn(creature: Combatant, compulsion: Effect): void {
  const { source, kind } = compulsion
  const canAct =
    creature.isAble &&
    !creature.status.effects.some(
      (other) => other.kind.flags.noActions && !other.kind.flags.fleeing,
    )
  reportRemark(creature, 'flees', kind.name)
  if (canAct && creature.action > 0) {
    creature.action--
    creature.speedMultiple++
  }
  if (canAct && kind.flags.noActions) {
    creature.speedMultiple += creature.hasteActions
    fleeAsBonusAction(creature, source)
  }
  flee(creature, source, turnAllowance(creature))
}

/** Runs from another at once, if it has a reaction to spend on that. */
export function fleeAsReaction(creature: Combatant, from: Combatant, cause: string): void {
  // Reactions beyond the first are only for opportunity attacks.
  if (!canReact(creature) || creature.reaction < reactionsOf(creature)) return
  reportRemark(creature, 'flees', cause)
  spendReaction(creature)
  flee(creature, from, grantedAllowance(creature, { do: 'move', gait: 'speed', distance: 'full' }))
}

export function standAsReaction(creature: Combatant): void {
  const { feetMoved, flags, speed } = creature
  if (!creature.is(CONDITION.prone) || !canReact(creature) || flags.staysProne || speed === 0)
    return
  creature.reaction--
  standUp(creature)
  creature.feetMoved = feetMoved
}

const HEADINGS = {
  north: [0, -1],
  east: [1, 0],
  south: [0, 1],
  west: [-1, 0],
  northeast: [1, -1],
  southeast: [1, 1],
  southwest: [-1, 1],
  northwest: [-1, -1],
} as const

type Direction = (typeof DIRECTIONS)[number]

/** By how many squares a place lies in that direction, less those that it lies aside. */
function progressOf(from: Point, { x, y }: Point, direction: Direction): number {
  const [dx, dy] = HEADINGS[direction]
  return (x - from.x) * dx + (y - from.y) * dy - Math.abs((x - from.x) * dy - (y - from.y) * dx)
}

/** Uses up its movement on going as far as it can, by the safest way. */
export function march(creature: Combatant, direction: Direction): void {
  const allowance = grantedAllowance(creature, { do: 'move', gait: 'speed', distance: 'full' })
  const to = bestPlace(creature, allowance, (place) => {
    const isHarmful = isHarmfulAt(creature, boxAt(place.x, place.y, place.z, creature.span))
    return progressOf(creature, place, direction) - (isHarmful ? 0.5 : 0)
  })
  if (to) walk(creature, allowance, to)
  creature.feetMoved = Math.max(creature.feetMoved, creature.speed)
}

function wander(creature: Combatant, cause: string): void {
  const { fight, entity: actor } = creature
  const sides = 4
  const die = fight.die(sides)
  const result = DIRECTIONS[die - 1] ?? DIRECTIONS[0]
  reportRemark(creature, 'wanders', cause)
  fight.report?.({
    kind: 'chance',
    actor,
    cause: 'a direction',
    sides,
    die,
    result,
  })
  const allowance = turnAllowance(creature)
  const to = bestPlace(creature, allowance, (place) => progressOf(creature, place, result))
  if (to) walk(creature, allowance, to)
}

function lashOut(actor: Combatant, cause: string): void {
  const { fight, compiled } = actor
  const powers = compiled.meleeAttacks.filter((one) => !whyUnaffordable(actor, one))
  const attackOn = (other: Combatant): Power | undefined =>
    powers.find(
      ({ attack, target }) =>
        feetBetween(actor, other) <= (attack?.reach ?? -1) && holds(target?.when, actor, other),
    )
  const near = fight.creatures.filter(
    (other) => other !== actor && other.isHere && attackOn(other) && isInView(actor, other),
  )
  const sides = near.length
  const die = sides > 0 ? fight.die(sides) : 0
  const target = near[die - 1]
  reportRemark(actor, 'lashesOut', cause)
  if (target)
    fight.report?.({
      kind: 'chance',
      actor: actor.entity,
      cause: 'a target',
      sides,
      die,
      result: target.name,
    })
  const power = target && attackOn(target)
  if (power) perform(turnQuestion(actor), choiceToUse(power, target.index))
  loseActions(actor)
  actor.multiattack = null
}

function crossesHazard(creature: Combatant, allowance: MoveAllowance, to: Point): boolean {
  return !!routeTo(creature, allowance, to)?.some(
    ({ x, y, z }) => z < 0 || groundDamageAt(creature, boxAt(x, y, z, creature.span)).length > 0,
  )
}

/** Spends as much of the turn as is not the creature's own to spend. */
export function obeyCompulsion(creature: Combatant): void {
  const effect =
    creature.status.effects.find(compels) ??
    (creature.flags.berserk && !creature.flags.idle && creature.effectWith('berserk'))
  if (!effect) return
  const { source, kind } = effect
  const wouldStand = creature.is(CONDITION.prone) && !kind.flags.lashing
  if (wouldStand && !whyIllegal(turnQuestion(creature), { kind: 'stand' })) standUp(creature)
  if (kind.flags.lashing) lashOut(creature, kind.name)
  else if (kind.flags.berserk) takeBerserkTurn(creature, effect.weapon)
  else if (kind.flags.wandering) wander(creature, kind.name)
  else if (kind.flags.fleeing && !refugeFrom(creature, source, turnAllowance(creature))) {
    reportRemark(creature, 'isCornered', kind.name)
  } else if (kind.flags.fleeing) {
    fleeForTurn(creature, effect)
  } else {
    reportRemark(creature, 'lured', kind.name)
    const allowance = turnAllowance(creature)
    const to = gapBetween(creature, source) > 1 && approach(creature, allowance, [source], 1)
    if (to && crossesHazard(creature, allowance, to)) fireEffects('nearsHazard', creature)
    if (effect.isOver) return
    if (to) walk(creature, allowance, to)
    // Its turn ends once it has arrived.
    if (gapBetween(creature, source) <= 1) {
      loseActions(creature)
      creature.bonus = 0
    }
  }
  creature.speedMultiple = 0
}
