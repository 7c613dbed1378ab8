import type { AbilityBuilder } from './ability-builder.ts'
import { addSpells, spellsOf } from './clauses/casting.ts'
import { replacePhrases } from './grammar.ts'
import { lastWordOf, stemOf } from './names.ts'

const SPELL =
  /(Spellcasting to cast [A-Z][\w']{0,30}(?:(?: of)? [A-Z][\w']{0,30}){0,4}(?: \(level \d version\))?)(?= or|[.,]|$)/

/**
 * Words of a Multiattack's own grammar. They are never marked, even if an ability has such a name.
 */
const RESERVED_WORDS = [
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

/**
 * Puts « » around the names of abilities and spells, so that no pattern has to guess where they
 * end.
 */
export function markNames(text: string, names: readonly string[]): string {
  const stems = [...names.map(stemOf), ...names.map(lastWordOf)]
    .filter((stem) => !RESERVED_WORDS.includes(stem))
    .sort((one, other) => other.length - one.length)
  const phrases = stems.flatMap((stem) => [`${stem}s`, stem])
  return text
    .replace(/[«»]/g, '"')
    .replace(/\([A-D]\) /g, '')
    .split(SPELL)
    .map((part, at) =>
      at % 2 ? `«${part}»` : replacePhrases(part, phrases, (found) => `«${found}»`),
    )
    .join('')
}

export function unmark(text: string): string {
  return text.replace(/[«»]/g, '')
}

/** The attacks that it can make at will, of one kind or of any. */
export function attacksOf({ context: { alreadyRead = [] } }: AbilityBuilder, kind = ''): string[] {
  return alreadyRead.flatMap(({ name, cost, uses, steps: [step] = [] }) => {
    if (cost !== 'action' || uses || step?.do !== 'attack') return []
    return (/melee/i.test(kind) ? step.reach : !/ranged/i.test(kind) || step.range) ? name : []
  })
}

/** The abilities and spells that are marked in `list`. Empty if a name is unknown or ambiguous. */
export function optionsOf(builder: AbilityBuilder, list: string): string[] {
  const options = [...list.matchAll(/«(Spellcasting to cast )?([^»]+)»/g)].flatMap(
    ([, isSpell, name = '']) => {
      if (!isSpell) return builder.resolveNames(name) ?? ['']
      const spells = spellsOf(name) ?? []
      addSpells(builder, spells)
      return spells.map((spell) => spell.name)
    },
  )
  return options.includes('') ? [] : options
}
