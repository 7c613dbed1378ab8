import type { Bond, Duration, EffectSpec, Trigger } from '@encounter-lab/rules-5e/schema/effect.ts'
import { SKILLS } from '@encounter-lab/rules-5e/schema/terms.ts'
import { type Mutable, merge } from './ability-builder.ts'
import { anyOf, countOf, damageTypesOf, Grammar, type Rule, SELF, wordsIn } from './grammar.ts'
import { compiledSeparately } from './pattern.ts'
import { TARGET_NOUN } from './wording.ts'

type EffectFields = Partial<Mutable<EffectSpec>>

const TURNS_IN: Readonly<Record<string, number>> = { round: 1, minute: 10 }

const LONGEST_FIGHT_IN_ROUNDS = 50

const endsOn = (on: Trigger['on'], when?: Mutable<Trigger>['when']): EffectFields => ({
  triggers: [{ on, when, steps: [{ do: 'end' }] }],
})

function bondOf(ac: string, hp: string, rest: string): Mutable<Bond> {
  const after = (label: string): string =>
    new RegExp(`${label} to ([^;]*)`, 'i').exec(rest)?.[1] ?? ''
  return {
    ac: Number(ac),
    hp: Number(hp),
    vulnerable: damageTypesOf(after('vulnerability')),
    immune: damageTypesOf(after('immunity')),
  }
}

/** The AC and hit points of a web or a rope, which ends its effect when it is destroyed. */
export const BOND_RULE: Rule<EffectFields> = [
  `destroyed \\(AC <n>[;,] HP <n>((?:[;,] (?:vulnerability|immunity) to ${anyOf([['<damageTypes>', () => true]])} damage){0,2})\\)`,
  (effect, ac, hp, rest) => merge(effect, { bond: bondOf(ac, hp, rest) }),
]

const RULES: readonly Rule<EffectFields>[] = [
  [
    "(?:until|before) the (start|end) of (its|the target's|the creature's|§'s) next turn",
    (effect, startOrEnd, whose) => {
      const of = whose.startsWith(SELF) ? 'source' : 'bearer'
      effect.until = { edge: startOrEnd.toLowerCase() as Duration['edge'], of }
    },
  ],
  [
    '(?:until|before) the end of (?:its|this) turn',
    (effect) => merge(effect, { until: { edge: 'end', of: 'current' } }),
  ],
  [
    '(?:for|after) <count> (round|minute|hour|day)s?',
    (effect, count, unit) => {
      const turns = countOf(count) * (TURNS_IN[unit.toLowerCase()] ?? LONGEST_FIGHT_IN_ROUNDS)
      if (turns < LONGEST_FIGHT_IN_ROUNDS) effect.until = { edge: 'start', of: 'source', turns }
    },
  ],
  [
    'until initiative (?:count )?20 (?:on|of) the (?:next|following) round',
    (effect) => merge(effect, { until: { edge: 'start', of: 'lair' } }),
  ],
  // These add nothing: the spells already end any such effect, and a rest comes after the fight.
  [
    'until (?:(?:it|the creature) is )?(?:freed|removed|lifted) by (?:the|a) (?:(?:greater|lesser) restoration|remove curse) spell(?: or (?:other|similar) magic)?',
    () => true,
  ],
  [
    `until (?:the disease is cured|magic such as the lesser restoration spell removes the \\w+|(?:it|the ${TARGET_NOUN}) finishes a (?:short or )?long rest)`,
    () => true,
  ],
  ['until § dies', (effect) => merge(effect, { needsSource: 'alive' })],
  [
    '(?:until|if) (?:it|the target|the creature) takes (?:any )?damage',
    (effect) => merge(effect, endsOn('damaged')),
  ],
  [
    'after a spell restores hit points to the target',
    (effect) => merge(effect, endsOn('healed', [{ is: 'spell' }])),
  ],
  [
    'until it ends its turn with § out of line of sight',
    (effect) =>
      merge(
        effect,
        endsOn('turnEnd', [{ is: 'any', tests: [{ is: 'inView', not: true }, { is: 'blindTo' }] }]),
      ),
  ],
  [
    '(?:until |if )?(?:a creature within 5 feet of it|another creature|someone) (?:takes|uses) (?:an|its) action to (?:wake it|shake it awake)',
    (effect) => merge(effect, { escape: { by: 'others' } }),
  ],
  [
    '(?:after )?(?:the target or a|as an action, a) creature within 5 feet of (?:it|§) (?:(?:takes|can take) an action to (?:stanch the wound|try to detach §), doing so|can pull a creature(?: or an object)? out of (?:it|§)) by succeeding on a DC <n> \\w+ \\((\\w+)\\) check',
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

const DURATIONS = new Grammar<EffectFields>([...RULES, ['or', () => true]])

const DURATION_LIST = `${anyOf(RULES)}(?:(?:,? or |, )${anyOf(RULES)}){0,5}`

/** A pattern for a list of ways in which an effect ends, as one group. */
export const DURATION = compiledSeparately(`(${DURATION_LIST})`)

export const WHILE_GRAPPLED = '(?:until (?:the|this) grapple ends|while grappled)'

/** Like `DURATION`, but optional, with a space before it, and also "until the grapple ends". */
export const OPTIONAL_DURATION = compiledSeparately(`(?: (${WHILE_GRAPPLED}|${DURATION_LIST}))?`)

/** The fields that a match of `DURATION` or `OPTIONAL_DURATION` adds to an effect. */
export function durationOf(text: string): EffectFields | undefined {
  const effect = {}
  return DURATIONS.readsAll(text, effect) ? effect : undefined
}
