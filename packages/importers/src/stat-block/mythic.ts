import type { StatBlockEntry } from './entry.ts'
import { oneLine } from './plain.ts'

/** The usual words above the mythic actions, which say no more than that. */
const INTRO =
  /^if [^.]{1,100} (?:is active|has (?:been )?activated)[^.]{0,40}, [^.]{1,60} (?:below|following)[^.]{0,40} as legendary actions[^.]{0,80}[.:]$/i

/** With no title, one sentence on legendary actions can be nothing else. */
const UNTITLED_INTRO = /^[^.]{1,250} legendary actions[^.]{0,80}[.:]$/i

/** A mythic action is a legendary one whose title limits it to the second phase. */
export function mythicEntries(listed: readonly Omit<StatBlockEntry, 'cost'>[]): StatBlockEntry[] {
  return listed
    .filter(({ title, text }) => !(title ? INTRO : UNTITLED_INTRO).test(oneLine(text)))
    .map(({ title, text }) => ({
      cost: 'legendary',
      title: `${title.replace(/ ?[.:]$/, '') || 'Mythic Actions'} (Mythic)`,
      text,
    }))
}
