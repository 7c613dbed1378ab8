import { rollDamage } from '@encounter-lab/tabletop/attack-roll.ts'
import type { Dice } from '@encounter-lab/tabletop/dice.ts'
import { rollDice, sum } from '@encounter-lab/tabletop/dice.ts'
import { feetBetween } from '../board/box.ts'
import { conditionsIn } from '../queries/causes.ts'
import {
  canTake,
  commonOn,
  duplicateOn,
  isImmune,
  isSuppressed,
  lacksSource,
  wardAgainst,
  wouldTake,
} from '../queries/effects.ts'
import { isMagicWeapon, plainMetalWeaponOf, weaponInHand } from '../queries/weapons.ts'
import type { Duration, EffectSpec } from '../schema/effect.ts'
import type { Ending } from '../schema/events.ts'
import { LONGEST_SIDE } from '../schema/setup.ts'
import type { CommonEffect } from '../schema/standard.ts'
import { conditionEffect } from '../schema/standard.ts'
import type { Step } from '../schema/steps.ts'
import type { Condition } from '../schema/terms.ts'
import { CONDITION } from '../schema/terms.ts'
import type { EffectKind } from '../state/catalogue.ts'
import type { Combatant } from '../state/combatant.ts'
import type { Effect } from '../state/effect.ts'
import { isTrueForm } from '../state/form.ts'
import { ActiveEffect, Affects, CausedBy, EndsWith, Zone } from '../state/traits.ts'
import { Use } from '../state/use.ts'
import { breakConcentration, canConcentrate, concentrationOf } from './concentration.ts'
import { gainHasteAction } from './costs.ts'
import { die, isWardedFromDeath, killOutright } from './dying.ts'
import { changeBody, enterForm, prepareForm } from './forms.ts'
import {
  endDistantEffects,
  moveCarried,
  moveToFreeSpace,
  resize,
  returnNear,
  settle,
} from './movement/forced.ts'
import { floatDown } from './movement/lifting.ts'
import { offerAllReadied, provokeAll } from './movement/opportunity.ts'
import { reportNoEffect } from './report.ts'
import { runSteps } from './steps.ts'
import { fire } from './triggers.ts'
import { disarm } from './weapons.ts'
import { MOST_EFFECTS_ON_A_CREATURE } from './work.ts'
import { endWhatZonesEnd } from './zone-overlaps.ts'
import { layZone, updateZonesAfterMove } from './zones.ts'

const DEADLY_EXHAUSTION = 6

export function applyCommonEffect(
  creature: Combatant,
  name: CommonEffect,
  cause?: string,
): Effect | undefined {
  const { definitions, catalogue } = creature.fight
  const kind = catalogue.kindOf(definitions.common[name])
  const isBlocked = name !== 'dying' && !wouldTake(creature, kind)
  return isBlocked
    ? undefined
    : attach(
        creature,
        creature,
        kind,
        undefined,
        cause,
        kind.spec.onWeapon && weaponInHand(creature)?.name,
      )
}

function reportGain(
  { bearer, source, kind, spec, weapon }: Effect,
  cause: string | undefined,
  until: Duration | undefined,
): void {
  if (spec.quiet) return
  bearer.fight.report?.({
    kind: 'gain',
    actor: bearer.entity,
    effect: kind.name,
    conditions: conditionsIn(kind.conditions & ~bearer.status.conditionImmune),
    isZone: !!spec.zone,
    cause,
    source: source.name,
    until,
    weapon: weapon ?? undefined,
    needsConcentration: spec.concentration,
    escapeDc: spec.escape?.dc,
    exhaustion: kind.conditions & CONDITION.exhaustion ? bearer.status.exhaustion : undefined,
  })
}

/** What was on the dead goes unsaid, but for a zone, which others can see. */
function reportLoss(
  { bearer, kind, spec, conditions: lost }: Effect,
  why: Ending,
  by: string | undefined,
): void {
  if (spec.quiet || (bearer.presence === 'dead' && !spec.zone)) return
  const conditions = lost & ~bearer.status.conditionImmune
  bearer.fight.report?.({
    kind: 'lose',
    actor: bearer.entity,
    effect: kind.name,
    conditions: conditionsIn(conditions),
    isZone: !!spec.zone,
    remaining: conditionsIn(
      conditions & bearer.effects.reduce((mask, other) => mask | other.conditions, 0),
    ),
    why,
    by,
  })
}

