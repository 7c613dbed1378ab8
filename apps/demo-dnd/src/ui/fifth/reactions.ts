import { describePower } from '@encounter-lab/lab/text/abilities/ability.ts'
import { isFreeOfCost } from '@encounter-lab/rules-5e/queries/damage.ts'
import { whyIllegal } from '@encounter-lab/rules-5e/queries/legal.ts'
import type { Choice, Question, UseChoice } from '@encounter-lab/rules-5e/queries/question.ts'
import { choiceToUse, PASS } from '@encounter-lab/rules-5e/queries/question.ts'
import { couldMatter } from '@encounter-lab/rules-5e/queries/reactions.ts'
import type { Combatant } from '@encounter-lab/rules-5e/state/combatant.ts'
import type { Power } from '@encounter-lab/rules-5e/state/power.ts'
import type { ReactionPolicy } from '../../storage/saved-fight.ts'
import { baseName } from './power-groups.ts'

const OPPORTUNITY = 'Opportunity attack'
const READIED = 'Readied action'

type ReactionPolicies = Readonly<Record<string, ReactionPolicy>>

function triggeredPowersOf({ compiled }: Combatant): Power[] {
  return compiled.powers.filter(({ on, cost }) => on && cost !== 'passive')
}

/** The names of all the reactions that a creature can be asked about. */
export function reactionNamesOf(creature: Combatant): string[] {
  return [OPPORTUNITY, READIED, ...new Set(triggeredPowersOf(creature).map(baseName))]
}

export function reactionNameOf({ powers: [first], isOpportunity }: Question): string {
  return first?.on ? baseName(first) : isOpportunity ? OPPORTUNITY : READIED
}

export function policyKey(creature: Combatant, reaction: string): string {
  return `${creature.index}/${reaction}`
}

/** The default is to ask, unless the reaction is free and has only one option. */
export function policyOf(
  reactionPolicies: ReactionPolicies,
  creature: Combatant,
  reaction: string,
): ReactionPolicy {
  const [only, ...others] = triggeredPowersOf(creature).filter(
    (power) => baseName(power) === reaction,
  )
  const isAutomatic = only && others.length === 0 && isFreeOfCost(only)
  return reactionPolicies[policyKey(creature, reaction)] ?? (isAutomatic ? 'always' : 'ask')
}

export function answerWith({ target }: Question, power: Power): UseChoice {
  return choiceToUse(power, power.on ? undefined : target?.index)
}

/** The cheapest first. A spell that does no more from a higher slot is offered only once. */
export function usefulReactions(question: Question): Power[] {
  const useful = question.powers.filter(
    (power) => !whyIllegal(question, answerWith(question, power)) && couldMatter(question, power),
  )
  const effects = useful.map((power) => (power.spell ? describePower(power) : power.name))
  return useful.filter((_, index) => effects.indexOf(effects[index] ?? '') === index)
}

/** The answer to a reaction that the user need not be asked about. */
export function automaticAnswer(
  reactionPolicies: ReactionPolicies,
  question: Question,
): Choice | undefined {
  const [first] = usefulReactions(question)
  const policy = policyOf(reactionPolicies, question.actor, reactionNameOf(question))
  if (!first || policy === 'never') return PASS
  return policy === 'always' ? answerWith(question, first) : undefined
}
