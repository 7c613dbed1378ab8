import type { Origin } from '../packs/content.ts'
import { normalizedName } from '../packs/lookup.ts'
import { PackError } from '../packs/pack-error.ts'
import type { Item } from '../packs/schema.ts'
import { listOf } from '../packs/template.ts'
import type { Hero } from './hero.ts'
import { isSpellcaster } from './spell-lists.ts'

function mayAttune(hero: Hero, { attunableBy }: Item): boolean {
  const own = [
    ...[...hero.classes, ...hero.features].map(({ name }) => name),
    ...hero.sheet.types,
    ...(isSpellcaster(hero) ? ['Spellcaster'] : []),
  ].map(normalizedName)
  return attunableBy?.some((name) => own.includes(normalizedName(name))) ?? true
}

/** For a hero whose features have been applied. Throws a `PackError`. */
export function checkAttunement(hero: Hero, own: Origin | undefined): void {
  const path = [...(own?.path ?? []), 'items']
  const items = hero.features.flatMap(({ feature }): Item | [] =>
    (feature as Item).attunement ? feature : [],
  )
  const barred = items.find((item) => !mayAttune(hero, item))
  if (barred)
    throw new PackError(
      `It can’t be attuned to ${barred.name}, which needs one of these: ${barred.attunableBy?.join(', ')}.`,
      path,
    )
  if (items.length > hero.attunements)
    throw new PackError(
      `It can be attuned to ${hero.attunements} items, and ${listOf(items.map(({ name }) => name))} all need that.`,
      path,
    )
}
