import type { Cost } from '@encounter-lab/rules-5e/schema/kinds.ts'
import { z } from 'zod'
import type { StatBlock } from '../../stat-block/block.ts'
import type { StatBlockEntry } from '../../stat-block/entry.ts'
import { SENSES } from '../../stat-block/header/read.ts'
import {
  AFTER_REST,
  bonusesLine,
  distancesLine,
  entryOf,
  FULL_NAMES,
  fullName,
  kindLine,
  listOf,
  numberTexts,
  optional,
  optionalObject,
  optionalText,
  perDay,
  recharge,
  scoreFields,
  scoresLine,
  usableScores,
} from './fields.ts'
import { conformLeniently } from './lenient.ts'

const COSTS = {
  ACTION: 'action',
  BONUS_ACTION: 'bonus',
  REACTION: 'reaction',
  LEGENDARY_ACTION: 'legendary',
  LAIR_ACTION: 'lair',
} as const satisfies Record<string, Cost>

const named = z.union([z.string(), z.object({ name: z.string() }).transform(({ name }) => name)])

const action = z.object({
  name: z.string(),
  desc: optionalText,
  action_type: optional(z.enum(Object.keys(COSTS) as (keyof typeof COSTS)[])).transform(
    (type) => type ?? 'ACTION',
  ),
  order_in_statblock: optional(z.number()),
  legendary_action_cost: optional(z.number()),
  limited_to_form: optionalText,
  usage_limits: optional(z.object({ type: optionalText, param: optionalText })),
})

const DEFENCES = [
  'damage_vulnerabilities',
  'damage_resistances',
  'damage_immunities',
  'condition_immunities',
] as const

const creature = z.object({
  name: optionalText,
  document: z.unknown().optional(),
  size: optional(named),
  type: optional(named),
  armor_class: optionalText,
  armor_detail: optionalText,
  hit_points: optionalText,
  initiative_bonus: optionalText,
  speed: numberTexts,
  ability_scores: optionalObject(scoreFields(FULL_NAMES)),
  saving_throws: numberTexts,
  skill_bonuses: numberTexts,
  resistances_and_immunities: optional(
    z.object(
      Object.fromEntries(
        DEFENCES.flatMap((key) => [
          [key, listOf(named)],
          [`${key}_display`, optionalText],
        ]),
      ),
    ),
  ),
  challenge_rating: optionalText,
  challenge_rating_text: optionalText,
  proficiency_bonus: optionalText,
  traits: listOf(z.object({ name: z.string(), desc: optionalText })),
  actions: listOf(action),
})

const ranges = z.object(Object.fromEntries(SENSES.map((sense) => [`${sense}_range`, optionalText])))

function entryFrom(given: z.output<typeof action>): StatBlockEntry {
  const {
    name,
    desc,
    action_type,
    legendary_action_cost: actionCost = 1,
    limited_to_form: form,
  } = given
  const { type = '', param = '' } = given.usage_limits ?? {}
  const cost = COSTS[action_type]
  const limit = new Map([
    ['PER_DAY', perDay(param)],
    ['RECHARGE_ON_ROLL', recharge(param)],
    ['RECHARGE', param ? recharge(param) : type],
    ['RECHARGE_AFTER_REST', AFTER_REST],
  ]).get(type)
  return entryOf(
    cost,
    name,
    desc,
    !name.includes(form) && form,
    limit ?? type,
    cost === 'legendary' && actionCost > 1 && `Costs ${actionCost} Actions`,
  )
}

/** Its structured attacks are often wrong, so only the prose is taken. */
export function fromOpen5eV2(record: unknown): StatBlock {
  const notes: string[] = []
  const given = conformLeniently(creature, record, notes)
  const scores = usableScores((score) => given.ability_scores[fullName(score)], notes)
  const senses = conformLeniently(ranges, record, notes)
  const defences = (key: (typeof DEFENCES)[number]): string => {
    const { [key]: list = [], [`${key}_display`]: display } = given.resistances_and_immunities ?? {}
    return `${display || [list].flat().join(', ')}`
  }
  const edition = /2024|srd-5\.2/.test(JSON.stringify(given.document ?? '')) ? 2024 : 2014
  const inOrder = given.actions.toSorted(
    (one, other) => (one.order_in_statblock ?? 0) - (other.order_in_statblock ?? 0),
  )
  return {
    name: given.name,
    edition,
    header: {
      kind: kindLine(given.size ?? '', given.type ?? ''),
      ac: `${given.armor_class}${given.armor_detail && ` (${given.armor_detail})`}`,
      hp: given.hit_points,
      // A 2014 block has no bonus of its own, and the field may hold a 0 in its place.
      initiative: edition === 2024 ? given.initiative_bonus : '',
      speed: distancesLine(given.speed),
      scores: scoresLine((score) => scores[score]),
      saves: bonusesLine(given.saving_throws),
      skills: bonusesLine(given.skill_bonuses),
      vulnerabilities: defences('damage_vulnerabilities'),
      resistances: defences('damage_resistances'),
      immunities: defences('damage_immunities'),
      conditionImmunities: defences('condition_immunities'),
      senses: distancesLine(
        Object.fromEntries(SENSES.map((sense) => [sense, senses[`${sense}_range`]])),
      ),
      cr: given.challenge_rating || given.challenge_rating_text,
      proficiency: given.proficiency_bonus,
    },
    entries: [
      ...given.traits.map(({ name, desc }) => entryOf('passive', name, desc)),
      ...Object.keys(COSTS).flatMap((type) =>
        inOrder.filter(({ action_type }) => action_type === type).map(entryFrom),
      ),
    ],
    notes,
  }
}
