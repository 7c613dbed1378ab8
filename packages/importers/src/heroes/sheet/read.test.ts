import { problemText } from '@encounter-lab/lab/files/input-error.ts'
import { heroInEncounter } from '@encounter-lab/testing/heroes.ts'
import { expect, test } from 'vitest'
import { heroSummary } from '../../summary.ts'
import { isPartySheet, PARTY_TEMPLATE, readPartySheet } from './read.ts'

const ROWS = [
  ['Name', 'Class', 'Level', 'AC', 'HP', 'Str', 'Weapons'],
  ['Brann', 'Fighter', '5', '18', '47', '18', 'Maul, Javelin'],
  ['Isolde', 'Wizard', '4', '13', '22', '8', ''],
]
const joined = (rows, mark = ',', end = '\n') =>
  rows
    .map((row) => row.map((cell) => (cell.includes(mark) ? `"${cell}"` : cell)).join(mark))
    .join(end)
const TWO_CLASSES = {
  classes: [
    { class: 'Fighter', level: 2 },
    { class: 'Rogue', level: 3 },
  ],
}
const CLEAN = joined(ROWS)
const TRANSPOSED = ROWS[0].map((_, at) => ROWS.map((row) => row[at]))
const partyOf = (text) => readPartySheet(text).heroes.map(({ listed }) => listed)
const errorsOf = (text) => readPartySheet(text).errors.map(problemText)
const sheetWith = (cells) => {
  const all = { Name: 'Brann', Class: 'Fighter', Level: '5', ...cells }
  return joined([Object.keys(all), Object.values(all)])
}

test('a clean sheet keeps its numbers, and shows its source', () => {
  expect(partyOf(CLEAN).map(heroInEncounter)).toMatchObject([
    { name: 'Fighter', cr: 5, ac: 18, hp: 47, scores: { str: 18 } },
    { name: 'Wizard', cr: 4, ac: 13, hp: 22, scores: { str: 8 }, running: [] },
  ])
  expect(readPartySheet(CLEAN).heroes[1].source).toBe(
    'Name: Isolde\nClass: Wizard\nLevel: 4\nAC: 13\nHP: 22\nStr: 8',
  )
})

test('the template imports with nothing approximated or unused', () => {
  const { heroes, errors, notes } = readPartySheet(PARTY_TEMPLATE)
  expect([errors, notes, heroes.flatMap(({ listed }) => listed.notes ?? [])]).toEqual([[], [], []])
  expect(heroes.map(({ listed }) => heroInEncounter(listed))).toMatchObject([
    { ac: 19, hp: 54 },
    { ac: 12, hp: 32 },
    { name: 'Paladin / Warlock', cr: 9 },
    { name: 'Cleric' },
  ])
})

test.each(
  Object.entries({
    'a byte-order mark and CRLF': `\uFEFF${joined(ROWS, ',', '\r\n')}\r\n`,
    'a code fence': `\`\`\`csv\n${CLEAN}\n\`\`\``,
    'CR alone': joined(ROWS, ',', '\r'),
    semicolons: joined(ROWS, ';'),
    'a line that names the separator': `sep=;\r\n${joined(ROWS, ';')}`,
    tabs: joined(ROWS, '\t'),
    'spaces after commas': CLEAN.replace(/,(?! )/g, ', '),
    'a title and empty rows': `Tuesday’s party, level 5\n,,,\n${joined(ROWS, ',', '\n,,,,\n\n')}`,
    'a million empty rows': CLEAN + '\n,,,,,,'.repeat(1_000_000),
    'an empty first column': joined(ROWS.map((row) => ['', ...row])),
    'another order': joined(ROWS.map((row) => row.toReversed())),
    'other headings': joined([
      ['CHARACTER NAME', 'class', 'Lvl', 'Armour Class (AC)', 'max_hp', 'Strength', 'Weapon 1'],
      ...ROWS.slice(1),
    ]),
    'headings that come again': joined([ROWS[0], ROWS[1], ROWS[0], ROWS[2]]),
    'a row of averages': `${CLEAN}\nAverage,,4.5,15.5,34.5,13,`,
    'heroes in columns': joined(TRANSPOSED, '\t'),
    'heroes in columns, beside an empty corner': joined(TRANSPOSED).replace('Name', ''),
    Markdown: `## Party\n\n${[ROWS[0].map((cell) => `**${cell}**`), ROWS[0].map(() => ':--'), ...ROWS.slice(1)].map((row) => `| ${row.join(' | ')} |`).join('\n')}`,
  }),
)('%s reads as the clean sheet does', (_, text) => {
  expect([isPartySheet(text), errorsOf(text), partyOf(text)]).toEqual([true, [], partyOf(CLEAN)])
})

