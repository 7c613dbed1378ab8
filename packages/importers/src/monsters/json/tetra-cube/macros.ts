import { signed } from '@encounter-lab/lab/text/words.ts'
import { modifierOf, SCORES, type Score } from '@encounter-lab/rules-5e/schema/terms.ts'
import { averageAndDice } from '../fields.ts'

export interface MacroValues {
  readonly name: string
  readonly plural: string
  readonly scores: Readonly<Record<Score, number>>
  readonly proficiency: number
}

const MACRO = new RegExp(
  `^(${SCORES.join('|')})? ?(?:(atk|save)|(\\d{0,4})d(\\d{1,4}))? ?(?:([+-]?) ?(\\d{1,4}))?$`,
)

function expanded(macro: string, values: MacroValues): string | undefined {
  if (macro === 'mon') return values.name
  if (macro === 'mons') return values.plural
  const [, score, roll, count, sides, sign, extra] = MACRO.exec(macro) ?? []
  if (!score && !sides) return undefined
  const bonus =
    (score ? modifierOf(values.scores[score as Score]) : 0) +
    (extra ? Number(`${sign}${extra}`) : 0)
  if (sides) return averageAndDice(Number(count || 1), Number(sides), bonus)
  if (roll === 'atk') return signed(bonus + values.proficiency)
  if (roll === 'save') return `${8 + bonus + values.proficiency}`
  // Older files write flat damage as [STR 1].
  return extra && !sign ? `${Math.max(1, bonus)}` : signed(bonus)
}

/**
 * Works out [MON], [MONS], [CHA], [3D6], [STR ATK], [STR 2D6] and [WIS SAVE]. Those with a number
 * may end in a bonus, as in [DEX ATK + 1]. Anything else in brackets stays.
 */
export function withMacrosExpanded(text: string, values: MacroValues): string {
  return text.replace(
    /\[([^[\]]{1,40})\]/g,
    (whole, macro: string) =>
      expanded(macro.toLowerCase().replace(/ +/g, ' ').trim(), values) ?? whole,
  )
}
