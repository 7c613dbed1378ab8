import { Defeated } from '@encounter-lab/tabletop/creature.ts'
import { grantorOf } from '../queries/causes.ts'
import { d20Modifiers } from '../queries/d20-test.ts'
import { commonOn, outlastsBearer } from '../queries/effects.ts'
import { isDying } from '../queries/health.ts'
import { nearestRoom } from '../queries/movement/room.ts'
import type { Combatant } from '../state/combatant.ts'
import { ROLL } from '../state/compiled-creature.ts'
import type { D20Test } from '../state/d20-test.ts'
import { Use } from '../state/use.ts'
import { keepAilments, restoreAilments } from './ailments.ts'
import { noteRoll, rollTest } from './d20-test.ts'
import { applyCommonEffect, endEffect } from './effects.ts'
import { heal, setHp } from './health.ts'
import { place } from './movement/forced.ts'
import { reportMishap, reportNoEffect } from './report.ts'
import { fire, fireAround, fireEffects } from './triggers.ts'
import { updateZonesAfterMove } from './zones.ts'

const DEATH_SAVE_DC = 10
const SAVES_NEEDED = 3
const LEAST_TO_DEFY_DEATH = 18
const MASSIVE_DAMAGE = 'damage past 0 HP of at least its maximum HP'
const FAILED_SAVES = 'three failed death saves'

/** Takes a creature off the field, with all that is on it and all that needs it. */
export function removeFromPlay(creature: Combatant): void {
  creature.hp = 0
  creature.temporaryHp = 0
  creature.presence = 'dead'
  creature.readied = null
  creature.entity.add(Defeated)
  updateZonesAfterMove(creature)
  for (const effect of creature.effects)
    if (!outlastsBearer(effect.spec)) endEffect(effect, 'sourceDied', creature.name)
  for (const effect of creature.causedEffects) {
    if (effect.spec.needsSource || effect.spec.tether !== undefined)
      endEffect(effect, 'sourceDied', creature.name)
  }
}

export function leave(creature: Combatant, cause: string): void {
  reportMishap(creature, 'leaves', cause)
  removeFromPlay(creature)
}

export function die(creature: Combatant, cause?: string): void {
  if (creature.hp > 0) {
    creature.hp = 0
    fireEffects('dropped', creature)
  }
  if (creature.presence === 'dead') return
  if (creature.timesDown === 0) creature.timesDown = 1
  creature.timesDead++
  creature.diedInRound = creature.fight.round
  reportMishap(creature, 'dies', cause)
  if (creature.effects.length > 0) keepAilments(creature)
  removeFromPlay(creature)
  fire('death', creature, creature)
  // The body falls only after whatever its death sets off.
  const { x, y, span, fight } = creature
  creature.occupy(x, y, fight.terrain.floorAt(x, y, span), span)
}

function dieOf(blow: Use, cause: string | undefined): void {
  if (blow.damage.total > 0) fire('killed', blow.target, blow.actor, blow)
  die(blow.target, cause)
}

/** Lets a ward answer a death that is not from damage. */
export function isWardedFromDeath(use: Use): boolean {
  use.isNegated = false
  fire('slain', use.target, use.actor, use)
  if (use.isNegated) reportNoEffect(use.target, use.name, 'prevented', use.notes?.decidedBy)
  return use.isNegated
}

export function killOutright(use: Use, destroysBody = false): void {
  const { target } = use
  if (target.presence !== 'dead' && !isWardedFromDeath(use)) die(target, use.name)
  if (destroysBody && target.presence === 'dead') target.isCorpseUsed = true
}

export function revive(creature: Combatant): void {
  const room = creature.max > 0 && nearestRoom(creature, creature.x, creature.y, 0)
  if (!room) return
  creature.entity.remove(Defeated)
  creature.presence = 'present'
  creature.hp = 1
  forgetSaves(creature, false)
  reportMishap(creature, 'revives')
  place(creature, room, 'moved')
  applyCommonEffect(creature, 'prone')
  restoreAilments(creature)
}

