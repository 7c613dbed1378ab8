import type { Ability, Resource, Usage } from '../schema/ability.ts'
import type { Grants, Modifiers, MundaneDefence, RollModifier } from '../schema/effect.ts'
import type { TriggerEvent } from '../schema/kinds.ts'
import { ROLLS } from '../schema/kinds.ts'
import type { Sheet } from '../schema/sheet.ts'
import { bitsOf, CONDITION, DAMAGE, FEET_PER_SQUARE, maskOf } from '../schema/terms.ts'
import { usagesOf } from '../schema/walk.ts'
import type { Flags, RuleFlag } from './flags.ts'
import { flagNamesIn, flagsOf } from './flags.ts'
import { idMaker } from './ids.ts'
import type { MultiattackState } from './multiattack.ts'
import { multiattackStates } from './multiattack.ts'
import type { PoolCost, PowerChoice, PowerSource } from './power.ts'
import { compilePower, expandBorrowed, type Power } from './power.ts'

/** Masks that a sheet has for good, and a creature has just now. */
export type Defences = Pick<
  CompiledCreature,
  'conditions' | 'resistant' | 'immune' | 'conditionImmune' | 'flags'
>

export const ROLL = bitsOf(ROLLS)

export interface NamedModifier {
  readonly name: string
  readonly modifier: RollModifier
  /** The rolls that it bears on. */
  readonly on: number
}

export function namedModifiers(name: string, { rolls = [] }: Modifiers): NamedModifier[] {
  return rolls.map((modifier) => ({ name, modifier, on: maskOf(ROLL, modifier.on) }))
}

export function rollsOf(modifiers: readonly NamedModifier[]): number {
  return modifiers.reduce((mask, { on }) => mask | on, 0)
}

function aliasesOf(
  { name, cost, spell, continues, withWeapon }: Usage,
  ability: Ability,
): string[] {
  if (cost === 'passive') return []
  // An attack that a running spell has changed is still one with its weapon.
  const names = continues && withWeapon && cost === 'action' ? [name, withWeapon] : [name]
  return cost !== ability.cost && !spell
    ? names
    : [...names, ability.name, ...(spell ? [spell.name] : [])]
}

/** Adds the ability's own uses to the pools. */
function powerSourcesOf(ability: Ability, pools: Resource[], isStandard: boolean): PowerSource[] {
  const own = ({ name, uses }: Usage): PoolCost[] =>
    uses ? [{ pool: pools.push({ name, ...uses }) - 1, amount: 1, perTurn: !!uses.perTurn }] : []
  const shared = own(ability)
  return usagesOf(ability).map((usage) => ({
    usage,
    ability,
    aliases: aliasesOf(usage, ability),
    poolCosts: [
      ...(usage.free ? [] : shared),
      ...own(usage),
      // A pool that the creature lacks is at −1, which never has a use left.
      ...(usage.spends ?? []).map(({ pool, amount }) => ({
        pool: pools.findIndex(({ name }) => name === pool),
        amount,
        perTurn: pools.some(({ name, perTurn }) => name === pool && perTurn),
      })),
    ],
    isStandard,
    borrowsStandard: false,
  }))
}

const NO_ANSWERS: Power[][] = []

/** A sheet, worked out once into the tables that a turn looks things up in. */
export class CompiledCreature {
  /** Its place in the catalogue. */
  readonly index: number
  readonly sheet: Sheet

