import { BURNING } from '@encounter-lab/rules-5e/schema/standard.ts'
import type { AbilityBuilder, Tests } from '../ability-builder.ts'
import { durationOf, OPTIONAL_DURATION } from '../durations.ts'
import { conditionsOf, countOf, partsOf, type Rule } from '../grammar.ts'
import { readTests } from '../test-phrases.ts'
import { BE, TARGET_NOUN } from '../wording.ts'
import { inflictConditions } from './effects.ts'
import { forbidAbility, grapple } from './grapples.ts'

const BECOME = `(?:${BE}(?: knocked)?|knocked|falls?|falling)`

/** A second condition, which lasts as long as the one before it. */
function addTiedCondition(builder: AbilityBuilder, list = '', duration = ''): boolean {
  return (
    !!builder.effect &&
    builder.addEffect({ conditions: conditionsOf(list), tied: true, ...durationOf(duration) })
  )
}

function grappleIf(builder: AbilityBuilder, dc = '', phrase = '', grappleLimit = ''): boolean {
  const tests = readTests(phrase, builder.ability.name)?.tests
  if (!tests || !builder.onlyIf(tests)) return false
  return grapple(builder, '', dc, grappleLimit)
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
function hitWithoutRoll(builder: AbilityBuilder): boolean {
  const { ability, attack } = builder
  if (!attack || !isGrapple(builder)) return false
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

const IGNITES = `(?:ignites|catches fire)[.;] until (?:someone|an? ${TARGET_NOUN}) (?:takes|uses) an action to (?:douse|put out) the (?:fire|flames),`

export const CONDITION_2014_LEAD_INS: readonly Rule<AbilityBuilder>[] = [
  [
    `${IGNITES}(?= (?:it|the ${TARGET_NOUN}) takes )`,
    (builder) => builder.addEffect({ name: BURNING.name, escape: { by: 'anyone' } }),
  ],
  ['(?:magically )?begins to turn to stone(?= and is restrained)', () => true],
]

/** Conditions and grapples as the 2014 rules word them. */
export const CONDITION_2014_CLAUSES: readonly Rule<AbilityBuilder>[] = [
  [
    `(?:${BE} )?grappled(?: by §)? \\(escape DC:? ?<n>\\)(?: if (?:§ isn't already (?:grappling|constricting) a creature|([^,.;]{1,100}?)(?: and § doesn't have <count> other creatures grappled)?(?=[.,]|$)))?`,
    grappleIf,
  ],
  [
    `(?:${BECOME} )?<conditions> (?:while poisoned in this way|for the same duration)(?:, or(?= until ))?${OPTIONAL_DURATION}`,
    addTiedCondition,
  ],
  [
    `${BECOME} <conditions>(?: (?:by|of) (?:§|webbing))?${OPTIONAL_DURATION}`,
    inflictOrAddToGrapple,
  ],
  [
    `(?<=(?:and|,) )<conditions>${OPTIONAL_DURATION}`,
    (builder, list, duration) =>
      builder.hasTarget && inflictOrAddToGrapple(builder, list, duration),
  ],

  // This needs no step: a grapple holds one creature, which is released when another is grappled.
  [
    "can't (?:use its … on|use the same … on|(?:bite|constrict|smother|grapple|grab|attack with its … against)) (?:another|a different) (?:target|creature)",
    isGrapple,
  ],
  [
    'has <count> …(?:, each of which| and) can grapple (?:only )?one (?:target|creature)(?: with each)?',
    (builder, count) => isGrapple(builder) && builder.amendEffect({ limit: countOf(count) }),
  ],
  [
    // Under these rules a creature holds its breath for longer than a fight lasts.
    '(?:is )?(?:unable to breathe(?: unless it can breathe water)?|at risk of suffocating)',
    ({ effectMode }) => effectMode === 'describing',
  ],
  ["is pushed out of §'s space", (builder) => builder.addStepOnSubject({ do: 'push', feet: 5 })],
  [
    "at the start of each of §'s turns, each target grappled by it takes <damage>",
    (builder, damage) =>
      isGrapple(builder) &&
      builder.amendEffect({
        triggers: [{ on: 'sourceTurnStart', steps: [{ do: 'damage', parts: partsOf(damage) }] }],
      }),
  ],

  ['can automatically hit the target with its …', hitWithoutRoll],
  [
    'can (…) only the grappled creature and has advantage on attack rolls to do so',
    (builder, name) =>
      !!builder.attack &&
      forbidAbility(builder, name, 'others') &&
      Object.assign(builder.attack, { advantageWhen: GRAPPLED_BY_USER }),
  ],
  ['the effect ends if the … is destroyed', ({ effect }) => !!effect],
]
