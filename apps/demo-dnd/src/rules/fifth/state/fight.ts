import type { Entity, FieldAccess, Frozen, Query, World } from 'ecs-schedule'
import { rollDie } from '../../dice.ts'
import { FightEvent, type Happening } from '../../events.ts'
import { CombatLog } from '../../log.ts'
import { memoized } from '../../memoized.ts'
import { Encounter } from '../../turn-order.ts'
import { viewOf } from '../../view.ts'
import { Sightlines } from '../board/sightlines.ts'
import { type Terrain, terrainOf } from '../board/terrain.ts'
import type { Script } from '../decision.ts'
import type { KnownRoute } from '../move/routes.ts'
import type { EffectKind } from './catalogue.ts'
import { type Catalogue, catalogueOf } from './catalogue.ts'
import { Combatant, isCurrent } from './combatant.ts'
import { Effect } from './effect.ts'
import {
  Affects,
  Body,
  CausedBy,
  Controller,
  type Definitions,
  Doors,
  Explained,
  Lasting,
  Rulebook,
  Turn,
  Watched,
} from './traits.ts'

class TurnView extends viewOf([
  Turn,
  'stage',
  'serial',
  'power',
  'target',
  'spare',
  'isAimed',
  'zones',
  'plannedPower',
  'plannedTarget',
]) {}

type Report = (event: Frozen<Happening<Entity>>) => void

const REMEMBERED_DOOR_STATES = 16

/** The way into a world that holds a 5e fight. It keeps only what it can derive from that world. */
export class Fight {
  readonly world: World
  /** As the world holds them, and as the rules read them. */
  readonly rulebook: Definitions
  readonly definitions: Definitions
  readonly catalogue: Catalogue
  readonly terrain: Terrain
  readonly turn: TurnView
  /** All that have been in the fight, the dead too, in the order in which they joined. */
  creatures: readonly Combatant[] = []
  /** Undefined without a log, so that `report?.(…)` then builds no event. */
  report: Report | undefined = undefined
  /** The same, but also there for statistics, which need damage and none of the log's reasons. */
  reportDamage: Report | undefined = undefined
  explains = false
  /** How many triggers are running inside one another. */
  depth = 0
  refreshes = 0
  /** Good only until the fight changes, so each decision, each walk and each refresh drops it. */
  knownRoute: KnownRoute | undefined = undefined
  /** Only while a step runs that a person may have a say in. */
  script: Script | undefined = undefined
  private readonly bodies: Query
  private readonly statusField: FieldAccess<string>
  private readonly tacticField: FieldAccess<string>
  private readonly roundField: FieldAccess<number>
  private readonly activeField: FieldAccess<Entity | null>
  private readonly doorsField: FieldAccess<readonly boolean[]>
  private readonly creaturesById: (Combatant | undefined)[] = []
  private readonly effectsById: (Effect | undefined)[] = []
  private readonly byDoors = new Map<string, Sightlines>()
  private knownZones: readonly Effect[] = []
  private doors: readonly boolean[]
  private currentSightlines: Sightlines

  constructor(world: World, rulebook: Definitions, turn: Entity) {
    this.world = world
    this.rulebook = rulebook
    this.catalogue = catalogueOf(rulebook)
    this.definitions = this.catalogue.definitions
    this.terrain = terrainOf(this.definitions.map)
    this.statusField = world.field(Encounter, 'status')
    this.tacticField = world.field(Controller, 'tactic')
    this.roundField = world.field(Encounter, 'round')
    this.activeField = world.field(Encounter, 'active')
    this.doorsField = world.field(Doors, 'open')
    this.turn = new TurnView(world, turn)
    this.bodies = world.query(Body)
    this.doors = world.read(Doors, 'open')
    this.currentSightlines = this.sightlinesFor(this.doors)
  }

  get round(): number {
    return this.roundField.read()
  }

  get isOngoing(): boolean {
    return this.statusField.read() === 'ongoing'
  }

  /** Whose turn it is, alive or not. */
  get active(): Combatant {
    return this.creatureOf(this.activeField.read() as Entity)
  }

  get sightlines(): Sightlines {
    return this.currentSightlines
  }

