import type { EffectSpec } from '@encounter-lab/rules-5e/schema/effect.ts'
import { ABLE, conditionEffect } from '@encounter-lab/rules-5e/schema/standard.ts'
import type { SaveStep } from '@encounter-lab/rules-5e/schema/steps.ts'
import { type Rule, scoresOf } from '../grammar/grammar.ts'
import {
  inAnySpelling,
  isConditional,
  secondClauseIn,
  TAKE,
  TARGET_NOUN,
} from '../grammar/wording.ts'
import {
  type AbilityBuilder,
  type Mutable,
  merge,
  type Steps,
  type Tests,
} from '../prose/ability-builder.ts'
import { EACH_TURN, turnEventOf } from './damage.ts'
import {
  enterSaveOutcome,
  excludeImmuneTargets,
  IMMUNE_FOR_A_DAY,
  immunityTo,
  outcomeSteps,
} from './labelled-saves.ts'

export const MUST_MAKE =
  '(?:(?:must|has to|needs to|forcing (?:it|them) to|then|each|also|immediately|now) ){0,3}(?:succeeds? (?:on|at|in)|succeed|makes?(?: on)?|pass(?:es)?|rolls?|attempts?)'

const SAVE =
  '(?:an? )?(?:successful )?(?:DC ?<n> <scores>(?: saving throw|(?=,? or | negates| half| not |\\)))|<scores> saving throw,? \\(?DC ?<n>\\)?)'

const SAVE_QUALIFIERS =
  "(?: \\((?:the )?(?:target|creature)'s choice\\))?(?: against (this magic|(?:this |the )?(?:disease|poison|fear|effect|curse)|being (?:magically )?(?:petrified|charmed|frightened|poisoned)))?(, unless § is incapacitated| if § isn't incapacitated(?: and can see the creature)?)?"

/** Words after a save which show that the next clause is the result of failing it. */
const FAILURE_FOLLOWS = '(,? (?:or(?: else)?|to avoid)(?= )|[,:](?= \\(?\\d))?'

/** The tests that decide who must save, to which an immunity may be added. */
function targetTestsOf(builder: AbilityBuilder): Tests | undefined {
  const { container, branch, steps, hasTarget, subject } = builder
  if (!hasTarget || subject !== 'target') return undefined
  if (branch?.steps === steps) return branch.when
  if (steps !== container.steps || steps.length > 0) return []
  return (
    container.target?.when ??
    (container === builder.ability && !builder.ability.on ? [] : container.when)
  )
}

function saveStepOf(
  builder: AbilityBuilder,
  [dc, scores, laterScores = '', laterDc]: string[],
): Mutable<SaveStep> {
  const step: Mutable<SaveStep> = {
    do: 'save',
    scores: scoresOf(scores || laterScores),
    dc: Number(dc || laterDc),
    fail: [],
  }
  // Cover gives no bonus to a save that an attack's hit forces.
  if (builder.attack && step.scores[0] === 'dex') step.ignoresCover = true
  return step
}

function addSave(builder: AbilityBuilder, step: Mutable<SaveStep>): boolean {
  const targetTests = targetTestsOf(builder)
  const { container, branch, steps: parentSteps } = builder
  const areTestsApplied = [container.when, container.target?.when, branch?.when].includes(
    targetTests,
  )
  if (
    !targetTests ||
    !builder.addSteps(areTestsApplied ? step : { do: 'if', when: targetTests, steps: [step] })
  )
    return false
  builder.save = { step, parentSteps, targetTests }
  builder.secondFailureSteps = undefined
  builder.enterTargetSteps(builder.undecidedSteps)
  return true
}

function readSave(builder: AbilityBuilder, ...groups: string[]): boolean {
  const [against = '', ifAble, failureFollows] = groups.slice(4)
  // A second save in a sentence of its own is for all who made the first.
  if (builder.save && builder.steps === builder.undecidedSteps)
    builder.steps = builder.save.parentSteps
  const step = saveStepOf(builder, groups)
  if (!addSave(builder, step)) return false
  if (ifAble) builder.save?.targetTests.push(ABLE as Tests[number])
  if (/magic$/i.test(against) && !builder.attack) builder.ability.magical = true
  builder.effect = undefined
  if (failureFollows) builder.steps = step.fail
  return true
}

