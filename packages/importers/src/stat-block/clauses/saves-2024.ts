import type { EffectSpec } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { SaveStep } from '@encounter-lab/rules-5e/schema/steps.ts'
import {
  type AbilityBuilder,
  type Mutable,
  merge,
  type Steps,
  type Tests,
} from '../ability-builder.ts'
import { type Rule, scoreOf } from '../grammar.ts'
import { readTargets } from '../targets.ts'

/** A save that names no targets is made by the creature that the text was already about. */
function readSave(builder: AbilityBuilder, score = '', dc = '', targets = ''): boolean {
  const isNested = targets === '' || /^the triggering creature$/i.test(targets)
  if (isNested && !builder.hasTarget) return false
  const inBranch = builder.branch?.steps === builder.steps ? builder.branch.when : undefined
  const inheritedTests: Tests | undefined = targets ? builder.container.when : inBranch
  const targetTests = isNested ? (inheritedTests ?? []) : readTargets(builder, targets)
  const step: Mutable<SaveStep> = {
    do: 'save',
    scores: [scoreOf(score)],
    dc: Number(dc),
    fail: [],
  }
  // Cover gives no bonus to a save that an attack's hit forces.
  if (targets === '' && step.scores[0] === 'dex') step.ignoresCover = true
  const needsBranch = isNested && !inheritedTests
  if (
    !targetTests ||
    !builder.addSteps(needsBranch ? { do: 'if', when: targetTests, steps: [step] } : step)
  )
    return false
  builder.save = { step, parentSteps: builder.steps, targetTests }
  return true
}

/** Makes a handler after which clauses add to one outcome of the latest save. */
export const enterSaveOutcome =
  (
    steps: (
      save: NonNullable<AbilityBuilder['save']>,
      builder: AbilityBuilder,
    ) => Steps | undefined,
  ) =>
  (builder: AbilityBuilder): boolean => {
    const outcome = builder.save && steps(builder.save, builder)
    if (outcome) builder.enterTargetSteps(outcome)
    return !!outcome
  }

export function outcomeSteps(step: Mutable<SaveStep>, key: 'badFail' | 'success'): Steps {
  step[key] ??= []
  return step[key]
}

/** The labels of a save's outcomes in a 2024 stat block. */
export const SAVE_2024_LEAD_INS: readonly Rule<AbilityBuilder>[] = [
  ['(?:first )?failure:', enterSaveOutcome(({ step }) => step.fail)],
  ['second failure:', enterSaveOutcome((_, { secondFailureSteps }) => secondFailureSteps)],
  ['failure by 5 or more:', enterSaveOutcome(({ step }) => outcomeSteps(step, 'badFail'))],
  ['success:', enterSaveOutcome(({ step }) => outcomeSteps(step, 'success'))],
  ['failure or success:', enterSaveOutcome(({ parentSteps }) => parentSteps)],
]

function repeatSave(builder: AbilityBuilder, fail: Steps): Mutable<SaveStep> | undefined {
  const step = builder.save?.step
  return step && { do: 'save', scores: step.scores, dc: step.dc, fail }
}

export function repeatEachTurn(builder: AbilityBuilder, inSight = ''): boolean {
  const save = repeatSave(builder, [])
  if (!save || !builder.effect || !builder.mainEffect) return false
  if (inSight) save.disadvantageWhen = [{ is: 'inView' }]
  merge(builder.mainEffect, {
    triggers: [{ on: 'turnEnd', steps: [{ ...save, success: [{ do: 'end' }] }] }],
  })
  return true
}

/** One more save, after which the effect ends or is replaced by a worse one. */
export function repeatOnce(builder: AbilityBuilder): boolean {
  const secondFailureSteps: Steps = []
  const save = repeatSave(builder, secondFailureSteps)
  if (
    !save ||
    !builder.amendEffect({ triggers: [{ on: 'turnEnd', steps: [save, { do: 'end' }] }] })
  )
    return false
  builder.secondFailureSteps = secondFailureSteps
  return true
}

export const IMMUNE_FOR_A_DAY =
  "(?:is|becomes) immune to (?:(?:§'s|this|the) )?… for (?:the next )?24 hours"

/** Where the save is against a curse, the rest of the ability still works. */
export function immunityTo({ ability, save }: AbilityBuilder): Mutable<EffectSpec> {
  const curse = `Curse of ${ability.name}`
  const isCurse = save?.step.fail.some((step) => step.do === 'effect' && step.effect.name === curse)
  return { name: `Immune to ${isCurse ? curse : ability.name}`, needsSource: 'alive' }
}

export function excludeImmuneTargets(builder: AbilityBuilder): boolean {
  const names = [immunityTo(builder).name]
  return !!builder.save?.targetTests.push({ is: 'under', names, mine: true, not: true })
}

const ON_SUCCESS = ', ending the effect on itself on a success'

export const SAVE_2024_CLAUSES: readonly Rule<AbilityBuilder>[] = [
  ['(?:response, )?<score> saving throw: DC <n>(?:, ?([^.]{1,300}))?(?=\\.)', readSave],
  [
    '(?:is subjected to the following effect|must make the following saving throw)',
    (builder) => {
      builder.defaultSteps = builder.steps
    },
  ],
  [
    'half damage(?: only)?',
    ({ save, defaultSteps: outcome }) =>
      !!save && outcome === save.step.success && Object.assign(save.step, { half: true }),
  ],
  [`repeats the save at the end of each of its turns${ON_SUCCESS}`, repeatEachTurn],
  [`at the end of each of its turns, the target repeats the save${ON_SUCCESS}`, repeatEachTurn],
  [
    'after 1 minute, it succeeds automatically',
    (builder) => builder.amendEffect({ until: { edge: 'end', of: 'bearer', turns: 10 } }),
  ],
  ['(?:at which point|when) it repeats the save', repeatOnce],
  [
    `repeats the save at the end of its next turn(?: if it is still <conditions>)?${ON_SUCCESS}`,
    repeatOnce,
  ],
  [
    IMMUNE_FOR_A_DAY,
    (builder) =>
      !!builder.save && builder.addEffect(immunityTo(builder)) && excludeImmuneTargets(builder),
  ],
]
