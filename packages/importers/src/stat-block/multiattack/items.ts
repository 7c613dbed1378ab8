import { isFlavorText } from '../grammar/wording.ts'
import type { Tests } from '../prose/ability-builder.ts'
import type { Token } from './tokens.ts'

/** One thing in a list of attacks, such as "two with its claws" or "and uses Roar". */
export interface Item {
  /** How it is joined to the item before. */
  joiner: Token['is']
  names: string[]
  count?: number
  kind?: string
  when?: Tests
  /** Words that stand where a name should, and name nothing that the creature has. */
  strangeName?: string
  /** The kinds of token that it has had so far. */
  has: Set<Token['is']>
  /** Its names are joined by "and", as in "two attacks with its bite and claws". */
  isMixed?: boolean
  /** No further name can share its count, as after "two Claw attacks". */
  isClosed?: boolean
}

export interface Items {
  readonly items: Item[]
  /** The first token that makes no sense. Nothing after it is read. */
  readonly stop?: Token
}

/** The strongest first: ", or" is an "or". */
const JOINERS: readonly Token['is'][] = ['or', 'then', 'and', ':', ',']

const isEmpty = ({ names, count, kind, strangeName, has }: Item): boolean =>
  names.length === 0 && count === undefined && !kind && !strangeName && !has.has('oneOfEach')

/** Whether unknown words stand between a count and "attack", or end the phrase after "with its". */
function standsAsName({ text }: Token, before?: Token, after?: Token): boolean {
  const isNoun = /^[\w'-]+(?: [\w'-]+){0,2}$/.test(text) && isFlavorText(text)
  const endsItem = !after || after.is === 'when' || JOINERS.includes(after.is)
  if (before?.is === 'count')
    return isNoun && (after?.is === 'attack' || (endsItem && /^[A-Z]/.test(text)))
  return isNoun && endsItem && (before?.is === 'with' || before?.is === 'verb')
}

/** Groups counts with the names that they belong to. */
export function itemsOf(tokens: readonly Token[]): Items {
  let item: Item = { joiner: 'and', names: [], has: new Set() }
  const items = [item]
  let pending: Token['is'][] = []
  let leadingTests: Tests | undefined
  const joiner = (): Token['is'] | undefined => JOINERS.find((one) => pending.includes(one))

  function begin(): void {
    if (!isEmpty(item) || (item.has.has('attack') && joiner())) {
      item = { joiner: joiner() ?? ',', names: [], has: new Set(pending) }
      items.push(item)
    } else if (joiner() && joiner() !== ',' && item.joiner !== 'or') item.joiner = joiner() ?? 'and'
  }

  function addNames({ names = [], text }: Token, before?: Token): void {
    const word = joiner()
    if (word === 'or' && item.names.length > 0) {
      // The commas of "Bite, Claw, or Tail" mean "or" too.
      while (
        item.joiner === ',' &&
        !item.count &&
        !item.has.has('verb') &&
        items.at(-2)?.names.length
      ) {
        const later = items.pop()?.names ?? []
        item = items.at(-1) as Item
        item.names.push(...later)
      }
      item.isMixed = false
    } else if (item.names.length > 0 && (item.count ?? 1) > 1 && !item.isClosed && word !== 'then')
      item.isMixed = true
    else if (item.names.length > 0 || item.strangeName || (word && word !== ',' && word !== ':'))
      begin()
    item.names.push(...names)
    item.isClosed ||= before?.is === 'count' && text.endsWith('s')
  }

  for (const [at, token] of tokens.entries()) {
    const [before, after] = [tokens[at - 1], tokens[at + 1]]
    const { is } = token
    if (JOINERS.includes(is)) {
      pending.push(is)
      continue
    }
    if (is === 'with' || is === 'combination' || is === 'other') {
      item.has.add(is)
      continue
    }
    // "Uses its Roar with one of them" and a verb at the very end give nothing to count.
    const isLoose =
      is === 'count'
        ? before?.is === 'with' && item.names.length > 0 && !joiner()
        : is === 'verb' && !after && joiner()
    if (isLoose) return { items, stop: token }
    if (is === 'name') addNames(token, before)
    else if (is === 'verb' || is === 'oneOfEach' || is === 'either') begin()
    else if (is === 'count' || is === 'times') {
      const follows = is === 'times' && !item.count && !joiner() && after?.is !== 'with'
      if (!follows) begin()
      item.count = token.count
    } else if (is === 'attack') {
      if (joiner()) begin()
      if (isEmpty(item)) item.has.add('verb')
      item.isClosed ||= item.names.length > 0
    } else if (is === 'kind') {
      const isEither = item.kind && before?.is === 'or' && !item.has.has('attack')
      if (joiner() && !isEither) begin()
      item.kind = isEither ? 'any' : token.text.toLowerCase()
    } else if (is === 'when' && (isEmpty(item) || joiner() === 'or')) {
      begin()
      leadingTests = token.tests
    } else if (is === 'when' && joiner() !== 'and') item.when = token.tests
    else if (is === 'unknown' && item.names.length === 0 && standsAsName(token, before, after))
      item.strangeName = token.text
    else return { items: items.filter((one) => !isEmpty(one)), stop: token }
    item.when ??= leadingTests
    item.has.add(is)
    pending = []
  }
  return { items: items.filter((one) => !isEmpty(one)) }
}
