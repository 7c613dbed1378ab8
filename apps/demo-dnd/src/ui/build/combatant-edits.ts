import { budgetFor } from '@encounter-lab/content/budget.ts'
import { HIGHEST_LEVEL, withTotalLevel } from '@encounter-lab/content/heroes/plan.ts'
import { SECOND_PHASE } from '@encounter-lab/content/second-phase.ts'
import type { EncounterFile, ListedCombatant } from '@encounter-lab/lab/encounter/schema.ts'
import { atLevel, levelsOf, refitted, sheetIn } from '@encounter-lab/lab/encounter/variants.ts'
import { undefinedIfInvalid } from '@encounter-lab/lab/files/input-error.ts'
import { packsNeededBy } from '@encounter-lab/lab/heroes/own-packs.ts'
import { capitalized, plural } from '@encounter-lab/lab/text/words.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import { allSteps } from '@encounter-lab/rules-5e/schema/walk.ts'
import { memoized } from '@encounter-lab/tabletop/memoized.ts'

export const LEVELS = Array.from({ length: HIGHEST_LEVEL }, (_, index) => index + 1)

export function sortedNames(entries: readonly { readonly name: string }[]): string[] {
  return [...new Set(entries.map(({ name }) => name))].sort()
}

const neededPacks = memoized((file: EncounterFile) =>
  memoized((combatant: ListedCombatant) => packsNeededBy([combatant], file.packs) ?? []),
)

/** Those of the encounter's packs that these combatants need, to be kept with them. */
export function packsFor(
  file: EncounterFile,
  ...combatants: ListedCombatant[]
): EncounterFile['packs'] {
  const needed = combatants.flatMap(neededPacks(file))
  return needed.length > 0 ? file.packs?.filter((pack) => needed.includes(pack)) : undefined
}

const sheetsOf = memoized((_: EncounterFile) => new Map<ListedCombatant, Sheet | undefined>())

/** Undefined if the combatant is invalid, which the encounter's problems then say. */
export function sheetFor(file: EncounterFile, combatant: ListedCombatant): Sheet | undefined {
  const known = sheetsOf(file)
  if (!known.has(combatant))
    known.set(
      combatant,
      undefinedIfInvalid(() => sheetIn(file, combatant)),
    )
  return known.get(combatant)
}

/** A second phase counts as one more creature, of the stat block that it then has. */
function xpOf(file: EncounterFile, combatant: ListedCombatant): number {
  const sheet = sheetFor(file, combatant)
  if (!sheet) return 0
  const [phase] = sheet.abilities
    .flatMap(allSteps)
    .flatMap((step) =>
      step.do === 'effect' && step.effect.name === SECOND_PHASE ? step.effect : [],
    )
  if (!phase) return sheet.xp
  const monster = phase.form?.creature
  const next = monster === undefined ? sheet : sheetFor(file, { monster })
  return sheet.xp + (next?.xp ?? 0)
}

/** An invalid hero takes the new level unchecked, since that may be what fixes it. */
export function withLevel(
  file: EncounterFile,
  combatant: ListedCombatant,
  level: number,
): ListedCombatant {
  return (
    undefinedIfInvalid(() => atLevel(file, combatant, level)) ?? withTotalLevel(combatant, level)
  )
}

export function refittedIfValid(file: EncounterFile, hero: ListedCombatant): ListedCombatant {
  const fitted = undefinedIfInvalid(() => refitted(file, hero)) ?? hero
  // An empty list would also take away the usual options of its other choices.
  return hero.options?.length && !fitted.options?.length
    ? { ...fitted, options: undefined }
    : fitted
}

/** A square holds one creature, so copies of a placed combatant get a separate, unplaced entry. */
export function withCount(combatant: ListedCombatant, count: number): ListedCombatant[] {
  return combatant.at && count > 1
    ? [combatant, { ...combatant, id: undefined, at: undefined, count: count - 1 }]
    : [{ ...combatant, count }]
}

/** Who it is, and where and when it enters. */
function entranceOf(combatant: ListedCombatant): ListedCombatant {
  const { id, name, count, at, arrives, surprised, hidden, tactic } = combatant
  return { id, name, count, at, arrives, surprised, hidden, tactic }
}

export function withDefaults(combatant: ListedCombatant): ListedCombatant {
  const { class: heroClass, level, subclass, classes, monster, feetUp } = combatant
  return { ...entranceOf(combatant), class: heroClass, level, subclass, classes, monster, feetUp }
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
    (sum, combatant) => sum + (combatant.count ?? 1) * xpOf(file, combatant),
    0,
  )
  return { xp, levels, label: levels.length > 0 ? capitalized(budgetFor(levels, xp)) : undefined }
}
