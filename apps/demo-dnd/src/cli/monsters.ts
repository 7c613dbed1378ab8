import { BESTIARY } from '../content/bestiary.ts'
import { describeAbility } from '../formats/describe/ability.ts'
import { crText, summarize } from '../formats/describe/creature.ts'
import { factsOf, sectionsOf } from '../formats/describe/stat-block.ts'
import { findNamed } from '../formats/refusal.ts'
import { capitalized, signed } from '../formats/words.ts'
import type { Ability } from '../rules/fifth/vocabulary/ability.ts'
import type { Sheet } from '../rules/fifth/vocabulary/sheet.ts'
import { isFullyAutomated, supportOf } from '../rules/fifth/vocabulary/support.ts'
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
