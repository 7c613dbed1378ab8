import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { Modifiers } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Hero } from './hero.ts'

type Having<Key extends keyof Ability> = Key extends unknown
  ? Partial<Ability> & { readonly [Own in Key]-?: NonNullable<Ability[Own]> }
  : never

/** What a feature does, or fails to do. It can't be empty, which would read as noncombat. */
export type FeatureAbility = Having<
  'steps' | 'variants' | 'grants' | 'resources' | 'builtIn' | 'missing'
>

/** Changes the hero, and returns the ability that stands for that on its sheet. */
export type ApplyFeature = (hero: Hero) => FeatureAbility

/** In place of what a feature does, where it has no bearing on a fight. */
export const NONCOMBAT = 'noncombat'

/** A hero who is without `parent` is without this one too. */
export type Feature = readonly [
  level: number,
  name: string,
  apply: ApplyFeature | typeof NONCOMBAT,
  parent?: string,
]

export function listOf(names: readonly string[]): string {
  return names.length < 2 ? names.join('') : `${names.slice(0, -1).join(', ')} and ${names.at(-1)}`
}

export function hasFeature({ features }: Pick<Hero, 'features'>, wanted: string): boolean {
  return features.some(([, name]) => name === wanted)
}

export function grants(modifiers: Modifiers, builtIn?: string): ApplyFeature {
  return () => ({ grants: modifiers, ...(builtIn && { builtIn }) })
}

/** For a feature that another one carries out. */
export function builtIn(text: string): ApplyFeature {
  return () => ({ builtIn: text })
}

export function notPlayed(note: string): ApplyFeature {
  return () => ({ missing: [note] })
}

/** A feature that consists in others, such as a subclass or a choice. Its text names them. */
export function heading(
  level: number,
  name: string,
  parts: readonly Feature[] = [],
): [Feature, ...Feature[]] {
  const apply: ApplyFeature = ({ features }) => {
    const names = features.flatMap(([, part, , parent]) => (parent === name ? part : []))
    return { builtIn: `Gives it ${listOf(names) || 'what is chosen for it'}.` }
  }
  return [
    [level, name, apply],
    ...parts.map(([from, part, does, parent = name]): Feature => [from, part, does, parent]),
  ]
}

/** The features that are left when these are taken away. */
export function leaveOut(features: readonly Feature[], names: readonly string[] = []): Feature[] {
  const isGone = ([, name, , parent]: Feature): boolean =>
    names.includes(name) || features.some((other) => other[1] === parent && isGone(other))
  return features.filter((feature) => !isGone(feature))
}
