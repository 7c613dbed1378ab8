import type { Pack } from '@encounter-lab/content/packs/schema.ts'
import type { EncounterFile } from '@encounter-lab/lab/encounter/schema.ts'
import { InputError, type Problem, problemText } from '@encounter-lab/lab/files/input-error.ts'
import type { ImportedHero } from './heroes/hero.ts'
import type { ImportedMap } from './maps/imported-map.ts'
import type { Picture } from './maps/picture.ts'
import type { ImportedCreature } from './monsters/creature.ts'

interface ImportedEncounter {
  readonly file: EncounterFile
  readonly pictures: readonly Picture[]
}

/** All that was read from some files, and what could not be. */
export interface Imported {
  readonly creatures: ImportedCreature[]
  readonly heroes: ImportedHero[]
  readonly maps: ImportedMap[]
  readonly encounters: ImportedEncounter[]
  readonly packs: Pack[]
  readonly errors: Problem[]
  /** About a file as a whole. */
  readonly notes: string[]
}

export function nothingImported(): Imported {
  return { creatures: [], heroes: [], maps: [], encounters: [], packs: [], errors: [], notes: [] }
}

export function mergeImports(parts: readonly Imported[]): Imported {
  return {
    creatures: parts.flatMap(({ creatures }) => creatures),
    heroes: parts.flatMap(({ heroes }) => heroes),
    maps: parts.flatMap(({ maps }) => maps),
    encounters: parts.flatMap(({ encounters }) => encounters),
    packs: parts.flatMap(({ packs }) => packs),
    errors: parts.flatMap(({ errors }) => errors),
    notes: parts.flatMap(({ notes }) => notes),
  }
}

/** Records an `InputError` as one error at this place, so that the other records still load. */
export function catchInputError({ errors }: Imported, place: string, read: () => unknown): void {
  try {
    read()
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    const [first] = error.at(place).problems
    if (first)
      errors.push({
        ...first,
        message: [first.message, ...error.problems.slice(1).map(problemText)].join(' '),
      })
  }
}
