import { shuffled, sum, times } from '../workloads.ts'
import { type CreateGame, type Game, HP, TEAM, VX, VY, X, Y } from './game.ts'

const STEPS = 8
const MOST_SPAWNS = 4

/** Multiples of a quarter, so that sums are exact in any order. */
function startingValues(index: number): number[] {
  return [
    (index % 97) + 0.5,
    (index % 89) + 0.25,
    (index % 7) + 0.25,
    -0.5 - (index % 5),
    100,
    index % 4,
  ]
}

/** What happens in the game, the same in every library. */
export class Battle<Handle, Saved> {
  readonly game: Game<Handle, Saved>
  /** The n units that it began with. */
  readonly roster: readonly Handle[]
  private readonly targets: readonly Handle[]
  private turn = 0

  constructor(create: CreateGame<Handle, Saved>, n: number, oneMoverIn = 1) {
    this.game = create(n + MOST_SPAWNS)
    this.roster = times(n, (index) =>
      this.game.spawn(startingValues(index), index % oneMoverIn === 0),
    )
    this.targets = shuffled(this.roster)
  }

  increase(unit: Handle, field: number, amount: number): void {
    this.game.write(unit, field, this.game.read(unit, field) + amount)
  }

  changeEachTrait(unit: Handle): void {
    this.increase(unit, X, 1)
    this.increase(unit, VX, 1)
    this.increase(unit, HP, 1)
    this.increase(unit, TEAM, 1)
  }

  /** Each call takes the next five of the units, in a random order. */
  hurtFive(): void {
    for (let hit = 0; hit < 5; hit++) {
      this.increase(this.targets[this.turn], HP, -1)
      this.turn = (this.turn + 1) % this.targets.length
    }
  }

  /** Eight steps, with one hit in each and two spawns and two deaths in all. `input` picks who. */
  play(input: number): void {
    const { game, targets } = this
    for (let step = 0; step < STEPS; step++) {
      game.move()
      const target = targets[(input * STEPS + step) % targets.length]
      this.increase(target, HP, -1 - step)
      // Spawns come first, so that they don't just fill the places of the dead.
      if (step === 1 || step === 3) game.spawn(startingValues(step), true)
      if (step === 5 || step === 7) game.destroy(target)
    }
  }

  changeEveryValue(): void {
    const { game } = this
    for (const unit of game.units())
      for (const field of [X, Y, HP, TEAM]) this.increase(unit, field, 3)
    for (const unit of game.movers()) for (const field of [VX, VY]) this.increase(unit, field, 3)
  }

  changeMembership(): void {
    const { game, roster } = this
    game.spawn(startingValues(0), true)
    for (let index = 0; index < roster.length; index += 3) game.destroy(roster[index])
    // It takes the place of a dead unit, with other traits.
    game.spawn(startingValues(1), false)
  }

  /** Depends on every value, on what the queries match, and on which handle has which values. */
  fingerprint(): number {
    const { game } = this
    const weights = new Map(this.roster.map((unit, index) => [unit, index + 2]))
    const weigh = (units: Handle[], fields: number[]): number =>
      sum(units, (unit) => {
        const values = sum(fields, (field) => (field + 1) * game.read(unit, field))
        return (weights.get(unit) ?? 1) * (1 + values)
      })
    return weigh(game.units(), [X, Y, HP, TEAM]) + weigh(game.movers(), [VX, VY])
  }
}
