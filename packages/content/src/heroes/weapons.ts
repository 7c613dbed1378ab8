import type { Ability, Multiattack, Variant } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { AttackStep } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { Score } from '@encounter-lab/rules-5e/schema/terms.ts'
import { flat, foe } from '../builders.ts'
import { ONCE_A_TURN, spend } from '../feature-builders.ts'
import type { Caster } from '../spells/book.ts'
import type { Mastery, Weapon } from './gear.ts'
import { has } from './gear.ts'
import type { Hero } from './hero.ts'
import { hasFeature } from './hero.ts'
import { cleaveName, masterySteps, optionalPush } from './masteries.ts'
import type { Wielded } from './wielded.ts'
import { damagePartsOf, UNARMED_OPTIONS, UNARMED_STRIKE, wield } from './wielded.ts'

/** `withoutModifier` leaves a positive modifier out of the damage. */
export function attackOf(
  hero: Hero,
  wielded: Wielded,
  mastery?: Mastery,
  withoutModifier = false,
): AttackStep {
  const { weapon, score, critical, otherTypes } = wielded
  const modifier = hero.modifiers[score]
  // Nothing is added to the fixed damage of a Blowgun.
  const isFixed = wielded.dice.count === 0 && weapon.name !== UNARMED_STRIKE.name
  const added = isFixed ? 0 : withoutModifier ? Math.min(0, modifier) : modifier
  const graze = { dice: flat(modifier), type: weapon.type, or: otherTypes }
  return {
    do: 'attack',
    bonus: modifier + wielded.bonus + (wielded.isTrained ? hero.proficiency : 0),
    reach: has(weapon, 'ranged') ? undefined : wielded.reach + (has(weapon, 'reach') ? 10 : 5),
    range: weapon.range?.[0],
    longRange: weapon.range?.[1],
    tags: score === 'str' ? [...wielded.tags, 'strength'] : wielded.tags,
    critical,
    hit: [
      {
        do: 'damage',
        parts: [...damagePartsOf(hero, wielded, added + wielded.damage), ...wielded.parts],
      },
      ...wielded.onHit,
      ...masterySteps(hero, wielded, mastery),
    ],
    miss:
      mastery === 'Graze' && modifier > 0
        ? [{ do: 'damage', parts: [graze], fixed: true }]
        : undefined,
  }
}

const WOODEN = [
  'Club',
  'Greatclub',
  'Quarterstaff',
  'Shortbow',
  'Longbow',
  'Sling',
  'Blowgun',
  'Whip',
]

const LIGHT_POOL = 'Extra attack of a Light weapon'

/** The other Light weapons that the hero could attack with beside this one. A second of its kind counts. */
function partnersOf(hero: Hero, weapon: Weapon): Weapon[] {
  if (!has(weapon, 'light')) return []
  const others = hero.weapons.toSpliced(
    hero.weapons.findIndex(({ name }) => name === weapon.name),
    1,
  )
  return [...new Set(others)].filter((other) => has(wield(hero, other).weapon, 'light'))
}

/** The extra attack of a Light weapon is free if either of the two weapons has Nick. */
function extraAttacks(hero: Hero, wielded: Wielded): Variant[] {
  const { weapon, masteries, addsModifierToExtraAttack } = wielded
  const partners = partnersOf(hero, weapon)
  const [own, ...others] = masteries
  const nicking = partners.filter((other) => wield(hero, other).masteries[0] === 'Nick')
  const variant = (
    after: Weapon[],
    isFree: boolean,
    mastery: Mastery | undefined,
    ...labels: string[]
  ): Variant[] =>
    after.length === 0
      ? []
      : [
          {
            name: `${weapon.name} (${['extra attack', ...labels].join(', ')})`,
            cost: isFree ? 'free' : 'bonus',
            spends: spend(LIGHT_POOL),
            when: [
              { is: 'swung', tags: ['light'], names: after.map(({ name }) => name), self: true },
            ],
            steps: [attackOf(hero, wielded, mastery, !addsModifierToExtraAttack)],
          },
        ]
  const waysWith = (mastery: Mastery | undefined, ...labels: string[]): Variant[] => {
    const free = mastery === 'Nick' ? partners : nicking
    const paid = partners.filter((other) => !free.includes(other))
    return [
      ...variant(paid, false, mastery, ...labels),
      ...variant(free, true, mastery, ...labels, ...(paid.length > 0 ? ['Nick'] : [])),
    ]
  }
  return [...waysWith(own), ...others.flatMap((mastery) => waysWith(mastery, mastery))]
}

