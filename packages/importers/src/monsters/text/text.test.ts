import { supportOf } from '@encounter-lab/rules-5e/schema/support.ts'
import { typeset } from '@encounter-lab/testing/typeset.ts'
import { WARDEN_TEXT } from '@encounter-lab/testing/warden.ts'
import { describe, expect, test } from 'vitest'
import { readImport } from '../../read.ts'
import { findStatBlocks, parseStatBlock } from './split.ts'

const read = (text) => readImport(new TextEncoder().encode(text), '')
const onlyCreature = (text) => {
  const { creatures, errors } = read(text)
  expect([errors, creatures.length]).toEqual([[], 1])
  return creatures[0]
}
const changed = (from, to) => {
  expect(WARDEN_TEXT).toMatch(from)
  return WARDEN_TEXT.replace(from, to)
}
const titles = ({ sheet }) => sheet.abilities.flatMap(({ source }) => source?.title ?? [])
const TABLE = /STR DEX.*\n.*\n/
const CLEAN = onlyCreature(WARDEN_TEXT)

test('a 2014 block gives its numbers, its edition and its own words', () => {
  expect(CLEAN.notes).toEqual([])
  expect(CLEAN.sheet).toMatchObject({
    ...{ name: 'Bog Warden', edition: 2014, size: 'large', types: ['giant'], ac: 15, hp: 85 },
    ...{ cr: 5, xp: 1800, initiative: -1, speeds: { walk: 30, swim: 20 }, legendary: { uses: 3 } },
    scores: { str: 18, dex: 8, con: 16, int: 6, wis: 12, cha: 5 },
    saves: { str: 4, dex: -1, con: 6, int: -2, wis: 4, cha: -3 },
    ...{ skills: { perception: 4 }, senses: { darkvision: 60 }, resistant: ['cold'] },
    ...{ immune: ['poison'], conditionImmune: ['poisoned'] },
  })
  expect(CLEAN.sheet.abilities.at(-1)).toMatchObject({
    cost: 'legendary',
    source: { title: 'Swat (Costs 2 Actions)', text: 'The warden makes one cudgel attack.' },
  })
})

const asMarkdown = (label) =>
  WARDEN_TEXT.replace(/^Bog Warden\n(.*)/, '## Bog Warden\n*$1*\n___')
    .replace(
      TABLE,
      '|STR|DEX|CON|INT|WIS|CHA|\n|:-:|:-:|:-:|:-:|:-:|:-:|\n|18 (+4)|8 (-1)|16 (+3)|6 (-2)|12 (+1)|5 (-3)|\n___\n',
    )
    .replace(
      /^(Armor Class|Hit Points|Speed|Saving Throws|Skills|(?:Damage|Condition) \w+|Senses|Languages|Challenge) /gm,
      label,
    )
    .replace(/^(Legendary )?Actions$/gm, '### $&')
    .replace(
      /^((?:Legendary Resistance|Multiattack|Bite|Cudgel|Belch|Swat)[^.]*\.)/gm,
      '\n***$1***',
    )
    .replace(/Melee Weapon Attack:|Hit:/g, '*$&*')
const LORE = '\n\nWardens sleep in peat. They wake in spring.\n'

