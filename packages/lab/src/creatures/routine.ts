import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import { CompiledCreature } from '@encounter-lab/rules-5e/state/compiled-creature.ts'
import type { MultiattackState } from '@encounter-lab/rules-5e/state/multiattack.ts'
import type { Power } from '@encounter-lab/rules-5e/state/power.ts'
import { sum } from '@encounter-lab/tabletop/dice.ts'
import { memoized } from '@encounter-lab/tabletop/memoized.ts'
import { sureDamages } from './sure-damage.ts'

export const ROUTINE_ROUNDS = 3

/** What a creature does in its first rounds, if it goes for the most damage. */
export interface Routine {
  /** All that it deals in a round. */
  readonly damage: number
  /** Of that, by its action and by its legendary actions. */
  readonly actionDamage: number
  readonly legendaryDamage: number
  /** Its best single attack. */
  readonly attackDamage: number
  /** What one use of an ability deals. */
  damageOf(ability: Ability): number
  /** How often it uses each ability in a round. */
  readonly uses: ReadonlyMap<Ability, number>
}

/** A recharge comes back as often as it does on average, rounded down: on a 5 or 6, never. */
export function usesInRoutine(count: number, recharge?: number): number {
  return count * (1 + (recharge ? Math.floor(((ROUTINE_ROUNDS - 1) * (7 - recharge)) / 6) : 0))
}

/** What needs a fall, a blunder, a run-up or a later phase is no part of a usual round. */
const RARE_EVENTS: readonly string[] = [
  'dropping',
  'dropped',
  'killed',
  'death',
  'foeDrops',
  'slain',
  'entersSpace',
]
const RARE_FACTS: readonly string[] = ['under', 'charged', 'critical', 'surprised', 'holding']

class RoutineBuilder {
  readonly used: Power[] = []
  readonly damageOf: (power: Power) => number
  private readonly compiled: CompiledCreature
  private readonly left: number[]

  constructor(compiled: CompiledCreature) {
    this.compiled = compiled
    this.damageOf = sureDamages(compiled)
    this.left = compiled.pools.map(({ count, recharge, perTurn }) =>
      perTurn ? Number.POSITIVE_INFINITY : usesInRoutine(count, recharge),
    )
  }

  totalOf(powers: readonly Power[]): number {
    return sum(powers.map(this.damageOf))
  }

  takeAction(): number {
    const single = this.bestOf(this.compiled.turnPowers.filter(({ cost }) => cost === 'action'))
    const multiattack = this.bestMultiattack()
    return this.use(this.totalOf(multiattack) >= this.totalOf(single) ? multiattack : single)
  }

  takeLegendaryActions(): number {
    const { legendaryPowers, sheet, pools } = this.compiled
    const taken: Power[] = []
    const isOnceARound = ({ poolCosts }: Power): boolean =>
      poolCosts.some(({ pool }) => pools[pool]?.recharge)
    for (let points = sheet.legendary?.uses ?? 0; points > 0; ) {
      const open = legendaryPowers.filter(
        (power) =>
          power.points <= points &&
          !(isOnceARound(power) && taken.some(({ ability }) => ability === power.ability)),
      )
      const [best] = this.bestOf(open, (power) => this.damageOf(power) / power.points)
      if (!best) break
      this.use([best])
      taken.push(best)
      points -= best.points
    }
    return this.totalOf(taken)
  }

  /** Its bonus action, its reaction, and each trait that deals damage, once. */
  takeTheRest(): void {
    const powers = this.compiled.powers.filter(({ on }) => !on || !RARE_EVENTS.includes(on))
    for (const wanted of ['bonus', 'reaction'])
      this.use(this.bestOf(powers.filter(({ cost }) => cost === wanted)))
    const traits = powers.filter(({ cost }) => cost === 'passive' || cost === 'free')
    for (const ability of new Set(traits.map((power) => power.ability)))
      this.use(this.bestOf(traits.filter((power) => power.ability === ability)))
  }

  private bestMultiattack(): readonly Power[] {
    const known = new Map<MultiattackState, readonly Power[]>()
    const from = (state: MultiattackState, before: readonly Power[]): readonly Power[] => {
      let best = known.get(state)
      if (best) return best
      best = []
      for (const { power, to, when } of state.next) {
        if (!this.canUse(power, before) || !this.canHold(when)) continue
        const way = [power, ...from(to, [...before, power])]
        if (this.totalOf(way) > this.totalOf(best)) best = way
      }
      known.set(state, best)
      return best
    }
    return from(this.compiled.multiattack[0] as MultiattackState, [])
  }

  /** The one that deals most, or none. */
  private bestOf(powers: readonly Power[], worth = this.damageOf): Power[] {
    let best: Power | undefined
    for (const power of powers)
      if (worth(power) > (best ? worth(best) : 0) && this.canUse(power, [])) best = power
    return best ? [best] : []
  }

  private canHold(tests: readonly Test[] = []): boolean {
    const { compiled } = this
    return tests.every((test) =>
      test.is === 'left'
        ? (compiled.pools[compiled.poolNamed(test.pool)]?.count ?? 0) >= test.atLeast !== !!test.not
        : test.not || !RARE_FACTS.includes(test.is),
    )
  }

  private canUse({ poolCosts, when, target }: Power, before: readonly Power[]): boolean {
    const spentOf = (pool: number): number =>
      sum(before.flatMap((one) => one.poolCosts).map((one) => (one.pool === pool ? one.amount : 0)))
    return (
      !target?.from &&
      this.canHold(when) &&
      poolCosts.every(({ pool, amount }) => (this.left[pool] ?? 0) - spentOf(pool) >= amount)
    )
  }

  private use(powers: readonly Power[]): number {
    for (const { pool, amount } of powers.flatMap(({ poolCosts }) => poolCosts))
      this.left[pool] = (this.left[pool] ?? 0) - amount
    this.used.push(...powers)
    return this.totalOf(powers)
  }
}

/** Of a sheet whose spells are filled in. */
export const routineOf = memoized((sheet: Sheet): Routine => {
  const compiled = new CompiledCreature(sheet, [])
  const builder = new RoutineBuilder(compiled)
  let [byAction, byLegendary] = [0, 0]
  for (let round = 0; round < ROUTINE_ROUNDS; round++) {
    byAction += builder.takeAction()
    builder.takeTheRest()
    byLegendary += builder.takeLegendaryActions()
  }
  const uses = new Map<Ability, number>()
  for (const { ability } of builder.used)
    uses.set(ability, (uses.get(ability) ?? 0) + 1 / ROUTINE_ROUNDS)
  const attacks = compiled.turnPowers.filter(({ attack, poolCosts }) => attack && !poolCosts[0])
  return {
    damage: builder.totalOf(builder.used) / ROUTINE_ROUNDS,
    actionDamage: byAction / ROUTINE_ROUNDS,
    legendaryDamage: byLegendary / ROUTINE_ROUNDS,
    attackDamage: Math.max(0, ...attacks.map(builder.damageOf)),
    damageOf: (ability) =>
      Math.max(
        0,
        ...compiled.powers.filter((one) => one.ability === ability).map(builder.damageOf),
      ),
    uses,
  }
})
