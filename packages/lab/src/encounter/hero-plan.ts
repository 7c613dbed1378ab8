// Turns what a file says of a hero into a plan, in which every name is spelt as the packs spell it.

import { featuresOf } from '@encounter-lab/content/heroes/features.ts'
import { ARMORS, WEAPONS } from '@encounter-lab/content/heroes/gear.ts'
import {
  type ClassLevels,
  classesOf,
  classNameOf,
  type HeroPlan,
  HIGHEST_LEVEL,
  levelOf,
  NONE,
} from '@encounter-lab/content/heroes/plan.ts'
import type { Content, Origin } from '@encounter-lab/content/packs/content.ts'
import { itemIn } from '@encounter-lab/content/packs/item-lookup.ts'
import {
  lookUp,
  optionsIn,
  speciesIn,
  spellIn,
  subclassesOf,
  subclassIn,
} from '@encounter-lab/content/packs/lookup.ts'
import type { Feature } from '@encounter-lab/content/packs/schema.ts'
import { STAT_BLOCKS } from '@encounter-lab/content/stat-blocks.ts'
import { findNamed, throwInputError } from '../files/input-error.ts'
import { check, reportingPackErrors } from './packs.ts'
import type { ListedCombatant } from './schema.ts'
import { spellsAtLevel } from './spell-list.ts'

type Named = { readonly name: string }

/** Refuses what `find` doesn't know, with the nearest names among `items`. */
function speller(
  items: readonly Named[],
  noun: string,
  find = (name: string): string | undefined => lookUp(items, name)?.name,
): (name: string, where: string) => string {
  return (name, where) => find(name) ?? findNamed(items, name, noun, where).name
}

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

function classLevelsOf(given: Partial<ClassLevels>, content: Content, where: string): ClassLevels {
  const name = speller(content.classes, 'class')(given.class ?? '', `${where}.class`)
  const subclassNamed = speller(
    [...subclassesOf(content, name), { name: NONE }],
    `${name} subclass`,
    (subclass) => subclassIn(content, name, subclass)?.name,
  )
  return {
    class: name,
    level: checkLevel(given.level, where),
    subclass: given.subclass && subclassNamed(given.subclass, `${where}.subclass`),
  }
}

function checkedClassesOf(listed: ListedCombatant, content: Content, where: string): ClassLevels[] {
  if (!listed.classes) return [classLevelsOf(listed, content, where)]
  const stray = (['class', 'level', 'subclass'] as const).find((key) => listed[key] !== undefined)
  if (stray) throwInputError(`${where}.${stray}`, 'With "classes", this goes inside each of them.')
  const classes = listed.classes.map((one, at) =>
    classLevelsOf(one, content, `${where}.classes[${at}]`),
  )
  const twin = classes.find(
    (one, at) => classes.findIndex((other) => other.class === one.class) < at,
  )
  if (twin) throwInputError(`${where}.classes`, `${twin.class} is listed twice.`)
  const level = levelOf({ classes })
  if (level > HIGHEST_LEVEL)
    throwInputError(
      `${where}.classes`,
      `These come to level ${level}, which is not supported. Heroes go from level 1 to ${HIGHEST_LEVEL}.`,
    )
  return classes
}

/** That of the features that the hero itself holds. */
export const originAt = (where: string): Origin => ({ path: where ? [where] : [], check })

/** All that the hero has at its own levels, and all that it would have at the highest. */
function featuresAtAnyLevel(plan: HeroPlan, content: Content, where: string): Feature[] {
  const highest = classesOf(plan).map((one) => ({ ...one, level: HIGHEST_LEVEL }))
  return [plan, { ...plan, classes: highest }]
    .flatMap((one) => featuresOf(one, content, originAt(where)))
    .map(({ feature }) => feature)
}

/** What `options` and `without` may name. Each stays valid through a change of level. */
function nameableIn(
  plan: HeroPlan,
  content: Content,
  where: string,
): Record<'options' | 'without', Feature[]> {
  const features = featuresAtAnyLevel(plan, content, where)
  return { options: optionsIn(features), without: features }
}

export function planOf(listed: ListedCombatant, content: Content, where: string): HeroPlan {
  const { species, armor, scores, shield, potions, features, options, without } = listed
  const spelt = (
    key: 'weapons' | 'spells' | 'forms' | 'feats' | 'items' | 'options' | 'without',
    spell: ReturnType<typeof speller>,
    names: readonly string[] | undefined = listed[key],
  ): string[] | undefined => names?.map((name, at) => spell(name, `${where}.${key}[${at}]`))
  const classes = checkedClassesOf(listed, content, where)
  const speciesNamed = speller(content.species, 'species', (name) => {
    const found = speciesIn(content, name)
    return found && (found.lineage ?? found.species.name)
  })
  const plan: HeroPlan = {
    ...{ classes, scores, shield, potions, features, options },
    species: species && speciesNamed(species, `${where}.species`),
    armor: armor && speller([...ARMORS, { name: NONE }], 'armour')(armor, `${where}.armor`),
    weapons: spelt('weapons', speller(WEAPONS, 'weapon')),
    spells: spelt(
      'spells',
      speller(content.spells, 'spell', (name) => spellIn(content, name)?.name),
      spellsAtLevel(listed, content),
    ),
    forms: spelt('forms', speller(STAT_BLOCKS, 'creature')),
    feats: spelt('feats', speller(content.feats, 'feat')),
    // The name as given also says what the item is made of.
    items: spelt(
      'items',
      speller(content.items, 'item', (name) => itemIn(content, name) && name),
    ),
  }
  if (!options && !without) return plan
  const nameable = nameableIn(plan, content, where)
  return {
    ...plan,
    options: spelt('options', speller(nameable.options, `${classNameOf(plan)} option`)),
    without: spelt('without', speller(nameable.without, 'feature of this hero')),
  }
}

/** Those of its options and of its features to leave out that it can still name. */
export function validChoicesOf(
  listed: ListedCombatant,
  content: Content,
): Pick<ListedCombatant, 'options' | 'without'> {
  const { options, without } = listed
  const nameable = reportingPackErrors(() => {
    const plan = planOf({ ...listed, options: undefined, without: undefined }, content, '')
    return nameableIn({ ...plan, options }, content, '')
  })
  return {
    options: options?.filter((name) => lookUp(nameable.options, name)),
    without: without?.filter((name) => lookUp(nameable.without, name)),
  }
}
