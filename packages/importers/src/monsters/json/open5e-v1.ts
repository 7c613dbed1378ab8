import type { Cost } from '@encounter-lab/rules-5e/schema/kinds.ts'
import { proficiencyOf, SCORES, type Score } from '@encounter-lab/rules-5e/schema/terms.ts'
import { z } from 'zod'
import type { StatBlock } from '../../stat-block/block.ts'
import type { StatBlockEntry } from '../../stat-block/entry.ts'
import {
  bonusesLine,
  challengeIn,
  distancesLine,
  entryOf,
  FULL_NAMES,
  fullName,
  kindLine,
  listOf,
  numberText,
  numberTexts,
  optionalNumber,
  optionalText,
  scoreFields,
  scoresLine,
  usableScores,
} from './fields.ts'
import { conformLeniently } from './lenient.ts'
import {
  isLegendaryIntro,
  perceptionOf,
  wholeSave,
  withoutTraits,
  withParagraphsJoined,
} from './open5e-repairs.ts'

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
  /** The passive score, in a book that has no skills. */
  perception: optionalNumber,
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
    withParagraphsJoined(list).map(({ name, desc }) => entryOf(cost, name, desc))
  const proficiency = proficiencyOf(challengeIn(given.challenge_rating))
  const saveOf = (score: Score): string =>
    wholeSave(score, scores[score], bonuses[`${fullName(score)}_save`] ?? '', proficiency, notes)
  const passive = /passive perception (\d+)/i.exec(given.senses)?.[1]
  const perception = perceptionOf(
    Number(given.skills?.perception),
    Number(passive ?? (given.skills ? undefined : given.perception)),
    scores.wis,
  )
  const defences = (line: string): string => withoutTraits(line, given.special_abilities)
  const intro = given.legendary_actions.find(isLegendaryIntro)
  return {
    name: given.name,
    edition: 2014,
    header: {
      kind: kindLine(given.size, given.type, given.subtype),
      ac: `${given.armor_class}${given.armor_desc && ` (${given.armor_desc})`}`,
      hp: given.hit_points || given.hit_dice,
      speed: given.speed.replace(/\bbur\./, 'burrow'),
      scores: scoresLine((score) => scores[score]),
      saves: bonusesLine(Object.fromEntries(SCORES.map((score) => [score, saveOf(score)]))),
      skills: bonusesLine({ ...given.skills, ...(perception !== undefined && { perception }) }),
      vulnerabilities: defences(given.damage_vulnerabilities),
      resistances: defences(given.damage_resistances),
      immunities: defences(given.damage_immunities),
      conditionImmunities: defences(given.condition_immunities),
      senses: given.senses,
      languages: given.languages,
      cr: given.challenge_rating,
      legendary: intro ? `${intro.name}. ${intro.desc}` : given.legendary_desc,
    },
    entries: [
      ...entries('passive', given.special_abilities),
      ...entries('action', given.actions),
      ...entries('bonus', given.bonus_actions),
      ...entries('reaction', given.reactions),
      ...entries(
        'legendary',
        given.legendary_actions.filter((one) => one !== intro),
      ),
    ],
    notes,
  }
}
