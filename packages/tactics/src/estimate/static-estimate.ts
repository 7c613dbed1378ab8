import type { AttackChances } from '@encounter-lab/rules-5e/queries/attack.ts'
import type { Damage } from '@encounter-lab/rules-5e/queries/damage.ts'
import { plainDamage } from '@encounter-lab/rules-5e/queries/damage.ts'
import { withBestType } from '@encounter-lab/rules-5e/queries/defences.ts'
import { isImmune } from '@encounter-lab/rules-5e/queries/effects.ts'
import {
  type DamageDefences,
  withMundane,
} from '@encounter-lab/rules-5e/queries/mundane-defences.ts'
import type {
  AttackStep,
  DamageStep,
  SaveStep,
  Step,
} from '@encounter-lab/rules-5e/schema/steps.ts'
import { SIZES } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import type { EffectKind } from '@encounter-lab/rules-5e/state/catalogue.ts'
import type { Combatant } from '@encounter-lab/rules-5e/state/combatant.ts'
import type { CompiledCreature, Defences } from '@encounter-lab/rules-5e/state/compiled-creature.ts'
import type { Power } from '@encounter-lab/rules-5e/state/power.ts'
import { beginUse } from '@encounter-lab/rules-5e/state/use.ts'
import { chanceOfAtLeast, NO_EDGE } from '@encounter-lab/tabletop/d20.ts'
import type { RepeatedSteps } from '../plan/power-info.ts'
import { WEIGHTS } from '../weights.ts'
import { DamageEvaluator } from './damage-evaluator.ts'
import type { ExpectedOutcome } from './expected-outcome.ts'
import { Forecast } from './forecast.ts'
import { profileOf } from './profile.ts'

/** Tests on what a creature is. Of the others, only those that ask for something's absence pass. */
function passes(tests: readonly Test[] | undefined, { sheet }: CompiledCreature): boolean {
  return (tests ?? []).every((test) => {
    if (test.is === 'type')
      return sheet.types.some((type) => test.types.includes(type)) !== !!test.not
    if (test.is === 'cr') return sheet.cr >= test.atLeast !== !!test.not
    if (test.is === 'size')
      return SIZES.indexOf(sheet.size) <= SIZES.indexOf(test.atMost) !== !!test.not
    return test.is === 'foe' || (!!test.not && test.is !== 'harmless')
  })
}

/** A forecast from the two sheets alone, which therefore holds for the whole fight. */
class StaticEstimate extends Forecast {
  protected override holds(tests: readonly Test[] | undefined): boolean {
    return passes(tests, this.use.target.compiled)
  }

  protected override attackOdds({ bonus, critical }: AttackStep): AttackChances {
    const { sheet, acBonus, flags } = this.use.target.compiled
    return {
      bonus,
      critical,
      ac: sheet.ac + acBonus,
      advantage: null,
      isSureCritical: false,
      isSureMiss: !!this.use.power?.spell && flags.magicProof,
    }
  }

  protected override saveChance({ scores, dc, failsOutright }: SaveStep): number {
    if (failsOutright) return 0
    const { saves } = this.use.target.sheet
    return chanceOfAtLeast(dc - Math.max(...scores.map((score) => saves[score])), NO_EDGE)
  }

  protected override damageOf({ parts }: DamageStep): Damage {
    return plainDamage(
      parts
        .filter(({ when }) => this.holds(when))
        .map((part) => withBestType(part, this.use.target, this.defences)),
    )
  }

  protected override isKeptOff(): boolean {
    return false
  }

  protected override expectExtras(): void {}

  /** As much as could be, so that a change of form is not written off. */
  protected override shareSpent(): number {
    const { limitedThreat, threat } = profileOf(this.use.target)
    return this.use.actor.opposes(this.use.target) ? 0 : limitedThreat / threat
  }

  protected override addHarmOfPush(): void {}

  protected override chanceThatFailureStands(): number {
    return 1
  }

  protected override shareAfter(_: SaveStep, saved: boolean): number {
    return saved ? 0.5 : 1
  }

  protected override get bearer(): Defences {
    return this.use.target.compiled
  }

  /** With any enchantment that the fight could bring, so that no weapon is written off. */
  protected override get defences(): DamageDefences {
    const { compiled, fight } = this.use.target
    return compiled.mundane ? withMundane(this.use, compiled, fight.catalogue.kinds) : compiled
  }

  protected override takes(kind: EffectKind): boolean {
    return !isImmune(this.bearer, kind)
  }

  protected override addOtherWorth(step: Step, odds: number): void {
    if (step.do === 'each' && step.target.aim !== 'self')
      this.add(step.steps, WEIGHTS.creaturesInBurst * odds)
    else if (step.do === 'lift') return
    else if (step.do === 'preserve') this.outcome.healing += step.hp / 2
    else if (step.do === 'fortify') this.outcome.temporary += odds * step.hp
    else this.outcome.otherWorth += WEIGHTS.unknownStep * odds
  }
}

export function staticEstimateOf(
  actor: Combatant,
  power: Power,
  shares: readonly RepeatedSteps[],
  target: Combatant,
): ExpectedOutcome {
  const staticEstimate = new StaticEstimate(
    beginUse(actor, power, target),
    new DamageEvaluator(actor),
    true,
  )
  const suits = ({ is }: Test): boolean => is === 'type'
  if (passes(power.target?.when?.filter(suits), target.compiled))
    for (const { steps, times } of shares) staticEstimate.add(steps, times)

  return staticEstimate.outcome
}
