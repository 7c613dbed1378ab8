import type { EffectSpec } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { SaveStep } from '@encounter-lab/rules-5e/schema/steps.ts'
import { type Rule, scoreOf } from '../grammar.ts'
import { type Mutable, merge, type Reading, type Steps, type Tests } from '../reading.ts'
import { aimBy } from '../victims.ts'

/** A save with no victims of its own is made by whoever the text was already about. */
function readSave(reading: Reading, score = '', dc = '', victims = ''): boolean {
  const isNested = victims === '' || /^the triggering creature$/i.test(victims)
  if (isNested && !reading.isAimed) return false
  const inBranch = reading.branch?.steps === reading.steps ? reading.branch.when : undefined
  const nestedGate: Tests | undefined = victims ? reading.holder.when : inBranch
  const gate = isNested ? (nestedGate ?? []) : aimBy(reading, victims)
  const step: Mutable<SaveStep> = {
    do: 'save',
    scores: [scoreOf(score)],
    dc: Number(dc),
    fail: [],
  }
  // Cover does nothing against what comes with a hit.
  if (victims === '' && step.scores[0] === 'dex') step.ignoresCover = true
  const needsGate = isNested && !nestedGate
  if (!gate || !reading.act(needsGate ? { do: 'if', when: gate, steps: [step] } : step))
    return false
  reading.save = { step, beside: reading.steps, gate }
  return true
}

export const branchOfSave =
  (steps: (save: NonNullable<Reading['save']>, reading: Reading) => Steps | undefined) =>
  (reading: Reading): boolean => {
    const block = reading.save && steps(reading.save, reading)
    if (block) reading.enter(block)
    return !!block
  }

export function opened(step: Mutable<SaveStep>, key: 'badFail' | 'success'): Steps {
  step[key] ??= []
  return step[key]
}

/** Labels, which the words that they govern follow at once. */
export const ROLL_LABELS: readonly Rule<Reading>[] = [
  ['(?:first )?failure:', branchOfSave(({ step }) => step.fail)],
  ['second failure:', branchOfSave((_, { relapse }) => relapse)],
  ['failure by 5 or more:', branchOfSave(({ step }) => opened(step, 'badFail'))],
  ['success:', branchOfSave(({ step }) => opened(step, 'success'))],
  ['failure or success:', branchOfSave(({ beside }) => beside)],
]

function repeatSave(reading: Reading, fail: Steps): Mutable<SaveStep> | undefined {
  const step = reading.save?.step
  return step && { do: 'save', scores: step.scores, dc: step.dc, fail }
}

export function repeatEachTurn(reading: Reading, inSight = ''): boolean {
  const save = repeatSave(reading, [])
  if (!save || !reading.effect || !reading.mainEffect) return false
  if (inSight) save.disadvantageWhen = [{ is: 'inView' }]
  merge(reading.mainEffect, {
    triggers: [{ on: 'turnEnd', steps: [{ ...save, success: [{ do: 'end' }] }] }],
  })
  return true
}

/** One more save, after which the effect is gone or has given way to a worse one. */
export function repeatOnce(reading: Reading): boolean {
  const relapse: Steps = []
  const save = repeatSave(reading, relapse)
  if (!save || !reading.amend({ triggers: [{ on: 'turnEnd', steps: [save, { do: 'end' }] }] }))
    return false
  reading.relapse = relapse
  return true
}

export const IMMUNE_FOR_A_DAY =
  "(?:is|becomes) immune to (?:(?:§'s|this|the) )?… for (?:the next )?24 hours"

export function immunityTo({ ability }: Reading): Mutable<EffectSpec> {
  return { name: `Immune to ${ability.name}`, needsSource: 'alive' }
}

export function spareTheImmune(reading: Reading): boolean {
  const names = [immunityTo(reading).name]
  return !!reading.save?.gate.push({ is: 'under', names, mine: true, not: true })
}

const ON_SUCCESS = ', ending the effect on itself on a success'

export const ROLL_CLAUSES: readonly Rule<Reading>[] = [
  ['(?:response, )?<score> saving throw: DC <n>(?:, ?([^.]{1,300}))?(?=\\.)', readSave],
  [
    '(?:is subjected to the following effect|must make the following saving throw)',
    (reading) => {
      reading.block = reading.steps
    },
  ],
  [
    'half damage(?: only)?',
    ({ save, block }) =>
      !!save && block === save.step.success && Object.assign(save.step, { half: true }),
  ],
  [`repeats the save at the end of each of its turns${ON_SUCCESS}`, repeatEachTurn],
  [`at the end of each of its turns, the target repeats the save${ON_SUCCESS}`, repeatEachTurn],
  [
    'after 1 minute, it succeeds automatically',
    (reading) => reading.amend({ until: { edge: 'end', of: 'bearer', turns: 10 } }),
  ],
  ['(?:at which point|when) it repeats the save', repeatOnce],
  [
    `repeats the save at the end of its next turn(?: if it is still <conditions>)?${ON_SUCCESS}`,
    repeatOnce,
  ],
  [
    IMMUNE_FOR_A_DAY,
    (reading) => !!reading.save && reading.begin(immunityTo(reading)) && spareTheImmune(reading),
  ],
]
