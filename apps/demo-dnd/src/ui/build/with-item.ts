import { ownCreatureOf, refersTo } from '@encounter-lab/lab/encounter/members.ts'
import type { EncounterFile, ListedCombatant } from '@encounter-lab/lab/encounter/schema.ts'
import type { LibraryItem } from '@encounter-lab/lab/files/library-item.ts'
import type { Side } from '@encounter-lab/tabletop/creature.ts'
import { withOwnCreature } from './own-creatures.ts'

/** One more of a kind that is listed plainly, or else a new entry. */
export function withMonster(side: readonly ListedCombatant[], monster: string): ListedCombatant[] {
  const at = side.findIndex((listed) => {
    const { monster: _, count: __, ...rest } = listed
    return refersTo(listed, monster) && Object.values(rest).every((value) => value === undefined)
  })
  const listed = side[at]
  return listed
    ? side.with(at, { ...listed, count: (listed.count ?? 1) + 1 })
    : [...side, { monster }]
}

/** Without what holds for one fight only. */
export function atRest({
  id,
  at,
  feetUp,
  hp,
  temporaryHp,
  spent,
  conditions,
  running,
  surprised,
  arrives,
  ...kept
}: ListedCombatant): ListedCombatant {
  return kept
}

/** The change that puts something from the library into an encounter. A party or a map replaces the one there. */
export function withItem(
  file: EncounterFile,
  item: LibraryItem,
  side: Side = 'foes',
): Partial<EncounterFile> {
  if (item.kind === 'hero') return { party: [...file.party, item.data] }
  if (item.kind === 'monster') {
    const { creatures, id } = withOwnCreature(file.creatures, item.data)
    return { creatures, [side]: withMonster(file[side], id) }
  }
  if (item.kind === 'map') {
    const unplaced = (all: ListedCombatant[]): ListedCombatant[] =>
      all.map((listed) => ({ ...listed, at: undefined }))
    return { map: item.data, party: unplaced(file.party), foes: unplaced(file.foes) }
  }
  let { creatures } = file
  const party = item.data.party.map((listed) => {
    const own = ownCreatureOf(item.data, listed)
    if (!own) return listed
    const added = withOwnCreature(creatures, own)
    creatures = added.creatures
    return { ...listed, monster: added.id }
  })
  return { party, creatures }
}