function bonusAttacks(hero: Hero, wielded: Wielded): Variant[] {
  const { weapon, masteries, addsModifierToExtraAttack } = wielded
  return wielded.bonusAttacks.map(({ name, when, dice, type = weapon.type, isExtraAttack }) => {
    const properties = weapon.properties.filter((one) => !dice || one !== 'versatile')
    const held = { ...wielded, dice: dice ?? wielded.dice, weapon: { ...weapon, type, properties } }
    return {
      name: `${weapon.name} (${name})`,
      cost: 'bonus',
      when,
      steps: [attackOf(hero, held, masteries[0], isExtraAttack && !addsModifierToExtraAttack)],
    }
  })
}

const furtherAttacks = (hero: Hero, wielded: Wielded): Variant[] => [
  ...extraAttacks(hero, wielded),
  ...bonusAttacks(hero, wielded),
]

const CLEAVE_POOL = 'Extra attack of Cleave'

/** Its own mastery has no more to give, but one that may replace that has. */
function cleavingAttacks(hero: Hero, wielded: Wielded): Variant[] {
  return wielded.masteries.map((mastery) => {
    const step = attackOf(hero, wielded, mastery === 'Cleave' ? undefined : mastery, true)
    return {
      name: cleaveName(wielded, mastery),
      cost: 'granted',
      spends: spend(CLEAVE_POOL),
      target: foe(step.reach ?? 5, { sight: undefined, near: 5 }),
      steps: [step],
    }
  })
}

function abilityOf(hero: Hero, wielded: Wielded): Ability {
  const { weapon, masteries } = wielded
  const { name } = weapon
  const [own, ...others] = masteries
  const variants = others.map(
    (mastery): Variant => ({
      name: `${name} (${mastery})`,
      steps: [attackOf(hero, wielded, mastery)],
    }),
  )
  // A Prone foe is harder to shoot.
  if (own === 'Topple')
    variants.push({ name: `${name} (no Topple)`, steps: [attackOf(hero, wielded)] })
  if (own === 'Cleave') variants.push(...cleavingAttacks(hero, wielded))
  variants.push(...furtherAttacks(hero, wielded))
  const isTooHeavy =
    has(weapon, 'heavy') && hero.sheet.scores[has(weapon, 'ranged') ? 'dex' : 'str'] < 13
  // Loading takes a hand too.
  const needsBothHands = has(weapon, 'twoHanded') || has(weapon, 'ammunition')
  return {
    name,
    cost: 'action',
    weapon: {
      hands: needsBothHands && !hero.hasShield ? 2 : 1,
      ...(!WOODEN.includes(name) && { metal: true }),
    },
    steps: [attackOf(hero, wielded, own)],
    ...(variants.length > 0 && { variants }),
    ...(own === 'Cleave' && { resources: [{ name: CLEAVE_POOL, ...ONCE_A_TURN }] }),
    ...(isTooHeavy && {
      grants: {
        rolls: [{ on: ['attack'], edge: 'disadvantage', when: [{ is: 'by', names: [name] }] }],
      },
    }),
    ...(needsBothHands && hero.hasShield && { missing: ['It is loaded without a free hand.'] }),
  }
}

export const FLURRY_STRIKE = 'Flurry strike'

