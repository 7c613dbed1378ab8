import { NONE } from '@encounter-lab/content/heroes/plan.ts'
import type { GivenItem, HeroFacts } from '../facts.ts'
import { nameAt, namesAt, numberAt, valueAt } from '../fields.ts'
import type { Actor } from './actor.ts'
import { describe } from './features.ts'
import { type FoundryHeroItem, isEquipped, kindOf, meetsAttunement } from './item.ts'
import { wornBy } from './numbers.ts'

function isMagic({ system, enchantments }: FoundryHeroItem): boolean {
  return (
    enchantments.length > 0 ||
    namesAt(system, 'properties').includes('mgc') ||
    !['', 'common'].includes(nameAt(system, 'rarity').toLowerCase())
  )
}

/** What it is attuned to is at hand, but Foundry applies an item's effects only while it is equipped. */
function isAtHand(item: FoundryHeroItem): boolean {
  const isAttuned = valueAt(item.system, 'attuned') === true && item.effects.length === 0
  return isEquipped(item) || isAttuned || item.type === 'consumable'
}

function givenItemOf(actor: Actor, item: FoundryHeroItem): GivenItem {
  const { system, enchantments, type } = item
  const base = nameAt(system, 'type.baseItem') || nameAt(system, 'baseItem')
  const formula =
    type === 'weapon'
      ? nameAt(system, 'magicalBonus') || nameAt(system, 'attackBonus')
      : nameAt(system, 'armor.magicalBonus')
  return {
    ...describe(actor, item),
    aliases: enchantments,
    base: base || kindOf(item) || undefined,
    bonus: actor.evaluate(formula) || undefined,
    isMagic: isMagic(item),
    isConsumable: type === 'consumable',
    count: numberAt(system, 'quantity'),
    isStowed: !isAtHand(item),
    lacksAttunement: !meetsAttunement(item),
  }
}

export function inventoryOf(
  actor: Actor,
): Pick<HeroFacts, 'armor' | 'shield' | 'weapons' | 'items' | 'potions'> {
  const { armor, shield } = wornBy(actor)
  const given = (item: FoundryHeroItem): GivenItem => givenItemOf(actor, item)
  const carried = actor.items.filter(
    ({ name, system }) => name && numberAt(system, 'quantity') !== 0,
  )
  const others = carried.filter(
    (item) =>
      ['equipment', 'consumable', 'tool'].includes(item.type) &&
      ![armor, shield].includes(item) &&
      (isMagic(item) ||
        (item.type === 'equipment' && item.effects.length > 0) ||
        /^potion\b/i.test(item.name)),
  )
  return {
    armor: armor ? given(armor) : { name: NONE },
    shield: shield ? given(shield) : false,
    weapons: carried.filter(({ type }) => type === 'weapon').map(given),
    items: others.map(given),
    potions: 0,
  }
}
