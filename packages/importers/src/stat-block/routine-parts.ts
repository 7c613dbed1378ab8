import type { Multiattack, MultiattackPart } from '@encounter-lab/rules-5e/schema/ability.ts'
import { countOf } from './grammar.ts'
import type { Mutable, Reading, Steps, Tests } from './reading.ts'
import { optionsOf } from './routine-names.ts'

type Part = Mutable<MultiattackPart>

export const COUNT = '(?:\\d{1,2}|one|two|three|four|five|six|seven|eight)'

/** Past these, a routine is surely a slip of the pen, and would be slow to work out. */
const MOST_USES = 20
const MOST_ROUTINES = 20

const TIMES: Readonly<Record<string, number>> = { '': 1, a: 1, an: 1, once: 1, twice: 2, thrice: 3 }
export const timesOf = (word: string): number =>
  TIMES[word.toLowerCase()] ?? countOf(word.replace(/ times/i, ''))
const usesIn = (parts: readonly Part[]): number => parts.reduce((sum, { count }) => sum + count, 0)

/** Continues the latest routine in each of these ways. */
export function branch({ ability }: Reading, ways: readonly Part[][]): boolean {
  const multiattacks = ability.multiattacks ?? []
  const before = multiattacks.at(-1)?.parts ?? []
  const isSound = (parts: Part[]): boolean =>
    usesIn([...before, ...parts]) <= MOST_USES &&
    parts.every(({ count, options }) => count > 0 && options.length > 0)
  if (ways.length === 0 || !ways.every(isSound)) return false
  ability.multiattacks = [
    ...multiattacks.slice(0, -1),
    ...ways.map((parts) => ({ parts: structuredClone([...before, ...parts]) })),
  ]
  return true
}

export function extend(reading: Reading, count: string, list: string): boolean {
  return branch(reading, [[{ count: timesOf(count), options: optionsOf(reading, list) }]])
}

/** "Three attacks: one with its bite and two with its claws". Each way has to add up. */
export function itemize(reading: Reading, total = '', list = ''): boolean {
  const ways: Part[][] = []
  for (const way of list.split(new RegExp(`,? or (?=${COUNT} )`, 'i'))) {
    const parts = way.split(/,? and |, /i).map((words) => ({
      count: countOf(words.split(' ')[0] ?? ''),
      options: optionsOf(reading, words),
    }))
    const last = ways.at(-1)?.at(-1)
    if (usesIn(parts) === countOf(total)) ways.push(parts)
    else if (parts.length === 1 && last && last.count === parts[0]?.count)
      last.options.push(...parts[0].options)
    else return false
  }
  return branch(reading, ways)
}

/** Adds a routine for each way to give up some of the attacks for one of the options. */
export function replace(
  reading: Reading,
  count: string,
  only: string,
  list: string,
  when?: Tests,
): boolean {
  const { multiattacks } = reading.ability
  const [options, named] = [optionsOf(reading, list), optionsOf(reading, only)]
  if (!multiattacks || options.length === 0) return false
  const swap = ({ parts }: Mutable<Multiattack>, part: Part): Mutable<Multiattack>[] => {
    const kept = parts.map((one) =>
      one === part ? { ...one, count: one.count - timesOf(count) } : one,
    )
    if (part.count < timesOf(count) || (only && !part.options.some((one) => named.includes(one))))
      return []
    return [{ parts: [...kept.filter((one) => one.count > 0), { count: 1, options }], when }]
  }
  const more = multiattacks.flatMap((routine) =>
    routine.parts.flatMap((part) => swap(routine, part)),
  )
  return (
    more.length > 0 &&
    multiattacks.length + more.length <= MOST_ROUTINES &&
    !!multiattacks.push(...more)
  )
}

export function replaceAny(reading: Reading, list: string): boolean {
  const parts = reading.ability.multiattacks?.flatMap((routine) => routine.parts)
  const options = optionsOf(reading, list)
  for (const part of parts ?? []) part.options = [...part.options, ...options]
  return !!parts && options.length > 0
}

/** These are no routines, but an action that goes on by itself. */
export function inTurn(
  reading: Reading,
  first: string,
  rest: (options: string[]) => Steps,
): boolean {
  const options = optionsOf(reading, first)
  return (
    options.length > 0 &&
    !reading.ability.multiattacks &&
    reading.act({ do: 'use', options }, ...rest(options))
  )
}

export function byChance(options: string[], sides: number): Steps {
  const steps: Steps = [{ do: 'use', options }, ...(sides > 2 ? byChance(options, sides - 1) : [])]
  return [{ do: 'chance', sides, atLeast: 2, steps }]
}
