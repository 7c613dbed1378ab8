import { GAP, inAnySpelling, isIdleGap } from './wording.ts'

const TOKEN = /\\.|\[(?:\\.|[^\]])*\]|\((?:\?(?:<?[=!]|:))?|[?*+]\??|\{[\d,]+\}\??|./g

/** In a list of openings, a match that may begin with anything. */
const ANY = '*'

/** How much of a text decides which patterns are worth trying on it. */
export const OPENING = 4

function charactersOf(token: string): string[] {
  if (token === '\\d') return [...'0123456789']
  if (/^(?:\\b|\^|\$)$/.test(token)) return ['']
  return /^(?:\\\W|[^[.…])$/.test(token) ? [token.slice(-1)] : [ANY]
}

const isComplete = (opening: string): boolean => opening.length >= OPENING || /[*\d]$/.test(opening)

/** The ways in which a match can begin. It takes the tokens up to the end of the present group. */
function openingsOf(reversed: string[]): string[] {
  const all: string[] = []
  let open = ['']
  for (let token = reversed.pop(); token && token !== ')'; token = reversed.pop()) {
    if (token === '|') {
      all.push(...open)
      open = ['']
      continue
    }
    const inner = token.startsWith('(') ? openingsOf(reversed) : charactersOf(token)
    const quantifier = /^[?*+{]/.test(reversed.at(-1) ?? '') ? (reversed.pop() ?? '') : ''
    if (/^\(\?<?[=!]/.test(token) || open.every(isComplete)) continue
    const ways = /^[*+{]/.test(quantifier) ? inner.map((way) => way + ANY) : inner
    const next = /^(?:[?*]|\{0)/.test(quantifier) ? ['', ...ways] : ways
    const longer = open.flatMap((start) =>
      isComplete(start) ? start : next.map((way) => start + way),
    )
    open = [...new Set(longer.map((opening) => opening.slice(0, OPENING)))]
  }
  return [...all, ...open]
}

const SEAM = '¦'

/**
 * For a long part that many patterns have, outside any group. It is then compiled once, and what
 * has matched before it is not taken back.
 */
export const shared = (source: string): string => `${SEAM}${source}${SEAM}`

interface Piece {
  readonly regex: RegExp
  readonly tokens: readonly string[]
  /** For each group, whether it is a gap, which the handler does not see. */
  readonly gaps: readonly boolean[]
}

const PIECES = new Map<string, Piece>()

function pieceOf(words: string): Piece {
  let piece = PIECES.get(words)
  if (!piece) {
    const spelled = inAnySpelling(words).toLowerCase()
    const tokens = spelled.match(TOKEN) ?? []
    const gaps = tokens.flatMap((token) => (token === '(' || token === '…' ? token === '…' : []))
    piece = { regex: new RegExp(spelled.replaceAll('…', `(${GAP})`), 'y'), tokens, gaps }
    PIECES.set(words, piece)
  }
  return piece
}

const LONG_TEXT = '\0'.repeat(1000)

/** V8 compiles a pattern twice, for its interpreter first, unless the first text is a long one. */
function compiled(piece: Piece): Piece {
  piece.regex.test(LONG_TEXT)
  return piece
}

/**
 * A regular expression that is tried, and so compiled, only where a text begins as it could. It is
 * put in lower case, which compiles faster than one that ignores case, so `\W` and its like are out.
 */
export class Pattern {
  private readonly sources: readonly string[]
  private readonly pieces: Piece[] = []
  private readonly openings: readonly string[]

  /** `end` is what has to follow a match. */
  constructor(words: string, end: string) {
    this.sources = words.includes(SEAM)
      ? `${words}${end}`.split(SEAM).filter(Boolean)
      : [`(?:${words})${end}`]
    const openings = openingsOf(pieceOf(this.sources[0] ?? '').tokens.toReversed())
    this.openings = [...new Set(openings.map((one) => one.replace(/\*.*/, '')))]
  }

  mayOpenWith(lowerCase: string): boolean {
    return this.openings.some((opening) => lowerCase.startsWith(opening))
  }

  /** Where a match from `at` ends, and its groups as `text` has them. One that took no part is ''. */
  match(
    text: string,
    lowerCase: string,
    at: number,
  ): { end: number; groups: string[] } | undefined {
    const groups: string[] = []
    let end = at
    for (let next = 0; next < this.sources.length; next++) {
      this.pieces[next] ??= compiled(pieceOf(this.sources[next] as string))
      const { regex, gaps } = this.pieces[next] as Piece
      regex.lastIndex = end
      const match = regex.exec(lowerCase)
      if (!match) return undefined
      for (const [place, isGap] of gaps.entries()) {
        const group = match[place + 1] ?? ''
        if (isGap && !isIdleGap(group)) return undefined
        const from = lowerCase.indexOf(group, end)
        if (!isGap) groups.push(text.slice(from, from + group.length))
      }
      end += match[0].length
    }
    return end > at ? { end, groups } : undefined
  }
}
