import type { Ability, Variant } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { Grants, Modifiers, Trigger } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import { costFields, limitFields } from './costs.ts'
import { SOME_DAMAGE } from './effects.ts'
import { type Field, flagField, type Group, groupAt, optionalChoiceField, rare } from './fields.ts'
import { modifierParts } from './modifiers.ts'
import { multiattackAdditions, multiattackGroup } from './multiattacks.ts'
import { EXTRA_DAMAGE } from './new-steps.ts'
import { append, itemsOf, Place, unlessEmpty } from './place.ts'
import { requirementsGroup } from './requirements.ts'
import type { Scope } from './scope.ts'
import { castingGroup } from './spells.ts'
import { stepsGroup } from './steps.ts'
import { FOES_AROUND, impliedTarget, ONE_FOE, targetGroup } from './targets.ts'
import { firstTriggerField, OCCASIONS, type Triggered, triggerParts } from './triggers.ts'

const isHarmful = (step: Step | undefined): boolean =>
  !!step && ['save', 'damage', 'effect', 'push', 'pull'].includes(step.do)

/** Whom it is aimed at, and what it does to each. `isTrait` for a trigger that a trait grants. */
function effectGroups(place: Place<Triggered>, scope: Scope, isTrait = false): Group[] {
  const { target, steps = [] } = place.value
  const implied = impliedTarget(scope, steps)
  place.shows('steps')
  // Without a target, the first harm that is added would fall on the creature itself.
  const setSteps = (changed: readonly Step[]) =>
    place.change({
      steps: isTrait ? changed : unlessEmpty(changed),
      ...(!(target ?? scope.ability.target) &&
        !implied &&
        steps.length === 0 &&
        isHarmful(changed[0]) && { target: isTrait ? FOES_AROUND : ONE_FOE }),
    })
  return [
    targetGroup(place.at('target'), steps, scope, implied ?? 'Itself'),
    stepsGroup('What it does', new Place(steps, setSteps), scope),
  ]
}

function traitTriggerGroup(place: Place<Trigger>, scope: Scope): Group {
  const { on } = place.value
  const triggered = place.part<Triggered>()
  const { fields, groups } = triggerParts(triggered, on, OCCASIONS.trait, scope)
  return groupAt(place, {
    title: 'Trigger',
    fields,
    groups: [...groups, ...effectGroups(triggered, { ...scope, on }, true)],
  })
}

function traitGroup(ability: Place<Ability>, scope: Scope): Group {
  const { value = {}, set } = ability.at('grants')
  const place = new Place<Grants>(value, (grants) => set(unlessEmpty(grants)))
  const triggers = place.list('triggers')
  const { fields, groups, additions } = modifierParts(place.part<Modifiers>(), scope)
  return groupAt(place, {
    title: 'What it gives',
    adds: 'to the trait',
    fields,
    groups: [...groups, ...itemsOf(triggers).map((one) => traitTriggerGroup(one, scope))],
    additions: {
      'A trigger': () => append<Trigger>(triggers, { on: 'turnStart', steps: [] }),
      'Extra damage on its hits': () =>
        append<Trigger>(triggers, { on: 'hits', steps: [EXTRA_DAMAGE] }),
      'Damage to melee attackers': () =>
        append<Trigger>(triggers, { on: 'struck', when: [{ is: 'melee' }], steps: [SOME_DAMAGE] }),
      ...additions,
    },
  })
}

function occasionGroup(place: Place<Triggered>, scope: Scope): Group {
  const { on } = place.value
  if (!on) return requirementsGroup('Only if', place.list('when'), scope)
  return { title: 'Trigger', ...triggerParts(place, on, OCCASIONS.reaction, scope) }
}

