import type { Cost } from '@encounter-lab/rules-5e/schema/kinds.ts'
import {
  modifierOf,
  proficiencyOf,
  SCORES,
  type Score,
  SKILL_SCORES,
  type Skill,
} from '@encounter-lab/rules-5e/schema/terms.ts'
import { z } from 'zod'
import { textIn } from '../../html.ts'
import type { StatBlock } from '../../stat-block/block.ts'
import type { StatBlockEntry } from '../../stat-block/entry.ts'
import {
  bonusesLine,
  challengeIn,
  defencesLine,
  FULL_NAMES,
  fullName,
  hitPointsLine,
  kindLine,
  listOf,
  markedEntryOf,
  optional,
  optionalNumber,
  optionalObject,
  optionalText,
  scoreFields,
  scoresLine,
  usableScores,
} from './fields.ts'
import { conformLeniently } from './lenient.ts'

const abilities = listOf(z.object({ name: optionalText, description: optionalText }))
const lines = listOf(z.string())
const bonus = { value: optionalNumber, proficient: optional(z.boolean()) }

const creature = z.object({
  name: optionalText,
  stats: z.object({
    size: optionalText,
    race: optionalText,
    armorClass: optionalText,
    armorType: optionalText,
    hitPoints: optionalText,
    numHitDie: optionalNumber,
    hitDieSize: optionalNumber,
    speed: optionalText,
    abilityScores: optionalObject(scoreFields(FULL_NAMES)),
    proficiencyBonus: optionalNumber,
    savingThrows: listOf(z.object({ ability: z.enum(FULL_NAMES), ...bonus })),
    skills: listOf(z.object({ name: z.string(), ...bonus })),
    damageVulnerabilities: lines,
    damageResistances: lines,
    damageImmunities: lines,
    conditionImmunities: lines,
    senses: lines,
    languages: lines,
    challengeRating: optionalText,
    experiencePoints: optionalNumber,
    additionalAbilities: abilities,
    actions: abilities,
    reactions: abilities,
    legendaryActions: abilities,
    legendaryActionsPerRound: optionalNumber,
    legendaryActionsDescription: optionalText,
  }),
})

export function fromCritterDb(record: unknown): StatBlock {
  const notes: string[] = []
  const { name, stats } = conformLeniently(creature, record, notes)
  const scores = usableScores((score) => stats.abilityScores[fullName(score)], notes)
  // The site's default is 0, for a bonus that nobody filled in.
  const proficiency = stats.proficiencyBonus || proficiencyOf(challengeIn(stats.challengeRating))
  const bonusOf = (given: { value?: number; proficient?: boolean }, score: Score): number =>
    given.value ?? modifierOf(scores[score]) + (given.proficient ? proficiency : 0)
  const saves = SCORES.map((score) => {
    const given = stats.savingThrows.find(({ ability }) => ability === fullName(score))
    return [score, given && bonusOf(given, score)]
  })
  const skills = stats.skills.map((given) => {
    const score = SKILL_SCORES[given.name.toLowerCase() as Skill] as Score | undefined
    return [given.name, score ? bonusOf(given, score) : given.value]
  })
  const entries = (cost: Cost, list: z.output<typeof abilities>): StatBlockEntry[] =>
    list.map((one) => markedEntryOf(cost, textIn(one.name), textIn(one.description)))
  const { legendaryActionsPerRound: uses, experiencePoints: xp } = stats
  return {
    name,
    edition: 2014,
    header: {
      kind: kindLine(stats.size, stats.race),
      ac: `${stats.armorClass}${stats.armorType && ` (${stats.armorType})`}`,
      hp:
        stats.hitPoints || hitPointsLine(stats.numHitDie, stats.size, scores.con, stats.hitDieSize),
      speed: stats.speed,
      scores: scoresLine((score) => scores[score]),
      saves: bonusesLine(Object.fromEntries(saves)),
      skills: bonusesLine(Object.fromEntries(skills)),
      vulnerabilities: defencesLine(stats.damageVulnerabilities),
      resistances: defencesLine(stats.damageResistances),
      immunities: defencesLine(stats.damageImmunities),
      conditionImmunities: defencesLine(stats.conditionImmunities),
      senses: stats.senses.join(', '),
      languages: stats.languages.join(', '),
      cr: `${stats.challengeRating}${xp ? ` (${xp} XP)` : ''}`,
      proficiency: `${proficiency}`,
      legendary:
        textIn(stats.legendaryActionsDescription) || (uses ? `Legendary Action Uses: ${uses}` : ''),
    },
    entries: [
      ...entries('passive', stats.additionalAbilities),
      ...entries('action', stats.actions),
      ...entries('reaction', stats.reactions),
      ...entries('legendary', stats.legendaryActions),
    ],
    notes,
  }
}
