import { PERSON } from '@encounter-lab/rules-5e/schema/setup.ts'
import { correct, handOver, handOverByHand } from '@encounter-lab/rules-5e/session.ts'
import { Arena, action } from '@encounter-lab/testing/arena.ts'
import { describe, expect, test } from 'vitest'
import { entryText } from '../log-text.ts'

const hero = (name, level, more = {}) => ({ class: name, level, ...more })
const having = (...abilities) => ({ sheet: { abilities } })
const ZAP = action(
  'Zap',
  'Dexterity Saving Throw: DC 10, one creature within 60 feet. Failure: 1d6 + 8 Fire damage. Success: Half damage.',
)

test('damage on a miss names Graze, and damage on a hit does not', () => {
  const A = hero('Fighter', 5, { weapons: ['Greatsword'], scores: { str: 16 } })
  const arena = new Arena('Ae', { A })
    .use('A', 'Greatsword', 'e')
    .roll(15)
    .use('A', 'Greatsword', 'e')
  expect(arena.log('damage').map((line) => line.includes('from Greatsword (Graze)'))).toEqual([
    true,
    false,
  ])
})

test('a Dexterity save names its cover and its Exhaustion', () => {
  const arena = new Arena('A.B.e', { A: having(ZAP), e: { conditions: ['exhaustion'] } })
  expect(arena.roll(10).use('A', 'Zap', 'e').log('save')).toEqual([
    'e passes the Dexterity save against Zap · d20 [10] + 2 (half cover) − 2 (Exhaustion) = 10 against DC 10',
  ])
})

test('each thing that lessens damage is named, with what it leaves', () => {
  const ward = { name: 'Ward', cost: 'passive', grants: { resists: ['fire'] } }
  const arena = new Arena('Ae', { A: having(ZAP), e: having(ward) }).roll(10).use('A', 'Zap', 'e')
  expect(arena.log('damage')).toEqual([
    'e takes 2 from Zap · 1d6 [1] + 8 = 9 fire, halved (successful save) to 4, halved by resistance (Ward) to 2 · HP 100 → 98',
  ])
})

test('Evasion is named whether the save passes or fails', () => {
  const zapped = (face) =>
    new Arena('eA', { e: having(ZAP), A: hero('Rogue', 7) }).roll(face).use('e', 'Zap', 'A')
  expect(zapped(1).log('damage')[0]).toContain('9 fire, halved (Evasion) to 4')
  expect(zapped(20).log().at(-1)).toBe('A takes no damage (Evasion)')
})

test('a save without a roll and a lost turn name their condition', () => {
  const arena = new Arena('Ae', { A: having(ZAP), e: { conditions: ['stunned'] } })
  expect(arena.use('A', 'Zap', 'e').wait('e').log()).toEqual(
    expect.arrayContaining([
      'e fails the Dexterity save against Zap · no roll (stunned)',
      'e can take no action (Stunned)',
    ]),
  )
})

test('an effect tells how long it lasts, and why it ends', () => {
  const arena = new Arena('Ae').use('A', 'Dodge').wait('e').turnOf('A')
  expect([...arena.log('gain'), ...arena.log('lose')]).toEqual([
    'A gains Dodging · until the start of its next turn',
    'A loses Dodging · its time is up',
  ])
})

test('a die of Bardic Inspiration is added by the one who has it', () => {
  const arena = new Arena('BAe', { B: hero('Bard', 1), A: {} }).use('B', 'Bardic Inspiration', 'A')
  expect(arena.roll(4).show(6, 3).use('A', 'Sword', 'e').log('boost')).toEqual([
    'A adds 3 to the roll (Inspired) · 8 + 1d6 [3] = 11 against AC 10',
  ])
})

test('a condition that is set or removed by hand says so', () => {
  const arena = new Arena('Ae').turnOf('A')
  for (const condition of ['poisoned', 'exhaustion'])
    for (const isOn of [true, false])
      correct(arena.world, arena.get('e').index, { condition, isOn })
  expect(arena.log().slice(-4)).toEqual([
    'e is Poisoned (Corrected by hand)',
    'e is no longer Poisoned · Corrected by hand',
    'e gains Exhaustion (Corrected by hand) · level 1',
    'e loses Exhaustion · Corrected by hand',
  ])
})

test('a hand-over by hand is logged for each creature that changes hands', () => {
  const arena = new Arena('ABe')
  const [a, b] = ['A', 'B'].map((name) => arena.get(name).index)
  handOver(arena.world, a, PERSON)
  handOverByHand(arena.world, [a, b, b, 99], PERSON)
  handOverByHand(arena.world, [a], 'reckless')
  expect(arena.log('handOver')).toEqual([
    'B is handed over from the Smart tactic to you',
    'A is handed over from you to the Reckless tactic',
  ])
  expect(['A', 'B'].map((name) => arena.get(name).tactic)).toEqual(['reckless', PERSON])
})

describe('an entry that version 0.1 saved', () => {
  const actor = { id: 1, name: 'A', side: 'party' }
  const target = { id: 2, name: 'e', side: 'foes' }
  const d20 = { d20s: [7], kept: 7, bonus: 6, advantage: null, disadvantage: null }
  const hp = { from: 9, to: 6 }
  const rolls = [{ sides: 6, faces: [5], bonus: 1, total: 6 }]
  const share = { type: 'fire', rolls, changes: ['+2 Rage', 'resisted'], amount: 4 }

  test.each([
    [
      { kind: 'initiative', d20: 6, bonus: 2, reason: 'surprised' },
      'A rolls initiative (surprised): d20 [6] + 2 = 8',
    ],
    [
      {
        kind: 'strike',
        target,
        ability: 'Bow',
        roll: { ...d20, ac: 15, outcome: 'miss' },
        adjustments: [{ name: 'Bless', amount: 2 }],
        cover: 1,
      },
      'A misses e · Bow: d20 [7] + 4 + 2 (Bless) = 13 against AC 15 · half cover',
    ],
    [
      {
        kind: 'check',
        skill: 'stealth',
        roll: { ...d20, kept: 10, adjustments: [], dc: 15 },
        passed: true,
      },
      'A passes the Stealth check · d20 [7] counts as 10 + 6 = 16 against DC 15',
    ],
    [
      { kind: 'damage', by: 2, cause: 'Torch', shares: [share], total: 4, temporary: 1, hp },
      'A takes 4 from Torch · 1d6 [5] + 1 fire, +2 Rage, resisted: 4 · 1 off temporary HP · HP 9 → 6',
    ],
    [
      { kind: 'luck', cause: 'Inspired', sides: 8, die: 3, rerolled: false },
      'A changes the roll (Inspired) · d8 [3]',
    ],
    [
      { kind: 'lose', effect: 'Claw', conditions: ['paralyzed'] },
      'A is no longer Paralyzed (Claw)',
    ],
  ])('still reads (%#)', (entry, text) => {
    expect(entryText({ actor, ...entry })).toBe(text)
  })
})
