import fc from 'fast-check'
import { CHANGE_READERS, RELATIONS, TRAITS } from './vocabulary.ts'

// A script names entities as `{ pick }`: a number picks among the latest handles, dead ones
// included, and in a reaction 'self' and 'other' pick the ends of whatever has just changed.
const ref = fc.record({
  pick: fc.oneof(fc.nat(7), fc.nat(400), fc.constantFrom('self', 'self', 'other')),
})
const small = fc.nat(2)
const relationKey = fc.constantFrom(...Object.keys(RELATIONS))
const record = (fields) => fc.record(fields, { noNullPrototype: true })
const keyed = (key, fields) => record({ key: fc.constant(key), ...fields })

const bareTrait = record({ key: fc.constantFrom('Tag', 'Num', ...Object.keys(TRAITS)) })
const pair = record({ key: relationKey, target: ref })
const wildcard = record({ key: relationKey, target: fc.constant('*') })
const traitData = fc.oneof(
  keyed('Num', { data: fc.oneof(record({ a: small }), record({ a: small, b: small })) }),
  keyed('Mine', { data: record({ a: small }) }),
  keyed('Ref', { data: record({ to: ref }) }),
  keyed('Box', { data: record({ items: fc.array(fc.oneof(small, ref), { maxLength: 2 }) }) }),
)
const withData = fc.oneof(
  traitData,
  traitData,
  keyed('Likes', { target: ref, data: record({ a: small }) }),
)
const items = fc.array(fc.oneof(bareTrait, withData, pair), { maxLength: 4 })

function termsOf(...leaves) {
  const { term } = fc.letrec((tie) => {
    const list = fc.array(tie('term'), { minLength: 1, maxLength: 2 })
    return {
      term: fc.oneof(
        { maxDepth: 2 },
        { arbitrary: fc.oneof(bareTrait, ...leaves), weight: 5 },
        record({ not: list }),
        record({ or: list }),
        record({ key: relationKey, target: list }),
      ),
    }
  })
  return fc.array(term, { maxLength: 2 })
}

/** A number stands for one of the script's own queries, so that they are asked again and again. */
const terms = fc.oneof(fc.nat(2), fc.nat(2), termsOf(wildcard, pair))
const op = (kind, fields = {}, weight = 1) => ({
  weight,
  arbitrary: record({ kind: fc.constant(kind), ...fields }),
})

const changes = [
  op('spawn', { items }, 6),
  op('destroy', { entity: ref }, 3),
  op('add', { entity: ref, items }, 8),
  op('remove', { entity: ref, item: fc.oneof(bareTrait, pair, wildcard) }, 5),
  op('set', { entity: ref, item: withData, singly: fc.boolean() }, 4),
  op('instantiate', { entity: ref }),
  op('reverseSources', { entity: ref, key: relationKey }),
  op('worldTrait', { item: traitData, remove: fc.boolean() }),
  op('emit', { payload: record({ about: ref }) }),
  op('query', { terms }, 4),
  op('take', { reader: fc.constantFrom('events', ...Object.keys(CHANGE_READERS)) }, 2),
]
const body = fc.array(fc.oneof(...changes), { maxLength: 4 })

const step = record({
  op: fc.oneof(
    ...changes,
    op('loop', { terms, body }, 2),
    op('updateEach', { terms, body, a: small }, 2),
    op('updateColumns', { terms }),
    op('crowd', { count: fc.constantFrom(1, 2, 3, 5, 8, 13, 30, 60, 280) }),
    op('snapshot', {}, 2),
    op('restore', { which: fc.nat(9), keepLocal: fc.boolean() }, 3),
    op('replicate', {}, 2),
    op('follow', {}, 2),
    op('keep', { terms, a: small }),
    op('parentsFirst', { terms, key: relationKey }),
    op('optional', { terms, target: ref }),
    op('hub', { entity: ref, key: fc.constantFrom('Likes', 'Owns') }),
    op('travel', { by: fc.constantFrom('fork', 'fork', 'reload', 'loadInto', 'reset') }),
    op('dump', {}, 2),
  ),
  /** What the observers do, one entry for each time that one of them fires. */
  reactions: fc.array(fc.oneof(...changes.slice(1, 5), ...changes, op('throw')), { maxLength: 5 }),
})

export const STEPS_PER_SCRIPT = 100

export const scripts = record({
  observed: fc.boolean(),
  spread: fc.constantFrom(false, false, false, true),
  queries: fc.array(termsOf(wildcard), { minLength: 3, maxLength: 3 }),
  steps: fc.array(step, { maxLength: 2 * STEPS_PER_SCRIPT, size: 'max' }),
})
