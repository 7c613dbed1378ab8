import type { AttackStep, SaveStep } from '../../../rules/fifth/vocabulary/steps.ts'
import { readFacts } from '../facts.ts'
import { type Rule, scoreOf } from '../grammar.ts'
import type { Draft, Reading, Steps, Tests } from '../reading.ts'
import { aimBy } from '../victims.ts'

const optional = (feet: string): number | undefined => (feet ? Number(feet) : undefined)

function readAttack(reading: Reading, ...groups: string[]): boolean {
  const [bonus, edge = '', reach = '', range = '', longRange = ''] = groups
  const facts = readFacts(edge, reading.ability.name)
  const step: Draft<AttackStep> = {
    do: 'attack',
    bonus: Number(bonus),
    reach: optional(reach),
    range: optional(range),
    longRange: optional(longRange),
    advantageWhen: facts?.tests,
    hit: [],
  }
  if (!facts || !(reach || range) || !reading.isUntouched || !reading.act(step)) return false
  reading.enter(step.hit)
  reading.reach = step.reach ?? step.range ?? 5
  return true
}

/** A save with no victims of its own is made by whoever the text was already about. */
function readSave(reading: Reading, score = '', dc = '', victims = ''): boolean {
  const isNested = victims === '' || /^the triggering creature$/i.test(victims)
  if (isNested && !reading.isAimed) return false
  const inBranch = reading.branch?.steps === reading.steps ? reading.branch.when : undefined
  const nestedGate: Tests | undefined = victims ? reading.holder.when : inBranch
  const gate = isNested ? (nestedGate ?? []) : aimBy(reading, victims)
  const step: Draft<SaveStep> = { do: 'save', scores: [scoreOf(score)], dc: Number(dc), fail: [] }
  // Cover does nothing against what comes with a hit.
  if (victims === '' && step.scores[0] === 'dex') step.ignoresCover = true
  const needsGate = isNested && !nestedGate
  if (!gate || !reading.act(needsGate ? { do: 'if', when: gate, steps: [step] } : step))
    return false
  reading.save = { step, beside: reading.steps, gate }
  return true
}

const branchOfSave =
  (steps: (save: NonNullable<Reading['save']>, reading: Reading) => Steps | undefined) =>
  (reading: Reading): boolean => {
    const block = reading.save && steps(reading.save, reading)
    if (block) reading.enter(block)
    return !!block
  }

function opened(step: Draft<SaveStep>, key: 'badFail' | 'success'): Steps {
  step[key] ??= []
  return step[key]
}

/** Labels, which the words that they govern follow at once. */
export const ROLL_LABELS: readonly Rule<Reading>[] = [
  [
    '(?:melee or ranged|melee|ranged) attack roll: <signed>(?: to hit)?(?: \\(with advantage (?:if )?([^)]+)\\))?, (?:reach <feet>)?(?: or )?(?:range <n>(?:/<n>)? feet)?\\. hit:',
    readAttack,
  ],
  ['(?:first )?failure:', branchOfSave(({ step }) => step.fail)],
  ['second failure:', branchOfSave((_, { relapse }) => relapse)],
  ['failure by 5 or more:', branchOfSave(({ step }) => opened(step, 'badFail'))],
  ['success:', branchOfSave(({ step }) => opened(step, 'success'))],
  ['failure or success:', branchOfSave(({ beside }) => beside)],
]

function repeatSave(reading: Reading, fail: Steps): Draft<SaveStep> | undefined {
  const step = reading.save?.step
  return step && { do: 'save', scores: step.scores, dc: step.dc, fail }
}

function repeatEachTurn(reading: Reading): boolean {
  const save = repeatSave(reading, [])
  if (!save) return false
  return reading.amend({
    triggers: [{ on: 'turnEnd', steps: [{ ...save, success: [{ do: 'end' }] }] }],
  })
}

/** One more save, after which the effect is gone or has given way to a worse one. */
function repeatOnce(reading: Reading): boolean {
  const relapse: Steps = []
  const save = repeatSave(reading, relapse)
  if (!save || !reading.amend({ triggers: [{ on: 'turnEnd', steps: [save, { do: 'end' }] }] }))
    return false
  reading.relapse = relapse
  return true
}

const ON_SUCCESS = ', ending the effect on itself on a success'

export const ROLL_CLAUSES: readonly Rule<Reading>[] = [
  ['(?:response, )?<score> saving throw: DC <n>(?:, ([^.]{1,300}))?(?=\\.)', readSave],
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
    `repeats the save at the end of its next turn(?: if it is still \\w+)?${ON_SUCCESS}`,
    repeatOnce,
  ],
  [
    "is immune to §'s [\\w' ]+ for (?:the next )?24 hours",
    (reading) => {
      const name = `Immune to ${reading.ability.name}`
      if (!reading.save || !reading.begin({ name, needsSource: 'alive' })) return false
      return reading.save.gate.push({ is: 'under', names: [name], mine: true, not: true })
    },
  ],
]
