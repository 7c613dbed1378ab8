import { feetBetween } from '../../rules/fifth/board/box.ts'
import { type Choice, PASS, type Question } from '../../rules/fifth/decision.ts'
import { lacking, refuse, routineStep } from '../../rules/fifth/legal.ts'
import { reachesDoor } from '../../rules/fifth/move/doors.ts'
import { grantedStride } from '../../rules/fifth/move/stride.ts'
import { escapable } from '../../rules/fifth/resolve/aid.ts'
import { bondFactor, bondOn, plainParts } from '../../rules/fifth/resolve/bonds.ts'
import { formOf } from '../../rules/fifth/resolve/facts.ts'
import { isInView } from '../../rules/fifth/resolve/senses.ts'
import type { Combatant } from '../../rules/fifth/state/combatant.ts'
import type { Power } from '../../rules/fifth/state/power.ts'
import { Doors } from '../../rules/fifth/state/traits.ts'
import { bestUse, type Option } from './aiming.ts'
import { blinkToward, closeIn, isCloseEnough, marksOf, wantedRange } from './closing.ts'
import { TRIFLE, valueOn } from './expectation.ts'

const STAND: Choice = { kind: 'stand' }

/** Above this, an option does real damage. */
const TELLING = 20 * TRIFLE

function chooseIfLegal(
  question: Question,
  power: Power | undefined,
  target?: number,
): Choice | undefined {
  const choice: Choice | undefined = power && { kind: 'use', power: power.index, target }
  return choice && !refuse(question, choice) ? choice : undefined
}

/** What the rest of a routine adds after a use, if each next use is the best on offer now. */
function restOfRoutine(actor: Combatant, first: Power, values: readonly number[]): number {
  let total = 0
  let state = routineStep(actor, first, actor.routine) ?? routineStep(actor, first, 0)
  const once = first.pools.length > 0 ? [first.index] : []
  while (state !== undefined) {
    let best: { power: number; to: number } | undefined
    for (const next of actor.kit.routines[state] ?? []) {
      if (once.includes(next.power) || next.when) continue
      if ((values[next.power] ?? 0) > (best ? (values[best.power] ?? 0) : 0)) best = next
    }
    if (best && actor.kit.powers[best.power]?.pools.length) once.push(best.power)
    total += best ? (values[best.power] ?? 0) : 0
    state = best?.to
  }
  return total
}

/** A move and then an attack is worth the attack, if the move gets there. */
function lunge(actor: Combatant, power: Power, [mark]: readonly Combatant[]): Option | undefined {
  const [first, second] = power.steps
  if (first?.do !== 'move' || second?.do !== 'use' || !mark || !isInView(actor, mark))
    return undefined
  const stride = grantedStride(actor, first)
  const attacks = actor.kit.named(second.options)
  const question: Question = { kind: 'move', actor, powers: [], stride }
  const move = answerMove(question, [mark], wantedRange(actor, attacks, mark))
  const end = move.kind === 'move' ? { ...move.to, span: actor.span } : actor
  const values = attacks
    .filter(({ target }) => feetBetween(end, mark) <= (target?.range ?? 0))
    .map((attack) => valueOn(actor, attack, mark, true))
  return { choice: { kind: 'use', power: power.index }, value: Math.max(0, ...values) }
}

function bestOption(question: Question, marks: readonly Combatant[]): Option | undefined {
  const { actor, kind, cost, powers } = question
  const options: (Option | undefined)[] = []
  const values: number[] = []
  for (const power of powers) {
    if ((power.isStandard && !power.attack) || power.borrowsStandard) continue
    if (lacking(actor, power, kind === 'followUp' || !!cost)) continue
    const option = lunge(actor, power, marks) ?? bestUse(actor, power, marks)
    options[power.index] = option
    values[power.index] = option?.value ?? 0
  }
  let best: Option | undefined
  for (const power of powers) {
    const option = options[power.index]
    if (!option || option.value <= 0) continue
    const isRoutine = kind === 'turn' && power.cost === 'action'
    // Of the uses of one routine, the best comes first.
    const value =
      option.value * (1 + TRIFLE) + (isRoutine ? restOfRoutine(actor, power, values) : 0)
    if (!best || value > best.value) best = { choice: option.choice, value }
  }
  return best
}

