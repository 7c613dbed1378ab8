import type { RollModifier } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Roll } from '@encounter-lab/rules-5e/schema/kinds.ts'
import { SKILLS } from '@encounter-lab/rules-5e/schema/terms.ts'
import { diceOf } from '@encounter-lab/tabletop/dice.ts'
import { anyOf, Grammar, type Rule, scoreOf, scoresOf, wordsIn } from '../grammar/grammar.ts'
import { compiledSeparately } from '../grammar/pattern.ts'
import { HAVE } from '../grammar/wording.ts'
import { DURATION, durationOf, OPTIONAL_DURATION } from '../phrases/durations.ts'
import { readTests } from '../phrases/test-phrases.ts'
import type { AbilityBuilder, Mutable, Tests } from '../prose/ability-builder.ts'
import { addModifiers } from './effects.ts'

type RollModifiers = Mutable<RollModifier>[]

const rollRule = (words: string, on: Roll[], when?: Tests): Rule<RollModifiers> => [
  words,
  (rolls) => rolls.push({ on: [...on], when }),
]

/** Adds a modifier for each ability score that is named, or one for all scores if none is. */
function addForEachScore(rolls: RollModifiers, on: Roll, scores: string): void {
  if (!scores) rolls.push({ on: [on] })
  else rolls.push(...scoresOf(scores).map((score) => ({ on: [on], score })))
}

const SAVES = '(?:all )?(?:<scores> )?saving throws'
const SENSE = '(?:sight|hearing|smell)'

const ROLL_RULES: readonly Rule<RollModifiers>[] = [
  rollRule('saving throws to maintain concentration', ['concentration']),

  [SAVES, (rolls, scores) => addForEachScore(rolls, 'save', scores)],
  rollRule('weapon attack rolls', ['attack'], [{ is: 'with', tags: ['weapon'] }]),
  rollRule('ranged attack rolls', ['attack'], [{ is: 'ranged' }]),
  rollRule('melee (?:weapon )?attack rolls', ['attack'], [{ is: 'melee' }]),
  [
    '(?:an |all |its )?(?:<score>-based )?attack rolls?',
    (rolls, score) => addForEachScore(rolls, 'attack', score),
  ],
  rollRule('(?:an |all )?ability checks?', ['check']),

  [
    `(?:<score> \\((${SKILLS.join('|')})\\)|(${SKILLS.join('|')})) checks(?: that rely on ${SENSE}(?:(?:,? (?:or|and) |, )${SENSE}){0,2})?`,
    (rolls, _, ...words) =>
      rolls.push({ on: ['check'], skill: wordsIn(words.join(' '), SKILLS)[0] }),
  ],
  ['<scores> checks', (rolls, scores) => addForEachScore(rolls, 'check', scores)],
  [
    '(?:<score>-based )?d20 tests',
    (rolls, score) =>
      rolls.push({ on: ['attack', 'save', 'check'], score: score ? scoreOf(score) : undefined }),
  ],
]

const ROLLS = new Grammar<RollModifiers>([...ROLL_RULES, ['and|or|on|as well as', () => true]])

const ROLL = anyOf(ROLL_RULES)

/** A list of kinds of roll, as one group. */
export const ROLL_LIST = compiledSeparately(
  `(${ROLL}(?:(?:,? (?:and|or|as well as) |, )(?:on )?${ROLL}){0,5})`,
)

function modifyRolls(
  builder: AbilityBuilder,
  list: string,
  change: Partial<Mutable<RollModifier>>,
  duration = '',
): boolean {
  const rolls: RollModifiers = []
  if (!ROLLS.readsAll(list, rolls)) return false
  const changed = rolls.map((roll) => ({
    ...roll,
    ...change,
    when: [...(roll.when ?? []), ...(change.when ?? [])],
  }))
  return addModifiers(builder, { rolls: changed }, duration)
}

const ADVANTAGE_OR_DISADVANTAGE = '(advantage|disadvantage)'
const advantageOf = (word: string): RollModifier['edge'] =>
  word.toLowerCase() as RollModifier['edge']

function modifyNextRoll(
  builder: AbilityBuilder,
  on: Roll,
  advantage: string,
  duration: string,
): boolean {
  const rolls: RollModifiers = [{ on: [on], edge: advantageOf(advantage), once: true }]
  const ending = durationOf(duration)
  return !!ending && builder.addEffect({ rolls, ...ending })
}

/** Advantage, disadvantage, and dice that are subtracted from rolls. */
export const ROLL_MODIFIER_CLAUSES: readonly Rule<AbilityBuilder>[] = [
  [
    `${HAVE} ${ADVANTAGE_OR_DISADVANTAGE} on (?:the|its) next (attack(?: roll)?|saving throw)(?: it makes)?${OPTIONAL_DURATION}`,
    (builder, advantage, roll, duration) =>
      modifyNextRoll(builder, /attack/i.test(roll) ? 'attack' : 'save', advantage, duration),
  ],
  [
    `the next attack roll (?:made )?against the target ${DURATION} has ${ADVANTAGE_OR_DISADVANTAGE}`,
    (builder, duration, advantage) => modifyNextRoll(builder, 'attacked', advantage, duration),
  ],
  [
    `${HAVE} ${ADVANTAGE_OR_DISADVANTAGE} on ${ROLL_LIST} (against a(?:ny)? creature(?: if| that)?|while) <phrase>`,
    (builder, advantage, list, link, phrase) => {
      const when = readTests(phrase, builder.ability.name, link.toLowerCase() === 'while')?.tests
      return !!when && modifyRolls(builder, list, { edge: advantageOf(advantage), when })
    },
  ],
  [
    `${HAVE} ${ADVANTAGE_OR_DISADVANTAGE} on ${ROLL_LIST}${OPTIONAL_DURATION}`,
    (builder, advantage, list, duration) =>
      modifyRolls(builder, list, { edge: advantageOf(advantage) }, duration),
  ],
  [
    `while in a <feet> emanation originating from §, § and its allies have ${ADVANTAGE_OR_DISADVANTAGE} on ${ROLL_LIST}, provided § doesn't have the incapacitated condition`,
    (builder, feet, advantage, list) =>
      modifyRolls(builder, list, { edge: advantageOf(advantage), aura: Number(feet) }),
  ],

  [
    `rolls <dice> whenever it makes ${ROLL_LIST} and subtracts … from the d20 test`,
    (builder, dice, list) => modifyRolls(builder, list, { penalty: diceOf(dice) }),
  ],
  [
    `(?:takes?|${HAVE}) a -<n> penalty (?:to|on) (AC and )?${ROLL_LIST}${OPTIONAL_DURATION}`,
    (builder, penalty, ac, list, duration) =>
      !builder.isPassiveTrait &&
      modifyRolls(builder, list, { penalty: diceOf(penalty) }, duration) &&
      (!ac || builder.amendEffect({ ac: -Number(penalty) })),
  ],
  [
    `attack rolls against (?:it|the (?:target|creature)) have ${ADVANTAGE_OR_DISADVANTAGE}${OPTIONAL_DURATION}`,
    (builder, advantage, duration) =>
      builder.subject === 'target' &&
      addModifiers(
        builder,
        { rolls: [{ on: ['attacked'], edge: advantageOf(advantage) }] },
        duration,
      ),
  ],
  [
    'subtracts <dice> from its damage rolls',
    (builder, dice) =>
      addModifiers(builder, { rolls: [{ on: ['damage'], penalty: diceOf(dice) }] }),
  ],
]
