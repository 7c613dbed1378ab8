// Changes to a creature's abilities that last when its stat block is read again.
import { changed, unlessEmpty } from '@encounter-lab/lab/ability-form/place.ts'
import {
  withAbilityRemoved,
  withAbilityRenamed,
  withoutStaleNotes,
} from '@encounter-lab/lab/ability-form/references.ts'
import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import { takesEffect } from '@encounter-lab/rules-5e/schema/support.ts'
import { dequal } from 'dequal'
import { replacePhrases } from './grammar/grammar.ts'
import { matchName, stemsOf } from './phrases/names.ts'
import { rereadAbilities } from './reread.ts'
import { nameIn } from './title/read.ts'

const asEdited = (ability: Ability): Ability =>
  ability.source ? { ...ability, source: { ...ability.source, edited: true } } : ability

/** All but its text, and without the keys that are undefined. */
const rulesOf = ({ source: _, ...rules }: Ability): unknown => JSON.parse(JSON.stringify(rules))

const hasSameRules = (one: Ability, other: Ability | undefined): boolean =>
  !!other && dequal(rulesOf(one), rulesOf(other))

/** Marks as edited each ability whose text would now give something else, and no other. */
function withChangesKept(sheet: Sheet): Sheet {
  const read = rereadAbilities(sheet)
  const isKept = (ability: Ability, at: number): boolean =>
    hasSameRules(ability, read.abilities[at])
  if (sheet.abilities.every(isKept)) return read
  const abilities = sheet.abilities.map((one, at) => (isKept(one, at) ? one : asEdited(one)))
  return withChangesKept({ ...sheet, abilities })
}

function withAbility(sheet: Sheet, index: number, ability: Ability): Sheet {
  return rereadAbilities({ ...sheet, abilities: sheet.abilities.with(index, ability) })
}

/** After a change in its fields. From then on its text is not read. */
export function withFieldsChanged(sheet: Sheet, index: number, ability: Ability): Sheet {
  const before = sheet.abilities[index] as Ability
  // Text that gave nothing may only have been under the wrong heading.
  const isUnread = before.source && !before.source.edited && !takesEffect(before)
  if (isUnread && !before.casting && ability.cost !== before.cost) {
    const moved = withAbility(sheet, index, { ...before, cost: ability.cost })
    if (takesEffect(moved.abilities[index] as Ability)) return moved
  }
  return withAbility(sheet, index, asEdited(withoutStaleNotes(ability)))
}

/** The user has covered what the note says is missing, or has no need of it. */
export function withNoteCovered(sheet: Sheet, index: number, note: string): Sheet {
  const ability = sheet.abilities[index] as Ability
  const missing = unlessEmpty((ability.missing ?? []).filter((other) => other !== note))
  return withAbility(sheet, index, asEdited(changed(ability, { missing })))
}

/** New words are read at once, but for an edited ability, which only keeps them. */
export function withText(sheet: Sheet, index: number, text: string): Sheet {
  const ability = sheet.abilities[index] as Ability
  const source = { title: ability.name, ...ability.source, text }
  return withAbility(sheet, index, { ...ability, source })
}

/** What the text says takes the place of the fields. */
export function withFieldsReplaced(sheet: Sheet, index: number): Sheet {
  const ability = sheet.abilities[index] as Ability
  const source = ability.source && changed(ability.source, { edited: undefined })
  return withAbility(sheet, index, changed(ability, { source }))
}

/** A text may call "Tail Stinger" its "stinger", and "Claw" its "claws". */
function reworded(text: string, from: string, to: string, names: readonly string[]): string {
  const spellings = (name: string): string[] =>
    [name.toLowerCase(), stemsOf(name).join(' '), ...stemsOf(name).slice(-1)].flatMap((stem) => [
      stem,
      `${stem}s`,
      `${stem}es`,
    ])
  // The other names are looked for too, so that the "Claw" in "Greater Claw" is left alone.
  const phrases = names.flatMap(spellings).sort((one, other) => other.length - one.length)
  return replacePhrases(text, phrases, (found) => (matchName(found, names) === from ? to : found))
}

/** Its new name goes into its title, and into the data and the text of each ability that names it. */
export function withRenaming(stored: Sheet, index: number, name: string): Sheet {
  const sheet = rereadAbilities(stored)
  const names = sheet.abilities.map((ability) => ability.name)
  const renamed = withAbilityRenamed(sheet, index, name)
  const abilities = renamed.abilities.map((ability, at) => {
    const { source } = ability
    if (!source || hasSameRules(ability, sheet.abilities[at])) return ability
    const words =
      at === index
        ? { title: source.title.replace(nameIn(source.title), () => name) }
        : { text: reworded(source.text, names[index] as string, name, names) }
    return { ...ability, source: { ...source, ...words } }
  })
  return withChangesKept({ ...renamed, abilities })
}

/** The abilities that used it go on without it. Their text, which still names it, is not read. */
export function withRemoval(stored: Sheet, index: number): Sheet {
  return withChangesKept(withAbilityRemoved(rereadAbilities(stored), index))
}
