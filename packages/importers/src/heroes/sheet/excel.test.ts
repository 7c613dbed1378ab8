import { strToU8, zipSync } from 'fflate'
import { expect, test } from 'vitest'
import { readAnyFile } from '../../read.ts'

const ROWS = [
  ['Name', 'Class', 'Level', 'AC'],
  ['Zoë D’Arc', 'Cleric', 4, 18],
]
const PARTY = [{ listed: { name: 'Zoë D’Arc', class: 'Cleric', level: 4 } }]
const textWith = (mark) => ROWS.map((row) => `${row.join(mark)}\r\n`).join('')
const windows1252 = (text) => Buffer.from(text.replaceAll('’', '\x92'), 'latin1')

test.each(
  Object.entries({
    CSV: windows1252(textWith(',')),
    'CSV with semicolons': windows1252(textWith(';')),
    'CSV that names its separator': windows1252(`sep=;\r\n${textWith(';')}`),
    'CSV UTF-8': Buffer.from(`\uFEFF${textWith(',')}`),
    'UTF-8 without a mark': Buffer.from(textWith(',')),
    'Unicode text': Buffer.from(`\uFEFF${textWith('\t')}`, 'utf16le'),
  }),
)('Excel’s %s keeps its letters', async (_, bytes) => {
  expect(await readAnyFile(bytes, 'party')).toMatchObject({ heroes: PARTY, errors: [], notes: [] })
})

test('the shortest of sheets keeps its letters too', async () => {
  const { heroes } = await readAnyFile(windows1252('Class,Name\r\nMonk 4,Zoë\r\n'), 'party')
  expect(heroes[0].listed.name).toBe('Zoë')
})

function rowsXml(rows) {
  const cellXml = (value, address) =>
    typeof value === 'number'
      ? `<c r="${address}"><f>0+${value}</f><v>${value}</v></c>`
      : `<c r="${address}" t="inlineStr"><is><t>${value}</t></is></c>`
  const rowXml = (row, number) =>
    `<row r="${number}">${row.map((value, at) => cellXml(value, 'ABCD'[at] + number)).join('')}</row>`
  return rows.map((row, at) => rowXml(row, at + 1)).join('')
}

function workbook(sheets) {
  const names = Object.keys(sheets)
  const relation = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships'
  const listed = names.map((name) => `<sheet name="${name}" r:id="${name}"/>`)
  const related = names.map(
    (name) => `<Relationship Id="${name}" Type="${relation}/worksheet" Target="${name}.xml"/>`,
  )
  const files = [
    [
      'workbook.xml',
      `<workbook xmlns:r="${relation}"><sheets>${listed.join('')}</sheets></workbook>`,
    ],
    ['_rels/workbook.xml.rels', `<Relationships>${related.join('')}</Relationships>`],
    ...names.map((name) => [
      `${name}.xml`,
      `<worksheet><sheetData>${sheets[name]}</sheetData></worksheet>`,
    ]),
  ]
  return zipSync(Object.fromEntries(files.map(([path, xml]) => [`xl/${path}`, strToU8(xml)])))
}

test('a workbook gives its first sheet that is a party', async () => {
  const bytes = workbook({ Loot: rowsXml([['Gold', 5]]), Now: rowsXml(ROWS), Old: rowsXml(ROWS) })
  expect(await readAnyFile(bytes, 'party.xlsx')).toMatchObject({
    heroes: PARTY,
    errors: [],
    notes: ['party.xlsx: The sheet "Old" is not used: the party is from "Now".'],
  })
})

test('a bad row of a workbook has its number', async () => {
  const bytes = workbook({ Now: rowsXml([...ROWS, [], ['Al', 'Monk', 'x']]) })
  expect(await readAnyFile(bytes, 'party.xlsx')).toMatchObject({
    heroes: PARTY,
    errors: [{ where: 'party.xlsx, row 4 (Al)' }],
  })
})

/** The last entry claims this size in the archive's directory. */
function claiming(size, bytes) {
  const copy = Buffer.from(bytes)
  copy.writeUInt32LE(size, copy.lastIndexOf('PK\x01\x02') + 24)
  return copy
}

test.each([
  ['No sheet of this workbook', workbook({ Loot: rowsXml([['Gold', 5]]) })],
  ['can’t be read', workbook({ Now: '<row r="2"/><row r="1"/>' })],
  ['limit of 10 MB', workbook({ Now: ' '.repeat(10 * 2 ** 20) })],
  ['more than the archive says', claiming(100, workbook({ Now: ' '.repeat(100_000) }))],
  [
    'limit of 2,000,000 cells',
    workbook({ Now: '<row r="9000"><c r="XFD9000"><v>1</v></c></row>' }),
  ],
  ['limit of 2,000,000 cells', workbook({ Now: '<row r="1e9"/>' })],
])('a workbook is refused: %s', async (message, bytes) => {
  expect((await readAnyFile(bytes, 'party.xlsx')).errors).toEqual([
    { where: expect.stringContaining('party.xlsx'), message: expect.stringContaining(message) },
  ])
})
