// A hero has one suit of armour, one shield and one attack for each kind of weapon, whatever it lists.

import type { Item } from '../packs/schema.ts'
import type { CarriedItem, Equipment } from './equipment.ts'

function withGap(item: Item, name: string, gap: string): Item {
  return { ...item, features: [...(item.features ?? []), { name, ability: { missing: [gap] } }] }
}

/** As much of an item as the hero gains from, beside those that it lists before it. */
export function itemInUse(
  { item, base, copies }: CarriedItem,
  { items, weapons }: Equipment,
): Item {
  const kind = item.base?.kind
  if (kind === 'armor' || kind === 'shield') {
    const first = items.find((one) => one.item.base?.kind === kind) as CarriedItem
    if (first.item === item && first.base === base) return item
    const { name, attunement, attunableBy } = item
    const builtIn = `It gains nothing from this, as it is using its ${first.item.name}.`
    return { name, attunement, attunableBy, ability: { builtIn } }
  }
  if (kind !== 'weapon' || !item.weaponChange) return item
  const first = items.find((one) => one.base === base && one.item.weaponChange)?.item
  if (first && first !== item) {
    const gap = `Its ${first.name} and its ${item.name} are played as one ${base}, with the attack of the first and the powers of both.`
    return withGap({ ...item, weaponChange: undefined }, `${base} of ${item.name}`, gap)
  }
  return weapons.filter(({ name }) => name === base).length > copies
    ? withGap(item, `Other ${base}`, `Each ${base} that it has is played as its ${item.name}.`)
    : item
}
