import { rollDamage } from '../../attack-roll.ts'
import type { Dice } from '../../dice.ts'
import { meanOf } from '../../dice.ts'
import { feetBetween } from '../board/box.ts'
import type { Adjustment } from '../events.ts'
import type { Combatant } from '../state/combatant.ts'
import type { Effect } from '../state/effect.ts'
import type { NamedModifier } from '../state/kit.ts'
import type { Use } from '../state/use.ts'
import type { Roll, RollModifier } from '../vocabulary/effect.ts'
import type { Score, Skill } from '../vocabulary/terms.ts'
import { SKILL_SCORES } from '../vocabulary/terms.ts'
import { endEffect } from './effects.ts'
import { holds } from './facts.ts'

const NO_ADJUSTMENTS: readonly Adjustment[] = []

/** All that bears on one roll. Gathering it changes nothing, so previews and tactics use it too. */
export class Slant {
  advantage: string | null = null
  disadvantage: string | null = null
  bonus = 0
  private dice: NamedModifier[] | undefined = undefined
  private spent: Effect[] | undefined = undefined

  /** Takes in what the traits, effects and allies' auras of `owner` say about this roll. */
  gather(
    owner: Combatant,
    roll: Roll,
    score: Score | Skill | undefined,
    other: Combatant,
    event?: Use,
  ): void {
    for (const { name, modifier } of owner.kit.rolls) {
      if (modifier.aura && !owner.isAble) continue
      if (applies(modifier, roll, score, owner, other, event)) this.add(name, modifier)
    }
    for (const effect of owner.effects) {
      const { name, rolls } = effect.spec
      if (!rolls) continue
      for (const modifier of rolls) {
        if (!applies(modifier, roll, score, owner, other, event)) continue
        if (modifier.with && (modifier.with === 'source') !== (other === effect.source)) continue
        this.add(name, modifier)
        if (modifier.once) this.spent = [...(this.spent ?? []), effect]
      }
    }
    if (!owner.fight.catalogue.hasAuras) return
    for (const ally of owner.fight.creatures) {
      if (ally === owner || !ally.sidesWith(owner)) continue
      for (const { name, modifier } of ally.kit.rolls) {
        if (!modifier.aura || !ally.isAble || feetBetween(ally, owner) > modifier.aura) continue
        if (applies(modifier, roll, score, owner, other, event)) this.add(name, modifier)
      }
    }
  }

  private add(name: string, modifier: RollModifier): void {
    if (modifier.edge) this[modifier.edge] ??= name
    if (!(modifier.penalty ?? modifier.bonus) || this.dice?.some((known) => known.name === name))
      return
    this.dice = [...(this.dice ?? []), { name, modifier }]
  }

  /** The bonus with its dice at their average. */
  get expectedBonus(): number {
    let total = this.bonus
    if (!this.dice) return total
    for (const { modifier } of this.dice) total += shiftOf(modifier, meanOf)
    return total
  }

  /** Rolls the dice into the bonus, and uses up what lasts for one roll. */
  commit(roller: Combatant): readonly Adjustment[] {
    if (this.spent) for (const effect of this.spent) endEffect(effect)
    if (!this.dice) return NO_ADJUSTMENTS
    return this.dice.map(({ name, modifier }) => {
      const amount = shiftOf(modifier, (dice) => rollDamage(roller.fight.world, dice, false).total)
      this.bonus += amount
      return { name, amount }
    })
  }
}

export function shiftOf({ bonus, penalty }: RollModifier, total: (dice: Dice) => number): number {
  return (bonus ? total(bonus) : 0) - (penalty ? total(penalty) : 0)
}

function applies(
  modifier: RollModifier,
  roll: Roll,
  score: Score | Skill | undefined,
  owner: Combatant,
  other: Combatant,
  event: Use | undefined,
): boolean {
  return (
    modifier.on.includes(roll) &&
    (modifier.score === undefined || modifier.score === (SKILL_SCORES[score as Skill] ?? score)) &&
    (modifier.skill === undefined || modifier.skill === score) &&
    holds(modifier.when, owner, other, event)
  )
}
