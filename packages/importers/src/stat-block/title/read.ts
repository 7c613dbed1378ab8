import { SECOND_PHASE } from '@encounter-lab/content/second-phase.ts'
import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import { SIZES } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import { formName } from '../clauses/shape-shifting.ts'
import type { StatBlockEntry } from '../entry.ts'
import { countOf, Grammar, type Rule } from '../grammar/grammar.ts'
import { type Mutable, merge } from '../prose/ability-builder.ts'
import { AFTER_A_REST, BARE_LIMIT, LONG_PERIOD, PER, RECHARGE_ROLL, TIMES } from './limits.ts'

type Titled = Mutable<Ability>

export const LEGENDARY_RESISTANCE = /^legendary resistances?$/i
const USUAL_RESISTANCES = 3

function timesOf(words: string): number {
  const [first = ''] = /^\d+|^[a-z]+/.exec(words.toLowerCase()) ?? []
  return ['once', 'twice', 'thrice'].indexOf(first) + 1 || countOf(first)
}

const onlyWhile = (ability: Titled, test: Mutable<Test>): void => merge(ability, { when: [test] })

const USES: readonly Rule<Titled>[] = [
  [
    `(?:usable )?(${TIMES})${PER}${LONG_PERIOD}(?: each| only)?(?:,? or <n>(?:/day)? (?:when )?in (?:its )?lair)?`,
    (ability, times, inLair) =>
      timesOf(times) > 0 &&
      merge(ability, {
        uses: { count: timesOf(times), inLair: inLair ? Number(inLair) : undefined },
      }),
  ],
  [
    `${AFTER_A_REST}|recharges? (?:at dawn|daily|after \\d{1,3} (?:minutes|hours?|days?))`,
    (ability) => merge(ability, { uses: { count: 1 } }),
  ],
  [
    RECHARGE_ROLL,
    (ability, least) => merge(ability, { uses: { count: 1, recharge: Number(least) } }),
  ],
  [
    `(${TIMES})${PER}(turn|round)`,
    (ability, times, period) =>
      merge(ability, {
        uses: {
          count: timesOf(times),
          ...(/turn/i.test(period) ? { perTurn: true } : { recharge: 1 }),
        },
      }),
  ],
  [
    '<count> (?:uses?|charges?)|(?:single|one)[ -]use',
    (ability, count) => merge(ability, { uses: { count: count ? countOf(count) : 1 } }),
  ],
  [
    '(?:costs? )?<count>(?: (?:legendary )?actions?|$)',
    (ability, count) =>
      ability.cost === 'legendary' &&
      merge(ability, { points: countOf(count) === 1 ? undefined : countOf(count) }),
  ],
  [
    '<n>$',
    (ability, count) =>
      LEGENDARY_RESISTANCE.test(ability.name) && merge(ability, { uses: { count: Number(count) } }),
  ],
]

const SIZE = `(?:${SIZES.join('|')})`
const WHILE = '(?:only )?(?:(?:while|when|if) )?'

