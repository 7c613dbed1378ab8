import type { Entity, World } from 'ecs-schedule'
import { runStep } from '../ecs/fifth/actions.ts'
import { feetBetween } from '../rules/fifth/board/box.ts'
import { overlapsIllegally } from '../rules/fifth/move/forced.ts'
import { highestFor, spanAt } from '../rules/fifth/move/room.ts'
import type { Combatant } from '../rules/fifth/state/combatant.ts'
import type { Effect } from '../rules/fifth/state/effect.ts'
import { fightOf, sameFight } from '../rules/fifth/state/fight.ts'
import { Affects, CausedBy, DEAD, HeldBy, PRESENT, STARTING } from '../rules/fifth/state/traits.ts'
import { CONDITION } from '../rules/fifth/vocabulary/terms.ts'
import { isOngoing } from '../rules/turn-order.ts'

type Checks = Readonly<Record<string, boolean>>

function effectChecks({ spec, source, bearer, entity, due }: Effect): Checks {
  const { until, needsSource, tether } = spec
  const clock = until?.of === 'source' ? source : bearer
  return {
    'is on the dead': bearer.presence === DEAD,
    'outlives its source': !!needsSource && source.presence === DEAD,
    'has an incapacitated source': needsSource === 'able' && source.is(CONDITION.incapacitated),
    'is past its tether': tether !== undefined && feetBetween(source, bearer) > tether,
    'hangs on nothing': !!(spec.tied || spec.concentration) && !entity.targetFor(HeldBy),
    'is overdue':
      until?.of === 'lair'
        ? source.turns > due
        : !!until && (until.of === 'current' || due <= clock.turns),
  }
}

function creatureChecks(creature: Combatant): Checks {
  const { hp, max, presence, takesRoom, x, y, z, pools, kit } = creature
  const fullOf = (at: number): number =>
    Math.max(kit.pools[at]?.count ?? 0, kit.pools[at]?.inLair ?? 0)
  return {
    'has hit points out of range': !(hp >= 0 && hp <= max && Number.isInteger(hp)),
    'is dead with hit points': presence === DEAD && hp > 0,
    'is awake at 0 hit points':
      presence === PRESENT && hp === 0 && !creature.is(CONDITION.unconscious),
    'overlaps another': takesRoom && overlapsIllegally(creature),
    'is in a wall or off the map': takesRoom && spanAt(creature, x, y) === 0,
    'is through the floor or the ceiling': takesRoom && (z < 0 || z > highestFor(creature)),
    'has uses out of range': pools.some(({ left }, at) => left < 0 || left > fullOf(at)),
  }
}

const COPIED = [
  'x',
  'y',
  'z',
  'span',
  'hp',
  'presence',
  'conditions',
  'hindrances',
  'knacks',
  'moments',
  'rolls',
  'side',
] as const

function isStale(view: { reload(): void; values?: readonly number[] }): boolean {
  const before = view.values?.slice() ?? []
  view.reload()
  return before.some((value, at) => value !== view.values?.[at])
}

function cacheChecks(creature: Combatant): Checks {
  const { entity, standing, effects, doings, fight } = creature
  const differs = (known: readonly Effect[], actual: readonly Entity[]): boolean =>
    known.length !== actual.length || actual.some((one, at) => fight.effectOf(one) !== known[at])
  return {
    'has a stale copy of a field':
      COPIED.some((field) => creature[field] !== standing[field]) ||
      [creature, standing, fight.turn, ...creature.pools].some(isStale),
    'has a stale list of effects':
      differs(effects, entity.sourcesFor(Affects)) || differs(doings, entity.sourcesFor(CausedBy)),
  }
}

function demand(name: string, checks: Checks): void {
  for (const fault in checks) if (checks[fault]) throw new Error(`${name} ${fault}`)
}

/** Far more than any turn needs. */
const MOST_STEPS_IN_A_TURN = 200

/** Plays a started fight to its end. Checks budgets after every step, and all else after every turn. */
export function playChecked(world: World): void {
  let [steps, allowed] = [0, 0]
  while (isOngoing(world)) {
    const { active } = fightOf(world)
    const { speed } = active
    allowed = Math.max(allowed, speed * active.strides)
    runStep(world)
    for (const creature of sameFight(world).creatures) demand(creature.name, cacheChecks(creature))
    // A turn that is not its own to spend is over within the step that starts it, and may hold a Dash.
    const isCompelled = steps === 0 && active.strides === 0
    allowed = Math.max(
      allowed,
      isCompelled ? 2 * Math.max(speed, active.speed, active.sheet.speeds.walk) : active.speed,
    )
    const { creatures, turn } = fightOf(world)
    demand(active.name, {
      'has moved too far': active.moved > allowed,
      'never ends its turn': ++steps > MOST_STEPS_IN_A_TURN,
    })
    for (const { name, action, bonus, reaction, legendary } of creatures) {
      demand(name, { 'has overspent': Math.min(action, bonus, reaction, legendary) < 0 })
    }
    if (turn.stage !== STARTING || !isOngoing(world)) continue
    ;[steps, allowed] = [0, 0]
    for (const creature of creatures) {
      demand(creature.name, creatureChecks(creature))
      for (const effect of creature.effects)
        demand(`${effect.kind.name} on ${creature.name}`, effectChecks(effect))
    }
  }
}
