// What several kinds of item are made from.

import type { Ability, Resource, Variant } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { Grants, RollModifier } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { Targeting } from '@encounter-lab/rules-5e/schema/targeting.ts'
import type { DamageType } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import {
  anyOf,
  area,
  effect,
  emanation,
  endsOn,
  flat,
  having,
  MINUTE,
  madeWith,
  not,
  ofType,
  saveEnds,
  WEAPON_DAMAGE,
} from '../../builders.ts'
import { advantageOn, times } from '../../feature-builders.ts'
import type { FreeCasting } from '../../packs/changes.ts'
import { formula, onlyIf } from '../../packs/placeholders.ts'
import type { Item } from '../../packs/schema.ts'

export type Rarity = NonNullable<Item['rarity']>
export type Details = Omit<Item, 'name' | 'rarity'>

export const item = (name: string, rarity: Rarity, details: Details): Item => ({
  name,
  rarity,
  ...details,
})

export const attuned = (name: string, rarity: Rarity, details: Details): Item =>
  item(name, rarity, { attunement: true, ...details })

export const giving = (grants: Grants): Details => ({ ability: { grants } })

/** The kinds of one item, and an entry for a name that doesn't say which `choice` it is. */
export function kindsOf(
  name: string,
  choice: string,
  kinds: readonly Item[],
  aliases: string[] = [],
): Item[] {
  const missing = [`Its name must give the ${choice}, as in "${kinds[0]?.name}".`]
  return [
    ...kinds.map((kind) => ({ ...kind, variantOf: name })),
    { name, aliases, ...(kinds[0]?.base && { base: kinds[0].base }), ability: { missing } },
  ]
}

/** The +1, +2 and +3 kinds of an item. */
export function withPlus(
  name: string,
  rarities: readonly Rarity[],
  details: (plus: number) => Details,
): Item[] {
  return rarities.map((rarity, at) =>
    item(`+${at + 1} ${name}`, rarity, { variantOf: name, ...details(at + 1) }),
  )
}

export const FROM_UNCOMMON: readonly Rarity[] = ['uncommon', 'rare', 'very rare']

/** The types that an item of resistance can be made for. */
export const RESISTED_TYPES: readonly DamageType[] = [
  'acid',
  'cold',
  'fire',
  'force',
  'lightning',
  'necrotic',
  'poison',
  'psychic',
  'radiant',
  'thunder',
]

export const GIANT_STRENGTHS = { Hill: 21, Frost: 23, Stone: 23, Fire: 25, Cloud: 27, Storm: 29 }

/** A resource under the item's own name. Only one copy of an item can be attuned to. */
export const charges = (count: number): Resource[] => [{ name: '{name}', count }]
export const chargesOfEachCopy = (count: number): Resource[] => [
  { name: '{name}', count: formula(`${count} * copies`) },
]

/** A use for each copy, of a consumable or of what works once a day. */
export const EACH_COPY = times('=copies')

export const MAGIC_ACTION = { cost: 'action', usesItem: true, magical: true } as const
export const UTILIZE_ACTION = { cost: 'action', usesObject: true, magical: true } as const

/** The spell, for this many of the item's charges. */
export function casting(spell: string, amount = 1, more?: Partial<FreeCasting>): FreeCasting {
  return { spell, pool: '{name}', amount, ...more }
}

/** An item that casts this at will, but not while it is merged into another form. */
export function castingAtWill(spell: string, more?: Partial<FreeCasting>): Details {
  return { changes: { freeCastings: [{ spell, when: [having('{name}')], ...more }] } }
}

/** One charge casts it at `level`, and each further one a level higher. */
export function upcastings(
  spell: string,
  level: number,
  mostCharges: number,
  more?: Partial<FreeCasting>,
): FreeCasting[] {
  return Array.from({ length: mostCharges }, (_, up) =>
    casting(spell, 1 + up, { level: level + up, ...more }),
  )
}

export function castingFrom(
  resources: Resource[],
  freeCastings: FreeCasting[],
  ability?: Partial<Ability>,
): Details {
  return { changes: { freeCastings }, ability: { resources, ...ability } }
}

export const BY_SPELL: Test = { is: 'spell' }
export const BY_MAGIC: Test = { is: 'magical' }
/** Any attack roll that is part of a magical effect, even that of True Strike. */
export const SPELL_ATTACK: Test[] = [BY_MAGIC]

/** For damage under way. A hurled rock counts, and a monster's ray or bolt of flame does not. */
export const BY_WEAPON: Test[] = [
  madeWith('weapon'),
  anyOf({ is: 'heldWeapon' }, { is: 'damage', types: WEAPON_DAMAGE }),
]

export const SPELL_RESISTANCE = advantageOn('save', { when: [BY_SPELL] })
export const MAGIC_RESISTANCE = advantageOn('save', { when: [BY_MAGIC] })
export const STEALTHY = advantageOn('check', { skill: 'stealth' })
export const WATCHFUL = advantageOn('check', { skill: 'perception' })
export const ALERT = [advantageOn('initiative'), WATCHFUL]

export const toSaves = (amount: number): RollModifier => ({ on: ['save'], bonus: flat(amount) })

export function toSpellAttacks(amount: number, ...when: Test[]): RollModifier {
  return { on: ['attack'], bonus: flat(amount), when: [...SPELL_ATTACK, ...when] }
}

export const PROTECTION = giving({ ac: 1, rolls: [toSaves(1)] })

export function foesWithin(range: number, more?: Partial<Targeting>): Targeting {
  return area(emanation(range), undefined, { side: 'foes', ...more })
}

/** A condition for a minute, with a save to end it after each turn. */
export function untilSaved(
  condition: 'blinded' | 'frightened' | 'paralyzed',
  score: 'con' | 'wis',
  dc: number,
): Step {
  return effect('{name}', {
    conditions: [condition],
    until: MINUTE,
    triggers: [saveEnds(score, dc)],
  })
}

/** The way to end what the item has put on its owner. */
export function switchingOff(name: string, cost: Variant['cost'], running = '{name}'): Variant {
  return { name, cost, when: [having(running)], steps: [{ do: 'lift', name: running }] }
}

/** The way to start it. */
export function switchingOn(name: string, step: Step, more?: Partial<Variant>): Variant {
  const running = step.do === 'effect' ? [not(having(step.effect.name))] : []
  return { name, ...MAGIC_ACTION, when: running, steps: [whileCarried(step)], ...more }
}

/** The effect ends as the item melds into another form. What is on a weapon waits there. */
export function whileCarried(step: Step): Step {
  if (step.do !== 'effect' || step.effect.onWeapon || step.effect.bars) return step
  const triggers = [...(step.effect.triggers ?? []), endsOn('newStatBlock')]
  return { ...step, effect: { ...step.effect, triggers } }
}

/** The user too. */
export function allWithin(feet: number, ...when: Test[]): Targeting {
  return { aim: 'all', range: feet, when: [{ is: 'within', feet }, { is: 'inView' }, ...when] }
}

/** Nothing else spends a Hit Point Die in a fight. */
export const NO_GAIN_TO_HIT_DICE = onlyIf("has('Lifedrinker')", [
  'It adds nothing to the Hit Point Dice that Lifedrinker spends.',
])

/** What drowns a creature spares one that has a trait or an effect of this name. */
export const WATER_BREATHING = 'Water Breathing'

export const BREATHES_WATER: Details = {
  features: [{ name: WATER_BREATHING, ability: { builtIn: 'It doesn’t suffocate in water.' } }],
}

export const UNHOLY = ofType('fiend', 'undead')
