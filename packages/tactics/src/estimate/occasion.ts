import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import { bitsOf, CONDITION } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Combatant } from '@encounter-lab/rules-5e/state/combatant.ts'
import type { Power } from '@encounter-lab/rules-5e/state/power.ts'

/** What a power may be waiting for. Until that comes about, there is no need to weigh the power. */
const OCCASION = bitsOf(['always', 'wound', 'dying', 'corpse', 'ailment', 'spell'] as const)

/** No cure or escape does anything about these. */
const PRONE_OR_UNCONSCIOUS = CONDITION.prone | CONDITION.unconscious

const AWAITED: Partial<Record<Step['do'], number>> = {
  heal: OCCASION.wound,
  preserve: OCCASION.wound,
  stabilize: OCCASION.dying,
  firstAid: OCCASION.dying,
  revive: OCCASION.corpse,
  cure: OCCASION.ailment,
  escape: OCCASION.ailment,
  dispel: OCCASION.spell,
}

/** 0 if it waits for nothing. */
export function occasionFor({ steps: [first, second] }: Power): number {
  return (first && second?.do !== 'effect' && AWAITED[first.do]) || 0
}

export const isAnyoneDying = (occasions: number): boolean => (occasions & OCCASION.dying) !== 0

export function occasionsFor(actor: Combatant, dispels: boolean): number {
  let occasions = OCCASION.always
  for (let at = 0; at < actor.fight.creatures.length; at++) {
    const creature = actor.fight.creatures[at] as Combatant
    const isFriend = creature.sidesWith(actor)
    if (creature.presence === 'dead') {
      if (isFriend) occasions |= OCCASION.corpse
      continue
    }
    if (isFriend && creature.isBloodied)
      occasions |= creature.hp === 0 ? OCCASION.wound | OCCASION.dying : OCCASION.wound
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
        occasions |= OCCASION.ailment
      if (kind.spell && !source.sidesWith(actor)) occasions |= OCCASION.spell
    }
  }
  return occasions
}
