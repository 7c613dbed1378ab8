import { expect, test } from 'vitest'
import { encounterOf } from '../encounter/read.ts'
import { doubtOf } from '../simulate/report.ts'
import { gapSentencesOf } from '../text/gaps.ts'
import { attack, creature, twice, unread } from './creature.test.support.ts'
import { concernOf, gapsOf, isMajor, NEEDS_A_LOOK } from './gaps.ts'

const FIST = attack('Fist', 12)
const brute = (...abilities) => creature([twice('Fist'), FIST, ...abilities])
const verdictOn = (sheet) => {
  const [gap] = gapsOf(sheet)
  return `${isMajor(gap) ? 'major' : 'minor'} ${gap.kind}, ${gap.realCreature}`
}

const GOUT = unread(
  'Gout (Recharge 5-6)',
  'action',
  'Slag sprays in a 30-foot cone, for 35 (10d6) fire damage.',
)
const MAUL = unread('Maul', 'action', 'One swing lands for 40 (8d8 + 4) bludgeoning damage.')
const CRACKS = unread(
  'Cracks',
  'passive',
  'If a creature deals cold damage to it, the brute is stunned for a round.',
)
const HUM = unread('Hum', 'passive', 'The brute hums old songs.')

// biome-ignore format: a table
test.each([
  ['action', 'Flick', 'A cinder stings for 2 (1d4) fire damage.', 'minor damage, stronger'],
  ['action', 'Glare', 'One creature makes a DC 14 Wisdom save or is paralyzed.', 'major condition, stronger'],
  ['action', 'Trip', 'One creature makes a DC 14 Strength save or falls prone.', 'minor condition, stronger'],
  ['action', 'Stoke', 'The brute summons 1d4 cinder imps.', 'major summons, stronger'],
  ['action', 'Belch (Recharge 6)', 'Everybody near it chokes for 6d6 poison.', 'major strongestAttack, stronger'],
  ['passive', 'Spite', 'Its blows bite 1d6 deeper.', 'minor unclear, unknown'],
  ['action', 'Wait', 'The brute smoulders for 2d6 rounds.', 'minor benefit, stronger'],
  ['legendary', 'Swat', 'The brute makes one Fist attack.', 'major damage, stronger'],
  ['passive', 'Mend', 'At the start of its turn the brute regains 10 hit points.', 'major healing, stronger'],
  ['passive', 'Glaze', 'The brute is resistant to slashing damage.', 'major defence, stronger'],
  ['passive', 'Calm', 'No creature can daunt it: it is immune to being charmed or stunned.', 'minor defence, stronger'],
  ['passive', 'Hot', 'A creature that hugs the brute takes 14 (4d6) fire damage.', 'major damage, stronger'],
  ['passive', 'Damp', 'The brute takes 14 (4d6) cold damage when it wades in water.', 'minor weakness, weaker'],
  ['passive', 'Grudge', 'After the brute takes 10 damage, it has advantage on attack rolls.', 'minor benefit, stronger'],
  ['passive', 'Slag', 'Blades melt on it: the weapon is destroyed by its attack.', 'minor unclear, unknown'],
  ['passive', 'Hot Fists', 'Its fists deal 14 (4d6) fire damage (included in the attack).', 'minor negligible, unknown'],
  ['passive', 'Moody', 'Roll a d6 on its turn to learn its mood.', 'minor unclear, unknown'],
])('an unread %s, %s: “%s” is %s', (cost, title, text, verdict) => {
  expect(verdictOn(brute(unread(title, cost, text)))).toBe(verdict)
})

test.each([
  ['plus 7 (2d6) sooty fire damage', 'major damage, stronger'],
  ['or be stunned for a round, and it repeats the save', 'major condition, stronger'],
  ['A stunned target repeats the save each turn', 'minor limit, weaker'],
  ['only while the kiln is lit', 'minor limit, weaker'],
  ['and the target can’t take reactions', 'minor benefit, stronger'],
  ['sooty', 'minor negligible, unknown'],
])('of an attack that is played, “%s” is %s', (words, verdict) => {
  const fist = { ...FIST, missing: [`Not understood: “${words}”.`] }
  expect(verdictOn(creature([twice('Fist'), fist]))).toBe(verdict)
})

test('a trait of which only the name is known can’t be told', () => {
  const feat = { name: 'Juggler', cost: 'passive', missing: ['It is not played.'] }
  expect(verdictOn(brute(feat))).toBe('minor unclear, unknown')
})

test('a weakness counts in a trait that is played in part', () => {
  const trait = { ...unread('Chill', 'passive', 'its speed is halved'), grants: { ac: 1 } }
  expect(verdictOn(brute(trait))).toBe('minor weakness, weaker')
})

