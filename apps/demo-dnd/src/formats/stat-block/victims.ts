import type { Shape, Targeting } from '../../rules/fifth/vocabulary/steps.ts'
import { FACT_RULES, type Facts } from './facts.ts'
import { countOf, Grammar, type Rule } from './grammar.ts'
import type { Draft, Reading, Tests } from './reading.ts'

/** What a phrase such as "each enemy in a 20-foot Cone" says. */
interface Victims extends Facts {
  quantity?: 'one' | 'each'
  side?: 'foes'
  sight?: true
  range?: number
  shape?: Shape
  /** The area is around a point that an earlier sentence chose. */
  isAtPoint?: true
  startsTurn?: true
  limit?: number
}

const noting =
  (what: Partial<Victims>) =>
  (victims: Victims): unknown =>
    Object.assign(victims, what)

function shaped(victims: Victims, form: string, size: string, breadth = ''): void {
  victims.shape = {
    form: form.toLowerCase() as Shape['form'],
    size: Number(size),
    ...(breadth && { breadth: Number(breadth) }),
  }
}

const RULES: readonly Rule<Victims>[] = [
  ['one|a(?= creature)', noting({ quantity: 'one' })],
  ['each|any', noting({ quantity: 'each' })],
  ["enemy|of (?:§'s|its) choice", noting({ side: 'foes' })],
  ['(?:§|it) can see', noting({ sight: true })],
  ['starts its turn', noting({ startsTurn: true })],
  ["in §'s space", noting({ range: 0 })],
  ['centered on that point', noting({ isAtPoint: true })],
  [
    '(?:(?:centered on|originating from) a point (?:§ can see )?)?within <feet>(?: of (?:§|itself|its destination space))?',
    (victims, feet) => Object.assign(victims, { range: Number(feet) }),
  ],
  ['in an? <feet> (cone|cube|emanation)', (victims, size, form) => shaped(victims, form, size)],
  [
    'in an? <feet>-long, <feet>-wide line',
    (victims, long, wide) => shaped(victims, 'line', long, wide),
  ],
  [
    'in an? <feet>-radius(?:, <feet>-high)? (sphere|cylinder)',
    (victims, radius, height, form) => shaped(victims, form, radius, height),
  ],
  [
    '\\((?:it|§) can have (?:only|up to) <count> creatures? swallowed at a time\\)',
    (victims, count) => Object.assign(victims, { limit: countOf(count) }),
  ],
  [
    '\\((\\w+)s succeed automatically\\)',
    ({ tests }, type) => tests.push({ is: 'type', types: [type.toLowerCase()], not: true }),
  ],
  ["living|creature|and each object that isn't being worn or carried", () => true],
  ['originating from §(?: at its destination space)?', () => true],
  ...FACT_RULES,
]

const VICTIMS = new Grammar(RULES)

function targetingOf(victims: Victims, pointRange: number | undefined): Draft<Targeting> {
  const { quantity, side, sight, range, shape, isAtPoint, tests: when } = victims
  if (quantity === 'one') return { aim: 'creature', side: 'foes', range, sight, when }
  if (shape) return { aim: 'area', shape, range: isAtPoint ? pointRange : range, side, sight, when }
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
  reading.limit = victims.limit
  if (!victims.startsTurn) {
    return reading.aimAt(targetingOf(victims, reading.pointRange)) ? victims.tests : undefined
  }
  if (!reading.answer('otherTurnStart', testsOf(victims))) return undefined
  reading.subject = 'target'
  return reading.holder.when
}
