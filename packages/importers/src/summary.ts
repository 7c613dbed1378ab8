import type { ListedCombatant } from '@encounter-lab/lab/encounter/schema.ts'
import { sheetOf } from '@encounter-lab/lab/encounter/sheets.ts'
import { withTotals } from '@encounter-lab/lab/encounter/totals.ts'
import type { DataOf } from '@encounter-lab/lab/files/library-item.ts'
import { type CreatureSummary, summarize } from '@encounter-lab/lab/text/abilities/creature.ts'
import { grouped, listText, plural } from '@encounter-lab/lab/text/words.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import type { Imported } from './imported.ts'

/** "2 monsters and 1 map", or nothing. */
export function countsText({ creatures, heroes, maps, encounters }: Imported): string {
  const counts = [
    plural(creatures.length, 'monster'),
    `${heroes.length} ${heroes.length === 1 ? 'hero' : 'heroes'}`,
    plural(maps.length, 'map'),
    plural(encounters.length, 'encounter'),
  ]
  return listText(counts.filter((count) => !count.startsWith('0')))
}

/** Says when stat blocks of the two editions are mixed. */
export function editionsText(sheets: readonly Sheet[]): string {
  const older = sheets.filter(({ edition }) => edition).length
  if (older === 0 || older === sheets.length) return ''
  return `The editions are mixed: ${grouped(older)} from 2014 and ${grouped(sheets.length - older)} from 2024.`
}

/** Its AC counts what its features add, as its player's sheet does. */
export function heroSummary(listed: ListedCombatant): CreatureSummary {
  const sheet = sheetOf(listed)
  return {
    ...summarize(sheet),
    name: listed.name ?? listed.class ?? '',
    ac: withTotals(sheet, listed.running).ac,
  }
}

export function heroText(listed: ListedCombatant): string {
  const { ac, hp } = heroSummary(listed)
  return `level ${listed.level} ${listed.class} · AC ${ac} · ${hp} HP`
}

export function mapText({ width, height, walls = [], doors = [] }: DataOf<'map'>): string {
  return `${width} × ${height} squares, ${plural(walls.length, 'wall segment')} and ${plural(doors.length, 'door')}`
}
