import type { Pair } from 'ecs-schedule'
import { Area } from '../board/area.ts'
import type { Box } from '../board/box.ts'
import { boxAt, boxOf, centreOf, FractionalPoint } from '../board/box.ts'
import { Wall } from '../board/wall.ts'
import type { ZoneSpec } from '../schema/effect.ts'
import { FEET_PER_SQUARE } from '../schema/terms.ts'
import type { Effect } from './effect.ts'
import { Entered, WallState, Zone } from './traits.ts'

/** Whether it goes wherever its bearer does. */
export function isCarriedZone(zone: ZoneSpec | undefined): boolean {
  return zone?.shape.form === 'emanation' && !zone.stays
}

/** A zone's shape on the map, kept for as long as it stays where it is. */
export class ZoneLayout {
  /** The pair that a creature has once it has been in the zone. */
  readonly met: Pair<{ isInside: boolean; affectedInTurn: number }>
  private readonly zone: Effect
  /** Where its bearer was when the area was worked out. */
  private place: Box | undefined = undefined
  private knownArea: Area | undefined = undefined
  private knownGround: Box[] | undefined = undefined
  private knownWall: Wall | undefined = undefined

  constructor(zone: Effect) {
    this.zone = zone
    this.met = Entered(zone.entity)
  }

  lay(x: number, y: number, z: number, from: Box): void {
    this.zone.entity.set(Zone, { x, y, z, fromX: from.x, fromY: from.y, fromSpan: from.span })
  }

  get area(): Area {
    const { bearer, spec, entity } = this.zone
    const { shape } = spec.zone as ZoneSpec
    const { place } = this
    const isCarried = isCarriedZone(spec.zone)
    const hasMoved =
      isCarried &&
      (place?.x !== bearer.x ||
        place.y !== bearer.y ||
        place.z !== bearer.z ||
        place.span !== bearer.span)
    if (this.knownArea && !hasMoved) return this.knownArea
    this.place = boxOf(bearer)
    this.knownGround = undefined
    this.knownWall = undefined
    if (isCarried) {
      this.knownArea = new Area(shape, this.place, centreOf(bearer))
    } else {
      const { x, y, z, fromX, fromY, fromSpan } = entity.getOrThrow(Zone)
      const wall = entity.get(WallState)
      const from = boxAt(fromX, fromY, shape.form === 'emanation' ? z : 0, fromSpan)
      this.knownArea = new Area(
        shape,
        from,
        wall
          ? {
              x,
              y,
              z,
              facing: wall.facing < 0 ? undefined : wall.facing,
              size: wall.size || undefined,
            }
          : new FractionalPoint(x, y, z),
      )
    }
    return this.knownArea
  }

  /** The squares of the ground that it covers. */
  get ground(): readonly Box[] {
    const { area } = this
    const { terrain, sightlines } = this.zone.bearer.fight
    this.knownGround ??= area.ground(terrain, sightlines)
    return this.knownGround
  }

  /** For a zone that has one. The map's own walls cut a straight one short, but leave no gap in any other. */
  get wall(): Wall {
    const { area } = this
    if (this.knownWall) return this.knownWall
    const {
      spec,
      entity,
      bearer: { fight },
    } = this.zone
    const { closed, sections } = spec.zone?.wall ?? {}
    const damage = entity.get(WallState)?.damage ?? []
    const foot = area.form === 'emanation' ? area.user.z : area.aim.z
    const squares = area.ground(
      fight.terrain,
      area.form === 'wall' ? fight.sightlines : undefined,
      foot,
    )
    this.knownWall = new Wall(
      area,
      squares,
      !!closed,
      (section) => !!sections && (damage[section] ?? 0) >= sections.hp,
    )
    return this.knownWall
  }

  /** The thing at its middle, which ranges from the zone count from. */
  get centre(): Box {
    const { x, y, z } = this.area.origin
    const span = (this.zone.spec.zone?.core ?? FEET_PER_SQUARE) / FEET_PER_SQUARE
    const edge = (middle: number): number => Math.floor(middle - (span - 1) / 2)
    return boxAt(edge(x), edge(y), Math.floor(z), span)
  }
}
