import { undefinedIfInvalid } from '../files/input-error.ts'
import { type EncounterFile, type ListedCombatant, type OwnCreature, VERSION } from './schema.ts'
import { sheetOf } from './sheets.ts'
import { bonusOf, speedsPlus, withTotals } from './totals.ts'

/** In version 1 an overridden AC or speed came before bonuses. The result fights exactly as that did. */
export function listedFromVersion1(
  listed: ListedCombatant,
  creatures: OwnCreature[],
): ListedCombatant {
  const { overrides: { ac, speeds, ...others } = {} } = listed
  if (ac === undefined && !speeds) return listed
  const usual = undefinedIfInvalid(() => sheetOf({ ...listed, overrides: others }, { creatures }))
  if (!usual) return listed
  const total = ac === undefined ? undefined : ac + bonusOf(usual, 'ac')
  const wasRaised = ac !== undefined && withTotals({ ...usual, ac }).ac !== total
  return {
    ...listed,
    overrides: {
      ...others,
      ...(total !== undefined && { ac: total }),
      ...(speeds && { speeds: speedsPlus(speeds, bonusOf(usual, 'speed')) }),
    },
    ...(wasRaised && { running: listed.running ?? [...(usual.running ?? [])] }),
  }
}

/** A file that states no version is of the present one. */
export function upgraded(file: EncounterFile): EncounterFile {
  if (file.version !== 1) return file
  const side = (entries: ListedCombatant[]): ListedCombatant[] =>
    entries.map((listed) => listedFromVersion1(listed, file.creatures))
  return { ...file, version: VERSION, party: side(file.party), foes: side(file.foes) }
}
