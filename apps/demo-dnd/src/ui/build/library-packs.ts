// What the library's packs offer can be picked before the encounter carries them.

import type { Kind } from '@encounter-lab/content/packs/content.ts'
import { lookUp, normalizedName } from '@encounter-lab/content/packs/lookup.ts'
import type { Pack } from '@encounter-lab/content/packs/schema.ts'
import type { EncounterFile } from '@encounter-lab/lab/encounter/schema.ts'
import {
  entriesOf,
  type PackEntry,
  uncheckedContentWith,
  withPacks,
} from '@encounter-lab/lab/heroes/own-packs.ts'
import { itemsOfKind } from '../../storage/items.ts'
import { sortedNames } from './combatant-edits.ts'

export const libraryPacks = (): Pack[] => itemsOfKind('pack').map(({ data }) => data)

interface Pickable {
  readonly names: string[]
  /** The encounter's packs, with that of the library which this name needs. */
  readonly packsWith: (name?: string) => EncounterFile['packs']
}

/** `className` is for subclasses. */
export function pickable(
  { packs }: Pick<EncounterFile, 'packs'>,
  library: readonly Pack[],
  kind: Kind,
  className = '',
): Pickable {
  const fitting = (entries: readonly PackEntry[]): PackEntry[] =>
    entries.filter((one) => normalizedName(one.class ?? '') === normalizedName(className))
  const present = fitting(uncheckedContentWith(packs)[kind])
  const entriesIn = (pack: Pack): PackEntry[] => fitting(entriesOf(pack, kind))
  return {
    names: sortedNames([...present, ...library.flatMap(entriesIn)]),
    packsWith(name = '') {
      const pack = !lookUp(present, name) && library.find((one) => lookUp(entriesIn(one), name))
      return pack ? withPacks(packs, [pack]) : packs
    },
  }
}
