// What every tactic does about a wall that magic has raised between it and its foes.

import { boxOf } from '@encounter-lab/rules-5e/board/box.ts'
import { bondFactor, plainParts } from '@encounter-lab/rules-5e/queries/bonds.ts'
import { hasMultiattackLeft } from '@encounter-lab/rules-5e/queries/costs.ts'
import { whyIllegal, whyIllegalPower } from '@encounter-lab/rules-5e/queries/legal.ts'
import { turnAllowance } from '@encounter-lab/rules-5e/queries/movement/allowance.ts'
import { Goal } from '@encounter-lab/rules-5e/queries/movement/goal.ts'
import { pathfinderOf } from '@encounter-lab/rules-5e/queries/movement/pathfinder.ts'
import type { Choice, Decision, Question } from '@encounter-lab/rules-5e/queries/question.ts'
import { choiceToUse } from '@encounter-lab/rules-5e/queries/question.ts'
import { isInView } from '@encounter-lab/rules-5e/queries/senses.ts'
import {
  hpOfSection,
  objectOf,
  sectionsInRange,
  wallSpecOf,
} from '@encounter-lab/rules-5e/queries/walls.ts'
import { ROUNDS_IN_A_MINUTE } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Combatant } from '@encounter-lab/rules-5e/state/combatant.ts'
import { meanOf, sum } from '@encounter-lab/tabletop/dice.ts'
import { profileOf } from '../estimate/profile.ts'
import { areSealedApart } from '../estimate/walls.ts'
import { because } from '../reasons.ts'
import { closeIn, enemiesOf } from './closing.ts'
import { chooseIfLegal } from './shared-moves.ts'

/** Whether no way leads to a place from which it could strike any of these foes. */
function isCutOff(actor: Combatant, enemies: readonly Combatant[]): boolean {
  if (enemies.some((foe) => isInView(actor, foe))) return false
  if (enemies.every((foe) => areSealedApart(actor, foe))) return true
  const { terrain } = actor.fight
  const goal = new Goal(actor, enemies.map(boxOf), Math.max(1, actor.compiled.reach))
  const found = pathfinderOf(terrain).search(actor, turnAllowance(actor), actor.z, goal, true)
  return !goal.isMet(found % terrain.width, Math.floor(found / terrain.width))
}

/** It drops its own wall once that is all that keeps the sides apart, or once the fight has dragged on behind it. */
function dropWall(question: Question, isStuck: () => boolean): Choice | undefined {
  const { actor, powers } = question
  const { walls, turn, creatures } = actor.fight
  const own = walls.find(
    (zone) => zone.source === actor && zone.spec.concentration && wallSpecOf(zone).bars,
  )
  // It is decided as a turn starts, so that the action is still there to use.
  if (!own || own.appliedInTurn === turn.serial || actor.action === 0) return undefined
  const isOld = turn.serial - own.appliedInTurn > ROUNDS_IN_A_MINUTE * creatures.length
  const drop = powers.find(
    ({ steps: [first], cost }) => first?.do === 'breakConcentration' && cost === 'free',
  )
  return isOld || isStuck() ? chooseIfLegal(question, drop) : undefined
}

/** Its best free attack on the weakest section in range, or else a walk up to the wall. */
function breakWall(question: Question, enemies: readonly Combatant[]): Choice | undefined {
  const { actor, powers } = question
  let best: Choice | undefined
  let most = 0
  let isMelee = false
  for (const power of powers) {
    if (!power.attack || power.poolCosts.length > 0 || whyIllegalPower(question, power)) continue
    const [section] = sectionsInRange(actor, power).sort(
      (one, other) => hpOfSection(one) - hpOfSection(other),
    )
    const bond = section && objectOf(section.zone)
    if (!bond) continue
    const damage = sum(
      plainParts(power.attack).map(({ dice, type }) => meanOf(dice) * bondFactor(bond, type)),
    )
    const { x, y, z } = section.face.inner
    const choice = choiceToUse(power, undefined, { x, y, z })
    if (damage > most && !whyIllegal(question, choice))
      [best, most, isMelee] = [choice, damage, !!power.attack.reach]
  }
  const to =
    best && (isMelee || profileOf(actor).prefersRange) ? undefined : closeIn(actor, enemies, 1)
  return to ? { kind: 'move', to } : best
}

export function dealWithWalls(question: Question): Decision | undefined {
  const { actor } = question
  const enemies = enemiesOf(actor)
  if (enemies.length === 0) return undefined
  const drop = dropWall(question, () => isCutOff(actor, enemies))
  if (drop) return because(actor, drop, 'no foe is left on this side of it')
  const hasAttack = actor.action > 0 || hasMultiattackLeft(actor)
  const isBreakable = actor.fight.walls.some(
    (zone) => wallSpecOf(zone).sections && !zone.source.sidesWith(actor),
  )
  const blow = hasAttack && isBreakable && isCutOff(actor, enemies) && breakWall(question, enemies)
  return blow ? because(actor, blow, 'to break through the wall') : undefined
}
