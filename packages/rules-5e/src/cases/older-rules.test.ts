import { rereadAbilities } from '@encounter-lab/importers/stat-block/reread.ts'
import { FIFTH } from '@encounter-lab/lab/engine.ts'
import { Initiative } from '@encounter-lab/tabletop/creature.ts'
import { InjectedRng } from '@encounter-lab/tabletop/dice.ts'
import { reckless } from '@encounter-lab/tactics/reckless.ts'
import { smart } from '@encounter-lab/tactics/smart.ts'
import { Arena, action, DUMMY } from '@encounter-lab/testing/arena.ts'
import { WORDINGS } from '@encounter-lab/testing/wordings.ts'
import { describe, expect, test } from 'vitest'
import { whyIllegal } from '../queries/legal.ts'
import { PASS, questionOf } from '../queries/question.ts'
import { provideTactics } from '../resolve/decide.ts'
import { PERSON } from '../schema/setup.ts'
import { advanceFight, answer, handOver, runStep } from '../session.ts'

/** The marsh lurker, with its claw and the first of each of these abilities. */
function lurker(...titles) {
  const abilities = ['Claw', ...titles].map((wanted) => {
    const [cost, title, text] = WORDINGS.find(([, name]) => name.startsWith(wanted))
    return { name: title, cost, source: { title, text } }
  })
  return rereadAbilities({ ...DUMMY, name: 'Marsh Lurker', abilities })
}

const used = (entries) => entries.filter(({ kind }) => kind === 'use').map(({ ability }) => ability)
const mentions = (arena, words) => arena.log('use').filter((line) => line.includes(words)).length

describe('a defence against nonmagical attacks', () => {
  const hide = (defence) => ({
    sheet: {
      abilities: [
        {
          name: 'Hide',
          cost: 'passive',
          grants: { mundane: [{ types: ['slashing', 'piercing', 'bludgeoning'], ...defence }] },
        },
      ],
    },
  })
  const WEREWOLF = { immune: true, unless: ['silvered'] }
  const dealt = (defence, attacker, ability = 'Sword') => {
    const arena = new Arena('Ae', { A: attacker, e: hide(defence) })
    return 100 - arena.roll(15).use('A', ability, 'e').get('e').hp
  }
  const having = (extra) => ({ extras: [{ name: 'Blade', ...extra }] })
  const only = (text) => ({ sheet: { abilities: [action('Sword', text)] } })

  test.each([
    ['halves a plain sword', {}, {}, 2],
    ['or stops it', WEREWOLF, {}, 0],
    ['but not a +1 sword', WEREWOLF, having({ bonus: { attack: 1, damage: 1 } }), 5],
    [
      'unless that is said to be plain',
      WEREWOLF,
      having({ bonus: { attack: 1, damage: 1 }, weapons: [] }),
      0,
    ],
    ['lets silver through', WEREWOLF, having({ weapons: ['silvered'] }), 4],
    ['and no other metal', WEREWOLF, having({ weapons: ['adamantine'] }), 0],
    ['nor silver, where it does not say so', {}, having({ weapons: ['silvered'] }), 2],
    [
      'lets Magic Weapons through',
      WEREWOLF,
      { sheet: { abilities: [...DUMMY.abilities, lurker('Magic Weapons').abilities[1]] } },
      4,
    ],
    [
      'and a spell attack',
      WEREWOLF,
      only('Melee Spell Attack: +4 to hit, reach 5 feet. Hit: 6 slashing damage.'),
      6,
    ],
    [
      'and what is no attack',
      WEREWOLF,
      only('One creature within 5 feet takes 6 slashing damage.'),
      6,
    ],
  ])('%s', (_, defence, attacker, damage) => {
    expect(dealt(defence, attacker)).toBe(damage)
  })

  test('gives way to the Magic Weapon spell', () => {
    const abilities = [{ ...DUMMY.abilities[0], weapon: { hands: 1 } }]
    const A = { ...having({ spell: 'Magic Weapon' }), sheet: { abilities } }
    const arena = new Arena('Ae', { A, e: hide(WEREWOLF) })
    arena.use('A', 'Blade: Magic Weapon', 'A').roll(15).use('A', 'Sword', 'e')
    expect(arena.get('e').hp).toBe(95)
  })

  test.each([smart, reckless])('is known to the tactics', (tactic) => {
    const torch = action('Torch', 'Melee Attack Roll: +4, reach 5 feet. Hit: 2 Fire damage.')
    const choice = (more) =>
      used(
        new Arena('Ae', {
          A: { sheet: { abilities: [DUMMY.abilities[0], torch] }, ...more },
          e: hide(WEREWOLF),
        }).play('A', tactic),
      )
    expect(choice({})).toEqual(['Torch'])
    expect(choice(having({ weapons: ['silvered'] }))).toEqual(['Sword'])
  })
})

