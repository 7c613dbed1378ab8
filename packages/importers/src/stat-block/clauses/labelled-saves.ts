import type { EffectSpec } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { SaveStep } from '@encounter-lab/rules-5e/schema/steps.ts'
import { type Rule, scoreOf } from '../grammar/grammar.ts'
import { findTargets } from '../phrases/target-phrases.ts'
import { applyTargets } from '../phrases/targets.ts'
import type { AbilityBuilder, Mutable, Steps, Tests } from '../prose/ability-builder.ts'

/** A save that names no targets is made by the creature that the text was already about. */
function readSave(builder: AbilityBuilder, score = '', dc = '', targets = ''): boolean {
  const isNested = targets === '' || /^the triggering creature$/i.test(targets)
  if (isNested && !builder.hasTarget) return false
  const inBranch = builder.branch?.steps === builder.steps ? builder.branch.when : undefined
  const inheritedTests: Tests | undefined = targets ? builder.container.when : inBranch
  const targetTests = isNested
    ? (inheritedTests ?? [])
    : applyTargets(builder, findTargets(targets, builder.ability.name, true), true)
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
export const LABELLED_SAVE_LEAD_INS: readonly Rule<AbilityBuilder>[] = [
  ['(?:first )?failure:', enterSaveOutcome(({ step }) => step.fail)],
  ['second failure:', enterSaveOutcome((_, { secondFailureSteps }) => secondFailureSteps)],
  ['failure by 5 or more:', enterSaveOutcome(({ step }) => outcomeSteps(step, 'badFail'))],
  ['success:', enterSaveOutcome(({ step }) => outcomeSteps(step, 'success'))],
  ['failure or success:', enterSaveOutcome(({ parentSteps }) => parentSteps)],
]

export const IMMUNE_FOR_A_DAY =
  "(?:(?:(?:is|are|becomes?) |: )(?:then )?immune|can't be affected)( (?:to|by) [a-z§'() -]{1,80}?)?(?: for)? (?:the next )?(?:24 hours|1 (?:day|hour)|one day)"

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

export const LABELLED_SAVE_CLAUSES: readonly Rule<AbilityBuilder>[] = [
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
  [
    IMMUNE_FOR_A_DAY,
    (builder) =>
      !!builder.save && builder.addEffect(immunityTo(builder)) && excludeImmuneTargets(builder),
  ],
]
