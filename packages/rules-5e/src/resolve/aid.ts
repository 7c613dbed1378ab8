import { bestSkill } from '../queries/d20-test.ts'
import { escapable, mundaneHoldsOn } from '../queries/effects.ts'
import { dcOf } from '../queries/save.ts'
import type { Combatant } from '../state/combatant.ts'
import type { Effect } from '../state/effect.ts'
import { Use } from '../state/use.ts'
import { makeCheck } from './d20-test.ts'
import { stabilize } from './dying.ts'
import { applyCommonEffect, endEffect } from './effects.ts'
import { rollSaveShortfall } from './save.ts'
import { runSteps } from './steps.ts'

const FIRST_AID_DC = 10

/** The DC of a spell is the caster's spell save DC, with whatever adds to that. */
function breaksFree(actor: Combatant, effect: Effect): boolean {
  const { dc, save, skills = ['athletics'], disadvantage } = effect.spec.escape ?? {}
  if (dc === undefined) return true
  const use = new Use(effect.source, effect.bearer, effect.kind.name)
  use.firing = effect
  use.magical = !!effect.kind.spell
  if (save) return rollSaveShortfall(use, { scores: [save], dc }) === 0
  // Only the one who is held can wriggle free.
  const skill = bestSkill(actor, actor === effect.bearer ? skills : skills.slice(0, 1))
  const needed = dcOf(use, { scores: [], dc })
  return makeCheck(actor, skill, needed, disadvantage && 'the hold', effect.source) >= needed
}

export function attemptEscape(actor: Combatant, bearer: Combatant): void {
  const effect = escapable(actor, bearer)
  if (!effect?.spec.escape || !breaksFree(actor, effect)) return
  const { leavesProne, toHelper } = effect.spec.escape
  endEffect(effect, actor === bearer ? 'escaped' : 'freed', actor.name)
  if (leavesProne) applyCommonEffect(bearer, 'prone', effect.kind.name)
  if (toHelper && actor !== bearer)
    runSteps(new Use(effect.source, actor, effect.kind.name), toHelper)
}

export function giveFirstAid(actor: Combatant, patient: Combatant): void {
  if (makeCheck(actor, 'medicine', FIRST_AID_DC) >= FIRST_AID_DC) stabilize(patient)
}

export function slipFree({ target, name }: Use): void {
  for (const hold of mundaneHoldsOn(target)) endEffect(hold, 'removed', name)
}
