import { usesAtStart } from '@encounter-lab/rules-5e/queries/costs.ts'
import type { Setup } from '@encounter-lab/rules-5e/schema/setup.ts'
import { fightOf } from '@encounter-lab/rules-5e/state/fight.ts'
import { Pool, PoolOf, ReportsDamage } from '@encounter-lab/rules-5e/state/traits.ts'
import { FightEvent } from '@encounter-lab/tabletop/events.ts'
import type { World } from 'ecs-schedule'
import type { Details } from '../api/types.ts'
import { addDetail, emptyTally, type Tally } from './tally.ts'

const FELLED = 'felled/'

/** Counts a world's damage and what its creatures spend. */
export class DetailCollector {
  private readonly world: World
  private tally = emptyTally()

  constructor(world: World) {
    this.world = world
    world.add(ReportsDamage)
    world.on(FightEvent, (event) => {
      if (event.kind !== 'damage') return
      const { actor, by, cause, hp, temporary } = event
      const fight = fightOf(world)
      const victim = fight.creatureOf(actor)
      const dealer = fight.creatures.find(({ entity }) => entity.id() === by) ?? victim
      const amount = hp.from - hp.to + temporary
      addDetail(this.tally, `taken/${victim.entrant}`, amount)
      if (dealer !== victim) addDetail(this.tally, `dealt/${dealer.entrant}`, amount)
      const isFall = victim.team === 0 && !victim.isSummoned && hp.from > 0 && hp.to === 0
      if (isFall)
        addDetail(
          this.tally,
          `${FELLED}${dealer === victim ? cause : `${cause} (${dealer.sheet.name})`}`,
          1,
        )
    })
  }

  begin(tally: Tally): void {
    this.tally = tally
  }

  finish(): void {
    const { creatures, definitions } = fightOf(this.world)
    for (const { entrant, trueCompiled, entity, isInLair } of creatures) {
      const stocks = entity.sourcesFor(PoolOf).map((pool) => pool.getOrThrow(Pool))
      for (const pool of trueCompiled.pools) {
        const { name, perTurn, recharge, count } = pool
        const had = usesAtStart(pool, isInLair, definitions.entrants[entrant]?.spent)
        if (entrant < 0 || perTurn || recharge || count === 0) continue
        addDetail(this.tally, `had/${entrant}/${name}`, had)
        addDetail(
          this.tally,
          `left/${entrant}/${name}`,
          stocks.find(({ resource }) => resource === pool.id)?.left ?? 0,
        )
      }
    }
  }
}

export function detailsOf({ runs, details }: Tally, { entrants }: Setup): Details {
  const mean = (key: string): number => (details.get(key) ?? 0) / runs
  // Sorted, since the order in which keys first came up hangs on the workers.
  const keys = [...details.keys()].sort()
  const under = (prefix: string): string[] =>
    keys.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length))
  const fellers = under(FELLED).map((name) => ({ name, falls: details.get(FELLED + name) ?? 0 }))
  const falls = fellers.reduce((sum, one) => sum + one.falls, 0)
  return {
    runs,
    combatants: entrants.map(({ name, side }, at) => ({
      ...{ name, side, dealt: mean(`dealt/${at}`), taken: mean(`taken/${at}`) },
      spent: under(`had/${at}/`).map((pool) => ({
        name: pool,
        mean: mean(`had/${at}/${pool}`) - mean(`left/${at}/${pool}`),
        of: mean(`had/${at}/${pool}`),
      })),
    })),
    falls,
    fellers: fellers
      .sort((one, other) => other.falls - one.falls)
      .map(({ name, falls: own }) => ({ name, share: own / falls })),
  }
}
