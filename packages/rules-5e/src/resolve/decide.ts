import { seedDice } from '@encounter-lab/tabletop/dice.ts'
import { memoized } from '@encounter-lab/tabletop/memoized.ts'
import type { World } from 'ecs-schedule'
import { hasOption, whyIllegal } from '../queries/legal.ts'
import type { Decision, Question, Tactic } from '../queries/question.ts'
import { PASS } from '../queries/question.ts'
import { PERSON } from '../schema/setup.ts'
import type { Asked, Script } from '../state/pending.ts'

const tacticsOf = memoized((_: World) => new Map<string, Tactic>())

export function provideTactics(world: World, tactics: Readonly<Record<string, Tactic>>): void {
  for (const [name, tactic] of Object.entries(tactics)) tacticsOf(world).set(name, tactic)
}

/** Unwinds a step that has come to a question for a person, or to an answer that is not legal. */
export class Suspension extends Error {
  readonly question: Question
  readonly refusal: string | undefined

  constructor(question: Question, refusal?: string) {
    super(refusal ?? `${question.actor.name} has to decide`)
    this.question = question
    this.refusal = refusal
  }

  get asked(): Asked {
    const { kind, actor, target } = this.question
    return { kind, actor: actor.index, target: target?.index ?? null }
  }
}

/** Outside a step, as when a correction sets off a trigger, a person passes. */
function ask(question: Question): Decision {
  const { actor } = question
  const name = actor.tactic
  if (name === PERSON) {
    if (actor.fight.script && hasOption(question)) throw new Suspension(question)
    return PASS
  }
  const tactic = tacticsOf(actor.fight.world).get(name)
  if (!tactic) throw new Error(`There is no tactic named "${name}"`)
  const choice = tactic(question)
  const refusal = whyIllegal(question, choice)
  if (refusal)
    throw new Error(`${name} chose ${JSON.stringify(choice)} for ${actor.name}: ${refusal}`)
  return choice
}

function follow(script: Script, question: Question): Decision {
  const known = script.decisions[script.taken]
  const refusal = known && whyIllegal(question, known)
  if (refusal) throw new Suspension(question, refusal)
  const decision = known ?? ask(question)
  script.decisions[script.taken++] = decision
  return decision
}

/** Every choice in a fight is made here, and only a legal one comes back. */
export function decide(question: Question): Decision {
  const { fight, entity: actor } = question.actor
  fight.knownRoute = undefined
  const choice = fight.script ? follow(fight.script, question) : ask(question)
  // A real fight's run is never negative, so these dice are never the fight's own.
  if (choice.newSeed !== undefined) seedDice(fight.world, choice.newSeed, -1)
  if (choice.reason) fight.report?.({ kind: 'reason', actor, reason: choice.reason })
  return choice
}
