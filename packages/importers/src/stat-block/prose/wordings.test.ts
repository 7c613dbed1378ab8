import { withSpells } from '@encounter-lab/content/spells/innate.ts'
import { prepareFight } from '@encounter-lab/lab/engine.ts'
import { describeAbility } from '@encounter-lab/lab/text/abilities/ability.ts'
import { sheet as sheetSchema } from '@encounter-lab/rules-5e/schema/sheet.ts'
import { supportOf } from '@encounter-lab/rules-5e/schema/support.ts'
import { provideTactics, startFight } from '@encounter-lab/rules-5e/session.ts'
import { DUMMY } from '@encounter-lab/testing/arena.ts'
import { playChecked } from '@encounter-lab/testing/invariants.ts'
import { randomTactic } from '@encounter-lab/testing/random-tactic.ts'
import { sparringSetup } from '@encounter-lab/testing/sparring.ts'
import { BASE_WORDINGS, NONCOMBAT_WORDINGS, WORDINGS } from '@encounter-lab/testing/wordings.ts'
import seedrandom from 'seedrandom'
import { describe, expect, test } from 'vitest'
import { readDefences } from '../header/defences.ts'
import { rereadAbilities } from '../reread.ts'

const sheetOf = (entries, name = 'Marsh Lurker') =>
  rereadAbilities({
    ...DUMMY,
    name,
    abilities: entries.map(([cost, title, text]) => ({
      name: 'New',
      cost,
      source: { title, text },
    })),
  })
const lurkerWith = (entry) =>
  sheetOf([...BASE_WORDINGS.filter(([, title]) => title !== entry[1]), entry])
const read = (entry) => lurkerWith(entry).abilities.at(-1)
const levelOf = (entry) => supportOf(withSpells(lurkerWith(entry)).abilities.at(-1)).level
const pickWith = (random) => (items) => items[Math.floor(random() * items.length)]

test('each wording is automated', () => {
  expect(WORDINGS.filter((entry) => levelOf(entry) !== 'automated').map(read)).toEqual([])
})

test.each(NONCOMBAT_WORDINGS)('%s %s has no bearing on a fight', (...entry) => {
  expect(levelOf(entry)).toBe('noncombat')
})

test.each(WORDINGS.map((entry, at) => [entry[1], entry, at]))(
  '%s reads the same a second time, and breaks no invariant in a fight',
  (_, entry, seed) => {
    const sheet = lurkerWith(entry)
    expect(rereadAbilities(JSON.parse(JSON.stringify(sheet)))).toEqual(sheet)
    const setup = sparringSetup(sheet, seed)
    const world = prepareFight({
      ...setup,
      entrants: setup.entrants.map((one) => ({ ...one, inLair: true })),
    })
    if (seed % 2) provideTactics(world, { smart: randomTactic(seed) })
    startFight(world, seed)
    playChecked(world)
  },
)

test('an unknown clause, wherever it is put, is reported', () => {
  const pick = pickWith(seedrandom('clauses'))
  const subjects = ['the moon', 'it', 'the target', 'the lurker', 'each foe nearby']
  const predicates = [
    'turns green',
    'explodes',
    'swaps two minds',
    'drains a level',
    'ages a century',
  ]
  const templates = [
    ', and %',
    ' and %',
    '. Then %.',
    '; %',
    ' unless %',
    ' while %',
    ' (%)',
    ', but %',
    ' if %',
    '. %.',
  ]
  const missed = []
  for (const [cost, title, text] of [...WORDINGS, ...NONCOMBAT_WORDINGS]) {
    const positions = [...text.matchAll(/ |\.$/g)].map(({ index }) => index)
    for (const at of [0, text.length, ...Array.from({ length: 25 }, () => pick(positions))]) {
      // An opening sentence with no word of the rules in it counts as description.
      const clause = `${pick(subjects)} ${at ? pick(predicates) : 'loses a level'}`
      const changed =
        text.slice(0, at) + (at ? pick(templates) : '%. ').replace('%', clause) + text.slice(at)
      if (!/approximated|ignored/.test(levelOf([cost, title, changed]))) missed.push(changed)
    }
  }
  expect(missed).toEqual([])
})

// Catastrophic backtracking in a pattern would make this time out.
test('any random mix of the sample wordings gives a creature that the schema accepts', () => {
  const random = seedrandom('jumble')
  const pick = pickWith(random)
  const all = [...WORDINGS, ...NONCOMBAT_WORDINGS]
  const fragment = () => {
    const words = pick(all)[2].split(' ')
    const from = random() < 0.5 ? 0 : Math.floor(random() * words.length)
    return `${words.slice(from, from + 1 + random() * 30).join(' ')} `
  }
  const changes = [
    (text) =>
      text.replace(/\d+/g, (number) =>
        random() < 0.3 ? pick(['0', '21', '9999', '9'.repeat(40)]) : number,
      ),
    (text) => text + fragment() + fragment(),
    (text) => (text + fragment().repeat(400)).slice(0, 4900),
    (text) => text.slice(0, random() * text.length) + pick([...'A1( ,.«§']).repeat(4000),
    () => fragment().repeat(400).slice(0, 4900),
  ]
  for (let round = 0; round < 1000; round++) {
    const [cost, title, text] = pick(all)
    const entry = [
      cost,
      random() < 0.1 ? pick(changes)(title).slice(0, 300) : title,
      pick(changes)(text),
    ]
    expect([entry, sheetSchema.safeParse(lurkerWith(entry)).error]).toEqual([entry, undefined])
  }
})

