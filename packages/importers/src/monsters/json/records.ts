import { checkCount } from '../creature.ts'

export interface LocatedRecord {
  readonly place: string
  readonly record: unknown
}

/** Where an API page, a homebrew file or another export keeps its list. */
const LISTS = ['results', 'monster', 'monsters', 'creatures', 'Creatures', 'Combatants', 'actors']

/** Improved Initiative exports one key for each thing, beside settings, spells and indexes. */
const SAVED_CREATURE_KEY =
  /^(?:ImprovedInitiative\.)?(?:Creatures|PersistentCharacters|PlayerCharacters)\../

function parsed(value: unknown): unknown {
  try {
    return typeof value === 'string' ? JSON.parse(value) : value
  } catch {
    return value
  }
}

/** The records of a file, whichever way it wraps them. */
export function recordsIn(data: unknown): LocatedRecord[] {
  const wrapper = Object(data)
  const key = Array.isArray(data) ? '' : LISTS.find((one) => Array.isArray(wrapper[one]))
  if (key !== undefined) {
    const list: unknown[] = key ? wrapper[key] : data
    checkCount(list.length)
    return list.map((record, at) => ({ place: `${key}[${at}]`, record }))
  }
  const saved =
    typeof data === 'object'
      ? Object.keys(wrapper).filter((one) => SAVED_CREATURE_KEY.test(one))
      : []
  checkCount(saved.length)
  if (saved.length === 0) return [{ place: '', record: data }]
  return saved.map((place) => ({ place: place.slice(0, 100), record: parsed(wrapper[place]) }))
}
