import {
  applyDelta,
  changeReader,
  createSchedule,
  createWorld,
  deserialize,
  diffWorld,
  eventReader,
  follower,
  hashWorld,
  phase,
  relation,
  runPhases,
  serialize,
  stepProgress,
  trait,
} from 'ecs-schedule'
import { describe, expect, it } from 'vitest'
import {
  Aim,
  Bag,
  ChildOf,
  Health,
  Hit,
  ids,
  Likes,
  overJson,
  Position,
  times,
} from './fixtures.ts'

const Selected = trait('Selected', {}, { local: true })
const Hovers = relation('Hovers', { local: true })
const Mesh = trait('Mesh', () => ({}), { external: true })
const scene = follower('scene', Position)
const definitions = [Aim, Bag, ChildOf, Health, Likes, Position]
const changesIn = (world) => Object.values(world.take(scene)).map(ids)

describe('a follower', () => {
  it.each([10, 3000])('is told just what a restore did to %i entities', (count) => {
    const world = createWorld()
    const [moved, killed, replaced, putBack] = times(count, () => world.spawn(Position))
    const snapshot = world.snapshot()
    moved.write(Position, 'x', 1)
    for (const x of [1, 0]) putBack.write(Position, 'x', x)
    replaced.destroy()
    const heir = world.spawn(Position)
    killed.destroy()
    world.take(scene)
    const heard = []
    for (const on of ['onAdd', 'onChange', 'onRemove']) world[on](Position, () => heard.push(on))
    world.restore(snapshot)
    const { added, changed, removed } = world.take(scene)
    expect([ids(added), ids(changed), ids(removed), heard]).toEqual([[2, 3], [1], [3], []])
    expect([added[1] === replaced, removed[0] === heir]).toEqual([true, true])
    world.restore(snapshot)
    expect(changesIn(world)).toEqual([[], [], []])
  })

  it('starts afresh in a fork, is left out of a save, and follows a load', () => {
    const world = createWorld()
    times(2, () => world.spawn(Position))
    world.take(scene)
    const save = serialize(world)
    expect([save.readers, changesIn(world.fork())]).toEqual([[], [[1, 2], [], []]])
    deserialize(save, { definitions, into: world })
    expect(changesIn(world)).toEqual([[1, 2], [], [1, 2]])
  })
})

describe('the hash', () => {
  it('leaves out what belongs to one machine', () => {
    const Physics = phase('Physics', { step: 1 })
    const [mine, theirs] = times(2, () =>
      createWorld({ schedule: createSchedule({ phases: [Physics] }) }),
    )
    theirs.spawn(Health)
    const hero = mine.spawn(Health, Selected, Mesh)
    hero.add(Hovers(hero))
    mine.take(changeReader('bars', Health))
    runPhases(mine, Physics, Physics, 0.3)
    expect(hashWorld(mine)).toBe(hashWorld(theirs))
  })

  it('of a snapshot is that of its own moment', () => {
    const world = createWorld()
    const target = world.spawn()
    world.spawn(Aim({ at: target }))
    const [snapshot, hash] = [world.snapshot(), hashWorld(world.fork())]
    target.destroy()
    world.spawn()
    expect(hashWorld(snapshot)).toBe(hash)
    // All that differs now is that the handle in the field is a dead one.
    expect(hashWorld(world)).not.toBe(hash)
    expect(() => hashWorld({})).toThrow('it takes a world or a snapshot')
  })

  it('tells apart values that look alike', () => {
    const alike = [
      0,
      -0,
      1,
      '1',
      1n,
      true,
      'true',
      null,
      undefined,
      Number.NaN,
      [],
      {},
      new Set(),
      new Map(),
      [[], 1],
      [[1]],
      { a: 1, b: 2 },
      { b: 2, a: 1 },
      new Uint8Array(1),
      new Int8Array(1),
      [0],
    ]
    const hashes = alike.map((value) => {
      const world = createWorld()
      world.spawn(Bag({ items: [value] }))
      return hashWorld(world)
    })
    expect(new Set(hashes).size).toBe(alike.length)
  })

  it('differs for each pair of flipped signs', () => {
    const world = createWorld()
    const all = times(70, () => world.spawn(Position({ x: 1 })))
    const hashes = all.flatMap((one, at) =>
      all.slice(0, at).map((other) => {
        for (const each of [one, other]) each.write(Position, 'x', -1)
        const hash = hashWorld(world)
        for (const each of [one, other]) each.write(Position, 'x', 1)
        return hash
      }),
    )
    for (const half of [0, 8]) {
      expect(new Set(hashes.map((hash) => hash.slice(half, half + 8))).size).toBe(hashes.length)
    }
  })

  it('taken inside a bulk pass misses none of its later writes', () => {
    const [world, twin] = times(2, () => createWorld())
    world.spawn(Health)
    twin.spawn(Health({ hp: 1 }))
    world.query(Health).updateColumns([Health], ([{ hp }]) => {
      hashWorld(world)
      hp[1] = 1
    })
    expect(hashWorld(world)).toBe(hashWorld(twin))
  })
})