  /** The names of what it always has. Knowing a spell is not having it. */
  readonly traits: readonly string[]
  readonly powers: readonly Power[]
  readonly pools: readonly (Resource & { readonly id: string })[]
  /** The states of its Multiattack, the first being the start. */
  readonly multiattack: readonly MultiattackState[]
  /** Those that are chosen on its own turn, after another's, and on its lair's count. */
  readonly turnPowers: readonly Power[]
  readonly legendaryPowers: readonly Power[]
  readonly lairPowers: readonly Power[]
  readonly meleeAttacks: readonly Power[]
  /** The longest, in squares. */
  readonly reach: number
  /** For each event, the powers that answer it, with those of one choice together. */
  private readonly triggered = new Map<TriggerEvent, Power[][]>()
  readonly triggers: ReadonlySet<TriggerEvent>
  readonly modifiers: readonly NamedModifier[]
  readonly rolls: number
  readonly conditions: number = 0
  readonly flagNames: readonly RuleFlag[]
  readonly flags: Flags
  readonly absorbs: number = 0
  readonly acBonus: number = 0
  readonly speedBonus: number = 0
  /** The traits that shed light, give senses or lengthen its jumps. */
  readonly grants: readonly Grants[]
  /** The place of the pool that gives it its reactions, or −1. */
  readonly reactionPool: number
  /** The name of its first weapon. */
  readonly weapon: string | undefined
  /** Whether any of its abilities changes a creature's stat block. */
  readonly hasForms: boolean
  readonly vulnerable: number
  readonly resistant: number
  readonly immune: number
  readonly conditionImmune: number
  /** Undefined for the many that have none. */
  readonly mundane: readonly MundaneDefence[] | undefined
  /** The damage types that its `took` test counts. */
  readonly watched: number
  private readonly powersById: ReadonlyMap<string | null, Power>
  private readonly powersByChoice = new Map<string, Power[]>()
  private readonly multiattackById: ReadonlyMap<string | null, MultiattackState>
  private readonly byNames = new WeakMap<readonly string[], readonly Power[]>()

