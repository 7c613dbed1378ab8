import { nameOfListed } from '@encounter-lab/lab/encounter/members.ts'
import { headcount } from '@encounter-lab/lab/encounter/variants.ts'
import { type ItemKind, type LibraryItem, renamed } from '@encounter-lab/lab/files/library-item.ts'
import { crText } from '@encounter-lab/lab/text/abilities/creature.ts'
import type { Collection } from '../../storage/collection.ts'
import { newId, type Stored, type StoredFight, type StoredRecord } from '../../storage/database.ts'
import { fights } from '../../storage/fights.ts'
import { addItem, changeItem, copyName, readingOf } from '../../storage/items.ts'
import { records } from '../../storage/records.ts'
import { FIGHT_VERSION } from '../../storage/saved-fight.ts'

/** A record or a fight, as the Library lists it. */
export interface Thing extends Stored {
  readonly kind: ItemKind | 'fight' | 'unreadable'
  readonly name: string
  readonly about: string
  /** Its name, and those of the creatures in it. */
  readonly searchText: string
  readonly item?: LibraryItem
  readonly collection: Pick<Collection<Stored>, 'update' | 'remove' | 'saveStateOf'>
  readonly rename?: (name: string) => unknown
  readonly copy?: () => unknown
}

function membersIn(item: LibraryItem): string[] {
  if (item.kind !== 'encounter' && item.kind !== 'party') return []
  const { party, creatures } = item.data
  const all = item.kind === 'encounter' ? [...party, ...item.data.foes] : party
  return all.map((listed) => nameOfListed(listed, creatures))
}

function aboutOf(item: LibraryItem): string {
  switch (item.kind) {
    case 'encounter':
      return `${headcount(item.data.party)} against ${headcount(item.data.foes)}`
    case 'party':
      return item.data.party
        .map((listed) =>
          listed.class
            ? `${listed.class} ${listed.level}`
            : nameOfListed(listed, item.data.creatures),
        )
        .join(', ')
    case 'hero':
      return `${item.data.class ?? item.data.monster} ${item.data.level ?? ''}`
    case 'monster':
      return `CR ${crText(item.data.cr)}, ${item.data.hp} HP${item.data.edition ? `, ${item.data.edition} rules` : ''}`
    case 'map':
      return `${item.data.rows?.[0]?.length ?? item.data.width ?? '–'} × ${item.data.rows?.length ?? item.data.height ?? '–'}`
  }
}

function recordThing(record: StoredRecord): Thing {
  const { id, savedAt, isDeleted } = record
  const { item, problem } = readingOf(record)
  const name = typeof record.name === 'string' ? record.name : 'Unnamed'
  const common = { id, savedAt, isDeleted, name, collection: records }
  if (!item) {
    const about = `${problem} It is kept, and goes into backups.`
    return { ...common, kind: 'unreadable', about, searchText: name }
  }
  return {
    ...common,
    kind: item.kind,
    item,
    about: aboutOf(item),
    searchText: [name, aboutOf(item), ...membersIn(item)].join(' '),
    rename: (to) => changeItem(id, item, renamed(item, to)),
    copy: () => addItem(renamed(item, copyName(name))),
  }
}

async function copyFight(id: string): Promise<void> {
  const { fight } = await fights.open(id)
  fights.save(newId(), { ...fight, name: copyName(fight.name) })
}

function fightThing({ id, savedAt, isDeleted, name, version, status, round }: StoredFight): Thing {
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
      about: 'It is from a newer Encounter Lab, and is kept.',
    }
  return {
    ...common,
    kind: 'fight',
    about: `${status} in round ${round}`,
    rename: (to) => fights.update(id, { name: to, saveId: newId() }),
    copy: () => copyFight(id),
  }
}

export function allThings(): Thing[] {
  const played = fights.all().filter(({ isUntouched }) => !isUntouched)
  return [...records.all().map(recordThing), ...played.map(fightThing)]
}
