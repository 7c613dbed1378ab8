import { BESTIARY } from '@encounter-lab/content/bestiary.ts'
import { buildHero } from '@encounter-lab/content/heroes/build.ts'
import { HIGHEST_LEVEL } from '@encounter-lab/content/heroes/plan.ts'
import { gapOf, SPELLS, usagesOfSpell } from '@encounter-lab/content/spells/book.ts'
import { CLASSES } from '@encounter-lab/content/srd/pack.ts'
import { STAT_BLOCKS } from '@encounter-lab/content/stat-blocks.ts'
import { listText } from '@encounter-lab/lab/text/words.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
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
  const isLow = ({ level }: { level: number }): boolean => level <= 5
  const namesOf = (spells: typeof all): string => listText(spells.map(({ name }) => name))
  const withoutEffect = all.filter((spell) => !withEffect.includes(spell))
  return [
    `Of the ${all.filter(isLow).length} spells of levels 0 to 5 that matter in a fight (model-labelled), ${all.filter((spell) => isLow(spell) && !gapOf(spell)).length} are automated.`,
    `These have no effect: ${namesOf(withoutEffect.filter(isLow))}.`,
    `Of the higher spells, only these have one: ${namesOf(withEffect.filter((spell) => !isLow(spell)))}.`,
    '',
    'These are approximated:',
    '',
    ...withEffect.flatMap((spell) => gapOf(spell)?.replace(/^/, '- ') ?? []),
  ]
}

/** The manual's page on what is automated, in Markdown. */
export function coveragePage(): string {
  const countAutomated = (sheets: readonly Sheet[]): number =>
    sheets.filter(isFullyAutomated).length
  const heroes = CLASSES.map(({ name }) => buildHero({ class: name, level: HIGHEST_LEVEL }))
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
    '## Default heroes',
    '',
    ...gapTable('Class', heroes),
    '',
    '## Spells',
    '',
    ...spellLines(),
    '',
  ].join('\n')
}
