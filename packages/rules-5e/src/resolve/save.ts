import { conditionsIn, grantorOf } from '../queries/causes.ts'
import { roomBeside } from '../queries/movement/room.ts'
import type { Challenge } from '../queries/save.ts'
import {
  automaticSave,
  bestScore,
  dcAdjustments,
  dcOf,
  HELPLESS,
  saveAdjustments,
  saveModifiers,
  shareAfter,
} from '../queries/save.ts'
import type { SaveStep } from '../schema/steps.ts'
import type { Use } from '../state/use.ts'
import { noteRoll, rollTest } from './d20-test.ts'
import { dealShare, setShare } from './damage.ts'
import { place } from './movement/forced.ts'
import { reportMishap, reportRemark } from './report.ts'
import { runSteps } from './steps.ts'
import { fire, fireAround } from './triggers.ts'

const BAD_FAILURE = 5

/** Lets the saver's foes answer its success. If they turn it, the use holds a failed save. */
function isTurnedIntoFailure(use: Use): boolean {
  const { d20, target: saver } = use
  if (!saver.fight.catalogue.triggers.has('foePassesSave')) return false
  d20.isSuccess = true
  d20.margin = d20.face - d20.neededFace + 1
  fireAround('foePassesSave', saver, use)
  const { isReversed } = d20
  d20.isSuccess = false
  d20.neededFace += d20.addedByReactions
  d20.margin = Math.max(0, d20.neededFace - d20.face)
  if (isReversed) reportMishap(saver, 'failsInstead', use.notes?.decidedBy)
  return isReversed
}

/** Has the use's target save. Returns by how much it fell short, which is 0 for a success. */
export function rollSaveShortfall(use: Use, challenge: Challenge): number {
  const { target: saver, name: against } = use
  const { fight, entity: actor } = saver
  const score = bestScore(saver, challenge.scores)
  const automatic = automaticSave(use, score, challenge)
  if (automatic !== undefined) {
    fight.report?.({
      kind: 'save',
      actor,
      score,
      against,
      decidedBy: automatic
        ? (grantorOf(saver, 'benefits', 'magicProof') ?? 'Truesight')
        : conditionsIn(saver.status.conditions & HELPLESS)[0],
      saved: automatic,
    })
    if (use.notes) use.notes.contest = undefined
    use.d20.margin = automatic ? 0 : Number.POSITIVE_INFINITY
    use.d20.faces = []
    use.d20.face = 0
    use.d20.neededFace = use.d20.margin
  } else {
    // The roll may use up an effect that these come from.
    const ofBonus = fight.report && saveAdjustments(use, score, challenge)
    const ofDc = fight.report && dcAdjustments(use, challenge)
    const roll = rollTest(saver, saveModifiers(use, score, challenge), dcOf(use, challenge))
    noteRoll(use, roll, 'DC', roll.dc)
    fight.report?.({
      kind: 'save',
      actor,
      score,
      against,
      roll: {
        ...roll,
        adjustments: [...(ofBonus ?? []), ...roll.adjustments],
        dcAdjustments: ofDc,
      },
      saved: use.d20.margin === 0,
    })
  }
  if (use.d20.margin === 0 && (automatic || !isTurnedIntoFailure(use))) return 0

  use.d20.addedByReactions = 0
  use.isNegated = false
  fireAround('allyFailsSave', saver, use)
  fire('failsSave', saver, use.actor, use)
  if (!use.d20.isReversed) return use.d20.margin - use.d20.addedByReactions
  reportMishap(saver, 'succeedsInstead', use.notes?.decidedBy)
  return 0
}

/** Damage that hangs on a save is none of the attack's, so neither a critical hit nor an answer to attacks bears on it. */
export function resolveSave(use: Use, step: SaveStep): void {
  const { isCritical, isAttack } = use.d20
  use.d20.isCritical = false
  use.d20.isAttack = false
  if (!use.firing) fire('forcesSave', use.actor, use.target, use)
  const refuge = step.stepsAside && roomBeside(use.target, use.actor)
  const isTrapped = step.stepsAside && !refuge
  if (isTrapped) reportRemark(use.target, 'isCornered', use.name)
  const shortfall = isTrapped ? 1 : rollSaveShortfall(use, step)
  const share = shareAfter(use.target, step, shortfall === 0)
  const evasion = use.notes && grantorOf(use.target, 'benefits', 'evasion')
  if (shortfall > 0) {
    setShare(use, share, evasion)
    runSteps(use, step.fail)
    if (step.badFail && shortfall >= BAD_FAILURE) {
      if (use.target.presence !== 'dead') reportRemark(use.target, 'failsBadly')
      runSteps(use, step.badFail)
    }
    setShare(use, 1)
  } else {
    if (step.half && share > 0) dealShare(use, step.fail, share, 'successful save')
    else if (step.half) reportRemark(use.target, 'evades', evasion)
    if (step.success) runSteps(use, step.success)
    if (refuge && use.target.occupiesSpace) place(use.target, refuge, 'moved')
  }
  use.d20.isCritical = isCritical
  use.d20.isAttack = isAttack
}
