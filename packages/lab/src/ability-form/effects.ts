import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { EffectSpec, Modifiers, Trigger } from '@encounter-lab/rules-5e/schema/effect.ts'
import { grappleEffect } from '@encounter-lab/rules-5e/schema/standard.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import { CONDITIONS, type Condition } from '@encounter-lab/rules-5e/schema/terms.ts'
import { allSteps } from '@encounter-lab/rules-5e/schema/walk.ts'
import { dequal } from 'dequal'
import { unusedId } from '../encounter/members.ts'
import { endingParts } from './endings.ts'
import { choicesField, type Group, groupAt, optionsOf } from './fields.ts'
import { modifierParts } from './modifiers.ts'
import { append, type Place, unlessEmpty } from './place.ts'
import { type Scope, type StepsGroup, usualDc } from './scope.ts'
import { OCCASIONS, type Triggered, triggerParts } from './triggers.ts'

export const PRONE: EffectSpec = { name: 'Prone', conditions: ['prone'] }

/** Standing up ends the whole effect that makes a creature Prone, so that is a step of its own. */
const LASTING_CONDITIONS = optionsOf(CONDITIONS.filter((one) => one !== 'prone'))

export const SOME_DAMAGE: Extract<Step, { do: 'damage' }> = {
  do: 'damage',
  parts: [{ dice: { count: 2, sides: 6, bonus: 0 }, type: 'bludgeoning' }],
}

/** Effects of one name don't add up, so a second one needs another. */
export function newEffectName(ability: Ability): string {
  const taken = allSteps(ability).flatMap((step) => (step.do === 'effect' ? step.effect.name : []))
  return unusedId(ability.name.slice(0, 90).trim(), taken)
}

export function grappleOf(scope: Scope): Omit<EffectSpec, 'name'> {
  const { name: _, ...grapple } = grappleEffect(usualDc(scope), scope.reach ?? 5)
  return grapple
}

/** A grapple brings its own ways to end, and takes them away with it. */
function conditionChanges(
  effect: EffectSpec,
  conditions: readonly Condition[],
  scope: Scope,
): Partial<EffectSpec> {
  const { blockedByImmunityTo: blocker, conditions: before = [] } = effect
  const [was, is] = [before.includes('grappled'), conditions.includes('grappled')]
  const isBlockerGone = blocker && before.includes(blocker) && !conditions.includes(blocker)
  return {
    ...(is && !was && { ...grappleOf(scope), ...effect }),
    ...(was && !is && { tether: undefined, needsSource: undefined, escape: undefined }),
    ...(isBlockerGone && { blockedByImmunityTo: undefined }),
    conditions: unlessEmpty(conditions),
  }
}

function effectTriggerGroup(place: Place<Trigger>, scope: Scope, stepsGroup: StepsGroup): Group {
  const { on } = place.value
  const { fields, groups } = triggerParts(place.part<Triggered>(), on, OCCASIONS.effect, scope)
  return groupAt(place, {
    title: 'While it lasts',
    fields,
    groups: [...groups, stepsGroup('Then', place.at('steps'), { ...scope, on: undefined })],
  })
}

export function effectGroup(place: Place<EffectSpec>, scope: Scope, stepsGroup: StepsGroup): Group {
  const effect = place.value
  const { name, conditions = [], blockedByImmunityTo: blocker } = effect
  if (dequal(effect, { ...PRONE, name })) return { title: 'Knocks prone' }
  place.shows('name', 'conditions')
  if (blocker && conditions.includes(blocker)) place.shows('blockedByImmunityTo')
  const set = (picked: readonly Condition[]) =>
    place.change(conditionChanges(effect, picked, scope))
  const endings = endingParts(place, scope)
  const modifiers = modifierParts(place.part<Modifiers>(), scope)
  return groupAt(place, {
    title: conditions.length > 0 ? 'Condition' : 'Lasting effect',
    fields: [
      choicesField('Conditions', { value: conditions, set }, LASTING_CONDITIONS),
      ...endings.fields,
      ...modifiers.fields,
    ],
    groups: [
      ...modifiers.groups,
      ...endings.otherTriggers.map((trigger) => effectTriggerGroup(trigger, scope, stepsGroup)),
    ],
    adds: 'to this effect',
    additions: {
      'Damage each turn': () =>
        append<Trigger>(place.list('triggers'), { on: 'turnStart', steps: [SOME_DAMAGE] }),
      ...modifiers.additions,
    },
  })
}
