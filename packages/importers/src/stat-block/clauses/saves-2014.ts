import type { EffectSpec } from '@encounter-lab/rules-5e/schema/effect.ts'
import { ABLE, conditionEffect } from '@encounter-lab/rules-5e/schema/standard.ts'
import type { SaveStep } from '@encounter-lab/rules-5e/schema/steps.ts'
import {
  type AbilityBuilder,
  type Mutable,
  merge,
  type Steps,
  type Tests,
} from '../ability-builder.ts'
import { partsOf, type Rule, scoresOf } from '../grammar.ts'
import { readTargets } from '../targets.ts'
import { TAKE, TARGET_NOUN } from '../wording.ts'
import {
  enterSaveOutcome,
  excludeImmuneTargets,
  IMMUNE_FOR_A_DAY,
  immunityTo,
  outcomeSteps,
  repeatEachTurn,
  repeatOnce,
} from './saves-2024.ts'

const MUST_MAKE =
  '(?:(?:must|has to|needs to|then|each|also) ){0,3}(?:succeeds? (?:on|at)|succeed|makes?(?: on)?|pass(?:es)?|rolls?)'

const SAVE = '(?:an? )?(?:DC ?<n> <scores> saving throw|<scores> saving throw,? \\(?DC ?<n>\\)?)'

const SAVE_QUALIFIERS =
  "(?: \\(target's choice\\))?(?: against (this magic|disease|poison|being (?:magically )?(?:petrified|charmed|frightened|poisoned)))?(, unless § is incapacitated| if § isn't incapacitated(?: and can see the creature)?)?"

/**
 * Words after a save, such as "or", which show that the next clause is the result of failing it.
 */
const FAILURE_FOLLOWS =
  '(,? or(?= )|[,:](?= \\(?\\d))?(?:,?(?= (falling|becoming|being) [^.]{1,100} on a fail)|)'

/** The tests that decide who must save, to which an immunity may be added. */
function targetTestsOf(builder: AbilityBuilder, targets: string): Tests | undefined {
  if (targets && !/^(?:each|one) (?:creature|target)$/i.test(targets))
    return readTargets(builder, targets)
  const { container, branch, steps, hasTarget, subject } = builder
  if (!hasTarget || (subject === 'self' && !targets)) return undefined
  if (branch?.steps === steps) return branch.when
  return (steps === container.steps && steps.length === 0 && container.target?.when) || []
}

function readSave(builder: AbilityBuilder, ...groups: string[]): boolean {
  const [
    targets = '',
    dc,
    scores,
    laterScores = '',
    laterDc,
    against = '',
    ifAble,
    ...failureFollows
  ] = groups
  const targetTests = targetTestsOf(builder, targets)
  if (!targetTests) return false
  const step: Mutable<SaveStep> = {
    do: 'save',
    scores: scoresOf(scores || laterScores),
    dc: Number(dc || laterDc),
    fail: [],
  }
  // Cover gives no bonus to a save that an attack's hit forces.
  if (builder.attack && step.scores[0] === 'dex') step.ignoresCover = true
  const { container, branch, steps: parentSteps } = builder
  const areTestsApplied =
    [container.when, container.target?.when, branch?.when].includes(targetTests) || !!targets
  if (!builder.addSteps(areTestsApplied ? step : { do: 'if', when: targetTests, steps: [step] }))
    return false
  if (ifAble) targetTests.push(ABLE as Tests[number])
  if (/magic$/i.test(against) && !builder.attack) builder.ability.magical = true
  builder.save = { step, parentSteps, targetTests }
  builder.effect = undefined
  builder.enterTargetSteps(builder.undecidedSteps)
  if (failureFollows.some(Boolean)) builder.steps = step.fail
  return true
}

const failureDealsDamage = ({ save }: AbilityBuilder): boolean =>
  !!save?.step.fail.some((step) => step.do === 'damage')

function halveOnSuccess(builder: AbilityBuilder): boolean {
  if (!builder.save || !failureDealsDamage(builder)) return false
  builder.save.step.half = true
  return true
}

const isInSuccess = ({ save, steps }: AbilityBuilder): boolean =>
  !!save && steps === save.step.success

/**
 * Immunity after a successful save. With `onEnd`, the target also gains it when the effect ends.
 */
function grantImmunity(builder: AbilityBuilder, onEnd = ''): boolean {
  const { save, mainEffect } = builder
  if (!save || (onEnd && !mainEffect)) return false
  const immunity = (): Steps => [{ do: 'effect', effect: immunityTo(builder) }]
  outcomeSteps(save.step, 'success').push(...immunity())
  if (onEnd && mainEffect) merge(mainEffect, { after: immunity() })
  return excludeImmuneTargets(builder)
}

/** Follows the poison damage of the save, or the attack's damage if there is no save. */
function knockOutByPoison(builder: AbilityBuilder): boolean {
  const { save, attack, ability } = builder
  const effect = (): Mutable<EffectSpec> => ({
    ...(conditionEffect('poisoned') as Mutable<EffectSpec>),
    name: ability.name,
    conditions: ['poisoned', 'paralyzed'],
    blockedByImmunityTo: 'poisoned',
  })
  const outcomes = save
    ? [save.step.fail, ...(save.step.half ? [outcomeSteps(save.step, 'success')] : [])]
    : [attack?.hit]
  for (const steps of outcomes)
    steps?.push({
      do: 'if',
      when: [{ is: 'dropped' }],
      steps: [{ do: 'stabilize' }, { do: 'effect', effect: effect() }],
    })
  return !!outcomes[0]
}

