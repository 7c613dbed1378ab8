import { capitalized } from '@encounter-lab/lab/text/words.ts'
import type { Cost } from '@encounter-lab/rules-5e/schema/kinds.ts'
import { modifierOf, SCORES } from '@encounter-lab/rules-5e/schema/terms.ts'
import { z } from 'zod'
import type { StatBlock } from '../../stat-block/block.ts'
import type { StatBlockEntry } from '../../stat-block/entry.ts'
import { mythicEntries } from '../../stat-block/mythic.ts'
import {
  bonusesLine,
  entryOf,
  listOf,
  numberText,
  optional,
  optionalNumber,
  optionalObject,
  optionalText,
  scoreFields,
  scoresLine,
  usableScores,
} from './fields.ts'
import { conformLeniently } from './lenient.ts'

const valueWithNotes = z
  .preprocess(
    (given) => (given && typeof given === 'object' ? given : { Value: given }),
    z.object({ Value: optionalText, Notes: optionalText }),
  )
  .transform(({ Value, Notes }) => `${Value} ${Notes.replace(/^[^(].*/, '($&)')}`)
const lines = listOf(z.string()).transform((items) => items.join(', '))
const bonuses = listOf(z.object({ Name: z.string(), Modifier: numberText })).transform((items) =>
  bonusesLine(Object.fromEntries(items.map(({ Name, Modifier }) => [Name, Modifier]))),
)
const abilities = listOf(
  z.object({ Name: optionalText, Content: optionalText, Usage: optionalText }),
)

const statBlock = z.object({
  Name: optionalText,
  Type: optionalText,
  AC: valueWithNotes,
  HP: valueWithNotes,
  InitiativeModifier: optionalNumber,
  InitiativeAdvantage: optional(z.boolean()),
  InitiativeSpecialRoll: optionalText,
  Speed: lines,
  Abilities: optionalObject(scoreFields(SCORES.map(capitalized))),
  Saves: bonuses,
  Skills: bonuses,
  DamageVulnerabilities: lines,
  DamageResistances: lines,
  DamageImmunities: lines,
  ConditionImmunities: lines,
  Senses: lines,
  Languages: lines,
  Challenge: optionalText,
  Traits: abilities,
  Actions: abilities,
  BonusActions: abilities,
  Reactions: abilities,
  LegendaryActions: abilities,
  MythicActions: abilities,
})

const isLegendaryIntro = ({ Name }: { Name: string }): boolean =>
  /^(?:legendary action(?:s| uses.*))?$/i.test(Name)

export function fromImprovedInitiative(record: unknown): StatBlock {
  const notes: string[] = []
  const given = conformLeniently(statBlock, record, notes)
  const scores = usableScores((score) => given.Abilities[capitalized(score)], notes)
  const entries = (cost: Cost, list: z.output<typeof abilities>): StatBlockEntry[] =>
    list.map(({ Name, Content, Usage }) => entryOf(cost, Name, Content, Usage.replace(/[()]/g, '')))
  // The modifier is on top of Dexterity.
  const initiative = modifierOf(scores.dex) + (given.InitiativeModifier ?? 0)
  const specialRoll = given.InitiativeAdvantage ? 'advantage' : given.InitiativeSpecialRoll
  return {
    name: given.Name,
    edition: 2014,
    header: {
      kind: given.Type,
      ac: given.AC,
      hp: given.HP,
      initiative: `${initiative} ${specialRoll}`,
      speed: given.Speed,
      scores: scoresLine((score) => scores[score]),
      saves: given.Saves,
      skills: given.Skills,
      vulnerabilities: given.DamageVulnerabilities,
      resistances: given.DamageResistances,
      immunities: given.DamageImmunities,
      conditionImmunities: given.ConditionImmunities,
      senses: given.Senses,
      languages: given.Languages,
      cr: given.Challenge,
      legendary: given.LegendaryActions.filter(isLegendaryIntro)
        .map(({ Name, Content }) => `${Name}: ${Content}`)
        .join(' '),
    },
    entries: [
      ...entries('passive', given.Traits),
      ...entries('action', given.Actions),
      ...entries('bonus', given.BonusActions),
      ...entries('reaction', given.Reactions),
      ...entries(
        'legendary',
        given.LegendaryActions.filter((one) => !isLegendaryIntro(one)),
      ),
      ...mythicEntries(entries('legendary', given.MythicActions)),
    ],
    notes,
  }
}
