import { gapBetween } from '@encounter-lab/rules-5e/board/box.ts'
import { Arena } from '@encounter-lab/testing/arena.ts'
import { describe, expect, test } from 'vitest'
import { smart } from '../smart.ts'

const hero = (name, level, more) => ({ class: name, level, ...more })
const field = (width, height, places) =>
  Array.from({ length: height }, (_, y) =>
    Array.from(
      { length: width },
      (_, x) => Object.keys(places).find((name) => `${places[name]}` === `${x},${y}`) ?? '.',
    ).join(''),
  ).join(' ')
const targetsIn = (entries) =>
  entries.filter(({ kind }) => kind === 'strike').map(({ target }) => target.name)

describe('it ends its turn', () => {
  test('above the reach of warriors, where the ceiling lets it', () => {
    const heightUnder = (ceiling) => {
      const arena = new Arena(
        field(20, 20, { e: [12, 9], A: [6, 9], B: [6, 10] }),
        { e: 'Young Red Dragon', A: hero('Barbarian', 8), B: hero('Fighter', 8) },
        { ceiling },
      )
      arena.play('e', smart)
      return arena.get('e').z
    }
    expect(heightUnder(10)).toBe(0)
    expect(heightUnder(100)).toBeGreaterThan(1)
  })

  test('away from its friends before a breath', () => {
    const arena = new Arena(field(24, 24, { A: [6, 12], B: [6, 13], C: [7, 12], e: [15, 12] }), {
      A: hero('Ranger', 5),
      e: 'Young White Dragon',
    })
    arena.play('A', smart)
    expect(gapBetween(arena.get('A'), arena.get('B'))).toBeGreaterThan(3)
  })

  test('out of a slow brute’s move, if it can shoot from there', () => {
    const arena = new Arena(field(24, 5, { A: [12, 2], e: [16, 2] }), {
      A: hero('Wizard', 3),
      e: 'Animated Armor',
    })
    arena.play('A', smart)
    expect(gapBetween(arena.get('A'), arena.get('e'))).toBeGreaterThan(6)
  })

  test('outside its own side’s Insect Plague', () => {
    const arena = new Arena(field(24, 16, { B: [0, 8], A: [6, 8], e: [12, 8] }), {
      B: hero('Cleric', 9, { spells: ['Insect Plague'] }),
      A: hero('Fighter', 3),
      e: { sheet: { hp: 300 } },
    })
    arena.use('B', 'Insect Plague', { x: 12, y: 8, z: 0 }).play('A', smart)
    expect(arena.get('A').hp).toBe(arena.get('A').max)
  })
})

describe('a mindless creature', () => {
  test('shoots from where it stands, where a goblin falls back', () => {
    const squaresMoved = (e) => {
      const arena = new Arena(field(24, 5, { e: [12, 2], A: [16, 2] }), {
        e,
        A: hero('Barbarian', 3),
      })
      arena.play('e', smart)
      return 12 - arena.get('e').x
    }
    expect(squaresMoved('Skeleton')).toBeLessThanOrEqual(0)
    expect(squaresMoved('Goblin Warrior')).toBeGreaterThan(0)
  })

  test('takes the nearest foe, where a thinking one goes for the caster', () => {
    const victimOf = (e) =>
      targetsIn(
        new Arena('e.A. .... ...B', {
          e,
          A: hero('Fighter', 5, { overrides: { hp: 90, ac: 14 } }),
          B: hero('Wizard', 5, { spells: ['Fireball'], overrides: { hp: 25, ac: 14 } }),
        }).play('e', smart),
      )[0]
    expect([victimOf('Zombie'), victimOf('Tough')]).toEqual(['A', 'B'])
  })
})

describe('with its side, it', () => {
  test('leaves a hypnotised foe alone while another is awake', () => {
    const arena = new Arena(field(20, 12, { B: [0, 0], A: [8, 6], e: [9, 6], f: [8, 0] }), {
      B: hero('Wizard', 5, { spells: ['Hypnotic Pattern'] }),
      A: hero('Fighter', 5),
      e: 'Berserker',
      f: 'Berserker',
    })
    arena.use('B', 'Hypnotic Pattern', { x: 9, y: 5, z: 0 })
    expect([arena.conditions('e').length > 0, arena.conditions('f')]).toEqual([true, []])
    expect(targetsIn(arena.play('A', smart))).not.toContain('e')
  })

  test('shoots the foe without a Shield, and no missile at one that is raised', () => {
    const creatures = {
      f: {},
      e: 'Goblin Warrior',
      g: { class: 'Wizard', level: 1, spells: ['Magic Missile'] },
      A: hero('Wizard', 3, { spells: ['Shield'] }),
      B: hero('Rogue', 3),
    }
    const arena = new Arena('e.......A f........ g.......B', creatures)
    arena.roll(12).use('f', 'Bow', 'A')
    expect(arena.effects('A')).toContain('Shield')
    expect(targetsIn(arena.play('e', smart))).toEqual(['B'])
    const aimedAt = arena.play('g', smart).flatMap(({ target }) => target?.name ?? [])
    expect([aimedAt.includes('A'), aimedAt.includes('B')]).toEqual([false, true])
  })

  test('strikes the caster who holds a friend', () => {
    const victim = (isHolding) => {
      const caster = { class: 'Cleric', level: 3, spells: ['Hold Person'] }
      const arena = new Arena('.e. fA. ..B', {
        e: caster,
        A: hero('Fighter', 3),
        B: hero('Barbarian', 5),
        f: { ...caster, hp: 18 },
      })
      if (isHolding) arena.use('e', 'Hold Person', 'B')
      return targetsIn(arena.play('A', smart))[0]
    }
    expect([victim(false), victim(true)]).toEqual(['f', 'e'])
  })
})
