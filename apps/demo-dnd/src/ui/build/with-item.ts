import { ownCreatureOf, refersTo } from '@encounter-lab/lab/encounter/members.ts'
import type { EncounterFile, ListedCombatant } from '@encounter-lab/lab/encounter/schema.ts'
import type { LibraryItem } from '@encounter-lab/lab/files/library-item.ts'
import { withPacks } from '@encounter-lab/lab/heroes/own-packs.ts'
import type { Side } from '@encounter-lab/tabletop/creature.ts'
import { withOwnCreature } from './own-creatures.ts'

/** Raises the count of an uncustomised entry of that monster, or else adds an entry. */
export function withMonster(side: readonly ListedCombatant[], monster: string): ListedCombatant[] {
  const index = side.findIndex((combatant) => {
    const { monster: _, count: __, ...rest } = combatant
    return refersTo(combatant, monster) && Object.values(rest).every((value) => value === undefined)
  })
  const combatant = side[index]
  return combatant
    ? side.with(index, { ...combatant, count: (combatant.count ?? 1) + 1 })
    : [...side, { monster }]
}

/**
 * The change that puts something from the library into an encounter. A party or a map replaces the
 * one there.
 */
export function withItem(
  file: EncounterFile,
  item: LibraryItem,
  side: Side = 'foes',
): Partial<EncounterFile> {
  if (item.kind === 'pack') return { packs: withPacks(file.packs, [item.data], 'added') }
  if (item.kind === 'hero') {
    const { packs, ...hero } = item.data
    return { party: [...file.party, hero], packs: withPacks(file.packs, packs) }
  }
  if (item.kind === 'monster') {
    const { creatures, id } = withOwnCreature(file.creatures, item.data)
    return { creatures, [side]: withMonster(file[side], id) }
  }
  if (item.kind === 'map') {
    const unplaced = (all: ListedCombatant[]): ListedCombatant[] =>
      all.map((combatant) => ({ ...combatant, at: undefined }))
    return { map: item.data, party: unplaced(file.party), foes: unplaced(file.foes) }
  }
  let { creatures } = file
  const party = item.data.party.map((combatant) => {
    const own = ownCreatureOf(item.data, combatant)
    if (!own) return combatant
    const added = withOwnCreature(creatures, own)
    creatures = added.creatures
    return { ...combatant, monster: added.id }
  })
  return { party, creatures, packs: withPacks(file.packs, item.data.packs) }
}
