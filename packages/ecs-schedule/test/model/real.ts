import {
  applyDelta,
  changeReader,
  createWorld,
  deserialize,
  diffWorld,
  event,
  eventReader,
  follower,
  hashWorld,
  Not,
  Optional,
  Or,
  ParentsFirst,
  relation,
  serialize,
  Template,
  trait,
  WithData,
} from 'ecs-schedule'
import { expect } from 'vitest'
import { CHANGE_READERS, FOLLOWERS, KEYS, LOCAL, RELATIONS, TRAITS } from './vocabulary.ts'

const Num = trait('Num', TRAITS.Num)
const defined = {
  Tag: trait('Tag'),
  Num,
  Ref: trait('Ref', TRAITS.Ref),
  Box: trait('Box', () => TRAITS.Box),
  Needy: trait('Needy', {}, { requires: [Num] }),
  Template,
  Mine: trait('Mine', TRAITS.Mine, { local: true }),
  ...Object.fromEntries(
    Object.entries(RELATIONS).map(([key, options]) => [key, relation(key, options)]),
  ),
}

function termOf({ key, target, data, not, or }) {
  if (not || or) return (not ? Not : Or)(...(not ?? or).map(termOf))
  if (key in RELATIONS)
    return defined[key](Array.isArray(target) ? target.map(termOf) : target, data)
  return data ? defined[key](data) : defined[key]
}

const Ping = event('Ping')
const readers = {
  events: eventReader('events', Ping),
  ...Object.fromEntries(
    Object.entries(CHANGE_READERS).map(([name, { terms }]) => [
      name,
      changeReader(name, ...terms.map(termOf)),
    ]),
  ),
}
const definitions = [...Object.values(defined), ...Object.values(readers)]

const followers = Object.entries(FOLLOWERS).map(([name, { terms, follows }]) => ({
  reader: follower(name, ...terms.map(termOf)),
  terms,
  follows,
}))
const overJson = (data) => JSON.parse(JSON.stringify(data))

/** What a hash and a delta cover. */
function sharedState(world) {
  const { entities, stores } = serialize(world, { omit: LOCAL.map((key) => defined[key]) })
  return JSON.stringify({ entities, stores })
}

function emptySnapshotOf(world) {
  const present = world.snapshot()
  world.reset()
  const empty = world.snapshot()
  world.restore(present)
  return empty
}

/** The library, behind the same methods as the reference. */
export class Real {
  /** What the onlookers believe, going only by what they have heard. */
  mirrors = []
  /** For each follower, a copy of the data that is kept up only by what it is told. */
  copies = followers.map(() => new Map())
  /** Another world, which is sent nothing but deltas. */
  replica = createWorld()
  statesByHash = new Map()

  constructor(world = createWorld()) {
    this.world = world
    this.sent = emptySnapshotOf(world)
    world.open(readers.events)
    // World traits are reached through the world, which has the same methods as an entity.
    this.root = world
  }

  id = (entity) => (entity === this.root ? 0 : entity.id())
  isHandle = (value) => typeof value?.isAlive === 'function'
  isAlive = (entity) => entity.isAlive()
  entity = (id) => this.world.entity(id)
  has = (entity, term) => entity.has(termOf(term))
  get = (entity, item) => entity.get(termOf(item))
  targets = (entity, key) => entity.targetsFor(defined[key])
  sources = (entity, key) => entity.sourcesFor(defined[key])
  spawn = (items) => this.world.spawn(...items.map(termOf))
  instantiate = (template) => this.world.instantiate(template)
  add = (entity, items) => entity.add(...items.map(termOf))
  remove = (entity, item) => entity.remove(termOf(item))
  destroy = (entity) => entity.destroy()
  emit = (payload) => this.world.emit(Ping, payload)
  take = (reader) => this.world.take(readers[reader])
  reverseSources = (entity, key) =>
    entity.orderSources(defined[key], this.sources(entity, key).reverse())
  find = (terms) => this.world.query(...terms.map(termOf))

  set(entity, { key, target, data }, singly) {
    const item = termOf({ key, target })
    const [[field, value], ...more] = Object.entries(data)
    if (!singly) entity.set(item, data)
    else if (key === 'Box' || more.length > 0)
      entity.update(item, (draft) => void Object.assign(draft, data))
    else entity.write(item, field, value)
  }

  query(terms) {
    const query = this.find(terms)
    return { length: query.length, first: query.first(), entities: query.toArray() }
  }

  loop(terms, visit) {
    for (const entity of this.find(terms)) visit(entity)
  }

  updateEach(terms, visit) {
    this.find([{ key: 'Num' }, ...terms]).updateEach(([num], entity) =>
      visit(entity, (a) => Object.assign(num, { a })),
    )
  }

  cursors(terms) {
    const kept = []
    this.find([{ key: 'Num' }, ...terms]).updateEach((values) => kept.push(values))
    return kept.map(([num]) => ({
      read: () => ({ ...num }),
      write: (a) => Object.assign(num, { a }),
    }))
  }

  parentsFirst(terms, key) {
    try {
      return [...this.world.query(...terms.map(termOf), ParentsFirst(defined[key]))]
    } catch (error) {
      expect(error.message).toContain(`${key} has a cycle`)
      return 'cycle'
    }
  }

