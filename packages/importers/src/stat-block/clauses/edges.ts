import type { RollModifier } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Roll } from '@encounter-lab/rules-5e/schema/kinds.ts'
import { ABLE } from '@encounter-lab/rules-5e/schema/standard.ts'
import { SKILLS } from '@encounter-lab/rules-5e/schema/terms.ts'
import { diceOf } from '@encounter-lab/tabletop/dice.ts'
import { ENDING, endingOf, SPAN } from '../endings.ts'
import { readFacts } from '../facts.ts'
import { anyOf, conditionsOf, Grammar, type Rule, scoreOf, scoresOf, wordsIn } from '../grammar.ts'
import { shared } from '../pattern.ts'
import type { Mutable, Reading, Tests } from '../reading.ts'
import { HAVE } from '../wording.ts'
import { modify } from './effects.ts'

type Rolls = Mutable<RollModifier>[]

const rolling = (words: string, on: Roll[], when?: Tests): Rule<Rolls> => [
  words,
  (rolls) => rolls.push({ on: [...on], when }),
]

/** One for each of the scores, or one for all if none is named. */
function byScore(rolls: Rolls, on: Roll, scores: string, when?: Tests): void {
  if (!scores) rolls.push({ on: [on], when })
  else rolls.push(...scoresOf(scores).map((score) => ({ on: [on], score, when })))
}

const SAVES = '(?:all )?(?:<scores> )?saving throws'
const SENSE = '(?:sight|hearing|smell)'

const ROLL_RULES: readonly Rule<Rolls>[] = [
  rolling('saving throws to maintain concentration', ['concentration']),
  [
    `${SAVES} against (?:spells and (?:other )?magical effects|magic)`,
    (rolls, scores) => byScore(rolls, 'save', scores, [{ is: 'magical' }]),
  ],
  [
    `${SAVES}(?: made)? against (?:being <conditions>(,? (?:and|or) knocked (?:unconscious|prone))?|(?:effects that would knock it|being knocked) (prone))`,
    (rolls, scores, ...lists) =>
      byScore(rolls, 'save', scores, [
        { is: 'inflicts', conditions: conditionsOf(lists.join(' ')) },
      ]),
  ],
  [
    'saving throws against poison(, spells, and illusions)?(?:, as well as to resist being <conditions>)?',
    (rolls, spells, list) => {
      rolls.push({
        on: ['save'],
        when: [
          { is: 'inflicts', conditions: ['poisoned', ...conditionsOf(list)], types: ['poison'] },
        ],
      })
      if (spells) rolls.push({ on: ['save'], when: [{ is: 'spell' }] })
    },
  ],
  rolling(
    'saving throws against (?:any effect that turns|effects that turn) undead',
    ['save'],
    [{ is: 'by', names: ['Turn Undead'] }],
  ),
  [SAVES, (rolls, scores) => byScore(rolls, 'save', scores)],
  rolling('melee (?:weapon )?attack rolls', ['attack'], [{ is: 'melee' }]),
  [
    '(?:an |all |its )?(?:<score>-based )?attack rolls?',
    (rolls, score) => byScore(rolls, 'attack', score),
  ],
  rolling('(?:an |all )?ability checks?', ['check']),
  rolling('initiative (?:rolls|checks)', ['initiative']),
  [
    `(?:<score> \\((${SKILLS.join('|')})\\)|(${SKILLS.join('|')})) checks(?: that rely on ${SENSE}(?:(?:,? (?:or|and) |, )${SENSE}){0,2})?`,
    (rolls, _, ...words) =>
      rolls.push({ on: ['check'], skill: wordsIn(words.join(' '), SKILLS)[0] }),
  ],
  ['<scores> checks', (rolls, scores) => byScore(rolls, 'check', scores)],
  [
    '(?:<score>-based )?d20 tests',
    (rolls, score) =>
      rolls.push({ on: ['attack', 'save', 'check'], score: score ? scoreOf(score) : undefined }),
  ],
]

const ROLLS = new Grammar<Rolls>([...ROLL_RULES, ['and|or|on|as well as', () => true]])

const ROLL = anyOf(ROLL_RULES)

/** A list of kinds of roll, as one group. */
export const ROLL_WORDS = shared(
  `(${ROLL}(?:(?:,? (?:and|or|as well as) |, )(?:on )?${ROLL}){0,5})`,
)

function onRolls(
  reading: Reading,
  list: string,
  change: Partial<Mutable<RollModifier>>,
  span = '',
): boolean {
  const rolls: Rolls = []
  if (!ROLLS.reads(list, rolls)) return false
  const changed = rolls.map((roll) => ({
    ...roll,
    ...change,
    when: [...(roll.when ?? []), ...(change.when ?? [])],
  }))
  return modify(reading, { rolls: changed }, span)
}

const EDGE = '(advantage|disadvantage)'
const edgeOf = (word: string): RollModifier['edge'] => word.toLowerCase() as RollModifier['edge']

function forOneRoll(reading: Reading, on: Roll, edge: string, span: string): boolean {
  const rolls: Rolls = [{ on: [on], edge: edgeOf(edge), once: true }]
  return reading.begin({ rolls, ...endingOf(span) })
}

/** Advantage, disadvantage and dice on rolls. */
export const EDGE_CLAUSES: readonly Rule<Reading>[] = [
  [
    `${HAVE} ${EDGE} on (?:the next attack roll it makes|its next attack roll) ${ENDING}`,
    (reading, edge, span) => forOneRoll(reading, 'attack', edge, span),
  ],
  [
    `the next attack roll made against the target ${ENDING} has ${EDGE}`,
    (reading, span, edge) => forOneRoll(reading, 'attacked', edge, span),
  ],
  [
    `${HAVE} ${EDGE} on ${ROLL_WORDS} (against a(?:ny)? creature(?: if| that)?|while) <phrase>`,
    (reading, edge, list, link, phrase) => {
      const when = readFacts(phrase, reading.ability.name, link.toLowerCase() === 'while')?.tests
      return !!when && onRolls(reading, list, { edge: edgeOf(edge), when })
    },
  ],
  [
    `${HAVE} ${EDGE} on ${ROLL_WORDS}${SPAN}`,
    (reading, edge, list, span) => onRolls(reading, list, { edge: edgeOf(edge) }, span),
  ],
  [
    `while in a <feet> emanation originating from §, § and its allies have ${EDGE} on ${ROLL_WORDS}, provided § doesn't have the incapacitated condition`,
    (reading, feet, edge, list) =>
      onRolls(reading, list, { edge: edgeOf(edge), aura: Number(feet) }),
  ],
  [
    `attack rolls against § are made with ${EDGE} unless § has the incapacitated condition`,
    (reading, edge) =>
      reading.grant({ rolls: [{ on: ['attacked'], edge: edgeOf(edge), when: [ABLE] as Tests }] }),
  ],
  [
    `rolls <dice> whenever it makes ${ROLL_WORDS} and subtracts … from the d20 test`,
    (reading, dice, list) => onRolls(reading, list, { penalty: diceOf(dice) }),
  ],
  [
    'subtracts <dice> from its damage rolls',
    (reading, dice) => modify(reading, { rolls: [{ on: ['damage'], penalty: diceOf(dice) }] }),
  ],
]
