import type { Question } from '../decision.ts'
import type { UsesChange } from '../events.ts'
import type { Combatant, Stock } from '../state/combatant.ts'
import type { Draw, Power } from '../state/power.ts'
import type { Transition } from '../state/routines.ts'
import { HINDRANCE } from '../vocabulary/terms.ts'
import { holds } from './facts.ts'

export function hasUses(owner: Combatant, { draws }: Power): boolean {
  for (let at = 0; at < draws.length; at++) {
    const { pool, amount, perTurn } = draws[at] as Draw
    const stock = owner.pools[pool]
    if (!stock) return false
    const isShort = perTurn ? stock.usedIn === owner.fight.turn.serial : stock.left < amount
    if (isShort) return false
  }
  return true
}

export function spendUses(owner: Combatant, { draws }: Power): void {
  for (let place = 0; place < draws.length; place++) {
    const { pool, amount, perTurn } = draws[place] as Draw
    const stock = owner.pools[pool] as Stock
    if (perTurn) stock.usedIn = owner.fight.turn.serial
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
  owner.slotIn = -1
  owner.fight.report?.({
    kind: 'regain',
    actor: owner.entity,
    cause: 'a countered spell',
    uses: { name: owner.kit.pools[pool]?.name ?? '', from: stock.left - 1, to: stock.left },
  })
}

/** The routine's state after this use, if the use fits a routine from this state. */
export function routineStep(actor: Combatant, power: Power, state: number): number | undefined {
  if (state === 0 && actor.suffers(HINDRANCE.oneAttack)) return undefined
  const nexts = actor.kit.routines[state]
  for (let at = 0; nexts && at < nexts.length; at++) {
    const { power: index, to, when } = nexts[at] as Transition
    if (index === power.index && holds(when, actor, actor)) return to
  }
  return undefined
}

const HASTY = ['Dash', 'Disengage', 'Hide']

/** Which of its actions would pay for this, if one would. The narrowest that allows a whole routine goes first. */
export function actionFor(
  actor: Combatant,
  power: Power,
): 'surge' | 'action' | 'haste' | undefined {
  if (actor.surge > 0 && !power.magical) return 'surge'
  if (actor.action > 0) return 'action'
  if (actor.haste === 0) return undefined
  return power.tags !== 0 || (power.isStandard && HASTY.includes(power.name)) ? 'haste' : undefined
}

export function spendAction(
  actor: Combatant,
  which: 'surge' | 'action' | 'haste' = 'action',
): void {
  if (which === 'action') actor.action--
  else if (which === 'surge') actor.surge--
  else actor.haste--
  actor.routine = 0
  if (actor.suffers(HINDRANCE.actionOrBonus)) actor.bonus = 0
  if (actor.suffers(HINDRANCE.moveOrAct)) actor.strides = 0
}

function payAction(actor: Combatant, power: Power): void {
  const continued = actor.routine > 0 ? routineStep(actor, power, actor.routine) : undefined
  const which = continued === undefined ? actionFor(actor, power) : undefined
  if (which) spendAction(actor, which)
  actor.routine = continued ?? (which === 'haste' ? 0 : (routineStep(actor, power, 0) ?? 0))
  actor.swung |= power.tags
}

export function pay({ kind, actor, cost: fixedCost }: Question, power: Power): void {
  spendUses(actor, power)
  if (isExclusive(power)) actor.slotIn = actor.fight.turn.serial
  if (kind === 'followUp') return
  actor.moved += power.movement
  const cost = fixedCost ?? power.cost
  if (cost === 'action') payAction(actor, power)
  else if (cost === 'reaction') actor.reaction--
  else if (cost === 'legendary') actor.legendary -= power.points
  else if (cost === 'bonus') {
    actor.bonus--
    if (actor.suffers(HINDRANCE.actionOrBonus)) actor.action = 0
  }
}
