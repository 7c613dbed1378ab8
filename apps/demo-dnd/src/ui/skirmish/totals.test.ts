import { allEntries, CombatLog } from '@encounter-lab/tabletop/log.ts'
import { expect, test } from 'vitest'
import { attack, usePoison } from '../../ecs/actions.ts'
import { scene } from '../../testing/scene.ts'
import { skirmishTotalsOf } from './totals.ts'

test('a hit and two ticks of poison count for the Rogue, and against the goblin', () => {
  const { world, dice, rogue, goblin } = scene('R1', 'R1')
  usePoison(world, goblin(1))
  dice.next(20, 15, 15).next(4, 2)
  attack(world, goblin(1))
  const totalsOf = (creature) => skirmishTotalsOf(allEntries(world.get(CombatLog)), creature.id())
  expect(totalsOf(rogue)).toEqual({ attacks: 1, hits: 1, dealt: 2 + 5 + 2, taken: 0 })
  expect(totalsOf(goblin(1))).toEqual({ attacks: 2, hits: 0, dealt: 0, taken: 9 })
})
