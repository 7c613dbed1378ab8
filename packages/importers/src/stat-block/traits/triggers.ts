import { keptUp } from '@encounter-lab/content/builders.ts'
import type { Trigger } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { TriggerEvent } from '@encounter-lab/rules-5e/schema/kinds.ts'
import { DAMAGE_TYPES } from '@encounter-lab/rules-5e/schema/terms.ts'
import { damageTypesOf, Grammar, partsOf, type Rule, SELF } from '../grammar/grammar.ts'
import { CIRCUMSTANCE_RULES, readCircumstance } from '../phrases/circumstances.ts'
import type { TestCollector } from '../phrases/test-phrases.ts'
import type { AbilityBuilder, Mutable, Steps, Tests } from '../prose/ability-builder.ts'
import { eventOf, grantTrigger } from './parts.ts'

/** What a phrase such as "a creature hits it with a melee attack" says. */
interface EventPhrase extends TestCollector {
  readonly builder: AbilityBuilder
  /** The subject of the phrase, which "it" stands for afterwards. */
  subject?: 'self' | 'target'
  on?: TriggerEvent
  /** It also happens to a creature that comes near, so that it needs a zone. */
  onEntering?: true
}

/** A verb that names the event, after the given subject. */
const verb = (
  subject: EventPhrase['subject'],
  words: string,
  on: TriggerEvent,
  testsOf: (...groups: string[]) => Tests = () => [],
): Rule<EventPhrase> => [
  words,
  (phrase, ...groups) => {
    if (phrase.subject !== subject || phrase.on) return false
    phrase.on = on
    phrase.isSelf = false
    return phrase.tests.push(...testsOf(...groups))
  },
]

const ofTypes = (types: string): Tests =>
  types ? [{ is: 'damage', types: damageTypesOf(types) }] : []

const VICTIM = '(?:an?|the|that|its) (?:creature|target|enemy|foe|opponent)'
const ALLY =
  '(?:an ally(?: of §)?|a friendly creature|one of its allies|another creature|a (?:creature|target) other than (?:§|itself|it))'
export const forAnAlly = (feet: string): Tests => [
  { is: 'atOwner', not: true },
  { is: 'victimWithin', feet: Number(feet) },
]

function addAttackTests(phrase: EventPhrase, range = '', means = ''): boolean {
  const { on, tests } = phrase
  if (!on) return false
  if (/^(?:melee|ranged) $/i.test(range)) tests.push({ is: /^m/i.test(range) ? 'melee' : 'ranged' })
  else if (on === 'damaged' || on === 'wounds') tests.push({ is: 'attack' })
  if (means) tests.push(/spell/i.test(means) ? { is: 'spell' } : { is: 'spell', not: true })
  return true
}

/** The engine tells only of a foe that comes into reach, so that has to be the distance. */
function reachesOnly({ context }: AbilityBuilder, feet: number): boolean {
  const reaches = (context.alreadyRead ?? []).flatMap(({ steps: [step] = [] }) =>
    step?.do === 'attack' ? (step.reach ?? []) : [],
  )
  return Math.max(5, ...reaches) === feet
}

