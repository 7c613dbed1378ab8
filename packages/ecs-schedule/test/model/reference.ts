import { CHANGE_READERS, LOCAL, RELATIONS, REQUIRES, TRAITS } from './vocabulary.ts'

/** Copies plain data, and passes each handle in it through `translate`. */
function copy(value, translate = (handle) => handle) {
  if (value instanceof Handle) return translate(value)
  if (Array.isArray(value)) return value.map((member) => copy(member, translate))
  if (typeof value !== 'object' || value === null) return value
  return Object.fromEntries(
    Object.entries(value).map(([key, member]) => [key, copy(member, translate)]),
  )
}

function same(one, other) {
  if (one instanceof Handle || typeof one !== 'object' || !one || !other)
    return Object.is(one, other)
  return Object.keys({ ...one, ...other }).every((key) => same(one[key], other[key]))
}

class Handle {
  constructor(id) {
    this.number = id
  }
}

const blank = () => ({ living: [], facts: [], events: [], seen: {}, touched: [], stamp: 0 })
const about = (entity, key, target) => (fact) =>
  fact.entity === entity && fact.key === key && fact.target === target

/**
 * The documented behaviour in the slowest, plainest way: one list of facts, searched every time,
 * with recursion for cascades and a deep copy for a snapshot.
 */
export class Reference {
  state = blank()
  observer = undefined
  untold = []
  leaving = []
  dying = new Set()
  root = new Handle(0)

  id = (entity) => entity.number
  isHandle = (value) => value instanceof Handle
  isAlive = (entity) => entity === this.root || this.state.living.includes(entity)
  entity = (id) => this.state.living.find((entity) => entity.number === id)
  find = (entity, key, target) => this.state.facts.find(about(entity, key, target))
  get = (entity, { key, target }) => this.find(entity, key, target)?.data
  outgoing = (entity, key) =>
    this.state.facts.filter((fact) => fact.entity === entity && fact.key === key)
  incoming = (entity, key) =>
    this.state.facts
      .filter((fact) => fact.target === entity && fact.key === key)
      .sort((one, other) => one.rank - other.rank)
  targets = (entity, key) => this.outgoing(entity, key).map((fact) => fact.target)
  sources = (entity, key) => this.incoming(entity, key).map((fact) => fact.entity)

  observe(observer) {
    this.observer = observer
  }

  holds(entity, { key, target, not, or }) {
    if (not || or) return (not ?? or).some((term) => this.holds(entity, term)) === !not
    if (target === '*') return this.targets(entity, key).length > 0
    if (!Array.isArray(target)) return !!this.find(entity, key, target)
    return this.targets(entity, key).some((other) =>
      target.every((term) => this.holds(other, term)),
    )
  }

  has = (entity, term) => this.isAlive(entity) && this.holds(entity, term)

  matches(entity, terms) {
    const namesTemplate = (term) =>
      term.key === 'Template' || (term.not ?? term.or ?? []).some(namesTemplate)
    const visible = terms.some(namesTemplate) || !this.find(entity, 'Template')
    return this.isAlive(entity) && visible && terms.every((term) => this.holds(entity, term))
  }

  query(terms) {
    const entities = this.state.living
      .filter((entity) => this.matches(entity, terms))
      .sort((one, other) => one.number - other.number)
    return { entities, length: entities.length, first: entities[0] }
  }

  loop(terms, visit) {
    for (const entity of this.query(terms).entities) if (this.matches(entity, terms)) visit(entity)
  }

  updateEach(terms, visit) {
    this.loop([{ key: 'Num' }, ...terms], (entity) =>
      visit(entity, (a) => this.set(entity, { key: 'Num', data: { a } })),
    )
  }

  cursors(terms) {
    return this.query([{ key: 'Num' }, ...terms]).entities.map((entity) => ({
      read: () => this.get(entity, { key: 'Num' }) ?? this.set(entity, { key: 'Num' }),
      write: (a) => this.set(entity, { key: 'Num', data: { a } }),
    }))
  }

