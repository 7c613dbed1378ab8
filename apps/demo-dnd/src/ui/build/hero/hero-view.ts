import {
  type TakenClass,
  takenClassesOf,
  usualBuildOf,
} from '@encounter-lab/content/heroes/classes.ts'
import { featuresOf, type GainedFeature } from '@encounter-lab/content/heroes/features.ts'
import { classesOf } from '@encounter-lab/content/heroes/plan.ts'
import { chosenSpells } from '@encounter-lab/content/heroes/spell-lists.ts'
import type { Content } from '@encounter-lab/content/packs/content.ts'
import { lookUp, speciesIn } from '@encounter-lab/content/packs/lookup.ts'
import type { Pack, UsualBuild } from '@encounter-lab/content/packs/schema.ts'
import { reportingPackErrors } from '@encounter-lab/lab/encounter/packs.ts'
import type { EncounterFile, ListedCombatant } from '@encounter-lab/lab/encounter/schema.ts'
import { spellsAtLevel } from '@encounter-lab/lab/encounter/spell-list.ts'
import { undefinedIfInvalid } from '@encounter-lab/lab/files/input-error.ts'
import { uncheckedContentWith } from '@encounter-lab/lab/heroes/own-packs.ts'
import { type PaperNumbers, paperNumbersOf } from '@encounter-lab/lab/heroes/paper-numbers.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import { memoized } from '@encounter-lab/tabletop/memoized.ts'
import { sheetFor } from '../combatant-edits.ts'
import { libraryPacks } from '../library-packs.ts'

/** A hero with its defaults worked out. An invalid one has as much as can be, so that it can be mended. */
export interface HeroView {
  readonly file: EncounterFile
  readonly hero: ListedCombatant
  readonly content: Content
  /** Whether an edit can add a pack to the file. */
  readonly takesPacks: boolean
  /** Undefined while it is invalid. */
  readonly sheet: Sheet | undefined
  /** Those that exist. */
  readonly classes: readonly TakenClass[]
  readonly usual: UsualBuild | undefined
  /** Those that are left out too. */
  readonly features: readonly GainedFeature[]
  readonly weapons: readonly string[]
  readonly feats: readonly string[]
  /** Those that it lists or usually takes. Its features may give it more. */
  readonly spells: readonly string[]
}

/** The hero after an edit, with the encounter's packs if those change too. */
export interface HeroChange {
  readonly hero: ListedCombatant
  readonly packs?: EncounterFile['packs']
}

export interface HeroProps {
  view: HeroView
  onChange: (hero: ListedCombatant, packs?: EncounterFile['packs']) => void
}

/** The packs of the library that an edit may bring along. */
export const libraryFor = ({ takesPacks }: HeroView): Pack[] => (takesPacks ? libraryPacks() : [])

/** Undefined while it is invalid. */
export const numbersOf = memoized(({ hero, file }: HeroView): PaperNumbers | undefined =>
  undefinedIfInvalid(() => paperNumbersOf(hero, file)),
)

export function viewOf(file: EncounterFile, hero: ListedCombatant): HeroView {
  const content = uncheckedContentWith(file.packs)
  const known = {
    ...hero,
    classes: classesOf(hero).filter((one) => lookUp(content.classes, one.class)),
    species: hero.species && speciesIn(content, hero.species) ? hero.species : undefined,
  }
  const classes = takenClassesOf(known, content)
  const usual = classes.length > 0 ? usualBuildOf(classes) : undefined
  const features =
    (usual && undefinedIfInvalid(() => reportingPackErrors(() => featuresOf(known, content)))) ?? []
  const usualFeats = features.filter(
    ({ name, kind, parent }) =>
      kind === 'feat' && parent?.kind !== 'feat' && !hero.options?.includes(name),
  )
  return {
    ...{ file, hero, content, classes, usual, features },
    takesPacks: true,
    // The search makes a view for each name of a list, and needs the sheet of none.
    get sheet() {
      return sheetFor(file, hero)
    },
    weapons: hero.weapons ?? usual?.weapons ?? [],
    feats: hero.feats ?? usualFeats.map(({ name }) => name),
    spells:
      (usual ? spellsAtLevel(known, content) : hero.spells) ?? chosenSpells({}, classes, content),
  }
}
