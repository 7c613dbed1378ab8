import { Arena, allScores } from '@encounter-lab/testing/arena.ts'
import { describe, expect, test } from 'vitest'

const FLOOR = '.......... .......... ..........'
const EAST = { x: 9.5, y: 0.5, z: 0.5 }
const CLERIC = { class: 'Cleric', level: 9 }
const can = (arena, name, ability, target?) =>
  !arena.refusal(name, arena.choice(name, ability, target))

test('a paralyzing breath allows one save at the end of each turn', () => {
  const arena = new Arena('eA', { e: 'Silver Dragon Wyrmling' }).use('e', 'Paralyzing Breath', EAST)
  expect(arena.wait('A').wait('A').log('save')).toHaveLength(3)
  expect(arena.conditions('A')).toEqual(['incapacitated', 'paralyzed'])
})

describe('a chuul', () => {
  const gripped = () =>
    new Arena(`e.AB...... ${FLOOR}`, { e: 'Chuul', A: {}, B: CLERIC })
      .roll(19)
      .use('e', 'Pincer', 'A')
      .use('e', 'Paralyzing Tentacles', 'A')

  test('that paralyzes a creature again adds no second save', () => {
    const arena = gripped().endTurn().use('e', 'Paralyzing Tentacles', 'A')
    const before = arena.log('save').length
    expect(arena.wait('A').log('save').length - before).toBe(1)
  })

  test('paralyzes only for as long as the poison lasts', () =>
    expect(gripped().use('B', 'Lesser Restoration', 'A').conditions('A')).toEqual(['grappled']))
})

test('one cure frees a statue that has been gazed at again', () => {
  const arena = new Arena('eA.....B', { e: 'Medusa', A: {}, B: CLERIC })
  const gaze = () =>
    arena.turnOf('e').use('e', 'Petrifying Gaze', { x: 1.5, y: 0.5, z: 0.5 }).wait('A').show(6, 6)
  gaze()
  gaze()
  expect(arena.move('B', 2, 0).use('B', 'Greater Restoration', 'A').conditions('A')).toEqual([])
})

test('Greater Restoration ends all of a lamia’s curse', () => {
  const arena = new Arena(`e.AB...... ${FLOOR}`, { e: 'Lamia', A: {}, B: CLERIC }).use(
    'e',
    'Corrupting Touch',
    'A',
  )
  expect([
    arena.conditions('A'),
    arena.use('B', 'Greater Restoration', 'A').conditions('A'),
  ]).toEqual([['charmed', 'poisoned'], []])
})

test('Holy Water ends a vrock’s spores', () => {
  const arena = new Arena(`e...AB.... ${FLOOR}`, { e: 'Vrock', A: {}, B: CLERIC })
    .roll(1, 20)
    .use('e', 'Spores')
  expect([
    arena.conditions('A'),
    arena.use('B', 'Empty a flask on spores', 'A').conditions('A'),
  ]).toEqual([['poisoned'], []])
})

test.each([
  ['Mummy', 'Rotting Fist'],
  ['Gibbering Mouther', 'Bite'],
])('a %s leaves no body to revive', (e, attack) => {
  const arena = new Arena('eAB', { e, A: { hp: 1, deathSaves: true }, B: CLERIC })
    .roll(19)
    .use('e', attack, 'A')
    .roll(20)
  expect([arena.get('A').presence, can(arena, 'B', 'Revivify', 'A')]).toEqual(['dead', false])
})

describe('a stirge', () => {
  const attached = () => new Arena('eAB.....', { e: 'Stirge' }).roll(19).use('e', 'Proboscis', 'A')

  test('detaches for 5 feet of movement, without moving', () => {
    const arena = attached().use('e', 'Detach')
    expect([arena.effects('A'), arena.get('e').feetMoved]).toEqual([[], 5])
  })

  test('is pulled off by one within 5 feet of it', () =>
    expect([can(attached(), 'B', 'Free or wake', 'A'), can(attached(), 'A', 'Escape')]).toEqual([
      false,
      true,
    ]))
})

