import { LONGEST_SIDE, MOST_COMBATANTS, type Setup } from '@encounter-lab/rules-5e/schema/setup.ts'
import type { Caveat } from '../api/types.ts'
import { throwInputError } from '../files/input-error.ts'
import { checkSyntax, conform, parseJson } from '../files/json.ts'
import { caveatsOf, SIDES_APART } from './caveats.ts'
import { fieldFor } from './field.ts'
import { mapOf } from './map.ts'
import { tryPlaces } from './places.ts'
import { rosterOf } from './roster.ts'
import type { EncounterFile } from './schema.ts'
import { COMBATANT_LIMIT, draftSchema, encounterSchema, MAP_LIMIT, VERSION } from './schema.ts'
import { canSidesMeet } from './sides-meet.ts'
import { upgraded } from './upgrade.ts'

export interface Encounter {
  readonly file: EncounterFile
  readonly setup: Setup
  /** Whether any way leads from one side to the other. */
  readonly canMeet: boolean
  readonly caveats: readonly string[]
  readonly rankedCaveats: readonly Caveat[]
}

/** What would only be buried under the schema's complaints, or would keep it busy for long. */
function checkAtAGlance(data: unknown): void {
  const { version, party, foes, map } = Object(data)
  if (typeof version === 'number' && version > VERSION) {
    throwInputError(
      'version',
      `The file is of version ${version}, from a newer Encounter Lab. This one reads up to version ${VERSION}.`,
    )
  }
  for (const [where, items, most, limit] of [
    ['party', party, MOST_COMBATANTS, COMBATANT_LIMIT],
    ['foes', foes, MOST_COMBATANTS, COMBATANT_LIMIT],
    ['map.rows', map?.rows, LONGEST_SIDE, MAP_LIMIT],
  ]) {
    if (Array.isArray(items) && items.length > most) throwInputError(where, limit)
  }
}

/** Throws an `InputError` unless the data makes a fight that can start. */
export function encounterOf(data: unknown): Encounter {
  checkAtAGlance(data)
  const file = upgraded(conform(encounterSchema, data))
  const { sheets, summons, entrants, places, notes } = rosterOf(file)
  const map = mapOf(file.map, fieldFor(file, { sheets, entrants }))
  const { name, distance, formation, groupInitiative } = file
  const setup = { name, map, sheets, summons, entrants, distance, formation, groupInitiative }
  const fight = tryPlaces(setup, places)
  const canMeet = canSidesMeet(fight)
  const rankedCaveats = caveatsOf(fight, canMeet ? notes : [SIDES_APART, ...notes])
  return { file, setup, canMeet, caveats: rankedCaveats.map(({ text }) => text), rankedCaveats }
}

function dataIn(text: string): unknown {
  const data = parseJson(text)
  checkAtAGlance(data)
  checkSyntax(text)
  return data
}

export function parseEncounter(text: string): Encounter {
  return encounterOf(dataIn(text))
}

/** One that is being built need not make a fight yet. */
export function parseDraft(text: string): EncounterFile {
  return upgraded(conform(draftSchema, dataIn(text)))
}

export function encounterText(file: EncounterFile): string {
  return JSON.stringify({ ...file, version: VERSION })
}
