import { effect } from '@encounter-lab/content/builders.ts'
import { Arena, DUMMY } from '@encounter-lab/testing/arena.ts'
import { describe, expect, test } from 'vitest'

const can = (arena, ability, target?) => !arena.refusal('A', arena.choice('A', ability, target))

/** The hero's turn, after a foe has put an effect on it. */
function under(parts, A = { class: 'Fighter', level: 5 }) {
  const target = { aim: 'creature', range: 100 }
  const zap = { name: 'Zap', cost: 'action', target, steps: [effect('Zapped', parts)] }
  return new Arena('eA......', { e: { sheet: { abilities: [...DUMMY.abilities, zap] } }, A })
    .use('e', 'Zap', 'A')
    .turnOf('A')
}

describe('with either an action or a bonus action', () => {
  const slowed = () => under({ hindrances: ['actionOrBonus'], benefits: ['hasted'] })

  test('a bonus action rules out Action Surge and the action of Haste', () => {
    const arena = slowed().use('A', 'Second Wind')
    expect([can(arena, 'Action Surge'), can(arena, 'Greatsword', 'e')]).toEqual([false, false])
  })

  test('it takes away an Action Surge that came before', () => {
    const arena = slowed().use('A', 'Action Surge').use('A', 'Second Wind')
    expect(can(arena, 'Dodge')).toBe(false)
  })
})

test('Action Surge pays for the Ready action', () => {
  const arena = under({}).use('A', 'Dodge').use('A', 'Action Surge')
  arena.choose('A', { ...arena.choice('A', 'Longbow'), kind: 'ready' })
  expect(arena.get('A')).toMatchObject({ readied: 'Longbow', action: 0, surgeActions: 0 })
})

test('Reckless Attack waits for the first attack roll, which a Shove is not', () => {
  const after = (first) => under({}, { class: 'Barbarian', level: 5 }).use('A', first, 'e')
  expect(['Shove down', 'Greataxe'].map((first) => can(after(first), 'Reckless Attack'))).toEqual([
    true,
    false,
  ])
})

test('one attack leaves no room for Cleave', () => {
  const attacks = (hindrances) => {
    const target = { aim: 'creature', range: 100 }
    const zap = { name: 'Zap', cost: 'action', target, steps: [effect('Zapped', { hindrances })] }
    const arena = new Arena('eA f.', {
      e: { sheet: { abilities: [zap] } },
      A: { class: 'Barbarian', level: 1 },
    })
    return arena.use('e', 'Zap', 'A').turnOf('A').roll(15).use('A', 'Greataxe', 'e').log('strike')
      .length
  }
  expect([['noHealing'], ['oneAttack']].map(attacks)).toEqual([2, 1])
})

test('the action of Haste can be the Utilize action', () => {
  const arena = under({ benefits: ['hasted'] }).use('A', 'Dodge')
  expect(arena.refusal('A', arena.choice('A', "Healer's Kit", 'A'))).toBe(
    'It does not work on that target',
  )
})

test('one that can use no objects drinks no potion', () =>
  expect(
    [{ speed: 5 }, { hindrances: ['noObjects'] }].map((parts) =>
      can(under(parts), 'Potion of Healing', 'A'),
    ),
  ).toEqual([true, false]))

test('True Strike is no Attack action, so that no extra attack of a Light weapon follows', () => {
  const after = (first) =>
    under({}, { class: 'Bard', level: 1, weapons: ['Dagger', 'Sickle'] }).use('A', first, 'e')
  expect(
    ['Dagger', 'True Strike (Dagger)'].map((first) =>
      can(after(first), 'Sickle (extra attack)', 'e'),
    ),
  ).toEqual([true, false])
})

test('Help is for the attack of an ally, and not for the helper’s own', () => {
  const arena = under({}).use('A', 'Help', 'e').use('A', 'Action Surge').use('A', 'Greatsword', 'e')
  expect([arena.log('strike')[0].includes('advantage'), arena.effects('e')]).toEqual([
    false,
    ['Distracted'],
  ])
})

test('the move of a feature counts as having moved', () => {
  const dart = {
    name: 'Dart off',
    cost: 'free',
    steps: [{ do: 'move', gait: 'speed', distance: 5, safe: true }],
  }
  const aim = {
    name: 'Aim',
    cost: 'bonus',
    when: [{ is: 'unmoved', self: true }],
    steps: [effect('Aiming')],
  }
  const arena = under({}, { sheet: { abilities: [dart, aim] } })
  arena.moves.push({ x: 2, y: 0, z: 0 })
  expect([can(arena, 'Aim'), can(arena.use('A', 'Dart off'), 'Aim')]).toEqual([true, false])
})
