import type { AbilityBuilder, Steps, Tests } from './ability-builder.ts'
import { countOf, type Rule } from './grammar.ts'
import { attacksOf, optionsOf } from './multiattack-names.ts'
import {
  addAlternatives,
  addItemizedParts,
  addPart,
  addReplacement,
  allowReplacingAny,
  COUNT,
  randomExtraUses,
  timesOf,
  useInSequence,
} from './multiattack-parts.ts'

const NAME = '«[^»]{1,100}»'
const NAMES = `(${NAME}(?:(?:,? or |, )(?:with )?(?:its )?${NAME}){0,9})`
const MIXED_NAMES = `(${NAME}(?:(?:,? (?:or|and) |, )${NAME}){0,9})`
const MAKES = '(?:(?:can )?(?:also )?makes? )?(?:either )?'
const KIND = '(?:(melee|ranged) )?(?:weapon )?'
const WITH = '(?:with|using|to) (?:either )?(?:its |an? |the )?'
const IF_IT_CAN = '(?:,? if (?:available|it can|it is available))?'

const ITEMIZED_PART = `${COUNT} (?:(?:melee |ranged )?attacks? )?${WITH}${NAME}(?: or (?:with )?(?:its )?${NAME}){0,4}|${COUNT} ${NAME}(?: attacks?)?`

export const MULTIATTACK_LEAD_INS: readonly Rule<AbilityBuilder>[] = [
  [
    `(?:or|alternatively,?)(?= (?:it |§ )?(?:can )?(?:makes?|uses?|attacks|${COUNT}) )`,
    ({ ability }) => ability.multiattacks?.push({ parts: [] }) ?? false,
  ],
  // These are assumed to be true. An ability that needs a grappled target checks that itself.
  [
    `if (?:it has an? ${NAME} drawn|§ is grappling a creature),(?= (?:it|§) can also )|if it can,`,
    () => true,
  ],
]

