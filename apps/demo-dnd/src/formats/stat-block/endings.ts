import type { Bond, Duration, EffectSpec, Trigger } from '../../rules/fifth/vocabulary/effect.ts'
import { SKILLS } from '../../rules/fifth/vocabulary/terms.ts'
import { anyOf, damageTypesOf, Grammar, type Rule, SELF, wordsIn } from './grammar.ts'
import { type Draft, merge } from './reading.ts'

type Effect = Partial<Draft<EffectSpec>>

const TURNS_IN_A_MINUTE = 10

/** No fight lasts longer than this. */
const LONGEST_MINUTES = 5

const endsOn = (on: Trigger['on'], when?: Draft<Trigger>['when']): Effect => ({
  triggers: [{ on, when, steps: [{ do: 'end' }] }],
})

function bondOf(ac: string, hp: string, rest: string): Draft<Bond> {
  const after = (label: string): string =>
    new RegExp(`${label} to ([^;]*)`, 'i').exec(rest)?.[1] ?? ''
  return {
    ac: Number(ac),
    hp: Number(hp),
    vulnerable: damageTypesOf(after('vulnerability')),
    immune: damageTypesOf(after('immunity')),
  }
}

export const BOND_RULE: Rule<Effect> = [
  'destroyed \\(AC <n>[;,] HP <n>((?:[;,] (?:vulnerability|immunity) to [\\w, ]+ damage)*)\\)',
  (effect, ac, hp, rest) => merge(effect, { bond: bondOf(ac, hp, rest) }),
]

const RULES: readonly Rule<Effect>[] = [
  [
    "(?:until|before) the (start|end) of (its|the target's|§'s) next turn",
    (effect, edge, whose) => {
      const of = whose.startsWith(SELF) ? 'source' : 'bearer'
      effect.until = { edge: edge.toLowerCase() as Duration['edge'], of }
    },
  ],
  [
    '(?:until|before) the end of (?:its|this) turn',
    (effect) => merge(effect, { until: { edge: 'end', of: 'current' } }),
  ],
  [
    '(?:for|after) <n> (minute|hour|day)s?',
    (effect, count, unit) => {
      if (unit.toLowerCase() !== 'minute' || Number(count) >= LONGEST_MINUTES) return
      effect.until = { edge: 'start', of: 'source', turns: Number(count) * TURNS_IN_A_MINUTE }
    },
  ],
  ['until § dies', (effect) => merge(effect, { needsSource: 'alive' })],
  [
    '(?:until|if) (?:it|the target) takes (?:any )?damage',
    (effect) => merge(effect, endsOn('damaged')),
  ],
  ['after a spell restores hit points to the target', (effect) => merge(effect, endsOn('healed'))],
  [
    'until it ends its turn with § out of line of sight',
    (effect) => merge(effect, endsOn('turnEnd', [{ is: 'inView', not: true }])),
  ],
  [
    '(?:until )?a creature within 5 feet of it takes an action to wake it',
    (effect) => merge(effect, { escape: { by: 'others' } }),
  ],
  [
    '(?:after )?(?:the target or a|as an action, a) creature within 5 feet of (?:it|§) (?:takes an action|can take an action|can pull)[\\w§, ]{1,60} by succeeding on a DC <n> \\w+ \\((\\w+)\\) check',
    (effect, dc, skill) => {
      const skills = wordsIn(skill, SKILLS)
      if (skills.length === 0) return false
      effect.escape = { by: 'anyone', dc: Number(dc), skills }
      return true
    },
  ],
  [
    'the target or a creature within 5 feet of it can detach § as an action',
    (effect) => merge(effect, { escape: { by: 'anyone' } }),
  ],
  [`until the \\w+ is ${BOND_RULE[0]}`, BOND_RULE[1]],
]

const ENDINGS = new Grammar<Effect>([...RULES, ['or', () => true]])

/** A pattern for a list of ways in which an effect ends, as one group. */
export const ENDING = `(${anyOf(RULES)}(?:(?:,? or |, )${anyOf(RULES)})*)`

export const WHILE_GRAPPLED = 'until the grapple ends'

/** The same, or nothing, after the words for an effect. */
export const SPAN = `(?: (${WHILE_GRAPPLED}|${ENDING.slice(1)})?`

/** What a match of `ENDING` or `SPAN` adds to an effect. */
export function endingOf(text: string): Effect | undefined {
  const effect = {}
  return ENDINGS.reads(text, effect) ? effect : undefined
}
