import type { DamageRoll } from '@encounter-lab/tabletop/attack-roll.ts'
import type { Area } from '../board/area.ts'
import type { Point } from '../board/box.ts'
import type { ExtraDamage } from '../queries/damage.ts'
import type { Challenge } from '../queries/save.ts'
import type { DamageShare } from '../schema/rolls.ts'
import type { DamagePart, Step } from '../schema/steps.ts'
import type { Combatant } from './combatant.ts'
import type { Effect } from './effect.ts'
import { Notes } from './notes.ts'
import type { Power } from './power.ts'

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
  /** For a forecast that leaves cover out. */
  isUncovered = false
  aim: Point | undefined = undefined
  /** How many of a volley's darts fall on this target. */
  times = 1
  /** Healing that all the targets share. */
  sharedHealing: { spent: number } | undefined = undefined
  /** Damage that was rolled once for all the targets. */
  shared: Map<DamagePart, DamageRoll> | undefined = undefined
  /** Knock out, where a melee hit would kill. */
  spares = false

  attack = false
  opportunity = false
  melee = false
  advantage = false
  disadvantage = false
  /** The save under way. */
  challenge: Challenge | undefined = undefined
  /** The face that the d20 shows, and the one that it had to. */
  face = 0
  need = 0
  negated = false
  /** What answers to a hit have added to it. */
  savageBy: string | undefined = undefined
  extra: readonly ExtraDamage[] | undefined = undefined
  later: { readonly use: Use; readonly steps: readonly Step[] }[] | undefined = undefined
  doubles = false
  critical = false
  /** How much would have to change for the roll to go the other way. */
  margin = 0
  /** What reactions have added to the AC or the save. */
  addedByReactions = 0
  /** What a save leaves of the damage: 1, a half or 0. */
  share = 1

  softened = 0
  /** The damage types of the latest blow, and how much of it was taken. */
  types = 0
  taken = 0
  shares: readonly Pick<DamageShare, 'type' | 'amount'>[] | undefined = undefined
  wasBloodied = false
  dropped = false
  survives = false
  private knownNotes: Notes | undefined = undefined

  constructor(actor: Combatant, target: Combatant, name: string) {
    this.actor = actor
    this.target = target
    this.name = name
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

export function beginUse(actor: Combatant, power: Power, target: Combatant): Use {
  const use = new Use(actor, target, power.name)
  use.power = power
  use.magical = power.magical
  return use
}
