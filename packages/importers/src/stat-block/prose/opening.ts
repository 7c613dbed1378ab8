import { MUST_MAKE } from '../clauses/saves.ts'
import { regexOf } from '../grammar/grammar.ts'
import { hasAttackRoll, isConditional } from '../grammar/wording.ts'
import { attacksOf } from '../multiattack/names.ts'
import { emanationIfNoPoint, shapeOf } from '../phrases/areas.ts'
import { durationOf } from '../phrases/durations.ts'
import { findTargets, type TargetPhrase } from '../phrases/target-phrases.ts'
import { applyTargets } from '../phrases/targets.ts'
import type { AbilityBuilder } from './ability-builder.ts'

const patternOf = (...sources: string[]): RegExp => regexOf(`\\b(?:${sources.join('|')})`)

const HELPS = '(?:re)?gains? \\d|ha(?:s|ve) advantage'
const IS_HELP = new RegExp(`^(?:${HELPS})`, 'i')

const SAVE_OR_DAMAGE_WORDS = [
  `(?:${MUST_MAKE} )?(?:an? )?(?:successful )?(?:(?<!escape )DC ?\\d|<scores> sav)`,
  '(?:(?:tak(?:es?|ing)|suffers?|deal(?:s|ing)?|does|inflict(?:s|ing)) (?:an (?:extra|additional) )?)?<damage>',
]

export const SAVE_OR_DAMAGE = patternOf(...SAVE_OR_DAMAGE_WORDS)

/** The first words of something that happens to a target. */
const OUTCOME = patternOf(
  ...SAVE_OR_DAMAGE_WORDS,
  '(?<!(?:that|who|and|(?<!(?:of|by) )(?:§|it)) )(?:(?:is|are|becomes?) (?:knocked|pushed|pulled|<conditions>(?! by))|ha(?:s|ve) (?:the <conditions>|disadvantage))',
  `(?<!(?<!of )§ )(?:${HELPS})`,
)

const ABOUT_OBJECTS = /^(?![^.]*creature)(?:\w+ ){0,3}(?:objects|structures)\b/i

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
  if (phrase.needsNoGrapple)
    builder.ability.when.push({ is: 'holding', names: attacksOf(builder), self: true, not: true })
}

/** "Each creature in that area must also" goes on about the targets that the ability has. */
function returnsToTargets(builder: AbilityBuilder, phrase: TargetPhrase): boolean {
  const { container } = builder
  const isSame = container.target && phrase.isInArea && !builder.area
  if (!isSame || phrase.unread.length > 0 || phrase.tests.length > 0) return false
  builder.enterTargetSteps(container.steps)
  return true
}

/** Unread words that say when an ability works, or on whom. */
const isRestriction = (words: string): boolean =>
  isConditional(words) || /\b(?:[a-z]+ed (?:by|with|in)|that|who|whose)\b/i.test(words)

/** Such an ability is no action, wherever the stat block lists it. */
export const AT_ITS_DEATH =
  /\bwhen (?:§|it|the (?!target|creature)\w+) (?:dies|is (?:destroyed|killed|slain))\b/i

/** A hazard that stays, which must not be played as if it struck at once. */
export const HAPPENS_LATER = /that enters|(?:starts|ends) its turn|\bwall\b/i

