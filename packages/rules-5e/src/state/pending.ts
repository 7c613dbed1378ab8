import { trait } from 'ecs-schedule'
import type { Decision, QuestionKind } from '../queries/question.ts'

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
