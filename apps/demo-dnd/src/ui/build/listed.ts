import { budgetFor } from '../../content/budget.ts'
import type { EncounterFile, Listed } from '../../formats/encounter/schema.ts'
import { atLevel, levelsOf, refitted, sheetIn } from '../../formats/encounter/variants.ts'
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

/** A hero that makes no creature takes the change as it is, which may be what mends it. */
function attempted(change: () => Listed, plain: Listed): Listed {
  try {
    return change()
  } catch (error) {
    if (error instanceof Refusal) return plain
    throw error
  }
}

export function withLevel(file: EncounterFile, listed: Listed, level: number): Listed {
  return attempted(() => atLevel(file, listed, level), { ...listed, level })
}

export function afterEdit(file: EncounterFile, hero: Listed): Listed {
  return attempted(() => refitted(file, hero), hero)
}

/** Its own numbers stay, and what its class chose starts anew. */
export function withClass(listed: Listed, heroClass: string): Listed {
  const { name, at, level = 1, species, scores, overrides, extras, notes } = listed
  return { name, at, class: heroClass, level, species, scores, overrides, extras, notes }
}

/** In a word or two. */
export function supportText({ abilities }: Sheet, notes = 0): string {
  const gaps = notes + abilities.filter(({ missing }) => missing?.length).length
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
