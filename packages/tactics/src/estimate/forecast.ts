import { previewAttack } from '@encounter-lab/rules-5e/queries/attack.ts'
import { hasUses } from '@encounter-lab/rules-5e/queries/costs.ts'
import {
  type DamageDefences,
  damageFactor,
  defencesAgainst,
} from '@encounter-lab/rules-5e/queries/defences.ts'
import { wouldTake } from '@encounter-lab/rules-5e/queries/effects.ts'
import { holds } from '@encounter-lab/rules-5e/queries/facts.ts'
import { saveChance, shareAfter } from '@encounter-lab/rules-5e/queries/save.ts'
import { areaOf, caughtBy } from '@encounter-lab/rules-5e/queries/targets.ts'
import type { EffectSpec } from '@encounter-lab/rules-5e/schema/effect.ts'
import type {
  AttackStep,
  DamagePart,
  DamageStep,
  SaveStep,
  Step,
} from '@encounter-lab/rules-5e/schema/steps.ts'
import { DAMAGE } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import type { EffectKind } from '@encounter-lab/rules-5e/state/catalogue.ts'
import type { Defences } from '@encounter-lab/rules-5e/state/compiled-creature.ts'
import type { Use } from '@encounter-lab/rules-5e/state/use.ts'
import type { AttackOdds } from '@encounter-lab/tabletop/attack-roll.ts'
import { criticalChance, hitChance } from '@encounter-lab/tabletop/attack-roll.ts'
import { meanOf } from '@encounter-lab/tabletop/dice.ts'
import { effectEstimateOf } from './effect-estimate.ts'
import type { Evaluator } from './expected-outcome.ts'
import { ExpectedOutcome } from './expected-outcome.ts'
import { expectedDamageOf, profileOf } from './profile.ts'

/** Each further round counts for less, since much can happen first. */
const LATER_ROUND_DISCOUNT = 0.85

/** Adds steps up into an expected outcome, each by the chance that it happens. */
export class Forecast {
  readonly outcome = new ExpectedOutcome()
  protected readonly use: Use
  private readonly evaluator: Evaluator
  private readonly ideally: boolean
  /** The share of hits that are critical, and the chance that the latest save is failed. */
  private criticals = 0
  private failure = 1

  constructor(use: Use, evaluator: Evaluator, ideally: boolean) {
    this.use = use
    this.evaluator = evaluator
    this.ideally = ideally
  }

  add(steps: readonly Step[] | undefined, odds: number): void {
    for (let at = 0; steps && odds > 0 && at < steps.length; at++)
      this.addStep(steps[at] as Step, odds)
  }

  private addStep(step: Step, odds: number): unknown {
    const { outcome, use } = this
    const { target } = use
    switch (step.do) {
      case 'attack':
        return this.addAttack(step, odds)
      case 'save':
        return this.addSave(step, odds)
      case 'damage':
        return this.addDamage(this.damageOf(step), odds)
      case 'bleed':
        return this.addDamage(meanOf(step.dice), odds)
      case 'kill':
      case 'drop':
        return this.addDamage(2 * target.sheet.hp, odds)
      case 'effect':
        return this.addEffect(step.effect, odds)
      case 'if':
        return this.add(this.holds(step.when, use.event) ? step.steps : step.otherwise, odds)
      case 'afterwards': {
        // The blow that it follows may leave nothing to do.
        const blow =
          expectedDamageOf(use.event.power?.attack?.hit) + expectedDamageOf(use.event.extra)
        return this.add(
          step.steps,
          odds * Math.max(0, Math.min(1, (target.hp - blow) / (blow + 1))),
        )
      }

      case 'heal':
        outcome.healing += odds * meanOf(step.dice)
        return undefined
      case 'temporaryHp':
        outcome.temporary += odds * meanOf(step.dice)
        return undefined
      case 'push':
        outcome.mobilityLost += (odds * step.feet) / 40
        return undefined
      case 'drain':
      case 'leech':
      case 'lift':
      case 'end':
        return undefined
      default:
        return this.addAside(step, odds)
    }
  }

  protected addAside(step: Step, odds: number): void {
    this.outcome.aside +=
      odds *
      (step.do === 'each' ? this.worthOfEach(step) : this.evaluator.weighStep(this.use, step))
  }

  protected holds(tests: readonly Test[] | undefined, event: Use): boolean {
    return holds(tests, this.use.actor, this.use.target, event)
  }

  protected get bearer(): Defences {
    return this.use.target.status
  }

  protected get guard(): DamageDefences {
    return defencesAgainst(this.use)
  }

  protected attackOdds(step: AttackStep): AttackOdds & { readonly isSureCritical: boolean } {
    return previewAttack(this.use, step, this.ideally)
  }

  protected saveChance(step: SaveStep): number {
    return saveChance(this.use, step)
  }

  protected shareAfter(step: SaveStep, saved: boolean): number {
    return shareAfter(this.use.target, step, saved)
  }

  /** Legendary Resistance is spent on what does more than damage. */
  protected isShrugged(): boolean {
    const { target } = this.use
    const resistance = target.compiled.answersTo('failsSave')[0]?.[0]
    return resistance?.steps[0]?.do === 'succeed' && hasUses(target, resistance)
  }

  protected takes(kind: EffectKind): boolean {
    const { target } = this.use
    if (!kind.spec.stacks)
      for (const effect of target.effects) if (effect.kind.name === kind.name) return false
    return wouldTake(target, kind)
  }

  private addDamage(amount: number, odds: number): void {
    this.outcome.damage += odds * amount
    if (amount > 0) this.outcome.chance = Math.max(this.outcome.chance, Math.min(1, odds))
  }

