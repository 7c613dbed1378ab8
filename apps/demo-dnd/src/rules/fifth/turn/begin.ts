import { Initiative } from '../../creature.ts'
import { type Edge, rollD20 } from '../../d20.ts'
import { Encounter, initiativeOrder } from '../../turn-order.ts'
import { fallUnconscious } from '../resolve/dying.ts'
import { applyEffect } from '../resolve/effects.ts'
import type { Combatant } from '../state/combatant.ts'
import type { Fight } from '../state/fight.ts'
import { Use } from '../state/use.ts'
import { CONDITION } from '../vocabulary/terms.ts'
import { scatter } from './scatter.ts'

/** A tiebreak is the modifier, lifted above 0, and then a roll of this many sides. */
const FAIR_ROLL = 2 ** 20
const LOWEST_MODIFIER = -1000

interface Rolled {
  readonly creature: Combatant
  readonly edge: Edge
  readonly d20: number
  readonly tiebreak: number
}

function edgeOf(creature: Combatant): Edge {
  const isSurprised = creature.fight.definitions.entrants[creature.entrant]?.surprised
  const isOut = creature.is(CONDITION.incapacitated)
  const isPoisoned = creature.is(CONDITION.poisoned)
  return {
    advantage: creature.is(CONDITION.invisible) ? 'invisible' : null,
    disadvantage: isSurprised
      ? 'surprised'
      : isOut
        ? 'incapacitated'
        : isPoisoned
          ? 'poisoned'
          : null,
  }
}

function isTwin(creature: Combatant, edge: Edge, earlier: Rolled): boolean {
  return (
    earlier.creature.kit === creature.kit &&
    earlier.creature.team === creature.team &&
    !earlier.creature.makesDeathSaves &&
    earlier.edge.advantage === edge.advantage &&
    earlier.edge.disadvantage === edge.disadvantage
  )
}

function rollInitiative(fight: Fight): void {
  const { world, definitions } = fight
  const rolls: Rolled[] = []
  for (const creature of fight.creatures) {
    const edge = edgeOf(creature)
    const isGrouped = definitions.groupInitiative && !creature.makesDeathSaves
    const twin = isGrouped ? rolls.find((earlier) => isTwin(creature, edge, earlier)) : undefined
    const { initiative } = creature.sheet
    const d20 = twin?.d20 ?? rollD20(world, edge).kept
    const tiebreak =
      twin?.tiebreak ?? (initiative - LOWEST_MODIFIER) * FAIR_ROLL + fight.die(FAIR_ROLL) - 1
    rolls.push({ creature, edge, d20, tiebreak })
    creature.entity.write(Initiative, 'total', d20 + initiative - 2 * creature.exhaustion)
    creature.entity.write(Initiative, 'tiebreak', tiebreak)
  }
  const order = initiativeOrder(world)
  world.add(Encounter({ active: order[0] }))
  for (const actor of fight.report ? order : []) {
    const { d20, edge } = rolls[fight.creatureOf(actor).index] as Rolled
    const reason = edge.disadvantage ?? edge.advantage
    const bonus = actor.read(Initiative, 'total') - d20
    fight.report?.({ kind: 'initiative', actor, d20, bonus, ...(reason && { reason }) })
  }
}

/** All that comes before the first turn and needs dice. */
export function beginFight(fight: Fight): void {
  const stranded = scatter(fight)
  if (stranded) throw new Error(`There is no room on the map for ${stranded.name}`)
  for (const creature of [...fight.creatures]) {
    if (creature.hp === 0) fallUnconscious(creature)
    for (const effect of fight.definitions.entrants[creature.entrant]?.effects ?? []) {
      applyEffect(new Use(creature, creature, effect.name), effect)
    }
  }
  rollInitiative(fight)
}