  parentsFirst(terms, key) {
    const depths = new Map()
    const depthOf = (entity) => {
      if (!depths.has(entity)) {
        depths.set(entity, Number.NaN)
        depths.set(entity, 1 + Math.max(0, ...this.targets(entity, key).map(depthOf)))
      }
      return depths.get(entity)
    }
    const { entities } = this.query(terms)
    if (entities.map(depthOf).some(Number.isNaN)) return 'cycle'
    return entities.sort((one, other) => depthOf(one) - depthOf(other))
  }

  optional(terms, target) {
    return this.query([{ key: 'Likes', target: '*' }, ...terms]).entities.map((entity) => [
      entity,
      this.get(entity, { key: 'Num' }),
      this.get(entity, { key: 'Likes', target }),
      this.outgoing(entity, 'Likes').map((fact) => [fact.target, fact.data]),
    ])
  }

  updateColumns(terms) {
    const changed = this.query([{ key: 'Num' }, ...terms]).entities.filter((entity) => {
      const { data } = this.find(entity, 'Num')
      return this.write(this.find(entity, 'Num'), { a: (data.a * data.b) % 3 })
    })
    for (const entity of changed)
      if (this.find(entity, 'Num')) this.observer?.('change', entity, 'Num')
  }

  tell(matching) {
    for (let next = this.untold.find(matching); next; next = this.untold.find(matching)) {
      this.untold.splice(this.untold.indexOf(next), 1)
      this.observer?.(next.change, next.entity, next.key, next.target)
    }
  }

  /** Observers hear of a call's changes when all of them have been made. */
  batch(change) {
    const batch = {}
    try {
      return change((news) => this.untold.push({ ...news, batch }))
    } finally {
      this.tell((news) => news.batch === batch)
    }
  }

  touch({ entity, key }) {
    for (const [reader, { follows }] of Object.entries(CHANGE_READERS)) {
      if (follows.includes(key)) this.state.touched.push({ reader, entity })
    }
  }

  write(fact, data) {
    const next = { ...fact.data, ...copy(data) }
    if (same(next, fact.data)) return false
    fact.data = next
    this.touch(fact)
    return true
  }

  addOne(entity, { key, target, data }, report) {
    if (!this.isAlive(entity) || (target && !this.isAlive(target))) throw new Error('dead')
    if (key !== 'Template') this.addFact(entity, { key, target, data }, report)
    else if (!this.find(entity, key)) this.makeTemplate(entity, report)
  }

  withDependents(entity) {
    const found = new Set([entity])
    for (const owner of found) {
      for (const [key, { autoDestroy }] of Object.entries(RELATIONS)) {
        if (autoDestroy === 'source') for (const each of this.sources(owner, key)) found.add(each)
        if (autoDestroy === 'target') for (const each of this.targets(owner, key)) found.add(each)
      }
    }
    return [...found]
  }

  makeTemplate(entity, report) {
    for (const member of this.withDependents(entity))
      this.addFact(member, { key: 'Template' }, report)
  }

  addFact(entity, { key, target, data }, report) {
    for (;;) {
      const known = this.find(entity, key, target)
      if (known) {
        const isNews = this.write(known, data) && !this.untold.some(about(entity, key, target))
        return isNews && report({ change: 'change', entity, key, target })
      }
      const [old] = RELATIONS[key]?.exclusive ? this.targets(entity, key) : []
      if (!old) break
      this.removeOne(entity, key, old)
      if (!this.isAlive(entity) || !this.isAlive(target)) return
    }
    const defaults = TRAITS[key] ?? RELATIONS[key].store
    const fact = {
      entity,
      key,
      target,
      data: copy({ ...defaults, ...data }),
      rank: this.state.stamp++,
    }
    this.state.facts.push(fact)
    this.touch(fact)
    report({ change: 'add', entity, key, target })
    const { autoDestroy } = RELATIONS[key] ?? {}
    const [owner, dependent] = autoDestroy === 'source' ? [target, entity] : [entity, target]
    if (autoDestroy && this.find(owner, 'Template')) this.makeTemplate(dependent, report)
  }

