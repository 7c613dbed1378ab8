import type { Combatant } from '@encounter-lab/rules-5e/state/combatant.ts'
import type { Power } from '@encounter-lab/rules-5e/state/power.ts'
import { profileOf } from '../estimate/profile.ts'
import { WEIGHTS } from '../weights.ts'

/** Whether using this would dip into what the creature holds back. What comes back by itself is never held. */
export function dipsIntoReserve(actor: Combatant, { poolCosts }: Power): boolean {
  if (poolCosts.length === 0 || actor.reserve === 0) return false
  const { reserve, pools, compiled } = actor
  return poolCosts.some(({ pool, amount }) => {
    const { count = 0, recharge, perTurn } = compiled.pools[pool] ?? {}
    return !recharge && !perTurn && (pools[pool]?.left ?? 0) - amount < Math.round(count * reserve)
  })
}

/** Whether a friend is down, or its side would not outlast the foes by much with what it can do at will. */
function isInPeril(actor: Combatant): boolean {
  const own = { hp: 0, damage: 0 }
  const foes = { hp: 0, damage: 0 }
  for (const creature of actor.fight.creatures) {
    const isFriend = creature.sidesWith(actor)
    if (isFriend && creature.hp === 0 && !creature.isSummoned) return true
    if (!creature.isHere || creature.isBeaten) continue
    const { melee, ranged, threat } = profileOf(creature)
    const side = isFriend ? own : foes
    side.hp += creature.hp
    side.damage += isFriend ? Math.max(melee, ranged) : threat
  }
  return own.hp * own.damage < WEIGHTS.leadThatKeepsReserve * foes.hp * foes.damage
}

/** It spends its reserve sooner than lose. */
export function isHeldBack(actor: Combatant, power: Power): boolean {
  return dipsIntoReserve(actor, power) && !isInPeril(actor)
}
