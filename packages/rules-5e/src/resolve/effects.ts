import { conditionsIn } from '../queries/causes.ts'
import { commonOn, isImmune, wardAgainst, wouldTake } from '../queries/effects.ts'
import type { EffectSpec } from '../schema/effect.ts'
import type { Ending } from '../schema/events.ts'
import type { CommonEffect } from '../schema/standard.ts'
import { CONDITION } from '../schema/terms.ts'
import type { EffectKind } from '../state/catalogue.ts'
import type { Combatant } from '../state/combatant.ts'
import type { Effect } from '../state/effect.ts'
import { ActiveEffect, Affects, CausedBy, EndsWith, Zone } from '../state/traits.ts'
import { Use } from '../state/use.ts'
import { breakConcentration, concentrationOf } from './concentration.ts'
import { die } from './dying.ts'
import { moveCarried, moveToFreeSpace, settle } from './movement/forced.ts'
import { reportNoEffect } from './report.ts'
import { runSteps } from './steps.ts'
import { layZone } from './zones.ts'

const DEADLY_EXHAUSTION = 6

export function applyCommon(
  creature: Combatant,
  name: CommonEffect,
  cause?: string,
): Effect | undefined {
  const { definitions, catalogue } = creature.fight
  const kind = catalogue.kindOf(definitions.common[name])
  const isBlocked = name !== 'dying' && !wouldTake(creature, kind)
  return isBlocked ? undefined : attach(creature, creature, kind, undefined, cause)
}

function reportGain({ bearer, source, kind, spec }: Effect, cause: string | undefined): void {
  if (spec.quiet) return
  bearer.fight.report?.({
    kind: 'gain',
    actor: bearer.entity,
    effect: kind.name,
    conditions: conditionsIn(kind.conditions & ~bearer.status.conditionImmune),
    isZone: !!spec.zone,
    cause,
    source: source.name,
    until: spec.until,
    needsConcentration: spec.concentration,
    escapeDc: spec.escape?.dc,
    exhaustion: kind.conditions & CONDITION.exhaustion ? bearer.status.exhaustion : undefined,
  })
}

/** What was on the dead goes unsaid, but for a zone, which others can see. */
function reportLoss({ bearer, kind, spec }: Effect, why: Ending, by: string | undefined): void {
  if (spec.quiet || (bearer.presence === 'dead' && !spec.zone)) return
  const conditions = kind.conditions & ~bearer.status.conditionImmune
  bearer.fight.report?.({
    kind: 'lose',
    actor: bearer.entity,
    effect: kind.name,
    conditions: conditionsIn(conditions),
    isZone: !!spec.zone,
    remaining: conditionsIn(
      conditions & bearer.effects.reduce((mask, other) => mask | other.kind.conditions, 0),
    ),
    why,
    by,
  })
}

function attach(
  source: Combatant,
  bearer: Combatant,
  kind: EffectKind,
  holder?: Effect,
  cause?: string,
): Effect {
  const { fight } = bearer
  const { until } = kind.spec
  const due = until
    ? (until.of === 'source' || until.of === 'lair' ? source : bearer).turnsStarted +
      (until.turns ?? 1)
    : 0
  const entity = fight.world.spawn(
    ActiveEffect({ kind: kind.id, due }),
    Affects(bearer.entity),
    CausedBy(source.entity),
  )
  if (holder) entity.add(EndsWith(holder.entity))
  if (kind.spec.zone) entity.add(Zone)
  const effect = fight.effectOf(entity)
  reportGain(effect, cause)
  if (!kind.isInert) applyConsequences(bearer)
  return effect
}

/** Ends what a new application stands in for. */
function supersede(source: Combatant, bearer: Combatant, kind: EffectKind, holder?: Effect): void {
  const { spec } = kind
  for (const effect of bearer.effects) {
    const isRenewed = effect.kind === kind && effect.source === source && !spec.stacks
    if (isRenewed && !(spec.tied && effect.entity.targetFor(EndsWith) !== holder?.entity))
      detach(effect)
    else if (spec.form && effect.spec.form) detach(effect, 'replaced', kind.name)
  }
  if (!kind.flags.swallowed) return
  for (const effect of [...bearer.effects, ...bearer.causedEffects]) {
    if (effect.spec.tether !== undefined) endEffect(effect, 'replaced', kind.name)
  }
}

/** Puts an effect from the use's actor on its target. */
export function applyEffect(use: Use, spec: EffectSpec): void {
  const { actor, target } = use
  const kind = actor.fight.catalogue.kindOf(spec)
  const tie = spec.tied && (use.applied ?? use.firing)
  use.applied = undefined
  if (spec.tied && (!tie || tie.isOver)) return
  const lacksSource = spec.needsSource === 'able' ? !actor.isAble : actor.presence === 'dead'
  if (spec.needsSource && lacksSource) return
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
  if (!wouldTake(target, kind) || (spec.concentration && !actor.isAble)) return
  const held =
    spec.limit && actor.causedEffects.filter((one) => one.spec === spec && one.bearer !== target)
  if (held && held.length >= (spec.limit ?? 0)) {
    reportNoEffect(target, kind.name, 'atLimit', actor.name)
    return
  }
  supersede(actor, target, kind, tie)
  use.applied = attach(
    actor,
    target,
    kind,
    spec.concentration ? concentrationOf(actor) : tie,
    use.name,
  )
  if (kind.flags.carried || kind.flags.swallowed) moveCarried(actor)
  if (spec.form || spec.grow) settle(target)
  if (spec.zone) layZone(use.applied, use)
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

export function endEffect(effect: Effect, why: Ending, by?: string): void {
  if (effect.isOver) return
  const { bearer, source, spec, kind } = effect
  const concentration = spec.concentration && commonOn(source, 'concentration')
  detach(effect, why, by)
  if (kind.flags.carried || kind.flags.swallowed || kind.flags.banished) moveToFreeSpace(bearer)
  if (!kind.isInert) applyConsequences(bearer)
  if (spec.form || spec.grow) settle(bearer)
  if (spec.after && bearer.presence !== 'dead')
    runSteps(new Use(source, bearer, spec.name), spec.after)
  if (
    concentration &&
    !concentration.isOver &&
    concentration.entity.sourcesFor(EndsWith).length === 0
  )
    endEffect(concentration, 'unneeded')
}

/** Lets whatever follows from its new status happen. */
function applyConsequences(creature: Combatant): void {
  if (creature.presence === 'dead') return
  if (creature.status.exhaustion >= DEADLY_EXHAUSTION) die(creature, 'six levels of Exhaustion')
  if (creature.is(CONDITION.incapacitated)) {
    creature.readied = null
    for (const effect of creature.causedEffects)
      if (effect.spec.needsSource === 'able') endEffect(effect, 'incapacitated', creature.name)
  }
  if (creature.is(CONDITION.unconscious) && !creature.is(CONDITION.prone)) {
    applyCommon(creature, 'prone', 'Unconscious')
  }
  if (creature.z > 0) settle(creature)
}