  addAll(entity, items, report) {
    const added = []
    try {
      for (const item of items) {
        this.addOne(entity, item, report)
        added.push(item)
      }
    } finally {
      for (const { key } of added) {
        const missing = REQUIRES[key] && this.find(entity, key) && !this.find(entity, REQUIRES[key])
        if (missing) this.addOne(entity, { key: REQUIRES[key] }, report)
      }
    }
  }

  add(entity, items) {
    this.batch((report) => this.addAll(entity, items, report))
  }

  create() {
    const taken = new Set(this.state.living.map(this.id))
    let id = 1
    while (taken.has(id)) id++
    const entity = new Handle(id)
    this.state.living.push(entity)
    return entity
  }

  spawn(items) {
    const entity = this.create()
    this.batch((report) => {
      let reported = 0
      try {
        this.addAll(entity, items, (news) => {
          if (news.entity === entity) reported++
          report(news)
        })
      } catch (error) {
        const isAboutIt = (news) => news.entity === entity
        if (this.observer && this.untold.filter(isAboutIt).length < reported) {
          this.destroy(entity)
        } else {
          this.untold = this.untold.filter((news) => !isAboutIt(news))
          this.wipe(entity)
        }
        throw error
      }
    })
    return entity
  }

  instantiate(template) {
    if (!this.find(template, 'Template')) throw new Error('no template')
    const keys = [...Object.keys(TRAITS), ...Object.keys(RELATIONS)].filter(
      (key) => key !== 'Template',
    )
    const copies = new Map(this.withDependents(template).map((each) => [each, this.create()]))
    const translate = (handle) => copies.get(handle) ?? handle
    const itemsOf = (original) =>
      keys
        .sort()
        .flatMap((key) => copy(this.outgoing(original, key), translate))
        .filter(
          ({ key, target }) =>
            RELATIONS[key]?.autoDestroy !== 'source' || !this.find(target, 'Template'),
        )
    const items = [...copies.keys()].map(itemsOf)
    this.batch((report) => {
      for (const [at, entity] of [...copies.values()].entries())
        this.addAll(entity, items[at], report)
      for (const [original, target] of copies) {
        for (const { entity, key } of Object.keys(RELATIONS).flatMap((key) =>
          this.incoming(original, key),
        )) {
          const fact = this.find(copies.get(entity), key, target)
          if (fact) fact.rank = this.state.stamp++
        }
      }
    })
  }

  set(entity, { key, target, data }) {
    const fact = this.find(entity, key, target)
    if (!fact) throw new Error('missing')
    if (this.write(fact, data)) this.observer?.('change', entity, key, target)
  }

  announce(entity, key, target) {
    this.tell(about(entity, key, target))
    const fact = this.find(entity, key, target)
    if (!fact || this.leaving.includes(fact)) return fact
    this.leaving.push(fact)
    this.observer?.('remove', entity, key, target)
    return fact
  }

  erase(isGone) {
    for (const fact of this.state.facts.filter(isGone)) this.touch(fact)
    this.state.facts = this.state.facts.filter((fact) => !isGone(fact))
    this.leaving = this.leaving.filter((fact) => !isGone(fact))
  }

  removeOne(entity, key, target) {
    if (!this.find(entity, key, target)) return
    const doomed = this.announce(entity, key, target)
    this.erase((fact) => fact === doomed)
  }

  remove(entity, { key, target }) {
    if (!this.isAlive(entity)) throw new Error('dead')
    if (key === 'Template' && this.find(entity, key)) {
      for (const member of this.withDependents(entity)) this.removeOne(member, key)
      return
    }
    for (const each of target === '*' ? this.targets(entity, key) : [target])
      this.removeOne(entity, key, each)
  }

