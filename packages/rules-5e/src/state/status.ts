import { memoized } from '@encounter-lab/tabletop/memoized.ts'
import type { TriggerEvent } from '../schema/kinds.ts'
import { CONDITION, modifierOf, SIZES } from '../schema/terms.ts'
import type { Combatant } from './combatant.ts'
import type { CompiledCreature } from './compiled-creature.ts'
import type { Effect } from './effect.ts'
import type { Flags, RuleFlag } from './flags.ts'
import { flagsOf, NO_FLAGS } from './flags.ts'

export const INCAPACITATING =
  CONDITION.incapacitated |
  CONDITION.paralyzed |
  CONDITION.petrified |
  CONDITION.stunned |
  CONDITION.unconscious
const IMMOBILIZING =
  CONDITION.grappled |
  CONDITION.paralyzed |
  CONDITION.petrified |
  CONDITION.restrained |
  CONDITION.unconscious

/** What magic can't do to a creature with the `unhindered` flag. */
const HINDERING_CONDITIONS = CONDITION.paralyzed | CONDITION.restrained
const HINDERING_FLAGS: readonly RuleFlag[] = ['noSpeed', 'halfSpeed']

/** Effects of one name don't stack unless they say so: only the oldest applies. */
export function isApplied(effect: Effect, effects: readonly Effect[]): boolean {
  return effect.spec.stacks || effects.find(({ kind }) => kind.name === effect.kind.name) === effect
}

function flagsUnder(compiled: CompiledCreature, effects: readonly Effect[]): Flags {
  if (effects.every(({ kind }) => kind.flags === NO_FLAGS)) return compiled.flags
  const isUnhindered =
    compiled.flags.unhindered || effects.some(({ kind }) => kind.flags.unhindered)
  const names = [...compiled.flagNames]
  for (const { kind } of effects) {
    for (const name of kind.flagNames) {
      if (!(isUnhindered && kind.magical && HINDERING_FLAGS.includes(name))) names.push(name)
    }
  }
  return flagsOf(names)
}

/** The sum of a creature's sheet and effects. It is never saved, and a change makes a new one. */
export class Status {
  readonly flags: Flags
  /** The events that it has triggers for. */
  readonly triggers: ReadonlySet<TriggerEvent>
  /** Masks. `rolls` are those that it has modifiers for. */
  readonly conditions: number
  readonly rolls: number
  readonly resistant: number
  readonly immune: number
  readonly conditionImmune: number
  readonly exhaustion: number
  /** The team that it fights for. */
  readonly side: number
  /** Alive, arrived and on this plane. */
  readonly isHere: boolean
  readonly isAble: boolean
  readonly takesRoom: boolean
  readonly armorClass: number
  /** In feet. */
  readonly walk: number
  readonly fly: number
  /** A place in `SIZES`. */
  readonly size: number

  constructor(creature: Combatant) {
    const { compiled, effects } = creature
    const flags = flagsUnder(compiled, effects)
    let { conditions, rolls, resistant, immune, conditionImmune, triggers } = compiled
    let side = creature.team
    let exhaustion = 0
    let atZeroHp = 0
    for (const { kind, source } of effects) {
      conditions |= kind.conditions & ~(kind.magical && flags.unhindered ? HINDERING_CONDITIONS : 0)
      rolls |= kind.rolls
      resistant |= kind.resists
      immune |= kind.immune
      conditionImmune |= kind.conditionImmune
      if (kind.triggers.size > 0) triggers = unionWith(triggers)(kind.triggers)
      if (kind.conditions & CONDITION.exhaustion) exhaustion++
      if (kind.flags.dominated) side = source.team
      if (kind.common === 'dying') atZeroHp = kind.conditions
    }
    // Nothing is immune to what 0 hit points do.
    conditions = (conditions & ~conditionImmune) | atZeroHp
    if (conditions & CONDITION.petrified) conditions &= ~CONDITION.poisoned
    if (conditions & INCAPACITATING) conditions |= CONDITION.incapacitated
    if (flags.revealed) conditions &= ~CONDITION.invisible

    this.flags = flags
    this.triggers = triggers
    this.conditions = conditions
    this.rolls = rolls
    this.resistant = conditions & CONDITION.petrified ? -1 : resistant
    this.immune = immune
    this.conditionImmune = conditionImmune
    this.exhaustion = conditions & CONDITION.exhaustion ? exhaustion : 0
    this.side = side
    this.isHere = creature.presence === 'present' && !flags.banished
    this.isAble = this.isHere && !(conditions & CONDITION.incapacitated)
    this.takesRoom = this.isHere && !flags.carried && !flags.swallowed

    const { armorClass, walk, fly, size } = numbersOf(creature, this)
    this.armorClass = armorClass
    this.walk = walk
    this.fly = fly
    this.size = size
  }
}

type Triggers = ReadonlySet<TriggerEvent>

const unionWith = memoized((one: Triggers) =>
  memoized((other: Triggers): Triggers => new Set([...one, ...other])),
)

function numbersOf(
  { compiled, sheet, effects, ac: ownAc, trueSize }: Combatant,
  { flags, conditions, exhaustion }: Status,
): Pick<Status, 'armorClass' | 'walk' | 'fly' | 'size'> {
  let { acBonus, speedBonus } = compiled
  let { speeds } = sheet
  let ac = ownAc
  let size = trueSize
  let leastAc = 0
  let grantedFly = 0
  let growth = 0
  for (const effect of effects) {
    const { spec, kind } = effect
    const { form, speed = 0 } = spec
    size = form?.size ?? size
    speeds = form?.speeds ?? speeds
    ac = form?.ac ?? ac
    if (spec.baseAc && !sheet.armored) ac = Math.max(ac, spec.baseAc + modifierOf(sheet.scores.dex))
    leastAc = Math.max(leastAc, spec.leastAc ?? 0)
    grantedFly = Math.max(grantedFly, spec.fly ?? 0)
    if (!(spec.ac || speed || spec.grow) || !isApplied(effect, effects)) continue
    acBonus += spec.ac ?? 0
    growth += spec.grow ?? 0
    speedBonus += kind.magical && flags.unhindered ? Math.max(0, speed) : speed
  }
  const isStuck = conditions & IMMOBILIZING || flags.noSpeed || flags.carried || flags.swallowed
  const factor = (isStuck ? 0 : flags.halfSpeed ? 0.5 : 1) * (flags.hasted ? 2 : 1)
  const change = speedBonus - 5 * exhaustion
  const fly = Math.max(grantedFly, speeds.fly ?? 0)
  return {
    armorClass: Math.max(leastAc, ac + acBonus),
    walk: Math.floor(Math.max(0, speeds.walk + change) * factor) | 0,
    fly: fly > 0 ? Math.floor(Math.max(0, fly + change) * factor) | 0 : 0,
    size: Math.max(0, Math.min(SIZES.length - 1, SIZES.indexOf(size) + growth)),
  }
}
