import { expect, test } from 'vitest'
import { buildHero } from '../build.ts'
import {
  abilityNames,
  at,
  can,
  fight,
  hurts,
  powersOf,
  taken,
  zapped,
} from './arena.test.support.ts'

/** "Fighter 3 / Wizard 2", in the order in which they were taken. */
function planOf(text, more) {
  const classes = text
    .split(' / ')
    .map((part) => ({ class: part.split(' ')[0], level: Number(part.split(' ')[1]) }))
  return { classes, species: 'Orc', feats: [], ...more }
}
const built = (text, more) => buildHero(planOf(text, more))
const fighting = (text, more, ...rest) => fight(planOf(text, more), ...rest)
const TENS = { str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10 }

test('only the first class gives its whole die of hit points', () =>
  expect(
    ['Fighter 3 / Wizard 2', 'Wizard 2 / Fighter 3'].map(
      (text) => built(text, { scores: { con: 14 } }).hp,
    ),
  ).toEqual([10 + 12 + 8 + 10, 6 + 4 + 18 + 10]))

test('the Proficiency Bonus and cantrips go by all levels, and features by the class’s', () => {
  const arena = fighting('Fighter 3 / Wizard 2', { hp: 1 }, 'A.e')
    .roll(15)
    .use('A', 'Fire Bolt', 'e')
    .use('A', 'Second Wind')
  expect([arena.get('A').sheet.proficiency, taken(arena), arena.get('A').hp]).toEqual([
    3,
    2,
    1 + 1 + 3,
  ])
})

test('only the first class gives saves', () =>
  expect(built('Rogue 1 / Fighter 3', { scores: TENS }).saves).toEqual({
    str: 0,
    dex: 2,
    con: 0,
    int: 2,
    wis: 0,
    cha: 0,
  }))

test.each([
  ['Wizard 1 / Fighter 1', 2],
  ['Wizard 1 / Barbarian 1', 2],
  ['Wizard 1 / Rogue 1', 0],
  ['Rogue 1 / Wizard 1', 2],
  ['Wizard 1 / Monk 1', 0],
])('a %s adds %i to a Shortsword’s attack', (text, bonus) =>
  expect(
    built(text, { scores: TENS, weapons: ['Shortsword'] }).abilities.find(
      ({ name }) => name === 'Shortsword',
    ).steps[0].bonus,
  ).toBe(bonus),
)

test('a later Bard, Ranger or Rogue gives a skill, and a later Fighter none', () =>
  expect(
    ['Bard', 'Ranger', 'Rogue', 'Fighter'].map(
      (name) => Object.keys(built(`Sorcerer 2 / ${name} 1`).skills).length,
    ),
  ).toEqual([1, 1, 1, 0]))

test.each([
  ['Fighter 8 / Wizard 1', 18],
  ['Wizard 1 / Fighter 8', 15],
  ['Rogue 1 / Barbarian 8', 12],
  ['Wizard 1 / Barbarian 8', undefined],
])('a %s wears armour that it is trained with, of AC %s', (text, ac) => {
  const { armor, abilities } = built(text)
  expect([armor?.ac, abilities.filter(({ missing }) => /not trained/.test(missing))]).toEqual([
    ac,
    [],
  ])
})

test.each([
  ['Fighter 3 / Paladin 1', ['str', 'cha']],
  ['Fighter 3 / Monk 1', ['str', 'dex', 'wis']],
  ['Sorcerer 3 / Ranger 1', ['cha', 'dex', 'wis']],
  ['Warlock 2 / Monk 1', ['cha', 'dex', 'wis']],
])('a %s has the 13 that it needs in %j', (text, needed) =>
  expect(needed.filter((score) => built(text).scores[score] < 13)).toEqual([]),
)

test('each class counts its own levels for Ability Score Improvements', () =>
  expect(
    ['Fighter 3 / Rogue 3', 'Fighter 4 / Rogue 4'].map((text) =>
      Object.values(built(text).scores).reduce((sum, score) => sum + score),
    ),
  ).toEqual([75, 79]))

