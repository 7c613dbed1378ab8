import type { Targeting } from '@encounter-lab/rules-5e/schema/targeting.ts'
import type { AbilityBuilder, Mutable, Tests } from './ability-builder.ts'
import { AREA_RULES, type AreaLayout, emanationIfNoPoint } from './areas.ts'
import { countOf, Grammar, type Rule } from './grammar.ts'
import { TEST_RULES, type TestCollector } from './test-phrases.ts'

/** What a phrase such as "each enemy in a 20-foot Cone" says. */
interface TargetPhrase extends TestCollector, AreaLayout {
  quantity?: 'one' | 'each'
  side?: 'foes'
  sight?: true
  count?: number
  /** The area is the one that an earlier sentence described. */
  isInArea?: true
  /** The area is around a point that an earlier sentence chose. */
  isAtPoint?: true
  startsTurn?: true
  limit?: number
}

const setting =
  (what: Partial<TargetPhrase>) =>
  (targets: TargetPhrase): unknown =>
    Object.assign(targets, what)

const RULES: readonly Rule<TargetPhrase>[] = [
  [
    'each living creature(?= within)',
    (targets) => {
      targets.quantity = 'each'
      targets.tests.push({ is: 'type', types: ['construct', 'undead'], not: true })
    },
  ],
  ['one or more (?:creatures|targets)', setting({ quantity: 'each', side: 'foes' })],
  [
    'up to <count> (?:creatures|targets)',
    (targets, count) => Object.assign(targets, { quantity: 'one', count: countOf(count) }),
  ],
  ['one|a(?= creature| target)', setting({ quantity: 'one' })],
  ['(?:all )?creatures|each|any|every', setting({ quantity: 'each' })],
  ["enemy|hostile(?: to (?:§|it))?|of (?:§'s|its) choice", setting({ side: 'foes' })],
  ['(?:§|it) can see', setting({ sight: true })],
  ['(?:§|it) can sense', () => true],
  ['can see (?:it|the light)', ({ tests }) => tests.push({ is: 'seeing' })],
  [
    '(?:can|able to) hear (?:it|§|(?:its|the) (?:magical )?(?!target|creature)[a-z]{1,20})',
    ({ tests }) => tests.push({ is: 'condition', conditions: ['deafened'], not: true }),
  ],
  ['on the (?:ground|floor)', ({ tests }) => tests.push({ is: 'aloft', not: true })],
  [
    "(?:in|within) (?:that|the|this) (?:area|line|cone|cube|sphere|radius|cylinder|cloud|blast|[a-z]{1,20}'s area)",
    setting({ isInArea: true }),
  ],
  [
    'within <feet> of (?:that point|the point|the flash)',
    (targets, feet) =>
      Object.assign(targets, { isAtPoint: true, shape: { form: 'sphere', size: Number(feet) } }),
  ],
  ['other than §', ({ tests }) => tests.push({ is: 'itself', not: true })],
  // Awareness needs no test: in a fight, every creature is aware of the others.
  ['(?:is )?aware of (?:it|§)|(?:is|are)(?= within)', () => true],
  ['starts its turn', setting({ startsTurn: true })],
  ["in §'s space", setting({ range: 0 })],
  ['centered on that point', setting({ isAtPoint: true })],
  [
    'within <feet>(?: of (?:§|itself|its destination space|it))?',
    (targets, feet) => Object.assign(targets, { range: Number(feet) }),
  ],
  ...AREA_RULES,
  [
    '\\((?:it|§) can have (?:only|up to) <count> creatures? swallowed at a time\\)',
    (targets, count) => Object.assign(targets, { limit: countOf(count) }),
  ],
  [
    '\\((\\w+)s succeed automatically\\)',
    ({ tests }, type) => tests.push({ is: 'type', types: [type.toLowerCase()], not: true }),
  ],
  ["living|creature|and each object that isn't being worn or carried", () => true],
  ['at its destination space', () => true],
  ...TEST_RULES,
]

const TARGETS = new Grammar(RULES)

function targetingOf(targets: TargetPhrase, builder: AbilityBuilder): Mutable<Targeting> {
  const { quantity, count, side, sight, range, shape, isAtPoint, tests: when } = targets
  if (quantity === 'one') return { aim: 'creature', side: 'foes', range, sight, count, when }
  if (shape) {
    const distance = isAtPoint ? builder.pointRange : range
    const seesPoint = isAtPoint ? builder.seesPoint : targets.seesPoint
    return {
      aim: 'area',
      shape: emanationIfNoPoint(shape, distance),
      range: distance,
      ...(seesPoint && { seesPoint }),
      side,
      sight,
      when,
    }
  }
  if (range === undefined) return { aim: 'all', side, sight, when }
  return { aim: 'area', shape: { form: 'emanation', size: range }, side, sight, when }
}

/**
 * The phrase as tests on one creature, for an ability that the start of that creature's turn
 * triggers.
 */
function testsOf({ side, sight, range, shape, tests }: TargetPhrase): Tests {
  const feet = shape?.size ?? range
  const all: Tests = [...tests, sight ? { is: 'seeing', self: true } : { is: 'inView' }]
  if (feet !== undefined) all.unshift({ is: 'within', feet })
  if (side) all.unshift({ is: 'foe' })
  return all
}

/**
 * Makes the creatures that a phrase describes the targets of the clauses that follow. Returns the
 * tests that select them, or undefined if the phrase is not understood.
 */
export function readTargets(builder: AbilityBuilder, phrase: string): Tests | undefined {
  const targets: TargetPhrase = { tests: [], ability: builder.ability.name, isSelf: false }
  if (!TARGETS.readsAll(phrase, targets) || !targets.quantity) return undefined
  if (targets.isAtPoint && builder.pointRange === undefined) return undefined
  if (targets.isInArea) {
    if (!builder.area || targets.shape || targets.range !== undefined || targets.startsTurn)
      return undefined
    Object.assign(targets, builder.area)
    builder.area = undefined
  }
  if (targets.quantity === 'one' && targets.shape) return undefined
  // After a hit, "it" could be either creature.
  if (builder.attack && / of it\b/i.test(phrase)) return undefined
  builder.swallowLimit = targets.limit
  if (!targets.startsTurn) {
    return builder.setTarget(targetingOf(targets, builder)) ? targets.tests : undefined
  }
  if (!builder.triggerOn('otherTurnStart', testsOf(targets))) return undefined
  builder.subject = 'target'
  return builder.container.when
}
