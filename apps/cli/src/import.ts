import type { Pack } from '@encounter-lab/content/packs/schema.ts'
import { withSpells } from '@encounter-lab/content/spells/innate.ts'
import { type Imported, mergeImports, nothingImported } from '@encounter-lab/importers/imported.ts'
import {
  countsText,
  editionsText,
  heroNotes,
  heroSummary,
  heroText,
  mapText,
  needALookText,
} from '@encounter-lab/importers/summary.ts'
import { concernOf } from '@encounter-lab/lab/creatures/gaps.ts'
import { nameOfListed } from '@encounter-lab/lab/encounter/members.ts'
import { InputError, problemText } from '@encounter-lab/lab/files/input-error.ts'
import { fromFile } from './files.ts'
import { card, monsterReport } from './monsters.ts'
import { print, printJson, warn } from './terminal.ts'

async function importFile(path: string, packs: readonly Pack[]): Promise<Imported> {
  // The other commands start sooner without its parsers.
  const { readAnyFile } = await import('@encounter-lab/importers/read.ts')
  try {
    return await fromFile(path, (bytes) => readAnyFile(bytes, path, packs))
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    return { ...nothingImported(), errors: [...error.problems] }
  }
}

/** `sheet`, `listed` and `map` can go straight into an encounter file. */
function report({ creatures, heroes, maps, encounters, packs, errors, notes }: Imported): object {
  return {
    creatures: [
      ...creatures.map(({ sheet, notes }) => ({
        ...monsterReport(withSpells(sheet)),
        edition: sheet.edition ?? 2024,
        notes,
        sheet,
      })),
      ...heroes.map((hero) => {
        const { missing, notes, listed } = hero
        return { ...heroSummary(hero), missing, notes, listed }
      }),
    ],
    maps: maps.map(({ name, map, notes }) => ({
      name,
      width: map.width,
      height: map.height,
      walls: map.walls?.length ?? 0,
      doors: map.doors?.length ?? 0,
      notes,
      map,
    })),
    encounters: encounters.map(({ file }) => file),
    ...(packs.length > 0 && { packs }),
    notes,
    errors,
  }
}

function lines(imported: Imported): string[] {
  const noted = (notes: readonly string[]): string[] => [
    ...notes.map((note) => `  Note: ${note}`),
    '',
  ]
  const { creatures, heroes, maps, encounters, notes } = imported
  const monsters = creatures
    .map(({ sheet, notes }) => ({ sheet: withSpells(sheet), notes }))
    .map((one) => ({ ...one, concern: concernOf(one.sheet) }))
    .sort((one, other) => other.concern - one.concern)
  return [
    ...monsters.flatMap(({ sheet, notes }) => [...card(sheet), ...noted(notes)]),
    ...heroes.flatMap((hero) => [
      `${nameOfListed(hero.listed)}: ${heroText(hero)}`,
      ...heroNotes(hero).missing.map((line) => `  ${line}`),
      ...noted(heroNotes(hero).others),
    ]),
    ...maps.flatMap(({ name, map, notes }) => [`${name}: ${mapText(map)}`, ...noted(notes)]),
    ...encounters.flatMap(({ file }) => [`${file.name}: an encounter`, '']),
    ...imported.packs.flatMap(({ name }) => [`${name}: a pack`, '']),
    ...notes,
    ...[needALookText(monsters)].filter(Boolean),
    `Read ${countsText(imported)}. ${editionsText(creatures.map(({ sheet }) => sheet))}`.trim(),
  ]
}

export async function importFiles(
  paths: readonly string[],
  { json }: { json?: boolean },
): Promise<void> {
  const parts: Imported[] = []
  for (const path of paths)
    parts.push(
      await importFile(
        path,
        parts.flatMap(({ packs }) => packs),
      ),
    )
  const imported = mergeImports(parts)
  if (json) printJson(report(imported))
  else if (countsText(imported)) print(lines(imported))
  warn(imported.errors.map(problemText))
  if (imported.errors.length > 0) process.exitCode = 1
}
