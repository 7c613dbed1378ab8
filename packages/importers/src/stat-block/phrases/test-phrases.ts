import { CREATURE_TYPES, SIZES } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import { conditionsOf, Grammar, type Rule, SELF, sizeOf, wordsIn } from '../grammar/grammar.ts'
import { isFlavorText } from '../grammar/wording.ts'
import type { Mutable, Tests } from '../prose/ability-builder.ts'

/** Collects the tests of a phrase. `isSelf` is whether its next words are about the user. */
export interface TestCollector {
  readonly tests: Tests
  /** The name of the ability, for phrases such as "isn't currently affected by this breath". */
  readonly ability: string
  isSelf: boolean
}

function addTest(collector: TestCollector, test: Mutable<Test>, isNegated = false): void {
  collector.tests.push({
    ...test,
    ...(collector.isSelf && { self: true }),
    ...(isNegated && { not: true }),
  })
}

/** For a test that is about the attack or the round, and so has no subject. */
const addsPlainTest =
  (is: 'critical' | 'advantage' | 'dropped' | 'flanked' | 'firstRound') =>
  ({ tests }: TestCollector): unknown =>
    tests.push({ is })

/** Nouns that name no kind of creature, as "ghoul" does. */
const NO_KIND = /caster|member|follower|worship|servant|friend|object|native|host|thrall|spawn/i

