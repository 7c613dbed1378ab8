import type { AbilityBuilder } from './ability-builder.ts'
import { ATTACK_TRAIT_CLAUSES, ATTACK_TRAIT_LEAD_INS } from './clauses/attack-traits.ts'
import { ATTACK_CLAUSES, ATTACK_LEAD_INS } from './clauses/attacks.ts'
import { CASTING_CLAUSES, CASTING_LEAD_INS } from './clauses/casting.ts'
import { CONDITION_2014_CLAUSES, CONDITION_2014_LEAD_INS } from './clauses/conditions-2014.ts'
import { CORROSION_CLAUSES } from './clauses/corrosion.ts'
import { DAMAGE_CLAUSES } from './clauses/damage.ts'
import { DESCRIPTION_LEAD_INS } from './clauses/descriptions.ts'
import { EFFECT_CLAUSES, EFFECT_LEAD_INS } from './clauses/effects.ts'
import { ETHEREAL_CLAUSES } from './clauses/ethereal.ts'
import { GRAPPLE_CLAUSES } from './clauses/grapples.ts'
import { HEAD_CLAUSES } from './clauses/heads.ts'
import {
  MULTI_SENTENCE_CLAUSES,
  MULTI_SENTENCE_LEAD_INS,
} from './clauses/multi-sentence-effects.ts'
import { NO_EFFECT_CLAUSES } from './clauses/no-effect.ts'
import { OWN_ACTION_CLAUSES, OWN_ACTION_LEAD_INS } from './clauses/own-actions.ts'
import { REACTION_CLAUSES, REACTION_LEAD_INS } from './clauses/reactions.ts'
import { ROLL_MODIFIER_CLAUSES } from './clauses/roll-modifiers.ts'
import { SAVE_2014_CLAUSES, SAVE_2014_LEAD_INS } from './clauses/saves-2014.ts'
import { SAVE_2024_CLAUSES, SAVE_2024_LEAD_INS } from './clauses/saves-2024.ts'
import { SECOND_PHASE_CLAUSES } from './clauses/second-phase.ts'
import { SELF_BUFF_CLAUSES } from './clauses/self-buffs.ts'
import { SHAPE_SHIFT_CLAUSES } from './clauses/shape-shifting.ts'
import { SPELL_LIST_CLAUSES, SPELL_LISTS } from './clauses/spell-lists.ts'
import { STOCK_ABILITY_CLAUSES } from './clauses/stock-abilities.ts'
import { SURROUNDINGS_CLAUSES } from './clauses/surroundings.ts'
import { TRAIT_CLAUSES, TRAIT_LEAD_INS } from './clauses/traits.ts'
import { Grammar, type Rule } from './grammar.ts'
import { readTests } from './test-phrases.ts'

/** A clause counts only if it is read to its end. */
const BOUNDARY = '(?=[.,;:]|$|(?<=--)| and[ ,]| but | or | plus | on a fail| \\(half)'

const SUBJECTS_AND_CONJUNCTIONS: readonly Rule<AbilityBuilder>[] = [
  [
    "(?:(§)(?:'s)?|the (?:target|creature)(?:'s)?|that (?:target|creature)|target:?(?= is | takes | must | DC)|a creature(?= dies| has))(?!\\w)",
    (builder, self) => {
      builder.subject = self ? 'self' : 'target'
    },
  ],
  [
    // After a save, this is whoever made it.
    'an? (?:affected )?(?:target|creature)|the affected (?:target|creature)',
    (builder) => !!builder.save && Object.assign(builder, { subject: 'target' }),
  ],
  ['magically', ({ ability, attack }) => !!attack || Object.assign(ability, { magical: true })],
  ['and|but|its|it|also|then', () => true],
]

function readOtherwise(builder: AbilityBuilder): boolean {
  const { branch } = builder
  if (!branch) return false
  branch.otherwise = []
  builder.steps = branch.otherwise
  return true
}

function readIfOrWhile(builder: AbilityBuilder, word = '', phrase = ''): boolean {
  const isWhile = word.toLowerCase() === 'while'
  const parsed = readTests(phrase, builder.ability.name, isWhile || builder.subject === 'self')
  if (!parsed || (isWhile && builder.hasTarget)) return false
  if (!isWhile) builder.subject = 'target'
  if (builder.isPassiveTrait || !builder.isEmpty || builder.hasTarget)
    return builder.onlyIf(parsed.tests)
  builder.subject = 'self'
  return !!builder.container.when.push(...parsed.tests)
}

