import { budgetFor } from '../../content/budget.ts'
import type { EncounterFile, Listed } from '../../formats/encounter/schema.ts'
import { levelsOf, sheetIn } from '../../formats/encounter/variants.ts'
import { Refusal } from '../../formats/refusal.ts'
import { capitalized, plural } from '../../formats/words.ts'
import type { Sheet } from '../../rules/fifth/vocabulary/sheet.ts'
import { memoized } from '../../rules/memoized.ts'

const sheetsOf = memoized((_: EncounterFile) => new Map<Listed, Sheet | undefined>())

/** Undefined if the entry makes no creature, which the encounter's problems then say. */
export function sheetFor(file: EncounterFile, listed: Listed): Sheet | undefined {
  const known = sheetsOf(file)
  try {
    if (!known.has(listed)) known.set(listed, sheetIn(file, listed))
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    known.set(listed, undefined)
  }
  return known.get(listed)
}

/** In a word or two. */
export function supportText({ abilities }: Sheet): string {
  const gaps = abilities.filter(({ missing }) => missing?.length).length
  return gaps === 0 ? 'fully automated' : plural(gaps, 'caveat')
}

/** The SRD's label for the foes' XP, where the party has levels to go by. */
export function budgetOfFile(file: EncounterFile): {
  xp: number
  label: string | undefined
  levels: number[]
} {
  const levels = levelsOf(file)
  const xp = file.foes.reduce(
    (sum, listed) => sum + (listed.count ?? 1) * (sheetFor(file, listed)?.xp ?? 0),
    0,
  )
  return { xp, levels, label: levels.length > 0 ? capitalized(budgetFor(levels, xp)) : undefined }
}
