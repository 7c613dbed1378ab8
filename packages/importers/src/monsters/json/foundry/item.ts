import { z } from 'zod'
import { secondsOf } from '../../../heroes/foundry/effects.ts'
import { itemOf, meetsAttunement } from '../../../heroes/foundry/item.ts'
import { listOf, optional, optionalObject, optionalText } from '../fields.ts'

const flag = optional(z.boolean())

/** One word, or in later versions a list of them. */
const firstOf = z.union([z.array(z.string()).transform(([first = '']) => first), optionalText])

const allOf = z.union([z.array(z.string()), optionalText.transform((one) => (one ? [one] : []))])

const damagePart = z.union([
  z.tuple([optionalText, allOf]).transform(([formula, types]) => ({ formula, types })),
  optionalObject({
    number: optionalText,
    denomination: optionalText,
    bonus: optionalText,
    types: allOf,
    custom: optionalObject({ enabled: flag, formula: optionalText }),
  }).transform(({ number, denomination, bonus, types, custom }) => ({
    formula: custom.enabled
      ? custom.formula
      : [Number(denomination) && `${number || 1}d${denomination}`, bonus].filter(Boolean).join('+'),
    types,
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
const range = optionalObject({
  value: optionalText,
  long: optionalText,
  reach: optionalText,
  units: optionalText,
  override: flag,
})

const activity = z.object({
  type: optionalText,
  activation,
  uses,
  range,
  attack: optionalObject({
    ability: optionalText,
    bonus: optionalText,
    flat: flag,
    critical: optionalObject({ threshold: optionalText }),
    type: optionalObject({ value: optionalText, classification: optionalText }),
  }),
  damage: optionalObject({ includeBase: flag, onSave: optionalText, parts: listOf(damagePart) }),
  healing: optional(damagePart),
  effects: listOf(optionalObject({ _id: optionalText })),
  save: optionalObject({
    ability: firstOf,
    dc: optionalObject({ calculation: optionalText, formula: optionalText }),
  }),
  target: optionalObject({
    template: optionalObject({
      type: optionalText,
      size: optionalText,
      width: optionalText,
      units: optionalText,
    }),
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
  activities: optional(
    z
      .record(z.string(), activity)
      .refine((all) => Object.keys(all).length <= 100, 'It has over 100 activities.'),
  ),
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
  save: optionalObject({ ability: optionalText, dc: optionalText, scaling: optionalText }),
  target: optionalObject({
    value: optionalText,
    width: optionalText,
    units: optionalText,
    type: optionalText,
  }),
})

const AREAS = ['cone', 'cube', 'cylinder', 'line', 'radius', 'sphere', 'square']

/** What Foundry's own upgrade makes of the older fields: an activity, and another for an attack's save. */
function olderActivities(given: z.output<typeof system>): [id: string, activity: Activity][] {
  const { actionType, save, target, damage } = given
  const [, reach, kind] = /^([mr])([ws])ak$/.exec(actionType) ?? []
  const isArea = AREAS.includes(target.type)
  const first = activity.parse({
    type: reach ? 'attack' : save.ability ? 'save' : actionType,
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
    save: {
      ability: save.ability,
      dc: {
        calculation: save.scaling === 'spell' ? 'spellcasting' : save.scaling,
        formula: save.dc,
      },
    },
    target: isArea
      ? { template: { ...target, size: target.value } }
      : { affects: { type: target.type, count: target.value } },
  })
  const healing = actionType === 'heal' ? damage.parts[0] : undefined
  const main = { ...first, healing, damage: { ...first.damage, parts: damage.parts } }
  return reach && save.ability
    ? [
        ['', main],
        ['save', { ...first, type: 'save' }],
      ]
    : [['', main]]
}

const effect = z
  .object({ _id: optionalText, statuses: listOf(z.string()), duration: z.unknown().optional() })
  .transform((given) => ({ ...given, seconds: secondsOf(given) }))

/** With its enchantments applied, and without a magical bonus that is not in force. */
function enchanted(record: unknown): unknown {
  const read = itemOf(record)
  const { magicalBonus, properties } = Object(read.system)
  const isMagical =
    read.enchantments.length > 0 || (Array.isArray(properties) && properties.includes('mgc'))
  const bonus = isMagical && meetsAttunement(read) ? magicalBonus : ''
  return { ...Object(record), system: { ...Object(read.system), magicalBonus: bonus } }
}

/** An item of the dnd5e system, the same whichever version wrote it. */
export const item = z
  .preprocess(
    enchanted,
    z.object({
      _id: optionalText,
      name: z.string(),
      type: z.string(),
      system,
      effects: listOf(effect),
    }),
  )
  .transform(({ _id: id, name, type, system: given, effects }) => ({
    ...given,
    id,
    name,
    kind: type,
    effects,
    activities: new Map<string, Activity>(
      given.activities ? Object.entries(given.activities) : olderActivities(given),
    ),
  }))

export type FoundryMonsterItem = z.output<typeof item>
