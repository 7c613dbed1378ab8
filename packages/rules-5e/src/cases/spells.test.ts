import { Arena, action } from '@encounter-lab/testing/arena.ts'
import { describe, expect, test } from 'vitest'
import { breakConcentration } from '../resolve/concentration.ts'

const wizard = (spells, level = 5) => ({
  class: 'Wizard',
  level,
  spells,
  without: level >= 3 ? ['Potent Cantrip'] : [],
})
const cleric = (spells, level = 3) => ({ class: 'Cleric', level, spells })
const at = (x, y) => ({ x, y, z: 0 })

test('Fireball is rolled once, halved by a save and again by resistance', () => {
  const cast = { A: wizard(['Fireball']), e: {}, f: {}, g: { sheet: { resistant: ['fire'] } } }
  const arena = new Arena('A......efg', cast)
  arena.roll(1).show(6, 6, 6, 6, 5, 1, 1, 1, 1).roll(20, 20).use('A', 'Fireball', at(8, 0))
  expect(['e', 'f', 'g'].map((name) => 100 - arena.get(name).hp)).toEqual([27, 13, 6])
})

test('a higher slot adds dice, and is the one that is spent', () => {
  const arena = new Arena('A.e', { A: wizard(['Burning Hands']) })
  arena.use('A', 'Burning Hands (level 3)', { x: 2.5, y: 0.5, z: 0.5 })
  expect(arena.get('e').hp).toBe(95)
  expect([1, 3].map((level) => arena.left('A', `Level ${level} slots`))).toEqual([4, 1])
})

describe('one slot a turn', () => {
  const A = wizard(['Fireball', 'Misty Step', 'Shield'])
  const scene = () =>
    new Arena('Ae.........f ............', { A: { ...A, without: ['Elven Lineage'] } })

  test('after Fireball there is no Misty Step, and no Shield until the next turn', () => {
    const arena = scene().use('A', 'Fireball', at(11, 0))
    expect(arena.refusal('A', arena.choice('A', 'Misty Step'))).toMatch(/spell slot this turn/)
    arena.roll(9).move('A', 3, 1)
    expect(arena.log('damage').at(-1)).toMatch(/^A takes/)
    expect(arena.effects('A')).toEqual([])
    arena.endTurn().roll(9).use('e', 'Bow', 'A')
    expect(arena.effects('A')).toEqual(['Shield'])
  })

  test('a cantrip goes with Misty Step, which provokes nothing', () => {
    const arena = scene()
    arena.moves.push(at(5, 0))
    arena.use('A', 'Misty Step').use('A', 'Fire Bolt', 'e')
    expect(arena.get('A').x).toBe(5)
    expect(arena.log('strike')).toEqual([expect.stringMatching(/^A misses e/)])
  })

  test('a Mage spends no slots, and so casts both', () => {
    const arena = new Arena('e.........A', { e: 'Mage' })
    arena.moves.push(at(2, 0))
    arena.use('e', 'Fireball (level 4)', at(11, 0)).use('e', 'Misty Step')
    expect([arena.get('A').hp, arena.get('e').x]).toEqual([91, 2])
  })
})

test('Counterspell takes the action, and leaves the slot, whatever its level', () => {
  const cast = { A: wizard(['Cone of Cold'], 9), e: wizard(['Counterspell']) }
  const arena = new Arena('A...e', cast).use('A', 'Cone of Cold', { x: 4.5, y: 0.5, z: 0.5 })
  expect(arena.log('damage')).toEqual([])
  expect(arena.get('A').action).toBe(0)
  expect([arena.left('A', 'Level 5 slots'), arena.left('e', 'Level 3 slots')]).toEqual([1, 1])
})

describe('Shield on AC 12', () => {
  const struck = (die) =>
    new Arena('eA', { e: {}, A: wizard(['Shield']) }).roll(die).use('e', 'Sword', 'A')
  const isHurt = (arena) => arena.get('A').hp < arena.get('A').max

  test('turns a 16 aside, and holds until the caster’s turn', () => {
    const arena = struck(12)
    expect([isHurt(arena), arena.get('A').status.armorClass]).toEqual([false, 17])
    expect(arena.turnOf('A').get('A').status.armorClass).toBe(12)
  })

  test.each([13, 20])('is no help against a die of %i, and is not offered', (die) => {
    const arena = struck(die)
    expect([isHurt(arena), arena.left('A', 'Level 1 slots')]).toEqual([true, 4])
  })
})

test('two Blessings give one die, which stays when one of them ends', () => {
  const arena = new Arena('ABCe', { A: cleric(['Bless']), B: cleric(['Bless']), C: {} })
  arena.use('A', 'Bless', 'C').use('B', 'Bless', 'C').show(4, 3).roll(10).use('C', 'Sword', 'e')
  expect(arena.effects('C')).toEqual(['Bless', 'Bless'])
  breakConcentration(arena.get('A'))
  expect(arena.effects('C')).toEqual(['Bless'])
  arena.endTurn().show(4, 3).roll(10).use('C', 'Sword', 'e')
  expect(arena.log('strike').map((line) => /= (\d+) against/.exec(line)[1])).toEqual(['17', '17'])
})

test('Ray of Frost ends as its caster’s turn starts', () => {
  const arena = new Arena('A..e', { A: wizard([]) }).roll(15).use('A', 'Ray of Frost', 'e')
  expect(arena.turnOf('e').get('e').speed).toBe(20)
  expect(arena.turnOf('A').get('e').speed).toBe(30)
})

