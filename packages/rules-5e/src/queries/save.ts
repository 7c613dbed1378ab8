import type { Adjustment } from '@encounter-lab/tabletop/attack-roll.ts'
import { chanceOfAtLeast } from '@encounter-lab/tabletop/d20.ts'
import { NO_COVER } from '../board/sightlines.ts'
import type { SaveStep, Step } from '../schema/steps.ts'
import { CONDITION, type Score } from '../schema/terms.ts'
import type { Combatant } from '../state/combatant.ts'
import { ROLL } from '../state/compiled-creature.ts'
import type { Effect } from '../state/effect.ts'
import type { Use } from '../state/use.ts'
import { adjustmentOf, coverAdjustment } from './causes.ts'
import { d20Modifiers } from './d20-test.ts'
import { holds } from './facts.ts'
import { RollModifiers } from './roll-modifiers.ts'
import { coverBonus, coverFromArea, coverOf, withOwnCover } from './senses.ts'

export const HELPLESS =
  CONDITION.paralyzed | CONDITION.petrified | CONDITION.stunned | CONDITION.unconscious

/** What to save with, and against what. */
export type Challenge = Omit<SaveStep, 'do' | 'fail'> & {
  readonly fail?: readonly Step[]
  readonly concentration?: true
}

/** Whether the save succeeds or fails with no roll. Undefined if it is rolled. */
export function automaticSave(
  { target, magical }: Use,
  score: Score,
  challenge?: Challenge,
): boolean | undefined {
  if (challenge?.againstIllusion && target.status.senses.truesight) return true
  if (magical && target.flags.magicProof) return true
  if (challenge?.failsOutright) return false
  return (score === 'str' || score === 'dex') && target.is(HELPLESS) ? false : undefined
}

function saveBonus({ effects, sheet }: Combatant, score: Score): number {
  for (let at = effects.length - 1; at >= 0; at--) {
    const { form } = (effects[at] as Effect).spec
    if (form?.saves || form?.creature) return form.saves?.[score] ?? sheet.saves[score]
  }
  return sheet.saves[score]
}

export function bestScore(saver: Combatant, scores: readonly Score[]): Score {
  if (scores.length === 1) return scores[0] as Score
  return scores.reduce((best, score) =>
    saveBonus(saver, score) > saveBonus(saver, best) ? score : best,
  )
}

function coverBetween({ actor, target, area, firing, isUncovered, leapsFrom, power }: Use): number {
  if (firing || isUncovered || actor === target) return NO_COVER
  if (area) return coverFromArea(area, target)
  // What is sent from a zone to a creature has come right up to it.
  return power?.target?.from ? NO_COVER : coverOf(leapsFrom ?? actor, target)
}

function coverAgainst(use: Use, { ignoresCover }: Challenge): number {
  return ignoresCover ? NO_COVER : withOwnCover(use.target, coverBetween(use))
}

export function saveModifiers(use: Use, score: Score, challenge: Challenge): RollModifiers {
  const saver = use.target
  const modifiers = d20Modifiers(saver, saveBonus(saver, score))
  const { advantageWhen, disadvantageWhen } = challenge
  use.d20.challenge = challenge
  use.d20.score = score
  if (advantageWhen && holds(advantageWhen, use.actor, saver, use)) modifiers.advantage = use.name
  if (disadvantageWhen && holds(disadvantageWhen, use.actor, saver, use))
    modifiers.disadvantage = use.name
  if (score === 'dex') {
    if (saver.is(CONDITION.restrained)) modifiers.disadvantage = 'restrained'
    modifiers.bonus += coverBonus(coverAgainst(use, challenge))
  }
  modifiers.gather(saver, ROLL.save, score, use.actor, use)
  if (challenge.concentration) modifiers.gather(saver, ROLL.concentration, score, use.actor, use)
  return modifiers
}

/** What `saveModifiers` has put into the bonus by itself. */
export function saveAdjustments(use: Use, score: Score, challenge: Challenge): Adjustment[] {
  const { target } = use
  const form = target.effects.find(({ spec }) => spec.form?.saves)
  return [
    ...adjustmentOf(form?.spec.name, saveBonus(target, score) - target.sheet.saves[score]),
    ...(score === 'dex' ? coverAdjustment(coverAgainst(use, challenge)) : []),
  ]
}

/** What a spell lets another creature do still has its caster's DC. */
function casterOf({ actor, power }: Use): Combatant {
  if (!power?.ability.lent) return actor
  const name = power.ofSpell?.name
  return actor.effects.findLast(({ kind }) => kind.spell?.name === name)?.source ?? actor
}

function dcModifiers(use: Use): RollModifiers | undefined {
  if (!use.magical) return undefined
  const caster = casterOf(use)
  if ((caster.status.rolls & ROLL.dc) === 0) return undefined
  if ((use.power?.ofSpell ?? use.firing?.kind.spell)?.fixedDc) return undefined
  const modifiers = new RollModifiers()
  modifiers.gather(caster, ROLL.dc, undefined, use.target, use)
  return modifiers
}

export function dcAdjustments(use: Use, { plusDamage }: Challenge): Adjustment[] | undefined {
  return plusDamage
    ? adjustmentOf('damage taken', use.event.damage.total)
    : dcModifiers(use)?.averages()
}

export function dcOf(use: Use, { dc, plusDamage }: Challenge): number {
  return dc + (plusDamage ? use.event.damage.total : (dcModifiers(use)?.expectedBonus ?? 0))
}

export function saveChance(use: Use, challenge: Challenge): number {
  const score = bestScore(use.target, challenge.scores)
  const automatic = automaticSave(use, score, challenge)
  if (automatic !== undefined) return automatic ? 1 : 0
  const modifiers = saveModifiers(use, score, challenge)
  const dc = dcOf(use, challenge)
  return modifiers.leastTotal >= dc ? 1 : chanceOfAtLeast(dc - modifiers.expectedBonus, modifiers)
}

/** All that bears on a save. Without modifiers there is no roll, and `saveChance` is 0 or 1. */
export function previewSave(
  use: Use,
  challenge: Challenge,
): { score: Score; dc: number; modifiers: RollModifiers | undefined } {
  const score = bestScore(use.target, challenge.scores)
  const isSure = automaticSave(use, score, challenge) !== undefined
  return {
    score,
    dc: dcOf(use, challenge),
    modifiers: isSure ? undefined : saveModifiers(use, score, challenge),
  }
}

/** What is left of the damage after a failed save, or after a successful one that halves it. */
export function shareAfter(saver: Combatant, step: SaveStep, saved: boolean): number {
  const evades = step.half && step.scores[0] === 'dex' && saver.flags.evasion && saver.isAble
  return (saved ? 0.5 : 1) - (evades ? 0.5 : 0)
}
