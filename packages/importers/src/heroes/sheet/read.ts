import type { Pack } from '@encounter-lab/content/packs/schema.ts'
import { contentWith } from '@encounter-lab/lab/encounter/packs.ts'
import {
  InputError,
  type Problem,
  quoted,
  throwInputError,
} from '@encounter-lab/lab/files/input-error.ts'
import { SCORES, type Score } from '@encounter-lab/rules-5e/schema/terms.ts'
import { sum } from '@encounter-lab/tabletop/dice.ts'
import { sourceText } from '../fields.ts'
import { type ImportedHero, importedHero } from '../hero.ts'
import { asName, namesText } from '../names.ts'
import type { TableCell } from './cells.ts'
import { type Field, fieldOf } from './columns.ts'
import { layoutOf } from './layout.ts'
import { factsOf } from './row.ts'
import { letterOf, type Table, type TableRow, tableOf, UNCLOSED_QUOTE } from './table.ts'

export interface PartySheet {
  heroes: ImportedHero[]
  errors: Problem[]
  /** About the sheet as a whole. */
  notes: string[]
}

export const PARTY_TEMPLATE = [
  'Name,Class,Subclass,Level,Species,AC,HP,Str,Dex,Con,Int,Wis,Cha,Speed,Initiative,Armour,Shield,Weapons,Spells,Feats,Magic items',
  'Example fighter,Fighter,Champion,5,Dwarf,19,54,18,12,16,8,12,10,30,1,Chain Mail,yes,"Warhammer, Javelin",,"Defense, Savage Attacker",Warhammer +1',
  'Example wizard,Wizard,Evoker,5,Elf,12,32,8,14,14,18,12,10,30,5,None,no,Dagger,"Fire Bolt, Magic Missile, Shield, Misty Step, Fireball",Alert,',
  'Example of two classes,Paladin 6 / Warlock 3,Devotion / Fiend,9,,,,,,,,,,,,,,,,,',
  'Only a class and a level are needed,Cleric,,5,,,,,,,,,,,,,,,,,',
  '',
].join('\r\n')

const BLANK = /^(?:[-–—?]*|n\/?a|null|nan)$/i
const SUMMARY = /^(?:party )?(?:totals?|sum|averages?|avg|mean)\b[^a-z]*$/i
const LONGEST_CELL = 2000

export function isPartySheet(text: string): boolean {
  return layoutOf(text) !== undefined
}

/** A score may head its modifier and its save too. The score itself is the greatest of those. */
function isBesideScore(
  { lines }: Table,
  fields: readonly (Field | undefined)[],
  at: number,
): boolean {
  if (!SCORES.includes(fields[at] as Score)) return false
  const totalOf = (column: number): number =>
    sum(lines.map(({ cells }) => Number(/(?<![-+−–\d])\d+/.exec(cells[column] ?? '')?.[0] ?? 0)))
  const [greatest] = fields
    .flatMap((field, column) => (field === fields[at] ? { column, total: totalOf(column) } : []))
    .sort((one, other) => other.total - one.total)
  return greatest?.column !== at
}

/** A player's name serves only where the heroes have none. */
function fieldsOf(table: Table): (Field | undefined)[] {
  const fields = table.headings.map(fieldOf)
  return fields.map((field, at) =>
    field === 'cr' ||
    (field === 'player' && fields.includes('name')) ||
    isBesideScore(table, fields, at)
      ? undefined
      : field,
  )
}

function heroOf(
  { cells, hasOpenQuote }: TableRow,
  { headings }: Table,
  fields: readonly (Field | undefined)[],
  packs: readonly Pack[] | undefined,
): ImportedHero {
  if (hasOpenQuote) throwInputError('', UNCLOSED_QUOTE)
  const extraCell = cells.slice(headings.length).find(Boolean)
  if (extraCell)
    throwInputError(
      '',
      `${quoted(extraCell)} is past the last heading, so the cells may have slipped. Put quotation marks around a cell that holds a list.`,
    )
  const used = cells.flatMap((given, at): TableCell[] => {
    const [field, heading = ''] = [fields[at], headings[at]]
    const text = given.normalize(field === 'name' || field === 'player' ? 'NFC' : 'NFKC')
    return field && !BLANK.test(text) ? [{ field, heading, text }] : []
  })
  const long = used.find(({ text }) => text.length > LONGEST_CELL)
  if (long)
    throwInputError(
      '',
      `The cell under ${quoted(long.heading)} is past the limit of ${LONGEST_CELL} characters.`,
    )
  return importedHero(
    factsOf(used, fields, contentWith(packs)),
    sourceText(cells.map((text, at) => [headings[at] || letterOf(at), text])),
    packs,
  )
}

function unusedNotes(
  { headingOf, headings, lines }: Table,
  fields: readonly (Field | undefined)[],
): string[] {
  const unused = headings.flatMap((heading, at) => {
    const sample = fields[at] ? undefined : lines.map(({ cells }) => cells[at]).find(Boolean)
    if (sample && SCORES.includes(fieldOf(heading) as Score))
      return asName(`another ${heading}, with ${sample}`)
    return sample ? asName(heading || `no heading, with ${sample}`) : []
  })
  const these = unused.length === 1 ? `This ${headingOf} is` : `These ${headingOf}s are`
  return unused.length > 0 ? [`${these} not used: ${namesText(unused, unused.length)}.`] : []
}

/**
 * Never throws an `InputError`: a row that can't be read goes into `errors`, and the rest still
 * load.
 */
export function readPartySheet(text: string, packs?: readonly Pack[]): PartySheet {
  const sheet: PartySheet = { heroes: [], errors: [], notes: [] }
  const attempt = (place: string, work: () => void): void => {
    try {
      work()
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      for (const { where, message } of error.problems)
        sheet.errors.push({ where: [place, where].filter(Boolean).join(', '), message })
    }
  }
  attempt('', () => {
    const table = tableOf(text)
    const fields = fieldsOf(table)
    sheet.notes.push(...unusedNotes(table, fields))
    for (const line of table.lines) {
      const name = asName(
        line.cells[fields.findIndex((field) => field === 'name' || field === 'player')] ?? '',
      )
      const place = name ? `${line.place} (${name})` : line.place
      if (SUMMARY.test(line.cells.find(Boolean) ?? ''))
        sheet.notes.push(`The summary in ${place} is not used.`)
      else attempt(place, () => sheet.heroes.push(heroOf(line, table, fields, packs)))
    }
  })
  return sheet
}
