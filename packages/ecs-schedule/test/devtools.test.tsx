// @vitest-environment jsdom
import { cleanup, render, screen } from '@testing-library/react'
import { userEvent } from '@testing-library/user-event'
import { createSchedule, createWorld, phase, runPhases, system } from 'ecs-schedule'
import { Devtools } from 'ecs-schedule/devtools'
import { WorldProvider } from 'ecs-schedule/react'
import { StrictMode } from 'react'
import { afterEach, expect, it } from 'vitest'
import { Bag, Enemy, HasEffect, Health, Name, times } from './fixtures.ts'

afterEach(cleanup)

const Act = phase('Act')
const schedule = createSchedule({
  phases: [Act],
  systems: [
    system('bleed', { phase: Act, writes: [Health] }, (world) => {
      world.query(Health).updateEach(([health]) => {
        if (--health.hp < 9) throw new Error('bled out')
      })
    }),
    system('heal', { phase: Act, writes: [Health], runIf: () => false }, () => {}),
  ],
})

function open() {
  const world = createWorld({ schedule })
  const poison = world.spawn(Name({ text: 'Poisoned' }))
  const goblin = world.spawn(
    Name({ text: 'Goblin' }),
    Health,
    HasEffect(poison, { turns: 2 }),
    Bag({ items: times(10, Number) }),
  )
  times(150, () => world.spawn(Enemy))
  render(
    <StrictMode>
      <WorldProvider world={world}>
        <Devtools />
      </WorldProvider>
    </StrictMode>,
  )
  return { world, goblin, user: userEvent.setup() }
}
const listed = () => screen.getByLabelText('Entities').children.length

it('lists entities a page at a time, and filters them', async () => {
  const { user } = open()
  expect(listed()).toBe(100)
  await user.click(screen.getByText('Show more'))
  expect(listed()).toBe(153)
  await user.type(screen.getByLabelText('Filter by name or trait'), 'haseff')
  expect(listed()).toBe(1)
  await user.click(screen.getByText('#2 Goblin'))
  expect((await screen.findByText('HasEffect → #1 Poisoned')).textContent).toContain(
    '{ turns: 2, damage: 0 }',
  )
  expect(screen.getByText('{ items: [0, 1, 2, 3, 4, 5, 6, 7, 2 more] }')).toBeDefined()
})

it('shows the last run, and conflicts', async () => {
  const { world } = open()
  expect(screen.getAllByText('not run yet').length).toBe(2)
  runPhases(world, Act, Act, 0)
  await screen.findByText('skipped by its condition')
  expect(screen.getByText('bleed').parentElement.textContent).toMatch(/\d\.\d\d ms/)
  expect(screen.getByText('bleed and heal are unordered, and conflict over Health')).toBeDefined()
})

it('steps a copy, shows what a system threw, and goes back to the live world', async () => {
  const { goblin, user } = open()
  await user.click(screen.getByText('#2 Goblin'))
  await user.click(screen.getByText('Step'))
  await screen.findByText('{ hp: 9, max: 10 }')
  await user.dblClick(screen.getByText('Step'))
  expect(screen.getByText('System "bleed" failed: bled out')).toBeDefined()
  await user.click(screen.getByText('Back to live'))
  expect(screen.getByText('{ hp: 10, max: 10 }')).toBeDefined()
  expect(goblin.read(Health, 'hp')).toBe(10)
})
