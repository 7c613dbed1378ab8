// Finds content by the names that people type.

import { memoized } from '@encounter-lab/tabletop/memoized.ts'
import { spellNamed } from '../spells/book.ts'
import type { Content, WithOrigin } from './content.ts'
import type { Feature } from './schema.ts'

interface Named {
  readonly name: string
  readonly aliases?: readonly string[] | undefined
}

/** Only the letters and digits, in lower case and with American spellings. */
export function normalizedName(text: string): string {
  return text
    .toLowerCase()
    .replace(/[^\p{L}\d]/gu, '')
    .replace('armour', 'armor')
    .replace('defence', 'defense')
}

export const namesOf = ({ name, aliases = [] }: Named): string[] => [name, ...aliases]

/** A name comes before an alias, and an earlier entry before a later one. */
const indexOf = memoized((entries: readonly Named[]) => {
  const last = entries.toReversed()
  return new Map([
    ...last.flatMap((entry) =>
      (entry.aliases ?? []).map((alias) => [normalizedName(alias), entry] as const),
    ),
    ...last.map((entry) => [normalizedName(entry.name), entry] as const),
  ])
})

export function lookUp<Entry extends Named>(
  entries: readonly Entry[],
  name: string,
): Entry | undefined {
  return indexOf(entries).get(normalizedName(name)) as Entry | undefined
}

export function spellIn({ spells }: Content, name: string): WithOrigin<'spells'> | undefined {
  return lookUp(spells, name) ?? lookUp(spells, spellNamed(name)?.name ?? '')
}

const TITLE_WORDS =
  /\b(?:path|college|circle|way|warrior|oath|school|order|of|the|domain|patron|sorcery|bloodline)\b/gi

export function subclassesOf(
  { subclasses }: Content,
  className: string,
): WithOrigin<'subclasses'>[] {
  return subclasses.filter((one) => normalizedName(one.class) === normalizedName(className))
}

/** "Devotion" is the Oath of Devotion. */
export function subclassIn(
  content: Content,
  className: string,
  name: string,
): WithOrigin<'subclasses'> | undefined {
  const all = subclassesOf(content, className)
  const shortened = (title: string): string => normalizedName(title.replace(TITLE_WORDS, ''))
  const wanted = shortened(name)
  return (
    lookUp(all, name) ?? all.find((one) => wanted && namesOf(one).map(shortened).includes(wanted))
  )
}

/** Whatever can be chosen among these features and their parts, at any level. */
export function optionsIn(features: readonly Feature[]): Feature[] {
  return features.flatMap(({ features: parts = [], choice: { options = [] } = {} }) => [
    ...options,
    ...optionsIn([...parts, ...options]),
  ])
}

export interface SpeciesChoice {
  readonly species: WithOrigin<'species'>
  readonly lineage?: string
}

/** "Wood Elf" is an Elf of that lineage. */
export function speciesIn(content: Content, name: string): SpeciesChoice | undefined {
  const species = lookUp(content.species, name)
  if (species) return { species }
  return content.species.flatMap((one) => {
    const lineage = lookUp(optionsIn(one.features), name)?.name
    return lineage ? { species: one, lineage } : []
  })[0]
}
