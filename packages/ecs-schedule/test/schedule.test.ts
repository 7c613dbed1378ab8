import {
  changeReader,
  createSchedule,
  createWorld,
  deserialize,
  eventReader,
  findConflicts,
  onTrace,
  phase,
  runPhases,
  serialize,
  state,
  stepPhases,
  stepProgress,
  system,
  systemSet,
} from 'ecs-schedule'
import { describe, expect, it } from 'vitest'
import { Enemy, Health, Hit, Position } from './fixtures.ts'

const [Start, Move, Act] = ['Start', 'Move', 'Act'].map((name) => phase(name))

/** Builds a world whose systems, given as `{ name: options }`, write their names to `ran`. */
function build(systems, phases = [Start, Move, Act]) {
  const ran = []
  const schedule = createSchedule({
    phases,
    systems: Object.entries(systems).map(([name, { run, ...options }]) =>
      system(name, { phase: Act, ...options }, (world, dt) => {
        ran.push(name)
        run?.(world, dt)
      }),
    ),
  })
  return { ran, schedule, world: createWorld({ schedule }) }
}

it('runs a range of phases, both ends included', () => {
  const { world, ran } = build({ act: {}, move: { phase: Move }, start: { phase: Start } })
  runPhases(world, Move, Act, 0)
  runPhases(world, Start, Start, 0)
  expect(ran).toEqual(['move', 'act', 'start'])
  expect(() => runPhases(world, Act, Move, 0)).toThrow('Act comes after Move')
  expect(() => runPhases(world, phase('Draw'), Act, 0)).toThrow('lacks phase Draw')
  expect(() => runPhases(world, Act, Act, Number.NaN)).toThrow('dt must be')
  expect(() => runPhases(createWorld(), Act, Act, 0)).toThrow('without a schedule')
})

it('orders by constraints on systems and nested sets, then as listed', () => {
  const outer = systemSet('outer', { after: ['late'] })
  const inner = systemSet('inner', { set: outer })
  const { world, ran } = build({
    a: { set: inner },
    b: {},
    c: { before: ['b'] },
    late: {},
    d: { after: ['outer'] },
    e: {},
  })
  runPhases(world, Act, Act, 0)
  expect(ran).toEqual(['c', 'b', 'late', 'a', 'd', 'e'])
})

it.each([
  [
    { z: { after: ['a'] }, a: { before: ['b'] }, b: { before: ['c'] }, c: { before: ['a'] } },
    'cycle: a → b → c → a',
  ],
  [{ a: { set: systemSet('s'), before: ['s'] } }, 'cycle: a → a'],
  [{ a: { after: ['ghost'] } }, '"a" is ordered against "ghost"'],
  [{ a: { set: systemSet('a') } }, 'named "a"'],
  [{ a: { set: systemSet('s') }, b: { set: systemSet('s') } }, 'named "s"'],
  [{ a: { before: ['b'] }, b: { phase: Move } }, 'phase Act comes after Move'],
  [{ a: { phase: phase('Draw') } }, 'in phase Draw'],
])('refuses a bad schedule at creation (%#)', (systems, message) => {
  expect(() => build(systems)).toThrow(message)
})

it('refuses a system that would finish after its phase', () => {
  expect(() => system('load', { phase: Act }, async () => {})).toThrow('"load" must be synchronous')
})

it('asks a condition once per phase run, just before its first system, and outermost first', () => {
  let open = true
  const ask = (name, answer) => () => ran.push(`${name}?`) && answer()
  const outer = systemSet('outer', { runIf: ask('outer', () => open) })
  const inner = systemSet('inner', { set: outer, runIf: ask('inner', () => true) })
  const close = () => {
    open = false
  }
  const { world, ran } = build({
    first: { phase: Move },
    a: { phase: Move, set: inner, run: close },
    b: { phase: Move, set: inner },
    c: { set: inner, runIf: ask('c', () => true) },
  })
  runPhases(world, Move, Act, 0)
  expect(ran).toEqual(['first', 'outer?', 'inner?', 'a', 'b', 'outer?'])
})

it('names the system that threw, and still runs what it had deferred', () => {
  const cause = new Error('boom')
  const run = (world) => {
    world.defer(() => world.spawn(Enemy))
    expect(world.query(Enemy).length).toBe(0)
    throw cause
  }
  const { world } = build({ faulty: { run } })
  expect(() => runPhases(world, Act, Act, 0)).toThrow(
    expect.objectContaining({ message: 'System "faulty" failed: boom', cause }),
  )
  expect(world.query(Enemy).length).toBe(1)
})

it('opens the readers that systems declare', () => {
  const hits = eventReader('hits', Hit)
  const heard = []
  const { world } = build({
    strike: { run: (world) => world.emit(Hit, { damage: 1 }) },
    listen: { reads: [hits], run: (world) => heard.push(...world.take(hits)) },
  })
  runPhases(world, Act, Act, 0)
  expect(heard).toEqual([{ damage: 1 }])
})

