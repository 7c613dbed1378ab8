import type { DamageRoll } from '@encounter-lab/tabletop/attack-roll.ts'
import type { Area } from '../board/area.ts'
import type { Aim, Box } from '../board/box.ts'
import type { DamagePart } from '../schema/steps.ts'
import type { Combatant } from './combatant.ts'
import { D20Test } from './d20-test.ts'
import { DamageState } from './damage-state.ts'
import type { Effect } from './effect.ts'
import { Notes } from './notes.ts'
import type { Power } from './power.ts'

/** What all the targets of one use have in common. */
export class SharedByTargets {
  /** Damage is rolled once for them all. */
  readonly rolls = new Map<DamagePart, DamageRoll>()
  /** Of healing that is divided among them. */
  portions: ReadonlyMap<Combatant, number> | undefined = undefined
  /** In the order in which it comes to them. */
  targets: readonly Combatant[] = []
}

/** One use of an ability on one target, while it is being resolved. It never outlives a system. */
export class Use {
  readonly actor: Combatant
  target: Combatant
  readonly name: string
  power: Power | undefined = undefined
  magical = false
  /** The use that this one answers, or else itself. Reactions read and change that one. */
  event: Use = this
  /** The effect whose trigger this is, and the one that was applied last. */
  firing: Effect | undefined = undefined
  applied: Effect | undefined = undefined
  area: Area | undefined = undefined
  /** Cover is left out, as in a forecast or under something that lands on the target. */
  isUncovered = false
  /** The creature that it leaps from, which cover then counts from. */
  leapsFrom: Combatant | undefined = undefined
  aim: Aim | undefined = undefined
  /** The space that its user has teleported out of. */
  spaceLeft: Box | undefined = undefined
  /** In an opening, whose target is the user: the creature that the ability was aimed at. */
  aimedAt: Combatant | undefined = undefined
  /** How many of a volley's darts fall on this target. */
  times = 1
  shared: SharedByTargets | undefined = undefined
  /** Knock out, where a melee hit would kill. */
  spares = false

  isOpportunityAttack = false
  hasHealed = false
  /** A reaction or a trigger has stopped the attack, the spell or the damage. */
  isNegated = false
  /** Its user may then pick another target. */
  isDiverted = false
  /** The zone that it has just laid. */
  zone: Effect | undefined = undefined

  private knownD20: D20Test | undefined = undefined
  private knownDamage: DamageState | undefined = undefined
  private knownNotes: Notes | undefined = undefined

  constructor(actor: Combatant, target: Combatant, name: string) {
    this.actor = actor
    this.target = target
    this.name = name
  }

  get d20(): D20Test {
    this.knownD20 ??= new D20Test()
    return this.knownD20
  }

  get damage(): DamageState {
    this.knownDamage ??= new DamageState()
    return this.knownDamage
  }

  /** Whom the log names for it. An effect acts for its bearer, though its source is the `actor`. */
  get owner(): Combatant {
    return this.firing?.bearer ?? this.actor
  }

  /** Undefined if nobody listens. */
  get notes(): Notes | undefined {
    if (this.actor.fight.report) this.knownNotes ??= new Notes()
    return this.knownNotes
  }

  /** The same ability on another target. */
  turnedOn(target: Combatant): Use {
    const use = new Use(this.actor, target, this.name)
    use.power = this.power
    use.magical = this.magical
    use.firing = this.firing
    use.aim = this.aim
    if (this.event !== this) use.event = this.event
    return use
  }
}

/** What an effect does by itself, to its bearer or to another creature. */
export function useOfEffect(effect: Effect, target = effect.bearer): Use {
  const use = new Use(effect.source, target, effect.kind.name)
  use.firing = effect
  use.magical = effect.kind.magical
  return use
}

export function beginUse(actor: Combatant, power: Power, target: Combatant): Use {
  const use = new Use(actor, target, power.name)
  use.power = power
  use.magical = power.magical
  return use
}
