import { Arena, action, allScores } from '@encounter-lab/testing/arena.ts'
import { describe, expect, test } from 'vitest'
import { whyUnaffordable } from '../queries/affordable.ts'

const wielding = (...abilities) => ({ sheet: { abilities } })
const testing = (score, outcome = '1 Psychic damage') =>
  action(score, `${score} Saving Throw: DC 10, one creature within 30 feet. Failure: ${outcome}.`)
const TESTER = wielding(testing('Strength'), testing('Dexterity'), testing('Wisdom'))

describe('grappling', () => {
  const STRONG = { sheet: { scores: { ...allScores(10), str: 16 } } }

  test('takes no attack roll, and the target saves with its better score', () => {
    const e = { sheet: { saves: { ...allScores(0), dex: 4 } } }
    const arena = new Arena('Ae', { A: STRONG, e }).roll(8).use('A', 'Grapple', 'e')
    expect(arena.log('strike')).toEqual([])
    expect(arena.log('save')).toEqual([
      'e fails the Dexterity save against Grapple · d20 [8] + 4 = 12 against DC 13',
    ])
    expect(arena.get('e').speed).toBe(0)
  })

  test('a Huge target is too big', () => {
    const arena = new Arena('Ae.. .... ....', { A: STRONG, e: { sheet: { size: 'huge' } } })
    expect(arena.refusal('A', arena.choice('A', 'Grapple', 'e'))).toBe(
      'It does not work on that target',
    )
  })

  test('an escape takes an action and a check against the same DC', () => {
    const arena = new Arena('Ae', { A: STRONG, e: { sheet: { skills: { acrobatics: 3 } } } }).use(
      'A',
      'Grapple',
      'e',
    )
    expect(arena.roll(9).use('e', 'Escape').conditions('e')).toEqual(['grappled'])
    expect(arena.get('e').action).toBe(0)
    expect(arena.endTurn().roll(10).use('e', 'Escape').conditions('e')).toEqual([])
  })

  test('the held is dragged along at half pace, and hampered against others', () => {
    const arena = new Arena('eA..... B......', { A: STRONG, e: {} }).use('A', 'Grapple', 'e')
    expect(arena.refusal('A', { kind: 'move', to: { x: 5, y: 0, z: 0 } })).toBeDefined()
    expect(arena.move('A', 4, 0).get('e').x).toBe(3)
    expect(arena.use('e', 'Bow', 'B').log('strike').at(-1)).toContain('disadvantage (grappled)')
  })
})

test('Poisoned hampers attacks and checks, and nothing else', () => {
  const arena = new Arena('Ae', {
    A: { conditions: ['poisoned', 'poisoned'] },
    e: {
      sheet: {
        abilities: [
          testing('Wisdom'),
          action('Jab', 'Melee Attack Roll: +0, reach 5 feet. Hit: 1 Fire damage.'),
        ],
      },
    },
  })
  expect(arena.get('A').effects).toHaveLength(1)
  expect(arena.use('A', 'Sword', 'e').log('strike')[0]).toContain('disadvantage (poisoned)')
  expect(arena.roll(10).use('e', 'Wisdom', 'A').endTurn().log('save')[0]).toContain('d20 [10] =')
  expect(arena.use('e', 'Jab', 'A').log('strike')[1]).toContain('Jab: d20 [1] =')
  expect(arena.get('A').hp).toBe(100)
  const medic = new Arena('AB.e', {
    A: { conditions: ['poisoned'] },
    B: { hp: 0, deathSaves: true },
  })
  expect(medic.use('A', 'First aid', 'B').log('check')[0]).toContain('disadvantage (poisoned)')
})

test('Stunned takes actions and reactions, but not movement, and gives no sure critical hit', () => {
  const arena = new Arena('.Ae..', { e: { conditions: ['stunned'] }, A: {} })
  expect(arena.refusal('e', arena.choice('e', 'Sword', 'A'))).toBe('It is incapacitated')
  expect(arena.refusal('e', { kind: 'move', to: { x: 4, y: 0, z: 0 } })).toBeUndefined()
  expect(arena.roll(2, 15).use('A', 'Sword', 'e').move('A', 0, 0).log('strike')).toEqual([
    'A hits e · Sword, advantage (stunned target): d20 [2, 15] keeps 15 + 4 = 19 against AC 10',
  ])
})

