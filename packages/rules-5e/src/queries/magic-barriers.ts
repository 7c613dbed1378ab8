import type { Box } from '../board/box.ts'
import type { Effect } from '../state/effect.ts'
import type { Fight } from '../state/fight.ts'
import type { Use } from '../state/use.ts'
import { globeAgainst, isSealedBetween } from './walls.ts'

/** The effect that keeps the magic of a use off its target, if one does. */
export function barrierAgainst({ actor, target, power, magical, firing }: Use): Effect | undefined {
  if (!magical || firing?.spec.zone?.wall?.layers) return undefined
  if (target.flags.noMagic)
    return firing?.spec.zone?.inside?.hindrances?.includes('noMagic')
      ? undefined
      : target.effectWith('noMagic')
  const { fight } = actor
  if (fight.walls.length === 0 || !power) return undefined
  // Not even what ignores cover gets into a sealed space. A wall does its own harm as it appears.
  const seals = (zone: Effect): boolean =>
    zone.appliedInTurn !== fight.turn.serial && isSealedBetween(zone, actor, target)
  return globeAgainst(fight, power.ofSpell, actor, target) ?? fight.walls.find(seals)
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
