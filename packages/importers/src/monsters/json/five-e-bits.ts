import type { Cost } from '@encounter-lab/rules-5e/schema/kinds.ts'
import { z } from 'zod'
import type { StatBlock } from '../../stat-block/block.ts'
import type { StatBlockEntry } from '../../stat-block/entry.ts'
import {
  AFTER_REST,
  bonusesLine,
  defencesLine,
  distancesLine,
  entryOf,
  FULL_NAMES,
  fullName,
  kindLine,
  listOf,
  numberText,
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

const usage = z.object({
  type: optionalText,
  times: optionalText,
  times_in_lair: optionalText,
  min_value: optionalText,
})
const ability = z.object({
  name: z.string(),
  desc: optionalText,
  usage: optional(usage),
  spellcasting: optionalObject({ spells: listOf(z.object({ usage: optional(usage) })) }),
})
const abilities = listOf(ability)
const names = listOf(
  z.union([z.string(), z.object({ name: z.string() }).transform(({ name }) => name)]),
)
const armorClass = z.object({ type: optionalText, value: numberText, armor: names })

const monster = z.object({
  name: optionalText,
  url: optionalText,
  size: optionalText,
  type: optionalText,
  subtype: optionalText,
  armor_class: z.union([optionalText, z.array(armorClass).min(1)]),
  hit_points: optionalText,
  speed: numberTexts,
  ...scoreFields(FULL_NAMES),
  proficiencies: listOf(
    z.object({ value: numberText, proficiency: z.object({ name: z.string() }) }),
  ),
  damage_vulnerabilities: names,
  damage_resistances: names,
  damage_immunities: names,
  condition_immunities: names,
  senses: numberTexts,
  challenge_rating: optionalText,
  proficiency_bonus: optionalText,
  xp: optionalText,
  special_abilities: abilities,
  actions: abilities,
  bonus_actions: abilities,
  reactions: abilities,
  legendary_actions: abilities,
})

/** A trait that casts one spell has its limit on the spell. */
function limitOf({
  desc,
  usage: own,
  spellcasting: { spells },
}: z.output<typeof ability>): string | undefined {
  const given = own ?? (spells.length === 1 && !/\/day/i.test(desc) ? spells[0]?.usage : undefined)
  if (!given || given.type === 'at will') return undefined
  const { type, times, times_in_lair, min_value } = given
  if (type === 'per day') return perDay(times, times_in_lair)
  if (type === 'recharge on roll') return recharge(min_value)
  return type === 'recharge after rest' ? AFTER_REST : type
}

/**
 * The list has the AC without a shield, then with one, and also values that apply only sometimes.
 */
function acLine(given: z.output<typeof monster>['armor_class']): string {
  if (typeof given === 'string') return given
  const usual = given.findLast(({ type }) => type === 'armor') ?? given[0]
  const others = given
    .filter(({ type }) => type === 'spell' || type === 'condition')
    .filter((other) => other !== usual)
  const remarks = [
    usual?.armor.join(', '),
    ...others.map(({ value, type }) => `${value} under a ${type}`),
  ]
  return [usual?.value, ...remarks.filter(Boolean).map((remark) => `(${remark})`)].join(' ')
}

export function fromFiveEBits(record: unknown): StatBlock {
  const notes: string[] = []
  const given = conformLeniently(monster, record, notes)
  const scores = usableScores((score) => given[fullName(score)], notes)
  const proficiencies = (prefix: string): string =>
    bonusesLine(
      Object.fromEntries(
        given.proficiencies
          .filter(({ proficiency }) => proficiency.name.startsWith(prefix))
          .map(({ proficiency, value }) => [proficiency.name.slice(prefix.length), value]),
      ),
    )
  const entries = (cost: Cost, list: z.output<typeof abilities>): StatBlockEntry[] =>
    list.map((one) => entryOf(cost, one.name, one.desc, limitOf(one)))
  return {
    name: given.name,
    edition: given.url.includes('/2024/') ? 2024 : 2014,
    header: {
      kind: kindLine(given.size, given.type, given.subtype),
      ac: acLine(given.armor_class),
      hp: given.hit_points,
      speed: distancesLine(given.speed),
      scores: scoresLine((score) => scores[score]),
      saves: proficiencies('Saving Throw: '),
      skills: proficiencies('Skill: '),
      vulnerabilities: defencesLine(given.damage_vulnerabilities),
      resistances: defencesLine(given.damage_resistances),
      immunities: defencesLine(given.damage_immunities),
      conditionImmunities: defencesLine(given.condition_immunities),
      senses: distancesLine(given.senses),
      cr: `${given.challenge_rating}${given.xp && ` (${given.xp} XP)`}`,
      proficiency: given.proficiency_bonus,
    },
    entries: [
      ...entries('passive', given.special_abilities),
      ...entries('action', given.actions),
      ...entries('bonus', given.bonus_actions),
      ...entries('reaction', given.reactions),
      ...entries('legendary', given.legendary_actions),
    ],
    notes,
  }
}
