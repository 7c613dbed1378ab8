import { trait, type World } from 'ecs-schedule'
import seedrandom from 'seedrandom'

/** Returns a number from 0 up to, but not including, 1. */
export type Roller = () => number

/** The generator's whole state is plain numbers, so a snapshot rewinds the dice too. */
export const Rng = trait('Rng', { seed: 0, c: 0, s0: 0, s1: 0, s2: 0 })

/** Stands in for `Rng` in tests. It is outside the world, so no restore rewinds it. */
export const InjectedRng = trait('InjectedRng', (): Roller => () => 0, { external: true })

export interface Dice {
  readonly count: number
  readonly sides: number
  readonly bonus: number
}

export function seedDice(world: World, seed: number): void {
  world.add(Rng({ seed, ...seedrandom.alea(`${seed}`, { state: true }).state() }))
}

export function rollDice(world: World, count: number, sides: number): number[] {
  const roll = (next: Roller): number[] =>
    Array.from({ length: count }, () => 1 + Math.floor(next() * sides))
  const injected = world.get(InjectedRng)
  if (injected) return roll(injected)

  const generator = seedrandom.alea('', { state: world.getOrThrow(Rng) })
  const faces = roll(generator)
  world.set(Rng, generator.state())
  return faces
}

export function sum(faces: readonly number[]): number {
  return faces.reduce((total, face) => total + face, 0)
}
