import { THREE_QUARTERS_COVER } from '../board/sightlines.ts'
import type { Combatant } from '../state/combatant.ts'
import { feelsTremorsOf, mapCover, perceives } from './senses.ts'

/** As sight, but for the invisibility that hiding itself gives. */
function wouldNotice(foe: Combatant, hider: Combatant): boolean {
  if (!foe.opposes(hider) || !foe.isAble) return false
  if (feelsTremorsOf(foe, hider)) return true
  return mapCover(foe, hider) < THREE_QUARTERS_COVER && perceives(foe, hider, hider, false)
}

export function isConcealed(hider: Combatant): boolean {
  return !hider.fight.creatures.some((foe) => wouldNotice(foe, hider))
}
