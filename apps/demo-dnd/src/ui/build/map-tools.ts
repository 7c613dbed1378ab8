import type { EncounterFile } from '@encounter-lab/lab/encounter/schema.ts'
import type { Cell } from '@encounter-lab/tabletop/board.ts'
import { dequal } from 'dequal'
import type { Scene } from '../game/view.ts'
import {
  cellsUnder,
  doorOf,
  type Stroke,
  segmentOf,
  withAreaErased,
  withCombatantPlaced,
  withTerrainPainted,
} from './map-edits.ts'
import { rosterOf, tokenAt } from './map-scene.ts'

const TERRAIN_MARKS = {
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
  ...(Object.keys(TERRAIN_MARKS) as (keyof typeof TERRAIN_MARKS)[]),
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

function withUnique<Item>(items: Item[] | undefined, added: Item): Item[] {
  return items?.some((item) => dequal(item, added)) ? items : [...(items ?? []), added]
}

export function editForStroke(
  file: EncounterFile,
  scene: Scene,
  tool: Tool,
  stroke: Stroke,
): Partial<EncounterFile> | undefined {
  const { width, height } = scene.map
  const map = { ...file.map, width, height }
  if (tool === 'Erase') return withAreaErased(file, stroke)
  if (tool === 'Thin wall')
    return { map: { ...map, walls: withUnique(map.walls, segmentOf(stroke, scene.map)) } }
  if (tool === 'Door') {
    const door = { line: doorOf(stroke, scene.map), open: false }
    return { map: { ...map, doors: withUnique(map.doors, door) } }
  }
  if (tool !== 'Place' && tool !== 'Look')
    return { map: withTerrainPainted(file, stroke, TERRAIN_MARKS[tool]) }
  const [from, to] = stroke
  const selected = tokenAt(scene, from)
  const entries = rosterOf(file)
  const entry = selected
    ? entries[selected.id]
    : tool === 'Place'
      ? entries.find(({ combatant }) => !combatant.at)
      : undefined
  const corner = {
    x: to.x - Math.floor(from.x) + (selected?.x ?? Math.floor(from.x)),
    y: to.y - Math.floor(from.y) + (selected?.y ?? Math.floor(from.y)),
  }
  return (
    entry && {
      map,
      [entry.side]: withCombatantPlaced(
        file[entry.side],
        entry.index,
        cellsUnder([corner, corner], scene.map)[0] as Cell,
      ),
    }
  )
}
