import { type Cell, cellOf, sameCell } from '@encounter-lab/tabletop/board.ts'
import { Hero } from '@encounter-lab/tabletop/creature.ts'
import { InjectedRng, Rng, type Roller, seedDice } from '@encounter-lab/tabletop/dice.ts'
import { CombatLog } from '@encounter-lab/tabletop/log.ts'
import { activeCreature, Encounter, rollInitiative } from '@encounter-lab/tabletop/turn-order.ts'
import { createActions, type Entity, runPhases, type World } from 'ecs-schedule'
import { goblinSkirmish } from '../content/encounters.ts'
import { Cues, clearCues } from './cues.ts'
import { declareIntent } from './rules/act.ts'
import { type Route, routesFrom, walk } from './rules/movement.ts'
import { populate } from './rules/populate.ts'
import { targetsInReach } from './rules/targets.ts'
import type { ActionKind } from './rules/traits.ts'
import { Act, Move, Resolve, Start } from './systems.ts'
import { clearTargeting, Targeting } from './targeting.ts'

// An illegal action returns false, and rolls and changes nothing.

export { decideMonster } from '../ai/decide-monster.ts'

export interface SetupOptions {
  readonly seed?: number
  /** Rolls the dice in place of the seeded generator. */
  readonly rng?: Roller
}

/** Replaces whatever the world holds with the skirmish, and plays up to the first hero's turn. */
export function setupEncounter(world: World, { seed = 1, rng }: SetupOptions = {}): void {
  world.reset()
  world.add(CombatLog, Cues, Targeting)
  seedDice(world, seed)
  if (rng) world.add(InjectedRng(rng))
  populate(world, goblinSkirmish)
  rollInitiative(world)
  advance(world)
}

/** The same fight with the same dice. Every old handle is dead afterwards. */
export function restartEncounter(world: World): void {
  setupEncounter(world, { seed: world.read(Rng, 'seed'), rng: world.get(InjectedRng) })
}

/** Runs turns until a hero is active or the fight is over. */
export function advance(world: World): void {
  while (world.read(Encounter, 'status') === 'ongoing') {
    const { active, started } = world.getOrThrow(Encounter)
    if (started !== active) runPhases(world, Start, Start, 0)
    if (activeCreature(world)?.has(Hero)) return
    runPhases(world, Move, Resolve, 0)
  }
}

/** The hero that the player controls now, unless it has already acted. */
function readyHero(world: World): Entity | undefined {
  const active = activeCreature(world)
  return active?.has(Hero) && !world.read(Encounter, 'acted') ? active : undefined
}

function acceptAction(world: World): void {
  clearCues(world)
  clearTargeting(world)
}

function finishTurn(world: World): void {
  runPhases(world, Act, Resolve, 0)
  advance(world)
}

/** Where the active hero can still go. */
export function validMoves(world: World): Route[] {
  const hero = readyHero(world)
  return hero ? routesFrom(world, cellOf(hero), world.read(Encounter, 'movesLeft')) : []
}

/** Whom the active hero can use an action on, in id order. */
export function validTargets(world: World, kind: ActionKind = 'attack'): Entity[] {
  const hero = readyHero(world)
  return hero ? targetsInReach(world, hero, kind) : []
}

export function moveTo(world: World, cell: Cell): boolean {
  const hero = readyHero(world)
  const route = validMoves(world).find(({ to }) => sameCell(to, cell))
  if (!hero || !route) return false
  acceptAction(world)
  walk(world, hero, route.path)
  return true
}

function act(world: World, kind: ActionKind, target: Entity): boolean {
  const hero = readyHero(world)
  if (!hero || !validTargets(world, kind).includes(target)) return false
  acceptAction(world)
  declareIntent(world, hero, kind, target)
  finishTurn(world)
  return true
}

export function attack(world: World, target: Entity): boolean {
  return act(world, 'attack', target)
}

export function usePoison(world: World, target: Entity): boolean {
  return act(world, 'poison', target)
}

export function endTurn(world: World): boolean {
  if (!activeCreature(world)?.has(Hero)) return false
  acceptAction(world)
  finishTurn(world)
  return true
}

/** Starts on `target`, or else on the first valid one. */
export function beginTargeting(world: World, mode: ActionKind, target?: Entity): boolean {
  const chosen = validTargets(world, mode).find((valid) => !target || valid === target)
  if (!chosen) return false
  world.set(Targeting, { mode, target: chosen })
  return true
}

export function cycleTarget(world: World, direction: 1 | -1): boolean {
  const { mode, target } = world.getOrThrow(Targeting)
  if (mode === 'none' || !target) return false
  const targets = validTargets(world, mode)
  return beginTargeting(
    world,
    mode,
    targets.at((targets.indexOf(target) + direction) % targets.length),
  )
}

/** Uses the action being aimed on `target`, or else on the present choice. */
export function confirmTarget(world: World, target?: Entity): boolean {
  const targeting = world.getOrThrow(Targeting)
  const chosen = target ?? targeting.target
  if (targeting.mode === 'none' || !chosen) return false
  return { attack, poison: usePoison }[targeting.mode](world, chosen)
}

export function cancelTargeting(world: World): boolean {
  if (world.read(Targeting, 'mode') === 'none') return false
  clearTargeting(world)
  return true
}

/** The same actions, bound to a world, for `useActions`. */
export const actions = createActions((world) => {
  const bind =
    <Args extends unknown[], Result>(action: (world: World, ...args: Args) => Result) =>
    (...args: Args): Result =>
      action(world, ...args)
  return {
    setupEncounter: bind(setupEncounter),
    restartEncounter: bind(restartEncounter),
    advance: bind(advance),
    validMoves: bind(validMoves),
    validTargets: bind(validTargets),
    moveTo: bind(moveTo),
    attack: bind(attack),
    usePoison: bind(usePoison),
    endTurn: bind(endTurn),
    beginTargeting: bind(beginTargeting),
    cycleTarget: bind(cycleTarget),
    confirmTarget: bind(confirmTarget),
    cancelTargeting: bind(cancelTargeting),
  }
})
