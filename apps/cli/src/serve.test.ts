import { once } from 'node:events'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { get } from 'node:http'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { fileServer } from './serve.ts'

const PAGE = '<title>Encounter Lab</title>'
const folder = mkdtempSync(join(tmpdir(), 'serve-'))
let server

beforeAll(async () => {
  for (const name of ['index.html', 'old.js']) writeFileSync(join(folder, name), PAGE)
  server = fileServer(folder).listen(0, '127.0.0.1')
  await once(server, 'listening')
})

afterAll(() => {
  server.close()
  rmSync(folder, { recursive: true })
})

async function ask(path, headers = {}) {
  const { address: host, port } = server.address()
  const [response] = await once(get({ host, port, path, headers, agent: false }), 'response')
  return [response.statusCode, await text(response)]
}

test.each(['bytes=5-1', 'bytes=0-0', 'bytes=-5', 'bytes=0-99999999999999999999', 'pages=a-b'])(
  'the range %s gets the whole file',
  async (range) => {
    expect(await ask('/', { range })).toEqual([200, PAGE])
  },
)

test.each(['/%', '/%00', '/nothing?%=%', '/a/../b', '*'])('%s is not found', async (path) => {
  expect(await ask(path)).toEqual([404, ''])
})

test('a file that has gone since the start fails only its own request', async () => {
  rmSync(join(folder, 'old.js'))
  await expect(ask('/old.js')).rejects.toThrow('socket hang up')
  expect(await ask('/')).toEqual([200, PAGE])
})
