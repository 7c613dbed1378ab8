import { HIGHEST_LEVEL } from '@encounter-lab/content/heroes/plan.ts'
import { featureSchema, packSchema } from '@encounter-lab/content/packs/schema.ts'
import {
  bonus,
  condition,
  damageType,
  feet,
  hitPoints,
  list,
  name,
  whole,
  word,
} from '@encounter-lab/rules-5e/schema/atoms.ts'
import { speeds } from '@encounter-lab/rules-5e/schema/effect.ts'
import { GROUNDS, SQUARES } from '@encounter-lab/rules-5e/schema/map.ts'
import type { Formation } from '@encounter-lab/rules-5e/schema/setup.ts'
import {
  FORMATIONS,
  LAST_ROUND,
  LONGEST_SIDE,
  MOST_COMBATANTS,
} from '@encounter-lab/rules-5e/schema/setup.ts'
import { scoreValue, sheetFields } from '@encounter-lab/rules-5e/schema/sheet.ts'
import { LIGHTS, SCORES, WEAPON_QUALITIES } from '@encounter-lab/rules-5e/schema/terms.ts'
import { TACTICS } from '@encounter-lab/tactics/tactics.ts'
import { z } from 'zod'
import { listText } from '../text/words.ts'
import { ownCreature } from './own-creature.ts'

const { strictObject: object } = z

export const VERSION = 2

export const MOST_RUNS = 10_000_000
export const USUAL_SIMULATION = { seed: 1, runs: 10_000 }

export const MAP_LIMIT = `This is past the limit of a ${LONGEST_SIDE} × ${LONGEST_SIDE} map.`
export const COMBATANT_LIMIT = `This is past the limit of ${MOST_COMBATANTS} combatants.`

/** What each mark of a map's rows stands for, in words. */
export const MARKS = listText(
  Object.entries(SQUARES).map(([mark, kind]) => `"${mark}" for ${kind}`),
)

const inSquares = feet.multipleOf(5, 'This must be a multiple of 5 feet.')

const overrides = sheetFields
  .omit({ name: true })
  .extend({
    speeds: speeds.partial(),
    scores: z.partialRecord(z.enum(SCORES), scoreValue),
    saves: z.partialRecord(z.enum(SCORES), bonus),
  })
  .partial()

const tactic = word(Object.keys(TACTICS))
const formation = word(Object.keys(FORMATIONS) as Formation[])

const extra = object({
  name,
  bonus: object({
    ac: bonus,
    speed: bonus,
    attack: bonus,
    damage: bonus,
    save: bonus,
    initiative: bonus,
    dc: bonus,
  })
    .partial()
    .optional(),
  extraDamage: name.optional().describe('On a hit with a weapon, such as "1d6 fire".'),
  oncePerTurn: z.boolean().optional(),
  weapons: list(word(WEAPON_QUALITIES))
    .optional()
    .describe(
      'What its attacks count as. Magical unless given, with a bonus to attack and damage.',
    ),
  resistance: list(damageType).optional(),
  reaction: object({ ac: whole(1, 30), reduce: name })
    .partial()
    .refine((kinds) => Object.keys(kinds).length === 1, 'Give one of "ac" and "reduce".')
    .optional(),
  spell: name.optional(),
  level: whole(1, 9).optional(),
  dc: whole(1, 50).optional(),
  charges: whole(1, 100).optional(),
}).refine(
  ({ bonus, extraDamage, resistance, reaction, spell, weapons }) =>
    [bonus ?? weapons, extraDamage, resistance, reaction, spell].filter(Boolean).length === 1,
  'Give one of "bonus", "weapons", "extraDamage", "resistance", "reaction" and "spell".',
)

const note = object({
  text: z.string().trim().min(1).max(1000),
  standIn: z
    .union([name, z.int()])
    .optional()
    .describe('The level, or a name such as that of the class, without which the note lapses.'),
})

export const MOST_WEAPONS = 8
export const MOST_SPELLS = 100
export const MOST_ITEMS = 40
export const MOST_FEATURES = 60

export const HERO_KEYS = [
  'level',
  'subclass',
  'species',
  'scores',
  'armor',
  'shield',
  'weapons',
  'spells',
  'spellsChosenAt',
  'feats',
  'options',
  'items',
  'features',
  'potions',
  'forms',
  'without',
] as const

const share = z.number().min(0).max(1)

const subclass = name.describe('The usual one unless given. "None" leaves it without.')

