import { criticalChance, hitChance } from '@encounter-lab/tabletop/attack-roll.ts'
import { meanOf } from '@encounter-lab/tabletop/dice.ts'
import { memoized } from '@encounter-lab/tabletop/memoized.ts'
import type { AttackStep, ChanceStep, DamageStep, SaveStep, Step } from '../schema/steps.ts'
import type { Targeting } from '../schema/targeting.ts'
import { DAMAGE } from '../schema/terms.ts'
import type { Test } from '../schema/test.ts'
import { rowsOf } from '../schema/walk.ts'
import type { Use } from '../state/use.ts'
import type { AttackChances } from './attack.ts'
import { previewAttack } from './attack.ts'
import type { Damage } from './damage.ts'
import { expectFreeExtras, meanDamage, nextDamageOf } from './damage.ts'
import { defencesAgainst } from './defences.ts'
import { holds } from './facts.ts'
import { barrierAgainst } from './magic-barriers.ts'
import type { DamageDefences } from './mundane-defences.ts'
import { saveChance, shareAfter } from './save.ts'
import { areaIfAny, caughtBy } from './targets.ts'

/** What steps can be expected to do to one creature's hit points. */
export class ExpectedAmounts {
  damage = 0
  /** The chance that most of that damage lands. */
  chance = 0
  /** Of the damage, as a mask. */
  types = 0
  healing = 0
  temporary = 0
}

/** The steps that `StepEstimate` leaves to its subclass. */
export type OtherStep = Exclude<Step, { do: 'attack' | 'save' | 'damage' | 'if' | 'chance' }>

const outcomesOf = memoized((step: ChanceStep) => {
  const rows = rowsOf(step)
  const bounds = [step.sides + 1, ...rows.map(({ atLeast }) => atLeast), 1]
  return [...rows.map(({ steps }) => steps), rows.at(-1)?.otherwise ?? []].map((steps, at) => ({
    steps,
    chance: ((bounds[at] as number) - (bounds[at + 1] as number)) / step.sides,
  }))
})

/** Adds steps up, each by the chance that it happens. Previews and tactics are both built on this. */
export abstract class StepEstimate<Outcome extends ExpectedAmounts> {
  readonly outcome: Outcome
  protected readonly use: Use
  /** The user is taken to stand wherever suits the power best. */
  protected readonly ideally: boolean
  /** The chance to fail the save that the present steps follow, or 1 if they follow none. */
  protected failure = 1
  /** The share of hits that are critical. */
  private criticals = 0

  constructor(use: Use, outcome: Outcome, ideally: boolean) {
    this.use = use
    this.outcome = outcome
    this.ideally = ideally
  }

  add(steps: readonly Step[] | undefined, odds: number): void {
    if (this.use.magical && this.isKeptOff()) return
    for (let at = 0; steps && odds > 0 && at < steps.length; at++)
      this.addStep(steps[at] as Step, odds)
  }

  protected abstract addOther(step: OtherStep, odds: number): void

  private addStep(step: Step, odds: number): void {
    if (step.do === 'attack') this.addAttack(step, odds)
    else if (step.do === 'save') this.addSave(step, odds)
    else if (step.do === 'damage') this.addDamage(this.meanOf(step), odds)
    else if (step.do === 'chance') this.addChance(step, odds)
    else if (step.do === 'if') this.add(this.holds(step.when) ? step.steps : step.otherwise, odds)
    else if (step.do === 'bleed') this.addDamage(meanOf(step.dice), odds)
    else if (step.do === 'heal') this.outcome.healing += odds * meanOf(step.dice)
    else if (step.do === 'healFully')
      this.outcome.healing += odds * (this.use.target.max - this.use.target.hp)
    else if (step.do === 'temporaryHp') this.outcome.temporary += odds * meanOf(step.dice)
    else this.addOther(step, odds)
  }

  protected addDamage(amount: number, odds: number): void {
    this.outcome.damage += odds * amount
    if (amount > 0) this.outcome.chance = Math.max(this.outcome.chance, Math.min(1, odds))
  }

