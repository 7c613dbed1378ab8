import { listAt, nameAt, valueAt } from '../fields.ts'
import { asName } from '../names.ts'

/** Before Foundry 10, `system` was called `data`. */
export const systemOf = (document: unknown): unknown =>
  valueAt(document, 'system') ?? valueAt(document, 'data')

const isEnchantment = (effect: unknown): boolean => valueAt(effect, 'type') === 'enchantment'

export const changesIn = (effect: unknown): unknown[] => [
  ...listAt(effect, 'changes'),
  ...listAt(effect, 'system.changes'),
]

export interface FoundryHeroItem {
  readonly id: string
  readonly name: string
  readonly type: string
  readonly system: unknown
  readonly flags: unknown
  /** Without its enchantments, which are in its name and its `system` already. */
  readonly effects: readonly unknown[]
  readonly enchantments: readonly string[]
}

/** An item that enchants others holds their effects too, and its activities list those. */
function enchantmentsOf(item: unknown): unknown[] {
  const offered = listAt(systemOf(item), 'activities').flatMap((activity) =>
    listAt(activity, 'effects').map((effect) => nameAt(effect, '_id')),
  )
  return listAt(item, 'effects').filter(
    (effect) =>
      isEnchantment(effect) &&
      valueAt(effect, 'disabled') !== true &&
      nameAt(effect, 'origin') &&
      !offered.includes(nameAt(effect, '_id')),
  )
}

/** An export has the plain Chain Shirt, with the enchantment that makes it Elven Chain. */
export function itemOf(record: unknown): FoundryHeroItem {
  const enchantments = enchantmentsOf(record)
  const system = { ...Object(systemOf(record)) }
  let name = nameAt(record, 'name')
  for (const change of enchantments.flatMap(changesIn)) {
    const [key, value] = [nameAt(change, 'key').replace(/^system\./, ''), nameAt(change, 'value')]
    if (key === 'name') name = asName(value.replace('{}', () => name)) || name
    else if (['rarity', 'attunement', 'magicalBonus'].includes(key)) system[key] = value
    else if (key === 'armor.magicalBonus') system.armor = { ...system.armor, magicalBonus: value }
  }
  return {
    ...{ id: nameAt(record, '_id'), name, type: nameAt(record, 'type'), system },
    flags: valueAt(record, 'flags.dnd5e'),
    effects: listAt(record, 'effects').filter((effect) => !isEnchantment(effect)),
    enchantments: enchantments.map((effect) => nameAt(effect, 'name')).filter(Boolean),
  }
}

export const isEquipped = ({ system }: FoundryHeroItem): boolean =>
  valueAt(system, 'equipped') === true

/** Attunement was once a number, with 1 for "required" and 2 for "attuned". */
export function meetsAttunement({ system }: FoundryHeroItem): boolean {
  return (
    !['required', '1'].includes(nameAt(system, 'attunement')) || valueAt(system, 'attuned') === true
  )
}

export function identifierOf({ name, system }: FoundryHeroItem): string {
  return nameAt(system, 'identifier') || name.toLowerCase()
}

export function kindOf({ system }: FoundryHeroItem): string {
  return nameAt(system, 'type.value') || nameAt(system, 'armor.type')
}
