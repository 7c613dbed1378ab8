import { hasUses } from '@encounter-lab/rules-5e/queries/costs.ts'
import { statBlockOf, wouldTake } from '@encounter-lab/rules-5e/queries/effects.ts'
import type { OtherStep } from '@encounter-lab/rules-5e/queries/estimate.ts'
import { StepEstimate } from '@encounter-lab/rules-5e/queries/estimate.ts'
import { areaIfAny, caughtBy } from '@encounter-lab/rules-5e/queries/targets.ts'
import type { EffectSpec } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { EffectKind } from '@encounter-lab/rules-5e/state/catalogue.ts'
import type { CompiledCreature, Defences } from '@encounter-lab/rules-5e/state/compiled-creature.ts'
import type { Power } from '@encounter-lab/rules-5e/state/power.ts'
import type { Use } from '@encounter-lab/rules-5e/state/use.ts'
import { SharedByTargets } from '@encounter-lab/rules-5e/state/use.ts'
import { WEIGHTS } from '../weights.ts'
import { effectEstimateOf } from './effect-estimate.ts'
import type { Evaluator } from './expected-outcome.ts'
import { ExpectedOutcome } from './expected-outcome.ts'
import { harmOfPush, hasHazards } from './hazards.ts'
import { expectedDamageOf, profileOf, rangeOf, threatLeftOf } from './profile.ts'

/** The push that a step offers its user against the same target, if it offers one. */
export function offeredPush(compiled: CompiledCreature, step: Step): Power | undefined {
  return step.do === 'use' && step.sameTarget
    ? compiled.named(step.options).find(({ steps }) => steps[0]?.do === 'push')
    : undefined
}

/** The blow is yet to be rolled, so it would seem harmless to steps that ask whether it was. */
function assumingDamage(steps: readonly Step[]): readonly Step[] {
  const [first] = steps
  if (steps.length !== 1 || first?.do !== 'if') return steps
  return first.when.every((test) => test.is === 'harmless' && test.not) ? first.steps : steps
}

/** Adds to the rules' own estimate what each of the other steps is worth to a tactic. */
export class Forecast extends StepEstimate<ExpectedOutcome> {
  private readonly evaluator: Evaluator

  constructor(use: Use, evaluator: Evaluator, ideally: boolean) {
    super(use, new ExpectedOutcome(), ideally)
    this.evaluator = evaluator
  }

  protected addOther(step: OtherStep, odds: number): void {
    const { target, event } = this.use
    switch (step.do) {
      case 'kill':
      case 'drop':
      case 'leave':
        this.addDamage(2 * target.sheet.hp, odds)
        break
      case 'effect':
        this.addEffect(step.effect, odds)
        break
      case 'afterwards': {
        // The blow that it follows may leave nothing to do.
        const blow =
          expectedDamageOf(event.power?.attack?.hit) + expectedDamageOf(event.damage.extras)
        const survives = Math.max(0, Math.min(1, (target.hp - blow) / (blow + 1)))
        this.add(assumingDamage(step.steps), odds * survives)
        break
      }
      case 'carry':
      case 'push':
        this.outcome.mobilityLost += (odds * step.feet) / WEIGHTS.feetPushedForLostMove
        this.addHarmOfPush(step.feet, odds)
        break
      case 'throw':
      case 'landOn':
        this.add(step.steps, odds)
        break
      case 'check':
        this.add(step.fail, odds * WEIGHTS.failedCheckChance)
        break
      case 'disarm':
        if (target.compiled.weapon) this.outcome.offenceLost += odds * WEIGHTS.losingWeapon
        break
      case 'use': {
        const push = offeredPush(this.use.actor.compiled, step)
        if (!push) this.addOtherWorth(step, odds)
        else if (this.holds(push.target?.when)) this.add(push.steps, odds)
        break
      }
      case 'drain':
      case 'leech':
      case 'end':
        break
      default:
        this.addOtherWorth(step, odds)
    }
  }

  protected addHarmOfPush(feet: number, odds: number): void {
    const { actor, target } = this.use
    if (!hasHazards(target)) return
    const { damage, turnsLost } = harmOfPush(target, actor, feet)
    this.addDamage(damage, odds)
    this.outcome.offenceLost += odds * Math.min(1, turnsLost)
    this.outcome.offenceLostLater +=
      odds * Math.max(0, Math.min(WEIGHTS.roundsOfLastingEffect, turnsLost) - 1)
  }

