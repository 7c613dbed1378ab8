import type { EncounterFile, Listed } from '../../formats/encounter/schema.ts'
import type { Item } from '../../formats/library-item.ts'
import { keyOf } from '../../formats/refusal.ts'
import type { Side } from '../../rules/creature.ts'
import type { Sheet } from '../../rules/fifth/vocabulary/sheet.ts'

/** An encounter carries its own copy. One that differs from a namesake in it gets another name. */
function withCreature(
  creatures: readonly Sheet[],
  sheet: Sheet,
): { creatures: Sheet[]; name: string } {
  for (let nth = 1; ; nth++) {
    const name = nth === 1 ? sheet.name : `${sheet.name.slice(0, 90)} (${nth})`
    const known = creatures.find((one) => keyOf(one.name) === keyOf(name))
    if (!known) return { creatures: [...creatures, { ...sheet, name }], name }
    if (JSON.stringify({ ...known, name: '' }) === JSON.stringify({ ...sheet, name: '' }))
      return { creatures: [...creatures], name }
  }
}

/** One more of a kind that is listed plainly, or else a new entry. */
export function withMonster(side: readonly Listed[], monster: string): Listed[] {
  const at = side.findIndex(
    ({ monster: known, count: _, ...rest }) =>
      known === monster && Object.values(rest).every((value) => value === undefined),
  )
  const listed = side[at]
  return listed
    ? side.with(at, { ...listed, count: (listed.count ?? 1) + 1 })
    : [...side, { monster }]
}

/** Without what holds for one fight only. */
export function atRest({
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
}: Listed): Listed {
  return kept
}

/** The change that puts something from the library into an encounter. A party or a map replaces the one there. */
export function withItem(
  file: EncounterFile,
  item: Item,
  side: Side = 'foes',
): Partial<EncounterFile> {
  if (item.kind === 'hero') return { party: [...file.party, item.data] }
  if (item.kind === 'monster') {
    const { creatures, name } = withCreature(file.creatures, item.data)
    return { creatures, [side]: withMonster(file[side], name) }
  }
  if (item.kind === 'map') {
    const unplaced = (all: Listed[]): Listed[] =>
      all.map((listed) => ({ ...listed, at: undefined }))
    return { map: item.data, party: unplaced(file.party), foes: unplaced(file.foes) }
  }
  let { creatures } = file
  const party = item.data.party.map((listed) => {
    const own = item.data.creatures.find(({ name }) => keyOf(name) === keyOf(listed.monster ?? ''))
    if (!own) return listed
    const added = withCreature(creatures, own)
    creatures = added.creatures
    return { ...listed, monster: added.name }
  })
  return { party, creatures }
}
