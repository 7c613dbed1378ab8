import { endEffect } from '../resolve/effects.ts'
import { fireEffects } from '../resolve/triggers.ts'
import type { Combatant } from '../state/combatant.ts'
import type { Fight } from '../state/fight.ts'
import type { Duration, Moment } from '../vocabulary/effect.ts'

/** Ends what runs out at this edge of the active creature's turn. */
export function expire(fight: Fight, edge: Duration['edge']): void {
  const { active } = fight
  const { turns } = active
  for (const effect of active.effects) {
    const { until } = effect.spec
    const isDue = until?.edge === edge && until.of === 'bearer' && !effect.isOver
    if (isDue && effect.due <= turns) endEffect(effect)
  }
  for (const effect of active.doings) {
    const { until } = effect.spec
    const isDue = until?.edge === edge && until.of === 'source' && !effect.isOver
    if (isDue && effect.due <= turns) endEffect(effect)
  }
  if (edge === 'end') expireWithTurn(fight)
}

/** Ends what lasts for the present turn, whoever's it is. */
export function expireWithTurn(fight: Fight): void {
  for (const creature of fight.creatures) {
    if (creature.borne === 0) continue
    for (const effect of creature.effects)
      if (effect.spec.until?.of === 'current') endEffect(effect)
  }
}

/** Runs a moment of `source` on all the effects that it has caused. */
export function fireDoings(moment: Moment, source: Combatant): void {
  if (source.caused === 0) return
  for (const bearer of new Set(source.doings.map((effect) => effect.bearer))) {
    fireEffects(moment, bearer, undefined, source)
  }
}