const EVENTS = new Grammar<EventPhrase>([
  ['^(?:§|it)', (phrase) => Object.assign(phrase, { subject: 'self', isSelf: true })],
  ['^(?:an?|any|each|another)', (phrase) => Object.assign(phrase, { subject: 'target' })],
  verb('target', '(?:touches(?: §| it)?,? or (?:that )?)?(?:hits|strikes) (?:§|it)', 'struck'),
  verb('target', 'misses (?:§|it)', 'missed'),
  verb('target', '(?:targets|attacks) (?:§|it)', 'targeted', () => [{ is: 'attack' }]),
  verb(
    'target',
    'makes an? (melee |ranged )?attack(?: roll)? against (?:§|it)',
    'targeted',
    (range) => [{ is: /^m/i.test(range) ? 'melee' : range ? 'ranged' : 'attack' }],
  ),
  verb(
    'target',
    `(?:attacks|makes an attack against) ${ALLY} (?:that is )?within <feet> of (?:§|it)`,
    'allyTargeted',
    forAnAlly,
  ),
  verb('target', '(?:damages|deals (?:<damageTypes> )?damage to) (?:§|it)', 'damaged', ofTypes),
  verb('target', '(?:starts|begins) its turn', 'otherTurnStart'),
  verb('target', 'ends its turn', 'otherTurnEnd'),
  verb('target', "(?:enters|moves into) (?:§'s|its) reach", 'foeEntersReach'),
  [
    '(?:enters (?:a )?space|moves) within <feet> of (?:§|it)(?: for the first time on a turn)? or starts its turn there',
    (phrase, feet) =>
      phrase.subject === 'target' &&
      phrase.tests.push({ is: 'within', feet: Number(feet) }) &&
      Object.assign(phrase, { on: 'otherTurnStart', onEntering: true }),
  ],
  [
    '(?:moves(?: to| into a space)?|enters a space) within <feet> of (?:§|it)',
    (phrase, feet) =>
      phrase.subject === 'target' &&
      reachesOnly(phrase.builder, Number(feet)) &&
      Object.assign(phrase, { on: 'foeEntersReach' }),
  ],
  verb('self', 'is (?:hit|struck)', 'struck'),
  verb('self', 'would be hit', 'hit'),
  verb(
    'self',
    'moves (?:at least )?<feet>(?: or more|\\+)? (?:on|in|during) (?:its|a) turn',
    'moved',
    (feet) => [
      { is: 'moved', feet: Number(feet), self: true },
      { is: 'ownTurn', self: true },
    ],
  ),
  verb('self', 'is missed', 'missed'),
  verb(
    'self',
    'is (?:attacked|targeted(?= (?:by|with) an? [a-z ]{0,14}attack))',
    'targeted',
    () => [{ is: 'attack' }],
  ),
  verb('self', '(?:takes|is dealt) (?:any )?(?:<damageTypes> )?damage', 'damaged', ofTypes),
  verb(
    'self',
    'takes (?:at least <n>|<n> or more) damage(?= from a single)',
    'damaged',
    (least, orMore) => [{ is: 'blow', atMost: Number(least || orMore) - 1, not: true }],
  ),
  verb('self', 'is subjected to <damageTypes> damage', 'exposed', ofTypes),
  verb('self', 'dies|is (?:killed|slain|destroyed)', 'death'),
  verb('self', 'reduces a(?: hostile)? creature to 0 hit points', 'wounds', () => [
    { is: 'dropped' },
  ]),
  verb('self', `scores a critical hit(?: (?:against|on) ${VICTIM})?`, 'hits', () => [
    { is: 'critical' },
  ]),
  verb('self', 'surprises a creature and hits it', 'hits', () => [{ is: 'surprised' }]),
  verb('self', `hits(?: it| ${VICTIM}| an?(?= [a-z ]{1,20} (?:creature|target)))?`, 'hits'),
  verb('self', `misses(?: ${VICTIM})?`, 'misses'),
  verb('target', 'casts a spell', 'foeCasts'),
  [
    `(?:(moves)|dives|flies) (?:at least )?<n>\\+?(?: feet|-foot)\\+?(?: or more)? (?:straight|directly|in a straight line) (?:toward|to|at) (?:${VICTIM}|foe|creature)`,
    ({ subject, tests }, walks, feet) => {
      if (!walks && !tests.some(({ is }) => is === 'aloft')) tests.push({ is: 'aloft', self: true })
      return subject === 'self' && tests.push({ is: 'charged', feet: Number(feet) })
    },
  ],
  [
    '(?:with|by|from)(?: an?| any)?(?: single)? (melee or ranged |melee |ranged )?(?:(weapon |spell )?attack(?: roll)?|(weapon))',
    (phrase, range, means, weapon) => addAttackTests(phrase, range, means || weapon),
  ],
  [
    "with (?:an? |its |the )?([a-z][a-z' -]{1,40}?)(?: attack)?(?= on | during |$)",
    ({ on, builder, tests }, words) => {
      const names = on === 'hits' && builder.resolveNames(words)
      return !!names && tests.push({ is: 'by', names })
    },
  ],
  // A run counts only in the turn in which it is made.
  [
    '(?:on|in|during) (?:the same|same|that) turn',
    ({ tests }) => tests.some(({ is }) => is === 'charged'),
  ],
  [
    '(?:during|in) the first round of (?:a )?combat',
    ({ tests }) => tests.some(({ is }) => is === 'surprised'),
  ],
  [
    'attacker|in combat|then|(?:by|from)(?= an? (?:creature|attacker))|an?(?= creature| attacker)',
    () => true,
  ],
  ...CIRCUMSTANCE_RULES,
])