export const TEST_RULES: readonly Rule<TestCollector>[] = [
  [
    '§ move[ds] (?:at least )?<feet> straight toward (?:it|the target)(?: (?:immediately )?before the (?:hit|attack))?',
    ({ tests }, feet) => tests.push({ is: 'charged', feet: Number(feet) }),
  ],
  [
    '(?:§|the attack roll) ha(?:d|s(?= advantage on th)) advantage(?: on th(?:e|is) attack(?: roll)?)?',
    addsPlainTest('advantage'),
  ],
  ['(?:§|it|th(?:e|is) attack) (?:scores|is) a critical hit', addsPlainTest('critical')],
  [
    'th(?:is|e) (?:damage|attack) reduces (?:the target|a creature|it) to 0 hit points',
    addsPlainTest('dropped'),
  ],
  ['(?:is )?reduced to 0 hit points by this (?:attack|damage)', addsPlainTest('dropped')],
  [
    "at least one of (?:§'s|its) allies is within 5 feet of the (?:creature|target) and (?:the|that) ally (?:isn't incapacitated|doesn't have the incapacitated condition)",
    addsPlainTest('flanked'),
  ],
  ['during the first round(?: of each combat)?', addsPlainTest('firstRound')],
  // A grapple holds one creature, unless the text says more.
  [
    "(?:§|it) (?:isn't already grappling (?:a|another) (?:creature|target)|doesn't already have (?:a|another) (?:creature|target) grappled)",
    () => true,
  ],
  [
    '(?:is |are )?(?:wearing|in) (?:metal armor|armor made of metal)|(?:is |are )?(?:made of metal or wearing metal armor|wearing metal armor or made of metal)',
    (collector) => addTest(collector, { is: 'metalArmor' }),
  ],
  // The 2024 rules say "Construct" where those of 2014 said this.
  [
    '(?:is )?made of inorganic materials?(?:,? such as stone, crystal,? or metal)?',
    (collector) => addTest(collector, { is: 'type', types: ['construct'] }),
  ],
  [
    '(?:is )?(?:an? )?(small|medium|large|huge) (?:or|and) (?:larger|bigger)(?: creature)?',
    (collector, size) =>
      addTest(
        collector,
        { is: 'size', atMost: SIZES[SIZES.indexOf(sizeOf(size)) - 1] ?? 'tiny' },
        true,
      ),
  ],
  ['(?:it has|is) surprised', ({ tests }) => tests.push({ is: 'surprised' })],
  [
    "(isn't |(?:is )?)in (?:direct )?sunlight(?:(?<=n't in sunlight) or running water)?",
    (collector, verb) => addTest(collector, { is: 'light', levels: ['sunlit'] }, verb.length > 3),
  ],
  [
    '(?:is a creature )?other than (?:an? )?(elf|<kinds>)(?: or (?:an? )?(elf|<kinds>))?',
    (collector, one, _, other) =>
      addTest(
        collector,
        { is: 'type', types: wordsIn(`${one} ${other}`, [...CREATURE_TYPES, 'elf']) },
        true,
      ),
  ],
  [
    "(?:non-|isn't an? )(demon|devil)|non-<kinds>",
    (collector, tag, kinds) =>
      addTest(
        collector,
        { is: 'type', types: tag ? [tag.toLowerCase()] : wordsIn(kinds, CREATURE_TYPES) },
        true,
      ),
  ],
  [
    "(?:not|isn't) <conditions>( by (?:§|it\\b))?",
    (collector, list, by) =>
      addTest(
        collector,
        { is: 'condition', conditions: conditionsOf(list), ...(by && { mine: true }) },
        true,
      ),
  ],
  [
    '(?:has|is at) (?:half (?:of )?its (?:hit points|hit point maximum) or (?:fewer|less)|half or (?:fewer|less)(?: of its)? hit points|(?:fewer|less) than half (?:of )?its hit points)',
    (collector) => addTest(collector, { is: 'bloodied' }),
  ],
  [
    '(§|(?:the )?target(?: creature)?|the creature)',
    (collector, subject) => {
      collector.isSelf = subject === SELF
    },
  ],
  ["(?:or a flammable object)(?: that isn't being worn or carried)?", () => true],
  ["is a creature|is still alive|it|and|that(?:'s)?|is willing or", () => true],
  [
    '(?:is )?(?:an? |of )?(?:size )?<size>(?: size)? (?:or|and) smaller(?: size)?(?: creature)?',
    (collector, size) => addTest(collector, { is: 'size', atMost: sizeOf(size) }),
  ],
  [
    "(?:isn't (?:an? )?|is a non-|is neither (?:an? )?)<kinds>(?: n?or (?:an? )?(elf|construct|undead)| creature)?",
    (collector, kinds, tag) => {
      const types = [...wordsIn(kinds, CREATURE_TYPES), ...(tag ? [tag.toLowerCase()] : [])]
      addTest(collector, { is: 'type', types }, true)
    },
  ],
  [
    '(?:is (?:an? )?)?<kinds>(?: creature)?',
    (collector, kinds) => addTest(collector, { is: 'type', types: wordsIn(kinds, CREATURE_TYPES) }),
  ],
  ['(?:is )?bloodied', (collector) => addTest(collector, { is: 'bloodied' })],
  ["doesn't have all its hit points", (collector) => addTest(collector, { is: 'hurt' })],
  [
    'has (?:<n> hit points or fewer|0 hit points)',
    (collector, most) => addTest(collector, { is: 'hp', atMost: Number(most) }),
  ],
  ['has at least 1 hit point', (collector) => addTest(collector, { is: 'hp', atMost: 0 }, true)],
  [
    "(has|doesn't have) the <conditions> condition",
    (collector, verb, list) =>
      addTest(collector, { is: 'condition', conditions: conditionsOf(list) }, verb.length > 3),
  ],
  [
    '(?:is )?<conditions>( by (?:§|it\\b|its …$))?',
    (collector, list, by) =>
      addTest(collector, {
        is: 'condition',
        conditions: conditionsOf(list),
        ...(by && { mine: true }),
      }),
  ],
  ["can see (?:§(?:'s true form)?|it)", (collector) => addTest(collector, { is: 'seeing' })],
  [
    "isn't currently affected by this \\w+",
    (collector) => addTest(collector, { is: 'under', names: [collector.ability] }, true),
  ],
  [
    "doesn't already have an infernal wound",
    (collector) => addTest(collector, { is: 'under', names: ['Infernal wound'] }, true),
  ],
  [
    "(?:isn't|aren't|other than) (?:an?|another) ([a-z]{4,20}(?: [a-z]{3,20})??)(?= ?$|,| within | in | that | and (?:can|is|that) )",
    (collector, words) => {
      const names = [words.toLowerCase()]
      if (!isFlavorText(words) || NO_KIND.test(words)) return false
      addTest(collector, { is: 'named', names }, true)
      return addTest(collector, { is: 'type', types: names }, true)
    },
  ],
  ['in bright light', (collector) => addTest(collector, { is: 'light', levels: ['bright'] })],
  [
    'in dim light or darkness',
    (collector) => addTest(collector, { is: 'light', levels: ['dim', 'dark'] }),
  ],
]

const TESTS = new Grammar(TEST_RULES)

/** The tests that a phrase such as "the target is Large or smaller" asks for, if all is understood. */
export function readTests(
  phrase: string,
  ability: string,
  isSelf = false,
): TestCollector | undefined {
  const collector = { tests: [], ability, isSelf }
  return TESTS.readsAll(phrase, collector) ? collector : undefined
}

export function negated<Test extends { not?: true }>({ not, ...rest }: Test): Test {
  return (not ? rest : { ...rest, not: true }) as Test
}
