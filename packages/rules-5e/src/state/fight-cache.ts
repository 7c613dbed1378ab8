import { Armor, Hero, nameOf, OnOppositeSide } from '@encounter-lab/tabletop/creature.ts'
import { FightEvent } from '@encounter-lab/tabletop/events.ts'
import { CombatLog } from '@encounter-lab/tabletop/log.ts'
import type { Entity, Trait } from 'ecs-schedule'
import { Sightlines } from '../board/sightlines.ts'
import { CONDITION, maskOf } from '../schema/terms.ts'
import { Combatant, PoolView } from './combatant.ts'
import type { CompiledCreature } from './compiled-creature.ts'
import { Effect, NO_EFFECTS } from './effect.ts'
import type { Fight } from './fight.ts'
import { isTrueForm } from './form.ts'
import { Status } from './status.ts'
import {
  ActiveEffect,
  Affects,
  CausedBy,
  Creature,
  Doors,
  Explained,
  Pool,
  PoolOf,
  Presence,
  ReportsDamage,
  Rulebook,
  WallState,
  Zone,
} from './traits.ts'

const REMEMBERED_DOOR_STATES = 16

/** The world traits that decide which events the rules emit. */
const REPORTING = [CombatLog, ReportsDamage, Explained]

/**
 * The only writer of what a fight and its creatures derive from the world. It observes each trait
 * that it reads, so no other code has to refresh anything. A remove observer runs before the removal,
 * which is why some methods are told what is `going`.
 */
export class FightCache {
  /** False once the world holds another rulebook, or none. */
  isOpen = true
  private readonly fight: Fight
  private readonly sightlinesByDoors = new Map<string, Sightlines>()
  private readonly stops: (() => void)[]

  constructor(fight: Fight) {
    this.fight = fight
    this.readAll()
    this.stops = [...this.observeWorld(), ...this.observeCreatures(), ...this.observeEffects()]
  }

  private observeWorld(): (() => void)[] {
    const { world, rulebook } = this.fight
    return [
      world.onRestore(() => {
        if (world.get(Rulebook)?.definitions === rulebook) this.readAll()
        else this.close()
      }),
      world.onChange(Rulebook, () => this.close()),
      world.onRemove(Rulebook, () => this.close()),
      world.onChange(Doors, () => this.readDoors()),
      ...REPORTING.flatMap((trait) => [
        world.onAdd(trait, () => this.readReporting()),
        world.onRemove(trait, () => this.readReporting(trait)),
      ]),
    ]
  }

  private observeCreatures(): (() => void)[] {
    const { world } = this.fight
    const whenKnown =
      (read: (creature: Combatant) => void) =>
      (entity: Entity): void => {
        const creature = this.fight.creaturesById[entity.id()]
        if (creature?.entity === entity) read(creature)
      }
    const readIdentity = (going?: Trait): ((entity: Entity) => void) =>
      whenKnown((creature) => {
        this.readIdentity(creature, going)
        for (const { bearer } of creature.causedEffects) readStatus(bearer)
        readStatus(creature)
      })
    return [
      world.onAdd(Creature, () => this.readAll()),
      world.onRemove(Creature, (entity) => {
        throw new Error(`${nameOf(entity)} can't leave the world: set its presence to "dead"`)
      }),
      world.onChange(Creature, readIdentity()),
      ...[Hero, OnOppositeSide].flatMap((tag) => [
        world.onAdd(tag, readIdentity()),
        world.onRemove(tag, readIdentity(tag)),
      ]),
      world.onAdd(PoolOf, (_, owner) => readIdentity()(owner)),
      world.onChange(Presence, whenKnown(readStatus)),
      world.onChange(Armor, whenKnown(readStatus)),
    ]
  }