test('each level of exhaustion takes 2 from rolls and 5 feet, and the sixth kills', () => {
  const tired = (levels) =>
    new Arena('AeB', { A: { conditions: Array(levels).fill('exhaustion') } })
  expect(tired(2).get('A').speed).toBe(20)
  expect(tired(2).roll(10).use('A', 'Sword', 'e').log('strike')[0]).toContain(
    'd20 [10] + 4 − 4 (Exhaustion) = 10',
  )
  expect(tired(6).get('A').timesDead).toBe(1)
})

test.each(['paralyzed', 'petrified', 'stunned', 'unconscious'])(
  'a creature that is %s fails only Strength and Dexterity saves outright',
  (condition) => {
    const arena = new Arena('Ae.f', { A: TESTER, e: { conditions: [condition] } })
    for (const score of ['Strength', 'Dexterity', 'Wisdom']) arena.use('A', score, 'e').endTurn()
    expect(arena.log('save').map((line) => line.includes('no roll'))).toEqual([true, true, false])
  },
)

test.each([
  ['blinded', 'disadvantage (unseen target)', 'advantage (unseen attacker)'],
  ['invisible', 'advantage (unseen attacker)', 'disadvantage (unseen target)'],
  ['restrained', 'disadvantage (restrained)', 'advantage (restrained target)'],
  ['prone', 'disadvantage (prone)', 'advantage (prone target)'],
])('a creature that is %s attacks with %s and is attacked with %s', (condition, own, other) => {
  const arena = new Arena('Ae', { A: { conditions: [condition] } })
    .use('A', 'Sword', 'e')
    .use('e', 'Sword', 'A')
  expect(arena.log('strike').map((line) => line.match(/Sword, (.*):/)[1])).toEqual([own, other])
})

test('the charmed leave their charmer alone', () => {
  const arena = new Arena('Aef', {
    e: wielding(testing('Wisdom', 'The target has the Charmed condition')),
  })
  arena.use('e', 'Wisdom', 'A')
  expect(arena.refusal('A', arena.choice('A', 'Bow', 'e'))).toBe('It is charmed by that creature')
  expect(arena.refusal('A', arena.choice('A', 'Bow', 'f'))).toBeUndefined()
})

test('the frightened come no nearer, and shake while their fear is in view', () => {
  const arena = new Arena('.A..e', {
    e: wielding(testing('Wisdom', 'The target has the Frightened condition')),
  })
  arena.use('e', 'Wisdom', 'A')
  expect(arena.refusal('A', { kind: 'move', to: { x: 2, y: 0, z: 0 } })).toBeDefined()
  expect(arena.move('A', 0, 0).use('A', 'Bow', 'e').log('strike')[0]).toContain(
    'disadvantage (frightened)',
  )
})

test('Dodge lasts until the dodger’s next turn', () => {
  const arena = new Arena('Ae')
    .use('A', 'Dodge')
    .use('e', 'Sword', 'A')
    .endTurn()
    .use('e', 'Sword', 'A')
  expect(arena.log('strike').map((line) => line.includes('disadvantage (Dodging)'))).toEqual([
    true,
    false,
  ])
})

test('Help serves one attack', () => {
  const arena = new Arena('AeB .C.', { A: {}, B: {}, C: {} })
    .use('A', 'Help', 'e')
    .use('B', 'Sword', 'e')
    .use('C', 'Sword', 'e')
  expect(arena.log('strike').map((line) => line.includes('advantage'))).toEqual([true, false])
})