const DAMAGING_SAVE = /^(?=.*(?<!escape )DC ?\d)(?=.*\d ?d ?\d[^.]{0,30}\b(?:damage|[a-z]+ \(DC))/i

function triggerAtDeath(builder: AbilityBuilder, sentence: string): boolean {
  if (builder.ability.cost !== 'action') return false
  builder.ability.cost = 'passive'
  const phrase = findTargets(sentence.replace(AT_ITS_DEATH, ''), builder.ability.name)
  keepPlace(builder, phrase)
  builder.unread.push(...phrase.unread)
  return builder.triggerOn('death')
}

const KNOWN_SUBJECT = /^(?:$|§|it\b|th(?:is|e) attack|\d)|\b(?:target|creature)/i

/** With no word for a target, these outcomes after the creature's own name are its own. */
const OWN_OUTCOME = /^(?:tak|suffer|must|make|is|are|become|ha)/i

function readTargetsOf(builder: AbilityBuilder, words: string, outcome: string): boolean {
  const phrase = findTargets(words, builder.ability.name, !!builder.area)
  if (returnsToTargets(builder, phrase)) return true
  if (!phrase.quantity && phrase.unread.length === 0 && !KNOWN_SUBJECT.test(words))
    phrase.unread.push(words.trim())
  const isClear = phrase.unread.length === 0
  const isFirst = builder.isEmpty && !builder.isPassiveTrait
  if (!isFirst && !phrase.quantity) return false
  // After a hit, "of it" could be either creature.
  if (
    builder.hasTarget &&
    !builder.isEmpty &&
    (!isClear || (builder.attack && / of it\b/i.test(words)))
  )
    return false
  if (IS_HELP.test(outcome)) {
    if (!phrase.quantity || !isClear) return false
    phrase.side = 'allies'
  } else if (phrase.side === 'allies') return false
  const isOwn = /^(?:§|it)\b|^§/i.test(words) && !/\b(?:target|creature|victim)\b/i.test(words)
  if (!phrase.quantity && isOwn && OWN_OUTCOME.test(outcome)) return false
  // "Tears into any creature" means one.
  if (/\b(?:at|into|on|against) any /i.test(words) && !phrase.isInArea) phrase.quantity = 'one'
  // In a trigger, "a creature within 5 feet" means each.
  const isGeneric = /^an? /i.test(words) && !phrase.sight && builder.container !== builder.ability
  phrase.quantity = isGeneric ? 'each' : (phrase.quantity ?? 'one')
  // A guess at who or when is worth its risk only where leaving it out would lose the damage.
  const mayGuess =
    isFirst &&
    DAMAGING_SAVE.test(outcome) &&
    !AT_ITS_DEATH.test(words) &&
    !(HAPPENS_LATER.test(words) && !phrase.turnEdge && !phrase.onEntry)
  const isRestricted = phrase.unread.some(isRestriction)
  if ((isRestricted && !mayGuess) || !applyTargets(builder, phrase, mayGuess)) return false
  builder.dependsOnUnreadWords ||= isRestricted
  return true
}

/** Whether the sentences between a description and its outcome give targets of their own. */
function namesTargetsLater(between: string, { ability }: AbilityBuilder): boolean {
  if (/\bwithin \d/.test(between)) return true
  const last = findTargets(between.slice(between.lastIndexOf('.') + 2), ability.name)
  const hasPlace = last.isInArea || (last.range ?? last.radius ?? last.size) !== undefined
  return last.quantity === 'each' && hasPlace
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
  if (outcomeAt >= 0 && !ABOUT_OBJECTS.test(sentence)) {
    const words = sentence.slice(0, outcomeAt)
    if (hasAttackRoll(words)) return undefined
    return readTargetsOf(builder, words, text.slice(at + outcomeAt)) ? at + outcomeAt : undefined
  }
  const rest = text.slice(end)
  const laterAt = rest.search(OUTCOME)
  if (!builder.isEmpty || builder.isPassiveTrait || laterAt < 0 || hasAttackRoll(text))
    return undefined
  if (AT_ITS_DEATH.test(sentence)) return triggerAtDeath(builder, sentence) ? end : undefined
  const phrase = findTargets(sentence, builder.ability.name)
  const isAimed = phrase.quantity === 'one' && (phrase.range !== undefined || phrase.sight)
  if (phrase.quantity && (isAimed || !namesTargetsLater(rest.slice(0, laterAt), builder)))
    return readTargetsOf(builder, sentence, rest.slice(laterAt)) ? end : undefined
  keepPlace(builder, phrase)
  // An ability opens by saying how it looks. Later sentences with no place in them say something else.
  const isDescription =
    at === 0 ||
    shapeOf(phrase) ||
    phrase.range !== undefined ||
    (builder.pointRange !== undefined && /^the \w+ (?:explodes|bursts)/i.test(sentence))
  if (phrase.unread.length > 0 || !isDescription) builder.unread.push(sentence)
  return end
}
