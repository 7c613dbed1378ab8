import { encounterOf } from '@encounter-lab/lab/encounter/read.ts'
import { packEncounter, unpackEncounter } from '@encounter-lab/lab/files/share-link.ts'
import { CELLAR, chequeredPng } from '@encounter-lab/testing/pictures.ts'
import { Backup } from 'demo-dnd/storage/backup-archive.ts'
import { strToU8, unzipSync, zipSync } from 'fflate'
import { expect, test } from 'vitest'
import { isArchive, packEncounterArchive, readEncounterArchive } from './archive.ts'
import { pathOf, pictureOf } from './picture.ts'
import { readUniversalVtt } from './universal-vtt.ts'

const MB = 2 ** 20
const { map, picture } = readUniversalVtt(CELLAR, 'Cellar')
const { file } = encounterOf({
  version: 1,
  map,
  party: [{ monster: 'Guard' }],
  foes: [{ monster: 'Wolf' }],
})
const archive = packEncounterArchive(file, picture)
const entries = unzipSync(archive)

/** Makes the archive's directory declare this size for every entry whose name matches. */
function withDeclaredSize(bytes, size, matches = () => true) {
  const copy = Buffer.from(bytes)
  for (let at = copy.indexOf('PK\x01\x02'); at >= 0; at = copy.indexOf('PK\x01\x02', at + 1))
    if (matches(copy.toString('utf8', at + 46, at + 55))) copy.writeUInt32LE(size, at + 24)
  return copy
}

test('an encounter comes back with its picture, also from a folder that was zipped again', () => {
  const inFolder = zipSync({
    __MACOSX: { Cellar: { '._encounter.json': new Uint8Array(9) } },
    Cellar: entries,
  })
  expect([isArchive(archive), isArchive(strToU8('PK'))]).toEqual([true, false])
  for (const bytes of [archive, inFolder])
    expect(readEncounterArchive(bytes)).toEqual({ file, pictures: [picture] })
})

test('files with names that only start alike, and copies in folders, are passed over', () => {
  const strays = [
    'encounter.json.bak',
    'old/encounter.json',
    'backup.json.txt',
    `${pathOf(picture)}~`,
  ]
  const bytes = zipSync({
    ...Object.fromEntries(strays.map((path) => [path, strToU8('?')])),
    ...entries,
  })
  expect(readEncounterArchive(bytes)).toEqual({ file, pictures: [picture] })
})

test('a picture that was changed in the archive is used, and a missing one is left out', () => {
  const other = pictureOf(chequeredPng(120, 80, 5))
  const changed = readEncounterArchive(zipSync({ ...entries, [pathOf(picture)]: other.bytes }))
  expect([changed.file.map.picture.id, changed.pictures]).toEqual([other.id, [other]])
  const bare = zipSync({ 'encounter.json': entries['encounter.json'] })
  expect(readEncounterArchive(bare)).toEqual({ file, pictures: [] })
})

test.each([
  [archive.slice(0, -30), 'cut short'],
  [zipSync({ 'notes.txt': strToU8('') }), 'no encounter.json'],
  [zipSync({ 'backup.json': strToU8('{}') }), 'Use Restore'],
  [zipSync({ 'encounter.json': new Uint8Array(21 * MB) }), 'limit of 20 MB'],
  [withDeclaredSize(archive, 101 * MB, (name) => name === 'pictures/'), 'limit of 100 MB'],
  [
    withDeclaredSize(zipSync({ 'encounter.json': new Uint8Array(MB) }), 99),
    'more than the archive says',
  ],
])('an archive that can’t be used is refused with the reason (%#)', (bytes, words) => {
  expect(() => readEncounterArchive(bytes)).toThrow(words)
})

test('a backup’s total is bounded before anything is unpacked', async () => {
  const many = (count) =>
    zipSync(
      Object.fromEntries(Array.from({ length: count }, (_, at) => [`${at}.json`, strToU8('0')])),
      { level: 0 },
    )
  await expect(Backup.open(new Blob([withDeclaredSize(many(200), 19 * MB)]))).rejects.toThrow(
    'limit of 2 GB',
  )
  await expect(Backup.open(new Blob([withDeclaredSize(many(5), 19 * MB)]))).rejects.toThrow(
    '100 times its size',
  )
})

test('a link leaves the picture out, and nothing else', async () => {
  const { picture: _, ...plain } = file.map
  expect(await unpackEncounter(await packEncounter(file))).toEqual({ ...file, map: plain })
})
