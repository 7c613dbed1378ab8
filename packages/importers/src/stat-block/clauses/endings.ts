import type { EffectSpec, Trigger } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { SaveStep } from '@encounter-lab/rules-5e/schema/steps.ts'
import { DAMAGE_TYPES, SKILLS } from '@encounter-lab/rules-5e/schema/terms.ts'
import {
  damageTypesOf,
  Grammar,
  partsOf,
  type Rule,
  scoresOf,
  setting,
  wordsIn,
} from '../grammar/grammar.ts'
import { mayHoldRule, secondClauseIn } from '../grammar/wording.ts'
import { bondIn, DURATION, durationOf } from '../phrases/durations.ts'
import { type AbilityBuilder, type Mutable, merge, type Steps } from '../prose/ability-builder.ts'

// How an effect ends, told in a sentence of its own. Each kind is known by its key words, in any order.

/** Words that only refer back to the effect, or say that it ends. */
const ENDING_WORDS: Rule<unknown> = [
  '<conditions>|cursed?|diseased?|attached|engulfed|swallowed|can|may|must|makes?|making|takes?|taking|saving throw|(?:if|when) (?:it succeeds|successful|made)|(?:on|with) a success(?:ful (?:saving throw|one))?',
  () => true,
]

/** Finds the key words, and tells whether the sentence says nothing besides. */
function findsAll<Found>(grammar: Grammar<Found>, words: string, found: Found): boolean {
  return !grammar.find(words, found).some(mayHoldRule) && !secondClauseIn(words)
}

interface RepeatedSave
  extends Partial<Pick<Mutable<SaveStep>, 'dc' | 'scores' | 'disadvantageWhen'>> {
  readonly events: Trigger['on'][]
  readonly fail: Steps
  isOnce?: true
  takesAction?: true
}

const REPEATED_SAVE = new Grammar<RepeatedSave>([
  [
    "(?:at the (start|end) of|on) (?:each (?:of )?)?(?:its |the (?:target|creature)'s )?(?:subsequent |(next ))?turns?",
    (save, edge, isNext) => {
      save.events.push(/start/i.test(edge) ? 'turnStart' : 'turnEnd')
      if (isNext) save.isOnce = true
    },
  ],
  ['(?:at the end of )?(?:each|every) round', ({ events }) => events.push('turnEnd')],
  ['(?:whenever|each time|when|if) it takes damage', ({ events }) => events.push('damaged')],
  ['(?:as|uses?|takes?) (?:an|its) action', setting({ takesAction: true })],
  [
    'DC <n> <scores>',
    (save, dc, scores) => Object.assign(save, { dc: Number(dc), scores: scoresOf(scores) }),
  ],
  [
    'with disadvantage if § is within line of sight',
    (save) => Object.assign(save, { disadvantageWhen: [{ is: 'inView' }] }),
  ],
  ['if it is still <conditions>', () => true],
  [
    'taking (?:another |an additional )?<damage> on a fail(?:ure|ed (?:saving throw|one))',
    ({ fail }, damage) => fail.push({ do: 'damage', parts: partsOf(damage) }),
  ],
  ENDING_WORDS,
])

/** The steps of a trigger that repeats a save, and ends its effect on a success. */
export function saveToEnd(
  { scores, dc }: Pick<SaveStep, 'scores' | 'dc'>,
  more: Partial<Pick<Mutable<SaveStep>, 'fail' | 'disadvantageWhen'>> = {},
): Steps {
  return [{ do: 'save', scores: [...scores], dc, fail: [], ...more, success: [{ do: 'end' }] }]
}

/** One more save, after which the effect ends or is replaced by a worse one. */
export function repeatOnce(builder: AbilityBuilder): boolean {
  const fail: Steps = []
  const { scores, dc } = builder.save?.step ?? {}
  const triggers = scores &&
    dc !== undefined && [
      {
        on: 'turnEnd' as const,
        steps: [{ do: 'save' as const, scores, dc, fail }, { do: 'end' as const }],
      },
    ]
  if (!triggers || !builder.amendEffect({ triggers })) return false
  builder.secondFailureSteps = fail
  return true
}

function readRepeatedSave(builder: AbilityBuilder, words = '', failureFollows = ''): boolean {
  const { mainEffect, save } = builder
  const found: RepeatedSave = { events: [], fail: [] }
  const isAllRead = findsAll(REPEATED_SAVE, words, found)
  const { events, fail, isOnce, takesAction, disadvantageWhen } = found
  const { dc = save?.step.dc, scores = save?.step.scores } = found
  const isNewSave = found.dc !== undefined && !/\bend(?:s|ing)\b|\bto end\b/i.test(words)
  if (!mainEffect || !scores || dc === undefined || isNewSave) return false
  if (fail.length > 0 && (takesAction || isOnce)) return false
  if (takesAction) mainEffect.escape = { by: 'bearer', dc, save: scores[0] }
  else if (events.length === 0 || (isOnce && !repeatOnce(builder))) return false
  else if (!isOnce) {
    const steps = (): Steps => saveToEnd({ scores, dc }, { fail, disadvantageWhen })
    if (failureFollows) builder.secondFailureSteps = fail
    merge(mainEffect, { triggers: events.map((on) => ({ on, steps: steps() })) })
  }
  if (!isAllRead) builder.unread.push(words)
  return true
}

