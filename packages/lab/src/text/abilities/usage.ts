import type { Ability, Usage } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { TriggerEvent } from '@encounter-lab/rules-5e/schema/kinds.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { Targeting } from '@encounter-lab/rules-5e/schema/targeting.ts'
import { flatten, stepsOf } from '@encounter-lab/rules-5e/schema/walk.ts'
import { type Context, NOUNS } from './context.ts'
import { costSentences } from './costs.ts'
import { isMarker, stagesOf } from './markers.ts'
import { isSame, type Sentence, say, withOpeningClauses } from './sentences.ts'
import { stepsSentences } from './steps.ts'
import { aimed, targetOf } from './targets.ts'
import { ifClause } from './tests.ts'
import { occasionOf, occasionsText, otherOf } from './trigger-events.ts'
import { readGuards } from './triggers.ts'
import { zoneOccasion } from './zones.ts'

/** `triggerEvent` is what the usage answers, whether or not its description is to say so. */
export function contextOf(
  usage: Partial<Usage>,
  ability: Ability,
  triggerEvent?: TriggerEvent,
): Context {
  const owner = usage.spell ? NOUNS.caster : NOUNS.owner
  return {
    ability,
    steps: stepsOf(usage),
    owner,
    subject: owner,
    target: triggerEvent ? otherOf(triggerEvent, owner) : owner,
    triggerEvent,
    aim: usage.target,
    reach: usage.target?.range,
  }
}

/** Whether an attack's own line says as much. */
function isPlainAttack(targeting: Targeting, [first]: readonly Step[]): boolean {
  if (first?.do !== 'attack') return false
  const { aim, side, range, count = 1, sight, when, from, near } = targeting
  const farthest = Math.max(first.reach ?? 0, first.range ?? 0, first.longRange ?? 0)
  return (
    aim === 'creature' &&
    side === 'foes' &&
    range === farthest &&
    count === 1 &&
    !sight &&
    !when &&
    !from &&
    !near
  )
}

/** Steps that only test whom they fall on are a narrower targeting. */
function narrowed(targeting: Targeting, steps: readonly Step[]): [Targeting, readonly Step[]] {
  const [only] = steps
  return targeting.aim === 'area' && steps.length === 1 && only?.do === 'if' && !only.otherwise
    ? [{ ...targeting, when: [...(targeting.when ?? []), ...only.when] }, only.steps]
    : [targeting, steps]
}

function stageText(at: number, count: number): string {
  const ordinal = ['first', 'second', 'third'][at] ?? 'next'
  return at < count - 1 ? `on the ${ordinal} use` : 'on any later use'
}

function mainSentences(
  { target, steps = [] }: Partial<Usage>,
  context: Context,
  place?: string,
): Sentence[] {
  if (!target) {
    const isAimed = steps[0]?.do === 'attack' && context.target === context.owner
    const inner = isAimed ? { ...context, target: NOUNS.target } : context
    return stagesOf(steps).flatMap((stage, at, { length }) =>
      withOpeningClauses([length > 1 && stageText(at, length)], stepsSentences(stage, inner)),
    )
  }
  const [targeting, inner] = narrowed(target, steps)
  const sentences = stepsSentences(inner, {
    ...context,
    target: targetOf(target, context, context.target),
  })
  return isPlainAttack(target, steps) ? sentences : aimed(targeting, sentences, context, place)
}

/** Whether an opening step only leaves something behind, and so reads best at the end. */
function isLeftBehind(step: Step, { target }: Partial<Usage>): boolean {
  const isOnCreature = target?.aim === 'creature'
  if (step.do === 'moveZone') return isOnCreature
  return step.do === 'effect' && (isMarker(step.effect) || (!!step.effect.zone && isOnCreature))
}

function bodySentences(usage: Partial<Usage>, context: Context): Sentence[] {
  const { target, opening = [], steps } = usage
  const describe = (own: readonly Step[]): Sentence[] =>
    stepsSentences(own, { ...context, target: context.owner })
  const laying = opening.find(
    (step) =>
      step.do === 'effect' && target?.shape && isSame(step.effect.zone?.shape, target.shape),
  )
  const zone = laying?.do === 'effect' && laying.effect.zone
  if (!zone) {
    const last = opening.filter((step) => isLeftBehind(step, usage))
    return [
      ...describe(opening.filter((step) => !last.includes(step))),
      ...mainSentences(usage, context),
      ...withOpeningClauses(['in addition'], describe(last)),
    ]
  }
  const atFirst = withOpeningClauses(
    ['when the area appears'],
    mainSentences(usage, context, 'in it'),
  )
  if (!zone.steps?.length || !isSame(zone.steps, steps)) return [...describe(opening), ...atFirst]
  const bare = { ...laying, effect: { ...laying.effect, zone: { ...zone, steps: [] } } }
  return [
    ...describe(opening.map((step) => (step === laying ? bare : step))),
    ...atFirst,
    say('the same', `happens ${zoneOccasion(zone, context.owner)}`),
  ]
}

/** What it costs, when it can be used, and what it does. */
export function usageSentences(
  usage: Partial<Usage>,
  context: Context,
  isBonusAction = false,
): Sentence[] {
  const { on, when, closing = [] } = usage
  const check = usage.spell?.check
  const { tests, limit } = readGuards(when, context.steps, context)
  const own = { ...context, target: context.owner }
  const occasion = on && occasionOf(on, tests, context)
  const body = bodySentences(usage, context)
  return [
    ...costSentences(usage, on ? '' : ifClause(tests, context), isBonusAction),
    ...(check
      ? [
          say(
            'the spell',
            `fails unless ${context.owner} passes a DC ${check.dc} spellcasting check`,
          ),
        ]
      : []),
    ...withOpeningClauses([limit, occasion && occasionsText([occasion]), occasion?.ifClause], body),
    ...withOpeningClauses(
      [
        body.length > 0 &&
          (flatten(closing).some((step) => step.do === 'effect') ? 'in addition' : 'afterwards'),
      ],
      stepsSentences(closing, own),
    ),
  ]
}
