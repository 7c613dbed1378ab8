import { hasUses, isExclusive } from '../../rules/fifth/resolve/expense.ts'
import { holds } from '../../rules/fifth/resolve/facts.ts'
import { zoneNamed } from '../../rules/fifth/resolve/zones.ts'
import type { Combatant } from '../../rules/fifth/state/combatant.ts'
import type { Power } from '../../rules/fifth/state/power.ts'
import { restOfRoutine } from './aiming.ts'
import { guessFor, highest } from './guesses.ts'
import type { Search } from './options.ts'
import type { Play } from './play.ts'
import type { Shelf } from './playbook.ts'

/** Whatever helps the attacker itself helps all its attacks, so the first of them gets the benefit of the doubt. */
const DOUBT = 1.6

export function hasRoutineLeft({ kit, routine }: Combatant): boolean {
  return routine > 0 && (kit.routines[routine]?.length ?? 0) > 0
}

export function clash(one: Power, other: Power): boolean {
  return (isExclusive(one) && isExclusive(other)) || (one.concentrates && other.concentrates)
}

/** A first sifting, far cheaper than the rules' own judgement, which comes later. */
function mayAfford({ situation, question }: Search, { power, occasion }: Shelf): boolean {
  const { actor } = situation
  if (question.kind === 'turn' && power.cost === 'bonus' && actor.bonus === 0) return false
  if (question.kind === 'turn' && power.cost === 'action' && actor.action === 0) {
    if (!hasRoutineLeft(actor) && (power.spell || actor.surge + actor.haste === 0)) return false
  }
  if (isExclusive(power) && actor.slotIn === actor.fight.turn.serial) return false
  if (!hasUses(actor, power) || (occasion !== 0 && (situation.occasions & occasion) === 0))
    return false
  if (power.target?.from && !zoneNamed(actor, power.target.from)) return false
  return !power.when || !!power.on || holds(power.when, actor, actor)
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
  readonly plays: Play[] = []
  readonly guesses: number[] = []
  /** Where there are routines: by power, what one use is worth. */
  readonly values: number[] | undefined
  /** The place of the most promising attack, and what it could be worth at the outside. */
  private attack = -1
  private doubted = 0

  constructor(search: Search, shelves: readonly Shelf[], beside: Power | undefined) {
    const { actor } = search.situation
    const { plays, guesses } = this
    const isTurn = search.question.kind === 'turn'
    let values: number[] | undefined
    for (const shelf of shelves) {
      if (!mayAfford(search, shelf)) continue
      for (const play of shelf.plays) {
        const guess = beside && clash(play.power, beside) ? 0 : guessFor(search, play)
        if (guess <= 0) continue
        plays.push(play)
        guesses.push(guess)
        if (!isTurn || !play.isInRoutine) continue
        values ??= actor.kit.powers.map(() => Number.MIN_VALUE)
        values[play.power.index] = Math.min(1e6, guess)
      }
    }
    for (let at = 0; at < plays.length; at++) {
      const { power, isInRoutine } = plays[at] as Play
      if (values && isInRoutine) guesses[at] = withRest(actor, power, guesses[at] as number, values)
      if (!power.attack || DOUBT * (guesses[at] as number) <= this.doubted) continue
      this.attack = at
      this.doubted = DOUBT * (guesses[at] as number)
    }
    if (values) for (const { power } of plays) values[power.index] = 0
    this.values = values
  }

  /** Takes out the most promising play, if it could be worth more than this. */
  next(toBeat: number): Play | undefined {
    let at = highest(this.guesses)
    if (at < 0 || (this.guesses[at] as number) <= toBeat)
      at = this.doubted > toBeat ? this.attack : -1
    if (at < 0) return undefined
    if (at === this.attack) this.doubted = 0
    this.guesses[at] = 0
    return this.plays[at]
  }
}