const FAILURE = 'on a fail(?:ed (?:save|saving throw|one)|ure)?'
const SUCCESS = 'on a (?:success(?:ful (?:save|saving throw|one))?|save|pass)'
const HALF = `(?:${TAKE} )?(?:only )?half(?: as much| that| of that| the)?(?: (?:[a-z]{4,11} )?damage)?`
const THE_TARGET = `(?:the|a|that) ${TARGET_NOUN}`
const REPEAT = '(?:(?:can|may|must) repeat|repeats) (?:the save|this saving throw)'
const ENDING_IT =
  'ending the (?:effect|(?:[a-z]{5,13} )?condition)(?: on itself| early)? (?:on a success(?:ful save)?|with a successful save)'

export const SAVE_2014_LEAD_INS: readonly Rule<AbilityBuilder>[] = [
  [
    `((?:each|every|any|all|one|up to|creatures|a creature(?= that starts)) [^.]{0,250}?)(?:,? ${MUST_MAKE}|:) ${SAVE}${SAVE_QUALIFIERS}${FAILURE_FOLLOWS}`,
    readSave,
  ],
  [
    `()(?:(?:${MUST_MAKE}|forcing (?:it|them) to make) )?${SAVE}${SAVE_QUALIFIERS}${FAILURE_FOLLOWS}`,
    readSave,
  ],
  [
    `${TAKE}(?= [^.]{1,200}? ${FAILURE})`,
    (builder) => {
      const { save, defaultSteps, undecidedSteps } = builder
      if (!save || defaultSteps !== undecidedSteps || save.step.fail.length > 0) return false
      builder.steps = save.step.fail
      return true
    },
  ],
  [
    `${REPEAT} at the end of its next turn\\. on a success, the effect ends(?: on the ${TARGET_NOUN})?\\. on a failure,`,
    (builder) =>
      repeatOnce(builder) &&
      enterSaveOutcome((_, { secondFailureSteps }) => secondFailureSteps)(builder),
  ],
  [
    `(?:${FAILURE}|if ${THE_TARGET} fails(?: the save)?),|(?<=\\. )(?:${FAILURE}|fail:|${THE_TARGET} that fails(?: the save)?(?! by))`,
    enterSaveOutcome(({ step }) => step.fail),
  ],
  [
    `(?:${SUCCESS}|if the save is successful|if ${THE_TARGET} succeeds),|(?<=\\. )${SUCCESS}`,
    enterSaveOutcome(({ step }) => outcomeSteps(step, 'success')),
  ],
  [
    `if (?:the save fails|${THE_TARGET} fails(?: the save)?) by 5 or more,`,
    enterSaveOutcome(({ step }) => outcomeSteps(step, 'badFail')),
  ],
]

export const SAVE_2014_CLAUSES: readonly Rule<AbilityBuilder>[] = [
  [
    `(?:${TAKE} )?<damage> \\(DC <n> <score>(?: saving throw)?(?: for)? half\\)`,
    (builder, damage, dc, score) => {
      if (!readSave(builder, '', dc, score, '', '', '', '', 'or')) return false
      builder.addStepOnSubject({ do: 'damage', parts: partsOf(damage) })
      builder.steps = builder.undecidedSteps
      return halveOnSuccess(builder)
    },
  ],
  [
    `${FAILURE}(?<!(?:^|\\. )${FAILURE})`,
    (builder) => {
      const { save, steps } = builder
      if (!save || steps !== save.step.fail) return false
      builder.defaultSteps = save.parentSteps
      builder.steps = builder.undecidedSteps
      return true
    },
  ],
  [`(?:or )?${HALF} ${SUCCESS}|\\(${HALF} ${SUCCESS}\\)|save for half`, halveOnSuccess],
  [HALF, (builder) => isInSuccess(builder) && halveOnSuccess(builder)],
  [
    "isn't (?:knocked prone|pushed(?: back| away)?|<conditions>)(?: or (?:knocked prone|pushed))?|suffers no other effects?",
    isInSuccess,
  ],
  [
    `${REPEAT} (?:at the end of|on) (?:each of )?its turns(, with disadvantage if § is within line of sight)?(?:, ${ENDING_IT}|\\. on a success, the effect ends)`,
    repeatEachTurn,
  ],
  [
    `(?:if ${THE_TARGET}'s saving throw is successful|(?:when|if) it succeeds on (?:a|the) saving throw)( or the effect ends for it)?, (?:${THE_TARGET}|it) ${IMMUNE_FOR_A_DAY}`,
    grantImmunity,
  ],
  [
    `${THE_TARGET} that (?:succeeds on the save|successfully saves) ${IMMUNE_FOR_A_DAY}`,
    (builder) => grantImmunity(builder),
  ],
  [
    `${THE_TARGET} that succeeds on the save is immune to the … of all … (?:\\(but not …\\) |and … )?for the next 24 hours`,
    (builder) => {
      const isGranted = grantImmunity(builder)
      // The immunity counts whichever creature of this kind granted it.
      if (isGranted) Object.assign(builder.save?.targetTests.at(-1) ?? {}, { mine: undefined })
      return isGranted
    },
  ],
  [
    '(?:if the poison damage reduces the target to 0 hit points, the target|a creature reduced to 0 hit points by …) is stable but poisoned for 1 hour, even after regaining hit points, and (?:is )?paralyzed while poisoned in this way',
    knockOutByPoison,
  ],
]
