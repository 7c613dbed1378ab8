import type { EffectSpec, Form } from '../schema/effect.ts'
import type { CommonEffect } from '../schema/standard.ts'
import type { Step } from '../schema/steps.ts'
import type { Condition } from '../schema/terms.ts'
import { CONDITION, HINDERING_CONDITIONS } from '../schema/terms.ts'
import type { EffectKind } from '../state/catalogue.ts'
import type { Combatant } from '../state/combatant.ts'
import type { CompiledCreature, Defences } from '../state/compiled-creature.ts'
import type { Effect } from '../state/effect.ts'
import type { Fight } from '../state/fight.ts'
import { EndsWith } from '../state/traits.ts'
import { isCarriedZone } from '../state/zone-layout.ts'

const HOLDING = CONDITION.grappled | CONDITION.restrained

/** What an action of `actor` would end on `bearer`: the oldest hold, or else the oldest effect that it can. */
export function escapable(actor: Combatant, bearer: Combatant): Effect | undefined {
  const barred = actor === bearer ? 'others' : 'bearer'
  let oldest: Effect | undefined
  for (const effect of bearer.effects) {
    if (!effect.spec.escape || effect.spec.escape.by === barred) continue
    if (effect.conditions & HOLDING) return effect
    oldest ??= effect
  }
  return oldest
}

/** A stomach is no restraint to slip out of. */
export function mundaneHoldsOn({ effects }: Combatant): Effect[] {
  return effects.filter(
    ({ conditions, kind, spec }) =>
      conditions & HOLDING && !kind.magical && !kind.flags.swallowed && (spec.escape ?? spec.bond),
  )
}

export function commonOn(creature: Combatant, name: CommonEffect): Effect | undefined {
  for (let at = 0; at < creature.effects.length; at++) {
    const effect = creature.effects[at] as Effect
    if (effect.kind.common === name) return effect
  }
  return undefined
}

export function isImmune(
  { conditionImmune, flags }: Defences,
  { spec, conditions, magical }: EffectKind,
): boolean {
  if (spec.form && flags.noShapeShifting) return true
  const immune = conditionImmune | (magical && flags.unhindered ? HINDERING_CONDITIONS : 0)
  if (spec.blockedByImmunityTo) return (immune & CONDITION[spec.blockedByImmunityTo]) !== 0
  const doesMore = spec.hindrances?.length || spec.rolls || spec.speed || spec.ac
  return conditions !== 0 && (conditions & ~immune) === 0 && !doesMore
}

/** It hangs on a condition that its bearer has become immune to. */
export function isSuppressed({ spec, bearer, kind }: Effect): boolean {
  return !!spec.blockedByImmunityTo && isImmune(bearer.status, kind)
}

export function wardAgainst(
  bearer: Combatant,
  source: Combatant,
  { conditions, flags }: EffectKind,
): Effect | undefined {
  if ((conditions & (CONDITION.charmed | CONDITION.frightened)) === 0 && !flags.possessed)
    return undefined
  return bearer.effects.find(({ spec }) =>
    spec.wards?.some((type) => source.sheet.types.includes(type)),
  )
}

export function canTake(bearer: Combatant, kind: EffectKind): boolean {
  if ((bearer.presence === 'dead' && !kind.spec.onCorpse) || isImmune(bearer.status, kind))
    return false
  return !kind.flags.armorCorroded || (!!bearer.sheet.armored && !bearer.sheet.armor?.magical)
}

/** For an effect that lasts for good, one like it that the creature has already. */
export function duplicateOn(bearer: Combatant, kind: EffectKind): Effect | undefined {
  const { stacks, until, needsSource, concentration, tied } = kind.spec
  if (stacks || until || needsSource || concentration || tied) return undefined
  return bearer.effects.find(
    ({ kind: { name }, conditions, spec }) =>
      name === kind.name && conditions === kind.conditions && !spec.until && !spec.needsSource,
  )
}