type Escape = NonNullable<Mutable<EffectSpec>['escape']>

const ESCAPE = new Grammar<Partial<Escape>>([
  [
    'including (?:the |an? )?(?:[a-z]+ )?(?:target|creature|itself)|(?:target|creature) or (?:an?other|an?)|any creature|someone|anyone',
    setting({ by: 'anyone' }),
  ],
  [
    '(?:another|an adjacent|a different) creature',
    (found) => {
      found.by ??= 'others'
    },
  ],
  [
    '(?:a )?creature(?: within 5 feet(?: of (?:it|§|the target))?| that can reach (?:it|the target))|^a creature(?= can)',
    setting({ by: 'anyone' }),
  ],
  [
    'DC <n> ((?:<score>(?: \\([a-z ]+\\))?(?:,? or )?){1,2})(?: check)?(?! saving throw)',
    (found, dc, words) => {
      const named = wordsIn(words, SKILLS)
      const usual = wordsIn(
        words.replace(/str\w*/i, 'athletics').replace(/dex\w*/i, 'acrobatics'),
        SKILLS,
      )
      const skills = named.length > 0 ? named : usual
      return skills.length > 0 && Object.assign(found, { dc: Number(dc), skills })
    },
  ],
  ['(?:an|its) action|pull(?:ing)?|detach|to do so', () => true],
  ENDING_WORDS,
])

const FREES =
  'free|escap|break|burst|end(?:s|ing)?\\b|pull|remov|detach|dous|extinguish|put out|sta[u]?nch|wak(?:e|ing)|clean|wip(?:e|ing)|scrap(?:e|ing)|clear|scrub|wash'

function readEscape(builder: AbilityBuilder, words = ''): boolean {
  const effect = builder.effect ?? builder.mainEffect
  const found: Partial<Escape> = {}
  if (!effect || !findsAll(ESCAPE, words, found)) return false
  const by = found.by ?? 'bearer'
  effect.escape = { ...found, ...effect.escape, by }
  return true
}

const BOND_WORDS = new Grammar<unknown>([
  [
    'can|attacked|damaged?|destroy(?:ed|able|ing)|ends?|if|when|immun\\w+|AC:? <n>|(?:hit points):? <n>|<n> hit points',
    () => true,
  ],
  ENDING_WORDS,
])

function readBond(builder: AbilityBuilder, words = ''): boolean {
  const bond = bondIn(words)
  return !!bond && findsAll(BOND_WORDS, words, {}) && builder.amendEffect({ bond })
}

const SENTENCE_START = '(?<=^|[.;] )'

export const ENDING_CLAUSES: readonly Rule<AbilityBuilder>[] = [
  ['(?:at which point|when) it repeats the save', repeatOnce],
  [
    "((?:at the (?:start|end) of [^.,]{1,40},? )?(?:(?:an?|the|each|that) (?:[a-z]{1,15} ){0,2}?(?:creature|target|victim|humanoid)(?: (?:with|[a-z]+ed) [a-z§' ]{1,40}?)? |it )?(?:can |may |must |then |also )*(?:repeats? (?:the|this|its|that) saving throw|(?:makes?|attempts?) (?:another|a new) |(?<=can |may )make a DC )[^.]{0,300})(?=(\\. (?:on a success[^.]{0,60}\\. )?on a fail)|)",
    readRepeatedSave,
  ],
  [
    '(?:on a success(?:ful (?:saving throw|one))?,? |if (?:it succeeds|(?:the save|a creature.s saving throw) is successful),? )the (?:effect|condition) ends(?: on (?:it|the target|the creature))?|a success(?:ful saving throw)? ends the (?:effect|condition|[a-z]+)(?: on it(?:self)?| early)?',
    ({ mainEffect }) => !!(mainEffect?.triggers?.length || mainEffect?.escape),
  ],
  [
    `${SENTENCE_START}((?=[^.]{0,200}\\baction\\b)(?=[^.]{0,200}\\b(?:${FREES}))[^.]{1,300})`,
    readEscape,
  ],
  [`${SENTENCE_START}((?=[^.]{0,100}\\bAC:? \\d)[^.]{1,300})`, readBond],
  [
    'dealing <n> <damageTypes> damage to the [a-z]+ \\(AC <n>\\) also frees the (?:creature|target)(?: without harming it)?(?:,? (?:ending the effect )?and destroy(?:s|ing) the [a-z]+)?',
    (builder, hp, types, ac) => {
      const immune = DAMAGE_TYPES.filter((type) => !damageTypesOf(types).includes(type))
      return builder.amendEffect({ bond: { ac: Number(ac), hp: Number(hp), immune } })
    },
  ],
  [
    'after 1 minute, it succeeds automatically',
    (builder) => builder.amendEffect({ until: { edge: 'end', of: 'bearer', turns: 10 } }),
  ],
  [
    `(?:(?:this|these|the|both) (?:…|effects?|conditions?|curse) (?:also )?(?:lasts?|ends?(?: early)?(?: for (?:the target|a creature))?|closes)|(?:(?:the|an?) (?:unconscious |sleeping )?(?:target|creature)|it) (?:remains <conditions>|(?:a?wakes|awakens)(?: up)?)) ${DURATION}`,
    (builder, _, duration) => builder.amendEffect({ ...durationOf(duration) }),
  ],
]
