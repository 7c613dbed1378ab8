import type { EffectSpec } from '@encounter-lab/rules-5e/schema/effect.ts'
import { ABLE, conditionEffect } from '@encounter-lab/rules-5e/schema/standard.ts'
import type { SaveStep } from '@encounter-lab/rules-5e/schema/steps.ts'
import { partsOf, type Rule, scoresOf } from '../grammar.ts'
import { type Mutable, merge, type Reading, type Steps, type Tests } from '../reading.ts'
import { aimBy } from '../victims.ts'
import { TAKE, VICTIM } from '../wording.ts'
import {
  branchOfSave,
  IMMUNE_FOR_A_DAY,
  immunityTo,
  opened,
  repeatEachTurn,
  repeatOnce,
  spareTheImmune,
} from './rolls.ts'

const DEMAND =
  '(?:(?:must|has to|needs to|then|each|also) ){0,3}(?:succeeds? (?:on|at)|succeed|makes?(?: on)?|pass(?:es)?|rolls?)'

const SAVE = '(?:an? )?(?:DC ?<n> <scores> saving throw|<scores> saving throw,? \\(?DC ?<n>\\)?)'

const MANNER =
  "(?: \\(target's choice\\))?(?: against (this magic|disease|poison|being (?:magically )?(?:petrified|charmed|frightened|poisoned)))?(, unless § is incapacitated| if § isn't incapacitated(?: and can see the creature)?)?"

/** What comes straight after is what a failure brings. */
const OR_ELSE =
  '(,? or(?= )|[,:](?= \\(?\\d))?(?:,?(?= (falling|becoming|being) [^.]{1,100} on a fail)|)'

/** The tests that decide who must save, to which an immunity may be added. */
function gateOf(reading: Reading, victims: string): Tests | undefined {
  if (victims && !/^(?:each|one) (?:creature|target)$/i.test(victims))
    return aimBy(reading, victims)
  const { holder, branch, steps, isAimed, subject } = reading
  if (!isAimed || (subject === 'self' && !victims)) return undefined
  if (branch?.steps === steps) return branch.when
  return (steps === holder.steps && steps.length === 0 && holder.target?.when) || []
}

function readSave(reading: Reading, ...groups: string[]): boolean {
  const [victims = '', dc, scores, laterScores = '', laterDc, against = '', ifAble, ...orElse] =
    groups
  const gate = gateOf(reading, victims)
  if (!gate) return false
  const step: Mutable<SaveStep> = {
    do: 'save',
    scores: scoresOf(scores || laterScores),
    dc: Number(dc || laterDc),
    fail: [],
  }
  // Cover does nothing against what comes with a hit.
  if (reading.attack && step.scores[0] === 'dex') step.ignoresCover = true
  const { holder, branch, steps: beside } = reading
  const isGated = [holder.when, holder.target?.when, branch?.when].includes(gate) || !!victims
  if (!reading.act(isGated ? step : { do: 'if', when: gate, steps: [step] })) return false
  if (ifAble) gate.push(ABLE as Tests[number])
  if (/magic$/i.test(against) && !reading.attack) reading.ability.magical = true
  reading.save = { step, beside, gate }
  reading.effect = undefined
  reading.enter(reading.nowhere)
  if (orElse.some(Boolean)) reading.steps = step.fail
  return true
}

const isHarmful = ({ save }: Reading): boolean =>
  !!save?.step.fail.some((step) => step.do === 'damage')

function halve(reading: Reading): boolean {
  if (!reading.save || !isHarmful(reading)) return false
  reading.save.step.half = true
  return true
}

const isPassed = ({ save, steps }: Reading): boolean => !!save && steps === save.step.success

/** With `onEnd`, the immunity also follows the effect. */
function grantImmunity(reading: Reading, onEnd = ''): boolean {
  const { save, mainEffect } = reading
  if (!save || (onEnd && !mainEffect)) return false
  const immunity = (): Steps => [{ do: 'effect', effect: immunityTo(reading) }]
  opened(save.step, 'success').push(...immunity())
  if (onEnd && mainEffect) merge(mainEffect, { after: immunity() })
  return spareTheImmune(reading)
}

