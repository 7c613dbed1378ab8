import { CREATURE_TYPES } from '@encounter-lab/rules-5e/schema/terms.ts'
import { countOf, Grammar, type Rule, setting } from '../grammar/grammar.ts'
import { mayHoldRule, secondClauseIn } from '../grammar/wording.ts'
import { SHAPE_RULES, type ShapeWords, shapeOf } from './areas.ts'
import { TEST_RULES, type TestCollector } from './test-phrases.ts'

/** What was found of who is affected and where, in words such as "each enemy in a 20-foot cone". */
export interface TargetPhrase extends TestCollector, ShapeWords {
  quantity?: 'one' | 'each'
  count?: number
  side?: 'foes' | 'allies'
  sight?: true
  range?: number
  /** It names a point, and its range and sight are about that. */
  hasPoint?: true
  seesPoint?: true
  /** Its radius is around a point of an earlier sentence, or around an earlier target. */
  centre?: 'point' | 'target' | 'unknown'
  /** The area is the one that an earlier sentence described. */
  isInArea?: true
  /** The target is taken along with those around it. */
  includesTarget?: true
  /** When a creature in the place is affected, if not at once. */
  turnEdge?: 'start' | 'end'
  onEntry?: true
  /** How long the area stays. */
  lasting?: string
  swallowLimit?: number
  isMagical?: true
  needsNoGrapple?: true
  /** Whether the present words say who is affected. There, any unknown word may be a restriction. */
  isAboutTargets?: boolean
  readonly unread: string[]
}

type PhraseRule = Rule<TargetPhrase>

const TYPES = CREATURE_TYPES.join('|')
const NOUN = `(?:creature|target|enem(?:y|ie)|foe|opponent|victim|all(?:y|ie)|${TYPES})s?(?![\\w'])`
const NOUN_FOLLOWS = `(?= (?:(?!(?:of|at|on|to|in|an?|the|one|each|that|which|with|from|into|against|and|for|by|its) )[\\w-]+,? ){0,6}?${NOUN})`

const startTargets =
  (quantity: 'one' | 'each', side?: 'foes') =>
  (phrase: TargetPhrase, count = ''): boolean => {
    if (phrase.quantity && phrase.quantity !== quantity) return false
    if (phrase.quantity === 'one' && !phrase.isAboutTargets) return false
    phrase.side ??= side
    Object.assign(phrase, { quantity, isAboutTargets: true }, count && { count: countOf(count) })
    return true
  }

const QUANTITY_RULES: readonly PhraseRule[] = [
  [
    '(?:the )?target and (?=each|all|any|every)\\w+(?: other)?',
    setting({ quantity: 'each', includesTarget: true, isAboutTargets: true }),
  ],
  [`(?:one or more|any number of)${NOUN_FOLLOWS}`, startTargets('each', 'foes')],
  [`up to <count>${NOUN_FOLLOWS}`, startTargets('one')],
  [`(?:one|1|an?|another)(?: single)?${NOUN_FOLLOWS}`, startTargets('one')],
  [
    `(?:each|any|every|all)${NOUN_FOLLOWS}|^(?:each|all)|anyone|everyone|(?:all )?those`,
    startTargets('each'),
  ],
  [
    `(?=${NOUN})([a-z]+)s(?= with?in | in | that | who | grappled | it is )`,
    (phrase, noun) => {
      if (!startTargets('each')(phrase)) return false
      // The noun may be a restriction too, as "enemies" is.
      return PHRASES.readsAll(noun.replace(/ie$/, 'y'), phrase)
    },
  ],
]

function setDistance(phrase: TargetPhrase, feet: string, from: string): boolean {
  if (/^(?:|§|it|itself|her|him|its destination space)$/i.test(from)) {
    // After a point, "it" is that point.
    const isRadius = phrase.hasPoint && phrase.range !== undefined
    phrase[isRadius ? 'radius' : 'range'] ??= Number(feet)
    return true
  }
  phrase.radius = Number(feet)
  phrase.centre = /(?:target|creature)$/i.test(from) ? 'target' : 'point'
  return true
}

const POINT = '(?:point|spot|location|space|square)'