it('restores local traits, or keeps those of the entities that live on', () => {
  const world = createWorld()
  const [survivor, victim] = times(2, () => world.spawn(Mesh))
  const mesh = victim.get(Mesh)
  const snapshot = world.snapshot()
  survivor.add(Selected)
  victim.destroy()
  world.spawn(Selected)
  world.restore(snapshot, { keepLocal: true })
  expect([ids(world.query(Selected)), victim.get(Mesh) === mesh]).toEqual([[1], true])
  world.restore(snapshot)
  expect(world.query(Selected).length).toBe(0)
  expect(() => relation('Holds', { local: true, autoDestroy: 'source' })).toThrow("can't be local")
})

it('brings back the local pairs of revived entities in their order', () => {
  const world = createWorld()
  const [idol, one, other] = times(3, () => world.spawn())
  for (const fan of [other, one]) fan.add(Hovers(idol))
  const snapshot = world.snapshot()
  world.reset()
  world.restore(snapshot, { keepLocal: true })
  expect(ids(idol.sourcesFor(Hovers))).toEqual([3, 2])
})

it('rewinds fixed clocks and readers with keepLocal, and still reports what was kept', () => {
  const Physics = phase('Physics', { step: 1 })
  const Zoom = trait('Zoom', { level: 1 }, { local: true })
  const zooms = changeReader('zooms', Zoom)
  const world = createWorld({ schedule: createSchedule({ phases: [Physics] }) })
  const camera = world.spawn(Zoom)
  world.take(zooms)
  const snapshot = world.snapshot()
  runPhases(world, Physics, Physics, 0.5)
  camera.set(Zoom, { level: 2 })
  world.restore(snapshot, { keepLocal: true })
  expect([stepProgress(world, Physics), ids(world.take(zooms).changed)]).toEqual([0, [1]])
})

describe('a delta', () => {
  function linked(count) {
    const server = createWorld()
    const root = server.spawn()
    times(count, () => server.spawn(Position, Health, ChildOf(root)))
    return { server, sent: server.snapshot(), client: server.fork() }
  }

  it('is as small as the change, and keeps ids, handles and local traits', () => {
    const { server, sent, client } = linked(5000)
    const kept = client.entity(7)
    kept.add(Selected)
    client.take(scene)
    client.onChange(Position, () => expect.unreachable())
    server.entity(7).write(Position, 'x', 3)
    server.spawn(Position, Aim({ at: server.entity(7) }), ChildOf(server.entity(1)), Mesh)
    server.entity(9).destroy()
    const delta = overJson(diffWorld(sent, server))
    expect(JSON.stringify(delta).length).toBeLessThan(500)
    applyDelta(client, delta, { definitions })
    expect(hashWorld(client)).toBe(hashWorld(server))
    expect([client.entity(5002).read(Aim, 'at') === kept, kept.has(Selected)]).toEqual([true, true])
    expect(changesIn(client)).toEqual([[5002], [7], [9]])
  })

  it('goes backwards, to an entity that a field still refers to', () => {
    const { server, client, sent } = linked(2)
    server.entity(2).add(Aim({ at: server.entity(3) }))
    const earlier = server.snapshot()
    server.entity(3).destroy()
    applyDelta(client, diffWorld(sent, server), { definitions })
    applyDelta(client, diffWorld(server, earlier), { definitions })
    expect(client.entity(2).read(Aim, 'at')).toBe(client.entity(3))
  })

  it('keeps a dead handle one and the same from delta to delta', () => {
    const { server, client, sent } = linked(3)
    const [one, other, ghost] = [2, 3, 4].map((id) => server.entity(id))
    one.add(Aim({ at: ghost }))
    ghost.destroy()
    const first = server.snapshot()
    other.add(Aim({ at: ghost }))
    applyDelta(client, diffWorld(sent, first), { definitions })
    applyDelta(client, diffWorld(first, server), { definitions })
    expect(client.entity(2).read(Aim, 'at')).toBe(client.entity(3).read(Aim, 'at'))
    const namesake = server.spawn()
    namesake.destroy()
    other.set(Aim, { at: namesake })
    expect(hashWorld(server)).not.toBe(hashWorld(client))
  })

  it('carries pending events, and brings the local traits that are required', () => {
    const Ship = trait('Ship', {}, { requires: [Selected] })
    const hits = eventReader('hits', Hit)
    const server = createWorld()
    server.open(hits)
    server.emit(Hit, { damage: 3 })
    const [sent, client] = [server.snapshot(), server.fork()]
    server.take(hits)
    server.emit(Hit, { damage: 4, target: server.spawn(Ship) })
    applyDelta(client, overJson(diffWorld(sent, server)), { definitions: [Ship] })
    const [{ damage, target }, ...more] = client.take(hits)
    expect([damage, target.has(Selected), more]).toEqual([4, true, []])
  })

  it('is refused by a world in another state, or if damaged, and then changes nothing', () => {
    const { server, sent, client } = linked(2)
    server.entity(2).destroy()
    server.entity(3).write(Position, 'x', 1)
    const delta = diffWorld(sent, server)
    expect(() => applyDelta(server, delta, { definitions })).toThrow('starts from state')
    const doomed = client.entity(2)
    delta.stores[0].fields.x[0] = 2
    expect(() => applyDelta(client, delta, { definitions })).toThrow('it is damaged')
    expect([hashWorld(client), doomed.isAlive()]).toEqual([hashWorld(sent), true])
    expect(() => diffWorld(server, client)).toThrow('one world')
  })
})
