import { CREATURE_TYPES } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import { conditionsOf, Grammar, type Rule, SELF, sizeOf, wordsIn } from './grammar.ts'
import type { Mutable, Tests } from './reading.ts'

/** Tests as they are gathered from a phrase, and whom its next words are about. */
export interface Facts {
  readonly tests: Tests
  /** The name of the effect that "this breath" would be. */
  readonly ability: string
  isSelf: boolean
}

function about(facts: Facts, fact: Mutable<Test>, isDenied = false): void {
  facts.tests.push({ ...fact, ...(facts.isSelf && { self: true }), ...(isDenied && { not: true }) })
}

const ofTheRoll =
  (is: 'advantage' | 'dropped' | 'flanked' | 'firstRound') =>
  ({ tests }: Facts): unknown =>
    tests.push({ is })

export const FACT_RULES: readonly Rule<Facts>[] = [
  [
    '§ move[ds] (?:at least )?<feet> straight toward (?:it|the target)(?: (?:immediately )?before the (?:hit|attack))?',
    ({ tests }, feet) => tests.push({ is: 'charged', feet: Number(feet) }),
  ],
  ['(?:§|the attack roll) had advantage(?: on the attack roll)?', ofTheRoll('advantage')],
  ['this damage reduces the target to 0 hit points', ofTheRoll('dropped')],
  ['(?:is )?reduced to 0 hit points by this (?:attack|damage)', ofTheRoll('dropped')],
  [
    "at least one of (?:§'s|its) allies is within 5 feet of the (?:creature|target) and (?:the|that) ally (?:isn't incapacitated|doesn't have the incapacitated condition)",
    ofTheRoll('flanked'),
  ],
  ['during the first round(?: of each combat)?', ofTheRoll('firstRound')],
  ['(?:it has|is) surprised', ({ tests }) => tests.push({ is: 'surprised' })],
  ["isn't in sunlight or running water", () => true],
  [
    '(?:is a creature )?other than (?:an? )?(elf|<kinds>)(?: or (?:an? )?(elf|<kinds>))?',
    (facts, one, _, other) =>
      about(
        facts,
        { is: 'type', types: wordsIn(`${one} ${other}`, [...CREATURE_TYPES, 'elf']) },
        true,
      ),
  ],
  [
    "(?:non-|isn't an? )(demon|devil)|non-<kinds>",
    (facts, tag, kinds) =>
      about(
        facts,
        { is: 'type', types: tag ? [tag.toLowerCase()] : wordsIn(kinds, CREATURE_TYPES) },
        true,
      ),
  ],
  [
    "(?:not|isn't) <conditions>( by (?:§|it\\b))?",
    (facts, list, by) =>
      about(
        facts,
        { is: 'condition', conditions: conditionsOf(list), ...(by && { mine: true }) },
        true,
      ),
  ],
  [
    'has half (?:of )?its hit points or (?:fewer|less)',
    (facts) => about(facts, { is: 'bloodied' }),
  ],
  [
    '(§|(?:the )?target|the creature)',
    (facts, subject) => {
      facts.isSelf = subject === SELF
    },
  ],
  ["(?:or a flammable object)(?: that isn't being worn or carried)?", () => true],
  ['is a creature|is still alive|it|and|that|is willing or', () => true],
  [
    '(?:is )?(?:an? )?<size> or smaller(?: creature)?',
    (facts, size) => about(facts, { is: 'size', atMost: sizeOf(size) }),
  ],
  [
    "(?:isn't an? |is a non-)<kinds>(?: or (elf)| creature)?",
    (facts, kinds, tag) => {
      const types = [...wordsIn(kinds, CREATURE_TYPES), ...(tag ? [tag.toLowerCase()] : [])]
      about(facts, { is: 'type', types }, true)
    },
  ],
  [
    '(?:is an? )?<kinds>',
    (facts, kinds) => about(facts, { is: 'type', types: wordsIn(kinds, CREATURE_TYPES) }),
  ],
  ['(?:is )?bloodied', (facts) => about(facts, { is: 'bloodied' })],
  ["doesn't have all its hit points", (facts) => about(facts, { is: 'hurt' })],
  [
    'has (?:<n> hit points or fewer|0 hit points)',
    (facts, most) => about(facts, { is: 'hp', atMost: Number(most) }),
  ],
  ['has at least 1 hit point', (facts) => about(facts, { is: 'hp', atMost: 0 }, true)],
  [
    "(has|doesn't have) the <conditions> condition",
    (facts, verb, list) =>
      about(facts, { is: 'condition', conditions: conditionsOf(list) }, verb.length > 3),
  ],
  [
    '(?:is )?<conditions>( by (?:§|it\\b|its …$))?',
    (facts, list, by) =>
      about(facts, { is: 'condition', conditions: conditionsOf(list), ...(by && { mine: true }) }),
  ],
  ["can see §(?:'s true form)?", (facts) => about(facts, { is: 'seeing' })],
  [
    "isn't currently affected by this \\w+",
    (facts) => about(facts, { is: 'under', names: [facts.ability] }, true),
  ],
  [
    "doesn't already have an infernal wound",
    (facts) => about(facts, { is: 'under', names: ['Infernal wound'] }, true),
  ],
  ['in bright light', (facts) => about(facts, { is: 'light', levels: ['bright'] })],
  ['in dim light or darkness', (facts) => about(facts, { is: 'light', levels: ['dim', 'dark'] })],
]

const FACTS = new Grammar(FACT_RULES)

/** The tests that a phrase such as "the target is Large or smaller" asks for, if all is understood. */
export function readFacts(phrase: string, ability: string, isSelf = false): Facts | undefined {
  const facts = { tests: [], ability, isSelf }
  return FACTS.reads(phrase, facts) ? facts : undefined
}
