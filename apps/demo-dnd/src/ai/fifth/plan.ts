import type { Question } from '../../rules/fifth/decision.ts'
import { hasUses, isExclusive, routineStep } from '../../rules/fifth/resolve/expense.ts'
import { holds } from '../../rules/fifth/resolve/facts.ts'
import type { Combatant } from '../../rules/fifth/state/combatant.ts'
import type { Power } from '../../rules/fifth/state/power.ts'
import type { Option } from './aiming.ts'
import { isOnHand, optionOf, restOfRoutine } from './aiming.ts'
import { guessFor, highest } from './guesses.ts'
import { occasionsFor } from './occasion.ts'
import type { Search } from './options.ts'
import { optionFor } from './options.ts'
import type { Play } from './playbook.ts'

/** What a creature means to do with the rest of its turn. */
export interface Plan {
  /** With its action, and with a bonus action or for free. */
  readonly main: Option | undefined
  readonly aside: Option | undefined
}

/** Below this, an option is not worth the bother. */
export const WORTHWHILE = 0.25

/** Whatever helps the attacker itself helps all its attacks, so the first of them gets the benefit of the doubt. */
const DOUBT = 1.6

const worthOf = (option: Option | undefined): number => option?.value ?? 0

/** A second Attack action is worth the first, while there is someone in reach for it. */
function surge(search: Search, power: Power): Option | undefined {
  const { actor, profile } = search.situation
  if (
    actor.action > 0 ||
    actor.surge > 0 ||
    (actor.routine > 0 && restOfRoutineIsOpen(actor)) ||
    !isOnHand(search.question, power)
  )
    return undefined
  const question: Question = { kind: 'followUp', actor, powers: [] }
  const attacks = search.playbook.actions.filter(
    ({ power: { attack, magical } }) => attack && !magical,
  )
  const value = worthOf(bestOf({ ...search, question }, attacks)) * profile.attacks
  return value > 0.5 * profile.threat ? optionOf(power, value) : undefined
}

function restOfRoutineIsOpen({ kit, routine }: Combatant): boolean {
  return (kit.routines[routine]?.length ?? 0) > 0
}

function clash(one: Power, other: Power): boolean {
  return (isExclusive(one) && isExclusive(other)) || (one.concentrates && other.concentrates)
}

/** A first sifting, far cheaper than the rules' own judgement, which comes later. */
function affordable(
  { situation, question }: Search,
  plays: readonly Play[],
  beside?: Power,
): Play[] {
  const { actor } = situation
  const isTurn = question.kind === 'turn'
  const hasAction = !isTurn || actor.action > 0
  const hasBonus = !isTurn || actor.bonus > 0
  const hasSlot = actor.slotIn !== actor.fight.turn.serial
  const isMidAction =
    actor.surge + actor.haste > 0 || (restOfRoutineIsOpen(actor) && actor.routine > 0)
  const kept: Play[] = []
  let occasions = 0
  for (const play of plays) {
    const { power, occasion } = play
    if (
      power.cost === 'action'
        ? !hasAction && !(isMidAction && (!power.spell || actor.routine > 0))
        : power.cost === 'bonus' && !hasBonus
    )
      continue
    if (
      (!hasSlot && isExclusive(power)) ||
      (beside && clash(power, beside)) ||
      !hasUses(actor, power)
    )
      continue
    if (occasion !== 0) {
      occasions ||= occasionsFor(actor)
      if ((occasions & occasion) === 0) continue
    }
    if (!power.when || power.on || holds(power.when, actor, actor)) kept.push(play)
  }
  return kept
}

/**
 * The best option among the plays. They get a close look in the order of their guesses, until the
 * best so far is worth more than the next guess.
 */
export function bestOf(search: Search, all: readonly Play[], beside?: Power): Option | undefined {
  const plays = affordable(search, all, beside)
  if (plays.length === 0) return undefined
  const { actor } = search.situation
  const isRoutine =
    search.question.kind === 'turn' &&
    plays[0]?.power.cost === 'action' &&
    actor.kit.routines.length > 1
  const guesses = plays.map((play) => guessFor(search, play))
  const values = isRoutine ? new Array<number>(actor.kit.powers.length).fill(0) : []
  if (isRoutine) {
    for (const [at, { power }] of plays.entries())
      values[power.index] = Math.min(1e6, guesses[at] as number)
    for (const [at, { power }] of plays.entries()) {
      const guess = guesses[at] as number
      if (guess > 0) guesses[at] = withRest(actor, power, guess, values)
    }
    values.fill(0)
  }
  const attack = highest(guesses.map((guess, at) => (plays[at]?.power.attack ? guess : 0)))
  const options: Option[] = []
  let best: Option | undefined
  let most = WORTHWHILE
  for (let doubted = attack >= 0 ? DOUBT * (guesses[attack] as number) : 0; ; ) {
    let at = highest(guesses)
    if (at < 0 || (guesses[at] as number) <= most) {
      if (doubted <= most) break
      at = attack
    }
    if (at === attack) doubted = 0
    guesses[at] = 0
    const play = plays[at] as Play
    const { power } = play
    const isPart = isRoutine && routineStep(actor, power, 0) !== undefined
    const option =
      power.steps[0]?.do === 'surge'
        ? surge(search, power)
        : optionFor(search, play, isPart ? 0 : most)
    if (!option || option.value <= 0) continue
    if (isRoutine) values[power.index] = option.value
    else options.length = 0
    options.push(option)
    for (const one of options) {
      const value = isRoutine ? withRest(actor, one.power, one.value, values) : one.value
      if (value > most) [best, most] = [one, value]
    }
  }
  if (best) best.value = most
  return best
}

/** Of the uses of one routine, the best comes first. */
function withRest(
  actor: Combatant,
  power: Power,
  value: number,
  values: readonly number[],
): number {
  return value * 1.01 + restOfRoutine(actor, power, values)
}

/** The best pair of an action and something besides that a turn has room for. */
export function planFor(search: Search): Plan {
  const { actions, asides } = search.playbook
  const main = bestOf(search, actions)
  const aside = bestOf(search, asides)
  if (!main || !aside || !clash(main.power, aside.power)) return { main, aside }
  const lesserAside = bestOf(search, asides, main.power)
  const lesserMain = bestOf(search, actions, aside.power)
  return main.value + worthOf(lesserAside) >= aside.value + worthOf(lesserMain)
    ? { main, aside: lesserAside }
    : { main: lesserMain, aside }
}

/** The best action that was passed over, for a reason to name. */
export function rivalOf(search: Search, main: Option | undefined): Option | undefined {
  if (!search.situation.actor.fight.explains) return undefined
  return bestOf(
    search,
    search.playbook.actions.filter(({ power }) => power.ability !== main?.power.ability),
  )
}
