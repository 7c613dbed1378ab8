// A choice such as Fighting Style gives a feat, which a hero that lists its feats has among those.

import type { GainedFeature } from '@encounter-lab/content/heroes/features.ts'
import { lookUp } from '@encounter-lab/content/packs/lookup.ts'
import { FIGHTING_STYLES } from '@encounter-lab/content/stand-ins/feats/fighting-styles.ts'
import type { ListedCombatant } from '@encounter-lab/lab/encounter/schema.ts'
import { chosenFor, including, withOptions } from './hero-edits.ts'
import type { HeroView } from './hero-view.ts'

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

/** While its feats are the usual ones, a fighting style takes the place of the usual one. */
export function withFeat({ hero, feats, features }: HeroView, feat: string): ListedCombatant {
  const replaced =
    hero.feats || feats.includes(feat)
      ? undefined
      : features.find(
          ({ name, parent }) => feats.includes(name) && parent?.offered && couldGive(parent, feat),
        )
  return {
    ...hero,
    feats: including(
      feats.filter((name) => name !== replaced?.name),
      feat,
    ),
  }
}
