import { budgetFor } from '@encounter-lab/content/budget.ts'
import type { EncounterFile, ListedCombatant } from '@encounter-lab/lab/encounter/schema.ts'
import { atLevel, levelsOf, refitted, sheetIn } from '@encounter-lab/lab/encounter/variants.ts'
import { keyOf, unlessRefused } from '@encounter-lab/lab/files/input-error.ts'
import { capitalized, plural } from '@encounter-lab/lab/text/words.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import { memoized } from '@encounter-lab/tabletop/memoized.ts'

const sheetsOf = memoized((_: EncounterFile) => new Map<ListedCombatant, Sheet | undefined>())

/** Undefined if the entry makes no creature, which the encounter's problems then say. */
export function sheetFor(file: EncounterFile, listed: ListedCombatant): Sheet | undefined {
  const known = sheetsOf(file)
  if (!known.has(listed))
    known.set(
      listed,
      unlessRefused(() => sheetIn(file, listed)),
    )
  return known.get(listed)
}

/** A hero that makes no creature takes the change as it is, which may be what mends it. */
export function withLevel(
  file: EncounterFile,
  listed: ListedCombatant,
  level: number,
): ListedCombatant {
  return unlessRefused(() => atLevel(file, listed, level)) ?? { ...listed, level }
}

export function afterEdit(file: EncounterFile, hero: ListedCombatant): ListedCombatant {
  return unlessRefused(() => refitted(file, hero)) ?? hero
}

/** Only one can stand on a square, so those that join one with a place get an entry of their own. */
export function withCount(listed: ListedCombatant, count: number): ListedCombatant[] {
  return listed.at && count > 1
    ? [listed, { ...listed, id: undefined, at: undefined, count: count - 1 }]
    : [{ ...listed, count }]
}

/** Who it is, and where and when it enters. */
function entranceOf(listed: ListedCombatant): ListedCombatant {
  const { id, name, count, at, arrives, surprised, tactic } = listed
  return { id, name, count, at, arrives, surprised, tactic }
}

export function asUsual(listed: ListedCombatant): ListedCombatant {
  const { class: heroClass, level, monster, feetUp } = listed
  return { ...entranceOf(listed), class: heroClass, level, monster, feetUp }
}

/** Its own numbers stay, and what its class chose starts anew. */
export function withClass(listed: ListedCombatant, heroClass: string): ListedCombatant {
  if (keyOf(listed.class ?? '') === keyOf(heroClass)) return listed
  const { level = 1, species, scores, overrides, extras, notes, temporaryHp, conditions } = listed
  // Another class may have a lower maximum.
  const hp = overrides?.hp && listed.hp
  return {
    ...entranceOf(listed),
    class: heroClass,
    level,
    species,
    scores,
    overrides,
    extras,
    notes,
    hp,
    temporaryHp,
    conditions,
  }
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
