import type { z } from 'zod'
import type { Path } from './pack-error.ts'
import type { Pack } from './schema.ts'

/** Returns the value as the schema reads it, or throws an error that names the place. */
export type Check = <Value>(schema: z.ZodType, value: Value, path: Path) => Value

/** Where something was declared. */
export interface Origin {
  readonly path: Path
  readonly caveat?: string | undefined
  /** For what a user wrote. Our own packs are checked by their tests. */
  readonly check?: Check | undefined
}

export const KINDS = [
  'classes',
  'subclasses',
  'species',
  'feats',
  'spells',
  'items',
  'blocks',
] as const
export type Kind = (typeof KINDS)[number]

export type Declared<Of extends Kind> = NonNullable<Pack[Of]>[number]
export type WithOrigin<Of extends Kind> = Declared<Of> & { readonly origin: Origin }

/** All that heroes can be made from. Of two with one name, the earlier counts. */
export type Content = { readonly [Of in Kind]: readonly WithOrigin<Of>[] }

export function contentOf(packs: readonly Pack[], check?: Check, others?: Content): Content {
  const listOf = (kind: Kind): unknown[] => [
    ...packs.flatMap((pack, packAt) =>
      (pack[kind] ?? []).map((declared, at) => ({
        ...declared,
        origin: {
          path: ['packs', packAt, kind, at],
          caveat: pack.caveat?.replaceAll('{name}', () => declared.name),
          check,
        },
      })),
    ),
    ...(others?.[kind] ?? []),
  ]
  return Object.fromEntries(KINDS.map((kind) => [kind, listOf(kind)])) as unknown as Content
}
