// The files in fixtures/ were saved by earlier versions. They are never changed or saved anew.

import { withPresentKeys } from '@encounter-lab/rules-5e/schema/renamed-keys.ts'
import { fightOf } from '@encounter-lab/rules-5e/state/fight.ts'
import { Pending } from '@encounter-lab/rules-5e/state/pending.ts'
import 'fake-indexeddb/auto'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { readEncounterArchive } from '@encounter-lab/importers/maps/archive.ts'
import { encounterOf, parseDraft } from '@encounter-lab/lab/encounter/read.ts'
import { unpackEncounter } from '@encounter-lab/lab/files/share-link.ts'
import { Runner } from '@encounter-lab/lab/simulate/runner.ts'
import { heroInEncounter } from '@encounter-lab/testing/heroes.ts'
import { strFromU8, unzipSync } from 'fflate'
import { beforeAll, describe, expect, test } from 'vitest'
import { begin } from '../../storage/database.ts'
import { fights } from '../../storage/fights.ts'
import { parseRecord } from '../../storage/items.ts'
import { records } from '../../storage/records.ts'
import { restore } from '../../storage/restore.ts'
import { attachWithFakeTimers, runUntilIdle } from '../../testing/fifth-games.ts'
import { passive, playOut } from '../../testing/players.ts'
import { FifthGame } from '../fifth/fifth-game.ts'
import { logEntryText } from '../log/entry-text.ts'
import { SkirmishGame } from '../skirmish/skirmish-game.ts'

const FIXTURES = join(import.meta.dirname, '../../../fixtures')

/**
 * Version 1 stored an AC before its bonuses, so that number is checked by how it fights. Three keys
 * had other names.
 */
const withoutAc = (data) =>
  JSON.parse(
    JSON.stringify(withPresentKeys(data), (key, value) =>
      key === 'overrides' ? { ...value, ac: undefined } : value,
    ),
  )
const expectFighterWithAc18 = ({ party }) => expect(heroInEncounter(party[0]).ac).toBe(18)

/**
 * Version 1 also saved what follows from a creature's effects, which shows that each is the right
 * one.
 */
function expectAsSaved(world, { stores }) {
  const fieldsOf = (name) => stores.find((store) => store.name === name).fields
  const { conditions, walk, acBonus } = fieldsOf('Status')
  const { creatures } = fightOf(world)
  const byId = creatures.toSorted((one, other) => one.entity.id() - other.entity.id())
  expect(
    byId.map(({ status, ac }) => [status.conditions, status.walk, status.armorClass - ac]),
  ).toEqual(byId.map((_, index) => [conditions[index], walk[index], acBonus[index]]))
  expect(creatures.flatMap(({ pools }) => pools.map(({ left }) => left))).toEqual(
    fieldsOf('Pool').left,
  )
  expect(world.read(Pending, 'answers')).toHaveLength(fieldsOf('Pending').answers[0].length - 1)
}

describe.each(readdirSync(FIXTURES))('what %s saved', (version) => {
  const bytesOf = (name) => readFileSync(join(FIXTURES, version, name))
  const saved = withoutAc({ ...JSON.parse(bytesOf('encounter.json')), version: undefined })
  const backup = Object.entries(unzipSync(bytesOf('backup.zip')))
  const entries = (pattern) =>
    backup
      .filter(([path]) => pattern.test(path))
      .flatMap(([, bytes]) => JSON.parse(strFromU8(bytes)))
  let restored
  beforeAll(async () => {
    restored = await restore(new Blob([bytesOf('backup.zip')]))
    await records.load()
    await records.refresh()
  })

  async function opened(rules, Game) {
    const heading = entries(/fight\.json$/).find((fight) => fight.rules === rules)
    const checkpoints = entries(new RegExp(`${heading.id}/moments`))
    const game = Game.open((await fights.open(heading.id)).fight)
    expect(game.history.checkpoints).toHaveLength(checkpoints.length)
    expect(game.history.log).toEqual(checkpoints.flatMap((checkpoint) => checkpoint.entries))
    expect(game.log.map(logEntryText).join()).not.toMatch(/undefined|NaN/)
    for (const at of checkpoints.keys()) game.history.goTo(at)
    game.goTo(heading.at)
    return game
  }

  test('an encounter file opens whole, and can be fought', () => {
    const file = parseDraft(`${bytesOf('encounter.json')}`)
    expect(file).toMatchObject(saved)
    expectFighterWithAc18(file)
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
    const all = entries(/^records/)
    expect([restored.problems, all.length]).toEqual([[], 5])
    for (const { id, kind, name, data } of all) {
      const { item } = parseRecord(records.get(id))
      expect(item).toMatchObject({ kind, name, data: withoutAc({ ...data, version: undefined }) })
      if (item.data.party) expectFighterWithAc18(item.data)
    }
    const pictures = (await begin('readonly')).objectStore('pictures')
    expect(await pictures.getAllKeys()).toContain(saved.map.picture.id)
  })

  test('a fight that waits for a reaction asks for it again, and plays to its end', async () => {
    const game = attachWithFakeTimers(await opened('5e', FifthGame))
    expect(game.question.kind).toBe('reaction')
    game.handOver(game.fight.creatures, 'smart')
    expect(runUntilIdle(game).fight.isOngoing).toBe(false)
  })

  test('a long fight with casters opens at each checkpoint, is saved again, and plays to its end', async () => {
    await restore(new Blob([bytesOf('long-fight.zip')]))
    await fights.load()
    await fights.refresh()
    const { id } = fights.all().find(({ name }) => name === 'Casters')
    const { fight } = await fights.open(id)
    const game = FifthGame.open(fight)
    for (const [index, { state }] of fight.checkpoints.entries())
      expectAsSaved(game.history.goTo(index), JSON.parse(state))
    game.goTo(fight.at)
    expect([fight.checkpoints.length > 100, game.question.actor.name]).toEqual([true, 'Cleric'])
    expect(game.log.map(logEntryText).join()).not.toMatch(/undefined|NaN/)
    game.handOver(game.fight.creatures, 'smart')
    fights.save(id, game.saved)
    await fights.refresh()
    expect((await fights.open(id)).fight.checkpoints).toEqual(game.saved.checkpoints)
    game.skip()
    expect(attachWithFakeTimers(game).fight.isOngoing).toBe(false)
  })

  test('a skirmish plays to its end', async () => {
    expect(playOut((await opened('skirmish', SkirmishGame)).world, passive)).toBe('defeat')
  })
})