export const combatant = object({
  monster: name.describe('A creature of the bestiary, or one from "creatures".'),
  id: name.describe('What "arrives" may call it, in place of its name.'),
  class: name,
  level: z.number(),
  subclass,
  classes: list(
    object({ class: name, level: z.number(), subclass: subclass.optional() }),
    HIGHEST_LEVEL,
  )
    .min(1)
    .describe('In place of "class" and "level", in the order in which they were taken.'),
  species: name,
  scores: z.partialRecord(z.enum(SCORES), scoreValue),
  armor: name,
  shield: z.boolean(),
  weapons: list(name, MOST_WEAPONS).describe('Those that come first are the mastered ones.'),
  spells: list(name, MOST_SPELLS),
  spellsChosenAt: whole(1, HIGHEST_LEVEL).describe(
    'The level that "spells" is for, if not its own. The list then follows its level.',
  ),
  feats: list(name).describe('Fighting styles among them.'),
  options: list(name).describe('What it takes where a feature has a choice, such as Metamagic.'),
  items: list(name, MOST_ITEMS).describe('Magic items.'),
  features: list(featureSchema, MOST_FEATURES).describe('Features of your own.'),
  potions: whole(0, 20),
  forms: list(name, 8).describe(
    'The creatures that its Wild Shape, and spells such as Polymorph, can give the form of.',
  ),
  without: list(name).describe('Features to leave out.'),
  extras: list(extra, 20).describe('Abilities from templates.'),
  notes: list(note).describe('How it differs from the real one. They show in the caveats.'),
  running: list(name, 20).describe('Spells or features that it has used before the fight.'),
  name: name.describe('What the log and the results call it.'),
  count: z.int().min(1).max(MOST_COMBATANTS, COMBATANT_LIMIT),
  at: z.tuple([z.int(), z.int()]).describe('[x, y] of its top-left square.'),
  feetUp: inSquares.describe('The height at which a flier starts.'),
  tactic,
  overrides: overrides.describe('Numbers that replace its own. An AC or a speed is the total.'),
  damageScale: z
    .number()
    .min(0.05)
    .max(10)
    .describe('Multiplies all the damage that it deals, as nearly as dice can.'),
  hp: hitPoints.describe('The hit points that it starts with.'),
  temporaryHp: hitPoints,
  surprised: z.boolean(),
  hidden: z.boolean().describe('Lies in wait: underground if it can burrow, and otherwise hidden.'),
  inLair: z.boolean(),
  secondPhase: object({
    monster: name.describe('The stat block that it then has, with any mythic actions.'),
    hp: hitPoints.min(1).describe('Its new hit points, if not those of its stat block.'),
  })
    .partial()
    .describe('What it becomes the first time that it drops to 0 hit points.'),
  deathSaves: z.boolean().describe('Falls unconscious at 0 hit points, as a hero does.'),
  conditions: list(condition).describe('They last the whole fight, but for Prone.'),
  spent: z.record(z.string(), whole(0, 100)).describe('Uses already gone, by ability.'),
  arrives: object({
    round: whole(1, LAST_ROUND),
    whenBloodied: name,
    whenDown: name,
  })
    .partial()
    .refine(
      (cues) => Object.keys(cues).length === 1,
      'Give one of "round", "whenBloodied" and "whenDown".',
    ),
})
  .partial()
  .meta({ id: 'combatant' })

const side = z
  .array(combatant)
  .min(1, 'A side needs at least one combatant.')
  .max(MOST_COMBATANTS, COMBATANT_LIMIT)
const length = z.int().min(1).max(LONGEST_SIDE, MAP_LIMIT)
const coordinate = z
  .number()
  .min(-LONGEST_SIDE)
  .max(2 * LONGEST_SIDE)
const segment = z
  .tuple([coordinate, coordinate, coordinate, coordinate])
  .describe('[x, y, x, y], in squares.')

export const MOST_SEGMENTS = 20_000
export const MOST_DOORS = 1000
export const MOST_LAMPS = 1000
const depth = inSquares.min(5).max(1000)

const extent = z
  .number()
  .positive()
  .max(2 * LONGEST_SIDE)

