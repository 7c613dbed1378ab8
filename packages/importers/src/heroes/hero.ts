import { combatant, type ListedCombatant } from '@encounter-lab/lab/encounter/schema.ts'
import { sheetOf } from '@encounter-lab/lab/encounter/sheets.ts'
import { throwInputError } from '@encounter-lab/lab/files/input-error.ts'
import { conform } from '@encounter-lab/lab/files/json.ts'
import { listText } from '@encounter-lab/lab/text/words.ts'
import { SCORE_NAMES, SCORES } from '@encounter-lab/rules-5e/schema/terms.ts'
import { CompiledCreature } from '@encounter-lab/rules-5e/state/compiled-creature.ts'
import type { HeroFacts } from './facts.ts'
import { fitClass, LAST_LEVEL } from './fit/class.ts'
import { HeroDraft } from './fit/draft.ts'
import { fitFeats, noteMissingFeatures } from './fit/feats.ts'
import { fitGear } from './fit/gear.ts'
import { fitNumbers } from './fit/numbers.ts'
import { fitSpecies } from './fit/species.ts'
import { fitSpells } from './fit/spells.ts'
import { fitStartingState } from './fit/starting-state.ts'

export interface ImportedHero {
  listed: ListedCombatant
  /** The row or the fields as the user gave them, in plain text. */
  source: string
  /** What was approximated, which `listed` also keeps, followed by what was assumed. */
  notes: string[]
}

const MOST_CLASSES = 13
const MOST_NAMES = 500

function checkRange(what: string, value: number | undefined, least: number, most: number): void {
  if (value === undefined || (Number.isInteger(value) && value >= least && value <= most)) return
  throwInputError('', `${what} can’t be ${value}. Give a whole number from ${least} to ${most}.`)
}

function checkLimits(facts: HeroFacts): void {
  const { classes, weapons, spells, feats, features } = facts
  if (classes.length > MOST_CLASSES)
    throwInputError('', `This is past the limit of ${MOST_CLASSES} classes.`)
  if ([weapons, spells, feats, features].some((names = []) => names.length > MOST_NAMES))
    throwInputError('', `This is past the limit of ${MOST_NAMES} weapons, spells or features.`)
  for (const { level } of [facts, ...classes]) checkRange('The level', level, 1, LAST_LEVEL)
  for (const score of SCORES) checkRange(SCORE_NAMES[score], facts.scores?.[score], 1, 30)
  checkRange('The AC', facts.ac, 1, 50)
  checkRange('The hit point maximum', facts.hp, 1, 1000)
  checkRange('The hit points left', facts.hpLeft, 0, 1000)
  checkRange('The temporary hit points', facts.temporaryHp, 0, 1000)
  checkRange('The initiative bonus', facts.initiative, -10, 30)
  checkRange('The speed', facts.speeds?.walk, 0, 1000)
  checkRange('The number of potions', facts.potions, 0, 20)
}

function remarkOnDefaults(
  { listed, remarks }: HeroDraft,
  facts: HeroFacts,
  isCaster: boolean,
): void {
  const usual = Object.entries({
    'ability scores': SCORES.some((score) => !listed.scores?.[score]),
    armour: !listed.armor && facts.ac === undefined,
    weapons: !facts.weapons?.length || !listed.weapons,
    spells: isCaster && !facts.spells?.length,
    feats: !listed.feats,
  }).flatMap(([what, isUsual]) => (isUsual ? what : []))
  if (usual.length > 0)
    remarks.push(`Where none are given, it has the ${listed.class}’s usual ${listText(usual)}.`)
}

/**
 * Builds the closest hero that is supported, with the source's own numbers. Throws an `InputError`.
 */
export function importedHero(facts: HeroFacts, source: string): ImportedHero {
  checkLimits(facts)
  const draft = new HeroDraft()
  const { listed, extras, notes, remarks } = draft
  Object.assign(listed, {
    name: facts.name || undefined,
    scores: facts.scores,
    potions: facts.potions,
  })
  extras.push(...(facts.extras ?? []))
  const classFit = fitClass(draft, facts)
  fitSpecies(draft, facts)
  fitGear(draft, facts, classFit)
  fitSpells(draft, facts, classFit)
  const others = fitFeats(draft, facts, classFit)
  const sheet = sheetOf({ ...listed, extras })
  noteMissingFeatures(draft, others, sheet, classFit)
  // Spells take most of the time to compile, and change none of the numbers that are needed here.
  const abilities = sheet.abilities.filter(({ variants }) => !variants?.some(({ spell }) => spell))
  const compiled = new CompiledCreature({ ...sheet, abilities }, [])
  fitNumbers(draft, facts, classFit, sheet)
  fitStartingState(draft, facts, classFit, compiled)
  remarkOnDefaults(draft, facts, !!classFit.heroClass.magic)
  for (const gap of facts.caveats ?? []) draft.note(gap)
  if (extras.length > 0) listed.extras = extras
  if (notes.length > 0) listed.notes = notes
  return {
    // The round trip leaves out the keys that hold nothing.
    listed: conform(combatant, JSON.parse(JSON.stringify(listed))),
    source,
    notes: [...notes.map(({ text }) => text), ...(facts.remarks ?? []), ...remarks],
  }
}
