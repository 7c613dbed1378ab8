import { quoted } from '@encounter-lab/lab/files/input-error.ts'
import { conform } from '@encounter-lab/lab/files/json.ts'
import { listText } from '@encounter-lab/lab/text/words.ts'
import {
  modifierOf,
  SCORE_NAMES,
  SCORES,
  type Score,
} from '@encounter-lab/rules-5e/schema/terms.ts'
import { z } from 'zod'
import { Actor } from '../../../heroes/foundry/actor.ts'
import { systemOf } from '../../../heroes/foundry/item.ts'
import { numbersOf } from '../../../heroes/foundry/numbers.ts'
import type { StatBlock } from '../../../stat-block/block.ts'
import {
  bonusesLine,
  defencesLine,
  distancesLine,
  kindLine,
  listOf,
  numberText,
  optional,
  optionalObject,
  optionalText,
  perDay,
  scoresLine,
} from '../fields.ts'
import { entriesOf } from './entries.ts'
import { item } from './item.ts'
import { unlistedSpellEntries } from './spells.ts'
import type { LinkContext } from './text.ts'

const SIZE_KEYS = new Map(
  Object.entries({ sm: 'Small', med: 'Medium', lg: 'Large', grg: 'Gargantuan' }),
)
const PHYSICAL = ['bludgeoning', 'piercing', 'slashing']

const defence = optionalObject({
  value: listOf(z.string()),
  bypasses: listOf(z.string()),
  custom: optionalText,
})
const kind = optionalObject({
  value: optionalText,
  subtype: optionalText,
  swarm: optionalText,
  custom: optionalText,
})

const npc = z.object({
  name: z.string(),
  items: listOf(item),
  system: z.object({
    attributes: z.object({
      hp: z.object({ max: numberText }),
      movement: optionalObject({ hover: optional(z.boolean()) }),
      senses: optionalObject({ special: optionalText }),
      spellcasting: optionalText,
    }),
    details: optionalObject({
      cr: optionalText,
      type: z.preprocess((given) => (typeof given === 'string' ? { value: given } : given), kind),
    }),
    source: optionalObject({ rules: optionalText }),
    traits: optionalObject({
      size: optionalText,
      dv: defence,
      dr: defence,
      di: defence,
      ci: defence,
    }),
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

function addCastingTerms(
  { variables, scores, proficiency }: Actor,
  caster: Score | undefined,
): void {
  const modifier = caster ? modifierOf(scores[caster]) : 0
  variables
    .set('attributes.spell.mod', modifier)
    .set('attributes.spell.attack', proficiency + modifier)
    .set('attributes.spell.dc', 8 + proficiency + modifier)
    .set('attributes.spelldc', 8 + proficiency + modifier)
  for (const score of SCORES)
    variables.set(`abilities.${score}.dc`, 8 + proficiency + modifierOf(scores[score]))
}

/** Foundry's `bypasses` apply only to bludgeoning, piercing and slashing damage. */
function defenceLine({ value, bypasses, custom }: z.output<typeof defence>): string {
  const types = value.flatMap((type) => (type === 'physical' ? PHYSICAL : type))
  const isBypassed = bypasses.length > 0 || value.includes('physical')
  const physical = isBypassed ? types.filter((type) => PHYSICAL.includes(type)) : []
  const metals = bypasses
    .filter((key) => key !== 'mgc')
    .map((key) => (key === 'sil' ? 'silvered' : key === 'ada' ? 'adamantine' : key))
  const attacks = `${bypasses.includes('mgc') || metals.length === 0 ? 'nonmagical ' : ''}attacks${metals.length > 0 ? ` that aren't ${listText(metals, 'or')}` : ''}`
  return defencesLine([
    types.filter((type) => !physical.includes(type)).join(', '),
    physical.length > 0 ? `${listText(physical)} from ${attacks}` : '',
    custom,
  ])
}

export function fromFoundry(record: unknown): StatBlock {
  const { name, system, items } = conform(npc, { ...Object(record), system: systemOf(record) })
  const { attributes, details, traits, resources, spells } = system
  const edition = system.source.rules === '2024' ? 2024 : 2014
  const actor = new Actor(record)
  const caster = SCORES.find((score) => score === attributes.spellcasting)
  addCastingTerms(actor, caster)
  const { ac, initiative, speeds, senses, saves, skills } = numbersOf(actor, edition === 2014)
  const owner: LinkContext = { name, edition, items, actor }
  // Under the 2024 rules a lair adds one to each.
  const inLair = (count: string): string =>
    edition === 2024 && resources.lair.value ? `${Number(count) + 1}` : ''
  const [actions, resistances] = [resources.legact.max, resources.legres.max]
  const entries = entriesOf(
    owner,
    Number(resistances) > 0 ? perDay(resistances, inLair(resistances)) : '',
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
      hp: attributes.hp.max,
      initiative: `${initiative}`,
      speed: distancesLine({ walk: 0, ...speeds, hover: attributes.movement.hover }),
      scores: scoresLine((score) => actor.scores[score]),
      saves: bonusesLine({ ...saves }),
      skills: bonusesLine({ ...skills }),
      vulnerabilities: defenceLine(traits.dv),
      resistances: defenceLine(traits.dr),
      immunities: defenceLine(traits.di),
      conditionImmunities: defenceLine(traits.ci),
      senses: distancesLine({ ...senses, notes: attributes.senses.special }),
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
    notes: [
      ...actor
        .unusedChanges()
        .map(({ effect }) => `The effect ${quoted(effect)} counts only in part.`),
      ...actor.unreadFormulas.map(
        (formula) => `The formula ${quoted(formula)} can’t be worked out.`,
      ),
    ],
  }
}
