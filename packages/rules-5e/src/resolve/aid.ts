import { bestSkill } from '../queries/d20-test.ts'
import { escapable } from '../queries/effects.ts'
import { dcOf } from '../queries/save.ts'
import type { Combatant } from '../state/combatant.ts'
import type { Effect } from '../state/effect.ts'
import { Use } from '../state/use.ts'
import { makeCheck } from './d20-test.ts'
import { stabilize } from './dying.ts'
import { applyCommonEffect, endEffect } from './effects.ts'
import { runSteps } from './steps.ts'

const FIRST_AID_DC = 10

/** That of a spell is the caster's spell save DC, with whatever adds to that. */
function escapeDcOf(effect: Effect, dc: number): number {
  const use = new Use(effect.source, effect.bearer, effect.kind.name)
  use.firing = effect
  use.magical = !!effect.kind.spell
  return dcOf(use, { scores: [], dc })
}

export function attemptEscape(actor: Combatant, bearer: Combatant): void {
  const effect = escapable(actor, bearer)
  if (!effect?.spec.escape) return
  const { dc, skills = ['athletics'], disadvantage, leavesProne, toHelper } = effect.spec.escape
  // Only the one who is held can wriggle free.
  const skill = bestSkill(actor, actor === bearer ? skills : skills.slice(0, 1))
  const needed = dc === undefined ? undefined : escapeDcOf(effect, dc)
  if (
    needed !== undefined &&
    makeCheck(actor, skill, needed, disadvantage && 'the hold', effect.source) < needed
  )
    return
  endEffect(effect, actor === bearer ? 'escaped' : 'freed', actor.name)
  if (leavesProne) applyCommonEffect(bearer, 'prone', effect.kind.name)
  if (toHelper && actor !== bearer)
    runSteps(new Use(effect.source, actor, effect.kind.name), toHelper)
}

export function giveFirstAid(actor: Combatant, patient: Combatant): void {
  if (makeCheck(actor, 'medicine', FIRST_AID_DC) >= FIRST_AID_DC) stabilize(patient)
}