describe('Guiding Bolt', () => {
  const lit = () =>
    new Arena('A..eB', { A: cleric(['Guiding Bolt']), B: {} })
      .roll(15)
      .use('A', 'Guiding Bolt', 'e')

  test('serves the next attack', () => {
    const arena = lit().use('B', 'Sword', 'e')
    expect(arena.log('strike')[1]).toContain('advantage (Guiding Bolt)')
    expect(arena.effects('e')).toEqual([])
  })

  test('or else ends with its caster’s next turn', () => {
    const arena = lit().endTurn().turnOf('A')
    expect(arena.effects('e')).toEqual(['Guiding Bolt'])
    expect(arena.endTurn().effects('e')).toEqual([])
  })
})

test('the held fail Dexterity saves, and lose the turn in which they break free', () => {
  const arena = new Arena('A..eB', { A: cleric(['Hold Person']), B: cleric([]), e: {} })
  arena.use('A', 'Hold Person', 'e').turnOf('B')
  const { rolls } = arena.dice
  arena.use('B', 'Sacred Flame', 'e')
  expect([arena.dice.rolls - rolls, arena.get('e').hp]).toEqual([1, 99])
  expect(arena.refusal('e', arena.choice('e', 'Sword', 'B'))).toMatch(/incapacitated/)
  expect(arena.roll(20).endTurn().conditions('e')).toEqual([])
  expect(arena.effects('A')).toEqual([])
})

test('fleeing from Dissonant Whispers spends the reaction, and provokes', () => {
  const cast = { A: { class: 'Bard', level: 1, spells: ['Dissonant Whispers'] }, B: {} }
  const arena = new Arena('ABe.......', cast).use('A', 'Dissonant Whispers', 'e')
  expect(arena.get('e')).toMatchObject({ x: 8, reaction: 0 })
  expect(arena.log('strike')).toEqual([expect.stringMatching(/^B misses e/)])
})

test('cover helps against Acid Splash’s kind of save, and not against Sacred Flame', () => {
  const dart = action(
    'Dart',
    'Dexterity Saving Throw: DC 13, one creature § can see within 60 feet. Failure: 1 Fire damage.',
  )
  const arena = new Arena('AB.f.e', { A: cleric([]), B: { sheet: { abilities: [dart] } } })
  arena.roll(12).use('A', 'Sacred Flame', 'e').roll(12).use('B', 'Dart', 'e')
  expect(arena.log('save').map((line) => line.split(' ')[1])).toEqual(['fails', 'passes'])
})

test('Fire Bolt is hampered by a foe within 5 feet', () => {
  const arena = new Arena('eA...f', { A: wizard([]) }).use('A', 'Fire Bolt', 'f')
  expect(arena.log('strike')[0]).toContain('disadvantage (foe within 5 feet)')
})

test('Magic Missile forces one concentration save for all its darts', () => {
  const arena = new Arena('e..A', { e: cleric(['Bless']), A: wizard(['Magic Missile']) })
  arena.use('e', 'Bless', 'e').use('A', 'Magic Missile', 'e')
  expect(arena.get('e').max - arena.get('e').hp).toBe(6)
  expect(arena.log('save')).toHaveLength(1)
})

test('knowing a spell is not having it running', () => {
  const arena = new Arena('A..e', { A: { class: 'Druid', level: 5, spells: ['Call Lightning'] } })
  const fleeAsReaction = arena.choice('A', 'Call Lightning (bolt)', at(4, 0))
  expect(arena.refusal('A', fleeAsReaction)).toMatch(/not running/)
  arena.use('A', 'Call Lightning', at(4, 0)).endTurn()
  expect(arena.refusal('A', fleeAsReaction)).toBeUndefined()
})

test('Spirit Guardians fall on a foe once a turn, and go with their caster', () => {
  const arena = new Arena('A......e', { A: cleric(['Spirit Guardians'], 5) })
  arena.use('A', 'Spirit Guardians').move('A', 4, 0).move('A', 3, 0).move('A', 4, 0)
  expect(arena.get('e')).toMatchObject({ hp: 97, speed: 15 })
  expect(arena.wait('e').get('e').hp).toBe(94)
})

test('a summoned spirit goes with the concentration', () => {
  const arena = new Arena('A....... .......e ........', { A: wizard(['Summon Dragon'], 9) })
  const spirit = arena.use('A', 'Summon Dragon (fire)', 'e').get('Draconic Spirit 1')
  expect(spirit).toMatchObject({ hp: 50, ac: 19, isHere: true, team: 0 })
  breakConcentration(arena.get('A'))
  expect(spirit.isHere).toBe(false)
})

test.each([
  [1, ['Wandering']],
  [2, ['Dazed']],
  [6, ['Dazed']],
  [7, ['Lashing out']],
  [8, ['Lashing out']],
  [9, []],
])('Confusion goes by one d10, on which %i gives %j', (face, effects) => {
  const arena = new Arena('A.......e', { A: wizard(['Confusion'], 7) })
  arena.use('A', 'Confusion', at(8, 0)).show(10, face).wait('e')
  const lines = arena.log()
  const rolled = lines.findIndex((line) => line.includes('rolls for Confusion'))
  expect(lines[rolled]).toContain(`d10 [${face}]`)
  expect(lines[rolled + 1].match(/Wandering|Dazed|Lashing out|rolls for/g) ?? []).toEqual(effects)
})
