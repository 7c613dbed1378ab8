import { SPECIES } from '@encounter-lab/content/srd/species.ts'
import { quoted } from '@encounter-lab/lab/files/input-error.ts'
import type { HeroFacts } from '../facts.ts'
import { finderOf, normalizedName } from '../names.ts'
import type { HeroDraft } from './draft.ts'

const LINEAGES: Readonly<Record<string, string>> = {
  ...{ Dragonborn: 'Red', Elf: 'High', Gnome: 'Rock' },
  ...{ Goliath: 'Stone', Tiefling: 'Infernal' },
}

/** Species outside the SRD, listed so that "Aasimar Paladin" is not read as a subclass. */
const PLAYED_AS_HUMAN =
  'Aarakocra Aasimar Changeling Genasi Kenku Lizardfolk Tabaxi Tortle Warforged'

const PLAYED_AS: Readonly<Record<string, string>> = {
  ...Object.fromEntries(PLAYED_AS_HUMAN.split(' ').map((name) => [name, 'Human'])),
  ...{ Drow: 'Elf', Eladrin: 'Elf', Elven: 'Elf', Duergar: 'Dwarf', Dwarven: 'Dwarf' },
  ...{ Svirfneblin: 'Gnome', Goblin: 'Halfling', Kobold: 'Halfling', Firbolg: 'Goliath' },
}

export const findSpecies = finderOf([...SPECIES.map(({ name }) => name), ...Object.keys(PLAYED_AS)])

export function fitSpecies(draft: HeroDraft, { species, resistant }: HeroFacts): void {
  if (!species) return
  const found = findSpecies(species.replace(/^half(?=elf|orc)/i, 'Half-'))
  const name = found ? (PLAYED_AS[found.name] ?? found.name) : 'Human'
  const lineage = LINEAGES[name] ?? ''
  const rest = normalizedName(species).replace(normalizedName(name), '')
  if (name !== 'Human') draft.listed.species = name
  if (rest !== '' && rest !== normalizedName(lineage))
    draft.note(`The species ${quoted(species)} is played as ${`${lineage} ${name}`.trim()}.`, name)
  if (name === 'Dragonborn' && resistant?.length && !/fire/i.test(resistant.join())) {
    draft.listed.without = ['Damage Resistance']
    draft.note('Its Breath Weapon deals fire damage, whatever its ancestry.', name)
  }
}
