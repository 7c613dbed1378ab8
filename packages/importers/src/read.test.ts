import { encounterOf } from '@encounter-lab/lab/encounter/read.ts'
import { WARDEN_RECORDS, WARDEN_TEXT } from '@encounter-lab/testing/warden.ts'
import seedrandom from 'seedrandom'
import { expect, test } from 'vitest'
import { PARTY_TEMPLATE } from './heroes/sheet/read.ts'
import { readImport } from './read.ts'
import { rereadAbilities } from './stat-block/reread.ts'
import { unreadSpans } from './stat-block/unread-spans.ts'
import { countsText, editionsText } from './summary.ts'

const read = (content, name = 'mine') =>
  readImport(typeof content === 'string' ? new TextEncoder().encode(content) : content, name)

test.each([
  [WARDEN_TEXT, '1 monster'],
  [PARTY_TEMPLATE, '4 heroes'],
  [
    '{"resolution":{"map_size":{"x":4,"y":3},"pixels_per_grid":10},"line_of_sight":[],"portals":[]}',
    '1 map',
  ],
  ['{"party":[],"foes":[{"monster":"Wolf"}]}', '1 encounter'],
])('what a file holds is detected from its content (%#)', (text, counts) => {
  expect(countsText(read(text))).toBe(counts)
})

test.each([
  ['', 'mine', 'nothing in it'],
  ['Dear diary', 'mine', 'No stat block or party was found'],
  ['%PDF-1.7', 'mine', 'This is a PDF'],
  ['PK', 'party.xlsx', 'Save it as CSV'],
  ['{"name": "Wolf",}', 'mine', 'not valid JSON'],
  ['{"str": 1, "str": 2}', 'mine', 'given twice'],
  ['[]', 'mine', 'lists no creatures'],
  [`${'['.repeat(200)}${']'.repeat(200)}`, 'mine', 'limit of 100 levels'],
  [JSON.stringify(Array(5001).fill(0)), 'mine', 'limit of 5,000'],
  [
    WARDEN_TEXT + Array.from({ length: 90 }, (_, at) => `Trick ${at}. It hops.`).join('\n'),
    'mine',
    'limit of 90 abilities',
  ],
  [new Uint8Array([0xff, 0xfe, 65, 0]), 'mine', 'not UTF-8'],
  [new Uint8Array(20 * 2 ** 20 + 1), 'mine', 'limit of 20 MB'],
  [new Uint8Array(100 * 2 ** 20 + 1), 'cave.dd2vtt', 'limit of 100 MB'],
])('bad input gets one error that names the file and the cause (%#)', (content, name, cause) => {
  expect(read(content, name).errors).toEqual([
    { where: expect.stringContaining(name), message: expect.stringContaining(cause) },
  ])
})

test('a mix of editions is announced, and a 2014 block is a caveat of its fights', () => {
  const [{ sheet }] = read(WARDEN_TEXT).creatures
  expect(editionsText([sheet, sheet])).toBe('')
  expect(editionsText([sheet, sheet, { ...sheet, edition: undefined }])).toContain(
    '2 from 2014 and 1 from 2024',
  )
  const file = {
    creatures: [sheet],
    party: [{ monster: 'Guard' }],
    foes: [{ monster: 'Bog Warden' }],
  }
  expect(encounterOf(file).caveats).toEqual([
    expect.stringContaining('Bog Warden has a 2014 stat block'),
  ])
})

test('an edit elsewhere in a creature leaves its abilities as they were', () => {
  const [{ sheet }] = read(WARDEN_TEXT).creatures
  expect(rereadAbilities(sheet)).toEqual(sheet)
})

test('the words that were not understood are found in the user’s own text', () => {
  const odd = 'The warden’s hum curdles all milk within 30 ft. of it'
  const [{ sheet }] = read(WARDEN_TEXT.replace('piercing damage.', `$& ${odd}.`)).creatures
  const { source, missing } = sheet.abilities.find(({ name }) => name === 'Bite')
  expect(unreadSpans(source.text, missing).map((span) => source.text.slice(...span))).toEqual([odd])
})

const ODD_WORDS = [
  '',
  '\n',
  '\n\n',
  '. ',
  '(',
  ')',
  '-\n',
  '§',
  '***',
  '{@',
  '}}',
  '[[',
  '0',
  '9999999',
  '0d0',
  '5000d6',
  '−',
  'Actions\n',
  'STR ',
  '__proto__',
  'constructor',
]
const ODD_VALUES = [
  null,
  '',
  -1,
  0.5,
  1e21,
  true,
  [],
  {},
  [[]],
  [null],
  'constructor',
  { constructor: 1 },
]

function garbled(text, pick, random) {
  const [at, other] = [random(), random()].map((share) => Math.floor(share * text.length))
  const filler = random() < 0.6 ? pick(ODD_WORDS) : text.slice(other, other + 60 * random())
  return text.slice(0, at) + filler + text.slice(at + 20 * random() ** 3)
}

function garbledData(value, pick, random) {
  if (typeof value === 'string' && random() < 0.7) return garbled(value, pick, random)
  const key = value && typeof value === 'object' && random() < 0.9 && pick(Object.keys(value))
  if (!key) return pick(ODD_VALUES)
  return Object.assign(Array.isArray(value) ? [...value] : { ...value }, {
    [key]: garbledData(value[key], pick, random),
  })
}

test('garbled input never crashes, and whatever loads can start a fight', () => {
  const random = seedrandom('import')
  const pick = (items) => items[Math.floor(random() * items.length)]
  let loaded = 0
  const rounds = Number(process.env.FUZZ ?? 700)
  for (let round = 0; round < rounds; round++) {
    let input = round % 3 === 0 ? WARDEN_TEXT : pick(Object.values(WARDEN_RECORDS))
    for (let edits = 1 + 4 * random(); edits > 0; edits--)
      input = (round % 3 === 0 ? garbled : garbledData)(input, pick, random)
    const { creatures, errors } = read(round % 3 === 0 ? input : JSON.stringify(input))
    expect(creatures.length + errors.length, `round ${round}`).toBeGreaterThan(0)
    for (const { sheet } of creatures) {
      encounterOf({
        creatures: [sheet],
        party: [{ class: 'Fighter', level: 1 }],
        foes: [{ monster: sheet.name }],
      })
      loaded++
    }
  }
  expect(loaded / rounds).toBeGreaterThan(0.3)
})
