import { SCORES } from '@encounter-lab/rules-5e/schema/terms.ts'
import { z } from 'zod'
import { bonusesLine, figure, listOf, optional, scoreFields, words } from '../fields.ts'
import { spellcasting } from './spells.ts'
import { untagged } from './text.ts'

/** A field that is missing has a message of its own. */
const unless =
  (wanted: string) =>
  ({ input }: { input?: unknown }): string | undefined =>
    input === undefined ? undefined : `This must be ${wanted}.`

const anything = z.unknown().optional()
const abilities = listOf(z.object({ name: words, entries: anything }))
const special = z.object({ special: figure }).transform((given) => given.special)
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
  .object({ ac: figure, from: listOf(z.string()), condition: words })
  .transform(({ ac, from, condition }) =>
    untagged(`${ac}${from.length > 0 ? ` (${from.join(', ')})` : ''} ${condition}`).trim(),
  )

const gait = z.union([
  z.boolean(),
  figure.transform((feet) => `${feet} ft.`),
  z
    .object({ number: figure, condition: words })
    .transform(({ number, condition }) => `${number} ft. ${untagged(condition)}`),
])
const speeds = z
  .object({
    walk: optional(gait),
    burrow: optional(gait),
    climb: optional(gait),
    fly: optional(gait),
    swim: optional(gait),
    canHover: optional(z.boolean()),
    alternate: anything,
    choose: anything,
  })
  .transform(({ canHover, alternate, choose, ...gaits }) =>
    [
      ...Object.entries(gaits).map(
        ([name, feet]) => feet && `${name} ${feet === true ? gaits.walk : feet}`,
      ),
      canHover && 'hover',
      !!(alternate ?? choose) && '(and others at times)',
    ]
      .filter(Boolean)
      .join(', '),
  )

export const monster = z.object({
  name: z.string(),
  source: words,
  size: oneOrMore,
  type: optional(
    z.union([z.string(), z.object({ type: choice, tags: listOf(tag), swarmSize: words })]),
  ),
  ac: z.union(
    [figure.transform((one) => [one]), z.array(z.union([figure, armorClass, special])).min(1)],
    { error: unless('a number, or a list of Armor Classes') },
  ),
  hp: z.union(
    [
      figure,
      z.object({ average: figure }).transform(({ average }) => average),
      special,
      z.object({ formula: z.string() }).transform(({ formula }) => formula),
    ],
    { error: unless('a number, or have an average or a formula') },
  ),
  speed: optional(z.union([figure, speeds], 'This must be feet, or feet for each way of moving.')),
  initiative: optional(
    z.union([
      z.number(),
      z.object({
        initiative: optional(z.number()),
        proficiency: optional(z.number()),
        advantageMode: words,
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
  cr: z.union([
    z.object({ cr: words, xp: words }).transform(({ cr, xp }) => (xp ? `${cr} (${xp} XP)` : cr)),
    words,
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
  variant: listOf(z.object({ name: words })),
})

export type Monster = z.output<typeof monster>