export const mapSchema = object({
  width: length,
  height: length,
  rows: z
    .array(z.string().min(1).max(LONGEST_SIDE, MAP_LIMIT))
    .min(1)
    .max(LONGEST_SIDE, MAP_LIMIT)
    .describe(`${MARKS}.`),
  walls: list(segment, MOST_SEGMENTS),
  doors: list(object({ line: segment, open: z.boolean().default(false) }), MOST_DOORS),
  ceiling: inSquares.min(5),
  light: word(LIGHTS),
  lamps: list(
    object({
      at: z
        .tuple([coordinate, coordinate])
        .describe('[x, y] in squares. The middle of the first is [0.5, 0.5].'),
      bright: feet.default(20).describe('Feet of bright light.'),
      dim: feet.default(20).describe('Feet of dim light beyond that.'),
    }),
    MOST_LAMPS,
  ),
  hazards: object({
    pitDepth: depth.describe('In feet. 10 unless given.'),
    chasmDepth: depth.describe('In feet. 100 unless given.'),
    fire: name.describe('The dice that a burning square deals. "2d6" unless given.'),
    acid: name.describe('The same for acid.'),
  }).partial(),
  start: z
    .tuple([z.int(), z.int()])
    .describe('[x, y] of the square around which the party is scattered when nobody has an "at".'),
  picture: object({
    id: z.string().regex(/^[\da-f]{64}$/, 'This must be the SHA-256 of the picture, in hex.'),
    x: coordinate,
    y: coordinate,
    width: extent,
    height: extent,
  }).describe(
    'Where a picture lies under the map, in squares. An archive holds it beside this file.',
  ),
  ground: word(GROUNDS).describe(
    'What the floor is made of. Few can burrow in "stone" or a "cave".',
  ),
  scenery: list(z.string().max(LONGEST_SIDE, MAP_LIMIT), LONGEST_SIDE).describe(
    'Looks for the squares of "rows": "=" road on floor, "T" tree and "o" boulder on wall, "w" water and "*" undergrowth on difficult terrain.',
  ),
}).partial()

export const encounterSchema = object({
  $schema: z.string().optional(),
  version: z.literal([1, VERSION]).optional(),
  name: name.default('Encounter'),
  rules: word(['5e']).optional(),
  map: mapSchema.default({}),
  distance: inSquares
    .min(5)
    .max(900)
    .default(40)
    .describe('Feet between sides that are not placed.'),
  formation: object({ party: formation, foes: formation })
    .partial()
    .optional()
    .describe('How far apart the members of an unplaced side start. Without it, this varies.'),
  party: side,
  foes: side,
  tactics: object({ party: tactic, foes: tactic }).partial().default({}),
  holdBack: object({ party: share, foes: share })
    .partial()
    .default({})
    .describe('The share of its resources that a side saves for later.'),
  groupInitiative: z.boolean().default(true).describe('Whether identical monsters share a roll.'),
  creatures: list(ownCreature, 1000).default([]).describe('Creatures of your own.'),
  packs: list(packSchema, 20)
    .optional()
    .describe('Classes, feats, spells and the like of your own.'),
  simulation: object({ seed: z.int().min(0), runs: whole(1, MOST_RUNS) })
    .partial()
    .optional()
    .describe('The seed and the number of fights, unless a command is given others.'),
}).meta({ title: 'Encounter Lab encounter' })

/** An encounter that is being built may still lack a side. */
export const draftSchema = encounterSchema.extend({
  party: list(combatant, MOST_COMBATANTS),
  foes: list(combatant, MOST_COMBATANTS),
})

export type EncounterFile = z.output<typeof encounterSchema>
export type ListedCombatant = EncounterFile['party'][number]

/** What a file brings with it, for its combatants to name. */
export type OwnContent = Partial<Pick<EncounterFile, 'creatures' | 'packs'>>

export type OwnCreature = z.output<typeof ownCreature>
export type Extra = z.output<typeof extra>
export type Note = z.output<typeof note>

export function jsonSchema(): object {
  return z.toJSONSchema(encounterSchema, { io: 'input' })
}

export function packJsonSchema(): object {
  return z.toJSONSchema(packSchema, { io: 'input' })
}

export function hasExpert({ tactics, party, foes }: EncounterFile): boolean {
  return [tactics.party, tactics.foes, ...[...party, ...foes].map(({ tactic }) => tactic)].includes(
    'expert',
  )
}

/** A fight with `expert` takes seconds. */
const USUAL_RUNS_WITH_EXPERT = 100

export function simulationOf(file: EncounterFile): typeof USUAL_SIMULATION {
  const usualRuns = hasExpert(file) ? USUAL_RUNS_WITH_EXPERT : USUAL_SIMULATION.runs
  const { seed = USUAL_SIMULATION.seed, runs = usualRuns } = file.simulation ?? {}
  return { seed, runs }
}
