import { Arena, action } from '@encounter-lab/testing/arena.ts'
import { describe, expect, test } from 'vitest'
import { concentrationDc } from '../queries/health.ts'
import { grantTemporaryHp, heal } from '../resolve/health.ts'

const dealing = (damage) => ({
  sheet: { abilities: [action('Blow', `Melee Attack Roll: +4, reach 5 feet. Hit: ${damage}.`)] },
})

/** A hits e, who has a friend so that the fight goes on. */
function blow(damage, e, ...rolls) {
  return new Arena('Ae.f', { A: dealing(damage), e }).roll(15, ...rolls).use('A', 'Blow', 'e')
}

const COLD_BOTH_WAYS = { resistant: ['cold'], vulnerable: ['cold'] }

test('a critical hit doubles every die, and no bonus', () => {
  const arena = new Arena('Ae', { A: dealing('1d8 + 3 Piercing damage plus 2d6 Piercing damage') })
  arena.roll(20).show(8, 4, 4).show(6, 4, 4, 4, 4).use('A', 'Blow', 'e')
  expect(arena.get('e').hp).toBe(100 - 27)
})

test('a reduction comes first, then resistance, then vulnerability', () => {
  const steps = [{ do: 'soften', dice: { count: 0, sides: 1, bonus: 2 } }]
  const hide = {
    name: 'Hide',
    cost: 'passive',
    grants: { triggers: [{ on: 'threatened', steps }] },
  }
  const arena = blow('19 Cold damage', { sheet: { ...COLD_BOTH_WAYS, abilities: [hide] } })
  expect(arena.get('e').hp).toBe(100 - 16)
})

test.each([
  ['7 Cold damage', COLD_BOTH_WAYS, 6],
  ['13 Slashing damage plus 5 Fire damage', { resistant: ['fire'] }, 15],
  ['1d4 - 1 Slashing damage', {}, 0],
  ['1d4 - 3 Slashing damage', {}, 0],
  ['9 Fire damage', { immune: ['fire'] }, 0],
])('%s against %o comes to %i', (damage, sheet, taken) => {
  expect(blow(damage, { sheet }).get('e').hp).toBe(100 - taken)
})

test('an area is rolled once, halved by a save and then by resistance, which never stacks', () => {
  const blast = action(
    'Blast',
    'Constitution Saving Throw: DC 15, each creature in a 30-foot Emanation. Failure: 8d6 Fire damage. Success: Half damage.',
  )
  const resistant = { resistant: ['fire'] }
  const arena = new Arena('Abcde', {
    A: { sheet: { abilities: [blast] } },
    b: {},
    c: {},
    d: { sheet: resistant },
    e: { sheet: resistant, conditions: ['petrified'] },
  })
  arena.roll(2).show(6, 6, 6, 6, 3, 2, 2, 1, 1).roll(19, 19, 19).use('A', 'Blast')
  expect([...'bcde'].map((name) => 100 - arena.get(name).hp)).toEqual([27, 13, 6, 6])
})

test('temporary hit points do not add up, and go first', () => {
  const arena = new Arena('Ae', { A: dealing('11 Fire damage'), e: { hp: 20, temporaryHp: 5 } })
  grantTemporaryHp(arena.get('e'), 8, 'A gift')
  expect(arena.get('e').temporaryHp).toBe(8)
  expect(arena.roll(15).use('A', 'Blow', 'e').get('e')).toMatchObject({ hp: 17, temporaryHp: 0 })
})

test('temporary hit points wake nobody', () => {
  const arena = new Arena('ABe', { B: { hp: 0, deathSaves: true } })
  grantTemporaryHp(arena.get('B'), 8, 'A gift')
  expect(arena.conditions('B')).toContain('unconscious')
})

test('half the maximum is Bloodied, and healing stops at the maximum', () => {
  const arena = new Arena('Ae', {
    A: { sheet: { hp: 11 }, hp: 6 },
    e: { sheet: { hp: 11 }, hp: 5 },
  })
  expect([arena.get('A').isBloodied, arena.get('e').isBloodied]).toEqual([false, true])
  heal(arena.get('e'), 9, 'A potion')
  expect(arena.get('e').hp).toBe(11)
})

