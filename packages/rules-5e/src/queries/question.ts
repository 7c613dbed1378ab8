import type { Aim, Point } from '../board/box.ts'
import type { Condition } from '../schema/terms.ts'
import type { Combatant } from '../state/combatant.ts'
import type { Power, PowerChoice } from '../state/power.ts'
import type { Use } from '../state/use.ts'
import type { MoveAllowance } from './movement/allowance.ts'

export type QuestionKind =
  'turn' | 'reaction' | 'legendary' | 'lair' | 'followUp' | 'target' | 'move'

/** What a square is asked for, where it is not for a move of the actor's own. */
export interface Placing {
  /** The ability's name. */
  readonly cause: string
  /** Who goes there. Without one, it is a zone that does, or the square picks out a creature. */
  readonly moved?: Combatant
}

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
  /** Where the same use has already laid its area. */
  readonly aims?: readonly Point[] | undefined
  /** Those that have turned it away, so that it has to find another target. */
  readonly refused?: readonly Combatant[] | undefined
  /** For a `move`: how far, and as part of what. */
  readonly allowance?: MoveAllowance | undefined
  readonly during?: Power | undefined
  readonly placing?: Placing | undefined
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
    aims: undefined,
    refused: undefined,
    allowance: undefined,
    during: undefined,
    placing: undefined,
  }
}

/** A creature goes by its `index`. */
export interface UseChoice extends PowerChoice {
  readonly kind: 'use'
  readonly target?: number
  /** Of an area or, for an attack without a target, the square of a wall. */
  readonly aim?: Aim
  /** Knock the target out, where a melee hit would drop it. */
  readonly spare?: boolean
}

/** An answer, as plain data. */
export type Choice =
  | UseChoice
  | { readonly kind: 'pass' | 'stand' }
  | { readonly kind: 'move'; readonly to: Point }
  | ({ readonly kind: 'ready' } & PowerChoice)
  | { readonly kind: 'door'; readonly door: number }

export function choiceToUse({ choice }: Power, target?: number, aim?: Aim): UseChoice {
  return {
    kind: 'use',
    power: choice.power,
    slot: choice.slot,
    metamagic: choice.metamagic,
    target,
    aim,
  }
}

export function choiceToReady({ choice }: Power): Choice {
  return { kind: 'ready', ...choice }
}

export const PASS: Choice = { kind: 'pass' }

/** Why something can't be done, or undefined if it can. */
export type Reason = string | undefined

/** Reads the fight and answers at once. It changes nothing and rolls none of the fight's dice. */
export type Tactic = (question: Question) => Decision

export type Decision = Choice & {
  /** Given only if the fight `explains`. */
  readonly reason?: string
  /** For a look-ahead: once this is taken, the dice start afresh from that seed. */
  readonly newSeed?: number | undefined
  /** What the tactic means to use after this. The turn keeps it until the next choice, to save a second search. */
  readonly next?: Pick<UseChoice, keyof PowerChoice | 'target'> | undefined
}

export function turnQuestion(actor: Combatant): Question {
  return questionOf('turn', actor, actor.compiled.turnPowers)
}

export function moveQuestion(
  actor: Combatant,
  allowance: MoveAllowance,
  target?: Combatant,
): ReturnType<typeof questionOf> {
  const question = questionOf('move', actor, [], target)
  question.allowance = allowance
  return question
}

/** What a game master changes by hand. */
export type Correction =
  | { readonly hp: number }
  | { readonly temporaryHp: number }
  | { readonly condition: Condition; readonly isOn: boolean }

/** Whether the answer releases a readied spell, which has been paid for already. */
export function isHeldSpell({ cost, isOpportunity }: Question, { spell }: Power): boolean {
  return !!spell && cost === 'reaction' && !isOpportunity
}
