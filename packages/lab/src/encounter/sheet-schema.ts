import { type Ability, COSTS } from '@encounter-lab/rules-5e/schema/ability.ts'
import {
  type EffectSpec,
  ROLLS,
  TRIGGER_EVENTS,
  ZONE_EVENTS,
} from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import {
  AIMS,
  GAITS,
  PLAIN_STEPS,
  SHAPES,
  type Step,
} from '@encounter-lab/rules-5e/schema/steps.ts'
import {
  HINDRANCES,
  KNACKS,
  LIGHTS,
  SCORES,
  SKILLS,
  TAGS,
  WEAPON_QUALITIES,
} from '@encounter-lab/rules-5e/schema/terms.ts'
import { PLAIN_FACTS, type Test } from '@encounter-lab/rules-5e/schema/test.ts'
import { z } from 'zod'
import {
  bonus,
  condition,
  damageType,
  dice,
  feet,
  flag,
  hitPoints,
  list,
  name,
  score,
  size,
  whole,
  word,
} from './atoms.ts'

const { strictObject: object } = z

const fact = <const Kind extends string, Shape extends z.ZodRawShape>(
  kinds: readonly Kind[],
  shape: Shape,
) => object({ is: z.literal(kinds), self: flag, not: flag, ...shape })

const step = <const Kind extends string, Shape extends z.ZodRawShape>(
  kinds: readonly Kind[],
  shape: Shape,
) => object({ do: z.literal(kinds), ...shape })

const tests: z.ZodType<readonly Test[]> = z.lazy(() => list(test)).meta({ id: 'tests' })
const steps: z.ZodType<readonly Step[]> = z.lazy(() => list(anyStep)).meta({ id: 'steps' })
const when = tests.optional()
const dc = whole(0, 100)

const test: z.ZodType<Test> = z.discriminatedUnion('is', [
  fact(PLAIN_FACTS, {}),
  fact(['size'], { atMost: size }),
  fact(['hp', 'blow'], { atMost: hitPoints }),
  fact(['type'], { types: list(name) }),
  fact(['condition'], { conditions: list(condition), mine: flag }),
  fact(['under'], { names: list(name), mine: flag }),
  fact(['form', 'named'], { names: list(name) }),
  fact(['light'], { levels: list(word(LIGHTS)) }),
  fact(['within', 'charged'], { feet }),
  fact(['close'], { by: bonus }),
  fact(['damage'], { types: list(damageType) }),
  fact(['took'], { atLeast: hitPoints, types: list(damageType).optional() }),
  fact(['with', 'swung'], { tags: list(word(TAGS)) }),
  fact(['by', 'holding'], { names: list(name) }),
  fact(['inflicts'], { conditions: list(condition), types: list(damageType).optional() }),
  fact(['any'], { tests }),
])

const shape = object({ form: word(SHAPES), size: feet, breadth: feet.optional() })
const side = word(['foes', 'allies']).optional()
const few = whole(1, 100)

const targeting = object({
  aim: word(AIMS),
  range: feet.optional(),
  shape: shape.optional(),
  side,
  count: few.optional(),
  repeats: flag,
  near: feet.optional(),
  onward: when,
  around: flag,
  spares: few.optional(),
  from: name.optional(),
  sight: flag,
  when,
})
  .refine(({ aim, shape }) => aim !== 'area' || shape, 'An area needs a shape.')
  .meta({ id: 'targeting' })

export const speeds = object({
  walk: feet,
  fly: feet.optional(),
  hover: flag,
  swim: feet.optional(),
  climb: feet.optional(),
  burrow: feet.optional(),
})