/** The use has just taken its target's last hit point, with `excess` damage to spare. */
export function dropToZero(use: Use, excess: number): void {
  const { actor, target } = use
  if (use.spares && use.d20.isMelee) {
    setHp(target, 1, 'Spared')
    target.timesDown++
    applyCommonEffect(target, 'knockedOut')
    return
  }
  use.damage.isSurvived = false
  use.damage.isMassive = target.makesDeathSaves && excess >= target.max
  fire('dropping', target, actor, use)
  if (target.presence === 'dead') return
  // Something has given it new hit points.
  if (target.hp > 0) {
    use.damage.hasDroppedTarget = false
    return
  }
  if (use.damage.isSurvived) {
    target.hp = 1
    use.damage.hasDroppedTarget = false
    reportMishap(target, 'survives', use.notes?.decidedBy)
    return
  }
  const lingers = target.makesDeathSaves ? !use.damage.isMassive : target.flags.clingsToLife
  fireAround('foeDrops', target, use)
  fire('dropped', target, actor, use)
  if (!target.entity.has(Defeated) && lingers) fallUnconscious(target)
  else dieOf(use, target.makesDeathSaves ? MASSIVE_DAMAGE : undefined)
}

export function fallUnconscious(creature: Combatant): void {
  creature.timesDown++
  reportMishap(creature, 'down')
  applyCommonEffect(creature, 'dying')
}

function addFailures(creature: Combatant, count: number): void {
  creature.failures = Math.min(SAVES_NEEDED, creature.failures + count)
}

export function damageAtZeroHp(use: Use, damage: number): void {
  const { target } = use
  const { isCritical } = use.d20
  if (!target.makesDeathSaves || target.presence === 'dead') return
  target.isStable = false
  addFailures(target, isCritical ? 2 : 1)
  const { entity: actor, successes, failures } = target
  target.fight.report?.({ kind: 'deathSave', actor, isCritical, successes, failures })
  if (damage >= target.max) dieOf(use, MASSIVE_DAMAGE)
  else if (failures >= SAVES_NEEDED) dieOf(use, FAILED_SAVES)
}

function forgetSaves(creature: Combatant, isStable: boolean): void {
  creature.successes = 0
  creature.failures = 0
  creature.isStable = isStable
}

export function stabilize(creature: Combatant, cause?: string): void {
  if (!isDying(creature)) return
  forgetSaves(creature, true)
  reportMishap(creature, 'stable', cause)
}

/** For a creature that has just regained hit points from 0. */
export function wakeFromZeroHp(creature: Combatant): void {
  forgetSaves(creature, false)
  const dying = commonOn(creature, 'dying')
  if (dying) endEffect(dying, 'healed')
}

/** A natural 1 is two failures, and a natural 20 a success, whatever is added. Returns whether it passed. */
function countDeathSave(creature: Combatant, { face, isReversed }: D20Test): boolean {
  const passed = face === 20 || (face > 1 && isReversed)
  if (passed) creature.successes++
  else addFailures(creature, face === 1 ? 2 : 1)
  return passed
}

export function makeDeathSave(creature: Combatant): void {
  const { fight, entity: actor, successes: successesBefore, failures: failuresBefore } = creature
  const use = new Use(creature, creature, 'death')
  const { d20 } = use
  d20.challenge = { scores: [], dc: DEATH_SAVE_DC }
  const modifiers = d20Modifiers(creature, 0)
  modifiers.gather(creature, ROLL.save, undefined, creature)
  modifiers.gather(creature, ROLL.deathSave, undefined, creature)
  const roll = rollTest(creature, modifiers, DEATH_SAVE_DC)
  noteRoll(use, roll, 'DC', DEATH_SAVE_DC)
  const score = (): { successes: number; failures: number } => ({
    successes: creature.successes,
    failures: creature.failures,
  })
  const passed = countDeathSave(creature, d20)
  fight.report?.({ kind: 'deathSave', actor, roll, passed, ...score() })

  if (!passed) {
    d20.margin ||= 1
    fireAround('allyFailsSave', creature, use)
    fire('failsSave', creature, creature, use)
    if (!isDying(creature)) return
    if (d20.isReversed || d20.face !== roll.kept) {
      creature.successes = successesBefore
      creature.failures = failuresBefore
      const passedNow = countDeathSave(creature, d20)
      fight.report?.({ kind: 'deathSave', actor, isRevised: true, passed: passedNow, ...score() })
    }
  }
  if (d20.face === 20) heal(creature, 1, 'A natural 20')
  else if (d20.face >= LEAST_TO_DEFY_DEATH && creature.flags.defiesDeath)
    heal(creature, 1, (fight.report && grantorOf(creature, 'benefits', 'defiesDeath')) ?? '')
  if (creature.failures >= SAVES_NEEDED) die(creature, FAILED_SAVES)
  else if (creature.successes >= SAVES_NEEDED) stabilize(creature)
}
