import { ABLE, conditionEffect } from '../../../rules/fifth/standard.ts'
import type {
  EffectSpec,
  Modifiers,
  Roll,
  RollModifier,
} from '../../../rules/fifth/vocabulary/effect.ts'
import type { Hindrance } from '../../../rules/fifth/vocabulary/terms.ts'
import { ENDING, endingOf, SPAN, WHILE_GRAPPLED } from '../endings.ts'
import { readFacts } from '../facts.ts'
import { anyOf, conditionsOf, diceOf, Grammar, type Rule, scoreOf } from '../grammar.ts'
import type { Draft, Reading, Tests } from '../reading.ts'
import { aimBy } from '../victims.ts'

/** Gives the subject something: for good in a trait, or else in the effect at hand or a new one. */
export function modify(reading: Reading, modifiers: Draft<Modifiers>, span = ''): boolean {
  if (reading.isStanding) return span === '' && reading.grant(modifiers)
  if (span.toLowerCase() === WHILE_GRAPPLED) {
    return reading.effect?.hinge === 'grappled' && reading.amend(modifiers)
  }
  const ending = endingOf(span)
  if (!ending) return false
  if (reading.mode === 'within') {
    return span === '' && reading.subject === 'target' && reading.amend(modifiers)
  }
  const joins = reading.mode === 'open' && reading.subject === 'target'
  if (!(joins ? reading.amend(modifiers) : reading.begin(modifiers))) return false
  reading.mode = span === '' && reading.subject === 'target' ? 'open' : 'plain'
  return reading.amend(ending)
}

function inflict(reading: Reading, list = '', span = ''): boolean {
  const conditions = conditionsOf(list)
  const lasting = conditions.filter((condition) => condition !== 'prone')
  if (lasting.length > 0 && !modify(reading, { conditions: lasting }, span)) return false
  if (lasting.length === conditions.length) return true
  const prone = conditionEffect('prone') as Draft<EffectSpec>
  return (lasting.length > 0 || span === '') && reading.add({ do: 'effect', effect: prone })
}

const hinders = (words: string, ...hindrances: Hindrance[]): Rule<Reading> => [
  `${words}${SPAN}`,
  (reading, span) => modify(reading, { hindrances: [...hindrances] }, span),
]

type Rolls = Draft<RollModifier>[]

const rolling = (words: string, on: Roll[], when?: Tests): Rule<Rolls> => [
  words,
  (rolls) => rolls.push({ on: [...on], when }),
]

const ROLL_RULES: readonly Rule<Rolls>[] = [
  rolling('saving throws to maintain concentration', ['concentration']),
  rolling('saving throws against spells and other magical effects', ['save'], [{ is: 'magical' }]),
  rolling('saving throws', ['save']),
  rolling('melee attack rolls', ['attack'], [{ is: 'melee' }]),
  rolling('(?:an )?attack rolls?', ['attack']),
  rolling('(?:an )?ability checks?', ['check']),
  [
    '(?:<score>-based )?d20 tests',
    (rolls, score) =>
      rolls.push({ on: ['attack', 'save', 'check'], score: score ? scoreOf(score) : undefined }),
  ],
]

const ROLLS = new Grammar<Rolls>([...ROLL_RULES, ['and|or', () => true]])

const ROLL = anyOf(ROLL_RULES)
const ROLL_WORDS = `(${ROLL}(?:(?: and | or |, )${ROLL})*)`

