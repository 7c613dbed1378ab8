import type { AbilityBuilder, Steps } from '../ability-builder.ts'
import { AREA_RULES, type AreaLayout, emanationIfNoPoint } from '../areas.ts'
import { DURATION, durationOf } from '../durations.ts'
import { Grammar, type Rule, SELF } from '../grammar.ts'
import { attacksOf } from '../multiattack-names.ts'
import { readTargets } from '../targets.ts'
import { isFlavorText, NOT_A_NEW_CLAUSE, TARGET_NOUN, WORD } from '../wording.ts'

/**
 * A sentence such as "The dragon exhales fire in a 30-foot cone": flavor and an area, with the
 * effect still to come.
 */
interface Description extends AreaLayout {
  hasVerb?: true
  needsNoGrapple?: true
}

const VERBS = [
  'exhale|breathe|spit|spew|spray|belch|vomit|emit|utter|release|unleash|expel|discharge|project|send',
  'hurl|throw|fire|shoot|launch|create|conjure|call|point|beat|flap|slam|stomp|sweep|swing|lash',
  'roar|scream|screech|shriek|howl|wail|bellow|sing|let|fix|glare|gaze|stare',
  'erupt|fill|shake|form|extend|burst|explode|strike|fall|collapse|rise|swirl|blow|rain',
].join('|')

const DESCRIPTION = new Grammar<Description>([
  ...AREA_RULES,
  [
    ', provided that it has no creature grappled$',
    (description) => Object.assign(description, { needsNoGrapple: true }),
  ],
  ['(?:, )?(?:creating|forming|filling)(?= an? \\d)', () => true],
  [
    `(?:${VERBS})(?:e?s|(?<=s [a-z]+))`,
    (description) => Object.assign(description, { hasVerb: true }),
  ],
  [
    `(?!§)(${WORD})(?:,| and) (?!an?\\b)${NOT_A_NEW_CLAUSE}(${WORD})`,
    (_, ...pair) => isFlavorText(pair.join(' ')),
  ],
  [`(${WORD})`, (_, word) => isFlavorText(word)],
])

function descriptionOf(words: string): Description | undefined {
  const description: Description = {}
  return DESCRIPTION.readsAll(words, description, ' ') && description.hasVerb
    ? description
    : undefined
}

function readAreaDescription(builder: AbilityBuilder, words = ''): boolean {
  const description =
    !builder.isPassiveTrait && builder.isEmpty && !builder.area && descriptionOf(words)
  if (!description) return false
  const { shape, range, seesPoint = false } = description
  // With no area or range, it must be about the creature, or continue a sentence that chose a
  // point.
  const isUsersAction = words.includes(SELF) || builder.pointRange !== undefined
  if (!shape && range === undefined && !isUsersAction) return false
  if (shape) builder.area = { shape: emanationIfNoPoint(shape, range), range, seesPoint }
  else if (builder.pointRange === undefined)
    Object.assign(builder, { pointRange: range, seesPoint })
  if (description.needsNoGrapple)
    builder.ability.when.push({
      is: 'holding',
      names: attacksOf(builder),
      self: true,
      not: true,
    })
  if (/\bmagical/i.test(words)) builder.ability.magical = true
  return true
}

function readTargetDescription(
  builder: AbilityBuilder,
  words = '',
  targets = '',
  mustSee = '',
): boolean {
  const description = /^(?:§ )?(?:can )?(?:targets?|chooses)$/i.test(words)
    ? {}
    : descriptionOf(words)
  const targetTests =
    description && !description.shape && builder.isEmpty && readTargets(builder, targets)
  if (targetTests && mustSee) targetTests.push({ is: 'seeing' })
  return !!targetTests
}

/**
 * A cloud stays where it was made. The clauses that follow apply to creatures that start a turn in
 * it.
 */
function addLingeringCloud(builder: AbilityBuilder, words = '', duration = ''): boolean {
  const { shape, range = 0, seesPoint } = descriptionOf(words) ?? {}
  if (shape?.form !== 'sphere' || !builder.isEmpty) return false
  const steps: Steps = []
  const zone = { shape, on: ['start' as const], steps }
  const effect = { name: `${builder.ability.name} (cloud)`, zone, ...durationOf(duration) }
  if (!builder.setTarget({ aim: 'area', shape, range, ...(seesPoint && { seesPoint }) }))
    return false
  builder.ability.opening = [{ do: 'effect', effect }]
  builder.enterTargetSteps(steps)
  return true
}

const SENTENCE_START = '(?<=^|\\. )'
const SAVE_OR_DAMAGE_FOLLOWS = '(?=[.,].{0,120}(?:DC ?\\d|damage))'

export const DESCRIPTION_LEAD_INS: readonly Rule<AbilityBuilder>[] = [
  [
    `${SENTENCE_START}([^.]{1,250})\\.(?: the … spreads around corners(?:, and its area is lightly obscured)?\\.)? it lasts ${DURATION}(?: or until a strong wind disperses it)?\\. (?:any|each) creature that starts its turn in (?:that area|the cloud|the gas)`,
    addLingeringCloud,
  ],
  [
    '§ slams creatures grappled by it into each other or a solid surface\\.',
    (builder) => !!readTargets(builder, 'each creature grappled by it'),
  ],
  [
    '§ kisses a creature charmed by it or a willing creature\\.',
    (builder) => !!readTargets(builder, 'one creature within 5 feet charmed by it'),
  ],
  [
    `((?:§ )?(?:can )?(?:targets?|chooses)|${SENTENCE_START}[^.,]{1,100}?(?= (?:at|on|above|beneath) (?:one|a) ${TARGET_NOUN}))(?: (?:at|on|above|beneath))? ((?:one|a|up to) [^.,]{1,200})${SAVE_OR_DAMAGE_FOLLOWS}(\\. if the target can see (?:§|it),)?`,
    readTargetDescription,
  ],
  [
    `${SENTENCE_START}([^.]{1,250})\\.(?= (?:the … spreads? around corners\\. )?(?:each|every|any|all|creatures) )`,
    readAreaDescription,
  ],
  [
    // Homebrew shorthand: "15-foot cone, DC 13 Dex save".
    '(?<=^)([^.,:]{1,60})[.,:](?= DC ?\\d)',
    (builder, words) => /\d/.test(words) && !!readTargets(builder, `each ${words}`),
  ],
]
