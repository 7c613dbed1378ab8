import { endEffect, endSpellOf } from '../resolve/effects.ts'
import { runSteps } from '../resolve/steps.ts'
import { fireEffects } from '../resolve/triggers.ts'
import type { Duration } from '../schema/effect.ts'
import type { TriggerEvent } from '../schema/kinds.ts'
import type { Combatant } from '../state/combatant.ts'
import type { Effect } from '../state/effect.ts'
import type { Fight } from '../state/fight.ts'
import { Use } from '../state/use.ts'

function runOut(effect: Effect): void {
  const { source, bearer, spec } = effect
  // A banished creature that is not to return doesn't appear on the map first.
  if (!(spec.expiry && effect.kind.flags.banished)) endEffect(effect, 'expired')
  if (spec.zone && spec.concentration) endSpellOf(effect, spec.name)
  if (spec.expiry) runSteps(new Use(source, bearer, spec.name), spec.expiry)
  endEffect(effect, 'expired')
}

function expireAmong(
  effects: readonly Effect[],
  edge: Duration['edge'],
  of: Duration['of'],
  turns: number,
): void {
  for (let at = 0; at < effects.length; at++) {
    const effect = effects[at] as Effect
    const { until } = effect.spec
    if (until?.edge === edge && until.of === of && !effect.isOver && effect.due <= turns)
      runOut(effect)
  }
}

/** Ends what runs out at this edge of the active creature's turn. */
export function expire(fight: Fight, edge: Duration['edge']): void {
  const { active } = fight
  expireAmong(active.effects, edge, 'bearer', active.turnsStarted)
  expireAmong(active.causedEffects, edge, 'source', active.turnsStarted)
  if (edge === 'end') expireWithTurn(fight)
}

/** Ends what lasts for the present turn, whoever's it is. */
export function expireWithTurn(fight: Fight): void {
  for (let at = 0; at < fight.creatures.length; at++) {
    const { effects } = fight.creatures[at] as Combatant
    for (let nth = 0; nth < effects.length; nth++) {
      const effect = effects[nth] as Effect
      if (effect.spec.until?.of === 'current') endEffect(effect, 'expired')
    }
  }
}

/** Fires an event of `source` on all the effects that it has caused. */
export function fireCausedEffects(triggerEvent: TriggerEvent, source: Combatant): void {
  if (source.causedEffects.length === 0 || !source.fight.catalogue.triggers.has(triggerEvent))
    return
  for (const bearer of new Set(source.causedEffects.map((effect) => effect.bearer))) {
    fireEffects(triggerEvent, bearer, undefined, source)
  }
}