  wipe(entity) {
    this.erase((fact) => fact.entity === entity || fact.target === entity)
    this.state.living = this.state.living.filter((other) => other !== entity)
  }

  dependentOf(entity) {
    const binding = (facts) => facts.filter((fact) => !this.leaving.includes(fact))
    return Object.entries(RELATIONS)
      .flatMap(([key, { autoDestroy }]) => {
        if (autoDestroy === 'source')
          return binding(this.incoming(entity, key)).map((fact) => fact.entity)
        return autoDestroy ? binding(this.outgoing(entity, key)).map((fact) => fact.target) : []
      })
      .find((other) => !this.dying.has(other))
  }

  destroy(entity) {
    if (!this.isAlive(entity) || this.dying.has(entity)) return
    this.dying.add(entity)
    for (;;) {
      const dependent = this.dependentOf(entity)
      const news = this.untold.find((each) => each.entity === entity)
      const trait = Object.keys(TRAITS)
        .flatMap((key) => this.outgoing(entity, key))
        .find((fact) => !this.leaving.includes(fact))
      const [pair] = Object.keys(RELATIONS).flatMap((key) => [
        ...this.outgoing(entity, key),
        ...this.incoming(entity, key),
      ])
      if (dependent) this.destroy(dependent)
      else if (news) this.tell((each) => each === news)
      else if (trait) this.announce(entity, trait.key)
      else if (pair) this.removeOne(pair.entity, pair.key, pair.target)
      else break
    }
    this.wipe(entity)
    this.dying.delete(entity)
  }

  reverseSources(entity, key) {
    for (const fact of this.incoming(entity, key).reverse()) fact.rank = this.state.stamp++
  }

  emit(payload) {
    this.state.events.push(payload)
  }

  take(reader) {
    if (reader === 'events') return this.state.events.splice(0)
    const { seen, touched } = this.state
    const before = seen[reader] ?? []
    const now = this.query(CHANGE_READERS[reader].terms).entities
    const wasTouched = (entity) =>
      touched.some((each) => each.reader === reader && each.entity === entity)
    seen[reader] = now
    this.state.touched = touched.filter((each) => each.reader !== reader)
    return {
      added: now.filter((entity) => !before.includes(entity)),
      changed: now.filter((entity) => before.includes(entity) && wasTouched(entity)),
      removed: before.filter((entity) => !now.includes(entity)),
    }
  }

  snapshot = () => copy(this.state)

  restore(snapshot, keepLocal) {
    const before = this.state
    this.state = copy(snapshot)
    if (!keepLocal) return
    const survives = (entity) =>
      this.isAlive(entity) && [this.root, ...before.living].includes(entity)
    const isKept = ({ key, entity, target }) =>
      LOCAL.includes(key) && survives(entity) && survives(target ?? entity)
    const kept = before.facts.filter(isKept)
    const isDisplaced = (fact) =>
      kept.some(({ entity, key }) => entity === fact.entity && key === fact.key)
    const saved = this.state.facts.filter((fact) => !isKept(fact) && !isDisplaced(fact))
    // A local pair that comes back goes after those that stayed.
    this.state.stamp = Math.max(before.stamp, snapshot.stamp)
    for (const fact of saved
      .filter(({ key }) => LOCAL.includes(key))
      .sort((one, other) => one.rank - other.rank)) {
      fact.rank = this.state.stamp++
    }
    this.state.facts = [...kept, ...saved]
  }

  reset() {
    this.state = blank()
  }

  fork() {
    const fork = new Reference()
    const twins = new Map([[this.root, fork.root]])
    fork.state = copy(
      this.state,
      (handle) => twins.get(handle) ?? twins.set(handle, new Handle(handle.number)).get(handle),
    )
    return fork
  }

  reload = () => this.fork()
  loadInto = () => this.fork()
  replicate() {}
  follow() {}
  audit() {}
  /** An observer's error changes nothing of what happens. */
  fail() {}
}
