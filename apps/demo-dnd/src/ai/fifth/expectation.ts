import { criticalChance, hitChance } from '../../rules/attack-roll.ts'
import { meanOf } from '../../rules/dice.ts'
import { gapBetween } from '../../rules/fifth/board/box.ts'
import { previewAttack } from '../../rules/fifth/resolve/attack.ts'
import { damageFactor } from '../../rules/fifth/resolve/damage.ts'
import { wouldTake } from '../../rules/fifth/resolve/effects.ts'
import { holds } from '../../rules/fifth/resolve/facts.ts'
import { canHeal } from '../../rules/fifth/resolve/health.ts'
import { saveChance, shareAfter } from '../../rules/fifth/resolve/save.ts'
import { areaOf, caughtBy } from '../../rules/fifth/resolve/targets.ts'
import type { Combatant } from '../../rules/fifth/state/combatant.ts'
import type { Power } from '../../rules/fifth/state/power.ts'
import { beginUse, type Use } from '../../rules/fifth/state/use.ts'
import type { EffectSpec } from '../../rules/fifth/vocabulary/effect.ts'
import type { AttackStep, DamageStep, SaveStep, Step } from '../../rules/fifth/vocabulary/steps.ts'

/** What anything but damage is worth: enough to be chosen only where no damage can be had. */
export const TRIFLE = 0.01

/** 1 if harm to `target` is good for `actor`, and −1 if it is bad. */
function stakeIn(actor: Combatant, target: Combatant): number {
  if (target.isBeaten) return actor.opposes(target) ? 0 : -1
  return actor.opposes(target) ? 1 : -1
}

/** Scores steps on one target as the damage to be expected for the user's side. */
class Forecast {
  private readonly use: Use
  private readonly ideally: boolean
  /** The share of hits that are critical. */
  private criticals = 0

  constructor(use: Use, ideally: boolean) {
    this.use = use
    this.ideally = ideally
  }

  of(steps: readonly Step[] | undefined): number {
    let value = 0
    if (steps) for (const step of steps) value += this.ofStep(step)
    return value
  }

  private ofStep(step: Step): number {
    const { actor, target } = this.use
    const stake = stakeIn(actor, target)
    switch (step.do) {
      case 'attack':
        return this.ofAttack(step)
      case 'save':
        return this.ofSave(step)
      case 'damage':
        return stake * this.ofDamage(step)
      case 'effect':
        return this.ofEffect(step.effect)
      case 'if':
        return this.of(holds(step.when, actor, target, this.use) ? step.steps : step.otherwise)
      case 'each':
        return this.ofEach(step)
      case 'kill':
      case 'drop':
        return actor.opposes(target) ? Math.max(target.hp, 1) : -target.max
      case 'bleed':
        return stake * meanOf(step.dice)
      case 'heal':
        return canHeal(target) && target.hp < target.max ? -stake * TRIFLE : 0
      case 'temporaryHp':
        return target.temporaryHp === 0 ? -stake * TRIFLE : 0
      case 'pull':
        return gapBetween(actor, target) > 1 ? stake * TRIFLE : 0
      case 'breakConcentration':
        return stake * TRIFLE
      case 'summon':
        return TRIFLE
      default:
        return 0
    }
  }

  private ofAttack(step: AttackStep): number {
    const odds = previewAttack(this.use, step, this.ideally)
    const chance = hitChance(odds)
    this.criticals = odds.isSureCritical ? 1 : criticalChance(odds) / chance
    const value = chance * this.of(step.hit)
    this.criticals = 0
    return value
  }

  private ofSave(step: SaveStep): number {
    const { actor, target } = this.use
    const chance = saveChance(this.use, step)
    let damage = 0
    let rest = 0
    for (const inner of step.fail) {
      if (inner.do === 'damage') damage += stakeIn(actor, target) * this.ofDamage(inner)
      else rest += this.ofStep(inner)
    }
    const onSuccess = step.half ? damage * shareAfter(target, step, true) : 0
    return (1 - chance) * (damage * shareAfter(target, step, false) + rest) + chance * onSuccess
  }

  private ofDamage({ parts }: DamageStep): number {
    const { actor, target } = this.use
    let damage = 0
    for (const { dice, type, when } of parts) {
      if (!holds(when, actor, target, this.use)) continue
      const mean = meanOf(dice) + this.criticals * (meanOf(dice) - dice.bonus)
      damage += Math.max(0, mean) * damageFactor(target, type)
    }
    return damage
  }

  /** Ongoing damage counts once. */
  private ofEffect(spec: EffectSpec): number {
    const { actor, target } = this.use
    const kind = actor.fight.catalogue.kindOf(spec)
    const isRepeat = !spec.stacks && target.effects.some((effect) => effect.kind.name === kind.name)
    if (spec.form || isRepeat || !wouldTake(target, kind)) return 0
    if (!actor.opposes(target)) return this.use.area ? -TRIFLE : TRIFLE
    let value = TRIFLE
    for (const { steps } of spec.triggers ?? []) {
      for (const step of steps)
        if (step.do === 'damage' || step.do === 'bleed') value += this.ofStep(step)
    }
    return stakeIn(actor, target) * value
  }

  private ofEach({ target: targeting, steps }: Extract<Step, { do: 'each' }>): number {
    const { actor } = this.use
    if (targeting.aim === 'self')
      return new Forecast(this.use.turnedOn(actor), this.ideally).of(steps)
    const area = targeting.aim === 'area' ? areaOf(actor, targeting) : undefined
    let value = 0
    for (const target of caughtBy(actor, targeting, area)) {
      const use = this.use.turnedOn(target)
      use.area = area
      value += new Forecast(use, this.ideally).of(steps)
    }
    return value
  }
}

/** With `ideally`, as if the user stood wherever suits the power best. */
export function expectedValue(use: Use, steps: readonly Step[], ideally = false): number {
  return new Forecast(use, ideally).of(steps)
}

export function valueOn(
  actor: Combatant,
  power: Power,
  target: Combatant,
  ideally = false,
): number {
  return expectedValue(beginUse(actor, power, target), power.steps, ideally)
}
