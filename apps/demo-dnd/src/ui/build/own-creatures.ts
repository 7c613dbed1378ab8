import { STAT_BLOCKS } from '@encounter-lab/content/bestiary.ts'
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

/** A number that is changed on the creature is meant, so no combatant of it goes on overriding that one. */
function following(listed: ListedCombatant, before: Sheet, after: Sheet): ListedCombatant {
  const overrides = Object.entries(listed.overrides ?? {}).filter(([key]) =>
    dequal(before[key as keyof Sheet], after[key as keyof Sheet]),
  )
  return {
    ...listed,
    overrides: overrides.length > 0 ? Object.fromEntries(overrides) : undefined,
    hp: listed.hp && before.hp !== after.hp ? Math.min(listed.hp, after.hp) : listed.hp,
  }
}

/** The combatants that are this creature follow it, and no other does. */
export function withCreatureChanged(file: EncounterFile, at: number, sheet: Sheet): EncounterFile {
  const before = file.creatures[at] as OwnCreature
  const after = withFreeId(sheet, file.creatures.toSpliced(at, 1))
  const side = (entries: ListedCombatant[]): ListedCombatant[] =>
    entries.map((listed) =>
      refersTo(listed, idOf(before))
        ? { ...following(listed, before, after), monster: idOf(after) }
        : listed,
    )
  const creatures = file.creatures.with(at, after)
  return { ...file, creatures, party: side(file.party), foes: side(file.foes) }
}

/** A file's own creature may hide the bestiary's of this name. Afterwards it does not. */
export function withBestiaryName(file: EncounterFile, name: string): EncounterFile {
  const at = file.creatures.findIndex((one) => keyOf(idOf(one)) === keyOf(name))
  const hiding = file.creatures[at]
  return hiding ? withCreatureChanged(file, at, hiding) : file
}
