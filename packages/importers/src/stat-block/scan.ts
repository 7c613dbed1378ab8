import { AFFLICTION_CLAUSES, AFFLICTION_LABELS } from './clauses/afflictions.ts'
import { ASIDE_CLAUSES } from './clauses/asides.ts'
import { ATTACK_CLAUSES, ATTACK_LABELS } from './clauses/attacks.ts'
import { CASTING_CLAUSES, CASTING_LABELS } from './clauses/casting.ts'
import { DEED_CLAUSES, DEED_LABELS } from './clauses/deeds.ts'
import { EDGE_CLAUSES } from './clauses/edges.ts'
import { EFFECT_CLAUSES, EFFECT_LABELS } from './clauses/effects.ts'
import { HARM_CLAUSES } from './clauses/harm.ts'
import { HOLD_CLAUSES } from './clauses/holds.ts'
import { REACTION_CLAUSES, REACTION_LABELS } from './clauses/reactions.ts'
import { RIDER_CLAUSES, RIDER_LABELS } from './clauses/riders.ts'
import { ROLL_CLAUSES, ROLL_LABELS } from './clauses/rolls.ts'
import { SAVE_CLAUSES, SAVE_LABELS } from './clauses/saves.ts'
import { SCENE_LABELS } from './clauses/scenes.ts'
import { SHAPE_CLAUSES } from './clauses/shapes.ts'
import { SIGNATURE_CLAUSES } from './clauses/signatures.ts'
import { SPELL_LIST_CLAUSES, SPELL_LISTS } from './clauses/spell-lists.ts'
import { STANCE_CLAUSES } from './clauses/stances.ts'
import { STATE_CLAUSES, STATE_LABELS } from './clauses/states.ts'
import { TRAIT_CLAUSES, TRAIT_LABELS } from './clauses/traits.ts'
import { readFacts } from './facts.ts'
import { Grammar, type Rule } from './grammar.ts'
import type { Reading } from './reading.ts'
import { markNames, unmark } from './routine-names.ts'
import { ROUTINE_CLAUSES, ROUTINE_LABELS } from './routines.ts'

/** A clause counts only if it is read to its end. */
const BOUNDARY = '(?=[.,;:]|$|(?<=--)| and[ ,]| but | or | plus | on a fail| \\(half)'

const JOINERS: readonly Rule<Reading>[] = [
  [
    "(?:(§)(?:'s)?|the (?:target|creature)(?:'s)?|that (?:target|creature)|target:?(?= is | takes | must | DC)|a creature(?= dies| has))(?!\\w)",
    (reading, self) => {
      reading.subject = self ? 'self' : 'target'
    },
  ],
  [
    // After a save, this is whoever made it.
    'an? (?:affected )?(?:target|creature)|the affected (?:target|creature)',
    (reading) => !!reading.save && Object.assign(reading, { subject: 'target' }),
  ],
  ['magically', ({ ability, attack }) => !!attack || Object.assign(ability, { magical: true })],
  ['and|but|its|it|also|then', () => true],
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
      ...SIGNATURE_CLAUSES,
      ...AFFLICTION_CLAUSES,
      ...STANCE_CLAUSES,
      ...ATTACK_CLAUSES,
      ...ROLL_CLAUSES,
      ...SAVE_CLAUSES,
      ...RIDER_CLAUSES,
      ...REACTION_CLAUSES,
      ...TRAIT_CLAUSES,
      ...HOLD_CLAUSES,
      ...EFFECT_CLAUSES,
      ...STATE_CLAUSES,
      ...EDGE_CLAUSES,
      ...HARM_CLAUSES,
      ...SPELL_LIST_CLAUSES,
      ...CASTING_CLAUSES,
      ...SHAPE_CLAUSES,
      ...DEED_CLAUSES,
    ],
    BOUNDARY,
  ),
  new Grammar(SPELL_LISTS, ''),
  new Grammar([
    ...ATTACK_LABELS,
    ...ROLL_LABELS,
    ...SAVE_LABELS,
    ...AFFLICTION_LABELS,
    ...RIDER_LABELS,
    ...STATE_LABELS,
    ...REACTION_LABELS,
    ...TRAIT_LABELS,
    ...EFFECT_LABELS,
    ...CASTING_LABELS,
    ...DEED_LABELS,
    ...SCENE_LABELS,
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
const GOVERNING =
  /saving throw|DC ?\d+ \w+ save|attack(?: roll)?:|to hit\b|following effect|trigger:|failure:|success:/i

/** Reads clause after clause, and returns the stretches that no rule accounts for. The last grammar has the words that lead up to a clause. */
function scan(text: string, grammars: readonly Grammar<Reading>[], reading: Reading): string[] {
  const unread: string[] = []
  const clauses = grammars.slice(0, -1)
  let clauseStart = 0
  for (let at = 0; at < text.length; ) {
    if (/[ ,;.]/.test(text.charAt(at))) {
      if (text[at] === '.') reading.endSentence()
      if (text[at] === '.' || clauseStart === at) clauseStart = at + 1
      at++
      continue
    }
    let clauseEnd: number | undefined
    for (const grammar of clauses) clauseEnd ??= grammar.step(text, at, reading)
    const next = clauseEnd ?? grammars.at(-1)?.step(text, at, reading)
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

export const scanProse = (text: string, reading: Reading): string[] => scan(text, PROSE, reading)

export function scanRoutine(text: string, reading: Reading): string[] {
  return scan(markNames(text, reading.surroundings.names), ROUTINE, reading).map(unmark)
}
