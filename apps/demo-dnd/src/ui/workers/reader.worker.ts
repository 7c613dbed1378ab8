import '../../formats/no-eval.ts'
import { expose } from 'comlink'
import type { Imported } from '../../formats/import/imported.ts'
import { readImport } from '../../formats/import/read.ts'
import { MOST_ENCOUNTER_ARCHIVE_BYTES } from '../../formats/maps/archive.ts'

async function read(file: Blob, name: string): Promise<Imported> {
  const bytes = await file.slice(0, MOST_ENCOUNTER_ARCHIVE_BYTES + 1).arrayBuffer()
  return readImport(new Uint8Array(bytes), name)
}

export type Reader = typeof read

expose(read)
