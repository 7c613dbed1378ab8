import type { Routine, RoutinePart } from '../../rules/fifth/vocabulary/ability.ts'
import { addSpells, spellsOf } from './clauses/casting.ts'
import { countOf, escaped, type Rule } from './grammar.ts'
import type { Draft, Reading } from './reading.ts'

const SPELL =
  /Spellcasting to cast ((?:[A-Z][\w']*(?: of)? ?)+?(?: \(level \d version\))?)(?= or|[.,]|$)/g

/** Puts the names of abilities and spells between marks, so that no pattern has to guess their ends. */
export function markNames(text: string, names: readonly string[]): string {
  const longestFirst = names.toSorted((one, other) => other.length - one.length).map(escaped)
  return text
    .replace(/\([A-D]\) /g, '')
    .replace(new RegExp(`${SPELL.source}|\\b(?:${longestFirst.join('|')})\\b`, 'g'), '«$&»')
}

export function unmark(text: string): string {
  return text.replace(/[«»]/g, '')
}

const NAMES = '(«[^»]+»(?:(?:,? or |, )«[^»]+»)*)'
const MIXED_NAMES = '(«[^»]+»(?:(?:,? (?:or|and) |, )«[^»]+»)*)'

/** A spell is an option under its own name. */
function optionsOf(reading: Reading, list: string): string[] {
  return [...list.matchAll(/«(Spellcasting to cast )?([^»]+)»/g)].flatMap(
    ([, isSpell, name = '']) => {
      if (!isSpell) return [name]
      const spells = spellsOf(name) ?? []
      addSpells(reading, spells)
      return spells.map((spell) => spell.name)
    },
  )
}

/** Past this, a routine is surely a slip of the pen, and would be slow to work out. */
const MOST_USES = 20

function extend(reading: Reading, count: number, list: string): boolean {
  if (count > MOST_USES) return false
  reading.ability.routines ??= [{ parts: [] }]
  reading.ability.routines.at(-1)?.parts.push({ count, options: optionsOf(reading, list) })
  return true
}

/** Adds a routine for each way to give up some of the attacks for one of the options. */
function replace(reading: Reading, count = '', only = '', list = ''): boolean {
  const { routines } = reading.ability
  if (!routines) return false
  const options = optionsOf(reading, list)
  const given = countOf(count || 'one')
  const swap = ({ parts }: Draft<Routine>, part: Draft<RoutinePart>): Draft<Routine>[] => {
    if (part.count < given || (only && !part.options.includes(unmark(only)))) return []
    const kept = parts.map((one) => (one === part ? { ...one, count: one.count - given } : one))
    return [{ parts: [...kept.filter((one) => one.count > 0), { count: 1, options }] }]
  }
  routines.push(
    ...routines.flatMap((routine) => routine.parts.flatMap((part) => swap(routine, part))),
  )
  return true
}

export const ROUTINE_LABELS: readonly Rule<Reading>[] = [
  [
    'or(?= (?:it )?(?:makes|uses))',
    ({ ability }) => ability.routines?.push({ parts: [] }) ?? false,
  ],
]

export const ROUTINE_CLAUSES: readonly Rule<Reading>[] = [
  [
    `(?:makes )?<count> (?:other )?attacks, using ${MIXED_NAMES} in any combination`,
    (reading, count, list) => extend(reading, countOf(count), list),
  ],
  [
    `(?:makes )?<count> ${NAMES} attacks?`,
    (reading, count, list) => extend(reading, countOf(count), list),
  ],
  [
    `(?:uses|can use) (?:either )?${NAMES}( twice)?(?: if available)?`,
    (reading, list, twice) => extend(reading, twice ? 2 : 1, list),
  ],
  [
    `can replace (?:<count>|the («[^»]+»)) attacks? with (?:a use of|an?) ${NAMES}(?: attack| if available)?`,
    replace,
  ],
  [
    `can replace any attack with (?:a use of|an?) ${NAMES}(?: attack)?`,
    (reading, list) => {
      const parts = reading.ability.routines?.flatMap((routine) => routine.parts)
      for (const part of parts ?? []) part.options.push(...optionsOf(reading, list))
      return !!parts
    },
  ],
]
