import { meanOf } from '../../rules/dice.ts'
import { gapBetween } from '../../rules/fifth/board/box.ts'
import { canHeal } from '../../rules/fifth/resolve/health.ts'
import type { Combatant } from '../../rules/fifth/state/combatant.ts'
import type { Use } from '../../rules/fifth/state/use.ts'
import type { Step } from '../../rules/fifth/vocabulary/steps.ts'
import type { Judge, Outlook } from './outlook.ts'

/** What anything but damage is worth: enough to be chosen only where no damage can be had. */
export const TRIFLE = 0.01

/** Counts damage, and gives a trifle for whatever else helps. */
export class BluntJudge implements Judge {
  private readonly actor: Combatant

  constructor(actor: Combatant) {
    this.actor = actor
  }

  weigh(target: Combatant, outlook: Outlook): number {
    const { damage, ticks, mutes, exposes, pins, healing, temporary, resists, aside } = outlook
    const isFoe = this.actor.opposes(target)
    if (isFoe && target.isBeaten) return aside
    const help =
      (target.hp < target.max && canHeal(target) ? healing : 0) +
      (target.temporaryHp === 0 ? temporary : 0)
    const harm = mutes + exposes + (isFoe ? pins : 0) - help - (resists === 0 ? 0 : 1)
    return aside + (isFoe ? 1 : -1) * (damage + Math.max(0, ticks) + TRIFLE * Math.sign(harm))
  }

  weighStep({ actor, target }: Use, step: Step): number {
    switch (step.do) {
      case 'extra':
        return meanOf(step.dice)
      case 'pull':
        return gapBetween(actor, target) > 1 ? TRIFLE : 0
      case 'surge':
        return actor.action === 0 && actor.attackTags.length > 0 ? TRIFLE : 0
      case 'summon':
      case 'revive':
        return TRIFLE
      default:
        return 0
    }
  }
}