  private observeEffects(): (() => void)[] {
    const { fight } = this
    const { world } = fight
    const readChanged = (entity: Entity): void => {
      const { bearer, source } = this.readEffect(entity)
      this.readEffectsOn(bearer)
      this.readEffectsFrom(source)
    }
    return [
      world.onAdd(Affects, (entity) => this.readEffectsOn(this.readEffect(entity).bearer)),
      world.onAdd(CausedBy, (entity, source) => {
        if (fight.effectsById[entity.id()]?.source.entity === source)
          this.readEffectsFrom(fight.creatureOf(source))
        else readChanged(entity)
      }),
      world.onRemove(Affects, (going, bearer) =>
        this.readEffectsOn(fight.creatureOf(bearer), going),
      ),
      world.onRemove(CausedBy, (going, source) =>
        this.readEffectsFrom(fight.creatureOf(source), going),
      ),
      world.onChange(ActiveEffect, readChanged),
      ...[Zone, WallState].map((trait) =>
        world.onChange(trait, (entity) => {
          this.readEffect(entity).knownLayout = undefined
        }),
      ),
    ]
  }

  private close(): void {
    this.isOpen = false
    for (const stop of this.stops) stop()
  }

  private readAll(): void {
    const { fight } = this
    this.readCreatures()
    this.readDoors()
    this.readReporting()
    for (const entity of fight.world.query(ActiveEffect))
      this.readEffect(entity).knownLayout = undefined
    for (const creature of fight.creatures) {
      this.readEffectsOn(creature)
      creature.causedEffects = this.effectsPointingAt(creature, CausedBy)
    }
    this.readZones()
    fight.knownRoute = undefined
  }

  /** A creature keeps its object, and the list stays the same one while nobody joins. */
  private readCreatures(): void {
    const { fight } = this
    const { creaturesById } = fight
    const entities = fight.world.query(Creature).toArray()
    const isKnown = (entity: Entity): boolean => creaturesById[entity.id()]?.entity === entity
    if (entities.length !== fight.creatures.length || !entities.every(isKnown)) {
      entities.sort((one, other) => one.read(Creature, 'index') - other.read(Creature, 'index'))
      fight.creatures = entities.map((entity, index) =>
        isKnown(entity) ? fight.creatureOf(entity) : new Combatant(fight, entity, index),
      )
      creaturesById.length = 0
      for (const creature of fight.creatures) creaturesById[creature.entity.id()] = creature
    }
    for (const creature of fight.creatures) this.readIdentity(creature)
  }

  private readIdentity(creature: Combatant, going?: Trait): void {
    const { entity, fight } = creature
    const has = (tag: Trait): boolean => tag !== going && entity.has(tag)
    creature.trueCompiled = fight.catalogue.compiledCreatures[
      entity.read(Creature, 'sheet')
    ] as CompiledCreature
    creature.makesDeathSaves = has(Hero)
    creature.team = has(Hero) === has(OnOppositeSide) ? 1 : 0
    this.readForm(creature)
  }

  private readForm(creature: Combatant): void {
    const { entity, fight, trueCompiled } = creature
    let compiled = trueCompiled
    let own = trueCompiled
    for (const {
      spec: { form },
    } of creature.effects) {
      if (!form?.creature) continue
      compiled = fight.catalogue.inForm(own, form)
      if (isTrueForm(form)) own = compiled
    }
    if (compiled !== creature.compiled || creature.pools.length < compiled.pools.length) {
      const pools = new Map(
        entity.sourcesFor(PoolOf).map((pool) => [pool.read(Pool, 'resource'), pool]),
      )
      const isWhole = compiled.pools.every(({ id }) => pools.has(id))
      creature.pools = isWhole
        ? compiled.pools.map(({ id }) => new PoolView(fight.world, pools.get(id)))
        : []
    }
    creature.compiled = compiled
    creature.sheet = compiled.sheet
  }

