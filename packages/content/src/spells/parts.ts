import type { EffectSpec, Trigger, ZoneSpec } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Cost } from '@encounter-lab/rules-5e/schema/kinds.ts'
import type { SaveStep, Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { Targeting } from '@encounter-lab/rules-5e/schema/targeting.ts'
import type { Hindrance, Score } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import {
  ally,
  area,
  cube,
  END,
  effect,
  foe,
  having,
  markThisTurn,
  not,
  ofType,
  save,
  saveForHalf,
  THIS_TURN,
} from '../builders.ts'
import type { Amount } from '../packs/placeholders.ts'
import { type CastingOption, CONCENTRATION, zone } from './spell.ts'

// What several kinds of spell are made from.

export const touched = (count?: Amount): Targeting => ally(5, { count: count as number })

export function buff(
  target: Targeting | undefined,
  name: string,
  parts: Omit<EffectSpec, 'name'>,
): CastingOption {
  return { target, steps: [effect(name, parts)] }
}

export const TOUCHED_FOE = foe(5, { sight: undefined })

export const RELIES_ON_SIGHT = not({ is: 'undeceived' })

/** For a save against a visual illusion. */
export const ILLUSION = { againstIllusion: true } as const
/** What changes the damage of a hit does so once, and not again for a poison that follows. */
export const NO_DAMAGE_YET = not({ is: 'hasDamaged' })
/** An ally that a foe has dominated is not one. */
export const TRUE_FOE: Test[] = [{ is: 'foe' }, not({ is: 'dominated' })]
export const HUMANOID = [ofType('humanoid')]

export function unlessSaved(
  target: Targeting,
  score: Score,
  parts: Omit<EffectSpec, 'name'>,
  more?: Partial<SaveStep>,
): CastingOption {
  return { target, steps: [save(score, '=dc', [effect('{name}', parts)], more)] }
}

/** Moving the zone later, by up to `feet`. */
export function moveZoneAction(
  name: string,
  { shape, side }: ZoneSpec,
  feet: number,
  cost: Cost,
  aiming?: Partial<Targeting>,
): CastingOption {
  return {
    later: 'move',
    cost,
    target: area(shape, feet, { side, from: name, ...aiming }),
    opening: [{ do: 'moveZone', name }],
  }
}

export const forThisTurn = (name: string, ...hindrances: Hindrance[]): Step =>
  effect(name, { hindrances, until: THIS_TURN })

/** Only these scores have checks in a fight. */
export const CHECKED_SCORES = ['str', 'dex', 'wis', 'int', 'cha'] as const

export const underYour = (name: string): Test => ({ is: 'under', names: [name], mine: true })

/** The caster keeps up an effect of this name, on anyone. */
export const holding = (name: string): Test => ({ is: 'holding', names: [name], self: true })

/** Ends the effects of this name that the caster has put on one side. */
export function liftOwn(name: string, side: Targeting['side']): Step {
  return {
    do: 'each',
    target: { aim: 'all', side, when: [underYour(name)] },
    steps: [{ do: 'lift', name, mine: true }],
  }
}

/** On the caster, it makes `onLaterTurn` fail until this turn is over. */
export const notThisTurn = (name: string): Step => markThisTurn(`${name}, not this turn`)

export const onLaterTurn = (name: string): Test => not(having(`${name}, not this turn`))

export const ON_CONTACT = ['enter', 'end', 'sweep'] as const

/** A zone whose steps also fall on those who are there as it appears. */
export function hazard(
  name: string,
  range: number | undefined,
  spec: ZoneSpec,
  lasting: Partial<EffectSpec> = CONCENTRATION,
  aiming?: Partial<Targeting>,
): CastingOption {
  return zone(name, range, spec, lasting, spec.steps, { when: spec.when, ...aiming })
}

/** The squares within `reach` feet of a thing that stands on the ground and is `core` feet wide. */
export function around(core: number, reach: number): Pick<ZoneSpec, 'shape' | 'core'> {
  return { shape: { ...cube(core + 2 * reach), breadth: core + reach }, core }
}

export function blast(target: Targeting, score: Score, dc: Amount, ...fail: Step[]): CastingOption {
  return { target, steps: [saveForHalf(score, dc, ...fail)] }
}

/** A zone that an action can move, but not in the turn of its casting. */
export function movableLater(
  name: string,
  casting: CastingOption,
  move: CastingOption,
): CastingOption[] {
  return [
    { ...casting, opening: [notThisTurn(name), ...(casting.opening ?? [])] },
    { ...move, when: [onLaterTurn(name)] },
  ]
}

/** A save as each of its turns ends. Three successes end the effect, and so do three failures, after these steps. */
export function savesUntilThree(score: Score, ...onFailing: Step[]): Trigger {
  const third = (name: string, steps: Step[]): Step[] => [{ do: 'count', name, times: 3, steps }]
  const fail = third('failures', [...onFailing, END])
  return {
    on: 'turnEnd',
    steps: [save(score, '=dc', fail, { success: third('successes', [END]) })],
  }
}