  constructor(
    sheet: Sheet,
    standard: readonly Ability[],
    index = 0,
    lent: readonly Ability[] = [],
  ) {
    this.index = index
    this.sheet = sheet
    // Two features may each give the same resource, which the creature then has once.
    const pools = sheet.abilities
      .flatMap(({ resources = [] }) => resources)
      .filter((pool, at, all) => all.findIndex(({ name }) => name === pool.name) === at)
    const sources = [...sheet.abilities, ...standard, ...lent].flatMap((ability) =>
      powerSourcesOf(ability, pools, standard.includes(ability)),
    )
    const [powerId, poolId] = [idMaker(), idMaker()]
    const powers = sources
      .flatMap((source) => expandBorrowed(source, sources))
      .map((source, at) => compilePower(source, at, powerId, sheet))
    this.pools = pools.map(({ name, count, most, inLair, recharge, perTurn }) => ({
      id: poolId(name),
      name,
      count,
      most,
      inLair,
      recharge,
      perTurn,
    }))
    this.powers = powers
    this.powersById = new Map(powers.map((power) => [power.id, power]))
    for (const power of powers) {
      const { power: name } = power.choice
      this.powersByChoice.set(name, [...(this.powersByChoice.get(name) ?? []), power])
    }
    this.traits = sheet.abilities
      .filter(({ cost, variants }) => cost === 'passive' && !variants)
      .map(({ name }) => name)
    for (const power of powers) {
      if (!power.on) continue
      const choices = this.triggered.get(power.on) ?? []
      this.triggered.set(power.on, choices)
      const [last] = choices.at(-1) ?? []
      const isAlternative =
        last?.ability === power.ability && power.cost !== 'passive' && last.cost !== 'passive'
      if (isAlternative) choices.at(-1)?.push(power)
      else choices.push([power])
    }
    const chosen = powers.filter(({ on }) => !on)
    this.turnPowers = chosen.filter(
      ({ cost }) => cost === 'action' || cost === 'bonus' || cost === 'free',
    )
    this.legendaryPowers = chosen.filter(({ cost }) => cost === 'legendary')
    this.lairPowers = chosen.filter(({ cost }) => cost === 'lair')
    // A monster's own spell attack serves as an opportunity attack, but no part of a spell does.
    this.meleeAttacks = chosen.filter(
      ({ cost, attack, magical, ability, isBorrowed }) =>
        cost === 'action' && attack?.reach && !isBorrowed && !(magical && ability.variants),
    )
    this.reach =
      Math.max(0, ...this.meleeAttacks.map(({ attack }) => attack?.reach ?? 0)) / FEET_PER_SQUARE
    this.triggers = new Set(this.triggered.keys())
    this.multiattack = multiattackStates(
      sheet.abilities
        .flatMap(({ multiattacks = [] }) => multiattacks)
        .map(({ parts, when }) => ({
          when,
          slots: parts.flatMap(({ count, options }) =>
            new Array(count).fill(this.named(options).filter(({ cost }) => cost === 'action')),
          ),
        })),
    )
    this.modifiers = sheet.abilities.flatMap(({ name, grants = {} }) =>
      namedModifiers(name, grants),
    )
    this.rolls = rollsOf(this.modifiers)
    this.resistant = maskOf(DAMAGE, sheet.resistant)
    this.immune = maskOf(DAMAGE, sheet.immune)
    this.conditionImmune = maskOf(CONDITION, sheet.conditionImmune)
    for (const { grants = {} } of sheet.abilities) {
      this.conditions |= maskOf(CONDITION, grants.conditions)
      this.resistant |= maskOf(DAMAGE, grants.resists)
      this.immune |= maskOf(DAMAGE, grants.immune)
      this.conditionImmune |= maskOf(CONDITION, grants.conditionImmune)
      this.absorbs |= maskOf(DAMAGE, grants.absorbs)
      this.acBonus += grants.ac ?? 0
      this.speedBonus += grants.speed ?? 0
    }
    this.grants = sheet.abilities.flatMap(({ grants }) =>
      grants && (grants.glow || grants.senses || grants.jump) ? [grants] : [],
    )
    this.reactionPool = this.poolNamed(
      sheet.abilities.find(({ grants }) => grants?.reactionsFrom)?.grants?.reactionsFrom,
    )
    this.weapon = sheet.abilities.find(({ weapon }) => weapon)?.name
    this.hasForms = powers.some(({ changesForm }) => changesForm)
    this.flagNames = sheet.abilities.flatMap(({ grants = {} }) => flagNamesIn(grants))
    this.flags = flagsOf(this.flagNames)
    this.multiattackById = new Map(this.multiattack.map((state) => [state.id, state]))
    this.vulnerable = maskOf(DAMAGE, sheet.vulnerable)
    const mundane = sheet.abilities.flatMap(({ grants }) => grants?.mundane ?? [])
    this.mundane = mundane.length > 0 ? mundane : undefined
    const watch = powers.flatMap(({ when = [] }) => when).find((test) => test.is === 'took')
    this.watched = watch ? maskOf(DAMAGE, watch.types) || -1 : 0
  }

  /** Its place among the pools, or −1. */
  poolNamed(name: string | undefined): number {
    return this.pools.findIndex((pool) => pool.name === name)
  }

  answersTo(event: TriggerEvent): readonly (readonly Power[])[] {
    return this.triggered.get(event) ?? NO_ANSWERS
  }

  powerWithId(id: string | null): Power | undefined {
    return this.powersById.get(id)
  }

  powerFor({ power, slot, metamagic }: PowerChoice): Power | undefined {
    return this.powersByChoice
      .get(power)
      ?.find(
        ({ choice }) => choice.metamagic === metamagic && (slot ?? choice.slot) === choice.slot,
      )
  }

  multiattackWithId(id: string | null): MultiattackState | undefined {
    return id === null ? undefined : this.multiattackById.get(id)
  }

  named(names: readonly string[]): readonly Power[] {
    const found =
      this.byNames.get(names) ??
      this.powers.filter(({ aliases }) => aliases.some((alias) => names.includes(alias)))
    this.byNames.set(names, found)
    return found
  }
}
