import { chanceOfAtLeast } from '../../d20.ts'
import { NO_COVER } from '../board/sightlines.ts'
import type { Adjustment } from '../rolls.ts'
import type { Combatant } from '../state/combatant.ts'
import type { Effect } from '../state/effect.ts'
import { ROLL } from '../state/kit.ts'
import type { Use } from '../state/use.ts'
import type { SaveStep, Step } from '../vocabulary/steps.ts'
import { CONDITION, type Score } from '../vocabulary/terms.ts'
import { noteContest, rollTest, slantFor } from './d20-test.ts'
import { dealShare, setShare } from './damage.ts'
import { holds } from './facts.ts'
import { adjustmentOf, conditionsIn, coverAdjustment, grantorOf } from './reasons.ts'
import { coverBonus, coverOf } from './senses.ts'
import { Slant } from './slant.ts'
import { runSteps } from './steps.ts'
import { remark, tell } from './tell.ts'
import { fire, fireAround } from './triggers.ts'

const HELPLESS =
  CONDITION.paralyzed | CONDITION.petrified | CONDITION.stunned | CONDITION.unconscious
const BAD_FAILURE = 5

/** What to save with, and against what. */
export type Challenge = Omit<SaveStep, 'do' | 'fail'> & {
  readonly fail?: readonly Step[]
  readonly concentration?: true
}

function failsOutright(saver: Combatant, score: Score): boolean {
  return (score === 'str' || score === 'dex') && saver.is(HELPLESS)
}

function saveBonus({ effects, sheet }: Combatant, score: Score): number {
  for (let at = 0; at < effects.length; at++) {
    const saves = (effects[at] as Effect).spec.form?.saves
    if (saves) return saves[score] ?? sheet.saves[score]
  }
  return sheet.saves[score]
}

function bestScore(saver: Combatant, scores: readonly Score[]): Score {
  if (scores.length === 1) return scores[0] as Score
  return scores.reduce((best, score) =>
    saveBonus(saver, score) > saveBonus(saver, best) ? score : best,
  )
}

function coverAgainst({ actor, target, area, firing, isUncovered }: Use): number {
  if (firing || isUncovered || actor === target) return NO_COVER
  if (!area) return coverOf(actor, target)
  const { sightlines } = actor.fight
  return sightlines.isOpen
    ? NO_COVER
    : sightlines.coverFromPoint(area.origin.x, area.origin.y, target)
}

function saveSlant(use: Use, score: Score, challenge: Challenge): Slant {
  const saver = use.target
  const slant = slantFor(saver, saveBonus(saver, score))
  const { advantageWhen, disadvantageWhen } = challenge
  use.challenge = challenge
  if (advantageWhen && holds(advantageWhen, use.actor, saver, use)) slant.advantage = use.name
  if (disadvantageWhen && holds(disadvantageWhen, use.actor, saver, use))
    slant.disadvantage = use.name
  if (score === 'dex') {
    if (saver.is(CONDITION.restrained)) slant.disadvantage = 'restrained'
    if (!challenge.ignoresCover) slant.bonus += coverBonus(coverAgainst(use))
  }
  slant.gather(saver, ROLL.save, score, use.actor, use)
  if (challenge.concentration) slant.gather(saver, ROLL.concentration, score, use.actor, use)
  return slant
}

/** What `saveSlant` has put into the bonus by itself. */
function saveAdjustments(use: Use, score: Score, { ignoresCover }: Challenge): Adjustment[] {
  const { target } = use
  const form = target.effects.find(({ spec }) => spec.form?.saves)
  return [
    ...adjustmentOf(form?.spec.name, saveBonus(target, score) - target.sheet.saves[score]),
    ...(score === 'dex' && !ignoresCover ? coverAdjustment(coverAgainst(use)) : []),
  ]
}

function dcSlant(use: Use): Slant | undefined {
  if (!use.magical || (use.actor.status.rolls & ROLL.dc) === 0) return undefined
  const slant = new Slant()
  slant.gather(use.actor, ROLL.dc, undefined, use.target, use)
  return slant
}

