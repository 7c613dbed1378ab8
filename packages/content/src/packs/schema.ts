// The outline of a pack. What its templates come to is checked as a hero is built.

import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import {
  feet,
  flag,
  list,
  name,
  object,
  score,
  size,
  whole,
  word,
} from '@encounter-lab/rules-5e/schema/atoms.ts'
import type { Data } from '@encounter-lab/rules-5e/schema/recursion.ts'
import { scoreValue } from '@encounter-lab/rules-5e/schema/sheet.ts'
import { SCORES, SKILLS } from '@encounter-lab/rules-5e/schema/terms.ts'
import { z } from 'zod'
import { ARMOR_KINDS } from '../heroes/gear.ts'
import { HIGHEST_LEVEL } from '../heroes/plan.ts'
import type { Spell } from '../spells/book.ts'
import {
  type Changes,
  type SpellChange,
  skillChoice,
  values,
  type WeaponChange,
} from './changes.ts'

const template = (description: string) => z.unknown().optional().describe(description)

const level = whole(1, HIGHEST_LEVEL)
const sentence = z.string().trim().min(1).max(1000)
const named = {
  name,
  aliases: list(name).optional().describe('Other names that people type for it.'),
}
const formulaValues = values
  .optional()
  .describe('Names for all the hero’s formulas, each with a template.')

/** What it adds to the first score of `among` that has room. */
const raise = object({ among: list(score).min(1), by: whole(1, 20), most: scoreValue })
export type Raise = Data<typeof raise>

/** What a hero has unless it says otherwise. */
const usualBuild = object({
  priorities: list(score).refine(
    (scores) => new Set(scores).size === SCORES.length && scores.length === SCORES.length,
    'Give each of the six scores once, from the highest to the lowest.',
  ),
  skills: list(word(SKILLS)),
  armor: word(['none', 'light', 'medium', 'heavy']),
  shield: z.boolean().optional(),
  weapons: list(name),
  supplies: list(word(["Healer's Kit", 'Holy Water'])).optional(),
  feat: name.describe('That of its background.'),
  options: list(name)
    .optional()
    .describe('Those that it takes first, where a feature has a choice.'),
})
export type UsualBuild = Data<typeof usualBuild>

const featureFields = object({
  ...named,
  level: level.optional().describe('The least level, in its class if it has one.'),
  noncombat: flag.describe('It has no bearing on a fight.'),
  values: formulaValues,
  raises: list(raise).optional(),
  leastScores: z.partialRecord(z.enum(SCORES), scoreValue).optional(),
  raisesProficiency: whole(1, 10).optional().describe('What it adds to the Proficiency Bonus.'),
  improvesAt: list(level).optional().describe('The levels at which it adds 2 to the scores.'),
  feat: name.optional().describe('The feat that it gives, unless the hero lists its own.'),
  usual: usualBuild
    .partial()
    .optional()
    .describe('Of a subclass, or a class’s option: how it changes the usual build.'),
  block: name.optional().describe('A building block, whose templates it takes.'),
  with: values.optional().describe('The block’s parameters.'),
  source: object({ title: z.string().max(300), text: z.string().max(20_000) })
    .optional()
    .describe('The user’s own words for it.'),
})

const templates = {
  ability: template('A template of the ability that it gives, which takes its name.'),
  changes: template('A template of what it changes in the hero.'),
  weaponChange: template('A template of what it changes in `weapon`.'),
  spellChange: template('A template of what it changes in `spell`.'),
}

export interface Templates {
  readonly ability?: Partial<Ability>
  readonly changes?: Changes
  readonly weaponChange?: WeaponChange
  readonly spellChange?: SpellChange
}

export interface Feature extends Data<typeof featureFields>, Templates {
  /** Its parts. A hero who is without it is without them too. */
  readonly features?: readonly Feature[]
  /** The hero takes those that it names, or else the first: one, or as many as `count` says. */
  readonly choice?: { readonly count?: number; readonly options: readonly Feature[] }
}

const features = z.lazy((): z.ZodType => list(featureSchema, 200))

const wholeFeature = featureFields.extend({
  ...templates,
  features: features.optional(),
  choice: object({ count: template('A template of `level` alone.'), options: features }).optional(),
})

export const featureSchema = wholeFeature.meta({ id: 'feature' }) as z.ZodType as z.ZodType<Feature>

const magic = object({
  score,
  progression: word(['full', 'half', 'third', 'pact']),
  list: name.optional().describe('The class whose spells it casts, if not its own.'),
  prepared: list(whole(0, 100), HIGHEST_LEVEL).describe('How many spells it has at each level.'),
  cantrips: list(name),
  spells: list(name).describe('The usual ones, in the order in which it takes them.'),
})
export type Magic = Data<typeof magic>

