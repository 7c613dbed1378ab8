/** Words that change no rule wherever they stand. "And", "or", "not" and the like are left out. */
const SMALL_WORDS =
  '§ a an the its it itself any all that this to of on in as at is be can also other such'.split(
    ' ',
  )

/**
 * A pattern for a stock trait in any of its wordings: its key words in order, with `~` wherever
 * small words and those of `vocabulary` may stand. Any other word there stops the match.
 */
export function paraphrase(keyWords: string, vocabulary = ''): string {
  const words = [...SMALL_WORDS, ...vocabulary.split(' ').filter(Boolean)].join('|')
  return keyWords
    .replaceAll('~', `(?:,? (?:${words})(?:'s)?(?![\\w-])){0,16},?`)
    .replace(/,\?$/, '')
}
