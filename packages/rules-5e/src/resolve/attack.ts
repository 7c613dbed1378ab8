import { rollAttack } from '@encounter-lab/tabletop/attack-roll.ts'
import { feetBetween } from '../board/box.ts'
import { previewAttack, SURE_CRITICAL } from '../queries/attack.ts'
import { bondOn } from '../queries/bonds.ts'
import { acAdjustmentsOf, conditionsIn, grantorOf } from '../queries/causes.ts'
import { withExhaustion } from '../queries/d20-test.ts'
import { isInMelee, sectionAt, windAgainst } from '../queries/walls.ts'
import type { AttackStep, Step } from '../schema/steps.ts'
import type { Combatant } from '../state/combatant.ts'
import type { Use } from '../state/use.ts'
import { strikeBond } from './bonds.ts'
import { noteRoll, rollModifierDice } from './d20-test.ts'
import { dealShare } from './damage.ts'
import { reportMishap, reportRemark } from './report.ts'
import { runSteps } from './steps.ts'
import { declareTarget } from './targets.ts'
import { fire, fireAround } from './triggers.ts'
import { strikeWall } from './wall-damage.ts'
import { reachThroughWalls } from './zones.ts'

export function resolveAttack(use: Use, step: AttackStep): void {
  const { actor } = use
  const { fight } = actor
  actor.attackedInTurn = fight.turn.serial
  const section =
    use.aim && use.power && use.target === actor && sectionAt(actor, use.power, use.aim)
  if (section) {
    strikeWall(use, step, section)
    return
  }
  const isFriendly = !actor.opposes(use.target) && !use.target.flags.dominated
  const bond = isFriendly ? bondOn(use.target) : undefined
  if (bond) {
    strikeBond(use, step, bond)
    fire('attacks', actor, use.target, use)
    return
  }
  use.d20.isAttack = true
  use.d20.isMelee = isInMelee(actor, use.target, step, feetBetween(actor, use.target))
  if (use.d20.isMelee && fight.walls.length > 0 && !reachThroughWalls(actor, use.target)) return
  if (!declareTarget(use)) return
  fireAround('allyTargeted', use.target, use, actor)
  fire('attacking', actor, use.target, use)

  const { target } = use
  const preview = previewAttack(use, step)
  const { modifiers, ac, cover, isSureCritical, critical } = preview
  const acAdjustments = fight.report && acAdjustmentsOf(target, cover)
  const adjustments = rollModifierDice(modifiers, actor)
  const { bonus } = modifiers
  preview.bonus = bonus
  const roll = rollAttack(fight.world, preview)
  const { isSureMiss } = preview
  const outcome = isSureMiss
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
    decidedBy: isSureMiss
      ? (windAgainst(use, step)?.kind.name ?? grantorOf(target, 'benefits', 'magicProof'))
      : outcome === 'critical'
        ? whyCritical(target, roll.kept, critical)
        : undefined,
  })
  noteRoll(use, roll, 'AC', ac)
  const isHit = outcome !== 'miss' || (!isSureMiss && isTurnedIntoHit(use))
  const added = outcome === 'miss' ? use.d20.addedByReactions : 0
  use.d20.isCritical = isHit && (isSureCritical || use.d20.face >= (critical ?? 20))
  if (fight.report && use.d20.isCritical && outcome === 'miss')
    reportRemark(actor, 'critical', whyCritical(target, use.d20.face, critical))
  fire('attacks', actor, target, use)
  // A hit that has come to nothing, as on a duplicate, is no miss.
  const isMiss = !isHit || (!land(use, step, added) && !use.isNegated)
  if (isMiss && (outcome === 'miss' || !landsAfterAll(use, step))) {
    miss(use, step)
    use.d20.isAttack = true
    fire('missed', target, actor, use)
    use.d20.isAttack = false
  }
  use.d20.isCritical = false
  actor.runLength = 0
}

/** A 20 needs no reason. */
function whyCritical(target: Combatant, face: number, lowest = 20): string | undefined {
  if (face === 20) return undefined
  if (face >= lowest) return `${lowest} or more on the die`
  return `${conditionsIn(target.status.conditions & SURE_CRITICAL)[0] ?? 'helpless'} target within 5 feet`
}

/** Whether something turns a miss into a hit. Nothing added to a 1 does. */
function isTurnedIntoHit(use: Use): boolean {
  use.d20.margin = use.d20.face === 1 ? Number.POSITIVE_INFINITY : use.d20.neededFace - use.d20.face
  use.d20.addedByReactions = 0
  use.d20.isSuccess = false
  fire('misses', use.actor, use.target, use)
  fireAround('allyMisses', use.actor, use)
  if (!use.d20.isReversed) return false
  reportMishap(use.actor, 'hitsInstead', use.notes?.decidedBy)
  return true
}

/** A hit that a reaction has turned aside is a miss, which the attacker may answer if it has not yet. */
function landsAfterAll(use: Use, step: AttackStep): boolean {
  const { d20 } = use
  d20.neededFace += d20.addedByReactions
  if (!isTurnedIntoHit(use)) return false
  d20.isCritical ||= d20.face >= (step.critical ?? 20)
  return land(use, step, d20.addedByReactions) || use.isNegated
}

/** Steps have no names, but only that mastery deals damage on a miss that nothing adds to. */
function isGraze([first]: readonly Step[]): boolean {
  return first?.do === 'damage' && !!first.fixed
}

function miss(use: Use, step: AttackStep): void {
  use.d20.isCritical = false
  // What answers the damage of a hit doesn't answer this.
  use.d20.isAttack = false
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
  const isSure = use.d20.face >= (step.critical ?? 20)
  use.d20.margin = isSure
    ? Number.POSITIVE_INFINITY
    : Math.max(1, use.d20.face + added - use.d20.neededFace + 1)
  use.d20.addedByReactions = 0
  use.d20.isSuccess = true
  fire('hit', target, actor, use)
  if (!use.d20.isReversed && !use.isNegated) fireAround('allyHit', target, use, actor)
  if (use.d20.isReversed || use.isNegated) {
    reportMishap(target, 'turnedAside', use.notes?.decidedBy)
    use.damage.extras = undefined
    use.damage.laterSteps = undefined
    return false
  }
  if (use.d20.isCritical && target.flags.criticalProof) {
    use.d20.isCritical = false
    reportMishap(target, 'takesNormalHit', grantorOf(target, 'benefits', 'criticalProof'))
  }
  fire('hits', actor, target, use)
  runSteps(use, step.hit)
  for (const { use: answer, steps } of use.damage.laterSteps ?? []) runSteps(answer, steps)
  fire('struck', target, actor, use)
  return true
}
