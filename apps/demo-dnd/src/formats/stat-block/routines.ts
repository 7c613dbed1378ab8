import type { Routine, RoutinePart } from '../../rules/fifth/vocabulary/ability.ts'
import { countOf, type Rule } from './grammar.ts'
import type { Draft, Reading, Steps, Tests } from './reading.ts'
import { attacksOf, optionsOf } from './routine-names.ts'

type Part = Draft<RoutinePart>

const NAME = '«[^»]{1,100}»'
const NAMES = `(${NAME}(?:(?:,? or |, )(?:with )?(?:its )?${NAME}){0,9})`
const MIXED_NAMES = `(${NAME}(?:(?:,? (?:or|and) |, )${NAME}){0,9})`
const MAKES = '(?:(?:can )?(?:also )?makes? )?(?:either )?'
const KIND = '(?:(melee|ranged) )?(?:weapon )?'
const WITH = '(?:with|using|to) (?:either )?(?:its |an? |the )?'
const IF_IT_CAN = '(?:,? if (?:available|it can|it is available))?'
const COUNT = '(?:\\d{1,2}|one|two|three|four|five|six|seven|eight)'

/** Past these, a routine is surely a slip of the pen, and would be slow to work out. */
const MOST_USES = 20
const MOST_ROUTINES = 20

const TIMES: Readonly<Record<string, number>> = { '': 1, a: 1, an: 1, once: 1, twice: 2, thrice: 3 }
const timesOf = (word: string): number =>
  TIMES[word.toLowerCase()] ?? countOf(word.replace(/ times/i, ''))
const usesIn = (parts: readonly Part[]): number => parts.reduce((sum, { count }) => sum + count, 0)

/** Continues the latest routine in each of these ways. */
function branch({ ability }: Reading, ways: readonly Part[][]): boolean {
  const routines = ability.routines ?? []
  const before = routines.at(-1)?.parts ?? []
  const isSound = (parts: Part[]): boolean =>
    usesIn([...before, ...parts]) <= MOST_USES &&
    parts.every(({ count, options }) => count > 0 && options.length > 0)
  if (ways.length === 0 || !ways.every(isSound)) return false
  ability.routines = [
    ...routines.slice(0, -1),
    ...ways.map((parts) => ({ parts: structuredClone([...before, ...parts]) })),
  ]
  return true
}

function extend(reading: Reading, count: string, list: string): boolean {
  return branch(reading, [[{ count: timesOf(count), options: optionsOf(reading, list) }]])
}

const SHARE = `${COUNT} (?:(?:melee |ranged )?attacks? )?${WITH}${NAME}(?: or (?:with )?(?:its )?${NAME}){0,4}|${COUNT} ${NAME}(?: attacks?)?`

