import { addSpells, spellsOf } from './clauses/casting.ts'
import { replaced } from './grammar.ts'
import { lastWordOf, stemOf } from './names.ts'
import type { Reading } from './reading.ts'

const SPELL =
  /(Spellcasting to cast [A-Z][\w']{0,30}(?:(?: of)? [A-Z][\w']{0,30}){0,4}(?: \(level \d version\))?)(?= or|[.,]|$)/

/** A routine's own words, which an ability may happen to be named by. */
const NO_NAMES = [
  '',
  'attack',
  'multiattack',
  'melee',
  'ranged',
  'weapon',
  'spell',
  'use',
  'one',
  'it',
]

/** Puts the names of abilities and spells between marks, so that no pattern has to guess their ends. */
export function markNames(text: string, names: readonly string[]): string {
  const stems = [...names.map(stemOf), ...names.map(lastWordOf)]
    .filter((stem) => !NO_NAMES.includes(stem))
    .sort((one, other) => other.length - one.length)
  const phrases = stems.flatMap((stem) => [`${stem}s`, stem])
  return text
    .replace(/[«»]/g, '"')
    .replace(/\([A-D]\) /g, '')
    .split(SPELL)
    .map((part, at) => (at % 2 ? `«${part}»` : replaced(part, phrases, (found) => `«${found}»`)))
    .join('')
}

export function unmark(text: string): string {
  return text.replace(/[«»]/g, '')
}

/** The attacks that it can make at will, of one kind or of any. */
export function attacksOf({ surroundings: { known = [] } }: Reading, kind = ''): string[] {
  return known.flatMap(({ name, cost, uses, steps: [step] = [] }) => {
    if (cost !== 'action' || uses || step?.do !== 'attack') return []
    return (/melee/i.test(kind) ? step.reach : !/ranged/i.test(kind) || step.range) ? name : []
  })
}

/** A spell is an option under its own name. Empty if a name could mean two things. */
export function optionsOf(reading: Reading, list: string): string[] {
  const options = [...list.matchAll(/«(Spellcasting to cast )?([^»]+)»/g)].flatMap(
    ([, isSpell, name = '']) => {
      if (!isSpell) return reading.named(name) ?? ['']
      const spells = spellsOf(name) ?? []
      addSpells(reading, spells)
      return spells.map((spell) => spell.name)
    },
  )
  return options.includes('') ? [] : options
}
