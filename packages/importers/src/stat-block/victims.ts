import type { Targeting } from '@encounter-lab/rules-5e/schema/targeting.ts'
import { AREA_RULES, type AreaLayout, placed } from './areas.ts'
import { FACT_RULES, type Facts } from './facts.ts'
import { countOf, Grammar, type Rule } from './grammar.ts'
import type { Mutable, Reading, Tests } from './reading.ts'

/** What a phrase such as "each enemy in a 20-foot Cone" says. */
interface Victims extends Facts, AreaLayout {
  quantity?: 'one' | 'each'
  side?: 'foes'
  sight?: true
  count?: number
  /** The area is the one that an earlier sentence laid out. */
  isInArea?: true
  /** The area is around a point that an earlier sentence chose. */
  isAtPoint?: true
  startsTurn?: true
  limit?: number
}

const noting =
  (what: Partial<Victims>) =>
  (victims: Victims): unknown =>
    Object.assign(victims, what)

const RULES: readonly Rule<Victims>[] = [
  [
    'each living creature(?= within)',
    (victims) => {
      victims.quantity = 'each'
      victims.tests.push({ is: 'type', types: ['construct', 'undead'], not: true })
    },
  ],
  ['one or more (?:creatures|targets)', noting({ quantity: 'each', side: 'foes' })],
  [
    'up to <count> (?:creatures|targets)',
    (victims, count) => Object.assign(victims, { quantity: 'one', count: countOf(count) }),
  ],
  ['one|a(?= creature| target)', noting({ quantity: 'one' })],
  ['(?:all )?creatures|each|any|every', noting({ quantity: 'each' })],
  ["enemy|hostile(?: to (?:§|it))?|of (?:§'s|its) choice", noting({ side: 'foes' })],
  ['(?:§|it) can see', noting({ sight: true })],
  ['(?:§|it) can sense', () => true],
  ['can see (?:it|the light)', ({ tests }) => tests.push({ is: 'seeing' })],
  [
    '(?:can|able to) hear (?:it|§|(?:its|the) (?:magical )?(?!target|creature)[a-z]{1,20})',
    ({ tests }) => tests.push({ is: 'condition', conditions: ['deafened'], not: true }),
  ],
  ['on the (?:ground|floor)', ({ tests }) => tests.push({ is: 'aloft', not: true })],
  [
    "(?:in|within) (?:that|the|this) (?:area|line|cone|cube|sphere|radius|cylinder|cloud|blast|[a-z]{1,20}'s area)",
    noting({ isInArea: true }),
  ],
  [
    'within <feet> of (?:that point|the point|the flash)',
    (victims, feet) =>
      Object.assign(victims, { isAtPoint: true, shape: { form: 'sphere', size: Number(feet) } }),
  ],
  ['other than §', ({ tests }) => tests.push({ is: 'itself', not: true })],
  // Everyone knows where everyone is.
  ['(?:is )?aware of (?:it|§)|(?:is|are)(?= within)', () => true],
  ['starts its turn', noting({ startsTurn: true })],
  ["in §'s space", noting({ range: 0 })],
  ['centered on that point', noting({ isAtPoint: true })],
  [
    'within <feet>(?: of (?:§|itself|its destination space|it))?',
    (victims, feet) => Object.assign(victims, { range: Number(feet) }),
  ],
  ...AREA_RULES,
  [
    '\\((?:it|§) can have (?:only|up to) <count> creatures? swallowed at a time\\)',
    (victims, count) => Object.assign(victims, { limit: countOf(count) }),
  ],
  [
    '\\((\\w+)s succeed automatically\\)',
    ({ tests }, type) => tests.push({ is: 'type', types: [type.toLowerCase()], not: true }),
  ],
  ["living|creature|and each object that isn't being worn or carried", () => true],
  ['at its destination space', () => true],
  ...FACT_RULES,
]

const VICTIMS = new Grammar(RULES)

function targetingOf(victims: Victims, pointRange: number | undefined): Mutable<Targeting> {
  const { quantity, count, side, sight, range, shape, isAtPoint, tests: when } = victims
  if (quantity === 'one') return { aim: 'creature', side: 'foes', range, sight, count, when }
  if (shape) {
    const far = isAtPoint ? pointRange : range
    return { aim: 'area', shape: placed(shape, far), range: far, side, sight, when }
  }
  if (range === undefined) return { aim: 'all', side, sight, when }
  return { aim: 'area', shape: { form: 'emanation', size: range }, side, sight, when }
}

/** The same as tests on one creature, for when that creature's turn is what sets things off. */
function testsOf({ side, sight, range, shape, tests }: Victims): Tests {
  const feet = shape?.size ?? range
  const all: Tests = [...tests, sight ? { is: 'seeing', self: true } : { is: 'inView' }]
  if (feet !== undefined) all.unshift({ is: 'within', feet })
  if (side) all.unshift({ is: 'foe' })
  return all
}

/** Turns what follows on the creatures of a phrase. Returns the tests that decide who they are. */
export function aimBy(reading: Reading, phrase: string): Tests | undefined {
  const victims: Victims = { tests: [], ability: reading.ability.name, isSelf: false }
  if (!VICTIMS.reads(phrase, victims) || !victims.quantity) return undefined
  if (victims.isAtPoint && reading.pointRange === undefined) return undefined
  if (victims.isInArea) {
    if (!reading.area || victims.shape || victims.range !== undefined || victims.startsTurn)
      return undefined
    Object.assign(victims, reading.area)
    reading.area = undefined
  }
  if (victims.quantity === 'one' && victims.shape) return undefined
  // After a hit, "it" could be either creature.
  if (reading.attack && / of it\b/i.test(phrase)) return undefined
  reading.limit = victims.limit
  if (!victims.startsTurn) {
    return reading.aimAt(targetingOf(victims, reading.pointRange)) ? victims.tests : undefined
  }
  if (!reading.answer('otherTurnStart', testsOf(victims))) return undefined
  reading.subject = 'target'
  return reading.holder.when
}
