import type { Magic } from '../packs/schema.ts'
import type { TakenClass } from './classes.ts'

type Levels = Pick<TakenClass, 'magic' | 'level'>

// biome-ignore format: a table
const SLOTS = [
  [2], [3], [4, 2], [4, 3], [4, 3, 2],
  [4, 3, 3], [4, 3, 3, 1], [4, 3, 3, 2], [4, 3, 3, 3, 1], [4, 3, 3, 3, 2],
  [4, 3, 3, 3, 2, 1], [4, 3, 3, 3, 2, 1],
  [4, 3, 3, 3, 2, 1, 1], [4, 3, 3, 3, 2, 1, 1],
  [4, 3, 3, 3, 2, 1, 1, 1], [4, 3, 3, 3, 2, 1, 1, 1],
  [4, 3, 3, 3, 2, 1, 1, 1, 1], [4, 3, 3, 3, 3, 1, 1, 1, 1],
  [4, 3, 3, 3, 3, 2, 1, 1, 1], [4, 3, 3, 3, 3, 2, 2, 1, 1],
]

const HIGHEST_PACT_SLOT = 5

/** A third is rounded up for a class by itself, and down beside another. */
function casterLevelOf(
  progression: Magic['progression'] | undefined,
  level: number,
  isAlone: boolean,
): number {
  if (progression === 'third') return (isAlone ? Math.ceil : Math.floor)(level / 3)
  return progression === 'full' ? level : progression === 'half' ? Math.ceil(level / 2) : 0
}

/** How many slots there are of each level, from 1 on. Those of Pact Magic count with the rest. */
export function slotsOf(classes: readonly Levels[]): number[] {
  const pacts = classes.filter(({ magic }) => magic?.progression === 'pact')
  const others = classes.filter((one) => one.magic && !pacts.includes(one))
  const casterLevel = others.reduce(
    (sum, { magic, level }) => sum + casterLevelOf(magic?.progression, level, others.length === 1),
    0,
  )
  const slots = [...(SLOTS[Math.min(casterLevel, SLOTS.length) - 1] ?? [])]
  for (const { level } of pacts) {
    const at = Math.min(HIGHEST_PACT_SLOT, Math.ceil(level / 2)) - 1
    slots[at] = (slots[at] ?? 0) + [1, 2, 11, 17].filter((from) => level >= from).length
  }
  return Array.from(slots, (count) => count ?? 0)
}

/** Each class prepares its spells as if it were the only one. */
export function highestSpellLevel(classes: readonly Levels[]): number {
  return Math.max(0, ...classes.map((one) => slotsOf([one]).length))
}
