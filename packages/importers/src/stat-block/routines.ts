import { countOf, type Rule } from './grammar.ts'
import type { Reading, Steps, Tests } from './reading.ts'
import { attacksOf, optionsOf } from './routine-names.ts'
import {
  branch,
  byChance,
  COUNT,
  extend,
  inTurn,
  itemize,
  replace,
  replaceAny,
  timesOf,
} from './routine-parts.ts'

const NAME = '«[^»]{1,100}»'
const NAMES = `(${NAME}(?:(?:,? or |, )(?:with )?(?:its )?${NAME}){0,9})`
const MIXED_NAMES = `(${NAME}(?:(?:,? (?:or|and) |, )${NAME}){0,9})`
const MAKES = '(?:(?:can )?(?:also )?makes? )?(?:either )?'
const KIND = '(?:(melee|ranged) )?(?:weapon )?'
const WITH = '(?:with|using|to) (?:either )?(?:its |an? |the )?'
const IF_IT_CAN = '(?:,? if (?:available|it can|it is available))?'

const SHARE = `${COUNT} (?:(?:melee |ranged )?attacks? )?${WITH}${NAME}(?: or (?:with )?(?:its )?${NAME}){0,4}|${COUNT} ${NAME}(?: attacks?)?`

export const ROUTINE_LABELS: readonly Rule<Reading>[] = [
  [
    `(?:or|alternatively,?)(?= (?:it |§ )?(?:can )?(?:makes?|uses?|attacks|${COUNT}) )`,
    ({ ability }) => ability.multiattacks?.push({ parts: [] }) ?? false,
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
