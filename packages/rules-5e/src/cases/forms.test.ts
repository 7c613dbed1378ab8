import { InjectedRng } from '@encounter-lab/tabletop/dice.ts'
import { Arena, action, DUMMY } from '@encounter-lab/testing/arena.ts'
import { saveAndLoad } from '@encounter-lab/testing/saves.ts'
import { expect, test } from 'vitest'
import { isLost } from '../queries/health.ts'
import { fightOf } from '../state/fight.ts'

const able = (...abilities) => ({ sheet: { abilities: [...DUMMY.abilities, ...abilities] } })

const shifting = (form) => ({
  name: 'Shift',
  cost: 'bonus',
  steps: [
    { do: 'effect', effect: { name: 'Bear form', form: { creature: 'Brown Bear', ...form } } },
  ],
})
const canUse = (arena, name, ability) =>
  arena.get(name).compiled.powers.some((power) => power.name === ability)
const ROOM = 'A..e ....'

test('a form replaces the stat block, and keeps the type and the hit points', () => {
  const arena = new Arena(ROOM, { A: able(shifting({ keeps: 'type' })) }).use('A', 'Shift')
  const { status, span, hp, sheet } = arena.get('A')
  expect([status.armorClass, status.walk, span, hp, sheet.types, sheet.scores.int]).toEqual([
    11,
    40,
    2,
    100,
    ['humanoid'],
    2,
  ])
  expect([canUse(arena, 'A', 'Claw'), canUse(arena, 'A', 'Sword')]).toEqual([true, false])
})

test('with its mind, it keeps its mental scores, its training, and the features that need no body', () => {
  const feature = { name: 'Rally', cost: 'free', uses: { count: 2 }, steps: [{ do: 'dash' }] }
  const abilities = [shifting({ keeps: 'mind' }), feature, { ...DUMMY.abilities[0], bodily: true }]
  const saves = { ...DUMMY.saves, con: 3, wis: 4 }
  const arena = new Arena(ROOM, { A: { sheet: { abilities, saves } } })
    .use('A', 'Rally')
    .use('A', 'Shift')
  const { sheet } = arena.get('A')
  expect([sheet.scores.int, sheet.scores.str, sheet.saves.con, sheet.saves.wis]).toEqual([
    10, 17, 5, 4,
  ])
  expect([arena.left('A', 'Rally'), canUse(arena, 'A', 'Sword')]).toEqual([1, false])
})

test('a form on temporary hit points ends with the last of them, and the rest of the blow is taken', () => {
  const smite = action('Smite', 'Melee Attack Roll: +20, reach 10 feet. Hit: 30 Force damage.')
  const arena = new Arena(ROOM, {
    A: able(shifting({ keeps: 'type', temporaryHp: true })),
    e: able(smite),
  }).use('A', 'Shift')
  expect(arena.get('A').temporaryHp).toBe(22)
  arena.roll(10).use('e', 'Smite', 'A')
  expect([arena.get('A').hp, arena.get('A').span, arena.effects('A')]).toEqual([92, 1, []])
})

test('a form survives a save', () => {
  const arena = new Arena(ROOM, { A: able(shifting({ keeps: 'mind' })) }).use('A', 'Shift')
  arena.world.remove(InjectedRng)
  const [bear] = fightOf(saveAndLoad(arena.world)).creatures
  expect([bear.sheet.name, bear.status.walk]).toEqual(['Brown Bear', 40])
})

test('a second phase comes once, with new hit points and another stat block', () => {
  const arena = new Arena('Ae. ...', {
    e: { monster: 'Goblin Warrior', hp: 1, secondPhase: { monster: 'Ogre', hp: 4 } },
  })
  arena.roll(19).use('A', 'Sword', 'e')
  const { hp, max, sheet, span } = arena.get('e')
  expect([hp, max, sheet.name, span]).toEqual([4, 4, 'Ogre', 2])
  arena.endTurn().roll(19).use('A', 'Sword', 'e')
  expect(arena.get('e').presence).toBe('dead')
})

test('a hero who is turned fights on for the other side, and is lost', () => {
  const steps = [
    { do: 'effect', effect: { name: 'Turned', form: { creature: 'Wolf' } } },
    { do: 'resetHp', hp: 10, max: 11 },
    { do: 'defect' },
  ]
  const turn = { name: 'Turn', cost: 'action', target: { aim: 'creature', range: 30 }, steps }
  const arena = new Arena('ABe', {
    e: { hp: 1, ...able(turn) },
    A: { deathSaves: true },
    B: {},
  }).use('e', 'Turn', 'A')
  arena.roll(19).use('B', 'Sword', 'e').endTurn()
  const turned = arena.get('A')
  expect([turned.team, turned.makesDeathSaves, isLost(turned), arena.fight.isOngoing]).toEqual([
    1,
    false,
    true,
    true,
  ])
})
