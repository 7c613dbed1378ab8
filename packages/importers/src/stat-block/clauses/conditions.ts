import { BURNING } from '@encounter-lab/rules-5e/schema/standard.ts'
import { conditionsOf, countOf, partsOf, type Rule } from '../grammar/grammar.ts'
import { BE, TARGET_NOUN } from '../grammar/wording.ts'
import { durationOf, OPTIONAL_DURATION } from '../phrases/durations.ts'
import { readTests } from '../phrases/test-phrases.ts'
import type { AbilityBuilder, Tests } from '../prose/ability-builder.ts'
import { inflictConditions } from './effects.ts'
import { forbidAbility, grapple } from './grapples.ts'

const BECOME = `(?:(?:${BE}|it's(?: also)?)(?: permanently)?(?: knocked| rendered| struck)?|knocked|knocking (?:it|them)|falls?|falling|lands?)`

/** A second condition, which lasts as long as the one before it. */
function addTiedCondition(builder: AbilityBuilder, list = '', duration = ''): boolean {
  return (
    !!builder.effect &&
    builder.addEffect({ conditions: conditionsOf(list), tied: true, ...durationOf(duration) })
  )
}

const ALREADY_HOLDS =
  /(?:,? ?(?:and|if) )?(?:§|it) (?:isn't|is not|doesn't|does not) (?:already )?(?:(?:grappling|constricting) (?:an?|another) \w+|(?:already )?have (another|an?|\w+) (?:others? )?(?:\w+ )?grappled)/i

/** "If it isn't already grappling" gives the number of creatures that it can hold. */
function grappleIf(builder: AbilityBuilder, dc = '', phrase = ''): boolean {
  const [, count = ''] = ALREADY_HOLDS.exec(phrase) ?? []
  const tests = readTests(phrase.replace(ALREADY_HOLDS, ''), builder.ability.name)?.tests
  if (!tests || !builder.onlyIf(tests)) return false
  return grapple(builder, '', dc, countOf(count) > 0 ? count : '')
}

const isGrapple = ({ effect }: AbilityBuilder): boolean =>
  effect?.blockedByImmunityTo === 'grappled'

/** In "grappled and restrained", Restrained ends with the grapple. Alone it would never end. */
function inflictOrAddToGrapple(builder: AbilityBuilder, list = '', duration = ''): boolean {
  const isPartOfGrapple = duration === '' && isGrapple(builder) && /restrained/i.test(list)
  return inflictConditions(builder, list, isPartOfGrapple ? 'until the grapple ends' : duration)
}

const GRAPPLED_BY_USER: Tests = [{ is: 'condition', conditions: ['grappled'], mine: true }]

/** Adds a variant of the attack that hits the grappled creature without a roll. */
function hitWithoutRoll(builder: AbilityBuilder, name = ''): boolean {
  const { ability, attack } = builder
  const isThisAttack = builder.resolveNames(name)?.[0] === ability.name
  if (!attack || !isGrapple(builder) || !isThisAttack) return false
  const target = {
    aim: 'creature' as const,
    side: 'foes' as const,
    range: attack.reach,
    when: GRAPPLED_BY_USER,
  }
  const steps = structuredClone(attack.hit.filter((step) => step.do === 'damage'))
  ability.variants = [{ name: `${ability.name} (held)`, target, steps }]
  return true
}

/** For a test on the creature that an attack has hit. */
function onlyIfTarget(builder: AbilityBuilder, phrase = ''): boolean {
  const tests = readTests(phrase, builder.ability.name)?.tests
  if (!tests || builder.steps !== builder.attack?.hit || !builder.onlyIf(tests)) return false
  builder.subject = 'target'
  return true
}

const IGNITES = `(?:ignites?|catch(?:es)? (?:on )?fire|${BE} (?:ignited|set on fire))[.;] until (?:someone|an? ${TARGET_NOUN}) (?:takes|uses) an action to (?:douse|put out|extinguish) the (?:fire|flames),`

export const CONDITION_LEAD_INS: readonly Rule<AbilityBuilder>[] = [
  [
    `${IGNITES}(?: the (?:burning|ignited)(?= ${TARGET_NOUN} takes )|(?= (?:it|the ${TARGET_NOUN}) takes ))`,
    (builder) => builder.addEffect({ name: BURNING.name, escape: { by: 'anyone' } }),
  ],
  ['(?:magically )?begins to turn to stone(?= and is restrained)', () => true],
  ['on a critical hit,', (builder) => onlyIfTarget(builder, 'it scores a critical hit')],
  [
    `(?:an? (<size> or (?:smaller|larger)) ${TARGET_NOUN}|an? ${TARGET_NOUN} that(?:'s| is) (<size> or (?:smaller|larger)))(?= is | must | takes )`,
    (builder, before, _, after) => onlyIfTarget(builder, before || after),
  ],
  [`an? ${TARGET_NOUN} hit by this attack`, (builder) => onlyIfTarget(builder, '')],
  [`an? surprised ${TARGET_NOUN}`, (builder) => onlyIfTarget(builder, 'is surprised')],
  [
    `if the ${TARGET_NOUN} (is <conditions>),(?<=, or [a-z]+,)`,
    (builder, phrase) => onlyIfTarget(builder, phrase),
  ],
]

