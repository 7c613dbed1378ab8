import { BESTIARY } from '@encounter-lab/content/bestiary.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import { medianOf } from './median.ts'
import { routineOf } from './routine.ts'

/** The bestiary's creatures count as peers within this share of a CR. */
const PEER_SPREAD = 1 / 4

/** Past this factor, and by more than the points below, a creature is far from the usual figure. */
const FAR_FACTOR = 1.75
const FAR_POINTS = 5

const usualByCr = new Map<number, number>()

/**
 * The median damage a round of the bestiary's creatures near this CR. Damage grows about as CR + 1
 * does, so each is first scaled by that.
 */
export function usualDamageOf(cr: number): number {
  let usual = usualByCr.get(cr)
  if (usual === undefined) {
    const distanceOf = (peer: Sheet): number => Math.abs(peer.cr - cr)
    const spread = Math.max(PEER_SPREAD * cr, Math.min(...BESTIARY.map(distanceOf)))
    const peers = BESTIARY.filter((peer) => distanceOf(peer) <= spread)
    usual = (cr + 1) * medianOf(peers.map((peer) => routineOf(peer).damage / (peer.cr + 1)))
    usualByCr.set(cr, usual)
  }
  return usual
}

/** In whole hit points. */
export interface RoundDamage {
  readonly played: number
  readonly usual: number
  readonly far?: 'under' | 'over'
}

export function roundDamageOf(sheet: Sheet): RoundDamage {
  const played = Math.round(routineOf(sheet).damage)
  const usual = Math.round(usualDamageOf(sheet.cr))
  const [less, more] = [Math.min(played, usual), Math.max(played, usual)]
  const isFar = more > FAR_FACTOR * less && more - less > FAR_POINTS
  return { played, usual, ...(isFar && { far: played < usual ? 'under' : 'over' }) }
}
