import { quoted } from '@encounter-lab/lab/files/input-error.ts'
import { capitalized } from '@encounter-lab/lab/text/words.ts'
import {
  modifierOf,
  SCORE_NAMES,
  SCORES,
  type Score,
  type Skill,
} from '@encounter-lab/rules-5e/schema/terms.ts'
import { z } from 'zod'
import { nameAt } from '../../../heroes/fields.ts'
import { Actor } from '../../../heroes/foundry/actor.ts'
import { systemOf } from '../../../heroes/foundry/item.ts'
import { numbersOf, SKILL_KEYS } from '../../../heroes/foundry/numbers.ts'
import type { LeftOutEntry, StatBlock } from '../../../stat-block/block.ts'
import {
  bonusesLine,
  distancesLine,
  kindLine,
  listOf,
  optional,
  optionalObject,
  optionalText,
  perDay,
  scoresLine,
} from '../fields.ts'
import { conformLeniently } from '../lenient.ts'
import { defenceLines } from './defences.ts'
import { entriesOf } from './entries.ts'
import { type FoundryMonsterItem, item } from './item.ts'
import { unlistedSpellEntries } from './spells.ts'
import type { LinkContext } from './text.ts'

const SIZE_KEYS = new Map(
  Object.entries({ sm: 'Small', med: 'Medium', lg: 'Large', grg: 'Gargantuan' }),
)

const kind = optionalObject({
  value: optionalText,
  subtype: optionalText,
  swarm: optionalText,
  custom: optionalText,
})

const npc = z.object({
  name: optionalText,
  items: listOf(z.unknown()),
  system: optionalObject({
    attributes: optionalObject({
      hp: optionalObject({ max: optionalText, value: optionalText, formula: optionalText }),
      movement: optionalObject({ hover: optional(z.boolean()) }),
      senses: optionalObject({ special: optionalText }),
      spellcasting: optionalText,
    }),
    details: optionalObject({
      cr: optionalText,
      type: z.preprocess((given) => (typeof given === 'string' ? { value: given } : given), kind),
    }),
    source: optionalObject({ rules: optionalText }),
    traits: optionalObject({ size: optionalText }),
    spells: optional(
      z.record(z.string(), optionalObject({ value: optionalText, override: optionalText })),
    ),
    resources: optionalObject({
      legact: optionalObject({ max: optionalText }),
      legres: optionalObject({ max: optionalText }),
      lair: optionalObject({ value: optional(z.boolean()) }),
    }),
  }),
})

/** What formulas and links may name, besides what the actor has by itself. */
function addVariables(
  actor: Actor,
  caster: Score | undefined,
  skills: Partial<Record<Skill, number>>,
): void {
  const { variables, scores, proficiency } = actor
  const modifier = caster ? modifierOf(scores[caster]) : 0
  // Despite its name, this bonus is added to the DC of every score.
  const baseDc = 8 + proficiency + actor.number('bonuses.spell.dc')
  variables
    .set('attributes.spell.mod', modifier)
    .set('attributes.spell.attack', proficiency + modifier)
    .set('attributes.spell.dc', baseDc + modifier)
    .set('attributes.spelldc', baseDc + modifier)
  for (const score of SCORES)
    variables
      .set(`abilities.${score}.dc`, baseDc + modifierOf(scores[score]))
      .set(`abilities.${score}.attack`, proficiency + modifierOf(scores[score]))
  for (const [skill, key] of Object.entries(SKILL_KEYS)) {
    const total = skills[skill as Skill] ?? 0
    variables
      .set(`skills.${key}.total`, total)
      .set(`skills.${key}.passive`, 10 + total + actor.number(`skills.${key}.bonuses.passive`))
  }
}

/** An item that is not as Foundry writes it is left out, and the others still load. */
function itemsOf(records: readonly unknown[], leftOut: LeftOutEntry[]): FoundryMonsterItem[] {
  return records.flatMap((record) => {
    const { data, error } = item.safeParse(record)
    if (data) return [data]
    const text = error.issues[0]?.path.join('.') ?? ''
    leftOut.push({ title: nameAt(record, 'name'), text, reason: 'This field of it can’t be read:' })
    return []
  })
}