/**
 * Whole clauses are tried before lead-ins such as "On a failure," or "the target", since many
 * clauses start with the same words.
 */
const PROSE = [
  new Grammar(
    [
      ...NO_EFFECT_CLAUSES,
      ...STOCK_ABILITY_CLAUSES,
      ...SURROUNDINGS_CLAUSES,
      ...ETHEREAL_CLAUSES,
      ...CORROSION_CLAUSES,
      ...HEAD_CLAUSES,
      ...SECOND_PHASE_CLAUSES,
      ...MULTI_SENTENCE_CLAUSES,
      ...SELF_BUFF_CLAUSES,
      ...ATTACK_CLAUSES,
      ...SAVE_2024_CLAUSES,
      ...SAVE_2014_CLAUSES,
      ...ATTACK_TRAIT_CLAUSES,
      ...REACTION_CLAUSES,
      ...TRAIT_CLAUSES,
      ...GRAPPLE_CLAUSES,
      ...EFFECT_CLAUSES,
      ...CONDITION_2014_CLAUSES,
      ...ROLL_MODIFIER_CLAUSES,
      ...DAMAGE_CLAUSES,
      ...SPELL_LIST_CLAUSES,
      ...CASTING_CLAUSES,
      ...SHAPE_SHIFT_CLAUSES,
      ...OWN_ACTION_CLAUSES,
    ],
    BOUNDARY,
  ),
  new Grammar(SPELL_LISTS, ''),
  new Grammar([
    ...ATTACK_LEAD_INS,
    ...SAVE_2024_LEAD_INS,
    ...SAVE_2014_LEAD_INS,
    ...MULTI_SENTENCE_LEAD_INS,
    ...ATTACK_TRAIT_LEAD_INS,
    ...CONDITION_2014_LEAD_INS,
    ...REACTION_LEAD_INS,
    ...TRAIT_LEAD_INS,
    ...EFFECT_LEAD_INS,
    ...CASTING_LEAD_INS,
    ...OWN_ACTION_LEAD_INS,
    ...DESCRIPTION_LEAD_INS,
    ['otherwise', readOtherwise],
    ['(if|while) <phrase>,', readIfOrWhile],
    ...SUBJECTS_AND_CONJUNCTIONS,
  ]),
]

/** If one of these is not understood, the rest of the text depends on it and is skipped too. */
const GOVERNS_THE_REST =
  /saving throw|DC ?\d+ \w+ save|attack(?: roll)?:|to hit\b|following effect|trigger:|failure:|success:/i

/**
 * Reads clause after clause, and returns the parts of the text that no rule matches. The last
 * grammar has the lead-ins: words that set up a clause without being one.
 */
function scan(
  text: string,
  grammars: readonly Grammar<AbilityBuilder>[],
  builder: AbilityBuilder,
): string[] {
  const unread: string[] = []
  const clauses = grammars.slice(0, -1)
  let clauseStart = 0
  for (let at = 0; at < text.length; ) {
    if (/[ ,;.]/.test(text.charAt(at))) {
      if (text[at] === '.') builder.endSentence()
      if (text[at] === '.' || clauseStart === at) clauseStart = at + 1
      at++
      continue
    }
    let clauseEnd: number | undefined
    for (const grammar of clauses) clauseEnd ??= grammar.applyFirstMatch(text, at, builder)
    const next = clauseEnd ?? grammars.at(-1)?.applyFirstMatch(text, at, builder)
    if (next !== undefined) {
      at = next
      if (clauseEnd !== undefined) clauseStart = at
      continue
    }
    const stop = text.indexOf('.', at)
    at = stop < 0 || GOVERNS_THE_REST.test(text.slice(at, stop)) ? text.length : stop
    unread.push(text.slice(clauseStart, at))
    builder.effect = undefined
    builder.subject = undefined
  }
  return unread
}

export const scanProse = (text: string, builder: AbilityBuilder): string[] =>
  scan(text, PROSE, builder)
