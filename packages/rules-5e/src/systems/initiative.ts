import { Initiative } from '@encounter-lab/tabletop/creature.ts'
import { type D20, type Edge, rollD20 } from '@encounter-lab/tabletop/d20.ts'
import { Encounter, firstAfter, initiativeOrder } from '@encounter-lab/tabletop/turn-order.ts'
import { adjustmentOf } from '../queries/causes.ts'
import { withExhaustion } from '../queries/d20-test.ts'
import { beganSurprised } from '../queries/facts.ts'
import { RollModifiers } from '../queries/roll-modifiers.ts'
import { CONDITION } from '../schema/terms.ts'
import type { Combatant } from '../state/combatant.ts'
import { ROLL } from '../state/compiled-creature.ts'
import type { Fight } from '../state/fight.ts'

/** A tiebreak is the modifier, lifted above 0, and then a roll of this many sides. */
const FAIR_ROLL = 2 ** 20
const LOWEST_MODIFIER = -1000

interface Rolled {
  readonly creature: Combatant
  readonly edge: RollModifiers
  readonly roll: D20
  readonly tiebreakDie: number
}

function edgeOf(creature: Combatant): RollModifiers {
  const modifiers = new RollModifiers()
  modifiers.gather(creature, ROLL.initiative | ROLL.check, 'dex', creature)
  if (creature.is(CONDITION.invisible)) modifiers.advantage = 'invisible'
  if (creature.is(CONDITION.poisoned)) modifiers.disadvantage = 'poisoned'
  if (creature.is(CONDITION.incapacitated)) modifiers.disadvantage = 'incapacitated'
  if (beganSurprised(creature)) modifiers.disadvantage = 'surprised'
  return modifiers
}

function isTwin(creature: Combatant, edge: Edge, earlier: Rolled): boolean {
  return (
    earlier.creature.compiled === creature.compiled &&
    earlier.creature.team === creature.team &&
    !earlier.creature.makesDeathSaves &&
    earlier.edge.advantage === edge.advantage &&
    earlier.edge.disadvantage === edge.disadvantage
  )
}

function totalOf({ creature }: Rolled): number {
  return creature.entity.read(Initiative, 'total')
}

/** Those of a group have one `roll` between them, which the first of them made. */
function reportOrder(fight: Fight, rolls: readonly Rolled[]): void {
  const order = initiativeOrder(fight.world).map(
    (one) => rolls[fight.creatureOf(one).index] as Rolled,
  )
  for (const [at, rolled] of order.entries()) {
    const { creature, edge, roll, tiebreakDie } = rolled
    const { advantage, disadvantage, shifts, expectedBonus } = edge
    const roller = rolls.find((one) => one.roll === roll)?.creature
    const next = order[at + 1]
    const isTied = next && next.roll !== roll && totalOf(next) === totalOf(rolled)
    const wonBy = next?.creature.sheet.initiative === creature.sheet.initiative ? 'die' : 'modifier'
    const names = shifts.map(({ name }) => name).join(', ')
    fight.report?.({
      kind: 'initiative',
      actor: creature.entity,
      d20: roll.kept,
      bonus: totalOf(rolled) - roll.kept,
      adjustments: withExhaustion(creature, adjustmentOf(names, Math.floor(expectedBonus))),
      ...(roller === creature
        ? {
            d20s: roll.d20s,
            edge: { advantage, disadvantage },
            tiebreak: { sides: FAIR_ROLL, die: tiebreakDie },
          }
        : { sharedWith: roller?.name }),
      tie: isTied ? { with: next.creature.name, wonBy } : undefined,
    })
  }
}

/** A creature that was summoned before the fight has the initiative of its summoner. */
export function rollInitiative(fight: Fight, summoners: ReadonlyMap<Combatant, Combatant>): void {
  const { world, definitions } = fight
  const rolls: Rolled[] = []
  for (const creature of fight.creatures) {
    const summoner = summoners.get(creature)
    if (summoner) {
      rolls.push({ ...(rolls[summoner.index] as Rolled), creature })
      creature.entity.set(Initiative, summoner.entity.getOrThrow(Initiative))
      continue
    }
    const edge = edgeOf(creature)
    const isGrouped = definitions.groupInitiative && !creature.makesDeathSaves
    const twin = isGrouped ? rolls.find((earlier) => isTwin(creature, edge, earlier)) : undefined
    const { initiative } = creature.sheet
    const roll = twin?.roll ?? rollD20(world, edge)
    const tiebreakDie = twin?.tiebreakDie ?? fight.die(FAIR_ROLL)
    rolls.push({ creature, edge, roll, tiebreakDie })
    creature.entity.write(
      Initiative,
      'total',
      roll.kept + initiative + Math.floor(edge.expectedBonus) - 2 * creature.status.exhaustion,
    )
    creature.entity.write(
      Initiative,
      'tiebreak',
      (initiative - LOWEST_MODIFIER) * FAIR_ROLL + tiebreakDie - 1,
    )
  }
  world.write(Encounter, 'active', firstAfter(world, null, () => true) ?? null)
  if (fight.report) reportOrder(fight, rolls)
}
