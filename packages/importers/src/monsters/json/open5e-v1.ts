import type { Cost } from '@encounter-lab/rules-5e/schema/kinds.ts'
import { SCORES } from '@encounter-lab/rules-5e/schema/terms.ts'
import { z } from 'zod'
import type { StatBlock } from '../../stat-block/block.ts'
import type { StatBlockEntry } from '../../stat-block/entry.ts'
import {
  bonusesLine,
  distancesLine,
  entryOf,
  FULL_NAMES,
  fullName,
  kindLine,
  listOf,
  numberText,
  numberTexts,
  optionalText,
  scoreFields,
  scoresLine,
  usableScores,
} from './fields.ts'
import { conformLeniently } from './lenient.ts'

const abilities = listOf(z.object({ name: optionalText, desc: optionalText }))

const monster = z.object({
  name: optionalText,
  size: optionalText,
  type: optionalText,
  subtype: optionalText,
  armor_class: optionalText,
  armor_desc: optionalText,
  hit_points: optionalText,
  hit_dice: optionalText,
  speed: z.union([numberText, numberTexts.transform(distancesLine)]),
  ...scoreFields(FULL_NAMES),
  skills: numberTexts,
  damage_vulnerabilities: optionalText,
  damage_resistances: optionalText,
  damage_immunities: optionalText,
  condition_immunities: optionalText,
  senses: optionalText,
  languages: optionalText,
  challenge_rating: optionalText,
  special_abilities: abilities,
  actions: abilities,
  bonus_actions: abilities,
  reactions: abilities,
  legendary_desc: optionalText,
  legendary_actions: abilities,
})

const saves = z.object(Object.fromEntries(FULL_NAMES.map((name) => [`${name}_save`, optionalText])))

export function fromOpen5eV1(record: unknown): StatBlock {
  const notes: string[] = []
  const given = conformLeniently(monster, record, notes)
  const scores = usableScores((score) => given[fullName(score)], notes)
  const bonuses = conformLeniently(saves, record, notes)
  const entries = (cost: Cost, list: z.output<typeof abilities>): StatBlockEntry[] =>
    list.map(({ name, desc }) => entryOf(cost, name, desc))
  return {
    name: given.name,
    edition: 2014,
    header: {
      kind: kindLine(given.size, given.type, given.subtype),
      ac: `${given.armor_class}${given.armor_desc && ` (${given.armor_desc})`}`,
      hp: given.hit_points || given.hit_dice,
      speed: given.speed,
      scores: scoresLine((score) => scores[score]),
      saves: bonusesLine(
        Object.fromEntries(SCORES.map((score) => [score, bonuses[`${fullName(score)}_save`]])),
      ),
      skills: bonusesLine(given.skills),
      vulnerabilities: given.damage_vulnerabilities,
      resistances: given.damage_resistances,
      immunities: given.damage_immunities,
      conditionImmunities: given.condition_immunities,
      senses: given.senses,
      languages: given.languages,
      cr: given.challenge_rating,
      legendary: given.legendary_desc,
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
