// Changes a feature where it is declared: in the hero, or in a pack. Ours are copied first.

import { BUILT_IN } from '@encounter-lab/content/packs/built-in.ts'
import type { Kind, Origin } from '@encounter-lab/content/packs/content.ts'
import type { Path } from '@encounter-lab/content/packs/pack-error.ts'
import { type Feature, featureSchema, type Pack } from '@encounter-lab/content/packs/schema.ts'
import { sheetOf } from '@encounter-lab/lab/encounter/sheets.ts'
import { InputError, throwInputError } from '@encounter-lab/lab/files/input-error.ts'
import { conform, pathText } from '@encounter-lab/lab/files/json.ts'
import { packOf } from '@encounter-lab/lab/files/pack-file.ts'
import {
  entriesOf,
  isSamePack,
  type PackEntry,
  withPacks,
} from '@encounter-lab/lab/heroes/own-packs.ts'
import { refittedIfValid } from '../combatant-edits.ts'
import type { HeroChange, HeroView } from './hero-view.ts'

export const MY_VERSIONS: Pack = {
  name: 'My versions',
  caveat: '{name} is edited from a model-written stand-in.',
}

type Node = Readonly<Record<string | number, unknown>>

const valueAt = (root: unknown, path: Path): unknown =>
  path.reduce((node, key) => (node as Node | undefined)?.[key], root)

function withValueAt<Root>(root: Root, [key, ...rest]: Path, value: unknown): Root {
  if (key === undefined) return value as Root
  const inner = withValueAt((root as Node)[key], rest, value)
  return (Array.isArray(root) ? root.with(Number(key), inner) : { ...root, [key]: inner }) as Root
}

const isInPack = ({ path }: Origin): boolean => path[0] === 'packs'

/** All but the SRD's. */
export const isEditable = ({ takesPacks }: HeroView, origin: Origin): boolean =>
  !isInPack(origin) || (takesPacks && !!(origin.check ?? origin.caveat))

/** The subclass, feat or the like that a feature belongs to. */
interface Place {
  readonly kind: Kind
  readonly entry: PackEntry
  /** The keys from the entry to the feature. */
  readonly within: Path
  /** Undefined if it is one of ours. */
  readonly pack: Pack | undefined
}

export function placeOf({ file, content }: HeroView, origin: Origin): Place | undefined {
  if (!isInPack(origin)) return undefined
  const [, packAt, kind, at, ...within] = origin.path as [string, number, Kind, number, ...Path]
  const declared = content[kind].find(
    ({ origin: { path, check } }) => check === origin.check && path[1] === packAt && path[3] === at,
  )
  const { origin: _, ...entry } = declared as NonNullable<typeof declared>
  return { kind, entry, within, pack: origin.check && file.packs?.[packAt] }
}

/** The feature as it is written. */
export function declaredAt(view: HeroView, origin: Origin): Feature {
  const place = placeOf(view, origin)
  return (place ? valueAt(place.entry, place.within) : valueAt(view.hero, origin.path)) as Feature
}

/** Its errors give their places from the feature on, which is all that the user has in view. */
function placedWithin<Value>(path: Path, work: () => Value): Value {
  try {
    return work()
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    const prefix = pathText(path)
    throw new InputError(
      error.problems.map(({ where, message }) => ({
        where: where.startsWith(prefix) ? where.slice(prefix.length).replace(/^\./, '') : where,
        message,
      })),
    )
  }
}

function changeOf(view: HeroView, origin: Origin, value: unknown): HeroChange & { path: Path } {
  const { file, hero } = view
  const place = placeOf(view, origin)
  if (!place)
    return {
      hero: withValueAt(hero, origin.path, conform(featureSchema, value)),
      path: origin.path,
    }
  const { kind, entry, within, pack = MY_VERSIONS } = place
  const changed = withValueAt(entry, within, value)
  const { name, class: className } = Object(changed)
  if (name !== entry.name || className !== entry.class)
    throwInputError(
      'name',
      `Heroes find it as "${entry.name}", so its name and class have to stay.`,
    )
  const own = placedWithin([kind, 0, ...within], () =>
    packOf({ name: pack.name, caveat: pack.caveat, [kind]: [changed] }, file.packs),
  )
  const packs = withPacks(file.packs, [own], 'added') ?? []
  const packAt = packs.findIndex((one) => isSamePack(one, own))
  return { hero, packs, path: ['packs', packAt, kind, 0, ...within] }
}

/** Throws an `InputError` rather than make a valid hero invalid. */
export function withFeatureChanged(view: HeroView, origin: Origin, value: unknown): HeroChange {
  const { path, hero, packs = view.file.packs } = changeOf(view, origin, value)
  const file = { ...view.file, packs }
  const fitted = refittedIfValid(file, hero)
  if (view.sheet) placedWithin(path, () => sheetOf(fitted, file))
  return { hero: fitted, packs }
}

/** The encounter's packs without the user's version of one of ours. Undefined if it is no such thing. */
export function withOursAgain(
  { file }: HeroView,
  { kind, entry, pack }: Place,
): Pack[] | undefined {
  const isSame = (one: PackEntry): boolean => one.name === entry.name && one.class === entry.class
  if (!pack || !isSamePack(pack, MY_VERSIONS) || !BUILT_IN[kind].some(isSame)) return undefined
  const left = entriesOf(pack, kind).filter((one) => !isSame(one))
  const changed = { ...pack, [kind]: left.length > 0 ? left : undefined }
  const isEmpty = !Object.values(changed).some(Array.isArray)
  return file.packs?.flatMap((one) => (one !== pack ? one : isEmpty ? [] : changed))
}
