import { BESTIARY } from '../content/bestiary.ts'
import { describeAbility } from '../formats/describe/ability.ts'
import { crText, summarize } from '../formats/describe/creature.ts'
import { speedsText } from '../formats/describe/steps.ts'
import { findNamed } from '../formats/refusal.ts'
import { capitalized, signed } from '../formats/words.ts'
import type { Ability, Cost } from '../rules/fifth/vocabulary/ability.ts'
import type { Sheet } from '../rules/fifth/vocabulary/sheet.ts'
import { isFullyAutomated, supportOf } from '../rules/fifth/vocabulary/support.ts'
import { SCORES } from '../rules/fifth/vocabulary/terms.ts'
import { print, printJson, table } from './terminal.ts'

const SECTIONS: readonly (readonly [string, readonly Cost[]])[] = [
  ['Traits', ['passive', 'free']],
  ['Actions', ['action']],
  ['Bonus actions', ['bonus']],
  ['Reactions', ['reaction']],
  ['Legendary actions', ['legendary']],
]

function abilityLines(ability: Ability): string[] {
  const { level, note } = supportOf(ability)
  const details = [...describeAbility(ability), note].filter(Boolean)
  return [`  ${ability.name} (${level})`, ...details.map((detail) => `    ${detail}`)]
}

function card(sheet: Sheet): string[] {
  const { name, size, types, cr, ac, hp, initiative, speeds, scores, saves, legendary } = sheet
  const facts = [
    ['Speed', speedsText(speeds)],
    ['Scores', SCORES.map((score) => `${capitalized(score)} ${scores[score]}`).join(', ')],
    ['Saves', SCORES.map((score) => `${capitalized(score)} ${signed(saves[score])}`).join(', ')],
    [
      'Senses',
      Object.entries(sheet.senses ?? {})
        .map(([sense, feet]) => `${sense} ${feet} ft`)
        .join(', '),
    ],
    ['Vulnerable', sheet.vulnerable?.join(', ') ?? ''],
    ['Resistant', sheet.resistant?.join(', ') ?? ''],
    ['Immune', [...(sheet.immune ?? []), ...(sheet.conditionImmune ?? [])].join(', ')],
    [
      'Legendary',
      legendary
        ? `${legendary.uses} a round${legendary.inLair ? `, or ${legendary.inLair} in its lair` : ''}`
        : '',
    ],
  ]
  return [
    name,
    `${capitalized(size)} ${types.join(', ')} · CR ${crText(cr)} · AC ${ac} · ${hp} HP · initiative ${signed(initiative)}`,
    '',
    ...table(facts.filter(([, value]) => value)),
    ...SECTIONS.flatMap(([heading, costs]) => {
      const abilities = sheet.abilities.filter(({ cost }) => costs.includes(cost))
      return abilities.length > 0 ? ['', heading, ...abilities.flatMap(abilityLines)] : []
    }),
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
