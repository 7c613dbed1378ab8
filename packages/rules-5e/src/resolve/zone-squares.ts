// Zones that lose single squares: to their caster's choice, or to fire.

import type { Area } from '../board/area.ts'
import type { Box } from '../board/box.ts'
import { isWalledOff } from '../queries/walls.ts'
import { groundOfZone, squaresUnder, zoneHolds } from '../queries/zones.ts'
import type { Step } from '../schema/steps.ts'
import { areaDamageOf } from '../schema/walk.ts'
import type { Combatant } from '../state/combatant.ts'
import type { Effect } from '../state/effect.ts'
import type { Fight } from '../state/fight.ts'
import { ZoneSquares } from '../state/traits.ts'
import { Use } from '../state/use.ts'
import { resolveDamage } from './damage.ts'
import { askForPlace } from './places.ts'

function clear({ entity }: Effect, squares: readonly number[]): void {
  entity.add(ZoneSquares)
  entity.write(ZoneSquares, 'cleared', [...entity.read(ZoneSquares, 'cleared'), ...squares])
}

/** A person picks square after square, until it passes. */
export function leaveClearings(zone: Effect): void {
  const { source, kind, entity } = zone
  const pick = (): Box | undefined =>
    askForPlace(source, { cause: kind.name }, () => groundOfZone(zone))
  for (let square = pick(); square; square = pick()) clear(zone, squaresUnder(zone, square))
  if (entity.has(ZoneSquares)) return
  const friends = source.fight.creatures.filter((one) => one.occupiesSpace && source.sidesWith(one))
  clear(
    zone,
    friends.flatMap((friend) => squaresUnder(zone, friend)),
  )
}

function ignite(fight: Fight, squaresOf: (zone: Effect) => number[]): void {
  for (const zone of fight.zones) {
    if (!zone.spec.zone?.burns) continue
    const { cleared = [], burning = [] } = zone.entity.get(ZoneSquares) ?? {}
    const lit = squaresOf(zone)
      .filter(
        (square) => !cleared.includes(square) && !burning.some((one) => one.square === square),
      )
      .map((square) => ({ square, round: fight.round + 1, turnOf: fight.active.index }))
    if (lit.length === 0) continue
    zone.entity.add(ZoneSquares)
    zone.entity.write(ZoneSquares, 'burning', [...burning, ...lit])
  }
}

/** For a creature that fire has reached. */
export function igniteSpaceOf(creature: Combatant): void {
  ignite(creature.fight, (zone) =>
    creature.occupiesSpace && zoneHolds(zone, creature) ? squaresUnder(zone, creature) : [],
  )
}

export function igniteArea({ actor: { fight } }: Use, area: Area, steps: readonly Step[]): void {
  ignite(fight, (zone) =>
    areaDamageOf(steps).some(({ type }) => type === 'fire')
      ? zone.layout.ground
          .filter(
            (square) => area.catches(square, fight.sightlines) && !isWalledOff(fight, area, square),
          )
          .flatMap((square) => squaresUnder(zone, square))
      : [],
  )
}

/** As a creature's turn starts, what has burnt for a round is gone, and the rest burns it. Returns whether any is gone. */
export function burnOn(zone: Effect, creature: Combatant): boolean {
  const dice = zone.spec.zone?.burns
  const burning = dice && zone.entity.get(ZoneSquares)?.burning
  if (!dice || !burning?.length) return false
  const { round } = creature.fight
  const gone = burning.filter(
    (one) => round > one.round || (round === one.round && one.turnOf === creature.index),
  )
  const left = burning.filter((one) => !gone.includes(one))
  zone.entity.write(ZoneSquares, 'burning', left)
  clear(
    zone,
    gone.map(({ square }) => square),
  )
  const under =
    creature.occupiesSpace && zoneHolds(zone, creature) ? squaresUnder(zone, creature) : []
  if (left.some(({ square }) => under.includes(square)))
    resolveDamage(new Use(creature, creature, `The burning ${zone.kind.name}`), {
      do: 'damage',
      parts: [{ dice, type: 'fire' }],
    })
  return gone.length > 0
}