test.each(
  Object.entries({
    'a byte-order mark and CRLF': `\ufeff${WARDEN_TEXT.replaceAll('\n', '\r\n')}`,
    'a title above it': `Chapter 3: Things in the Fen\n\n${WARDEN_TEXT}`,
    'empty lines and indents': WARDEN_TEXT.replaceAll('\n', '  \n\n\t'),
    capitals: changed(
      /^(Bog Warden|Actions|Legendary Actions|Armor Class|Hit Points|Challenge)/gm,
      (words) => words.toUpperCase(),
    ),
    'colons after its labels': changed(
      /^(Armor Class|Hit Points|Speed|Skills|Senses|Challenge)/gm,
      '$1:',
    ),
    'values below their labels': changed(
      /^(Armor Class|Hit Points|Speed|Saving Throws|Senses|Challenge) /gm,
      '$1\n',
    ),
    'three labels on a line': changed(/\n(Hit Points.*)\n(Speed)/, ', $1 $2'),
    'a name on each line of the table': changed(
      TABLE,
      'STR\nDEX\nCON\nINT\nWIS\nCHA\n18 (+4) 8 (−1) 16 (+3) 6 (−2) 12 (+1) 5 (−3)\n',
    ),
    'each score below its name': changed(
      TABLE,
      'STR\n18 (+4)\nDEX\n8 (-1)\nCON\n16 (+3)\nINT\n6 (-2)\nWIS\n12 (+1)\nCHA\n5 (-3)\n',
    ),
    'the table in two halves': changed(TABLE, 'STR DEX CON\n18 8 16\nINT WIS CHA\n6 12 5\n'),
    'the modifiers after all the scores': changed(
      TABLE,
      'STR DEX CON INT WIS CHA\n18 8 16 6 12 5\n(+4) (-1) (+3) (-2) (+1) (-3)\n',
    ),
    'the table at the end': `${changed(TABLE, '')}${TABLE.exec(WARDEN_TEXT)[0]}`,
    'a page break in a sentence': changed(
      'Each creature in that',
      'Each creature\n\n214\n\nSystem Reference Document 5.1\n\n\fin that',
    ),
    'soft hyphens and ligatures': changed(/15-foot|poison damage|fails/g, (words) =>
      ({
        '15-foot': '15-\u00ad\u2010foot',
        'poison damage': 'poi\u00adson dam\u00ad\nage',
        fails: 'fails',
      })[words].replace('fi', '\ufb01'),
    ),
    'titles in plain bold': asMarkdown('**$1** ').replace(/\*{3}(.*)\.\*{3}/g, '**$1**.'),
    'Hit in bold on its own line': changed(/ Hit:/g, '\n**Hit:**'),
    'a minus sign as an entity': changed('(−1)', '(&minus;1)'),
    'bars between its labels': changed(/\n(Hit Points|Speed)/g, ' | $1'),
    'an emoji before each action': changed(/^(Multiattack|Bite|Cudgel|Belch|Swat)/gm, '⚔️ $1'),
    'a bullet before each action': changed(/^(Multiattack|Bite|Cudgel|Belch|Swat)/gm, '◆ $1'),
    'no space after its titles': changed(/^(Multiattack|Bite|Cudgel|Belch \(.*?\))\. /gm, '$1.'),
    'a dash after its titles': changed(/^(Multiattack|Bite|Cudgel|Belch \(.*?\))\. /gm, '$1 – '),
    'its challenge last': `${changed(/Challenge.*\n/, '')}CR 5\n1,800 XP`,
    'its senses below a trait': changed(/(Senses.*\n.*\n.*\n)(Legendary Resistance.*\n)/, '$2$1'),
    'speeds in squares': changed('30 ft., swim 20 ft.', '6 squares, swim 4 squares'),
    'wiki links and dice': changed(
      /Immunities poisoned/,
      'Immunities [[Conditions#Poisoned|poisoned]]',
    )
      .replace('darkvision', '[[darkvision]]')
      .replaceAll('+7', '`dice: 1d20+7`')
      .replace('2d6 + 4', '`dice: 2d6 + 4|avg`'),
    'distances before their names': changed(/(swim|darkvision) (\d+ ft\.)/g, '$2 $1'),
    'a web page’s tags below it': `${WARDEN_TEXT}Monster Tags: NPC\nHabitat: Swamp\nSome Book, pg. 12`,
    'Homebrewery’s quoted style': `___\n${asMarkdown('- **$1** ').replace(/^/gm, '> ')}${LORE}`,
    'Homebrewery’s framed style': `# The Fen${LORE}{{monster,frame\n${asMarkdown('**$1** :: ').replace(/\n\n\*/g, '\n:\n*')}}}${LORE}\\page`,
  }),
)('with %s it reads the same', (_, text) => {
  const { sheet, notes } = onlyCreature(text)
  expect({ sheet, notes }).toEqual({ sheet: CLEAN.sheet, notes: [] })
})

test('in a column of any width it reads the same', () => {
  const block = parseStatBlock(findStatBlocks(WARDEN_TEXT)[0])
  for (let width = 36; width < 90; width++)
    expect(onlyCreature(typeset(block, width)).sheet, `${width}`).toEqual(CLEAN.sheet)
})

