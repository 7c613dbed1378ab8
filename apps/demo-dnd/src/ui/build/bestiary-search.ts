import { withSpells } from '@encounter-lab/content/spells/innate.ts'
import { STAT_BLOCKS } from '@encounter-lab/content/stat-blocks.ts'
import type { EncounterFile, OwnCreature } from '@encounter-lab/lab/encounter/schema.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import { isFullyAutomated } from '@encounter-lab/rules-5e/schema/support.ts'
import { memoized } from '@encounter-lab/tabletop/memoized.ts'
import { matcherFor } from '../search.ts'
import { isSameCreature } from './own-creatures.ts'

export const withSpellsResolved = memoized(withSpells)

export interface Filter {
  search?: string
  type?: string
  minCr?: number
  maxCr?: number
  isOnlyAutomated?: boolean
}

/**
 * The library's creatures, each as the encounter carries it if it does, and then the encounter's
 * others.
 */
export function ownCreatures(
  { creatures }: EncounterFile,
  inLibrary: readonly Sheet[],
): OwnCreature[] {
  const carried = inLibrary.map(
    (sheet) => creatures.find((one) => isSameCreature(one, sheet)) ?? sheet,
  )
  return [...new Set([...carried, ...creatures])]
}

export function findCreatures(own: readonly OwnCreature[], filter: Filter): OwnCreature[] {
  const { search = '', type, minCr = 0, maxCr = Number.POSITIVE_INFINITY, isOnlyAutomated } = filter
  const matches = matcherFor(search)
  return [...own, ...STAT_BLOCKS].filter((sheet) => {
    const { name, types, cr } = sheet
    return (
      matches(`${name} ${types.join(' ')}`) &&
      (!type || types.includes(type)) &&
      cr >= minCr &&
      cr <= maxCr &&
      (!isOnlyAutomated || isFullyAutomated(withSpellsResolved(sheet)))
    )
  })
}