function variantGroup(place: Place<Variant>, outer: Scope): Group {
  const { name, on = outer.on } = place.value
  const scope = { ...outer, on }
  const triggered = place.part<Triggered>()
  const [target, ...rest] = effectGroups(triggered, scope)
  place.shows('name')
  return groupAt(place, {
    title: `Option: ${name}`,
    fields: limitFields(place.part()).map(rare),
    groups: [
      occasionGroup(triggered, scope),
      // Without a target of its own it has the ability's.
      ...(target && (place.value.target || !outer.ability.target) ? [target] : []),
      ...rest,
    ],
  })
}

function activeGroups(place: Place<Ability>, scope: Scope): Group[] {
  const { cost, on, steps, target, multiattacks, casting, variants } = place.value
  const ways = place.list('multiattacks')
  const triggered = place.part<Triggered>()
  const occasion = occasionGroup(triggered, scope)
  if (multiattacks) return [occasion, multiattackGroup(ways, scope)]
  if ((casting || variants) && !steps && !target) return [occasion]
  // A reaction that answers nothing is never used, so its trigger is asked for first.
  if (cost === 'reaction' && !on)
    return [{ title: 'Trigger', fields: [firstTriggerField(triggered)] }]
  const [aim, does] = effectGroups(triggered, scope) as [Group, Group]
  const isBlankAction = cost === 'action' && !on && !steps && !target && !place.value.uses
  const multiattack = isBlankAction && multiattackAdditions('Several attacks', ways, scope)
  const own = (title: string, key: 'opening' | 'closing'): Group[] =>
    place.value[key] ? [stepsGroup(title, place.list(key), scope)] : []
  return [
    occasion,
    ...own('First, to itself', 'opening'),
    aim,
    { ...does, additions: { ...does.additions, ...multiattack } },
    ...own('Afterwards, to itself', 'closing'),
  ]
}

function weaponFields(place: Place<Ability>): Field[] {
  const { weapon, steps } = place.value
  if (!weapon && steps?.[0]?.do !== 'attack') return []
  const set = (hands: string | undefined) =>
    place.at('weapon').set(hands ? { ...weapon, hands: hands === 'one' ? 1 : 2 } : undefined)
  const held = { one: 'One-handed', two: 'Two-handed' }
  return [
    optionalChoiceField<string>(
      'Weapon',
      { value: weapon && (weapon.hands === 1 ? 'one' : 'two'), set },
      'Natural',
      held,
    ),
    ...(weapon ? [flagField('Of metal', place.within('weapon').at('metal'))] : []),
  ].map(rare)
}

/** A permanent modifier and a Multiattack have no point at which a limited use is spent. */
function canBeLimited({ uses, multiattacks, cost, grants }: Ability): boolean {
  return !!uses || (!multiattacks && (cost !== 'passive' || !!grants?.triggers))
}

/**
 * The fields of one of a creature's abilities, filled in. Each gives the ability with its own value
 * changed. The name is not among them, since other abilities change with it: see `references.ts`.
 */
export function formOf(ability: Ability, sheet: Sheet): Group {
  const { name, cost, on, grants, casting } = ability
  const place = new Place(ability, (changed) => changed)
  const scope = { sheet, ability, on }
  place.shows('name', 'source', 'missing')
  return groupAt(place, {
    title: name,
    fields: [
      ...costFields(place),
      ...(canBeLimited(ability) ? limitFields(place.part()) : []),
      rare(flagField('Magical', place.at('magical'))),
      ...weaponFields(place),
    ],
    groups: [
      ...(cost === 'passive' ? [] : activeGroups(place, scope)),
      ...(grants || (cost === 'passive' && !casting) ? [traitGroup(place, scope)] : []),
      ...(casting ? [castingGroup(place.within('casting'))] : []),
      ...itemsOf(place.list('variants')).map((variant) => variantGroup(variant, scope)),
    ],
  })
}

/** The group and all those inside it. */
export function allGroups(group: Group): Group[] {
  return [group, ...(group.groups ?? []).flatMap(allGroups)]
}

export function isWhollyShown(form: Group): boolean {
  return !allGroups(form).some(({ hasMore }) => hasMore)
}
