import { startTurn } from '@encounter-lab/tabletop/turn-order.ts'
import { legendaryUses, reactionsOf } from '../queries/costs.ts'
import { isDying } from '../queries/health.ts'
import { nearestRoom } from '../queries/movement/room.ts'
import { obeyCompulsion } from '../resolve/compulsion.ts'
import { makeDeathSave } from '../resolve/dying.ts'
import { place } from '../resolve/movement/forced.ts'
import { reportRemark } from '../resolve/report.ts'
import { fire, fireAround } from '../resolve/triggers.ts'
import { zonesAtTurn } from '../resolve/zones.ts'
import type { Arrival } from '../schema/setup.ts'
import type { Combatant, PoolView } from '../state/combatant.ts'
import type { Fight } from '../state/fight.ts'
import { INCAPACITATING } from '../state/status.ts'
import { expire, fireCausedEffects } from './durations.ts'
import { placeOnOwnSide } from './scatter.ts'
import { setTurnBudget } from './turn-budget.ts'

function isDue(creature: Combatant, arrival: Arrival): boolean {
  const { round, creatures } = creature.fight
  if ('round' in arrival) return round >= arrival.round
  const watched = creatures[arrival.entrant] as Combatant
  if (watched.timesDown > 0 || watched.isBeaten) return true
  if (arrival.is === 'bloodied' && watched.presence === 'present' && watched.isBloodied) return true
  // Otherwise the fight would stall, with nobody left to bring the cue about.
  return !creatures.some(
    (ally) => ally.team === creature.team && ally.presence === 'present' && !ally.isBeaten,
  )
}

/** A latecomer arrives as its own turn comes up. */
export function admitArrival(fight: Fight): void {
  const creature = fight.active
  const entrant = fight.definitions.entrants[creature.entrant]
  if (creature.presence !== 'waiting' || !entrant?.arrives || !isDue(creature, entrant.arrives))
    return
  if (!entrant.at && !placeOnOwnSide(creature, 0)) return
  const room = nearestRoom(creature, creature.x, creature.y, creature.z)
  if (!room) return
  creature.presence = 'present'
  place(creature, room, 'arrives')
  fire('fightStart', creature, creature)
}

function recharge(creature: Combatant): void {
  const { fight, compiled, pools, entity: actor } = creature
  for (let at = 0; at < pools.length; at++) {
    const spec = compiled.pools[at]
    const uses = pools[at] as PoolView
    if (!spec?.recharge || uses.left > 0) continue
    const die = spec.recharge === 1 ? 1 : fight.die(6)
    const recharged = die >= spec.recharge
    if (recharged) uses.left = spec.count
    if (spec.recharge > 1)
      fight.report?.({
        kind: 'recharge',
        actor,
        ability: spec.name,
        die,
        atLeast: spec.recharge,
        recharged,
      })
  }
}

export function refreshBudget(fight: Fight): void {
  const creature = fight.active
  fight.turn.serial++
  fight.turn.plannedPower = null
  fight.turn.work = 0
  creature.turnsStarted++
  if (creature.presence !== 'present') return
  startTurn(fight.world, creature.entity)
  setTurnBudget(creature, 1)
  creature.reaction = reactionsOf(creature)
  creature.readied = null
  creature.legendary = legendaryUses(creature)
  recharge(creature)
  if (!fight.catalogue.flags.reactive) return
  for (const other of fight.creatures) if (other.flags.reactive) other.reaction = 1
}

/** Its own effects tick before they run out, and those of others' auras start after that. */
export function startEffects(fight: Fight): void {
  const creature = fight.active
  if (creature.presence === 'present') fire('turnStart', creature, creature)
  fireCausedEffects('sourceTurnStart', creature)
  expire(fight, 'start')
  fireAround('otherTurnStart', creature)
  if (creature.presence === 'present') zonesAtTurn(creature, 'start')
}

/** At 0 hit points it goes without saying. */
function reportIfTurnIsLost(creature: Combatant): void {
  if (creature.presence !== 'present' || creature.hp === 0) return
  const effect =
    creature.effects.find(({ kind }) => kind.flags.banished || kind.flags.idle) ??
    creature.effects.find(
      ({ kind }) => kind.conditions & creature.status.conditions & INCAPACITATING,
    )
  if (effect) reportRemark(creature, 'losesTurn', effect.kind.name)
}

export function openTurn(fight: Fight): void {
  const creature = fight.active
  if (isDying(creature)) makeDeathSave(creature)
  if (creature.isHere) obeyCompulsion(creature)
  if (fight.report) reportIfTurnIsLost(creature)
  fight.turn.stage = creature.isHere && !creature.flags.idle ? 'acting' : 'ending'
}
