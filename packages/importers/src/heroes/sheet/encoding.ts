import { analyse } from 'chardet'

/** What Excel saves with in English and the other languages of Western Europe. */
const ENCODINGS = ['UTF-8', 'UTF-16LE', 'UTF-16BE', 'windows-1252', 'ISO-8859-1']

/** As much as a party's sheet may hold. */
const SAMPLE_BYTES = 1_000_000

/** A spreadsheet's CSV or text, which doesn't say how it is encoded. */
export function sheetTextOf(bytes: Uint8Array): string {
  const match = analyse(bytes.subarray(0, SAMPLE_BYTES)).find(({ name }) =>
    ENCODINGS.includes(name),
  )
  // Unless it streams, Node 20 reads Windows-1252 as Latin-1, and loses ’ and –.
  return new TextDecoder(match?.name ?? 'windows-1252').decode(bytes, { stream: true })
}
