import type { Combatant } from '../../rules/fifth/state/combatant.ts'
import type { Use } from '../../rules/fifth/state/use.ts'
import type { Step } from '../../rules/fifth/vocabulary/steps.ts'
import type { Profile } from './profile.ts'

/** What steps can be expected to do to one creature. */
export class Outlook {
  /** Damage now, and the chance that the most of it lands. */
  damage = 0
  chance = 0
  /** Of the damage, as a mask. */
  types = 0
  healing = 0
  temporary = 0
  /** As in an appraisal, summed over the rounds: in the first, and in those after it. */
  mutes = 0
  mutesLater = 0
  exposes = 0
  exposesLater = 0
  ticks = 0
  ticksLater = 0
  pins = 0
  /** How much of what it mutes would end with the next blow. */
  fragile = 0
  /** The damage types that it would come to resist. */
  resists = 0
  /** Worth to the user that the judge has already weighed. */
  aside = 0

  /** Whether it is at least as bad for the creature in every way. */
  covers(other: Outlook, { banes }: Profile): boolean {
    const harms = [
      'damage',
      'mutes',
      'mutesLater',
      'exposes',
      'exposesLater',
      'ticks',
      'ticksLater',
      'pins',
      'aside',
    ] as const
    return (
      (other.types & banes & ~this.types) === 0 &&
      this.fragile <= other.fragile &&
      harms.every((harm) => this[harm] >= other[harm])
    )
  }
}

/** How a tactic values things, in points of damage to its foes. */
export interface Judge {
  /** An outlook on a creature. */
  weigh(target: Combatant, outlook: Outlook): number
  /** A step whose worth hangs on the state of the fight, such as a cure or a parry. */
  weighStep(use: Use, step: Step): number
}
