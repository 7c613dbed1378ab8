import { STAT_BLOCKS } from '@encounter-lab/content/stat-blocks.ts'
import { idOf, refersTo, unusedId } from '@encounter-lab/lab/encounter/members.ts'
import type {
  EncounterFile,
  ListedCombatant,
  OwnCreature,
} from '@encounter-lab/lab/encounter/schema.ts'
import { keyOf } from '@encounter-lab/lab/files/input-error.ts'
import type { LibraryItem } from '@encounter-lab/lab/files/library-item.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import { dequal } from 'dequal'

export function withoutId({ id: _, ...sheet }: OwnCreature): Sheet {
  return sheet
}

export function monsterItem(creature: OwnCreature): LibraryItem {
  return { kind: 'monster', name: creature.name, data: withoutId(creature) }
}

export function isSameCreature(one: OwnCreature, other: OwnCreature): boolean {
  return (
    one.name === other.name && JSON.stringify(withoutId(one)) === JSON.stringify(withoutId(other))
  )
}

/** With an id where its name is that of one of the others, or of a creature of the bestiary. */
function withFreeId(creature: OwnCreature, others: readonly OwnCreature[]): OwnCreature {
  const id = unusedId(creature.name, [...others, ...STAT_BLOCKS].map(idOf))
  return { ...withoutId(creature), ...(id !== creature.name && { id }) }
}

/** An encounter carries its own copy, once. */
export function withOwnCreature(
  creatures: readonly OwnCreature[],
  wanted: OwnCreature,
): { creatures: OwnCreature[]; id: string } {
  const known = creatures.find((one) => isSameCreature(one, wanted))
  const added = known ?? withFreeId(wanted, creatures)
  return { creatures: known ? [...creatures] : [...creatures, added], id: idOf(added) }
}

/** The combatant keeps its count, its place and its adjustments, and has this stat block. */
export function withStatBlock(
  file: EncounterFile,
  combatant: ListedCombatant,
  sheet: Sheet,
): Partial<EncounterFile> {
  const { creatures, id } = withOwnCreature(file.creatures, sheet)
  const side = (entries: ListedCombatant[]): ListedCombatant[] =>
    entries.map((one) => (one === combatant ? { ...one, monster: id } : one))
  return { creatures, party: side(file.party), foes: side(file.foes) }
}

/**
 * Drops a combatant's override of any number that was just edited on its creature, so that the edit
 * shows.
 */
function withStaleOverridesDropped(
  combatant: ListedCombatant,
  before: Sheet,
  after: Sheet,
): ListedCombatant {
  const overrides = Object.entries(combatant.overrides ?? {}).filter(([key]) =>
    dequal(before[key as keyof Sheet], after[key as keyof Sheet]),
  )
  return {
    ...combatant,
    overrides: overrides.length > 0 ? Object.fromEntries(overrides) : undefined,
    hp: combatant.hp && before.hp !== after.hp ? Math.min(combatant.hp, after.hp) : combatant.hp,
  }
}

/** Also updates the combatants that refer to this creature. */
export function withCreatureChanged(
  file: EncounterFile,
  index: number,
  sheet: Sheet,
): EncounterFile {
  const before = file.creatures[index] as OwnCreature
  const after = withFreeId(sheet, file.creatures.toSpliced(index, 1))
  const side = (entries: ListedCombatant[]): ListedCombatant[] =>
    entries
      .map((combatant) =>
        refersTo(combatant, idOf(before))
          ? { ...withStaleOverridesDropped(combatant, before, after), monster: idOf(after) }
          : combatant,
      )
      .map((combatant) =>
        refersTo(combatant.secondPhase ?? {}, idOf(before))
          ? { ...combatant, secondPhase: { ...combatant.secondPhase, monster: idOf(after) } }
          : combatant,
      )
  const creatures = file.creatures.with(index, after)
  return { ...file, creatures, party: side(file.party), foes: side(file.foes) }
}

/** A file's own creature may hide the bestiary's of this name. Afterwards it does not. */
export function withBestiaryName(file: EncounterFile, name: string): EncounterFile {
  const index = file.creatures.findIndex((one) => keyOf(idOf(one)) === keyOf(name))
  const hiding = file.creatures[index]
  return hiding ? withCreatureChanged(file, index, hiding) : file
}
