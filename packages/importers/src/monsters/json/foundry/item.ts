import { z } from 'zod'
import { listOf, optional, optionalObject, optionalText } from '../fields.ts'

const flag = optional(z.boolean())

/** One word, or in later versions a list of them. */
const firstOf = z.union([z.array(z.string()).transform(([first = '']) => first), optionalText])

const damagePart = z.union([
  z.tuple([optionalText, optionalText]).transform(([formula, type]) => ({ formula, type })),
  optionalObject({
    number: optionalText,
    denomination: optionalText,
    bonus: optionalText,
    types: firstOf,
    custom: optionalObject({ enabled: flag, formula: optionalText }),
  }).transform(({ number, denomination, bonus, types, custom }) => ({
    formula: custom.enabled
      ? custom.formula
      : [denomination && `${number || 1}d${denomination}`, bonus].filter(Boolean).join('+'),
    type: types,
  })),
])

const uses = optionalObject({
  max: optionalText,
  per: optionalText,
  recovery: z.union([
    z.string().transform(() => []),
    listOf(z.object({ period: optionalText, formula: optionalText })),
  ]),
})
const activation = optionalObject({
  type: optionalText,
  value: optionalText,
  cost: optionalText,
  condition: optionalText,
})
const range = optionalObject({ value: optionalText, long: optionalText, reach: optionalText })

const activity = z.object({
  type: optionalText,
  activation,
  uses,
  range,
  attack: optionalObject({
    ability: optionalText,
    bonus: optionalText,
    flat: flag,
    type: optionalObject({ value: optionalText, classification: optionalText }),
  }),
  damage: optionalObject({ includeBase: flag, parts: listOf(damagePart) }),
  healing: optional(damagePart),
  save: optionalObject({
    ability: firstOf,
    dc: optionalObject({ calculation: optionalText, formula: optionalText }),
  }),
  target: optionalObject({
    template: optionalObject({ type: optionalText, size: optionalText, width: optionalText }),
    affects: optionalObject({ type: optionalText, count: optionalText, special: optionalText }),
  }),
})

export type Activity = z.output<typeof activity>

const system = optionalObject({
  description: optionalObject({ value: optionalText.pipe(z.string().max(100_000)) }),
  type: z.union([
    z.string().transform((value) => ({ value })),
    optionalObject({ value: optionalText }),
  ]),
  properties: z.union([
    z
      .record(z.string(), z.unknown())
      .transform((given) => Object.keys(given).filter((key) => given[key])),
    listOf(z.string()),
  ]),
  proficient: optional(z.union([z.number(), z.boolean()])),
  magicalBonus: optionalText,
  range,
  uses,
  damage: optionalObject({
    base: optional(damagePart),
    versatile: z.union([z.string().transform(() => undefined), optional(damagePart)]),
    parts: listOf(damagePart),
  }),
  activities: optional(z.record(z.string(), activity)),
  level: optionalText,
  method: optionalText,
  preparation: optionalObject({ mode: optionalText }),
  // Before version 4 there were no activities, and these fields were on the item itself.
  activation,
  actionType: optionalText,
  ability: optionalText,
  attackBonus: optionalText,
  attack: optionalObject({ bonus: optionalText, flat: flag }),
  recharge: optionalObject({ value: optionalText }),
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
    z.object({ _id: optionalText, name: z.string(), type: z.string(), system }),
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
