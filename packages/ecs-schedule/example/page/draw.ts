import type { Entity } from 'ecs-schedule'
import { ARENA } from '../game/traits.ts'
import type { Scene, Sprite } from './scene.ts'

const SEAT_COLOURS = ['#5cc8ff', '#ffb454']
const ROCK_COLOUR = '#8d99ae'

function drawSprite(context: CanvasRenderingContext2D, sprite: Sprite): void {
  const { shape, radius, seat, position, heading = { x: 1, y: 0 } } = sprite
  const colour = SEAT_COLOURS[seat ?? -1] ?? ROCK_COLOUR
  context.save()
  context.transform(heading.x, heading.y, -heading.y, heading.x, position.x, position.y)
  context.beginPath()
  if (shape === 'ship') {
    context.moveTo(radius * 1.4, 0)
    context.lineTo(-radius, radius * 0.9)
    context.lineTo(-radius * 0.4, 0)
    context.lineTo(-radius, -radius * 0.9)
    context.closePath()
  } else {
    context.arc(0, 0, radius, 0, 2 * Math.PI)
  }
  context.fillStyle = shape === 'rock' ? '#232a38' : colour
  context.strokeStyle = colour
  context.fill()
  context.stroke()
  context.restore()
}

export function draw(
  canvas: HTMLCanvasElement,
  scene: Scene,
  selected: Entity | undefined,
  seat: number,
): void {
  const context = canvas.getContext('2d')
  if (!context) throw new Error('This browser has no 2D canvas')
  const scale = canvas.width / ARENA.width
  context.setTransform(scale, 0, 0, scale, 0, 0)
  context.clearRect(0, 0, ARENA.width, ARENA.height)
  context.lineWidth = 1.5
  for (const sprite of scene.sprites.values()) drawSprite(context, sprite)

  const marked = selected && scene.sprites.get(selected)
  if (!marked) return
  const reach = marked.radius + 5
  context.strokeStyle = SEAT_COLOURS[seat] ?? ROCK_COLOUR
  context.strokeRect(marked.position.x - reach, marked.position.y - reach, 2 * reach, 2 * reach)
}
