import { keyOf } from '@encounter-lab/lab/files/input-error.ts'
import { capitalized, signed } from '@encounter-lab/lab/text/words.ts'
import { modifierOf, SCORE_NAMES, type Score } from '@encounter-lab/rules-5e/schema/terms.ts'

// Open5e's books were cut into fields by scripts. These undo the slips that those make throughout.

export interface NamedText {
  readonly name: string
  readonly desc: string
}

/** A save of +10 or more may have lost a digit, which leaves it below the bare modifier. */
export function wholeSave(
  score: Score,
  value: number,
  stated: string,
  proficiency: number,
  notes: string[],
): string {
  const proficient = modifierOf(value) + proficiency
  if (!/^[01]$/.test(stated) || proficient < 10 || modifierOf(value) <= Number(stated))
    return stated
  notes.push(
    `Its ${capitalized(SCORE_NAMES[score])} save of +${stated} has lost a digit, so ${signed(proficient)} is used.`,
  )
  return `${proficient}`
}

/** The Perception bonus may be missing, or be the bare modifier, where the passive score is right. */
export function perceptionOf(stated: number, passive: number, wisdom: number): number | undefined {
  const isUnskilled = Number.isNaN(stated) || stated <= modifierOf(wisdom)
  return isUnskilled && passive - 10 > modifierOf(wisdom) ? passive - 10 : undefined
}

/** The paragraph above the legendary actions may be the first of them. */
export const isLegendaryIntro = ({ name }: NamedText): boolean =>
  /(?:take|has) (?:\d|one|two|three|four|five) legendary action/i.test(name)

const GOES_ON = /^(?:If|When|While|An?) (?:[^ :(]+ ){5}/
const RULE_WORD = /\b(?:creature|target|damage|DC)\b/

/** A later paragraph of an ability may be an entry of its own, with its first sentence as the name. */
export function withParagraphsJoined(list: readonly NamedText[]): NamedText[] {
  const joined: NamedText[] = []
  for (const entry of list) {
    const last = GOES_ON.test(entry.name) && RULE_WORD.test(entry.name) ? joined.pop() : undefined
    joined.push(last ? { ...last, desc: `${last.desc}\n${entry.name}. ${entry.desc}` } : entry)
  }
  return joined
}

/**
 * A line of defences may be a list with bare commas, and name traits among its items. Those are
 * read as traits.
 */
export function withoutTraits(line: string, traits: readonly NamedText[]): string {
  const names = new Set(traits.map(({ name }) => keyOf(name)))
  return line
    .split(',')
    .filter((item) => !names.has(keyOf(item)))
    .join(',')
    .replace(/(?<=nonmagical attacks),(?=\S)/g, '; ')
}
