import { expect, test } from 'vitest'
import { entriesOf, GORE, lastCreature, read } from '../reading.test.support.ts'

const ELK = `name: Thorn Elk
size: Large
type: fey
ac: 13
hp: 45
speed: 50 ft.
stats: [16, 12, 14, 4, 12, 8]
cr: 1/2
actions:
  - name: Gore
    desc: "${GORE}"`
const fenced = (yaml) => `\`\`\`statblock\n${yaml}\n\`\`\``
const withFields = (yaml) => lastCreature(fenced(`${ELK}\n${yaml}`))

test.each(
  Object.entries({
    'a fence': `# Elk\n\nIt grazes.\n\n${fenced(ELK)}\n`,
    'CRLF and a byte-order mark': `\uFEFF${fenced(ELK).replaceAll('\n', '\r\n')}`,
    tildes: fenced(ELK).replaceAll('```', '~~~'),
    'a callout': `> [!note]\n${fenced(ELK).replace(/^/gm, '> ')}`,
    'an admonition': `\`\`\`\`ad-statblock\n${fenced(ELK)}\n\`\`\`\``,
    'front matter': `---\nstatblock: true\n${ELK}\n---\nIt grazes.`,
    'front matter that a fence shows': `---\nstatblock: true\n${ELK}\n---\n${fenced('monster: Thorn Elk')}`,
    'a note with a table of heroes': `|Name|Class|Level|\n|-|-|-|\n|Al|Monk|2|\n\n${fenced(ELK)}`,
    'quotes and prose': fenced(
      ELK.replace('ac: 13', '"ac": !!int "13"').replace('hp: 45', 'hp: "45 (6d10 + 12)"'),
    ),
  }),
)('%s gives the creature once', (_, note) => {
  expect(read(note)).toMatchObject({
    errors: [],
    creatures: [
      {
        notes: [],
        sheet: { name: 'Thorn Elk', ac: 13, hp: 45, cr: 0.5, abilities: [{ name: 'Gore' }] },
      },
    ],
  })
})

test('front matter without a name goes by the name of its note', () => {
  const note = `---\nstatblock: true\n${ELK.replace(/.*\n/, '')}\n---`
  expect(lastCreature(note, 'vault/Old Elk.md').sheet.name).toBe('Old Elk')
})

test('links and rolls read as they are shown', () => {
  const creature = withFields(`image: [[elk.png]]
condition_immunities: [[Conditions#Charmed]], [[rules/fear|frightened]]
senses: "[darkvision](rules/senses.md#Darkvision) 60 ft."
reactions:
  - name: Kick
    desc: "\`dice:1d20+5|noform|text(+5)\` to hit, \`dice: 2d4|avg\` damage"`)
  expect(creature.sheet).toMatchObject({
    conditionImmune: ['charmed', 'frightened'],
    senses: { darkvision: 60 },
  })
  expect(entriesOf(creature)['reaction: Kick']).toBe('+5 to hit, 2d4 damage')
})

test.each([
  'saves:\n  - dexterity: 3\n  - wis: "+4"',
  'saves:\n  Dexterity: 3\n  Wisdom: 4',
  'saves:\n  - name: Dex\n    desc: "+3"\n  - name: Wis\n    desc: 4',
  'saves: Dex +3, Wis +4',
])('%j gives its saves', (yaml) => {
  expect(withFields(yaml).sheet.saves).toMatchObject({ dex: 3, wis: 4, str: 3 })
})

test('every section comes through', () => {
  const creature = withFields(`traits:
  - [Mossy, It is green.]
spells:
  - Its spellcasting ability is Wisdom (spell save DC 11). It can innately cast the following spells
  - 1/day each: entangle, sleep
bonus_actions:
  - {name: Hop, desc: It hops.}
legendary_actions:
  - {name: "", desc: The elk has 2 legendary actions.}
  - {name: Stamp, desc: It stamps.}
mythic_actions:
  - {name: Bellow, desc: It bellows.}
lair_actions:
  - desc: Each round the elk takes a lair action.
  - desc: Thorns grow until it uses this lair action again.
  - {name: Mist, desc: Mist falls.}`)
  expect(Object.keys(entriesOf(creature))).toEqual([
    'passive: Mossy',
    'passive: Innate Spellcasting',
    'action: Gore',
    'bonus: Hop',
    'legendary: Stamp',
    'legendary: Bellow (Mythic)',
    'lair: Mist',
    'lair: Lair Action 1',
  ])
  expect(creature.sheet.legendary).toEqual({ uses: 2 })
  expect(creature.sheet.abilities[1].casting.spells).toHaveLength(2)
})

test('a block may change one further up', () => {
  const changes = `extends: Thorn Elk\nname: Old Elk\nhp: 60\nactions-: [Gore]\nactions+:\n  - {name: Ram, desc: It rams.}`
  const creature = lastCreature(`${fenced(ELK)}\n${fenced(changes)}`)
  expect([creature.sheet.ac, creature.sheet.hp, entriesOf(creature)]).toEqual([
    13,
    60,
    { 'action: Ram': 'It rams.' },
  ])
})

test.each([
  ['name: Imp\ndesc: Hit: 3 damage', 'line 3', 'not valid YAML'],
  ['name: &a [*a]', 'line 1', 'not valid YAML'],
  ['monster: Imp\nhp: 3', 'line 1', 'builds on "Imp"'],
  ['name: Imp\ncr: 1', 'line 1 (Imp)', 'no Hit Points'],
])('%j is named with its line, and the next block loads', (yaml, where, message) => {
  expect(read(`${fenced(yaml)}\n${fenced(ELK)}`)).toMatchObject({
    creatures: [{ sheet: { name: 'Thorn Elk' } }],
    errors: [{ where, message: expect.stringContaining(message) }],
  })
})
