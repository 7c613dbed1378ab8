import { takenClassesOf } from '@encounter-lab/content/heroes/classes.ts'
import { levelOf, withTotalLevel } from '@encounter-lab/content/heroes/plan.ts'
import { highestSpellLevel } from '@encounter-lab/content/heroes/slots.ts'
import { chosenSpells } from '@encounter-lab/content/heroes/spell-lists.ts'
import type { Content } from '@encounter-lab/content/packs/content.ts'
import { spellIn } from '@encounter-lab/content/packs/lookup.ts'
import { keyOf } from '../files/input-error.ts'
import type { ListedCombatant } from './schema.ts'

// The classes of these heroes must exist.

function hasSlotFor(spell: string, listed: ListedCombatant, content: Content): boolean {
  return (spellIn(content, spell)?.level ?? 0) <= highestSpellLevel(takenClassesOf(listed, content))
}

/**
 * Below the level that its spells were chosen at, a hero has those that it has slots for. Above
 * that level it also has those that its classes usually gain on the way.
 */
export function spellsAtLevel(listed: ListedCombatant, content: Content): string[] | undefined {
  const level = levelOf(listed)
  const { spells, spellsChosenAt = level } = listed
  if (!spells || spellsChosenAt === level) return spells
  const usualAt = (at: number): readonly string[] =>
    chosenSpells({}, takenClassesOf(withTotalLevel(listed, at), content), content)
  const had = [...spells, ...usualAt(spellsChosenAt)].map(keyOf)
  const gained = level > spellsChosenAt ? usualAt(level) : []
  return [
    ...spells.filter((spell) => hasSlotFor(spell, listed, content)),
    ...gained.filter((spell) => !had.includes(keyOf(spell))),
  ]
}

/** The hero with these spells at its present level. It keeps those chosen for a higher one. */
export function withChosenSpells(
  listed: ListedCombatant,
  content: Content,
  chosen: string[],
): ListedCombatant {
  const level = levelOf(listed)
  const { spells = [], spellsChosenAt = level } = listed
  const higher = spells.filter((spell) => !hasSlotFor(spell, listed, content))
  return spellsChosenAt > level && higher.length > 0
    ? { ...listed, spells: [...chosen, ...higher] }
    : { ...listed, spells: chosen, spellsChosenAt: undefined }
}
