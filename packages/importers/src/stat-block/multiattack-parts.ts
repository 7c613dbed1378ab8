import type { Multiattack, MultiattackPart } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { AbilityBuilder, Mutable, Steps, Tests } from './ability-builder.ts'
import { countOf } from './grammar.ts'
import { optionsOf } from './multiattack-names.ts'

type Part = Mutable<MultiattackPart>

export const COUNT = '(?:\\d{1,2}|one|two|three|four|five|six|seven|eight)'

/** A Multiattack beyond these limits is surely a typo, and would be slow to evaluate. */
const MOST_USES = 20
const MOST_MULTIATTACKS = 20

const TIMES: Readonly<Record<string, number>> = { '': 1, a: 1, an: 1, once: 1, twice: 2, thrice: 3 }
export const timesOf = (word: string): number =>
  TIMES[word.toLowerCase()] ?? countOf(word.replace(/ times/i, ''))
const usesIn = (parts: readonly Part[]): number => parts.reduce((sum, { count }) => sum + count, 0)

/** Replaces the latest Multiattack with one copy for each alternative, with those parts added. */
export function addAlternatives(
  { ability }: AbilityBuilder,
  alternatives: readonly Part[][],
): boolean {
  const multiattacks = ability.multiattacks ?? []
  const before = multiattacks.at(-1)?.parts ?? []
  const isValid = (parts: Part[]): boolean =>
    usesIn([...before, ...parts]) <= MOST_USES &&
    parts.every(({ count, options }) => count > 0 && options.length > 0)
  if (alternatives.length === 0 || !alternatives.every(isValid)) return false
  ability.multiattacks = [
    ...multiattacks.slice(0, -1),
    ...alternatives.map((parts) => ({ parts: structuredClone([...before, ...parts]) })),
  ]
  return true
}

export function addPart(builder: AbilityBuilder, count: string, list: string): boolean {
  return addAlternatives(builder, [[{ count: timesOf(count), options: optionsOf(builder, list) }]])
}

/**
 * "Three attacks: one with its bite and two with its claws". Each alternative must add up to the
 * total.
 */
export function addItemizedParts(builder: AbilityBuilder, total = '', list = ''): boolean {
  const alternatives: Part[][] = []
  for (const alternative of list.split(new RegExp(`,? or (?=${COUNT} )`, 'i'))) {
    const parts = alternative.split(/,? and |, /i).map((words) => ({
      count: countOf(words.split(' ')[0] ?? ''),
      options: optionsOf(builder, words),
    }))
    const last = alternatives.at(-1)?.at(-1)
    if (usesIn(parts) === countOf(total)) alternatives.push(parts)
    else if (parts.length === 1 && last && last.count === parts[0]?.count)
      last.options.push(...parts[0].options)
    else return false
  }
  return addAlternatives(builder, alternatives)
}

/**
 * Adds a Multiattack for each way to replace `count` attacks with an option from `list`. If `only`
 * names attacks, only those can be replaced.
 */
export function addReplacement(
  builder: AbilityBuilder,
  count: string,
  only: string,
  list: string,
  when?: Tests,
): boolean {
  const { multiattacks } = builder.ability
  const [options, named] = [optionsOf(builder, list), optionsOf(builder, only)]
  if (!multiattacks || options.length === 0) return false
  const swap = ({ parts }: Mutable<Multiattack>, part: Part): Mutable<Multiattack>[] => {
    const kept = parts.map((one) =>
      one === part ? { ...one, count: one.count - timesOf(count) } : one,
    )
    if (part.count < timesOf(count) || (only && !part.options.some((one) => named.includes(one))))
      return []
    return [{ parts: [...kept.filter((one) => one.count > 0), { count: 1, options }], when }]
  }
  const more = multiattacks.flatMap((multiattack) =>
    multiattack.parts.flatMap((part) => swap(multiattack, part)),
  )
  return (
    more.length > 0 &&
    multiattacks.length + more.length <= MOST_MULTIATTACKS &&
    !!multiattacks.push(...more)
  )
}

export function allowReplacingAny(builder: AbilityBuilder, list: string): boolean {
  const parts = builder.ability.multiattacks?.flatMap((multiattack) => multiattack.parts)
  const options = optionsOf(builder, list)
  for (const part of parts ?? []) part.options = [...part.options, ...options]
  return !!parts && options.length > 0
}

/**
 * For an order of attacks that Multiattack parts can't express. It becomes an ordinary action's
 * steps.
 */
export function useInSequence(
  builder: AbilityBuilder,
  first: string,
  rest: (options: string[]) => Steps,
): boolean {
  const options = optionsOf(builder, first)
  return (
    options.length > 0 &&
    !builder.ability.multiattacks &&
    builder.addSteps({ do: 'use', options }, ...rest(options))
  )
}

/** For "1d4 attacks": the uses after the first, nested so that each total is equally likely. */
export function randomExtraUses(options: string[], sides: number): Steps {
  const steps: Steps = [
    { do: 'use', options },
    ...(sides > 2 ? randomExtraUses(options, sides - 1) : []),
  ]
  return [{ do: 'chance', sides, atLeast: 2, steps }]
}
