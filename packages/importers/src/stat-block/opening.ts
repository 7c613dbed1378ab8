import type { AbilityBuilder } from './ability-builder.ts'
import { emanationIfNoPoint, shapeOf } from './areas.ts'
import { MUST_MAKE } from './clauses/saves-2014.ts'
import { durationOf } from './durations.ts'
import { anyOf } from './grammar.ts'
import { findTargets, type TargetPhrase } from './target-phrases.ts'
import { applyTargets } from './targets.ts'
import { isConditional } from './wording.ts'

const patternOf = (...sources: string[]): RegExp =>
  new RegExp(`\\b${anyOf(sources.map((source) => [source, () => true]))}`, 'i')

const HELPS = '(?:re)?gains? \\d|ha(?:s|ve) advantage'
const IS_HELP = new RegExp(`^(?:${HELPS})`, 'i')

/** The first words of something that happens to a target. */
export const OUTCOME = patternOf(
  `(?:${MUST_MAKE} )?(?:an? )?(?:successful )?(?:(?<!escape )DC ?\\d|<scores> sav)`,
  '(?:(?:tak(?:es?|ing)|suffers?|deal(?:s|ing)?|does|inflict(?:s|ing)) (?:an (?:extra|additional) )?)?<damage>',
  '(?<!(?:that|who|and|§|it) )(?:(?:is|are|becomes?) (?:knocked|pushed|pulled|<conditions>(?! by))|ha(?:s|ve) (?:the <conditions>|disadvantage))',
  `(?<!§ )(?:${HELPS})`,
)

const IS_ATTACK = /to hit\b|attack roll:/i

/** With no place and no target in it, a sentence is passed over only if it says how the thing is done. */
const SHOWS_OR_SOUNDS = new RegExp(
  `^(?:§ |it )?(?:can )?(?:\\w+ly )?(?:${[
    'exhale|breathe|spit|spew|spray|belch|vomit|emit|utter|release|unleash|expel|discharge|project|send',
    'hurl|throw|fire|shoot|launch|point|beat|flap|slam|stomp|sweep|swing|lash|spin|whirl|shake|flash|wave|raise',
    'roar|scream|screech|shriek|howl|wail|bellow|sing|let|fix|glare|gaze|stare|laugh|cackle|whisper|speak|play',
  ].join('|')})(?:e?s)?\\b(?!.*(?:[,;] | and )(?:the|it|§) )`,
  'i',
)

/** Keeps the area or the point of a sentence such as "It exhales fire in a 30-foot cone". */
function keepPlace(builder: AbilityBuilder, phrase: TargetPhrase): void {
  const { range = builder.pointRange, seesPoint = builder.seesPoint } = phrase
  const shape = shapeOf(phrase)
  if (shape)
    builder.area = {
      shape: emanationIfNoPoint(shape, range),
      range,
      seesPoint,
      lasting: phrase.lasting ? durationOf(phrase.lasting) : undefined,
    }
  else Object.assign(builder, { pointRange: range, seesPoint })
  if (phrase.isMagical) builder.ability.magical = true
}

/** "Each creature in that area must also" goes on about the targets that the ability has. */
function returnsToTargets(builder: AbilityBuilder, phrase: TargetPhrase): boolean {
  const { container } = builder
  const isSame = container.target && phrase.isInArea && !builder.area
  if (!isSame || phrase.unread.length > 0 || phrase.tests.length > 0) return false
  builder.enterTargetSteps(container.steps)
  return true
}

function readTargetsOf(builder: AbilityBuilder, words: string, outcome: string): boolean {
  const phrase = findTargets(words, builder.ability.name, !!builder.area)
  if (returnsToTargets(builder, phrase)) return true
  const isFirst = builder.isEmpty && !builder.isPassiveTrait
  // Later in a text, an unknown word is as likely to be about somebody else.
  if (!isFirst && (!phrase.quantity || phrase.unread.some(isConditional))) return false
  if (
    builder.hasTarget &&
    !builder.isEmpty &&
    (phrase.unread.length > 0 || (builder.attack && / of it\b/i.test(words)))
  )
    return false
  if (IS_HELP.test(outcome)) {
    if (!phrase.quantity || phrase.unread.length > 0) return false
    phrase.side = 'allies'
  }
  if (!phrase.quantity) {
    const isAboutUser =
      /^(?:§|it)(?! ?\w*\d)/i.test(words) &&
      /^(?:tak|suffer|must|make|is|are|become|ha)/i.test(outcome)
    if (isAboutUser && !/\b(?:target|creature|victim)\b/i.test(words)) return false
    phrase.quantity = 'one'
  }
  if (
    phrase.quantity === 'one' &&
    /^an? /i.test(words) &&
    !phrase.sight &&
    builder.container !== builder.ability
  )
    phrase.quantity = 'each'
  if (!applyTargets(builder, phrase)) return false
  builder.dependsOnUnreadWords ||= phrase.unread.some(isConditional)
  return true
}

/**
 * Reads the words that come before a save, damage or a condition: who is affected and where, among
 * any description. Returns where the reading ends, or undefined if that is not what the words are.
 */
export function readOpening(text: string, at: number, builder: AbilityBuilder): number | undefined {
  const stop = text.indexOf('.', at)
  const end = stop < 0 ? text.length : stop
  const sentence = text.slice(at, end)
  const outcomeAt = sentence.search(OUTCOME)
  if (outcomeAt >= 0) {
    const words = sentence.slice(0, outcomeAt)
    return readTargetsOf(builder, words, sentence.slice(outcomeAt)) ? at + outcomeAt : undefined
  }
  const rest = text.slice(end)
  const laterAt = rest.search(OUTCOME)
  if (!builder.isEmpty || builder.isPassiveTrait || laterAt < 0 || IS_ATTACK.test(text))
    return undefined
  const phrase = findTargets(sentence, builder.ability.name)
  const namesOthers = /\. (?:each|every|all|any|creatures) /i.test(rest.slice(0, laterAt))
  if (phrase.quantity && !(namesOthers && phrase.quantity === 'each'))
    return readTargetsOf(builder, sentence, rest.slice(laterAt)) ? end : undefined
  keepPlace(builder, phrase)
  const isDescription =
    shapeOf(phrase) || phrase.range !== undefined || SHOWS_OR_SOUNDS.test(sentence)
  if (phrase.unread.length > 0 || !isDescription) builder.unread.push(sentence)
  return end
}
