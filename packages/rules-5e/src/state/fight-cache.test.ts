import { Position } from '@encounter-lab/tabletop/board.ts'
import { Armor, Health, Name, OnOppositeSide } from '@encounter-lab/tabletop/creature.ts'
import { CombatLog } from '@encounter-lab/tabletop/log.ts'
import { Arena } from '@encounter-lab/testing/arena.ts'
import { describe, expect, test } from 'vitest'
import { isInView } from '../queries/senses.ts'
import { BENEFITS, bitsOf, HINDRANCES } from '../schema/terms.ts'
import { fightOf } from './fight.ts'
import { flagsOf } from './flags.ts'
import { ActiveEffect, Affects, CausedBy, Doors, Presence } from './traits.ts'

describe('the rules see at once', () => {
  function begin() {
    const arena = new Arena('A..e', {}, { doors: [{ line: [2, 0, 2, 1] }] })
    return { world: arena.world, fight: arena.fight, hero: arena.get('A'), foe: arena.get('e') }
  }
  const restrain = ({ entity, fight }, source) =>
    fight.world.spawn(
      ActiveEffect({ kind: 'Restrained' }),
      Affects(entity),
      CausedBy(source.entity),
    )

  test('a write to a number, to the AC, to a name and to a side', () => {
    const { hero, foe } = begin()
    hero.entity.write(Health, 'hp', 7)
    hero.entity.set(Position, { x: 1 })
    hero.entity.write(Armor, 'ac', 19)
    hero.entity.write(Name, 'name', 'Ash')
    expect([hero.hp, hero.x, hero.status.armorClass, hero.name]).toEqual([7, 1, 19, 'Ash'])
    foe.entity.add(OnOppositeSide)
    expect(hero.opposes(foe)).toBe(false)
    foe.entity.remove(OnOppositeSide)
    expect(hero.opposes(foe)).toBe(true)
  })

  test('an effect that is spawned, moved to another creature and destroyed', () => {
    const { hero, foe } = begin()
    const effect = restrain(hero, foe)
    expect([hero.speed, foe.speed, foe.causedEffects[0].bearer]).toEqual([0, 30, hero])
    effect.add(Affects(foe.entity))
    expect([hero.speed, foe.speed, foe.causedEffects[0].bearer]).toEqual([30, 0, foe])
    effect.destroy()
    expect([foe.speed, foe.effects, foe.causedEffects]).toEqual([30, [], []])
  })

  test('a door that opens, a death, and a log that is taken away', () => {
    const { world, fight, hero, foe } = begin()
    expect(isInView(hero, foe)).toBe(false)
    world.write(Doors, 'open', [true])
    expect(isInView(hero, foe)).toBe(true)
    foe.entity.write(Presence, 'presence', 'dead')
    expect(foe.isHere).toBe(false)
    world.remove(CombatLog)
    expect(fight.report).toBeUndefined()
  })

  test('a restore', () => {
    const { world, fight, hero, foe } = begin()
    const before = world.snapshot()
    restrain(hero, foe)
    hero.hp = 1
    world.write(Doors, 'open', [true])
    const after = world.snapshot()
    const seen = () => [hero.speed, hero.hp, isInView(hero, foe), foe.causedEffects.length]
    world.restore(before)
    expect(seen()).toEqual([30, 100, false, 0])
    world.restore(after)
    expect(seen()).toEqual([0, 1, true, 1])
    expect(fightOf(world)).toBe(fight)
  })
})

test('a mask refuses a name that it has no bit for, and flags have no such limit', () => {
  expect(() => bitsOf(Array.from({ length: 33 }, (_, at) => `name ${at}`))).toThrow('no room')
  const all = [...HINDRANCES, ...BENEFITS]
  for (const name of all) expect(all.filter((other) => flagsOf([name])[other])).toEqual([name])
})
