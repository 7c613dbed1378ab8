import type { EncounterFile } from '../../formats/encounter/schema.ts'
import type { Imported } from '../../formats/import/imported.ts'
import { type Item, itemOf } from '../../formats/library-item.ts'
import { listText } from '../../formats/words.ts'
import { holdPicture } from '../../storage/pictures.ts'
import { withItem } from '../build/with-item.ts'
import { library } from '../library/use-library.ts'
import { nameOfListed } from '../workbench/bench-page.tsx'
import { workbench } from '../workbench/workbench.ts'

/** Several heroes make a party. Each is in the form that the library gives back, so that twins compare equal. */
function itemsOf({ creatures, heroes, maps, encounters }: Imported): Item[] {
  const party = heroes.map(({ listed }) => listed)
  const name = listText(party.map(nameOfListed)).slice(0, 100)
  const [hero, second] = party
  return [
    ...encounters.map(({ file }): Item => ({ kind: 'encounter', name: file.name, data: file })),
    ...(hero && !second ? [{ kind: 'hero', name, data: hero } as const] : []),
    ...(second ? [{ kind: 'party' as const, name, data: { party, creatures: [] } }] : []),
    ...creatures.map(({ sheet }): Item => ({ kind: 'monster', name: sheet.name, data: sheet })),
    ...maps.map(({ name, map }): Item => ({ kind: 'map', name, data: map })),
  ].map(itemOf)
}

function holdPictures({ maps, encounters }: Imported): void {
  for (const { picture } of maps) if (picture) holdPicture(picture)
  for (const { pictures } of encounters) pictures.forEach(holdPicture)
}

/** Resolves with whether it is all in the library. What is there already is not added twice. */
export async function keep(imported: Imported): Promise<boolean> {
  holdPictures(imported)
  await library.update()
  const printOf = ({ name, data }: Item): string => JSON.stringify([name, data])
  const known = new Set(
    library.records.flatMap(({ item, record }) => (item && !record.isDeleted ? printOf(item) : [])),
  )
  return library.add(...itemsOf(imported).filter((item) => !known.has(printOf(item))))
}

export function openInBuild(imported: Imported, file: EncounterFile): void {
  holdPictures(imported)
  workbench.adopt(file)
  workbench.keep(file)
  location.assign('#/build')
}

/** As one edit, so that one Undo takes it all back. */
export async function addToEncounter(imported: Imported): Promise<void> {
  await workbench.resume()
  if (workbench.file) {
    const file = { ...workbench.file }
    for (const item of itemsOf({ ...imported, encounters: [] }))
      Object.assign(file, withItem(file, item))
    workbench.edit(file)
  }
  location.assign('#/build')
}
