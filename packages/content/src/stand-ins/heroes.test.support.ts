import type { ListedCombatant } from '@encounter-lab/lab/encounter/schema.ts'
import { optionsIn } from '../packs/lookup.ts'
import type { Feature } from '../packs/schema.ts'
import { STAND_INS } from './pack.ts'

export interface StandIn {
  readonly name: string
  readonly features: readonly Feature[]
  /** Heroes of different kinds that have it, each beside the same hero without it. */
  readonly heroes: readonly (readonly [ListedCombatant, ListedCombatant])[]
}

/** Between them, they can use any feat or species. */
const ANYONE: readonly ListedCombatant[] = [
  { class: 'Fighter', weapons: ['Glaive', 'Heavy Crossbow', 'Javelin'] },
  { class: 'Wizard' },
  { class: 'Fighter', weapons: ['Warhammer', 'Rapier'], shield: true },
  { class: 'Rogue', weapons: ['Shortsword', 'Scimitar', 'Hand Crossbow'] },
  { class: 'Cleric' },
  { class: 'Monk' },
  { class: 'Ranger' },
  { class: 'Sorcerer' },
]

const { classes = [], subclasses = [], species = [], feats = [] } = STAND_INS

export const STAND_IN_HEROES: readonly StandIn[] = [
  ...classes.map(
    ({ name, features }): StandIn => ({
      ...{ name, features },
      heroes: [[{ class: name, subclass: 'None' }, { class: 'Fighter' }]],
    }),
  ),
  ...subclasses.map(
    (subclass): StandIn => ({
      name: subclass.name,
      features: [subclass],
      heroes: [undefined, ['Rapier']].map((weapons) => [
        { class: subclass.class, weapons, subclass: subclass.name },
        { class: subclass.class, weapons, subclass: 'None' },
      ]),
    }),
  ),
  ...species.map(
    ({ name, features }): StandIn => ({
      ...{ name, features },
      heroes: ANYONE.map((hero) => [
        { ...hero, species: name, feats: [] },
        { ...hero, species: name, feats: [], without: features.map((feature) => feature.name) },
      ]),
    }),
  ),
  ...feats.map(
    (feat): StandIn => ({
      name: feat.name,
      features: [feat],
      heroes: ANYONE.map((hero) => [
        { ...hero, feats: [feat.name] },
        { ...hero, feats: [] },
      ]),
    }),
  ),
]

/** Nothing, for its usual options, and then each option by itself. */
export function optionListsOf({ features }: StandIn): (string[] | undefined)[] {
  return [undefined, ...optionsIn(features).map(({ name }) => [name])]
}
