import { Board } from '@encounter-lab/tabletop/board.ts'
import type { World } from 'ecs-schedule'
import { terrainOf } from '../board/terrain.ts'
import { put } from '../resolve/movement/forced.ts'
import { spawnCreature } from '../resolve/spawn.ts'
import type { Setup } from '../schema/setup.ts'
import { COMMON_EFFECTS, standardActions } from '../schema/standard.ts'
import { FEET_PER_SQUARE } from '../schema/terms.ts'
import { type Fight, fightOf } from '../state/fight.ts'
import { Pending } from '../state/pending.ts'
import { Doors, Rulebook, Turn } from '../state/traits.ts'

/** Puts all into an empty world that needs no dice, so that every run can start from there. */
export function populate(world: World, setup: Setup): Fight {
  const { map, sheets, entrants } = setup
  const standard = sheets.map((sheet) => standardActions(sheet, terrainOf(map).hasPits))
  const definitions = { ...setup, standard, common: COMMON_EFFECTS }
  world.add(
    // A copy, so that no object is in it twice, as none is once it has been saved and loaded.
    Rulebook({ definitions: JSON.parse(JSON.stringify(definitions)) }),
    Board({ width: map.width, height: map.height }),
    Doors({ open: map.doors.map(({ open }) => open) }),
    Pending,
    Turn,
  )
  const fight = fightOf(world)
  for (const [index, entrant] of entrants.entries()) {
    const team = entrant.side === 'party' ? 0 : 1
    const creature = spawnCreature(fight, {
      ...entrant,
      sheetIndex: entrant.sheet,
      team,
      entrant: index,
    })
    if (!entrant.at) continue
    put(creature, { ...entrant.at, z: (entrant.feetUp ?? 0) / FEET_PER_SQUARE })
    if (!entrant.arrives) creature.presence = 'present'
  }
  return fight
}
