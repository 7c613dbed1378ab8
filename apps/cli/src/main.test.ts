import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { packEncounterArchive } from '@encounter-lab/importers/maps/archive.ts'
import { readUniversalVtt } from '@encounter-lab/importers/maps/universal-vtt.ts'
import { encounterOf } from '@encounter-lab/lab/encounter/read.ts'
import { CELLAR } from '@encounter-lab/testing/pictures.ts'
import { WARDEN_TEXT } from '@encounter-lab/testing/warden.ts'
import { afterAll, expect, test } from 'vitest'

const folder = mkdtempSync(join(tmpdir(), 'encounter-lab-'))
afterAll(() => rmSync(folder, { recursive: true }))

function cli(...args) {
  const launcher = join(import.meta.dirname, '../scripts/cli.js')
  return spawnSync(process.execPath, [launcher, ...args], {
    env: { ...process.env, INIT_CWD: folder },
    encoding: 'utf8',
  })
}

function saved(name, contents) {
  writeFileSync(join(folder, name), contents)
  return name
}

const ROAD = {
  party: [{ monster: 'Guard', count: 3, deathSaves: true }],
  foes: [{ monster: 'Wolf', count: 3 }, { monster: 'Reef Shark' }],
}
const road = saved('road.json', JSON.stringify(ROAD, null, 2))

function figures(file, ...args) {
  const { timing, ...rest } = JSON.parse(
    cli('simulate', file, '--json', '--runs', '300', ...args).stdout,
  )
  expect(timing.fightsPerSecond).toBeGreaterThan(0)
  return rest
}

test('one worker and two give the same figures, and another seed gives others', () => {
  const one = figures(road, '--workers', '1')
  expect(one).toMatchObject({
    runs: 300,
    seed: 1,
    caveats: [expect.stringContaining('Reef Shark')],
  })
  expect(figures(road, '--workers', '2')).toEqual(one)
  expect(figures(road, '--seed', '2').rounds).not.toEqual(one.rounds)
})

test('fight prints the run that simulate counted', () => {
  const { rounds, win } = figures(road, '--runs', '1', '--seed', '5')
  const ending = `The party ${win.rate === 1 ? 'wins' : 'falls'} in round ${rounds.mean}\n`
  expect(cli('fight', road, '--seed', '5', '--run', '0').stdout.endsWith(ending)).toBe(true)
})

test('a byte-order mark and Windows line ends change nothing', () => {
  const windows = saved(
    'windows.json',
    `\ufeff${JSON.stringify(ROAD, null, 2).replaceAll('\n', '\r\n')}`,
  )
  expect(cli('fight', windows).stdout).toBe(cli('fight', road).stdout)
})

test('a name can’t steer the terminal', () => {
  const sly = saved(
    'sly.json',
    JSON.stringify({ ...ROAD, party: [{ monster: 'Guard', name: '\u001b[2J\nX\u202e' }] }),
  )
  expect(cli('fight', sly).stdout).toContain('\\u001b[2J\\u000aX\\u202e')
})

test('monsters shows one creature, or all', () => {
  expect(JSON.parse(cli('monsters', 'goblin', 'WARRIOR', '--json').stdout).creatures).toEqual([
    expect.objectContaining({
      name: 'Goblin Warrior',
      ac: 15,
      hp: 10,
      cr: 0.25,
      initiative: 2,
      damagePerRound: { played: 6, usual: expect.any(Number) },
      gaps: [],
      abilities: expect.arrayContaining([
        { name: 'Scimitar', support: 'automated', toHit: 4, averageDamage: 5 },
      ]),
    }),
  ])
  const { creatures } = JSON.parse(cli('monsters', '--json').stdout)
  expect(creatures).toHaveLength(330)
  const { abilities } = creatures.find(({ name }) => name === 'Adult Red Dragon')
  expect(Object.fromEntries(abilities.map(({ name, limit }) => [name, limit]))).toMatchObject({
    'Fire Breath': 'recharge 5-6',
    'Legendary Resistance': '3/day',
    'Fiery Rays': '1/round',
    Rend: undefined,
  })
})

truncateSync(join(folder, saved('big.json', '')), 21 * 1024 * 1024)

test.each([
  [['simulate', 'absent.json'], 'absent.json: There is no such file.'],
  [['simulate', '.'], 'This is a folder'],
  [['simulate', 'big.json'], 'big.json: The file is past the limit of 20 MB.'],
  [
    ['simulate', saved('wide.json', Buffer.from(`\ufeff${JSON.stringify(ROAD)}`, 'utf16le'))],
    'This is not UTF-8 text.',
  ],
  [
    ['fight', saved('typo.json', JSON.stringify(ROAD).replace('Wolf', 'Wolff'))],
    'typo.json, foes[0].monster: There is no monster named "Wolff". Did you mean "Wolf"',
  ],
  [['simulate', road, '--runs', '10000001'], 'past the limit of 10,000,000'],
  [['simulat', road], 'There is no command "simulat". Did you mean "simulate"?'],
  [['simulate', road, '--seed', 'x'], 'It must be a whole number'],
  [['monsters', 'Owlbare'], 'Did you mean "Owlbear"?'],
])('%j is refused', (args, words) => {
  const { status, stdout, stderr } = cli(...args)
  expect({ status, stdout, stderr }).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining(words),
  })
  expect(stderr).not.toMatch(/^\s+at /m)
})

