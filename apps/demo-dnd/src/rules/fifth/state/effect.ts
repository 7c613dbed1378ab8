import type { Entity } from 'ecs-schedule'
import type { EffectSpec } from '../vocabulary/effect.ts'
import type { EffectKind } from './catalogue.ts'
import type { Combatant } from './combatant.ts'
import { Layout } from './layout.ts'
import { Lasting } from './traits.ts'

/** A view of one application of an effect. What it keeps in fields never changes. */
export class Effect {
  readonly entity: Entity
  readonly kind: EffectKind
  readonly spec: EffectSpec
  readonly bearer: Combatant
  readonly source: Combatant
  private knownLayout: Layout | undefined = undefined

  constructor(entity: Entity, kind: EffectKind, bearer: Combatant, source: Combatant) {
    this.entity = entity
    this.kind = kind
    this.spec = kind.spec
    this.bearer = bearer
    this.source = source
  }

  get due(): number {
    return this.entity.read(Lasting, 'due')
  }

  get tally(): number {
    return this.entity.read(Lasting, 'tally')
  }

  set tally(tally: number) {
    this.entity.write(Lasting, 'tally', tally)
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
