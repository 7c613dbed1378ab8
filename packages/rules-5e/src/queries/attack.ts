import type { AttackOdds } from '@encounter-lab/tabletop/attack-roll.ts'
import { advantageSignOf } from '@encounter-lab/tabletop/d20.ts'
import { feetBetween, gapBetween } from '../board/box.ts'
import { HALF_COVER } from '../board/sightlines.ts'
import type { AttackStep } from '../schema/steps.ts'
import { CONDITION, FEET_PER_SQUARE, TAG } from '../schema/terms.ts'
import type { Combatant } from '../state/combatant.ts'
import { ROLL } from '../state/compiled-creature.ts'
import type { Use } from '../state/use.ts'
import { applyPoisonedAndFrightened, d20Modifiers } from './d20-test.ts'
import { holds } from './facts.ts'
import type { RollModifiers } from './roll-modifiers.ts'
import { IGNORED } from './roll-modifiers.ts'
import { coverBonus, coverOf, perceives, sees, withOwnCover } from './senses.ts'
import { isInMelee, windAgainst } from './walls.ts'

const CONDITIONS_GIVING_ADVANTAGE = (
  ['paralyzed', 'petrified', 'restrained', 'stunned', 'unconscious'] as const
).map((name) => ({ name: `${name} target`, bit: CONDITION[name] }))

export const SURE_CRITICAL = CONDITION.paralyzed | CONDITION.unconscious

export interface AttackChances extends AttackOdds {
  readonly isSureMiss: boolean
  /** Any hit is a critical hit. */
  readonly isSureCritical: boolean
}

export interface AttackPreview extends AttackChances {
  bonus: number
  readonly modifiers: RollModifiers
  readonly cover: number
}

export function isSureCritical(target: Combatant, feet: number): boolean {
  return feet <= FEET_PER_SQUARE && target.is(SURE_CRITICAL)
}

function isCrowded(shooter: Combatant): boolean {
  for (let at = 0; at < shooter.fight.creatures.length; at++) {
    const foe = shooter.fight.creatures[at] as Combatant
    if (!foe.opposes(shooter) || gapBetween(foe, shooter) > 1) continue
    if (foe.isAble && sees(foe, shooter)) return true
  }
  return false
}

function gatherConditions(
  modifiers: RollModifiers,
  actor: Combatant,
  target: Combatant,
  feet: number,
): void {
  if (!perceives(actor, target)) modifiers.disadvantage ??= 'unseen target'
  if (target.status.conditions !== 0) {
    modifiers.advantage ??=
      CONDITIONS_GIVING_ADVANTAGE.find(({ bit }) => target.is(bit))?.name ?? null
    if (target.is(CONDITION.prone)) {
      if (feet <= FEET_PER_SQUARE) modifiers.advantage ??= 'prone target'
      else modifiers.disadvantage ??= 'prone target'
    }
  }
  if (!perceives(target, actor)) modifiers.advantage ??= 'unseen attacker'
  if (actor.status.conditions === 0) return
  if (actor.is(CONDITION.prone)) modifiers.disadvantage ??= 'prone'
  if (actor.is(CONDITION.restrained)) modifiers.disadvantage ??= 'restrained'
  if (actor.is(CONDITION.grappled) && !actor.hasConditionFrom(CONDITION.grappled, target)) {
    modifiers.disadvantage ??= 'grappled'
  }
  applyPoisonedAndFrightened(modifiers, actor)
}

/**
 * Serves the roll, its preview and the tactics alike, and notes on the use what kind of attack it is.
 * With `ideally`, the attacker is taken to have moved to where the attack works best.
 */
export function previewAttack(use: Use, step: AttackStep, ideally = false): AttackPreview {
  const { actor, target } = use
  const feet = ideally
    ? step.reach
      ? FEET_PER_SQUARE
      : (step.range ?? 0)
    : feetBetween(actor, target)
  use.d20.isAttack = true
  use.d20.isMelee = isInMelee(actor, target, step, feet)
  const modifiers = d20Modifiers(actor, step.bonus)
  gatherConditions(modifiers, actor, target, feet)
  modifiers.advantage ??= use.d20.givenAdvantageBy
  modifiers.disadvantage ??= use.d20.givenDisadvantageBy
  if (step.advantageWhen && holds(step.advantageWhen, actor, target, use)) {
    modifiers.advantage ??= use.name
  }
  modifiers.gather(
    actor,
    ROLL.attack,
    (use.power?.tags ?? 0) & TAG.strength ? 'str' : 'dex',
    target,
    use,
  )
  const ignored = use.d20.isMelee ? 0 : modifiers.ignored
  if (!use.d20.isMelee && !ideally) {
    if (feet > (step.range ?? 0) && !use.power?.target?.leaps && !(ignored & IGNORED.longRange))
      modifiers.disadvantage ??= 'long range'
    else if (!(ignored & IGNORED.nearFoes) && isCrowded(actor))
      modifiers.disadvantage ??= 'foe within 5 feet'
  }
  modifiers.gather(target, ROLL.attacked, undefined, actor, use)
  use.d20.hasForgoneAdvantage = modifiers.forgoesAdvantage && !modifiers.disadvantage
  if (use.d20.hasForgoneAdvantage || modifiers.deniesAdvantage) modifiers.advantage = null
  use.d20.hasAdvantage = advantageSignOf(modifiers) > 0
  use.d20.hasDisadvantage = advantageSignOf(modifiers) < 0
  const between =
    ignored & IGNORED.cover
      ? 0
      : withOwnCover(
          target,
          ideally || step.ignoresCover ? 0 : coverOf(use.leapsFrom ?? actor, target),
        )
  const cover = between === HALF_COVER && modifiers.ignored & IGNORED.halfCover ? 0 : between
  return {
    bonus: modifiers.expectedBonus,
    ac: target.status.armorClass + Math.max(0, coverBonus(cover) - target.status.acRaisedBy),
    critical: step.critical,
    advantage: modifiers.advantage,
    disadvantage: modifiers.disadvantage,
    hasThirdDie: modifiers.hasThirdDie,
    modifiers,
    cover,
    isSureMiss:
      (use.magical && !!use.power?.ofSpell && target.flags.magicProof) ||
      (actor.fight.walls.length > 0 && !!windAgainst(use, step)),
    isSureCritical: isSureCritical(target, feet),
  }
}