function initiativeEdge(actor: Actor): string {
  const mode = actor.number('attributes.init.roll.mode') + Number(actor.hasFlag('initiativeAdv'))
  return mode > 0 ? ' advantage' : mode < 0 ? ' disadvantage' : ''
}

function notesOn(actor: Actor): string[] {
  const hasEdge = SCORES.filter((score) => actor.number(`abilities.${score}.save.roll.mode`) !== 0)
  return [
    ...actor.timedEffects.map(({ name, counts }) =>
      counts
        ? `The effect ${quoted(name)} lasts an hour or more, so it counts for the whole fight.`
        : `The effect ${quoted(name)} is brief, so it is left out.`,
    ),
    ...hasEdge.map(
      (score) =>
        `Its advantage or disadvantage on ${capitalized(SCORE_NAMES[score])} saves is not played.`,
    ),
    ...actor
      .unusedChanges()
      .map(({ effect }) => `The effect ${quoted(effect)} counts only in part.`),
    ...actor.unreadFormulas.map((formula) => `The formula ${quoted(formula)} can’t be worked out.`),
  ]
}

/** A monster has no chance to renew an effect, and its printed numbers assume the long ones. */
const SHORTEST_KEPT_EFFECT = 3600

export function fromFoundry(record: unknown): StatBlock {
  const notes: string[] = []
  const given = { ...Object(record), system: systemOf(record) }
  const { name, system, items } = conformLeniently(npc, given, notes)
  const { attributes, details, traits, resources, spells } = system
  const edition = system.source.rules === '2024' ? 2024 : 2014
  const actor = new Actor(record, SHORTEST_KEPT_EFFECT)
  const caster = SCORES.find((score) => score === attributes.spellcasting)
  const { ac, hp, initiative, speeds, senses, saves, skills } = numbersOf(actor, edition === 2014)
  addVariables(actor, caster, skills ?? {})
  const leftOut: LeftOutEntry[] = []
  const owner: LinkContext = { name, edition, items: itemsOf(items, leftOut), actor }
  // Until late 2020, speeds and senses were free text.
  const older = (...paths: string[]): string =>
    paths.flatMap((path) => nameAt(actor.system, path) || []).join(', ')
  const isEmpty = (distances: object = {}): boolean => Object.keys(distances).length === 0
  // Under the 2024 rules a lair adds one to each.
  const inLair = (count: string): string =>
    edition === 2024 && resources.lair.value ? `${Number(count) + 1}` : ''
  const [actions, resistances] = [resources.legact.max, resources.legres.max]
  const entries = entriesOf(
    owner,
    Number(resistances) > 0 ? perDay(resistances, inLair(resistances)) : '',
    notes,
  )
  const slotsAt = (level: string): string =>
    spells?.[`spell${level}`]?.override || spells?.[`spell${level}`]?.value || '0'
  const { value: type, custom, swarm, subtype } = details.type
  return {
    name,
    edition,
    header: {
      kind: kindLine(
        SIZE_KEYS.get(traits.size) ?? traits.size,
        `${swarm && 'swarm of '}${type === 'custom' ? custom : type}`,
        subtype,
      ),
      ac: `${ac}`,
      hp: hp ? `${hp}` : attributes.hp.formula || attributes.hp.value,
      initiative: `${initiative}${initiativeEdge(actor)}`,
      speed:
        (isEmpty(speeds) && older('attributes.speed.value', 'attributes.speed.special')) ||
        distancesLine({ walk: 0, ...speeds, hover: attributes.movement.hover }),
      scores: scoresLine((score) => actor.scores[score]),
      saves: bonusesLine({ ...saves }),
      skills: bonusesLine({ ...skills }),
      ...defenceLines(actor),
      senses:
        (isEmpty(senses) && older('traits.senses')) ||
        distancesLine({ ...senses, notes: attributes.senses.special }),
      cr: details.cr,
      legendary:
        Number(actions) > 0
          ? `Legendary Action Uses: ${actions}${inLair(actions) && ` (${inLair(actions)} in Lair)`}`
          : '',
    },
    entries: [
      ...entries,
      ...unlistedSpellEntries(owner, entries, SCORE_NAMES[caster ?? 'int'], slotsAt),
    ],
    leftOut,
    notes: [...new Set([...notes, ...notesOn(actor)])],
  }
}
