import { feetBetween, gapBetween, gapFrom } from '@encounter-lab/rules-5e/board/box.ts'
import { whyUnaffordable } from '@encounter-lab/rules-5e/queries/affordable.ts'
import { hasMultiattackLeft } from '@encounter-lab/rules-5e/queries/costs.ts'
import { commonOn } from '@encounter-lab/rules-5e/queries/effects.ts'
import { isDying } from '@encounter-lab/rules-5e/queries/health.ts'
import { whyIllegal, whyIllegalPower } from '@encounter-lab/rules-5e/queries/legal.ts'
import { needsLight } from '@encounter-lab/rules-5e/queries/light.ts'
import { turnAllowance } from '@encounter-lab/rules-5e/queries/movement/allowance.ts'
import { approach } from '@encounter-lab/rules-5e/queries/movement/routes.ts'
import type { Choice, Decision, Question } from '@encounter-lab/rules-5e/queries/question.ts'
import { choiceToReady, choiceToUse, PASS } from '@encounter-lab/rules-5e/queries/question.ts'
import { placeOfDropped } from '@encounter-lab/rules-5e/queries/weapons.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import { CONDITION, DAMAGE, FEET_PER_SQUARE } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Combatant } from '@encounter-lab/rules-5e/state/combatant.ts'
import { burrowSpeed } from '@encounter-lab/rules-5e/state/numbers.ts'
import type { Power } from '@encounter-lab/rules-5e/state/power.ts'
import { profileOf } from '../estimate/profile.ts'
import { powerIndexOf } from '../plan/power-index.ts'
import { because } from '../reasons.ts'
import { WEIGHTS } from '../weights.ts'
import { closeIn, enemiesOf, isCloseEnough } from './closing.ts'
import { chooseIfLegal } from './shared-moves.ts'
import { dealWithWalls } from './walls.ts'

// What every tactic sees to before it weighs anything.

function powerStartingWith(
  { powers }: Question,
  fits: (first: Step) => boolean,
): Power | undefined {
  return powers.find(({ steps: [first] }) => first && fits(first))
}

function dash(question: Question): Choice | undefined {
  return chooseIfLegal(
    question,
    question.powers.find(({ isStandard, name }) => isStandard && name === 'Dash'),
  )
}

function climbOut(question: Question): Choice | undefined {
  const { actor } = question
  const climb = chooseIfLegal(
    question,
    powerStartingWith(question, (first) => first.do === 'climb'),
  )
  return (
    climb ??
    (actor.speed > 0 &&
    !enemiesOf(actor).some((foe) => isCloseEnough(actor, foe, actor.compiled.reach))
      ? dash(question)
      : undefined)
  )
}

/** Underground or ethereal, it goes to a foe, and comes out once it can strike. */
function approachUnseen(question: Question, enemy: Combatant): Choice {
  const { actor } = question
  const name = (actor.effectWith('underground') ?? actor.effectWith('ethereal'))?.kind.name
  const way = powerStartingWith(question, (first) => first.do === 'lift' && first.name === name)
  const comeOut = chooseIfLegal(question, way)
  const { reach } = actor.compiled
  if (gapBetween(actor, enemy) <= reach) return (actor.action > 0 && comeOut) || PASS

  // It keeps back the movement that coming out takes.
  const allowance = turnAllowance(actor)
  const short = closeIn(actor, [enemy], reach, {
    ...allowance,
    feet: allowance.feet - (way?.movement ?? 0),
  })
  const isEnough = short && gapFrom(short.x, short.y, short.z, actor.span, enemy) <= reach
  const to = isEnough ? short : closeIn(actor, [enemy], reach)
  const move = to && ({ kind: 'move', to } as const)
  if (move && !whyIllegal(question, move)) return move
  return (allowance.feet >= FEET_PER_SQUARE ? comeOut : dash(question)) ?? PASS
}

/** A burrower that can't get at a foe this turn, and has nothing to throw, comes at it from below. */
function digIn(question: Question, enemy: Combatant): Choice | undefined {
  const { actor } = question
  const isFar = feetBetween(actor, enemy) > actor.speed + actor.compiled.reach * FEET_PER_SQUARE
  if (!isFar || actor.feetMoved > 0 || enemy.isAloft || profileOf(actor).ranged > 0)
    return undefined
  const speed = burrowSpeed(actor.sheet.speeds, actor.flags, actor.fight.definitions.map)
  const burrow = powerIndexOf(actor).withdrawals.find(({ isStandard }) => isStandard)
  return speed >= WEIGHTS.leastBurrowShare * actor.speed
    ? chooseIfLegal(question, burrow)
    : undefined
}

/** With no foe on the map, it readies its best blow for one that comes out. */
function awaitFoe(question: Question): Choice | undefined {
  const { actor } = question
  const { expectedDamages } = profileOf(actor)
  return question.powers
    .filter(
      ({ attack, cost, poolCosts, spell }) =>
        attack &&
        cost === 'action' &&
        poolCosts.length === 0 &&
        !(spell && commonOn(actor, 'concentration')),
    )
    .sort((one, other) => (expectedDamages[other.index] ?? 0) - (expectedDamages[one.index] ?? 0))
    .map(choiceToReady)
    .find((choice) => !whyIllegal(question, choice))
}

