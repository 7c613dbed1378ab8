import type { Ability, Usage, Uses } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { Cost } from '@encounter-lab/rules-5e/schema/kinds.ts'
import {
  choiceField,
  FEW,
  type Field,
  numberField,
  optionalChoiceField,
  optionalNumberField,
  rare,
} from './fields.ts'
import { changed, type Place, unlessEmpty } from './place.ts'
import { OCCASIONS } from './triggers.ts'

export const COST_NAMES: Readonly<Record<Cost, string>> = {
  action: 'Action',
  bonus: 'Bonus action',
  reaction: 'Reaction',
  legendary: 'Legendary action',
  lair: 'Lair action',
  passive: 'Trait',
  free: 'No action',
  granted: 'Only through another ability',
}

const ACTIVE_COSTS = ['action', 'bonus', 'reaction', 'legendary', 'lair'] as const

/** The costs that it can take without losing a part. */
function possibleCosts(ability: Ability): Cost[] {
  const { cost, grants = {}, multiattacks, casting, variants, opening, closing, builtIn } = ability
  const { triggers = [], ...permanent } = grants
  if (multiattacks) return []
  if (cost !== 'passive')
    return casting || variants || opening || closing
      ? ACTIVE_COSTS.filter((one) => one !== 'reaction')
      : [...ACTIVE_COSTS, 'passive']
  const isOnlyTrait = casting || variants || builtIn || unlessEmpty(permanent) || triggers[1]
  return isOnlyTrait ? [] : [...ACTIVE_COSTS, 'passive']
}

/** A trait keeps in a trigger what any other ability has as its own. */
function asTrait(ability: Ability): Ability {
  const { on = 'turnStart', when, target, steps, grants, ...rest } = ability
  const trait = changed<Ability>(rest, { cost: 'passive', points: undefined, grants })
  if (!steps?.length) return trait
  const trigger = changed({ on, when, target, steps }, {})
  return { ...trait, grants: { ...grants, triggers: [...(grants?.triggers ?? []), trigger] } }
}

function withCost(ability: Ability, cost: Cost): Ability {
  if (cost === ability.cost) return ability
  if (cost === 'passive') return asTrait(ability)
  const own =
    ability.cost === 'passive'
      ? changed(ability, { ...ability.grants?.triggers?.[0], grants: undefined })
      : ability
  const { on, when } = own
  const answers = on && on in OCCASIONS.reaction ? on : 'damaged'
  return changed(own, {
    cost,
    points: undefined,
    on: cost === 'reaction' ? answers : undefined,
    // With the event go the tests about it. Those about the creature itself still mean something.
    when: on && cost !== 'reaction' ? unlessEmpty((when ?? []).filter(({ self }) => self)) : when,
  })
}

export function costFields(place: Place<Ability>): Field[] {
  const ability = place.value
  const costs = [...possibleCosts(ability), ability.cost]
  const options = Object.fromEntries(costs.map((cost) => [cost, COST_NAMES[cost]]))
  const set = (cost: Cost) => place.set(withCost(ability, cost))
  return [
    choiceField('Cost', { value: place.at('cost').value, set }, options),
    ...(ability.cost === 'legendary'
      ? [optionalNumberField('Points', place.at('points'), [1, 20], '1')]
      : []),
  ]
}

const LIMITS = {
  recharge: { label: 'Recharge', uses: { count: 1, recharge: 5 } },
  day: { label: 'Per day', uses: { count: 1 } },
  round: { label: 'Per round', uses: { count: 1, recharge: 1 } },
  turn: { label: 'Per turn', uses: { count: 1, perTurn: true } },
} as const
type Limit = keyof typeof LIMITS

function limitOf({ recharge, perTurn }: Uses): Limit {
  if (perTurn) return 'turn'
  if (!recharge) return 'day'
  return recharge === 1 ? 'round' : 'recharge'
}

export function limitFields(place: Place<Pick<Usage, 'uses'>>): Field[] {
  const { value: present, set } = place.at('uses')
  const value = present && limitOf(present)
  const setLimit = (limit: Limit | undefined) =>
    set(limit === value ? present : limit && LIMITS[limit].uses)
  const labels = Object.entries(LIMITS).map(([limit, { label }]) => [limit, label])
  const limit = optionalChoiceField(
    'Limit',
    { value, set: setLimit },
    'None',
    Object.fromEntries(labels),
  )
  if (!present) return [limit]
  const uses = place.within('uses')
  const isRecharge = value === 'recharge'
  return [
    limit,
    ...(isRecharge ? [numberField('Lowest roll', uses.within('recharge'), [2, 6])] : []),
    ...(isRecharge && present.count === 1
      ? []
      : [numberField('Uses', uses.at('count'), [1, 1000])]),
    rare(optionalNumberField('In its lair', uses.at('inLair'), FEW, 'Same')),
  ]
}
