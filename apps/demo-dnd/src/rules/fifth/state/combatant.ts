import type { Entity } from 'ecs-schedule'
import { Position } from '../../board.ts'
import { Armor, Health, Hero, nameOf } from '../../creature.ts'
import { viewOf } from '../../view.ts'
import type { Sheet } from '../vocabulary/sheet.ts'
import { CONDITION, HINDRANCE, KNACK } from '../vocabulary/terms.ts'
import type { Effect } from './effect.ts'
import type { Fight } from './fight.ts'
import type { Kit } from './kit.ts'
import {
  Affects,
  Body,
  Budget,
  CausedBy,
  Controller,
  Pool,
  PoolOf,
  PRESENT,
  Status,
  Vitals,
} from './traits.ts'

const Fields = viewOf(
  [Position, 'x', 'y'],
  [Health, 'hp', 'max'],
  [Armor, 'ac'],
  [Body, 'trueSize', 'span', 'z'],
  [Vitals, 'presence', 'temporaryHp', 'successes', 'failures', 'stable', 'timesDown', 'timesDead'],
  [Vitals, 'took', 'tookIn', 'enteredIn', 'spent'],
  [Budget, 'turns', 'action', 'bonus', 'reaction', 'legendary', 'interaction', 'moved', 'strides'],
  [Budget, 'surge', 'haste', 'swung', 'slotIn'],
  [Controller, 'reserve'],
  [Status, 'resistant', 'immune', 'conditionImmune'],
  [Budget, 'routine', 'readied', 'runX', 'runY', 'run'],
  [Status, 'conditions', 'hindrances', 'knacks', 'moments', 'acBonus', 'walk', 'fly', 'size'],
  [Status, 'rolls', 'exhaustion', 'side', 'borne', 'caused'],
)

export class Stock extends viewOf([Pool, 'left', 'usedIn']) {}

const NO_EFFECTS: readonly Effect[] = []

/** An effect never changes hands, so a list is current if it is whole and all of it is alive. */
export function isCurrent(effects: readonly Effect[], count: number): boolean {
  if (effects.length !== count) return false
  for (let at = 0; at < count; at++) if ((effects[at] as Effect).isOver) return false
  return true
}

/** A view of one creature. What it keeps in fields never changes, or is checked before use. */
export class Combatant extends Fields {
  readonly fight: Fight
  /** Its place in `fight.creatures`. */
  readonly index: number
  readonly name: string
  readonly kit: Kit
  readonly sheet: Sheet
  readonly team: number
  readonly entrant: number
  readonly isSummoned: boolean
  readonly isInLair: boolean
  readonly makesDeathSaves: boolean
  readonly pools: readonly Stock[]
  private knownEffects = NO_EFFECTS
  private knownDoings = NO_EFFECTS

  constructor(fight: Fight, entity: Entity, index: number) {
    super(fight.world, entity)
    const { kit, team, entrant, summoned, inLair } = entity.getOrThrow(Body)
    this.fight = fight
    this.index = index
    this.name = nameOf(entity)
    this.kit = fight.catalogue.kits[kit] as Kit
    this.sheet = this.kit.sheet
    this.team = team
    this.entrant = entrant
    this.isSummoned = summoned === 1
    this.isInLair = inLair === 1
    this.makesDeathSaves = entity.has(Hero)
    this.pools = entity.sourcesFor(PoolOf).map((pool) => new Stock(fight.world, pool))
  }

  /** The effects on it, oldest first. The list stays as it is when they change. */
  get effects(): readonly Effect[] {
    if (!isCurrent(this.knownEffects, this.borne)) {
      this.knownEffects = this.entity.sourcesFor(Affects).map(this.fight.effectOf, this.fight)
    }
    return this.knownEffects
  }

  /** The effects that it has caused, likewise. */
  get doings(): readonly Effect[] {
    if (!isCurrent(this.knownDoings, this.caused)) {
      this.knownDoings = this.entity.sourcesFor(CausedBy).map(this.fight.effectOf, this.fight)
    }
    return this.knownDoings
  }

  /** Whether it has any condition of the mask. The next two are alike. */
  is(conditions: number): boolean {
    return (this.conditions & conditions) !== 0
  }

  suffers(hindrances: number): boolean {
    return (this.hindrances & hindrances) !== 0
  }

  enjoys(knacks: number): boolean {
    return (this.knacks & knacks) !== 0
  }

  /** Alive, arrived and on this plane. */
  get isHere(): boolean {
    return this.presence === PRESENT && !this.suffers(HINDRANCE.banished)
  }

  get isAble(): boolean {
    return this.isHere && !this.is(CONDITION.incapacitated)
  }

  get takesRoom(): boolean {
    return (
      this.presence === PRESENT &&
      !this.suffers(HINDRANCE.banished | HINDRANCE.carried | HINDRANCE.swallowed)
    )
  }

  get isBloodied(): boolean {
    return this.hp * 2 <= this.max
  }

  /** No longer counts for its side. */
  get isBeaten(): boolean {
    if (this.is(CONDITION.petrified) || this.suffers(HINDRANCE.knockedOut)) return true
    if (this.hp > 0) return false
    const mayRise = this.enjoys(KNACK.clingsToLife) && !this.suffers(HINDRANCE.noRegeneration)
    return !(mayRise && this.presence === PRESENT)
  }

  get armorClass(): number {
    return this.ac + this.acBonus
  }

  get speed(): number {
    return Math.max(this.walk, this.fly)
  }

  /** The friends of a dominated creature don't turn on it, though it turns on them. */
  opposes(other: Combatant): boolean {
    return other !== this && (other.team !== this.side || this.suffers(HINDRANCE.berserk))
  }

  sidesWith(other: Combatant): boolean {
    return other.side === this.side
  }

  /** The effect that gives it a hindrance, if one does. */
  hinderedBy(hindrances: number): Effect | undefined {
    if (!this.suffers(hindrances)) return undefined
    return this.effects.find(({ kind }) => kind.hindrances & hindrances)
  }

  /** Whether `source` is the cause of any of these conditions on it. */
  owes(conditions: number, source: Combatant): boolean {
    if (!this.is(conditions)) return false
    return this.effects.some(
      (effect) => effect.source === source && effect.kind.conditions & conditions,
    )
  }
}