/** The shape in which it can use most of its abilities, if it is not in it. */
function bestShape(question: Question): Choice | undefined {
  const { actor, powers } = question
  if (actor.sheet.form === undefined) return undefined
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

function breakFree(question: Question): Choice | undefined {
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
function hurry(
  question: Question,
  marks: readonly Combatant[],
  range: number,
  cost: string,
): Choice | undefined {
  const { actor } = question
  for (const power of question.powers) {
    const [first] = power.steps
    if (power.cost !== cost || (first?.do !== 'dash' && first?.do !== 'move')) continue
    const choice = chooseIfLegal(question, power)
    if (!choice) continue
    const stride = grantedStride(
      actor,
      first.do === 'move' ? first : { do: 'move', gait: 'speed', distance: 'full' },
    )
    if (answerMove({ kind: 'move', actor, powers: [], stride }, marks, range).kind === 'move')
      return choice
  }
  return undefined
}

function answerMove(question: Question, marks: readonly Combatant[], range: number): Choice {
  const { actor, stride } = question
  const [mark] = marks
  if (!mark || isCloseEnough(actor, mark, range)) return PASS
  const isBlink = stride?.step?.gait === 'teleport'
  const to = isBlink ? blinkToward(question, marks) : closeIn(actor, marks, range, stride)
  return to && !refuse(question, { kind: 'move', to }) ? { kind: 'move', to } : PASS
}

/** Walking opens doors, but not one with a foe right behind it. */
function openDoor({ actor }: Question, mark: Combatant): Choice | undefined {
  if (actor.interaction === 0 || !actor.isAble || isInView(actor, mark)) return undefined
  const doors = actor.fight.world.read(Doors, 'open')
  const door = doors.findIndex((isOpen, at) => !isOpen && reachesDoor(actor, at))
  return door < 0 ? undefined : { kind: 'door', door }
}

function takeTurn(question: Question, marks: readonly Combatant[]): Choice {
  const { actor, powers } = question
  const [mark] = marks
  if (!refuse(question, STAND)) return STAND
  if (!mark) return PASS
  const shape = bestShape(question)
  if (shape) return shape
  const range = wantedRange(actor, powers, mark)
  const isThere = isCloseEnough(actor, mark, range)
  if (!isThere) {
    const to = closeIn(actor, marks, range)
    if (to) return { kind: 'move', to }
    const spurt = openDoor(question, mark) ?? hurry(question, marks, range, 'bonus')
    if (spurt) return spurt
  }
  const best = bestOption(question, marks)
  if (best && (isThere || best.value > TELLING)) return best.choice
  if (isThere) return PASS
  return breakFree(question) ?? hurry(question, marks, range, 'action') ?? best?.choice ?? PASS
}

/** Closes on the nearest foe and uses whatever deals the most expected damage. */
export function reckless(question: Question): Choice {
  const { kind, actor, powers, target } = question
  const [first] = powers
  if (first?.on) return { kind: 'use', power: first.index }
  const marks = target ? [target] : marksOf(actor)
  if (kind === 'turn') return takeTurn(question, marks)
  if (kind !== 'move') {
    const best = bestOption(question, marks)
    if (best || kind !== 'legendary' || !marks[0]) return best?.choice ?? PASS
    return hurry(question, marks, actor.kit.reach, 'legendary') ?? PASS
  }
  const next = question.during?.steps.find((step) => step.do === 'use')
  const attacks = next ? actor.kit.named(next.options) : actor.kit.turnPowers
  return marks[0] ? answerMove(question, marks, wantedRange(actor, attacks, marks[0])) : PASS
}
