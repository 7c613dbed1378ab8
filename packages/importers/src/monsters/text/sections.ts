import type { Cost } from '@encounter-lab/rules-5e/schema/kinds.ts'
import type { TextLine } from './lines.ts'

export type Section = Cost | 'mythic' | 'villain' | 'lore'

const SECTIONS: readonly (readonly [RegExp, Section])[] = [
  [/^(?:special )?(?:traits|abilities|features)$/i, 'passive'],
  [/^actions?$/i, 'action'],
  [/^bonus actions?$/i, 'bonus'],
  [/^reactions?$/i, 'reaction'],
  [/^legendary actions?$/i, 'legendary'],
  [/^lair actions?$/i, 'lair'],
  [/^mythic actions?$/i, 'mythic'],
  [/^villain actions?$/i, 'villain'],
  [/^(?:regional effects|description|lore)$/i, 'lore'],
]

/**
 * Whether a line starts text with no rules: a lair's description, or the tags at the end of a web
 * page.
 */
export function startsLore({ text }: TextLine): boolean {
  return /^(?:(?:An?|The) [\w -]{1,40}['’]s Lair|(?:Monster Tags|Habitat|Environment|Treasure): [^.]{1,100})$/.test(
    text,
  )
}

export function sectionOf({ text }: TextLine): Section | undefined {
  if (text.length > 50 || !/^[A-Z]/.test(text)) return undefined
  // Small capitals come out of a PDF as "A CTIONS".
  const words = text.replace(/\b([A-Z]) (?=[A-Z]{2})|(?: \([^()]*\))?:?$/g, '$1')
  return SECTIONS.find(([pattern]) => pattern.test(words))?.[1]
}
