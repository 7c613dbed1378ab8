import { describePower } from '@encounter-lab/lab/text/abilities/ability.ts'
import { isFreeOfCost } from '@encounter-lab/rules-5e/queries/damage.ts'
import { whyIllegal } from '@encounter-lab/rules-5e/queries/legal.ts'
import type { Choice, Question, UseChoice } from '@encounter-lab/rules-5e/queries/question.ts'
import { PASS, useChoice } from '@encounter-lab/rules-5e/queries/question.ts'
import { couldMatter } from '@encounter-lab/rules-5e/queries/reactions.ts'
import type { Combatant } from '@encounter-lab/rules-5e/state/combatant.ts'
import type { Power } from '@encounter-lab/rules-5e/state/power.ts'
import type { Habit } from '../../storage/saved-fight.ts'
import { baseName } from './menu.ts'

const OPPORTUNITY = 'Opportunity attack'
const READIED = 'Readied action'

type Habits = Readonly<Record<string, Habit>>

function answersOf({ compiled }: Combatant): Power[] {
  return compiled.powers.filter(({ on, cost }) => on && cost !== 'passive')
}

/** All that a creature can be asked about in passing. */
export function reactionsOf(creature: Combatant): string[] {
  return [OPPORTUNITY, READIED, ...new Set(answersOf(creature).map(baseName))]
}

export function reactionIn({ powers: [first], isOpportunity }: Question): string {
  return first?.on ? baseName(first) : isOpportunity ? OPPORTUNITY : READIED
}

export function habitKey(creature: Combatant, reaction: string): string {
  return `${creature.index}/${reaction}`
}

/** Nobody wants to be asked about what costs nothing and can be done in only one way. */
export function habitOf(habits: Habits, creature: Combatant, reaction: string): Habit {
  const [only, ...others] = answersOf(creature).filter((power) => baseName(power) === reaction)
  const isAutomatic = only && others.length === 0 && isFreeOfCost(only)
  return habits[habitKey(creature, reaction)] ?? (isAutomatic ? 'always' : 'ask')
}

export function answerWith({ target }: Question, power: Power): UseChoice {
  return useChoice(power, power.on ? undefined : target?.index)
}

/** The cheapest first. A spell that does no more from a higher slot is offered only once. */
export function worthAsking(question: Question): Power[] {
  const useful = question.powers.filter(
    (power) => !whyIllegal(question, answerWith(question, power)) && couldMatter(question, power),
  )
  const effects = useful.map((power) => (power.spell ? describePower(power) : power.name))
  return useful.filter((_, at) => effects.indexOf(effects[at] ?? '') === at)
}

/** The answer to a reaction that the user need not be asked about. */
export function habitualAnswer(habits: Habits, question: Question): Choice | undefined {
  const [first] = worthAsking(question)
  const habit = habitOf(habits, question.actor, reactionIn(question))
  if (!first || habit === 'never') return PASS
  return habit === 'always' ? answerWith(question, first) : undefined
}
