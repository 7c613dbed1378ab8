import { SCORE_NAMES, SIZES } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import { capitalized, listText } from '../words.ts'
import type { Context } from './context.ts'
import { amountText } from './costs.ts'
import { crText } from './creature.ts'
import { plainName, underClause } from './markers.ts'
import { type Clause, clausesText, phrase, withArticle, withoutBlanks } from './sentences.ts'
import { LIGHT_TEXT, TAG_TEXT } from './terms.ts'

type Single = Exclude<Test, { is: 'any' }>

/** A subject, what holds of it, and the opposite where a plain "not" would read badly. */
type Claim = readonly [subject: string, holds: string, fails?: string]

export function either(names: readonly string[]): string {
  return listText(names.map(capitalized), 'or')
}

export function causesText(names: readonly string[]): string {
  return listText(
    names.map((name) => name.replace(/^The /, 'the ')),
    'or',
  )
}

export function inflictedText({ conditions, types }: Extract<Test, { is: 'inflicts' }>): string {
  const dangers = [
    conditions.length && `being ${either(conditions)}`,
    types && `${listText(types, 'or')} damage`,
  ]
  return `against ${withoutBlanks(dangers).join(' or ')}`
}

export function tagsText({ tags }: Extract<Test, { is: 'with' | 'swung' }>): string {
  return listText(
    tags.map((tag) => TAG_TEXT[tag]),
    'or',
  )
}

function underClaim(names: readonly string[], who: string, context: Context): Claim {
  const [name = ''] = names
  if (names.length > 1) return [who, `has ${listText(names, 'or')}`]
  const { subject, predicate } = underClause(name, who, context)
  return [subject, predicate]
}

