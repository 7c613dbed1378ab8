import { type AttackOdds, rollAttack } from '../../attack-roll.ts'
import { leanOf } from '../../d20.ts'
import { feetBetween, gapBetween } from '../board/box.ts'
import type { Combatant } from '../state/combatant.ts'
import { ROLL } from '../state/kit.ts'
import type { Use } from '../state/use.ts'
import type { AttackStep, Step } from '../vocabulary/steps.ts'
import { CONDITION, FEET_PER_SQUARE, TAG } from '../vocabulary/terms.ts'
import { bondOn, strikeBond } from './bonds.ts'
import { gatherJitters, noteContest, slantFor, withExhaustion } from './d20-test.ts'
import { dealShare } from './damage.ts'
import { holds } from './facts.ts'
import { acAdjustmentsOf, conditionsIn, grantorOf } from './reasons.ts'
import { coverBonus, coverOf, makesOut, sees } from './senses.ts'
import type { Slant } from './slant.ts'
import { runSteps } from './steps.ts'
import { remark, tell } from './tell.ts'
import { fire, fireAround } from './triggers.ts'

const OPENINGS = (['paralyzed', 'petrified', 'restrained', 'stunned', 'unconscious'] as const).map(
  (name) => ({ name: `${name} target`, bit: CONDITION[name] }),
)

const SURE_CRITICAL = CONDITION.paralyzed | CONDITION.unconscious

export interface AttackPreview extends AttackOdds {
  bonus: number
  readonly slant: Slant
  readonly cover: number
  /** Any hit is a critical hit. */
  readonly isSureCritical: boolean
}

function isCrowded(shooter: Combatant): boolean {
  for (let at = 0; at < shooter.fight.creatures.length; at++) {
    const foe = shooter.fight.creatures[at] as Combatant
    if (!foe.opposes(shooter) || gapBetween(foe, shooter) > 1) continue
    if (foe.isAble && sees(foe, shooter)) return true
  }
  return false
}

function gatherConditions(slant: Slant, actor: Combatant, target: Combatant, feet: number): void {
  if (!makesOut(actor, target)) slant.disadvantage ??= 'unseen target'
  if (target.status.conditions !== 0) {
    slant.advantage ??= OPENINGS.find(({ bit }) => target.is(bit))?.name ?? null
    if (target.is(CONDITION.prone)) {
      if (feet <= FEET_PER_SQUARE) slant.advantage ??= 'prone target'
      else slant.disadvantage ??= 'prone target'
    }
  }
  if (!makesOut(target, actor)) slant.advantage ??= 'unseen attacker'
  if (actor.status.conditions === 0) return
  if (actor.is(CONDITION.prone)) slant.disadvantage ??= 'prone'
  if (actor.is(CONDITION.restrained)) slant.disadvantage ??= 'restrained'
  if (actor.is(CONDITION.grappled) && !actor.hasConditionFrom(CONDITION.grappled, target)) {
    slant.disadvantage ??= 'grappled'
  }
  gatherJitters(slant, actor)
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
  use.attack = true
  use.melee = step.reach !== undefined && feet <= step.reach
  const slant = slantFor(actor, step.bonus)
  gatherConditions(slant, actor, target, feet)
  if (!use.melee && !ideally) {
    if (feet > (step.range ?? 0)) slant.disadvantage ??= 'long range'
    else if (isCrowded(actor)) slant.disadvantage ??= 'foe within 5 feet'
  }
  if (step.advantageWhen && holds(step.advantageWhen, actor, target, use)) {
    slant.advantage ??= use.name
  }
  slant.gather(
    actor,
    ROLL.attack,
    (use.power?.tags ?? 0) & TAG.strength ? 'str' : 'dex',
    target,
    use,
  )
  slant.gather(target, ROLL.attacked, undefined, actor, use)
  use.advantage = leanOf(slant) > 0
  use.disadvantage = leanOf(slant) < 0
  const cover = ideally ? 0 : coverOf(actor, target)
  return {
    bonus: slant.expectedBonus,
    ac: target.status.armorClass + coverBonus(cover),
    critical: step.critical,
    advantage: slant.advantage,
    disadvantage: slant.disadvantage,
    slant,
    cover,
    isSureCritical: feet <= FEET_PER_SQUARE && target.is(SURE_CRITICAL),
  }
}