/** What follows happens after the damage of a hit that passes the tests. */
export function onHit(builder: AbilityBuilder, when: Tests, first: Steps = []): boolean {
  if (!builder.isPassiveTrait || !builder.triggerOn('hits', when)) return false
  const steps: Steps = []
  builder.steps.push(...first, { do: 'afterwards', steps })
  builder.enterTargetSteps(steps)
  return true
}

/** What follows happens to a creature that comes near, or starts its turn there. */
function onEnteringAura(builder: AbilityBuilder, tests: Tests): boolean {
  const size = tests.find((test) => test.is === 'within')?.feet
  if (!size || !builder.isPassiveTrait) return false
  const steps: Steps = []
  const when = [...builder.traitTests, ...tests.filter(({ is }) => is !== 'within')]
  const zone = { shape: { form: 'emanation', size }, when, on: ['enter', 'start'], steps } as const
  builder.traitTests = []
  if (!builder.grant({ triggers: keptUp(builder.ability.name, { zone }) as Mutable<Trigger>[] }))
    return false
  builder.container = { when, steps }
  builder.enterTargetSteps(steps)
  return true
}

/** `cost` is the words, later in the sentence, that make the response a choice. */
function readTrigger(builder: AbilityBuilder, words = '', cost = ''): boolean {
  const { ability } = builder
  // After another trigger, "it" could be anyone.
  if (eventOf(builder) && (ability.cost !== 'passive' || /^it\b/i.test(words))) return false
  if (!['passive', 'reaction', 'bonus'].includes(ability.cost)) return false
  const phrase: EventPhrase = { tests: [], ability: ability.name, isSelf: false, builder }
  if (!EVENTS.readsAll(words, phrase) || !phrase.on) return false
  const { on, tests, subject } = phrase
  if (cost && !builder.setCost(/bonus/i.test(cost) ? 'bonus' : 'reaction')) return false
  if (ability.cost !== 'passive' && on === 'death') return false
  if (ability.cost === 'bonus' && on !== 'wounds') return false
  if (phrase.onEntering) return onEnteringAura(builder, tests)
  if (on === 'hits') return onHit(builder, tests)
  if (on.startsWith('otherTurn')) tests.push({ is: 'inView' })
  if (!builder.triggerOn(on, tests)) return false
  builder.subject = subject
  if (on === 'moved') builder.ability.uses ??= { count: 1, perTurn: true }
  // "The target" would be the ally, which steps can't reach.
  if (on === 'allyTargeted') builder.hasTarget = false
  return true
}

