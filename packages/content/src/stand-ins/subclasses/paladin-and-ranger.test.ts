import { encounterOf } from '@encounter-lab/lab/encounter/read.ts'
import { prepareFight } from '@encounter-lab/lab/engine.ts'
import { startFight } from '@encounter-lab/rules-5e/session.ts'
import { fightOf } from '@encounter-lab/rules-5e/state/fight.ts'
import { Initiative } from '@encounter-lab/tabletop/creature.ts'
import { expect, test } from 'vitest'
import { fight, hero, hurts, taken, zapped } from '../../heroes/scenarios/arena.test.support.ts'

const of = (name, level, subclass) => hero(name, level, { subclass, feats: [], weapons: ['Mace'] })

test('a Vow of Enmity gives Advantage against that foe, for a use of Channel Divinity', () => {
  const arena = fight(of('Paladin', 3, 'Vengeance')).use('A', 'Vow of Enmity', 'e')
  arena.roll(2, 18).use('A', 'Mace', 'e')
  expect([taken(arena) > 0, arena.left('A', 'Channel Divinity')]).toEqual([true, 1])
})

test('the Aura of Warding halves necrotic damage from level 7', () => {
  const harm = (level) =>
    taken(zapped(of('Paladin', level, 'Ancients'), hurts(10, 'necrotic')), 'A')
  expect([6, 7].map(harm)).toEqual([10, 5])
})

test('a Beast Master’s companion joins the fight, with 5 hit points and 5 more a level', () => {
  const { creatures } = fight(of('Ranger', 5, 'Beast Master')).fight
  expect(creatures.filter(({ team }) => team === 0).map(({ max }) => max)).toEqual([44, 30])
})

test('a Fey Wanderer adds its die to one hit a turn', () => {
  const twoHits = (subclass) =>
    taken(
      fight(of('Ranger', 5, subclass))
        .roll(18)
        .use('A', 'Mace', 'e')
        .roll(18)
        .use('A', 'Mace', 'e'),
    )
  expect(twoHits('Fey Wanderer') - twoHits('None')).toBe(1)
})

test('a companion has its hero’s initiative', () => {
  const { setup } = encounterOf({
    party: [of('Ranger', 5, 'Beast Master')],
    foes: [{ monster: 'Ogre' }],
  })
  const world = prepareFight(setup)
  startFight(world, 1)
  const [ranger, , beast] = fightOf(world).creatures.map(({ entity }) => entity.get(Initiative))
  expect(beast).toEqual(ranger)
})
