import type { Entity } from 'ecs-schedule'
import type { EffectSpec } from '../schema/effect.ts'
import type { EffectKind } from './catalogue.ts'
import type { Combatant } from './combatant.ts'
import { ActiveEffect } from './traits.ts'
import { ZoneLayout } from './zone-layout.ts'

// Cut from a list of objects, so that loops over effects meet only one kind of array.
export const NO_EFFECTS = [{}].slice(1) as unknown as readonly Effect[]

/** One application of an effect. `FightCache` keeps its fields in step with the world. */
export class Effect {
  readonly entity: Entity
  kind!: EffectKind
  spec!: EffectSpec
  bearer!: Combatant
  source!: Combatant
  /** Those of its kind that no cure has ended, as a mask. */
  conditions = 0
  /** The name of the weapon that it is on, if it is on one. */
  weapon: string | null = null
  /** Made on first use, for an effect that has a zone. */
  knownLayout: ZoneLayout | undefined = undefined

  constructor(entity: Entity) {
    this.entity = entity
  }

  get due(): number {
    return this.entity.read(ActiveEffect, 'due')
  }

  get appliedInTurn(): number {
    return this.entity.read(ActiveEffect, 'appliedInTurn')
  }

  get tally(): number {
    return this.entity.read(ActiveEffect, 'tally')
  }

  set tally(tally: number) {
    this.entity.write(ActiveEffect, 'tally', tally)
  }

  get layout(): ZoneLayout {
    this.knownLayout ??= new ZoneLayout(this)
    return this.knownLayout
  }

  get isOver(): boolean {
    return !this.entity.isAlive()
  }
}