test('a 2024 block has its saves in a scrambled table', () => {
  const { sheet, notes } = onlyCreature(`Fen Stalker
Medium or Small Fey (Hag), Neutral Evil
AC 14
HP 1,020 (120d8 + 480)
Speed 30 ft., Fly 10 ft. (hover)

Initiative +5 (15)

MOD SAVE
Str  8 −1 −1 Dex 16 +3 +5 Con 10 +0 +0
Int  12 +1 +1 WIS  14 +2 +4 Cha  9 −1 −1
MOD SAVE
Senses Blindsight 10 ft.;

Passive Perception 12
CR 1/2 (XP 100; PB +2)
Actions
Thorn. Melee Attack Roll: +5, reach 5 ft. Hit: 6 (1d6
+ 3) Pierc-
ing damage.`)
  expect([notes, sheet.edition, supportOf(sheet.abilities[0]).level]).toEqual([
    [],
    undefined,
    'automated',
  ])
  expect(sheet).toMatchObject({
    size: 'medium',
    types: ['fey', 'hag'],
    hp: 1020,
    cr: 0.5,
    initiative: 5,
    saves: { dex: 5, wis: 4, cha: -1 },
    speeds: { fly: 10, hover: true },
  })
})

test('a bad block gets an error with its line and name, and those beside it load', () => {
  const others = [
    changed(/Hit Points.*\n/, '').replace(TABLE, ''),
    changed(/Armor Class.*\n/, '').replace(TABLE, ''),
  ]
  const { creatures, errors } = read([WARDEN_TEXT, ...others, WARDEN_TEXT].join('\n'))
  expect(creatures.map(({ sheet }) => sheet)).toEqual([CLEAN.sheet, CLEAN.sheet])
  expect(errors).toEqual([
    { where: 'line 26 (Bog Warden)', message: 'It has no Hit Points and no ability scores.' },
    { where: 'line 48 (Bog Warden)', message: 'It has no Armor Class and no ability scores.' },
  ])
})

describe('nothing is dropped without a note', () => {
  test.each([
    ['15 (natural armor)', '15 (18 with barkskin)', /18 with barkskin/],
    [
      '30 ft., swim 20 ft.',
      '30 ft. (50 ft. in wolf form), swim 20 ft.',
      /only 30 feet, swim 20 feet/,
    ],
    ['darkvision 60 ft.', 'darkvision 60 ft., heat sense 30 ft.', /heat sense/],
    ['Challenge', 'Damage Threshold 10\nChallenge', /Damage Threshold 10/],
    ['Challenge', 'Damage Threshold: 10\nChallenge', /Damage Threshold: 10/],
    ['Speed', 'Spores 3 (1d6)\nSpeed', /Spores 3/],
    ['Senses', 'Morale (7)\nSenses', /Morale/],
    [
      '(10d10 + 30)',
      '(12d10 + 30)',
      /Hit Points: 85 is not the average of 12d10 \+ 30, which is 96/,
    ],
    ['Perception +4', 'Perception +4 (+1d4)', /Skills/],
    [/^Actions$/m, 'Actions (at night)', /at night/],
    [/$/, '## Second Phase\nEach creature takes 7 (2d6) fire damage.', /Second Phase/],
    ['swim 20 ft.', 'swim 20 ft., fly 60 ft. (in bat form only)', /only 30 feet, swim 20 feet is/],
    ['swim 20 ft.', 'swim 20 ft., climb 9 ft. while raging', /only 30 feet, swim 20 feet is/],
    ['Languages Giant', 'Languages Giant\nregains 5 a turn', /regains 5/],
    ['18 (+4)', '18 (+2)', /Strength 18 does not go with/],
    ['Wis +4', 'Wis +4, all against magic +9', /against magic/],
    ['options below.', 'options below. It glows.', /It glows/],
    ['Languages Giant', 'Speed 40 ft.', /Two lines disagree/],
  ])('%s changed to %s', (from, to, note) => {
    const { sheet, notes } = onlyCreature(changed(from, to))
    expect(sheet).toEqual(CLEAN.sheet)
    expect(notes).toEqual([expect.stringMatching(note)])
  })

  test('a line that gives no language is kept on the sheet', () => {
    const lines = ['Languages Giant', 'Languages —', 'Languages None']
    expect(
      lines.map((line) => onlyCreature(changed('Languages Giant', line)).sheet.hasLanguage),
    ).toEqual([undefined, false, false])
  })

  test('a second wording of an ability is set aside, with its words', () => {
    const { sheet, notes } = onlyCreature(
      changed('Legendary Actions\n', 'Bite. It gnaws.\nLegendary Actions\n'),
    )
    expect(notes).toEqual([expect.stringContaining('Bite is there twice')])
    expect(supportOf(sheet.abilities.at(-1))).toEqual({
      level: 'ignored',
      note: expect.stringContaining('It gnaws.'),
    })
  })

  test('villain actions are reported as not played', () => {
    const { sheet } = onlyCreature(
      `${WARDEN_TEXT}Villain Actions\nStomp. The warden makes one bite attack.`,
    )
    expect(sheet.abilities.at(-1)).toMatchObject({
      name: 'Stomp',
      missing: [expect.stringContaining('not played')],
    })
  })
})

