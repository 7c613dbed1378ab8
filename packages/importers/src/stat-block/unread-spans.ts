type Span = [start: number, end: number]

const WORD = /[\p{L}\d]+/gu

/** The reader quotes a few words in its own spelling, such as "feet" or the creature's name. */
const MOST_SKIPPED = 3

/** The stretch of `words` that follows the quote most closely, as places in that list. */
function bestRun(words: readonly string[], quote: readonly string[]): Span | undefined {
  let best: Span | undefined
  let most = quote.length / 2
  for (const [first, word] of words.entries()) {
    const from = quote.slice(0, MOST_SKIPPED).indexOf(word)
    if (from < 0) continue
    let [end, found] = [first, 0]
    for (const wanted of quote.slice(from)) {
      const gap = words.slice(end, end + MOST_SKIPPED).indexOf(wanted)
      if (gap >= 0) [end, found] = [end + gap + 1, found + 1 - gap / MOST_SKIPPED]
    }
    if (found > most) [best, most] = [[first, end], found]
  }
  return best
}

/** Where in an ability's own text the words lie that its notes quote as not understood. */
export function unreadSpans(text: string, notes: readonly string[]): Span[] {
  const places = [...text.matchAll(WORD)]
  const spelt = (word: string): string => word.toLowerCase().replace(/^ft$/, 'feet')
  const words = places.map(([word]) => spelt(word))
  const runs = notes
    .flatMap((note) => [...note.matchAll(/“([^”]*)”/g)])
    .map(([, quote = '']) => bestRun(words, (quote.match(WORD) ?? []).map(spelt)))
    .filter((run) => run !== undefined)
    .sort(([one], [other]) => one - other)
  const spans: Span[] = []
  for (const [first, after] of runs) {
    const { index: start = 0 } = places[first] ?? {}
    const { index = 0, 0: last = '' } = places[after - 1] ?? {}
    const before = spans.at(-1)
    if (before && start < before[1]) before[1] = Math.max(before[1], index + last.length)
    else spans.push([start, index + last.length])
  }
  return spans
}
