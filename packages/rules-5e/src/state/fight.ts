import { rollDie } from '@encounter-lab/tabletop/dice.ts'
import type { Happening } from '@encounter-lab/tabletop/events.ts'
import { memoized } from '@encounter-lab/tabletop/memoized.ts'
import { Encounter } from '@encounter-lab/tabletop/turn-order.ts'
import { integers, values, viewOf } from '@encounter-lab/tabletop/view.ts'
import type { Entity, Frozen, World } from 'ecs-schedule'
import type { Sightlines } from '../board/sightlines.ts'
import type { Terrain } from '../board/terrain.ts'
import { terrainOf } from '../board/terrain.ts'
import type { KnownRoute } from '../queries/movement/routes.ts'
import type { Catalogue } from './catalogue.ts'
import { catalogueOf } from './catalogue.ts'
import type { Combatant } from './combatant.ts'
import type { Definitions } from './definitions.ts'
import type { Effect } from './effect.ts'
import { NO_EFFECTS } from './effect.ts'
import { FightCache } from './fight-cache.ts'
import type { Script } from './pending.ts'
import { Rulebook, Turn } from './traits.ts'

class TurnView extends viewOf(
  values(Turn, 'stage', 'plannedPower'),
  integers(Turn, 'serial', 'plannedTarget', 'work', 'repeats', 'wonInRound'),
) {}

const EncounterFields = viewOf(values(Encounter, 'status', 'active'), integers(Encounter, 'round'))

type Report = (event: Frozen<Happening<Entity>>) => void

/** The way into a world that holds a 5e fight. It keeps only what it can derive from that world. */
export class Fight {
  readonly world: World
  /** As the world holds them, and as the rules read them. */
  readonly rulebook: Definitions
  readonly definitions: Definitions
  readonly catalogue: Catalogue
  readonly terrain: Terrain
  readonly turn: TurnView

  // `FightCache` keeps these up to date.

  /** All that have been in the fight, the dead too, in the order in which they joined. */
  creatures: readonly Combatant[] = []
  /** The effects that have a zone, by their source's place and then their age. */
  zones: readonly Effect[] = NO_EFFECTS
  /** Those of them that have a wall. */
  walls: readonly Effect[] = NO_EFFECTS
  readonly creaturesById: (Combatant | undefined)[] = []
  readonly effectsById: (Effect | undefined)[] = []
  sightlines!: Sightlines
  /** Undefined without a log, so that `report?.(…)` then builds no event. */
  report: Report | undefined = undefined
  /** The same, but also there for statistics, which need damage and none of the log's reasons. */
  reportDamage: Report | undefined = undefined
  explains = false

  // These last no longer than a system.

  /** How many lists of steps are running inside one another. */
  depth = 0
  /** How many steps of abilities have run. */
  work = 0
  /** Good only until the fight changes, so each decision and each walk drops it. */
  knownRoute: KnownRoute | undefined = undefined
  /** Only while a step runs that a person may have a say in. */
  script: Script | undefined = undefined

  readonly cache: FightCache
  private readonly encounter: InstanceType<typeof EncounterFields>

  constructor(world: World, rulebook: Definitions) {
    this.world = world
    this.rulebook = rulebook
    this.catalogue = catalogueOf(rulebook)
    this.definitions = this.catalogue.definitions
    this.terrain = terrainOf(this.definitions.map)
    this.turn = new TurnView(world)
    this.encounter = new EncounterFields(world)
    this.cache = new FightCache(this)
  }

  get round(): number {
    return this.encounter.round
  }

  get isOngoing(): boolean {
    return this.encounter.status === 'ongoing'
  }

  /** Whose turn it is, alive or not. */
  get active(): Combatant {
    return this.creatureOf(this.encounter.active as Entity)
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
    return this.effectsById[entity.id()] as Effect
  }
}

const latestFightOf = memoized((_: World): { fight: Fight | undefined } => ({ fight: undefined }))

/** The fight in a world. It is always up to date, whoever has written to the world or restored it. */
export function fightOf(world: World): Fight {
  const latest = latestFightOf(world)
  if (latest.fight?.cache.isOpen) return latest.fight
  const definitions = world.get(Rulebook)?.definitions as Definitions | undefined
  if (!definitions) throw new Error('This world holds no fifth-edition fight')
  latest.fight = new Fight(world, definitions)
  return latest.fight
}