// biome-ignore format: one line for each word of the vocabulary
function claimOf(test: Single, context: Context): Claim {
  const { owner, target } = context
  const [who, other] = test.self ? [owner, target] : [target, owner]
  switch (test.is) {
    case 'bloodied': return [who, 'is Bloodied']
    case 'hasTemporaryHp': return [who, 'has temporary HP', 'has no temporary HP']
    case 'hurt': return [who, 'is missing any HP', 'has all its HP']
    case 'dead': return [who, 'is dead', 'is alive']
    case 'armored': return [who, 'is wearing armour']
    case 'weaponUnder': return ['the weapon', `has ${listText(test.names.map(plainName), 'or')}`]
    case 'hasWeapon': return [who, `is holding its ${test.name}`]
    case 'armed': return [who, 'is holding a weapon']
    case 'plainWeapon': return [who, 'is holding a nonmagical weapon']
    case 'heldWeapon': return ['the attack', 'is made with a weapon that is held']
    case 'metalArmor': return [who, 'is wearing metal armour']
    case 'metalWeapon': return [who, 'is holding a metal weapon']
    case 'carriesPlainMetalWeapon': return [who, 'is carrying a nonmagical metal weapon']
    case 'nonmagicalWeapon': return ['the attack', 'is made with a nonmagical weapon']
    case 'recentlyDead': return [who, 'has died within the last minute', 'hasn’t died within the last minute']
    case 'inPit': return [who, 'is in a pit']
    case 'needsLight': return [who, 'is in darkness that it can’t see in']
    case 'shapeShifted': return [who, 'is shape-shifted']
    case 'forgoneAdvantage': return ['the attacker', 'has given up advantage', 'hasn’t given up advantage']
    case 'forcesMovement': return ['a failure', 'would move it', 'wouldn’t move it']
    case 'moved': return [who, `has moved at least ${test.feet} ft this turn`]
    case 'somatic': return ['the spell', 'has a somatic component']
    case 'massive': return ['the damage', 'is enough to kill outright']
    case 'seesVictim': return [who, 'can see that happen', 'can’t see that happen']
    case 'byAlly': return [`${owner} or an ally`, 'is the source']
    case 'nearZone': return [who, `is within ${test.feet} ft of ${plainName(test.name)}`]
    case 'inZone': return [who, `is in the area of ${plainName(test.name)}`]
    case 'ground': return ['the ground', `is ${listText(test.kinds, 'or')}`]
    case 'cr': return [who, `has a challenge rating or level of at least ${crText(test.atLeast)}`]
    case 'hands': return [who, `has ${test.atLeast === 1 ? 'a hand' : 'both hands'} free`]
    case 'left': return [who, `has at least ${amountText({ pool: test.pool, amount: test.atLeast })} left`]
    case 'lapsing': return [listText(test.names, 'or'), 'is about to end']
    case 'mobile': return [who, 'can move']
    case 'swims': return [who, 'has a Swim Speed', 'has no Swim Speed']
    case 'seeing': return [who, `can see ${other}`]
    case 'inView': return [who, `is in line of sight of ${other}`]
    case 'foe': return [who, 'is a foe']
    case 'flanked': return [who, `is within 5 ft of an ally of ${other} who isn’t Incapacitated`]
    case 'firstRound': return ['the fight', 'is in its first round']
    case 'ownTurn': return [who, 'is taking its turn']
    case 'itself': return [target, `is ${owner}`]
    case 'unmoved': return [who, 'hasn’t moved this turn', 'has moved this turn']
    case 'fresh': return [who, 'hasn’t taken its action this turn', 'has taken its action this turn']
    case 'yetToAttack': return [who, 'has yet to make its first attack roll this turn', 'has made an attack roll this turn']
    case 'undeceived': return [who, `can perceive ${other} with blindsight or truesight`]
    case 'immuneToSleep': return [who, 'is immune to magical sleep', 'isn’t immune to magical sleep']
    case 'hasLanguage': return [who, 'understands a language', 'understands no language']
    case 'sleepless': return [who, 'doesn’t sleep', 'needs sleep']
    case 'blindTo': return [who, `can’t see where ${other} is`, `can see where ${other} is`]
    case 'blindedByZone': return [who, 'is in fog or darkness that it can’t see in']
    case 'dominated': return [who, 'is dominated', 'is not dominated']
    case 'twoSizesLarger': return [who, `is two or more sizes larger than ${other}`, `is at most one size larger than ${other}`]
    case 'hasDamaged': return ['the attack', 'has dealt damage already', 'has dealt no damage yet']
    case 'immuneToAttack': return ['the attack', 'can deal no damage', 'can deal damage']
    case 'byWord': return ['the cause', `is ${withArticle(listText(test.names, 'or'))}`]
    case 'hasHealed': return ['the spell', 'has restored HP', 'has restored no HP']
    case 'ethereal': return [who, 'is on the Ethereal Plane']
    case 'aloft': return [who, 'is in the air']
    case 'unstarted': return [who, 'hasn’t had a turn yet', 'has had a turn']
    case 'surprised': return [who, 'is surprised']
    case 'advantage': case 'disadvantage': return ['the roll', `has ${test.is}`]
    case 'attack': return ['the cause', 'is an attack']
    case 'opportunity': return ['the attack', 'is an opportunity attack']
    case 'spell': return ['the cause', 'is a spell']
    case 'magical': return ['the cause', 'is magical']
    case 'by': return ['the cause', `is ${causesText(test.names)}`]
    case 'byOwner': return [owner, 'is the source']
    case 'atOwner': return [context.owner, 'is its target', 'isn’t its target']
    case 'victimWithin': return ['the creature under threat', `is within ${test.feet} ft of ${context.owner}`]
    case 'naturalTwenty': return ['the d20', 'shows a 20', 'doesn’t show a 20']
    case 'fumble': return ['the d20', 'shows a 1', 'doesn’t show a 1']
    case 'doubles': return ['two damage dice', 'show the same number', 'never show the same number']
    case 'negated': return ['the attempt', 'has failed', 'hasn’t failed']
    case 'harmless': return ['the attack', 'deals no damage', 'deals damage']
    case 'critical': return ['the hit', 'is a critical hit']
    case 'melee': case 'ranged': return ['the attack', `is a ${test.is} attack`]
    case 'dropped': return ['the damage', `reduces ${target} to 0 HP`, `leaves ${target} above 0 HP`]
    case 'wasBloodied': return [context.triggerEvent === 'wounds' ? target : context.subject, 'was already Bloodied']
    case 'size': return [who, `is ${capitalized(test.atMost)} or smaller`, `is ${capitalized(SIZES[SIZES.indexOf(test.atMost) + 1] ?? test.atMost)} or larger`]
    case 'hp': return [who, `has ${test.atMost} HP${test.atMost > 0 ? ' or fewer' : ''}`, `has at least ${test.atMost + 1} HP`]
    case 'spentBonusAction': return [who, 'has taken a Bonus Action this turn', 'hasn’t taken a Bonus Action this turn']
    case 'slot': return ['the spell', `is cast with a level ${test.level} slot`]
    case 'face': return ['the d20', `shows ${test.atLeast} or more`, `shows less than ${test.atLeast}`]
    case 'blow': return ['the damage', `is ${test.atMost} or less`, `is more than ${test.atMost}`]
    case 'type': return [who, `is ${withArticle(either(test.types))}`]
    case 'condition': return test.self && test.mine && test.conditions.join() === 'grappled' ? [target, `is grappling ${owner}`] : [who, phrase('is', either(test.conditions), test.mine && `by ${other}`)]
    case 'under': return underClaim(test.names, who, context)
    case 'form': return [who, `is in ${listText(test.names.map((name) => name.replace(/ form$/, '')), 'or')} form`]
    case 'named': return [who, `is ${withArticle(listText(test.names, 'or'))}`]
    case 'light': return [who, `is in ${listText(test.levels.map((level) => LIGHT_TEXT[level]), 'or')}`]
    case 'within': return [target, `is within ${test.feet} ft`, `is more than ${test.feet} ft away`]
    case 'charged': return [other, `has just moved at least ${test.feet} ft straight toward ${who}`]
    case 'close': return [test.by > 0 ? `a difference of ${test.by}` : 'that', 'changes the outcome', 'doesn’t change the outcome']
    case 'damage': return ['the damage', `is ${listText(test.types, 'or')}`]
    case 'took': return [who, phrase(`has taken ${test.atLeast} or more`, listText(test.types ?? [], 'or'), 'damage this turn')]
    case 'with': return ['the attack', `is made with ${tagsText(test)}`]
    case 'swung': return [who, `has attacked with ${test.names ? `its ${listText(test.names, 'or')}` : tagsText(test)} in its Attack action this turn`]
    case 'holding': return [who, `is maintaining ${listText(test.names.map(plainName), 'or')}`]
    case 'saving': return ['the save', `is made with ${listText(test.scores.map((score) => SCORE_NAMES[score]), 'or')}`]
    case 'inflicts': return ['the save', `is ${inflictedText(test)}`]
  }
}