function withTurnsRolled({ until }: EffectSpec, { fight }: Combatant): Duration | undefined {
  if (!until?.rolled) return until
  const { count, sides, bonus } = until.rolled
  return { ...until, turns: Math.max(1, sum(rollDice(fight.world, count, sides)) + bonus) }
}

function dueOf(until: Duration | undefined, source: Combatant, bearer: Combatant): number {
  if (!until) return 0
  return (
    (until.of === 'source' || until.of === 'lair' ? source : bearer).turnsStarted +
    (until.turns ?? 1)
  )
}

/** Its time starts anew. */
export function extendEffect({ entity, spec, source, bearer }: Effect): void {
  entity.write(ActiveEffect, 'due', dueOf(withTurnsRolled(spec, bearer), source, bearer))
}

function attach(
  source: Combatant,
  bearer: Combatant,
  kind: EffectKind,
  holder?: Effect,
  cause?: string,
  weapon: string | null = null,
  isLaterForm = false,
): Effect {
  const { fight } = bearer
  const until = withTurnsRolled(kind.spec, bearer)
  const due = dueOf(until, source, bearer)
  if (kind.spec.form?.creature) prepareForm(bearer, kind.spec.form)
  const entity = fight.world.spawn(
    ActiveEffect({ kind: kind.id, due, appliedInTurn: fight.turn.serial, weapon }),
    Affects(bearer.entity),
    CausedBy(source.entity),
  )
  if (holder) entity.add(EndsWith(holder.entity))
  if (kind.flags.weaponDropped)
    entity.add(
      Zone({ x: bearer.x, y: bearer.y, z: fight.terrain.floorAt(bearer.x, bearer.y, bearer.span) }),
    )
  else if (kind.spec.zone) entity.add(Zone)
  const effect = fight.effectOf(entity)
  reportGain(effect, cause, until)
  // A new body has its temporary hit points before it can fall.
  if (kind.spec.form?.creature) enterForm(effect, isLaterForm)
  if (!kind.isInert) applyConsequences(bearer)
  if (
    kind.conditions & bearer.status.conditions & CONDITION.unconscious &&
    bearer.presence !== 'dead'
  )
    disarm(bearer)
  return effect
}

/** The same part of the same spell, at no lower a level, so that the earlier one would never apply again. */
function isRecast(earlier: EffectKind, { name, spell, conditions, spec }: EffectKind): boolean {
  if (!spell || earlier.spell?.name !== spell.name || spec.concentration || spec.tied) return false
  return (
    earlier.name === name && earlier.conditions === conditions && earlier.spell.level <= spell.level
  )
}

/** One of a creature's own shapes replaces another, and a spell its own earlier casting. A second phase ends them all, and outlasts any. */
function replacesForm({ spec, spell }: EffectKind, earlier: EffectKind): boolean {
  if (!spec.form || !earlier.spec.form || isTrueForm(earlier.spec.form)) return false
  return isTrueForm(spec.form) || spell?.name === earlier.spell?.name
}

/** Ends what a new application stands in for. */
function supersede(source: Combatant, bearer: Combatant, kind: EffectKind, holder?: Effect): void {
  const { spec } = kind
  for (const effect of bearer.effects) {
    const isRenewed =
      effect.source === source &&
      !spec.stacks &&
      (effect.kind === kind || isRecast(effect.kind, kind))
    if (isRenewed && !(spec.tied && effect.entity.targetFor(EndsWith) !== holder?.entity))
      detach(effect)
    else if (replacesForm(kind, effect.kind)) detach(effect, 'replaced', kind.name)
  }
  if (!kind.flags.swallowed) return
  for (const effect of [...bearer.effects, ...bearer.causedEffects]) {
    if (effect.spec.tether !== undefined) endEffect(effect, 'replaced', kind.name)
  }
}

/** The weapon that the use's target was picked for, or is using or attacking with, or else the one in its hand. */
function weaponAtStake({ event, actor, target, power }: Use): string | undefined {
  if (power?.target?.when?.some(({ is }) => is === 'carriesPlainMetalWeapon'))
    return plainMetalWeaponOf(target)?.name
  if (actor === target && power?.weapon) return power.weapon.name
  const isAttacking = event.actor === target && event.d20.isAttack
  return (isAttacking ? event.power?.weapon : weaponInHand(target))?.name
}

/** Whether one is the other, or is carried by it, however indirectly. */
function isWithin(one: Combatant, other: Combatant): boolean {
  return (
    one === other ||
    one.effects.some(
      ({ kind: { flags }, source }) =>
        (flags.carried || flags.swallowed) && isWithin(source, other),
    )
  )
}