  private addAttack(step: AttackStep, odds: number): void {
    const { use } = this
    if (use.power?.spell && use.target.compiled.flags.magicProof) return
    const preview = this.attackOdds(step)
    const chance = hitChance(preview)
    this.criticals = preview.isSureCritical ? 1 : criticalChance(preview) / chance
    this.add(step.hit, odds * chance)
    this.outcome.damage += odds * chance * this.riders(step)
    this.criticals = 0
    const first = step.hit[0]
    if (step.half && first?.do === 'damage')
      this.outcome.damage += (odds * (1 - chance) * this.damageOf(first)) / 2
    if (!step.miss) return
    for (const inner of step.miss) {
      if (inner.do === 'damage') this.outcome.damage += odds * (1 - chance) * this.damageOf(inner)
    }
  }

  /** What the attacker's features, and curses such as Hex on the target, add to a hit for nothing. */
  protected riders({ hit }: AttackStep): number {
    const { use } = this
    const first = hit[0]
    const { actor, target } = use
    let expectedDamage = 0
    for (const choices of actor.compiled.answersTo('hits')) {
      const power = choices[0]
      if (power && !power.spell && hasUses(actor, power) && holds(power.when, actor, target, use)) {
        expectedDamage += profileOf(actor).expectedDamages[power.index] ?? 0
      }
    }
    if (target.status.triggers.has('hit')) {
      for (const { spec, source } of target.effects) {
        if (source === actor)
          expectedDamage += expectedDamageOf(spec.triggers?.find(({ on }) => on === 'hit')?.steps)
      }
    }
    const type = first?.do === 'damage' ? first.parts[0]?.type : undefined
    return type
      ? expectedDamage * (1 + this.criticals) * Math.max(0, damageFactor(target, type, this.guard))
      : 0
  }

  private addSave(step: SaveStep, odds: number): void {
    const failure = 1 - this.saveChance(step)
    this.failure = failure
    for (const inner of step.fail) {
      if (inner.do !== 'damage') {
        this.addStep(inner, odds * failure * (this.isShrugged() ? 0.3 : 1))
        continue
      }
      const damage = this.damageOf(inner)
      this.addDamage(damage * this.shareAfter(step, false), odds * failure)
      if (step.half)
        this.outcome.damage += odds * (1 - failure) * damage * this.shareAfter(step, true)
    }
    this.failure = 1
    this.add(step.success, odds * (1 - failure))
  }

  private damageOf({ parts }: DamageStep): number {
    const { target } = this.use
    const { guard } = this
    let damage = 0
    for (let at = 0; at < parts.length; at++) {
      const { dice, type, when, rerolls = 0 } = parts[at] as DamagePart
      if (when && !this.holds(when, this.use)) continue
      const mean =
        meanOf(dice) +
        (Math.min(rerolls, dice.count / 2) * dice.sides) / 4 +
        this.criticals * (meanOf(dice) - dice.bonus)
      this.outcome.types |= DAMAGE[type]
      damage += Math.max(0, mean) * damageFactor(target, type, guard)
    }
    return damage
  }

  private addEffect(spec: EffectSpec, odds: number): void {
    const { outcome, use } = this
    const { actor, target } = use
    const kind = actor.fight.catalogue.kindOf(spec)
    if (!this.takes(kind)) return
    const { offenceLost, extraDamageTaken, ongoingDamage, mobilityLost, rounds, isFragile } =
      effectEstimateOf(kind, target, actor)
    const stays =
      LATER_ROUND_DISCOUNT * (kind.endsOnSave ? this.failure : 1) * (spec.concentration ? 0.92 : 1)
    let later = 0
    for (let round = 1, share = stays; round < rounds; round++, share *= stays) later += share
    const isKnown = kind.conditions !== 0 && (kind.conditions & ~this.bearer.conditions) === 0
    const gain = odds * (isKnown ? 0.2 : 1)
    outcome.offenceLost += gain * offenceLost
    outcome.offenceLostLater += gain * offenceLost * later
    outcome.extraDamageTaken += gain * extraDamageTaken
    outcome.extraDamageTakenLater += gain * extraDamageTaken * later
    outcome.ongoingDamage += odds * ongoingDamage
    outcome.ongoingDamageLater += odds * ongoingDamage * later
    outcome.mobilityLost += gain * mobilityLost * (1 + later / 2)
    outcome.resists |= kind.resists & ~this.bearer.resistant
    if (isFragile || kind.flags.banished) outcome.fragile = 1
  }

  private worthOfEach({ target: targeting, steps }: Extract<Step, { do: 'each' }>): number {
    const { use, evaluator, ideally } = this
    const { actor } = use
    if (targeting.aim === 'self') return worthOf(use.turnedOn(actor), steps, evaluator, ideally)
    const area =
      targeting.aim === 'area' ? areaOf(actor, targeting, undefined, use.target) : undefined
    let worth = 0
    for (const target of caughtBy(actor, targeting, area)) {
      const one = use.turnedOn(target)
      one.area = area
      worth += worthOf(one, steps, evaluator, ideally)
    }
    return worth
  }
}

/** With `ideally`, as if the user stood wherever suits the power best. */
export function expectedOutcomeOf(
  use: Use,
  steps: readonly Step[],
  evaluator: Evaluator,
  ideally = false,
): ExpectedOutcome {
  const forecast = new Forecast(use, evaluator, ideally)
  forecast.add(steps, 1)
  return forecast.outcome
}

export function worthOf(
  use: Use,
  steps: readonly Step[],
  evaluator: Evaluator,
  ideally = false,
): number {
  return evaluator.weigh(use.target, expectedOutcomeOf(use, steps, evaluator, ideally))
}