test('the options of an ability stay part of it, and share its recharge', () => {
  const choices =
    'Gases (Recharge 6). The warden uses one of the following gases.\nMarsh Gas. It stinks.\nSleep Gas. It lulls.\nWade. It wades.\n'
  expect(titles(onlyCreature(changed(/Belch.*\n/, choices))).slice(4, -1)).toEqual([
    'Gases (Recharge 6)',
    'Wade',
  ])
})

test('a title follows a list of spells, and may be a word that opens such lists', () => {
  const traits =
    'Innate Spellcasting. It can cast these spells:\nAt will: light, mage\nhand\nKeen nose. It smells well.\nActions\n'
  expect(
    titles(onlyCreature(`${changed('Actions\n', traits)}Cantrip. It casts a cantrip.`)),
  ).toEqual(expect.arrayContaining(['Innate Spellcasting', 'Keen nose', 'Cantrip']))
})

test('each bullet of a lair is an action of its own', () => {
  const { sheet } = onlyCreature(
    `${WARDEN_TEXT}Lair Actions\nOn initiative count 20, the warden takes a lair action:\n• Mud rises\nup.\n• Mist falls.\nRegional Effects\nFrogs abound.`,
  )
  expect(
    sheet.abilities.filter(({ cost }) => cost === 'lair').map(({ source }) => source.text),
  ).toEqual(['Mud rises up.', 'Mist falls.'])
})

test('a block typed in lower case keeps all its abilities', () => {
  const lower = (creature) => titles(creature).map((title) => title.toLowerCase())
  expect(lower(onlyCreature(WARDEN_TEXT.toLowerCase()))).toEqual(lower(CLEAN))
})

test('legendary actions may be counted in their heading, and have weaker emphasis than other titles', () => {
  const creature = onlyCreature(
    asMarkdown('**$1** ').replace(
      /### Legendary Actions.*/s,
      '### Legendary Actions (2/Round)\n**Wade.** It wades.\n\n**Sink.** It sinks.',
    ),
  )
  expect([creature.sheet.legendary, titles(creature).slice(-2)]).toEqual([
    { uses: 2 },
    ['Wade', 'Sink'],
  ])
})

test('legendary actions without titles are reported as not played', () => {
  const { sheet } = onlyCreature(changed(/Swat.*/, 'It may swat at a foe.'))
  expect(sheet.abilities.at(-1).missing).toEqual([expect.stringContaining('may swat')])
})

test('a lair’s actions may be paragraphs, after words about the lair', () => {
  const { sheet } = onlyCreature(
    `${WARDEN_TEXT}The Warden’s Lair\nIt is damp.\nLair Actions\nThe warden takes a lair action:\nIts mud rises.\nIts mist falls.`,
  )
  expect(sheet.abilities.slice(0, -2)).toEqual(CLEAN.sheet.abilities)
  expect(sheet.abilities.slice(-2).map(({ source }) => source.text)).toEqual([
    'Its mud rises.',
    'Its mist falls.',
  ])
})
