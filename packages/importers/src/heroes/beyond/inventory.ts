import { NONE } from '@encounter-lab/content/heroes/plan.ts'
import type { GivenItem, HeroFacts } from '../facts.ts'
import { listAt, nameAt, numberAt, valueAt } from '../fields.ts'
import type { Character } from './character.ts'
import { describe } from './features.ts'
import { armorKindOf, isAttuned, isEquipped } from './worn.ts'

const isWeapon = (entry: unknown): boolean => valueAt(entry, 'definition.filterType') === 'Weapon'
const isMagic = (entry: unknown): boolean => valueAt(entry, 'definition.magic') === true

function givenItemOf(entry: unknown): GivenItem {
  const definition = valueAt(entry, 'definition')
  const bonusTo = (subtype: string): number | undefined =>
    numberAt(
      listAt(definition, 'grantedModifiers').find(
        (one) => valueAt(one, 'type') === 'bonus' && valueAt(one, 'subType') === subtype,
      ),
      'value',
    )
  const kind = armorKindOf(entry)
  const isConsumable = valueAt(definition, 'isConsumable') === true
  const isAtHand =
    isEquipped(entry) ||
    isConsumable ||
    valueAt(definition, 'canEquip') === false ||
    (isAttuned(entry) && isWeapon(entry))
  return {
    ...describe(definition),
    base:
      (kind ? nameAt(definition, 'baseArmorName') || kind : nameAt(definition, 'type')) ||
      undefined,
    bonus: bonusTo(kind ? 'armor-class' : 'magic'),
    bonuses: { spellAttack: bonusTo('spell-attacks'), dc: bonusTo('spell-save-dc') },
    isMagic: isMagic(entry),
    isConsumable,
    count: numberAt(entry, 'quantity'),
    isStowed: !isAtHand,
    lacksAttunement: valueAt(definition, 'canAttune') === true && !isAttuned(entry),
  }
}

export function inventoryOf({
  record,
  worn: { armor, shield },
}: Character): Pick<HeroFacts, 'armor' | 'shield' | 'weapons' | 'items' | 'potions'> {
  const carried = listAt(record, 'inventory').filter(
    (entry) => nameAt(entry, 'definition.name') && numberAt(entry, 'quantity') !== 0,
  )
  const others = carried.filter(
    (entry) =>
      !isWeapon(entry) &&
      ![armor, shield].includes(entry) &&
      (isMagic(entry) || valueAt(entry, 'definition.filterType') === 'Potion'),
  )
  return {
    armor: armor ? givenItemOf(armor) : { name: NONE },
    shield: shield ? givenItemOf(shield) : false,
    weapons: carried.filter(isWeapon).map(givenItemOf),
    // A second armour may be marked as equipped, and is still not worn.
    items: others.map((entry) => ({
      ...givenItemOf(entry),
      ...(armorKindOf(entry) && { isStowed: true }),
    })),
    potions: 0,
  }
}
