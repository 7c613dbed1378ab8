import type { Imported } from '@encounter-lab/importers/imported.ts'
import { nameOfListed } from '@encounter-lab/lab/encounter/members.ts'
import type { LibraryItem } from '@encounter-lab/lab/files/library-item.ts'
import { withPacks } from '@encounter-lab/lab/heroes/own-packs.ts'
import { listText } from '@encounter-lab/lab/text/words.ts'
import { navigate } from 'wouter/use-hash-location'
import { addMissingItems } from '../../storage/items.ts'
import { cachePicture } from '../../storage/pictures.ts'
import { records } from '../../storage/records.ts'
import { monsterItem } from '../build/own-creatures.ts'
import { encounterItem } from '../editor/encounter-editor.ts'
import { notices } from '../shell/notices.ts'
import { inbox } from './inbox.ts'

/** Several heroes make a party. */
export function itemsOf({
  creatures,
  heroes,
  maps,
  encounters,
  packs: ownPacks,
}: Imported): LibraryItem[] {
  const party = heroes.map(({ listed: combatant }) => combatant)
  const name = listText(party.map((combatant) => nameOfListed(combatant))).slice(0, 100)
  const [hero, second] = party
  const packs = withPacks(
    [],
    heroes.flatMap((one) => one.packs ?? []),
  )
  return [
    ...encounters.map(({ file }) => encounterItem(file)),
    ...ownPacks.map((data): LibraryItem => ({ kind: 'pack', name: data.name, data })),
    ...(hero && !second ? [{ kind: 'hero', name, data: { ...hero, packs } } as const] : []),
    ...(second ? [{ kind: 'party' as const, name, data: { party, creatures: [], packs } }] : []),
    ...creatures.map(({ sheet }) => monsterItem(sheet)),
    ...maps.map(({ name, map }): LibraryItem => ({ kind: 'map', name, data: map })),
  ]
}

/**
 * Moves all that waits for review into the library, which holds nothing twice. Returns the id of
 * each item.
 */
export function keepReviewed(): string[] {
  const { imported } = inbox
  for (const { picture } of imported.maps) if (picture) cachePicture(picture)
  for (const { pictures } of imported.encounters) pictures.forEach(cachePicture)
  const ids = addMissingItems(itemsOf(imported))
  void inbox.clear()
  // Whatever it offered to put back is no longer wanted.
  notices.show(undefined)
  return ids
}

/** An encounter of ours that comes alone has nothing to review, and opens at once. */
export async function importFile(file: Blob, name: string): Promise<boolean> {
  const { hash } = location
  const [isFullyRead] = await Promise.all([inbox.readFile(file, name), records.load()])
  const [only, other] = inbox.all().filter(({ kind }) => kind !== 'notes')
  const isStillHere = location.hash === hash
  if (only?.kind === 'encounters' && !other && inbox.pending === 0 && isStillHere)
    navigate(`/build/${keepReviewed()[0]}`)
  return isFullyRead
}
