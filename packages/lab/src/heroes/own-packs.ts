// The packs that a user has written or imported.

import { classesOf, isHero } from '@encounter-lab/content/heroes/plan.ts'
import { BUILT_IN } from '@encounter-lab/content/packs/built-in.ts'
import { type Content, contentOf, KINDS, type Kind } from '@encounter-lab/content/packs/content.ts'
import { lookUp, normalizedName, subclassIn } from '@encounter-lab/content/packs/lookup.ts'
import type { Pack } from '@encounter-lab/content/packs/schema.ts'
import { memoized } from '@encounter-lab/tabletop/memoized.ts'
import { check } from '../encounter/packs.ts'
import type { ListedCombatant } from '../encounter/schema.ts'
import { sheetOf } from '../encounter/sheets.ts'
import { keyOf, undefinedIfInvalid } from '../files/input-error.ts'
import { listText } from '../text/words.ts'

export interface PackEntry {
  readonly name: string
  /** Of a subclass. */
  readonly class?: string
}

const NOUNS: Readonly<Record<Kind, string>> = {
  classes: 'class',
  subclasses: 'subclass',
  species: 'species',
  feats: 'feat',
  spells: 'spell',
  items: 'item',
  blocks: 'block',
}

const withBuiltIn = memoized((packs: readonly Pack[]) => contentOf(packs, check, BUILT_IN))

/** For an editor, which has to show a hero even while a pack names something that is missing. */
export function uncheckedContentWith(packs: readonly Pack[] | undefined): Content {
  return packs?.length ? withBuiltIn(packs) : BUILT_IN
}

export const entriesOf = (pack: Pack, kind: Kind): readonly PackEntry[] => pack[kind] ?? []

/** "1 subclass and 3 feats". */
export function contentsText(pack: Pack): string {
  const counts = KINDS.flatMap((kind) => {
    const { length } = entriesOf(pack, kind)
    return length === 0 ? [] : `${length} ${length === 1 ? NOUNS[kind] : kind}`
  })
  return listText(counts) || 'Empty'
}

export const isSamePack = (one: Pack, other: Pack): boolean => keyOf(one.name) === keyOf(other.name)

const entryKey = (entry: PackEntry): string => normalizedName(`${entry.class ?? ''}${entry.name}`)

/** All of `winner`, and what only `other` has. */
function merged(winner: Pack, other: Pack): Pack {
  const lists = KINDS.flatMap((kind) => {
    const own = entriesOf(winner, kind)
    const keys = new Set(own.map(entryKey))
    const more = entriesOf(other, kind).filter((entry) => !keys.has(entryKey(entry)))
    return more.length > 0 ? [[kind, [...own, ...more]]] : []
  })
  return { ...winner, ...Object.fromEntries(lists) }
}

/** Packs of one name become one, so that no hero loses what it names. `winner` settles an entry that both have. */
export function withPacks(
  present: readonly Pack[] = [],
  added: readonly Pack[] = [],
  winner: 'present' | 'added' = 'present',
): Pack[] | undefined {
  const all = [...present]
  for (const pack of added) {
    const at = all.findIndex((one) => isSamePack(one, pack))
    const twin = all[at]
    if (!twin) all.push(pack)
    else all[at] = winner === 'added' ? merged(pack, twin) : merged(twin, pack)
  }
  return all.length > 0 ? all : undefined
}

/** A subclass or a spell may be waiting for a higher level, and so leave no mark on the sheet. */
function isNamedBy(hero: ListedCombatant, pack: Pack): boolean {
  const content = uncheckedContentWith([pack])
  return (
    !!hero.spells?.some((name) => lookUp(pack.spells ?? [], name)) ||
    classesOf(hero).some(
      (one) => one.subclass && subclassIn(content, one.class, one.subclass)?.origin.check,
    )
  )
}

/** Those without which one of these heroes would be another. An invalid hero may need any. */
export function packsNeededBy(
  listed: readonly ListedCombatant[],
  packs: readonly Pack[] = [],
): Pack[] | undefined {
  if (packs.length === 0) return undefined
  const heroes = listed.filter(isHero)
  const sheetsWith = (some: readonly Pack[]): string | undefined =>
    undefinedIfInvalid(() =>
      JSON.stringify(heroes.map((hero) => sheetOf(hero, { packs: [...some] }))),
    )
  const whole = sheetsWith(packs)
  let needed = [...packs]
  for (const pack of whole === undefined ? [] : packs) {
    const others = needed.filter((one) => one !== pack)
    if (!heroes.some((hero) => isNamedBy(hero, pack)) && sheetsWith(others) === whole)
      needed = others
  }
  return needed.length > 0 ? needed : undefined
}
