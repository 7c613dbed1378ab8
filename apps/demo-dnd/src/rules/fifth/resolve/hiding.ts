import { THREE_QUARTERS_COVER } from '../board/sightlines.ts'
import type { Combatant } from '../state/combatant.ts'
import type { Fight } from '../state/fight.ts'
import { makeCheck } from './d20-test.ts'
import { applyCommon, commonOn, endEffect } from './effects.ts'
import { feels, makesOut, solidCover } from './senses.ts'
import { tellNoEffect } from './tell.ts'

const HIDE_DC = 15

/** As sight, but for the invisibility that hiding itself gives. */
function exposes(foe: Combatant, hider: Combatant): boolean {
  if (!foe.opposes(hider) || !foe.isAble) return false
  if (feels(foe, hider)) return true
  return solidCover(foe, hider) < THREE_QUARTERS_COVER && makesOut(foe, hider, false)
}

export function isConcealed(hider: Combatant): boolean {
  return !hider.fight.creatures.some((foe) => exposes(foe, hider))
}

export function hide(hider: Combatant): void {
  if (!isConcealed(hider)) {
    tellNoEffect(hider, 'Hide', 'seen')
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
