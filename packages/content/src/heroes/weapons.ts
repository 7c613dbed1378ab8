import type { Ability, Variant } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { AttackStep, DamagePart, Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { DamageType, Score, Tag } from '@encounter-lab/rules-5e/schema/terms.ts'
import { SCORES } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import type { Dice } from '@encounter-lab/tabletop/dice.ts'
import {
  anyOf,
  atMost,
  effect,
  flat,
  foe,
  not,
  PRONE,
  provided,
  save,
  YOUR_NEXT_END,
  YOUR_NEXT_START,
} from '../builders.ts'
import type { Caster } from '../spells/book.ts'
import type { Mastery, Weapon } from './gear.ts'
import { has } from './gear.ts'
import type { Hero, HeroClass } from './hero.ts'
import { advantageOn, dcFrom, ONCE_A_TURN, spend } from './hero.ts'

/** A weapon in one hero's hands, which that hero's features may change. */
export interface Wielded {
  readonly weapon: Weapon
  /** Its place in the hero's list, or −1 for a fist. */
  readonly place: number
  readonly isTwoHanded: boolean
  score: Score
  isTrained: boolean
  dice: Dice
  type: DamageType
  /** Other types of damage that it may deal: always, or only while `orWhen` holds. */
  or?: DamageType[]
  orWhen?: Test
  bonus: number
  least?: number
  critical?: number
  /** The extra attack of a Light weapon adds the modifier too. */
  addsModifierToExtraAttack?: boolean
  readonly tags: Tag[]
  /** The first is its own. */
  readonly masteries: Mastery[]
}

const UNARMED_STRIKE: Weapon = {
  name: 'Unarmed Strike',
  dice: flat(1),
  type: 'bludgeoning',
  mastery: 'Push',
  properties: [],
}

function wield(hero: Hero, { martial }: HeroClass, weapon: Weapon, place: number): Wielded {
  const { str, dex } = hero.modifiers
  const isRanged = has(weapon, 'ranged')
  const isFinesse = has(weapon, 'finesse')
  const usesVersatileDie = has(weapon, 'versatile') && !hero.hasShield
  const tags: Tag[] = [weapon === UNARMED_STRIKE ? 'unarmed' : 'weapon']
  if (isRanged || isFinesse) tags.push('finesse')
  if (!isRanged && weapon !== UNARMED_STRIKE) tags.push('handheld')
  if (has(weapon, 'light')) tags.push('light')
  const wielded: Wielded = {
    weapon,
    place,
    isTwoHanded: usesVersatileDie || has(weapon, 'twoHanded'),
    score: (isFinesse ? dex > str : isRanged) ? 'dex' : 'str',
    isTrained: !has(weapon, 'martial') || !!martial?.(weapon),
    dice: weapon.dice,
    type: weapon.type,
    bonus: 0,
    tags,
    masteries: place >= 0 && place < hero.masteries ? [weapon.mastery] : [],
  }
  for (const change of hero.weaponChanges) change(wielded)
  return wielded
}

const PUSH = 'Push (mastery)'

/** After a hit, the choice to push a Large or smaller creature 10 feet. */
export const offerPush = (name: string): Step => ({ do: 'use', options: [name], sameTarget: true })

export function pushVariant(name: string): Variant & { cost: 'granted' } {
  return {
    name,
    cost: 'granted',
    target: { aim: 'creature', when: [atMost('large')] },
    steps: [{ do: 'push', feet: 10 }],
  }
}

/** A Versatile weapon has its larger die, and counts as held in two hands, only in melee with both hands free. */
function damageParts(
  { weapon, isTwoHanded, dice, type, or, orWhen, least }: Wielded,
  modifier: number,
): DamagePart[] {
  const part = (own: Dice): DamagePart => ({ dice: { ...own, bonus: own.bonus + modifier }, type })
  const isOneHanded = anyOf({ is: 'ranged' }, not({ is: 'hands', atLeast: 2, self: true }))
  const larger = { ...weapon.dice, sides: Math.max(dice.sides, weapon.dice.sides + 2) }
  const grips: DamagePart[] =
    isTwoHanded && has(weapon, 'versatile')
      ? [
          { ...part(larger), least, when: [not(isOneHanded)] },
          { ...part(dice), when: [isOneHanded] },
        ]
      : [{ ...part(dice), least }]
  if (!orWhen) return grips.map((grip) => ({ ...grip, or }))
  return grips.flatMap((grip) => [
    { ...grip, when: [...(grip.when ?? []), not(orWhen)] },
    { ...grip, or, when: [...(grip.when ?? []), orWhen] },
  ])
}

function masterySteps(
  hero: Hero,
  { weapon, score }: Wielded,
  mastery: Mastery | undefined,
): Step[] {
  const hurt = [not({ is: 'harmless' })]
  switch (mastery) {
    case 'Cleave':
      return [{ do: 'use', options: [`${weapon.name} (Cleave)`], otherTarget: true }]
    case 'Push':
      return [offerPush(PUSH)]
    case 'Sap':
      return [
        effect('Sapped', {
          rolls: [{ on: ['attack'], edge: 'disadvantage', once: true }],
          until: YOUR_NEXT_START,
        }),
      ]
    case 'Slow':
      return [provided(hurt, [effect('Slowed', { speed: -10, until: YOUR_NEXT_START })])]
    case 'Topple':
      return [
        provided(
          [not({ is: 'condition', conditions: ['prone'] })],
          [save('con', dcFrom(hero, score), [PRONE])],
        ),
      ]
    case 'Vex':
      return [
        provided(hurt, [
          effect('Vexed', {
            rolls: [advantageOn('attacked', { once: true, with: 'source' })],
            until: YOUR_NEXT_END,
          }),
        ]),
      ]
    default:
      return []
  }
}

/** `withoutModifier` leaves a positive modifier out of the damage. */
function attackOf(
  hero: Hero,
  wielded: Wielded,
  mastery: Mastery | undefined,
  withoutModifier = false,
): AttackStep {
  const { weapon, score, type, critical } = wielded
  const modifier = hero.modifiers[score]
  const parts = damageParts(wielded, withoutModifier ? Math.min(0, modifier) : modifier)
  return {
    do: 'attack',
    bonus: modifier + wielded.bonus + (wielded.isTrained ? hero.proficiency : 0),
    reach: has(weapon, 'ranged') ? undefined : has(weapon, 'reach') ? 10 : 5,
    range: weapon.range?.[0],
    longRange: weapon.range?.[1],
    tags: score === 'str' ? [...wielded.tags, 'strength'] : wielded.tags,
    critical,
    hit: [{ do: 'damage', parts }, ...masterySteps(hero, wielded, mastery)],
    miss:
      mastery === 'Graze' && modifier > 0
        ? [{ do: 'damage', parts: [{ dice: flat(modifier), type }], fixed: true }]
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

/** `otherLight` are the other Light weapons that it can hold beside this one. */
function abilityOf(hero: Hero, wielded: Wielded, otherLight: readonly string[]): Ability {
  const { weapon, masteries } = wielded
  const { name } = weapon
  const [own, ...others] = masteries
  const variants = others.map(
    (mastery): Variant => ({
      name: `${name} (${mastery})`,
      steps: [attackOf(hero, wielded, mastery)],
    }),
  )
  if (own === 'Cleave') {
    const step = attackOf(hero, wielded, undefined, true)
    variants.push({
      name: `${name} (Cleave)`,
      cost: 'granted',
      uses: ONCE_A_TURN,
      target: foe(step.reach ?? 5, { sight: undefined, near: 5 }),
      steps: [step],
    })
  }
  if (otherLight.length > 0 && has(weapon, 'light')) {
    variants.push({
      name: `${name} (extra attack)`,
      cost: own === 'Nick' ? 'free' : 'bonus',
      spends: spend(LIGHT_POOL),
      when: [{ is: 'swung', tags: ['light'], names: otherLight, self: true }],
      steps: [attackOf(hero, wielded, own, !wielded.addsModifierToExtraAttack)],
    })
  }
  const isTooHeavy =
    has(weapon, 'heavy') && hero.sheet.scores[has(weapon, 'ranged') ? 'dex' : 'str'] < 13
  return {
    name,
    cost: 'action',

    weapon: {
      hands: has(weapon, 'twoHanded') ? 2 : 1,
      ...(!WOODEN.includes(name) && { metal: true }),
    },
    steps: [attackOf(hero, wielded, own)],
    ...(variants.length > 0 && { variants }),
    ...(isTooHeavy && {
      grants: {
        rolls: [{ on: ['attack'], edge: 'disadvantage', when: [{ is: 'by', names: [name] }] }],
      },
    }),
  }
}

/** An Unarmed Strike as this hero makes it, with more tags if they are given. */
function unarmedStrikeOf(hero: Hero, heroClass: HeroClass, ...tags: Tag[]): AttackStep {
  const wielded = wield(hero, heroClass, UNARMED_STRIKE, -1)
  wielded.tags.push(...tags)
  return attackOf(hero, wielded, undefined)
}

/** The attack with each weapon, and the Attack action that they are made in. */
export function weaponAbilities(
  hero: Hero,
  heroClass: HeroClass,
  weapons: readonly Weapon[],
): Ability[] {
  const light = hero.hasShield ? [] : weapons.filter((weapon) => has(weapon, 'light'))
  const hasPair = light.length > 1
  const distinct = [...new Set(weapons)]
  const held = distinct.map((weapon, place) => wield(hero, heroClass, weapon, place))
  const abilities = held.map((wielded) =>
    abilityOf(
      hero,
      wielded,
      light.filter((_, at) => at !== light.indexOf(wielded.weapon)).map(({ name }) => name),
    ),
  )
  if (held.some(({ masteries }) => masteries.includes('Push')))
    abilities.push({ ...pushVariant(PUSH), bodily: true })
  const fist = wield(hero, heroClass, UNARMED_STRIKE, -1)
  if (fist.dice.count > 0 || fist.critical) {
    const flurry: Variant = {
      name: 'Flurry strike',
      cost: 'granted',
      steps: [unarmedStrikeOf(hero, heroClass, 'flurry')],
    }
    abilities.push({
      name: UNARMED_STRIKE.name,
      cost: 'action',
      steps: [unarmedStrikeOf(hero, heroClass)],
      ...(fist.dice.count > 0 && { variants: [flurry] }),
    })
  }
  if (hasPair)
    abilities.push({
      name: 'Light weapons',
      cost: 'passive',
      resources: [{ name: LIGHT_POOL, ...ONCE_A_TURN }],
    })
  if (hero.attacks === 1) return abilities
  if (hero.extraAttackWith)
    return [
      {
        name: 'Attack',
        cost: 'action',
        multiattacks: [{ parts: [{ count: hero.attacks, options: [hero.extraAttackWith] }] }],
      },
      ...abilities,
    ]

  const others = [UNARMED_STRIKE.name, 'Grapple', 'Shove', ...hero.attackReplacements]
  const namesOf = (list: readonly Weapon[]): string[] => [
    ...list.map(({ name }) => name),
    ...others,
  ]
  const parts = [
    { count: 1, options: namesOf(distinct) },
    {
      count: hero.attacks - 1,
      options: namesOf(distinct.filter((weapon) => !has(weapon, 'loading'))),
    },
  ]
  return [{ name: 'Attack', cost: 'action', multiattacks: [{ parts }] }, ...abilities]
}

/** The first melee and the first ranged weapon that it is trained with, for a spell that attacks with one. */
export function castingWeapons(
  hero: Hero,
  heroClass: HeroClass,
  weapons: readonly Weapon[],
): Caster['weapons'] {
  const held = weapons
    .map((weapon, place) => wield(hero, heroClass, weapon, place))
    .filter(({ isTrained }) => isTrained)
  const firsts = [false, true].flatMap(
    (isRanged) => held.find(({ weapon }) => has(weapon, 'ranged') === isRanged) ?? [],
  )
  const score =
    heroClass.magic?.score ??
    SCORES.findLast((one) => hero.modifiers[one] === hero.caster.modifier) ??
    'int'
  return firsts.map((wielded) => ({
    name: wielded.weapon.name,
    attack: attackOf(hero, { ...wielded, score }, wielded.masteries[0]),
  }))
}
