import type { Rule } from '../grammar/grammar.ts'
import { isFlavorText, mayHoldRule, secondClauseIn } from '../grammar/wording.ts'
import type { AbilityBuilder } from '../prose/ability-builder.ts'
import { eventOf } from './parts.ts'

/** Words that may be a price, a choice or a second effect, even with no rule word near them. */
const MAY_MATTER =
  /\b(?:spells?|slots?|expend\w*|spend\w*|sacrific\w*|choos\w*|command\w*|uses?|using|swap\w*|switch\w*|vanish\w*|disappear\w*|duplicates?|all(?:y|ies)|friendly|another|cover|feet|grab\w*|drop\w*|absorb\w*|detach\w*|blind\w*|stun\w*|bright light|dim light)\b/i

const ONLY_SOUNDS_LIKE_RULES = /\b(?:the attacker|pulls? (?:itself|its (?:body|head|limbs)))\b/gi

const isDescription = (words: string): boolean =>
  !mayHoldRule(words.replace(ONLY_SOUNDS_LIKE_RULES, '')) &&
  !secondClauseIn(words) &&
  !MAY_MATTER.test(words)

const LOOKS = [
  '(?:is|are) (?:constantly |always )?(?:surrounded|covered|coated|wreathed|cloaked|shrouded|infused|imbued|made|composed|filled|studded) (?:by|in|with|of)',
  '(?:constantly )?(?:radiates?|emits?|exudes?|emanates?|gives? off|oozes|drips|crackles|reeks|flickers|shimmers)',
  '(?:surrounds?|covers?|infuses?|(?:swirls?|whirls?|rages?|crackles?|dances?) (?:around|about|across))',
].join('|')

/** The next sentence says who is affected, and how. */
const OUTCOME_FOLLOWS =
  '(?=\\. (?:each|all|any|creatures|(?:the|that) (?:attacker|creature|target))\\b[^.]{1,200}(?:DC ?\\d|damage))'

const RESPONSE_FOLLOWS =
  '(?:,| to| and)(?= (?:(?:reduc|increas|impos|halv)(?:e|ing) |dealing \\d|(?:gain|add)(?:ing)? (?:a )?\\+?\\d))'

const isResponding = (builder: AbilityBuilder): boolean => !!eventOf(builder) && builder.isEmpty

/** Words that only tell how a trait or a reaction looks. Each needs rules after it. */
export const TRAIT_DESCRIPTION_LEAD_INS: readonly Rule<AbilityBuilder>[] = [
  [
    `(?<=^|^§ |^§'s |^its )((?:[a-z§'-]{1,20} ){0,4}?)((?:${LOOKS})\\b[^.,;(]{1,100}(?:, [a-z -]{1,40})?)(?=\\. \\w|\\. §)`,
    (builder, subject, words) =>
      builder.isPassiveTrait && isFlavorText(subject) && isDescription(words.replace(/^\w+/, '')),
  ],
  [
    `(?:(?<=, )|(?:§|it) (?=can ))(?:(?:§|it) )?(?:can )?([^.;(]{3,200})${OUTCOME_FOLLOWS}`,
    (builder, words) => isResponding(builder) && isDescription(words),
  ],
  [
    `(?:(?:§|it) )?can ([^.,;(]{3,120}?)${RESPONSE_FOLLOWS}`,
    (builder, words) =>
      builder.ability.cost === 'reaction' && isResponding(builder) && isDescription(words),
  ],
]
