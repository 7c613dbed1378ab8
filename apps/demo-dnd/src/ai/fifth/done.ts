import { turnStride } from '../../rules/fifth/move/stride.ts'
import { hasUses } from '../../rules/fifth/resolve/expense.ts'
import { holds } from '../../rules/fifth/resolve/facts.ts'
import { isConcealed } from '../../rules/fifth/resolve/hiding.ts'
import type { Combatant } from '../../rules/fifth/state/combatant.ts'
import { FEET_PER_SQUARE, KNACK } from '../../rules/fifth/vocabulary/terms.ts'
import { isCloseEnough } from './closing.ts'
import { hasHazards } from './footwork.ts'
import { occasionsFor } from './occasion.ts'
import { playbookOf } from './playbook.ts'
import { profileOf } from './profile.ts'
import { NEED } from './shelf.ts'
import { meansOf } from './shortlist.ts'

/** Spares a survey where a turn has plainly nothing left in it: no means, and no call to move. */
export function isDone(actor: Combatant): boolean {
  const means = meansOf(actor)
  if (means & NEED.anyAction || hasHazards(actor)) return false
  const { asides, hides } = playbookOf(actor)
  if (means & NEED.bonus && hides.length > 0 && isConcealed(actor)) return false
  for (const { needs, power, occasion } of asides) {
    if (
      (needs & ~means) !== 0 ||
      !hasUses(actor, power) ||
      (power.when && !holds(power.when, actor, actor))
    )
      continue
    if (occasion === 0 || occasionsFor(actor, true) & occasion) return false
  }
  if (turnStride(actor).feet < FEET_PER_SQUARE) return true
  if (profileOf(actor).prefersRange || actor.enjoys(KNACK.flyby)) return actor.run > 0
  return actor.fight.creatures.some(
    (foe) => foe.isAble && actor.opposes(foe) && isCloseEnough(actor, foe, actor.kit.reach),
  )
}
