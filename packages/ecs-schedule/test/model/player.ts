import { RELATIONS } from './vocabulary.ts'

class ObserverError extends Error {}

/** Plays a script on the library or on the reference, and writes down all that it sees. */
export class Player {
  seen = []
  handles = []
  snapshots = []
  cursors = []
  /** Worlds that were forked from, which later steps must leave alone. */
  leftBehind = []
  fillers = new Set()
  reactions = []
  thrown = 0
  surfaced = 0

  constructor(world, { observed, queries, spread }) {
    Object.assign(this, { observed, queries })
    if (spread) this.spreadIds(world)
    this.enter(world)
    this.handles.push(world.spawn([]))
  }

  /** Leaves a free id in each word of the bitsets, so that a few entities lie far apart. */
  spreadIds(world) {
    const all = Array.from({ length: 400 }, () => world.spawn([{ key: 'Template' }]))
    for (const entity of all) {
      if (world.id(entity) % 29 === 0) world.destroy(entity)
      else this.fillers.add(world.id(entity))
    }
  }

  enter(world) {
    this.world = world
    if (!this.observed) return
    world.observe((change, entity, key, target) => {
      this.note(change, entity, key, target, world.get(entity, { key, target }))
      const reaction = this.reactions.shift()
      if (reaction?.kind === 'throw') world.fail(new ObserverError(`observer ${++this.thrown}`))
      else if (reaction)
        this.attempt(reaction, entity === world.root ? {} : { self: entity, other: target })
    }, this.queries)
  }

  show(value, world = this.world) {
    if (value === world.root) return 'world'
    if (world.isHandle(value)) {
      return `#${world.id(value)}${world.isAlive(value) ? '' : ' dead'} @${this.handles.indexOf(value)}`
    }
    if (typeof value !== 'object' || value === null) return `${value}`
    return `{${Object.keys(value)
      .sort()
      .map((key) => `${key}:${this.show(value[key], world)}`)}}`
  }

  note(...values) {
    this.seen.push(values.map((value) => this.show(value)).join(' '))
  }

  /** Puts handles in the place of picks, and the script's queries in the place of their numbers. */
  resolve(value, context) {
    if (typeof value !== 'object' || value === null) return value
    if (Array.isArray(value)) return value.map((member) => this.resolve(member, context))
    if ('pick' in value) {
      const back = typeof value.pick === 'number' ? value.pick : 0
      return context[value.pick] ?? this.handles.at(-1 - (back % this.handles.length))
    }
    const resolveField = ([key, member]) => {
      if (key === 'body') return [key, member]
      return [
        key,
        this.resolve(key === 'terms' ? (this.queries[member] ?? member) : member, context),
      ]
    }
    return Object.fromEntries(Object.entries(value).map(resolveField))
  }

  guard(action) {
    try {
      action()
    } catch (error) {
      const errors = error instanceof AggregateError ? error.errors : [error]
      this.surfaced += errors.filter((each) => each instanceof ObserverError).length
      const unexpected = errors.find(
        (each) =>
          !(each instanceof ObserverError) &&
          !/dead|missing|There is no|template/.test(each.message),
      )
      if (unexpected) throw unexpected
      if (errors.some((each) => !(each instanceof ObserverError))) this.note('refused')
    }
  }

  attempt(op, context = {}) {
    this.guard(() => this[op.kind](this.resolve(op, context)))
  }

  play({ op, reactions }) {
    this.reactions = [...reactions]
    this.attempt(op)
    this.reactions = []
    return this.seen.splice(0)
  }

  /** An observer's error keeps `spawn` from returning its entity, so the world is asked instead. */
  adopt(spawn) {
    try {
      spawn()
    } finally {
      const { entities } = this.world.query([
        { or: [{ key: 'Template' }, { not: [{ key: 'Template' }] }] },
      ])
      const known = new Set(this.handles)
      this.handles.push(
        ...entities.filter(
          (entity) => !known.has(entity) && !this.fillers.has(this.world.id(entity)),
        ),
      )
    }
  }

