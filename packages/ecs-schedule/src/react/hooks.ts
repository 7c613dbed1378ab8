import React from 'react'
import type { Branded, Definition, Item } from '../define/definition.ts'
import type { AnyRelation } from '../define/relation.ts'
import type { Term } from '../define/terms.ts'
import { Filter } from '../query/filter.ts'
import { sameTerms } from '../query/query.ts'
import { isManyPairs, type ValueSource, type Values, valueFrom } from '../query/values.ts'
import type { Store } from '../storage/store.ts'
import { sameMembers } from '../storage/values.ts'
import type { Entity, Readable, ValueOf } from '../world/entity.ts'
import { useWorld } from './context.ts'
import { useView, View } from './view.ts'
import type { Source } from './watch.ts'

type MaybeEntity = Entity | null | undefined
type Row = readonly [Entity, ...unknown[]]

function sameList(one: readonly unknown[], other: readonly unknown[]): boolean {
  return one === other || sameMembers(one, other)
}

/** Records are copied by each read, so they compare by field. Objects keep their identity. */
function sameData({ create }: Definition, one: unknown, other: unknown): boolean {
  return one === other || (!create && !!one && !!other && sameMembers(one, other))
}

function sameValue(source: ValueSource, one: unknown, other: unknown): boolean {
  const { definition } = source.store
  if (!isManyPairs(source) || !one || !other) return sameData(definition, one, other)
  const [mine, theirs] = [one as Row[], other as Row[]]
  return (
    mine.length === theirs.length &&
    mine.every(
      ([target, data], at) => target === theirs[at][0] && sameData(definition, data, theirs[at][1]),
    )
  )
}

/** Wraps a reader of rows, so that an unchanged row and an unchanged value keep their identity. */
function sharing(
  sources: readonly ValueSource[],
  read: () => readonly Row[],
): () => readonly Row[] {
  let known = new Map<Entity, Row>()
  const share = ([entity, ...values]: Row): Row => {
    const old = known.get(entity)
    const row: Row = [
      entity,
      ...values.map((value, at) =>
        old && sameValue(sources[at], old[at + 1], value) ? old[at + 1] : value,
      ),
    ]
    return old && sameMembers(old, row) ? old : row
  }
  return () => {
    const rows = read().map(share)
    known = new Map(rows.map((row) => [row[0], row]))
    return rows
  }
}

function ofEntity(store: Store, entity: MaybeEntity): Source[] {
  return entity ? [{ store, id: store.core.admit(entity).id() }] : []
}

function dataOf(entity: Entity, definition: Definition, target?: Item['target']): unknown {
  return entity.get({ definition, target } as Readable)
}

/** Terms such as `Not(Defeated)` are new objects in every render. This keeps the first equal list. */
function useStableTerms(terms: readonly Term[]): readonly Term[] {
  const [kept, keep] = React.useState(terms)
  if (sameTerms(kept, terms)) return kept
  keep(terms)
  return terms
}

/** The entities that match, in id order. Re-renders only when that list changes. */
export function useQuery(...terms: Term[]): readonly Entity[] {
  const world = useWorld()
  const stable = useStableTerms(terms)
  const view = React.useMemo(() => {
    const { matches } = world.query(...stable)
    const sources = matches.filter.inputs.map((store) => ({ store }))
    let listed: readonly Entity[] | undefined
    let frozen: readonly Entity[] = []
    const read = (): readonly Entity[] => {
      const entities = matches.entities()
      // A frozen copy, so that a stray sort can't reach the list that the query's loops use.
      if (entities !== listed) frozen = Object.freeze(entities.slice())
      listed = entities
      return frozen
    }
    return new View(world.core, sources, read, sameList)
  }, [world, stable])
  return useView(view)
}

type ReadonlyEach<List> = { readonly [Index in keyof List]: Readonly<List[Index]> }