const PLACE_RULES: readonly PhraseRule[] = [
  [
    `(?:(?:is|are) )?within <feet>(?: of (§(?!')|it(?:self)?|its destination space|(?:that|the|this|a) (?:(?:target |chosen )?${POINT}|target|creature|flash|impact|explosion)))?(?! of| ?-?radius| cone| line)`,
    setDistance,
  ],
  [
    '(?:up to|out to|as far as) <feet> (?:away(?: from (?:§|it))?|from (?:§|it))',
    (phrase, feet) => setDistance(phrase, feet, ''),
  ],
  [
    '(?:(?:is|are) )?within <feet> of (?!each|one another)((?:the |its |one of its )?[a-z]{3,20})',
    (phrase, feet, centre) => {
      Object.assign(phrase, { radius: Number(feet), centre: 'unknown' })
      phrase.unread.push(centre)
    },
  ],
  [
    '(?:that )?(?:travels|flies|(?:can )?be thrown) up to <feet>',
    (phrase, feet) => Object.assign(phrase, { range: Number(feet), hasPoint: true }),
  ],
  ['adjacent(?: to (?:§|it))?|(?:touch|kiss)es', setting({ range: 5 })],
  [
    "(?:in|within|sharing) (?:§'s|its) space|(?:in|occupies) the same space as (?:§|it)",
    setting({ range: 0 }),
  ],
  [`centered on (?:that|the) ${POINT}`, setting({ centre: 'point' })],
  [
    `(?:(?:centered|originating) )?(?:(?:on|at|from|around) )?(?:a|one) ${POINT}(?: on the (?:ground|floor))?`,
    setting({ hasPoint: true, isAboutTargets: false }),
  ],
  [
    "(?:caught )?(?:in|within|inside) (?:(?:that|the|this|its|§'s) (?:[a-z]{1,20}(?:'s)? )??(?:area(?: of effect)?|line|cone|cube|sphere|radius|cylinder|cloud|blast|path|breath|spray|gas|mist|fog|smoke|dust|beam|burst|aura)(?: of the [a-z]+)?|area|line|cone)",
    (phrase) => !!phrase.isAboutTargets && Object.assign(phrase, { isInArea: true }),
  ],
  ...SHAPE_RULES,
  ['(?:originating from|centered on|around|from) (?:§|it|itself)', () => true],
  [
    '(?:that is |and is )?audible (?:out to |up to |within |from |for )?(?:a distance of )?<feet>(?: away)?',
    () => true,
  ],
  [
    '(?:§|it) can see',
    (phrase) =>
      Object.assign(
        phrase,
        phrase.hasPoint && !phrase.isAboutTargets ? { seesPoint: true } : { sight: true },
      ),
  ],
  ['spread(?:s|ing)? around corners', () => true],
  [
    '(?:(?:that |and )?(?:last(?:s|ing)?|remains|persists) )?(for \\w+ (?:round|minute|hour)s?)',
    (phrase, lasting) => !!shapeOf(phrase) && Object.assign(phrase, { lasting }),
  ],
  ['provided (?:that )?it has no creature grappled', setting({ needsNoGrapple: true })],
  ['magical(?:ly)?', setting({ isMagical: true })],
]

const addsTest =
  (test: TargetPhrase['tests'][number]) =>
  ({ tests }: TargetPhrase): unknown =>
    tests.push(structuredClone(test))

