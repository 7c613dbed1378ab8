import { expect, test } from 'vitest'
import { paperNumbersOf } from './paper-numbers.ts'
import { practiceOf, targetOf } from './practice.ts'

test('the numbers count what is only added as a roll is made', () => {
  const paladin = {
    classes: [
      { class: 'Paladin', level: 6 },
      { class: 'Sorcerer', level: 2 },
    ],
    scores: { str: 18, dex: 10, con: 14, int: 8, wis: 10, cha: 16 },
    weapons: ['Longsword'],
    spells: ['Command', 'Fire Bolt'],
    extras: [{ name: 'Charm', bonus: { attack: 1, damage: 2, dc: 1 } }],
    // None of this belongs on the paper.
    ...{ conditions: ['paralyzed'], arrives: { round: 3 }, spent: { 'Level 1 slots': 2 } },
  }
  const { attacks, saves, spellDcs, slots } = paperNumbersOf(paladin, {})
  expect(attacks[0]).toEqual({
    name: 'Longsword',
    times: 2,
    roll: '+8',
    damage: '1d8 + 6 slashing',
  })
  expect(attacks.map(({ name }) => name)).toEqual(['Longsword', 'Fire Bolt'])
  expect(saves).toEqual({ str: 7, dex: 3, con: 5, int: 2, wis: 6, cha: 9 })
  expect([spellDcs, slots.slice(0, 4)]).toEqual([[15], [4, 3, 2, 0]])
})

test('the attacks say how often they are made, and a cantrip shows its save', () => {
  const linesOf = (hero) =>
    paperNumbersOf(hero, {}).attacks.map((one) => Object.values(one).join(' | '))
  const spells = ['Eldritch Blast', 'Sacred Flame', 'Toll the Dead']
  const warlock = { class: 'Warlock', level: 5, scores: { cha: 18 }, options: [], feats: [] }
  expect(linesOf({ ...warlock, weapons: [], spells })).toEqual(
    expect.arrayContaining([
      'Eldritch Blast | 2 | +7 | 1d10 force',
      'Sacred Flame | 1 | Dex 15 | 2d8 radiant',
      'Toll the Dead | 1 | Wis 15 | 2d12 necrotic',
    ]),
  )
  const fighter = { class: 'Fighter', level: 11, weapons: ['Maul', 'Heavy Crossbow'], feats: [] }
  expect(linesOf(fighter).join()).toMatch(/^Maul \| 3 .*Heavy Crossbow \| 1 /)
})

function meanDamage(hero, resources, runs) {
  const practice = practiceOf(hero, {}, resources)
  let total = 0
  for (let run = 0; run < runs; run++) total += practice.damagePerRound(run)
  return total / runs
}

test('damage a round is what the dice give against the target’s AC', () => {
  const hero = { class: 'Fighter', level: 1, scores: { str: 16 }, weapons: ['Mace'], feats: [] }
  const hitChance = (21 + 5 - targetOf(1).ac) / 20
  expect(meanDamage(hero, 'none', 60)).toBeCloseTo(hitChance * 6.5 + 0.05 * 3.5, 0)
})

test('a caster deals far more with its slots than without', () => {
  const wizard = { class: 'Wizard', level: 9 }
  expect(meanDamage(wizard, 'all', 8)).toBeGreaterThan(1.5 * meanDamage(wizard, 'none', 8))
})
