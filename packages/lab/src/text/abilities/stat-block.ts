import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { Cost } from '@encounter-lab/rules-5e/schema/kinds.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import { SCORES } from '@encounter-lab/rules-5e/schema/terms.ts'
import { capitalized, signed } from '../words.ts'
import { speedsText } from './modifiers.ts'

const SECTIONS: readonly (readonly [string, readonly Cost[]])[] = [
  ['Traits', ['passive', 'free']],
  ['Actions', ['action']],
  ['Bonus actions', ['bonus']],
  ['Reactions', ['reaction']],
  ['Legendary actions', ['legendary']],
  ['Lair actions', ['lair']],
]

/** Its abilities, under the headings of a stat block. */
export function sectionsOf(sheet: Sheet): { heading: string; abilities: Ability[] }[] {
  return SECTIONS.map(([heading, costs]) => ({
    heading,
    abilities: sheet.abilities.filter(({ cost }) => costs.includes(cost)),
  })).filter(({ abilities }) => abilities.length > 0)
}

/** The lines of a stat block above its abilities, as names and values. */
export function factsOf(sheet: Sheet): [string, string][] {
  const { speeds, scores, saves, legendary } = sheet
  const facts: [string, string][] = [
    ['Edition', sheet.edition ? `${sheet.edition} rules` : ''],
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
    [
      'Lair',
      sheet.abilities.some(({ cost }) => cost === 'lair')
        ? 'Acts on initiative 20 while it is there, never the same way twice running'
        : '',
    ],
  ]
  return facts.filter(([, value]) => value)
}
