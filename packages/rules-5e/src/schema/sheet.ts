import { z } from 'zod'
import { ability } from './ability.ts'
import {
  bonus,
  condition,
  damageType,
  dc,
  flag,
  hitPoints,
  list,
  name,
  object,
  score,
  size,
  whole,
} from './atoms.ts'
import { senses, speeds } from './effect.ts'
import { type Data, declarations } from './recursion.ts'
import { SCORES, SKILLS } from './terms.ts'

export const scoreValue = whole(1, 30)

/** The numbers of a sheet, which an encounter file may override. */
export const sheetFields = object({
  name,
  size,
  /** Its type, then any tags, in lower case. */
  types: list(name.toLowerCase()),
  cr: z.number().min(0).max(30),
  xp: whole(0, 1_000_000),
  proficiency: bonus,
  ac: dc,
  armored: flag,
  hp: hitPoints.min(1),
  initiative: bonus,
  speeds,
  scores: z.record(z.enum(SCORES), scoreValue),
  saves: z.record(z.enum(SCORES), bonus),
  skills: z.partialRecord(z.enum(SKILLS), bonus).optional(),
  senses: senses.optional(),
  vulnerable: list(damageType).optional(),
  resistant: list(damageType).optional(),
  immune: list(damageType).optional(),
  conditionImmune: list(condition).optional(),
  legendary: object({ uses: whole(1, 20), inLair: whole(1, 20).optional() }).optional(),
})

export const wholeSheet = sheetFields.extend({
  /** The AC that its armour offers, and the AC that it would have without it. */
  armor: object({ ac: dc, without: dc, metal: flag, magical: flag }).optional(),
  /** Whether it understands any language, where its type would suggest otherwise. */
  hasLanguage: z.boolean().optional(),
  /** One of its hands holds a shield. */
  shield: flag,
  /** Set on a stat block that was written for the older rules. */
  edition: z.literal(2014).optional(),
  /** The name of the shape that a shape-shifter starts in. */
  form: name.optional(),
  /** What its grapples and shoves go by, if not Strength. */
  wrestles: score.optional(),
  /** Abilities that it has used on itself before any fight. */
  running: list(name).optional(),
  abilities: list(ability),
})
declarations.sheet = wholeSheet

/** A creature as content describes it. */
export interface Sheet extends Data<typeof wholeSheet> {}

export const sheet: z.ZodType<Sheet> = wholeSheet
