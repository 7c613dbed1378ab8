import { packSchema } from '@encounter-lab/content/packs/schema.ts'
import { sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import { z } from 'zod'
import { combatant, draftSchema, mapSchema } from '../encounter/schema.ts'
import { listedFromVersion1, upgraded } from '../encounter/upgrade.ts'
import { InputError, throwInputError } from './input-error.ts'
import { conform } from './json.ts'

export const ITEM_VERSION = 2

const SCHEMAS = {
  encounter: draftSchema,
  /** With the custom creatures that are in it, and the packs that its heroes need. */
  party: draftSchema.pick({ party: true, creatures: true, packs: true }),
  hero: combatant.extend({ packs: draftSchema.shape.packs }),
  monster: sheet,
  map: mapSchema,
  pack: packSchema,
}

export type ItemKind = keyof typeof SCHEMAS

export type DataOf<Kind extends ItemKind> = z.output<(typeof SCHEMAS)[Kind]>

/** Something that a user keeps. */
export type LibraryItem = {
  [Kind in ItemKind]: { readonly kind: Kind; readonly name: string; readonly data: DataOf<Kind> }
}[ItemKind]

const envelope = z.object({
  kind: z.enum(Object.keys(SCHEMAS) as ItemKind[]),
  name: z.string(),
  data: z.unknown(),
})

function fromVersion1(item: LibraryItem): LibraryItem {
  if (item.kind === 'encounter') return { ...item, data: upgraded({ ...item.data, version: 1 }) }
  if (item.kind === 'hero') return { ...item, data: listedFromVersion1(item.data, []) }
  if (item.kind !== 'party') return item
  const { party, creatures } = item.data
  return {
    ...item,
    data: { creatures, party: party.map((listed) => listedFromVersion1(listed, creatures)) },
  }
}

/** The same for two items that differ in nothing that a user can see. */
export function fingerprintOf({ kind, name, data }: LibraryItem): string {
  return JSON.stringify([kind, name, { ...data, version: undefined }])
}

/** Whatever holds its own name takes the new one too. */
export function renamed(item: LibraryItem, name: string): LibraryItem {
  if (item.kind === 'party' || item.kind === 'map') return { ...item, name }
  return { ...item, name, data: { ...item.data, name } } as LibraryItem
}

/** Throws a `InputError` for a record that can't be used. */
export function itemOf(record: unknown): LibraryItem {
  const { version } = Object(record)
  if (version > ITEM_VERSION) throwInputError('', 'It is from a newer Encounter Lab.')
  try {
    const { kind, name, data } = conform(envelope, record)
    const item = { kind, name, data: conform(SCHEMAS[kind], data) } as LibraryItem
    return version === 1 ? fromVersion1(item) : item
  } catch (error) {
    if (error instanceof InputError) throwInputError('', `It is damaged. ${error.message}`)
    throw error
  }
}
