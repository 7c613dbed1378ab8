import type { Pack } from '@encounter-lab/content/packs/schema.ts'
import { combatant, type ListedCombatant } from '@encounter-lab/lab/encounter/schema.ts'
import { conform } from '@encounter-lab/lab/files/json.ts'
import { packsNeededBy } from '@encounter-lab/lab/heroes/own-packs.ts'
import { listText } from '@encounter-lab/lab/text/words.ts'
import { SCORES } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { HeroFacts } from './facts.ts'
import { fitArmor } from './fit/armor.ts'
import { fitClasses } from './fit/classes.ts'
import { HeroDraft, type Missing } from './fit/draft.ts'
import { fitFeats } from './fit/feats.ts'
import { fitFeatures } from './fit/features.ts'
import { dropUnattunable, fitItems } from './fit/items.ts'
import { fitNumbers } from './fit/numbers.ts'
import { fitOptions } from './fit/options.ts'
import { fitSpecies } from './fit/species.ts'
import { fitSpells } from './fit/spells.ts'
import { fitStartingState } from './fit/starting-state.ts'
import { fitWeapons } from './fit/weapons.ts'
import { checkLimits } from './limits.ts'

export interface ImportedHero {
  listed: ListedCombatant
  /** Those of the user's packs that it needs. */
  packs?: Pack[]
  /** What its source named and the fight lacks. */
  missing: Missing[]
  /** The row or the fields as the user gave them, in plain text. */
  source: string
  /** What was approximated, which `listed` also keeps, followed by what was assumed. */
  notes: string[]
}

function remarkOnDefaults(draft: HeroDraft, facts: HeroFacts): void {
  const { listed } = draft
  const usual = Object.entries({
    'ability scores': SCORES.some((score) => !listed.scores?.[score]),
    armour: !listed.armor && facts.ac === undefined,
    weapons: !facts.weapons?.length || !listed.weapons,
    spells: !facts.spells && draft.classes.some(({ magic }) => magic),
    feats: !listed.feats,
  }).flatMap(([what, isUsual]) => (isUsual ? what : []))
  if (usual.length > 0)
    draft.remarks.push(
      `Where none are given, it has the ${draft.mainClass.name}’s usual ${listText(usual)}.`,
    )
}

/** Builds the hero from the content, with the source's own numbers. Throws an `InputError`. */
export function importedHero(
  facts: HeroFacts,
  source: string,
  packs?: readonly Pack[],
): ImportedHero {
  checkLimits(facts)
  const draft = new HeroDraft(packs)
  const { listed, notes, remarks } = draft
  Object.assign(listed, {
    name: facts.name || undefined,
    scores: facts.scores,
    potions: facts.potions,
  })
  fitClasses(draft, facts)
  fitSpecies(draft, facts)
  const features = fitFeats(draft, facts)
  fitArmor(draft, facts)
  fitItems(draft, facts)
  fitWeapons(draft, facts)
  fitOptions(draft, facts)
  dropUnattunable(draft)
  fitSpells(draft, facts)
  fitFeatures(draft, features)
  const sheet = draft.sheet()
  fitNumbers(draft, facts, sheet)
  fitStartingState(draft, facts, sheet)
  remarkOnDefaults(draft, facts)
  for (const gap of facts.caveats ?? []) draft.note(gap)
  if (notes.length > 0) listed.notes = notes
  return {
    // The round trip leaves out the keys that hold nothing.
    listed: conform(combatant, JSON.parse(JSON.stringify(listed))),
    packs: packsNeededBy([listed], packs),
    missing: draft.missingFrom(sheet),
    source,
    notes: [...notes.map(({ text }) => text), ...(facts.remarks ?? []), ...remarks],
  }
}
