import { encounterOf } from '@encounter-lab/lab/encounter/read.ts'
import { Runner } from '@encounter-lab/lab/simulate/runner.ts'
import { provideTactics } from '@encounter-lab/rules-5e/session.ts'
import { Controller, Explained } from '@encounter-lab/rules-5e/state/traits.ts'
import { allEntries, CombatLog } from '@encounter-lab/tabletop/log.ts'
import { Arena, action } from '@encounter-lab/testing/arena.ts'
import { describe, expect, test } from 'vitest'
import { ruthless, smart } from './smart.ts'

const hero = (name, level, more) => ({ class: name, level, ...more })
const wizard = (spells, more) => hero('Wizard', 5, { spells, ...more })
const of = (entries, kind) => entries.filter((entry) => entry.kind === kind)
const used = (entries) => [
  ...new Set([...of(entries, 'use'), ...of(entries, 'strike')].map(({ ability }) => ability)),
]
const hurt = (arena) =>
  arena.fight.creatures.filter(({ hp, max }) => hp < max).map(({ name }) => name)

describe('it does not', () => {
  test('blast its allies for less gain than loss', () => {
    const arena = new Arena('#####B# A....e# #####C#'.replaceAll('#', '.'), {
      A: wizard(['Fireball']),
      B: { sheet: { hp: 20 } },
      C: { sheet: { hp: 20 } },
    })
    arena.play('A', smart)
    expect(hurt(arena).filter((name) => name !== 'e')).toEqual([])
  })

  test('waste an area that could be laid to spare them', () => {
    const arena = new Arena('A.....Bef..... .......gh.....', { A: wizard(['Fireball']) })
    expect(used(arena.play('A', smart))).toEqual(['Fireball'])
    expect(hurt(arena)).toEqual(['e', 'f', 'g', 'h'])
  })

  test.each([13, 9, 6])('bite one weak foe from x = %i when a breath could catch all four', (x) => {
    const party = ['Fighter', 'Cleric', 'Rogue', 'Wizard'].map((name, at) =>
      hero(name, 3, { at: [5, 8 + at] }),
    )
    const foes = [{ monster: 'Young Green Dragon', at: [x, 9], overrides: { initiative: 50 } }]
    const world = new Runner(encounterOf({ party, foes, map: { ceiling: 10 } }).setup, 1, {
      log: true,
    }).play(0)
    const log = allEntries(world.get(CombatLog))
    const firstTurn = log.slice(0, log.indexOf(of(log, 'turn')[1]))
    expect(of(firstTurn, 'damage').filter(({ cause }) => cause === 'Poison Breath').length).toBe(4)
  })

  test('provoke an opportunity attack for nothing', () => {
    const arena = new Arena('eA....f', { A: hero('Fighter', 1), e: {}, f: { sheet: { hp: 90 } } })
    const entries = arena.play('A', smart)
    expect(used(entries)).toEqual(['Greatsword'])
    expect(arena.get('e').reaction).toBe(1)
  })

  test('use a damage type on a target that is immune', () => {
    const against = (immune) =>
      used(
        new Arena('A.......e', { A: wizard(['Fireball']), e: { sheet: { immune } } }).play(
          'A',
          smart,
        ),
      )
    expect([against([]), against(['fire'])]).toEqual([['Fireball'], ['Ray of Frost']])
  })

  test('mark one target and attack another', () => {
    for (const hp of [15, 30, 200]) {
      const arena = new Arena('A......e .......f', {
        A: hero('Ranger', 4, { spells: [] }),
        e: { sheet: { hp } },
      })
      const entries = arena.play('A', smart)
      const enemy = of(entries, 'use').find(({ ability }) => ability.startsWith("Hunter's Mark"))
      expect(enemy.target).toEqual(of(entries, 'strike')[0].target)
    }
  })

  test('leave its mark for a target that is no better', () => {
    const arena = new Arena('A......e .......f', { A: hero('Ranger', 4, { spells: [] }) })
    const [first, second] = [0, 1].map(() => of(arena.play('A', smart), 'strike')[0].target)
    expect(second).toEqual(first)
  })

  test('recast what it is concentrating on', () => {
    const cast = { A: hero('Cleric', 5, { spells: ['Spirit Guardians'] }) }
    const arena = new Arena('.e. fAg', cast)
    const turns = [0, 1, 2].map(() => used(arena.play('A', smart)))
    expect(turns.map((names) => names.includes('Spirit Guardians'))).toEqual([true, false, false])
    expect(arena.effects('A')).toContain('Spirit Guardians')
  })

  test.each(['Fighter', 'Wizard', 'Rogue'])('stand behind a wall as a %s', (name) => {
    const arena = new Arena('A#e .#. .#. .#. .#. .#. .#. ...', { A: hero(name, 1) })
    for (let turn = 0; turn < 3; turn++) arena.play('A', smart)
    expect([...arena.log('strike'), ...arena.log('damage')]).not.toEqual([])
  })

  test('try a door that it can’t use', () => {
    const arena = new Arena(
      'Ae',
      {
        A: {
          sheet: {
            abilities: [
              { name: 'Handless', cost: 'passive', grants: { hindrances: ['noObjects'] } },
            ],
          },
        },
      },
      { doors: [{ line: [1, 0, 1, 1] }] },
    )
    expect(() => arena.play('A', smart)).not.toThrow()
  })

  test('pace to and fro at a corner', () => {
    const cast = { A: {}, e: { sheet: { hp: 3 } }, f: { sheet: { hp: 4 } } }
    const arena = new Arena('e...#... f....... ....#... ....#..A ....#...', cast)
    const entries = arena.play('A', smart)
    const before = entries.slice(
      0,
      entries.findIndex(({ kind }) => kind === 'strike'),
    )
    expect(of(before, 'move')).toHaveLength(1)
  })

  test.each([
    ['Young Green Dragon', 'Poison Breath'],
    ['Mage', 'Cone of Cold'],
  ])('die as a %s with its %s unused', (monster, best) => {
    const arena = new Arena('e.....AB ......CD', { e: { monster, hp: 5 } })
    expect(used(arena.play('e', smart))).toContain(best)
  })

  test('wait in spikes that it can well afford to cross', () => {
    const A = hero('Druid', 3, { spells: ['Spike Growth'] })
    const arena = new Arena('A..............e', {
      A,
      e: { monster: 'Zombie', overrides: { hp: 100 } },
    })
    arena.use('A', 'Spike Growth', { x: 15, y: 0, z: 0 }).play('e', smart)
    expect(arena.get('e').x).toBeLessThan(12)
  })

  test('walk a caster into melee for a stab', () => {
    const A = hero('Sorcerer', 5, { spells: ['Haste'], running: ['Haste'], weapons: ['Mace'] })
    const arena = new Arena('A.......e', { A, e: 'Berserker' })
    expect(used(arena.play('A', smart))).not.toContain('Mace')
    expect(arena.get('A').x).toBeLessThan(7)
  })

  test('walk to its death through spikes', () => {
    const cast = { A: hero('Druid', 3, { spells: ['Spike Growth'] }), e: { sheet: { hp: 6 } } }
    const arena = new Arena('A..............e', cast).use('A', 'Spike Growth', {
      x: 11,
      y: 0,
      z: 0,
    })
    expect(used(arena.play('e', smart))).toEqual(['Bow'])
    expect(hurt(arena)).toEqual([])
  })
})

