import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { RollModifier } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import type { Score } from '@encounter-lab/rules-5e/schema/terms.ts'
import {
  modifierOf,
  proficiencyOf,
  SCORES,
  SKILL_SCORES,
} from '@encounter-lab/rules-5e/schema/terms.ts'
import { usagesOf } from '@encounter-lab/rules-5e/schema/walk.ts'
import { BARBARIAN } from './classes/barbarian.ts'
import { BARD } from './classes/bard.ts'
import { CLERIC } from './classes/cleric.ts'
import { DRUID } from './classes/druid.ts'
import { FIGHTER } from './classes/fighter.ts'
import { MONK } from './classes/monk.ts'
import { PALADIN } from './classes/paladin.ts'
import { RANGER } from './classes/ranger.ts'
import { ROGUE } from './classes/rogue.ts'
import { SORCERER } from './classes/sorcerer.ts'
import { WARLOCK } from './classes/warlock.ts'
import { WIZARD } from './classes/wizard.ts'
import { FEATS } from './feats.ts'
import type { Armor, Weapon } from './gear.ts'
import { ARMORS, has, USUAL_ARMOR, WEAPONS } from './gear.ts'
import type { Feature, Hero, HeroClass, HeroPlan } from './hero.ts'
import { byLevel } from './hero.ts'
import { packAbilities, TORCH } from './pack.ts'
import type { Species } from './species.ts'
import { SPECIES } from './species.ts'
import { spellAbilities } from './spellcasting.ts'
import { castingWeapons, weaponAbilities } from './weapons.ts'

export const CLASSES: readonly HeroClass[] = [
  BARBARIAN,
  BARD,
  CLERIC,
  DRUID,
  FIGHTER,
  MONK,
  PALADIN,
  RANGER,
  ROGUE,
  SORCERER,
  WARLOCK,
  WIZARD,
]

export const HIGHEST_LEVEL = 10

/** The standard array, with a background's +2 on the first score. */
const STARTING_SCORES = [17, 14, 13, 12, 10, 8]
const HIGHEST_SCORE = 20
/** All armour from the Chain Shirt up is of metal. */
const LEAST_METAL_AC = 13
const MENTAL: readonly Score[] = ['int', 'wis', 'cha']

function scoresOf({ priorities, extraRaise }: HeroClass, level: number): Record<Score, number> {
  const values = [...STARTING_SCORES]
  // The background's +1 goes to Constitution or Dexterity, which the one for Charisma does not offer.
  const plusOne = priorities[0] === 'cha' ? 3 : 2
  values[plusOne] = (values[plusOne] ?? 0) + 1
  const points = 2 * [4, 8, extraRaise].filter((from) => from && level >= from).length
  for (let point = 0; point < points; point++) {
    const at = values.findIndex((value) => value < HIGHEST_SCORE)
    values[at] = (values[at] ?? 0) + 1
  }
  return Object.fromEntries(
    SCORES.map((score) => [score, values[priorities.indexOf(score)]]),
  ) as Record<Score, number>
}

const named = <Item extends { name: string }>(
  items: readonly Item[],
  wanted: string | undefined,
): Item | undefined => items.find(({ name }) => name === wanted)

function armorClass(armor: Armor | undefined, dex: number): number {
  if (!armor) return 10 + dex
  return armor.ac + { light: dex, medium: Math.min(2, dex), heavy: 0 }[armor.weight]
}

