import {
  changeReader,
  createWorld,
  deserialize,
  event,
  eventReader,
  hashWorld,
  Not,
  Or,
  relation,
  serialize,
  Template,
  trait,
} from 'ecs-schedule'
import { expect } from 'vitest'
import { CHANGE_READERS, KEYS, RELATIONS, TRAITS } from './vocabulary.ts'

const Num = trait('Num', TRAITS.Num)
const defined = {
  Tag: trait('Tag'),
  Num,
  Ref: trait('Ref', TRAITS.Ref),
  Box: trait('Box', () => TRAITS.Box),
  Needy: trait('Needy', {}, { requires: [Num] }),
  Template,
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

/** The library, behind the same methods as the reference. */
export class Real {
  /** What the onlookers believe, going only by what they have heard. */
  mirrors = []

  constructor(world = createWorld()) {
    this.world = world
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
  reload = () =>
    this.copiedAs(deserialize(JSON.parse(JSON.stringify(serialize(this.world))), { definitions }))

  restore({ snapshot, hash }) {
    this.rewind(() => this.world.restore(snapshot))
    expect(hashWorld(this.world)).toBe(hash)
  }

  copiedAs(copy) {
    expect(hashWorld(copy)).toBe(hashWorld(this.world))
    return new Real(copy)
  }
}
