// Short ways to write the vocabulary, for spells and features.

import type { Duration, EffectSpec, Trigger } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { TriggerEvent } from '@encounter-lab/rules-5e/schema/kinds.ts'
import { COMMON_EFFECTS, conditionEffect } from '@encounter-lab/rules-5e/schema/standard.ts'
import type { SaveStep, Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { Shape, Targeting } from '@encounter-lab/rules-5e/schema/targeting.ts'
import type { DamageType, Score, Size, Tag } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import type { Dice } from '@encounter-lab/tabletop/dice.ts'
import { type Amount, formula } from './packs/placeholders.ts'

export const d = (count: Amount, sides: Amount, bonus: Amount = 0): Dice =>
  ({ count, sides, bonus }) as Dice
export const flat = (bonus: Amount): Dice => d(0, 1, bonus)

export const END: Step = { do: 'end' }
export const NEGATE: Step = { do: 'negate' }
export const LEAVE: Step = { do: 'leave' }
export const DISARM: Step = { do: 'disarm' }
export const PRONE: Step = { do: 'effect', effect: COMMON_EFFECTS.prone }

export const EXHAUSTION: Step = { do: 'effect', effect: conditionEffect('exhaustion') }

export const damage = (dice: Dice, type: DamageType): Step => ({
  do: 'damage',
  parts: [{ dice, type }],
})
export const heal = (dice: Dice): Step => ({ do: 'heal', dice })
/** Hit points, or temporary ones, "(minimum of 1)". */
export function atLeastOne(kind: 'heal' | 'temporaryHp', dice: Dice): Step {
  const least = [dice.count, dice.bonus].map((amount) => `(${String(amount).replace(/^=/, '')})`)
  return { do: kind, dice, atLeastOne: formula<true>(`${least.join(' + ')} < 1`) }
}

export const extra = (dice: Dice, type?: DamageType): Step => ({ do: 'extra', dice, type })
export const afterwards = (...steps: Step[]): Step => ({ do: 'afterwards', steps })
export const onSelf = (...steps: Step[]): Step => ({ do: 'each', target: SELF, steps })

/** For `having` to find, until this turn is over. */
export const markThisTurn = (name: string): Step => effect(name, { quiet: true, until: THIS_TURN })
export const lift = (name: string): Step => ({ do: 'lift', name })
export const temporaryHp = (dice: Dice): Step => ({ do: 'temporaryHp', dice })
export const teleport = (distance: number): Step => ({ do: 'move', gait: 'teleport', distance })
export const onEach = (target: Targeting, ...steps: Step[]): Step => ({ do: 'each', target, steps })
/** In an answer to an attack, whose target is the attacker: the one attacked. */
export const onVictim = (...steps: Step[]): Step => onEach(OTHER, ...steps)
export const regain = (pool: string): Step => ({ do: 'regain', pool, amount: 1 })
/** As `afterwards`, but only if the hit has dealt damage. */
export function afterDamage(...steps: Step[]): Step {
  return afterwards(provided([not({ is: 'harmless' })], steps))
}

export function effect(name: string, parts: Omit<EffectSpec, 'name'> = {}): Step {
  return { do: 'effect', effect: { name, ...parts } }
}

export function provided(when: readonly Test[], steps: Step[], otherwise?: Step[]): Step {
  return { do: 'if', when, steps, otherwise }
}

export function chance(sides: number, atLeast: number, steps: Step[], otherwise?: Step[]): Step {
  return { do: 'chance', sides, atLeast, steps, otherwise }
}

/** One roll of a die. The rows go from the highest face down, each with the least face that gives it. */
export function rollOnTable(sides: Amount, rows: readonly (readonly [number, Step])[]): Step[] {
  return rows.reduceRight<Step[]>(
    (otherwise, [atLeast, row], at) => [
      {
        do: 'chance',
        sides: sides as number,
        atLeast,
        sameRoll: at > 0 || undefined,
        steps: [row],
        otherwise,
      },
    ],
    [],
  )
}

export function save(score: Score, dc: Amount, fail: Step[], more: Partial<SaveStep> = {}): Step {
  return { do: 'save', scores: [score], dc: dc as number, fail, ...more }
}

export function saveForHalf(score: Score, dc: Amount, ...fail: Step[]): Step {
  return save(score, dc, fail, { half: true })
}

/** A save that ends the effect. */
export function saveEnds(
  score: Score,
  dc: Amount,
  on: TriggerEvent = 'turnEnd',
  more?: Partial<SaveStep>,
): Trigger {
  return { on, steps: [save(score, dc, [], { success: [END], ...more })] }
}

export const endsOn = (on: TriggerEvent): Trigger => ({ on, steps: [END] })

export const YOUR_NEXT_START: Duration = { edge: 'start', of: 'source' }
export const YOUR_NEXT_END: Duration = { edge: 'end', of: 'source' }
export const ITS_NEXT_START: Duration = { edge: 'start', of: 'bearer' }
export const ITS_NEXT_END: Duration = { edge: 'end', of: 'bearer' }
export const THIS_TURN: Duration = { edge: 'end', of: 'current' }
export const MINUTE: Duration = { edge: 'start', of: 'source', turns: 10 }

export const SELF: Targeting = { aim: 'self' }
export const OTHER: Targeting = { aim: 'other' }

export function foe(range: number, more?: Partial<Targeting>): Targeting {
  return { aim: 'creature', side: 'foes', range, sight: true, ...more }
}

export function ally(range: number, more?: Partial<Targeting>): Targeting {
  return { aim: 'creature', side: 'allies', range, ...more }
}

/** Without a range, it starts at its user. */
export function area(shape: Shape, range?: number, more?: Partial<Targeting>): Targeting {
  return { aim: 'area', shape, range, ...more }
}

export const foesAround = (feet: number, more?: Partial<Targeting>): Targeting =>
  area(emanation(feet), undefined, { side: 'foes', ...more })
export const alliesAround = (feet: number, more?: Partial<Targeting>): Targeting =>
  area(emanation(feet), undefined, { side: 'allies', ...more })

export const cone = (size: number): Shape => ({ form: 'cone', size })
export const cube = (size: number): Shape => ({ form: 'cube', size })
/** On the ground, and no higher than a creature that stands there. */
export const square = (size: number): Shape => ({ form: 'cube', size, breadth: 5 })
export const sphere = (size: Amount): Shape => ({ form: 'sphere', size: size as number })
export const emanation = (size: number): Shape => ({ form: 'emanation', size })
export const beam = (size: number, breadth = 5): Shape => ({ form: 'line', size, breadth })
export const cylinder = (size: number, breadth: number): Shape => ({
  form: 'cylinder',
  size,
  breadth,
})

export const ofType = (...types: string[]): Test => ({ is: 'type', types })
export const atMost = (size: Size): Test => ({ is: 'size', atMost: size })
export const madeWith = (...tags: Tag[]): Test => ({ is: 'with', tags })
export const having = (...names: string[]): Test => ({ is: 'under', names, self: true })
export const not = (test: Test): Test => ({ ...test, not: true })
export const anyOf = (...tests: Test[]): Test => ({ is: 'any', tests })

export const within = (feet: Amount): Test => ({ is: 'within', feet: feet as number })
export const IS_FOE: Test = { is: 'foe' }
export const SEES_IT: Test = { is: 'seeing', self: true }
export const IS_DOWN: Test = { is: 'hp', atMost: 0 }
export const IN_GLOOM: Test = { is: 'light', levels: ['dim', 'dark'], self: true }

export const WEAPON_DAMAGE: readonly DamageType[] = ['bludgeoning', 'piercing', 'slashing']
export const ELEMENTS: readonly DamageType[] = ['acid', 'cold', 'fire', 'lightning', 'thunder']

/** The triggers of a trait that keeps an effect on its owner, for as long as that has the trait. */
export function keptUp(name: string, spec: Omit<EffectSpec, 'name' | 'triggers'>): Trigger[] {
  const steps = [effect(name, { ...spec, triggers: [{ on: 'newStatBlock', steps: [END] }] })]
  return [
    { on: 'fightStart', steps },
    { on: 'newStatBlock', steps },
  ]
}
