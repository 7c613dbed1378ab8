import type { EncounterFile } from '@encounter-lab/lab/encounter/schema.ts'
import { ACID, CHASM, FIRE, PIT } from '@encounter-lab/rules-5e/schema/map.ts'
import type { Cell } from '@encounter-lab/tabletop/board.ts'
import { dequal } from 'dequal'
import type { Scene } from '../game/view.ts'
import {
  cellsUnder,
  doorOf,
  type LampRadii,
  type Stroke,
  segmentOf,
  withAreaErased,
  withCombatantPlaced,
  withLampToggled,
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
  Pit: PIT,
  Chasm: CHASM,
  Fire: FIRE,
  Acid: ACID,
}
export const TOOLS = [
  'Look',
  'Place',
  ...(Object.keys(TERRAIN_MARKS) as (keyof typeof TERRAIN_MARKS)[]),
  'Thin wall',
  'Door',
  'Lamp',
  'Erase',
] as const
export type Tool = (typeof TOOLS)[number]

const HARMFUL_GROUND_HINT =
  'Drag to fill a rectangle. It hurts whoever enters it or ends a turn in it, once a turn.'

/** Those of a torch. */
export const USUAL_RADII: LampRadii = { bright: 20, dim: 20 }

export const HINTS: Partial<Record<Tool, string>> = {
  Look: 'Choose a creature and then a square to move it, or pick a tool to draw. Walls, trees and boulders block; rubble, water and undergrowth are difficult.',
  'Thin wall': 'Drag from corner to corner, or choose an edge.',
  Door: 'Choose a wall or an edge, or drag from corner to corner. A door makes a doorway in any wall.',
  Pit: 'Drag to fill a rectangle. Whoever is pushed in falls, and has to climb out. A narrow one can be jumped.',
  Chasm: 'Drag to fill a rectangle. A chasm is a pit with a depth of its own.',
  Fire: HARMFUL_GROUND_HINT,
  Acid: HARMFUL_GROUND_HINT,
  Lamp: 'Choose an open square to put a lamp there, or a lamp to take it away. Lamps matter in dim light and darkness.',
  Erase: 'Drag over squares to clear them of walls, rubble, hazards, doors, lamps and creatures.',
}

function withUnique<Item>(items: Item[] | undefined, added: Item): Item[] {
  return items?.some((item) => dequal(item, added)) ? items : [...(items ?? []), added]
}

export function editForStroke(
  file: EncounterFile,
  scene: Scene,
  tool: Tool,
  stroke: Stroke,
  radii = USUAL_RADII,
): Partial<EncounterFile> | undefined {
  const { width, height } = scene.map
  const map = { ...file.map, width, height }
  if (tool === 'Erase') return withAreaErased(file, stroke)
  if (tool === 'Lamp') {
    const [cell] = cellsUnder([stroke[1], stroke[1]], scene.map)
    return cell && { map: withLampToggled(map, cell, radii) }
  }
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