const modifiers = object({
  conditions: list(condition),
  hindrances: list(word(HINDRANCES)),
  knacks: list(word(KNACKS)),
  ac: bonus,
  speed: bonus,
  leastAc: dc,
  baseAc: dc,
  fly: feet,
  grow: whole(-5, 5),
  resists: list(damageType),
  immune: list(damageType),
  conditionImmune: list(condition),
  wards: list(name),
  absorbs: list(damageType),
  weapons: list(word(WEAPON_QUALITIES)),
  glow: feet,
  rolls: list(
    object({
      on: list(word(ROLLS)),
      score: score.optional(),
      edge: word(['advantage', 'disadvantage']).optional(),
      skill: word(SKILLS).optional(),
      bonus: dice.optional(),
      penalty: dice.optional(),
      with: word(['source', 'others']).optional(),
      when,
      once: flag,
      aura: feet.optional(),
    }),
  ),
  triggers: list(object({ on: word(TRIGGER_EVENTS), when, target: targeting.optional(), steps })),
}).partial()

const effect: z.ZodType<EffectSpec> = modifiers.extend({
  name,
  stacks: flag,
  quiet: flag,
  leash: feet.optional(),
  expiry: steps.optional(),
  zone: object({
    shape,
    side,
    difficult: flag,
    obscures: word(['fog', 'darkness']).optional(),
    on: list(word(ZONE_EVENTS)).optional(),
    steps: steps.optional(),
    inside: z.lazy(() => effect).optional(),
    drift: feet.optional(),
    budget: hitPoints.optional(),
  }).optional(),
  hinge: condition.optional(),
  until: object({
    edge: word(['start', 'end']),
    of: word(['source', 'bearer', 'current', 'lair']),
    turns: whole(1, 1000).optional(),
  }).optional(),
  needsSource: word(['alive', 'able']).optional(),
  concentration: flag,
  tied: flag,
  tether: feet.optional(),
  limit: whole(1, 100).optional(),
  bars: object({ ability: name, on: word(['bearer', 'others', 'anyone']) }).optional(),
  escape: object({
    by: word(['bearer', 'others', 'anyone']),
    dc: dc.optional(),
    skills: list(word(SKILLS)).min(1).optional(),
    disadvantage: flag,
    leavesProne: flag,
  }).optional(),
  bond: object({
    ac: dc,
    hp: hitPoints,
    vulnerable: list(damageType).optional(),
    immune: list(damageType).optional(),
  }).optional(),
  expel: object({ damage: hitPoints, dc }).optional(),
  form: object({
    size: size.optional(),
    speeds: speeds.optional(),
    ac: dc.optional(),
    saves: z.partialRecord(z.enum(SCORES), bonus).optional(),
  }).optional(),
  after: steps.optional(),
})

const anyStep: z.ZodType<Step> = z.discriminatedUnion('do', [
  step(PLAIN_STEPS, {}),
  step(['attack'], {
    bonus,
    reach: feet.optional(),
    range: feet.optional(),
    longRange: feet.optional(),
    advantageWhen: when,
    tags: list(word(TAGS)).optional(),
    critical: whole(2, 20).optional(),
    hit: steps,
    half: flag,
    miss: steps.optional(),
  }),
  step(['save'], {
    scores: list(score).min(1),
    dc,
    plusDamage: flag,
    ignoresCover: flag,
    advantageWhen: when,
    disadvantageWhen: when,
    fail: steps,
    badFail: steps.optional(),
    half: flag,
    success: steps.optional(),
  }),
  step(['damage'], {
    parts: list(
      object({
        dice,
        type: damageType,
        when,
        least: few.optional(),
        explodes: whole(0, 100).optional(),
        rerolls: whole(0, 100).optional(),
      }),
    ),
    fixed: flag,
  }),
  step(['move'], {
    gait: word(GAITS),
    distance: z.union([feet, word(['full', 'half'])]),
    safe: flag,
    toward: word(['foe', 'target']).optional(),
    trample: object({ when: tests, steps }).optional(),
  }),
  step(['heal', 'temporaryHp', 'bleed', 'soften'], { dice }),
  step(['drain'], { type: damageType.optional(), feeds: flag, spares: flag }),
  step(['fortify', 'preserve'], { hp: hitPoints }),
  step(['leech'], { share: z.number().min(0).max(1) }),
  step(['cure'], { conditions: list(condition), greater: flag }),
  step(['dispel'], { level: whole(0, 9), bonus }),
  step(['extra'], { dice, type: damageType.optional() }),
  step(['afterwards'], { steps }),
  step(['reroll'], { bonus: bonus.optional(), advantage: flag }),
  step(['regain'], { pool: name, amount: few }),
  step(['effect'], { effect }),
  step(['lift', 'moveZone'], { name }),
  step(['push', 'pull'], { feet }),
  step(['guard', 'boost'], { by: bonus, dice: dice.optional() }),
  step(['use'], { options: list(name), sameTarget: flag, otherTarget: flag }),
  step(['summon'], {
    creature: name,
    sheet: z.lazy(() => sheet).optional(),
    effect: effect.optional(),
    hp: hitPoints.min(1).optional(),
    limit: whole(1, 100).optional(),
  }),
  step(['chance'], {
    sides: whole(2, 100),
    atLeast: whole(1, 100),
    sameRoll: flag,
    steps,
    otherwise: steps.optional(),
  }),
  step(['each'], { target: targeting, steps }),
  step(['if'], { when: tests, steps, otherwise: steps.optional() }),
])

