import { withSpells } from '@encounter-lab/content/spells/innate.ts'
import { supportOf } from '@encounter-lab/rules-5e/schema/support.ts'
import { Arena } from '@encounter-lab/testing/arena.ts'
import { describe, expect, test } from 'vitest'
import { readStatBlock } from '../sheet.ts'

const CLAW = [
  'action',
  'Claw',
  'Melee Weapon Attack: +6 to hit, reach 5 ft., one target. Hit: 3 slashing damage.',
]
const ROAR = [
  'action',
  'Roar (Recharge 6)',
  'Each creature within 10 feet of the lurker must succeed on a DC 12 Strength saving throw or be knocked prone.',
]

function sheetOf(...entries) {
  const header = {
    kind: 'Medium fey',
    ac: '12',
    hp: '40',
    speed: '30 ft.',
    scores: '10 10 10 10 10 10',
    cr: '3',
  }
  const all = [CLAW, ROAR, ...entries].map(([cost, title, text]) => ({ cost, title, text }))
  return withSpells(readStatBlock({ name: 'Marsh Lurker', header, entries: all }).sheet)
}
const lastOf = (...entries) => sheetOf(...entries).abilities.at(-1)
const casterOf = (text) => lastOf(['passive', 'Innate Spellcasting', text])
const INNATE =
  'Its innate casting attribute is Wisdom (save DC 13). It can cast the following spells innately.'

const IN_THE_DARK = { is: 'light', levels: ['dim', 'dark'], self: true }

describe('spell lists', () => {
  test.each([
    'The lurker is an innate spellcaster (spell attack bonus +5, spell save DC 13), and can cast the following spells without material components. at will: fire bolt 2/day each: bane, shatter',
    'Wis (DC 13, +5 to hit), no material components: At will: fire bolt2/day ea: bane shatter',
    'Its spellcasting ability score is WIS (DC 13, +5 to hit). It needs no material components: (at will): *fire bolt*\n2/week each:bane, and shattter',
  ])('give their numbers and spells in any layout: %s', (text) => {
    const { casting, missing } = casterOf(text)
    expect(missing).toBeUndefined()
    expect(casting).toMatchObject({ dc: 13, bonus: 5, without: ['material'] })
    expect(casting.spells).toEqual([
      { name: 'Fire Bolt' },
      { name: 'Bane', perDay: 2 },
      { name: 'Shatter', perDay: 2 },
    ])
  })

  test.each([
    ['create or destroy water', { name: 'Create or Destroy Water' }],
    ['blur (on itself only)', { name: 'Blur', onSelf: true }],
    ['shatter (4th-level)', { name: 'Shatter', level: 4 }],
    ['scorching ray (5 rays)', { name: 'Scorching Ray', level: 4 }],
    ['blur (only in dim light or darkness)', { name: 'Blur', when: [IN_THE_DARK] }],
    ['commune (two questions only)', { name: 'Commune' }],
  ])('understand %s', (item, use) => {
    const { casting, missing = [] } = casterOf(`${INNATE} At will: ${item}`)
    expect([casting.spells, missing.filter((note) => note.includes('“'))]).toEqual([[use], []])
  })

  test.each([
    ['At will: bane, wall of light', 'not a spell of the SRD'],
    ['At will: bane, blur (only by moonlight)', 'by moonlight'],
    ['Constant: bane', 'not always on'],
  ])('mark what is not played: %s', (lists, note) => {
    const ability = casterOf(`${INNATE} ${lists}`)
    expect(ability.casting.spells).toEqual([{ name: 'Bane' }])
    expect(supportOf(ability)).toEqual({
      level: 'approximated',
      note: expect.stringContaining(note),
    })
  })

  test('have the spells that their introduction names, and end at a footnote', () => {
    const { casting } = casterOf(
      'The lurker can cast blur at will and has the following spells prepared: 1/day: bane* *The lurker casts these before dawn.',
    )
    expect(casting.spells).toEqual([{ name: 'Blur' }, { name: 'Bane', perDay: 1 }])
  })

  test('may stand as entries of their own', () => {
    const { name, casting } = lastOf(
      ['passive', 'Innate Spellcasting', INNATE],
      ['passive', 'At will', 'bane'],
      ['passive', '2/day each', 'blur'],
    )
    expect([name, casting.spells]).toEqual([
      'Innate Spellcasting',
      [{ name: 'Bane' }, { name: 'Blur', perDay: 2 }],
    ])
  })

  test('hold a spell to the light that it names', () => {
    const { variants } = casterOf(`${INNATE} At will: blur (when in dim light or darkness), bane`)
    expect(variants.map(({ when }) => when)).toEqual([[IN_THE_DARK], undefined])
  })

  test('are not unlimited under a limit that is not understood', () => {
    const { casting } = casterOf(
      'While it sits in mud, it can cast the following spells. At will: bane',
    )
    expect(casting.spells).toEqual([{ name: 'Bane', perDay: 1 }])
  })

  test('lend a legendary action only the spells that it names', () => {
    const { variants } = lastOf(
      ['passive', 'Innate Spellcasting', `${INNATE} At will: shatter 1/day: fireball`],
      ['legendary', 'Mutter', 'The lurker casts one of its at-will spells.'],
    )
    expect(variants.map(({ name }) => name)).toEqual(['Mutter: Shatter'])
  })
})

