import { Position } from '@encounter-lab/tabletop/board.ts'
import { Armor, Health, Name } from '@encounter-lab/tabletop/creature.ts'
import { integers, values, viewOf } from '@encounter-lab/tabletop/view.ts'
import type { Entity } from 'ecs-schedule'
import type { Sheet } from '../schema/sheet.ts'
import { CONDITION } from '../schema/terms.ts'
import type { CompiledCreature } from './compiled-creature.ts'
import type { Effect } from './effect.ts'
import { NO_EFFECTS } from './effect.ts'
import type { Fight } from './fight.ts'
import type { Flags, RuleFlag } from './flags.ts'
import type { Status } from './status.ts'
import { Budget, Controller, Creature, Pool, Presence, Space, Vitals } from './traits.ts'

export class PoolView extends viewOf(integers(Pool, 'left', 'usedInTurn')) {}

const CreatureFields = viewOf(
  integers(Position, 'x', 'y'),
  integers(Space, 'z', 'span'),
  integers(Health, 'hp', 'max'),
  integers(Armor, 'ac'),
  integers(Creature, 'entrant'),
  values(Creature, 'isSummoned', 'isInLair', 'trueSize'),
  values(Name, 'name'),
  values(Presence, 'presence'),
  values(Controller, 'tactic'),
  integers(Vitals, 'temporaryHp', 'successes', 'failures', 'timesDown', 'timesDead'),
  integers(Vitals, 'damageTaken', 'damagedInTurn', 'enteredInTurn'),
  integers(Vitals, 'hurtByGroundInTurn', 'diedInRound', 'maximumLost'),
  values(Vitals, 'isStable', 'isCorpseUsed'),
  integers(Budget, 'turnsStarted', 'action', 'bonus', 'reaction', 'legendary', 'interaction'),
  integers(Budget, 'surgeActions', 'hasteActions', 'feetMoved', 'speedMultiple', 'slotSpentInTurn'),
  integers(Budget, 'runStartX', 'runStartY', 'runLength', 'actionsLostInTurn', 'extraMoveInTurn'),
  integers(Budget, 'attackedInTurn'),
  values(Budget, 'multiattack', 'readied', 'lastAttack', 'lightAttack', 'wielded'),
)

/**
 * One creature. Its numbers are the fields of its traits, read and written in place. What is derived
 * from traits is kept in plain fields, which `FightCache` updates whenever the world reports a change.
 */
export class Combatant extends CreatureFields {
  readonly fight: Fight
  readonly entity: Entity
  /** Its place in `fight.creatures`. */
  readonly index: number
  /** In its true form, and in the form that it has now. */
  trueCompiled!: CompiledCreature
  compiled!: CompiledCreature
  sheet!: Sheet
  /** 0 for the party. `status.side` is the team that it fights for just now. */
  team = 0
  makesDeathSaves = false
  /** In the order of `compiled.pools`. */
  pools: readonly PoolView[] = []
  /** Oldest first. A change makes a new list, so a loop may end the effects that it goes through. */
  effects: readonly Effect[] = NO_EFFECTS
  causedEffects: readonly Effect[] = NO_EFFECTS
  status!: Status

  constructor(fight: Fight, entity: Entity, index: number) {
    super(fight.world, entity)
    this.fight = fight
    this.entity = entity
    this.index = index
  }

  /** Whether it has any condition of the mask. */
  is(conditions: number): boolean {
    return (this.status.conditions & conditions) !== 0
  }

  get flags(): Flags {
    return this.status.flags
  }

  get isHere(): boolean {
    return this.status.isHere
  }

  get isAble(): boolean {
    return this.status.isAble
  }

  get occupiesSpace(): boolean {
    return this.status.occupiesSpace
  }

  /** No longer counts for its side. */
  get isBeaten(): boolean {
    const { flags } = this
    if (this.is(CONDITION.petrified) || flags.knockedOut) return true
    if (this.hp > 0) return false
    return !flags.clingsToLife || flags.noRegeneration || this.presence !== 'present'
  }

  /** Nothing is under it, be that in the air or over a pit. */
  get isAloft(): boolean {
    return this.z > this.fight.terrain.floorAt(this.x, this.y, this.span)
  }

  /** How much is left of a resource. */
  left(pool: string): number {
    const stock = this.pools[this.compiled.poolNamed(pool)]
    return !stock || stock.usedInTurn === this.fight.turn.serial ? 0 : stock.left
  }

  get isBloodied(): boolean {
    return this.hp * 2 <= this.max
  }

  get speed(): number {
    return Math.max(this.status.walk, this.status.fly)
  }

  /** The share of its resources that its tactic holds back. */
  get reserve(): number {
    return this.entity.read(Controller, 'reserve')
  }

  occupy(x: number, y: number, z: number, span: number): void {
    this.x = x
    this.y = y
    this.z = z
    this.span = span
  }

  /** The friends of a dominated creature don't turn on it, unless that is the way to end a possession. */
  opposes(other: Combatant): boolean {
    return (
      other !== this &&
      (other.team !== this.status.side || this.flags.berserk || other.flags.possessed)
    )
  }

  sidesWith(other: Combatant): boolean {
    return other.status.side === this.status.side
  }

  /** An ally that a foe has dominated is still one to shelter. */
  shelters(other: Combatant): boolean {
    return this.sidesWith(other) || other.team === this.status.side
  }

  /** The oldest effect that gives it a flag, if one does. */
  effectWith(flag: RuleFlag): Effect | undefined {
    return this.status.effects.find(({ kind }) => kind.flags[flag])
  }

  /** Whether `source` is the cause of any of these conditions on it. */
  hasConditionFrom(conditions: number, source: Combatant): boolean {
    if (!this.is(conditions)) return false
    return this.effects.some((effect) => effect.source === source && effect.conditions & conditions)
  }
}
