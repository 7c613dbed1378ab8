import type { Adjustment } from '@encounter-lab/tabletop/attack-roll.ts'
import type { Dice } from '@encounter-lab/tabletop/dice.ts'
import { meanOf } from '@encounter-lab/tabletop/dice.ts'
import { feetBetween } from '../board/box.ts'
import type { RollModifier } from '../schema/effect.ts'
import type { Score, Skill } from '../schema/terms.ts'
import {
  bitsOf,
  CONDITION,
  DAMAGE,
  maskOf,
  modifierOf,
  SKILL_SCORES,
  TAG,
} from '../schema/terms.ts'
import type { Combatant } from '../state/combatant.ts'
import type { NamedModifier } from '../state/compiled-creature.ts'
import { ROLL } from '../state/compiled-creature.ts'
import type { Effect } from '../state/effect.ts'
import { shiftByHost } from '../state/numbers.ts'
import type { Use } from '../state/use.ts'
import { holds } from './facts.ts'
import { isInView } from './senses.ts'
import { isOnOtherWeapon, whyWeaponIsLost } from './weapons.ts'

export const IGNORED = bitsOf(['cover', 'longRange', 'nearFoes', 'halfCover'] as const)

const NO_MODIFIERS: readonly NamedModifier[] = []

/** All that bears on one roll. Gathering it changes nothing, so previews and tactics use it too. */
export class RollModifiers {
  advantage: string | null = null
  disadvantage: string | null = null
  /** Something gives up advantage, provided that there is no disadvantage. */
  forgoesAdvantage = false
  deniesAdvantage = false
  hasThirdDie = false
  /** Masks, of `IGNORED` and of `DAMAGE`. */
  ignored = 0
  ignoredResistance = 0
  /** What gives the highest least total. */
  floor: NamedModifier | undefined = undefined
  bonus = 0
  private dice: NamedModifier[] | undefined = undefined
  /** The effects that last for this one roll. */
  spent: Effect[] | undefined = undefined

  /** Takes in what the traits, effects and allies' auras of `owner` say about a roll, a bit of `ROLL`. */
  gather(
    owner: Combatant,
    roll: number,
    score: Score | Skill | undefined,
    other: Combatant,
    event?: Use,
  ): void {
    if (owner.status.rolls & roll) this.gatherOwn(owner, roll, score, other, event)
    if (owner.fight.catalogue.auras & roll) this.gatherAuras(owner, roll, score, other, event)
  }

  private gatherOwn(
    owner: Combatant,
    roll: number,
    score: Score | Skill | undefined,
    other: Combatant,
    event?: Use,
  ): void {
    for (const named of owner.compiled.modifiers) {
      const { on, modifier } = named
      if ((on & roll) === 0 || (modifier.aura && !keepsAura(owner, modifier))) continue
      if (applies(modifier, score, owner, other, event)) this.add(named)
    }
    if (owner.status.strengthLost > 0 || owner.flags.possessing)
      this.gatherScoreChanges(owner, roll, score, event)
    for (const effect of owner.status.effects) {
      if ((effect.kind.rolls & roll) === 0 || isOnOtherWeapon(effect, event)) continue
      for (const named of effect.kind.modifiers) {
        const { on, modifier } = named
        if ((on & roll) === 0 || !applies(modifier, score, owner, other, event)) continue
        if (modifier.with && (modifier.with === 'source') !== (other === effect.source)) continue
        this.add(named, effect.spec.stacks)
        if (!modifier.once) continue
        this.spent ??= []
        this.spent.push(effect)
      }
    }
  }

  private gatherScoreChanges(
    owner: Combatant,
    roll: number,
    by: Score | Skill | undefined,
    event?: Use,
  ): void {
    const score = scoreBehind(roll, by, event)
    if (!score) return
    const { str } = owner.sheet.scores
    if (score === 'str')
      this.addFlat(
        'lost Strength',
        roll,
        modifierOf(str - owner.status.strengthLost) - modifierOf(str),
      )
    this.addFlat('the host’s body', roll, shiftByHost(owner, score))
  }

