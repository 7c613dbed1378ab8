import { changeReader, createWorld, Not, Optional, Or, ParentsFirst, WithData } from 'ecs-schedule'
import { describe, expect, it } from 'vitest'
import {
  Bag,
  ChildOf,
  Defeated,
  Enemy,
  HasEffect,
  Health,
  ids,
  Likes,
  Name,
  Position,
  times,
} from './fixtures.ts'

it('yields ascending ids whatever the history', () => {
  const world = createWorld()
  const all = times(100, () => world.spawn())
  const query = world.query(Health, Not(Defeated), Or(Enemy, Position))
  expect(query.first()).toBeUndefined()
  for (const id of [70, 3, 99, 31, 32]) all[id - 1].add(Health, id % 2 ? Enemy : Position)
  all[98].add(Defeated)
  all[2].destroy()
  const recycled = world.spawn(Health, Enemy)
  expect(ids(query)).toEqual([3, 31, 32, 70])
  expect([query.length, query.has(all[98]), query.has(all[2])]).toEqual([4, false, false])
  expect(query.first()).toBe(recycled)
  expect(query.toArray()[0]).toBe(recycled)
})

it('keeps one query for equal terms', () => {
  const world = createWorld()
  const make = () => world.query(Health, Not(Likes('*')), Likes([Or(Enemy, Defeated)]))
  expect(make()).toBe(make())
  expect(world.query(Not(Enemy))).not.toBe(world.query(Or(Enemy)))
  expect(world.query(Not(Enemy))).not.toBe(world.query(Enemy))
})

describe.each([
  ['for-of', (query, visit) => Array.from(query, visit)],
  ['updateEach', (query, visit) => query.updateEach((_values, entity) => visit(entity))],
])('a %s loop that changes the world', (_name, loop) => {
  it('skips what stopped matching, what began to, and the heir of an id', () => {
    const world = createWorld()
    const all = times(6, (index) => (index === 4 ? world.spawn() : world.spawn(Health)))
    const visited = []
    loop(world.query(Health, Not(Defeated)), (entity) => {
      visited.push(entity.id())
      if (entity !== all[0]) return
      all[1].add(Defeated)
      all[2].destroy()
      all[4].add(Health)
      times(200, () => world.spawn(Health))
      entity.remove(Health)
      entity.add(Health)
    })
    expect(visited).toEqual([1, 4, 6])
  })
})

