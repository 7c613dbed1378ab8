import { usesAtStart } from '@encounter-lab/rules-5e/queries/costs.ts'
import type { Setup } from '@encounter-lab/rules-5e/schema/setup.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import { CONDITION } from '@encounter-lab/rules-5e/schema/terms.ts'
import { allSteps } from '@encounter-lab/rules-5e/schema/walk.ts'
import type { Combatant } from '@encounter-lab/rules-5e/state/combatant.ts'
import { fightOf } from '@encounter-lab/rules-5e/state/fight.ts'
import { Pool, PoolOf, ReportsDamage } from '@encounter-lab/rules-5e/state/traits.ts'
import { FightEvent } from '@encounter-lab/tabletop/events.ts'
import { CombatLog } from '@encounter-lab/tabletop/log.ts'
import type { World } from 'ecs-schedule'
import type { Details } from '../api/types.ts'
import { addDetail, emptyTally, type Tally } from './tally.ts'

const FELLED = 'felled/'

function fellsWithoutDamage({ abilities }: Sheet): boolean {
  return abilities
    .flatMap(allSteps)
    .some(
      (step) =>
        step.do === 'defect' ||
        (step.do === 'effect' && step.effect.conditions?.includes('petrified')),
    )
}

/** It has an ability, or applies an effect, of this name. */
function canCause({ abilities }: Sheet, cause: string): boolean {
  return abilities.some(
    (ability) =>
      ability.name === cause ||
      allSteps(ability).some((step) => step.do === 'effect' && step.effect.name === cause),
  )
}

/** Counts a world's damage, what fells its heroes and what its creatures spend. */
export class DetailCollector {
  private readonly world: World
  private tally = emptyTally()

  constructor(world: World) {
    this.world = world
    world.add(ReportsDamage)
    // Only a world with a log reports more than damage, and that is slower.
    if (fightOf(world).definitions.sheets.some(fellsWithoutDamage) && !world.has(CombatLog))
      world.add(CombatLog)
    world.on(FightEvent, (event) => {
      const fight = fightOf(world)
      if (event.kind === 'damage') {
        const { actor, by, cause, hp, temporary } = event
        const victim = fight.creatureOf(actor)
        const dealer = fight.creatures.find(({ entity }) => entity.id() === by) ?? victim
        const amount = hp.from - hp.to + temporary
        addDetail(this.tally, `taken/${victim.entrant}`, amount)
        if (dealer !== victim) addDetail(this.tally, `dealt/${dealer.entrant}`, amount)
        if (victim.team === 0 && hp.from > 0 && hp.to === 0) this.countFall(victim, cause, dealer)
      } else if (event.kind === 'gain' && event.conditions.includes('petrified')) {
        const victim = fight.creatureOf(event.actor)
        const [first, second] = victim.effects.filter(
          ({ kind }) => kind.conditions & CONDITION.petrified,
        )
        if (victim.team === 0 && !second)
          this.countFall(victim, event.cause ?? event.effect, first?.source)
      } else if (event.kind === 'mishap' && event.what === 'defects') {
        const victim = fight.creatureOf(event.actor)
        const { cause = 'Made a monster' } = event
        const dealer = fight.creatures.find((one) => one !== victim && canCause(one.sheet, cause))
        if (victim.team !== 0 && fight.definitions.entrants[victim.entrant]?.side === 'party')
          this.countFall(victim, cause, dealer)
      }
    })
  }

  private countFall(victim: Combatant, cause: string, dealer: Combatant = victim): void {
    if (victim.isSummoned) return
    const name = dealer === victim ? cause : `${cause} (${dealer.sheet.name})`
    addDetail(this.tally, FELLED + name, 1)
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