const uses = object({
  count: whole(1, 1000),
  inLair: few.optional(),
  recharge: whole(1, 6).optional(),
  perTurn: flag,
})

const usage = object({
  name,
  cost: word(COSTS),
  uses: uses.optional(),
  spends: list(object({ pool: name, amount: few })).optional(),
  points: whole(1, 20).optional(),
  movement: feet.optional(),
  magical: flag,
  verbal: flag,
  spell: object({ name, level: whole(0, 9), slot: flag, quickened: flag, subtle: flag }).optional(),
  on: word(TRIGGER_EVENTS).optional(),
  when,
  target: targeting.optional(),
  opening: steps.optional(),
  steps: steps.optional(),
  closing: steps.optional(),
  free: flag,
})

export const ability: z.ZodType<Ability> = usage
  .extend({
    variants: list(usage.partial().required({ name: true }), 500).optional(),
    resources: list(uses.extend({ name })).optional(),
    builtIn: z.string().optional(),
    routines: list(
      object({ parts: list(object({ count: whole(1, 20), options: list(name) }), 10), when }),
      20,
    ).optional(),
    grants: modifiers
      .extend({
        mundane: list(
          object({
            types: list(damageType),
            immune: flag,
            unless: list(word(WEAPON_QUALITIES)).optional(),
          }),
        ).optional(),
      })
      .optional(),
    casting: object({
      spells: list(
        object({
          name,
          level: whole(0, 9).optional(),
          perDay: few.optional(),
          onSelf: flag,
          prepared: flag,
          times: few.optional(),
        }),
      ),
      level: whole(1, 30).optional(),
      score: score.optional(),
      slots: list(whole(0, 100), 9).optional(),
      borrows: word(['cantrips', 'spells']).optional(),
      dc: dc.optional(),
      bonus: bonus.optional(),
    }).optional(),
    missing: list(z.string()).optional(),
    source: object({ title: z.string().max(300), text: z.string().max(20_000) }).optional(),
  })
  .meta({ id: 'ability' })

export const scoreValue = whole(1, 30)

export const sheetFields = object({
  name,
  size,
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
  senses: object({ darkvision: feet, blindsight: feet, tremorsense: feet, truesight: feet })
    .partial()
    .optional(),
  vulnerable: list(damageType).optional(),
  resistant: list(damageType).optional(),
  immune: list(damageType).optional(),
  conditionImmune: list(condition).optional(),
  legendary: object({ uses: whole(1, 20), inLair: whole(1, 20).optional() }).optional(),
})

const wholeSheet = sheetFields.extend({
  edition: z.literal(2014).optional(),
  form: name.optional(),
  wrestles: score.optional(),
  running: list(name).optional(),
  abilities: list(ability),
})

export const sheet: z.ZodType<Sheet> = wholeSheet

export const ownCreature: z.ZodType<Sheet & { readonly id?: string }> = wholeSheet
  .extend({ id: name.optional().describe('What "monster" calls it, where that is not its name.') })
  .meta({ id: 'creature' })