/** None where the Unarmed Strike that every creature has will do. */
function unarmedStrikes(hero: Hero): Ability[] {
  const wielded = wield(hero, UNARMED_STRIKE)
  const flurry: Variant = {
    name: FLURRY_STRIKE,
    cost: 'granted',
    steps: [attackOf(hero, { ...wielded, tags: [...wielded.tags, 'flurry'] })],
  }
  const hasFlurry = hasFeature(hero, "Monk's Focus")
  const isPlain =
    !hasFlurry &&
    JSON.stringify(attackOf(hero, wielded)) ===
      JSON.stringify(attackOf(hero, wield({ ...hero, features: [] }, UNARMED_STRIKE)))
  const strike: Ability = {
    name: UNARMED_STRIKE.name,
    cost: 'action',
    bodily: true,
    steps: [attackOf(hero, wielded)],
    ...(hasFlurry && { variants: [flurry] }),
  }
  return isPlain ? [] : [strike]
}

/** Each way to take this many of the items. */
function combinationsOf<Item>(items: readonly Item[], count: number): Item[][] {
  if (count === 0) return [[]]
  return items.flatMap((item, at) =>
    combinationsOf(items.slice(at + 1), count - 1).map((rest) => [item, ...rest]),
  )
}

/** A Loading weapon is shot once, and each feature that replaces an attack does so once. */
function multiattacksOf(
  { attackReplacements }: Hero,
  count: number,
  weapons: readonly Weapon[],
  others: readonly string[],
): Multiattack[] {
  const namesOf = (isLoading: boolean): string[] =>
    weapons.filter((weapon) => has(weapon, 'loading') === isLoading).map(({ name }) => name)
  const repeatable = [...namesOf(false), ...others]
  const limited = [namesOf(true), ...attackReplacements].filter((names) => names.length > 0)
  const rest = count - limited.length
  return combinationsOf(limited, Math.min(count, limited.length)).map((lists) => ({
    parts: [
      ...lists.map((names) => ({ count: 1, options: [...repeatable, ...names] })),
      ...(rest > 0 ? [{ count: rest, options: repeatable }] : []),
    ],
  }))
}

function attackAction(hero: Hero, all: readonly Weapon[]): Ability[] {
  const mostWith = (weapon?: string): number =>
    Math.max(
      1,
      ...hero.attacks.filter((attacks) => attacks.with === weapon).map(({ count }) => count),
    )
  const multiattacks = [
    ...(mostWith() > 1
      ? multiattacksOf(hero, mostWith(), all, [...UNARMED_OPTIONS, 'Torch', ...hero.attackOptions])
      : []),
    ...all
      .filter(({ name }) => mostWith(name) > mostWith())
      .flatMap((weapon) => multiattacksOf(hero, mostWith(weapon.name), [weapon], [])),
  ]
  return multiattacks.length > 0
    ? [{ name: 'Attack', cost: 'action', bodily: true, multiattacks }]
    : []
}

const wieldAll = (hero: Hero): Wielded[] =>
  [...new Set(hero.weapons)].map((weapon) => wield(hero, weapon))

/** The attack with each weapon, and the Attack action that they are made in. */
export function weaponAbilities(hero: Hero): Ability[] {
  const all = wieldAll(hero)
  const abilities = [
    ...attackAction(
      hero,
      all.map(({ weapon }) => weapon),
    ),
    ...all.map((wielded) => abilityOf(hero, wielded)),
    ...unarmedStrikes(hero),
  ]
  if (all.some(({ masteries }) => masteries.includes('Push')))
    abilities.push({ name: 'Push', bodily: true, ...optionalPush('Push') })
  if (all.some(({ weapon }) => partnersOf(hero, weapon).length > 0))
    abilities.push({
      name: 'Light weapons',
      cost: 'passive',
      bodily: true,
      resources: [{ name: LIGHT_POOL, ...ONCE_A_TURN }],
    })
  return abilities
}

/** Those that it is trained with, as a spell has it attack with them. */
export function castingWeaponsOf(hero: Hero, score: Score): Caster['weapons'] {
  return wieldAll(hero)
    .filter(({ isTrained }) => isTrained)
    .map((wielded) => ({
      name: wielded.weapon.name,
      attack: attackOf(hero, { ...wielded, score }, wielded.masteries[0]),
      ownAttack: attackOf(hero, wielded, wielded.masteries[0]),
      addedParts: wielded.parts.length,
      further: furtherAttacks(hero, { ...wielded, score }),
    }))
}
