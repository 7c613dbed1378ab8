import { z } from 'zod'
import { type Ability, COSTS } from '../../rules/fifth/vocabulary/ability.ts'
import { type EffectSpec, MOMENTS, ROLLS } from '../../rules/fifth/vocabulary/effect.ts'
import { AIMS, GAITS, PLAIN_STEPS, SHAPES, type Step } from '../../rules/fifth/vocabulary/steps.ts'
import { HINDRANCES, KNACKS, LIGHTS, SKILLS } from '../../rules/fifth/vocabulary/terms.ts'
import { PLAIN_FACTS, type Test } from '../../rules/fifth/vocabulary/test.ts'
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
  fact(['hp'], { atMost: hitPoints }),
  fact(['type'], { types: list(name) }),
  fact(['condition'], { conditions: list(condition), mine: flag }),
  fact(['under'], { names: list(name), mine: flag }),
  fact(['form'], { names: list(name) }),
  fact(['light'], { levels: list(word(LIGHTS)) }),
  fact(['within', 'charged'], { feet }),
  fact(['close'], { by: bonus }),
  fact(['damage'], { types: list(damageType) }),
  fact(['took'], { atLeast: hitPoints, types: list(damageType).optional() }),
  fact(['any'], { tests }),
])

const targeting = object({
  aim: word(AIMS),
  range: feet.optional(),
  shape: object({ form: word(SHAPES), size: feet, breadth: feet.optional() }).optional(),
  side: word(['foes', 'allies']).optional(),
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
  absorbs: list(damageType),
  glow: feet,
  rolls: list(
    object({
      on: list(word(ROLLS)),
      score: score.optional(),
      edge: word(['advantage', 'disadvantage']).optional(),
      penalty: dice.optional(),
      when,
      once: flag,
      aura: feet.optional(),
    }),
  ),
  triggers: list(object({ on: word(MOMENTS), when, target: targeting.optional(), steps })),
}).partial()

const effect: z.ZodType<EffectSpec> = modifiers.extend({
  name,
  stacks: flag,
  hinge: condition.optional(),
  until: object({
    edge: word(['start', 'end']),
    of: word(['source', 'bearer', 'current']),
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
  form: object({ size: size.optional(), speeds: speeds.optional() }).optional(),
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
    hit: steps,
  }),
  step(['save'], {
    scores: list(score).min(1),
    dc,
    plusDamage: flag,
    ignoresCover: flag,
    fail: steps,
    badFail: steps.optional(),
    half: flag,
    success: steps.optional(),
  }),
  step(['damage'], { parts: list(object({ dice, type: damageType, when })) }),
  step(['move'], {
    gait: word(GAITS),
    distance: z.union([feet, word(['full', 'half'])]),
    safe: flag,
    toward: word(['foe', 'target']).optional(),
    trample: object({ when: tests, steps }).optional(),
  }),
  step(['heal', 'temporaryHp', 'bleed', 'soften'], { dice }),
  step(['drain'], { type: damageType.optional(), feeds: flag }),
  step(['effect'], { effect }),
  step(['lift'], { name }),
  step(['push', 'pull'], { feet }),
  step(['guard', 'boost'], { by: bonus }),
  step(['use'], { options: list(name), sameTarget: flag }),
  step(['summon'], {
    creature: name,
    hp: hitPoints.min(1).optional(),
    limit: whole(1, 100).optional(),
  }),
  step(['chance'], { sides: whole(2, 100), atLeast: whole(1, 100), steps }),
  step(['each'], { target: targeting, steps }),
  step(['if'], { when: tests, steps, otherwise: steps.optional() }),
])

const uses = whole(1, 100)

export const ability: z.ZodType<Ability> = object({
  name,
  cost: word(COSTS),
  uses: object({
    count: uses,
    inLair: uses.optional(),
    recharge: whole(1, 6).optional(),
  }).optional(),
  movement: feet.optional(),
  magical: flag,
  verbal: flag,
  on: word(MOMENTS).optional(),
  when,
  target: targeting.optional(),
  steps: steps.optional(),
  variants: list(object({ name, steps })).optional(),
  routines: list(
    object({ parts: list(object({ count: whole(1, 20), options: list(name) }), 10), when }),
    20,
  ).optional(),
  grants: modifiers.optional(),
  casting: object({
    spells: list(
      object({
        name,
        level: whole(0, 9).optional(),
        perDay: uses.optional(),
        onSelf: flag,
        times: uses.optional(),
      }),
    ),
    dc: dc.optional(),
    bonus: bonus.optional(),
  }).optional(),
  missing: list(z.string()).optional(),
}).meta({ id: 'ability' })
