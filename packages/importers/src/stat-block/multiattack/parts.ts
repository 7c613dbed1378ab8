import type { Multiattack } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { AbilityBuilder, Mutable } from '../prose/ability-builder.ts'
import type { Item } from './items.ts'
import { attacksOf, hasAttack } from './names.ts'

/** One way to take a Multiattack. */
export type Way = Mutable<Multiattack>
export type Part = Way['parts'][number]

export const usesIn = (parts: readonly { count?: number }[]): number =>
  parts.reduce((sum, { count = 1 }) => sum + count, 0)

/** What one "or" gives. `total` is the "three" of "three attacks: one with its bite and…". */
interface Alternative {
  items: Item[]
  total?: number
}

function splitAtOr(items: readonly Item[]): Item[][] {
  const lists: Item[][] = []
  for (const item of items) {
    if (item.joiner === 'or' || lists.length === 0) lists.push([])
    lists.at(-1)?.push(item)
  }
  // The commas of "two Claw attacks, two Axe attacks, or two Bow attacks" mean "or" too.
  return lists.flatMap((list, at) =>
    at < lists.length - 1 &&
    list.every(({ joiner, names }, place) => names.length > 0 && (place === 0 || joiner === ','))
      ? list.map((item) => [item])
      : [list],
  )
}

function withTotal(items: Item[]): Alternative {
  const at = items.findIndex(({ count, names, strangeName }, place) => {
    const next = items[place + 1]
    if (!count || names.length > 0 || strangeName || !next) return false
    const isItemized = !next.has.has('attack') || usesIn(items.slice(place + 1)) === count
    return next.joiner === ':' || (next.joiner === ',' && !next.has.has('verb') && isItemized)
  })
  const [header] = at < 0 ? [] : items.splice(at, 1)
  const first = items[at]
  if (!header || !first) return { items }
  first.when ??= header.when
  if (header.has.has('verb')) first.has.add('verb')
  return { items, total: usesIn([...items.slice(0, at), header]) }
}

/** In "three attacks: one with its bite and two with its claws or two with its axe", the axe is for the claws. */
function alternativesOf(builder: AbilityBuilder, all: readonly Item[]): Alternative[] {
  const alternatives: Alternative[] = []
  for (const next of splitAtOr(all).map(withTotal)) {
    const { items = [], total = 0 } = alternatives.at(-1) ?? {}
    const [last, [first, ...rest]] = [items.at(-1), next.items]
    const isOption =
      first?.count === last?.count &&
      !first?.has.has('verb') &&
      usesIn([...items, ...rest]) <= total &&
      (usesIn(items) < total || usesIn(next.items) < total)
    const either = items.findIndex(({ has }) => has.has('either'))
    // Nobody would give up "two claw attacks and a bite" for just "a tail attack".
    const isForLast =
      items.length > 1 &&
      usesIn([...items.slice(-1), ...next.items]) === 2 &&
      !(first?.has.has('verb') || first?.has.has(',')) &&
      !!first?.names.every((name) => attacksOf(builder, 'melee').includes(name))
    if (either > 0) next.items.unshift(...items.slice(0, either))
    if (either <= 0 && (isOption || isForLast) && first?.names.length && last) {
      last.names.push(...first.names)
      items.push(...rest)
    } else alternatives.push(next)
  }
  return alternatives
}

/** The attacks that an item stands for if it names none. `named` are those that others name. */
function unnamedAttacks(builder: AbilityBuilder, item: Item, named: readonly string[]): string[] {
  const all = attacksOf(builder, item.kind)
  const others = all.filter((name) => !named.includes(name))
  if (item.strangeName) {
    const guess =
      others.length === 1 && (item.has.has('attack') || item.has.has('with')) ? others : []
    builder.noteMissing(
      `It has no action “${item.strangeName}”${guess.length > 0 ? `, so ${guess} is used` : ''}.`,
    )
    return guess
  }
  if (item.kind === 'primary' && all.length > 1) {
    builder.noteMissing(`Its primary attack is taken to be ${all[0]}.`)
    return all.slice(0, 1)
  }
  if (!item.has.has('attack') && !item.kind) return []
  return others.length > 0 ? others : all
}

function partsOf(
  builder: AbilityBuilder,
  item: Item,
  list: readonly Item[],
  all: readonly Item[],
): Part[] {
  const { count = 1, isMixed, has, strangeName } = item
  const named = (strangeName ? all : list).flatMap(({ names }) => names)
  const options =
    item.names.length > 0 ? [...new Set(item.names)] : unnamedAttacks(builder, item, named)
  if (isMixed && !has.has('combination') && options.length === count)
    return options.map((name) => ({ count: 1, options: [name] }))
  return [{ count, options }]
}

/** The first `total` uses of them. */
const cutTo = (parts: readonly Part[], total: number): Part[] =>
  parts.map((part, at) => ({
    ...part,
    count: Math.min(part.count, total - usesIn(parts.slice(0, at))),
  }))

/** The ways that a list of items allows. `isWhole` is false if it had to leave some of them out. */
export function waysOf(
  builder: AbilityBuilder,
  all: readonly Item[],
): { ways: Way[]; isWhole: boolean } {
  const ways: Way[] = []
  let isWhole = true
  /** The roar of "uses its Roar and then makes two Claw attacks or two Axe attacks". */
  let opening: Part[] = []
  for (const { items, total } of alternativesOf(builder, all)) {
    const given = items.flatMap((item) =>
      item.has.has('oneOfEach')
        ? ways.flatMap(({ parts }) => parts.slice(-1).map((part) => ({ ...part, count: 1 })))
        : partsOf(builder, item, items, all),
    )
    const parts = cutTo(given, total ?? usesIn(given)).filter(
      ({ count, options }) => count > 0 && options.length > 0,
    )
    const hasNote = items.some(({ strangeName }) => strangeName)
    isWhole &&=
      usesIn(given) === (total ?? usesIn(given)) && (hasNote || parts.length === given.length)
    if (items[0]?.has.has('verb') || ways.length === 0) opening = []
    if (parts.length > 0)
      ways.push({ parts: [...opening, ...parts], when: items.find(({ when }) => when)?.when })
    const [first, second] = items
    if (ways.length === 1 && first && (second?.joiner === 'then' || second?.has.has('verb')))
      opening = hasAttack(builder, first.names) || !first.names.length ? [] : parts.slice(0, 1)
  }
  return { ways, isWhole }
}