/** Of the steps before a save, those that a success is said to spare. They are taken out of their list. */
function takeSparedSteps({ latestOutcome, attack }: AbilityBuilder, spared: string): Steps {
  if (!latestOutcome) return []
  const { steps, from } = latestOutcome
  const sparesDamage =
    /half|halved|halves it|damage|\b(?:both|all)\b/i.test(spared) ||
    /^\W*(?:(?:negates|avoids|prevents)(?: it| this| the effects?)?)?\W*$/i.test(spared)
  const taken = steps.splice(from)
  const [first] = taken
  const isHitDamage = steps === attack?.hit && from === 0 && first?.do === 'damage'
  if (
    isHitDamage &&
    /half|halve|damage/i.test(spared) &&
    !taken.slice(1).some((step) => step.do === 'damage')
  ) {
    // The save is against the last of a hit's several kinds of damage.
    if (first.parts.length === 1) return taken
    steps.push({ ...first, parts: first.parts.splice(0, first.parts.length - 1) })
    return taken
  }
  const stays = (step: Steps[number]): boolean =>
    step.do === 'damage' && (!sparesDamage || (isHitDamage && step === first))
  steps.push(...taken.filter(stays))
  return taken.filter((step) => !stays(step))
}

/** What a success does besides halving and preventing, as in "and is deafened for 1 round". */
const DOES_MORE =
  /\d|\b(?:can|instead|immune|limits?|duration|if|becomes?|(?:is|are)(?! not\b|n't))\b/i

/** For a save that is named after what it guards against, as in "7 fire damage (DC 12 Dex half)". */
function readLaterSave(builder: AbilityBuilder, before = '', ...groups: string[]): boolean {
  const spared = `${before} ${groups[4]}`
  const list = builder.latestOutcome?.steps
  if (!list || !builder.hasTarget || list === builder.save?.step.fail) return false
  const fail = takeSparedSteps(builder, spared)
  if (fail.length === 0) return false
  const step = { ...saveStepOf(builder, groups), fail }
  Object.assign(builder, { steps: list, subject: 'target', effectMode: 'none' })
  if (!addSave(builder, step)) return !list.push(...fail)
  if (/half|halved|halves (?:[a-z]+ ){0,2}damage|halves it/i.test(spared)) halveOnSuccess(builder)
  else if (/halves/i.test(spared)) builder.unread.push(spared.trim())
  if (DOES_MORE.test(spared)) builder.unread.push(spared.trim())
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

const IMMUNITY_WORDS =
  /\bagainst (?:the|this|§'s) (?!(?:and|or)\b)\w+|\b(?:if|when|once|after|an?|any|each|the|this|those|its?|that|who|is|or|on|for|(?:creature|target)(?:'?s)?|succe\w+|saves?|saving|throw|makes?|effect|ends?|against)\b|\W/gi

/** "A creature that saves, or on which the effect ends, is immune for 24 hours", in any wording. */
function readImmunity(builder: AbilityBuilder, when = '', toWhat = ''): boolean {
  const { save, mainEffect } = builder
  const isAlsoAtEnd = /\bends?\b/i.test(when)
  const isPlain =
    when.replace(IMMUNITY_WORDS, '') === '' && !secondClauseIn(toWhat) && !isConditional(toWhat)
  if (!save || (isAlsoAtEnd && !mainEffect) || !isPlain) return false
  const immunity = (): Steps => [{ do: 'effect', effect: immunityTo(builder) }]
  outcomeSteps(save.step, 'success').push(...immunity())
  if (isAlsoAtEnd && mainEffect) merge(mainEffect, { after: immunity() })
  else
    for (const repeated of mainEffect?.triggers?.flatMap(({ steps }) => steps) ?? [])
      if (repeated.do === 'save') repeated.success?.unshift(...immunity())
  excludeImmuneTargets(builder)
  // The immunity then counts whichever creature of this kind granted it.
  if (/\b(?:all|any)\b/i.test(toWhat))
    Object.assign(save.targetTests.at(-1) ?? {}, { mine: undefined })
  return true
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

const FAILURE = '(?:on a fail(?:ed (?:saving throw|one)|ure)?|if (?:it|the save|they) fails?)'
const SUCCESS =
  '(?:(?:on|with) a (?:success(?:ful (?:saving throw|one))?|save|pass)|if (?:made|successful|it succeeds))'
const HALF = `(?:${TAKE} )?(?:only )?half(?: as much| that| of that| of the| the)?(?: (?:[a-z]{4,11} )?damage)?`
const THE_TARGET = `(?:(?:the|a|that|any|each) )?${TARGET_NOUN}`
const THE_SAVE = '(?: (?:the|this|its|that) saving throw)?'

const LATER_OUTCOME = new RegExp(
  `^[^.]*?(?<=[a-z)] )(?:(${inAnySpelling(FAILURE)})|${inAnySpelling(SUCCESS)})(?!,? (?:it|the|an?) )`,
  'i',
)

/** In "taking 7 fire damage on a failure", the outcome is named only after its clause. */
export function enterOutcomeNamedLater(builder: AbilityBuilder, rest: string): void {
  const { save, steps, undecidedSteps } = builder
  const match = save && steps === undecidedSteps && LATER_OUTCOME.exec(rest)
  if (match) builder.steps = match[1] ? save.step.fail : outcomeSteps(save.step, 'success')
}

/** A save that the latest effect forces in each turn. */
function readRecurringSave(builder: AbilityBuilder, ...groups: string[]): boolean {
  const [startOrEnd = '', whose = ''] = groups.slice(4)
  const step = saveStepOf(builder, groups)
  const triggers = [{ on: turnEventOf(startOrEnd, whose), steps: [step] }]
  if (!builder.amendEffect({ triggers })) return false
  builder.enterTargetSteps(builder.undecidedSteps)
  builder.steps = step.fail
  return true
}

export const SAVE_LEAD_INS: readonly Rule<AbilityBuilder>[] = [
  [`${MUST_MAKE} ${SAVE} ${EACH_TURN},? or`, readRecurringSave],
  [
    `(?:${MUST_MAKE} )?${SAVE}(?! (?:at the|each|every|on (?:each|its)|when))${SAVE_QUALIFIERS}${FAILURE_FOLLOWS}`,
    readSave,
  ],
  [
    `(?:if (?:the save fails|(?:it|${THE_TARGET}) fails${THE_SAVE})|(?:${THE_TARGET}s?|those) (?:that|who) fails?${THE_SAVE}|on a failure) by (?:5|five) or more,?`,
    enterSaveOutcome(({ step }) => outcomeSteps(step, 'badFail')),
  ],
  [
    `(?<=[.;] )(?:${FAILURE}|fail(?:ed save)?:|if (?:it|${THE_TARGET}) fails${THE_SAVE}|(?:${THE_TARGET}s?|those) (?:that|who) fails?${THE_SAVE})(?! by| saving throw| th(?:e|is) saving throw| its saving throw),?`,
    enterSaveOutcome(({ step }, { secondFailureSteps }) => secondFailureSteps ?? step.fail),
  ],
  [
    `(?<=[.;] )(?:${SUCCESS}|if the save (?:is successful|succeeds)|if ${THE_TARGET} succeeds|(?:${THE_TARGET}s?|those) (?:that|who) (?:succeeds?(?: on)?|makes?|saves?)${THE_SAVE})(?! saving throw| on),?`,
    enterSaveOutcome(({ step }) => outcomeSteps(step, 'success')),
  ],
]

export const SAVE_CLAUSES: readonly Rule<AbilityBuilder>[] = [
  [`\\(()(?:see [a-z ]{1,30}[;,] )?${SAVE}([^()]{0,200}?)\\.?\\)`, readLaterSave],
  [
    `(?:(?:or |but )?((?:${HALF}|(?:${TAKE} )?no damage|(?:the )?damage is halved)[^.;]{0,100}?) (?:with|on|if it (?:makes|succeeds on))|unless (?:it|the target|they) (?:makes?|succeeds? on)|(?<=[.;,] )(?:(?=a successful )|([a-z ]{1,50} halved) (?:by|with|on)|(?:an? |each )?${TARGET_NOUN}s? that (?:makes?|succeeds? on))) ?${SAVE}([^.;]{0,200})`,
    (builder, half, halved, ...groups) =>
      (!!half || !/^,? (?:or|to)\b/.test(groups[4] ?? '')) &&
      readLaterSave(builder, half + halved, ...groups),
  ],
  [
    `(?<![.;] )(?:(${FAILURE})|${SUCCESS})`,
    (builder, isFailure) => {
      const { save, steps } = builder
      if (!save || steps !== (isFailure ? save.step.fail : save.step.success)) return false
      builder.defaultSteps = save.parentSteps
      builder.steps = builder.undecidedSteps
      return true
    },
  ],
  [
    `(?:or )?${HALF} ${SUCCESS}|\\(${HALF} ${SUCCESS}\\)|save for half|a success(?:ful saving throw)? (?:halves (?:the|this) damage|reduces (?:the )?damage (?:by|to) half)`,
    halveOnSuccess,
  ],
  [`(?:or )?${HALF}`, (builder) => isInSuccess(builder) && halveOnSuccess(builder)],
  [
    `(?:(?:its |the )?(?:speed|hit point maximum|…) )??(?:isn't|aren't|doesn't|not|avoids|negates|prevents|(?:suffers|takes) no)\\b((?:(?! (?:but|and) (?:it|is|the|can|has|takes|§)| on a | if )[^.;\\d]){0,120})`,
    (builder, spared) => isInSuccess(builder) && !isConditional(spared) && !secondClauseIn(spared),
  ],
  [
    `(?=[^.]{0,100}\\b(?:succe|saves?\\b|makes (?:the|its) sav))((?:if|when|once|after|an?|any|each|targets|creatures|those|save)\\b[^.]{0,150}?)${IMMUNE_FOR_A_DAY}`,
    readImmunity,
  ],
  [
    '(?:if the poison damage reduces the target to 0 hit points, the target|a creature reduced to 0 hit points by …) is stable but poisoned for 1 hour, even after regaining hit points, and (?:is )?paralyzed while poisoned in this way',
    knockOutByPoison,
  ],
]