const use = (...options) => ({ do: 'use', options })
const move = (gait, distance, more) => ({ do: 'move', gait, distance, ...more })

test.each([
  ['makes a melee weapon attack', [use('Claw')]],
  ['makes two attacks with its filthy claws', [use('Claw'), use('Claw')]],
  ['uses Roar or attacks with its claw', [use('Roar', 'Claw')]],
  ['recharges Roar and uses Roar', [{ do: 'regain', pool: 'Roar', amount: 1 }, use('Roar')]],
  [
    "moves up to half its walking speed. This movement doesn't provoke attacks of opportunity",
    [move('speed', 'half', { safe: true })],
  ],
  [
    'leaps up to 20 feet without provoking opportunity attacks and makes one claw attack',
    [move('jump', 20, { safe: true }), use('Claw')],
  ],
  ['teleports to an empty space it can see within 40 feet', [move('teleport', 40)]],
  [
    'teleports, with its gear, to any open space within 40 feet',
    [move('teleport', 40, { unseen: true })],
  ],
  ['takes the Dash, Hide, or Use an Object action', [use('Dash', 'Hide')]],
])('a legendary action in which it %s', (words, steps) => {
  const ability = lastOf(['legendary', 'Stir', `The lurker ${words}.`])
  expect([ability.steps, ability.missing]).toEqual([steps, undefined])
})

test('a legendary action may have the name of the action that it uses', () => {
  expect(lastOf(['legendary', 'Claw', 'The lurker makes a claw attack.']).steps).toEqual([
    use('Claw'),
  ])
})

test('a second phase may be told in other words, with its lair listed under its own name', () => {
  const sheet = sheetOf(
    [
      'passive',
      'Rebirth',
      'The first time the lurker falls to 0 hit points, it rises again with 25 hit points, Roar recharges, and its mythic actions become available.',
    ],
    [
      'passive',
      "Lurker's Lair",
      'On initiative count 20, the lurker causes one of these effects:\n- The lurker uses Roar.',
    ],
  )
  expect(sheet.abilities.slice(2).map((one) => [one.cost, supportOf(one).level])).toEqual([
    ['passive', 'automated'],
    ['lair', 'automated'],
  ])
  const blow = ['action', 'Blow', 'Melee Attack Roll: +30, reach 5 feet. Hit: 50 Force damage.']
  const arena = new Arena('Ae', { A: { sheet: sheetOf(blow) }, e: { sheet } })
  arena.turnOf('e').roll(20).use('e', 'Roar').endTurn()
  expect(arena.left('e', 'Roar')).toBe(0)
  arena.turnOf('A').roll(10).use('A', 'Blow', 'e')
  expect([arena.get('e').hp, arena.left('e', 'Roar')]).toEqual([25, 1])
})

describe('a shape-shifter', () => {
  const shifter = (words) =>
    sheetOf(
      ['action', 'Pinch (Crab Form Only)', CLAW[2]],
      ['action', 'Spear (Lurker Form Only)', CLAW[2]],
      [
        'passive',
        'Shapechanger',
        `The lurker can use an action to transform into a Small crab, or back into its natural form. ${words}`,
      ],
    )

  test('starts in the form that its titles call its own', () => {
    const sheet = shifter(
      'Except for its size, its statistics are unchanged. Any gear it carries transforms with it. When it dies, it reverts to its true form.',
    )
    expect(supportOf(sheet.abilities.at(-1)).level).toBe('automated')
    const arena = new Arena('Ae. ...', { e: { sheet } }).turnOf('e')
    const canUse = () =>
      ['Pinch', 'Spear'].map((name) => !arena.refusal('e', arena.choice('e', name, 'A')))
    expect(canUse()).toEqual([false, true])
    arena.use('e', 'Crab form').endTurn().turnOf('e')
    expect(canUse()).toEqual([true, false])
  })

  test('is not played if the form has a stat block of its own', () => {
    const { abilities } = shifter('Its statistics are replaced by those of the crab.')
    expect(supportOf(abilities.at(-1)).level).toBe('ignored')
  })
})

test('a choice has a variant for each of its options, though spaces are missing', () => {
  const { variants, uses } = lastOf([
    'action',
    'Tricks (2/Day)',
    'The lurker employs one of these tricks:Rake of Thorns. The lurker makes one claw attack.Howl. The lurker uses Roar.',
  ])
  expect(uses).toEqual({ count: 2 })
  expect(variants).toEqual([
    { name: 'Rake of Thorns', steps: [use('Claw')] },
    { name: 'Howl', steps: [use('Roar')] },
  ])
})