test('a blue dragon’s Cloaked Flight leaves it invisible, where it has flown', () => {
  const arena = new Arena(`A.e....... ${FLOOR}`, { A: {}, e: 'Adult Blue Dragon' }).turnOf('A')
  arena.legendary.push(arena.choice('e', 'Cloaked Flight: Invisibility'))
  arena.moves.push({ x: 6, y: 0, z: 0 })
  expect([arena.endTurn().conditions('e'), arena.get('e').x]).toEqual([['invisible'], 6])
})

describe('a ghost', () => {
  test('has the Dexterity of its host', () => {
    const A = { sheet: { scores: { ...allScores(10), dex: 18 } } }
    const arena = new Arena('eAB', { e: 'Ghost', A, B: CLERIC })
      .use('e', 'Possession', 'A')
      .use('B', 'Holy Water', 'e')
    expect(arena.get('e').status.armorClass).toBe(14)
    expect(arena.log('save').at(-1)).toContain('= 5')
  })

  test('strikes by Charisma, whatever the Strength of its host', () => {
    const A = { sheet: { scores: allScores(18) } }
    const arena = new Arena('eA B.', { e: 'Ghost', A }).use('e', 'Possession', 'A').endTurn()
    expect(arena.turnOf('e').roll(10).use('e', 'Withering Touch', 'B').log('strike')[0]).toContain(
      '= 15',
    )
  })

  test('is still feared in the Border Ethereal, where it can be seen', () => {
    const arena = new Arena('eAf', { e: 'Ghost', A: {}, f: {} }).use('e', 'Horrific Visage', {
      x: 1.5,
      y: 0.5,
      z: 0.5,
    })
    const ghost = arena.get('e')
    ghost.action = 1
    expect(arena.use('e', 'Etherealness').use('A', 'Sword', 'f').log('strike')[0]).toContain(
      'frightened',
    )
  })
})

test('a mimic keeps the weapon that hits it, until that is pulled free', () => {
  const arena = new Arena('Ae', { A: { class: 'Fighter', level: 1 }, e: 'Mimic' })
    .roll(19)
    .use('A', 'Greatsword', 'e')
    .endTurn()
  expect([can(arena, 'A', 'Greatsword', 'e'), can(arena, 'A', 'Javelin', 'e')]).toEqual([
    false,
    true,
  ])
  expect(can(arena.roll(19, 19).use('A', 'Escape').endTurn(), 'A', 'Greatsword', 'e')).toBe(true)
})

test('an aboleth loses a thrall that leaves the plane', () => {
  const arena = new Arena(`e...A.B... ${FLOOR}`, { e: 'Aboleth', A: {}, B: CLERIC }).use(
    'e',
    'Dominate Mind',
    'A',
  )
  expect(arena.effects('A')).toEqual(['Dominate Mind', 'Under its control'])
  arena.declined.push('Legendary Resistance')
  expect(arena.use('B', 'Banishment', 'e').effects('A')).toEqual([])
})

describe('one that is in a swallower as it dies', () => {
  const swallowed = () =>
    new Arena(`e.A....B.. ${FLOOR}`, {
      e: { monster: 'Giant Toad', hp: 1 },
      B: {},
      A: {},
      f: { at: [9, 3] },
    })
      .roll(19)
      .use('e', 'Bite', 'A')
      .endTurn()
      .use('e', 'Swallow', 'A')
  const state = (arena) => [arena.conditions('A'), arena.get('A').flags.swallowed]

  test('stays there until its turn, and then climbs out for movement', () => {
    const arena = swallowed().turnOf('B').roll(19).use('B', 'Bow', 'e')
    expect(state(arena)).toEqual([['blinded'], true])
    expect(state(arena.turnOf('A'))).toEqual([['prone'], false])
    expect([arena.get('A').feetMoved, arena.get('A').speed]).toEqual([5, 30])
  })

  test('climbs out at once in its own turn', () => {
    const arena = swallowed().turnOf('A').roll(19, 19).use('A', 'Sword', 'e')
    expect([...state(arena), arena.get('A').feetMoved]).toEqual([['prone'], false, 5])
  })
})

