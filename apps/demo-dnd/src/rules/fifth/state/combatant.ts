import type { Entity } from 'ecs-schedule'
import { Hero, nameOf } from '../../creature.ts'
import { viewOf } from '../../view.ts'
import type { Sheet } from '../vocabulary/sheet.ts'
import { HINDRANCE } from '../vocabulary/terms.ts'
import type { Effect } from './effect.ts'
import type { Fight } from './fight.ts'
import { Figure } from './figure.ts'
import type { Kit } from './kit.ts'
import { Affects, Body, CausedBy, Pool, PoolOf } from './traits.ts'

export class Stock extends viewOf([Pool, 'left', 'usedIn']) {}

// Cut from a list of objects, so that loops over effects meet only one kind of array.
const NO_EFFECTS = [{}].slice(1) as unknown as readonly Effect[]

/** An effect never changes hands, so a list is current if it is whole and all of it is alive. */
export function isCurrent(effects: readonly Effect[], count: number): boolean {
  if (effects.length !== count) return false
  for (let at = 0; at < count; at++) if ((effects[at] as Effect).isOver) return false
  return true
}

/** A view of one creature. What it keeps in fields never changes, or is renewed by `Fight.refresh`. */
export class Combatant extends Figure {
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
    return this.knownEffects
  }

  /** The effects that it has caused, likewise. */
  get doings(): readonly Effect[] {
    return this.knownDoings
  }

  forgetEffects(): void {
    this.knownEffects = NO_EFFECTS
    this.knownDoings = NO_EFFECTS
  }

  /** Catches up with the world, once all creatures are known. */
  catchUp(): void {
    this.reload()
    this.standing.reload()
    this.reread()
    for (const pool of this.pools) pool.reload()
    const { fight, entity } = this
    const list = (end: typeof Affects): Effect[] =>
      entity.sourcesFor(end).map((one) => fight.effectOf(one))
    if (!isCurrent(this.knownEffects, this.borne))
      this.knownEffects = this.borne === 0 ? NO_EFFECTS : list(Affects)
    if (!isCurrent(this.knownDoings, this.caused))
      this.knownDoings = this.caused === 0 ? NO_EFFECTS : list(CausedBy)
  }

  /** Counts an effect that has just been put on it, and lists it without asking the world. */
  noteGain(effect: Effect): void {
    const { source } = effect
    this.knownEffects = [...this.knownEffects, effect]
    source.knownDoings = [...source.knownDoings, effect]
    this.borne++
    source.caused++
  }

  /** The same for one that is about to end. */
  noteLoss(effect: Effect): void {
    const { source } = effect
    this.knownEffects = this.effects.filter((other) => other !== effect)
    source.knownDoings = source.doings.filter((other) => other !== effect)
    this.borne--
    source.caused--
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

  get isBloodied(): boolean {
    return this.hp * 2 <= this.max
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
