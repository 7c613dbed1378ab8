import type { Cost } from '../../rules/fifth/vocabulary/ability.ts'
import type { Entry } from './entry.ts'
import { plain } from './plain.ts'

/** A stat block cut into its parts, as plain text. */
export interface StatBlock {
  readonly name: string
  /** The lines above the traits, and any that open a section. */
  readonly header: string
  readonly entries: readonly Entry[]
}

const SECTIONS: Readonly<Record<string, Cost>> = {
  traits: 'passive',
  actions: 'action',
  'bonus actions': 'bonus',
  reactions: 'reaction',
  'legendary actions': 'legendary',
}

/** A stat block is a heading with an AC under it. The level of the headings does not matter. */
export function splitStatBlocks(markdown: string): StatBlock[] {
  const blocks: { name: string; header: string; entries: Entry[] }[] = []
  for (const part of markdown.split(/^#+ /m).slice(1)) {
    const [, heading = '', body = ''] = /^(.*)([\s\S]*)$/.exec(part) ?? []
    const cost = SECTIONS[heading.trim().toLowerCase()]
    const block = blocks.at(-1)
    if (!cost) {
      if (/^\*\*AC\*\*/m.test(body))
        blocks.push({ name: heading.trim(), header: plain(body), entries: [] })
    } else if (block) {
      const [opening = '', ...pieces] = body.split(/^\*\*_(.+?)\.?_\*\*/m)
      block.header += plain(opening)
      for (let at = 0; at < pieces.length; at += 2) {
        const text = plain(pieces[at + 1] ?? '')
          .replace(/\s+/g, ' ')
          .trim()
        block.entries.push({ cost, title: plain(pieces[at] ?? ''), text })
      }
    }
  }
  return blocks
}
