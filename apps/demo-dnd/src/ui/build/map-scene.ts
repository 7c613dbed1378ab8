import { nameOfListed } from '@encounter-lab/lab/encounter/members.ts'
import type { EncounterFile, ListedCombatant } from '@encounter-lab/lab/encounter/schema.ts'
import { SIZES, spanOf } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Cell } from '@encounter-lab/tabletop/board.ts'
import type { Side } from '@encounter-lab/tabletop/creature.ts'
import { creatureIcon } from '../fifth/icons/creatures.ts'
import type { Scene, TokenData } from '../game/view.ts'
import { sheetFor } from './combatant-edits.ts'
import { lamplightOf } from './lamplight.ts'
import { repairedMap } from './map-edits.ts'

interface RosterEntry {
  readonly side: Side
  readonly index: number
  readonly combatant: ListedCombatant
}

export function rosterOf(file: EncounterFile): RosterEntry[] {
  return (['party', 'foes'] as const).flatMap((side) =>
    file[side].map((combatant, index) => ({ side, index, combatant })),
  )
}

export function tokenAt({ tokens }: Scene, at: Cell): TokenData | undefined {
  return tokens.find(
    ({ x, y, span }) => at.x >= x && at.x < x + span && at.y >= y && at.y < y + span,
  )
}

export function sceneOf(file: EncounterFile): Scene {
  const map = repairedMap(file)
  const tokens = rosterOf(file).flatMap(({ side, combatant }, id): TokenData[] => {
    const sheet = combatant.at && sheetFor(file, combatant)
    if (!sheet || !combatant.at) return []
    const {
      hp = sheet.hp,
      feetUp = 0,
      at: [x, y],
    } = combatant
    return [
      {
        id,
        name: nameOfListed(combatant, file.creatures),
        icon: creatureIcon(sheet),
        side,
        x,
        y,
        span: spanOf(SIZES.indexOf(sheet.size)),
        feetUp,
        hp,
        max: sheet.hp,
        temporaryHp: 0,
        state: 'up',
        effects: combatant.hidden ? ['Hidden'] : [],
        concealment: combatant.hidden ? 'hidden' : undefined,
      },
    ]
  })
  const squares = tokens
    .filter(({ x, y }) => x >= 0 && y >= 0)
    .map((occupant) => ({ x: occupant.x, y: occupant.y, occupant }))
  return {
    map,
    openDoors: map.doors.map(({ open }) => open),
    zones: [],
    lighting: lamplightOf(map),
    tokens,
    squares,
    activeId: undefined,
  }
}
