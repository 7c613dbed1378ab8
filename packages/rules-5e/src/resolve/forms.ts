import { Hero, Monster, OnOppositeSide } from '@encounter-lab/tabletop/creature.ts'
import { legendaryUses, usesAtStart } from '../queries/costs.ts'
import { statBlockOf } from '../queries/effects.ts'
import { heldInHands } from '../queries/weapons.ts'
import type { Form } from '../schema/effect.ts'
import type { Step } from '../schema/steps.ts'
import type { Combatant } from '../state/combatant.ts'
import type { Effect } from '../state/effect.ts'
import { isTrueForm, LEAVE_FORM } from '../state/form.ts'
import { Controller, Pool, PoolOf } from '../state/traits.ts'
import type { Use } from '../state/use.ts'
import { wakeFromZeroHp } from './dying.ts'
import { endEffect } from './effects.ts'
import { changeMaximum, grantTemporaryHp, setHp } from './health.ts'
import { reportMishap } from './report.ts'
import { spawnPool } from './spawn.ts'
import { fire } from './triggers.ts'

/** Gives the creature the resources of a form. Those that it has had before keep what is left of them. */
export function prepareForm(creature: Combatant, form: Form): void {
  const { entity, fight, compiled, isInLair } = creature
  const known = entity.sourcesFor(PoolOf).map((pool) => pool.read(Pool, 'resource'))
  for (const pool of fight.catalogue.inForm(compiled, form).pools) {
    if (!known.includes(pool.id))
      spawnPool(fight.world, entity, pool.id, usesAtStart(pool, isInLair))
  }
}

function replaceMaximum(creature: Combatant, to: number, cause: string): void {
  creature.maximumLost = 0
  changeMaximum(creature, to, cause)
}

export function enterForm(effect: Effect, isLaterForm: boolean): void {
  const { bearer, spec } = effect
  const other = statBlockOf(bearer.fight, spec.form)
  if (!other || !spec.form) return
  // What it holds merges into the form.
  for (const held of spec.form.keeps ? heldInHands(bearer) : [])
    if (held.bearer === bearer) endEffect(held, 'replaced', spec.name)
  if (spec.form.persists && !isLaterForm && bearer.temporaryHp > other.sheet.hp) {
    // It keeps its own, which then outlast the form.
    effect.tally = bearer.temporaryHp
  } else if (spec.form.temporaryHp && !isLaterForm) {
    bearer.temporaryHp = 0
    grantTemporaryHp(bearer, other.sheet.hp, spec.name)
  }
  if (isTrueForm(spec.form) && other.sheet.hp !== bearer.max)
    replaceMaximum(bearer, other.sheet.hp, spec.name)
  bearer.legendary = legendaryUses(bearer)
}

/** The jaws, the tentacles and the stomach that held others are gone. A grapple by hand goes on. */
export function changeBody(creature: Combatant): void {
  for (const effect of creature.causedEffects) {
    const { spec, kind } = effect
    if ((spec.tether !== undefined && !spec.takesHand) || kind.flags.swallowed)
      endEffect(effect, 'letGo', creature.name)
  }
  fire('newStatBlock', creature, creature)
}

/** Ends a form that lasts only while its temporary hit points do. */
export function endSpentForm(creature: Combatant): void {
  const effect = creature.effects.find(({ spec }) => spec.form?.temporaryHp && !spec.form.persists)
  if (effect) endEffect(effect, 'usedUp')
}

/** Only magic undoes the shape that a spell has given, and a spell's own way out undoes no other. */
function undoes({ power, magical, name }: Use, { spec, kind }: Effect): boolean {
  if (name === LEAVE_FORM.name) return !!spec.form?.optional
  if (power?.ofSpell && !power.spell) return kind.spell?.name === power.ofSpell.name
  return magical || !kind.spell
}

export function unshape(use: Use): void {
  for (const effect of use.target.effects) {
    const { form } = effect.spec
    if (form && !isTrueForm(form) && undoes(use, effect)) endEffect(effect, 'removed', use.name)
  }
}

export function resetHp(
  { target, name }: Use,
  { hp, max = target.max }: Extract<Step, { do: 'resetHp' }>,
): void {
  if (max !== target.max) replaceMaximum(target, max, name)
  setHp(target, Math.min(hp, max), name)
  wakeFromZeroHp(target)
}

/** From now on the target is a monster, under the user's tactic. */
export function defect({ actor, target, name }: Use): void {
  const { entity } = target
  const { team } = actor
  entity.remove(Hero)
  entity.add(Monster)
  if (team === 0) entity.add(OnOppositeSide)
  else entity.remove(OnOppositeSide)
  entity.set(Controller, actor.entity.getOrThrow(Controller))
  target.timesDown++
  reportMishap(target, 'defects', name)
}
