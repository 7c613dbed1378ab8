import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { EffectSpec, Modifiers, Speeds } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Cost, TriggerEvent } from '@encounter-lab/rules-5e/schema/kinds.ts'
import type { AttackStep, SaveStep, Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { Targeting } from '@encounter-lab/rules-5e/schema/targeting.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import { nameMeant } from './names.ts'

export type Mutable<T> = { -readonly [Key in keyof T]: Mutable<T[Key]> }
export type Steps = Mutable<Step>[]
export type Tests = Mutable<Test>[]

/** What an entry may refer to in the rest of its stat block. */
export interface Surroundings {
  readonly names: readonly string[]
  /** Its attacks and its spellcasting traits, which are read before the rest. */
  readonly known?: readonly Ability[]
  /** Filled as they are read: what one entry adds to another. */
  readonly links?: { to: string; parts: Pick<Ability, 'opening' | 'spends'> }[]
  /** By the shape's name, in lower case. */
  readonly formSpeeds: Readonly<Record<string, Speeds>>
}

/** The ability itself, or one of its triggers. */
interface Holder {
  when: Tests
  steps: Steps
  target?: Mutable<Targeting>
}

/** Adds lists to lists and replaces all else. */
export function merge<Into extends object>(into: Into, more: Partial<Into>): void {
  for (const key of Object.keys(more) as (keyof Into)[]) {
    const [old, added] = [into[key], more[key]]
    into[key] = (Array.isArray(old) ? old.concat(added) : added) as Into[keyof Into]
  }
}

/** An ability while its text is being read, and what the next clause would refer to. */
export class Reading {
  readonly ability: Mutable<Ability> & Holder
  readonly surroundings: Surroundings
  holder: Holder
  /** Where a new sentence puts its steps, and where the present one does. */
  block: Steps
  steps: Steps
  subject: 'self' | 'target' | undefined = 'self'
  /** Whether steps now fall on a creature other than the user. */
  isAimed = false
  /** How far the ability reaches, in feet. */
  reach = 5
  /** The latest of each. */
  effect: Mutable<EffectSpec> | undefined
  branch: Mutable<Extract<Step, { do: 'if' }>> | undefined
  blow: Mutable<Extract<Step, { do: 'damage' }>> | undefined
  save: { step: Mutable<SaveStep>; beside: Steps; gate: Tests } | undefined
  attack: Mutable<AttackStep> | undefined
  /** The latest effect that does not hang on another. */
  mainEffect: Mutable<EffectSpec> | undefined
  /** An area that one sentence has laid out, until the next says who is caught in it. */
  area: Pick<Targeting, 'shape' | 'range'> | undefined
  /** In place of a block, where the text leaves open which outcome a further step belongs to. */
  readonly nowhere: Steps = []
  /** What a failed repeat of the save does. */
  relapse: Steps | undefined
  /** `within` after "While poisoned", and `open` where a duration for the effect may yet come. */
  mode: 'plain' | 'open' | 'within' = 'plain'
  /** What this sentence says of a trait holds only while these do. */
  proviso: Tests = []
  /** How many creatures the ability can hold, and how far off its point may be. */
  limit: number | undefined
  pointRange: number | undefined

  constructor(ability: Mutable<Ability>, surroundings: Surroundings) {
    this.ability = { when: [], ...ability, steps: [] }
    this.ability.when = [...this.ability.when]
    this.surroundings = surroundings
    this.holder = this.ability
    this.block = this.ability.steps
    this.steps = this.block
  }

  /** Whether clauses now describe what the creature always is. */
  get isStanding(): boolean {
    return this.ability.cost === 'passive' && this.holder === this.ability
  }

  get isUntouched(): boolean {
    return this.holder.steps.length === 0 && !this.holder.target
  }

  endSentence(): void {
    this.steps = this.block
    this.mode = 'plain'
    this.proviso = []
  }

  /** What follows falls on the target, and goes into these steps. */
  enter(block: Steps): void {
    this.block = block
    this.subject = 'target'
    this.isAimed = true
    this.blow = undefined
    this.endSentence()
  }

  /** What follows answers a moment: by itself in a trait, and by choice otherwise. */
  answer(on: TriggerEvent, when: Tests = []): boolean {
    if (this.ability.cost === 'passive') {
      const trigger = { on, when: [...this.ability.when, ...this.proviso, ...when], steps: [] }
      this.ability.grants ??= {}
      merge(this.ability.grants, { triggers: [trigger] })
      this.holder = trigger
    } else {
      if (!this.isUntouched) return false
      merge<Mutable<Ability>>(this.ability, { on, when })
    }
    this.enter(this.holder.steps)
    this.subject = 'self'
    return true
  }

  /** A trait may turn out to be something that the creature chooses to do. */
  costs(cost: Cost): boolean {
    const { ability } = this
    if (ability.cost === cost) return true
    if (!this.isStanding || ability.grants) return false
    ability.cost = cost
    ability.when.push(...this.proviso)
    return true
  }

  /** Something that the ability leaves out, though the words for it were understood. */
  lacks(note: string): void {
    merge<Mutable<Ability>>(this.ability, { missing: [note] })
  }

  /** What follows falls on those whom the targeting takes. */
  aimAt(target: Mutable<Targeting>): boolean {
    if (this.isStanding) return false
    if (this.isUntouched) {
      this.holder.target = target
      this.enter(this.holder.steps)
    } else {
      if (target.aim === 'creature' || target.range !== undefined) return false
      const steps: Steps = []
      if (this.steps === this.nowhere) return false
      this.steps.push({ do: 'each', target, steps })
      this.enter(steps)
    }
    this.reach = Math.max(5, target.range ?? 0)
    return true
  }

  /** A step that the user takes, whoever the target is. */
  act(...steps: Steps): boolean {
    if (this.isStanding || this.mode === 'within' || this.steps === this.nowhere) return false
    this.steps.push(...steps)
    return true
  }

  /** As `act`, but where each of several creatures would set it off, it happens once, after them. */
  actOnce(step: Mutable<Step>): boolean {
    const { ability } = this
    const { aim, count = 1 } = ability.target ?? {}
    const isRepeated =
      this.steps === ability.steps && (aim === 'area' || aim === 'all' || count > 1)
    if (!isRepeated || this.mode === 'within') return this.act(step)
    ability.closing = [...(ability.closing ?? []), step]
    return true
  }

  /** A step that falls on the subject of the clause. */
  add(step: Mutable<Step>): boolean {
    if (this.subject === 'target') return this.isAimed && this.act(step)
    if (this.subject === undefined) return false
    return this.actOnce(
      this.isAimed ? { do: 'each', target: { aim: 'self' }, steps: [step] } : step,
    )
  }

  /** Puts a new effect on the subject. */
  begin(parts: Partial<Mutable<EffectSpec>>): boolean {
    const effect = { name: this.ability.name, ...parts }
    if (!this.add({ do: 'effect', effect })) return false
    this.effect = effect
    if (!effect.tied) this.mainEffect = effect
    this.mode = 'plain'
    return true
  }

  /** Adds to the latest effect, if there is one. */
  amend(parts: Partial<Mutable<EffectSpec>>): boolean {
    if (this.effect) merge(this.effect, parts)
    return !!this.effect
  }

  /** Gives the creature something for good. Only rolls can carry a proviso. */
  grant(modifiers: Mutable<Modifiers>): boolean {
    if (!this.isStanding || this.subject !== 'self') return false
    const { rolls, ...rest } = modifiers
    const proviso = [...this.ability.when, ...this.proviso]
    if (proviso.length > 0 && Object.keys(rest).length > 0) return false
    for (const roll of rolls ?? []) roll.when = [...proviso, ...(roll.when ?? [])]
    this.ability.grants ??= {}
    merge(this.ability.grants, modifiers)
    return true
  }

  /** The rest of the sentence happens only if the tests hold. */
  when(tests: Tests): boolean {
    if (this.isStanding) this.proviso.push(...tests)
    if (this.isStanding || tests.length === 0) return true
    const branch = { do: 'if' as const, when: tests, steps: [] }
    if (!this.act(branch)) return false
    this.branch = branch
    this.steps = branch.steps
    return true
  }

  /** The stat block's own spelling of each name, if they are all its abilities. */
  named(list: string): string[] | undefined {
    const found = list.split(/,? or |, /i).map((word) => nameMeant(word, this.surroundings.names))
    return found.every((name) => name !== undefined) ? [...new Set(found)] : undefined
  }

  /** A copy of the attack that these words name. */
  attackNamed(words: string): { name: string; step: Mutable<AttackStep> } | undefined {
    const [name = ''] = this.named(words) ?? []
    const step = this.surroundings.known?.find((one) => one.name === name)?.steps?.[0]
    return step?.do === 'attack'
      ? { name, step: structuredClone(step) as Mutable<AttackStep> }
      : undefined
  }
}