test('one that teleports out of a stomach is not left prone', () => {
  const A = {
    class: 'Wizard',
    level: 5,
    extras: [{ name: 'Ring', spell: 'Dimension Door', charges: 1 }],
  }
  const arena = new Arena(`e.A....... ${FLOOR}`, { e: 'Giant Toad', A })
    .roll(19)
    .use('e', 'Bite', 'A')
    .endTurn()
    .use('e', 'Swallow', 'A')
  arena.moves.push({ x: 8, y: 0, z: 0 })
  expect([arena.use('A', 'Ring: Dimension Door').get('A').x, arena.conditions('A')]).toEqual([
    8,
    [],
  ])
})

test('a stirge stays on one that is pushed', () => {
  const arena = new Arena('fA... e....', { e: 'Stirge', f: 'Satyr', A: {} })
    .roll(19)
    .use('e', 'Proboscis', 'A')
    .turnOf('f')
    .roll(19)
    .use('f', 'Hooves', 'A')
  expect([arena.get('A').x, arena.effects('A')]).toEqual([3, ['Attached']])
})

test('an erinyes that uses its rope again has let go of the one that it held', () => {
  const arena = new Arena('e.A.B', { e: 'Erinyes' })
    .use('e', 'Entangling Rope', 'A')
    .endTurn()
    .turnOf('e')
  expect([
    arena.conditions('A'),
    arena.roll(20).use('e', 'Entangling Rope', 'A').conditions('A'),
  ]).toEqual([['restrained'], []])
})

test('a creature that burns and is held frees itself first', () => {
  const arena = new Arena('eAf', { e: 'Magmin', f: {}, A: {} })
    .roll(19)
    .use('e', 'Touch', 'A')
    .use('f', 'Grapple', 'A')
  expect(arena.turnOf('A').roll(19).use('A', 'Escape').effects('A')).toEqual(['Burning'])
})

test('a rakshasa is missed by the later attacks of a spell too', () => {
  const arena = new Arena('Ae', {
    A: { class: 'Druid', level: 3, spells: ['Flame Blade'] },
    e: 'Rakshasa',
  }).use('A', 'Flame Blade')
  expect(arena.roll(20).use('A', 'Flame Blade (strike)', 'e').log('damage')).toEqual([])
})

test('sunlight hampers a shadow’s initiative, which is an ability check', () =>
  expect(new Arena('Ae', { e: 'Shadow' }, { light: 'sunlit' }).log('initiative').join()).toContain(
    'disadvantage (Sunlight Weakness)',
  ))

test('a dragon whose Invisibility is countered still flies', () => {
  const arena = new Arena(`A.e....... ${FLOOR}`, {
    A: { class: 'Wizard', level: 5 },
    e: 'Adult Blue Dragon',
  }).turnOf('A')
  arena.declined.push('Legendary Resistance')
  arena.legendary.push(arena.choice('e', 'Cloaked Flight: Invisibility'))
  arena.moves.push({ x: 6, y: 0, z: 0 })
  expect([arena.endTurn().conditions('e'), arena.get('e').x]).toEqual([[], 6])
})

test('a kraken flings the one that it names, of two that it holds', () => {
  const arena = new Arena(`e...A..... ....B..... ${FLOOR}`, { e: 'Kraken' })
    .roll(19)
    .use('e', 'Tentacle', 'A')
    .roll(19)
    .use('e', 'Tentacle', 'B')
    .use('e', 'Fling', 'B')
  expect([arena.conditions('A'), arena.conditions('B')]).toEqual([
    ['grappled', 'restrained'],
    ['prone'],
  ])
})

test('a kraken flings a creature to the space that it names, where all save', () => {
  const arena = new Arena(`e...A..... .......... ........B. ${FLOOR}`, { e: 'Kraken' })
    .roll(19)
    .use('e', 'Tentacle', 'A')
  const answers = [
    arena.choice('e', 'Fling to a space', 'A'),
    arena.choice('e', 'Destination of the Fling', { x: 8, y: 2, z: 0 }),
  ]
  arena.play('e', () => answers.shift() ?? { kind: 'pass' })
  expect([arena.conditions('A'), arena.conditions('B'), arena.get('A').x > 6]).toEqual([
    ['prone'],
    ['prone'],
    true,
  ])
})