/** "Three attacks: one with its bite and two with its claws". Each way has to add up. */
function itemize(reading: Reading, total = '', list = ''): boolean {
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
function replace(
  reading: Reading,
  count: string,
  only: string,
  list: string,
  when?: Tests,
): boolean {
  const { routines } = reading.ability
  const [options, named] = [optionsOf(reading, list), optionsOf(reading, only)]
  if (!routines || options.length === 0) return false
  const swap = ({ parts }: Draft<Routine>, part: Part): Draft<Routine>[] => {
    const kept = parts.map((one) =>
      one === part ? { ...one, count: one.count - timesOf(count) } : one,
    )
    if (part.count < timesOf(count) || (only && !part.options.some((one) => named.includes(one))))
      return []
    return [{ parts: [...kept.filter((one) => one.count > 0), { count: 1, options }], when }]
  }
  const more = routines.flatMap((routine) => routine.parts.flatMap((part) => swap(routine, part)))
  return (
    more.length > 0 && routines.length + more.length <= MOST_ROUTINES && !!routines.push(...more)
  )
}

function replaceAny(reading: Reading, list: string): boolean {
  const parts = reading.ability.routines?.flatMap((routine) => routine.parts)
  const options = optionsOf(reading, list)
  for (const part of parts ?? []) part.options = [...part.options, ...options]
  return !!parts && options.length > 0
}

/** These are no routines, but an action that goes on by itself. */
function inTurn(reading: Reading, first: string, rest: (options: string[]) => Steps): boolean {
  const options = optionsOf(reading, first)
  return (
    options.length > 0 &&
    !reading.ability.routines &&
    reading.act({ do: 'use', options }, ...rest(options))
  )
}

function byChance(options: string[], sides: number): Steps {
  const steps: Steps = [{ do: 'use', options }, ...(sides > 2 ? byChance(options, sides - 1) : [])]
  return [{ do: 'chance', sides, atLeast: 2, steps }]
}

export const ROUTINE_LABELS: readonly Rule<Reading>[] = [
  [
    `(?:or|alternatively,?)(?= (?:it |§ )?(?:can )?(?:makes?|uses?|attacks|${COUNT}) )`,
    ({ ability }) => ability.routines?.push({ parts: [] }) ?? false,
  ],
  // It is taken to have, and an ability that needs a held creature can take no other.
  [
    `if (?:it has an? ${NAME} drawn|§ is grappling a creature),(?= (?:it|§) can also )|if it can,`,
    () => true,
  ],
]

export const ROUTINE_CLAUSES: readonly Rule<Reading>[] = [
  [
    `makes two attacks: one with its (${NAME}) and one with its (${NAME})\\. it can't make both attacks against the same target`,
    (reading, first, second) =>
      inTurn(reading, first, () => [
        { do: 'use', options: optionsOf(reading, second), otherTarget: true },
      ]),
  ],
  [
    `makes 1d([2-6]) (${NAME}) attacks`,
    (reading, sides, name) =>
      inTurn(reading, name, (options) => [
        { do: 'each', target: { aim: 'self' }, steps: byChance(options, Number(sides)) },
      ]),
  ],
  [
    `makes one attack with its (${NAME})\\. if that attack hits, § can make one (${NAME}) attack against the same target`,
    (reading, first, second) => {
      const when: Tests = [
        { is: 'by', names: optionsOf(reading, first) },
        { is: 'opportunity', not: true },
      ]
      const steps: Steps = [{ do: 'use', options: optionsOf(reading, second), sameTarget: true }]
      reading.ability.grants = {
        triggers: [{ on: 'hits', when, steps: [{ do: 'afterwards', steps }] }],
      }
    },
  ],
  [
    `${MAKES}<count> (?:melee |ranged )?(?:weapon )?attacks(?:[:,;]| ?--?) ?((?:${SHARE})(?:(?:,? (?:and|or) |, )(?:${SHARE})){0,9})(?:--(?=or )|)`,
    itemize,
  ],
  [`${MAKES}<count> (?:other )?attacks, using ${MIXED_NAMES} in any combination`, extend],
  [`${MAKES}(${COUNT}|an?) ${NAMES} attacks?`, extend],
  [
    `${MAKES}(${COUNT}|an?) (?:melee |ranged )?(?:weapon )?attacks?(?:, either)? ${WITH}${NAMES}`,
    extend,
  ],
  [`${MAKES}(${COUNT}) ${NAMES}`, extend],
  [
    `attacks with its (${NAME}(?:(?:,? and |, )(?:with )?its ${NAME}){1,5})`,
    (reading, list) =>
      branch(
        reading,
        [optionsOf(reading, list).map((name) => ({ count: 1, options: [name] }))].filter(
          (parts) => parts.length > 0,
        ),
      ),
  ],
  [
    `in place of (?:its|one|an?) (${NAME})(?: attack)?, it can (?:use|make) (?:its |an? |one )?${NAMES}(?: attack)?`,
    (reading, only, list) => replace(reading, '', only, list),
  ],
  [`(?:attacks )?(once|twice|thrice|${COUNT} times) ${WITH}${NAMES}`, extend],
  [
    `${MAKES}two ${KIND}attacks, each (?:one )?with a different weapon`,
    (reading, kind) => {
      const all = attacksOf(reading, kind)
      const pairs = all.slice(0, -1).map((first, at) => [
        { count: 1, options: [first] },
        { count: 1, options: all.slice(at + 1) },
      ])
      return branch(reading, pairs)
    },
  ],
  [
    `${MAKES}<count> ${KIND}attacks, only one of which can be (?:an?|with its) (${NAME})(?: attack)?`,
    (reading, count, kind, name) => {
      const [all, once] = [attacksOf(reading, kind), optionsOf(reading, name)]
      const options = all.filter((one) => !once.includes(one))
      return branch(reading, [
        [
          { count: 1, options: all },
          { count: countOf(count) - 1, options },
        ],
      ])
    },
  ],
  [
    `${MAKES}<count> ${KIND}attacks?(?!:)|attacks (twice|thrice|${COUNT} times)`,
    (reading, count, kind, times) =>
      branch(reading, [[{ count: timesOf(count || times), options: attacksOf(reading, kind) }]]),
  ],
  [
    `can (?:use|make) (?:one |an? |its |the )?${NAMES}(?: attack)? (?:in place|instead) of (?:any (?:melee |ranged )?attack|(?:its |one of its )?(?:<count> )?(?:(?:other )?attacks?|${NAMES}(?: attacks?)?))`,
    (reading, list, count, only) =>
      count || only ? replace(reading, count, only, list) : replaceAny(reading, list),
  ],
  [
    `when its ${NAME} is available, it can use (?:the|it) ${NAMES} in place of its ${NAMES}`,
    (reading, list, only) => replace(reading, '', only, list),
  ],
  [
    `while flying, it can use its ${NAMES} in place of one other attack`,
    (reading, list) => replace(reading, '', '', list, [{ is: 'aloft', self: true }]),
  ],
  [
    `(?:uses|can (?:also )?use) (?:either )?(?:its )?${NAMES}(?: (twice|once))?${IF_IT_CAN}`,
    (reading, list, times) => extend(reading, times, list),
  ],
  [
    'casts (?:one|a) spell',
    (reading) => {
      const casters = reading.surroundings.known?.filter(({ casting }) => casting) ?? []
      return branch(reading, [[{ count: 1, options: casters.map(({ name }) => name) }]])
    },
  ],
  [
    `can replace (?:<count>(?: of (?:those|these|its|the))?(?: (${NAME}))?|the (${NAME})) attacks? with (?:(?:a|one) use of|an?|its) ${NAMES}(?: attack)?${IF_IT_CAN}`,
    (reading, count, one, the, list) => replace(reading, count, one || the, list),
  ],
  [
    `one of which (?:can be replaced (?:by|with)|it can replace with) (?:(?:a|one) use of |an? |its )?${NAMES}(?: attack)?${IF_IT_CAN}`,
    (reading, list) => replace(reading, '', '', list),
  ],
  [
    `(?:can replace any attack|each of which it can replace) with (?:(?:a|one) use of|an?) ${NAMES}(?: attack)?`,
    replaceAny,
  ],
]
