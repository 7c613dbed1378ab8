import { Encounter, endFight, passTurn } from '@encounter-lab/tabletop/turn-order.ts'
import type { Entity } from 'ecs-schedule'
import { isOutOfTime } from '../queries/affordable.ts'
import { finalOutcomeOf, outcomeOf } from '../queries/health.ts'
import { questionOf } from '../queries/question.ts'
import { decide } from '../resolve/decide.ts'
import { endEffect } from '../resolve/effects.ts'
import { applyGround } from '../resolve/ground.ts'
import { revealExposed } from '../resolve/hiding.ts'
import { settle } from '../resolve/movement/forced.ts'
import { perform } from '../resolve/perform.ts'
import { reportRemark } from '../resolve/report.ts'
import { rollSaveShortfall } from '../resolve/save.ts'
import { fire, fireAround } from '../resolve/triggers.ts'
import { MOST_TURNS_IN_A_ROW } from '../resolve/work.ts'
import { zonesAtTurn } from '../resolve/zones.ts'
import { LAST_ROUND } from '../schema/setup.ts'
import type { Combatant } from '../state/combatant.ts'
import type { Fight } from '../state/fight.ts'
import { Use } from '../state/use.ts'
import { closeWonFight, noteWin } from './aftermath.ts'
import { expire, expireWithTurn, fireCausedEffects } from './durations.ts'
import { setTurnBudget } from './turn-budget.ts'

/** A swallower that was hurt enough from inside this turn saves, or spits out all that it has swallowed. */
function rollRegurgitateSave(swallower: Combatant): void {
  const swallowed = swallower.causedEffects.filter(({ spec }) => spec.expel)
  const overLimit = swallowed.find(({ spec, tally }) => spec.expel && tally >= spec.expel.damage)
  for (const effect of swallowed) effect.tally = 0
  if (!overLimit?.spec.expel) return
  const use = new Use(swallower, swallower, 'spitting out')
  if (rollSaveShortfall(use, { scores: ['con'], dc: overLimit.spec.expel.dc }) === 0) return
  for (const effect of swallowed) endEffect(effect, 'spatOut', swallower.name)
}

export function endEffects(fight: Fight): void {
  const creature = fight.active
  setTurnBudget(creature, 0)
  if (finalOutcomeOf(fight)) return
  if (creature.presence === 'present') zonesAtTurn(creature, 'end')
  applyGround(creature)
  if (creature.presence === 'present') fire('turnEnd', creature, creature)
  fireCausedEffects('sourceTurnEnd', creature)
  fireAround('otherTurnEnd', creature)
  const isWatched = fight.catalogue.triggers.has('anyTurnEnd')
  for (const other of fight.creatures) {
    if (isWatched && other.isHere && !isOutOfTime(other)) fire('anyTurnEnd', other, other)
    if (other.causedEffects.length > 0 && fight.catalogue.flags.swallowed)
      rollRegurgitateSave(other)
    if (other.isAloft) settle(other)
    // A legendary action is no part of the turn before it.
    if (other.compiled.watched !== 0) other.damagedInTurn = -1
  }
  expire(fight, 'end')
  revealExposed(fight)
}

function takesNextTurnToo({ active, turn }: Fight): boolean {
  return active.flags.stopsTime && turn.repeats + 1 < MOST_TURNS_IN_A_ROW
}

/** Each legendary creature gets one chance after each turn of another that is in the fight. */
export function offerLegendaryActions(fight: Fight): void {
  const { active } = fight
  if (
    !fight.catalogue.hasLegends ||
    takesNextTurnToo(fight) ||
    !fight.world.read(Encounter, 'started')
  )
    return
  for (const actor of fight.creatures) {
    if (actor === active || actor.legendary === 0 || !actor.isAble || outcomeOf(fight)) continue
    const question = questionOf('legendary', actor, actor.compiled.legendaryPowers)
    const choice = decide(question)
    if (choice.kind !== 'use') continue
    perform(question, choice)
    expireWithTurn(fight)
  }
}

const SECOND_TURN_DELAY = 10

/** One with a second turn moves down the order after its first, and back up after that. */
function initiativeShiftOf({ fight, trueCompiled, turnsStarted }: Combatant): number {
  if (!trueCompiled.flags.secondTurn || fight.round > 1) return 0
  return turnsStarted === 1 ? -SECOND_TURN_DELAY : SECOND_TURN_DELAY
}

function passToNext(fight: Fight): void {
  const { active, turn } = fight
  if (active.flags.stopsTime) reportRemark(active, 'tooManyTurns')
  turn.repeats = 0
  // The dead keep their place for as long as an effect of theirs counts its time by it.
  const hasTurn = (entity: Entity): boolean => {
    const creature = fight.creatureOf(entity)
    return creature.presence !== 'dead' || creature.causedEffects.length > 0
  }
  const lastRound = turn.wonInRound > 0 ? undefined : Math.max(LAST_ROUND, fight.round)
  passTurn(fight.world, hasTurn, lastRound, initiativeShiftOf(active))
}

export function finishTurn(fight: Fight): void {
  fight.turn.stage = 'starting'
  noteWin(fight)
  const outcome = finalOutcomeOf(fight)
  if (outcome === 'victory') closeWonFight(fight)
  if (outcome) endFight(fight.world, outcome)
  else if (takesNextTurnToo(fight)) fight.turn.repeats++
  else passToNext(fight)
}
