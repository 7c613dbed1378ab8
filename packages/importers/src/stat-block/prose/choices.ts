import type { Cost } from '@encounter-lab/rules-5e/schema/kinds.ts'
import type { StatBlockEntry } from '../entry.ts'

/** The words that open a choice, such as that between a dragon's two breaths. */
export const CHOICE_INTRO =
  /^(?:§ )?(?:can )?(?:uses?|chooses?|exhales?|breathes?|performs?|creates?|causes?|makes?|emits?|unleash(?:es)?|employs?|plays?|sings?|does|do) one of (?:the following|these)(?: (?!random)[a-z]{3,20}){0,2}[.:]/i

const HEADING =
  /(?<=[.:]) ?(?:[-•] )?((?:[A-Z][a-z'-]{1,20} (?:of |the ){0,2}){0,2}[A-Z][a-z'-]{1,20})[.:](?= [A-Z§])/

/** The options of a "one of the following" ability, each as an entry. Undefined for other text. */
export function choicesIn(text: string, cost: Cost): StatBlockEntry[] | undefined {
  const intro = CHOICE_INTRO.exec(text)?.[0]
  if (!intro || cost === 'passive' || cost === 'reaction') return undefined
  const [first, ...pieces] = text.split(HEADING)
  if (first !== intro || pieces.length === 0) return undefined
  return pieces.flatMap((title, at) =>
    at % 2 === 0 ? { cost, title, text: pieces[at + 1]?.trim() ?? '' } : [],
  )
}
