import type { Score } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Feature } from '../packs/schema.ts'

export const HIGHEST_LEVEL = 20

/** In place of the name of an armour or a subclass. */
export const NONE = 'None'

export interface ClassLevels {
  readonly class: string
  readonly level: number
  readonly subclass?: string | undefined
}

/**
 * A hero as a user asks for one. Whatever it leaves out is the class's default. `class`, `level`
 * and `subclass` are the short way to give one class.
 */
export interface HeroPlan extends Partial<ClassLevels> {
  /** In the order in which they were taken. */
  readonly classes?: readonly ClassLevels[]
  readonly species?: string
  /** Final but for what an item does to them. */
  readonly scores?: Readonly<Partial<Record<Score, number>>>
  readonly armor?: string
  readonly shield?: boolean
  /** Those that come first are the mastered ones. */
  readonly weapons?: readonly string[]
  readonly spells?: readonly string[]
  /** Fighting styles among them. */
  readonly feats?: readonly string[]
  /** What it takes where a feature has a choice. */
  readonly options?: readonly string[]
  readonly items?: readonly string[]
  /** Those that are in no pack. */
  readonly features?: readonly Feature[]
  readonly potions?: number
  /** The Beasts that its Wild Shape and Polymorph can give. */
  readonly forms?: readonly string[]
  readonly without?: readonly string[]
}

/** None for a monster. */
export function classesOf({
  classes,
  class: name,
  level = 1,
  subclass,
}: HeroPlan): readonly ClassLevels[] {
  return classes ?? (name === undefined ? [] : [{ class: name, level, subclass }])
}

export function isHero(plan: HeroPlan): boolean {
  return plan.class !== undefined || plan.classes !== undefined
}

/** Of all its classes together. */
export function levelOf(plan: HeroPlan): number {
  return classesOf(plan).reduce((sum, { level }) => sum + level, 0)
}

/** The first of those that it has most levels in. */
export function mainOf<One extends { readonly level: number }>(classes: readonly One[]): One {
  return classes.reduce((main, one) => (one.level > main.level ? one : main))
}

/** "Paladin / Warlock". */
export function classNameOf(plan: HeroPlan): string {
  return classesOf(plan)
    .map((one) => one.class)
    .join(' / ')
}

/** "Paladin 12 / Warlock 2". */
export function classLevelsText(plan: HeroPlan): string {
  return classesOf(plan)
    .map((one) => `${one.class} ${one.level}`)
    .join(' / ')
}

/** Its main class takes each level that is gained, and gives up each that is lost. */
export function withTotalLevel<Plan extends HeroPlan>(plan: Plan, level: number): Plan {
  if (!plan.classes) return { ...plan, level }
  const change = level - levelOf(plan)
  if (change === 0) return plan
  const main = mainOf(plan.classes)
  const hasOnlyFirstLevels = change < 0 && main.level === 1 && plan.classes.length > 1
  const by = change > 0 || plan.classes.length === 1 ? change : -1
  const classes = hasOnlyFirstLevels
    ? plan.classes.slice(0, -1)
    : plan.classes.map((one) => (one === main ? { ...one, level: one.level + by } : one))
  return withTotalLevel({ ...plan, classes }, level)
}