  private addFlat(name: string, on: number, amount: number): void {
    const dice = { count: 0, sides: 1, bonus: Math.abs(amount) }
    if (amount !== 0)
      this.add({
        name,
        on,
        modifier: amount > 0 ? { on: [], bonus: dice } : { on: [], penalty: dice },
      })
  }

  private gatherAuras(
    owner: Combatant,
    roll: number,
    score: Score | Skill | undefined,
    other: Combatant,
    event?: Use,
  ): void {
    for (const ally of owner.fight.creatures) {
      if ((ally.compiled.rolls & roll) === 0 || ally === owner || !ally.shelters(owner)) continue
      for (const named of ally.compiled.modifiers) {
        const { on, modifier } = named
        if ((on & roll) === 0 || !modifier.aura || !keepsAura(ally, modifier)) continue
        if (
          feetBetween(ally, owner) <= modifier.aura &&
          isInView(ally, owner) &&
          applies(modifier, score, owner, other, event)
        )
          this.add(named)
      }
    }
  }

  /** Of those with one name, only the strongest counts, unless they stack. */
  private add(named: NamedModifier, stacks = false): void {
    const { name, modifier } = named
    if (modifier.edge === 'advantage') this.advantage ??= name
    else if (modifier.edge === 'disadvantage') this.disadvantage ??= name
    else if (modifier.edge === 'forgo') this.forgoesAdvantage = true
    else if (modifier.edge) this.deniesAdvantage = true
    if (modifier.thirdDie) this.hasThirdDie = true
    if (modifier.ignores) this.ignored |= maskOf(IGNORED, modifier.ignores)
    if (modifier.ignoresResistance)
      this.ignoredResistance |= maskOf(DAMAGE, modifier.ignoresResistance)
    if (modifier.leastTotal && modifier.leastTotal > this.leastTotal) this.floor = named
    if (!(modifier.penalty ?? modifier.bonus)) return
    this.dice ??= []
    const known = stacks ? undefined : this.dice.find((one) => one.name === name)
    if (!known) this.dice.push(named)
    else if (Math.abs(shiftOf(modifier, meanOf)) > Math.abs(shiftOf(known.modifier, meanOf)))
      this.dice[this.dice.indexOf(known)] = named
  }

  get leastTotal(): number {
    return this.floor?.modifier.leastTotal ?? Number.NEGATIVE_INFINITY
  }

  /** What adds to the bonus or takes from it as the roll is made. */
  get shifts(): readonly NamedModifier[] {
    return this.dice ?? NO_MODIFIERS
  }

  /** The bonus with its dice at their average. */
  get expectedBonus(): number {
    let total = this.bonus
    if (!this.dice) return total
    for (const { modifier } of this.dice) total += shiftOf(modifier, meanOf)
    return total
  }

  /** The parts of `expectedBonus`, for a number that takes dice at their average. */
  averages(): Adjustment[] {
    return this.shifts.map(({ name, modifier }) => ({ name, amount: shiftOf(modifier, meanOf) }))
  }
}

function keepsAura(owner: Combatant, { auraWeapon: name }: RollModifier): boolean {
  if (!name) return owner.isAble
  return owner.isHere && !owner.is(CONDITION.unconscious) && !whyWeaponIsLost(owner, { name })
}

export function shiftOf({ bonus, penalty }: RollModifier, total: (dice: Dice) => number): number {
  return (bonus ? total(bonus) : 0) - (penalty ? total(penalty) : 0)
}

/** The score whose modifier is in a roll. Of an attack, only Strength is known for sure. */
function scoreBehind(roll: number, by: Score | Skill | undefined, event?: Use): Score | undefined {
  if (roll === ROLL.attack || roll === ROLL.damage)
    return (event?.power?.tags ?? 0) & TAG.strength ? 'str' : undefined
  return roll === ROLL.concentration ? undefined : (SKILL_SCORES[by as Skill] ?? by)
}

function applies(
  modifier: RollModifier,
  score: Score | Skill | undefined,
  owner: Combatant,
  other: Combatant,
  event: Use | undefined,
): boolean {
  return (
    (modifier.score === undefined || modifier.score === (SKILL_SCORES[score as Skill] ?? score)) &&
    (modifier.skill === undefined || modifier.skill === score) &&
    holds(modifier.when, owner, other, event)
  )
}
