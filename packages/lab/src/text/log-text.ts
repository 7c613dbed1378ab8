import type { LogEntry } from '@encounter-lab/tabletop/log.ts'
import { describeInitiative } from './log/d20-tests.ts'
import { describeFifth } from './log/fifth-edition.ts'
import { type LogLine, line, type Phrase } from './log-line.ts'
import { cellText } from './words.ts'

/** For the events that all rulesets share, and those of the fifth edition. */
export function describeEntry(entry: LogEntry): LogLine {
  if (entry.kind === 'result') {
    const outcome = { victory: 'The party wins', defeat: 'The party falls', draw: 'A draw' }[
      entry.status
    ]
    return line([{ stress: outcome }, ` in round ${entry.round}`])
  }
  const actor = { stress: entry.actor.name }
  switch (entry.kind) {
    case 'initiative':
      return describeInitiative(entry)
    case 'turn':
      return line([`${entry.actor.name}'s ${entry.isLair ? 'lair, on initiative 20' : 'turn'}`])
    case 'move': {
      const { from, path, feetUp } = entry
      const to = `${cellText(path.at(-1) ?? from)}${feetUp ? `, ${feetUp} ft up` : ''}`
      return line([actor, ` moves from ${cellText(from)} to ${to}`])
    }
    default:
      // `LogEntry` also has the events of any other ruleset in the program, which describes its own.
      return describeFifth(entry as Parameters<typeof describeFifth>[0])
  }
}

export function phraseText(phrase: Phrase): string {
  return phrase.map((part) => (typeof part === 'string' ? part : part.stress)).join('')
}

export function lineText({ headline, details }: LogLine): string {
  return [phraseText(headline), ...details].join(' · ')
}

export function entryText(entry: LogEntry): string {
  return lineText(describeEntry(entry))
}
