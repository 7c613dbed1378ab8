import type { EncounterFile } from '../../formats/encounter/schema.ts'
import type { Cell } from '../../rules/board.ts'
import type { Scene } from '../game/view.ts'
import { cellsUnder, erased, painted, placed, type Stroke, segmentOf } from './map-edits.ts'
import { entriesOf } from './map-scene.ts'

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
  Look: 'Pick a tool to draw. Walls, trees and boulders block; rubble, water and undergrowth are difficult.',
  'Thin wall': 'Drag from corner to corner, or choose an edge.',
  Door: 'Drag from corner to corner, or choose an edge.',
  Erase: 'Drag over thin walls, doors and creatures to take them off the map.',
}

export function changeOf(
  file: EncounterFile,
  scene: Scene,
  tool: Tool,
  stroke: Stroke,
): Partial<EncounterFile> | undefined {
  const { width, height } = scene.map
  const map = { ...file.map, width, height }
  if (tool === 'Look') return undefined
  if (tool === 'Erase') return erased(file, stroke)
  if (tool === 'Thin wall')
    return { map: { ...map, walls: [...(map.walls ?? []), segmentOf(stroke, scene.map)] } }
  if (tool === 'Door')
    return {
      map: {
        ...map,
        doors: [...(map.doors ?? []), { line: segmentOf(stroke, scene.map), open: false }],
      },
    }
  if (tool !== 'Place') return { map: painted(file, stroke, PAINTS[tool]) }
  const [from, to] = stroke
  const held = scene.pieces.find(
    ({ x, y, span }) => from.x >= x && from.x < x + span && from.y >= y && from.y < y + span,
  )
  const entries = entriesOf(file)
  const entry = held ? entries[held.id] : entries.find(({ listed }) => !listed.at)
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
