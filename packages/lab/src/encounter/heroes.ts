import {
  buildHero,
  CLASSES,
  featuresOf,
  HIGHEST_LEVEL,
} from '@encounter-lab/content/heroes/build.ts'
import { FEATS } from '@encounter-lab/content/heroes/feats.ts'
import { ARMORS, has, WEAPONS } from '@encounter-lab/content/heroes/gear.ts'
import type { Feature, HeroClass, HeroPlan } from '@encounter-lab/content/heroes/hero.ts'
import { SPECIES } from '@encounter-lab/content/heroes/species.ts'
import { slotsOf } from '@encounter-lab/content/heroes/spellcasting.ts'
import { SPELLS, spellNamed } from '@encounter-lab/content/spells/book.ts'
import { STAT_BLOCKS } from '@encounter-lab/content/stat-blocks.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import { findNamed, throwInputError } from '../files/input-error.ts'
import type { ListedCombatant } from './schema.ts'
import { spellsAtLevel } from './spell-list.ts'

const NO_ARMOR = { name: 'None' }

function spelt(
  items: readonly { readonly name: string }[],
  names: readonly string[] | undefined,
  noun: string,
  where: string,
): string[] | undefined {
  return names?.map((name, at) => findNamed(items, name, noun, `${where}[${at}]`).name)
}

const asNamed = (features: readonly Feature[]): { name: string }[] =>
  features.map(([, name]) => ({ name }))

function checkLevel(level: number | undefined, where: string): number {
  if (level === undefined)
    throwInputError(where, `Give the hero a "level", from 1 to ${HIGHEST_LEVEL}.`)
  const isSupported = Number.isInteger(level) && level >= 1 && level <= HIGHEST_LEVEL
  return isSupported
    ? level
    : throwInputError(
        `${where}.level`,
        `Level ${level} is not supported. Heroes go from level 1 to ${HIGHEST_LEVEL}.`,
      )
}

function checkSpells(
  { spells = [], level }: HeroPlan,
  { name, magic }: HeroClass,
  where: string,
): void {
  const highest = slotsOf(magic, level).length
  for (const [at, spell] of spells.flatMap((one) => spellNamed(one) ?? []).entries()) {
    if (spell.level <= highest) continue
    const way = `Give it with charges: "extras": [{ "name": "Scroll", "spell": "${spell.name}", "charges": 1 }].`
    throwInputError(
      `${where}.spells[${at}]`,
      `A level ${level} ${name} has no slot for ${spell.name}. ${way}`,
    )
  }
}

function checkHands({ shield, weapons }: HeroPlan, heroClass: HeroClass, where: string): void {
  const twoHanded = WEAPONS.find(
    (weapon) => has(weapon, 'twoHanded') && (weapons ?? heroClass.weapons).includes(weapon.name),
  )
  if (shield && twoHanded)
    throwInputError(
      `${where}.shield`,
      `A ${twoHanded.name} takes both hands. List other "weapons".`,
    )
}

function planOf(listed: ListedCombatant, heroClass: HeroClass, where: string): HeroPlan {
  const { species, armor, scores, shield, potions } = listed
  const beasts = STAT_BLOCKS.filter(({ types }) => types.includes('beast'))
  return {
    ...{ class: heroClass.name, level: checkLevel(listed.level, where), scores, shield, potions },
    species: species && findNamed(SPECIES, species, 'species', `${where}.species`).name,
    armor: armor && findNamed([...ARMORS, NO_ARMOR], armor, 'armour', `${where}.armor`).name,
    weapons: spelt(WEAPONS, listed.weapons, 'weapon', `${where}.weapons`),
    spells: spelt(SPELLS, spellsAtLevel(listed, heroClass), 'spell', `${where}.spells`),
    forms: spelt(beasts, listed.forms, 'Beast', `${where}.forms`),
    feats: spelt(asNamed(FEATS), listed.feats, 'feat', `${where}.feats`),
    options: spelt(
      asNamed(heroClass.options?.all ?? []),
      listed.options,
      `${heroClass.name} option`,
      `${where}.options`,
    ),
  }
}

/** A feature that is left out stays so through a change of level. */
export function featuresAtAnyLevel(listed: ListedCombatant, where = ''): { name: string }[] {
  const heroClass = findNamed(CLASSES, listed.class ?? '', 'class', `${where}.class`)
  const plan = planOf(listed, heroClass, where)
  return asNamed([...featuresOf(plan), ...featuresOf({ ...plan, level: HIGHEST_LEVEL })])
}

export function heroOf(listed: ListedCombatant, where: string): Sheet {
  const heroClass = findNamed(CLASSES, listed.class ?? '', 'class', `${where}.class`)
  const plan = planOf(listed, heroClass, where)
  const features = listed.without ? featuresAtAnyLevel(listed, where) : []
  const without = spelt(features, listed.without, 'feature of this hero', `${where}.without`)
  checkSpells(plan, heroClass, where)
  checkHands(plan, heroClass, where)
  return buildHero({ ...plan, without })
}