function lowerStrength(effect: Effect, dice: Dice): void {
  const { bearer, kind } = effect
  const roll = rollDamage(bearer.fight.world, dice, false)
  effect.tally = roll.total
  const left = bearer.sheet.scores.str - bearer.status.strengthLost
  bearer.fight.report?.({
    kind: 'scoreLoss',
    actor: bearer.entity,
    cause: kind.name,
    roll,
    left: Math.max(0, left),
  })
  if (left > 0) return
  const death = new Use(effect.source, bearer, 'no Strength left')
  killOutright(death)
  endEffect(effect, 'removed', death.notes?.decidedBy)
}

/** A later stage of a spell has only what is left of that spell's time. */
function shareTime({ entity, spec, due }: Effect, earlier: Effect | undefined): void {
  if (!spec.concentration || !spec.until || !earlier?.spec.concentration || earlier.isOver) return
  if (earlier.spec.until?.of === spec.until.of)
    entity.write(ActiveEffect, 'due', Math.min(due, earlier.due))
}

function isSavedFromExhaustion(use: Use): boolean {
  return use.target.status.exhaustion === DEADLY_EXHAUSTION - 1 && isWardedFromDeath(use)
}

/** Puts an effect from the use's actor on its target. */
export function applyEffect(use: Use, spec: EffectSpec): void {
  const { actor, target } = use
  const kind = actor.fight.catalogue.kindOf(spec)
  const tie = spec.tied && (use.applied ?? use.firing)
  use.applied = undefined
  if (spec.tied && (!tie || tie.isOver)) return
  if (lacksSource(spec, actor) || target.effects.length >= MOST_EFFECTS_ON_A_CREATURE) return
  if ((kind.flags.carried || kind.flags.swallowed) && isWithin(actor, target)) return
  const weapon = spec.onWeapon && weaponAtStake(use)
  if (spec.onWeapon && !weapon) return
  if (weapon && kind.flags.weaponCorroded && isMagicWeapon(target, weapon)) return
  // Digging in takes it out of reach.
  if (kind.flags.underground) provokeAll(target, { x: target.x, y: target.y, z: -LONGEST_SIDE })
  if (kind.flags.underground && (!target.isAble || target.speed === 0)) return
  if (
    target.presence !== 'dead' &&
    (isImmune(target.status, kind) || wardAgainst(target, actor, kind))
  ) {
    target.fight.report?.({
      kind: 'immune',
      actor: target.entity,
      effect: kind.name,
      by: wardAgainst(target, actor, kind)?.kind.name,
    })
    return
  }
  // Its own harm may have cost the caster its concentration.
  if (!canTake(target, kind) || (spec.concentration && !canConcentrate(actor))) return
  // What is tied to it then hangs on the one that was there. A spell is cast anew, and a weapon may be another.
  use.applied = kind.spell || weapon ? undefined : duplicateOn(target, kind)
  if (use.applied) return
  const held =
    spec.limit &&
    actor.causedEffects.filter(
      (one) => one.spec === spec && one.bearer !== target && !isSuppressed(one),
    )
  if (held && held.length >= (spec.limit ?? 0)) {
    reportNoEffect(target, kind.name, 'atLimit', actor.name)
    return
  }
  if (kind.conditions & CONDITION.exhaustion && isSavedFromExhaustion(use)) return
  const isLaterForm =
    !!spec.form?.persists &&
    !use.power?.spell &&
    target.effects.some((one) => replacesForm(kind, one.kind))
  const isNewlyHasted = kind.flags.hasted && !target.flags.hasted
  supersede(actor, target, kind, tie)
  use.applied = attach(
    actor,
    target,
    kind,
    spec.concentration ? concentrationOf(actor) : tie,
    use.name,
    weapon,
    isLaterForm,
  )
  if (!use.applied.isOver) shareTime(use.applied, use.firing)
  if (spec.lowersStrength) lowerStrength(use.applied, spec.lowersStrength)
  if (kind.flags.underground || kind.flags.ethereal || kind.flags.banished) {
    endDistantEffects(target)
    updateZonesAfterMove(target)
  }
  if (kind.flags.carried || kind.flags.swallowed) moveCarried(actor)
  if (kind.flags.swallowed) updateZonesAfterMove(target)
  // The blow may have cost it a larger form, and so left it out of reach.
  if (spec.tether !== undefined && feetBetween(actor, target) > spec.tether)
    endDistantEffects(target)
  if (isNewlyHasted) gainHasteAction(target)
  if (spec.form || spec.grow || spec.becomes) resize(target)
  if (spec.form?.creature) changeBody(target)
  if (spec.zone) layZone(use.applied, use)
  if (spec.zone || spec.glow || spec.nature) endWhatZonesEnd(actor.fight)
  if (kind.flags.noSpells && !spec.form && !spec.concentration)
    breakConcentration(target, 'removed', kind.name)
}