test('what the reader has cut short is stronger than played, whatever limit is unread', () => {
  const once = 'Those words may limit its use, so it is used once in a fight.'
  const missing = ['Not understood: “only at dusk”.', once]
  const ram = (mean) => attack('Ram', mean, { uses: { count: 1 }, missing })
  expect(verdictOn(brute(ram(90)))).toBe('major weakestReading, stronger')
  expect(verdictOn(brute(ram(6)))).toBe('minor weakestReading, stronger')
})

test('a limit beside other unread words may be a limit on those', () => {
  const missing = ['Not understood: “and is glazed”.', 'Not understood: “It repeats the save”.']
  expect(verdictOn(creature([{ ...FIST, missing }]))).toBe('minor unclear, unknown')
})

test('the same dice weigh less beside more damage', () => {
  expect(verdictOn(brute(GOUT))).toBe('major strongestAttack, stronger')
  expect(verdictOn(creature([attack('Fist', 90), GOUT]))).toBe('minor damage, stronger')
})

test('an unread Multiattack weighs by its attacks', () => {
  const weightOf = (text) =>
    gapsOf(creature([unread('Multiattack', 'action', text), FIST]))[0].weight
  expect(weightOf('It pounds twice.')).toBe(1)
  expect(weightOf('It pounds three times: two high and one low.')).toBe(2)
})

test('the weightiest gap is first, and its way turns with the side', () => {
  const sheet = brute(HUM, CRACKS, MAUL)
  expect(gapSentencesOf(sheet, 'foes')).toEqual({
    major: [
      'Its main attack, Maul, is not played, so the fight is deadlier than shown.',
      'Its weakness, Cracks, is not played, so the fight is safer than shown.',
    ],
    minor: ['Its Hum is not played, which should change next to nothing.'],
  })
  expect(gapSentencesOf(sheet, 'party').major.join()).toMatch(/Maul.*safer.*Cracks.*deadlier/)
})

test('one major gap, or damage far from the usual, needs a look before many minor gaps', () => {
  const trip = (at) => unread(`Trip ${at}`, 'action', 'One creature must save or fall prone.')
  const many = brute(...Array.from({ length: 20 }, (_, at) => trip(at)))
  expect(concernOf(many)).toBeLessThan(NEEDS_A_LOOK)
  for (const sheet of [brute(CRACKS), creature([attack('Fist', 3)])])
    expect(concernOf(sheet)).toBeGreaterThanOrEqual(NEEDS_A_LOOK)
})

const BRUTE = { monster: 'Kiln Brute' }
const caveatsWith = (sheet, foes = [BRUTE], party = [{ monster: 'Guard' }]) =>
  encounterOf({ creatures: [sheet], party, foes }).rankedCaveats

test('a fight’s caveats put first what could change it, once for twins', () => {
  const sheet = { ...brute(HUM, MAUL), edition: 2014 }
  expect(caveatsWith(sheet, [{ ...BRUTE, count: 2 }])).toMatchObject([
    {
      rank: 'major',
      realFight: 'deadlier',
      text: expect.stringMatching(/^Kiln Brute: its main attack, Maul, .* shown\. Not understood/),
    },
    { rank: 'general', text: expect.stringContaining('2014') },
    { rank: 'minor', text: expect.stringContaining('Hum') },
  ])
  expect(caveatsWith(sheet, [{ monster: 'Guard' }], [BRUTE])[0].realFight).toBe('safer')
})

test('a gap is minor in a small part of a side, and in a lair that it is not in', () => {
  expect(caveatsWith(brute(MAUL), [BRUTE, { monster: 'Balor' }])[0].rank).toBe('minor')
  const sheet = brute({ ...MAUL, cost: 'lair' })
  expect(caveatsWith(sheet)[0].rank).toBe('minor')
  expect(caveatsWith(sheet, [{ ...BRUTE, inLair: true }])[0].rank).toBe('major')
})

test.each([
  [0, /Maul/],
  [0.5, /Maul/],
  [1, /Cracks/],
])('with %d of the fights wipes, the verdict names %s', (rate, named) => {
  const results = { win: { rate: 1 - rate }, wipe: { rate }, anyLost: { rate } }
  expect(doubtOf(results, caveatsWith(brute(CRACKS, MAUL)))).toMatch(named)
})

test('the verdict names no gap that only confirms it', () => {
  const results = { win: { rate: 1 }, wipe: { rate: 0 }, anyLost: { rate: 0 } }
  expect(doubtOf(results, caveatsWith(brute(CRACKS, HUM)))).toBeUndefined()
})
