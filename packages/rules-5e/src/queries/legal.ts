import { Area, sizesOf } from '../board/area.ts'
import type { Aim, Box } from '../board/box.ts'
import { boxAt, feetBetween, gapBetween, gapFrom, isWhole, type Point } from '../board/box.ts'
import { TOTAL_COVER } from '../board/sightlines.ts'
import { STEP_X } from '../board/terrain.ts'
import type { Shape, Targeting } from '../schema/targeting.ts'
import { CONDITION, FEET_PER_SQUARE, SIZES, spanOf } from '../schema/terms.ts'
import type { Combatant } from '../state/combatant.ts'
import type { Effect } from '../state/effect.ts'
import type { Fight } from '../state/fight.ts'
import { NO_FLAGS } from '../state/flags.ts'
import { burrowSpeed } from '../state/numbers.ts'
import type { Power } from '../state/power.ts'
import { bondOn } from './bonds.ts'
import {
  actionFor,
  continuedMultiattack,
  fullActionFor,
  hasUses,
  isExclusive,
  isLastOfLair,
} from './costs.ts'
import { escapable, mundaneHoldsOn } from './effects.ts'
import { formOf, holds } from './facts.ts'
import { isDying } from './health.ts'
import { isConcealed } from './hiding.ts'
import { climbableSquares, feetToSpend, standingCost, turnAllowance } from './movement/allowance.ts'
import { reachesDoor } from './movement/doors.ts'
import { canRollTo } from './movement/rolling.ts'
import { alliesToSwapWith, roomToGrow, throwableBy } from './movement/room.ts'
import { headsStraightFor, routeTo } from './movement/routes.ts'
import type { Choice, Question, UseChoice } from './question.ts'
import { choiceToUse, isHeldSpell } from './question.ts'
import { areApart, isInView, mapCover, perceivesPlace, sees } from './senses.ts'
import { isShelteredByHost } from './targets.ts'
import { isEnclosed, isReachBarred, isStoppedByLayer, sectionAt, stopsAreas } from './walls.ts'
import { whyWeaponIsLost } from './weapons.ts'
import { zoneNamed } from './zones.ts'

// Each function here returns why something can't be done, or undefined if it can.
type Reason = string | undefined

/** Whether another creature has stopped time. */
export function isOutOfTime(creature: Combatant): boolean {
  const { fight } = creature
  return (
    fight.catalogue.flags.stopsTime && fight.active !== creature && fight.active.flags.stopsTime
  )
}

export function canReact(creature: Combatant): boolean {
  const { flags } = creature
  if (creature.reaction <= 0 || !creature.isAble || flags.noReactions) return false
  if (isOutOfTime(creature)) return false
  const commander = flags.reactsOnCommand && creature.effectWith('reactsOnCommand')?.source
  return !commander || (commander.reaction > 0 && commander.isAble && !commander.flags.noReactions)
}

function whyNoBudget(actor: Combatant, power: Power): Reason {
  switch (power.cost) {
    case 'action': {
      const continues = continuedMultiattack(actor, power)
      if (actor.flags.noActions) return 'It can take no action'
      return continues || actionFor(actor, power) ? undefined : 'No action is left'
    }
    case 'bonus':
      return actor.bonus > 0 && !(actor.flags.noBonusActions || actor.flags.noActions)
        ? undefined
        : 'No bonus action is left'
    case 'reaction':
      return canReact(actor) ? undefined : 'No reaction is left'
    case 'legendary':
      return actor.legendary >= power.points ? undefined : 'Too few legendary actions are left'
    case 'lair':
      return isLastOfLair(actor, power) ? 'Its lair did that last round' : undefined
    default:
      return undefined
  }
}

/** One that a mastery adds to the Attack action. */
function isFurtherAttack({ attack, cost, on, weapon }: Power): boolean {
  return !!attack && !on && (cost === 'free' || (cost === 'granted' && !!weapon))
}

const EVASIONS: ReadonlySet<string> = new Set(['Dash', 'Dodge', 'Escape'])

