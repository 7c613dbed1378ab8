import { allEntries, CombatLog } from '@encounter-lab/tabletop/log.ts'
import { Arena, DUMMY } from '@encounter-lab/testing/arena.ts'
import { expect, test } from 'vitest'
import { combatTotalsOf } from './combat-totals.ts'

const withAbility = (on, step) => ({
  sheet: { abilities: [...DUMMY.abilities, { name: 'Answer', cost: 'free', on, steps: [step] }] },
})

test.each([
  ['a hit that is turned aside', 7, { e: withAbility('hit', { do: 'guard', by: 5 }) }, 0],
  ['a miss that is made a hit', 4, { A: withAbility('misses', { do: 'boost', by: 5 }) }, 1],
])('%s counts as what it came to', (_, d20, cast, hits) => {
  const arena = new Arena('Ae', { A: {}, ...cast }).roll(d20).use('A', 'Sword', 'e')
  const log = allEntries(arena.world.get(CombatLog))
  expect(combatTotalsOf(log, arena.get('A').entity.id())).toMatchObject({ attacks: 1, hits })
})
