import { Area } from '../board/area.ts'
import { centreOf, type Point } from '../board/box.ts'
import type { Combatant } from '../state/combatant.ts'
import type { Shape, Targeting } from '../vocabulary/steps.ts'
import { HINDRANCE } from '../vocabulary/terms.ts'
import { holds } from './facts.ts'
import { isInView, sees } from './senses.ts'

/** Whether a creature is of the kind that the targeting takes, wherever it stands. */
export function qualifies(actor: Combatant, targeting: Targeting, target: Combatant): boolean {
  const { side, sight, when } = targeting
  if (side === 'foes' && !actor.opposes(target)) return false
  if (side === 'allies' && !actor.sidesWith(target)) return false
  return (!sight || sees(actor, target)) && holds(when, actor, target)
}

export function areaOf(actor: Combatant, { shape }: Targeting, aim?: Point): Area {
  return new Area(shape as Shape, actor, aim ?? centreOf(actor))
}

/** Whom an area, or without one an `all` targeting, takes in. */
export function caughtBy(actor: Combatant, targeting: Targeting, area?: Area): Combatant[] {
  const { creatures, sightlines } = actor.fight
  const catchesUser = targeting.range !== undefined
  return creatures.filter((creature) => {
    if (!creature.isHere || (creature === actor && !catchesUser)) return false
    if (area) {
      const isEnclosed = (creature.hindrances | actor.hindrances) & HINDRANCE.swallowed
      if (isEnclosed && !isInView(actor, creature)) return false
      if (!area.catches(creature, sightlines)) return false
    }
    return qualifies(actor, targeting, creature)
  })
}