/** Whether the creature can pay for a power. With `isPaid`, only its own uses are asked for. */
export function whyUnaffordable(actor: Combatant, power: Power, isPaid = false): Reason {
  const short = isPaid ? undefined : whyNoBudget(actor, power)
  if (short) return short
  if (actor.flags.oneAttack && isFurtherAttack(power)) return 'It can make only one attack'
  if (power.isPlainAttack && actor.isAble && actor.flags === NO_FLAGS) return undefined
  if (!(power.cost === 'free' && power.on) && !actor.isAble) return 'It is incapacitated'
  if (!hasUses(actor, power)) return 'No use is left'
  const lostWeapon = power.weapon && whyWeaponIsLost(actor, power.weapon)
  if (lostWeapon) return lostWeapon
  if (power.movement > 0 && power.movement > feetToSpend(actor))
    return 'Too little movement is left'
  if (power.spell && actor.flags.noSpells) return 'It can’t cast spells'
  if (power.magical && actor.flags.noMagic && power.steps[0]?.do !== 'breakConcentration')
    return 'No magic works here'
  if (
    actor.flags.noMagicAction &&
    (power.spell ||
      (power.cost === 'action' &&
        power.magical &&
        (power.ofSpell ||
          power.usesItem ||
          !(power.attack || power.replacesAttack || power.usesObject))))
  )
    return 'It can’t use magic'
  if (isExclusive(power) && actor.slotSpentInTurn === actor.fight.turn.serial)
    return 'It has spent a spell slot this turn'
  if (actor.flags.noAttacks && (power.attack || power.replacesAttack)) return 'It can’t attack'
  if (actor.flags.onlyEvades && !isPaid && power.cost === 'action' && !EVASIONS.has(power.name))
    return 'It can only dash, dodge or escape'
  if (actor.flags.noObjects && (power.usesObject || power.usesItem)) return 'It can’t use objects'
  if (power.target?.from && !zoneNamed(actor, power.target.from)) return 'That is not running'
  if (power.verbal && actor.flags.silenced) return 'It can’t speak'
  if (!power.on && !holds(power.when, actor, actor)) return 'It can’t be used just now'
  return whyPointless(actor, power)
}

function whyPointless(actor: Combatant, { steps, target }: Power): Reason {
  const first = steps[0]
  if (first?.do === 'attack' || first?.do === 'save') return undefined
  if (first?.do === 'hide') {
    if (actor.flags.hidden) return 'It is hidden already'
    return isConcealed(actor) ? undefined : 'A foe has a clear view of it'
  }
  if (first?.do === 'escape' && !target && !escapable(actor, actor)) return 'Nothing holds it'
  if (first?.do === 'slipFree' && mundaneHoldsOn(actor).length === 0) return 'Nothing holds it'
  if (first?.do === 'surge' && actor.actionsLostInTurn === actor.fight.turn.serial)
    return 'It can take no action'
  if (first?.do === 'swapWithAlly' && alliesToSwapWith(actor).length === 0) return 'No ally is near'
  if (first?.do === 'climb' && actor.is(CONDITION.prone)) return 'It has to stand up first'
  if (first?.do === 'climb')
    return climbableSquares(actor) > 0 ? undefined : 'Too little movement is left'
  if (first?.do === 'throw' && !throwableBy(actor)) return 'It holds nobody to throw'
  if (first?.do !== 'effect') return undefined
  if (first.effect.benefits?.includes('underground')) return whyNoBurrowing(actor)
  const { form, name, grow } = first.effect
  if (target && target.aim !== 'self') return undefined
  if (grow) return whyNoRoom(actor, Math.min(SIZES.length - 1, actor.status.size + grow))
  if (!form) return undefined
  if (actor.flags.noShapeShifting) return 'It can’t shape-shift'
  if (formOf(actor) === name && !steps.some((step) => step.do === 'temporaryHp'))
    return 'It has that shape already'
  const size =
    form.size ??
    (form.creature ? actor.fight.catalogue.inForm(actor.trueCompiled, form).sheet.size : undefined)
  return whyNoRoom(actor, SIZES.indexOf(size ?? actor.trueSize))
}

function whyNoRoom(actor: Combatant, size: number): Reason {
  const span = spanOf(size)
  return span <= actor.span || roomToGrow(actor, span) ? undefined : 'There is no room to grow'
}

function whyNoBurrowing(actor: Combatant): Reason {
  const speed = burrowSpeed(actor.sheet.speeds, actor.flags, actor.fight.definitions.map)
  if (speed === 0) return 'It can’t dig through this ground'
  if (actor.effects.some(({ spec }) => spec.form?.onlySpeeds)) return 'It can’t dig in this form'
  if (actor.status.isApart || actor.isAloft || actor.z < 0) return 'It is not on the ground'
  return speed * actor.speedMultiple - actor.feetMoved < FEET_PER_SQUARE
    ? 'Too little movement is left'
    : undefined
}

