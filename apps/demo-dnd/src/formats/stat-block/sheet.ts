import type { Ability } from '../../rules/fifth/vocabulary/ability.ts'
import type { Sheet } from '../../rules/fifth/vocabulary/sheet.ts'
import { lineOf, qualifiedDefences, readHeader } from './header.ts'
import type { StatBlock } from './markdown.ts'
import { readEntries } from './read.ts'

export function readStatBlock(block: StatBlock): Sheet {
  const { name, header, entries } = block
  const numbers = readHeader(header)
  const abilities = readEntries({ name, entries, speed: lineOf(header, 'speed') })
  const defences = qualifiedDefences(header).map(
    ([label, text]): Ability => ({
      name: label,
      cost: 'passive',
      missing: [`Only in part: “${text}”.`],
    }),
  )
  const [, uses = '3', inLair] =
    /legendary action uses: (\d+)(?: \((\d+) in lair\))?/i.exec(header) ?? []
  const legendary = { uses: Number(uses), ...(inLair && { inLair: Number(inLair) }) }
  // The last of a shape-shifter's shapes is its own.
  const form = abilities.find(({ variants }) => variants)?.variants?.at(-1)?.name
  return {
    name,
    ...numbers,
    ...(entries.some(({ cost }) => cost === 'legendary') && { legendary }),
    ...(form && { form }),
    abilities: [...defences, ...abilities],
  }
}