test('tune gives changes that simulate bears out, and refuses a target without its sign', () => {
  const { changes } = JSON.parse(cli('tune', road, '--death-under', '30%', '--json').stdout)
  expect(changes.map(({ lever }) => lever)).toEqual(
    expect.arrayContaining(['Number of Wolf', 'Damage']),
  )
  const [{ encounter, rate, runs, seed }] = changes
  const tuned = saved('tuned.json', JSON.stringify(encounter))
  expect(figures(tuned, '--runs', `${runs}`, '--seed', `${seed}`).anyDeath).toEqual(rate)
  expect(rate.high).toBeLessThan(0.3)
  expect(cli('tune', road, '--death-under', '10')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('with its sign'),
  })
  expect(cli('tune', road)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Give a target'),
  })
})

test('an archive gives the fight that its encounter gives without the picture', () => {
  const { map, picture } = readUniversalVtt(CELLAR, 'Cellar')
  const archive = packEncounterArchive(encounterOf({ ...ROAD, map }).file, picture)
  const plain = JSON.stringify({ ...ROAD, map: { ...map, picture: undefined } })
  const { status, stdout } = cli('fight', saved('cellar.zip', archive))
  expect([status, stdout]).toEqual([0, cli('fight', saved('cellar.json', plain)).stdout])
})

test('import reports the good records beside the bad, and fails for the bad', () => {
  const files = [
    saved('warden.txt', WARDEN_TEXT),
    saved('party.csv', 'Class;Level\nRogue;3\nRogue;x\nMonk 12 (Ember) / Bard 1;13'),
    saved('cellar.uvtt', JSON.stringify(CELLAR)),
    'lost.txt',
  ]
  const { status, stdout, stderr } = cli('import', '--json', ...files)
  const { creatures, maps, errors } = JSON.parse(stdout)
  expect(creatures).toMatchObject([
    { name: 'Bog Warden', ac: 15, hp: 85, cr: 5, initiative: -1, edition: 2014 },
    { name: 'Rogue', level: 3, missing: [] },
    { name: 'Monk / Bard', level: 13, missing: [{ kind: 'subclass', name: 'Ember' }] },
  ])
  expect(creatures[0].abilities).toContainEqual({
    name: 'Bite',
    support: 'automated',
    toHit: 7,
    averageDamage: 11,
  })
  expect(maps).toMatchObject([
    { width: CELLAR.resolution.map_size.x, height: CELLAR.resolution.map_size.y },
  ])
  expect(errors.map(({ where }) => where)).toEqual([
    expect.stringMatching(/^party.csv, row 3/),
    'lost.txt',
  ])
  expect([status, stderr]).toEqual([1, expect.stringContaining('lost.txt: There is no such file.')])
  expect(
    cli('import', files[0], saved('ash.csv', 'Class;Subclass\nMonk 12 / Bard 1;Ember')),
  ).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(
      /2014 rules.*level 13 Monk 12 \/ Bard 1 · .*Missing: there is no Monk subclass named "Ember".*Read 1 monster and 1 hero\.\n$/s,
    ),
  })
})

test('import lists first the monster that needs a look, and says why', () => {
  const block = (name, actions) =>
    `${name}\nMedium beast\nArmor Class 12\nHit Points 30\nSpeed 30 ft.\nSTR DEX CON INT WIS CHA\n10 (+0) 10 (+0) 10 (+0) 10 (+0) 10 (+0) 10 (+0)\nChallenge 1 (200 XP)\nActions\n${actions}\n`
  const bite =
    'Bite. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 9 (2d6 + 2) piercing damage.'
  const text = `${block('Plain Newt', bite)}\n${block('Odd Newt', `${bite}\nCall. The newt summons whatever the tide brought.`)}`
  expect(cli('import', saved('newts.txt', text)).stdout).toMatch(
    /^Odd Newt\n.*Damage a round: 9 as played, and \d+ is usual.*Call.*deadlier than shown.*Plain Newt.*1 of the 2 monsters needs a look/s,
  )
})

test('import finds a hero’s subclass in a pack that comes before it', () => {
  const pack = join(import.meta.dirname, '../../../examples/packs/winter.json')
  const party = saved('knight.csv', 'Class;Subclass\nFighter 3;Frost Knight')
  const missingWith = (...files) =>
    JSON.parse(cli('import', '--json', ...files).stdout).creatures[0].missing
  expect([missingWith(party), missingWith(pack, party)]).toEqual([
    [{ kind: 'subclass', name: 'Frost Knight' }],
    [],
  ])
})
