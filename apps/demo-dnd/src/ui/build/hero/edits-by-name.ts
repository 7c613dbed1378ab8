// Edits of a class or a choice that is given by its name, as the search gives it.

import { SUBCLASS_LEVEL } from '@encounter-lab/content/heroes/classes.ts'
import type { GainedFeature } from '@encounter-lab/content/heroes/features.ts'
import { classesOf } from '@encounter-lab/content/heroes/plan.ts'
import { lookUp } from '@encounter-lab/content/packs/lookup.ts'
import type { ListedCombatant } from '@encounter-lab/lab/encounter/schema.ts'
import { withChoice } from './feat-edits.ts'
import {
  chosenFor,
  including,
  takesSeveral,
  withClassChanged,
  withClasses,
  withOptions,
} from './hero-edits.ts'
import type { HeroView } from './hero-view.ts'

export function classIndexIn({ hero, content }: HeroView, name: string): number {
  const wanted = lookUp(content.classes, name)
  return classesOf(hero).findIndex((one) => wanted && lookUp(content.classes, one.class) === wanted)
}

export function withSubclass(view: HeroView, className: string, subclass: string): ListedCombatant {
  const at = classIndexIn(view, className)
  return at >= 0
    ? withClassChanged(view.hero, at, { subclass })
    : withClasses(view.hero, [
        ...classesOf(view.hero),
        { class: className, level: SUBCLASS_LEVEL, subclass },
      ])
}

export function withClassAt(view: HeroView, name: string, level: number): ListedCombatant {
  const at = classIndexIn(view, name)
  return at >= 0
    ? withClassChanged(view.hero, at, { level })
    : withClasses(view.hero, [...classesOf(view.hero), { class: name, level }])
}

/** Of a choice of several, those that the hero has only by default. */
export function usualOptionsOf({ hero, features }: HeroView, choice: GainedFeature): string[] {
  const named = (hero.options ?? []).flatMap(
    (name) => lookUp(choice.offered?.options ?? [], name) ?? [],
  )
  return takesSeveral(choice) && named.length === 0 ? chosenFor(choice, features) : []
}

export function withOption(
  view: HeroView,
  choiceName: string,
  option: string,
  keepsUsual = true,
): ListedCombatant {
  const choice = view.features.find(({ name, offered }) => offered && name === choiceName)
  if (!choice) return view.hero
  if (!takesSeveral(choice)) return withChoice(view, choice, option)
  const dropped = keepsUsual ? [] : usualOptionsOf(view, choice)
  const kept = chosenFor(choice, view.features).filter((name) => !dropped.includes(name))
  return withOptions(view, choice, including(kept, option))
}
