// What taking an offer does to a hero, and what the user is told of it.

import { equipmentOf } from '@encounter-lab/content/heroes/equipment.ts'
import { listText } from '@encounter-lab/lab/text/words.ts'
import { dequal } from 'dequal'
import { asJson } from '../change-from-original.ts'
import { refittedIfValid } from '../combatant-edits.ts'
import type { ContentSearch } from './content-search.ts'
import { type HeroChange, type HeroView, viewOf } from './hero-view.ts'
import type { Offer } from './search-offers.ts'

export interface SearchResult extends HeroChange {
  readonly message: string
  /** The same with the usual feats and spells, if this is without them, and the other way round. */
  readonly otherWay?: { readonly label: string; readonly result: () => SearchResult }
}

function possessionsOf({ hero, content, usual, feats }: HeroView): string[] {
  const { weapons = [], hasShield = false } = usual ? equipmentOf(hero, content, usual) : {}
  return [...weapons.map(({ name }) => name), ...(hasShield ? ['its shield'] : []), ...feats]
}

/** The hero has not been edited since. */
export const isResultOf = (result: SearchResult, { hero }: HeroView): boolean =>
  dequal(asJson(result.hero), asJson(hero))

/** A list is taken for all that the paper has, and one name for an addition. */
export function resultOf(
  search: ContentSearch,
  offer: Offer,
  keepsUsual = offer.adds.length + offer.rest.length === 1,
): SearchResult {
  const { view } = search
  const { adds, rest } = offer
  const { hero, packs } = search.add(adds, keepsUsual)
  const file = { ...view.file, packs }
  const change = { hero: refittedIfValid(file, hero), packs }
  const usual = listText(search.usualListsJoinedBy(adds))
  const left = possessionsOf(viewOf(file, change.hero))
  const lost = [...new Set(possessionsOf(view))].filter((name) => !left.includes(name))
  const how = usual && `, ${keepsUsual ? 'beside' : 'in place of'} the usual ${usual}`
  const message = [
    `Added ${adds.length > 3 ? `${adds.length} things` : listText(adds.map(({ name }) => name))}${how}.`,
    lost.length > 0 && `It no longer has ${listText(lost)}.`,
    rest.length > 0 && `Not found: ${listText(rest)}.`,
  ]
  const otherWay = {
    label: `${keepsUsual ? 'Drop' : 'Keep'} the usual ${usual}`,
    result: () => resultOf(search, offer, !keepsUsual),
  }
  return { ...change, message: message.filter(Boolean).join(' '), ...(usual && { otherWay }) }
}