  /** Until it has both ends, an effect counts as one that a creature has put on itself. */
  private readEffect(entity: Entity): Effect {
    const { fight } = this
    const { effectsById } = fight
    const known = effectsById[entity.id()]
    const effect = known?.entity === entity ? known : new Effect(entity)
    const bearer = entity.targetFor(Affects)
    const source = entity.targetFor(CausedBy)
    effect.kind = fight.catalogue.kindWithId(entity.read(ActiveEffect, 'kind'))
    effect.spec = effect.kind.spec
    effect.conditions = conditionsLeft(effect)
    effect.weapon = effect.spec.onWeapon ? entity.read(ActiveEffect, 'weapon') : null
    effect.bearer = fight.creatureOf((bearer ?? source) as Entity)
    effect.source = fight.creatureOf((source ?? bearer) as Entity)
    effectsById[entity.id()] = effect
    return effect
  }

  private effectsPointingAt(
    { entity, fight }: Combatant,
    end: typeof Affects,
    going?: Entity,
  ): readonly Effect[] {
    const sources = entity.sourcesFor(end)
    if (sources.length === 0) return NO_EFFECTS
    const effects: Effect[] = []
    for (const source of sources) if (source !== going) effects.push(fight.effectOf(source))
    return effects.length === 0 ? NO_EFFECTS : effects
  }

  private readEffectsOn(creature: Combatant, going?: Entity): void {
    creature.effects = this.effectsPointingAt(creature, Affects, going)
    this.readForm(creature)
    readStatus(creature)
    // A possessor has its host's speed and Dexterity, which a change of form alters.
    if (creature.flags.possessed)
      for (const { kind, source } of creature.effects) if (kind.flags.possessed) readStatus(source)
  }

  private readEffectsFrom(creature: Combatant, going?: Entity): void {
    const hadZone = creature.causedEffects.some(hasZone)
    creature.causedEffects = this.effectsPointingAt(creature, CausedBy, going)
    if (hadZone || creature.causedEffects.some(hasZone)) this.readZones()
  }

  private readZones(): void {
    const zones: Effect[] = []
    for (const { causedEffects } of this.fight.creatures) {
      for (const effect of causedEffects) if (hasZone(effect)) zones.push(effect)
    }
    this.fight.zones = zones.length === 0 ? NO_EFFECTS : zones
    this.fight.walls = zones.some(hasWall) ? zones.filter(hasWall) : NO_EFFECTS
  }

  private readDoors(): void {
    const { fight, sightlinesByDoors } = this
    const open = fight.world.read(Doors, 'open')
    const key = open.join()
    fight.sightlines = sightlinesByDoors.get(key) ?? new Sightlines(fight.terrain, open)
    if (sightlinesByDoors.size === REMEMBERED_DOOR_STATES) sightlinesByDoors.clear()
    sightlinesByDoors.set(key, fight.sightlines)
    for (const zone of fight.zones) zone.knownLayout = undefined
  }

  private readReporting(going?: Trait): void {
    const { fight } = this
    const { world } = fight
    const has = (trait: Trait): boolean => trait !== going && world.has(trait)
    if (!has(CombatLog) && !has(ReportsDamage)) fight.reportDamage = undefined
    else fight.reportDamage ??= (event) => world.emit(FightEvent, event)
    fight.report = has(CombatLog) ? fight.reportDamage : undefined
    fight.explains = has(CombatLog) && has(Explained)
  }
}

function readStatus(creature: Combatant): void {
  creature.status = new Status(creature)
}

function hasZone({ spec }: Effect): boolean {
  return spec.zone !== undefined
}

function hasWall({ spec }: Effect): boolean {
  return spec.zone?.wall !== undefined
}

function conditionsLeft({ entity, kind: { conditions } }: Effect): number {
  // A cure ends an effect that has only one.
  const hasSeveral = (conditions & (conditions - 1)) !== 0
  const cured = hasSeveral && entity.read(ActiveEffect, 'cured')
  return cured ? conditions & ~maskOf(CONDITION, cured) : conditions
}
