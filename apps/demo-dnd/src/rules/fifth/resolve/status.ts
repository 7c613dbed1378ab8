import type { Combatant } from '../state/combatant.ts'
import type { Effect } from '../state/effect.ts'
import { CONDITION, HINDRANCE, SIZES } from '../vocabulary/terms.ts'

const INCAPACITATING =
  CONDITION.paralyzed | CONDITION.petrified | CONDITION.stunned | CONDITION.unconscious

const IMMOBILIZING =
  CONDITION.grappled |
  CONDITION.paralyzed |
  CONDITION.petrified |
  CONDITION.restrained |
  CONDITION.unconscious

const PINNING = HINDRANCE.noSpeed | HINDRANCE.carried | HINDRANCE.swallowed

/** A second effect of the same name is only a spare. */
function counts(effect: Effect, effects: readonly Effect[]): boolean {
  return effect.spec.stacks || effects.find(({ kind }) => kind.name === effect.kind.name) === effect
}

/** Works a creature's `Status` out from its traits and effects. Nothing else writes it. */
export function deriveStatus(creature: Combatant): void {
  const { kit, effects } = creature
  let { conditions, hindrances, knacks, acBonus, speedBonus } = kit
  let { speeds } = kit.sheet
  let size = creature.trueSize
  let side = creature.team
  let moments = 0
  let exhaustion = 0
  for (const effect of effects) {
    const { kind, spec } = effect
    conditions |= kind.conditions
    hindrances |= kind.hindrances
    knacks |= kind.knacks
    moments |= kind.moments
    if (kind.conditions & CONDITION.exhaustion & ~kit.conditionImmune) exhaustion++
    if (kind.hindrances & HINDRANCE.dominated) side = effect.source.team
    if (spec.form?.size) size = SIZES.indexOf(spec.form.size)
    speeds = spec.form?.speeds ?? speeds
    if ((spec.ac || spec.speed) && counts(effect, effects)) {
      acBonus += spec.ac ?? 0
      speedBonus += spec.speed ?? 0
    }
  }
  // Nothing is immune to what 0 hit points do.
  conditions &= ~kit.conditionImmune | (creature.hp === 0 ? CONDITION.unconscious : 0)
  if (conditions & CONDITION.petrified) conditions &= ~CONDITION.poisoned
  if (conditions & INCAPACITATING) conditions |= CONDITION.incapacitated

  const isStuck = conditions & IMMOBILIZING || hindrances & PINNING
  const pace = isStuck ? 0 : hindrances & HINDRANCE.halfSpeed ? 0.5 : 1
  const change = speedBonus - 5 * exhaustion
  creature.walk = Math.floor(Math.max(0, speeds.walk + change) * pace)
  creature.fly = speeds.fly ? Math.floor(Math.max(0, speeds.fly + change) * pace) : 0
  creature.conditions = conditions
  creature.hindrances = hindrances
  creature.knacks = knacks
  creature.moments = moments
  creature.acBonus = acBonus
  creature.exhaustion = exhaustion
  creature.size = size
  creature.side = side
}
