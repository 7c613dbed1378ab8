import type { ChanceStep } from '@encounter-lab/rules-5e/schema/steps.ts'
import { rowsOf } from '@encounter-lab/rules-5e/schema/walk.ts'
// The steps that branch on a roll.

import type { AttackStep, SaveStep, Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import { SCORE_NAMES } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import { flatten } from '@encounter-lab/rules-5e/schema/walk.ts'
import { listText, signed } from '../words.ts'
import type { Context, DescribeSteps } from './context.ts'
import type { Sentence } from './sentences.ts'
import {
  continued,
  isSame,
  phrase,
  say,
  timesText,
  withArticle,
  withOpeningClauses,
  withoutBlanks,
} from './sentences.ts'
import { ifClause } from './tests.ts'

function edgeText(edge: string, when: readonly Test[] | undefined, context: Context): string {
  const open = when?.filter(({ is, not }) => is !== 'foe' || not || context.aim?.side !== 'foes')
  return open ? phrase(`with ${edge}`, ifClause(open, context)) : ''
}

/** What is left of `full` after a miss or a successful save. */
function halfOf(full: readonly Step[], { target }: Context): Sentence[] {
  const doesMore = full.some((step) => step.do !== 'damage')
  return [say(target, `takes half damage${doesMore ? ' only' : ''}`)]
}

export function attackSentences(
  step: AttackStep,
  context: Context,
  describe: DescribeSteps,
): Sentence[] {
  const { bonus, reach, range, longRange, advantageWhen, critical, hit, half, miss = [] } = step
  const kind = listText(withoutBlanks([reach !== undefined && 'melee', range && 'ranged']), 'or')
  // A reach beyond the targeting's range only makes the attack a melee one.
  const isFar = reach !== undefined && reach > (context.reach ?? reach)
  const numbers = withoutBlanks([
    `${signed(bonus)} to hit`,
    listText(
      withoutBlanks([
        reach !== undefined && !isFar && `reach ${reach} ft`,
        range && `range ${withoutBlanks([range, longRange]).join('/')} ft`,
      ]),
      'or',
    ),
    edgeText('advantage', advantageWhen, context),
    critical && critical < 20 && `critical hit on ${critical}–20`,
  ]).join(', ')
  const inner = { ...context, reach: reach ?? context.reach, isUnderOutcome: true }
  const heading = `${phrase(kind, 'attack')}: ${numbers}`
  return [
    {
      ...say(
        context.owner,
        `makes ${withArticle(phrase(kind, 'attack'))} against ${context.target}: ${numbers}`,
      ),
      heading,
    },
    ...withOpeningClauses(['on a hit'], describe(hit, inner)),
    ...withOpeningClauses(
      ['on a miss'],
      continued(half ? halfOf(hit, context) : [], describe(miss, inner)),
    ),
  ]
}

function isRepeat({ scores, dc }: SaveStep, { effect, save }: Context): boolean {
  return !!effect && isSame([scores, dc], [save?.scores, save?.dc])
}

function rollText(step: SaveStep, context: Context): string {
  const { scores, dc, plusDamage, advantageWhen, disadvantageWhen, ignoresCover } = step
  const names = listText(
    scores.map((score) => SCORE_NAMES[score]),
    'or',
  )
  if (step.failsOutright) return `fails ${withArticle(names)} saving throw without a roll`
  const roll = plusDamage
    ? `makes ${withArticle(names)} saving throw (DC ${dc} plus the damage taken)`
    : isRepeat(step, context)
      ? 'repeats the save'
      : `makes a DC ${dc} ${names} saving throw`
  return phrase(
    roll,
    withoutBlanks([
      edgeText('advantage', advantageWhen, context),
      edgeText('disadvantage', disadvantageWhen, context),
      ignoresCover && scores.includes('dex') && 'with no benefit from cover',
    ]).join(', and '),
  )
}

export function saveSentences(
  step: SaveStep,
  context: Context,
  describe: DescribeSteps,
): Sentence[] {
  const { fail, badFail = [], half, success = [] } = step
  const roll = rollText(step, context)
  const inner = { ...context, save: step, isUnderOutcome: true }
  const onlyEnds = fail.length + badFail.length === 0 && isSame(success, [{ do: 'end' }])
  if (onlyEnds && context.effect)
    return [say(context.target, `${roll}, and a success ends ${context.effect}`)]
  const isLater = !!context.save
  const failures = [
    ...withOpeningClauses([isLater ? 'if that save fails' : 'on a failure'], describe(fail, inner)),
    ...withOpeningClauses(
      ['on a failure by 5 or more'],
      also(describe(badFail, inner), fail.length > 0),
    ),
  ]
  // After other rolls, "on a success" could mean one of those.
  const rollsAgain = flatten([...fail, ...badFail]).some(
    (one) => one.do === 'save' || (one.do === 'effect' && one.effect.escape?.dc),
  )
  const outcomes = [
    ...failures,
    ...withOpeningClauses(
      ['on a success'],
      step.stepsAside
        ? [
            say(
              context.target,
              `moves to a free space within 5 ft of ${context.owner}, and without one fails instead`,
            ),
          ]
        : [],
    ),
    ...withOpeningClauses(
      [
        rollsAgain
          ? 'if the first save succeeds'
          : isLater
            ? 'if that save succeeds'
            : 'on a success',
      ],
      continued(half ? halfOf(fail, context) : [], describe(success, inner)),
    ),
  ]
  return [
    say(context.target, outcomes.length > 0 ? roll : `${roll}, with no effect in a fight`),
    ...outcomes,
  ]
}

/** Shows that the sentences add to what came before, and don't replace it. */
export function also(sentences: readonly Sentence[], isAdded: boolean): Sentence[] {
  const [first, ...rest] = sentences
  const [clause, ...others] = first?.clauses ?? []
  if (!isAdded || !first || !clause || first.heading) return [...sentences]
  const predicate = clause.predicate.replace(/^(?:(?:is|can) )?/, '$&also ')
  return [{ ...first, clauses: [{ ...clause, predicate }, ...others] }, ...rest]
}

function facesText(lowest: number, highest: number, sides: number): string {
  if (lowest === highest) return `${lowest}`
  if (highest === sides) return `${lowest} or higher`
  return lowest === 1 ? `${highest} or lower` : `${lowest} to ${highest}`
}

/** Whether the top row of a table only rolls on the rest of it. */
function rollsOnTheRest(
  steps: readonly Step[],
  next: readonly Step[] | undefined,
  sides: number,
): boolean {
  return (
    steps.length > 0 &&
    steps.every(
      (step) => step.do === 'chance' && step.sides === sides - 1 && isSame(step.steps, next),
    )
  )
}

export function chanceSentences(
  step: ChanceStep,
  context: Context,
  describe: DescribeSteps,
): Sentence[] {
  const inner = { ...context, isUnderOutcome: true }
  const { sides } = step
  const upper = rowsOf(step)
  const rows = [...upper, { atLeast: 1, steps: upper.at(-1)?.otherwise ?? [] }]
  return [
    say(`a d${sides}`, 'is rolled'),
    ...rows.flatMap(({ atLeast, steps }, at) => {
      const faces = facesText(atLeast, (rows[at - 1]?.atLeast ?? sides + 1) - 1, sides)
      const outcome = rollsOnTheRest(steps, rows[at + 1]?.steps, sides)
        ? [
            say(
              'the die',
              `is rolled ${timesText(steps.length)} more, until it shows something else`,
            ),
          ]
        : describe(steps, inner)
      return withOpeningClauses([`on ${withArticle(faces)}`], outcome)
    }),
  ]
}
