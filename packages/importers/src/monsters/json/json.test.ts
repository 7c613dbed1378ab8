import { WARDEN_RECORDS, WARDEN_TEXT } from '@encounter-lab/testing/warden.ts'
import { describe, expect, test } from 'vitest'
import { readImport } from '../../read.ts'

const readText = (text) => readImport(new TextEncoder().encode(text), 'mine')
const read = (data) => readText(JSON.stringify(data))
const onlyCreature = (data) => {
  const { creatures, errors } = read(data)
  expect([errors, creatures.length]).toEqual([[], 1])
  return creatures[0]
}
const withoutSources = ({ abilities, armored, skills, ...numbers }) => ({
  ...numbers,
  perception: skills.perception,
  abilities: abilities.map(({ source, ...ability }) => ability),
})
const sourceOf = (record, name) =>
  onlyCreature(record).sheet.abilities.find((ability) => ability.name === name).source
const { '5etools': TOOLS, Foundry: FOUNDRY, 'Improved Initiative': INITIATIVE } = WARDEN_RECORDS

describe.each(Object.entries(WARDEN_RECORDS))('%s', (_, record) => {
  test('gives the creature that its printed stat block does', () => {
    const { sheet, notes } = onlyCreature(record)
    expect(withoutSources(sheet)).toEqual(withoutSources(readText(WARDEN_TEXT).creatures[0].sheet))
    expect(notes).toEqual([])
  })

  test('loads beside records that are no stat blocks, whose errors name their places', () => {
    const { creatures, errors } = read([record, { name: 'Imp', hit_points: null }, null, record])
    expect(creatures).toHaveLength(2)
    expect(errors).toEqual([
      { where: 'mine, [1] (Imp)', message: 'It has no Armor Class and no Hit Points.' },
      { where: 'mine, [2]', message: expect.stringContaining('no stat block') },
    ])
  })
})

test('records are found in an API page, a homebrew file and an export', () => {
  const page = read({ next: 'page 2', results: [WARDEN_RECORDS['Open5e v1']] })
  expect([page.creatures.length, page.notes]).toEqual([
    1,
    ['mine: This is one page of a longer list.'],
  ])
  expect(onlyCreature({ _meta: {}, monster: [TOOLS] }).sheet.hp).toBe(85)
  const saved = read({
    'ImprovedInitiative.Creatures': '["a"]',
    'ImprovedInitiative.Creatures.a': JSON.stringify(INITIATIVE),
    'PersistentCharacters.b': {
      LastUpdateMs: 1,
      StatBlock: { ...INITIATIVE, Player: 'player', Challenge: 'Fighter 3' },
    },
  })
  expect([saved.creatures.length, saved.heroes.length, saved.errors]).toEqual([1, 1, []])
})

test('what the import command prints as a sheet can be imported', () => {
  const { sheet } = onlyCreature(TOOLS)
  expect(onlyCreature(sheet).sheet).toEqual(sheet)
})

test('Improved Initiative’s modifier is on top of Dexterity', () => {
  expect(onlyCreature({ ...INITIATIVE, InitiativeModifier: 4 }).sheet.initiative).toBe(3)
})

test('5e-bits has the limit of a single innate spell on that spell', () => {
  const spellcasting = { spells: [{ usage: { type: 'per day', times: 1 } }] }
  const special_abilities = [
    { name: 'Innate Spellcasting', desc: 'The warden can innately cast sleep.', spellcasting },
  ]
  expect(
    sourceOf({ ...WARDEN_RECORDS['5e-bits'], special_abilities }, 'Innate Spellcasting').title,
  ).toBe('Innate Spellcasting (1/Day)')
})

describe('5etools', () => {
  test('has a second dialect of tags, and initiative by proficiency', () => {
    const entries = [
      '{@actSave con} {@dc 14}, each creature in a 15-foot {@variantrule Cone [Area of Effect]|XPHB|Cone}. {@actSaveFail} 7 ({@damage 2d6}) Poison damage.',
    ]
    const record = {
      ...TOOLS,
      initiative: { proficiency: 2 },
      action: [{ name: 'Belch {@recharge}', entries }],
    }
    expect(sourceOf(record, 'Belch')).toEqual({
      title: 'Belch (Recharge 6)',
      text: 'Constitution Saving Throw: DC 14, each creature in a 15-foot Cone. Failure: 7 (2d6) Poison damage.',
    })
    expect([onlyCreature(record).sheet.initiative, onlyCreature(record).sheet.edition]).toEqual([
      5,
      undefined,
    ])
  })

  test('has its spell lists written out', () => {
    const spells = {
      0: { spells: ['{@spell light}'] },
      2: { slots: 1, spells: ['{@spell web|PHB}'] },
    }
    const spellcasting = [
      {
        name: 'Spellcasting',
        headerEntries: ['It casts:'],
        daily: { '1e': ['a', 'b'], 3: ['c'] },
        will: ['d'],
        hidden: ['will'],
        spells,
      },
    ]
    expect(sourceOf({ ...TOOLS, spellcasting }, 'Spellcasting').text.split('\n')).toEqual([
      'It casts:',
      '3/Day: c',
      '1/Day Each: a, b',
      'Cantrips (at will): light',
      '2nd level (1 slot): web',
    ])
  })

  test('takes a lair from the file, or says that it is not there', () => {
    const monster = [{ ...TOOLS, legendaryGroup: { name: 'Fen' } }]
    const lairActions = [
      'It takes a lair action:',
      { type: 'list', items: ['Mud rises.', { name: 'Mist', entry: 'Mist falls.' }] },
    ]
    const { abilities } = onlyCreature({
      monster,
      legendaryGroup: [{ name: 'Fen', lairActions }],
    }).sheet
    expect(abilities.filter(({ cost }) => cost === 'lair').map(({ name }) => name)).toEqual([
      'Lair Action 1',
      'Mist',
    ])
    expect(onlyCreature({ monster }).notes).toEqual([
      expect.stringContaining('"Fen", is not in this file'),
    ])
  })

  test('refuses a copy whose base is not in the file', () => {
    expect(read({ name: 'Old Warden', _copy: { name: 'Bog Warden' } }).errors[0].message).toContain(
      'changes to "Bog Warden"',
    )
  })
})