/** Without a reason, as for one that is only renewed, it goes unsaid. */
function detach(effect: Effect, why?: Ending, by?: string): void {
  const { bearer, entity, kind } = effect
  const { fight } = bearer
  const held = entity.sourcesFor(EndsWith).map((one) => fight.effectOf(one))
  entity.destroy()
  if (why) reportLoss(effect, why, by)
  for (const dependent of held) endEffect(dependent, 'tied', kind.name)
}

/** Nothing more happens to the dead, but the source gets back what the effect took up. */
function runAfter(
  source: Combatant,
  bearer: Combatant,
  name: string,
  steps: readonly Step[],
): void {
  if (bearer.presence !== 'dead') runSteps(new Use(source, bearer, name), steps)
  else
    runSteps(
      new Use(source, source, name),
      steps.filter((step) => step.do === 'regain'),
    )
}

const givesTemporaryHp = ({ spec }: Effect): boolean => !!spec.form?.temporaryHp

export function endEffect(effect: Effect, why: Ending, by?: string): void {
  if (effect.isOver) return
  const { bearer, source, spec, kind } = effect
  const concentration = spec.concentration && commonOn(source, 'concentration')
  const wasAble = bearer.isAble
  // Those of a later form are not this one's to take along.
  if (
    spec.form?.temporaryHp &&
    !effect.tally &&
    effect === bearer.effects.findLast(givesTemporaryHp)
  )
    bearer.temporaryHp = 0
  detach(effect, why, by)
  const wasAway = kind.flags.banished || kind.flags.underground || kind.flags.ethereal
  if (spec.returnsWithin) returnNear(effect, spec.returnsWithin)
  if (wasAway || kind.flags.carried || kind.flags.swallowed) moveToFreeSpace(bearer)
  if (wasAway) offerAllReadied(bearer)
  if (kind.flags.floatsDown) floatDown(bearer)
  if (!kind.isInert) applyConsequences(bearer)
  if (spec.form || spec.grow || spec.becomes) resize(bearer)
  if (spec.form?.creature) changeBody(bearer)
  if (spec.after) runAfter(source, bearer, spec.name, spec.after)
  if (!wasAble && bearer.isAble) fire('recovers', bearer, bearer)
  if (
    concentration &&
    !concentration.isOver &&
    concentration.entity.sourcesFor(EndsWith).length === 0
  )
    endEffect(concentration, 'unneeded')
}

/** Ends one of an effect's conditions, and leaves the rest of it. */
export function endCondition(effect: Effect, condition: Condition, by: string): void {
  const { entity, bearer } = effect
  entity.write(ActiveEffect, 'cured', [...(entity.read(ActiveEffect, 'cured') ?? []), condition])
  bearer.fight.report?.({
    kind: 'lose',
    actor: bearer.entity,
    effect: conditionEffect(condition).name,
    conditions: [condition],
    why: 'removed',
    by,
  })
}

/** Lets whatever follows from its new status happen. */
function applyConsequences(creature: Combatant): void {
  if (creature.presence === 'dead') return
  if (creature.status.exhaustion >= DEADLY_EXHAUSTION) die(creature, 'six levels of Exhaustion')
  if (creature.is(CONDITION.incapacitated)) {
    creature.readied = null
    for (const effect of creature.causedEffects) {
      const { needsSource } = effect.spec
      if (needsSource === 'able' || (needsSource === 'standing' && creature.hp === 0))
        endEffect(effect, 'incapacitated', creature.name)
    }
  }
  if (creature.is(CONDITION.unconscious) && !creature.is(CONDITION.prone)) {
    applyCommonEffect(creature, 'prone', 'Unconscious')
  }
  if (creature.isAloft) settle(creature)
}

/** Ends an effect and, if it comes from a spell, all else that this casting keeps up. */
export function endSpellOf(effect: Effect, by: string): void {
  const { source, kind, spec } = effect
  endEffect(effect, 'removed', by)
  if (!kind.spell || !spec.concentration) return
  for (const other of source.causedEffects)
    if (other.kind.spell?.name === kind.spell.name) endEffect(other, 'removed', by)
}
