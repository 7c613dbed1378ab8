import type { EncounterFile } from '@encounter-lab/lab/encounter/schema.ts'
import type { Cell } from '@encounter-lab/tabletop/board.ts'
import { dequal } from 'dequal'
import type { Scene } from '../game/view.ts'
import { cellsUnder, doorOf, erased, painted, placed, type Stroke, segmentOf } from './map-edits.ts'
import { entriesOf, pieceAt } from './map-scene.ts'

const PAINTS = {
  Floor: '.',
  Wall: '#',
  Rubble: '~',
  Road: '=',
  Tree: 'T',
  Boulder: 'o',
  Water: 'w',
  Undergrowth: '*',
}
export const TOOLS = [
  'Look',
  'Place',
  ...(Object.keys(PAINTS) as (keyof typeof PAINTS)[]),
  'Thin wall',
  'Door',
  'Erase',
] as const
export type Tool = (typeof TOOLS)[number]

export const HINTS: Partial<Record<Tool, string>> = {
  Look: 'Choose a creature and then a square to move it, or pick a tool to draw. Walls, trees and boulders block; rubble, water and undergrowth are difficult.',
  'Thin wall': 'Drag from corner to corner, or choose an edge.',
  Door: 'Choose a wall or an edge, or drag from corner to corner. A door makes a doorway in any wall.',
  Erase: 'Drag over squares to clear them of walls, rubble, doors and creatures.',
}

function withOne<Item>(items: Item[] | undefined, added: Item): Item[] {
  return items?.some((item) => dequal(item, added)) ? items : [...(items ?? []), added]
}

export function changeOf(
  file: EncounterFile,
  scene: Scene,
  tool: Tool,
  stroke: Stroke,
): Partial<EncounterFile> | undefined {
  const { width, height } = scene.map
  const map = { ...file.map, width, height }
  if (tool === 'Erase') return erased(file, stroke)
  if (tool === 'Thin wall')
    return { map: { ...map, walls: withOne(map.walls, segmentOf(stroke, scene.map)) } }
  if (tool === 'Door') {
    const door = { line: doorOf(stroke, scene.map), open: false }
    return { map: { ...map, doors: withOne(map.doors, door) } }
  }
  if (tool !== 'Place' && tool !== 'Look') return { map: painted(file, stroke, PAINTS[tool]) }
  const [from, to] = stroke
  const held = pieceAt(scene, from)
  const entries = entriesOf(file)
  const entry = held
    ? entries[held.id]
    : tool === 'Place'
      ? entries.find(({ listed }) => !listed.at)
      : undefined
  const corner = {
    x: to.x - Math.floor(from.x) + (held?.x ?? Math.floor(from.x)),
    y: to.y - Math.floor(from.y) + (held?.y ?? Math.floor(from.y)),
  }
  return (
    entry && {
      map,
      [entry.side]: placed(
        file[entry.side],
        entry.at,
        cellsUnder([corner, corner], scene.map)[0] as Cell,
      ),
    }
  )
}
