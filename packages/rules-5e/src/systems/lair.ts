import { Initiative } from '@encounter-lab/tabletop/creature.ts'
import { outcomeOf } from '../queries/health.ts'
import { questionOf } from '../queries/question.ts'
import { decide } from '../resolve/decide.ts'
import { endEffect } from '../resolve/effects.ts'
import { perform } from '../resolve/perform.ts'
import type { Combatant } from '../state/combatant.ts'
import type { Fight } from '../state/fight.ts'
import { Lair } from '../state/traits.ts'
import { expireWithTurn } from './durations.ts'

/** A lair acts on this count, after any creature that has the same. */
const LAIR_COUNT = 20

function takeLairAction(actor: Combatant, round: number): void {
  const { fight, entity, compiled } = actor
  if (actor.isAble) fight.report?.({ kind: 'turn', actor: entity, round, isLair: true })
  for (const effect of actor.causedEffects)
    if (effect.spec.until?.of === 'lair') endEffect(effect, 'expired')
  const question = questionOf('lair', actor, compiled.lairPowers)
  const choice = actor.isAble && !outcomeOf(fight) ? decide(question) : undefined
  const used = choice?.kind === 'use' ? compiled.powerFor(choice)?.ability : undefined
  entity.set(Lair, { round, ability: used?.name ?? null })
  if (choice?.kind !== 'use') return
  perform(question, choice)
  expireWithTurn(fight)
}

/** Runs before each turn. If nobody is slower than the lair, its count falls between two rounds. */
export function offerLairActions(fight: Fight): void {
  if (!fight.catalogue.hasLairs) return
  const isPast = fight.active.entity.read(Initiative, 'total') < LAIR_COUNT
  const round = isPast ? fight.round : fight.round - 1
  for (const actor of fight.creatures)
    if (actor.entity.has(Lair) && actor.entity.read(Lair, 'round') < round)
      takeLairAction(actor, round)
}