/** Each match with its data, as `[entity, ...values]`. Re-renders when any of that changes. */
export function useQueryData<const Terms extends readonly Term[]>(
  ...terms: Terms
): readonly (readonly [Entity, ...ReadonlyEach<Values<Terms>>])[] {
  const world = useWorld()
  const stable = useStableTerms(terms)
  const view = React.useMemo(() => {
    const { matches } = world.query(...stable)
    const { sources, inputs } = matches.filter
    const dataAt = (store: Store, row: number): unknown => store.table.get(row)
    const read = (): readonly Row[] =>
      matches
        .entities()
        .map((entity) => [entity, ...sources.map((source) => valueFrom(source, entity, dataAt))])
    const watched = inputs.map((store) => ({ store }))
    return new View(world.core, watched, sharing(sources, read), sameList)
  }, [world, stable])
  return useView(view) as never
}

/** An entity's trait or pair data; undefined if it lacks it, is dead, or there is no entity. */
export function useTrait<Of extends Readable>(
  entity: MaybeEntity,
  item: Of,
): ValueOf<Of> | undefined {
  const { core } = useWorld()
  const { definition, target } = item
  const view = React.useMemo(
    () =>
      new View(
        core,
        ofEntity(core.store(definition), entity),
        () => (entity ? dataOf(entity, definition, target) : undefined),
        (one, other) => sameData(definition, one, other),
      ),
    [core, entity, definition, target],
  )
  return useView(view) as ValueOf<Of> | undefined
}

export function useWorldTrait<Of extends Branded<'record' | 'object' | 'external'>>(
  trait: Of,
): ValueOf<Of> | undefined {
  return useTrait(useWorld().core.root, trait)
}

/** Whether an entity has a tag, or meets any other term. */
export function useHas(entity: MaybeEntity, term: Term): boolean {
  const { core } = useWorld()
  const [stable] = useStableTerms([term])
  const view = React.useMemo(() => {
    const { inputs, targetRelations } = new Filter(core, [stable])
    // A filter on targets depends on other entities too.
    const sources = [core.alive, ...inputs].flatMap((store) =>
      targetRelations.length > 0 ? { store } : ofEntity(store, entity),
    )
    return new View(core, sources, () => entity?.has(stable) ?? false, Object.is)
  }, [core, entity, stable])
  return useView(view)
}

function useNeighbours(
  entity: MaybeEntity,
  relation: AnyRelation,
  side: 'targetsFor' | 'sourcesFor',
): readonly Entity[] {
  const { core } = useWorld()
  const view = React.useMemo(() => {
    const store = core.storeOf(relation)
    // A store reports a pair under its source, which a target can't know in advance.
    const sources = ofEntity(store, entity).map((source) =>
      side === 'targetsFor' ? source : { store },
    )
    return new View(core, sources, () => Object.freeze(entity?.[side](relation) ?? []), sameList)
  }, [core, entity, relation, side])
  return useView(view)
}

/** What an entity points at, as `targetsFor` gives it. */
export function useTargets(entity: MaybeEntity, relation: AnyRelation): readonly Entity[] {
  return useNeighbours(entity, relation, 'targetsFor')
}

/** What points at an entity, as `sourcesFor` gives it. */
export function useSources(entity: MaybeEntity, relation: AnyRelation): readonly Entity[] {
  return useNeighbours(entity, relation, 'sourcesFor')
}

/** An entity's pairs, as `[target, data]`. Re-renders when their data changes too. */
export function usePairs<Of extends AnyRelation>(
  entity: MaybeEntity,
  relation: Of,
): readonly (readonly [Entity, ValueOf<Of>])[] {
  const { core } = useWorld()
  const view = React.useMemo(() => {
    const store = core.storeOf(relation)
    const read = (): readonly Row[] =>
      entity
        ?.targetsFor(relation)
        .map((target) => [target, dataOf(entity, store.definition, target)]) ?? []
    return new View(
      core,
      ofEntity(store, entity),
      sharing([{ store, target: undefined }], read),
      sameList,
    )
  }, [core, entity, relation])
  return useView(view) as never
}
