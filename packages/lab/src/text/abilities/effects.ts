import type { EffectSpec } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { Condition, Hindrance } from '@encounter-lab/rules-5e/schema/terms.ts'
import { firesOnce, flatten } from '@encounter-lab/rules-5e/schema/walk.ts'
import { capitalized, listText } from '../words.ts'
import { type Context, type DescribeSteps, NOUNS } from './context.ts'
import { durationText, endingSentences, grappleDc, onlyEnds } from './endings.ts'
import {
  immunityOf,
  isAdjective,
  isMarker,
  isTargetGuard,
  plainName,
  unlockedBy,
} from './markers.ts'
import { modifierClauses } from './modifiers.ts'
import { withPronouns } from './paragraph.ts'
import type { Clause, Sentence } from './sentences.ts'
import {
  isConditional,
  phrase,
  say,
  sentencesOf,
  withOpeningClauses,
  withoutBlanks,
} from './sentences.ts'
import { hindranceText } from './terms.ts'
import { triggerSentences } from './triggers.ts'
import { zoneSentences } from './zones.ts'

/** `isApplied` is for a condition that comes now, and not one that a creature always has. */
export function conditionsText(
  conditions: readonly Condition[],
  isApplied: boolean,
  dc?: number,
): string {
  const states = conditions
    .filter((condition) => condition !== 'exhaustion')
    .map((condition) =>
      condition === 'grappled' && dc ? `Grappled (escape DC ${dc})` : capitalized(condition),
    )
  const isKnocked = isApplied && states.join() === 'Prone'
  return listText(
    withoutBlanks([
      states.length > 0 && `is ${isKnocked ? 'knocked ' : ''}${listText(states)}`,
      conditions.includes('exhaustion') && `${isApplied ? 'gains' : 'has'} a level of Exhaustion`,
    ]),
  )
}

function markerSentences(marker: EffectSpec, context: Context): Sentence[] {
  const { owner, target, ability } = context
  const immunity = immunityOf(marker)
  const duration = durationText(marker, context)
  if (immunity) return [say(target, phrase(`becomes immune to ${owner}’s ${immunity}`, duration))]
  const unlocked = unlockedBy(marker, ability)
  if (unlocked)
    return [say(owner, phrase(`can use ${unlocked}`, target !== owner && `on ${target}`, duration))]
  if (
    marker.quiet ||
    marker.until?.of === 'current' ||
    (!duration && isTargetGuard(marker, context))
  )
    return []
  return owner === NOUNS.caster && duration
    ? [say('the spell', `lasts ${duration}`)]
    : [say(target, phrase(`is affected by ${plainName(marker.name)}`, duration))]
}

/** What later sentences call the effect. */
function nounOf(
  { conditions = [], zone }: EffectSpec,
  doesMore: boolean,
  context: Context,
): string {
  const [condition] = conditions
  if (conditions.includes('grappled')) return 'the grapple'
  if (zone && context.owner === NOUNS.caster) return 'the spell'
  return condition && conditions.length === 1 && !doesMore
    ? `the ${capitalized(condition)} condition`
    : 'the effect'
}

function limitSentences(
  { limit, bars, conditions }: EffectSpec,
  { owner, target }: Context,
): Sentence[] {
  const verb = conditions?.includes('grappled') ? 'held' : 'affected'
  const barred = bars && { bearer: `on ${target}`, others: 'on anyone else', anyone: '' }[bars.on]
  return withoutBlanks([
    ...withOpeningClauses(
      ['meanwhile'],
      bars ? [say(owner, phrase(`can’t use ${bars.ability ?? 'an attack'}`, barred))] : [],
    ),
    limit &&
      say(
        limit === 1 ? 'only one creature' : `up to ${limit} creatures`,
        `can be ${verb} this way at a time`,
      ),
  ])
}

/** Hindrances that say more of what has happened to a creature than its conditions do. */
const CHIEF_HINDRANCES: readonly Hindrance[] = ['swallowed', 'banished', 'ridden']

/** What is said of the bearer first, and the lead for all the rest. */
function stateOf(
  effect: EffectSpec,
  isLong: boolean,
  context: Context,
): [state: string, lead: string] | undefined {
  const { name, quiet, form, conditions = [], blockedByImmunityTo, hindrances } = effect
  const chief = !blockedByImmunityTo && hindrances?.find((one) => CHIEF_HINDRANCES.includes(one))
  if (form && / form$/i.test(name)) return [`shifts into ${name}`, 'in that form']
  if (chief) return [hindranceText(chief, context.owner), 'while that lasts']
  if (conditions.length > 0)
    return [
      conditionsText(conditions, true, grappleDc(effect)),
      blockedByImmunityTo ? `while ${capitalized(blockedByImmunityTo)}` : 'while that lasts',
    ]
  if (quiet || !isLong) return undefined
  if (isAdjective(name))
    return [`${name.endsWith('ing') ? 'starts' : 'becomes'} ${name}`, `while ${name}`]
  // Under a save or a hit, a duration would be one opening phrase too many.
  return context.isUnderOutcome
    ? [`is affected by ${plainName(name)}`, 'while that lasts']
    : undefined
}