function isBarred(actor: Combatant, power: Power, target: Combatant): boolean {
  for (let at = 0; at < actor.causedEffects.length; at++) {
    const { spec, bearer } = actor.causedEffects[at] as Effect
    if (!spec.bars) continue
    const { ability } = spec.bars
    if (!(ability ? power.aliases.includes(ability) : power.attack || power.replacesAttack))
      continue
    if (spec.bars.on === 'anyone' || (spec.bars.on === 'bearer') === (bearer === target))
      return true
  }
  const { limited } = power
  // A limb lets go for a new target, but a full stomach stays full.
  if (!limited?.hindrances?.includes('swallowed')) return false
  return actor.causedEffects.filter(({ spec }) => spec === limited).length >= (limited.limit ?? 0)
}

/** What ends a charm can be aimed at an ally that a foe has dominated. */
function freesAlly(actor: Combatant, { steps }: Power, target: Combatant): boolean {
  return (
    target.team === actor.status.side &&
    steps.some((step) => step.do === 'cure' && step.conditions.includes('charmed'))
  )
}

function whyWrongKind(
  actor: Combatant,
  power: Power,
  targeting: Targeting,
  target: Combatant,
): Reason {
  if (targeting.aim === 'corpse') {
    const isCorpse =
      target.presence === 'dead' &&
      !target.isCorpseUsed &&
      target.timesDead > 0 &&
      !target.isSummoned
    if (!isCorpse) return 'That is no corpse'
    return targeting.side === 'allies' && target.team !== actor.status.side
      ? 'That is no ally'
      : undefined
  }
  if (!target.isHere) return 'That creature is not in the fight'
  if (isShelteredByHost(target, targeting)) return 'It is inside the creature that it possesses'
  if (targeting.side === 'allies')
    return actor.sidesWith(target) || freesAlly(actor, power, target)
      ? undefined
      : 'That is no ally'
  if (!targeting.side) return undefined
  if (actor.opposes(target) || target.flags.dominated) {
    return target === actor ? 'It can’t aim that at itself' : undefined
  }
  return power.attack && bondOn(target) ? undefined : 'That is no foe'
}

/** Where a power's range counts from. */
export function originOf(actor: Combatant, { from }: Targeting): Box {
  const zone = from && zoneNamed(actor, from)
  return zone ? zone.layout.centre : actor
}

function whyNoRolling(actor: Combatant, targeting: Targeting, space: Box): Reason {
  const { rolling, range = 0 } = targeting
  return rolling && !canRollTo(actor.fight, originOf(actor, targeting), space, range)
    ? 'It can’t roll there'
    : undefined
}

/** To free a creature from a stomach or a grip, a friend has to get at the one that holds it. */
function holdToReach(actor: Combatant, target: Combatant): Effect | undefined {
  const hold = escapable(actor, target)
  return hold?.kind.flags.swallowed || hold?.spec.tether !== undefined ? hold : undefined
}

/** A wall that just fits a creature can be taken hold of or pushed, with that creature inside. */
function movesSphere(actor: Combatant, { isStandard, name }: Power, target: Combatant): boolean {
  return (
    isStandard &&
    (name === 'Grapple' || name === 'Shove away') &&
    isEnclosed(target) &&
    mapCover(actor, target) !== TOTAL_COVER &&
    !isEnclosed(actor)
  )
}

export function whyIllegalTarget(actor: Combatant, power: Power, target: Combatant): Reason {
  const targeting = power.target
  if (targeting?.aim !== 'creature' && targeting?.aim !== 'corpse') return 'It takes no target'
  // A friend can reach into what has engulfed a creature.
  const isReachedInto = target.flags.swallowed && power.steps[0]?.do === 'escape'
  const holder = power.steps[0]?.do === 'escape' && holdToReach(actor, target)
  const reached = holder ? holder.source : target
  if (
    feetBetween(originOf(actor, targeting), reached) > (targeting.range ?? Number.POSITIVE_INFINITY)
  )
    return 'Out of range'
  return (
    whyIllegalTargetAnywhere(actor, power, target) ??
    (isReachedInto || movesSphere(actor, power, target)
      ? undefined
      : whyUnseen(actor, targeting, target)) ??
    (actor.fight.walls.length > 0 &&
    (isReachBarred(actor, power, target) || isStoppedByLayer(actor, power, target))
      ? 'That can’t get through the barrier'
      : undefined)
  )
}

/** As `whyIllegalTarget`, but for what moving would not mend. */
export function whyIllegalTargetAnywhere(
  actor: Combatant,
  power: Power,
  target: Combatant,
): Reason {
  const targeting = power.target as Targeting
  const wrongKind = whyWrongKind(actor, power, targeting, target)
  if (wrongKind) return wrongKind
  if (!holds(targeting.when, actor, target)) return 'It does not work on that target'
  if (targeting.side !== 'allies' && actor.hasConditionFrom(CONDITION.charmed, target))
    return 'It is charmed by that creature'
  if (actor.causedEffects.length > 0 && isBarred(actor, power, target)) return 'It is in use'
  const first = power.steps[0]?.do
  if (first === 'escape' && (target === actor || !escapable(actor, target)))
    return 'It needs no such help'
  if (first === 'firstAid' && !isDying(target)) return 'It is not dying'
  return whyNoRolling(actor, targeting, target)
}