it('steps one system at a time, and traces why others did not run', () => {
  const never = systemSet('never', { runIf: () => false })
  const { world, ran } = build({
    a: { phase: Move },
    b: { set: never },
    c: { runIf: () => false },
    d: {},
  })
  const traced = []
  const stop = onTrace(world, (entry) => traced.push([entry.phase, entry.system, entry.skippedBy]))
  const run = stepPhases(world, Start, Act, 0)
  expect([run.next().value.system, ran]).toEqual(['a', ['a']])
  expect([...run].map((entry) => entry.system)).toEqual(['b', 'c', 'd'])
  runPhases(world, Move, Move, 0)
  stop()
  runPhases(world, Move, Move, 0)
  expect(traced).toEqual([
    ['Move', 'a', undefined],
    ['Act', 'b', 'never'],
    ['Act', 'c', 'c'],
    ['Act', 'd', undefined],
    ['Move', 'a', undefined],
  ])
})

it('runs a fixed phase once per whole step, and rolls its clock back', () => {
  const Physics = phase('Physics', { step: 0.1 })
  const steps = []
  const { world, schedule } = build(
    { fall: { phase: Physics, run: (_world, dt) => steps.push(dt) } },
    [Physics],
  )
  runPhases(world, Physics, Physics, 0.3)
  runPhases(world, Physics, Physics, 0.075)
  expect(steps).toEqual([0.1, 0.1, 0.1])
  const snapshot = world.snapshot()
  runPhases(world, Physics, Physics, 0.03)
  expect(steps.length).toBe(4)
  world.restore(snapshot)
  expect(stepProgress(world, Physics)).toBeCloseTo(0.75)
  expect(
    stepProgress(deserialize(serialize(world), { schedule, definitions: [] }), Physics),
  ).toBeCloseTo(0.75)
})

describe('states', () => {
  const Screen = state('Screen', ['menu', 'play'])
  const screens = () =>
    build({
      show: { phase: Screen.enter('menu') },
      hide: { phase: Screen.exit('menu') },
      deal: { phase: Screen.enter('play') },
      click: { runIf: Screen.is('menu'), run: (world) => Screen.set(world, 'play') },
      tick: { runIf: Screen.is('play') },
    })

  it('run exit, then enter, when the system that asked has ended', () => {
    const { world, ran } = screens()
    Screen.set(world, 'menu')
    Screen.set(world, 'menu')
    runPhases(world, Act, Act, 0)
    expect(ran).toEqual(['show', 'click', 'hide', 'deal', 'tick'])
    expect(() => Screen.set(world, 'shop')).toThrow('no value "shop"')
  })

  it('roll back without running either', () => {
    const { world, ran } = screens()
    const snapshot = world.snapshot()
    Screen.set(world, 'menu')
    expect(Screen.get(world.fork())).toBe('menu')
    world.restore(snapshot)
    expect([Screen.get(world), ran]).toEqual([undefined, ['show']])
  })
})

it('reports unordered systems whose declared access conflicts', () => {
  const { schedule } = build({
    move: { writes: [Position, Hit] },
    between: { after: ['move'] },
    ordered: { after: ['between'], reads: [Position] },
    draw: { reads: [changeReader('moved', Position), eventReader('hits', Hit), Health] },
    bars: { reads: [Health] },
    elsewhere: { phase: Move, writes: [Position] },
  })
  expect(findConflicts(schedule)).toEqual([
    { phase: 'Act', systems: ['move', 'draw'], over: ['Position', 'Hit'] },
  ])
})

it("runs each state system's commands before the next system, and one switch at a time", () => {
  const Level = state('Level', ['one', 'two', 'end'])
  const { world, ran } = build({
    clear: { phase: Level.exit('one'), run: (world) => world.defer(() => ran.push('cleared')) },
    checkpoint: { phase: Level.enter('two'), run: (world) => world.snapshot() },
    skip: { phase: Level.enter('two'), run: (world) => Level.set(world, 'end') },
    build: { phase: Level.enter('two') },
    credits: { phase: Level.enter('end') },
  })
  Level.set(world, 'one')
  Level.set(world, 'two')
  expect(ran).toEqual(['clear', 'cleared', 'checkpoint', 'skip', 'build', 'credits'])
  expect(() => build({ a: { phase: Level.enter('one'), before: ['b'] }, b: {} })).toThrow(
    "can't be ordered",
  )
})

it('keeps the fixed steps that an error cut short', () => {
  const Physics = phase('Physics', { step: 1 })
  const run = () => expect(ran.length).toBeGreaterThan(1)
  const { world, ran } = build({ fall: { phase: Physics, run } }, [Physics])
  expect(() => runPhases(world, Physics, Physics, 5)).toThrow('"fall" failed')
  runPhases(world, Physics, Physics, 0)
  expect(ran.length).toBe(5)
})
