import { boxAt, feetBetween } from '../../rules/fifth/board/box.ts'
import type { Choice, Question } from '../../rules/fifth/decision.ts'
import { PASS } from '../../rules/fifth/decision.ts'
import { refuse } from '../../rules/fifth/legal.ts'
import { reachesDoor } from '../../rules/fifth/move/doors.ts'
import { moveQuestion } from '../../rules/fifth/move/special.ts'
import { grantedStride } from '../../rules/fifth/move/stride.ts'
import { escapable } from '../../rules/fifth/resolve/aid.ts'
import { bondFactor, bondOn, plainParts } from '../../rules/fifth/resolve/bonds.ts'
import { formOf } from '../../rules/fifth/resolve/facts.ts'
import { isInView } from '../../rules/fifth/resolve/senses.ts'
import type { Combatant } from '../../rules/fifth/state/combatant.ts'
import type { Power } from '../../rules/fifth/state/power.ts'
import { Doors } from '../../rules/fifth/state/traits.ts'
import { isHeldBack } from './aiming.ts'
import { BluntJudge } from './blunt.ts'
import { blinkToward, closeIn, isCloseEnough, wantedRange } from './closing.ts'

// What every tactic does alike.
export const STAND: Choice = { kind: 'stand' }

function chooseIfLegal(
  question: Question,
  power: Power | undefined,
  target?: number,
): Choice | undefined {
  const choice: Choice | undefined = power && { kind: 'use', power: power.id, target }
  return choice && !refuse(question, choice) ? choice : undefined
}

/** The shape in which it can use most of its abilities, if it is not in it. */
export function bestShape(question: Question): Choice | undefined {
  const { actor, powers } = question
  if (actor.sheet.form === undefined || actor.bonus + actor.action === 0) return undefined
  const usableAs = (form: string | undefined): number =>
    powers.filter(({ when }) =>
      when?.some((test) => test.is === 'form' && test.names.includes(form ?? '')),
    ).length
  const now = usableAs(formOf(actor))
  const better = powers.filter(
    ({ steps: [first] }) => first?.do === 'effect' && usableAs(first.effect.name) > now,
  )
  better.sort((one, other) => usableAs(other.name) - usableAs(one.name))
  return chooseIfLegal(question, better[0])
}

export function breakFree(question: Question): Choice | undefined {
  const { actor, powers } = question
  const bond = bondOn(actor)?.spec.bond
  const cutters = powers.filter(
    ({ attack }) =>
      bond && attack?.reach && plainParts(attack).some(({ type }) => bondFactor(bond, type) > 0),
  )
  const struggle = powers.find(({ steps, target }) => steps[0]?.do === 'escape' && !target)
  if (actor.speed === 0 && escapable(actor, actor)) return chooseIfLegal(question, struggle)
  return cutters
    .map((power) => chooseIfLegal(question, power, actor.index))
    .find((choice) => choice)
}

/** A Dash, a leap or a teleport at this cost, if one would get it nearer. */
export function hurry(
  question: Question,
  marks: readonly Combatant[],
  range: number,
  cost: string,
): Choice | undefined {
  const { actor } = question
  for (const power of question.powers) {
    const [first] = power.steps
    if (power.cost !== cost || (first?.do !== 'dash' && first?.do !== 'move')) continue
    const isThrifty = !power.spell?.slot && !isHeldBack(actor, power)
    const choice = isThrifty && chooseIfLegal(question, power)
    if (!choice) continue
    const stride = grantedStride(
      actor,
      first.do === 'move' ? first : { do: 'move', gait: 'speed', distance: 'full' },
    )
    if (answerMove(moveQuestion(actor, stride), marks, range).kind === 'move') return choice
  }
  return undefined
}

export function answerMove(question: Question, marks: readonly Combatant[], range: number): Choice {
  const { actor, stride } = question
  const mark = marks[0]
  if (!mark || isCloseEnough(actor, mark, range)) return PASS
  const isBlink = stride?.step?.gait === 'teleport'
  const to = isBlink ? blinkToward(question, marks) : closeIn(actor, marks, range, stride)
  return to && !refuse(question, { kind: 'move', to }) ? { kind: 'move', to } : PASS
}

/** Walking opens doors, but not one with a foe right behind it. */
export function openDoor({ actor }: Question, mark: Combatant): Choice | undefined {
  if (actor.interaction === 0 || !actor.isAble || isInView(actor, mark)) return undefined
  const doors = actor.fight.world.read(Doors, 'open')
  const door = doors.findIndex((isOpen, at) => !isOpen && reachesDoor(actor, at))
  return door < 0 ? undefined : { kind: 'door', door }
}

/** For a move that is followed by an attack: the attacks that the move would bring in range. */
export function lungeAttacks(
  actor: Combatant,
  power: Power,
  [mark]: readonly Combatant[],
): Power[] | undefined {
  const [first, second] = power.steps
  if (first?.do !== 'move' || second?.do !== 'use') return undefined
  if (!mark || !isInView(actor, mark)) return []
  const attacks = actor.kit.named(second.options)
  const question = moveQuestion(actor, grantedStride(actor, first))
  const move = answerMove(
    question,
    [mark],
    wantedRange(actor, attacks, mark, new BluntJudge(actor)),
  )
  const end = move.kind === 'move' ? boxAt(move.to.x, move.to.y, move.to.z, actor.span) : actor
  return attacks.filter(({ target }) => feetBetween(end, mark) <= (target?.range ?? 0))
}