function dcAdjustments(use: Use, { plusDamage }: Challenge): Adjustment[] | undefined {
  return plusDamage ? adjustmentOf('damage taken', use.event.taken) : dcSlant(use)?.averages()
}

function dcOf(use: Use, { dc, plusDamage }: Challenge): number {
  return dc + (plusDamage ? use.event.taken : (dcSlant(use)?.expectedBonus ?? 0))
}

export function saveChance(use: Use, challenge: Challenge): number {
  if (use.magical && use.target.flags.magicProof) return 1
  const score = bestScore(use.target, challenge.scores)
  if (failsOutright(use.target, score)) return 0
  const slant = saveSlant(use, score, challenge)
  return chanceOfAtLeast(dcOf(use, challenge) - slant.expectedBonus, slant)
}

/** All that bears on a save. Without a slant there is no roll, and `saveChance` is 0 or 1. */
export function previewSave(
  use: Use,
  challenge: Challenge,
): { score: Score; dc: number; slant: Slant | undefined } {
  const { target, magical } = use
  const score = bestScore(target, challenge.scores)
  const isSure = (magical && target.flags.magicProof) || failsOutright(target, score)
  return {
    score,
    dc: dcOf(use, challenge),
    slant: isSure ? undefined : saveSlant(use, score, challenge),
  }
}

/** Has the use's target save. Returns by how much it fell short, which is 0 for a success. */
export function makeSave(use: Use, challenge: Challenge): number {
  const { target: saver, name: against } = use
  const { fight, entity: actor } = saver
  const score = bestScore(saver, challenge.scores)
  const isProof = use.magical && saver.flags.magicProof
  if (isProof || failsOutright(saver, score)) {
    fight.report?.({
      kind: 'save',
      actor,
      score,
      against,
      decidedBy: isProof
        ? grantorOf(saver, 'knacks', 'magicProof')
        : conditionsIn(saver.status.conditions & HELPLESS)[0],
      saved: isProof,
    })
    if (use.notes) use.notes.contest = undefined
    use.margin = isProof ? 0 : Number.POSITIVE_INFINITY
    use.face = 0
    use.need = use.margin
  } else {
    // The roll may use up an effect that these come from.
    const ofBonus = fight.report && saveAdjustments(use, score, challenge)
    const ofDc = fight.report && dcAdjustments(use, challenge)
    const roll = rollTest(saver, saveSlant(use, score, challenge), dcOf(use, challenge))
    use.face = roll.kept
    use.need = roll.dc - roll.bonus
    use.margin = Math.max(0, use.need - use.face)
    noteContest(use, 'DC', roll.dc)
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
      saved: use.margin === 0,
    })
  }
  if (use.margin === 0) return 0

  use.swing = 0
  use.negated = false
  fireAround('allyFailsSave', saver, use)
  fire('failsSave', saver, use.actor, use)
  if (use.swing < use.margin) return use.margin - use.swing
  tell(saver, 'succeedsInstead', use.notes?.decidedBy)
  return 0
}

/** What is left of the damage after a failed save, or after a successful one that halves it. */
export function shareAfter(saver: Combatant, step: SaveStep, saved: boolean): number {
  const evades = step.half && step.scores[0] === 'dex' && saver.flags.evasion && saver.isAble
  return (saved ? 0.5 : 1) - (evades ? 0.5 : 0)
}

export function resolveSave(use: Use, step: SaveStep): void {
  const shortfall = makeSave(use, step)
  const share = shareAfter(use.target, step, shortfall === 0)
  const evasion = use.notes && grantorOf(use.target, 'knacks', 'evasion')
  if (shortfall > 0) {
    setShare(use, share, evasion)
    runSteps(use, step.fail)
    if (step.badFail && shortfall >= BAD_FAILURE) {
      if (use.target.presence !== 'dead') remark(use.target, 'failsBadly')
      runSteps(use, step.badFail)
    }
    setShare(use, 1)
  } else {
    if (step.half && share > 0) dealShare(use, step.fail, share, 'successful save')
    else if (step.half) remark(use.target, 'evades', evasion)
    if (step.success) runSteps(use, step.success)
  }
}
