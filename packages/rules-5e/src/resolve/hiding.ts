import { grantorOf } from '../queries/causes.ts'
import { skillBonus } from '../queries/d20-test.ts'
import { isConcealed } from '../queries/hiding.ts'
import { isLightlyObscured } from '../queries/senses.ts'
import { hasNoticed } from '../queries/zones.ts'
import type { Combatant } from '../state/combatant.ts'
import type { Effect } from '../state/effect.ts'
import type { Fight } from '../state/fight.ts'
import { Noticed } from '../state/traits.ts'
import { makeCheck } from './d20-test.ts'
import { applyCommonEffect, endEffect } from './effects.ts'
import { reportNoEffect } from './report.ts'

const HIDE_DC = 15

export function hide(hider: Combatant): void {
  if (!isConcealed(hider)) {
    reportNoEffect(hider, 'Hide', 'seen')
    return
  }
  const total = makeCheck(hider, 'stealth', HIDE_DC)
  const hidden = total >= HIDE_DC && applyCommonEffect(hider, 'hidden')
  if (hidden) hidden.tally = total
}

export function notice(creature: Combatant, zone: Effect): void {
  if (zone.isOver || hasNoticed(creature, zone)) return
  zone.entity.add(Noticed)
  zone.entity.write(Noticed, 'by', [...zone.entity.read(Noticed, 'by'), creature.index])
}

/** Looks for each hidden foe, and each camouflaged zone. */
export function search(seeker: Combatant): void {
  for (const zone of seeker.fight.zones) {
    const dc = zone.spec.zone?.camouflageDc ?? 0
    if (!hasNoticed(seeker, zone) && makeCheck(seeker, 'perception', dc) >= dc) notice(seeker, zone)
  }
  for (const hider of seeker.fight.creatures) {
    const hidden = seeker.opposes(hider) && hider.effectWith('hidden')
    if (!hidden) continue
    const hampered = isLightlyObscured(seeker, hider)
      ? 'poor light'
      : grantorOf(hider, 'benefits', 'hardToSpot')
    if (makeCheck(seeker, 'perception', hidden.tally, hampered, hider) >= hidden.tally)
      endEffect(hidden, 'found', seeker.name)
  }
}

/** Whoever is left in plain view is found. `except` may still step out and strike unseen. */
export function revealExposed(fight: Fight, except?: Combatant): void {
  for (let at = 0; at < fight.creatures.length; at++) {
    const hider = fight.creatures[at] as Combatant
    if (hider === except || !hider.flags.hidden || hider.flags.camouflaged || isConcealed(hider))
      continue
    const hidden = hider.effectWith('hidden')
    if (hidden) endEffect(hidden, 'seen')
  }
}

/** It has had all the time that it needs, so it does not roll. */
export function lieInWait(hider: Combatant): void {
  const hidden = applyCommonEffect(hider, 'lyingInWait')
  if (hidden) hidden.tally = Math.max(HIDE_DC, 10 + skillBonus(hider, 'stealth'))
}

/** Once it has moved, it needs cover like any other hider. */
export function breakCamouflage(hider: Combatant): void {
  const waiting = hider.effectWith('camouflaged')
  if (!waiting) return
  const hidden = applyCommonEffect(hider, 'hidden')
  if (hidden) hidden.tally = waiting.tally
  endEffect(waiting, 'replaced', hidden?.kind.name)
}

export function giveAwayHiding(hider: Combatant, cause: string): void {
  const hidden = hider.flags.hidden && hider.effectWith('hidden')
  if (hidden) endEffect(hidden, 'removed', cause)
}
