import { commonOn } from '../queries/effects.ts'
import { isConcealed } from '../queries/hiding.ts'
import type { Combatant } from '../state/combatant.ts'
import type { Fight } from '../state/fight.ts'
import { makeCheck } from './d20-test.ts'
import { applyCommon, endEffect } from './effects.ts'
import { reportNoEffect } from './report.ts'

const HIDE_DC = 15

export function hide(hider: Combatant): void {
  if (!isConcealed(hider)) {
    reportNoEffect(hider, 'Hide', 'seen')
    return
  }
  const total = makeCheck(hider, 'stealth', HIDE_DC)
  const hidden = total >= HIDE_DC && applyCommon(hider, 'hidden')
  if (hidden) hidden.tally = total
}

/** Looks for each hidden foe. */
export function search(seeker: Combatant): void {
  for (const hider of seeker.fight.creatures) {
    const hidden = seeker.opposes(hider) && commonOn(hider, 'hidden')
    if (hidden && makeCheck(seeker, 'perception', hidden.tally) >= hidden.tally)
      endEffect(hidden, 'found', seeker.name)
  }
}

/** Whoever is left in plain view is found. `except` may still step out and strike unseen. */
export function revealExposed(fight: Fight, except?: Combatant): void {
  for (let at = 0; at < fight.creatures.length; at++) {
    const hider = fight.creatures[at] as Combatant
    if (hider === except || !hider.flags.hidden || isConcealed(hider)) continue
    const hidden = commonOn(hider, 'hidden')
    if (hidden) endEffect(hidden, 'seen')
  }
}