describe('dying', () => {
  const HERO = { sheet: { hp: 20 }, hp: 7, deathSaves: true }
  const fallen = () => new Arena('Ae.f', { e: { ...HERO, hp: 0 }, A: dealing('3 Fire damage') })

  test.each([
    [26, HERO, 0],
    [27, HERO, 1],
    [7, { ...HERO, deathSaves: false }, 1],
  ])('%i damage at 7 of 20', (damage, victim, timesDead) => {
    const arena = blow(`${damage} Slashing damage`, victim)
    expect(arena.get('e')).toMatchObject({ hp: 0, timesDead, failures: 0 })
    expect(arena.conditions('e').includes('unconscious')).toBe(timesDead === 0)
  })

  test.each([
    [10, 1, 0],
    [9, 0, 1],
    [1, 0, 2],
  ])('a death save of %i makes %i successes and %i failures', (die, successes, failures) => {
    expect(fallen().roll(die).turnOf('e').get('e')).toMatchObject({ successes, failures })
  })

  test('a 20 clears both counts and wakes the hero, who is still Prone', () => {
    const arena = fallen().roll(9, 12, 20).wait('e').wait('e').turnOf('e')
    expect(arena.get('e')).toMatchObject({ hp: 1, successes: 0, failures: 0 })
    expect(arena.conditions('e')).toEqual(['prone'])
  })

  test('three failures kill', () => {
    const arena = fallen().roll(1, 5).wait('e').wait('A').turnOf('A')
    expect(arena.get('e').timesDead).toBe(1)
  })

  test('a third success makes a hero stable, until it is hurt', () => {
    const singe = action(
      'Singe',
      'Constitution Saving Throw: DC 30, one creature within 5 feet. Failure: 3 Fire damage.',
    )
    const arena = new Arena('Ae.f', { e: { ...HERO, hp: 0 }, A: { sheet: { abilities: [singe] } } })
    arena.roll(1, 10, 10, 10).wait('e').wait('e').wait('e').wait('e')
    expect(arena.get('e')).toMatchObject({ isStable: true, hp: 0, successes: 0, failures: 0 })
    expect(arena.use('A', 'Singe', 'e').get('e')).toMatchObject({ isStable: false, failures: 1 })
  })

  test('a hit from 5 feet on the dying is critical, and counts twice', () => {
    expect(fallen().roll(10, 15, 15).use('A', 'Blow', 'e').get('e').failures).toBe(2)
  })

  test('first aid makes the dying stable', () => {
    const arena = new Arena('AB.e', { A: {}, B: { ...HERO, hp: 0 } })
    expect(arena.roll(10).use('A', 'First aid', 'B').get('B').isStable).toBe(true)
  })

  test.each([
    ['Sword', 1, 0],
    ['Bow', 0, 1],
  ])('sparing a foe with a %s leaves it at %i HP', (weapon, hp, timesDead) => {
    const arena = new Arena('Ae.f', { A: {}, e: { hp: 1 } }).roll(15, 15)
    arena.choose('A', { ...arena.choice('A', weapon, 'e'), spare: true })
    expect(arena.get('e')).toMatchObject({ hp, timesDead })
    expect(arena.conditions('e').includes('unconscious')).toBe(hp === 1)
  })

  test.each([
    ['8 Slashing damage', 15, 10, 1],
    ['8 Slashing damage', 15, 9, 0],
    ['8 Radiant damage', 15, 20, 0],
    ['8 Slashing damage', 20, 20, 0],
  ])('a zombie at 4 HP takes %s on a %i and rolls %i', (damage, attack, save, hp) => {
    const arena = new Arena('Ae.f', { A: dealing(damage), e: { monster: 'Zombie', hp: 4 } })
    expect(arena.roll(attack, save).use('A', 'Blow', 'e').get('e').hp).toBe(hp)
  })
})

describe('concentration', () => {
  const focus = {
    name: 'Focus',
    cost: 'action',
    steps: [{ do: 'effect', effect: { name: 'Ward', ac: 1, concentration: true } }],
  }
  const focused = (damage, sheet = {}, more = {}) =>
    new Arena('Ae', {
      e: { sheet: { ...sheet, abilities: [focus] }, ...more },
      A: dealing(damage),
    }).use('e', 'Focus')

  test('its DC is half the damage, from 10 to 30', () => {
    expect([21, 22, 45, 70].map(concentrationDc)).toEqual([10, 11, 22, 30])
  })

  test('each hit forces a save, and a failure ends the effect', () => {
    const arena = focused('12 Fire damage').roll(15, 10).use('A', 'Blow', 'e').endTurn()
    expect(arena.get('e').status.armorClass).toBe(arena.get('e').ac + 1)
    arena.roll(15, 9).use('A', 'Blow', 'e')
    expect(arena.log('save').map((line) => line.match(/DC \d+/)[0])).toEqual(['DC 10', 'DC 10'])
    expect(arena.get('e').effects).toEqual([])
  })

  test('damage to temporary hit points counts', () => {
    const arena = focused('24 Fire damage', {}, { temporaryHp: 30 }).roll(15).use('A', 'Blow', 'e')
    expect(arena.log('save')[0]).toContain('DC 12')
  })

  test('no damage forces no save', () => {
    const arena = focused('24 Fire damage', { immune: ['fire'] })
      .roll(15)
      .use('A', 'Blow', 'e')
    expect(arena.log('damage')).toHaveLength(1)
    expect(arena.log('save')).toEqual([])
  })
})

test('a critical hit doubles its own dice, and not those behind a save', () => {
  const harm = (type) => ({
    do: 'damage',
    parts: [{ dice: { count: 1, sides: 6, bonus: 0 }, type }],
  })
  const venom = { do: 'save', scores: ['con'], dc: 30, fail: [harm('poison')] }
  const steps = [{ do: 'attack', bonus: 4, reach: 5, hit: [harm('piercing'), venom, harm('acid')] }]
  const arena = new Arena('Ae', {
    A: { sheet: { abilities: [{ name: 'Sting', cost: 'action', steps }] } },
  })
  arena.roll(20).use('A', 'Sting', 'e')
  expect(arena.get('e').hp).toBe(100 - 2 - 1 - 2)
})
