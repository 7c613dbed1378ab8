import { feetBetween } from '@encounter-lab/rules-5e/board/box.ts'
import { outlastsBearer } from '@encounter-lab/rules-5e/queries/effects.ts'
import {
  highestFor,
  overlapsIllegally,
  spanAt,
} from '@encounter-lab/rules-5e/queries/movement/room.ts'
import { CONDITION } from '@encounter-lab/rules-5e/schema/terms.ts'
import { runStep } from '@encounter-lab/rules-5e/session.ts'
import type { Combatant } from '@encounter-lab/rules-5e/state/combatant.ts'
import type { Effect } from '@encounter-lab/rules-5e/state/effect.ts'
import { fightOf } from '@encounter-lab/rules-5e/state/fight.ts'
import { Status } from '@encounter-lab/rules-5e/state/status.ts'
import { Affects, CausedBy, EndsWith } from '@encounter-lab/rules-5e/state/traits.ts'
import { isOngoing } from '@encounter-lab/tabletop/turn-order.ts'
import { dequal } from 'dequal'
import type { Entity, World } from 'ecs-schedule'

/** By description, whether each invariant is broken. */
type Violations = Readonly<Record<string, boolean>>

function effectViolations({ spec, source, bearer, entity, due }: Effect): Violations {
  const { until, needsSource, tether } = spec
  const timedBy = until?.of === 'source' ? source : bearer
  return {
    'is on a dead creature': bearer.presence === 'dead' && !outlastsBearer(spec),
    'outlives its source': !!needsSource && source.presence === 'dead',
    'has an incapacitated source': needsSource === 'able' && source.is(CONDITION.incapacitated),
    'is past its tether': tether !== undefined && feetBetween(source, bearer) > tether,
    'has lost the effect that it is tied to':
      !!(spec.tied || spec.concentration) && !entity.targetFor(EndsWith),
    'should have expired':
      until?.of === 'lair'
        ? source.turnsStarted > due
        : !!until && (until.of === 'current' || due <= timedBy.turnsStarted),
  }
}

function creatureViolations(creature: Combatant): Violations {
  const { hp, max, presence, occupiesSpace, x, y, z, pools, compiled } = creature
  const maxUsesOf = (at: number): number =>
    Math.max(
      compiled.pools[at]?.count ?? 0,
      compiled.pools[at]?.inLair ?? 0,
      compiled.pools[at]?.most ?? 0,
    )
  return {
    'has hit points out of range': !(hp >= 0 && hp <= max && Number.isInteger(hp)),
    'is dead with hit points': presence === 'dead' && hp > 0,
    'is awake at 0 hit points':
      presence === 'present' && hp === 0 && !creature.is(CONDITION.unconscious),
    'overlaps another': occupiesSpace && overlapsIllegally(creature),
    'is in a wall or off the map': occupiesSpace && spanAt(creature, x, y) === 0,
    'is through the floor or the ceiling':
      occupiesSpace &&
      (z < creature.fight.terrain.floorAt(x, y, creature.span) || z > highestFor(creature)),
    'has uses out of range': pools.some(({ left }, at) => left < 0 || left > maxUsesOf(at)),
  }
}

/** What the fight has cached must be what it would derive from the world now. */
function cacheViolations(creature: Combatant): Violations {
  const { entity, effects, causedEffects, status } = creature
  const differs = (known: readonly Effect[], actual: readonly Entity[]): boolean =>
    known.length !== actual.length || actual.some((one, at) => one !== known[at]?.entity)
  return {
    'has a stale status': !dequal(status, new Status(creature)),
    'has a stale list of effects':
      differs(effects, entity.sourcesFor(Affects)) ||
      differs(causedEffects, entity.sourcesFor(CausedBy)),
  }
}

function throwOnViolation(name: string, violations: Violations): void {
  for (const fault in violations) if (violations[fault]) throw new Error(`${name} ${fault}`)
}

/** Far more than any turn needs. */
const MOST_STEPS_IN_A_TURN = 200

/**
 * Plays a started fight to its end. Checks caches, movement and actions after each step, and the
 * rest after each turn.
 */
export function playChecked(world: World): void {
  let [steps, allowed] = [0, 0]
  while (isOngoing(world)) {
    const { active } = fightOf(world)
    const { speed } = active
    allowed = Math.max(allowed, speed * active.speedMultiple)
    runStep(world)
    for (const creature of fightOf(world).creatures)
      throwOnViolation(creature.name, cacheViolations(creature))
    // A compelled turn ends within the step that starts it, and may include a Dash with each of its actions.
    const isCompelled = steps === 0 && active.speedMultiple === 0
    allowed = Math.max(
      allowed,
      isCompelled
        ? (active.flags.hasted ? 4 : 3) * Math.max(speed, active.speed, active.sheet.speeds.walk)
        : active.speed,
    )
    const { creatures, turn } = fightOf(world)
    throwOnViolation(active.name, {
      'has moved too far': active.feetMoved > allowed,
      'never ends its turn': ++steps > MOST_STEPS_IN_A_TURN,
    })
    for (const { name, action, bonus, reaction, legendary } of creatures) {
      throwOnViolation(name, {
        'has used more actions than it has': Math.min(action, bonus, reaction, legendary) < 0,
      })
    }
    if (turn.stage !== 'starting' || !isOngoing(world)) continue
    ;[steps, allowed] = [0, 0]
    for (const creature of creatures) {
      throwOnViolation(creature.name, creatureViolations(creature))
      for (const effect of creature.effects)
        throwOnViolation(`${effect.kind.name} on ${creature.name}`, effectViolations(effect))
    }
  }
}
