import '@encounter-lab/lab/files/no-eval.ts'
import type { Pack } from '@encounter-lab/content/packs/schema.ts'
import { withSpells } from '@encounter-lab/content/spells/innate.ts'
import type { Imported } from '@encounter-lab/importers/imported.ts'
import { MOST_ENCOUNTER_ARCHIVE_BYTES } from '@encounter-lab/importers/maps/archive.ts'
import { readAnyFile } from '@encounter-lab/importers/read.ts'
import { concernOf } from '@encounter-lab/lab/creatures/gaps.ts'
import { expose } from 'comlink'

async function read(file: Blob, name: string, packs: readonly Pack[]): Promise<Imported> {
  const bytes = await file.slice(0, MOST_ENCOUNTER_ARCHIVE_BYTES + 1).arrayBuffer()
  const imported = await readAnyFile(new Uint8Array(bytes), name, packs)
  // Judged once, so that a card stays in its place while it is mended.
  const creatures = imported.creatures.map((creature) => ({
    ...creature,
    concern: concernOf(withSpells(creature.sheet)),
  }))
  return { ...imported, creatures }
}

export type Reader = typeof read

expose(read)
