import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import { takesEffect } from '@encounter-lab/rules-5e/schema/support.ts'
import { allSteps } from '@encounter-lab/rules-5e/schema/walk.ts'
import type { StatBlockEntry } from './entry.ts'
import { merge, type StatBlockContext } from './prose/ability-builder.ts'
import { CHOICE_INTRO } from './prose/choices.ts'
import { readTitle } from './title/read.ts'

/**
 * If each of a dragon's breaths is its own entry, they share the uses of the entry that introduces
 * them.
 */
export function shareBreathUses(abilities: Ability[], entries: readonly StatBlockEntry[]): void {
  for (const [at, entry] of entries.entries()) {
    if (CHOICE_INTRO.exec(entry.text)?.[0] !== entry.text) continue
    const { name, cost, uses, missing } = readTitle(entry)
    let next = at + 1
    for (; uses && !missing && /breath$/i.test(entries[next]?.title ?? ''); next++)
      abilities[next] = { ...(abilities[next] as Ability), spends: [{ pool: name, amount: 1 }] }
    if (uses && next > at + 1 && name === abilities[at]?.name)
      abilities[at] = { name, cost, resources: [{ name, ...uses }] }
  }
}

/** The ability with what other entries add to it, such as that using it ends invisibility. */
export function withLinks(ability: Ability, { links = [] }: StatBlockContext): Ability {
  const merged = { ...ability }
  for (const { to, parts } of links) if (to === ability.name && ability.steps) merge(merged, parts)
  return merged
}

export const formsFor = ({ when = [] }: Pick<Ability, 'when'>): string[] =>
  when.flatMap((test) => (test.is === 'form' ? test.names : []))

/** Says where an ability rests on a form or on another ability that its creature does not have in play. */
export function withUnplayedLinksNoted(ability: Ability, all: readonly Ability[]): Ability {
  const isUnplayed = (name: string): boolean => {
    const named = all.filter((other) => other.name === name && other !== ability)
    return (
      named.length > 0 &&
      named.every((other) => other.missing && !takesEffect(other) && !other.casting)
    )
  }
  const steps = allSteps(ability)
  const notes = steps
    .flatMap((step) => (step.do === 'use' ? step.options.filter(isUnplayed) : []))
    .map((name) => `${name}, which it uses, is not played.`)
  const hasForms = (): boolean =>
    all.flatMap(allSteps).some((step) => step.do === 'effect' && step.effect.form)
  const own = formsFor(ability)
  const excludesOwn = (other: Ability): boolean =>
    formsFor(other).length > 0 && !formsFor(other).some((form) => own.includes(form))
  if (own.length > 0 && takesEffect(ability) && all.some(excludesOwn) && !hasForms())
    notes.push('Its forms are not played, so it can always use this.')
  return notes.length > 0
    ? { ...ability, missing: [...(ability.missing ?? []), ...new Set(notes)] }
    : ability
}