test.each([
  '0d6 fire damage',
  '5000d6 fire damage',
  '1d6 fire damage. DC 9999 Con save or be stunned',
])('an attack for %s is reported, and leaves the other abilities intact', (damage) => {
  const sheet = lurkerWith([
    'action',
    'Zap',
    `Melee Weapon Attack: +4 to hit, reach 5 ft. Hit: ${damage}.`,
  ])
  expect(sheet.abilities.filter(({ missing }) => missing).map(({ name }) => name)).toEqual(['Zap'])
  expect(sheetSchema.safeParse(sheet).success).toBe(true)
})

test.each([
  [
    'a step that may or may not depend on a save',
    'action',
    'Trip',
    'Melee Attack: +4 to hit, 5 ft. Hit: 3 fire damage. The target must succeed on a DC 9 Strength saving throw or fall prone. The target is blinded.',
  ],
  [
    'attacks that do not add up',
    'action',
    'Multiattack',
    'The lurker makes four attacks: one with its maw and two with its claws.',
  ],
  [
    'an area with nobody in it',
    'action',
    'Puff',
    'The lurker exhales mud in a 20-foot cone. Each creature within 5 feet of it takes 3 acid damage.',
  ],
  [
    'a save with no outcome',
    'action',
    'Nip',
    'Melee Attack: +4 to hit, 5 ft. Hit: 3 fire damage. The target must make a DC 9 Con save.',
  ],
  ['flavor text with no effect', 'action', 'Puff', 'The lurker emits a croak.'],
  [
    'initiative count 20 outside a lair action',
    'action',
    'Glue',
    'Each creature within 5 feet of it is restrained until initiative count 20 on the next round.',
  ],
  [
    'a limit on uses of a permanent trait',
    'passive',
    'Ward (1/Day)',
    'The lurker has advantage on saving throws.',
  ],
  [
    'a grapple with no DC',
    'action',
    'Hug',
    'Melee Attack: +4 to hit, 5 ft. Hit: The target is grappled.',
  ],
  [
    'an unknown spell',
    'passive',
    'Innate Spellcasting',
    'It can innately cast the following spells: At will: fire bolt, summon teapot',
  ],
])('%s is reported', (_, ...entry) => {
  expect(levelOf(entry)).toMatch(/approximated|ignored/)
})

test('a creature is recognised by its proper name, and a renamed one by its old name', () => {
  const twice = (name, who) =>
    sheetOf(
      [BASE_WORDINGS[0], ['action', 'Multiattack', `${who} makes two attacks with her claws.`]],
      name,
    ).abilities[1]
  for (const ability of [twice('Vesna the Grim', 'Vesna'), twice('Old Boss', 'The ogress')])
    expect(describeAbility(ability).concat(ability.missing ?? [])).toEqual([
      'This creature uses Claw twice.',
    ])
})

test('breaths that are entries of their own share the recharge above them', () => {
  const breath =
    'Each creature in a 15-foot cone must succeed on a DC 9 Dex save or take 1d6 fire damage.'
  const { abilities } = sheetOf([
    [
      'action',
      'Breath Weapons (Recharge 6)',
      'The lurker uses one of the following breath weapons.',
    ],
    ['action', 'Hot Breath', breath],
    BASE_WORDINGS[0],
  ])
  expect(abilities[0].resources).toEqual([{ name: 'Breath Weapons', count: 1, recharge: 6 }])
  expect(abilities.map(({ spends, missing }) => [spends?.[0].pool, missing])).toEqual([
    [undefined, undefined],
    ['Breath Weapons', undefined],
    [undefined, undefined],
  ])
})

describe('a line of resistances', () => {
  const RESISTS_NONMAGICAL =
    'This creature has resistance to bludgeoning, piercing and slashing damage from nonmagical attacks'
  test.each([
    ['Cold, Fire', ['cold', 'fire'], []],
    [
      'cold; bludgeoning, piercing, and slashing from nonmagical attacks',
      ['cold'],
      [`${RESISTS_NONMAGICAL}.`],
    ],
    [
      'cold, bludgeoning, piercing, and slashing from non-magical weapons',
      ['cold'],
      [`${RESISTS_NONMAGICAL}.`],
    ],
    [
      'bludgeoning, piercing, and slashing from nonmagical attacks, fire',
      ['fire'],
      [`${RESISTS_NONMAGICAL}.`],
    ],
    [
      'cold; nonmagic B/P/S attacks not made w/silvered weapons',
      ['cold'],
      [`${RESISTS_NONMAGICAL} that aren’t silvered.`],
    ],
    ['cold,frightened', ['cold'], ['ignored']],
    ['nonmagical bludgeoning, piercing, and slashing', [], [`${RESISTS_NONMAGICAL}.`]],
    [
      'Bludgeoning, Piercing, and Slashing from Nonmagical Attacks not made with Silvered Weapons',
      [],
      [`${RESISTS_NONMAGICAL} that aren’t silvered.`],
    ],
    [
      'piercing from nonmagical weapons that aren’t adamantine',
      [],
      [
        'This creature has resistance to piercing damage from nonmagical attacks that aren’t adamantine.',
      ],
    ],
    ['fire; bludgeoning, piercing, and slashing from wooden spoons', ['fire'], ['ignored']],
    ['bludgeoning, piercing from nonmagical attacks on Tuesdays', [], ['ignored']],
  ])('%s', (resistances, resistant, descriptions) => {
    const read = readDefences({
      resistances,
      vulnerabilities: '',
      immunities: '',
      conditionImmunities: '',
    })
    expect(read.resistant).toEqual(resistant)
    expect(
      read.abilities.flatMap((one) => (one.missing ? supportOf(one).level : describeAbility(one))),
    ).toEqual(descriptions)
  })
})
