import { quoted, undefinedIfInvalid } from '@encounter-lab/lab/files/input-error.ts'
import { checkSyntax } from '@encounter-lab/lab/files/json.ts'
import { beyondCharacterIn } from '../../heroes/beyond/read.ts'
import { checkCount } from '../creature.ts'
import { versionsOf } from './five-e-tools/copies.ts'

export interface LocatedRecord {
  readonly place: string
  readonly record: unknown
}

/** Where an API page, a homebrew file or another export keeps its list. */
const LISTS = ['results', 'monster', 'monsters', 'creatures', 'Creatures', 'actors']

/** Improved Initiative exports one key for each thing, beside settings, spells and indexes. */
const SAVED_CREATURE_KEY =
  /^(?:ImprovedInitiative\.)?(?:Creatures|PersistentCharacters|PlayerCharacters)\../

const SAVED_ENCOUNTER_KEY = /^(?:ImprovedInitiative\.)?(?:Auto)?SavedEncounters\../

/** What differs between two copies of one Improved Initiative stat block. */
const BOOKKEEPING = ['Id', 'Path', 'Version', 'LastUpdateMs']

/** An export may hold each thing as JSON in a string. */
function parsed(value: unknown): unknown {
  if (typeof value !== 'string') return value
  return undefinedIfInvalid(() => {
    checkSyntax(value)
    return JSON.parse(value)
  })
}

function located(list: readonly unknown[], key: string): LocatedRecord[] {
  checkCount(list.length)
  return list.map((record, at) => ({ place: `${key}[${at}]`, record }))
}

function combatantsOf({ place, record }: LocatedRecord, notes: string[]): LocatedRecord[] {
  const { Name, Combatants } = Object(record)
  if (!Array.isArray(Combatants) || Combatants.length === 0) return []
  const name = typeof Name === 'string' && Name ? ` ${quoted(Name)}` : ''
  notes.push(`Of the saved encounter${name}, each kind of creature is read once, and unhurt.`)
  return located(Combatants, `${place}${place && '.'}Combatants`)
}

/** A saved encounter has a copy of the stat block for each combatant. */
function withoutRepeats(records: readonly LocatedRecord[]): LocatedRecord[] {
  const seen = new Set<string>()
  return records.filter(({ record }) => {
    const fields = Object.entries(Object(Object(record).StatBlock ?? record))
    const text = JSON.stringify(
      fields.filter(([key]) => !BOOKKEEPING.includes(key)).sort(([a], [b]) => (a < b ? -1 : 1)),
    )
    return !seen.has(text) && seen.add(text)
  })
}

function listedIn(data: unknown, notes: string[]): LocatedRecord[] {
  const whole = { place: '', record: data }
  if (Array.isArray(data)) return located(data, '')
  // A character has a list of `creatures` too: its companions.
  if (typeof data !== 'object' || beyondCharacterIn(data)) return [whole]
  const wrapper = Object(data)
  const key = LISTS.find((one) => Array.isArray(wrapper[one]))
  if (key) return located(wrapper[key], key)
  if (Array.isArray(wrapper.Combatants)) return withoutRepeats(combatantsOf(whole, notes))
  const saved = (pattern: RegExp): LocatedRecord[] => {
    const keys = Object.keys(wrapper).filter((one) => pattern.test(one))
    checkCount(keys.length)
    return keys.map((one) => ({ place: one.slice(0, 100), record: parsed(wrapper[one]) }))
  }
  const [creatures, encounters] = [saved(SAVED_CREATURE_KEY), saved(SAVED_ENCOUNTER_KEY)]
  if (creatures.length + encounters.length === 0) return [whole]
  return withoutRepeats([...creatures, ...encounters.flatMap((one) => combatantsOf(one, notes))])
}

/** The records of a file, whichever way it wraps them. `notes` are about the file. */
export function recordsIn(data: unknown, notes: string[]): LocatedRecord[] {
  const records: LocatedRecord[] = []
  for (const { place, record } of listedIn(data, notes)) {
    checkCount(records.push({ place, record }))
    for (const version of versionsOf(record))
      checkCount(records.push({ place: `${place}${place && '.'}_versions`, record: version }))
  }
  return records
}