test.each([
  ['Ranger 4 / Sorcerer 3', [4, 3, 2]],
  ['Paladin 3 / Wizard 1', [4, 2]],
  ['Paladin 5 / Fighter 5', [4, 2]],
  ['Cleric 9 / Wizard 8', [4, 3, 3, 3, 2, 1, 1, 1, 1]],
  ['Sorcerer 3 / Warlock 5', [4, 2, 2]],
  ['Sorcerer 3 / Warlock 2', [6, 2]],
])('a %s has the slots %j', (text, slots) => {
  const arena = fighting(text, { spells: [] })
  expect(
    [1, 2, 3, 4, 5, 6, 7, 8, 9].flatMap((level) => arena.left('A', `Level ${level} slots`) ?? []),
  ).toEqual(slots)
})

test('each class prepares as if it were alone, and higher slots cast those spells', () => {
  const powers = powersOf(fighting('Ranger 4 / Sorcerer 3'))
  expect(
    ['Scorching Ray (level 3)', 'Cure Wounds (level 3)', 'Fireball', 'Spike Growth'].map((name) =>
      powers.includes(name),
    ),
  ).toEqual([true, true, false, false])
})

test('each spell goes by the score of its class', () => {
  const dcOf = (spell) =>
    /DC (\d+)/.exec(
      fighting('Cleric 1 / Wizard 1', { scores: { wis: 18, int: 14 } })
        .use('A', spell, spell === 'Sleep' ? at(2) : 'e')
        .log('save')[0],
    )[1]
  expect(['Sacred Flame', 'Sleep'].map(dcOf)).toEqual(['14', '12'])
})

test('Pact Magic and Spellcasting cast each other’s spells', () => {
  const arena = fighting('Cleric 1 / Warlock 5')
    .use('A', 'Inflict Wounds (level 3)', 'e')
    .endTurn()
    .use('A', 'Hideous Laughter', 'e')
  expect([1, 3].map((level) => arena.left('A', `Level ${level} slots`))).toEqual([1, 1])
})

test.each([
  ['Fighter 5 / Paladin 5', 2],
  ['Fighter 4 / Paladin 4', 1],
  ['Fighter 11 / Paladin 5', 3],
  ['Fighter 5 / Warlock 5', 2],
])('a %s attacks %i times', (text, count) => {
  const options = text.includes('Warlock') ? ['Pact of the Blade', 'Thirsting Blade'] : undefined
  const arena = fighting(text, { weapons: ['Mace'], options })
  while (can(arena, 'Mace', 'e')) arena.use('A', 'Mace', 'e')
  expect(arena.log('strike')).toHaveLength(count)
})

test('of several ways to work out its AC, only the best counts', () => {
  const scores = { dex: 14, con: 16, wis: 18, cha: 20 }
  expect(
    ['Barbarian 1 / Monk 1', 'Monk 1 / Sorcerer 3'].map(
      (text) => built(text, { scores, armor: 'None' }).ac,
    ),
  ).toEqual([16, 17])
  expect(fighting('Monk 1 / Wizard 1', { scores, armor: 'None' }).get('A').status.armorClass).toBe(
    16,
  )
})

test('each Channel Divinity has its own uses, effects and DC', () => {
  const arena = fighting('Paladin 9 / Cleric 6', { scores: { wis: 14, cha: 18 }, spells: [] })
    .use('A', 'Abjure Foes', 'e')
    .endTurn()
    .use('A', 'Divine Spark (radiant)', 'e')
  expect(
    ['Channel Divinity', 'Channel Divinity (Paladin)'].map((pool) => arena.left('A', pool)),
  ).toEqual([2, 1])
  expect(arena.log('save').map((line) => /DC (\d+)/.exec(line)[1])).toEqual(['17', '15'])
})