function fetchWeapon({ actor }: Question, enemy: Combatant): Choice | undefined {
  const dropped = actor.effectWith('weaponDropped')
  if (
    !dropped ||
    actor.is(CONDITION.frightened) ||
    gapBetween(actor, enemy) <= enemy.compiled.reach
  )
    return undefined
  const place = placeOfDropped(dropped)
  const to =
    place.z === 0 &&
    gapBetween(actor, place) > 1 &&
    approach(actor, turnAllowance(actor), [place], 1)
  return to ? { kind: 'move', to } : undefined
}

/** Whether a foe lies there that will rise unless it is burnt, and the creature has no flame to hand. */
function needsFlame(actor: Combatant): boolean {
  if (
    !actor.fight.catalogue.flags.clingsToLife ||
    (actor.action === 0 && !hasMultiattackLeft(actor))
  )
    return false
  return actor.fight.creatures.some((foe) => {
    if (foe.hp > 0 || foe.isBeaten || !actor.opposes(foe)) return false
    const stoppers = profileOf(foe).regenerationStoppers
    const stops = (power: Power): boolean =>
      power.poolCosts.length === 0 &&
      !whyUnaffordable(actor, power) &&
      (powerIndexOf(actor).of(power).staticEstimateOn(actor, foe).types & stoppers) !== 0
    return (
      stoppers & DAMAGE.fire &&
      !actor.compiled.turnPowers.some((power) => power.harms && stops(power))
    )
  })
}

function makeLight(question: Question): Decision | undefined {
  const { actor } = question
  const isDark = actor.fight.definitions.map.light === 'dark' && needsLight(actor)
  if (!isDark && !needsFlame(actor)) return undefined
  const isFlame = ({ steps: [first] }: Power): boolean =>
    first?.do === 'effect' && first.effect.nature === 'flame'
  const choice = powerIndexOf(actor)
    .lights.filter((power) => isDark || isFlame(power))
    .map((power) => chooseIfLegal(question, power))
    .find((one) => one)
  return choice && because(actor, choice, isDark ? 'to see by' : 'to burn a foe before it rises')
}

/** Sure means come first, and of those the cheapest. */
function rankOfAid(actor: Combatant, power: Power): number {
  return power.steps[0]?.do === 'firstAid' ? Number.MAX_VALUE : powerIndexOf(actor).of(power).price
}

/** After a win, it goes to whoever is nearest to death, and does what it can. */
export function tendDying(question: Question): Decision {
  const { actor, powers } = question
  const patients = actor.fight.creatures
    .filter((one) => one.team === actor.team && isDying(one))
    .sort(
      (one, other) =>
        other.failures - one.failures || gapBetween(actor, one) - gapBetween(actor, other),
    )
  const aids = powers
    .filter(
      ({ steps: [first], target }) =>
        target?.aim === 'creature' &&
        (first?.do === 'stabilize' || first?.do === 'heal' || first?.do === 'firstAid'),
    )
    .filter((power) => !whyIllegalPower(question, power))
    .sort((one, other) => rankOfAid(actor, one) - rankOfAid(actor, other))
  for (const patient of patients) {
    const [best, ...others] = aids.map((power) => chooseIfLegal(question, power, patient.index))
    const to = !best && !isCloseEnough(actor, patient, 1) && closeIn(actor, [patient], 1)
    const move = to && aids.length > 0 && ({ kind: 'move', to } as const)
    const choice = best ?? (move || others.find((one) => one))
    if (choice) return because(actor, choice, `${patient.name} is dying`)
  }
  const isFar = patients.length > 0 && !patients.some((one) => isCloseEnough(actor, one, 1))
  const to = isFar && closeIn(actor, patients, 1)
  return to ? { kind: 'move', to } : (isFar && dash(question)) || PASS
}

/** A foe that it keeps banished has to come back for the fight to end. */
function releaseLastFoe(question: Question): Decision | undefined {
  const { actor, powers } = question
  const banishes = actor.causedEffects.some(({ kind }) => kind.flags.banished)
  if (!banishes || actor.action === 0 || enemiesOf(actor).length > 0) return undefined
  const release = powers.find(
    (power) =>
      power.steps[0]?.do === 'breakConcentration' &&
      power.cost === 'free' &&
      !whyIllegalPower(question, power),
  )
  return release && because(actor, choiceToUse(release), 'to finish the fight')
}

/** Getting out of a pit, the ground or a wall, fetching a weapon and making light. */
export function necessity(question: Question): Decision | undefined {
  const { actor } = question
  const { flags, fight } = actor
  if (!actor.isAble) return undefined
  if (actor.z < 0) return climbOut(question)
  const walled = fight.walls.length > 0 && dealWithWalls(question)
  if (walled) return walled
  const release = fight.catalogue.flags.banished && releaseLastFoe(question)
  if (release) return release
  const light = makeLight(question)
  if (light) return light
  const mayBeApart = fight.catalogue.flags.underground || fight.catalogue.flags.ethereal
  if (!mayBeApart && !flags.weaponDropped) return undefined

  const [enemy] = enemiesOf(actor)
  if (!enemy) return undefined
  if (flags.underground || flags.ethereal)
    return because(actor, approachUnseen(question, enemy), 'to strike where it comes out')
  return enemy.status.isApart && !enemy.flags.swallowed
    ? awaitFoe(question)
    : (fetchWeapon(question, enemy) ??
        (actor.sheet.speeds.burrow ? digIn(question, enemy) : undefined))
}
