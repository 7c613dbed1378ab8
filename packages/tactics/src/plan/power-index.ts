import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { Combatant } from '@encounter-lab/rules-5e/state/combatant.ts'
import type { CompiledCreature } from '@encounter-lab/rules-5e/state/compiled-creature.ts'
import type { Power } from '@encounter-lab/rules-5e/state/power.ts'
import { memoized } from '@encounter-lab/tabletop/memoized.ts'
import { profileOf } from '../estimate/profile.ts'
import type { Manoeuvre } from '../position/manoeuvre.ts'
import { manoeuvreOf } from '../position/manoeuvre.ts'
import type { Matchup } from '../position/matchup.ts'
import { matchupOf } from '../position/matchup.ts'
import type { CostGroup } from './cost-groups.ts'
import { costGroupOf, groupByCost, withoutDominated } from './cost-groups.ts'
import { PowerInfo, withdrawalBy } from './power-info.ts'

/** A creature's powers, sorted for the decisions that come up again and again. */
export class PowerIndex {
  /** By their powers' places. */
  readonly infos: readonly PowerInfo[]
  /** With an action, and with a bonus action or for free. */
  readonly actions: readonly CostGroup[]
  readonly secondaries: readonly CostGroup[]
  /** Those of the asides that only heal. */
  readonly cures: readonly CostGroup[]
  readonly weapons: readonly CostGroup[]
  /** Its harmful areas: the strongest of each cost, from the strongest down. */
  readonly areas: readonly PowerInfo[]
  /** Ways to run foes down, to cover more ground, and to hide. */
  readonly tramples: readonly Power[]
  readonly bonusMoves: readonly Power[]
  readonly hides: readonly Power[]
  /** Ways to end the turn better placed or better guarded: Dash, Disengage, Dodge, teleports and leaps. */
  readonly manoeuvres: readonly Manoeuvre[]
  /** Ways to go underground or to the Ethereal Plane, and those of them that take a bonus action. */
  readonly withdrawals: readonly Power[]
  readonly vanishes: readonly Power[]
  /** Ways to make light that cost nothing to speak of, those that leave the action free first. */
  readonly lights: readonly Power[]
  /** Reactions that turn a hit aside. */
  readonly guards: readonly Power[]
  /** Reactions to being targeted by certain powers, as Shield is to Magic Missile. */
  readonly namedGuards: readonly Power[]
  readonly dispels: boolean
  /** A way to sharpen an attack for the price of not moving, such as Steady Aim. */
  readonly steadying: Power | undefined
  /** Next to nothing for each power, in an array that is made for fractions. */
  readonly worthless: readonly number[]
  /** By the sheet of the defender. */
  private readonly matchups: Matchup[] = []

  constructor(actor: Combatant) {
    const { compiled } = actor
    const starting = (fits: (first: Step, isBonus: boolean) => unknown): Power[] =>
      compiled.turnPowers.filter(
        ({ steps: [first], cost }) => first && fits(first, cost === 'bonus'),
      )
    this.infos = compiled.powers.map((power) => new PowerInfo(actor, power))
    const castings = new Map<string, PowerInfo>()
    for (const info of this.infos.toReversed()) {
      if (!info.power.spell?.slot) continue
      const family = info.power.name.replace(/level \d|\W/g, '')
      info.stronger = castings.get(family)
      castings.set(family, info)
    }
    const onTurn = this.weighed(compiled.turnPowers)
    const actions = onTurn.filter(({ power }) => power.cost === 'action')
    this.actions = withoutDominated(groupByCost(actions), actor)
    this.secondaries = groupByCost(onTurn.filter((info) => !actions.includes(info)))
    this.cures = groupByCost(onTurn.filter((info) => info.isAid && !actions.includes(info)))
    this.weapons = withoutDominated(
      groupByCost(actions.filter(({ power }) => power.attack && !power.magical)),
      actor,
    )
    this.worthless = compiled.powers.map(() => Number.MIN_VALUE)
    this.guards = compiled.powers.filter(
      ({ on, steps }) => on === 'hit' && steps[0]?.do === 'guard',
    )
    this.namedGuards = compiled.powers.filter(
      ({ on, when }) => on === 'targeted' && when?.some((test) => test.is === 'by' && !test.not),
    )
    this.steadying = onTurn.find(
      ({ endsMovement, power }) => endsMovement && power.cost === 'bonus',
    )?.power
    this.dispels = compiled.powers.some(({ steps }) => steps[0]?.do === 'dispel')
    this.tramples = starting((first) => first.do === 'move' && first.trample)
    this.bonusMoves = starting(
      (first, isBonus) => isBonus && (first.do === 'move' || first.do === 'dash'),
    )
    this.manoeuvres = compiled.turnPowers.flatMap((power) => manoeuvreOf(power) ?? [])
    this.hides = starting((first, isBonus) => isBonus && first.do === 'hide')
    this.withdrawals = compiled.turnPowers.filter(withdrawalBy)
    this.vanishes = this.withdrawals.filter(({ cost }) => cost === 'bonus')
    this.lights = starting(
      (first) => first.do === 'effect' && first.effect.glow && !first.effect.zone,
    )
      .filter(
        ({ spell, concentrates, harms, poolCosts }) =>
          !concentrates && !harms && (!spell || poolCosts.length === 0),
      )
      .sort((one, other) => Number(one.cost === 'action') - Number(other.cost === 'action'))
    const damageOf = ({ power }: PowerInfo): number =>
      profileOf(actor).expectedDamages[power.index] ?? 0
    const strongestFirst = (one: PowerInfo, other: PowerInfo): number =>
      damageOf(other) - damageOf(one)
    this.areas = groupByCost(
      actions.filter((info) => info.across > 0 && info.power.harms && damageOf(info) > 0),
    )
      .flatMap(({ infos }) => infos.toSorted(strongestFirst).slice(0, 1))
      .sort(strongestFirst)
  }

  matchupWith(attacker: Combatant, defender: Combatant): Matchup {
    const { index } = defender.compiled
    this.matchups[index] ??= matchupOf(attacker, defender, this)
    return this.matchups[index]
  }

  of({ index }: Power): PowerInfo {
    return this.infos[index] as PowerInfo
  }

  /** For a choice that comes up too seldom to be worth sorting. */
  costGroupsOf(powers: readonly Power[]): CostGroup[] {
    return this.weighed(powers).map((info) => costGroupOf(info, [info]))
  }

  private weighed(powers: readonly Power[]): PowerInfo[] {
    return powers.map((power) => this.of(power)).filter(({ isMovement }) => !isMovement)
  }
}

const powerIndexesOf = memoized((_: CompiledCreature): PowerIndex[] => [])

/** One for each sheet and team. */
export function powerIndexOf(creature: Combatant): PowerIndex {
  const byTeam = powerIndexesOf(creature.compiled)
  byTeam[creature.team] ??= new PowerIndex(creature)
  return byTeam[creature.team] as PowerIndex
}
