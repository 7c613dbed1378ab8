import { feetBetween } from '../../rules/fifth/board/box.ts'
import type { Decision, Question } from '../../rules/fifth/decision.ts'
import { refuse } from '../../rules/fifth/legal.ts'
import { turnStride } from '../../rules/fifth/move/stride.ts'
import { hasUses } from '../../rules/fifth/resolve/expense.ts'
import { holds } from '../../rules/fifth/resolve/facts.ts'
import { isConcealed } from '../../rules/fifth/resolve/hiding.ts'
import type { Combatant } from '../../rules/fifth/state/combatant.ts'
import type { Power } from '../../rules/fifth/state/power.ts'
import { FEET_PER_SQUARE } from '../../rules/fifth/vocabulary/terms.ts'
import { choiceOf, isHeldBack, optionOf } from './aiming.ts'
import { isCloseEnough } from './closing.ts'
import { hasHazards } from './footwork.ts'
import { occasionsFor } from './occasion.ts'
import { playbookOf } from './playbook.ts'
import { profileOf, punchOf } from './profile.ts'
import { because } from './reasons.ts'
import type { Shelf } from './shelf.ts'
import { NEED } from './shelf.ts'
import { hasRoutineLeft, meansOf } from './shortlist.ts'

function isEngaged(actor: Combatant): boolean {
  return actor.fight.creatures.some(
    (foe) => foe.isAble && actor.opposes(foe) && isCloseEnough(actor, foe, actor.kit.reach),
  )
}

/** Spares a survey where a turn has plainly nothing left in it: no means, and no call to move. */
export function isDone(actor: Combatant): boolean {
  const means = meansOf(actor)
  if (means & NEED.anyAction || hasHazards(actor)) return false
  const { asides, hides, dispels } = playbookOf(actor)
  if (means & NEED.bonus && hides.length > 0 && isConcealed(actor)) return false
  for (let place = 0; place < asides.length; place++) {
    const { needs, power, occasion } = asides[place] as Shelf
    if (
      (needs & ~means) !== 0 ||
      !hasUses(actor, power) ||
      (power.when && !holds(power.when, actor, actor))
    )
      continue
    if (occasion === 0 || occasionsFor(actor, dispels) & occasion) return false
  }
  if (turnStride(actor).feet < FEET_PER_SQUARE) return true
  if (profileOf(actor).prefersRange || actor.flags.flyby) return actor.runLength > 0
  return isEngaged(actor)
}

/** The next blow of a routine, at the foe that is still in its reach, needs no thought. */
export function pressOn(question: Question): Decision | undefined {
  const { actor } = question
  const { turn } = actor.fight
  const target =
    turn.plannedPower !== null &&
    actor.runLength === 0 &&
    hasRoutineLeft(actor) &&
    actor.fight.creatureAt(turn.plannedTarget)
  if (!target || target.isBeaten) return undefined
  const blow = optionOf(actor.kit.powerWithId(turn.plannedPower) as Power, 0, target)
  const choice = choiceOf(blow, blow)
  return feetBetween(actor, target) <= (blow.power.attack?.reach ?? -1) &&
    !isHeldBack(actor, blow.power) &&
    !refuse(question, choice)
    ? because(actor, choice, 'pressing on')
    : undefined
}

/** More damage on a hit, with nothing to spend or to weigh it against. */
export function freeBlow({ actor, powers, event }: Question): Decision | undefined {
  const power = powers[0]
  if (power?.cost !== 'free' || power.steps[0]?.do !== 'extra' || !event) return undefined
  const { punches } = profileOf(actor)
  // Nothing that it could trade damage for matters to a foe that the blow should fell.
  const isFinal = (): boolean =>
    event.target.hp <= (punches[power.index] ?? 0) + punchOf(event.power?.attack?.hit)
  const isPlain = playbookOf(actor).of(power).price === 0 && (powers.length === 1 || isFinal())
  return isPlain ? because(actor, choiceOf(optionOf(power, 0)), 'it costs nothing') : undefined
}
