import { type FieldAccess, trait, type World } from 'ecs-schedule'
import seedrandom from 'seedrandom'
import { memoized } from './memoized.ts'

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

/** One world's generator, with its fields found once. */
class Generator {
  private readonly c: FieldAccess<number>
  private readonly s0: FieldAccess<number>
  private readonly s1: FieldAccess<number>
  private readonly s2: FieldAccess<number>

  constructor(world: World) {
    this.c = world.field(Rng, 'c')
    this.s0 = world.field(Rng, 's0')
    this.s1 = world.field(Rng, 's1')
    this.s2 = world.field(Rng, 's2')
  }

  /** Steps of seedrandom's Alea, taken in place: the package can load a state only by reseeding. */
  roll(count: number, sides: number): number[] {
    let carry = this.c.read()
    let s0 = this.s0.read()
    let s1 = this.s1.read()
    let s2 = this.s2.read()
    const faces = new Array<number>(count)
    for (let die = 0; die < count; die++) {
      const sum = 2091639 * s0 + carry / 0x1_0000_0000
      carry = sum | 0
      s0 = s1
      s1 = s2
      s2 = sum - carry
      faces[die] = faceOf(s2, sides)
    }
    this.c.writeWorld(carry)
    this.s0.writeWorld(s0)
    this.s1.writeWorld(s1)
    this.s2.writeWorld(s2)
    return faces
  }
}

const generatorOf = memoized((world: World) => new Generator(world))

function faceOf(fraction: number, sides: number): number {
  return 1 + ((fraction * sides) | 0)
}

export function rollDice(world: World, count: number, sides: number): number[] {
  const injected = world.get(InjectedRng)
  if (injected) return Array.from({ length: count }, () => faceOf(injected(), sides))
  return count === 0 ? [] : generatorOf(world).roll(count, sides)
}

export function rollDie(world: World, sides: number): number {
  return rollDice(world, 1, sides)[0] as number
}

export function sum(faces: readonly number[]): number {
  let total = 0
  for (let at = 0; at < faces.length; at++) {
    const face = faces[at] as number
    total += face
  }
  return total
}

export function meanOf({ count, sides, bonus }: Dice): number {
  return (count * (sides + 1)) / 2 + bonus
}

/** The formula wins over the average in front of it. */
export function diceOf(text: string): Dice {
  const [, count = '1', sides, bonus = '0'] = /(\d+)?d(\d+) ?([+-] ?\d+)?/i.exec(text) ?? []
  if (!sides) return { count: 0, sides: 1, bonus: Number.parseInt(text, 10) }
  if (Number(count) > MOST_DICE) {
    throw new RangeError(`"${text}" is past the limit of 1,000 dice in one expression`)
  }
  return { count: Number(count), sides: Number(sides), bonus: Number(bonus.replace(' ', '')) }
}
