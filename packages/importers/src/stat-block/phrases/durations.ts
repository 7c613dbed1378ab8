import type { Bond, Duration, EffectSpec, Trigger } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { DamageType } from '@encounter-lab/rules-5e/schema/terms.ts'
import { SKILLS } from '@encounter-lab/rules-5e/schema/terms.ts'
import { diceOf, meanOf } from '@encounter-lab/tabletop/dice.ts'
import {
  anyOf,
  countOf,
  damageTypesOf,
  Grammar,
  type Rule,
  SELF,
  wordsIn,
} from '../grammar/grammar.ts'
import { compiledSeparately } from '../grammar/pattern.ts'
import { TARGET_NOUN } from '../grammar/wording.ts'
import { type Mutable, merge } from '../prose/ability-builder.ts'

type EffectFields = Partial<Mutable<EffectSpec>>

const TURNS_IN: Readonly<Record<string, number>> = { round: 1, turn: 1, minute: 10 }

const LONGEST_FIGHT_IN_ROUNDS = 50

const endsOn = (on: Trigger['on'], when?: Mutable<Trigger>['when']): EffectFields => ({
  triggers: [{ on, when, steps: [{ do: 'end' }] }],
})

/** The AC and hit points of a web or a rope, which ends its effect when it is destroyed. */
export function bondIn(words: string): Mutable<Bond> | undefined {
  const [, ac] = /\bAC:? (\d+)/i.exec(words) ?? []
  const [, hp] =
    /(?:\b(?:hp|hit points):? (?=\d)|(?=\b\d+ (?:hp|hit points)))(\d+)/i.exec(words) ?? []
  const typesAfter = (label: string): DamageType[] =>
    damageTypesOf(
      new RegExp(`${label}(.*?)(?:;|immun|vulnerab|resist|$)`, 'i').exec(words)?.[1] ?? '',
    )
  if (!ac || !hp) return undefined
  return {
    ac: Number(ac),
    hp: Number(hp),
    vulnerable: typesAfter('vulnerab'),
    immune: typesAfter('immun'),
  }
}

const RULES: readonly Rule<EffectFields>[] = [
  [
    "(?:until|before) the (start|end) of (its|(?:the |that )?(?:target|creature)'s|§'s) (?:next|following) turn",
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
    '(?:for|after|(?=\\d))(?: (?:up to|the next))? ?(?:(an?|the next)|<count>|(\\d{1,2}d\\d{1,2}(?: ?\\+ ?\\d{1,2})?)) (round|turn|minute|hour|day|week)s?',
    (effect, one, count, formula, unit) => {
      const dice = formula ? diceOf(formula) : undefined
      const units = dice ? Math.round(meanOf(dice)) : one ? 1 : countOf(count)
      const turns = units * (TURNS_IN[unit.toLowerCase()] ?? LONGEST_FIGHT_IN_ROUNDS)
      // Rolled minutes outlast nearly every fight.
      if (turns >= LONGEST_FIGHT_IN_ROUNDS || (dice && turns > units)) return
      effect.until = { edge: 'start', of: 'source', turns, ...(dice && { rolled: dice }) }
    },
  ],
  ['permanently|indefinitely', () => true],
  [
    'until initiative (?:count )?20 (?:on|of) the (?:next|following) round',
    (effect) => merge(effect, { until: { edge: 'start', of: 'lair' } }),
  ],
  // These add nothing: the spells already end any such effect, and a rest comes after the fight.
  [
    "until (?=[^.;]{0,120}\\b(?:rest|cured|restoration|remove curse|dispelled)\\b)(?:(?!\\b(?:action|sav|damage|turn|dies|and (?:it|the|is|has|can))|,(?! or)| or until)[a-z§' ,-]){1,160}(?<![ ,])",
    () => true,
  ],
  // It has no reason to.
  [
    'until § (?:(?:takes|uses) a bonus action to end (?:it|the effect)|(?:ends|dismisses) (?:it|the effect)(?: as a bonus action)?)',
    () => true,
  ],
  ['until (?:it is )?(?:removed|cured) by (?:any )?magic that cures diseases?', () => true],
  ['until § (?:dies|is destroyed|is slain)', (effect) => merge(effect, { needsSource: 'alive' })],
  [
    '(?:until|if|when) (?:it|the target|the creature) takes (?:any )?damage',
    (effect) => merge(effect, endsOn('damaged')),
  ],
  [
    '(?:until|if|when|unless) (?:it|the (?:[a-z]+ )?(?:target|creature)) (?:receives (?:any )?magical healing|is magically healed)',
    (effect) => merge(effect, endsOn('healed', [{ is: 'magical' }])),
  ],
  [
    'until the (?:song|music|melody|tune|dance) ends',
    (effect) => merge(effect, { needsSource: 'able' }),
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
    '(?:until |if |when )?(?:a creature(?: within 5 feet of it)?|another creature|someone) (?:takes|uses) (?:an|its) action to (?:wake (?:it|the [a-z]+)(?: up)?|(?:shake|slap)(?: or (?:shake|slap))? (?:it|the [a-z]+) awake)',
    (effect) => merge(effect, { escape: { by: 'others' } }),
  ],
  [
    `until (?:(it|the ${TARGET_NOUN})|a creature|someone|it or another creature)(?:, including the target,)? (?:takes|uses|spends) (?:an |its )?action to (?:douse|extinguish|put out|remove|wipe|scrape|clean|clear|wash)(?: off| away)? (?:it|(?:the|its) [a-z]+)(?: off| away)?`,
    (effect, isBearer) => merge(effect, { escape: { by: isBearer ? 'bearer' : 'anyone' } }),
  ],
  [
    'after the target or a creature within 5 feet of it takes an action to stanch the wound, doing so by succeeding on a DC <n> \\w+ \\((\\w+)\\) check',
    (effect, dc, skill) => {
      const skills = wordsIn(skill, SKILLS)
      if (skills.length === 0) return false
      effect.escape = { by: 'anyone', dc: Number(dc), skills }
      return true
    },
  ],

  [
    'until the \\w+ is destroyed (\\(AC [^()]{1,150}\\))',
    (effect, words) =>
      !/resist/i.test(words) && !!Object.assign(effect, { bond: bondIn(words) }).bond,
  ],
]

const DURATIONS = new Grammar<EffectFields>([...RULES, ['or', () => true]])

const DURATION_LIST = `${anyOf(RULES)}(?:(?:,? or |, )${anyOf(RULES)}){0,5}`

/** A pattern for a list of ways in which an effect ends, as one group. */
export const DURATION = compiledSeparately(`(${DURATION_LIST})`)

export const WHILE_GRAPPLED =
  '(?:until (?:the|this|that) grapple ends|(?:while|(?:for )?as long as) (?:it (?:is|remains) )?grappled(?: (?:in )?this way)?)'

/** As long as the effect before it. */
export const WHILE_AFFECTED =
  'while (?:(?:it (?:is|remains) )?(?:poisoned|frightened|charmed|restrained)(?: (?:in )?this way)?|(?:§|it) is attached)(?=[.,;]|$)'

/** Like `DURATION`, but optional, with a space before it, and also for as long as another effect. */
export const OPTIONAL_DURATION = compiledSeparately(
  `(?: (${WHILE_GRAPPLED}|${WHILE_AFFECTED}|${DURATION_LIST}))?`,
)

/** The fields that a match of `DURATION` or `OPTIONAL_DURATION` adds to an effect. */
export function durationOf(text: string): EffectFields | undefined {
  const effect = {}
  return DURATIONS.readsAll(text, effect) ? effect : undefined
}
