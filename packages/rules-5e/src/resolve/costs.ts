import {
  actionFor,
  continuedMultiattack,
  isExclusive,
  startedMultiattack,
} from '../queries/costs.ts'
import type { Question } from '../queries/question.ts'
import type { UsesChange } from '../schema/events.ts'
import { TAG } from '../schema/terms.ts'
import type { Combatant, PoolView } from '../state/combatant.ts'
import type { PoolCost, Power } from '../state/power.ts'

export function spendUses(owner: Combatant, { poolCosts }: Power): void {
  for (let place = 0; place < poolCosts.length; place++) {
    const { pool, amount, perTurn } = poolCosts[place] as PoolCost
    const stock = owner.pools[pool] as PoolView
    if (perTurn) stock.usedInTurn = owner.fight.turn.serial
    else stock.left -= amount
  }
}

/** What `spendUses` has just taken. Uses that come back in every turn are not worth telling. */
export function usesSpent({ compiled, pools }: Combatant, { poolCosts }: Power): UsesChange[] {
  return poolCosts.flatMap(({ pool, amount, perTurn }) => {
    const to = pools[pool]?.left ?? 0
    return perTurn ? [] : { name: compiled.pools[pool]?.name ?? '', from: to + amount, to }
  })
}

/** A spell's slot is the last thing that it draws on. */
export function refundSlot(owner: Combatant, { poolCosts, spell }: Power, cause: string): void {
  const pool = poolCosts.at(-1)?.pool ?? -1
  const stock = (spell?.slot || spell?.scroll) && owner.pools[pool]
  if (!stock) return
  stock.left++
  // A Quickened spell still allows no other.
  if (spell?.slot && !spell.quickened) owner.slotSpentInTurn = -1
  owner.fight.report?.({
    kind: 'regain',
    actor: owner.entity,
    cause,
    uses: { name: owner.compiled.pools[pool]?.name ?? '', from: stock.left - 1, to: stock.left },
  })
}

export function spendReaction(creature: Combatant): void {
  creature.reaction--
  const commander = creature.flags.reactsOnCommand && creature.effectWith('reactsOnCommand')?.source
  if (commander) commander.reaction--
}

function narrowestAction({ hasteActions, surgeActions }: Combatant): 'surge' | 'action' | 'haste' {
  if (hasteActions > 0) return 'haste'
  return surgeActions > 0 ? 'surge' : 'action'
}

export function spendAction(actor: Combatant, which = narrowestAction(actor)): void {
  if (which === 'action') actor.action--
  else if (which === 'surge') actor.surgeActions--
  else actor.hasteActions--
  actor.multiattack = null
  if (actor.flags.actionOrBonus) actor.bonus = 0
  if (!actor.flags.moveOrAct) return
  actor.speedMultiple = 0
  loseActions(actor)
}

/** It takes no action in this turn, not even an additional one. */
export function loseActions(actor: Combatant): void {
  actor.action = 0
  actor.surgeActions = 0
  actor.hasteActions = 0
  actor.actionsLostInTurn = actor.fight.turn.serial
}

/** For a creature that has just been hasted. In its own turn, that counts at once. */
export function gainHasteAction(creature: Combatant): void {
  const { turn, active } = creature.fight
  if (active === creature && turn.stage === 'acting' && creature.actionsLostInTurn !== turn.serial)
    creature.hasteActions = 1
}

function payAction(actor: Combatant, power: Power): void {
  const continued = continuedMultiattack(actor, power)
  const which = continued === undefined ? actionFor(actor, power) : undefined
  if (which) spendAction(actor, which)
  const state = continued ?? (which === 'haste' ? undefined : startedMultiattack(actor, power))
  actor.multiattack = state?.id ?? null
  if (power.tags !== 0) actor.lastAttack = power.id
  if (power.tags & TAG.light) actor.lightAttack = power.id
}

export function pay({ kind, actor, cost: fixedCost }: Question, power: Power): void {
  spendUses(actor, power)
  if (isExclusive(power)) actor.slotSpentInTurn = actor.fight.turn.serial
  if (kind === 'followUp') return
  actor.feetMoved += power.movement
  const cost = fixedCost ?? power.cost
  if (cost === 'action') payAction(actor, power)
  else if (cost === 'reaction') spendReaction(actor)
  else if (cost === 'legendary') actor.legendary -= power.points
  else if (cost === 'bonus') {
    actor.bonus--
    if (actor.flags.actionOrBonus) loseActions(actor)
    if (actor.flags.actionOrBonus && actor.flags.moveOrAct) actor.speedMultiple = 0
  }
}
