// Finds the names behind a creature's numbers. Only the log needs them, so call these only to report.

import type { Adjustment } from '@encounter-lab/tabletop/attack-roll.ts'
import type { Modifiers } from '../schema/effect.ts'
import type { Ending } from '../schema/events.ts'
import type { Step } from '../schema/steps.ts'
import { CONDITION, CONDITIONS, COVER_TEXT, type Condition } from '../schema/terms.ts'
import { flatten } from '../schema/walk.ts'
import type { Combatant } from '../state/combatant.ts'
import type { Effect } from '../state/effect.ts'
import { isApplied } from '../state/numbers.ts'
import { coverBonus } from './senses.ts'

type List = 'conditions' | 'hindrances' | 'benefits' | 'resists' | 'immune' | 'absorbs'

/** The effect or the trait that gives a creature this, unless it is simply on its sheet. */
export function grantorOf<Key extends List>(
  { effects, sheet }: Combatant,
  list: Key,
  item: NonNullable<Modifiers[Key]>[number],
): string | undefined {
  const gives = (modifiers: Modifiers = {}): boolean =>
    !!modifiers[list]?.some((one) => one === item)
  return (
    effects.find(({ spec }) => gives(spec))?.spec.name ??
    sheet.abilities.find(({ grants }) => gives(grants))?.name
  )
}

export function conditionsIn(mask: number): Condition[] {
  return CONDITIONS.filter((condition) => CONDITION[condition] & mask)
}

export function adjustmentOf(name: string | undefined, amount: number): Adjustment[] {
  return name && amount !== 0 ? [{ name, amount }] : []
}

export function coverAdjustment(cover: number): Adjustment[] {
  return adjustmentOf(COVER_TEXT[cover] ?? 'total cover', coverBonus(cover))
}

/** What effects and cover add to the AC that the creature has by itself. */
export function acAdjustmentsOf(creature: Combatant, cover: number): Adjustment[] {
  const {
    effects,
    status: { armorClass, acRaisedBy },
    ac,
    compiled,
  } = creature
  const added = effects
    .filter((effect) => isApplied(effect, effects))
    .flatMap(({ spec }) => adjustmentOf(spec.name, spec.ac ?? 0))
  const rest = added.reduce(
    (left, { amount }) => left - amount,
    armorClass - ac - compiled.acBonus - Math.min(acRaisedBy, coverBonus(cover)),
  )
  const setters = effects.filter(
    ({ spec, kind }) => spec.form?.ac ?? spec.baseAc ?? spec.leastAc ?? kind.flags.possessing,
  )
  const names = new Set(setters.map(({ spec }) => spec.name))
  return [...adjustmentOf([...names].join(', '), rest), ...added, ...coverAdjustment(cover)]
}

/** Why an effect's own `end` step has run. */
export function endingAt({ spec }: Effect, end: Step): Ending {
  const trigger = spec.triggers?.find(({ steps }) => flatten(steps).includes(end))
  if (!trigger) return 'usedUp'
  const steps = flatten(trigger.steps)
  if (steps.some((step) => step.do === 'save' && flatten(step.success ?? []).includes(end)))
    return 'saved'
  const hasServed = trigger.steps.some((step) => !['end', 'if', 'effect'].includes(step.do))
  return hasServed ? 'usedUp' : trigger.on
}
