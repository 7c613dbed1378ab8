import { nameAt, valueAt } from '../fields.ts'

/** Before Foundry 10, `system` was called `data`. */
export const systemOf = (document: unknown): unknown =>
  valueAt(document, 'system') ?? valueAt(document, 'data')

export interface FoundryHeroItem {
  readonly id: string
  readonly name: string
  readonly type: string
  readonly system: unknown
  readonly effects: readonly unknown[]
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
