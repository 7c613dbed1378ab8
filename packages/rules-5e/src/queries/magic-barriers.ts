import type { Box } from '../board/box.ts'
import type { Effect } from '../state/effect.ts'
import type { Fight } from '../state/fight.ts'
import type { Use } from '../state/use.ts'
import { globeAgainst } from './walls.ts'

/** The effect that keeps the magic of a use off its target, if one does. */
export function barrierAgainst({ actor, target, power, magical, firing }: Use): Effect | undefined {
  if (!magical) return undefined
  if (target.flags.noMagic)
    return firing?.spec.zone?.inside?.hindrances?.includes('noMagic')
      ? undefined
      : target.effectWith('noMagic')
  return actor.fight.walls.length > 0
    ? globeAgainst(actor.fight, power?.ofSpell, actor, target)
    : undefined
}

export function isInAntimagic({ zones, catalogue }: Fight, space: Box): boolean {
  return (
    catalogue.flags.noMagic &&
    zones.some(
      (zone) =>
        zone.spec.zone?.inside?.hindrances?.includes('noMagic') && zone.layout.area.catches(space),
    )
  )
}
