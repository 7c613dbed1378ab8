import { effect, not, provided, THIS_TURN } from '@encounter-lab/content/builders.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import { readTests } from '../phrases/test-phrases.ts'
import { AbilityBuilder, merge, type Steps, type Tests } from '../prose/ability-builder.ts'
import { scanProse } from '../prose/scan.ts'
import { assumeLimits } from '../prose/unread-limits.ts'
import { hasAttack } from './names.ts'
import { usesIn, type Way } from './parts.ts'
import { COUNT, numberOf, tokensOf } from './tokens.ts'

const ENDS_CONDITION = '(?:,(?! and)|(?= (?:the )?target| it | §| creature[: ]))'
const TARGET =
  '(?: (?:against )?((?:the same|one|1|an?) [^,]{0,60}?(?:target|creature|opponent|foe|humanoid)(?: that[^,]{1,60})?))?'
const ONE_TURN = '(?: (?:in|on|during) (?:the same|one|a single|a|its) (?:turn|round))?'

/** "If both claws hit one creature," and "If it hits one creature with both claws,". */
const CONDITIONS = [
  { regex: `(?:it|s?he|§) hits${TARGET} with ([^,]{1,80}?)`, attacks: 2, target: 1 },
  { regex: `([^,]{1,80}?) hits?${TARGET}`, attacks: 1, target: 2 },
].map((one) => ({
  ...one,
  regex: new RegExp(`^(?:if|when) ${one.regex}${ONE_TURN}${ENDS_CONDITION}(?: then)? `, 'i'),
}))

export const isAboutHits = (sentence: string): boolean =>
  /^(?:if|when) [^,]{0,100}\bhits?\b/i.test(sentence)

const HOW_MANY = new RegExp(
  `\\b(?:at least |all |any )?(both|either|th(?:at|is)|${COUNT})(?: or more)?\\b`,
  'i',
)
const MOST_HITS = 4

/** The attacks that count, and how many of them have to hit. */
function hitsOf(
  builder: AbilityBuilder,
  ways: readonly Way[],
  words: string,
): { names: string[]; count: number } | undefined {
  const [found = '', number = ''] = HOW_MANY.exec(words) ?? []
  const tokens = tokensOf(words.replace(found, ''), builder)
  if (!tokens.every(({ is }) => /^(?:name|attack|and|or)$/.test(is))) return undefined
  const named = tokens.flatMap(({ names = [] }) => names)
  const all = ways.flatMap(({ parts }) => parts.flatMap(({ options }) => options))
  const names = [
    ...new Set(named.length > 0 ? named : all.filter((name) => hasAttack(builder, [name]))),
  ]
  const most = Math.max(
    ...ways.map(({ parts }) =>
      usesIn(parts.filter(({ options }) => options.some((name) => names.includes(name)))),
    ),
  )
  const isEach = tokens.some(({ is }) => is === 'and')
  const count =
    number && !/either|th[ai]/i.test(number) ? numberOf(number) : isEach ? names.length : 1
  // Of more attacks than that, it would matter which ones hit.
  const isUnclear =
    (isEach || (named.length === 0 && /both|th[ai]/i.test(number))) && most !== count
  return count >= 1 && count <= Math.min(most, MOST_HITS) && !isUnclear
    ? { names, count }
    : undefined
}

function testsOf(builder: AbilityBuilder, target = ''): Tests | undefined {
  const phrase = target
    .replace(/^(?:the same|one|1|an?)(?: single)? |\b(?:target|creature|opponent|foe)\b/gi, '')
    .trim()
  return phrase ? readTests(phrase, builder.ability.name)?.tests : []
}

const markOf = (hits: number): string => `Hit ${hits} of a Multiattack`
const hasMark = (hits: number): Test => ({ is: 'under', names: [markOf(hits)], mine: true })

/** Counts this turn's hits on the target, with an effect for each, and takes `steps` at the last. */
function counted(hits: number, steps: readonly Step[] = []): Step[] {
  const now = [effect(markOf(hits), { quiet: true, until: THIS_TURN }), ...steps]
  return hits === 1 ? now : [provided([hasMark(hits - 1)], now, counted(hits - 1))]
}

/** "If both attacks hit one creature, …". Returns the parts of the text that it can't read. */
export function readHits(builder: AbilityBuilder, ways: readonly Way[], text: string): string[] {
  const condition = CONDITIONS.find(({ regex }) => regex.test(text))
  const match = condition?.regex.exec(text)
  if (!condition || !match) return [text]
  const hits = hitsOf(builder, ways, match[condition.attacks] ?? '')
  const tests = testsOf(builder, match[condition.target])
  if (!hits || !tests) return [text]
  const inner = new AbilityBuilder({ name: builder.ability.name, cost: 'passive' }, builder.context)
  inner.triggerOn('hits')
  inner.subject = 'target'
  const rest = text.slice(match[0].length).replace(/ as a bonus action| immediately/gi, '')
  const unread = scanProse(rest, inner)
  assumeLimits(inner, unread)
  const { steps, when: more, target } = inner.container
  const { triggers = [], ...others } = inner.ability.grants ?? {}
  if (steps.length === 0 || target || triggers.length > 1 || Object.keys(others).length > 0)
    return [text]
  if (/as a bonus action/i.test(text) && builder.context.hasBonusActions)
    builder.noteMissing('What follows its hits takes no bonus action.')
  const when: Test[] = [
    { is: 'by', names: hits.names },
    { is: 'ownTurn', self: true },
    not(hasMark(hits.count)),
    ...tests,
    ...more,
  ]
  const trigger = {
    on: 'hits' as const,
    when: when as Tests,
    steps: counted(hits.count, [{ do: 'afterwards', steps }]) as Steps,
  }
  merge(builder.ability, { grants: { triggers: [trigger] }, missing: inner.ability.missing ?? [] })
  return unread
}