const STATES: readonly Rule<Titled>[] = [
  [
    `${WHILE}(?:bloodied|(?:at or )?below half (?:its )?hit points)(?: only)?`,
    (ability) => onlyWhile(ability, { is: 'bloodied', self: true }),
  ],
  [
    `${WHILE}(?:at )?<n> (?:hit points or (?:fewer|less)|or fewer hit points)(?: only)?`,
    (ability, most) => onlyWhile(ability, { is: 'hp', atMost: Number(most), self: true }),
  ],
  [
    'requires temporary hit points',
    (ability) => onlyWhile(ability, { is: 'hasTemporaryHp', self: true }),
  ],
  [
    `${WHILE}(?:in )?(?:${SIZE} or )?(?:(?!not? |non)\\w{1,20} )??((?!bloodied|gaze)\\w{1,30}(?:(?:,? (?:or|and) |, |/)\\w{1,30}){0,4}) forms?(?: only)?`,
    (ability, list) =>
      onlyWhile(ability, {
        is: 'form',
        names: list.split(/,? (?:or|and) |, |\//i).map(formName),
        self: true,
      }),
  ],
  ['mythic trait', () => true],
  ['mythic', (ability) => onlyWhile(ability, { is: 'under', names: [SECOND_PHASE], self: true })],
]

const SPELL_LEVEL = '([1-9])(?:st|nd|rd|th)[ -]level|level ([1-9])'

const LABELS: readonly Rule<Titled>[] = [
  [`(?:${SPELL_LEVEL}|cantrip)(?: spell)?`, (ability) => merge(ability, { magical: true })],
  ['v(?=$|[,;])', (ability) => merge(ability, { verbal: true })],
  [
    'concentration',
    (ability) => merge(ability, { missing: ['It goes on without concentration.'] }),
  ],
  // A creature is assumed to have its own gear.
  [
    'requires …(?=$|[;,)])|\\w{1,20} (?:in \\w{1,20} form|while shape-?shifted)|[sm](?=$|[,;])',
    () => true,
  ],
  [
    'at[ -]will|psionics?|gaze|disease|poison|curse|injury|melee|ranged|thrown|(?:wielded )?(?:one|two)[ -]handed',
    () => true,
  ],
]

const LIMITS = new Grammar<Titled>([...USES, ...LABELS, ...STATES])
const USES_ONLY = new Grammar<Titled>(USES)

/** Words that count, ration or set a condition. Dice do not. */
const MAY_LIMIT =
  /(?<![\dd+])\d+(?![\dd])|\b(?:once|twice|per|only|recharg\w*|rests?|daily|uses?|charges?|limit\w*|special|while|when\w*|if|unless|after|until|requires?|needs?|must|has|costs?)\b/i

const BRACKET = /[([]((?:[^()[\]]|\([^()]*\))*)[)\]]?/g
const HAS_LIMIT = new RegExp(`[([]|${BARE_LIMIT}`, 'i')
const EACH_BARE_LIMIT = new RegExp(BARE_LIMIT, 'gi')

/** A limit may stand anywhere in a title, with or without brackets. */
export function splitTitle(title: string): { name: string; limits: string[] } {
  if (!HAS_LIMIT.test(title)) return { name: title.trim(), limits: [] }
  const limits: string[] = []
  const take = (limit: string): string => {
    limits.push(limit.trim())
    return '\n'
  }
  const [name, ...after] = title
    .replace(BRACKET, (_, inside) => take(inside))
    .replace(EACH_BARE_LIMIT, take)
    .split('\n')
    .map((words) => words.replace(/^[ ,;:.–—-]+|[ ,;:.–—-]+$/g, ''))
    .filter(Boolean)
  return name ? { name, limits: [...limits, ...after] } : { name: title.trim(), limits: [] }
}

export const nameIn = (title: string): string => splitTitle(title).name

const LEVEL_IN_BRACKETS = new RegExp(`\\((?:${SPELL_LEVEL})`, 'i')

/** The level of a spell that is written out as an ability, as in "Fireball (3rd-Level)". */
export function spellLevelIn(title: string): number | undefined {
  const [, level, other] = LEVEL_IN_BRACKETS.exec(title) ?? []
  return Number(level ?? other) || undefined
}

/** Reads what it can, and returns the words between. */
function unreadIn(limits: string, ability: Titled): string[] {
  const unread = ['']
  for (let at = 0; at < limits.length; ) {
    const word = /^[^ ,;:]*[ ,;:]*/.exec(limits.slice(at))?.[0] ?? ''
    // An unknown word such as "not" may turn a state round, so only uses are read after one.
    const isAfterUnknown = /[^,;:] $/.test(unread.at(-1) ?? '')
    const end = (isAfterUnknown ? USES_ONLY : LIMITS).applyFirstMatch(limits, at, ability)
    if (end === undefined) unread.push(`${unread.pop()}${word}`)
    else unread.push('')
    at = end ?? at + word.length
  }
  return unread.map((words) => words.replace(/^[ ,;:.]+|[ ,;:.]+$/g, '')).filter(Boolean)
}

/** The name, and the limits beside it. A limit that is not understood allows one use. */
export function readTitle({ title, cost }: StatBlockEntry): Titled {
  const { name, limits } = splitTitle(title)
  const ability: Titled = { name, cost }
  const unread = limits.flatMap((limit) => unreadIn(limit, ability))
  const missing = unread.map((words) => `Not understood: “${words}”.`)
  if (!ability.uses && LEGENDARY_RESISTANCE.test(name)) ability.uses = { count: USUAL_RESISTANCES }
  if (!ability.uses && unread.some((words) => MAY_LIMIT.test(words))) {
    ability.uses = { count: 1 }
    missing.push('That may be a limit, so it has one use in a fight.')
  }
  if (missing.length > 0) merge(ability, { missing })
  return ability
}
