import { gapFrom } from '../../rules/fifth/board/box.ts'
import { TOTAL_COVER } from '../../rules/fifth/board/sightlines.ts'
import { squaresIn } from '../../rules/fifth/board/terrain.ts'
import { leastSpan } from '../../rules/fifth/move/room.ts'
import type { Combatant } from '../../rules/fifth/state/combatant.ts'
import type { Fight } from '../../rules/fifth/state/fight.ts'
import type { Sheet } from '../../rules/fifth/vocabulary/sheet.ts'
import { supportOf } from '../../rules/fifth/vocabulary/support.ts'
import { listText } from '../words.ts'

export const SIDES_APART = 'The sides can’t reach each other: no way leads from one to the other.'

function canReachFoes({ creatures, terrain, sightlines }: Fight, team: number): boolean {
  const own = creatures.filter((creature) => creature.team === team)
  const others = creatures.filter((creature) => creature.team !== team)
  if (own.some((creature) => creature.flags.incorporeal)) return true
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

/** Under the name that it was given, or else under its kind's, which numbered twins share. */
function gapsOf({ name: own, sheet }: Combatant): string[] {
  const { abilities, speeds } = sheet
  const name = own.replace(/ \d+$/, '') === sheet.name ? sheet.name : own
  const gaps = abilities.flatMap((ability) => {
    const { level, note } = supportOf(ability)
    return note ? [`${name}, ${ability.name} (${level}): ${note}`] : []
  })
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
    ...new Set([...notes, ...fight.creatures.flatMap(gapsOf)]),
  ]
}
