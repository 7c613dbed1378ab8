import type { Cost } from '@encounter-lab/rules-5e/schema/kinds.ts'
import type { StatBlockEntry } from './entry.ts'

/** The words that open a choice, such as that between a dragon's two breaths. */
export const CHOICE_INTRO =
  /^§ (?:uses|can use|chooses) one of the following(?: breath weapons| options| effects| attacks)?[.:]/i

const HEADING =
  / ((?:[A-Z][a-z'-]{1,20} ){0,2}[A-Z][a-z'-]{1,20})[.:](?<=[.:] [^.:]{1,70}[.:])(?= [A-Z§])/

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
