import type { Duration, Trigger } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import { firesOnce } from '@encounter-lab/rules-5e/schema/walk.ts'
import type { Context, DescribeSteps } from './context.ts'
import { isImplied, isOncePerTurn } from './markers.ts'
import { groupedBy, type Sentence, withOpeningClauses } from './sentences.ts'
import { aimed, targetOf } from './targets.ts'
import { type Occasion, occasionOf, occasionsText, otherOf } from './trigger-events.ts'

/** The tests that are left to say, and "once per turn" if a marker stands for that. */
export function readGuards(
  when: readonly Test[] | undefined,
  steps: readonly Step[],
  context: Context,
): { tests: Test[]; limit: string } {
  const said = (when ?? []).filter((test) => !isImplied(test, steps, context))
  const tests = said.filter((test) => !isOncePerTurn(test, steps))
  return { tests, limit: tests.length < said.length ? 'once per turn' : '' }
}

/** The context's target has the trigger: from an effect if the context names one, or as a trait. */
function contextOf({ on }: Trigger, context: Context): Context {
  const subject = context.target
  return {
    ...context,
    triggerEvent: on,
    subject,
    target: context.effect ? subject : otherOf(on, subject),
  }
}

export function triggerOccasion(trigger: Trigger, context: Context, until?: Duration): Occasion {
  const { tests } = readGuards(trigger.when, trigger.steps, context)
  return occasionOf(trigger.on, tests, contextOf(trigger, context), {
    isOnEffect: !!context.effect,
    isNext: firesOnce(trigger, until),
  })
}

/** Triggers that do the same at different events share their sentences. */
export function triggerSentences(
  triggers: readonly Trigger[],
  context: Context,
  describe: DescribeSteps,
  until?: Duration,
): Sentence[] {
  const told = triggers.map((trigger) => {
    const { on, when, target, steps } = trigger
    const inner = contextOf(trigger, context)
    const whom = target ? targetOf(target, inner, otherOf(on, inner.subject)) : inner.target
    const sentences = describe(steps, { ...inner, target: whom })
    return {
      occasion: triggerOccasion(trigger, context, until),
      limit: readGuards(when, steps, context).limit,
      sentences: target ? aimed(target, sentences, inner) : sentences,
    }
  })
  return groupedBy(told, ({ occasion, ...rest }) => [occasion.ifClause, rest]).flatMap((group) => {
    const [{ occasion, limit, sentences }] = group
    const occasions = occasionsText(group.map((one) => one.occasion))
    return withOpeningClauses([limit, occasions, occasion.ifClause], sentences)
  })
}
