// Each returns a changed copy of a hero, and keeps whatever the user gave that can still hold.

import { takenClassesOf } from '@encounter-lab/content/heroes/classes.ts'
import type { GainedFeature } from '@encounter-lab/content/heroes/features.ts'
import { has, WEAPONS, type Weapon } from '@encounter-lab/content/heroes/gear.ts'
import { type ClassLevels, classesOf, levelOf } from '@encounter-lab/content/heroes/plan.ts'
import { highestSpellLevel } from '@encounter-lab/content/heroes/slots.ts'
import type { Content } from '@encounter-lab/content/packs/content.ts'
import { lookUp, normalizedName, spellIn } from '@encounter-lab/content/packs/lookup.ts'
import type { ListedCombatant } from '@encounter-lab/lab/encounter/schema.ts'
import { withChosenSpells } from '@encounter-lab/lab/encounter/spell-list.ts'
import type { HeroView } from './hero-view.ts'

export const including = (names: readonly string[], name: string): string[] =>
  names.some((one) => normalizedName(one) === normalizedName(name)) ? [...names] : [...names, name]

/** One class is written the short way. A lower level sets aside the spells that it has no slot for. */
export function withClasses(
  hero: ListedCombatant,
  classes: readonly ClassLevels[],
): ListedCombatant {
  const [only] = classes.length === 1 ? classes : []
  const [before, after] = [levelOf(hero), levelOf({ classes })]
  const chosenAt = hero.spells && (hero.spellsChosenAt ?? Math.max(before, after))
  return {
    ...hero,
    class: only?.class,
    level: only?.level,
    subclass: only?.subclass,
    classes: only ? undefined : [...classes],
    spellsChosenAt: chosenAt === after ? undefined : chosenAt,
  }
}

export function withClassChanged(
  hero: ListedCombatant,
  at: number,
  change: Partial<ClassLevels>,
): ListedCombatant {
  return withClasses(
    hero,
    classesOf(hero).map((one, index) => (index === at ? { ...one, ...change } : one)),
  )
}

/** The subclass goes, and so do the spells that it then has no slot for. */
export function withClassReplaced(
  hero: ListedCombatant,
  at: number,
  name: string,
  content: Content,
): ListedCombatant {
  if (lookUp(content.classes, classesOf(hero)[at]?.class ?? '')?.name === name) return hero
  const changed = withClassChanged(hero, at, { class: name, subclass: undefined })
  const classes = classesOf(changed).filter((one) => lookUp(content.classes, one.class))
  const highest = highestSpellLevel(takenClassesOf({ classes }, content))
  const spells = hero.spells?.filter(
    (spell) => highest > 0 && (spellIn(content, spell)?.level ?? 0) <= highest,
  )
  return spells?.length
    ? { ...changed, spells }
    : { ...changed, spells: undefined, spellsChosenAt: undefined }
}

export function withSpells(
  { hero, content, classes }: HeroView,
  spells: string[],
): ListedCombatant {
  return classes.length === classesOf(hero).length
    ? withChosenSpells(hero, content, spells)
    : { ...hero, spells }
}

/**
 * The user's first weapon takes the place of the usual one of its kind, or the tactic might go on
 * fighting with that. What is only thrown or shot stays beside a melee weapon, and the other way round.
 */
export function withWeapon({ hero, weapons }: HeroView, weapon: Weapon): ListedCombatant {
  if (hero.weapons) return { ...hero, weapons: [...weapons, weapon.name] }
  const others = weapons.filter((name) => {
    const usual = lookUp(WEAPONS, name)
    return (
      usual && usual !== weapon && (has(weapon, 'ranged') ? !has(usual, 'ranged') : !!usual.range)
    )
  })
  return { ...hero, weapons: [weapon.name, ...others] }
}

/** A usual weapon that needs both hands gives way. One that the user chose stays, with a message. */
export function withShield({ hero, weapons }: HeroView, shield: boolean): ListedCombatant {
  const isInTheWay = (name: string): boolean =>
    WEAPONS.some((one) => one.name === name && has(one, 'twoHanded'))
  return shield && !hero.weapons && weapons.some(isInTheWay)
    ? { ...hero, shield, weapons: weapons.filter((name) => !isInTheWay(name)) }
    : { ...hero, shield }
}

export function chosenFor(choice: GainedFeature, features: readonly GainedFeature[]): string[] {
  return features
    .filter(({ parent, name }) => parent === choice && lookUp(choice.offered?.options ?? [], name))
    .map(({ name }) => name)
}

export const takesSeveral = ({ feature }: GainedFeature): boolean =>
  feature.choice?.count !== undefined

/** Where several may be taken, those that wait for a higher level stay. */
export function withOptions(
  { hero, features }: HeroView,
  choice: GainedFeature,
  chosen: readonly string[],
): ListedCombatant {
  const replaced = (takesSeveral(choice) ? choice.offered : choice.feature.choice)?.options ?? []
  const others = features.filter((one) => one !== choice && one.offered)
  // Another choice may offer the same, as a second Fighting Style does.
  const shared = others
    .flatMap((one) => chosenFor(one, features))
    .filter((name) => lookUp(replaced, name))
  const kept = (hero.options ?? []).filter((name) => !lookUp(replaced, name))
  const options = [...new Set([...kept, ...shared, ...chosen])]
  if (options.length > 0) return { ...hero, options }
  // An empty list would empty its other choices too.
  return {
    ...hero,
    options: others.filter(takesSeveral).flatMap((one) => chosenFor(one, features)),
  }
}

/** "Parry 2", if it has a Parry. */
export function unusedName(name: string, { features, sheet }: HeroView): string {
  const taken = [...features, ...(sheet?.abilities ?? [])]
  let unused = name
  for (let number = 2; lookUp(taken, unused); number++) unused = `${name.slice(0, 90)} ${number}`
  return unused
}
