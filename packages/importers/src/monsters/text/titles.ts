import type { TextLine } from './lines.ts'

const WORD = "[\\p{Lu}\\d+][\\p{L}\\d'’/,&-]*"
const SMALL = 'of|the|and|or|in|to|an?|with|from|on|for|by|at|into|upon|as|&'
const LIMITS = '(?: ?\\([^()]{1,80}\\)){0,2}'

const IN_TITLE_CASE = new RegExp(
  `^((?=\\p{Lu})${WORD}(?: (?:${WORD}|${SMALL})){0,6}${LIMITS})(?:[.:]|(?<=(?:[Dd]ay|[Rr]est|\\d|[Aa]ctions)\\))|(?=[!?]))([!?]?)(?: |$)`,
  'u',
)
const IN_SENTENCE_CASE = new RegExp(
  `^(\\p{Lu}[\\p{L}'’-]+(?: [\\p{L}'’-]+){1,3}${LIMITS})[.:]() `,
  'u',
)
const BEFORE_AN_ATTACK = new RegExp(
  `^(${WORD}(?: ${WORD}){0,3}?)(?: [-–—])?() (?=(?:Melee|Ranged)\\b.{0,30}Attack)`,
  'u',
)

/** These open a line in the midst of an ability. */
const NO_TITLE =
  /^(?:hit|miss|(?:\w+ )?failures?|success|trigger|response|at will|cantrips|constant|melee|ranged|\w+ saving throw)\b[^.:]{0,30}:|^DC \d/i
const SENTENCE =
  /^(?:the|it|its|if|an?|each|on|in|while|when|this|that|otherwise|then)\b|\b(?:is|are|can|has|have|takes?|must|damage|ends?)\b/i

/** What no sentence holds, so that it marks a title wherever it stands. */
const SURE =
  /^[^.:]*\((?:recharge|costs? \d|\d+\/day)|^[^.:]*[.:] (?:(?:Melee|Ranged) [\w ]{0,20}Attack(?: Roll)?:)/i

export interface Titled {
  readonly title: string
  /** How much of the text the title takes up. */
  readonly length: number
  readonly isSure: boolean
}

/** The title that a line would have if an ability began there. `text` runs on into the next line. */
export function titleOf({ title: marked, text: own }: TextLine, text: string): Titled | undefined {
  if (marked && own.startsWith(marked) && !NO_TITLE.test(own)) {
    const limits = /^(?: ?\([^()]*\))?[.:]?/.exec(own.slice(marked.length))?.[0] ?? ''
    return {
      title: `${marked}${limits}`,
      length: marked.length + limits.length,
      isSure: true,
    }
  }
  const start = text.slice(0, 200)
  const loose = IN_SENTENCE_CASE.exec(start)
  const attack = BEFORE_AN_ATTACK.exec(start)
  const match =
    attack ?? IN_TITLE_CASE.exec(start) ?? (loose && !SENTENCE.test(loose[1] ?? '') ? loose : null)
  const [whole = '', words = '', mark = ''] = match ?? []
  const length = whole.trimEnd().length
  // Only limits in brackets make a title too long for its line.
  if (
    !match ||
    NO_TITLE.test(start) ||
    (length > own.length && !(own.includes('(') || text.startsWith(`${own} (`)))
  )
    return undefined
  return {
    title: `${words}${mark}`,
    length,
    isSure:
      SURE.test(start) || (!!attack && !SENTENCE.test(words) && /Attack(?: Roll)?:/.test(start)),
  }
}
