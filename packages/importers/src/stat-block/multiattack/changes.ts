import type { AbilityBuilder } from '../prose/ability-builder.ts'
import { type Item, itemsOf } from './items.ts'
import { attacksOf, hasAttack } from './names.ts'
import { type Part, type Way, waysOf } from './parts.ts'
import type { Token } from './tokens.ts'

/** Past this many, no more are worked out. A Multiattack has no room for them anyway. */
export const MOST_WAYS = 20

/** The tokens for what is given up, and for what is used in its place. */
function sidesOf(tokens: readonly Token[]): [old: Token[], fresh: Token[]] {
  const indexOf = (is: Token['is'], from = 0): number =>
    tokens.findIndex((token, at) => at >= from && token.is === is)
  const between = (from: number, to?: number): Token[] =>
    tokens.slice(from, to).filter(({ is }) => is !== 'replace')
  const inPlace = indexOf('inPlaceOf')
  if (inPlace >= 0) {
    const leads = between(0, inPlace).every(({ is }) => /^(?:,|or|and)$/.test(is))
    const verb = indexOf('verb', inPlace)
    return leads
      ? [between(inPlace + 1, verb), between(verb)]
      : [between(inPlace + 1), between(0, inPlace)]
  }
  const first = indexOf('with', indexOf('replace'))
  // "Replace one attack with its claws with a bite".
  const by =
    tokens[first + 1]?.is === 'name' && tokens[first + 2]?.is === 'with' ? first + 2 : first
  return by < 0 ? [[], []] : [between(0, by), between(by + 1)]
}

/** Each way to take `count` uses from the parts that `fits` allows. */
function withoutUses(
  parts: readonly Part[],
  count: number,
  fits: (part: Part) => boolean,
  from = 0,
): Part[][] {
  if (count === 0) return [parts.filter((part) => part.count > 0)]
  return parts
    .flatMap((part, at) =>
      at >= from && part.count > 0 && fits(part)
        ? withoutUses(parts.with(at, { ...part, count: part.count - 1 }), count - 1, fits, at)
        : [],
    )
    .slice(0, MOST_WAYS)
}

/** Tells the parts that an item such as "one melee attack" or "its claws" speaks of. */
function fitting(
  builder: AbilityBuilder,
  { names, kind }: Pick<Item, 'names' | 'kind'>,
): (part: Part) => boolean {
  const named = names.length > 0 ? names : kind && attacksOf(builder, kind)
  const canBeAttack = ({ count, options }: Part): boolean =>
    count > 1 || hasAttack(builder, options)
  return (part) => (named ? part.options.some((name) => named.includes(name)) : canBeAttack(part))
}

const MOST_REPLACED = 6

/** "It can replace one attack with Roar", however that is put. Undefined if it is not understood. */
export function withReplacement(
  builder: AbilityBuilder,
  ways: readonly Way[],
  all: readonly Token[],
  text: string,
): Way[] | undefined {
  const when = all.find(({ is }) => is === 'when')?.tests
  const [oldTokens, freshTokens] = sidesOf(all.filter(({ is }) => is !== 'when'))
  const [old, fresh] = [itemsOf(oldTokens.filter(({ is }) => is !== 'any')), itemsOf(freshTokens)]
  // The "and one with a sting" of "replace one with a bite and one with a sting" is a second replacement.
  const isSecond = ({ joiner, has }: Item, at: number): boolean =>
    at > 0 && joiner === 'and' && has.has('with')
  if (fresh.items.some((item, at) => item.strangeName || isSecond(item, at))) return undefined
  const { ways: substitutes, isWhole } = waysOf(builder, fresh.items)
  const isAny = oldTokens.some(({ is }) => is === 'any') && !old.items[0]?.count
  const isPlural = /s$/.test(
    oldTokens.findLast(({ is }) => is === 'name' || is === 'attack')?.text ?? '',
  )
  if (old.stop || fresh.stop || !isWhole || substitutes.length === 0) return undefined
  if (old.items.some(({ strangeName, joiner }, at) => strangeName || (at > 0 && joiner !== 'or')))
    return undefined
  const [{ parts: [substitute, second] = [] } = {}, otherWay] = substitutes
  const isSingle = substitute?.count === 1 && !second && !otherWay
  if (isAny) {
    if (!isSingle || when) return undefined
    const fits = fitting(builder, old.items[0] ?? { names: [] })
    const widened = (part: Part): Part =>
      fits(part)
        ? { ...part, options: [...new Set([...part.options, ...substitute.options])] }
        : part
    return ways.map((way) => ({ ...way, parts: way.parts.map(widened) }))
  }
  const more = ways.flatMap((way) =>
    old.items.flatMap((item) => {
      const fits = fitting(builder, item)
      const count = item.count ?? (isPlural ? (way.parts.find(fits)?.count ?? 1) : 1)
      const counts =
        isSingle && /up to/i.test(text) ? Array.from({ length: count }, (_, at) => at + 1) : [count]
      return counts.flatMap((taken) =>
        withoutUses(way.parts, Math.min(taken, MOST_REPLACED), fits).flatMap((kept) =>
          substitutes.map(({ parts }) => ({
            parts: [
              ...kept,
              ...(counts.length > 1 ? parts.map((part) => ({ ...part, count: taken })) : parts),
            ],
            when: (way.when || when) && [...(way.when ?? []), ...(when ?? [])],
          })),
        ),
      )
    }),
  )
  return more.length > 0 ? [...ways, ...more] : undefined
}

/** "Only one of which can be a bite." */
export function withOnlyOne(
  builder: AbilityBuilder,
  ways: readonly Way[],
  names: readonly string[],
): Way[] {
  const limited = (part: Part): Part[] => {
    const others = part.options.filter((name) => !names.includes(name))
    const isOpen = attacksOf(builder, 'melee').every((name) => part.options.includes(name))
    if (part.count < 2 || others.length === 0 || (others.length === part.options.length && !isOpen))
      return [part]
    return [
      { count: 1, options: [...new Set([...part.options, ...names])] },
      { count: part.count - 1, options: others },
    ]
  }
  return ways.map((way) => ({ ...way, parts: way.parts.flatMap(limited) }))
}

/** "Each with a different weapon", of two attacks. */
export function withDifferentWeapons([way, otherWay]: readonly Way[]): Way[] | undefined {
  const [{ count = 0, options = [] } = {}, other] = way?.parts ?? []
  if (otherWay || other || count !== 2 || options.length < 2) return undefined
  return options.slice(0, -1).map((first, at) => ({
    parts: [
      { count: 1, options: [first] },
      { count: 1, options: options.slice(at + 1) },
    ],
  }))
}

/** "In hybrid form, it can attack like a bear or a humanoid": their ways are open to it too. */
export function withBorrowedForms(
  ways: readonly Way[],
  form: string,
  like: readonly string[],
): Way[] {
  return ways.map((way) => ({
    ...way,
    when: way.when?.map((test) =>
      test.is === 'form' && test.names.some((name) => like.includes(name))
        ? { ...test, names: [...test.names, form] }
        : test,
    ),
  }))
}
