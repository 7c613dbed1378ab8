import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import type { Score } from '@encounter-lab/rules-5e/schema/terms.ts'
import { modifierOf, proficiencyOf, SCORES } from '@encounter-lab/rules-5e/schema/terms.ts'
import { usagesOf } from '@encounter-lab/rules-5e/schema/walk.ts'
import { armorAbilities } from './armor.ts'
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
import { ABILITY_SCORE_IMPROVEMENT } from './common.ts'
import { FEATS } from './feats.ts'
import type { Feature } from './feature.ts'
import { hasFeature, leaveOut, NONCOMBAT } from './feature.ts'
import type { Armor } from './gear.ts'
import { ARMORS, has, USUAL_ARMOR, WEAPONS } from './gear.ts'
import type { Hero, HeroClass, HeroPlan } from './hero.ts'
import { byLevel } from './hero.ts'
import { packAbilities } from './pack.ts'
import { train } from './skills.ts'
import type { Species } from './species.ts'
import { SPECIES } from './species.ts'
import { spellAbilities } from './spellcasting.ts'
import { weaponAbilities } from './weapons.ts'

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

function scoresOf(
  { priorities, extraRaise }: HeroClass,
  level: number,
  features: readonly Feature[],
): Record<Score, number> {
  const values = [...STARTING_SCORES]
  // The background's +1 goes to Constitution or Dexterity, which the one for Charisma does not offer.
  const plusOne = priorities[0] === 'cha' ? 3 : 2
  values[plusOne] = (values[plusOne] ?? 0) + 1
  const raises = hasFeature({ features }, ABILITY_SCORE_IMPROVEMENT[1])
    ? [4, 8, extraRaise].filter((from) => from && level >= from).length
    : 0
  // Grappler takes the place of one of those, and raises Strength or Dexterity by 1.
  const isGrappler = hasFeature({ features }, 'Grappler')
  const physical = priorities.findIndex((score) => score === 'str' || score === 'dex')
  if (isGrappler) values[physical] = (values[physical] ?? 0) + 1
  const points = 2 * (raises - (isGrappler ? 1 : 0))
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

function startHero(plan: HeroPlan): Hero {
  const heroClass = named(CLASSES, plan.class) as HeroClass
  const species = named(SPECIES, plan.species ?? 'Human') as Species
  const weapons = (plan.weapons ?? heroClass.weapons).flatMap((name) => named(WEAPONS, name) ?? [])
  const features = leaveOut(featuresOf(plan), plan.without)
  const { level } = plan
  const { hitDie, magic } = heroClass
  const proficiency = proficiencyOf(level)
  const scores = { ...scoresOf(heroClass, level, features), ...plan.scores }
  const byScore = (value: (score: Score) => number): Record<Score, number> =>
    Object.fromEntries(SCORES.map((score) => [score, value(score)])) as Record<Score, number>
  const modifiers = byScore((score) => modifierOf(scores[score]))
  const armor = named(
    ARMORS,
    plan.armor ?? (heroClass.armor && byLevel(level, USUAL_ARMOR[heroClass.armor])),
  )
  const hasShield =
    plan.shield ?? (!!heroClass.shield && !weapons.some((weapon) => has(weapon, 'twoHanded')))
  const castingScore =
    magic?.score ?? MENTAL.reduce((best, score) => (scores[score] > scores[best] ? score : best))
  const modifier = modifiers[castingScore]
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
    skills: {},
    abilities: [],
  }
  const caster = { level, modifier, bonus: modifier + proficiency, dc: 8 + modifier + proficiency }
  const lists = {
    ...{ weaponChanges: [], spellChanges: [], metamagic: [] },
    ...{ slots: [], prepared: [], innate: [], freeCastings: [] },
  }
  const hero: Hero = {
    ...{ plan, heroClass, features, level, proficiency, modifiers, castingScore, caster, sheet },
    ...{ armor, hasShield, weapons, ...lists },
    training: {
      skills: new Map(),
      armor: [...heroClass.armorTraining],
      martial: heroClass.martial,
    },
    attackReplacements: heroClass.gear?.filter((name) => name === 'Holy Water') ?? [],
    chosen: magic ? [] : (plan.spells ?? []),
  }
  for (const skill of heroClass.skills) train(hero, skill)
  return hero
}

function featsOf(plan: HeroPlan, { feats }: HeroClass, species: Species | undefined): Feature[] {
  if (plan.feats)
    return FEATS.filter(([from, name]) => from <= plan.level && plan.feats?.includes(name))
  const usual = [...feats, ...(species?.feats ?? [])].filter(([from]) => from <= plan.level)
  return FEATS.flatMap(([level, name, apply]) =>
    usual
      .filter((one) => one[1] === name)
      .map(([, , parent]): Feature => [level, name, apply, parent]),
  )
}

/** All that the hero has by its level, before any is taken away, in the order in which it is applied. */
export function featuresOf(plan: HeroPlan): Feature[] {
  const heroClass = named(CLASSES, plan.class) as HeroClass
  const species = named(SPECIES, plan.species ?? 'Human')
  const { features, options: { all = [], counts = [] } = {} } = heroClass
  const isReached = ([from]: Feature): boolean => from <= plan.level
  const feats = featsOf(plan, heroClass, species)
  return [
    ...(species?.features.filter(isReached) ?? []),
    ...feats.filter(([from]) => from === 1),
    ...[...features, ABILITY_SCORE_IMPROVEMENT]
      .filter(isReached)
      .sort(([one], [other]) => one - other),
    ...(plan.options
      ? all.filter(isReached).filter(([, name]) => plan.options?.includes(name))
      : all.filter(isReached).slice(0, counts[plan.level - 1])),
    ...feats.filter(([from]) => from > 1),
  ]
}

/** The names in the plan have to be spelt as the tables spell them. */
export function buildHero(plan: HeroPlan): Sheet {
  const hero = startHero(plan)
  const features = hero.features.map(
    ([, name, apply]): Ability => ({
      name,
      cost: 'passive',
      ...(apply !== NONCOMBAT && apply(hero)),
    }),
  )
  const spells = spellAbilities(hero)
  const mageArmor = hero.armor
    ? undefined
    : spells.filter(({ name }) => name === 'Mage Armor').flatMap(usagesOf)[0]?.name
  return {
    ...hero.sheet,
    running: [...(hero.sheet.running ?? []), ...(mageArmor ? [mageArmor] : [])],
    abilities: [
      ...weaponAbilities(hero),
      ...features,
      ...spells,
      ...armorAbilities(hero),
      ...packAbilities(hero, spells),
    ],
  }
}
