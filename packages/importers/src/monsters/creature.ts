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
  /** How much it needed a look when it was read. The page's review is ordered by it. */
  readonly concern?: number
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

/** A number that is out of range becomes the nearest allowed, and a text or a list is cut short. */
function withinLimits(given: Sheet, notes: string[]): Sheet {
  const { data, error } = sheetSchema.safeParse(given)
  if (data) return data
  const sheet = structuredClone(given)
  for (const issue of error.issues) {
    if (issue.code !== 'too_big' && issue.code !== 'too_small') continue
    const limit = Number(issue.code === 'too_big' ? issue.maximum : issue.minimum)
    const key = issue.path.at(-1) ?? ''
    const owner = issue.path.slice(0, -1).reduce((part, step) => Object(part[step]), Object(sheet))
    const [value, place] = [owner[key], issue.path.join('.')]
    if (typeof value === 'number') {
      owner[key] = limit
      notes.push(`The value of ${place}, ${value}, is past the limit, so ${limit} is used.`)
    } else if (issue.code === 'too_big') {
      owner[key] = value.slice(0, limit)
      notes.push(`The value of ${place} is too long, and is cut short.`)
    }
  }
  return conform(sheetSchema, sheet)
}

export function creatureOf(block: StatBlock): ImportedCreature {
  const { sheet, notes: fromReader } = readStatBlock(block)
  const notes = [...fromReader]
  const header = Object.entries(LABELS).flatMap(([label, name]) => {
    const text = block.header[label as HeaderLabel]
      ?.replace(/\bMOD SAVE\b/g, '')
      .replace(/\s+/g, ' ')
      .trim()
    return text ? [[name, text] as const] : []
  })
  // The reader has checked each ability.
  const numbers = withinLimits({ ...sheet, abilities: [] }, notes)
  return { sheet: { ...numbers, abilities: sheet.abilities }, header, notes }
}
