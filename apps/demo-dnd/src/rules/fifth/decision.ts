import { trait, type World } from 'ecs-schedule'
import { memoized } from '../memoized.ts'
import type { Point } from './board/box.ts'
import { hasOption, refuse } from './legal.ts'
import type { Stride } from './move/stride.ts'
import { PERSON } from './setup.ts'
import type { Combatant } from './state/combatant.ts'
import type { Power } from './state/power.ts'
import type { Use } from './state/use.ts'

export type QuestionKind =
  'turn' | 'reaction' | 'legendary' | 'lair' | 'followUp' | 'target' | 'move'

/** Something that the rules need a creature to decide. Passing is always allowed. */
export interface Question {
  readonly kind: QuestionKind
  readonly actor: Combatant
  /** What it may choose from, as far as it can pay for it and aim it. */
  readonly powers: readonly Power[]
  /** The only creature that it may aim at, or that it is answering. */
  readonly target?: Combatant | undefined
  /** What the use costs here, whatever it costs otherwise. */
  readonly cost?: 'reaction' | undefined
  readonly isOpportunity?: boolean
  readonly event?: Use | undefined
  /** Those that the same use has already been aimed at. */
  readonly chosen?: readonly Combatant[] | undefined
  /** For a `move`: how far, and as part of what. */
  readonly stride?: Stride | undefined
  readonly during?: Power | undefined
}

/** With every field in its place, which makes it quick to read. */
export function questionOf(
  kind: QuestionKind,
  actor: Combatant,
  powers: readonly Power[],
  target?: Combatant,
): { -readonly [Key in keyof Question]: Question[Key] } {
  return {
    kind,
    actor,
    powers,
    target,
    cost: undefined,
    isOpportunity: false,
    event: undefined,
    chosen: undefined,
    stride: undefined,
    during: undefined,
  }
}

/** A power goes by its `id`, and a creature by its `index`. */
export interface UseChoice {
  readonly kind: 'use'
  readonly power: string
  readonly target?: number
  readonly aim?: Point
  /** Knock the target out, where a melee hit would drop it. */
  readonly spare?: boolean
}

/** An answer, as plain data. */
export type Choice =
  | UseChoice
  | { readonly kind: 'pass' | 'stand' }
  | { readonly kind: 'move'; readonly to: Point }
  | { readonly kind: 'ready'; readonly power: string }
  | { readonly kind: 'door'; readonly door: number }

export const PASS: Choice = { kind: 'pass' }

/** Reads the fight and answers at once. It changes nothing and rolls none of the fight's dice. */
export type Tactic = (question: Question) => Decision

export type Decision = Choice & {
  /** Given only if the fight `explains`. */
  readonly reason?: string
  /** What the tactic means to use after this. The turn keeps it until the next choice, to save a second search. */
  readonly next?: Pick<UseChoice, 'power' | 'target'> | undefined
}

const tacticsOf = memoized((_: World) => new Map<string, Tactic>())

export function provideTactics(world: World, tactics: Readonly<Record<string, Tactic>>): void {
  for (const [name, tactic] of Object.entries(tactics)) tacticsOf(world).set(name, tactic)
}

/** A question as plain data. */
export interface Asked {
  readonly kind: QuestionKind
  readonly actor: number
  readonly target: number | null
}

/**
 * While a person has to answer, the world rests where the present step began. The step then runs
 * again with the decisions so far, and as the dice are in the world, it comes to the same question.
 */
export const Pending = trait('Pending', {
  asked: null as Asked | null,
  /** Those of tactics too, so that a creature can change hands in the middle of a step. */
  answers: [] as readonly Decision[],
})

/** The decisions of a step that may be suspended, and how many the present run of it has taken. */
export interface Script {
  readonly decisions: Decision[]
  taken: number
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
  const refusal = refuse(question, choice)
  if (refusal)
    throw new Error(`${name} chose ${JSON.stringify(choice)} for ${actor.name}: ${refusal}`)
  return choice
}

function follow(script: Script, question: Question): Decision {
  const known = script.decisions[script.taken]
  const refusal = known && refuse(question, known)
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
  if (choice.reason) fight.report?.({ kind: 'reason', actor, reason: choice.reason })
  return choice
}
