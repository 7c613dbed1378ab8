import type { Ability, Cost } from '../../rules/fifth/vocabulary/ability.ts'
import { takesEffect } from '../../rules/fifth/vocabulary/support.ts'
import { CASTING_CLAUSES, CASTING_LABELS } from './clauses/casting.ts'
import { DEED_CLAUSES, DEED_LABELS } from './clauses/deeds.ts'
import { EFFECT_CLAUSES, EFFECT_LABELS } from './clauses/effects.ts'
import { HARM_CLAUSES } from './clauses/harm.ts'
import { HOLD_CLAUSES } from './clauses/holds.ts'
import { REACTION_CLAUSES, REACTION_LABELS } from './clauses/reactions.ts'
import { ROLL_CLAUSES, ROLL_LABELS } from './clauses/rolls.ts'
import { SHAPE_CLAUSES } from './clauses/shapes.ts'
import { TRAIT_CLAUSES, TRAIT_LABELS } from './clauses/traits.ts'
import { readFacts } from './facts.ts'
import { Grammar, type Rule, SELF } from './grammar.ts'
import { ASIDE_CLAUSES, isIdle, needsWater } from './idle.ts'
import { Reading, type Surroundings } from './reading.ts'
import { markNames, ROUTINE_CLAUSES, ROUTINE_LABELS, unmark } from './routines.ts'
import { tidy } from './tidy.ts'
import { readTitle } from './title.ts'

/** One named paragraph of a stat block. */
export interface Entry {
  readonly cost: Cost
  readonly title: string
  readonly text: string
}

/** A clause counts only if it is read to its end. */
const BOUNDARY = '(?=[.,;:]|$| and | but | or )'

const JOINERS: readonly Rule<Reading>[] = [
  [
    "(?:(§)(?:'s)?|the (?:target|creature)(?:'s)?|a creature(?= dies| has))(?!\\w)",
    (reading, self) => {
      reading.subject = self ? 'self' : 'target'
    },
  ],
  ['(?:and|but|its?|also|then)\\b', () => true],
]

function otherwise(reading: Reading): boolean {
  const { branch } = reading
  if (!branch) return false
  branch.otherwise = []
  reading.steps = branch.otherwise
  return true
}

function provided(reading: Reading, word = '', phrase = ''): boolean {
  const isWhile = word.toLowerCase() === 'while'
  const facts = readFacts(phrase, reading.ability.name, isWhile || reading.subject === 'self')
  if (!facts || (isWhile && reading.isAimed)) return false
  if (!isWhile) reading.subject = 'target'
  if (reading.isStanding || !reading.isUntouched || reading.isAimed)
    return reading.when(facts.tests)
  reading.subject = 'self'
  return !!reading.holder.when.push(...facts.tests)
}

/** Clauses first, since many begin with words that would also open a condition or name a subject. */
const PROSE = [
  new Grammar(
    [
      ...ASIDE_CLAUSES,
      ...ROLL_CLAUSES,
      ...REACTION_CLAUSES,
      ...TRAIT_CLAUSES,
      ...HOLD_CLAUSES,
      ...EFFECT_CLAUSES,
      ...HARM_CLAUSES,
      ...CASTING_CLAUSES,
      ...SHAPE_CLAUSES,
      ...DEED_CLAUSES,
    ],
    BOUNDARY,
  ),
  new Grammar([
    ...ROLL_LABELS,
    ...REACTION_LABELS,
    ...TRAIT_LABELS,
    ...EFFECT_LABELS,
    ...CASTING_LABELS,
    ...DEED_LABELS,
    ['otherwise', otherwise],
    ['(if|while) <phrase>,', provided],
    ...JOINERS,
  ]),
]

const ROUTINE = [
  new Grammar(ROUTINE_CLAUSES, BOUNDARY),
  new Grammar([...ROUTINE_LABELS, ...JOINERS]),
]

/** What follows these depends on them, so it is not read without them. */
const GOVERNING = /saving throw|attack roll:|following effect|trigger:|failure:|success:/i

/** Reads clause after clause, and returns the stretches that no rule accounts for. */
function scan(text: string, grammars: readonly Grammar<Reading>[], reading: Reading): string[] {
  const unread: string[] = []
  let clauseStart = 0
  for (let at = 0; at < text.length; ) {
    if (/[ ,;.]/.test(text.charAt(at))) {
      if (text[at] === '.') reading.endSentence()
      if (text[at] === '.' || clauseStart === at) clauseStart = at + 1
      at++
      continue
    }
    const clauseEnd = grammars[0]?.step(text, at, reading)
    const next = clauseEnd ?? grammars[1]?.step(text, at, reading)
    if (next !== undefined) {
      at = next
      if (clauseEnd !== undefined) clauseStart = at
      continue
    }
    const stop = text.indexOf('.', at)
    at = stop < 0 || GOVERNING.test(text.slice(at, stop)) ? text.length : stop
    unread.push(text.slice(clauseStart, at))
    reading.effect = undefined
    reading.subject = undefined
  }
  return unread
}

/** Without its moment, or outside a trigger of a trait, a step would never run. */
function isStranded({ cost, on, steps }: Ability): boolean {
  return cost === 'reaction' && !on && !!steps?.length
}

/** `text` has `SELF` for the creature, which `selfName` stands for again in what was not understood. */
export function readEntry(entry: Entry, surroundings: Surroundings, selfName: string): Ability {
  const titled = readTitle(entry)
  const { name, cost } = titled
  if (needsWater(entry.text)) return { name, cost }
  const reading = new Reading(titled, surroundings)
  const unread =
    name.toLowerCase() === 'multiattack'
      ? scan(markNames(entry.text, surroundings.names), ROUTINE, reading).map(unmark)
      : scan(entry.text, PROSE, reading)
  const ability = tidy(reading.ability)
  if (!takesEffect(ability) && !ability.casting && isIdle(entry.text)) return { name, cost }
  const quote = (words: string): string =>
    `Not understood: “${words.replaceAll(SELF, selfName).replace(/\.$/, '')}”.`
  if (isStranded(ability)) return { name, cost, missing: [quote(entry.text)] }
  const missing = [...(ability.missing ?? []), ...unread.map(quote)]
  return missing.length > 0 ? { ...ability, missing } : ability
}