describe('legendary actions', () => {
  const arenaOf = () =>
    new Arena('Ae.B.C.D', { e: { sheet: lurker('Mud Ball', 'Swipe', 'Thrash') }, A: {} })

  test('may be repeated', () => {
    const arena = arenaOf()
    arena.legendary.push(...[1, 2, 3].map(() => arena.choice('e', 'Swipe: Claw', 'A')))
    arena.wait('C')
    expect([mentions(arena, 'Swipe'), arena.get('e').legendary]).toEqual([3, 0])
  })

  test('cost what they say', () => {
    const arena = arenaOf()
    const thrash = arena.choice('e', 'Thrash')
    arena.legendary.push(thrash)
    const actor = arena.wait('A').get('e')
    expect(actor.legendary).toBe(1)
    expect(whyIllegal(questionOf('legendary', actor, actor.compiled.legendaryPowers), thrash)).toBe(
      'Too few legendary actions are left',
    )
  })
})

describe('spell slots', () => {
  const sheet = lurker('Spellcasting', 'Mutter')

  test('are spent by the level of the casting, and cantrips are free', () => {
    const arena = new Arena('e.A', { e: { sheet } })
    arena.use('e', 'Healing Word (level 2)', 'e').use('e', 'Poison Spray', 'A').endTurn()
    expect([arena.left('e', 'Level 1 slots'), arena.left('e', 'Level 2 slots')]).toEqual([3, 0])
    expect(arena.refusal('e', arena.choice('e', 'Acid Arrow', 'A'))).toBe('No use is left')
  })

  test('a legendary cantrip grows with the level of its caster', () => {
    const { legendaryPowers } = new Arena('e.A', { e: { sheet } }).get('e').compiled
    expect(
      legendaryPowers.map(({ name, attack }) => [
        name,
        attack.bonus,
        attack.hit[0].parts[0].dice.count,
      ]),
    ).toEqual([['Mutter: Poison Spray', 6, 2]])
  })
})

describe('a lair', () => {
  function lairOf(totals, inLair = true) {
    const sheet = lurker('Lair Action 2', 'Lair Action 3')
    const arena = new Arena('A.e.B', { A: {}, e: { sheet, inLair }, B: {} })
    for (const [at, name] of [...'AeB'].entries())
      arena.get(name).entity.write(Initiative, 'total', totals[at])
    return arena
  }

  /** Who is asked, in order, up to the second round's end. */
  function orderOf(arena) {
    const order = []
    provideTactics(arena.world, {
      smart: ({ kind, actor }) => order.push(kind === 'lair' ? '*' : actor.name) && PASS,
    })
    while (arena.fight.round < 3) runStep(arena.world)
    return order.join('')
  }

  test.each([
    ['acts on 20, and loses ties', [21, 20, 19], true, 'Ae*BAe*B'],
    ['goes first if all are slower', [9, 8, 7], true, '*AeB*AeB'],
    ['and last if all are quicker', [23, 22, 21], true, 'AeB*AeB'],
    ['does nothing while its owner is away', [9, 8, 7], false, 'AeBAeB'],
  ])('%s', (_, totals, inLair, order) => {
    expect(orderOf(lairOf(totals, inLair))).toBe(order)
  })

  test('holds its victims until its next count', () => {
    const arena = lairOf([25, 8, 7])
    arena.legendary.push(arena.choice('e', 'Lair Action 2'))
    arena.turnOf('B').turnOf('A')
    expect(arena.conditions('A')).toEqual(['restrained'])
    expect(arena.turnOf('e').conditions('A')).toEqual([])
    expect(mentions(arena, '(lair action)')).toBe(1)
  })

  test.each([smart, reckless])(
    'is played by the tactics, never the same way twice running',
    (tactic) => {
      const arena = lairOf([9, 8, 7])
      const chosen = []
      provideTactics(arena.world, {
        smart: (question) => {
          const choice = question.kind === 'lair' ? tactic(question) : PASS
          if (question.kind === 'lair') chosen.push(choice.power)
          return choice
        },
      })
      while (arena.fight.round < 5) runStep(arena.world)
      expect(chosen.filter((power) => power !== undefined).length).toBeGreaterThan(1)
      expect(chosen.filter((power, at) => power !== undefined && power === chosen[at - 1])).toEqual(
        [],
      )
    },
  )

  test('is put to a person, and a saved fight remembers what it did', () => {
    const arena = lairOf([9, 8, 7])
    const bough = arena.choice('e', 'Lair Action 3', 'A')
    handOver(arena.world, arena.get('e').index, PERSON)
    expect(advanceFight(arena.world).kind).toBe('lair')
    expect(answer(arena.world, bough)).toBeUndefined()
    arena.world.remove(InjectedRng)
    const world = FIFTH.load(FIFTH.stateOf(arena.world), FIFTH.definitionsOf(arena.world))
    while (advanceFight(world).kind !== 'lair') answer(world, PASS)
    expect(answer(world, bough)).toBe('Its lair did that last round')
  })
})