/** Conditions and grapples as the 2014 rules word them. */
export const CONDITION_CLAUSES: readonly Rule<AbilityBuilder>[] = [
  [
    `(?:${BE} |grapples the target)?(?:grappled)?(?: by §)? \\(escape DC:? ?<n>\\)(?:,? (?:if|provided) ([^,.;]{1,150}))?`,
    grappleIf,
  ],
  [
    `(?:${BECOME} )?<conditions> (?:while poisoned in this way|for the same duration)(?:, or(?= until ))?${OPTIONAL_DURATION}`,
    addTiedCondition,
  ],
  [
    `${BECOME} <conditions>(?: (?:by|of) §(?!')| (?:by|(?<=(?:restrained|petrified) )in) (?:§'s )?…(?=[.,;]| (?:for|until|and) |$))?${OPTIONAL_DURATION}`,
    inflictOrAddToGrapple,
  ],
  [
    `(?<=(?:and|,|or|target) )<conditions>${OPTIONAL_DURATION}`,
    (builder, list, duration) =>
      builder.hasTarget && inflictOrAddToGrapple(builder, list, duration),
  ],

  // This needs no step: a grapple holds one creature, which is released when another is grappled.
  [
    `can't (?:use (?:its|this|that|the same|same) …(?: to attack)?|use it|use …|[a-z]{3,12}(?: with its …)?)(?: (?:on|against))? (?:another|a different|(?:any )?other)(?: ${TARGET_NOUN}s?)?(?: with (?:its|that|the same) …)?`,
    isGrapple,
  ],
  [
    '(?:has|each of its) <count> …(?:,? each of which| and)? can grapple (?:only )?(?:one|a single) (?:target|creature)(?: with each)?(?: at a time)?',
    (builder, count) => isGrapple(builder) && builder.amendEffect({ limit: countOf(count) }),
  ],
  [
    // Under these rules a creature holds its breath for longer than a fight lasts.
    "(?:is )?(?:(?:unable to|can't) breathe(?: unless it can breathe water)?|at risk of suffocating)",
    ({ effect, subject }) => !!effect && subject === 'target',
  ],
  [
    `(?:falls?|${BE} put to) (?:a)?sleep${OPTIONAL_DURATION}`,
    (builder, duration) => inflictConditions(builder, 'unconscious', duration),
  ],
  [
    "drops? (?:whatever|what|everything|any items?) (?:it is|it's) (?:currently )?holding|(?:is|be) disarmed",
    (builder) => builder.addStepOnSubject({ do: 'disarm' }),
  ],
  [
    `(?:when|if) § moves,? (?:the|an?|any) (?:grappled |<size> or smaller )?${TARGET_NOUN}(?: it is grappling)? moves with it`,
    isGrapple,
  ],
  [
    `(?:the|that) … can't (?:be used to )?(?:attack|grapple) (?:another|a different) ${TARGET_NOUN}|while grappling (?:the|a) ${TARGET_NOUN},? § can't use this attack (?:against|on) (?:other|another) ${TARGET_NOUN}s?`,
    isGrapple,
  ],
  [
    "is pushed (?:5 feet )?out of §'s space(?: into an unoccupied space of (?:its|the creature's) choice)?",
    (builder) => builder.addStepOnSubject({ do: 'push', feet: 5 }),
  ],
  [
    "at the start of each of §'s turns, each target grappled by it takes <damage>",
    (builder, damage) =>
      isGrapple(builder) &&
      builder.amendEffect({
        triggers: [{ on: 'sourceTurnStart', steps: [{ do: 'damage', parts: partsOf(damage) }] }],
      }),
  ],

  ['can automatically hit the target with its (…)', hitWithoutRoll],
  [
    'can (…) only the grappled creature and has advantage on attack rolls to do so',
    (builder, name) =>
      !!builder.attack &&
      forbidAbility(builder, name, 'others') &&
      Object.assign(builder.attack, { advantageWhen: GRAPPLED_BY_USER }),
  ],
  [
    `while grappling (?:the|a) ${TARGET_NOUN},? § has advantage on attack rolls against it`,
    (builder) =>
      isGrapple(builder) &&
      Object.assign(builder, { subject: 'self' }) &&
      builder.amendEffect({ rolls: [{ on: ['attacked'], edge: 'advantage', with: 'source' }] }),
  ],
  [`can't use this attack (?:against|on) (?:other|another) ${TARGET_NOUN}s?`, isGrapple],
  ['the effect ends if the … is destroyed', ({ effect }) => !!effect],
]