describe('updateEach', () => {
  it('hands over the data traits in order', () => {
    const world = createWorld()
    world.spawn(Health({ hp: 1 }), Enemy, Bag({ items: ['a'] }), Name({ text: 'x' }))
    const seen = []
    world.query(Name, Enemy, Not(Defeated), Bag, Health).updateEach((values) => {
      seen.push(values.map((value) => ({ ...value })))
    })
    expect(seen).toEqual([[{ text: 'x' }, { items: ['a'] }, { hp: 1, max: 10 }]])
  })

  it('shows one value to cursors, set, nested loops and observers', () => {
    const world = createWorld()
    const entity = world.spawn(Health({ hp: 0 }))
    const heard = []
    world.onChange(Health, () => heard.push(entity.read(Health, 'hp')))
    world.query(Health).updateEach(([health]) => {
      health.hp += 1
      entity.set(Health, { hp: entity.get(Health).hp + 10 })
      world.query(Health).updateEach(([inner]) => {
        inner.hp += 100
      })
      times(1000, () => world.spawn(Health))
      health.hp += 1000
    })
    expect(heard).toEqual([1, 11, 111, 1111])
  })

  it('keeps a cursor with its entity, through the loop and after it', () => {
    const world = createWorld()
    const [nearest] = [1, 5, 9].map((x) => world.spawn(Position({ x })))
    let best
    world.query(Position).updateEach(([position]) => {
      if (!best || position.x < best.x) best = position
    })
    best.y = 2
    expect([{ ...best }, nearest.get(Position)]).toEqual(times(2, () => ({ x: 1, y: 2 })))
  })

  it('hands over optional traits and pair data', () => {
    const world = createWorld()
    const [poison, fire] = times(2, () => world.spawn())
    const goblin = world.spawn(
      Health,
      HasEffect(poison, { turns: 2 }),
      HasEffect(fire, { turns: 5 }),
    )
    world.spawn(Bag, HasEffect(fire))
    const seen = []
    world
      .query(WithData(HasEffect(fire)), Optional(Health), Optional(Bag), WithData(HasEffect('*')))
      .updateEach(([burning, health, bag, effects]) => {
        for (const [, effect] of effects) effect.turns--
        seen.push([burning.turns, health?.hp, bag, ids(effects.map(([target]) => target))])
      })
    expect(seen).toEqual([
      [4, 10, undefined, [1, 2]],
      [-1, undefined, { items: [] }, [2]],
    ])
    expect(goblin.read(HasEffect(poison), 'turns')).toBe(1)
    expect(() => Optional(Defeated)).toThrow('a trait with data')
    expect(() => WithData(HasEffect)).toThrow('takes a pair')
  })

  it('never lets a cursor reach another entity', () => {
    const world = createWorld()
    world.spawn(Health)
    let kept
    world.query(Health).updateEach(([health], entity) => {
      kept = health
      entity.destroy()
      world.spawn(Health)
      expect(() => Object.assign(health, { hp: 1 })).toThrow('entity 1 is dead')
    })
    expect(() => kept.hp).toThrow('entity 1 is dead')
    expect(world.entity(1).get(Health).hp).toBe(10)
  })

  it('keeps a cursor on its entity when a refused add moves the rows', () => {
    const world = createWorld()
    const all = times(2000, (index) =>
      index === 99 ? world.spawn(Health({ hp: 3 })) : world.spawn(),
    )
    world.query(Health).updateEach(([health]) => {
      expect(() => all[1999].add(Health({ hp: 'many' }))).toThrow('must be a number')
      health.hp += 1
    })
    expect(all[99].read(Health, 'hp')).toBe(4)
  })

  it('reads and writes a rare trait', () => {
    const world = createWorld()
    const rare = times(2000, () => world.spawn()).at(-1)
    rare.add(Health({ hp: 3 }))
    world.query(Health).updateEach(([health]) => {
      health.hp += 1
    })
    expect(rare.read(Health, 'hp')).toBe(4)
  })

  it('refuses time travel, and runs deferred commands as it ends', () => {
    const world = createWorld()
    const snapshot = world.snapshot()
    const entity = world.spawn(Health)
    const order = []
    world.query(Health).updateEach(() => {
      for (const travel of ['snapshot', 'restore', 'fork', 'reset']) {
        expect(() => world[travel](snapshot)).toThrow('inside a loop or an observer')
      }
      world.defer(() => {
        world.defer(() => order.push('third'))
        order.push('second')
        entity.destroy()
      })
      order.push('first')
    })
    expect([order, entity.isAlive()]).toEqual([['first', 'second', 'third'], false])
  })
})

describe('updateColumns', () => {
  it('gives the same rows as ids and as runs', () => {
    const world = createWorld()
    times(70, (index) => world.spawn(Position, ...(index === 2 || index === 40 ? [Defeated] : [])))
    const seen = []
    world.query(Position, Not(Defeated)).updateColumns([], (_columns, rows) => {
      seen.push([...rows.ids], rows.runs)
    })
    expect(seen).toEqual([ids(world.query(Position, Not(Defeated))), [1, 3, 4, 41, 42, 71]])
  })

  it('writes to rare traits, and reports real changes once', () => {
    const world = createWorld()
    const rare = times(3000, () => world.spawn()).filter((entity) => entity.id() % 1000 === 0)
    for (const entity of rare) entity.add(Position({ x: 1 }), Health({ hp: entity.id() - 1000 }))
    const moves = changeReader('moves', Position)
    const heard = []
    world.take(moves)
    world.onChange(Position, (entity) => heard.push(entity.id()))
    const before = world.snapshot()
    world.query(Position, Health).updateColumns([Position], ([{ x }, { hp }], rows) => {
      for (const id of rows.ids) x[id] += hp[id]
      rare[2].write(Position, 'y', 1)
    })
    expect(rare.map((entity) => entity.read(Position, 'x'))).toEqual([1, 1001, 2001])
    expect([heard, ids(world.take(moves).changed)]).toEqual(times(2, () => [2000, 3000]))
    world.restore(before)
    expect(rare.map((entity) => entity.read(Position, 'x'))).toEqual([1, 1, 1])
  })

  it('refuses to let ids change meaning under it', () => {
    const world = createWorld()
    const entity = world.spawn(Position)
    world.query(Position).updateColumns([Position], () => {
      for (const change of [
        () => world.spawn(),
        () => entity.destroy(),
        () => entity.add(Enemy),
        () => entity.remove(Position),
      ]) {
        expect(change).toThrow('use world.defer')
      }
      world.defer(() => entity.add(Enemy))
    })
    expect(entity.has(Enemy)).toBe(true)
    expect(() => world.query(Position).updateColumns([Health], () => {})).toThrow('no Health')
  })
})

