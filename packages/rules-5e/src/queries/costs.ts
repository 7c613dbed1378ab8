import type { Entrant } from '../schema/setup.ts'
import type { Combatant } from '../state/combatant.ts'
import type { CompiledCreature } from '../state/compiled-creature.ts'
import type { MultiattackState, Transition } from '../state/multiattack.ts'
import type { PoolCost, Power } from '../state/power.ts'
import { Lair } from '../state/traits.ts'
import { escapable } from './effects.ts'
import { holds } from './facts.ts'

export function hasUses(owner: Combatant, { poolCosts }: Power): boolean {
  for (let at = 0; at < poolCosts.length; at++) {
    const { pool, amount, perTurn } = poolCosts[at] as PoolCost
    const stock = owner.pools[pool]
    if (!stock) return false
    const isShort = perTurn ? stock.usedInTurn === owner.fight.turn.serial : stock.left < amount
    if (isShort) return false
  }
  return true
}

/** A turn has room for one such spell. */
export function isExclusive({ spell }: Power): boolean {
  return !!(spell?.slot ?? spell?.quickened)
}

function stateAfter(
  actor: Combatant,
  power: Power,
  { next }: MultiattackState,
): MultiattackState | undefined {
  for (let at = 0; at < next.length; at++) {
    const transition = next[at] as Transition
    if (transition.power === power && holds(transition.when, actor, actor)) return transition.to
  }
  return undefined
}

/** The state of the Multiattack under way after this use, if the use is part of it. */
export function continuedMultiattack(actor: Combatant, power: Power): MultiattackState | undefined {
  const state = actor.compiled.multiattackWithId(actor.multiattack)
  return state && stateAfter(actor, power, state)
}

/** The same for one that this use would start. */
export function startedMultiattack(actor: Combatant, power: Power): MultiattackState | undefined {
  if (actor.flags.oneAttack) return undefined
  return stateAfter(actor, power, actor.compiled.multiattack[0] as MultiattackState)
}

const HASTE_ACTIONS = ['Dash', 'Disengage', 'Hide']

function suitsHaste(power: Power): boolean {
  const { tags, spell, replacesAttack, usesObject, usesItem, isStandard, name } = power
  return (
    (tags !== 0 && !spell && !usesItem) ||
    replacesAttack ||
    usesObject ||
    (isStandard && HASTE_ACTIONS.includes(name))
  )
}

function isMagicAction(
  actor: Combatant,
  { magical, replacesAttack, usesObject, steps, target }: Power,
): boolean {
  if (steps[0]?.do === 'escape' && !target) return !!escapable(actor, actor)?.spec.escape?.magic
  return magical && !replacesAttack && !usesObject
}

/** As `actionFor`, but never the lesser action of Haste. */
export function fullActionFor(actor: Combatant, power: Power): 'surge' | 'action' | undefined {
  if (actor.surgeActions > 0 && !isMagicAction(actor, power)) return 'surge'
  return actor.action > 0 ? 'action' : undefined
}

/** Which of its actions would pay for this, if one would. The narrowest that allows a whole Multiattack goes first. */
export function actionFor(
  actor: Combatant,
  power: Power,
): 'surge' | 'action' | 'haste' | undefined {
  const full = fullActionFor(actor, power)
  if (actor.hasteActions === 0 || !suitsHaste(power)) return full
  return full && startedMultiattack(actor, power) ? full : 'haste'
}

export function isLastOfLair({ entity }: Combatant, { ability }: Power): boolean {
  return entity.has(Lair) && entity.read(Lair, 'ability') === ability.name
}

export function legendaryUses({ sheet: { legendary }, isInLair }: Combatant): number {
  return (isInLair ? legendary?.inLair : undefined) ?? legendary?.uses ?? 0
}

/** Without `spent`, all that the pool holds. */
export function usesAtStart(
  { name, count, inLair = count }: CompiledCreature['pools'][number],
  isInLair: boolean,
  spent?: Entrant['spent'],
): number {
  return Math.max(0, (isInLair ? inLair : count) - (spent?.[name] ?? 0))
}

export function hasMultiattackLeft({ compiled, multiattack }: Combatant): boolean {
  return !!compiled.multiattackWithId(multiattack)?.next.length
}

export function reactionsOf({ compiled, pools }: Combatant): number {
  return compiled.reactionPool < 0 ? 1 : (pools[compiled.reactionPool]?.left ?? 1)
}
