// What the search box offers for a text: one name, or a list as it stands on a character sheet.

import { normalizedName } from '@encounter-lab/content/packs/lookup.ts'
import { listText } from '@encounter-lab/lab/text/words.ts'
import type { ContentSearch, Found } from './content-search.ts'

export interface Offer {
  readonly name: string
  readonly detail: string
  readonly adds: readonly Found[]
  /** The names of a list that were not found, which stay in the box. */
  readonly rest: readonly string[]
  /** Enter takes it only once the arrows have chosen it. */
  readonly isGuess?: boolean
}

/** Says which alias was matched, where the name itself doesn't show why it was found. */
function detailOf({ name, names, kind, source }: Found, text: string): string {
  const matched = names.find((one) => normalizedName(one).includes(normalizedName(text)))
  return [matched !== name && matched, kind, source].filter(Boolean).join(' · ')
}

/** "Crossbow, Light" and "Rapier, +1" are one name each, since a half of them is none. */
function namesIn(search: ContentSearch, text: string): string[] {
  const isKnown = (name: string): boolean => search.named(name).length > 0
  const names: string[] = []
  for (const name of text.split(/[,;]/).flatMap((one) => one.trim() || [])) {
    const last = names.at(-1)
    const turned = `${name} ${last}`
    if (last && isKnown(turned) && !(isKnown(last) && isKnown(name))) names.splice(-1, 1, turned)
    else names.push(name)
  }
  return names
}

function offersForList(search: ContentSearch, names: readonly string[]): Offer[] {
  const foundBy = (one: ContentSearch, name: string): Found | undefined =>
    one.named(name).find(({ isAnotherClass }) => !isAnotherClass)
  const first = names.map((name) => foundBy(search, name))
  // A class or a subclass of the list may be what offers another of its names.
  const later = first.includes(undefined)
    ? search.after(first.flatMap((one) => (one?.changesClasses ? one : [])))
    : search
  const found = names.map((name, at) => first[at] ?? foundBy(later, name))
  const adds = found.flatMap((one) => one ?? [])
  const rest = names.filter((_, at) => !found[at])
  const name =
    rest.length > 0 ? `Add ${adds.length}. Not found: ${listText(rest)}` : `Add all ${adds.length}`
  const detail = listText(adds.map((one) => one.name))
  return adds.length > 0 ? [{ name, detail, adds, rest }] : []
}

export function offersOf(search: ContentSearch, text: string): Offer[] {
  const names = namesIn(search, text)
  if (names.length > 1) return offersForList(search, names)
  const [name = ''] = names
  const sure = search.find(name)
  const isGuess = sure.length === 0
  return (isGuess ? search.guess(name) : sure).map((found) => ({
    name: isGuess ? `Did you mean ${found.name}?` : found.name,
    detail: detailOf(found, name),
    adds: [found],
    rest: [],
    isGuess,
  }))
}
