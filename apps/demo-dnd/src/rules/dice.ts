import { trait, type World } from 'ecs-schedule'
import seedrandom from 'seedrandom'

/** Returns a number from 0 up to, but not including, 1. */
export type Roller = () => number

/** The generator's whole state is plain numbers, so a snapshot rewinds the dice too. */
export const Rng = trait('Rng', { seed: 0, c: 0, s0: 0, s1: 0, s2: 0 })

/** Stands in for `Rng` in tests. It is outside the world, so no restore rewinds it. */
export const InjectedRng = trait('InjectedRng', (): Roller => () => 0, { external: true })

/** In one expression. */
export const MOST_DICE = 1000

export interface Dice {
  readonly count: number
  readonly sides: number
  readonly bonus: number
}

/** Each `run` of one seed gets dice of its own. */
export function seedDice(world: World, seed: number, run?: number): void {
  const key = run === undefined ? `${seed}` : `${seed}/${run}`
  world.add(Rng({ seed, ...seedrandom.alea(key, { state: true }).state() }))
}

/** One step of seedrandom's Alea, taken in place: the package can load a state only by reseeding. */
function nextFraction(world: World): number {
  const sum = 2091639 * world.read(Rng, 's0') + world.read(Rng, 'c') / 0x1_0000_0000
  const carry = sum | 0
  world.write(Rng, 's0', world.read(Rng, 's1'))
  world.write(Rng, 's1', world.read(Rng, 's2'))
  world.write(Rng, 's2', sum - carry)
  world.write(Rng, 'c', carry)
  return sum - carry
}

export function rollDie(world: World, sides: number): number {
  const injected = world.get(InjectedRng)
  return 1 + Math.floor((injected ? injected() : nextFraction(world)) * sides)
}

export function rollDice(world: World, count: number, sides: number): number[] {
  const faces: number[] = []
  while (faces.length < count) faces.push(rollDie(world, sides))
  return faces
}

export function sum(faces: readonly number[]): number {
  let total = 0
  for (const face of faces) total += face
  return total
}

export function meanOf({ count, sides, bonus }: Dice): number {
  return (count * (sides + 1)) / 2 + bonus
}
