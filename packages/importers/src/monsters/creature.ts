import { throwInputError } from '@encounter-lab/lab/files/input-error.ts'
import { conform } from '@encounter-lab/lab/files/json.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import { sheet as sheetSchema } from '@encounter-lab/rules-5e/schema/sheet.ts'
import type { HeaderLabel, StatBlock } from '../stat-block/block.ts'
import { readStatBlock } from '../stat-block/sheet.ts'

const MOST_RECORDS = 5000

export interface ImportedCreature {
  /** Its spells are listed by name and not expanded, as in a library or an encounter file. */
  readonly sheet: Sheet
  /** The lines above its abilities, as the source has them. Each ability keeps its own words. */
  readonly header: readonly (readonly [label: string, text: string])[]
  readonly notes: readonly string[]
}

const LABELS: Readonly<Record<HeaderLabel, string>> = {
  kind: 'Kind',
  ac: 'Armor Class',
  hp: 'Hit Points',
  speed: 'Speed',
  initiative: 'Initiative',
  scores: 'Scores',
  saves: 'Saves',
  skills: 'Skills',
  vulnerabilities: 'Vulnerabilities',
  resistances: 'Resistances',
  immunities: 'Immunities',
  conditionImmunities: 'Condition Immunities',
  gear: 'Gear',
  senses: 'Senses',
  languages: 'Languages',
  cr: 'Challenge',
  proficiency: 'Proficiency',
  legendary: 'Legendary',
}

export function checkCount(records: number): void {
  if (records > MOST_RECORDS)
    throwInputError('', 'This is past the limit of 5,000 creatures in one file.')
}

export function creatureOf(block: StatBlock): ImportedCreature {
  const { sheet, notes } = readStatBlock(block)
  const header = Object.entries(LABELS).flatMap(([label, name]) => {
    const text = block.header[label as HeaderLabel]
      ?.replace(/\bMOD SAVE\b/g, '')
      .replace(/\s+/g, ' ')
      .trim()
    return text ? [[name, text] as const] : []
  })
  // The reader has checked each ability.
  const numbers = conform(sheetSchema, { ...sheet, abilities: [] })
  return { sheet: { ...numbers, abilities: sheet.abilities }, header, notes }
}
