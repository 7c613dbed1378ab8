import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { TriggerEvent } from '@encounter-lab/rules-5e/schema/kinds.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import type { SaveStep, Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import { modifierOf } from '@encounter-lab/rules-5e/schema/terms.ts'
import { type Context, NOUNS } from '../text/abilities/context.ts'
import { contextOf } from '../text/abilities/usage.ts'
import type { Group } from './fields.ts'
import type { Place } from './place.ts'

/** What surrounds one place in an ability, which decides what is offered there. */
export interface Scope {
  readonly sheet: Sheet
  readonly ability: Ability
  /** The event that is being answered. */
  readonly on?: TriggerEvent
  /** The save that led here. */
  readonly save?: SaveStep
  /** That of the attack that led here, in feet. */
  readonly reach?: number
}

/** Steps hold effects and effects hold steps, so this is handed down and not imported. */
export type StepsGroup = (title: string, place: Place<readonly Step[]>, scope: Scope) => Group

export function usualBonus({ sheet: { proficiency, scores } }: Scope): number {
  return proficiency + modifierOf(Math.max(scores.str, scores.dex))
}

export function usualDc({ sheet: { proficiency, scores }, save }: Scope): number {
  return save?.dc ?? Math.max(0, 8 + proficiency + modifierOf(Math.max(...Object.values(scores))))
}

/** The names of the other abilities that this one can have the creature use. */
export function usableNames({ sheet, ability }: Scope): string[] {
  const usable = sheet.abilities.filter(
    ({ name, cost, on, multiattacks }) =>
      name !== ability.name &&
      ['action', 'bonus', 'granted'].includes(cost) &&
      !on &&
      !multiattacks,
  )
  return [...new Set(usable.map(({ name }) => name))]
}

/** For the words of a part that has no fields. */
export function wordingContext({ ability, on, save }: Scope): Context {
  return { ...contextOf(ability, ability, on), target: NOUNS.target, save }
}
