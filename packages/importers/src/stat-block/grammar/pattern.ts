import { FLAVOR_WORDS, inAnySpelling, isFlavorText } from './wording.ts'

const TOKEN = /\\.|\[(?:\\.|[^\]])*\]|\((?:\?(?:<?[=!]|:))?|[?*+]\??|\{[\d,]+\}\??|./g

/** In a prefix, stands for any characters. */
const ANY = '*'

/** How much of a text decides which patterns are worth trying on it. */
export const PREFIX_LENGTH = 4

function charactersOf(token: string): string[] {
  if (token === '\\d') return [...'0123456789']
  if (token === '[1-9]') return [...'123456789']
  if (/^\[[a-z+ ,.:;]*-?\]$/.test(token)) return [...token.slice(1, -1)]
  if (/^(?:\\b|\^|\$)$/.test(token)) return ['']
  return /^(?:\\\W|[^[.…])$/.test(token) ? [token.slice(-1)] : [ANY]
}

const isComplete = (prefix: string): boolean =>
  prefix.length >= PREFIX_LENGTH || /[*\d]$/.test(prefix)

function dropGroup(reversed: string[]): void {
  for (let depth = 1; depth > 0 && reversed.length > 0; ) {
    const token = reversed.pop()
    if (token === ')') depth--
    else if (token?.startsWith('(')) depth++
  }
}

/** The prefixes that a match can start with. Pops tokens up to the end of the present group. */
function prefixesOf(reversed: string[]): string[] {
  const all: string[] = []
  let partial = ['']
  for (let token = reversed.pop(); token && token !== ')'; token = reversed.pop()) {
    if (token === '|') {
      all.push(...partial)
      partial = ['']
      continue
    }
    const isNeeded = !/^\(\?<?[=!]/.test(token) && !partial.every(isComplete)
    if (token.startsWith('(') && !isNeeded) dropGroup(reversed)
    const inner = !isNeeded
      ? []
      : token.startsWith('(')
        ? prefixesOf(reversed)
        : charactersOf(token)
    const quantifier = /^[?*+{]/.test(reversed.at(-1) ?? '') ? (reversed.pop() ?? '') : ''
    if (!isNeeded) continue
    const alternatives = /^[*+{]/.test(quantifier)
      ? inner.map((alternative) => alternative + ANY)
      : inner
    const next = /^(?:[?*]|\{0)/.test(quantifier) ? ['', ...alternatives] : alternatives
    const longer = partial.flatMap((start) =>
      isComplete(start) ? start : next.map((alternative) => start + alternative),
    )
    partial = [...new Set(longer.map((prefix) => prefix.slice(0, PREFIX_LENGTH)))]
  }
  return [...all, ...partial]
}

const PIECE_SEPARATOR = '¦'

/**
 * Marks a long part that many patterns share, so that it is compiled only once. It must be outside
 * any group, and matching does not backtrack across its ends.
 */
export const compiledSeparately = (source: string): string =>
  `${PIECE_SEPARATOR}${source}${PIECE_SEPARATOR}`

interface Piece {
  readonly regex: RegExp
  readonly tokens: readonly string[]
  /** For each group, whether it comes from a "…". Those are not passed to the handler. */
  readonly isWildcard: readonly boolean[]
}

const PIECE_CACHE = new Map<string, Piece>()

function pieceOf(words: string): Piece {
  let piece = PIECE_CACHE.get(words)
  if (!piece) {
    const spelled = inAnySpelling(words).toLowerCase()
    const tokens = spelled.match(TOKEN) ?? []
    const isWildcard = tokens.flatMap((token) =>
      token === '(' || token === '…' ? token === '…' : [],
    )
    piece = {
      regex: new RegExp(spelled.replaceAll('…', `(${FLAVOR_WORDS})`), 'y'),
      tokens,
      isWildcard,
    }
    PIECE_CACHE.set(words, piece)
  }
  return piece
}

const LONG_TEXT = '\0'.repeat(1000)

/** V8 compiles a pattern twice, for its interpreter first, unless the first text is a long one. */
function warmedUp(piece: Piece): Piece {
  piece.regex.test(LONG_TEXT)
  return piece
}

/**
 * A regular expression that is compiled only when a text starts with one of its possible prefixes.
 * Pattern and text are put in lower case, which compiles faster than the `i` flag. So a pattern
 * can't use upper-case escapes such as `\W`.
 */
export class Pattern {
  private readonly sources: readonly string[]
  private readonly pieces: Piece[] = []
  private readonly prefixes: readonly string[]

  /** `end` is what has to follow a match. */
  constructor(words: string, end: string) {
    this.sources = words.includes(PIECE_SEPARATOR)
      ? `${words}${end}`.split(PIECE_SEPARATOR).filter(Boolean)
      : [`(?:${words})${end}`]
    const prefixes = prefixesOf(pieceOf(this.sources[0] ?? '').tokens.toReversed())
    this.prefixes = [...new Set(prefixes.map((one) => one.replace(/\*.*/, '')))]
  }

  mayStartWith(lowerCase: string): boolean {
    return this.prefixes.some((prefix) => lowerCase.startsWith(prefix))
  }

  /**
   * Where a match from `at` ends, and its groups in their original case. An unmatched group is ''.
   */
  match(
    text: string,
    lowerCase: string,
    at: number,
  ): { end: number; groups: string[] } | undefined {
    let groups: string[] | undefined
    let end = at
    for (let next = 0; next < this.sources.length; next++) {
      this.pieces[next] ??= warmedUp(pieceOf(this.sources[next] as string))
      const { regex, isWildcard } = this.pieces[next] as Piece
      regex.lastIndex = end
      const match = regex.exec(lowerCase)
      if (!match) return undefined
      groups ??= []
      for (let place = 0; place < isWildcard.length; place++) {
        const group = match[place + 1] ?? ''
        const from = lowerCase.indexOf(group, end)
        if (!isWildcard[place]) groups.push(text.slice(from, from + group.length))
        else if (!isFlavorText(group)) return undefined
      }
      end += match[0].length
    }
    return groups && end > at ? { end, groups } : undefined
  }
}
