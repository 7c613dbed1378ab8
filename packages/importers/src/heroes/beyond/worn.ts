import { listAt, numberAt, valueAt } from '../fields.ts'

/** By `armorTypeId`. */
const ARMOR_KINDS = [undefined, 'light', 'medium', 'heavy', 'shield'] as const

export interface Worn {
  /** Entries of the inventory. */
  readonly armor?: unknown
  readonly shield?: unknown
}

export function armorKindOf(entry: unknown): (typeof ARMOR_KINDS)[number] {
  return ARMOR_KINDS[numberAt(entry, 'definition.armorTypeId') ?? 0]
}

export const baseAcOf = (entry: unknown): number => numberAt(entry, 'definition.armorClass') ?? 0
export const isEquipped = (entry: unknown): boolean => valueAt(entry, 'equipped') === true
export const isAttuned = (entry: unknown): boolean => valueAt(entry, 'isAttuned') === true

/** Beyond lets several be equipped, and counts the best. */
export function wornOf(record: unknown): Worn {
  const worthOf = (entry: unknown): number =>
    listAt(entry, 'definition.grantedModifiers')
      .filter((one) => valueAt(one, 'subType') === 'armor-class')
      .reduce((ac: number, one) => ac + (numberAt(one, 'value') ?? 0), baseAcOf(entry))
  const all = listAt(record, 'inventory')
    .filter((entry) => isEquipped(entry) && armorKindOf(entry))
    .sort((one, other) => worthOf(other) - worthOf(one))
  return {
    armor: all.find((entry) => armorKindOf(entry) !== 'shield'),
    shield: all.find((entry) => armorKindOf(entry) === 'shield'),
  }
}
