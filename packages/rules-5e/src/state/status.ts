import { memoized } from '@encounter-lab/tabletop/memoized.ts'
import type { Senses } from '../schema/effect.ts'
import type { TriggerEvent } from '../schema/kinds.ts'
import { CONDITION, HINDERING_CONDITIONS } from '../schema/terms.ts'
import type { Combatant } from './combatant.ts'
import type { CompiledCreature } from './compiled-creature.ts'
import type { Effect } from './effect.ts'
import type { Flags, RuleFlag } from './flags.ts'
import { flagsOf, NO_FLAGS } from './flags.ts'
import { grantsOf, numbersOf } from './numbers.ts'

export const INCAPACITATING =
  CONDITION.incapacitated |
  CONDITION.paralyzed |
  CONDITION.petrified |
  CONDITION.stunned |
  CONDITION.unconscious
const HINDERING_FLAGS: readonly RuleFlag[] = ['noSpeed', 'halfSpeed']

/** An effect that hangs on a condition does nothing while its bearer is immune to that. */
function unsuppressed(effects: readonly Effect[], conditionImmune: number): readonly Effect[] {
  const isSuppressed = ({ spec }: Effect): boolean =>
    !!spec.blockedByImmunityTo && (conditionImmune & CONDITION[spec.blockedByImmunityTo]) !== 0
  return effects.some(isSuppressed) ? effects.filter((effect) => !isSuppressed(effect)) : effects
}

/** Whether a later one of its group is in force in its place. */
export function isOverridden(effect: Effect, effects: readonly Effect[]): boolean {
  const { group } = effect.spec
  return !!group && effects.findLast(({ spec }) => spec.group === group) !== effect
}

function withoutOverridden(effects: readonly Effect[]): readonly Effect[] {
  if (effects.length < 2 || !effects.some(({ spec }) => spec.group)) return effects
  return effects.filter((effect) => !isOverridden(effect, effects))
}

/** Without what antimagic suppresses. */
export function withoutMagic(effects: readonly Effect[]): readonly Effect[] {
  if (!effects.some(({ kind }) => kind.flags.noMagic)) return effects
  return effects.filter(({ kind }) => kind.flags.noMagic || !kind.spell || kind.spell.instantaneous)
}

/** Without the light of the weapons that it has dropped. */
function withoutDroppedLight(effects: readonly Effect[]): readonly Effect[] {
  const dropped = effects.filter(({ kind }) => kind.flags.weaponDropped).map(({ weapon }) => weapon)
  return effects.filter(({ spec, weapon }) => !(spec.glow && weapon && dropped.includes(weapon)))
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
  /** Those that are in force. */
  readonly effects: readonly Effect[]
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
  readonly occupiesSpace: boolean
  /** Swallowed, underground or ethereal, so that what is on the map can't reach it. */
  readonly isApart: boolean
  readonly senses: Senses
  /** Feet of the light that it sheds, and of the bright part of that. */
  readonly glow: number
  readonly glowBright: number
  /** Feet of a long jump. */
  readonly jump: number
  readonly strengthLost: number
  readonly armorClass: number
  /** How much of that is only there to reach a least AC. A bonus has to make up for this first. */
  readonly acRaisedBy: number
  /** In feet. */
  readonly walk: number
  readonly fly: number
  readonly climb: number
  /** A place in `SIZES`. */
  readonly size: number

  constructor(creature: Combatant) {
    const { compiled } = creature
    let { conditions, rolls, resistant, immune, conditionImmune, triggers } = compiled

    const working = withoutOverridden(
      creature.fight.catalogue.flags.noMagic ? withoutMagic(creature.effects) : creature.effects,
    )
    for (const { kind } of working) conditionImmune |= kind.conditionImmune
    const active = conditionImmune === 0 ? working : unsuppressed(working, conditionImmune)
    const flags = flagsUnder(compiled, active)
    const effects = flags.weaponDropped ? withoutDroppedLight(active) : active
    let strengthLost = 0
    let side = creature.team
    let exhaustion = 0
    let atZeroHp = 0
    for (const effect of creature.effects) {
      const { kind, source } = effect
      // Even a suppressed effect can be ended by its own triggers.
      if (kind.triggers.size > 0) triggers = unionWith(triggers)(kind.triggers)
      if (effects !== creature.effects && !effects.includes(effect)) continue
      conditions |=
        effect.conditions & ~(kind.magical && flags.unhindered ? HINDERING_CONDITIONS : 0)
      rolls |= kind.rolls
      resistant |= kind.resists
      immune |= kind.immune
      if (kind.spec.lowersStrength) strengthLost += effect.tally
      if (kind.conditions & CONDITION.exhaustion) exhaustion++
      if (kind.flags.dominated) side = source.team
      if (kind.common === 'dying') atZeroHp = kind.conditions
    }
    // Nothing is immune to what 0 hit points do.
    conditions = (conditions & ~conditionImmune) | atZeroHp
    if (conditions & CONDITION.petrified) conditions &= ~CONDITION.poisoned
    if (conditions & INCAPACITATING) conditions |= CONDITION.incapacitated
    if (flags.revealed) conditions &= ~CONDITION.invisible

    this.effects = effects
    this.flags = flags
    this.triggers = triggers
    this.conditions = conditions
    this.rolls = strengthLost > 0 || flags.possessing ? -1 : rolls
    this.strengthLost = strengthLost
    this.resistant = conditions & CONDITION.petrified ? -1 : resistant
    this.immune = immune
    this.conditionImmune = conditionImmune
    this.exhaustion = conditions & CONDITION.exhaustion ? exhaustion : 0
    this.side = side
    this.isHere = creature.presence === 'present' && !flags.banished
    this.isAble = this.isHere && !(conditions & CONDITION.incapacitated)
    this.isApart = flags.swallowed || flags.underground || flags.ethereal
    this.occupiesSpace = this.isHere && !flags.carried && !this.isApart

    const { senses, glow, glowBright, jump } = grantsOf(creature, effects)
    this.senses = senses
    this.glow = glow
    this.glowBright = glowBright
    this.jump = (jump - strengthLost) * (flags.doubleJump ? 2 : 1)

    const { armorClass, acRaisedBy, walk, fly, climb, size } = numbersOf(creature, this)
    this.armorClass = armorClass
    this.acRaisedBy = acRaisedBy
    this.walk = walk
    this.fly = fly
    this.climb = climb
    this.size = size
  }
}

type Triggers = ReadonlySet<TriggerEvent>

const unionWith = memoized((one: Triggers) =>
  memoized((other: Triggers): Triggers => new Set([...one, ...other])),
)
