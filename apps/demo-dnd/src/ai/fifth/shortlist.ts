import { hasUses, isExclusive } from '../../rules/fifth/resolve/expense.ts'
import { holds } from '../../rules/fifth/resolve/facts.ts'
import { zoneNamed } from '../../rules/fifth/resolve/zones.ts'
import type { Combatant } from '../../rules/fifth/state/combatant.ts'
import { ROLL } from '../../rules/fifth/state/kit.ts'
import type { Power } from '../../rules/fifth/state/power.ts'
import { restOfRoutine } from './aiming.ts'
import { guessFor, highest } from './guesses.ts'
import type { Search } from './options.ts'
import { overheadOf } from './options.ts'
import type { Play } from './play.ts'
import { profileOf } from './profile.ts'
import type { Shelf } from './shelf.ts'
import { NEED } from './shelf.ts'
import type { Situation } from './situation.ts'

/** Whatever helps the attacker itself helps all its attacks, so the first of them gets the benefit of the doubt. */
const DOUBT = 1.6

/** A weaker casting gets a guess only if the stronger one comes to this share of the best guess so far. */
const CONTENDING = 0.6

/** No cover or bad light makes up a lead of this much. */
export const CLEAR_LEAD = 1.2

export function hasRoutineLeft({ kit, multiattack }: Combatant): boolean {
  return !!kit.multiattackWithId(multiattack)?.next.length
}

export function clash(one: Power, other: Power): boolean {
  return (isExclusive(one) && isExclusive(other)) || (one.concentrates && other.concentrates)
}

/** What a turn can still pay with, as bits that match `Shelf.needs`. */
export function meansOf(actor: Combatant): number {
  const hasAction = actor.action > 0 || hasRoutineLeft(actor)
  return (
    (hasAction
      ? NEED.action | NEED.anyAction
      : actor.surgeActions + actor.hasteActions > 0
        ? NEED.anyAction
        : 0) |
    (actor.bonus > 0 ? NEED.bonus : 0) |
    (actor.slotSpentInTurn === actor.fight.turn.serial ? 0 : NEED.slot)
  )
}

/** A first sifting, far cheaper than the rules' own judgement, which comes later. */
function isStocked(situation: Situation, { power, occasion, isConditional }: Shelf): boolean {
  const { actor } = situation
  if ((occasion !== 0 && (situation.occasions & occasion) === 0) || !hasUses(actor, power))
    return false
  if (!isConditional) return true
  if (power.target?.from && !zoneNamed(actor, power.target.from)) return false
  return !!power.on || holds(power.when, actor, actor)
}

/** The most that a later blow of a routine is worth, for each point of its damage. */
const LATER_BLOW = 1

/** A foe can be felled only once, so what that adds to the first blow is not added to the rest. */
export function laterWorth({ profile }: Situation, { index }: Power, value: number): number {
  const punch = profile.punches[index] ?? 0
  return punch > 0 ? Math.min(value, LATER_BLOW * punch) : value
}

/** Of the uses of one routine, the best comes first. */
export function withRest(
  actor: Combatant,
  power: Power,
  value: number,
  values: readonly number[],
): number {
  return value * 1.01 + restOfRoutine(actor, power, values)
}

/** The plays that are worth a close look, each with a guess at its worth. */
export class Shortlist {
  /** Where there are routines: by power, what one use is worth. */
  values: number[] | undefined = undefined
  private readonly plays: Play[] = []
  private readonly guesses: number[] = []
  /** The place of the most promising attack, and what it could be worth at the outside. */
  private attack = -1
  private doubted = 0
  private taken = 0

  /** Undefined if no play comes into question. */
  static of(
    search: Search,
    shelves: readonly Shelf[],
    beside: Power | undefined,
  ): Shortlist | undefined {
    const { situation, question } = search
    const means = question.kind === 'turn' ? meansOf(situation.actor) : -1
    let list: Shortlist | undefined
    let most = 0
    for (let at = 0; at < shelves.length; at++) {
      const shelf = shelves[at] as Shelf
      if ((shelf.needs & ~means) !== 0 || !isStocked(situation, shelf)) continue
      for (let place = 0; place < shelf.plays.length; place++) {
        const play = shelf.plays[place] as Play
        if ((beside && clash(play.power, beside)) || situation.rulesOut(play)) continue
        if (play.guessedIn !== search.serial || play.isOutclassed) {
          const { stronger } = play
          const bound = stronger?.guessedIn === search.serial ? stronger.guess : Number.MAX_VALUE
          play.isOutclassed = bound - play.price < CONTENDING * most
          play.guess = play.isOutclassed ? bound : guessFor(search, play)
          play.guessedIn = search.serial
          if (play.isOutclassed) continue
        }
        const guess = play.guess - overheadOf(situation, play)
        if (guess <= 0) continue
        if (play.isForeseeable) most = Math.max(most, guess)
        list ??= new Shortlist()
        list.plays.push(play)
        list.guesses.push(guess)
      }
    }
    list?.rank(situation, question.kind === 'turn')
    return list
  }

  private rank(situation: Situation, isTurn: boolean): void {
    const { actor, playbook } = situation
    const { plays, guesses } = this
    for (let at = 0; isTurn && at < plays.length; at++) {
      const { power, isInRoutine } = plays[at] as Play
      if (!isInRoutine) continue
      this.values ??= playbook.worthless.slice()
      this.values[power.index] = laterWorth(situation, power, Math.min(1e6, guesses[at] as number))
    }
    const { values } = this
    const doubt =
      actor.status.rolls & ROLL.attack ||
      actor.status.conditions !== 0 ||
      profileOf(actor).hasRiders
        ? DOUBT
        : 0
    for (let at = 0; at < plays.length; at++) {
      const { power, isInRoutine, isAttack } = plays[at] as Play
      if (values && isInRoutine) guesses[at] = withRest(actor, power, guesses[at] as number, values)
      if (!isAttack || doubt * (guesses[at] as number) <= this.doubted) continue
      this.attack = at
      this.doubted = doubt * (guesses[at] as number)
    }
    for (let at = 0; values && at < plays.length; at++) values[(plays[at] as Play).power.index] = 0
  }

  /** Whether all that is left lies far below the play that was taken out last. */
  get isOutclassed(): boolean {
    return (
      CLEAR_LEAD *
        Math.max(this.doubted, this.guesses[Math.max(0, highest(this.guesses))] as number) <
      this.taken
    )
  }

  /** Takes out the most promising play, if it could be worth more than this. */
  next(toBeat: number): Play | undefined {
    let at = highest(this.guesses)
    if (at < 0 || (this.guesses[at] as number) <= toBeat)
      at = this.doubted > toBeat ? this.attack : -1
    if (at < 0) return undefined
    if (at === this.attack) this.doubted = 0
    this.taken = this.guesses[at] as number
    this.guesses[at] = 0
    return this.plays[at]
  }
}