  private addAttack(step: AttackStep, odds: number): void {
    const preview = this.attackOdds(step)
    const chance = preview.isSureMiss ? 0 : hitChance(preview)
    if (chance > 0) {
      this.criticals = preview.isSureCritical ? 1 : criticalChance(preview) / chance
      this.expectExtras()
      this.add(step.hit, odds * chance)
      this.criticals = 0
      this.use.damage.extras = undefined
      this.use.damage.rolledTwiceBy = undefined
    }
    if (step.half) this.addLesserDamage(step.hit, (odds * (1 - chance)) / 2)
    if (step.miss) this.addLesserDamage(step.miss, odds * (1 - chance))
  }

  /** For the branch that deals less, which has no bearing on `outcome.chance`. */
  private addLesserDamage(steps: readonly Step[], odds: number): void {
    for (const step of steps)
      if (step.do === 'damage') this.outcome.damage += odds * this.meanOf(step)
      else if (step.do === 'chance')
        for (const row of outcomesOf(step)) this.addLesserDamage(row.steps, odds * row.chance)
  }

  private addSave(step: SaveStep, odds: number): void {
    const failure = 1 - this.saveChance(step)
    const { criticals } = this
    this.criticals = 0
    this.failure = failure
    for (const inner of step.fail) {
      if (inner.do === 'chance' && step.half)
        this.addLesserDamage([inner], odds * (1 - failure) * this.shareAfter(step, true))
      if (inner.do !== 'damage') {
        this.addStep(inner, odds * failure * this.chanceThatFailureStands())
        continue
      }
      const damage = this.meanOf(inner)
      this.addDamage(damage * this.shareAfter(step, false), odds * failure)
      if (step.half)
        this.outcome.damage += odds * (1 - failure) * damage * this.shareAfter(step, true)
    }
    this.failure = 1
    this.add(step.success, odds * (1 - failure))
    this.criticals = criticals
  }

  private addChance(step: ChanceStep, odds: number): void {
    for (const { steps, chance } of outcomesOf(step)) this.add(steps, odds * chance)
  }

  private meanOf(step: DamageStep): number {
    const damage = this.damageOf(step)
    for (const { type } of damage.parts) this.outcome.types |= DAMAGE[type]
    return meanDamage(damage, this.use.target, this.defences, this.criticals)
  }

  // These go by the fight as it is. An estimate from the sheets alone overrides them.

  protected isKeptOff(): boolean {
    return !!barrierAgainst(this.use)
  }

  protected holds(tests: readonly Test[] | undefined): boolean {
    return holds(tests, this.use.actor, this.use.target, this.use.event)
  }

  protected damageOf(step: DamageStep): Damage {
    return nextDamageOf(this.use, step)
  }

  protected expectExtras(): void {
    expectFreeExtras(this.use)
  }

  protected get defences(): DamageDefences {
    return defencesAgainst(this.use)
  }

  protected attackOdds(step: AttackStep): AttackChances {
    return previewAttack(this.use, step, this.ideally)
  }

  protected saveChance(step: SaveStep): number {
    return saveChance(this.use, step)
  }

  protected shareAfter(step: SaveStep, saved: boolean): number {
    return shareAfter(this.use.target, step, saved)
  }

  /** For what a failed save brings besides damage. */
  protected chanceThatFailureStands(): number {
    return 1
  }
}

class Preview extends StepEstimate<ExpectedAmounts> {
  protected addOther(step: OtherStep, odds: number): void {
    if (step.do === 'kill' || step.do === 'drop') this.addDamage(this.use.target.hp, odds)
    else if (step.do === 'afterwards') this.add(step.steps, odds)
    else if (step.do === 'each' && this.catchesTarget(step.target)) this.add(step.steps, odds)
  }

  private catchesTarget(targeting: Targeting): boolean {
    const { actor, target } = this.use
    if (targeting.aim === 'self') return target === actor
    return caughtBy(actor, targeting, areaIfAny(this.use, targeting)).includes(target)
  }
}

/** What a use can be expected to do to its target's hit points. It changes nothing in the fight. */
export function previewAmounts(use: Use, steps: readonly Step[], ideally = false): ExpectedAmounts {
  const preview = new Preview(use, new ExpectedAmounts(), ideally)
  preview.add(steps, 1)
  return preview.outcome
}
