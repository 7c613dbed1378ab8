import { gapFrom } from '@encounter-lab/rules-5e/board/box.ts'
import { TOTAL_COVER } from '@encounter-lab/rules-5e/board/sightlines.ts'
import { squaresIn } from '@encounter-lab/rules-5e/board/terrain.ts'
import { leastSpan, passesWalls } from '@encounter-lab/rules-5e/queries/movement/room.ts'
import type { Fight } from '@encounter-lab/rules-5e/state/fight.ts'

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