test.each([
  'Marsh Hag\nMedium fey, neutral evil\nArmor Class 15\nSTR\tDEX\tCON\tINT\tWIS\tCHA\n16 (+3)\t12\t14\t10\t12\t14',
  '## Marsh Hag\n|STR|DEX|CON|INT|WIS|CHA|\n|:-:|:-:|:-:|:-:|:-:|:-:|\n|16|12|14|10|12|14|',
  'Name\tMarsh Hag\nAC\t15\nHP\t60\nSpeed\t30 ft.\nStr\t16\t+3\t+3',
  'Name,CR,AC,HP\nMarsh Hag,3,15,60',
  '[\n"name",\n"class",\n"level"\n]',
  '',
])('%j is not taken for a party', (text) => {
  expect(isPartySheet(text)).toBe(false)
})

test.each([
  [{ Level: 'Lvl 5' }, { level: 5 }],
  [
    { Name: '№ 9 👩‍🔬', Level: '５' },
    { name: '№ 9 👩‍🔬', level: 5 },
  ],
  [{ Level: '5th' }, { level: 5 }],
  [{ Level: '5.0' }, { level: 5 }],
  [
    { Class: 'Level 4 Hill Dwarf Cleric (Life)', Level: '' },
    { class: 'Cleric', level: 4, species: 'Dwarf' },
  ],
  [{ Class: 'Fighter 2 / Rogue 3' }, TWO_CLASSES],
  [{ Class: 'Fighter 2 Rogue 3', Level: '' }, TWO_CLASSES],
  [{ Class: 'Fighter/Rogue', Level: '2/3' }, TWO_CLASSES],
  [
    { Class: 'Monk, level 6', Level: '' },
    { class: 'Monk', level: 6 },
  ],
  [
    { Class: 'Monk-6 (2024)', Level: '' },
    { class: 'Monk', level: 6 },
  ],
  [{ Class: 'Aasimar Paladin' }, { species: 'Aasimar' }],
  [
    { Class: 'Monk 2 / Bard 3', Subclass: 'College of Lore' },
    { classes: [{ class: 'Monk' }, { subclass: 'College of Lore' }] },
  ],
  [{ Subclass: 'None' }, { subclass: 'None' }],
  [{ Subclass: 'Champian' }, { subclass: 'Champion' }],
  [{ Feats: '' }, { feats: ['Defense'] }],
  [{ Feats: 'Alert', 'Fighting style': 'Archery' }, { feats: ['Alert', 'Archery'] }],
  [
    { 'Magic items': 'Cloak of Protection, Potion of Healing' },
    { items: ['Cloak of Protection'], potions: 1 },
  ],
  [{ Armor: '20' }, { overrides: { ac: 20 } }],
  [{ Armor: 'Plate +1 and shield' }, { armor: 'Plate Armor', shield: true, items: ['Plate +1'] }],
  [
    { Armor: 'Hide, lucky cloak' },
    { notes: [{ text: '"Hide, lucky cloak" is played as Hide Armor.' }] },
  ],
  [{ Shield: 'Shield +2' }, { shield: true, items: ['Shield +2'] }],
  [
    { Attacks: 'Mace, Fire Bolt', '1st-level spells': 'Sleep', Class: 'Bard' },
    { weapons: ['Mace'], spells: ['Sleep', 'Fire Bolt'] },
  ],
  [{ Class: 'Rouge' }, { class: 'Rogue' }],
  [{ Class: 'Eldritch Knight' }, { class: 'Fighter', subclass: 'Eldritch Knight' }],
  [{ Class: 'Evoker' }, { class: 'Wizard', subclass: 'Evoker' }],
  [{ Str: '16 (+3)', Dex: '−1 (8)', Con: '14 +2' }, { scores: { str: 16, dex: 8, con: 14 } }],
  [{ HP: '31/45' }, { hp: 31, overrides: { hp: 45 } }],
  [
    { HP: '31', 'Max HP': '45' },
    { hp: 31, overrides: { hp: 45 } },
  ],
  [
    { HP: '45', 'Current HP': '0' },
    { hp: 0, overrides: { hp: 45 } },
  ],
  [
    { AC: '19 (chain mail, shield)' },
    { armor: 'Chain Mail', shield: true, weapons: ['Longsword', 'Javelin'] },
  ],
  [{ Armor: 'half-plate' }, { armor: 'Half Plate Armor' }],
  [{ Speed: '7,5 m' }, { overrides: { speeds: { walk: 25 } } }],
  [{ Speed: '25 ft., fly 50 ft.' }, { overrides: { speeds: { walk: 25, fly: 50 } } }],
  [
    { Weapons: 'Crossbow, light; 2 hand axes' },
    { weapons: ['Light Crossbow', 'Handaxe', 'Handaxe'] },
  ],
  [{ Weapons: 'Longsword and shield' }, { weapons: ['Longsword'], shield: true }],
])('%j is understood', (cells, listed) => {
  expect(partyOf(sheetWith(cells))).toMatchObject([listed])
})

