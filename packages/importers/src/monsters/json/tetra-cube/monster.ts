import { SCORES } from '@encounter-lab/rules-5e/schema/terms.ts'
import { z } from 'zod'
import { listOf, optional, optionalNumber, optionalText, scoreFields } from '../fields.ts'

const flag = optional(z.boolean())
const abilities = listOf(z.object({ name: optionalText, desc: optionalText }))
const names = listOf(z.object({ name: z.string() }).transform(({ name }) => name))
/** Vulnerable, resistant or immune, by its first letter. */
const defences = listOf(z.object({ name: z.string(), type: z.enum(['v', 'r', 'i']) }))

/** The inputs of the generator's form, as it saves them. */
export const monster = z.object({
  name: optionalText,
  shortName: optionalText,
  pluralName: optionalText,
  size: optionalText,
  type: optionalText,
  tag: optionalText,
  armorName: optionalText,
  shieldBonus: optionalNumber,
  natArmorBonus: optionalNumber,
  otherArmorDesc: optionalText,
  hitDice: optionalNumber,
  customHP: flag,
  hpText: optionalText,
  speed: optionalText,
  burrowSpeed: optionalText,
  climbSpeed: optionalText,
  flySpeed: optionalText,
  swimSpeed: optionalText,
  hover: flag,
  customSpeed: flag,
  speedDesc: optionalText,
  ...scoreFields(SCORES.map((score) => `${score}Points` as const)),
  sthrows: listOf(z.object({ name: z.enum(SCORES) }).transform(({ name }) => name)),
  /** Only a skill with expertise has a note. */
  skills: listOf(z.object({ name: z.string(), stat: z.enum(SCORES), note: optionalText })),
  damagetypes: defences,
  specialdamage: defences,
  conditions: names,
  blindsight: optionalText,
  blind: flag,
  darkvision: optionalText,
  tremorsense: optionalText,
  truesight: optionalText,
  languages: names,
  telepathy: optionalNumber,
  cr: optionalText,
  customCr: optionalText,
  customProf: optionalNumber,
  abilities,
  actions: abilities,
  bonusActions: abilities,
  reactions: abilities,
  isLegendary: flag,
  legendariesDescription: optionalText,
  legendaries: abilities,
  isMythic: flag,
  mythics: abilities,
  isLair: flag,
  lairs: abilities,
})

export type Monster = z.output<typeof monster>