  protected addOtherWorth(step: Step, odds: number): void {
    this.outcome.otherWorth +=
      odds *
      (step.do === 'each' ? this.worthOfEach(step) : this.evaluator.weighStep(this.use, step))
  }

  protected get bearer(): Defences {
    return this.use.target.status
  }

  /** Legendary Resistance is spent on what does more than damage. */
  protected override chanceThatFailureStands(): number {
    const { target } = this.use
    const resistance = target.compiled.answersTo('failsSave')[0]?.[0]
    return resistance?.steps[0]?.do === 'succeed' && hasUses(target, resistance)
      ? WEIGHTS.legendaryResistanceFactor
      : 1
  }

  protected takes(kind: EffectKind): boolean {
    const { target } = this.use
    if (!kind.spec.stacks)
      for (const effect of target.effects) if (effect.kind.name === kind.name) return false
    // It would go from form to form, each of which is weighed against its own.
    if (kind.spec.form?.persists && target.effects.some(({ spec }) => spec.form?.persists))
      return false
    return wouldTake(target, kind)
  }

  private addEffect(spec: EffectSpec, odds: number): void {
    const { outcome, use } = this
    const { actor, target } = use
    const kind = actor.fight.catalogue.kindOf(spec)
    if (!this.takes(kind)) return
    const estimate = effectEstimateOf(kind, target, actor)
    const { extraDamageTaken, ongoingDamage, mobilityLost, rounds, isFragile } = estimate
    const offenceLost = estimate.offenceLost - (spec.form?.creature ? this.shareSpent() : 0)
    const stays =
      (actor.opposes(target) ? WEIGHTS.laterRoundDiscount : WEIGHTS.laterRoundOnAlly) *
      (kind.endsOnSave ? this.failure : 1) *
      (spec.concentration ? WEIGHTS.concentrationKeptChance : 1)
    let later = 0
    for (let round = 1, share = stays; round < rounds; round++, share *= stays) later += share
    const isKnown = kind.conditions !== 0 && (kind.conditions & ~this.bearer.conditions) === 0
    const gain = odds * (isKnown ? WEIGHTS.repeatedConditionFactor : 1)
    outcome.offenceLost += gain * offenceLost
    outcome.offenceLostLater += gain * offenceLost * later
    outcome.extraDamageTaken += gain * extraDamageTaken
    outcome.extraDamageTakenLater += gain * extraDamageTaken * later
    outcome.ongoingDamage += odds * ongoingDamage
    outcome.ongoingDamageLater += odds * ongoingDamage * later
    // A foe that it has to walk up to has no need to move.
    if (!use.power || rangeOf(use.power) > 2 || !actor.opposes(target))
      outcome.mobilityLost += gain * mobilityLost * (1 + later / 2)
    // One that fights worse in a form that it can leave will do so, and lose the hit points.
    if (spec.form?.temporaryHp && !(spec.form.optional && estimate.offenceLost > 0))
      outcome.temporary += odds * (statBlockOf(actor.fight, spec.form)?.sheet.hp ?? 0)
    // Resistance is of no use to one that can no longer fight.
    if (offenceLost < 1) outcome.resists |= kind.resists & ~this.bearer.resistant
    if (isFragile || kind.flags.banished) outcome.fragile = 1
    if (spec.fly && !spec.form && target.status.fly === 0) outcome.givesFlight = true
  }

  /** The share of the target's threat that it has spent, and so would not lose in another form. */
  protected shareSpent(): number {
    const { target } = this.use
    return 1 - threatLeftOf(target) / profileOf(target).threat
  }

  private worthOfEach({ target: targeting, steps }: Extract<Step, { do: 'each' }>): number {
    const { use, evaluator, ideally } = this
    const { actor } = use
    if (targeting.aim === 'self') return worthOf(use.turnedOn(actor), steps, evaluator, ideally)
    // Areas within areas could take for ever to weigh.
    if (use.shared) return 0
    const area = areaIfAny(use, targeting)
    const shared = new SharedByTargets()
    let worth = 0
    for (const target of caughtBy(actor, targeting, area)) {
      const one = use.turnedOn(target)
      one.area = area
      one.shared = shared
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
