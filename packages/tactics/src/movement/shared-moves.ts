import { boxAt, feetBetween } from '@encounter-lab/rules-5e/board/box.ts'
import { bondFactor, bondOn, plainParts } from '@encounter-lab/rules-5e/queries/bonds.ts'
import { escapable } from '@encounter-lab/rules-5e/queries/effects.ts'
import { formOf } from '@encounter-lab/rules-5e/queries/facts.ts'
import { whyIllegal } from '@encounter-lab/rules-5e/queries/legal.ts'
import { grantedAllowance } from '@encounter-lab/rules-5e/queries/movement/allowance.ts'
import type { Choice, Question } from '@encounter-lab/rules-5e/queries/question.ts'
import { choiceToUse, moveQuestion, PASS } from '@encounter-lab/rules-5e/queries/question.ts'
import { isInView } from '@encounter-lab/rules-5e/queries/senses.ts'
import type { Combatant } from '@encounter-lab/rules-5e/state/combatant.ts'
import type { Power } from '@encounter-lab/rules-5e/state/power.ts'
import { Doors } from '@encounter-lab/rules-5e/state/traits.ts'
import { DamageEvaluator } from '../estimate/damage-evaluator.ts'
import { dipsIntoReserve } from '../plan/reserve.ts'
import { closeIn, isCloseEnough, teleportToward, wantedRange } from './closing.ts'

// What every tactic does alike.
export const STAND: Choice = { kind: 'stand' }

export function chooseIfLegal(
  question: Question,
  power: Power | undefined,
  target?: number,
): Choice | undefined {
  const choice: Choice | undefined = power && choiceToUse(power, target)
  return choice && !whyIllegal(question, choice) ? choice : undefined
}

/** The shape in which it can use most of its abilities, if it is not in it. */
export function bestShape(question: Question): Choice | undefined {
  const { actor, powers } = question
  if (actor.sheet.form === undefined || actor.bonus + actor.action === 0) return undefined
  const usableAs = (form: string | undefined): number =>
    powers.filter(({ when }) =>
      when?.some((test) => test.is === 'form' && !test.not && test.names.includes(form ?? '')),
    ).length
  const now = usableAs(formOf(actor))
  const better = powers.filter(
    ({ steps: [first] }) => first?.do === 'effect' && usableAs(first.effect.name) > now,
  )
  better.sort((one, other) => usableAs(other.name) - usableAs(one.name))
  return better.map((power) => chooseIfLegal(question, power)).find((choice) => choice)
}

export function breakFree(question: Question): Choice | undefined {
  const { actor, powers } = question
  const bond = bondOn(actor)?.spec.bond
  const attacksOnBond = powers.filter(
    ({ attack }) =>
      bond && attack?.reach && plainParts(attack).some(({ type }) => bondFactor(bond, type) > 0),
  )
  const escapeAction = powers.find(({ steps, target }) => steps[0]?.do === 'escape' && !target)
  if (actor.speed === 0 && escapable(actor, actor)) return chooseIfLegal(question, escapeAction)
  return attacksOnBond
    .map((power) => chooseIfLegal(question, power, actor.index))
    .find((choice) => choice)
}

/** A Dash, a leap or a teleport at this cost, if one would get it nearer. */
export function extraMovement(
  question: Question,
  enemies: readonly Combatant[],
  range: number,
  cost: string,
): Choice | undefined {
  const { actor } = question
  for (const power of question.powers) {
    const [first] = power.steps
    if (power.cost !== cost || (first?.do !== 'dash' && first?.do !== 'move')) continue
    if (first.do === 'move' && (first.toward === 'up' || first.movesTarget)) continue
    const isCheap = !power.spell?.slot && !dipsIntoReserve(actor, power)
    const choice = isCheap && chooseIfLegal(question, power)
    if (!choice) continue
    const allowance = grantedAllowance(
      actor,
      first.do === 'move' ? first : { do: 'move', gait: 'speed', distance: 'full' },
    )
    if (answerMove(moveQuestion(actor, allowance), enemies, range).kind === 'move') return choice
  }
  return undefined
}

export function answerMove(
  question: Question,
  enemies: readonly Combatant[],
  range: number,
): Choice {
  const { actor, allowance } = question
  const enemy = enemies[0]
  if (!enemy || isCloseEnough(actor, enemy, range)) return PASS
  const isTeleport = allowance?.step?.gait === 'teleport'
  const to = isTeleport
    ? teleportToward(question, enemies)
    : closeIn(actor, enemies, range, allowance)
  return to && !whyIllegal(question, { kind: 'move', to }) ? { kind: 'move', to } : PASS
}

/** Walking opens doors, but not one with a foe right behind it. */
export function openDoor(question: Question, enemy: Combatant): Choice | undefined {
  const { actor } = question
  if (actor.interaction === 0 || !actor.isAble || isInView(actor, enemy)) return undefined
  const doors = actor.fight.world.read(Doors, 'open')
  const door = doors.findIndex(
    (isOpen, door) => !isOpen && !whyIllegal(question, { kind: 'door', door }),
  )
  return door < 0 ? undefined : { kind: 'door', door }
}

/** For a move that is followed by an attack: the attacks that the move would bring in range. */
export function attacksAfterMove(
  actor: Combatant,
  power: Power,
  [enemy]: readonly Combatant[],
): Power[] | undefined {
  const [first, second] = power.steps
  if (first?.do !== 'move' || second?.do !== 'use') return undefined
  if (!enemy || !isInView(actor, enemy)) return []
  const attacks = actor.compiled.named(second.options)
  const question = moveQuestion(actor, grantedAllowance(actor, first))
  const move = answerMove(
    question,
    [enemy],
    wantedRange(actor, attacks, enemy, new DamageEvaluator(actor)),
  )
  const end = move.kind === 'move' ? boxAt(move.to.x, move.to.y, move.to.z, actor.span) : actor
  return attacks.filter(({ target }) => feetBetween(end, enemy) <= (target?.range ?? 0))
}

/** A creature may pursue anyone, but only a foe is worth it. */
export function isAboutAllysMove({ actor, powers, target }: Question): boolean {
  return powers[0]?.on === 'otherMoved' && !!target && !actor.opposes(target)
}