function onRolls(
  reading: Reading,
  list: string,
  change: Partial<Draft<RollModifier>>,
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

/** The words after "While poisoned," or the like describe the effect that came before. */
function reopen(reading: Reading, condition = ''): boolean {
  const [hinge] = conditionsOf(condition)
  if (!reading.effect || (hinge && !reading.effect.conditions?.includes(hinge))) return false
  reading.effect.hinge ??= hinge
  reading.mode = 'within'
  reading.subject = 'target'
  return true
}

export const EFFECT_LABELS: readonly Rule<Reading>[] = [
  ['while (?:it has the )?<conditions>(?: condition)?,', reopen],
  ['until this poison ends,', (reading) => reopen(reading, 'poisoned')],
  [
    '(?:until the (?:grapple|curse) ends|while (?:§ is )?(?:cursed|wounded|swallowed|attached)|in addition),|a swallowed creature(?= has)',
    (reading) => reopen(reading),
  ],
  [
    `${ENDING},(?= the target)`,
    (reading, span) => {
      reading.subject = 'target'
      return reading.begin({ ...endingOf(span) }) && reopen(reading)
    },
  ],
]

export const EFFECT_CLAUSES: readonly Rule<Reading>[] = [
  [
    `has the <conditions> condition, which ends early ${ENDING}`,
    (reading, list, span) => {
      if (reading.mode !== 'within') return false
      reading.mode = 'plain'
      return reading.begin({ conditions: conditionsOf(list), tied: true, ...endingOf(span) })
    },
  ],
  [`has the <conditions> conditions?(?:,? instead of the \\w+ condition,?)?${SPAN}`, inflict],
  [
    `(each [^,.]{1,200}?) has the <conditions> conditions?${SPAN}`,
    (reading, victims, list, span) => !!aimBy(reading, victims) && inflict(reading, list, span),
  ],
  [
    `(?:this effect (?:lasts|ends for the target)|the wound closes) ${ENDING}`,
    (reading, span) => reading.amend({ ...endingOf(span) }),
  ],
  [
    '(?:gains 1|has 1) exhaustion level',
    (reading) => reading.begin(conditionEffect('exhaustion') as Draft<EffectSpec>),
  ],
  [
    `is cursed${SPAN}`,
    (reading, span) =>
      reading.begin({ name: `Curse of ${reading.ability.name}`, ...endingOf(span) }),
  ],
  [
    "receives an infernal wound(?: if it doesn't have one)?",
    (reading) => {
      const name = 'Infernal wound'
      return reading.when([{ is: 'under', names: [name], not: true }]) && reading.begin({ name })
    },
  ],
  [
    "if the cursed target drops to 0 hit points, it instead becomes an? ([\\w ]+?) under the GM's control and has <n> hit points",
    (reading, creature, hp) =>
      reading.amend({
        triggers: [
          { on: 'dropping', steps: [{ do: 'kill' }, { do: 'summon', creature, hp: Number(hp) }] },
        ],
      }),
  ],
  [
    'is suffocating( unless it can breathe water)?',
    (reading, inWater) => {
      const effect = { ...conditionEffect('exhaustion'), tied: true } as Draft<EffectSpec>
      const names = ['Amphibious', 'Limited Amphibiousness', 'Water Breathing']
      const when: Tests = inWater ? [{ is: 'under', names, not: true }] : []
      return modify(reading, {
        triggers: [{ on: 'turnEnd', when, steps: [{ do: 'effect', effect }] }],
      })
    },
  ],
  hinders("can't take a bonus action or reaction", 'noBonusActions', 'noReactions'),
  hinders("can't take reactions", 'noReactions'),
  hinders("can't regain hit points or gain temporary hit points", 'noHealing', 'noTemporaryHp'),
  hinders("can't regain hit points", 'noHealing'),
  hinders("can't teleport", 'noTeleport'),
  hinders("can't cast spells with a verbal component", 'silenced'),
  hinders('can take either an action or a bonus action on its turn, not both', 'actionOrBonus'),
  hinders('can move or take one action on its turn, not both', 'moveOrAct'),
  hinders('speed is halved', 'halfSpeed'),
  hinders('speed is 0', 'noSpeed'),
  hinders('is transported to a harmless demiplane', 'banished'),
  [
    `speed decreases by <feet>${SPAN}`,
    (reading, feet, span) => modify(reading, { speed: -Number(feet) }, span),
  ],
  [
    `(?:takes a <signed> penalty to AC|AC increases by <n>)${SPAN}`,
    (reading, penalty, bonus, span) => modify(reading, { ac: Number(penalty || bonus) }, span),
  ],
  [
    `has ${EDGE} on the next attack roll it makes ${ENDING}`,
    (reading, edge, span) => forOneRoll(reading, 'attack', edge, span),
  ],
  [
    `the next attack roll made against the target ${ENDING} has ${EDGE}`,
    (reading, span, edge) => forOneRoll(reading, 'attacked', edge, span),
  ],
  [
    `has ${EDGE} on ${ROLL_WORDS} (against a(?:ny)? creature (?:if|that)|while) <phrase>`,
    (reading, edge, list, link, phrase) => {
      const when = readFacts(phrase, reading.ability.name, link.toLowerCase() === 'while')?.tests
      return !!when && onRolls(reading, list, { edge: edgeOf(edge), when })
    },
  ],
  [
    `has ${EDGE} on ${ROLL_WORDS}${SPAN}`,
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
    `rolls <dice> whenever it makes ${ROLL_WORDS} and subtracts [\\w ]+ d20 test`,
    (reading, dice, list) => onRolls(reading, list, { penalty: diceOf(dice) }),
  ],
  [
    'subtracts <dice> from its damage rolls',
    (reading, dice) => modify(reading, { rolls: [{ on: ['damage'], penalty: diceOf(dice) }] }),
  ],
]