export function resolveAttack(use: Use, step: AttackStep): void {
  const { actor } = use
  const { fight } = actor
  const isFriendly = !actor.opposes(use.target) && !use.target.flags.dominated
  const bond = isFriendly ? bondOn(use.target) : undefined
  if (bond) {
    strikeBond(use, step, bond)
    return
  }
  use.attack = true
  fire('targeted', use.target, actor, use)
  if (use.negated) {
    tell(actor, 'foiled', use.notes?.decidedBy)
    return
  }
  const { target } = use
  const preview = previewAttack(use, step)
  const { slant, ac, cover, isSureCritical, critical } = preview
  const acAdjustments = fight.report && acAdjustmentsOf(target, cover)
  const adjustments = slant.commit(actor)
  const { bonus } = slant
  preview.bonus = bonus
  const roll = rollAttack(fight.world, preview)
  const isProof = !!use.power?.spell && target.flags.magicProof
  const outcome = isProof
    ? 'miss'
    : isSureCritical && roll.outcome === 'hit'
      ? 'critical'
      : roll.outcome
  fight.report?.({
    kind: 'strike',
    actor: actor.entity,
    target: target.entity,
    ability: use.name,
    roll: { ...roll, outcome },
    adjustments: withExhaustion(actor, adjustments),
    cover,
    acAdjustments,
    decidedBy: isProof
      ? grantorOf(target, 'knacks', 'magicProof')
      : outcome === 'critical'
        ? whyCritical(target, roll.kept, critical)
        : undefined,
  })
  use.face = roll.kept
  use.need = ac - bonus
  noteContest(use, 'AC', ac)
  const isHit = outcome !== 'miss' || (!isProof && isRescued(use))
  const added = outcome === 'miss' ? use.swing : 0
  use.critical = isHit && (isSureCritical || use.face >= (critical ?? 20))
  if (fight.report && use.critical && outcome === 'miss')
    remark(actor, 'critical', whyCritical(target, use.face, critical))
  fire('attacks', actor, target, use)
  if (!isHit || !land(use, step, added)) miss(use, step)
  use.critical = false
  actor.runLength = 0
}

/** A 20 needs no reason. */
function whyCritical(target: Combatant, face: number, lowest = 20): string | undefined {
  if (face === 20) return undefined
  if (face >= lowest) return `${lowest} or more on the die`
  return `${conditionsIn(target.status.conditions & SURE_CRITICAL)[0] ?? 'helpless'} target within 5 feet`
}

/** Whether something turns a miss into a hit. Nothing added to a 1 does. */
function isRescued(use: Use): boolean {
  use.margin = use.face === 1 ? Number.POSITIVE_INFINITY : use.need - use.face
  use.swing = 0
  fire('misses', use.actor, use.target, use)
  if (use.swing < use.margin) return false
  tell(use.actor, 'hitsInstead', use.notes?.decidedBy)
  return true
}

/** Steps have no names, but only that mastery deals damage on a miss that nothing adds to. */
function isGraze([first]: readonly Step[]): boolean {
  return first?.do === 'damage' && !!first.fixed
}

function miss(use: Use, step: AttackStep): void {
  use.critical = false
  use.extra = undefined
  if (step.half) dealShare(use, step.hit, 0.5, 'a miss')
  if (!step.miss) return
  const { notes } = use
  if (notes) notes.onMiss = isGraze(step.miss) ? 'Graze' : 'on a miss'
  runSteps(use, step.miss)
  if (notes) notes.onMiss = undefined
}

/** Returns false if the hit is turned aside after all. `added` is what made a miss into this hit. */
function land(use: Use, step: AttackStep, added: number): boolean {
  const { actor, target } = use
  const isSure = use.face >= (step.critical ?? 20)
  use.margin = isSure ? Number.POSITIVE_INFINITY : Math.max(1, use.face + added - use.need + 1)
  use.swing = 0
  fire('hit', target, actor, use)
  if (use.swing < use.margin && !use.negated) fireAround('allyHit', target, use, actor)
  if (use.swing >= use.margin || use.negated) {
    tell(target, 'turnedAside', use.notes?.decidedBy)
    return false
  }
  fire('hits', actor, target, use)
  runSteps(use, step.hit)
  for (const { use: answer, steps } of use.later ?? []) runSteps(answer, steps)
  fire('struck', target, actor, use)
  return true
}