export const MULTIATTACK_CLAUSES: readonly Rule<AbilityBuilder>[] = [
  [
    `makes two attacks: one with its (${NAME}) and one with its (${NAME})\\. it can't make both attacks against the same target`,
    (builder, first, second) =>
      useInSequence(builder, first, () => [
        { do: 'use', options: optionsOf(builder, second), otherTarget: true },
      ]),
  ],
  [
    `makes 1d([2-6]) (${NAME}) attacks`,
    (builder, sides, name) =>
      useInSequence(builder, name, (options) => [
        { do: 'each', target: { aim: 'self' }, steps: randomExtraUses(options, Number(sides)) },
      ]),
  ],
  [
    `makes one attack with its (${NAME})\\. if that attack hits, § can make one (${NAME}) attack against the same target`,
    (builder, first, second) => {
      const when: Tests = [
        { is: 'by', names: optionsOf(builder, first) },
        { is: 'opportunity', not: true },
      ]
      const steps: Steps = [{ do: 'use', options: optionsOf(builder, second), sameTarget: true }]
      builder.ability.grants = {
        triggers: [{ on: 'hits', when, steps: [{ do: 'afterwards', steps }] }],
      }
    },
  ],
  [
    `${MAKES}<count> (?:melee |ranged )?(?:weapon )?attacks(?:[:,;]| ?--?) ?((?:${ITEMIZED_PART})(?:(?:,? (?:and|or) |, )(?:${ITEMIZED_PART})){0,9})(?:--(?=or )|)`,
    addItemizedParts,
  ],
  [`${MAKES}<count> (?:other )?attacks, using ${MIXED_NAMES} in any combination`, addPart],
  [`${MAKES}(${COUNT}|an?) ${NAMES} attacks?`, addPart],
  [
    `${MAKES}(${COUNT}|an?) (?:melee |ranged )?(?:weapon )?attacks?(?:, either)? ${WITH}${NAMES}`,
    addPart,
  ],
  [`${MAKES}(${COUNT}) ${NAMES}`, addPart],
  [
    `attacks with its (${NAME}(?:(?:,? and |, )(?:with )?its ${NAME}){1,5})`,
    (builder, list) =>
      addAlternatives(
        builder,
        [optionsOf(builder, list).map((name) => ({ count: 1, options: [name] }))].filter(
          (parts) => parts.length > 0,
        ),
      ),
  ],
  [
    `in place of (?:its|one|an?) (${NAME})(?: attack)?, it can (?:use|make) (?:its |an? |one )?${NAMES}(?: attack)?`,
    (builder, only, list) => addReplacement(builder, '', only, list),
  ],
  [`(?:attacks )?(once|twice|thrice|${COUNT} times) ${WITH}${NAMES}`, addPart],
  [
    `${MAKES}two ${KIND}attacks, each (?:one )?with a different weapon`,
    (builder, kind) => {
      const all = attacksOf(builder, kind)
      const pairs = all.slice(0, -1).map((first, at) => [
        { count: 1, options: [first] },
        { count: 1, options: all.slice(at + 1) },
      ])
      return addAlternatives(builder, pairs)
    },
  ],
  [
    `${MAKES}<count> ${KIND}attacks, only one of which can be (?:an?|with its) (${NAME})(?: attack)?`,
    (builder, count, kind, name) => {
      const [all, once] = [attacksOf(builder, kind), optionsOf(builder, name)]
      const options = all.filter((one) => !once.includes(one))
      return addAlternatives(builder, [
        [
          { count: 1, options: all },
          { count: countOf(count) - 1, options },
        ],
      ])
    },
  ],
  [
    `${MAKES}<count> ${KIND}attacks?(?!:)|attacks (twice|thrice|${COUNT} times)`,
    (builder, count, kind, times) =>
      addAlternatives(builder, [
        [{ count: timesOf(count || times), options: attacksOf(builder, kind) }],
      ]),
  ],
  [
    `can (?:use|make) (?:one |an? |its |the )?${NAMES}(?: attack)? (?:in place|instead) of (?:any (?:melee |ranged )?attack|(?:its |one of its )?(?:<count> )?(?:(?:other )?attacks?|${NAMES}(?: attacks?)?))`,
    (builder, list, count, only) =>
      count || only ? addReplacement(builder, count, only, list) : allowReplacingAny(builder, list),
  ],
  [
    `when its ${NAME} is available, it can use (?:the|it) ${NAMES} in place of its ${NAMES}`,
    (builder, list, only) => addReplacement(builder, '', only, list),
  ],
  [
    `while flying, it can use its ${NAMES} in place of one other attack`,
    (builder, list) => addReplacement(builder, '', '', list, [{ is: 'aloft', self: true }]),
  ],
  [
    `(?:uses|can (?:also )?use) (?:either )?(?:its )?${NAMES}(?: (twice|once))?${IF_IT_CAN}`,
    (builder, list, times) => addPart(builder, times, list),
  ],
  [
    'casts (?:one|a) spell',
    (builder) => {
      const casters = builder.context.alreadyRead?.filter(({ casting }) => casting) ?? []
      return addAlternatives(builder, [[{ count: 1, options: casters.map(({ name }) => name) }]])
    },
  ],
  [
    `can replace (?:<count>(?: of (?:those|these|its|the))?(?: (${NAME}))?|the (${NAME})) attacks? with (?:(?:a|one) use of|an?|its) ${NAMES}(?: attack)?${IF_IT_CAN}`,
    (builder, count, one, the, list) => addReplacement(builder, count, one || the, list),
  ],
  [
    `one of which (?:can be replaced (?:by|with)|it can replace with) (?:(?:a|one) use of |an? |its )?${NAMES}(?: attack)?${IF_IT_CAN}`,
    (builder, list) => addReplacement(builder, '', '', list),
  ],
  [
    `(?:can replace any attack|each of which it can replace) with (?:(?:a|one) use of|an?) ${NAMES}(?: attack)?`,
    allowReplacingAny,
  ],
]
