import type { StatBlockEntry } from '../entry.ts'
import { oneLine } from '../plain.ts'

// Finds a limit on uses that is not in the title's brackets. `title.ts` reads what it means.

export const TIMES =
  '(?:once|twice|thrice|(?:\\d{1,3}|one|two|three|four|five|six|seven|eight|nine|ten) (?:times?|uses?)|\\d{1,3} ?[x×]?)'
export const PER = '(?: ?/ ?| (?:per|an?|each|every) )'
export const REST = '(?:(?:short|long)(?:(?: or (?:an? )?| ?/ ?)(?:short|long))? )?rest'

/** Within one fight, nothing comes back that takes this long. */
export const LONG_PERIOD = `(?:day|night|dawn|week|month|year|hour|encounter|combat|fight|battle|[sl]r|${REST})`

export const RECHARGE_ROLL =
  'recharges?:? ?(?:on (?:a (?:roll of )?)?)?([2-6])(?:\\+|(?: ?(?:[-–—−,/]|or|to) ?[3-6]){0,4})'
export const AFTER_A_REST = `recharges?:? (?:(?:after|on|with|following) )?(?:an? )?${REST}`

const USES = `${TIMES}${PER}${LONG_PERIOD}`

/** A limit that needs no brackets to be known for one. */
export const BARE_LIMIT = `(?<![\\w/])(?:${USES}(?: each| only)?(?:, or \\d/day in lair)?|(?:1/|once per )(?:turn|round)|${RECHARGE_ROLL.replace('([', '(?:[')}|${AFTER_A_REST}|costs? \\d (?:legendary )?actions?)(?!\\w)`

/** Longer text is not read. */
const LONGEST_TEXT = 5000

const MAY_HOLD_LIMIT = new RegExp(`^[([]|${BARE_LIMIT}|\\b(?:rest|dawn)\\b`, 'i')

const HAS_USES = new RegExp(`${USES}|\\brecharge`, 'i')
const OPENING_BRACKET = /^[([]([^()[\]]{1,80})[)\]][.:,]? (?=\S)/
const IS_LIMIT = new RegExp(`${BARE_LIMIT}|\\b(?:recharge|only|bloodied)`, 'i')
/** "1/day: fireball" opens a list of spells, and "once per turn" may limit only a part. */
const OPENING_LIMIT = new RegExp(
  `^(?:(${BARE_LIMIT})\\.|(?!\\d+/)(${USES})[,:]?|(recharge \\d(?:-6)?)[:,]?) (?=\\S)`,
  'i',
)

const OTHERS = '(?:targets?|creatures?|victims?|wielder|wearer)\\b'
const OWNER = `(?:it|he|she|(?!(?:an?|each|any|that) )(?:(?!${OTHERS})[\\w'-]+ ){0,3}?(?!${OTHERS})[\\w'-]+)`
const THIS = '(?:this(?: (?:action|ability|attack|trait|feature|reaction|bonus action|power))?)'
const DO_THIS = `(?:do (?:so|this)|(?:use|take|make) (?:${THIS}|it))`
const CANNOT = "(?:can't|cannot|can not)"
const FINISH_A_REST = `(?:finish(?:es)?|completes?|takes?) an? ${REST}`
const AFTER_USE = `(?:(?:once|after) (?:used|${OWNER} (?:uses|has used|does|takes) (?:so|${THIS})),? )?`

/** Each gives the limit as its one group, or has no group and allows one use. */
const LIMIT_SENTENCES = [
  `${OWNER} (?:can|may) (?:only )?${DO_THIS} (?:only |up to )?(${USES})`,
  `${THIS} (?:can (?:only )?be used|is usable) (?:only |up to )?(${USES})`,
  `(?:usable (?:only )?)?(${USES})`,
  `${THIS} (${RECHARGE_ROLL.replace('([', '(?:[')}|${AFTER_A_REST})`,
  `${AFTER_USE}${OWNER} ${CANNOT} ${DO_THIS} again until (?:(?:it|he|she) ${FINISH_A_REST}|the next (?:dawn|day))`,
  `${AFTER_USE}${OWNER} must ${FINISH_A_REST} before (?:it|he|she) can ${DO_THIS} again`,
].map((source) => ({
  whole: new RegExp(`^${source}\\.?$`, 'i'),
  part: new RegExp(`(?:^|, | and )(?=\\S+ \\S+ )${source}(?![\\w])`, 'i'),
}))

/**
 * A sentence that says no more than the limit is taken out. One that says more stays, for the reader
 * to play or to mark.
 */
function limitInSentences(text: string): { limit: string; rest: string } | undefined {
  const sentences = text.split(/(?<=\.) /)
  for (const [at, sentence] of sentences.entries()) {
    // After "the target can repeat the save", "it" is the target.
    if (/\b(?:repeats?|escape)\b/.test(sentences[at - 1] ?? '') && /^it /i.test(sentence)) continue
    if (!MAY_HOLD_LIMIT.test(sentence)) continue
    for (const { whole, part } of LIMIT_SENTENCES) {
      const alone = whole.exec(sentence)
      const match = alone ?? (/\b(?:this|do so)\b/i.test(sentence) && part.exec(sentence))
      if (match)
        return {
          limit: match[1] ?? '1/Day',
          rest: alone && sentences.length > 1 ? sentences.toSpliced(at, 1).join(' ') : text,
        }
    }
  }
  return undefined
}

function limitIn(text: string): { limit: string; rest: string } | undefined {
  if (text.length > LONGEST_TEXT || !MAY_HOLD_LIMIT.test(text)) return undefined
  const [bracket, inside = ''] = OPENING_BRACKET.exec(text) ?? []
  if (bracket && IS_LIMIT.test(inside)) return { limit: inside, rest: text.slice(bracket.length) }
  const [opening, ...limits] = OPENING_LIMIT.exec(text) ?? []
  return opening
    ? { limit: limits.join(''), rest: text.slice(opening.length) }
    : limitInSentences(text)
}

/** The entry as the reader takes it: plain, on one line, and with its limit in its title. */
export function entryToRead({ cost, title, text }: StatBlockEntry): StatBlockEntry {
  const line = { cost, title: oneLine(title), text: oneLine(text) }
  const found = HAS_USES.test(line.title) ? undefined : limitIn(line.text)
  return found ? { cost, title: `${line.title} (${found.limit})`, text: found.rest } : line
}
