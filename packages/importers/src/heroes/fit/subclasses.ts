import { SUBCLASS_LEVEL } from '@encounter-lab/content/heroes/classes.ts'
import { type ClassLevels, NONE } from '@encounter-lab/content/heroes/plan.ts'
import type { Content } from '@encounter-lab/content/packs/content.ts'
import { lookUp, namesOf, subclassesOf, subclassIn } from '@encounter-lab/content/packs/lookup.ts'
import type { HeroClass, Subclass } from '@encounter-lab/content/packs/schema.ts'
import { quoted } from '@encounter-lab/lab/files/input-error.ts'
import { findBySpelling, hasOneSlip } from '../names.ts'
import type { HeroDraft } from './draft.ts'
import { chooseByName } from './options.ts'

export interface FittedClass {
  readonly heroClass: HeroClass
  readonly level: number
  /** In the source's words. */
  readonly subclass?: string | undefined
}

/** "Evocation Wizard" and "Circle of the Land (Arid)" count too. */
function matchSubclass(content: Content, { name }: HeroClass, given: string): Subclass | undefined {
  const words = given.split(' ').filter((word) => word.toLowerCase() !== name.toLowerCase())
  const find = (spelling: string): Subclass | undefined => subclassIn(content, name, spelling)
  return find(given) ?? findBySpelling(words.join(' '), find)
}

/**
 * Gives each name to a class that has such a subclass. Any other goes by its place, or else to the
 * highest class that is still without one.
 */
function withSubclasses(
  draft: HeroDraft,
  classes: readonly FittedClass[],
  names: readonly string[],
): FittedClass[] {
  const given = new Map<FittedClass, string>()
  const isFree = (one: FittedClass): boolean => !given.has(one)
  const byLevel = classes.toSorted((one, other) => other.level - one.level)
  const inPlace = (at: number): FittedClass[] =>
    names.length === classes.length ? classes.slice(at, at + 1) : []
  let unmatched = [...names.entries()].filter(([, name]) => name)
  for (const candidatesFor of [inPlace, () => byLevel])
    unmatched = unmatched.filter(([at, name]) => {
      const owner = candidatesFor(at).find(
        (one) => isFree(one) && matchSubclass(draft.content, one.heroClass, name),
      )
      if (owner) given.set(owner, name)
      return !owner
    })
  for (const [at, name] of unmatched) {
    const owner = [...inPlace(at), ...byLevel].find(isFree)
    if (owner) given.set(owner, name)
    else if (name !== NONE) {
      draft.miss('subclass', name)
      draft.leaveOut('A subclass that fits none of its classes is', [name])
    }
  }
  return classes.map((one) => ({ ...one, subclass: given.get(one) ?? one.subclass }))
}

function subclassOf(
  draft: HeroDraft,
  { heroClass, level, subclass: given }: FittedClass,
): string | undefined {
  const { content } = draft
  if (given === NONE) return NONE
  if (!given) {
    if (level < SUBCLASS_LEVEL || !heroClass.subclass) return undefined
    if (draft.isClassGuessed) return NONE
    const text = `No subclass is given for its ${heroClass.name} levels, so it has the usual one, ${heroClass.subclass}.`
    draft.remarks.push(text)
    return undefined
  }
  const exact = matchSubclass(content, heroClass, given)
  const subclass =
    exact ??
    subclassesOf(content, heroClass.name).find((one) =>
      namesOf(one).some((name) => hasOneSlip(given, name)),
    )
  if (!subclass) {
    draft.miss('subclass', given)
    const text = `There is no ${heroClass.name} subclass named ${quoted(given)}, so it has none.`
    draft.note(text, NONE)
    return NONE
  }
  if (!exact) draft.remarkOnReading(given, subclass.name)
  if (!lookUp([subclass], given)) chooseByName(draft, subclass, given)
  const first = subclass.level ?? SUBCLASS_LEVEL
  if (level < first) {
    const text = `By the 2024 rules, ${subclass.name} gives nothing before ${heroClass.name} level ${first}.`
    draft.note(text, subclass.name)
  }
  return subclass.name
}

/** `names` are the subclasses for which the source doesn't say whose they are. */
export function fitSubclasses(
  draft: HeroDraft,
  classes: readonly FittedClass[],
  names: readonly string[],
): ClassLevels[] {
  return withSubclasses(draft, classes, names).map((one) => ({
    class: one.heroClass.name,
    level: one.level,
    subclass: subclassOf(draft, one),
  }))
}