function whyUnseen(
  actor: Combatant,
  { sight, throughCover }: Targeting,
  target: Combatant,
): Reason {
  if (!isInView(actor, target) && (!throughCover || areApart(actor, target)))
    return 'Behind total cover'
  return sight && !sees(actor, target) ? 'It can’t see the target' : undefined
}

function isOccupied({ creatures }: Fight, middle: Point, z: number, feet: number): boolean {
  const span = feet / FEET_PER_SQUARE
  const [x, y] = [Math.round(middle.x - span / 2), Math.round(middle.y - span / 2)]
  return creatures.some((one) => one.occupiesSpace && gapFrom(x, y, z, span, one) === 0)
}

function isBehindWall({ sightlines, walls }: Fight, from: Box, point: Point): boolean {
  const { x, y, span } = from
  if (sightlines.blocks(x + span / 2, y + span / 2, point.x, point.y)) return true
  return (
    walls.length > 0 &&
    walls.some((zone) => stopsAreas(zone) && zone.layout.wall.shields(from, point))
  )
}

/** `from` is where the user would stand. */
export function whyIllegalAim(
  actor: Combatant,
  targeting: Targeting,
  aim: Aim | undefined,
  from: Box = actor,
): Reason {
  const { range, shape, onGround, seesPoint, unoccupied } = targeting
  if (shape && aim?.size !== undefined && !sizesOf(shape).includes(aim.size))
    return 'It can’t have that size'
  if (shape?.form === 'emanation') return undefined
  if (!aim || !Number.isFinite(aim.x + aim.y + aim.z)) return 'It needs a point to aim at'
  if (shape?.form === 'cone' || shape?.form === 'line') return undefined
  const { terrain } = actor.fight
  if (!isWhole(aim)) return 'The point must be a grid corner'
  if (aim.facing !== undefined && STEP_X[aim.facing] === undefined)
    return 'The facing must be from 0 to 7'
  if (onGround && aim.z !== 0) return 'The point must be on the ground'
  if (range === undefined) {
    const cube = boxAt(aim.x, aim.y, aim.z, (shape?.size ?? 0) / FEET_PER_SQUARE)
    if (gapBetween(from, cube) !== 1) return 'The cube must touch its user'
    return isBehindWall(actor.fight, from, new Area(shape as Shape, from, aim).origin)
      ? 'A wall is in the way'
      : undefined
  }
  const { origin } = new Area(shape as Shape, from, aim)
  const box = boxAt(Math.floor(origin.x), Math.floor(origin.y), aim.z, 1)
  if (!terrain.inBounds(box.x, box.y, 1) || aim.z < 0) return 'The point is off the map'
  if (feetBetween(targeting.from ? originOf(actor, targeting) : from, box) > range)
    return 'Out of range'
  const isHidden = isBehindWall(actor.fight, from, origin)
  if (isHidden || actor.status.isApart) return 'The point is behind total cover'
  if (unoccupied && isOccupied(actor.fight, origin, aim.z, unoccupied))
    return 'That space is occupied'
  return seesPoint && !perceivesPlace(actor, box)
    ? 'It can’t see the point'
    : whyNoRolling(actor, targeting, box)
}

export function whyNotAdjoining(
  { aims }: Question,
  { adjoining, shape }: Targeting,
  aim: Point,
): Reason {
  if (!adjoining || !aims) return undefined
  const side = (shape?.size ?? 0) / FEET_PER_SQUARE
  const adjoins = ({ x, y, z }: Point): boolean => {
    const offsets = [aim.x - x, aim.y - y, aim.z - z].map(Math.abs)
    return Math.max(...offsets) <= side && offsets.filter((one) => one === side).length <= 1
  }
  return aims.some(adjoins) ? undefined : 'The cube must adjoin another'
}

/** Why a power is no answer to a question, wherever it were aimed. */
export function whyIllegalPower(question: Question, power: Power | undefined): Reason {
  if (!power || !question.powers.includes(power)) return 'That is not on offer'
  if (question.kind === 'target' || isHeldSpell(question, power)) return undefined
  return whyUnaffordable(question.actor, power, question.kind === 'followUp' || !!question.cost)
}

