import { z } from 'zod'
import { listOf, optional, part, words } from '../fields.ts'

const flag = optional(z.boolean())

/** One word, or in later versions a list of them. */
const firstOf = z.union([z.array(z.string()).transform(([first = '']) => first), words])

const damagePart = z.union([
  z.tuple([words, words]).transform(([formula, type]) => ({ formula, type })),
  part({
    number: words,
    denomination: words,
    bonus: words,
    types: firstOf,
    custom: part({ enabled: flag, formula: words }),
  }).transform(({ number, denomination, bonus, types, custom }) => ({
    formula: custom.enabled
      ? custom.formula
      : [denomination && `${number || 1}d${denomination}`, bonus].filter(Boolean).join('+'),
    type: types,
  })),
])

const uses = part({
  max: words,
  per: words,
  recovery: z.union([
    z.string().transform(() => []),
    listOf(z.object({ period: words, formula: words })),
  ]),
})
const activation = part({ type: words, value: words, cost: words, condition: words })
const range = part({ value: words, long: words, reach: words })

const activity = z.object({
  type: words,
  activation,
  uses,
  range,
  attack: part({
    ability: words,
    bonus: words,
    flat: flag,
    type: part({ value: words, classification: words }),
  }),
  damage: part({ includeBase: flag, parts: listOf(damagePart) }),
  healing: optional(damagePart),
  save: part({ ability: firstOf, dc: part({ calculation: words, formula: words }) }),
  target: part({
    template: part({ type: words, size: words, width: words }),
    affects: part({ type: words, count: words, special: words }),
  }),
})

export type Activity = z.output<typeof activity>

const system = part({
  description: part({ value: words.pipe(z.string().max(100_000)) }),
  type: z.union([z.string().transform((value) => ({ value })), part({ value: words })]),
  properties: z.union([
    z
      .record(z.string(), z.unknown())
      .transform((given) => Object.keys(given).filter((key) => given[key])),
    listOf(z.string()),
  ]),
  proficient: optional(z.union([z.number(), z.boolean()])),
  magicalBonus: words,
  range,
  uses,
  damage: part({
    base: optional(damagePart),
    versatile: z.union([z.string().transform(() => undefined), optional(damagePart)]),
    parts: listOf(damagePart),
  }),
  activities: optional(z.record(z.string(), activity)),
  level: words,
  method: words,
  preparation: part({ mode: words }),
  // Before version 4 an item was its own one activity.
  activation,
  actionType: words,
  ability: words,
  attackBonus: words,
  attack: part({ bonus: words, flat: flag }),
  recharge: part({ value: words }),
})

function soleActivity(given: z.output<typeof system>): Activity {
  const [, reach, kind] = /^([mr])([ws])ak$/.exec(given.actionType) ?? []
  const { damage, ...rest } = activity.parse({
    type: reach ? 'attack' : given.actionType,
    activation: given.activation,
    attack: {
      ability: given.ability,
      bonus: given.attack.bonus || given.attackBonus,
      flat: given.attack.flat,
      type: {
        value: reach === 'r' ? 'ranged' : 'melee',
        classification: kind === 's' ? 'spell' : 'weapon',
      },
    },
  })
  return { ...rest, damage: { ...damage, parts: given.damage.parts } }
}

/** An item of the dnd5e system, the same whichever version wrote it. */
export const item = z
  .preprocess(
    (given) => ({ system: Object(given).data, ...Object(given) }),
    z.object({ _id: words, name: z.string(), type: z.string(), system }),
  )
  .transform(({ _id: id, name, type, system: given }) => ({
    ...given,
    id,
    name,
    kind: type,
    activities: new Map<string, Activity>(
      given.activities ? Object.entries(given.activities) : [['', soleActivity(given)]],
    ),
  }))

export type FoundryMonsterItem = z.output<typeof item>
