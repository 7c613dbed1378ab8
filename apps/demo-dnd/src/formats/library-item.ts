import { z } from 'zod'
import { combatant, draftSchema, mapSchema } from './encounter/schema.ts'
import { sheet } from './encounter/sheet-schema.ts'
import { conform } from './json.ts'
import { Refusal, refuse } from './refusal.ts'

export const ITEM_VERSION = 1

const SCHEMAS = {
  encounter: draftSchema,
  /** With the custom creatures that are in it. */
  party: draftSchema.pick({ party: true, creatures: true }),
  hero: combatant,
  monster: sheet,
  map: mapSchema,
}

export type ItemKind = keyof typeof SCHEMAS

export type DataOf<Kind extends ItemKind> = z.output<(typeof SCHEMAS)[Kind]>

/** Something that a user keeps. */
export type Item = {
  [Kind in ItemKind]: { readonly kind: Kind; readonly name: string; readonly data: DataOf<Kind> }
}[ItemKind]

const envelope = z.object({
  kind: z.enum(Object.keys(SCHEMAS) as ItemKind[]),
  name: z.string(),
  data: z.unknown(),
})

/** Throws a `Refusal` for a record that can't be used. */
export function itemOf(record: unknown): Item {
  if (Object(record).version > ITEM_VERSION) refuse('', 'It is from a newer Encounter Lab.')
  try {
    const { kind, name, data } = conform(envelope, record)
    return { kind, name, data: conform(SCHEMAS[kind], data) } as Item
  } catch (error) {
    if (error instanceof Refusal) refuse('', `It is damaged. ${error.message}`)
    throw error
  }
}
