import { budgetOf } from '@encounter-lab/content/budget.ts'
import { takenClassesOf } from '@encounter-lab/content/heroes/classes.ts'
import { featuresOf } from '@encounter-lab/content/heroes/features.ts'
import { type ClassLevels, HIGHEST_LEVEL } from '@encounter-lab/content/heroes/plan.ts'
import { highestSpellLevel } from '@encounter-lab/content/heroes/slots.ts'
import { BUILT_IN } from '@encounter-lab/content/packs/built-in.ts'
import { subclassesOf } from '@encounter-lab/content/packs/lookup.ts'
import type { ListedCombatant } from '@encounter-lab/lab/encounter/schema.ts'
import { sheetOf } from '@encounter-lab/lab/encounter/sheets.ts'
import { undefinedIfInvalid } from '@encounter-lab/lab/files/input-error.ts'
import { foesOf, hallsOf, SeededRandom } from './random-encounter.ts'

function namesFrom(random: SeededRandom, all: readonly { name: string }[], most: number): string[] {
  const count = all.length > 0 ? random.between(0, most) : 0
  return [...new Set(Array.from({ length: count }, () => random.pick(all).name))]
}

function classesAt(random: SeededRandom, level: number): ClassLevels[] {
  const first = random.pick(BUILT_IN.classes).name
  const second = random.pick(BUILT_IN.classes.filter(({ name }) => name !== first)).name
  const secondLevel = random.between(0, 2) === 0 ? random.between(0, level - 1) : 0
  return [
    { class: first, level: level - secondLevel },
    { class: second, level: secondLevel },
  ]
    .filter((one) => one.level > 0)
    .map((one) => ({ ...one, subclass: random.pick(subclassesOf(BUILT_IN, one.class)).name }))
}

/** Any mixture of what is built in, whether a player would choose it or not. */
function randomHero(random: SeededRandom, level: number): ListedCombatant {
  const plain = {
    classes: classesAt(random, level),
    species: random.pick(BUILT_IN.species).name,
    feats: namesFrom(random, BUILT_IN.feats, 3),
  }
  const canUse = (item: string): unknown =>
    undefinedIfInvalid(() => sheetOf({ ...plain, items: [item] }))
  const items = namesFrom(random, BUILT_IN.items, 3).filter(canUse)
  const highest = highestSpellLevel(takenClassesOf(plain, BUILT_IN))
  const castable = BUILT_IN.spells.filter(({ castings, level }) => castings && level <= highest)
  const options = featuresOf(plain).flatMap(({ offered }) =>
    offered ? namesFrom(random, offered.options, offered.count) : [],
  )
  return {
    ...plain,
    items,
    options,
    spells: highest > 0 ? namesFrom(random, castable, 8) : undefined,
  }
}

/** An encounter file with three such heroes, of any level. */
export function randomBuildEncounter(seed: number): object {
  const random = new SeededRandom(`build ${seed}`)
  const level = random.between(1, HIGHEST_LEVEL)
  const levels = [level, level, level]
  return {
    party: levels.map(() => randomHero(random, level)),
    foes: foesOf(random, budgetOf(levels, 'high'), levels.length),
    map: hallsOf(random),
  }
}
