import { Initiative } from '../../creature.ts'
import { type Edge, rollD20 } from '../../d20.ts'
import { Encounter, firstAfter, initiativeOrder } from '../../turn-order.ts'
import { gapBetween } from '../board/box.ts'
import { breakConcentration } from '../resolve/concentration.ts'
import { fallUnconscious } from '../resolve/dying.ts'
import { applyEffect } from '../resolve/effects.ts'
import { hasUses, spendUses } from '../resolve/expense.ts'
import { Slant } from '../resolve/slant.ts'
import { runSteps } from '../resolve/steps.ts'
import { qualifies } from '../resolve/targets.ts'
import { fire } from '../resolve/triggers.ts'
import type { Combatant } from '../state/combatant.ts'
import type { Fight } from '../state/fight.ts'
import { MOMENT, ROLL } from '../state/kit.ts'
import type { Power } from '../state/power.ts'
import { beginUse, Use } from '../state/use.ts'
import type { Targeting } from '../vocabulary/steps.ts'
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

function edgeOf(creature: Combatant): Slant {
  const slant = new Slant()
  slant.gather(creature, ROLL.initiative, 'dex', creature)
  if (creature.is(CONDITION.invisible)) slant.advantage = 'invisible'
  if (creature.is(CONDITION.poisoned)) slant.disadvantage = 'poisoned'
  if (creature.is(CONDITION.incapacitated)) slant.disadvantage = 'incapacitated'
  if (creature.fight.definitions.entrants[creature.entrant]?.surprised)
    slant.disadvantage = 'surprised'
  return slant
}

/** Uses a power as if before the fight: at no cost in time, on the user first and then on the nearest. */
function runAhead(actor: Combatant, power: Power): void {
  if (!hasUses(actor, power)) return
  const { count = 1, aim } = power.target ?? {}
  const nearest = (): Combatant[] =>
    actor.fight.creatures
      .filter((other) => other === actor || other.isHere)
      .sort((one, other) => gapBetween(actor, one) - gapBetween(actor, other))
  const fits = (target: Combatant): boolean =>
    qualifies(actor, power.target as Targeting, target, false)
  const isAlone = aim !== 'creature' || (count === 1 && fits(actor))
  const targets = isAlone ? [actor] : nearest().filter(fits).slice(0, count)
  spendUses(actor, power)
  if (power.concentrates) breakConcentration(actor)
  runSteps(beginUse(actor, power, actor), power.opening)
  if (aim !== 'area')
    for (const target of targets) runSteps(beginUse(actor, power, target), power.steps)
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
    creature.entity.write(
      Initiative,
      'total',
      d20 + initiative + Math.floor(edge.expectedBonus) - 2 * creature.exhaustion,
    )
    creature.entity.write(Initiative, 'tiebreak', tiebreak)
  }
  world.write(Encounter, 'active', firstAfter(world, null, () => true) ?? null)
  for (const actor of fight.report ? initiativeOrder(world) : []) {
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
  // A trigger may ask whose turn it is.
  fight.world.add(Encounter)
  fight.world.write(Encounter, 'active', fight.creatures[0]?.entity ?? null)
  for (const creature of [...fight.creatures]) {
    for (const name of fight.definitions.entrants[creature.entrant]?.running ?? []) {
      const power = creature.kit.powers.find((one) => one.name === name)
      if (power) runAhead(creature, power)
    }
    fire(MOMENT.fightStart, creature, creature)
  }
  rollInitiative(fight)
}
