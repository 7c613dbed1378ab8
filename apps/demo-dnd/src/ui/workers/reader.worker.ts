import '@encounter-lab/lab/files/no-eval.ts'
import type { Pack } from '@encounter-lab/content/packs/schema.ts'
import type { Imported } from '@encounter-lab/importers/imported.ts'
import { MOST_ENCOUNTER_ARCHIVE_BYTES } from '@encounter-lab/importers/maps/archive.ts'
import { readImport } from '@encounter-lab/importers/read.ts'
import { expose } from 'comlink'

async function read(file: Blob, name: string, packs: readonly Pack[]): Promise<Imported> {
  const bytes = await file.slice(0, MOST_ENCOUNTER_ARCHIVE_BYTES + 1).arrayBuffer()
  return readImport(new Uint8Array(bytes), name, packs)
}

export type Reader = typeof read

expose(read)
