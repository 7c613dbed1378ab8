import { BESTIARY } from '@encounter-lab/content/bestiary.ts'
import { findNamed } from '@encounter-lab/lab/files/input-error.ts'
import { describeAbility } from '@encounter-lab/lab/text/abilities/ability.ts'
import { crText, summarize } from '@encounter-lab/lab/text/abilities/creature.ts'
import { factsOf, sectionsOf } from '@encounter-lab/lab/text/abilities/stat-block.ts'
import { capitalized, signed } from '@encounter-lab/lab/text/words.ts'
import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import { isFullyAutomated, supportOf } from '@encounter-lab/rules-5e/schema/support.ts'
import { print, printJson, table } from './terminal.ts'

function abilityLines(ability: Ability): string[] {
  const { level, note } = supportOf(ability)
  const details = [...describeAbility(ability), note].filter(Boolean)
  return [`  ${ability.name} (${level})`, ...details.map((detail) => `    ${detail}`)]
}

export function card(sheet: Sheet): string[] {
  const { name, size, types, cr, ac, hp, initiative } = sheet
  return [
    name,
    `${capitalized(size)} ${types.join(', ')} · CR ${crText(cr)} · AC ${ac} · ${hp} HP · initiative ${signed(initiative)}`,
    '',
    ...table(factsOf(sheet)),
    ...sectionsOf(sheet).flatMap(({ heading, abilities }) => [
      '',
      heading,
      ...abilities.flatMap(abilityLines),
    ]),
  ]
}

function row(sheet: Sheet): string[] {
  const { name, cr, ac, hp } = sheet
  return [name, crText(cr), `${ac}`, `${hp}`, isFullyAutomated(sheet) ? 'fully' : 'in part']
}

export function monsters(words: readonly string[], { json }: { json?: boolean }): void {
  const one = words.length > 0 ? findNamed(BESTIARY, words.join(' '), 'monster', '') : undefined
  if (json) printJson({ creatures: (one ? [one] : BESTIARY).map(summarize), maps: [], errors: [] })
  else
    print(one ? card(one) : table([['Name', 'CR', 'AC', 'HP', 'Automated'], ...BESTIARY.map(row)]))
}