function whyIllegalUse(question: Question, choice: UseChoice): Reason {
  const { actor } = question
  const power = actor.compiled.powerFor(choice) as Power
  const unpaid = whyIllegalPower(question, power)
  if (unpaid || power.on) return unpaid
  if (power.target?.aim === 'area')
    return (
      whyIllegalAim(actor, power.target, choice.aim) ??
      whyNotAdjoining(question, power.target, choice.aim as Point)
    )
  if (power.target?.aim !== 'creature' && power.target?.aim !== 'corpse') {
    return choice.target === undefined ? undefined : 'It takes no target'
  }
  if (choice.aim && choice.target === undefined && !question.target && question.kind !== 'target')
    return sectionAt(actor, power, choice.aim) ? undefined : 'It can strike no wall there'
  const target = actor.fight.creatureAt(choice.target) ?? question.target
  if (!target) return 'It needs a target'
  if (question.target && target !== question.target) return 'It must be aimed at the other creature'
  const isLeap = power.target.leaps && question.chosen?.length
  return (
    whyIllegalFurtherTarget(question, power.target, target) ??
    (isLeap ? whyIllegalTargetAnywhere : whyIllegalTarget)(actor, power, target)
  )
}

export function whyIllegalFurtherTarget(
  { chosen, refused }: Question,
  { repeats, near, onward, leaps }: Targeting,
  target: Combatant,
): Reason {
  if (refused?.includes(target)) return 'It has to choose another target'
  const first = onward ? chosen?.at(-1) : chosen?.[0]
  if (!first) return undefined
  if (!repeats && chosen?.includes(target)) return 'It has been chosen already'
  if (leaps && !isInView(first, target)) return 'Behind total cover'
  return near !== undefined && feetBetween(first, target) > near
    ? `Too far from the ${onward ? 'last' : 'first'} target`
    : undefined
}

function whyIllegalMove({ kind, actor, allowance, target }: Question, to: Point): Reason {
  if (kind !== 'turn' && kind !== 'move') return 'It can’t move now'
  if (target && allowance?.step?.gait === 'teleport') {
    if (feetBetween(boxAt(to.x, to.y, to.z, actor.span), target) > 10)
      return 'That is too far from its quarry'
  } else if (target && !headsStraightFor(actor, to, target))
    return 'That is not straight toward its target'
  return routeTo(actor, allowance ?? turnAllowance(actor, to.z), to)
    ? undefined
    : 'It can’t get there'
}

/** Checks every choice, a person's or a tactic's. */
export function whyIllegal(question: Question, choice: Choice): Reason {
  const { actor } = question
  if (choice.kind === 'pass') return undefined
  if (choice.kind === 'use') return whyIllegalUse(question, choice)
  if (choice.kind === 'move') return whyIllegalMove(question, choice.to)
  if (question.kind !== 'turn') return 'That can be done only on its own turn'
  if (choice.kind === 'ready') {
    const power = actor.compiled.powerFor(choice)
    if (
      power?.cost !== 'action' ||
      actor.flags.noActions ||
      power.target?.aim !== 'creature' ||
      power.target.side === 'allies'
    ) {
      return 'Only an action that is aimed at a foe can be readied'
    }
    return fullActionFor(actor, power) ? whyIllegalPower(question, power) : 'No action is left'
  }
  if (choice.kind === 'door') {
    if (!reachesDoor(actor, choice.door)) return 'That door is out of reach'
    if (actor.status.isApart) return 'That door is out of reach'
    if (actor.flags.noObjects) return 'It can’t use objects'
    const actions = actor.flags.noActions
      ? 0
      : actor.action + actor.surgeActions + actor.hasteActions
    return actor.isAble && actor.interaction + actions > 0 ? undefined : 'No action is left'
  }
  if (!actor.is(CONDITION.prone)) return 'It is not prone'
  if (actor.flags.staysProne || actor.flags.noMovement) return 'It can’t get up'
  const left = actor.speed * actor.speedMultiple - actor.feetMoved
  return actor.speed > 0 && left >= standingCost(actor) ? undefined : 'Too little movement is left'
}

/** Whether there is anything but passing, so that nobody is asked for nothing. */
export function hasOption(question: Question): boolean {
  const { kind, actor, powers } = question
  if (kind === 'move') return true
  if (kind === 'turn') return actor.isAble || turnAllowance(actor).feet >= FEET_PER_SQUARE
  return powers.some((power) => {
    if (power.on || power.target?.aim !== 'creature') return !whyIllegalPower(question, power)
    return actor.fight.creatures.some(
      ({ index }) => !whyIllegal(question, choiceToUse(power, index)),
    )
  })
}