/** These mean something only of the targets: "the undead horror" is no test. */
const RESTRICTION_RULES: readonly PhraseRule[] = [
  [
    'living(?= creatures? with?in)',
    addsTest({ is: 'type', types: ['construct', 'undead'], not: true }),
  ],
  [
    "enem(?:y|ies)|foes?|opponents?|hostile(?: to (?:§|it))?|of (?:§'s|its) cho(?:ice|osing)|(?:§|it) (?:chooses|picks)",
    (phrase) => {
      phrase.side ??= 'foes'
    },
  ],
  ['all(?:y|ies|ied)|friendly|willing(?! or)', setting({ side: 'allies' })],
  [
    "(?:can|able to) see(?: and hear)? (?:§(?:'s eyes|'s true form)?|it|the light)",
    addsTest({ is: 'seeing' }),
  ],
  [
    "(?:can hear|able to hear|hears?)(?: (?:it|§|(?:its|the|this|§'s) (?:magical )?(?!target|creature)[a-z]{1,20}))?",
    addsTest({ is: 'condition', conditions: ['deafened'], not: true }),
  ],
  [
    '(?:standing on|on|touching|in contact with) (?:the )?(?:ground|floor)',
    addsTest({ is: 'aloft', not: true }),
  ],
  [
    '(?:or (?:that )?)?(?:enters|moves into) (?:it|(?:the|that) [a-z]+)(?: for the first time on (?:a|its) turn)?',
    setting({ onEntry: true, isInArea: true }),
  ],
  ['(?:other than|except) §', addsTest({ is: 'itself', not: true })],
  [
    '(?:§|it) (?:is grappling|has grappled)',
    addsTest({ is: 'condition', conditions: ['grappled'], mine: true }),
  ],
  [
    '(?:or (?:that )?)?(start|begin|end)s? its turns?(?: there)?',
    (phrase, edge) => Object.assign(phrase, { turnEdge: /end/i.test(edge) ? 'end' : 'start' }),
  ],
  [
    '\\((?:it|§) can have (?:only|up to) <count> creatures? swallowed at a time\\)',
    (phrase, count) => Object.assign(phrase, { swallowLimit: countOf(count) }),
  ],
  [
    '\\((\\w+)s succeed automatically\\)',
    ({ tests }, type) => tests.push({ is: 'type', types: [type.toLowerCase()], not: true }),
  ],
  // In a fight, every creature is aware of the others.
  ['(?:is |are )?aware of (?:it|§)|(?:§|it) can sense|at its destination space', () => true],
  ["(?:and each|or|and) objects?(?: that isn't being worn or carried)?", () => true],
  [
    '(?:target )?(?:creature|target|victim)s?|living|other|who|(?:and )?in (?:direct )?line of sight(?: of §)?|or a willing creature',
    () => true,
  ],
  ...TEST_RULES,
  [
    // What the user does it with, or how that looks, follows the targets.
    '(?:with|using) (?:its|an?)|into(?: each other)?|(?<=, )[a-z]{3,15}ing|as(?= §| it)',
    setting({ isAboutTargets: false }),
  ],
]

const PHRASES: Grammar<TargetPhrase> = new Grammar<TargetPhrase>([
  ...QUANTITY_RULES,
  ...PLACE_RULES,
  ...RESTRICTION_RULES.map(
    ([source, handler]): PhraseRule => [
      source,
      (phrase, ...groups) => !!phrase.isAboutTargets && handler(phrase, ...groups),
    ],
  ),
  [
    '(?:can )?(?:targets?|chooses?|selects?|cause|force)|(?<=^§ |^it |^)can(?! only| see| hear)|fog|th(?:is|e) attack|its (?:victims|foes|enemies)|(?:takes?|makes?)(?= an? (?:deep|loud|great))',
    ({ isAboutTargets }) => !isAboutTargets,
  ],
  ['(?:in|within|of)(?: an?)?|that is|is|are|an?|the', ({ isAboutTargets }) => !!isAboutTargets],
])

/** Unknown words with one of these may do something to them. */
const NAMES_SOMEBODY =
  /\b(?:creatures?|targets?|victims?|(?:any|every)(?:one|body)|foes?|enemies|those)\b/i

/** Finds who and where, wherever they stand. With `isAboutTargets`, no word is taken for mere description. */
export function findTargets(words: string, ability: string, isAboutTargets = false): TargetPhrase {
  const phrase: TargetPhrase = { tests: [], ability, isSelf: false, isAboutTargets, unread: [] }
  const restrictions = new Set<string>()
  const skipped = PHRASES.find(words, phrase, (word) => {
    if (phrase.isAboutTargets) restrictions.add(word)
  })
  const mattering = skipped.filter(
    (run) =>
      mayHoldRule(run) ||
      NAMES_SOMEBODY.test(run) ||
      run.split(' ').some((word) => restrictions.has(word)),
  )
  const secondClause = secondClauseIn(words)
  if (secondClause) mattering.push(secondClause)
  const [first, last] = [mattering[0], mattering.at(-1)]
  if (first && last)
    phrase.unread.push(words.slice(words.indexOf(first), words.lastIndexOf(last) + last.length))
  return phrase
}
