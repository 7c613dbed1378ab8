import { type Entity, follower, Optional, type World } from 'ecs-schedule'
import type { Vector } from '../game/math.ts'
import { Body, Heading, OwnedBy, Player, Position, type Shape } from '../game/traits.ts'

/** Stands for whatever a renderer keeps for each thing on screen, such as a mesh. */
export interface Sprite {
  readonly shape: Shape
  readonly radius: number
  readonly seat: number | undefined
  position: Vector
  heading: Vector | undefined
}

// With `Optional`, a ship that turns on the spot counts as changed, and rocks still match.
const visible = follower('scene', Body, Position, Optional(Heading))

/** Knows nothing of rollback: the follower reports only the net change since the last look. */
export class Scene {
  readonly sprites = new Map<Entity, Sprite>()
  private readonly world: World

  constructor(world: World) {
    this.world = world
  }

  catchUp(): void {
    const { added, changed, removed } = this.world.take(visible)
    for (const entity of removed) this.sprites.delete(entity)
    for (const entity of added) {
      const seat = entity.targetFor(OwnedBy)?.read(Player, 'seat')
      this.sprites.set(entity, { ...entity.getOrThrow(Body), seat, ...poseOf(entity) })
    }
    for (const entity of changed) Object.assign(this.sprites.get(entity) as Sprite, poseOf(entity))
  }
}

function poseOf(entity: Entity): Pick<Sprite, 'position' | 'heading'> {
  return { position: entity.getOrThrow(Position), heading: entity.get(Heading) }
}
