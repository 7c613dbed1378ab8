import type { EffectSpec, ZoneSpec } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Cost } from '@encounter-lab/rules-5e/schema/kinds.ts'
import type { SaveStep, Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { Targeting } from '@encounter-lab/rules-5e/schema/targeting.ts'
import type { Hindrance, Score } from '@encounter-lab/rules-5e/schema/terms.ts'
import { ally, area, effect, endsOn, not, ofType, save, THIS_TURN } from '../builders.ts'
import type { Cast, CastingOption } from './spell.ts'

// What several kinds of spell are made from.

export const touched = (count?: number): Targeting => ally(5, { count })

export function buff(
  target: Targeting | undefined,
  name: string,
  parts: Omit<EffectSpec, 'name'>,
): CastingOption {
  return { target, steps: [effect(name, parts)] }
}

export const ENDS_ON_ATTACK_OR_SPELL = [endsOn('attacks'), endsOn('wounds'), endsOn('casts')]

export const RELIES_ON_SIGHT = not({ is: 'undeceived' })

export const HUMANOID = [ofType('humanoid')]

export function unlessSaved(
  target: Targeting,
  score: Score,
  { name, dc }: Cast,
  parts: Omit<EffectSpec, 'name'>,
  more?: Partial<SaveStep>,
): CastingOption {
  return { target, steps: [save(score, dc, [effect(name, parts)], more)] }
}

/** Moving the zone later, by up to `feet`. */
export function moveZoneAction(
  name: string,
  { shape, side }: ZoneSpec,
  feet: number,
  cost: Cost,
): CastingOption {
  return {
    later: 'move',
    cost,
    target: area(shape, feet, { side, from: name }),
    opening: [{ do: 'moveZone', name }],
  }
}

export const forThisTurn = (name: string, ...hindrances: Hindrance[]): Step =>
  effect(name, { hindrances, until: THIS_TURN })
