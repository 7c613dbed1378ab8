import { viewOf } from '../../view.ts'
import { Area } from '../board/area.ts'
import type { Box } from '../board/box.ts'
import { boxAt } from '../board/box.ts'
import type { Sightlines } from '../board/sightlines.ts'
import type { ZoneSpec } from '../vocabulary/effect.ts'
import type { Effect } from './effect.ts'
import { Zone } from './traits.ts'

/** A zone's shape on the map, kept for as long as it stays where it is. */
export class Layout extends viewOf([Zone, 'x', 'y', 'z', 'fromX', 'fromY']) {
  private readonly zone: Effect
  private key = -1
  private sightlines: Sightlines | undefined = undefined
  private knownArea: Area | undefined = undefined
  private knownGround: Box[] | undefined = undefined

  constructor(zone: Effect) {
    super(zone.bearer.fight.world, zone.entity)
    this.zone = zone
  }

  get area(): Area {
    const { bearer, spec } = this.zone
    const { shape } = spec.zone as ZoneSpec
    const { sightlines } = bearer.fight
    const isCarried = shape.form === 'emanation'
    const { x, y, z } = isCarried ? bearer : this
    const key =
      (((x * 1024 + y) * 1024 + z) * 1024 + this.fromX) * 1024 + this.fromY + bearer.span / 8
    if (this.knownArea && key === this.key && sightlines === this.sightlines) return this.knownArea
    this.key = key
    this.sightlines = sightlines
    this.knownGround = undefined
    this.knownArea = new Area(
      shape,
      isCarried ? bearer : boxAt(this.fromX, this.fromY, 0, bearer.span),
      { x, y, z },
    )
    return this.knownArea
  }

  /** The squares of the ground that it covers. */
  get ground(): readonly Box[] {
    const { area } = this
    const { terrain, sightlines } = this.zone.bearer.fight
    this.knownGround ??= area.ground(terrain, sightlines)
    return this.knownGround
  }

  /** The square that ranges from the zone count from. */
  get centre(): Box {
    const { x, y, z } = this.area.origin
    return boxAt(Math.floor(x), Math.floor(y), Math.floor(z), 1)
  }
}
