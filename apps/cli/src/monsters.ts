import { BESTIARY } from '@encounter-lab/content/bestiary.ts'
import { gapsOf, isMajor } from '@encounter-lab/lab/creatures/gaps.ts'
import { roundDamageOf } from '@encounter-lab/lab/creatures/usual-damage.ts'
import { findNamed } from '@encounter-lab/lab/files/input-error.ts'
import { describeAbility } from '@encounter-lab/lab/text/abilities/ability.ts'
import { crText, summarize } from '@encounter-lab/lab/text/abilities/creature.ts'
import { factsOf, sectionsOf } from '@encounter-lab/lab/text/abilities/stat-block.ts'
import { gapSentencesOf, roundDamageText } from '@encounter-lab/lab/text/gaps.ts'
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
    `Damage a round: ${roundDamageText(sheet)}`,
    ...gapSentencesOf(sheet, 'foes').major,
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
  const { played, usual } = roundDamageOf(sheet)
  const support = isFullyAutomated(sheet) ? 'fully' : 'in part'
  return [name, crText(cr), ...[ac, hp, played, usual].map(String), support]
}

const HEADINGS = ['Name', 'CR', 'AC', 'HP', 'Damage', 'Usual', 'Automated']

/** A monster as `--json` gives it. */
export function monsterReport(sheet: Sheet): object {
  const gaps = gapsOf(sheet).map((gap) => ({
    ability: gap.ability.name,
    kind: gap.kind,
    isMajor: isMajor(gap),
    realCreature: gap.realCreature,
  }))
  return { ...summarize(sheet), damagePerRound: roundDamageOf(sheet), gaps }
}

export function monsters(words: readonly string[], { json }: { json?: boolean }): void {
  const one = words.length > 0 ? findNamed(BESTIARY, words.join(' '), 'monster', '') : undefined
  if (json)
    printJson({ creatures: (one ? [one] : BESTIARY).map(monsterReport), maps: [], errors: [] })
  else print(one ? card(one) : table([HEADINGS, ...BESTIARY.map(row)]))
}
