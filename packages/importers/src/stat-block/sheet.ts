import { SECOND_PHASE } from '@encounter-lab/content/second-phase.ts'
import { quoted, throwInputError } from '@encounter-lab/lab/files/input-error.ts'
import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import { allSteps } from '@encounter-lab/rules-5e/schema/walk.ts'
import { averageNotes } from './averages.ts'
import type { LeftOutEntry, StatBlock } from './block.ts'
import type { StatBlockEntry } from './entry.ts'
import { countOf } from './grammar/grammar.ts'
import { readHeader } from './header/read.ts'
import { normalizeEntries } from './normalize-entries.ts'
import { oneLine } from './plain.ts'
import { readEntries } from './read.ts'
import { entryToRead } from './title/limits.ts'
import { LEGENDARY_RESISTANCE, nameIn } from './title/read.ts'

const MOST_ENTRIES = 90
export const LONGEST_TITLE = 100
export const LONGEST_TEXT = 20_000

export interface SheetWithNotes {
  readonly sheet: Sheet
  /** What was assumed, unused or ambiguous. Each ability has its own notes besides. */
  readonly notes: readonly string[]
}

function checkSize({ entries, leftOut = [] }: StatBlock): void {
  const all = [...entries, ...leftOut]
  if (all.length > MOST_ENTRIES)
    throwInputError('', `It is past the limit of ${MOST_ENTRIES} abilities.`)
  for (const { title, text } of all) {
    if (title.length > LONGEST_TITLE)
      throwInputError(
        '',
        `The name ${quoted(title)} is past the limit of ${LONGEST_TITLE} characters.`,
      )
    if (text.length > LONGEST_TEXT)
      throwInputError('', `The text of ${quoted(title)} is past the limit of 20,000 characters.`)
  }
}

function editionOf({ entries, edition = 2024 }: StatBlock): number {
  const says = (pattern: RegExp): boolean => entries.some(({ text }) => pattern.test(text))
  if (says(/(?:melee|ranged) attack roll:|saving throw:\s+DC/i)) return 2024
  return says(/(?:weapon|spell) attack:/i) ? 2014 : edition
}

function legendaryOf(intro: string, notes: string[]): Sheet['legendary'] {
  const unusual = oneLine(intro.slice(0, LONGEST_TEXT))
    .split(/(?<=\.) /)
    .filter(
      (sentence) => /\w/.test(sentence) && !/legendary|\buses?\b|\boptions?\b/i.test(sentence),
    )
  if (unusual.length > 0)
    notes.push(`Above its legendary actions, “${unusual.join(' ')}” is not used.`)
  const [, uses, count = '3'] =
    /(?:uses: |actions \(|actions: )(\d+)|\b(\d+|one|two|three|four|five|six) legendary actions?/i.exec(
      intro,
    ) ?? []
  const inLair = /(\d+) (?:when )?in (?:its )?lair/i.exec(intro)?.[1]
  return { uses: countOf(uses ?? count), ...(inLair && { inLair: Number(inLair) }) }
}

function unplayedAbility({ title, text, reason }: LeftOutEntry): Ability {
  return {
    name: nameIn(title) || 'Unnamed',
    cost: 'passive',
    missing: [`${reason} “${oneLine(text)}”`],
  }
}

/** Each ability keeps the words that it was read from. */
export function readStatBlock(block: StatBlock): SheetWithNotes {
  checkSize(block)
  const { name, header } = block
  const notes = [...(block.notes ?? [])]
  const { abilities: fromHeader, ...numbers } = readHeader(header, notes)
  const { entries, leftOut } = normalizeEntries(block, notes)
  const toRead = entries.map(entryToRead)
  const abilities = readEntries({
    name,
    entries: toRead,
    speed: oneLine(header.speed ?? ''),
    dexterity: numbers.scores.dex,
  }).map((ability, at): Ability => {
    const { title, text } = entries[at] as StatBlockEntry
    return { ...ability, source: { title, text } }
  })
  notes.push(...averageNotes(oneLine(header.hp ?? ''), toRead))
  if (!abilities.some(({ cost }) => cost === 'action')) notes.push('It has no actions.')
  if (toRead.some(({ title }) => LEGENDARY_RESISTANCE.test(title)))
    notes.push('Its Legendary Resistance gives no number of uses, so it has 3.')
  const edition = editionOf(block)
  if (edition === 2024 && !header.initiative)
    notes.push('It gives no initiative bonus, so its Dexterity modifier is used.')
  const hasSecondPhase = abilities
    .flatMap(allSteps)
    .some((step) => step.do === 'effect' && step.effect.name === SECOND_PHASE)
  if (!hasSecondPhase && entries.some(({ title }) => title.endsWith('(Mythic)')))
    notes.push(
      'No trait that starts a second phase was understood. It uses its mythic actions only if the encounter gives it one.',
    )
  // A shape-shifter starts in the form that its name gives, or else in its true form, which is last.
  const forms = abilities
    .flatMap(({ variants = [] }) => variants.map((one) => one.name))
    .filter((one) => one.endsWith(' form'))
  const form = forms.find((one) => name.toLowerCase().endsWith(one.toLowerCase())) ?? forms.at(-1)
  const sheet: Sheet = {
    name,
    ...(edition === 2014 && { edition }),
    ...numbers,
    ...(entries.some(({ cost }) => cost === 'legendary') && {
      legendary: legendaryOf(header.legendary ?? '', notes),
    }),
    ...(form && { form }),
    abilities: [...fromHeader, ...abilities, ...leftOut.map(unplayedAbility)],
  }
  return { sheet, notes }
}
