import { ATTACK_CLAUSES, ATTACK_LEAD_INS } from '../clauses/attacks.ts'
import { CASTING_CLAUSES, CASTING_LEAD_INS } from '../clauses/casting.ts'
import { CLOUD_CLAUSES } from '../clauses/clouds.ts'
import { CONDITION_CLAUSES, CONDITION_LEAD_INS } from '../clauses/conditions.ts'
import { CORROSION_CLAUSES } from '../clauses/corrosion.ts'
import { DAMAGE_CLAUSES } from '../clauses/damage.ts'
import { EFFECT_CLAUSES, EFFECT_LEAD_INS } from '../clauses/effects.ts'
import { ENDING_CLAUSES } from '../clauses/endings.ts'
import { ETHEREAL_CLAUSES } from '../clauses/ethereal.ts'
import { GRAPPLE_CLAUSES } from '../clauses/grapples.ts'
import { HEAD_CLAUSES } from '../clauses/heads.ts'
import { LABELLED_SAVE_CLAUSES, LABELLED_SAVE_LEAD_INS } from '../clauses/labelled-saves.ts'
import {
  MULTI_SENTENCE_CLAUSES,
  MULTI_SENTENCE_LEAD_INS,
} from '../clauses/multi-sentence-effects.ts'
import { NO_EFFECT_CLAUSES } from '../clauses/no-effect.ts'
import { OWN_ACTION_CLAUSES, OWN_ACTION_LEAD_INS } from '../clauses/own-actions.ts'
import { ROLL_MODIFIER_CLAUSES } from '../clauses/roll-modifiers.ts'
import { SAVE_EXCEPTION_CLAUSES } from '../clauses/save-exceptions.ts'
import { SAVE_CLAUSES, SAVE_LEAD_INS } from '../clauses/saves.ts'
import { SECOND_PHASE_CLAUSES } from '../clauses/second-phase.ts'
import { SELF_BUFF_CLAUSES } from '../clauses/self-buffs.ts'
import { SHAPE_SHIFT_CLAUSES } from '../clauses/shape-shifting.ts'
import { SPELL_EFFECT_CLAUSES } from '../clauses/spell-effects.ts'
import { SPELL_LIST_CLAUSES } from '../clauses/spell-lists.ts'
import { STATE_CLAUSES, STATE_LEAD_INS } from '../clauses/states.ts'
import { STOCK_ABILITY_CLAUSES } from '../clauses/stock-abilities.ts'
import { SURROUNDINGS_CLAUSES } from '../clauses/surroundings.ts'
import { WOUND_CLAUSES } from '../clauses/wounds.ts'
import { Grammar } from '../grammar/grammar.ts'
import { readTests } from '../phrases/test-phrases.ts'
import { ATTACK_TRAIT_CLAUSES, ATTACK_TRAIT_LEAD_INS } from '../traits/attacks.ts'
import { REACTION_CLAUSES, REACTION_LEAD_INS } from '../traits/reactions.ts'
import { TRAIT_CLAUSES, TRAIT_LEAD_INS } from '../traits/traits.ts'
import type { AbilityBuilder } from './ability-builder.ts'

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
  const { target, steps } = builder.container
  // A gaze is aimed only at a creature that can see it.
  if (target?.when && steps.length === 0 && parsed.tests.every(({ is }) => is === 'seeing'))
    return target.when.push(...parsed.tests) >= 0
  if (builder.isPassiveTrait || !builder.isEmpty || builder.hasTarget)
    return builder.onlyIf(parsed.tests)
  builder.subject = 'self'
  return !!builder.container.when.push(...parsed.tests)
}

/** Where one clause ends and another may begin. */
const BOUNDARY =
  '(?=[.,;:]|$|(?<=--)| and[ ,]| but | or | plus | on a (?:fail|succ)| \\((?:half|dc)| §| the target)'

/** What can happen to a creature. Unknown words may follow these, and are then judged on their own. */
const OUTCOME_RULES = [
  ...EFFECT_CLAUSES,
  ...CONDITION_CLAUSES,
  ...ROLL_MODIFIER_CLAUSES,
  ...DAMAGE_CLAUSES,
  ...SPELL_EFFECT_CLAUSES,
  ...STATE_CLAUSES,
]

export const OUTCOMES = new Grammar(OUTCOME_RULES)

/** These count only if they are read to the end of their clause. */
export const CLAUSES = [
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
      ...LABELLED_SAVE_CLAUSES,
      ...SAVE_CLAUSES,
      ...ATTACK_TRAIT_CLAUSES,
      ...REACTION_CLAUSES,
      ...TRAIT_CLAUSES,
      ...GRAPPLE_CLAUSES,
      ...WOUND_CLAUSES,
      ...SAVE_EXCEPTION_CLAUSES,
      ...OUTCOME_RULES,
      ...CLOUD_CLAUSES,
      ...ENDING_CLAUSES,
      ...SPELL_LIST_CLAUSES,
      ...CASTING_CLAUSES,
      ...SHAPE_SHIFT_CLAUSES,
      ...OWN_ACTION_CLAUSES,
    ],
    BOUNDARY,
  ),
]

/** Words that set up a clause without being one, such as "On a failure,". */
export const LEAD_INS = new Grammar([
  ...ATTACK_LEAD_INS,
  ...LABELLED_SAVE_LEAD_INS,
  ...SAVE_LEAD_INS,
  ...MULTI_SENTENCE_LEAD_INS,
  ...ATTACK_TRAIT_LEAD_INS,
  ...CONDITION_LEAD_INS,
  ...REACTION_LEAD_INS,
  ...TRAIT_LEAD_INS,
  ...EFFECT_LEAD_INS,
  ...STATE_LEAD_INS,
  ...CASTING_LEAD_INS,
  ...OWN_ACTION_LEAD_INS,
  ['otherwise', readOtherwise],
  ['in addition|additionally|furthermore', () => true],
  [
    '(if|while) <phrase>(?:,|(?= (?:it|the target) (?:must|makes|takes|is (?:also|knocked|grappled|pushed|pulled))))',
    readIfOrWhile,
  ],
])
