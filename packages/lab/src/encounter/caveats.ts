import { gapFrom } from '@encounter-lab/rules-5e/board/box.ts'
import { TOTAL_COVER } from '@encounter-lab/rules-5e/board/sightlines.ts'
import { squaresIn } from '@encounter-lab/rules-5e/board/terrain.ts'
import { leastSpan, passesWalls } from '@encounter-lab/rules-5e/queries/movement/room.ts'
import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import { supportOf, takesEffect } from '@encounter-lab/rules-5e/schema/support.ts'
import type { Combatant } from '@encounter-lab/rules-5e/state/combatant.ts'
import type { Fight } from '@encounter-lab/rules-5e/state/fight.ts'
import { listText } from '../text/words.ts'

export const SIDES_APART = 'The sides can’t reach each other: no way leads from one to the other.'

export const HIDDEN_IS_KNOWN =
  'Everyone knows where a hidden creature is, and attacks it with disadvantage.'

function canReachFoes({ creatures, terrain, sightlines }: Fight, team: number): boolean {
  const standing = creatures.filter(({ presence, isBeaten }) => presence === 'waiting' || !isBeaten)
  const own = standing.filter((creature) => creature.team === team)
  const others = standing.filter((creature) => creature.team !== team)
  if (own.some(passesWalls)) return true
  return [...new Set(own.map(leastSpan))].some((span) => {
    const starts = own
      .filter((one) => leastSpan(one) === span)
      .map(({ x, y }) => y * terrain.width + x)
    return squaresIn(terrain.stepsFrom(starts, span)).some((square) => {
      const [x, y] = [square % terrain.width, Math.floor(square / terrain.width)]
      return others.some(
        (other) =>
          gapFrom(x, y, other.z, span, other) <= 1 &&
          sightlines.cover(x, y, span, other) !== TOTAL_COVER,
      )
    })
  })
}

export function canSidesMeet(fight: Fight): boolean {
  return canReachFoes(fight, 0) || canReachFoes(fight, 1)
}

const MOST_NAMES = 3

/** What several abilities have in common is said once. */
function abilityGaps(abilities: readonly Ability[]): string[] {
  const notesByOwners = new Map<string, string[]>()
  for (const note of new Set(abilities.flatMap(({ missing = [] }) => missing))) {
    const owners = abilities.filter(({ missing }) => missing?.includes(note))
    const names = owners.map(({ name }) => name)
    const listed =
      names.length > MOST_NAMES ? `${names[0]} and ${names.length - 1} more` : listText(names)
    const { level } = supportOf(owners.find(takesEffect) ?? (owners[0] as Ability))
    const heading = `${listed} (${level})`
    notesByOwners.set(heading, [...(notesByOwners.get(heading) ?? []), note])
  }
  return [...notesByOwners].map(([heading, notes]) => `${heading}: ${notes.join(' ')}`)
}

/** Under the name that it was given, or else under its kind's, which numbered twins share. */
function gapsOf({ name: own, sheet }: Combatant): string[] {
  const { abilities, speeds } = sheet
  const name = own.replace(/ \d+$/, '') === sheet.name ? sheet.name : own
  const gaps = abilityGaps(abilities).map((gap) => `${name}, ${gap}`)
  const isStranded = !speeds.fly && (speeds.swim ?? 0) > 2 * speeds.walk
  return isStranded
    ? [...gaps, `${name} is a swimmer, and maps have no water: it moves ${speeds.walk} feet.`]
    : gaps
}

function editionCaveats(sheets: readonly Sheet[]): string[] {
  const older = [...new Set(sheets.filter(({ edition }) => edition).map(({ name }) => name))]
  if (older.length === 0) return []
  const has = older.length > 1 ? 'have 2014 stat blocks' : 'has a 2014 stat block'
  return [`${listText(older)} ${has}. The fight has the 2024 rules, conditions and spells.`]
}

/** All that makes this fight less than the one its author has in mind. */
export function caveatsOf(fight: Fight, notes: readonly string[]): string[] {
  return [
    ...editionCaveats(fight.creatures.map(({ sheet }) => sheet)),
    ...(fight.definitions.entrants.some(({ hidden }) => hidden) ? [HIDDEN_IS_KNOWN] : []),
    ...new Set([...notes, ...fight.creatures.flatMap(gapsOf)]),
  ]
}
