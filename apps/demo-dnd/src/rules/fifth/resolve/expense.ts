import type { Question } from '../decision.ts'
import type { UsesChange } from '../events.ts'
import type { Combatant, Stock } from '../state/combatant.ts'
import type { MultiattackState, Transition } from '../state/multiattack.ts'
import type { Draw, Power } from '../state/power.ts'
import { maskOf, TAG, TAGS } from '../vocabulary/terms.ts'
import { holds } from './facts.ts'

export function hasUses(owner: Combatant, { draws }: Power): boolean {
  for (let at = 0; at < draws.length; at++) {
    const { pool, amount, perTurn } = draws[at] as Draw
    const stock = owner.pools[pool]
    if (!stock) return false
    const isShort = perTurn ? stock.usedInTurn === owner.fight.turn.serial : stock.left < amount
    if (isShort) return false
  }
  return true
}

export function spendUses(owner: Combatant, { draws }: Power): void {
  for (let place = 0; place < draws.length; place++) {
    const { pool, amount, perTurn } = draws[place] as Draw
    const stock = owner.pools[pool] as Stock
    if (perTurn) stock.usedInTurn = owner.fight.turn.serial
    else stock.left -= amount
  }
}

/** What `spendUses` has just taken. Uses that come back in every turn are not worth telling. */
export function usesSpent({ kit, pools }: Combatant, { draws }: Power): UsesChange[] {
  return draws.flatMap(({ pool, amount, perTurn }) => {
    const to = pools[pool]?.left ?? 0
    return perTurn ? [] : { name: kit.pools[pool]?.name ?? '', from: to + amount, to }
  })
}

/** A turn has room for one such spell. */
export function isExclusive({ spell }: Power): boolean {
  return !!(spell?.slot ?? spell?.quickened)
}

/** A countered spell keeps its slot, which is the last thing that it draws on. */
export function refundSlot(owner: Combatant, { draws, spell }: Power): void {
  const pool = draws.at(-1)?.pool ?? -1
  const stock = spell?.slot && owner.pools[pool]
  if (!stock) return
  stock.left++
  owner.slotSpentInTurn = -1
  owner.fight.report?.({
    kind: 'regain',
    actor: owner.entity,
    cause: 'a countered spell',
    uses: { name: owner.kit.pools[pool]?.name ?? '', from: stock.left - 1, to: stock.left },
  })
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
  const state = actor.kit.multiattackWithId(actor.multiattack)
  return state && stateAfter(actor, power, state)
}

/** The same for one that this use would start. */
export function startedMultiattack(actor: Combatant, power: Power): MultiattackState | undefined {
  if (actor.flags.oneAttack) return undefined
  return stateAfter(actor, power, actor.kit.multiattack[0] as MultiattackState)
}

const HASTY = ['Dash', 'Disengage', 'Hide']

/** Which of its actions would pay for this, if one would. The narrowest that allows a whole routine goes first. */
export function actionFor(
  actor: Combatant,
  power: Power,
): 'surge' | 'action' | 'haste' | undefined {
  if (actor.surgeActions > 0 && !power.magical) return 'surge'
  if (actor.action > 0) return 'action'
  if (actor.hasteActions === 0) return undefined
  return power.tags !== 0 || (power.isStandard && HASTY.includes(power.name)) ? 'haste' : undefined
}

export function spendAction(
  actor: Combatant,
  which: 'surge' | 'action' | 'haste' = 'action',
): void {
  if (which === 'action') actor.action--
  else if (which === 'surge') actor.surgeActions--
  else actor.hasteActions--
  actor.multiattack = null
  if (actor.flags.actionOrBonus) actor.bonus = 0
  if (actor.flags.moveOrAct) actor.speedMultiple = 0
}

function payAction(actor: Combatant, power: Power): void {
  const continued = continuedMultiattack(actor, power)
  const which = continued === undefined ? actionFor(actor, power) : undefined
  if (which) spendAction(actor, which)
  const state = continued ?? (which === 'haste' ? undefined : startedMultiattack(actor, power))
  actor.multiattack = state?.id ?? null
  const tags = maskOf(TAG, actor.attackTags)
  if (power.tags & ~tags) actor.attackTags = TAGS.filter((tag) => TAG[tag] & (tags | power.tags))
}

export function pay({ kind, actor, cost: fixedCost }: Question, power: Power): void {
  spendUses(actor, power)
  if (isExclusive(power)) actor.slotSpentInTurn = actor.fight.turn.serial
  if (kind === 'followUp') return
  actor.feetMoved += power.movement
  const cost = fixedCost ?? power.cost
  if (cost === 'action') payAction(actor, power)
  else if (cost === 'reaction') actor.reaction--
  else if (cost === 'legendary') actor.legendary -= power.points
  else if (cost === 'bonus') {
    actor.bonus--
    if (actor.flags.actionOrBonus) actor.action = 0
  }
}
