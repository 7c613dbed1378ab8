import type { Content, WithOrigin } from '../packs/content.ts'
import { lookUp, optionsIn, subclassIn } from '../packs/lookup.ts'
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
  /** As its subclass and the options that the hero names have changed it. */
  readonly usual: UsualBuild
}

/** The classes in the plan must exist. */
export function takenClassesOf(plan: HeroPlan, content: Content): TakenClass[] {
  return classesOf(plan).map(({ class: given, level, subclass: chosen }) => {
    const heroClass = lookUp(content.classes, given) as WithOrigin<'classes'>
    const { name } = heroClass
    const named = subclassIn(content, name, chosen ?? heroClass.subclass ?? '')
    const subclass = level >= (named?.level ?? SUBCLASS_LEVEL) ? named : undefined
    const options = optionsIn(heroClass.features).filter(
      (option) => option.usual && plan.options?.some((one) => lookUp([option], one)),
    )
    const usual = Object.assign(
      {},
      heroClass.usual,
      ...options.map((option) => option.usual),
      subclass?.usual,
    )
    return { name, level, heroClass, subclass, magic: subclass?.magic ?? heroClass.magic, usual }
  })
}

const ARMOR_WEIGHTS = ['heavy', 'medium', 'light'] as const

/** A class that is not the first gives less training, and the hero wears what it is left with. */
function wearableArmor(classes: readonly TakenClass[], { armor }: UsualBuild): UsualBuild['armor'] {
  if (armor === 'none' || !mainOf(classes).heroClass.training.armor.includes(armor)) return armor
  const trained = classes.flatMap(
    ({ heroClass }, at) => heroClass[at === 0 ? 'training' : 'multiclassTraining'].armor,
  )
  return (
    ARMOR_WEIGHTS.slice(ARMOR_WEIGHTS.indexOf(armor)).find((weight) => trained.includes(weight)) ??
    'none'
  )
}

/** That of its main class, with the scores that its classes need before the rest. */
export function usualBuildOf(classes: readonly TakenClass[]): UsualBuild {
  const main = mainOf(classes).usual
  if (classes.length === 1) return main
  const needed = [mainOf(classes), ...classes].flatMap((one) => [
    ...one.usual.priorities.slice(0, 1),
    ...(one.heroClass.primary ?? []),
  ])
  return {
    ...main,
    priorities: [...new Set([...needed, ...main.priorities])],
    armor: wearableArmor(classes, main),
  }
}