/** "A creature grappling it takes 3 fire damage at the start of its turn." */
function damageEachTurn(
  builder: AbilityBuilder,
  ...[who = '', damage = '', edge, whose]: string[]
): boolean {
  const when = readCircumstance(builder, who)
  if (!when?.length) return false
  const steps: Steps = [{ do: 'damage', parts: partsOf(damage) }]
  const moment = /start/i.test(edge ?? '') ? 'Start' : 'End'
  if (when.some(({ is }) => is === 'within')) when.push({ is: 'inView' })
  if (!whose?.startsWith(SELF))
    return grantTrigger(builder, { on: `otherTurn${moment}`, when, steps })
  when.push({ is: 'itself', not: true })
  return grantTrigger(builder, { on: `turn${moment}`, target: { aim: 'all', when }, steps })
}

const LIST_GOES_ON = `(?= (?:or |and )?(?:${DAMAGE_TYPES.join('|')})\\b| or hits)`
const PHRASE = `(?:[^.,:;]|,${LIST_GOES_ON}){3,250}?`
const WHEN = '(?:as a reaction,? )?(?:when|whenever|if|each time|any ?time|(?:immediately )?after)'
/** Where a trigger ends in a text that has lost its commas. */
const NEXT_SUBJECT =
  ' (?:each creature|(?:(?:that|the) )?(?:creature|target|attacker)(?::| takes| must)|(?:§|it|its [a-z]{2,8}) (?:can(?! see)|must|has|is|takes|regains) )'
const COST = '(?:(?= (?:§|it) can (?:(?! and )[^.,]){0,80}?(bonus action|(?:its|a) reaction))|)'
const TURN = "at the (start|end|beginning) of (?:each of )?(its|§'s) turns?"

/** Each is followed by clauses that say what happens, in the words of any action. */
export const TRIGGER_LEAD_INS: readonly Rule<AbilityBuilder>[] = [
  [`${WHEN} (${PHRASE}),(?!${LIST_GOES_ON})${COST}`, readTrigger],
  [`${WHEN} (${PHRASE})(?=${NEXT_SUBJECT})${COST}`, readTrigger],
  [
    `((?:an?|any|each) (?:[a-z-]{1,20} )?(?:creature|attacker|enemy) (?:[^.,:;]{1,60}? )?(?:that|who) ${PHRASE})(?= (?:takes|must|suffers|becomes)\\b|:)`,
    (builder, words) => builder.ability.cost === 'passive' && readTrigger(builder, words),
  ],
  [
    `${TURN},?(?= each| any| all| enemies| creatures)`,
    (builder, edge) =>
      builder.ability.cost === 'passive' &&
      !builder.save &&
      builder.triggerOn(/end/i.test(edge) ? 'turnEnd' : 'turnStart'),
  ],
  [
    "the first time (?:§|it) enters a creature's space on a turn,? that creature",
    (builder) =>
      builder.ability.cost === 'passive' &&
      builder.triggerOn('entersSpace') &&
      builder.enterTargetSteps(builder.defaultSteps),
  ],
  [
    '(?:the|that) (?:attacker|(?:attacking|triggering) creature)',
    (builder) =>
      !!eventOf(builder) &&
      !builder.container.target &&
      Object.assign(builder, { subject: 'target' }),
  ],
  [
    '(?:§|it)(?= must (?:succeed|make))',
    (builder) =>
      !!eventOf(builder) &&
      builder.isEmpty &&
      builder.subject === 'self' &&
      builder.setTarget({ aim: 'self' }),
  ],
  [
    '(?:can )?(?:uses?|takes?) (?:its|a) (reaction|bonus)(?: action)? to',
    ({ ability, subject }, cost) => ability.cost === cost.toLowerCase() && subject === 'self',
  ],
]

export const TRIGGER_CLAUSES: readonly Rule<AbilityBuilder>[] = [
  [
    '(?:can )?deal(?:s|ing)? <damage> to (?:the attacker|that creature)',
    (builder, damage) =>
      !!eventOf(builder) &&
      builder.hasTarget &&
      !builder.container.target &&
      builder.addSteps({ do: 'damage', parts: partsOf(damage) }),
  ],
  [`(?:an?|any|each) ([^.,]{1,100}?) takes <damage> ${TURN}`, damageEachTurn],
]
