import { isExclusive } from '../../rules/fifth/resolve/expense.ts'
import type { Combatant } from '../../rules/fifth/state/combatant.ts'
import type { Power } from '../../rules/fifth/state/power.ts'
import { bitsOf } from '../../rules/fifth/vocabulary/terms.ts'
import { Outlook } from './outlook.ts'
import type { Play } from './play.ts'
import { profileOf } from './profile.ts'

/** A surge or haste gives `anyAction`, which casts no spell. */
export const NEED = bitsOf(['action', 'anyAction', 'bonus', 'slot'] as const)

/** Plays that cost the same and wait for the same, and so are all affordable or none. */
export interface Shelf {
  /** Stands for them all. */
  readonly power: Power
  readonly occasion: number
  readonly needs: number
  /** It has a condition or a zone to check. */
  readonly isConditional: boolean
  readonly plays: Play[]
}

export function shelfOf({ power, occasion }: Play, plays: Play[]): Shelf {
  const time =
    power.cost === 'action'
      ? power.spell
        ? NEED.action
        : NEED.anyAction
      : power.cost === 'bonus'
        ? NEED.bonus
        : 0
  const needs = time | (isExclusive(power) ? NEED.slot : 0)
  return { power, occasion, needs, isConditional: !!(power.when ?? power.target?.from), plays }
}

/** The highest slots come first. */
export function shelve(plays: readonly Play[]): Shelf[] {
  const shelves = new Map<string, Shelf>()
  for (const play of plays) {
    const { power, occasion } = play
    const key = JSON.stringify([
      power.cost,
      power.draws,
      power.when,
      power.target?.from,
      isExclusive(power),
      !!power.spell,
      occasion,
    ])
    const shelf = shelves.get(key) ?? shelfOf(play, [])
    shelf.plays.push(play)
    shelves.set(key, shelf)
  }
  return [...shelves.values()].sort(
    (one, other) => (other.power.spell?.level ?? 0) - (one.power.spell?.level ?? 0),
  )
}

/** Whether a play does at least as much as a play of the same cost to each of these foes, wherever that one can be used. */
function outdoes(one: Play, other: Play, actor: Combatant, foes: readonly Combatant[]): boolean {
  const [mine, theirs] = [one.power, other.power]

  const isAlike =
    one.aim === 'foes' &&
    other.aim === 'foes' &&
    one.isForeseeable &&
    other.isForeseeable &&
    JSON.stringify({ ...mine.target, range: 0 }) ===
      JSON.stringify({ ...theirs.target, range: 0 }) &&
    !mine.attack === !theirs.attack &&
    !mine.attack?.reach === !theirs.attack?.reach &&
    one.range >= other.range &&
    one.bestRange >= other.bestRange &&
    mine.concentrates === theirs.concentrates &&
    mine.verbal === theirs.verbal &&
    mine.magical === theirs.magical &&
    !mine.limited &&
    other.access === 0 &&
    (theirs.isStandard || (theirs.tags & ~mine.tags) === 0)
  const standsIn = actor.kit.multiattack.every(
    ({ next }) =>
      !next.some(({ power }) => power === theirs) || next.some(({ power }) => power === mine),
  )
  if (!isAlike || !standsIn) return false
  return foes.every((foe) =>
    one.prospectOn(actor, foe).covers(other.prospectOn(actor, foe), profileOf(foe)),
  )
}

const NO_OUTLOOK = new Outlook()

/** Without the plays that another on their shelf would always be chosen over. Of equals, the first stays. */
export function weeded(shelves: readonly Shelf[], actor: Combatant): Shelf[] {
  const foes = actor.fight.creatures.filter(
    ({ team, entrant }) => team !== actor.team && entrant >= 0,
  )
  const kinds = [...new Map(foes.map((foe) => [foe.kit, foe])).values()]
  const isClosed = Object.keys(actor.fight.definitions.summons).length === 0
  const isPointless = (play: Play): boolean =>
    isClosed &&
    play.isForeseeable &&
    play.power.target?.side === 'foes' &&
    play.access === 0 &&
    kinds.every((foe) => NO_OUTLOOK.covers(play.prospectOn(actor, foe), profileOf(foe)))
  return shelves.map(({ plays }) => {
    const isNeeded = (play: Play, at: number): boolean =>
      !plays.some(
        (other, place) =>
          place !== at &&
          outdoes(other, play, actor, kinds) &&
          (place < at || !outdoes(play, other, actor, kinds)),
      )
    return shelfOf(
      plays[0] as Play,
      plays.filter((play, at) => isNeeded(play, at) && !isPointless(play)),
    )
  })
}
