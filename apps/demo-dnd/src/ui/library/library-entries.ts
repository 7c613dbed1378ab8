import { classLevelsText, isHero } from '@encounter-lab/content/heroes/plan.ts'
import { KINDS } from '@encounter-lab/content/packs/content.ts'
import { nameOfListed } from '@encounter-lab/lab/encounter/members.ts'
import { headcount } from '@encounter-lab/lab/encounter/variants.ts'
import { type ItemKind, type LibraryItem, renamed } from '@encounter-lab/lab/files/library-item.ts'
import { contentsText, entriesOf } from '@encounter-lab/lab/heroes/own-packs.ts'
import { crText } from '@encounter-lab/lab/text/abilities/creature.ts'
import type { Collection } from '../../storage/collection.ts'
import { newId, type Stored, type StoredFight, type StoredRecord } from '../../storage/database.ts'
import { fights } from '../../storage/fights.ts'
import { addItem, changeItem, copyName, parseRecord } from '../../storage/items.ts'
import { records } from '../../storage/records.ts'
import { FIGHT_VERSION } from '../../storage/saved-fight.ts'

/** A record or a fight, as the Library lists it. */
export interface LibraryEntry extends Stored {
  readonly kind: ItemKind | 'fight' | 'unreadable'
  readonly name: string
  readonly description: string
  /** Its name, and those of the creatures or entries in it. */
  readonly searchText: string
  readonly item?: LibraryItem
  readonly collection: Pick<Collection<Stored>, 'update' | 'remove' | 'saveStateOf'>
  readonly rename?: (name: string) => unknown
  readonly copy?: () => unknown
}

function membersIn(item: LibraryItem): string[] {
  if (item.kind === 'pack')
    return KINDS.flatMap((kind) => entriesOf(item.data, kind).map(({ name }) => name))
  if (item.kind !== 'encounter' && item.kind !== 'party') return []
  const { party, creatures } = item.data
  const all = item.kind === 'encounter' ? [...party, ...item.data.foes] : party
  return all.map((combatant) => nameOfListed(combatant, creatures))
}

function descriptionOf(item: LibraryItem): string {
  switch (item.kind) {
    case 'encounter':
      return `${headcount(item.data.party)} against ${headcount(item.data.foes)}`
    case 'party':
      return item.data.party
        .map((combatant) =>
          isHero(combatant)
            ? classLevelsText(combatant)
            : nameOfListed(combatant, item.data.creatures),
        )
        .join(', ')
    case 'hero':
      return item.data.monster ?? classLevelsText(item.data)
    case 'pack':
      return contentsText(item.data)
    case 'monster':
      return `CR ${crText(item.data.cr)}, ${item.data.hp} HP${item.data.edition ? `, ${item.data.edition} rules` : ''}`
    case 'map':
      return `${item.data.rows?.[0]?.length ?? item.data.width ?? '–'} × ${item.data.rows?.length ?? item.data.height ?? '–'}`
  }
}

function recordEntry(record: StoredRecord): LibraryEntry {
  const { id, savedAt, isDeleted } = record
  const { item, problem } = parseRecord(record)
  const name = typeof record.name === 'string' ? record.name : 'Unnamed'
  const common = { id, savedAt, isDeleted, name, collection: records }
  if (!item) {
    const description = `${problem} It is kept, and goes into backups.`
    return { ...common, kind: 'unreadable', description, searchText: name }
  }
  return {
    ...common,
    kind: item.kind,
    item,
    description: descriptionOf(item),
    searchText: [name, descriptionOf(item), ...membersIn(item)].join(' '),
    rename: (to) => changeItem(id, item, renamed(item, to)),
    copy: () => addItem(renamed(item, copyName(name))),
  }
}

async function copyFight(id: string): Promise<void> {
  const { fight } = await fights.open(id)
  fights.save(newId(), { ...fight, name: copyName(fight.name) })
}

function fightEntry({
  id,
  savedAt,
  isDeleted,
  name,
  version,
  status,
  round,
}: StoredFight): LibraryEntry {
  const common = {
    id,
    savedAt,
    isDeleted,
    name: `${name}`,
    searchText: `${name}`,
    collection: fights,
  }
  if (version > FIGHT_VERSION)
    return {
      ...common,
      kind: 'unreadable',
      description: 'It is from a newer Encounter Lab, and is kept.',
    }
  return {
    ...common,
    kind: 'fight',
    description: `${status} in round ${round}`,
    rename: (to) => fights.update(id, { name: to, saveId: newId() }),
    copy: () => copyFight(id),
  }
}

export function libraryEntries(): LibraryEntry[] {
  const played = fights.all().filter(({ isUntouched }) => !isUntouched)
  return [...records.all().map(recordEntry), ...played.map(fightEntry)]
}
