// A choice such as Fighting Style gives a feat, which a hero that lists its feats has among those.

import type { GainedFeature } from '@encounter-lab/content/heroes/features.ts'
import { lookUp } from '@encounter-lab/content/packs/lookup.ts'
import { FIGHTING_STYLES } from '@encounter-lab/content/stand-ins/feats/fighting-styles.ts'
import type { ListedCombatant } from '@encounter-lab/lab/encounter/schema.ts'
import { chosenFor, withOptions } from './hero-edits.ts'
import { type HeroView, viewOf } from './hero-view.ts'

const offersFeats = ({ offered }: GainedFeature): boolean =>
  !!offered?.options.some(({ feat }) => feat)

function couldGive(choice: GainedFeature, feat: string): boolean {
  const isStyle = choice.name.endsWith('Fighting Style') && lookUp(FIGHTING_STYLES, feat)
  return !!(isStyle || lookUp(choice.offered?.options ?? [], feat))
}

/** The feat of the hero's list that stands for this choice, if nothing else is chosen for it. */
export function listedFeatFor(
  { hero, features }: HeroView,
  choice: GainedFeature,
): string | undefined {
  const open = features.filter((one) => offersFeats(one) && chosenFor(one, features).length === 0)
  return hero.feats?.filter((feat) => couldGive(choice, feat))[open.indexOf(choice)]
}

/** For a choice of one. It replaces what was chosen, wherever that is written. */
export function withChoice(view: HeroView, choice: GainedFeature, option: string): ListedCombatant {
  const listed = listedFeatFor(view, choice)
  const hero = listed
    ? { ...view.hero, feats: view.feats.filter((feat) => feat !== listed) }
    : view.hero
  return withOptions({ ...view, hero }, choice, [option])
}

/** Those of its usual feats that a class gives, such as a fighting style. */
export function featsOfClasses({ feats, features }: HeroView): string[] {
  return features.flatMap(({ name, parent }) =>
    feats.includes(name) && parent?.kind === 'class' ? name : [],
  )
}

/** A feat that a choice could give takes the place of the usual one, as a fighting style does. */
export function withFeat(view: HeroView, feat: string): ListedCombatant {
  const { file, hero, feats } = view
  const usual = hero.feats ? viewOf(file, { ...hero, feats: undefined }) : view
  const replaceable = usual.features.flatMap(({ name, parent }) =>
    usual.feats.includes(name) &&
    parent?.offered &&
    (!hero.feats || parent.kind === 'class') &&
    couldGive(parent, feat)
      ? name
      : [],
  )
  // What the user names goes to the end, and so is the last to be replaced.
  const replaced =
    lookUp(
      feats.map((name) => ({ name })),
      feat,
    )?.name ?? feats.find((name) => replaceable.includes(name))
  return { ...hero, feats: [...feats.filter((name) => name !== replaced), feat] }
}
