import { inFeet } from '../metres.ts'

/**
 * Obsidian's links and dice, as it shows them. Foundry's commands, which have a "/" or an "@", are
 * left as they are.
 */
export function withoutWikiMarks(text: string): string {
  return text
    .replace(
      /\[\[(?!\/)([^[\]@]{1,200})\]\]/g,
      (_, link: string) => link.split(/[|#/]/).at(-1) ?? '',
    )
    .replace(/`dice(?:-mod|\+)?: ?([^`|]{1,100})[^`]{0,100}`/g, (_, dice: string) =>
      dice.trim().replace(/^1?d20 ?([+-]) ?/, '$1'),
    )
}

/** Without markup, with ASCII punctuation, and with "ft." and metres written as "feet". */
export function plain(markdown: string): string {
  return inFeet(
    withoutWikiMarks(markdown)
      .replace(/<\/?\w+>|&emsp;/g, ' ')
      .replaceAll('&amp;', '&')
      .replace(/[*_]/g, ''),
  )
    .replace(/[−–]/g, '-')
    .replace(/’/g, "'")
    .replace(/ ?— ?/g, ', ')
    .replace(/\bft\.(?= +(?:Hit|[A-Z]\w+ [a-z]))/g, 'feet.')
    .replace(/\bft\b\.?/g, 'feet')
    .replace(/^[ \t]+|[ \t]+$/gm, '')
}

export const oneLine = (words: string): string => plain(words).replace(/\s+/g, ' ').trim()
