import type { Ground } from '@encounter-lab/rules-5e/schema/map.ts'
import { CREATURE_TYPES, LIGHTS } from '@encounter-lab/rules-5e/schema/terms.ts'
import { Grammar, type Rule, SELF, sizeOf, wordsIn } from '../grammar/grammar.ts'
import type { AbilityBuilder, Tests } from '../prose/ability-builder.ts'
import { TEST_RULES, type TestCollector } from './test-phrases.ts'

/** The words for each ground. A map of none of these grounds has no such terrain. */
const GROUND_WORDS: Readonly<Record<Ground, RegExp>> = {
  stone: /rock|stone|stony|earth|mountain|rubble/i,
  cave: /rock|stone|stony|earth|cave|underground|rubble/i,
  snow: /snow|\bic[ey]|arctic/i,
  sand: /sand|desert/i,
  swamp: /swamp|marsh|\bmud|\bbog/i,
  grass: /grass|plant|undergrowth|vegetation|foliage/i,
}

const TERRAIN_WORD =
  '(?:rock[sy]?|ston[ey]|earth|rubble|gravel|mountain(?:ous)?|caves?|cavernous|underground|snowy?|ic[ey]|arctic|sandy?|desert|swamp(?:y|s|land)?|marsh(?:y|es|land)?|mud(?:dy)?|bog(?:gy)?|grass(?:y|lands?)?|plants?|undergrowth|vegetation|foliage|forest(?:ed)?|wooded|jungle|underwater)'

export const TERRAIN = `${TERRAIN_WORD}(?:,? (?:and |or )?${TERRAIN_WORD}){0,5}`

export function groundsIn(words: string): Ground[] {
  return (Object.keys(GROUND_WORDS) as Ground[]).filter((one) => GROUND_WORDS[one].test(words))
}

const kindsIn = (words: string): string[] => wordsIn(words.replace(/s\b/g, ''), CREATURE_TYPES)

type Test = Tests[number]

/** A test of whoever the phrase is about. */
const ofSubject = (words: string, testOf: (...groups: string[]) => Test): Rule<TestCollector> => [
  words,
  ({ tests, isSelf }, ...groups) => {
    const { not, ...test } = testOf(...groups)
    return tests.push({ ...test, ...(isSelf && { self: true }), ...(not && { not }) })
  },
]

const always = (words: string, ...added: Test[]): Rule<TestCollector> => [
  words,
  ({ tests }) => tests.push(...structuredClone(added)),
]

function inLight(words: string): Test {
  const levels = LIGHTS.filter((level) => words.toLowerCase().includes(level.slice(0, 3)))
  return { is: 'light', levels }
}

const LIGHT = '(?:(?:direct )?sunlight|bright light|dim light|darkness)'
const ALLY = "(?:(?:at least )?(?:one|1\\+) of (?:§'s|its) allies|an ally(?: of (?:§|its))?)"
const IS_ABLE =
  "(?:(?:isn't|not) incapacitated|doesn't have the incapacitated condition|is capable of attacking)"
const KIND = `(?:an? )?(?:${CREATURE_TYPES.join('|')})s?`
const GRAPPLED: Test = { is: 'condition', conditions: ['grappled'], mine: true }