it('orders parents first, at any depth, and follows a change of parent', () => {
  const world = createWorld()
  const chain = times(20_000, () => world.spawn(Position({ x: 1 })))
  for (let at = 1; at < chain.length; at++) chain[at - 1].add(ChildOf(chain[at]))
  const query = world.query(Position, ParentsFirst(ChildOf))
  query.updateEach(([position], entity) => {
    position.x += entity.targetFor(ChildOf)?.read(Position, 'x') ?? 0
  })
  expect([chain[0].read(Position, 'x'), query.first().id()]).toEqual([20_000, 20_000])
  chain[0].remove(ChildOf('*'))
  expect(ids(query).slice(0, 3)).toEqual([1, 20_000, 19_999])
  chain.at(-1).add(ChildOf(chain[5]))
  expect(() => query.toArray()).toThrow('ChildOf has a cycle')
})

it('keeps a loop over a large, changing query to the matches at its start', () => {
  const world = createWorld()
  const all = times(3000, () => world.spawn(Health))
  const query = world.query(Health, Not(Defeated))
  for (let round = 0; round < 1100; round++) {
    for (const entity of query) {
      entity.add(Defeated)
      break
    }
  }
  expect(query.first()).toBe(all[1100])
  const visited = []
  for (const entity of query) {
    if (visited.push(entity.id()) > 1) continue
    all[2999].destroy()
    world.spawn(Health)
    all[0].remove(Defeated)
    expect([...query].length).toBe(1901)
  }
  expect(visited).toEqual(times(1899, (at) => 1101 + at))
})

it('keeps a query on one pair right while its target gains and loses hundreds of sources', () => {
  const world = createWorld()
  const [parent, rival] = [world.spawn(), world.spawn()]
  const kept = world.query(ChildOf(parent), Not(Defeated))
  let saved = world.snapshot()
  let state = 1
  const below = (count) => {
    state = (state * 48_271) % 0x7fffffff
    return state % count
  }
  const someChild = () => parent.sourcesFor(ChildOf)[below(300)]
  const changes = [
    () => times(below(20), () => world.spawn(ChildOf(below(4) ? parent : rival))),
    () => kept.first()?.destroy(),
    () => someChild()?.add(Defeated),
    () => someChild()?.add(ChildOf(rival)),
    () => times(below(20), () => someChild()?.destroy()),
    () => {
      if (below(3)) saved = world.snapshot()
      else world.restore(saved)
    },
  ]
  let most = 0
  for (let round = 0; round < 1500; round++) {
    changes[below(changes.length)]()
    const expected = ids(parent.sourcesFor(ChildOf).filter((child) => !child.has(Defeated)))
    expected.sort((one, other) => one - other)
    most = Math.max(most, expected.length)
    const query = below(2) ? kept : world.query(ChildOf(parent), Not(Defeated))
    expect([query.length, query.first()?.id(), ids(query).join()]).toEqual([
      expected.length,
      expected[0],
      expected.join(),
    ])
  }
  expect(most).toBeGreaterThan(150)
  parent.destroy()
  expect([kept.length, kept.first()]).toEqual([0, undefined])
})
