import { STAT_BLOCKS } from '../../content/bestiary.ts'
import { withSpells } from '../../content/spells/innate.ts'
import type { EncounterFile } from '../../formats/encounter/schema.ts'
import { keyOf } from '../../formats/refusal.ts'
import type { Sheet } from '../../rules/fifth/vocabulary/sheet.ts'
import { isFullyAutomated } from '../../rules/fifth/vocabulary/support.ts'
import { memoized } from '../../rules/memoized.ts'

export const withItsSpells = memoized(withSpells)

export interface Filter {
  search?: string
  type?: string
  least?: number
  most?: number
  isWhole?: boolean
}

export function isShadowed({ creatures }: EncounterFile, name: string): boolean {
  return creatures.some((one) => keyOf(one.name) === keyOf(name))
}

/** The encounter's own creatures, and those of the library that it does not carry already. */
export function ownCreatures({ creatures }: EncounterFile, kept: readonly Sheet[]): Sheet[] {
  const isCarried = (sheet: Sheet): boolean =>
    creatures.some(
      (one) => one.name === sheet.name && JSON.stringify(one) === JSON.stringify(sheet),
    )
  return [...creatures, ...kept.filter((sheet) => !isCarried(sheet))]
}

export function findCreatures(file: EncounterFile, own: readonly Sheet[], filter: Filter): Sheet[] {
  const { search = '', type, least = 0, most = Number.POSITIVE_INFINITY, isWhole } = filter
  const words = keyOf(search).split(' ')
  return [...own, ...STAT_BLOCKS.filter(({ name }) => !isShadowed(file, name))].filter((sheet) => {
    const { name, types, cr } = sheet
    const key = keyOf(`${name} ${types.join(' ')}`)
    return (
      words.every((word) => key.includes(word)) &&
      (!type || types.includes(type)) &&
      cr >= least &&
      cr <= most &&
      (!isWhole || isFullyAutomated(withItsSpells(sheet)))
    )
  })
}