  optional(terms, target) {
    const { Likes } = defined
    const rows = []
    this.world
      .query(Optional(Num), Optional(Likes(target)), WithData(Likes('*')), ...terms.map(termOf))
      .updateEach((values, entity) => rows.push([entity, ...values.slice(0, 3)]))
    return rows
  }

  follow() {
    for (const [at, { reader, terms, follows }] of followers.entries()) {
      const copy = this.copies[at]
      const dataOf = (entity) =>
        follows.flatMap((key) =>
          key in RELATIONS
            ? this.targets(entity, key).flatMap((target) => [
                target,
                this.get(entity, { key, target }).a,
              ])
            : [key, ...Object.values(this.get(entity, { key }) ?? {}).flat()],
        )
      const { added, changed, removed } = this.world.take(reader)
      for (const entity of removed) expect(copy.delete(entity)).toBe(true)
      expect([
        added.some((each) => copy.has(each)),
        changed.every((each) => copy.has(each)),
      ]).toEqual([false, true])
      for (const entity of [...added, ...changed]) copy.set(entity, dataOf(entity))
      const matches = this.find(terms).toArray()
      expect(copy.size).toBe(matches.length)
      const isCurrent = (entity) =>
        dataOf(entity).length === copy.get(entity).length &&
        dataOf(entity).every((value, index) => value === copy.get(entity)[index])
      expect(matches.filter((entity) => !isCurrent(entity)).map(this.id)).toEqual([])
    }
  }

  replicate() {
    const now = this.world.snapshot()
    applyDelta(this.replica, overJson(diffWorld(this.sent, now)), { definitions })
    this.sent = now
    const state = sharedState(now)
    expect(sharedState(this.replica)).toBe(state)
    const hash = hashWorld(now)
    expect(this.statesByHash.get(hash) ?? state).toBe(state)
    this.statesByHash.set(hash, state)
  }

  updateColumns(terms) {
    this.find([{ key: 'Num' }, ...terms]).updateColumns([Num], ([{ a, b }], { ids }) => {
      for (const id of ids) a[id] = (a[id] * b[id]) % 3
    })
  }

  /** The meddler comes first. The onlookers after it must still hear of each change just once. */
  observe(meddler, queries) {
    const { world } = this
    const own = (entity) => (entity.id() === 0 ? this.root : entity)
    for (const key of KEYS) {
      world.onAdd(defined[key], (entity, target) => meddler('add', own(entity), key, target))
      world.onRemove(defined[key], (entity, target) => meddler('remove', own(entity), key, target))
      world.onChange(defined[key], (entity, target) => meddler('change', own(entity), key, target))
    }
    for (const terms of queries) {
      const query = this.find(terms)
      this.mirror(query, () => query.toArray().map((entity) => `${entity.id()} `))
    }
    for (const key of KEYS) {
      const bearers = world.query(termOf({ key, target: '*' }), Or(Template, Not(Template)))
      const pairsOf = (entity) => (key in RELATIONS ? this.targets(entity, key).map(this.id) : [''])
      const present = (entity, target) => entity.has(termOf({ key, target }))
      this.mirror(
        defined[key],
        () =>
          bearers
            .toArray()
            .flatMap((entity) => pairsOf(entity).map((id) => `${entity.id()} ${id}`)),
        present,
      )
    }
  }

  mirror(subject, truth, present = (entity) => entity.isAlive()) {
    const mirror = { truth, believed: new Set(truth()), faults: [] }
    const hear = (adding) => (entity, target) => {
      if (entity.id() === 0) return
      const name = `${entity.id()} ${target?.id() ?? ''}`
      if (mirror.believed.has(name) === adding || !present(entity, target)) mirror.faults.push(name)
      mirror.believed[adding ? 'add' : 'delete'](name)
    }
    this.world.onAdd(subject, hear(true))
    this.world.onRemove(subject, hear(false))
    this.mirrors.push(mirror)
  }

  fail(error) {
    throw error
  }

  audit() {
    for (const { truth, believed, faults } of this.mirrors) {
      expect([faults, [...believed].sort()]).toEqual([[], truth().sort()])
    }
  }

  /** No observer hears of a rewind, so the onlookers start again. */
  rewind(travel) {
    this.audit()
    travel()
    for (const mirror of this.mirrors) mirror.believed = new Set(mirror.truth())
  }

  snapshot = () => ({ snapshot: this.world.snapshot(), hash: hashWorld(this.world) })
  reset = () => this.rewind(() => this.world.reset())
  fork = () => this.copiedAs(this.world.fork())
  reload = () => this.copiedAs(deserialize(overJson(serialize(this.world)), { definitions }))

  /** Loads into the replica, which has a history of its own. */
  loadInto() {
    const into = this.replica
    this.replica = createWorld()
    this.sent = emptySnapshotOf(this.world)
    return this.copiedAs(deserialize(overJson(serialize(this.world)), { definitions, into }))
  }

  restore({ snapshot, hash }, keepLocal) {
    this.rewind(() => this.world.restore(snapshot, { keepLocal }))
    expect([hashWorld(this.world), hashWorld(snapshot)]).toEqual([hash, hash])
  }

  copiedAs(copy) {
    expect(hashWorld(copy)).toBe(hashWorld(this.world))
    return new Real(copy)
  }
}
