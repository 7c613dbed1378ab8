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
