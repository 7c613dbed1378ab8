// What the formulas of a feature can name.

import { ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import { changes, spellChange, weaponChange } from '../packs/changes.ts'
import type { Origin } from '../packs/content.ts'
import type { Scope } from '../packs/formula.ts'
import { lookUp, spellIn } from '../packs/lookup.ts'
import { PackError, under } from '../packs/pack-error.ts'
import type { Templates } from '../packs/schema.ts'
import { expand } from '../packs/template.ts'
import { gapOf } from '../spells/book.ts'
import { STAT_BLOCKS } from '../stat-blocks.ts'
import type { GainedFeature } from './features.ts'
import { has, WEAPONS } from './gear.ts'
import { type Hero, hasFeature } from './hero.ts'
import { highestSpellLevel, slotsOf } from './slots.ts'
import {
  castingNumbersOf,
  classesThatList,
  isOfClass,
  slotLevelsOf,
  spellNamesOf,
} from './spell-lists.ts'
import { isTrainedByClass } from './weapon-facts.ts'

type Owner = Pick<GainedFeature, 'name' | 'level' | 'taken' | 'base' | 'copies'>

function spellFunctions(hero: Hero, { taken }: Owner): Scope {
  const { plan, content, classes } = hero
  return {
    slotLevels: () => slotLevelsOf(hero),
    slotsAt: (level: unknown) => slotsOf(hero.castingClasses)[Number(level) - 1] ?? 0,
    levelOfSpell: (name: unknown) => spellIn(content, String(name))?.level,
    isOnSpellList: (name: unknown) => {
      const spell = spellIn(content, String(name))
      return !!spell && classesThatList(hero, spell).length > 0
    },
    isSpell: (name: unknown) => !!spellIn(content, String(name)),
    /** The spells that it has from outside the feature's class, with those of its items. */
    otherSpells: () =>
      [...new Set([...spellNamesOf(hero), ...hero.freeCastings.map(({ spell }) => spell)])].filter(
        (name) => {
          const spell = spellIn(content, name)
          return spell && !isOfClass(hero, spell, taken)
        },
      ),
    /** Those of this level that it has from the feature's class. */
    classSpells: (level: unknown) =>
      spellNamesOf(hero).filter((name) => {
        const spell = spellIn(content, name)
        return spell && spell.level === level && isOfClass(hero, spell, taken)
      }),
    /** The first spell of this level that it lists and no class of its own can cast, perhaps from one class's list. */
    listedSpell: (level: unknown, list?: unknown) =>
      (plan.spells ?? [])
        .flatMap((name) => spellIn(content, name) ?? [])
        .filter((spell) => list === undefined || spell.classes.includes(String(list)))
        .find(
          (spell) =>
            spell.inCombat && spell.level === level && spell.level > highestSpellLevel(classes),
        )?.name,
    automatedSpells: (list: unknown, least: unknown, most: unknown) =>
      content.spells
        .filter(
          (spell) =>
            spell.classes.includes(String(list)) &&
            spell.inCombat &&
            !gapOf(spell) &&
            !spell.origin.caveat,
        )
        .filter(({ level }) => level >= Number(least) && level <= Number(most))
        .map(({ name }) => name),
  }
}

/** Those of the hero's forms that are within these limits. */
function listedBeasts({ plan }: Hero, highestCr: unknown, mayFly: unknown): string[] {
  return [...new Set(plan.forms)].filter((form) =>
    STAT_BLOCKS.some(
      ({ name, types, cr, speeds }) =>
        name === form &&
        types.includes('beast') &&
        !types.includes('swarm') &&
        cr <= Number(highestCr) &&
        (mayFly || !speeds.fly),
    ),
  )
}

export function scopeOf(hero: Hero, owner: Owner): Scope {
  const { name, level, taken, base, copies = 1 } = owner
  const { sheet, modifiers } = hero
  const weapons = [...new Set(hero.weapons)]
  return {
    ...hero.values,
    ...modifiers,
    ...castingNumbersOf(hero, taken),
    ...spellFunctions(hero, owner),
    ...{ name, level, base, copies },
    characterLevel: hero.level,
    proficiency: hero.proficiency,
    scores: sheet.scores,
    wrestling: modifiers[sheet.wrestles ?? 'str'],
    armor: hero.armor?.weight ?? 'none',
    armorTraining: hero.armorTraining,
    isSlowedByArmor: sheet.scores.str < (hero.armor?.strength ?? 0),
    shield: hero.hasShield,
    speed: sheet.speeds.walk,
    darkvision: sheet.senses?.darkvision ?? 0,
    types: sheet.types,
    isTrainedWith: (wanted: unknown) =>
      WEAPONS.some((weapon) => weapon.name === wanted && isTrainedByClass(hero, weapon)),
    weapons: weapons.map((weapon) => weapon.name),
    meleeWeapons: weapons.filter((weapon) => !has(weapon, 'ranged')).map((weapon) => weapon.name),
    rangedWeapons: weapons.filter((weapon) => has(weapon, 'ranged')).map((weapon) => weapon.name),
    weaponsThatAre: (property: unknown) =>
      weapons
        .filter(({ properties }) => properties.some((one) => one === property))
        .map((weapon) => weapon.name),
    /** The farthest that it can attack with that weapon. */
    rangeOf: (wanted: unknown) => {
      const weapon = weapons.find((one) => one.name === wanted)
      return weapon && (weapon.range?.[1] ?? (has(weapon, 'reach') ? 10 : 5))
    },
    has: (feature: unknown) => hasFeature(hero, feature),
    levelIn: (wanted: unknown) => hero.classes.find((one) => one.name === wanted)?.level ?? 0,
    listedBeasts: (highestCr: unknown, mayFly: unknown) => listedBeasts(hero, highestCr, mayFly),
  }
}

/** Each value may use those before it. */
export function withValues(scope: Scope, values: Scope = {}): Record<string, unknown> {
  const known: Record<string, unknown> = {}
  for (const [name, template] of Object.entries(values))
    known[name] = under([name], () => expand(template, { ...scope, ...known }))
  return known
}

interface Filled {
  readonly templates: Templates
  readonly origin: Origin
  readonly scope: Scope
}

function blockOf(hero: Hero, { feature, origin }: GainedFeature, scope: Scope): Filled | undefined {
  if (feature.block === undefined) return undefined
  const block = lookUp(hero.content.blocks, feature.block)
  if (!block)
    throw new PackError(`There is no block named "${feature.block}".`, [...origin.path, 'block'])
  const usual = Object.fromEntries(block.parameters.map(({ name, usual }) => [name, usual]))
  const stray = Object.keys(feature.with ?? {}).find((name) => !Object.hasOwn(usual, name))
  const path = [...origin.path, 'with']
  if (stray)
    throw new PackError(
      `${block.name} has no parameter "${stray}". It has ${Object.keys(usual).join(', ')}.`,
      path,
    )
  const parameters = under(path, () => withValues(scope, { ...usual, ...feature.with }))
  return {
    templates: block,
    // A fault in one of our blocks can only come from what was put into it.
    origin: block.origin.check ? block.origin : { ...origin, path },
    scope: { ...scope, ...parameters },
  }
}

const SCHEMAS = { ability, changes, weaponChange, spellChange }

/** What one of a feature's templates comes to. The keys of its own replace those of its block. */
export function expandFeature<Key extends keyof Templates>(
  hero: Hero,
  gained: GainedFeature,
  key: Key,
  more?: Scope,
): Templates[Key] {
  const { feature, origin, name } = gained
  if (feature[key] === undefined && feature.block === undefined) return undefined
  const scope = { ...scopeOf(hero, gained), ...more }
  const block = blockOf(hero, gained, scope)
  const results = [
    ...(block ? [block] : []),
    { templates: feature, origin, scope: block?.scope ?? scope },
  ].flatMap((one) => {
    const path = [...one.origin.path, key]
    const result = under(path, () => expand(one.templates[key], one.scope))
    if (!result) return []
    const { check } = one.origin
    if (!check) return result
    if (key !== 'ability' || typeof result !== 'object' || Array.isArray(result))
      return check(SCHEMAS[key], result, path)
    const { name: _, cost, ...rest } = check(ability, { name, cost: 'passive', ...result }, path)
    return 'cost' in result ? { cost, ...rest } : rest
  })
  return results.length > 0 ? Object.assign({}, ...results) : undefined
}
