import type { Ability } from '../../rules/fifth/vocabulary/ability.ts'
import type { Sheet } from '../../rules/fifth/vocabulary/sheet.ts'
import { plain } from './plain.ts'
import { readEntries } from './read.ts'

/** Reads anew each ability that keeps its words, since one may name another, or the creature. */
export function reread(sheet: Sheet): Sheet {
  const worded = sheet.abilities.filter(({ source }) => source)
  const entries = worded.map(({ cost, source }) => ({
    cost: cost === 'free' ? 'passive' : cost,
    title: plain(source?.title ?? ''),
    text: plain(source?.text ?? '')
      .replace(/\s+/g, ' ')
      .trim(),
  }))
  const others = sheet.abilities
    .filter(({ source, cost }) => !source && cost !== 'passive')
    .map(({ name }) => name)
  const read = readEntries({ name: sheet.name, entries }, others)
  const abilities = sheet.abilities.map((ability) =>
    ability.source
      ? { ...(read[worded.indexOf(ability)] as Ability), source: ability.source }
      : ability,
  )
  const isLegendary = abilities.some(({ cost }) => cost === 'legendary')
  return {
    ...sheet,
    abilities,
    legendary: isLegendary ? (sheet.legendary ?? { uses: 3 }) : undefined,
  }
}
