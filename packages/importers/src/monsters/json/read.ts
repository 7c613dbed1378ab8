import type { Pack } from '@encounter-lab/content/packs/schema.ts'
import { parseDraft } from '@encounter-lab/lab/encounter/read.ts'
import { throwInputError } from '@encounter-lab/lab/files/input-error.ts'
import { checkSyntax, conform, parseJson } from '@encounter-lab/lab/files/json.ts'
import { isPack, parsePack } from '@encounter-lab/lab/files/pack-file.ts'
import { sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import { beyondCharacterIn, readBeyondHero } from '../../heroes/beyond/read.ts'
import { isFoundryHero, readFoundryHero } from '../../heroes/foundry/read.ts'
import { isInitiativePlayer, readInitiativePlayer } from '../../heroes/improved-initiative.ts'
import { catchInputError, type Imported } from '../../imported.ts'
import { isUniversalVtt, readUniversalVtt } from '../../maps/universal-vtt.ts'
import type { StatBlock } from '../../stat-block/block.ts'
import { creatureOfRecord, placeOf } from '../record.ts'
import { fromCritterDb } from './critterdb.ts'
import { fromFiveEBits } from './five-e-bits.ts'
import { fromFiveETools } from './five-e-tools/read.ts'
import { fromFoundry } from './foundry/read.ts'
import { fromImprovedInitiative } from './improved-initiative.ts'
import { fromOpen5eV1 } from './open5e-v1.ts'
import { fromOpen5eV2 } from './open5e-v2.ts'
import { recordsIn } from './records.ts'
import { fromTetraCube } from './tetra-cube/read.ts'

/**
 * Any one of its keys identifies a format, so that a record that lacks another gets an error that
 * names it.
 */
const FORMATS: readonly (readonly [
  keys: readonly string[],
  map: (record: unknown, file: unknown) => StatBlock,
])[] = [
  [['prototypeToken', 'system', 'items'], fromFoundry],
  [['Abilities', 'HP', 'AC'], fromImprovedInitiative],
  [['ability_scores', 'resistances_and_immunities'], fromOpen5eV2],
  [['slug', 'armor_desc', 'document__slug', 'dexterity_save'], fromOpen5eV1],
  [['index', 'proficiencies', 'hit_points_roll'], fromFiveEBits],
  [['armor_class', 'hit_points'], fromOpen5eV1],
  [['strPoints', 'armorName', 'sthrows'], fromTetraCube],
  [['str', 'dex', '_copy', 'passive'], fromFiveETools],
  [['stats', 'flavor'], fromCritterDb],
]

const UNKNOWN =
  'This is no stat block that can be read. JSON has to come from 5etools, Open5e, 5e-bits, Improved Initiative, Foundry, Tetra-cube, CritterDB or D&D Beyond.'

function readRecord(
  imported: Imported,
  record: unknown,
  file: unknown,
  packs?: readonly Pack[],
): unknown {
  const character = beyondCharacterIn(record)
  if (character) return imported.heroes.push(readBeyondHero(character, packs))
  if (isFoundryHero(record)) return imported.heroes.push(readFoundryHero(record, packs))
  if (isInitiativePlayer(record)) return imported.heroes.push(readInitiativePlayer(record, packs))
  const fields = Object(Object(record).StatBlock ?? record)
  if ('speeds' in fields && 'scores' in fields)
    return imported.creatures.push({ sheet: conform(sheet, fields), header: [], notes: [] })
  const [, map] =
    FORMATS.find(([keys]) => keys.some((key) => key in fields)) ?? throwInputError('', UNKNOWN)
  return imported.creatures.push(creatureOfRecord(map(fields, file)))
}

export function readJson(
  imported: Imported,
  text: string,
  fileName: string,
  packs?: readonly Pack[],
): void {
  const data = parseJson(text)
  if (isUniversalVtt(data)) return void imported.maps.push(readUniversalVtt(data, fileName))
  if (isPack(data)) return void imported.packs.push(parsePack(text, packs))
  const { party, foes, next } = Object(data)
  if (party || foes) return void imported.encounters.push({ file: parseDraft(text), pictures: [] })
  // Deep nesting would overflow the stack, and a repeated key would hide what it replaces.
  checkSyntax(text)
  const records = recordsIn(data, imported.notes)
  if (records.length === 0) throwInputError('', 'The file lists no creatures.')
  if (typeof next === 'string') imported.notes.push('This is one page of a longer list.')
  for (const { place, record } of records) {
    const { name = Object(record).Name } = Object(record)
    catchInputError(imported, placeOf(place, name), () => readRecord(imported, record, data, packs))
  }
}