const NEGATIONS: readonly (readonly [RegExp, string])[] = [
  [/^(is|was)\b/, '$1n’t'],
  [/^can\b/, 'can’t'],
  [/^has (?=just|taken|used|been|attacked)/, 'hasn’t '],
  [/^has\b/, 'doesn’t have'],
  [/^(\w+)s\b/, 'doesn’t $1'],
]

function negated(predicate: string): string {
  const [verb, negation] = NEGATIONS.find(([verb]) => verb.test(predicate)) ?? [/^/, 'not ']
  return predicate.replace(verb, negation)
}

/** A roll that is this close or closer is any that a new d20 could turn. */
const ANY_REROLL = 19

/** It only keeps the rules from offering what can't work, or from counting a bonus twice. */
function goesWithoutSaying(test: Test): boolean {
  if (test.not) return test.is === 'hasDamaged'
  return test.is === 'any'
    ? test.tests.some(goesWithoutSaying)
    : test.is === 'close' && test.by >= ANY_REROLL
}

/** The tests as a flat list that must all hold: "not either" is "neither". */
export function simplified(tests: readonly Test[] = []): Test[] {
  return tests.flatMap((test): Test[] => {
    if (goesWithoutSaying(test)) return []
    if (test.is !== 'any' || !test.not) return [test]
    return simplified(test.tests.flatMap((one) => opposite([one])))
  })
}

/** The test that holds whenever one of these does not. */
export function opposite(tests: readonly Test[]): Test[] {
  const flipped = tests.map(({ not, ...rest }): Test => (not ? rest : { ...rest, not: true }))
  return flipped.length === 1 ? flipped : [{ is: 'any', tests: flipped }]
}

export function testClause(test: Test, context: Context): Clause {
  if (test.is === 'any') {
    const options = test.tests.map((one) => testClauses([one], context))
    const [first] = options.flat()
    const areSingle = options.every(({ length }) => length === 1)
    if (first && areSingle && options.flat().every(({ subject }) => subject === first.subject))
      return {
        ...first,
        predicate: clausesText(
          options.flat().map((one) => ({ ...one, subject: '' })),
          'or',
        ),
      }
    const predicate = areSingle
      ? clausesText(options.flat(), 'or')
      : options.map((clauses) => clausesText(clauses)).join(', or else ')
    return { subject: 'either', predicate }
  }
  const [subject, holds, fails = negated(holds)] = claimOf(test, context)
  return { subject, predicate: test.not ? fails : holds }
}

/** Alternatives come last, where it is plain how far they reach. */
function testClauses(tests: readonly Test[] | undefined, context: Context): Clause[] {
  return simplified(tests)
    .sort((one, other) => Number(one.is === 'any') - Number(other.is === 'any'))
    .map((test) => testClause(test, context))
}

/** "if …", or nothing. */
export function ifClause(tests: readonly Test[] | undefined, context: Context): string {
  const clauses = testClauses(tests, context)
  const [first] = clauses
  if (!first) return ''
  return `if ${clauses.length === 1 && first.subject === 'either' ? first.predicate : clausesText(clauses)}`
}
