// @vitest-environment jsdom
import { act, cleanup, render, renderHook } from '@testing-library/react'
import { createActions, createWorld, Not } from 'ecs-schedule'
import {
  useActions,
  useHas,
  usePairs,
  useQuery,
  useQueryData,
  useSources,
  useTargets,
  useTrait,
  useWorld,
  useWorldTrait,
  WorldProvider,
} from 'ecs-schedule/react'
import { StrictMode, useLayoutEffect } from 'react'
import { afterEach, expect, it } from 'vitest'
import { Defeated, Enemy, HasEffect, Health, ids, Likes, Position, times } from './fixtures.ts'

afterEach(cleanup)

function mount(world, hook, initialProps) {
  const wrapper = ({ children }) => (
    <StrictMode>
      <WorldProvider world={world}>{children}</WorldProvider>
    </StrictMode>
  )
  return renderHook(hook, { wrapper, initialProps })
}

it('provides the world and its actions, and says when nothing does', () => {
  const world = createWorld()
  const actions = createActions(() => ({}))
  const { result } = mount(world, () => [useWorld(), useActions(actions)])
  expect(result.current[0]).toBe(world)
  expect(result.current[1]).toBe(actions(world))
  expect(() => renderHook(useWorld)).toThrow('<WorldProvider>')
})

it.each([
  ['set', (_world, entity) => entity.set(Health, { hp: 1 })],
  ['write', (_world, entity) => entity.write(Health, 'hp', 1)],
  ['add', (_world, entity) => entity.add(Health({ hp: 1 }))],
  [
    'a cursor',
    (world) => world.query(Health).updateEach(([health]) => Object.assign(health, { hp: 1 })),
  ],
  ['a bulk pass', (world) => world.query(Health).updateColumns([Health], ([{ hp }]) => hp.fill(1))],
])('sees a write made by %s', (_name, write) => {
  const world = createWorld()
  const entity = world.spawn(Health)
  const { result } = mount(world, () => useTrait(entity, Health))
  act(() => void write(world, entity))
  expect(result.current.hp).toBe(1)
})

it('follows destroy, restore and reset, and never an heir', () => {
  const world = createWorld()
  const entity = world.spawn(Health({ hp: 3 }))
  world.add(Health({ hp: 5 }))
  const snapshot = world.snapshot()
  const { result } = mount(world, () => [
    useTrait(entity, Health)?.hp,
    useWorldTrait(Health)?.hp,
    useHas(entity, Not(Defeated)),
    useQuery(Health).includes(entity),
  ])
  act(() => void (entity.destroy() ?? world.spawn(Health)))
  expect(result.current).toEqual([undefined, 5, false, false])
  act(() => world.restore(snapshot))
  expect(result.current).toEqual([3, 5, true, true])
  act(() => world.reset())
  expect(result.current).toEqual([undefined, undefined, false, false])
})

it('follows pairs from both ends', () => {
  const world = createWorld()
  const [poison, goblin] = times(2, () => world.spawn())
  const { result } = mount(world, () => [
    ids(useTargets(goblin, HasEffect)),
    ids(useSources(poison, HasEffect)),
    useTrait(goblin, HasEffect(poison))?.turns,
    useHas(goblin, HasEffect([Enemy])),
  ])
  act(() => goblin.add(HasEffect(poison, { turns: 3 })))
  expect(result.current).toEqual([[1], [2], 3, false])
  act(() => poison.add(Enemy))
  expect(result.current[3]).toBe(true)
  act(() => poison.destroy())
  expect(result.current).toEqual([[], [], undefined, false])
})

it('follows the data of a whole query, and of all pairs', () => {
  const world = createWorld()
  const poison = world.spawn(Health({ hp: 1 }), Enemy)
  const goblin = world.spawn(Health, HasEffect(poison))
  const { result } = mount(world, () => [
    useQueryData(Health, Not(Enemy)),
    usePairs(goblin, HasEffect),
  ])
  const [rows] = result.current
  act(() => poison.write(Health, 'hp', 2) ?? goblin.write(HasEffect(poison), 'turns', 2))
  expect(result.current[0]).toBe(rows)
  expect(result.current[1]).toEqual([[poison, { turns: 2, damage: 0 }]])
  act(() => goblin.write(Health, 'hp', 4))
  expect(result.current[0]).toEqual([[goblin, { hp: 4, max: 10 }]])
})

it('keeps the identity of an unchanged result', () => {
  const world = createWorld()
  const entity = world.spawn(Health, Likes(world.spawn()))
  const snapshot = world.snapshot()
  const { result, rerender } = mount(world, () => [
    useQuery(Health, Not(Defeated)),
    useTrait(entity, Health),
    useTargets(entity, Likes),
  ])
  const first = result.current
  act(() => {
    entity.add(Defeated, Health({ hp: 1 }))
    world.restore(snapshot)
  })
  rerender()
  for (const [index, value] of result.current.entries()) expect(value).toBe(first[index])
  act(() => entity.add(Defeated))
  expect(result.current[0]).toEqual([])
})

it('switches with its arguments', () => {
  const world = createWorld()
  const [one, other] = [world.spawn(Health({ hp: 1 })), world.spawn(Health({ hp: 2 }), Enemy)]
  const { result, rerender } = mount(
    world,
    ([entity, term]) => [useTrait(entity, Health)?.hp, ids(useQuery(term))],
    [one, Not(Enemy)],
  )
  rerender([other, Enemy])
  expect(result.current).toEqual([2, [2]])
  rerender([null, Health])
  expect(result.current).toEqual([undefined, [1, 2]])
})

it('re-renders only the readers of what changed', () => {
  const world = createWorld()
  const all = times(3, () => world.spawn(Health))
  const rendered = []
  function Row({ entity }) {
    rendered.push(entity.id())
    return <p>{useTrait(entity, Health).hp}</p>
  }
  function List() {
    rendered.push('list')
    return useQuery(Health).map((entity) => <Row key={entity.id()} entity={entity} />)
  }
  const { container } = render(
    <WorldProvider world={world}>
      <List />
    </WorldProvider>,
  )
  rendered.length = 0
  act(() => times(5, (hp) => all[1].set(Health, { hp })) && undefined)
  act(() => all[0].add(Enemy))
  expect([rendered, container.textContent]).toEqual([[2], '10410'])
})

it('catches a write made between rendering and subscribing', () => {
  const world = createWorld()
  const entity = world.spawn(Health)
  const { result } = mount(world, () => {
    useLayoutEffect(() => entity.set(Health, { hp: 2 }), [])
    return useTrait(entity, Health)
  })
  expect(result.current.hp).toBe(2)
})

it('does not render for a state that lasts only halfway through a call', () => {
  const world = createWorld()
  let renders = 0
  mount(world, () => [renders++, useQuery(Health, Not(Defeated)), useQuery(Enemy, Not(Health))])
  renders = 0
  act(() => world.spawn(Enemy, Health, Defeated).destroy())
  expect(renders).toBe(0)
})

it('keeps the identity of the rows and values that a write left alone', () => {
  const world = createWorld()
  const [hurt] = times(2, () => world.spawn(Health, Position))
  const { result } = mount(world, () => useQueryData(Health, Position))
  const before = result.current
  act(() => hurt.write(Health, 'hp', 1))
  expect(result.current[0][1].hp).toBe(1)
  expect(result.current[0][2]).toBe(before[0][2])
  expect(result.current[1]).toBe(before[1])
})
