import type { Choice, Decision } from '@encounter-lab/rules-5e/queries/question.ts'
import type { Combatant } from '@encounter-lab/rules-5e/state/combatant.ts'
import type { Situation } from './estimate/situation.ts'
import type { Option } from './plan/aiming.ts'

/** Adds the reason to a choice, if reasons are wanted. */
export function because({ fight }: Combatant, choice: Choice, reason: string): Decision {
  return fight.explains ? { ...choice, reason } : choice
}

function aimText({ actor }: Situation, { power, target }: Option): string {
  if (!target || power.target?.aim === 'area')
    return power.target?.aim === 'area' ? ', laid where it does most good' : ''
  return target === actor ? '' : ` on ${target.name}, who is at ${target.hp} HP`
}

/** Why this option, beside the best that was passed over. */
export function explained(
  situation: Situation,
  choice: Decision,
  option: Option,
  passedOver?: Option,
): Decision {
  if (!situation.actor.fight.explains) return choice
  const { power, value } = option
  const purpose = `${choice.kind === 'move' ? 'moving to use ' : ''}${power.name}${aimText(situation, option)}`
  const rival = passedOver
    ? `, against ${passedOver.value.toFixed(1)} for ${passedOver.power.name}`
    : ''
  return { ...choice, reason: `${purpose}: worth ${value.toFixed(1)} damage${rival}` }
}
