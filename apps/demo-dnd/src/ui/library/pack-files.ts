import type { Pack } from '@encounter-lab/content/packs/schema.ts'
import { packText, parsePack } from '@encounter-lab/lab/files/pack-file.ts'
import { MOST_TEXT_BYTES, textOf } from '@encounter-lab/lab/files/text.ts'
import { contentsText } from '@encounter-lab/lab/heroes/own-packs.ts'
import { addMissingItems } from '../../storage/items.ts'
import { libraryPacks } from '../build/library-packs.ts'
import { download } from '../download.ts'

/** Returns what to tell the user. Throws an `InputError`, and then keeps nothing. */
export async function importPack(file: Blob): Promise<string> {
  const bytes = new Uint8Array(await file.slice(0, MOST_TEXT_BYTES + 1).arrayBuffer())
  const pack = parsePack(textOf(bytes), libraryPacks())
  addMissingItems([{ kind: 'pack', name: pack.name, data: pack }])
  return `${pack.name} is in your library: ${contentsText(pack)}.`
}

export function downloadPack(pack: Pack): void {
  download(`${pack.name}.json`, packText(pack), 'application/json')
}
