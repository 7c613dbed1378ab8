import { nameOfListed } from '@encounter-lab/lab/encounter/members.ts'
import type { EncounterFile, ListedCombatant } from '@encounter-lab/lab/encounter/schema.ts'
import { SIZES, spanOf } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Cell } from '@encounter-lab/tabletop/board.ts'
import type { Side } from '@encounter-lab/tabletop/creature.ts'
import { creatureIcon } from '../fifth/icons/creatures.ts'
import type { Piece, Scene } from '../game/view.ts'
import { sheetFor } from './listed.ts'
import { drawable } from './map-edits.ts'

interface RosterEntry {
  readonly side: Side
  readonly at: number
  readonly listed: ListedCombatant
}

export function entriesOf(file: EncounterFile): RosterEntry[] {
  return (['party', 'foes'] as const).flatMap((side) =>
    file[side].map((listed, at) => ({ side, at, listed })),
  )
}

export function pieceAt({ pieces }: Scene, at: Cell): Piece | undefined {
  return pieces.find(
    ({ x, y, span }) => at.x >= x && at.x < x + span && at.y >= y && at.y < y + span,
  )
}

export function sceneOf(file: EncounterFile): Scene {
  const map = drawable(file)
  const pieces = entriesOf(file).flatMap(({ side, listed }, id): Piece[] => {
    const sheet = listed.at && sheetFor(file, listed)
    if (!sheet || !listed.at) return []
    const {
      hp = sheet.hp,
      feetUp = 0,
      at: [x, y],
    } = listed
    return [
      {
        id,
        name: nameOfListed(listed, file.creatures),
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
        effects: [],
      },
    ]
  })
  const squares = pieces
    .filter(({ x, y }) => x >= 0 && y >= 0)
    .map((occupant) => ({ x: occupant.x, y: occupant.y, occupant }))
  return {
    map,
    openDoors: map.doors.map(({ open }) => open),
    zones: [],
    pieces,
    squares,
    activeId: undefined,
  }
}
