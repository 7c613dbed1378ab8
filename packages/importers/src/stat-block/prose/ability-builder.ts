import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { EffectSpec, Grants, Speeds } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Cost, TriggerEvent } from '@encounter-lab/rules-5e/schema/kinds.ts'
import type { AttackStep, SaveStep, Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { Targeting } from '@encounter-lab/rules-5e/schema/targeting.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import { conditionsOf } from '../grammar/grammar.ts'
import type { AreaLayout } from '../phrases/areas.ts'

import { matchName } from '../phrases/names.ts'

export type Mutable<T> = { -readonly [Key in keyof T]: Mutable<T[Key]> }
export type Steps = Mutable<Step>[]
export type Tests = Mutable<Test>[]

/** What an entry may refer to in the rest of its stat block. */
export interface StatBlockContext {
  readonly names: readonly string[]
  /** Its attacks, and the traits that give its spells and its heads, which are read before the rest. */
  readonly alreadyRead?: readonly Ability[]
  /** What one entry adds to another ability. The list grows as the entries are read. */
  readonly links?: { to: string; parts: Pick<Ability, 'opening' | 'spends'> }[]
  /** A shape-shifter's speeds, by the name of the form in lower case. */
  readonly formSpeeds: Readonly<Record<string, Speeds>>
  /** The forms that its titles limit abilities to. */
  readonly formNames?: readonly string[]
  /** Whether it has anything but its Multiattack to spend a bonus action on. */
  readonly hasBonusActions?: boolean
  readonly dexterity?: number
}

/** The ability itself, or one of its triggers. */
interface StepContainer {
  when: Tests
  steps: Steps
  target?: Mutable<Targeting>
}

/** Copies fields into an object. Arrays are concatenated, and other values are replaced. */
export function merge<Into extends object>(into: Into, more: Partial<Into>): void {
  for (const key of Object.keys(more) as (keyof Into)[]) {
    const [old, added] = [into[key], more[key]]
    into[key] = (Array.isArray(old) ? old.concat(added) : added) as Into[keyof Into]
  }
}

/**
 * Builds an ability from its text, clause by clause, and remembers what words such as "it" and "the
 * save" refer to. A method returns false if its clause makes no sense at this point in the text.
 */
export class AbilityBuilder {
  readonly ability: Mutable<Ability> & StepContainer
  readonly context: StatBlockContext
  container: StepContainer
  /** The list that `steps` goes back to at the end of each sentence. */
  defaultSteps: Steps
  /** The list that the present sentence adds its steps to. */
  steps: Steps
  /** Whom the present clause is about. Unknown after text that was not understood. */
  subject: 'self' | 'target' | undefined = 'self'
  /** Whether steps now apply to a creature other than the user. */
  hasTarget = false
  /** How far the ability reaches, in feet. */
  reach = 5
  /** The most recent effect, branch, damage, save and attack, which later clauses may add to. */
  effect: Mutable<EffectSpec> | undefined
  branch: Mutable<Extract<Step, { do: 'if' }>> | undefined
  damageStep: Mutable<Extract<Step, { do: 'damage' }>> | undefined
  /** `parentSteps` is the list that holds the save, and `targetTests` decide who must make it. */
  save: { step: Mutable<SaveStep>; parentSteps: Steps; targetTests: Tests } | undefined
  attack: Mutable<AttackStep> | undefined
  /** The most recent effect that is not tied to another. */
  mainEffect: Mutable<EffectSpec> | undefined
  /** An area that one sentence has described, kept until the next says who in it is affected. */
  area: AreaLayout | undefined
  /** Stands in for `steps` while it is unclear which outcome of a save is meant. Stays empty. */
  readonly undecidedSteps: Steps = []
  /** The steps for when the repeated save fails too. */
  secondFailureSteps: Steps | undefined
  /**
   * `describing` after words such as "While poisoned,": clauses then add to the latest effect.
   * `awaitingDuration` when that effect's duration may still follow in the sentence. `tying` when
   * they make a new effect that ends with it.
   */
  effectMode: 'none' | 'awaitingDuration' | 'describing' | 'tying' = 'none'
  /** The tests from an "if" or "while" in the present sentence of a trait. */
  traitTests: Tests = []
  /** How many creatures the user can have swallowed at a time. */
  swallowLimit: number | undefined
  /** The range of a point that an earlier sentence chose, in feet. */
  pointRange: number | undefined
  /** Whether the user has to see that point. */
  seesPoint = false
  /** The words that no rule has taken, and that may matter. */
  readonly unread: string[] = []
  /** Whether some of those say when it can be used. */
  dependsOnUnreadWords = false
  /** Where the latest sentence that added steps began to, for a save that is named after them. */
  latestOutcome: { steps: Steps; from: number } | undefined
  private isNewSentence = true

  constructor(ability: Mutable<Ability>, context: StatBlockContext) {
    this.ability = { when: [], ...ability, steps: [] }
    this.ability.when = [...this.ability.when]
    this.context = context
    this.container = this.ability
    this.defaultSteps = this.ability.steps
    this.steps = this.defaultSteps
  }

  /** Whether clauses now describe a trait that is always on, and not an action or a trigger. */
  get isPassiveTrait(): boolean {
    return this.ability.cost === 'passive' && this.container === this.ability
  }

  get isEmpty(): boolean {
    return this.container.steps.length === 0 && !this.container.target
  }

  /** What follows "by 5 or more" is for those creatures alone, so it can't add to an earlier effect. */
  get startsWorseFailure(): boolean {
    return this.steps === this.save?.step.badFail && this.steps.length === 0
  }

  endSentence(): void {
    this.steps = this.defaultSteps
    this.effectMode = 'none'
    this.traitTests = []
    this.isNewSentence = true
  }

  /** After skipped words, later ones may refer to something in those, and not to what was read. */
  forgetWhatMayHaveChanged(skipped: string): void {
    this.subject = undefined
    if (/^[A-Z§]|\b(?:each|every|all|another) \w*\s?creature/.test(skipped))
      this.latestOutcome = undefined
    if (conditionsOf(skipped).some((condition) => condition !== 'grappled')) this.effect = undefined
    if (/\brepeats?\b|\bDC ?\d/.test(skipped)) this.save = undefined
  }

  /** The clauses that follow apply to the target, and add to these steps. */
  enterTargetSteps(steps: Steps): void {
    this.defaultSteps = steps
    this.subject = 'target'
    this.hasTarget = true
    this.damageStep = undefined
    this.endSentence()
  }

  /** The clauses that follow respond to an event: automatically in a trait, or else by choice. */
  triggerOn(on: TriggerEvent, when: Tests = []): boolean {
    if (this.ability.cost === 'passive') {
      const trigger = { on, when: [...this.ability.when, ...this.traitTests, ...when], steps: [] }
      this.ability.grants ??= {}
      merge(this.ability.grants, { triggers: [trigger] })
      this.container = trigger
    } else {
      if (!this.isEmpty) return false
      merge<Mutable<Ability>>(this.ability, { on, when })
    }
    this.enterTargetSteps(this.container.steps)
    this.subject = 'self'
    return true
  }

  /** A trait's text may show that it takes an action or a bonus action. */
  setCost(cost: Cost): boolean {
    const { ability } = this
    if (ability.cost === cost) return true
    if (!this.isPassiveTrait || ability.grants) return false
    ability.cost = cost
    ability.when.push(...this.traitTests)
    return true
  }

  /** For words that are the whole of an action. What its title asks for holds for each variant too. */
  define({ when = [], variants, ...parts }: Partial<Ability>): boolean {
    const { ability } = this
    if (this.isPassiveTrait || !this.isEmpty || ability.on) return false
    const limited = variants?.map((variant) =>
      variant.when ? { ...variant, when: [...ability.when, ...variant.when] } : variant,
    )
    merge<Ability>(ability, structuredClone({ ...parts, when, variants: limited }))
    // Nothing can be added to it.
    this.enterTargetSteps(this.undecidedSteps)
    return true
  }

  /** Records something that was understood but is not automated. */
  noteMissing(note: string): void {
    merge<Mutable<Ability>>(this.ability, { missing: [note] })
  }

  /** The clauses that follow apply to these targets. */
  setTarget(target: Mutable<Targeting>): boolean {
    if (this.isPassiveTrait) return false
    if (this.isEmpty) {
      this.container.target = target
      this.enterTargetSteps(this.container.steps)
    } else {
      if (target.aim === 'creature' || target.range !== undefined) return false
      const steps: Steps = []
      if (this.steps === this.undecidedSteps) return false
      this.steps.push({ do: 'each', target, steps })
      this.enterTargetSteps(steps)
    }
    this.reach = Math.max(5, target.range ?? 0)
    return true
  }

  /** Adds steps as they are, whatever the subject of the clause. */
  addSteps(...steps: Steps): boolean {
    if (
      this.isPassiveTrait ||
      this.effectMode === 'describing' ||
      this.steps === this.undecidedSteps
    )
      return false
    if (this.isNewSentence || this.latestOutcome?.steps !== this.steps)
      this.latestOutcome = { steps: this.steps, from: this.steps.length }
    this.isNewSentence = false
    this.steps.push(...steps)
    return true
  }

  /** Like `addSteps`, but with several targets the step happens once, after them all. */
  addStepOnce(step: Mutable<Step>): boolean {
    const { ability } = this
    const { aim, count = 1 } = ability.target ?? {}
    const isRepeated =
      this.steps === ability.steps && (aim === 'area' || aim === 'all' || count > 1)
    if (!isRepeated || this.effectMode === 'describing') return this.addSteps(step)
    ability.closing = [...(ability.closing ?? []), step]
    return true
  }

  /** Adds a step that applies to the subject of the clause: the user or the target. */
  addStepOnSubject(step: Mutable<Step>): boolean {
    if (this.subject === 'target') return this.hasTarget && this.addSteps(step)
    if (this.subject === undefined) return false
    return this.addStepOnce(
      this.hasTarget ? { do: 'each', target: { aim: 'self' }, steps: [step] } : step,
    )
  }

  /** Puts a new effect on the subject. */
  addEffect(parts: Partial<Mutable<EffectSpec>>): boolean {
    const effect = { name: this.ability.name, ...parts }
    if (this.effectMode === 'tying') effect.tied = true
    if (!this.addStepOnSubject({ do: 'effect', effect })) return false
    this.effect = effect
    if (!effect.tied) this.mainEffect = effect
    this.effectMode = 'none'
    return true
  }

  /** Adds to the latest effect, if there is one. */
  amendEffect(parts: Partial<Mutable<EffectSpec>>): boolean {
    if (this.effect) merge(this.effect, parts)
    return !!this.effect
  }

  /** Gives the creature permanent modifiers. Only modifiers of rolls can depend on tests. */
  grant(modifiers: Mutable<Grants>): boolean {
    if (!this.isPassiveTrait || this.subject !== 'self') return false
    const { rolls, ...rest } = modifiers
    const tests = [...this.ability.when, ...this.traitTests]
    if (tests.length > 0 && Object.keys(rest).length > 0) return false
    for (const roll of rolls ?? []) roll.when = [...tests, ...(roll.when ?? [])]
    this.ability.grants ??= {}
    merge(this.ability.grants, modifiers)
    return true
  }

  /** The rest of the sentence happens only if the tests hold. */
  onlyIf(tests: Tests): boolean {
    if (this.isPassiveTrait) this.traitTests.push(...tests)
    if (this.isPassiveTrait || tests.length === 0) return true
    const branch = { do: 'if' as const, when: tests, steps: [] }
    if (!this.addSteps(branch)) return false
    this.branch = branch
    this.steps = branch.steps
    return true
  }

  /** The abilities that a list such as "claws or bite" names. Undefined if one is unknown. */
  resolveNames(list: string): string[] | undefined {
    const found = list.split(/,? or |, /i).map((word) => matchName(word, this.context.names))
    return found.every((name) => name !== undefined) ? [...new Set(found)] : undefined
  }

  /** A copy of the attack that these words name. */
  attackNamed(words: string): { name: string; step: Mutable<AttackStep> } | undefined {
    const [name = ''] = this.resolveNames(words) ?? []
    const step = this.context.alreadyRead?.find((one) => one.name === name)?.steps?.[0]
    return step?.do === 'attack'
      ? { name, step: structuredClone(step) as Mutable<AttackStep> }
      : undefined
  }
}
