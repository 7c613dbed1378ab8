import { deflateSync } from 'node:zlib'
import { STAT_BLOCKS } from '@encounter-lab/content/stat-blocks.ts'
import { expect, test } from 'vitest'
import { encounterOf } from '../encounter/read.ts'
import { packEncounter, unpackEncounter } from './share-link.ts'

const { file, setup } = encounterOf({
  name: 'Drache 🐉',
  creatures: [{ ...STAT_BLOCKS.find(({ name }) => name === 'Lich'), name: '<b>Mine</b>' }],
  party: [{ class: 'Bard', level: 7 }],
  foes: [{ monster: '<b>Mine</b>' }],
})

test('a link holds the whole encounter, in characters that need no escape', async () => {
  const packed = await packEncounter(file)
  expect(packed).toMatch(/^[\w-]+$/)
  expect(encounterOf(await unpackEncounter(packed)).setup).toEqual(setup)
})

test('a link that is cut short or changed says so', async () => {
  const packed = await packEncounter(file)
  for (const broken of [
    '',
    '%%',
    packed.slice(0, -9),
    `${packed.slice(0, 99)}AAAA${packed.slice(103)}`,
  ])
    await expect(unpackEncounter(broken)).rejects.toThrow(/damaged or cut short|is empty/)
})

test('a link that unpacks past the limit is refused', async () => {
  await expect(
    unpackEncounter(deflateSync(Buffer.alloc(60e6, ' ')).toString('base64url')),
  ).rejects.toThrow('limit of 5 MB')
})
