import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import { bitsOf, CONDITION } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Combatant } from '@encounter-lab/rules-5e/state/combatant.ts'
import type { Power } from '@encounter-lab/rules-5e/state/power.ts'

/** What a power may be waiting for. Until that comes about, there is no need to weigh the power. */
const PRECONDITION = bitsOf(['always', 'wound', 'dying', 'corpse', 'ailment', 'spell'] as const)

/** No cure or escape does anything about these. */
const PRONE_OR_UNCONSCIOUS = CONDITION.prone | CONDITION.unconscious

const PRECONDITION_OF_STEP: Partial<Record<Step['do'], number>> = {
  heal: PRECONDITION.wound,
  preserve: PRECONDITION.wound,
  stabilize: PRECONDITION.dying,
  firstAid: PRECONDITION.dying,
  revive: PRECONDITION.corpse,
  cure: PRECONDITION.ailment,
  escape: PRECONDITION.ailment,
  dispel: PRECONDITION.spell,
}

/** 0 if it waits for nothing. */
export function preconditionOf({ steps: [first, second] }: Power): number {
  return (first && second?.do !== 'effect' && PRECONDITION_OF_STEP[first.do]) || 0
}

export const isAnyoneDying = (metPreconditions: number): boolean =>
  (metPreconditions & PRECONDITION.dying) !== 0

export function preconditionsMetFor(actor: Combatant, dispels: boolean): number {
  let metPreconditions = PRECONDITION.always
  for (let at = 0; at < actor.fight.creatures.length; at++) {
    const creature = actor.fight.creatures[at] as Combatant
    const isFriend = creature.sidesWith(actor)
    if (creature.presence === 'dead') {
      if (isFriend) metPreconditions |= PRECONDITION.corpse
      continue
    }
    if (isFriend && creature.isBloodied)
      metPreconditions |=
        creature.hp === 0 ? PRECONDITION.wound | PRECONDITION.dying : PRECONDITION.wound
    if (
      creature.effects.length === 0 ||
      !(
        dispels ||
        creature === actor ||
        (isFriend && creature.status.conditions & ~CONDITION.prone && creature.hp > 0)
      )
    )
      continue
    for (const { kind, source, spec } of creature.effects) {
      if (isFriend && (kind.conditions & ~PRONE_OR_UNCONSCIOUS || spec.escape))
        metPreconditions |= PRECONDITION.ailment
      if (kind.spell && !source.sidesWith(actor)) metPreconditions |= PRECONDITION.spell
    }
  }
  return metPreconditions
}

/** Whether a power can be used only under the effect of this name. */
export function needsEffect({ when }: Power, name: string): boolean {
  return !!when?.some((test) => test.is === 'under' && !test.not && test.names.includes(name))
}