test('a second Fighting Style is another one', () =>
  expect(abilityNames(planOf('Fighter 1 / Paladin 2', { feats: undefined }))).toEqual(
    expect.arrayContaining(['Defense', 'Great Weapon Fighting']),
  ))

test.each(['Warlock 1 / Paladin 3', 'Paladin 3 / Warlock 1'])(
  'a %s has the damage types of both its pact weapon and Sacred Weapon',
  (text) => {
    const e = { sheet: { immune: ['slashing', 'radiant', 'necrotic'] } }
    const arena = fighting(text, { options: ['Pact of the Blade'] }, 'Ae', { e })
    arena.declined.push('Smite')
    expect(arena.roll(15).use('A', 'Longsword', 'e').log('damage')[0]).toContain('psychic')
  },
)

test('Reliable Talent does nothing for a skill that has only Jack of All Trades', () => {
  const passes = (skill) => {
    const check = { do: 'check', skill, dc: 11, fail: [hurts(1, 'fire')] }
    return taken(zapped(planOf('Rogue 7 / Bard 2', { scores: TENS }), check), 'A') === 0
  }
  expect(['medicine', 'stealth'].map(passes)).toEqual([false, true])
})

test('the gaps that only another class brings about are declared', () => {
  const gapsOf = (text, feature, more) =>
    built(text, more).abilities.find(({ name }) => name === feature).missing?.length ?? 0
  expect(
    ['Druid 2 / Fighter 5', 'Druid 2 / Monk 1', 'Druid 2 / Rogue 3', 'Druid 2 / Wizard 5'].map(
      (text) => gapsOf(text, 'Wild Shape'),
    ),
  ).toEqual([1, 1, 1, 0])
  expect(
    [['Vampiric Touch'], []].map((spells) =>
      gapsOf('Cleric 3 / Wizard 5', 'Disciple of Life', { spells }),
    ),
  ).toEqual([1, 0])
  expect(gapsOf('Cleric 13', 'Disciple of Life', { spells: ['Conjure Celestial'] })).toBe(1)
  expect(
    [['True Strike'], ['Fire Bolt']].map((spells) =>
      gapsOf('Fighter 9 / Wizard 1', 'Tactical Master', { spells }),
    ),
  ).toEqual([1, 0])
  const options = ['Pact of the Blade', 'Lifedrinker']
  expect(
    ['Warlock 9 / Fighter 1', 'Warlock 9'].map((text) => gapsOf(text, 'Lifedrinker', { options })),
  ).toEqual([1, 0])
})

test.each([
  ['Ranger 3 / Druid 2', 'Colossus Slayer'],
  ['Cleric 7 / Druid 2', 'Divine Strike'],
])('a %s adds %s to a weapon, and not to the bite of its Wild Shape', (text, feature) => {
  const start = () =>
    fighting(text, { options: [feature], weapons: ['Club'], spells: [] }, 'Ae', { e: { hp: 90 } })
  const blows = [
    start().roll(19).use('A', 'Club', 'e'),
    start().use('A', 'Wild Shape (Wolf)').roll(19).use('A', 'Bite', 'e'),
  ]
  expect(blows.map((arena) => arena.log('damage')[0].includes(feature))).toEqual([true, false])
})

test('a Monk in Wild Shape can stun with an Unarmed Strike', () => {
  const arena = fighting('Monk 5 / Druid 2', { spells: [] }).use('A', 'Wild Shape (Wolf)')
  expect(arena.roll(19).use('A', 'Unarmed Strike', 'e').conditions('e')).toContain('stunned')
})

test('Empowered Evocation and Elemental Affinity both add to a ray', () => {
  const more = { scores: { int: 16, cha: 14 }, spells: ['Scorching Ray'] }
  expect(
    taken(fighting('Wizard 10 / Sorcerer 6', more, 'A.e').roll(15).use('A', 'Scorching Ray', 'e')),
  ).toBe(2 + 3 + 2)
})
