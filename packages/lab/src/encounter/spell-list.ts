import type { HeroClass } from '@encounter-lab/content/heroes/hero.ts'
import { chosenSpells, slotsOf } from '@encounter-lab/content/heroes/spellcasting.ts'
import { SPELLS } from '@encounter-lab/content/spells/book.ts'
import { keyOf } from '../files/input-error.ts'
import type { ListedCombatant } from './schema.ts'

function hasSlotFor(spell: string, { magic }: HeroClass, level: number): boolean {
  const known = SPELLS.find(({ name }) => keyOf(name) === keyOf(spell))
  return (known?.level ?? 0) <= slotsOf(magic, level).length
}

/**
 * Below the level that its spells were chosen at, a hero has those that it has slots for. Above
 * that level it also has those that its class usually gains on the way.
 */
export function spellsAtLevel(listed: ListedCombatant, heroClass: HeroClass): string[] | undefined {
  const { spells, level = 1, spellsChosenAt = level } = listed
  if (!spells || spellsChosenAt === level) return spells
  const usualAt = (at: number): readonly string[] =>
    chosenSpells({ class: heroClass.name, level: at }, heroClass.magic)
  const had = [...spells, ...usualAt(spellsChosenAt)].map(keyOf)
  const gained = level > spellsChosenAt ? usualAt(level) : []
  return [
    ...spells.filter((spell) => hasSlotFor(spell, heroClass, level)),
    ...gained.filter((spell) => !had.includes(keyOf(spell))),
  ]
}

/** The hero with these spells at its present level. It keeps those chosen for a higher one. */
export function withChosenSpells(
  listed: ListedCombatant,
  heroClass: HeroClass,
  chosen: string[],
): ListedCombatant {
  const { spells = [], level = 1, spellsChosenAt = level } = listed
  const higher = spells.filter((spell) => !hasSlotFor(spell, heroClass, level))
  return spellsChosenAt > level && higher.length > 0
    ? { ...listed, spells: [...chosen, ...higher] }
    : { ...listed, spells: chosen, spellsChosenAt: undefined }
}