/** Goes with the poison's own damage, or with the blow if there is no save. */
function knockOutByPoison(reading: Reading): boolean {
  const { save, attack, ability } = reading
  const effect = (): Mutable<EffectSpec> => ({
    ...(conditionEffect('poisoned') as Mutable<EffectSpec>),
    name: ability.name,
    conditions: ['poisoned', 'paralyzed'],
    blockedByImmunityTo: 'poisoned',
  })
  const outcomes = save
    ? [save.step.fail, ...(save.step.half ? [opened(save.step, 'success')] : [])]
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
const ONE = `(?:the|a|that) ${VICTIM}`
const REPEAT = '(?:(?:can|may|must) repeat|repeats) (?:the save|this saving throw)'
const ENDING_IT =
  'ending the (?:effect|(?:[a-z]{5,13} )?condition)(?: on itself| early)? (?:on a success(?:ful save)?|with a successful save)'

export const SAVE_LABELS: readonly Rule<Reading>[] = [
  [
    `((?:each|every|any|all|one|up to|creatures|a creature(?= that starts)) [^.]{0,250}?)(?:,? ${DEMAND}|:) ${SAVE}${MANNER}${OR_ELSE}`,
    readSave,
  ],
  [`()(?:(?:${DEMAND}|forcing (?:it|them) to make) )?${SAVE}${MANNER}${OR_ELSE}`, readSave],
  [
    `${TAKE}(?= [^.]{1,200}? ${FAILURE})`,
    (reading) => {
      const { save, block, nowhere } = reading
      if (!save || block !== nowhere || save.step.fail.length > 0) return false
      reading.steps = save.step.fail
      return true
    },
  ],
  [
    `${REPEAT} at the end of its next turn\\. on a success, the effect ends(?: on the ${VICTIM})?\\. on a failure,`,
    (reading) => repeatOnce(reading) && branchOfSave((_, { relapse }) => relapse)(reading),
  ],
  [
    `(?:${FAILURE}|if ${ONE} fails(?: the save)?),|(?<=\\. )(?:${FAILURE}|fail:|${ONE} that fails(?: the save)?(?! by))`,
    branchOfSave(({ step }) => step.fail),
  ],
  [
    `(?:${SUCCESS}|if the save is successful|if ${ONE} succeeds),|(?<=\\. )${SUCCESS}`,
    branchOfSave(({ step }) => opened(step, 'success')),
  ],
  [
    `if (?:the save fails|${ONE} fails(?: the save)?) by 5 or more,`,
    branchOfSave(({ step }) => opened(step, 'badFail')),
  ],
]

export const SAVE_CLAUSES: readonly Rule<Reading>[] = [
  [
    `(?:${TAKE} )?<damage> \\(DC <n> <score>(?: saving throw)?(?: for)? half\\)`,
    (reading, damage, dc, score) => {
      if (!readSave(reading, '', dc, score, '', '', '', '', 'or')) return false
      reading.add({ do: 'damage', parts: partsOf(damage) })
      reading.steps = reading.nowhere
      return halve(reading)
    },
  ],
  [
    `${FAILURE}(?<!(?:^|\\. )${FAILURE})`,
    (reading) => {
      const { save, steps } = reading
      if (!save || steps !== save.step.fail) return false
      reading.block = save.beside
      reading.steps = reading.nowhere
      return true
    },
  ],
  [`(?:or )?${HALF} ${SUCCESS}|\\(${HALF} ${SUCCESS}\\)|save for half`, halve],
  [HALF, (reading) => isPassed(reading) && halve(reading)],
  [
    "isn't (?:knocked prone|pushed(?: back| away)?|<conditions>)(?: or (?:knocked prone|pushed))?|suffers no other effects?",
    isPassed,
  ],
  [
    `${REPEAT} (?:at the end of|on) (?:each of )?its turns(, with disadvantage if § is within line of sight)?(?:, ${ENDING_IT}|\\. on a success, the effect ends)`,
    repeatEachTurn,
  ],
  [
    `(?:if ${ONE}'s saving throw is successful|(?:when|if) it succeeds on (?:a|the) saving throw)( or the effect ends for it)?, (?:${ONE}|it) ${IMMUNE_FOR_A_DAY}`,
    grantImmunity,
  ],
  [
    `${ONE} that (?:succeeds on the save|successfully saves) ${IMMUNE_FOR_A_DAY}`,
    (reading) => grantImmunity(reading),
  ],
  [
    `${ONE} that succeeds on the save is immune to the … of all … (?:\\(but not …\\) |and … )?for the next 24 hours`,
    (reading) => {
      const isGranted = grantImmunity(reading)
      // Whichever of its kind has caused it.
      if (isGranted) Object.assign(reading.save?.gate.at(-1) ?? {}, { mine: undefined })
      return isGranted
    },
  ],
  [
    '(?:if the poison damage reduces the target to 0 hit points, the target|a creature reduced to 0 hit points by …) is stable but poisoned for 1 hour, even after regaining hit points, and (?:is )?paralyzed while poisoned in this way',
    knockOutByPoison,
  ],
]