const training = object({
  armor: list(word(ARMOR_KINDS)),
  martial: z
    .union([z.boolean(), z.string()])
    .optional()
    .describe('Whether it is trained with a martial `weapon`. It may be a formula.'),
  skills: skillChoice.optional(),
})
export type Training = Data<typeof training>

const classFields = object({
  ...named,
  hitDie: z.literal([4, 6, 8, 10, 12]),
  saves: list(score),
  training,
  multiclassTraining: training.describe('What it gives where it is not the first class.'),
  primary: list(score)
    .optional()
    .describe('The scores that a multiclass hero needs, if more than its first.'),
  usual: usualBuild,
  subclass: name.optional().describe('The usual one.'),
  magic: magic.optional(),
  values: formulaValues,
})
export interface HeroClass extends Data<typeof classFields> {
  readonly features: readonly Feature[]
}

const subclassFields = object({
  class: name,
  magic: magic.optional(),
})
export interface Subclass extends Feature, Data<typeof subclassFields> {}

const speciesFields = object({
  ...named,
  type: name.optional().describe('Humanoid unless given.'),
  size: size.optional(),
  speed: feet.optional(),
  bodily: flag.describe('Another form takes its traits away.'),
})
export interface Species extends Data<typeof speciesFields> {
  readonly features: readonly Feature[]
}

const featFields = object({
  replacesImprovement: flag.describe('It takes the place of an Ability Score Improvement.'),
})
export interface Feat extends Feature, Data<typeof featFields> {}

const itemFields = object({
  rarity: word(['common', 'uncommon', 'rare', 'very rare', 'legendary', 'artifact']).optional(),
  variantOf: name.optional().describe('The item that it is one kind of.'),
  attunement: flag,
  attunableBy: list(name)
    .min(1)
    .optional()
    .describe('The hero must be or have one: a class, a species, another item, or "Spellcaster".'),
  base: object({
    kind: word(['weapon', 'armor', 'shield', 'spell']),
    among: list(name).min(1).optional(),
  })
    .optional()
    .describe(
      'What it is made of, or the spell that it holds. Its formulas have that one’s name as `base`.',
    ),
})
export interface Item extends Feature, Data<typeof itemFields> {}

export const PARAMETER_KINDS = [
  'number',
  'die',
  'damageType',
  'condition',
  'score',
  'spell',
  'flag',
] as const

const parameter = object({
  name: values.keyType,
  label: name,
  kind: word(PARAMETER_KINDS),
  usual: z.union([z.number(), z.string(), z.boolean()]).describe('It may be a formula.'),
})
export type Parameter = Data<typeof parameter>

const blockFields = object({ name, summary: sentence, parameters: list(parameter, 20) })
/** Templates that a feature fills in. */
export interface Block extends Data<typeof blockFields>, Templates {}

const spell = object({
  ...named,
  level: whole(0, 9),
  school: name,
  classes: list(name),
  components: z.string().regex(/^V?S?M?$/, 'Give those of "VSM" that it has.'),
  isCostly: z.boolean().optional(),
  isInstantaneous: z.boolean().optional(),
  inCombat: z.boolean(),
  castings: template('A template of the ways to cast it.'),
  missing: sentence.optional().describe('What it would do in a fight, and here does not.'),
})

export interface Pack {
  readonly name: string
  /** Said of each `{name}` in it, which then never counts as automated. */
  readonly caveat?: string
  readonly classes?: readonly HeroClass[]
  readonly subclasses?: readonly Subclass[]
  readonly species?: readonly Species[]
  readonly feats?: readonly Feat[]
  readonly spells?: readonly Spell[]
  readonly items?: readonly Item[]
  readonly blocks?: readonly Block[]
}

const MOST_ENTRIES = 1000

export const packSchema = object({
  $schema: z.string(),
  name,
  caveat: sentence.describe('Said of each `{name}` in it, which then never counts as automated.'),
  classes: list(classFields.extend({ features }), MOST_ENTRIES),
  subclasses: list(wholeFeature.extend(subclassFields.shape), MOST_ENTRIES),
  species: list(speciesFields.extend({ features }), MOST_ENTRIES),
  feats: list(wholeFeature.extend(featFields.shape), MOST_ENTRIES),
  spells: list(spell, MOST_ENTRIES),
  items: list(wholeFeature.extend(itemFields.shape), MOST_ENTRIES),
  blocks: list(blockFields.extend(templates), MOST_ENTRIES),
})
  .partial()
  .required({ name: true })
  .meta({ id: 'pack', title: 'Encounter Lab pack' }) as z.ZodType as z.ZodType<Pack>
