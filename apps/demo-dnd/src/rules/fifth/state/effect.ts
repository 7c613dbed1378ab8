import type { Entity } from 'ecs-schedule'
import { viewOf } from '../../view.ts'
import type { EffectSpec } from '../vocabulary/effect.ts'
import type { EffectKind } from './catalogue.ts'
import type { Combatant } from './combatant.ts'
import type { Fight } from './fight.ts'
import { Layout } from './layout.ts'
import { Affects, CausedBy, Lasting } from './traits.ts'

/** A view of one application of an effect. What it keeps in fields never changes. */
export class Effect extends viewOf([Lasting, 'due', 'tally']) {
  readonly kind: EffectKind
  readonly spec: EffectSpec
  readonly bearer: Combatant
  readonly source: Combatant
  private knownLayout: Layout | undefined = undefined

  constructor(fight: Fight, entity: Entity) {
    super(fight.world, entity)
    this.kind = fight.catalogue.kinds[entity.read(Lasting, 'kind')] as EffectKind
    this.spec = this.kind.spec
    this.bearer = fight.creatureOf(entity.targetFor(Affects) as Entity)
    this.source = fight.creatureOf(entity.targetFor(CausedBy) as Entity)
  }

  /** Only for an effect that has a zone. */
  get layout(): Layout {
    this.knownLayout ??= new Layout(this)
    return this.knownLayout
  }

  get isOver(): boolean {
    return !this.entity.isAlive()
  }
}