/** The sentences that say what the effect does, with its duration where that reads best. */
function bodySentences(
  effect: EffectSpec,
  clauses: readonly Clause[],
  triggered: readonly Sentence[],
  context: Context,
): Sentence[] {
  const { conditions = [], triggers = [], until, concentration } = effect
  const { target } = context
  const duration = durationText(effect, context)
  const lasting = ({ subject, predicate }: Clause): Sentence =>
    say(subject, phrase(predicate, withPronouns(duration, subject)[0]))
  const isTimedByTriggers =
    clauses.length + conditions.length === 0 &&
    !concentration &&
    triggers.length > 0 &&
    triggers.every((one) => /turn/i.test(one.on) && firesOnce(one, until))
  if (isTimedByTriggers) return [...triggered]
  const isLong = clauses.length > 1 || clauses.some(isConditional) || triggered.length > 0
  const [state, lead] = stateOf(effect, isLong, context) ?? []
  if (state) {
    const held = conditionsText(conditions, true, grappleDc(effect))
    const others = withoutBlanks([held && { subject: target, predicate: held }, ...clauses]).filter(
      ({ predicate }) => predicate !== state,
    )
    return [
      lasting({ subject: target, predicate: state }),
      ...withOpeningClauses([lead], sentencesOf(others)),
      ...triggered,
    ]
  }
  if (isLong) return withOpeningClauses([duration], [...sentencesOf(clauses), ...triggered])
  if (clauses.length > 0) return clauses.map(lasting)
  return duration ? [say('the effect', `lasts ${duration}`)] : []
}

function isLightOnTheGround(step: Step): boolean {
  return step.do === 'effect' && !!step.effect.zone && !!step.effect.glow
}

export function effectSentences(
  effect: EffectSpec,
  context: Context,
  describe: DescribeSteps,
): Sentence[] {
  if (isMarker(effect)) return markerSentences(effect, context)
  if (effect.quiet && effect.tied && isMarker({ ...effect, after: undefined })) return []
  const { triggers = [], zone, until, after = [], expiry = [], whenDropped = [] } = effect
  const unlocked =
    context.target === context.owner && !effect.form && unlockedBy(effect, context.ability)
  const clauses = withoutBlanks([
    ...modifierClauses(zone ? { ...effect, glow: undefined } : effect, context),
    effect.takesHand &&
      !effect.conditions && { subject: context.owner, predicate: 'has one hand taken' },
    unlocked && { subject: context.owner, predicate: `can use ${unlocked}` },
  ])
  const noun = nounOf(effect, clauses.length > 0, context)
  const inner = { ...context, effect: noun, parentEffectName: noun, isUnderOutcome: false }
  const acting = triggers.filter((trigger) => !onlyEnds(trigger))
  const triggered = triggerSentences(acting, inner, describe, until)
  const isTimer = expiry.length > 0 && isMarker({ ...effect, expiry: undefined })
  const lasting = isTimer
    ? `if ${effect.tied ? (context.parentEffectName ?? 'that effect') : noun} lasts ${durationText({ ...effect, tied: undefined }, context)}`
    : `if ${noun} lasts its full duration`
  const endings = [...limitSentences(effect, context), ...endingSentences(effect, noun, inner)]
  // After a second effect, its endings would seem to be that one's.
  const leadsToAnother =
    !!effect.conditions &&
    flatten(acting.flatMap(({ steps }) => steps)).some((step) => step.do === 'effect')
  const details = leadsToAnother ? [...endings, ...triggered] : triggered
  const untimed = { ...effect, until: undefined, concentration: undefined, tied: undefined }
  return [
    ...(zone ? zoneSentences(effect, zone, context, describe) : []),
    ...(isTimer ? [] : bodySentences(zone ? untimed : effect, clauses, details, context)),
    ...(leadsToAnother ? [] : endings),
    ...withOpeningClauses([lasting], describe(expiry, { ...inner, save: undefined })),
    ...withOpeningClauses([`when ${noun} ends`], describe(after, { ...inner, save: undefined })),
    ...(effect.onWeapon ? [say(noun, 'bears on one weapon only')] : []),
    ...withOpeningClauses(
      [`when ${context.owner} needs that hand for something else`],
      whenDropped.some(isLightOnTheGround)
        ? [say(context.owner, 'drops the light, which shines on where it lies')]
        : describe(whenDropped, { ...inner, aim: undefined }),
    ),
    ...withOpeningClauses(
      ['when the bond is destroyed'],
      describe(effect.bond?.whenDestroyed ?? [], { ...inner, target: context.owner }),
    ),
    ...withOpeningClauses(
      [`when an ally ends ${noun}`],
      describe(effect.escape?.toHelper ?? [], { ...inner, target: 'that ally' }),
    ),
  ]
}
