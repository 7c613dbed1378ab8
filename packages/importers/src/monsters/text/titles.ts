import { BARE_LIMIT } from '../../stat-block/title/limits.ts'
import type { TextLine } from './lines.ts'

const WORD = "[\\p{Lu}\\d+][\\p{L}\\d'’/,&-]*"
const MINOR_WORD = 'of|the|and|or|in|to|an?|with|from|on|for|by|at|into|upon|as|&'
const LIMITS = '(?: ?[([][^()[\\]]{1,80}[)\\]]){0,2}'
const NAME = `(?=\\p{Lu})${WORD}(?: (?:${WORD}|${MINOR_WORD})){0,6}`

const IN_TITLE_CASE = new RegExp(
  `^(${NAME}${LIMITS})(?:[.:]| [-–—](?= \\p{Lu})|(?<=(?:[Dd]ay|[Rr]est|\\d|[Aa]ctions)[)\\]])|(?=[!?]))([!?]?)(?: |$|(?<=[.:])(?=\\p{Lu}[\\p{Ll} ]))`,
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

const NAME_BEFORE_LIMIT = new RegExp(`^${NAME}${LIMITS}(?: ?[-–—,:] ?| )$`, 'u')
const LIMIT = new RegExp(BARE_LIMIT, 'i')
const AFTER_LIMIT = new RegExp(`^(${LIMITS})(?:\\.|(?: [-–—]|:)?(?= \\p{Lu})|$)`, 'u')

/** A title whose limit has no brackets, as in "Acid Spray - Recharge 5-6." */
function withBareLimit(own: string): TitleMatch | undefined {
  const limit = LIMIT.exec(own.slice(0, 100))
  if (!limit || !NAME_BEFORE_LIMIT.test(own.slice(0, limit.index))) return undefined
  const end = limit.index + limit[0].length
  const [after, brackets = ''] = AFTER_LIMIT.exec(own.slice(end)) ?? []
  // In a list of spells, "Fly 1/Day Each:" or "Fly 1/Day:" starts the next group.
  if (after === undefined || (own[end] === ':' && limit[0].includes('/'))) return undefined
  return {
    title: own.slice(0, end + brackets.length),
    length: end + after.length,
    isCertain: false,
  }
}

/** These look like titles, but start a line in the middle of an ability. */
const NOT_A_TITLE =
  /^(?:hit|miss|(?:\w+ )?failures?|success|trigger|response|at will|cantrips|constant|melee|ranged|\w+ saving throw)\b[^.:]{0,30}:|^DC \d/i
const SENTENCE =
  /^(?:the|it|its|if|an?|each|on|in|while|when|this|that|otherwise|then)\b|\b(?:is|are|can|has|have|takes?|must|damage|ends?)\b/i

/** A usage limit or an attack's first words, which mark a title wherever the line is. */
const CERTAIN_TITLE =
  /^[^.:]*\((?:recharge|costs? \d|\d+\/day)|^[^.:]*[.:] ?(?:(?:Melee|Ranged) [\w ]{0,20}Attack(?: Roll)?:)/i

export interface TitleMatch {
  readonly title: string
  /** How much of the text the title takes up. */
  readonly length: number
  readonly isCertain: boolean
}

/** The title that a line would have if an ability began there. `text` includes the next line. */
export function titleOf(
  { title: marked, text: own }: TextLine,
  text: string,
): TitleMatch | undefined {
  if (marked && own.startsWith(marked) && !NOT_A_TITLE.test(own)) {
    const limits = /^(?: ?\([^()]*\))?[.:]?/.exec(own.slice(marked.length))?.[0] ?? ''
    return {
      title: `${marked}${limits}`,
      length: marked.length + limits.length,
      isCertain: true,
    }
  }
  const start = text.slice(0, 200)
  const limited = NOT_A_TITLE.test(start) ? undefined : withBareLimit(own)
  if (limited) return limited
  const loose = IN_SENTENCE_CASE.exec(start)
  const attack = BEFORE_AN_ATTACK.exec(start)
  const match =
    attack ?? IN_TITLE_CASE.exec(start) ?? (loose && !SENTENCE.test(loose[1] ?? '') ? loose : null)
  const [whole = '', words = '', mark = ''] = match ?? []
  const length = whole.trimEnd().length
  // Only limits in brackets make a title too long for its line.
  if (
    !match ||
    NOT_A_TITLE.test(start) ||
    (length > own.length && !(own.includes('(') || text.startsWith(`${own} (`)))
  )
    return undefined
  return {
    title: `${words}${mark}`,
    length,
    isCertain:
      CERTAIN_TITLE.test(start) ||
      (!!attack && !SENTENCE.test(words) && /Attack(?: Roll)?:/.test(start)),
  }
}
