import { createWorld, deserialize, hashWorld, serialize, trait } from 'ecs-schedule'
import { describe, expect, it } from 'vitest'
import { Bag, overJson, times } from './fixtures.ts'

describe('a typed array', () => {
  const Tiles = trait('Tiles', () => ({
    cells: new Uint8Array(100),
    heights: new Float32Array([Number.NaN, -0]),
  }))

  it('rolls back, forks and is saved', () => {
    const world = createWorld()
    world.add(Tiles)
    const [snapshot, hash] = [world.snapshot(), hashWorld(world)]
    world.update(Tiles, ({ cells }) => void cells.fill(7, 5, 6))
    const loaded = deserialize(overJson(serialize(world)), { definitions: [Tiles] })
    const copies = [world.fork(), loaded]
    expect(copies.map(hashWorld)).toEqual([hashWorld(world), hashWorld(world)])
    expect(hashWorld(world)).not.toBe(hash)
    world.restore(snapshot)
    expect([world, ...copies].map((each) => each.get(Tiles).cells[5])).toEqual([0, 7, 7])
    expect(loaded.get(Tiles).heights.slice()).toEqual(new Float32Array([Number.NaN, -0]))
  })

  it('can be written to neither by its giver nor by a reader', () => {
    const given = new Uint8Array(3)
    const [cells] = createWorld()
      .spawn(Bag({ items: [given] }))
      .get(Bag).items
    given[0] = 1
    for (const write of [
      () => Object.assign(cells, [1]),
      () => cells.fill(1),
      () => cells.subarray(1).fill(1),
      () => cells.buffer,
    ]) {
      expect(write).toThrow('read-only')
    }
    cells.forEach((_, at, array) => {
      array[at] = 1
    })
    expect([[...cells], cells.length, cells instanceof Uint8Array]).toEqual([[0, 0, 0], 3, true])
  })

  it('is no change when its contents are the same', () => {
    const world = createWorld()
    world.add(Tiles)
    const before = world.get(Tiles)
    world.update(Tiles, ({ cells }) => cells.length)
    expect(world.get(Tiles)).toBe(before)
  })
})

describe('a large object', () => {
  const Grid = trait('Grid', () => ({ rows: times(4, (y) => times(70, (x) => ({ x, y }))) }))
  const gridWorld = () => {
    const world = createWorld()
    world.add(Grid)
    return world
  }

  it('is shared with forks, but for the parts that hold handles', () => {
    const world = gridWorld()
    const { rows } = world.get(Grid)
    const owner = world.spawn()
    world.update(Grid, (grid) => void Object.assign(grid.rows[1][2], { owner }))
    const fork = world.fork()
    expect(fork.get(Grid).rows.map((row, y) => row === rows[y])).toEqual([true, false, true, true])
    expect(fork.get(Grid).rows[1][2].owner).toBe(fork.entity(1))
  })

  it.each([
    ['a cell', (rows) => Object.assign(rows[2][3], { x: -1 })],
    ['a moved row', (rows) => rows.reverse()[0].pop()],
    ['a dropped row', (rows) => rows.shift()],
    ['a shortened list', (rows) => Object.assign(rows, { length: 1 })],
    ['a replaced row', (rows) => Object.assign(rows, { 1: [] })[1].push(1)],
    ['a cloned row', (rows) => rows.push(structuredClone(rows)[0])],
  ])('is edited as a plain copy would be: %s', (_name, edit) => {
    const world = gridWorld()
    const before = world.get(Grid)
    const [expected, original] = times(2, () => structuredClone(before))
    edit(expected.rows)
    hashWorld(world)
    world.update(Grid, ({ rows }) => void edit(rows))
    expect([world.get(Grid), before]).toEqual([expected, original])
    const direct = createWorld()
    direct.add(trait('Grid', () => expected))
    expect(hashWorld(world)).toBe(hashWorld(direct))
  })
})
