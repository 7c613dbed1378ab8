import type { Spell } from '../../spells/book.ts'
import type { Recipes } from '../../spells/spell.ts'

/** Its level, its school, the classes that have it with spaces between them, and its components. */
type Heading = readonly [level: number, school: string, classes: string, components: string]

/** The first of several names is the one that it goes by. Without a recipe, it has no bearing on a fight. */
export function spell(
  names: string | readonly [string, ...string[]],
  [level, school, classes, components]: Heading,
  recipe?: Recipes[string],
): Spell {
  const [name, ...aliases] = typeof names === 'string' ? [names] : names
  return {
    name,
    ...(aliases.length > 0 && { aliases }),
    level,
    school,
    classes: classes.split(' '),
    components,
    inCombat: !!recipe,
    ...recipe,
  }
}

export const instantaneous: typeof spell = (...given) => ({
  ...spell(...given),
  isInstantaneous: true,
})

export const ARCANE = 'Sorcerer Warlock Wizard'
