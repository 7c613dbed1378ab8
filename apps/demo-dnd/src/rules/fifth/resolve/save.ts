import { chanceOfAtLeast } from '../../d20.ts'
import { NO_COVER } from '../board/sightlines.ts'
import type { Combatant } from '../state/combatant.ts'
import type { Use } from '../state/use.ts'
import type { SaveStep } from '../vocabulary/steps.ts'
import { CONDITION, KNACK, type Score } from '../vocabulary/terms.ts'
import { rollTest, slantFor } from './d20-test.ts'
import { coverBonus, coverOf } from './senses.ts'
import type { Slant } from './slant.ts'
import { runSteps } from './steps.ts'
import { fire, fireAround } from './triggers.ts'

const HELPLESS =
  CONDITION.paralyzed | CONDITION.petrified | CONDITION.stunned | CONDITION.unconscious
const BAD_FAILURE = 5

/** What to save with, and against what. */
export type Challenge = Pick<SaveStep, 'scores' | 'dc' | 'plusDamage' | 'ignoresCover'> & {
  readonly concentration?: true
}

function failsOutright(saver: Combatant, score: Score): boolean {
  return (score === 'str' || score === 'dex') && saver.is(HELPLESS)
}

function bestScore(saver: Combatant, scores: readonly Score[]): Score {
  const { saves } = saver.sheet
  return scores.reduce((best, score) => (saves[score] > saves[best] ? score : best))
}

function coverAgainst({ actor, target, area, firing }: Use): number {
  if (firing || actor === target) return NO_COVER
  if (!area) return coverOf(actor, target)
  const { sightlines } = actor.fight
  return sightlines.isOpen
    ? NO_COVER
    : sightlines.coverFromPoint(area.origin.x, area.origin.y, target)
}

function saveSlant(use: Use, score: Score, challenge: Challenge): Slant {
  const saver = use.target
  const slant = slantFor(saver, saver.sheet.saves[score])
  if (score === 'dex') {
    if (saver.is(CONDITION.restrained)) slant.disadvantage = 'restrained'
    if (!challenge.ignoresCover) slant.bonus += coverBonus(coverAgainst(use))
  }
  slant.gather(saver, 'save', score, use.actor, use)
  if (challenge.concentration) slant.gather(saver, 'concentration', score, use.actor, use)
  return slant
}

function dcOf(use: Use, { dc, plusDamage }: Challenge): number {
  return plusDamage ? dc + use.event.taken : dc
}

export function saveChance(use: Use, challenge: Challenge): number {
  if (use.magical && use.target.enjoys(KNACK.magicProof)) return 1
  const score = bestScore(use.target, challenge.scores)
  if (failsOutright(use.target, score)) return 0
  const slant = saveSlant(use, score, challenge)
  return chanceOfAtLeast(dcOf(use, challenge) - slant.expectedBonus, slant)
}

/** Has the use's target save. Returns by how much it fell short, which is 0 for a success. */
export function makeSave(use: Use, challenge: Challenge): number {
  const { target: saver, name: against } = use
  const { fight, entity: actor } = saver
  const score = bestScore(saver, challenge.scores)
  const isProof = use.magical && saver.enjoys(KNACK.magicProof)
  if (isProof || failsOutright(saver, score)) {
    fight.report?.({ kind: 'save', actor, score, against, saved: isProof })
    use.margin = isProof ? 0 : Number.POSITIVE_INFINITY
  } else {
    const roll = rollTest(saver, saveSlant(use, score, challenge), dcOf(use, challenge))
    use.margin = Math.max(0, roll.dc - roll.kept - roll.bonus)
    fight.report?.({ kind: 'save', actor, score, against, roll, saved: use.margin === 0 })
  }
  if (use.margin === 0) return 0

  use.swing = 0
  fireAround('allyFailsSave', saver, use)
  if (use.swing < use.margin) fire('failsSave', saver, use.actor, use)
  if (use.swing < use.margin) return use.margin - use.swing
  fight.report?.({ kind: 'mishap', actor, what: 'succeedsInstead' })
  return 0
}

/** What is left of the damage after a failed save, or after a successful one that halves it. */
export function shareAfter(saver: Combatant, step: SaveStep, saved: boolean): number {
  const evades =
    step.half && step.scores[0] === 'dex' && saver.enjoys(KNACK.evasion) && saver.isAble
  return (saved ? 0.5 : 1) - (evades ? 0.5 : 0)
}

export function resolveSave(use: Use, step: SaveStep): void {
  const shortfall = makeSave(use, step)
  use.share = shareAfter(use.target, step, shortfall === 0)
  if (shortfall > 0) {
    runSteps(use, step.fail)
    if (step.badFail && shortfall >= BAD_FAILURE) runSteps(use, step.badFail)
  } else {
    if (step.half && use.share > 0) {
      runSteps(
        use,
        step.fail.filter((inner) => inner.do === 'damage'),
      )
    }
    if (step.success) runSteps(use, step.success)
  }
  use.share = 1
}
