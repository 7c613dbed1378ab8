import MarkdownIt from 'markdown-it'

export interface YamlPassage {
  /** The line of the note above its first, counted from 1. */
  readonly line: number
  readonly yaml: string
}

const FENCE = /(?:```|~~~) {0,3}statblock\b/
const FRONT_MATTER = /^---[ \t]*\r?\n(.*?)\n---/s
const MARKED_AS_CREATURE = /^"?statblock"?: *["']?true\b/m
const DEEPEST_FENCE = 3

function frontMatterOf(note: string): YamlPassage[] {
  const yaml = FRONT_MATTER.exec(note)?.[1] ?? ''
  return MARKED_AS_CREATURE.test(yaml) ? [{ line: 1, yaml }] : []
}

/** An admonition is a fence too, and may hold a stat block's. */
function fencesIn(markdown: string, linesAbove = 0, depth = 1): YamlPassage[] {
  if (depth > DEEPEST_FENCE || !FENCE.test(markdown)) return []
  const tokens = new MarkdownIt().disable('inline').parse(markdown, {})
  return tokens.flatMap(({ type, info, content, map }) => {
    if (type !== 'fence') return []
    const line = linesAbove + (map?.[0] ?? 0) + 1
    return info.trim() === 'statblock'
      ? { line, yaml: content }
      : fencesIn(content, line, depth + 1)
  })
}

/** The parts of a note that Fantasy Statblocks reads. */
export function statblocksIn(note: string): YamlPassage[] {
  return [...frontMatterOf(note), ...fencesIn(note)]
}
