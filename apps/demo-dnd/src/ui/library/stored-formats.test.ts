// The files in fixtures/ were saved by earlier versions. They are never changed or saved anew.
import 'fake-indexeddb/auto'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, describe, expect, test } from 'vitest'
import { unpackBackup } from '../../formats/backup.ts'
import { encounterOf, parseDraft } from '../../formats/encounter/read.ts'
import { entryText } from '../../formats/log-text.ts'
import { readEncounterArchive } from '../../formats/maps/archive.ts'
import { unpackEncounter } from '../../formats/share-link.ts'
import { Runner } from '../../simulate/runner.ts'
import { restore } from '../../storage/backup.ts'
import { database } from '../../storage/database.ts'
import { readFight } from '../../storage/fights.ts'
import { readRecord } from '../../storage/records.ts'
import { passive, playOut } from '../../testing/players.ts'
import { attended, settle } from '../../testing/table.ts'
import { FifthGame } from '../fifth/fifth-game.ts'
import { SkirmishGame } from '../skirmish/skirmish-game.ts'

const FIXTURES = join(import.meta.dirname, '../../../fixtures')

describe.each(readdirSync(FIXTURES))('what %s saved', (version) => {
  const bytesOf = (name) => readFileSync(join(FIXTURES, version, name))
  const { version: _, ...saved } = JSON.parse(bytesOf('encounter.json'))
  const { backup, problems } = unpackBackup(bytesOf('backup.zip'))
  const entries = (pattern) =>
    [...backup.entries].filter(([path]) => pattern.test(path)).map(([, value]) => value)
  beforeAll(() => restore(backup))

  async function opened(rules, Game) {
    const heading = entries(/fight$/).find((fight) => fight.rules === rules)
    const moments = entries(new RegExp(`${heading.id}/moments`))
    const game = Game.open((await readFight(heading.id)).fight)
    expect(game.history.moments).toHaveLength(moments.length)
    expect(game.history.log).toEqual(moments.flatMap((moment) => moment.entries))
    expect(game.log.map(entryText).join()).not.toMatch(/undefined|NaN/)
    for (const at of moments.keys()) game.history.goTo(at)
    game.goTo(heading.at)
    return game
  }

  test('an encounter file opens whole, and can be fought', () => {
    const file = parseDraft(`${bytesOf('encounter.json')}`)
    expect(file).toMatchObject(saved)
    const { wins, wipes } = new Runner(encounterOf(file).setup, 1).tally(0, 20)
    expect(wins + wipes).toBe(20)
  })

  test('an archive opens with its picture', () => {
    const { file, pictures } = readEncounterArchive(bytesOf('encounter.zip'))
    expect(file).toMatchObject(saved)
    expect(pictures.map(({ id }) => id)).toEqual([saved.map.picture.id])
  })

  test('a link opens with all but the picture', async () => {
    const { picture, ...map } = saved.map
    expect(await unpackEncounter(`${bytesOf('link.txt')}`.split('/')[2])).toMatchObject({
      ...saved,
      map,
    })
  })

  test('a backup restores each kind of record, and the picture', async () => {
    const records = entries(/^records/)
    expect([problems, records.length]).toEqual([[], 5])
    for (const { id, kind, name, data } of records)
      expect((await readRecord(id)).item).toMatchObject({ kind, name, data })
    expect(await (await database()).getAllKeys('pictures')).toEqual([saved.map.picture.id])
  })

  test('a fight that waits for a reaction asks for it again, and plays to its end', async () => {
    const game = attended(await opened('5e', FifthGame))
    expect(game.question.kind).toBe('reaction')
    game.handOver(game.fight.creatures, 'smart')
    expect(settle(game).fight.isOngoing).toBe(false)
  })

  test('a skirmish plays to its end', async () => {
    expect(playOut((await opened('skirmish', SkirmishGame)).world, passive)).toBe('defeat')
  })
})
