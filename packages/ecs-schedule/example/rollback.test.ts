import { type Entity, hashWorld, type World } from 'ecs-schedule'
import { describe, expect, test, vi } from 'vitest'
import { createGame, stepGame } from './game/game.ts'
import { cellAt, circleOf, gridOf } from './game/grid.ts'
import { Body, Heading, OwnedBy, Player, Position, Rock } from './game/traits.ts'
import { Match } from './net/match.ts'
import { MAX_PREDICTION, type Message, type Peer } from './net/peer.ts'
import { Scene } from './page/scene.ts'
import { botButtons } from './player/bot.ts'
import { Selection, selectedRock } from './player/selection.ts'

const SEED = 7
const FRAMES = 3000

/** One line for each entry, by id. A handle that is dead or an id's earlier holder shows as such. */
function listed(entries: Iterable<readonly [Entity, unknown]>): string {
  const lines = [...entries].map(
    ([entity, data]) => `${entity.id()} ${entity.isAlive()} ${JSON.stringify(data)}`,
  )
  return lines.sort().join('\n')
}

function expectCopiesToMatch(world: World, scene: Scene): void {
  const bodies = world.query(Body).toArray()
  scene.catchUp()
  const sprites = bodies.map((entity) => {
    const seat = entity.targetFor(OwnedBy)?.read(Player, 'seat')
    const pose = { position: entity.get(Position), heading: entity.get(Heading) }
    return [entity, { ...entity.get(Body), seat, ...pose }] as const
  })
  expect(listed(scene.sprites), 'the scene').toBe(listed(sprites))

  const inGrid = [...gridOf(world).cells].flatMap(([key, cell]) =>
    [...cell].map(([entity, circle]) => [entity, [key, circle]] as const),
  )
  const inWorld = bodies.map((entity) => {
    const circle = circleOf(entity)
    return [entity, [cellAt(circle.x, circle.y), circle]] as const
  })
  expect(listed(inGrid), 'the grid').toBe(listed(inWorld))
}

interface Watched {
  readonly world: World
  readonly scene: Scene
  /** Of restores: that killed an entity, that revived one, and that crossed a new selection. */
  readonly counts: { killing: number; reviving: number; reselected: number }
}

/** Checks and counts what each of a peer's restores does. */
function watchRestores({ world, seat }: Peer): Watched {
  const scene = new Scene(world)
  const counts = { killing: 0, reviving: 0, reselected: 0 }
  const selections = new WeakMap<object, unknown>()
  const snapshot = world.snapshot.bind(world)
  const restore = world.restore.bind(world)
  world.snapshot = () => {
    const taken = snapshot()
    selections.set(taken, world.get(Selection)?.rock)
    return taken
  }
  world.restore = (taken, options) => {
    const before = new Set(world.query(Body))
    const selected = world.get(Selection)?.rock
    restore(taken, options)
    if ([...before].some((entity) => !entity.isAlive())) counts.killing++
    if ([...world.query(Body)].some((entity) => !before.has(entity))) counts.reviving++
    if (selections.get(taken) !== selected) counts.reselected++
    expect(world.get(Selection)?.rock === selected, 'the selection is kept').toBe(true)
    // Looking moves the followers, so the other peer looks only after its replay, as a game does.
    if (seat === 0) expectCopiesToMatch(world, scene)
  }
  return { world, scene, counts }
}

function hashesIn(messages: Message[]): string[] {
  return messages.flatMap((message) => (message.kind === 'hash' ? message.hash : []))
}

function inputsIn(messages: Message[]): Map<number, number> {
  const inputs = messages.filter((message) => message.kind === 'input')
  return new Map(inputs.map(({ frame, buttons }) => [frame, buttons]))
}

test('two peers that roll back stay equal to a game that never does', { timeout: 120_000 }, () => {
  const match = new Match(SEED, { latency: 80, jitter: 120 })
  const { peers, links } = match
  const sends = links.map((link) => vi.spyOn(link, 'send'))
  const receive = vi.spyOn(peers[0], 'receive')
  const watched = peers.map(watchRestores)
  let ticksSelectingApart = 0

  for (let tick = 0; peers.some((peer) => peer.confirmed < FRAMES); tick++) {
    expect(tick, 'the peers keep running').toBeLessThan(2 * FRAMES)
    match.tick(({ world, seat }) => botButtons(world, seat))
    for (const { world, scene } of watched) expectCopiesToMatch(world, scene)
    const [left, right] = peers.map(({ world }) => selectedRock(world)?.id())
    if (left && right && left !== right) ticksSelectingApart++
  }

  const sent = sends.map((send) => send.mock.calls.flat())
  const [left, right] = sent.map(inputsIn)
  const truth = createGame(SEED)
  const trueHashes = Array.from({ length: FRAMES }, (_, frame) => {
    stepGame(truth, [left?.get(frame) ?? 0, right?.get(frame) ?? 0])
    return hashWorld(truth)
  })
  for (const messages of sent) expect(hashesIn(messages).slice(0, FRAMES)).toEqual(trueHashes)
  for (const peer of peers) expect(peer.hashes.verdict?.agrees).toBe(true)

  // Without these, a quiet game over a good link would pass too.
  const arrivals = [...inputsIn(receive.mock.calls.flat()).keys()]
  const reordered = arrivals.filter((frame, at) => frame < (arrivals[at - 1] ?? 0)).length
  expect(new Set(trueHashes).size).toBe(FRAMES)
  expect(reordered).toBeGreaterThan(500)
  expect(ticksSelectingApart).toBeGreaterThan(1000)
  for (const { counts } of watched) {
    expect(counts.killing).toBeGreaterThan(200)
    expect(counts.reviving).toBeGreaterThan(200)
    expect(counts.reselected).toBeGreaterThan(30)
  }
})

describe('a peer', () => {
  test('waits when it hears nothing', () => {
    const match = new Match(SEED, { latency: 10_000, jitter: 0 })
    for (let tick = 0; tick < 100; tick++) match.tick(() => 0)
    for (const peer of match.peers) expect(peer.frame - peer.confirmed).toBe(MAX_PREDICTION)
  })

  test('reports a desync', () => {
    const match = new Match(SEED, { latency: 50, jitter: 0 })
    match.peers[0].world.spawn(Rock, Body)
    for (let tick = 0; tick < 30; tick++) match.tick(() => 0)
    for (const { hashes } of match.peers) {
      expect(hashes.verdict).toMatchObject({ frame: 0, agrees: false })
    }
  })
})

test("the grid's answers do not depend on the order of insertion", () => {
  const world = createGame(SEED)
  const rocks = [1, 2, 3].map(() => world.spawn(Rock, Body({ radius: 5 })))
  gridOf(world)
  for (const rock of rocks.toReversed()) {
    rock.write(Position, 'x', 1)
    gridOf(world)
  }
  const found = gridOf(world).touching({ x: 0, y: 0, radius: 5 })
  expect(found.map((rock) => rock.id())).toEqual(rocks.map((rock) => rock.id()))
})