  spawn = ({ items }) => this.adopt(() => this.world.spawn(items))
  instantiate = ({ entity }) => this.adopt(() => this.world.instantiate(entity))
  destroy = ({ entity }) => this.world.destroy(entity)
  add = ({ entity, items }) => this.world.add(entity, items)
  remove = ({ entity, item }) => this.world.remove(entity, item)
  set = ({ entity, item, singly }) => this.world.set(entity, item, singly)
  reverseSources = ({ entity, key }) => this.world.reverseSources(entity, key)
  emit = ({ payload }) => this.world.emit(payload)
  query = ({ terms }) => this.note(this.world.query(terms))
  take = ({ reader }) => this.note(this.world.take(reader))
  updateColumns = ({ terms }) => this.world.updateColumns(terms)
  parentsFirst = ({ terms, key }) => this.note(this.world.parentsFirst(terms, key))
  optional = ({ terms, target }) => this.note(this.world.optional(terms, target))
  replicate = () => this.world.replicate()
  follow = () => this.world.follow()
  snapshot = () => this.snapshots.push(this.world.snapshot())

  worldTrait({ item, remove }) {
    if (remove) this.world.remove(this.world.root, { key: item.key })
    else this.world.add(this.world.root, [item])
  }

  crowd({ count }) {
    if (this.handles.length > 300) return
    this.adopt(() => {
      for (let made = 0; made < count; made++) this.world.spawn([])
    })
  }

  /** Gives one source many targets. */
  hub({ entity, key }) {
    for (const target of this.handles.filter(this.world.isAlive).slice(-12)) {
      this.guard(() => this.world.add(entity, [{ key, target }]))
    }
  }

  /** Uses the cursors of the last such step, whatever has happened since, and keeps new ones. */
  keep({ terms, a }) {
    for (const cursor of this.cursors.slice(-3)) {
      this.guard(() => this.note(cursor.read()))
      this.guard(() => cursor.write(a))
    }
    this.cursors = this.world.cursors(terms)
  }

  visit(entity, body) {
    this.note('visit', entity)
    const next = body.shift()
    if (next) this.attempt(next, { self: entity })
  }

  loop({ terms, body }) {
    const left = [...body]
    this.world.loop(terms, (entity) => this.visit(entity, left))
  }

  updateEach({ terms, body, a }) {
    const left = [...body]
    this.world.updateEach(terms, (entity, write) => {
      this.visit(entity, left)
      this.guard(() => write(a))
    })
  }

  restore({ which, keepLocal }) {
    const snapshot = this.snapshots[which % this.snapshots.length]
    if (snapshot) this.world.restore(snapshot, keepLocal)
  }

  travel({ by }) {
    const { world } = this
    if (by === 'reset') return this.fillers.clear() ?? world.reset()
    const [old, living] = [this.handles, this.handles.filter(world.isAlive)]
    if (living.length === 0) return
    const copy = world[by]()
    this.leftBehind.push({ world, handles: old })
    this.handles = living.map((entity) => copy.entity(world.id(entity)))
    this.snapshots = []
    this.cursors = []
    this.enter(copy)
  }

  dump(_op, world = this.world, handles = this.handles) {
    world.audit()
    const note = (value) => this.seen.push(this.show(value, world))
    const data = (entity) => ['Num', 'Ref', 'Box', 'Mine'].map((key) => world.get(entity, { key }))
    note(data(world.root))
    for (const entity of handles) {
      const tags = ['Tag', 'Needy', 'Template'].map((key) => world.has(entity, { key }))
      const pairs = Object.keys(RELATIONS).map((key) => [
        world.targets(entity, key).map((target) => [target, world.get(entity, { key, target })]),
        world.sources(entity, key),
      ])
      note([entity, tags, data(entity), pairs])
    }
    for (const terms of this.queries) note(world.query(terms))
  }

  finish() {
    this.dump()
    for (const { world, handles } of this.leftBehind) this.dump(undefined, world, handles)
    return this.seen
  }
}