describe('durations', () => {
  const slowing = (until) =>
    wielding(testing('Wisdom', `The target's Speed decreases by 10 feet until ${until}`))

  test('one that runs to the start of its source’s turn crosses the round', () => {
    const arena = new Arena('Ae', { e: {}, A: slowing("the start of §'s next turn") })
      .use('A', 'Wisdom', 'e')
      .endTurn()
    expect(arena.turnOf('e').fight.round).toBe(2)
    expect(arena.endTurn().get('e').speed).toBe(20)
    expect(arena.turnOf('A').get('e').speed).toBe(30)
  })

  test('one that runs to the end of its source’s next turn outlasts this one', () => {
    const arena = new Arena('Ae', { A: slowing("the end of §'s next turn") })
      .use('A', 'Wisdom', 'e')
      .endTurn()
    expect(arena.turnOf('A').get('e').speed).toBe(20)
    expect(arena.endTurn().get('e').speed).toBe(30)
  })

  test('one runs out on time though its source is dead', () => {
    const arena = new Arena('Aef', { e: { ...slowing("the end of §'s next turn"), hp: 1 }, A: {} })
    arena.use('e', 'Wisdom', 'A').roll(15).use('A', 'Sword', 'e').endTurn()
    expect(arena.get('A').speed).toBe(20)
    expect(arena.turnOf('A').get('A').speed).toBe(30)
  })

  test('a ghoul’s paralysis takes its victim’s next turn, and undoing that turn brings it back', () => {
    const arena = new Arena('Ae', { e: 'Ghoul' }).roll(15).use('e', 'Claw', 'A').turnOf('A')
    const before = arena.world.snapshot()
    expect(arena.conditions('A')).toContain('paralyzed')
    expect(arena.endTurn().conditions('A')).toEqual([])
    arena.world.restore(before)
    expect(arena.conditions('A')).toContain('paralyzed')
    expect(arena.endTurn().conditions('A')).toEqual([])
  })

  test('a repeat save comes at the end of the turn, which is lost', () => {
    const held =
      'The target has the Paralyzed condition and repeats the save at the end of each of its turns, ending the effect on itself on a success'
    const arena = new Arena('Ae', { e: wielding(testing('Wisdom', held)) }).use('e', 'Wisdom', 'A')
    expect(arena.refusal('A', arena.choice('A', 'Sword', 'e'))).toBe('It is incapacitated')
    expect(arena.roll(9).endTurn().conditions('A')).toContain('paralyzed')
    expect(arena.roll(10).wait('A').conditions('A')).toEqual([])
  })
})

describe('monsters', () => {
  test('a breath recharges on its own turn, and never holds two uses', () => {
    const arena = new Arena('Ae', { e: 'Red Dragon Wyrmling' })
      .use('e', 'Fire Breath', { x: 0.5, y: 0.5, z: 0.5 })
      .endTurn()
    const [breath] = arena.get('e').compiled.named(['Fire Breath'])
    expect(whyUnaffordable(arena.show(6, 4).turnOf('e').get('e'), breath)).toBe('No use is left')
    expect(whyUnaffordable(arena.endTurn().show(6, 5).turnOf('e').get('e'), breath)).toBeUndefined()
    expect(arena.endTurn().turnOf('e').get('e').pools[0].left).toBe(1)
    expect(arena.log('recharge')).toHaveLength(2)
  })

  test('a Multiattack allows its own attacks, in any order, and no others', () => {
    const arena = new Arena('Ae. ...', { e: 'Brown Bear' }).use('e', 'Claw', 'A')
    expect(arena.refusal('e', arena.choice('e', 'Claw', 'A'))).toBe('No action is left')
    arena.use('e', 'Bite', 'A')
    expect(arena.refusal('e', arena.choice('e', 'Bite', 'A'))).toBe('No action is left')
  })

  test.each([
    [false, 3],
    [true, 4],
  ])('legendary actions come one after each other turn (in lair: %s)', (inLair, uses) => {
    const arena = new Arena('Ae. B.. CDF', { e: { monster: 'Aboleth', inLair } })
    const lash = arena.choice('e', 'Lash: Tentacle', 'A')
    arena.legendary.push(...Array(uses).fill(lash))
    expect(arena.wait('e').wait('F').get('e').legendary).toBe(0)
    arena.turnOf('e')
    expect(arena.log('use').filter((line) => line.includes('legendary'))).toHaveLength(uses)
    expect(arena.get('e').legendary).toBe(uses)
  })

  test('Legendary Resistance turns three failures', () => {
    const arena = new Arena('Ae.. .... ....', { A: TESTER, e: 'Balor' })
    const hp = []
    for (let tries = 0; tries < 4; tries++) {
      arena.get('A').hp = 100
      hp.push(arena.use('A', 'Dexterity', 'e').endTurn().get('e').hp)
    }
    expect(hp).toEqual([287, 287, 287, 286])
  })
})