test.each([
  [{ Str: '+3' }, '"+3" under "Str" is unclear. Give the score and not only its modifier'],
  [{ Str: '16 (+5)' }, 'A score of 16 has another modifier'],
  [{ Str: '3', Dex: '2' }, 'The scores 3, 2 look like modifiers'],
  [{ HP: '44/31' }, '"44/31" under "HP" is unclear'],
  [{ HP: '1.044' }, '"1.044" under "HP" is unclear'],
  [{ HP: '9'.repeat(400) }, 'Give a whole number from 1 to 1000'],
  [{ AC: '16-18' }, '"16-18" under "AC" is unclear'],
  [{ AC: '16', 'Armor Class': '18' }, 'There is also "16" under "AC"'],
  [{ Level: '3-Feb' }, '"3-Feb" under "Level" is unclear'],
  [{ Level: '21' }, 'The level can’t be 21'],
  [{ Level: '' }, 'No level is given'],
  [{ Class: 'Fighter 3 / Rogue 3' }, 'The level is 5, but its classes come to 6'],
  [{ Class: 'Fighter 5 / Rogue' }, 'The level is 5, but its classes come to 6'],
  [{ Class: '' }, 'No class is given, and there are no ability scores'],
  [{ Speed: '9' }, '"9" under "Speed" is unclear'],
  [{ Initiative: '17' }, 'If it is a roll'],
  [{ Shield: 'sometimes' }, 'Write "yes", "no"'],
])('%j is refused with the number of its row', (cells, message) => {
  expect(readPartySheet(sheetWith(cells)).errors).toEqual([
    { where: 'row 2 (Brann)', message: expect.stringContaining(message) },
  ])
})

test.each([
  ['Mace +1', 1],
  ['Mace, +2', 2],
  ['+1 Mace (1d6+4)', 1],
  ['Mace (1d6+3)', undefined],
  ['Mace +3 (1d6+1)', undefined],
  ['Mace +3 to hit', undefined],
])('the magic bonus of %s is %s', (weapon, bonus) => {
  const toHit = (Weapons) =>
    heroSummary(readPartySheet(sheetWith({ Weapons })).heroes[0]).abilities.find(
      ({ name }) => name === 'Mace',
    ).toHit
  expect(toHit(weapon) - toHit('Mace')).toBe(bonus ?? 0)
})

test('bad rows don’t stop the rest, and are numbered as in a spreadsheet', () => {
  const text =
    'Party\n\nName,Class,Level,Weapons\nA,Monk,x\n"B,Monk,1\nC,Monk,1,Club,Dart\nD,Monk,2'
  expect(partyOf(text)).toMatchObject([{ name: 'D' }])
  expect(errorsOf(text)).toEqual([
    expect.stringMatching(/^row 4 \(A\): "x"/),
    expect.stringMatching(/^row 5.*quotation mark/),
    expect.stringMatching(/^row 6 \(C\): "Dart" is past the last heading/),
  ])
})

test('columns that are not used are named', () => {
  expect(readPartySheet(sheetWith({ Player: 'P', 'Str (mod)': '+3', Gold: '12' })).notes).toEqual([
    'These columns are not used: "Player", "Str (mod)" and "Gold".',
  ])
})

test.each([
  ['13/16', 13, true],
  ['15 or 17', 15, true],
  ['12 (15 with mage armor)', 12, true],
  ['14+2', 16, false],
  ['16 + 2 (shield)', 18, false],
  ['18 with shield', 18, false],
  ['AC 17', 17, false],
])('an AC of %s is %i', (AC, ac, isNoted) => {
  const [{ listed, notes }] = readPartySheet(sheetWith({ AC })).heroes
  expect(heroInEncounter(listed).ac).toBe(ac)
  expect(notes.some((note) => note.startsWith('Of the AC'))).toBe(isNoted)
})

test.each(['14,8,+2,-1', '14,8,4,0', '+2,-1,14,8'])(
  'of two columns for a score, as in %s, the other is noted',
  (cells) => {
    const { heroes, notes } = readPartySheet(`Class,Level,Str,Dex,Str,Dex\nCleric,4,${cells}`)
    expect(heroes[0].listed.scores).toMatchObject({ str: 14, dex: 8 })
    expect(notes).toEqual([expect.stringMatching(/another Str.*another Dex/)])
  },
)

test('a Ranger with a feat keeps its Fighting Style', () => {
  const cells = { Class: 'Ranger', Dex: '18', Weapons: '+1 Longbow', Feats: 'Sharpshooter' }
  const { abilities } = heroSummary(readPartySheet(sheetWith(cells)).heroes[0])
  expect(abilities.find(({ name }) => name === 'Longbow').toHit).toBe(10)
})

test('an error past a limit names the limit', () => {
  const monks = (count) => `Class,Level${'\nMonk,1'.repeat(count)}`
  expect(partyOf(monks(200)).length).toBe(200)
  for (const count of [201, 100_000])
    expect(errorsOf(monks(count)).join()).toContain('limit of 200 combatants')
  expect(errorsOf(monks(2_500_000))).toEqual(['This is past the limit of 1 MB for a party.'])
})
