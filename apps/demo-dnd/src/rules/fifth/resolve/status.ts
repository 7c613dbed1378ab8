import type { EffectKind } from '../state/catalogue.ts'
import type { Combatant } from '../state/combatant.ts'
import type { Effect } from '../state/effect.ts'
import { CONDITION, HINDRANCE, KNACK, modifierOf, SIZES } from '../vocabulary/terms.ts'

export const INCAPACITATING =
  CONDITION.incapacitated |
  CONDITION.paralyzed |
  CONDITION.petrified |
  CONDITION.stunned |
  CONDITION.unconscious

const IMMOBILIZING =
  CONDITION.grappled |
  CONDITION.paralyzed |
  CONDITION.petrified |
  CONDITION.restrained |
  CONDITION.unconscious

const PINNING = HINDRANCE.noSpeed | HINDRANCE.carried | HINDRANCE.swallowed
const SLOWING = HINDRANCE.noSpeed | HINDRANCE.halfSpeed
const BINDING = CONDITION.paralyzed | CONDITION.restrained

/** A second effect of the same name is only a spare. */
export function counts(effect: Effect, effects: readonly Effect[]): boolean {
  return effect.spec.stacks || effects.find(({ kind }) => kind.name === effect.kind.name) === effect
}

function isShrugged({ kind }: Effect, knacks: number): boolean {
  return kind.magical && (knacks & KNACK.unhindered) !== 0
}

function deriveMasks(creature: Combatant, effects: readonly Effect[]): void {
  let { conditions, hindrances, knacks, resistant, immune, conditionImmune, moments, rolls } =
    creature.kit
  let side = creature.team

  let exhaustion = 0
  for (let at = 0; at < effects.length; at++) {
    const { kind } = effects[at] as Effect
    knacks |= kind.knacks
  }
  for (let at = 0; at < effects.length; at++) {
    const effect = effects[at] as Effect
    const { kind } = effect
    const shrugs = isShrugged(effect, knacks)
    conditions |= shrugs ? kind.conditions & ~BINDING : kind.conditions
    hindrances |= shrugs ? kind.hindrances & ~SLOWING : kind.hindrances
    moments |= kind.moments
    rolls |= kind.rolls
    resistant |= kind.resists
    immune |= kind.immune
    conditionImmune |= kind.conditionImmune
    if (kind.conditions & CONDITION.exhaustion) exhaustion++
    if (kind.hindrances & HINDRANCE.dominated) side = effect.source.team
  }
  // Nothing is immune to what 0 hit points do.
  conditions &= ~conditionImmune | (creature.hp === 0 ? CONDITION.unconscious : 0)
  if (conditions & CONDITION.petrified) conditions &= ~CONDITION.poisoned
  if (conditions & INCAPACITATING) conditions |= CONDITION.incapacitated
  if (hindrances & HINDRANCE.revealed) conditions &= ~CONDITION.invisible
  if (conditions !== creature.conditions) creature.standing.conditions = conditions
  if (hindrances !== creature.hindrances) creature.standing.hindrances = hindrances
  if (knacks !== creature.knacks) creature.standing.knacks = knacks
  if (moments !== creature.moments) creature.standing.moments = moments
  if (rolls !== creature.rolls) creature.standing.rolls = rolls
  creature.resistant = conditions & CONDITION.petrified ? -1 : resistant
  creature.immune = immune
  creature.conditionImmune = conditionImmune
  creature.exhaustion = conditions & CONDITION.exhaustion ? exhaustion : 0
  if (side !== creature.side) creature.standing.side = side
  creature.reread()
}

function deriveNumbers(creature: Combatant, effects: readonly Effect[]): void {
  const { kit, sheet, knacks, hindrances } = creature
  let { acBonus, speedBonus } = kit
  let { speeds } = sheet
  let { ac, trueSize: size } = creature
  let leastAc = 0
  let flight = 0
  let growth = 0
  for (const effect of effects) {
    const { form, baseAc, leastAc: floor = 0, fly = 0, ac: more, speed, grow } = effect.spec
    if (form?.size) size = SIZES.indexOf(form.size)
    speeds = form?.speeds ?? speeds
    ac = form?.ac ?? ac
    if (baseAc && !sheet.armored) ac = Math.max(ac, baseAc + modifierOf(sheet.scores.dex))
    leastAc = Math.max(leastAc, floor)
    flight = Math.max(flight, fly)
    if (!(more || speed || grow) || !counts(effect, effects)) continue
    acBonus += more ?? 0
    growth += grow ?? 0
    speedBonus += isShrugged(effect, knacks) ? Math.max(0, speed ?? 0) : (speed ?? 0)
  }
  const isStuck = creature.is(IMMOBILIZING) || hindrances & PINNING
  const pace =
    (isStuck ? 0 : hindrances & HINDRANCE.halfSpeed ? 0.5 : 1) * (knacks & KNACK.hasted ? 2 : 1)
  const change = speedBonus - 5 * creature.exhaustion
  const fly = Math.max(flight, speeds.fly ?? 0)
  creature.walk = Math.floor(Math.max(0, speeds.walk + change) * pace)
  creature.fly = fly > 0 ? Math.floor(Math.max(0, fly + change) * pace) : 0
  creature.acBonus = Math.max(leastAc, ac + acBonus) - creature.ac
  creature.size = Math.max(0, Math.min(SIZES.length - 1, size + growth))
}

/** Works a creature's `Status` out from its traits and effects. Nothing else writes it. `cause` is the one effect that has come or gone. */
export function deriveStatus(creature: Combatant, cause?: EffectKind): void {
  const { effects } = creature
  deriveMasks(creature, effects)
  if (!cause?.onlySways) deriveNumbers(creature, effects)
}
