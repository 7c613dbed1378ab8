import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import { allSteps } from '@encounter-lab/rules-5e/schema/walk.ts'
import { partsOf, regexOf, scoresOf } from '../grammar/grammar.ts'
import { findTargets } from '../phrases/target-phrases.ts'
import { applyTargets } from '../phrases/targets.ts'
import type { AbilityBuilder } from './ability-builder.ts'
import { AT_ITS_DEATH, HAPPENS_LATER } from './opening.ts'

const SAVE = regexOf('(?<!escape )DC ?<n> <scores>\\b(?! check| \\()')
const DAMAGE = regexOf('<damage>')

/** Damage or a save with these words comes later, or is about something else. */
const NOT_AT_ONCE =
  /to hit|\battack against|at (?:the (?:start|end)|its next)|for (?:each|every)|\bper\b|regurgitat|following/i

/** Its first save and its first damage, if those belong together. */
function firstSaveAndDamage(
  text: string,
): { save: RegExpExecArray; damage: RegExpExecArray } | undefined {
  const [save, damage] = [SAVE.exec(text), DAMAGE.exec(text)]
  if (!save || !damage) return undefined
  const [from, to] = [Math.min(save.index, damage.index), Math.max(save.index, damage.index)]
  const between = text.slice(from, to)
  const [after = ''] = text.slice(to).split('.')
  const [, nextSentence, ...further] = between.split('. ')
  // In a sentence of its own, the second has to say that it is an outcome of the first.
  const areLinked =
    nextSentence === undefined
      ? !/ or (?:be|become)s? /.test(between)
      : further.length === 0 &&
        (from === save.index ? /fail/i : /success|half/i).test(nextSentence + after) &&
        !/^(?:on a )?success/i.test(nextSentence)
  const timing = text.slice(0, from) + between.split(' and ')[0] + after.split(/[,;]| and /)[0]
  return areLinked && !NOT_AT_ONCE.test(timing) && !HAPPENS_LATER.test(timing)
    ? { save, damage }
    : undefined
}

/** Whether the text has a save against damage that the ability, as it was read, does not play. */
export function lacksItsSave(ability: Ability, text: string): boolean {
  const steps = allSteps(ability).map((step) => step.do)
  const takesAction = !['passive', 'reaction'].includes(ability.cost)
  const isPlayed = steps.includes('attack') || (steps.includes('save') && steps.includes('damage'))
  return (
    takesAction &&
    !isPlayed &&
    !ability.casting &&
    !AT_ITS_DEATH.test(text) &&
    !!firstSaveAndDamage(text)
  )
}

/**
 * For a text that can't be followed clause by clause: plays its targets, its first save and its first
 * damage, and nothing else.
 */
export function readBareSave(text: string, builder: AbilityBuilder): string[] {
  const { save, damage } = firstSaveAndDamage(text) ?? {}
  if (!save || !damage) return [text]
  const phrase = findTargets(
    text.slice(0, Math.min(save.index, damage.index)),
    builder.ability.name,
  )
  const targets = {
    ...phrase,
    tests: [],
    turnEdge: undefined,
    onEntry: undefined,
    centre: undefined,
  }
  if (!applyTargets(builder, { ...targets, quantity: phrase.quantity ?? 'one' }, true))
    return [text]
  builder.addSteps({
    do: 'save',
    dc: Number(save[1]),
    scores: scoresOf(save[2] ?? ''),
    fail: [{ do: 'damage', parts: partsOf(damage[0]) }],
    ...(/\bhal(?:f|ve)/i.test(text.slice(damage.index)) && { half: true }),
  })
  builder.dependsOnUnreadWords = true
  builder.noteMissing('Only its first save and damage are played.')
  return [text]
}
