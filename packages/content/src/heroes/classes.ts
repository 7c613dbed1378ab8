import type { Content, WithOrigin } from '../packs/content.ts'
import { lookUp, subclassIn } from '../packs/lookup.ts'
import type { Magic, UsualBuild } from '../packs/schema.ts'
import { classesOf, type HeroPlan, mainOf } from './plan.ts'

export const SUBCLASS_LEVEL = 3

/** One of a hero's classes. */
export interface TakenClass {
  readonly name: string
  readonly level: number
  readonly heroClass: WithOrigin<'classes'>
  readonly subclass: WithOrigin<'subclasses'> | undefined
  readonly magic: Magic | undefined
}

/** The classes in the plan must exist. */
export function takenClassesOf(plan: HeroPlan, content: Content): TakenClass[] {
  return classesOf(plan).map(({ class: given, level, subclass: chosen }) => {
    const heroClass = lookUp(content.classes, given) as WithOrigin<'classes'>
    const { name } = heroClass
    const named = subclassIn(content, name, chosen ?? heroClass.subclass ?? '')
    const subclass = level >= (named?.level ?? SUBCLASS_LEVEL) ? named : undefined
    return { name, level, heroClass, subclass, magic: subclass?.magic ?? heroClass.magic }
  })
}

/** That of its main class, with the first score of each other class next to its own. */
export function usualBuildOf(classes: readonly TakenClass[]): UsualBuild {
  const buildOf = ({ heroClass, subclass }: TakenClass): UsualBuild => ({
    ...heroClass.usual,
    ...subclass?.usual,
  })
  const main = buildOf(mainOf(classes))
  const firsts = [main, ...classes.map(buildOf)].flatMap(({ priorities }) => priorities.slice(0, 1))
  return { ...main, priorities: [...new Set([...firsts, ...main.priorities])] }
}
