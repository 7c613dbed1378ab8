import { expect, test } from 'vitest'
import { entriesOf, GORE, lastCreature, read } from '../reading.test.support.ts'

const entry = (tag, name, text, more = '') =>
  `<${tag}><name>${name}</name><text>${text}</text>${more}</${tag.split(' ')[0]}>`
const elk = (more = '') =>
  `<monster><name>Thorn &amp; Elk</name><size>L</size><type>fey</type><ac>13 (natural armor)</ac>
  <hp>45 (6d10+12)</hp><speed>50 ft.</speed><str>16</str><dex>12</dex><con>14</con><int>4</int>
  <wis>12</wis><cha>8</cha><cr>1/2</cr><languages/>${entry('action', 'Gore', GORE)}${more}</monster>`
const compendium = (inner) => `<?xml version="1.0"?>\n<compendium>${inner}</compendium>`

test('a compendium gives its monsters, and nothing else', () => {
  const saves = '<save>Dex +3</save><save>Wisdom +4</save><resist>cold</resist>'
  expect(read(compendium(`<item><name>Rope</name></item>${elk(saves)}`))).toMatchObject({
    errors: [],
    creatures: [
      {
        notes: [],
        sheet: {
          ...{ name: 'Thorn & Elk', size: 'large', ac: 13, hp: 45, cr: 0.5 },
          ...{ saves: { dex: 3, wis: 4 }, resistant: ['cold'] },
        },
      },
    ],
  })
})

test('limits, bonus actions and the lair are found where the format keeps them', () => {
  const lair = 'legendary category="lair"'
  const creature = lastCreature(
    elk(
      [
        entry('trait', 'Source', 'Fen Book p. 3'),
        entry(
          'action',
          'Spit',
          'It spits.',
          '<text>It <i>stings</i>.</text><recharge>D5</recharge>',
        ),
        entry('action', 'Roar (2/Day)', 'It roars.', '<recharge>2/DAY</recharge>'),
        entry('action', 'Hop (1/Day) (Bonus Action)', 'It hops.'),
        entry('legendary', 'Legendary Actions (2/Turn)', '', '<recharge>2/TURN</recharge>'),
        entry('legendary', 'Stamp', 'It stamps.'),
        entry(lair, 'Elk Lairs', 'They like glades.'),
        entry(lair, 'Lair Actions', 'It takes a lair action:\n• Thorns grow.\n• Mist falls.'),
        entry(lair, 'Regional Effects', 'Paths wander.'),
        entry(lair, 'Birdsong', 'Birds sing.'),
      ].join(''),
    ),
  )
  expect(entriesOf(creature)).toEqual({
    'action: Gore': GORE,
    'action: Spit (Recharge 5-6)': 'It spits.\nIt stings.',
    'action: Roar (2/Day)': 'It roars.',
    'bonus: Hop (1/Day)': 'It hops.',
    'legendary: Stamp': 'It stamps.',
    'lair: Lair Action 1': 'Thorns grow.',
    'lair: Lair Action 2': 'Mist falls.',
  })
  expect(creature.sheet.legendary).toEqual({ uses: 2 })
})

test('spells and slots fill a trait that lists none', () => {
  const trait = entry('trait', 'Spellcasting', 'The elk has the following spells prepared: ')
  const lists = '<spells>Web,Light,Sleep,Antler Storm</spells><slots>4,1,0,</slots>'
  const creature = lastCreature(elk(trait + lists))
  expect(entriesOf(creature)['passive: Spellcasting'].split('\n').slice(1)).toEqual([
    'Cantrips (at will): Light',
    '1st level (4 slots): Sleep',
    '2nd level (1 slot): Web',
  ])
  expect(creature.notes).toEqual([expect.stringContaining('Antler Storm')])
})

test('a file that is cut short keeps its whole monsters', () => {
  expect(read(compendium(elk() + elk()).slice(0, -60))).toMatchObject({
    creatures: [{ sheet: { hp: 45 } }],
    errors: [{ where: 'monster 2 (Thorn & Elk)', message: expect.stringContaining('cut short') }],
  })
})

test.each([
  [compendium(''), 'no <monster>'],
  [compendium('<a>'.repeat(200)), 'limit of 100 levels'],
])('other XML is refused (%#)', (xml, message) => {
  expect(read(xml).errors[0].message).toContain(message)
})
