type TextRange = [start: number, end: number]

const WORD = /[\p{L}\d]+/gu

/**
 * A quote may differ from the text in a few words, such as "feet" for "ft." or the creature's name.
 */
const MOST_SKIPPED = 3

/** The range of indexes in `words` that matches the quote most closely. */
function bestMatch(words: readonly string[], quote: readonly string[]): TextRange | undefined {
  let best: TextRange | undefined
  let bestScore = quote.length / 2
  for (const [first, word] of words.entries()) {
    const from = quote.slice(0, MOST_SKIPPED).indexOf(word)
    if (from < 0) continue
    let [end, score] = [first, 0]
    for (const wanted of quote.slice(from)) {
      const gap = words.slice(end, end + MOST_SKIPPED).indexOf(wanted)
      if (gap >= 0) [end, score] = [end + gap + 1, score + 1 - gap / MOST_SKIPPED]
    }
    if (score > bestScore) [best, bestScore] = [[first, end], score]
  }
  return best
}

/** The ranges of an ability's source text that its notes quote as not understood. */
export function unreadSpans(text: string, notes: readonly string[]): TextRange[] {
  const wordMatches = [...text.matchAll(WORD)]
  const normalized = (word: string): string => word.toLowerCase().replace(/^ft$/, 'feet')
  const words = wordMatches.map(([word]) => normalized(word))
  const matches = notes
    .flatMap((note) => [...note.matchAll(/“([^”]*)”/g)])
    .map(([, quote = '']) => bestMatch(words, (quote.match(WORD) ?? []).map(normalized)))
    .filter((match) => match !== undefined)
    .sort(([one], [other]) => one - other)
  const spans: TextRange[] = []
  for (const [first, after] of matches) {
    const { index: start = 0 } = wordMatches[first] ?? {}
    const { index = 0, 0: last = '' } = wordMatches[after - 1] ?? {}
    const before = spans.at(-1)
    if (before && start < before[1]) before[1] = Math.max(before[1], index + last.length)
    else spans.push([start, index + last.length])
  }
  return spans
}