describe('Foundry', () => {
  const withItem = (item, rules = '2024') => ({
    ...FOUNDRY,
    system: {
      ...FOUNDRY.system,
      source: { rules },
      attributes: { ...FOUNDRY.system.attributes, spellcasting: 'wis' },
      spells: { spell1: { value: 2 } },
    },
    items: [
      { _id: 'rock', name: 'Rock', type: 'loot' },
      { name: 'Trick', type: 'feat', ...item },
    ],
  })
  const shown = (value, activity = {}) =>
    sourceOf(withItem({ system: { description: { value }, activities: { a: activity } } }), 'Trick')
      .text

  test('has its links worked out', () => {
    const save = {
      type: 'save',
      save: { ability: ['dex'], dc: { calculation: 'con' } },
      target: { template: { size: '30' } },
      damage: { parts: [{ number: 3, denomination: 6, bonus: '@mod', types: ['acid'] }] },
    }
    expect(
      shown(
        'DC [[lookup @save.dc.value activity=a]], [[lookup @target.template.size]] feet, [[/damage average]] damage, [[/save]]',
        save,
      ),
    ).toBe('DC 14, 30 feet, 13 (3d6 + 3) Acid damage, DC 14 Dexterity')
    expect(
      shown(
        'The [[lookup @name lowercase]] throws a [[/item .rock]]: &amp;Reference[prone apply=false], @UUID[x.y]{Web}, [[/r 1d4]], [[/damage 1d4 fire]]',
      ),
    ).toBe('The bog warden throws a Rock: Prone, Web, 1d4, 2 (1d4) Fire')
  })

  test('keeps a link that it can’t work out', () => {
    expect(shown('[[/damage 1d6 + @scale.x fire]] damage')).toBe(
      '[[/damage 1d6 + @scale.x fire]] damage',
    )
  })

  test('reads an item from before activities', () => {
    const system = {
      actionType: 'rwak',
      activation: { type: 'action' },
      attackBonus: '1',
      range: { value: 20, long: 60 },
      damage: { parts: [['1d6 + @mod', 'piercing']] },
      recharge: { value: 6 },
    }
    expect(sourceOf(withItem({ type: 'weapon', system }, '2014'), 'Trick')).toEqual({
      title: 'Trick (Recharge 6)',
      text: 'Ranged Weapon Attack: +3 to hit, range 20/60 ft., one target. Hit: 2 (1d6 − 1) Piercing damage.',
    })
  })

  test('lists the spells that no text names', () => {
    expect(
      sourceOf(
        withItem({ name: 'Guiding Bolt', type: 'spell', system: { level: 1 } }),
        'Spellcasting',
      ).text,
    ).toMatch(/DC 12, \+4 to hit.*\n1st level \(2 slots\): Guiding Bolt$/)
  })
})

test('a limit in a name does not hide another kind in a field', () => {
  const LegendaryActions = [
    { Name: 'Spit (Costs 2 Actions)', Content: 'It spits.', Usage: '1/Day' },
  ]
  expect(sourceOf({ ...INITIATIVE, LegendaryActions }, 'Spit').title).toBe(
    'Spit (Costs 2 Actions; 1/Day)',
  )
})

test('the rarer shapes of 5etools are read, or reported in a note', () => {
  const attack = {
    type: 'attack',
    attackType: 'MW',
    attackEntries: ['{@hit 4} to hit.'],
    hitEntries: ['5 cold damage.'],
  }
  const record = {
    ...TOOLS,
    speed: { walk: 25, climb: true },
    cr: { cr: '5', xp: 2000 },
    action: [{ name: 'Chill', entries: [attack] }],
    reactionHeader: ['It has three reactions.'],
  }
  expect(onlyCreature(record)).toMatchObject({
    sheet: { speeds: { walk: 25, climb: 25 }, cr: 5, xp: 2000 },
    notes: [expect.stringContaining('three reactions')],
  })
  expect(sourceOf(record, 'Chill').text).toBe('Melee Weapon Attack: +4 to hit. Hit: 5 cold damage.')
  expect(onlyCreature({ ...TOOLS, hp: {} }).notes[0]).toContain('an average or a formula')
})

test.each([
  ['[[/attack +9 extended]].', 'Melee Weapon Attack: +9 to hit, reach 5 ft., one target.'],
  ['[[/attack]] [[/damage average attackMode=twoHanded]]', '+7 9 (1d10 + 4) Slashing'],
  ['[[/attack 2]] [[/save activity=aStrongOne]]', '+2 DC 12 Wisdom'],
  ['The target falls.', expect.stringMatching(/damage\. The target falls\.$/)],
])('a Foundry weapon that says %s', (value, text) => {
  const system = {
    description: { value },
    properties: ['ver'],
    damage: { base: { number: 1, denomination: 8, types: ['slashing'] } },
    activities: {
      one: { type: 'attack', activation: { type: 'action' }, damage: { includeBase: true } },
      aStrongOne: { type: 'save', save: { ability: ['wis'], dc: { formula: '12' } } },
    },
  }
  const items = [{ name: 'Axe', type: 'weapon', system }]
  expect(sourceOf({ ...FOUNDRY, items }, 'Axe').text).toEqual(text)
})