describe('it', () => {
  test('focuses on the foe that is nearest to falling', () => {
    const arena = new Arena('e.. fA. g..', { A: {}, f: { hp: 4 } })
    expect(of(arena.play('A', smart), 'strike')[0].target.name).toBe('f')
  })

  test('heals the fallen, and fights on', () => {
    const arena = new Arena('A.B.....e', { A: hero('Cleric', 1), B: hero('Fighter', 1, { hp: 0 }) })
    const names = used(arena.play('A', smart))
    expect(arena.get('B').hp).toBeGreaterThan(0)
    expect(names.length).toBeGreaterThan(1)
  })

  test('burns a fallen troll before it can rise', () => {
    const arena = new Arena('BAe. ....', {
      B: {},
      A: hero('Wizard', 1, { spells: [], weapons: ['Greatsword'], scores: { str: 20 } }),
      e: { monster: 'Troll', hp: 1 },
    })
    arena.roll(19).use('B', 'Bow', 'e')
    expect(used(arena.play('A', smart))).toEqual(['Fire Bolt'])
  })

  test('keeps a potion for a real wound', () => {
    const arena = new Arena('Ae', { A: hero('Rogue', 5, { hp: 30 }), e: { sheet: { hp: 500 } } })
    expect(used(arena.play('A', smart))).not.toContain('Potion of Healing')
  })

  test('takes a shooter out of melee', () => {
    const arena = new Arena(
      '......Ae',
      { A: 'Goblin Warrior', e: 'Ogre' },
      { rows: ['.........', '.........'] },
    )
    arena.play('A', smart)
    expect([arena.get('A').x < 3, arena.get('e').reaction]).toEqual([true, 1])
  })

  test.each([
    ['Barbarian', ['Rage', 'Reckless Attack']],
    ['Fighter', ['Action Surge']],
    ['Paladin', ['Sacred Weapon']],
    ['Monk', ['Flurry of Blows: Flurry strike']],
    ['Rogue', ['Steady Aim']],
  ])('uses what a %s has', (name, features) => {
    const arena = new Arena('Ae', { A: hero(name, 5), e: { sheet: { hp: 80, ac: 16 } } })
    expect(used(arena.play('A', smart))).toEqual(expect.arrayContaining(features))
  })

  test('holds back the share of its resources that it is told to, unless it would lose', () => {
    const slotsLeft = (
      reserve,
      hp = 45,
      abilities = [
        action('Tap', 'Melee Attack Roll: +0, reach 5 feet. Hit: 1 Bludgeoning damage.'),
      ],
    ) => {
      const arena = new Arena('A.......e', {
        A: hero('Wizard', 2, { spells: ['Magic Missile'], overrides: { hp: 60 } }),
        e: { sheet: { hp, ac: 25, abilities } },
      })
      arena.get('A').entity.write(Controller, 'reserve', reserve)
      for (let turn = 0; turn < 4; turn++) arena.play('A', smart)
      return arena.left('A', 'Level 1 slots')
    }
    expect([0, 0.34, 1].map((reserve) => slotsLeft(reserve))).toEqual([0, 1, 3])
    expect(slotsLeft(1, 500)).toBe(0)
  })

  test('waits for a better reaction to the same blow', () => {
    const arena = new Arena('eA', { e: {}, A: hero('Monk', 9, { species: 'Goliath' }) })
    provideTactics(arena.world, { ruthless: smart })
    arena.get('A').tactic = 'ruthless'
    arena.roll(19).show(8, 8).use('e', 'Sword', 'A')
    expect(arena.log('use').join()).toContain('Deflect Attacks')
    expect(arena.log('use').join()).not.toContain('Endurance')
  })

  test('closes with archers, and does not wait for them', () => {
    const arena = new Arena(`A${'.'.repeat(20)}e ${'.'.repeat(21)}f`, {
      A: 'Wolf',
      e: 'Scout',
      f: 'Scout',
    })
    expect(used(arena.play('A', smart))).toEqual(['Dash'])
    expect(arena.get('A').x).toBe(16)
  })

  test('steps up to a prone foe that is within its reach', () => {
    const arena = new Arena('e.A', {
      e: 'Bugbear Warrior',
      A: { sheet: { abilities: [] }, conditions: ['prone'] },
    })
    const [first] = arena
      .play('e', smart)
      .filter(({ kind }) => kind === 'move' || kind === 'strike')
    expect(first.kind).toBe('move')
  })

  test('gives its reasons only when asked, and plays the same', () => {
    const turn = (isAsked) => {
      const arena = new Arena('A.....e', { A: wizard(['Fireball']) })
      if (isAsked) arena.world.add(Explained)
      return arena.play('A', smart)
    }
    expect(of(turn(false), 'reason')).toEqual([])
    expect(of(turn(true), 'reason')[0].reason).toMatch(/^Fireball.*worth \d/)
    expect(used(turn(true))).toEqual(used(turn(false)))
  })
})

describe('ruthless', () => {
  const sword = action(
    'Sword',
    'Melee Attack Roll: +4, reach 5 feet. Hit: 1d8 + 3 Slashing damage.',
  )
  const victim = (tactic, cast) => {
    const arena = new Arena('AeB', { e: { sheet: { abilities: [sword] } }, ...cast })
    return of(arena.play('e', tactic), 'strike')[0].target.name
  }

  test('finishes off the dying, whom smart leaves alone', () => {
    const cast = { A: hero('Wizard', 3, { hp: 0 }), B: {} }
    expect([victim(smart, cast), victim(ruthless, cast)]).toEqual(['B', 'A'])
  })

  test('hunts the healer', () => {
    const cast = {
      A: hero('Fighter', 5, { overrides: { hp: 30, ac: 14 } }),
      B: hero('Cleric', 5, { overrides: { hp: 40, ac: 14 } }),
    }
    expect([victim(smart, cast), victim(ruthless, cast)]).toEqual(['A', 'B'])
  })
})