  /** The effects that have a zone, by their source's place and then their age. */
  get zones(): readonly Effect[] {
    const { knownZones } = this
    if (!isCurrent(knownZones, this.turn.zones)) {
      const zones: Effect[] = []
      for (const { doings } of this.creatures)
        for (const effect of doings) if (effect.spec.zone) zones.push(effect)
      this.knownZones = zones
    }
    return this.knownZones
  }

  tacticOf({ entity }: Combatant): string {
    return this.tacticField.read(entity)
  }

  die(sides: number): number {
    return rollDie(this.world, sides)
  }

  /** By its place, which may be missing or −1. */
  creatureAt(index = -1): Combatant | undefined {
    return index < 0 ? undefined : this.creatures[index]
  }

  creatureOf(entity: Entity): Combatant {
    return this.creaturesById[entity.id()] as Combatant
  }

  effectOf(entity: Entity): Effect {
    const known = this.effectsById[entity.id()]
    if (known?.entity === entity) return known
    const kind = this.catalogue.kinds[entity.read(Lasting, 'kind')] as EffectKind
    const [bearer, source] = [Affects, CausedBy].map((end) =>
      this.creatureOf(entity.targetFor(end) as Entity),
    )
    return this.remember(new Effect(entity, kind, bearer as Combatant, source as Combatant))
  }

  remember(effect: Effect): Effect {
    this.effectsById[effect.entity.id()] = effect
    return effect
  }

  /** Catches up with a restore, a write from outside, a new creature, a door, or a log that was added. */
  refresh(): this {
    const { world, creatures } = this
    this.knownRoute = undefined
    this.refreshes++
    this.turn.reload()
    if (
      creatures.length !== this.bodies.length ||
      !creatures[creatures.length - 1]?.entity.isAlive()
    ) {
      this.listCreatures()
    }
    for (const creature of this.creatures) {
      creature.catchUp()
    }
    const doors = this.doorsField.read()
    if (doors !== this.doors) {
      this.doors = doors
      this.currentSightlines = this.sightlinesFor(doors)
    }
    const hasLog = world.has(CombatLog)
    if (!hasLog && !world.has(Watched)) this.reportDamage = undefined
    else this.reportDamage ??= (event) => world.emit(FightEvent, event)
    this.report = hasLog ? this.reportDamage : undefined
    this.explains = !!this.report && world.has(Explained)
    return this
  }

  private listCreatures(): void {
    const joined = (entity: Entity): number => entity.read(Body, 'index')
    const entities = this.bodies.toArray().sort((one, other) => joined(one) - joined(other))
    // Effects refer to views, so a restore that takes a creature away has them all looked up anew.
    const isGrown = this.creatures.every(({ entity }) => entity.isAlive())
    if (!isGrown) this.effectsById.length = 0
    this.creatures = entities.map((entity, index) => {
      const known = this.creaturesById[entity.id()]
      const creature = known?.entity === entity ? known : new Combatant(this, entity, index)
      if (!isGrown || index >= this.creatures.length) creature.forgetEffects()
      this.creaturesById[entity.id()] = creature
      return creature
    })
  }

  private sightlinesFor(open: readonly boolean[]): Sightlines {
    const key = open.join()
    const sightlines = this.byDoors.get(key) ?? new Sightlines(this.terrain, open)
    if (this.byDoors.size === REMEMBERED_DOOR_STATES) this.byDoors.clear()
    this.byDoors.set(key, sightlines)
    return sightlines
  }
}

const slotOf = memoized((_: World): { fight: Fight | undefined } => ({ fight: undefined }))

/** The fight as it was last looked at, for those who know that nothing has happened behind its back since. */
export function sameFight(world: World): Fight {
  return slotOf(world).fight ?? fightOf(world)
}

export function fightOf(world: World): Fight {
  const definitions = world.get(Rulebook)?.definitions as Definitions | undefined
  if (!definitions) throw new Error('This world holds no fifth-edition fight')
  let { fight } = slotOf(world)
  if (fight?.rulebook !== definitions || !fight.turn.entity.isAlive()) {
    fight = new Fight(world, definitions, world.query(Turn).first() as Entity)
    slotOf(world).fight = fight
  }
  return fight.refresh()
}
