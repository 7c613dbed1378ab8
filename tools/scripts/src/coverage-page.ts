import { BESTIARY } from '@encounter-lab/content/bestiary.ts'
import { buildHero } from '@encounter-lab/content/heroes/build.ts'
import { featuresOf } from '@encounter-lab/content/heroes/features.ts'
import type { HeroPlan } from '@encounter-lab/content/heroes/plan.ts'
import { HIGHEST_LEVEL } from '@encounter-lab/content/heroes/plan.ts'
import { optionsIn } from '@encounter-lab/content/packs/lookup.ts'
import { gapOf, SPELLS, usagesOfSpell } from '@encounter-lab/content/spells/book.ts'
import { FEATS } from '@encounter-lab/content/srd/feats.ts'
import { supportOfEntries } from '@encounter-lab/content/srd/items/support.ts'
import { CLASSES } from '@encounter-lab/content/srd/pack.ts'
import { SPECIES } from '@encounter-lab/content/srd/species.ts'
import { STAT_BLOCKS } from '@encounter-lab/content/stat-blocks.ts'
import { listText } from '@encounter-lab/lab/text/words.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import type { Level } from '@encounter-lab/rules-5e/schema/support.ts'
import { isFullyAutomated, supportOf } from '@encounter-lab/rules-5e/schema/support.ts'

const ANY_CASTER = { dc: 10, bonus: 0, modifier: 0, level: 1 }

/** Spells have a list of their own. */
const withoutSpells = (sheet: Sheet): Sheet => ({
  ...sheet,
  abilities: sheet.abilities.filter(
    ({ name, casting, missing = [] }) =>
      !casting && !missing.some((note) => note.startsWith(`${name}: `)),
  ),
})

/** A row for each ability that is not fully automated, with the creatures that have it. */
function gapTable(noun: string, sheets: readonly Sheet[]): string[] {
  const owners = new Map<string, Set<string>>()
  for (const { name, abilities } of sheets.map(withoutSpells)) {
    for (const ability of abilities) {
      const { level, note } = supportOf(ability)
      const row = `${ability.name} | ${level} | ${note}`
      if (note) owners.set(row, (owners.get(row) ?? new Set()).add(name))
    }
  }
  const rows = [...owners].map(([row, names]) => `| ${[...names].join(', ')} | ${row} |`)
  return [`| ${noun} | Ability | Level | What is missing |`, '| --- | --- | --- | --- |', ...rows]
}

function spellLines(): string[] {
  const all = SPELLS.filter(({ inCombat }) => inCombat)
  const withEffect = all.filter((spell) => usagesOfSpell(spell, spell.level, ANY_CASTER).length > 0)
  const withoutEffect = all.filter((spell) => !withEffect.includes(spell))
  return [
    `Of the ${all.length} spells that matter in a fight (model-labelled), ${all.filter((spell) => !gapOf(spell)).length} are automated.`,
    `These have no effect: ${listText(withoutEffect.map(({ name }) => name))}.`,
    '',
    'These are approximated:',
    '',
    ...withEffect.flatMap((spell) => gapOf(spell)?.replace(/^/, '- ') ?? []),
  ]
}

/** Between them they have every feature, option, species and feat of the SRD. */
function heroSheets(): Sheet[] {
  const plain = { level: HIGHEST_LEVEL, species: 'Orc', feats: [], spells: ['Fire Bolt'] }
  const withEachOption = (plan: HeroPlan, name: string): Sheet[] =>
    [undefined, ...optionsIn(featuresOf(plan).map(({ feature }) => feature))].map((option) => ({
      ...buildHero({ ...plan, options: option && [option.name] }),
      name,
    }))
  const withoutGaps = { ...plain, class: 'Barbarian' }
  return [
    ...CLASSES.flatMap(({ name }) => withEachOption({ ...plain, class: name }, name)),
    ...SPECIES.flatMap(({ name }) => withEachOption({ ...withoutGaps, species: name }, name)),
    ...withEachOption({ ...withoutGaps, feats: FEATS.map(({ name }) => name) }, 'Feat'),
  ]
}

function itemLines(): string[] {
  const entries = [...supportOfEntries()]
  const at = (wanted: Level): string[] =>
    entries.flatMap(([name, level]) => (level === wanted ? name : []))
  return [
    `Of the ${entries.length} magic items, ${at('automated').length} are automated, and ${at('noncombat').length} have no bearing on a fight (model-labelled). The hero editor says what each of the rest lacks.`,
    '',
    `Approximated: ${listText(at('approximated'))}.`,
    '',
    `Without effect: ${listText(at('ignored'))}.`,
  ]
}

/** The manual's page on what is automated, in Markdown. */
export function coveragePage(): string {
  const countAutomated = (sheets: readonly Sheet[]): number =>
    sheets.filter(isFullyAutomated).length

  return [
    '# Rules coverage',
    '',
    'All that is not fully [automated](rules.md#support-levels), and so shows in the caveats of a fight.',
    'This page is generated from the data: `pnpm tool generate` renews it.',
    '',
    '## Monsters',
    '',
    `Of the ${BESTIARY.length}, ${countAutomated(BESTIARY)} are fully automated. Leaving their spells aside it is ${countAutomated(STAT_BLOCKS.map(withoutSpells))}.`,
    '',
    ...gapTable('Monster', STAT_BLOCKS),
    '',
    '## Classes, species and feats',
    '',
    ...gapTable('Of', heroSheets()),
    '',
    '## Spells',
    '',
    ...spellLines(),
    '',
    '## Magic items',
    '',
    ...itemLines(),
    '',
  ].join('\n')
}
