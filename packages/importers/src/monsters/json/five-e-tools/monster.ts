import { SCORES } from '@encounter-lab/rules-5e/schema/terms.ts'
import { z } from 'zod'
import { bonusesLine, listOf, numberText, optional, optionalText, scoreFields } from '../fields.ts'
import { spellcasting } from './spells.ts'
import { untagged } from './text.ts'

/** A field that is missing has a message of its own. */
const mustBe =
  (wanted: string) =>
  ({ input }: { input?: unknown }): string | undefined =>
    input === undefined ? undefined : `This must be ${wanted}.`

const anything = z.unknown().optional()
const abilities = listOf(z.object({ name: optionalText, entries: anything }))
const special = z.object({ special: numberText }).transform((given) => given.special)
const bonuses = optional(z.record(z.string(), z.unknown())).transform((given = {}) =>
  bonusesLine(
    Object.fromEntries(
      Object.entries(given).flatMap(([key, bonus]) =>
        typeof bonus === 'object' ? [] : [[key, `${bonus}`]],
      ),
    ),
  ),
)
const oneOrMore = z.union([z.string().transform((one) => [one]), listOf(z.string())])
const choice = z.union([
  z.string(),
  z.object({ choose: listOf(z.string()) }).transform(({ choose }) => choose.join(' or ')),
])
const tag = z.union([z.string(), z.object({ tag: z.string() }).transform((given) => given.tag)])

const armorClass = z
  .object({ ac: numberText, from: listOf(z.string()), condition: optionalText })
  .transform(({ ac, from, condition }) =>
    untagged(`${ac}${from.length > 0 ? ` (${from.join(', ')})` : ''} ${condition}`).trim(),
  )

const speed = z.union([
  z.boolean(),
  numberText.transform((feet) => `${feet} ft.`),
  z
    .object({ number: numberText, condition: optionalText })
    .transform(({ number, condition }) => `${number} ft. ${untagged(condition)}`),
])
const speeds = z
  .object({
    walk: optional(speed),
    burrow: optional(speed),
    climb: optional(speed),
    fly: optional(speed),
    swim: optional(speed),
    canHover: optional(z.boolean()),
    alternate: anything,
    choose: anything,
  })
  .transform(({ canHover, alternate, choose, ...modes }) =>
    [
      ...Object.entries(modes).map(
        ([name, feet]) => feet && `${name} ${feet === true ? modes.walk : feet}`,
      ),
      canHover && 'hover',
      !!(alternate ?? choose) && '(and others at times)',
    ]
      .filter(Boolean)
      .join(', '),
  )

export const monster = z.object({
  name: optionalText,
  source: optionalText,
  size: oneOrMore,
  type: optional(
    z.union([z.string(), z.object({ type: choice, tags: listOf(tag), swarmSize: optionalText })]),
  ),
  ac: z.union(
    [
      optionalText.transform((one) => [one]),
      z.array(z.union([numberText, armorClass, special])).min(1),
    ],
    { error: mustBe('a number, or a list of Armor Classes') },
  ),
  hp: z.union(
    [
      optionalText,
      z.object({ average: numberText }).transform(({ average }) => average),
      special,
      z.object({ formula: z.string() }).transform(({ formula }) => formula),
    ],
    { error: mustBe('a number, or have an average or a formula') },
  ),
  speed: optional(
    z.union([numberText, speeds], 'This must be feet, or feet for each way of moving.'),
  ),
  initiative: optional(
    z.union([
      z.number(),
      z.object({
        initiative: optional(z.number()),
        proficiency: optional(z.number()),
        advantageMode: optionalText,
      }),
    ]),
  ),
  ...scoreFields(SCORES),
  save: bonuses,
  skill: bonuses,
  vulnerable: anything,
  resist: anything,
  immune: anything,
  conditionImmune: anything,
  gear: listOf(z.union([z.string(), z.object({ item: z.string() }).transform(({ item }) => item)])),
  senses: oneOrMore,
  languages: oneOrMore,
  cr: z.union([
    z
      .object({ cr: optionalText, xp: optionalText })
      .transform(({ cr, xp }) => (xp ? `${cr} (${xp} XP)` : cr)),
    optionalText,
  ]),
  trait: abilities,
  spellcasting: listOf(spellcasting),
  action: abilities,
  bonus: abilities,
  reaction: abilities,
  legendary: abilities,
  legendaryActions: optional(z.number()),
  legendaryActionsLair: optional(z.number()),
  legendaryHeader: anything,
  legendaryGroup: optional(z.object({ name: z.string() })),
  mythic: abilities,
  variant: listOf(z.object({ name: optionalText })),
})

export type Monster = z.output<typeof monster>