function startHero(
  plan: HeroPlan,
  heroClass: HeroClass,
  species: Species,
  weapons: readonly Weapon[],
): Hero {
  const { level } = plan
  const { hitDie, magic } = heroClass
  const proficiency = proficiencyOf(level)
  const scores = { ...scoresOf(heroClass, level), ...plan.scores }
  const byScore = (value: (score: Score) => number): Record<Score, number> =>
    Object.fromEntries(SCORES.map((score) => [score, value(score)])) as Record<Score, number>
  const modifiers = byScore((score) => modifierOf(scores[score]))
  const armor = named(
    ARMORS,
    plan.armor ?? (heroClass.armor && byLevel(level, USUAL_ARMOR[heroClass.armor])),
  )
  const hasShield =
    plan.shield ?? (!!heroClass.shield && !weapons.some((weapon) => has(weapon, 'twoHanded')))
  const modifier = magic
    ? modifiers[magic.score]
    : Math.max(...MENTAL.map((score) => modifiers[score]))
  const sheet: Hero['sheet'] = {
    name: heroClass.name,
    size: species.size ?? 'medium',
    types: ['humanoid', species.name.toLowerCase()],
    cr: level,
    xp: 0,
    proficiency,
    ac: armorClass(armor, modifiers.dex) + (hasShield ? 2 : 0),
    armored: armor && true,
    armor: armor && {
      ac: armor.ac,
      without: armorClass(undefined, modifiers.dex) + (hasShield ? 2 : 0),
      metal: armor.ac >= LEAST_METAL_AC || undefined,
    },
    shield: hasShield || undefined,
    hp: Math.max(level, hitDie + (level - 1) * (hitDie / 2 + 1) + level * modifiers.con),
    initiative: modifiers.dex,
    speeds: { walk: (species.speed ?? 30) - (scores.str < (armor?.strength ?? 0) ? 10 : 0) },
    scores,
    saves: byScore(
      (score) => modifiers[score] + (heroClass.saves.includes(score) ? proficiency : 0),
    ),
    skills: Object.fromEntries(
      heroClass.skills.map((skill) => [skill, modifiers[SKILL_SCORES[skill]] + proficiency]),
    ),
    senses: species.darkvision ? { darkvision: species.darkvision } : undefined,
    abilities: [],
  }
  const caster = { level, modifier, bonus: modifier + proficiency, dc: 8 + modifier + proficiency }
  const lists = {
    attackReplacements: [TORCH],
    prepared: [],
    otherSpells: [],
    freeCastings: [],
    weaponChanges: [],
    spellChanges: [],
    metamagic: [],
  }
  return {
    plan,
    level,
    proficiency,
    modifiers,
    armor,
    hasShield,
    caster,
    sheet,
    attacks: 1,
    masteries: 0,
    ...lists,
  }
}

/** All that the hero has by its level, before any is taken away. */
export function featuresOf(plan: HeroPlan): Feature[] {
  const { features, feats, options } = named(CLASSES, plan.class) as HeroClass
  const isReached = ([from]: readonly [number, ...unknown[]]): boolean => from <= plan.level
  const pick = (all: readonly Feature[], names: readonly string[]): Feature[] =>
    all.filter(([, name]) => names.includes(name))
  const usual = options?.all.filter(isReached).slice(0, options.counts[plan.level - 1]) ?? []
  return [
    ...features.filter(isReached),
    ...(plan.options ? pick(options?.all ?? [], plan.options) : usual),
    ...(named(SPECIES, plan.species ?? 'Human')?.features.filter(isReached) ?? []),
    ...pick(FEATS, plan.feats ?? feats.filter(isReached).map(([, name]) => name)),
  ]
}

function armorAbilities({ armor }: Hero): Ability[] {
  const rolls: RollModifier[] = [{ on: ['check'], skill: 'stealth', edge: 'disadvantage' }]
  return armor?.noisy
    ? [{ name: armor.name, cost: 'passive', bodily: true, grants: { rolls } }]
    : []
}

/** The names in the plan have to be spelt as the tables spell them. */
export function buildHero(plan: HeroPlan): Sheet {
  const heroClass = named(CLASSES, plan.class) as HeroClass
  const weapons = (plan.weapons ?? heroClass.weapons).flatMap((name) => named(WEAPONS, name) ?? [])
  const hero = startHero(
    plan,
    heroClass,
    named(SPECIES, plan.species ?? 'Human') as Species,
    weapons,
  )
  const kept = featuresOf(plan).filter(([, name]) => !plan.without?.includes(name))
  const isOfClass = (feature: Feature): boolean =>
    heroClass.features.includes(feature) || !!heroClass.options?.all.includes(feature)
  // Heroic Inspiration outlasts a change of form.
  const isOfBody = (feature: Feature): boolean =>
    SPECIES.some(({ name, features }) => name !== 'Human' && features.includes(feature))
  // A class's features build on what the hero has by birth and by its feats.
  const applied = new Map(
    [...kept.filter((one) => !isOfClass(one)), ...kept.filter(isOfClass)].map((feature) => [
      feature,
      feature[2](hero),
    ]),
  )
  const features = kept.map(
    (feature): Ability => ({
      name: feature[1],
      cost: 'passive',
      ...(isOfBody(feature) && { bodily: true }),
      ...applied.get(feature),
    }),
  )
  const spells = spellAbilities(
    {
      ...hero,
      caster: {
        ...hero.caster,
        forms: plan.forms,
        weapons: castingWeapons(hero, heroClass, weapons),
      },
    },
    heroClass,
  )
  const mageArmor = hero.armor
    ? undefined
    : spells.filter(({ name }) => name === 'Mage Armor').flatMap(usagesOf)[0]?.name
  return {
    ...hero.sheet,
    running: [...(hero.sheet.running ?? []), ...(mageArmor ? [mageArmor] : [])],
    abilities: [
      ...weaponAbilities(hero, heroClass, weapons),
      ...features,
      ...spells,
      ...armorAbilities(hero),
      ...packAbilities(hero),
    ],
  }
}