test('a pounce knocks down, and opens up a bonus attack on that creature alone', () => {
  const arena = new Arena('e...A ....B', { e: { sheet: lurker('Maw', 'Pounce') } })
  const maw = (name) => arena.choice('e', 'Pounce: Maw', name)
  arena.move('e', 3, 0)
  expect(arena.refusal('e', maw('A'))).toBeDefined()
  arena.roll(15).use('e', 'Claw', 'A')
  expect([arena.conditions('A'), arena.refusal('e', maw('A'))]).toEqual([['prone'], undefined])
  expect(arena.refusal('e', maw('B'))).toBeDefined()
})

describe('a trait', () => {
  const withTrait = (text, sheet = {}) => ({
    sheet: { ...sheet, abilities: [...DUMMY.abilities, action('Trait', text, 'passive')] },
  })

  test('makes a hit on the surprised critical', () => {
    const hp = (surprised) =>
      new Arena('eA', {
        e: withTrait('Any hit § scores against a surprised creature is a critical hit.'),
        A: { surprised },
      })
        .roll(15)
        .use('e', 'Sword', 'A')
        .get('A').hp
    expect([hp(false), hp(true)]).toEqual([96, 95])
  })

  test.each([
    [4, 1],
    [3, 0],
  ])('outlasts a blow of %i or less', (most, hp) => {
    const text = `If § takes ${most} damage or less that would reduce it to 0 hit points, it is reduced to 1 hit point instead.`
    const arena = new Arena('Aef', { A: {}, e: withTrait(text, { hp: 2 }) })
    expect(arena.roll(15).use('A', 'Sword', 'e').get('e').hp).toBe(hp)
  })

  test('lets Dispel Magic put out a construct', () => {
    const sheet = {
      abilities: [{ name: 'Trait', cost: 'passive', grants: { benefits: ['animated'] } }],
    }
    const arena = new Arena('Ae', {
      A: { extras: [{ name: 'Wand', spell: 'Dispel Magic' }] },
      e: { sheet },
    })
    expect(arena.use('A', 'Wand: Dispel Magic', 'e').conditions('e')).toContain('unconscious')
  })
})

describe('what the user does itself', () => {
  const doing = (text) => ({
    hp: 50,
    sheet: rereadAbilities({
      ...DUMMY,
      abilities: [{ name: 'Trick', cost: 'action', source: { title: 'Trick', text } }],
    }),
  })

  test('happens once, however many are caught', () => {
    const e = doing(
      'Each creature within 10 feet takes 1 fire damage. This creature regains 5 hit points.',
    )
    expect(new Arena('AeB', { e }).use('e', 'Trick').get('e').hp).toBe(55)
  })

  test('comes to an end, even if it uses itself', () => {
    const e = doing('One creature within 5 feet takes 1 fire damage. This creature uses Trick.')
    const { hp } = new Arena('Ae', { e }).use('e', 'Trick', 'A').get('A')
    expect(hp).toBeLessThan(99)
    expect(hp).toBeGreaterThan(0)
  })
})

test.each([
  [{ do: 'damage', parts: [{ dice: { count: 0, sides: 1, bonus: 7 }, type: 'force' }] }, 1],
  [{ do: 'drop' }, 0],
])('Relentless answers a small blow, and no drop without damage: %j', (step, hp) => {
  const relentless = action(
    'Relentless',
    'If § takes 7 damage or less that would reduce it to 0 hit points, it is reduced to 1 hit point instead.',
    'passive',
  )
  const fell = {
    name: 'Fell',
    cost: 'action',
    target: { aim: 'creature', range: 30 },
    steps: [step],
  }
  const arena = new Arena('Ae', {
    A: { sheet: { abilities: [fell] } },
    e: { sheet: { hp: 5, abilities: [relentless] } },
  })
  expect(arena.use('A', 'Fell', 'e').get('e').hp).toBe(hp)
})