/** False where the creature is immune to the effect, or has it for good. */
export function wouldTake(bearer: Combatant, kind: EffectKind): boolean {
  return canTake(bearer, kind) && !duplicateOn(bearer, kind)
}

function isFromZone({ entity, spec, bearer }: Effect): boolean {
  const holder = entity.targetFor(EndsWith)
  return !!holder && bearer.fight.effectOf(holder).spec.zone?.inside === spec
}

export type Cure = Extract<Step, { do: 'cure' }>

/** A condition that comes of being inside a zone or a stomach, or of being held, would be back at once. */
function isCurable(effect: Effect, condition: Condition, { causedBy }: Cure): boolean {
  const { conditions, kind, spec, source } = effect
  if (causedBy && !causedBy.some((type) => source.sheet.types.includes(type))) return false
  if (!(conditions & CONDITION[condition])) return false
  const isHold = kind.flags.swallowed || (spec.tether !== undefined && condition !== 'grappled')
  return !isHold && !isFromZone(effect)
}

/** The first of a cure's conditions that it could end. */
export function conditionToCure({ effects }: Combatant, cure: Cure): Condition | undefined {
  return cure.conditions.find((condition) =>
    effects.some((effect) => isCurable(effect, condition, cure)),
  )
}

/** Whether an effect goes on with its other conditions. It doesn't if the cure can end the curse or the condition that it hangs on. */
export function outlastsCure(effect: Effect, cured: Condition, cure: Cure): boolean {
  const { blockedByImmunityTo: chief } = effect.spec
  if (cure.greater && isCurse(effect)) return false
  return effect.conditions !== CONDITION[cured] && !(chief && cure.conditions.includes(chief))
}

export function isCurse({ kind }: Effect): boolean {
  return /^Curse|^Hex$|^Bestow Curse$/.test(kind.name)
}

/** What a cure would work on: all that gives the condition that it ends, or else a curse. */
export function ailmentsOf(creature: Combatant, cure: Cure): Effect[] {
  const { effects } = creature
  if (cure.curses) return effects.filter(isCurse)
  const condition = conditionToCure(creature, cure)
  if (condition) {
    const ailments = effects.filter((effect) => isCurable(effect, condition, cure))
    return condition === 'exhaustion' ? ailments.slice(0, 1) : ailments
  }
  if (!cure.greater) return []
  const curse = effects.find(isCurse)
  return curse
    ? [curse]
    : effects.filter(({ spec, kind }) => spec.lowersStrength || kind.flags.noMagicAction)
}

/** The spells that are on a creature. One that fills a place is on that place, whoever has cast it. */
export function spellsOn({ effects }: Combatant): Effect[] {
  return effects.filter((effect) => {
    const { kind, spec } = effect
    const isOfPlace = (spec.zone && !isCarriedZone(spec.zone)) || isFromZone(effect)
    return kind.spell && !kind.spell.instantaneous && !isOfPlace && !spec.undispellable
  })
}

/** A zone lies where it is, whatever becomes of the creature that laid it, unless it needs that one. */
export function outlastsBearer({
  zone,
  concentration,
  needsSource,
  onCorpse,
}: EffectSpec): boolean {
  if (onCorpse) return true
  return !!zone && zone.shape.form !== 'emanation' && !concentration && !needsSource
}

export function lacksSource({ needsSource }: EffectSpec, source: Combatant): boolean {
  if (needsSource === 'able') return !source.isAble
  return needsSource === 'standing' ? source.hp === 0 : !!needsSource && source.presence === 'dead'
}

/** The creature whose stat block a form gives, if it gives one. */
export function statBlockOf(
  { catalogue }: Fight,
  form: Form | undefined,
): CompiledCreature | undefined {
  return catalogue.compiledCreatures[catalogue.definitions.summons[form?.creature ?? ''] ?? -1]
}