/** What a trait or a reaction may depend on. */
export const CIRCUMSTANCE_RULES: readonly Rule<TestCollector>[] = [
  always(
    `${ALLY} is within 5 feet of (?:the (?:creature|target)|it),? and (?:(?:the |that )?ally )?${IS_ABLE}|(?:is )?within 5 feet of ${ALLY} (?:that|who) ${IS_ABLE}`,
    { is: 'flanked' },
  ),
  always("(?:doesn't have|without) disadvantage(?: on the (?:attack )?(?:roll|attack))?", {
    is: 'disadvantage',
    not: true,
  }),
  always('(?:ha[sd]|with) advantage(?: on the (?:attack )?(?:roll|attack))?', { is: 'advantage' }),
  always(
    '(?:§|it) can see(?! §| it)(?: the (?:attacker|target|creature))?|(?:can |be able to )?see the attacker',
    { is: 'seeing', self: true },
  ),
  always('can see it', { is: 'seeing' }),
  always('(?:is |be )?(?:wielding|holding) a (?:melee )?weapon', { is: 'armed', self: true }),
  always("(?:is )?in (?:§'s|its) space|(?:is )?in the same space (?:as|with) (?:§|it)", {
    is: 'within',
    feet: 0,
  }),
  [
    '(?:is |be |from )?within <feet>(?: of (?:§|itself|it))?(?! of)',
    ({ tests }, feet) => tests.push({ is: 'within', feet: Number(feet) }),
  ],
  always('(?:grappled by or grappling|grappling or grappled by) (?:§|it)', {
    is: 'any',
    tests: [GRAPPLED, { ...GRAPPLED, self: true }],
  }),
  always('(?:is )?grappling (?:§|it)', { ...GRAPPLED, self: true }),
  always('(?:§|it) (?:is grappling|has grappled)', GRAPPLED),
  always('hostile|enemy|enemies|opponent', { is: 'foe' }),
  always('surprised', { is: 'surprised' }),
  always('(?:during|in|on) the first round(?: of (?:a |each )?combat)?', { is: 'firstRound' }),
  always('(?:during|on) its turn', { is: 'ownTurn', self: true }),
  always(
    "(?:hasn'?t|has not)(?: yet)? (?:acted|taken a turn)(?: yet)?(?: in (?:the |this )?combat)?(?: yet)?",
    { is: 'unstarted' },
  ),
  always('living|(?:has|have|with) blood', {
    is: 'type',
    types: ['construct', 'undead'],
    not: true,
  }),
  [
    `(?:isn't|aren'?t|are not|other than) (${KIND}(?:,? or ${KIND}){0,3})`,
    ({ tests }, kinds) =>
      tests.push({
        is: 'type',
        types: kindsIn(kinds),
        not: true,
      }),
  ],
  [
    `((?:${CREATURE_TYPES.join('|')})s(?:,? (?:and |or )?${KIND}){0,8})`,
    ({ tests }, kinds) => tests.push({ is: 'type', types: kindsIn(kinds) }),
  ],
  always('rel(?:y|ies) on sight', { is: 'undeceived', not: true }),
  ofSubject('(?:is )?flying', () => ({ is: 'aloft' })),
  ofSubject('(?:is )?on the ground', () => ({ is: 'aloft', not: true })),
  ofSubject('not be prone', () => ({ is: 'condition', conditions: ['prone'], not: true })),
  ofSubject(
    "(?:isn't at (?:its )?(?:maximum|full)|(?:doesn't|don'?t) have all(?: of)? its|is missing any(?: of its)?) hit points|is below its hit point maximum",
    () => ({ is: 'hurt' }),
  ),
  ofSubject(
    '(?:is (?:at or )?below|has (?:fewer|less) than|has no more than) half(?: of)? its (?:hit point max(?:imum)?|(?:maximum |total )?hit points(?: max(?:imum)?)?)',
    () => ({ is: 'bloodied' }),
  ),
  ofSubject('has <n> or (?:fewer|less) hit points', (most) => ({ is: 'hp', atMost: Number(most) })),
  ofSubject('has at least (?:1|one) (?:hit point|hp)', () => ({ is: 'hp', atMost: 0, not: true })),
  ofSubject(
    `(?:is )?(?:in|exposed to) (?:an area of )?(${LIGHT}(?: or (?:in )?${LIGHT})?)`,
    inLight,
  ),
  [
    `(?:is )?(?:in|on) (?:an? )?(${TERRAIN})(?: (?:terrain|environments?|surroundings|regions?|areas?|ground))?`,
    ({ tests }, words) =>
      groundsIn(words).length > 0 && tests.push({ is: 'ground', kinds: groundsIn(words) }),
  ],
  ofSubject('(?:in|on) (?:any )?terrain with ample,? obscuring plant life', () => ({
    is: 'ground',
    kinds: ['grass', 'swamp'],
  })),
  ofSubject('(?:is )?(?:an? )?<size> (?:or|and) smaller', (size) => ({
    is: 'size',
    atMost: sizeOf(size),
  })),
  ofSubject('(?:is )?conscious', () => ({
    is: 'condition',
    conditions: ['unconscious'],
    not: true,
  })),
  ofSubject("(?:isn't|not) flying", () => ({ is: 'aloft', not: true })),
  ["it's", () => true],
  ['§', (collector) => Object.assign(collector, { isSelf: true })],
  ...TEST_RULES,
  ['creatures?|attackers|who|while', () => true],
]

const CIRCUMSTANCES = new Grammar(CIRCUMSTANCE_RULES)

/** The tests that a phrase such as "it is flying" asks for, if all of it is understood. */
export function readCircumstance(
  { ability }: AbilityBuilder,
  phrase: string,
  isSelf: boolean = phrase.startsWith(SELF),
): Tests | undefined {
  const collector: TestCollector = { tests: [], ability: ability.name, isSelf }
  return CIRCUMSTANCES.readsAll(phrase, collector) ? collector.tests : undefined
}

/** The tests of a phrase about the user, which follows `link`: "while", "if" or "unless". */
export function readAfter(
  builder: AbilityBuilder,
  link: string,
  phrase: string,
): Tests | undefined {
  const tests = readCircumstance(builder, phrase, true)
  if (!/unless/i.test(link)) return tests
  return tests?.length === 1
    ? tests.map(({ not, ...test }) => (not ? test : { ...test, not: true }))
    : undefined
}
