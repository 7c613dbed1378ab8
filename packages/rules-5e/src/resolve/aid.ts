import { bestSkill } from '../queries/d20-test.ts'
import { escapable } from '../queries/effects.ts'
import type { Combatant } from '../state/combatant.ts'
import { Use } from '../state/use.ts'
import { makeCheck } from './d20-test.ts'
import { stabilize } from './dying.ts'
import { applyCommonEffect, endEffect } from './effects.ts'
import { runSteps } from './steps.ts'

const FIRST_AID_DC = 10

export function attemptEscape(actor: Combatant, bearer: Combatant): void {
  const effect = escapable(actor, bearer)
  if (!effect?.spec.escape) return
  const { dc, skills = ['athletics'], disadvantage, leavesProne, toHelper } = effect.spec.escape
  // Only the one who is held can wriggle free.
  const skill = bestSkill(actor, actor === bearer ? skills : skills.slice(0, 1))
  if (dc !== undefined && makeCheck(actor, skill, dc, disadvantage && 'the hold') < dc) return
  endEffect(effect, actor === bearer ? 'escaped' : 'freed', actor.name)
  if (leavesProne) applyCommonEffect(bearer, 'prone', effect.kind.name)
  if (toHelper && actor !== bearer)
    runSteps(new Use(effect.source, actor, effect.kind.name), toHelper)
}

export function giveFirstAid(actor: Combatant, patient: Combatant): void {
  if (makeCheck(actor, 'medicine', FIRST_AID_DC) >= FIRST_AID_DC) stabilize(patient)
}
