import { speciesOf } from '@encounter-lab/content/heroes/features.ts'
import type { Content } from '@encounter-lab/content/packs/content.ts'
import { namesOf, optionsIn, speciesIn } from '@encounter-lab/content/packs/lookup.ts'
import { quoted } from '@encounter-lab/lab/files/input-error.ts'
import { memoized } from '@encounter-lab/tabletop/memoized.ts'
import type { HeroFacts } from '../facts.ts'
import { finderOf, spellingsOf } from '../names.ts'
import type { HeroDraft } from './draft.ts'

/** Finds a species or a lineage among other words. */
export const speciesFinderOf = memoized(({ species }: Content) =>
  finderOf(species.flatMap((one) => [one, ...optionsIn(one.features)]).flatMap(namesOf)),
)

export function fitSpecies(draft: HeroDraft, { species: given }: HeroFacts): void {
  if (!given) return
  const { content, listed } = draft
  // "Elf, High" is a High Elf, but "Elf, Moon" only an Elf.
  const exact = spellingsOf(given)
    .slice(0, 2)
    .flatMap((name) => speciesIn(content, name) ?? [])[0]
  const found = exact ?? speciesIn(content, speciesFinderOf(content)(given)?.name ?? '')
  if (found) {
    listed.species = found.lineage ?? found.species.name
    if (!exact)
      draft.note(`The species ${quoted(given)} is played as ${listed.species}.`, listed.species)
    return
  }
  const usual = speciesOf({}, content).species
  listed.without = usual.features.map(({ name }) => name)
  draft.miss('species', given)
  draft.note(
    `There is no species named ${quoted(given)}, so it is a ${usual.name} without that one’s traits.`,
    usual.name,
  )
}
