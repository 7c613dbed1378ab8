import type { RollModifier } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Roll } from '@encounter-lab/rules-5e/schema/kinds.ts'
import { CONDITIONS, CREATURE_TYPES, SKILLS } from '@encounter-lab/rules-5e/schema/terms.ts'
import { diceOf } from '@encounter-lab/tabletop/dice.ts'
import { addModifiers } from '../clauses/effects.ts'
import {
  conditionsOf,
  damageTypesOf,
  Grammar,
  type Rule,
  SELF,
  scoresOf,
  wordsIn,
} from '../grammar/grammar.ts'
import { SOCIAL_CHECK } from '../noncombat/topics.ts'
import { CIRCUMSTANCE_RULES, readAfter, readCircumstance } from '../phrases/circumstances.ts'
import { DURATION, durationOf, OPTIONAL_DURATION } from '../phrases/durations.ts'
import type { TestCollector } from '../phrases/test-phrases.ts'
import type { AbilityBuilder, Mutable, Tests } from '../prose/ability-builder.ts'

type AttackKind = 'melee' | 'ranged' | 'opportunity'
type Modifier = Mutable<RollModifier> & { when: Tests }

/** What a phrase such as "attack rolls and Wisdom checks while it is flying" says. */
interface RollPhrase extends TestCollector {
  readonly builder: AbilityBuilder
  rolls: Modifier[]
  /** The rolls that words such as "against poison" apply to, which are not yet in `rolls`. */
  latest: Modifier[]
  /** The tests of `latest`, or after "while" those of every roll. */
  tests: Tests
  readonly shared: Tests
  /** Whether a further kind of roll starts a new `latest`. */
  isQualified: boolean
}

function closeLatest(phrase: RollPhrase): void {
  const own = phrase.tests === phrase.shared ? [] : phrase.tests
  phrase.rolls.push(...phrase.latest.map((roll) => ({ ...roll, when: [...roll.when, ...own] })))
  Object.assign(phrase, { latest: [], tests: [], isQualified: false })
}

function addRolls(
  phrase: RollPhrase,
  on: Roll[],
  scores = '',
  more: Partial<Modifier> = {},
): boolean {
  if (phrase.tests === phrase.shared) return false
  if (phrase.isQualified || phrase.tests.length > 0) closeLatest(phrase)
  for (const roll of on)
    for (const score of scores ? scoresOf(scores) : [undefined])
      phrase.latest.push({ on: [roll], score, when: [], ...structuredClone(more) })
  return true
}

const isSave = ({ on }: Modifier): boolean => on[0] === 'save'

/** Limits the latest saves. No check is made against an effect, so a plain one beside them is dropped. */
function against(phrase: RollPhrase, test: Tests[number]): boolean {
  const saves = phrase.latest.filter(isSave)
  if (saves.length === 0) return false
  for (const save of saves) {
    // "Against poison and spells" means either.
    const [other] = save.when
    save.when = [other ? { is: 'any', tests: [other, test] } : test]
  }
  phrase.latest = phrase.latest.filter(({ on, skill }) => skill || on[0] !== 'check')
  phrase.isQualified = true
  return true
}

/** A check to escape is one of these two. */
function toEscape(phrase: RollPhrase, words: string): boolean {
  const conditions = /restrain/i.test(words)
    ? (['grappled', 'restrained'] as const)
    : (['grappled'] as const)
  const isHeld: Tests = [{ is: 'condition', conditions: [...conditions], self: true }]
  phrase.latest = phrase.latest.flatMap((roll): Modifier[] => {
    if (isSave(roll)) return [{ ...roll, when: [{ is: 'inflicts', conditions: [...conditions] }] }]
    const skills = roll.skill ? [roll.skill] : (['athletics', 'acrobatics'] as const)
    return skills.map((skill) => ({ ...roll, skill, when: isHeld }))
  })
  phrase.isQualified = true
  return phrase.latest.every(({ on }) => on[0] !== 'attack')
}

const SENSE = '(?:sight|hearing|smell|scent|taste)'
const CONDITION = `(?:knocked )?(?:${CONDITIONS.join('|')})`
const AGAINST = '(?:(?:made )?(?:against|vs\\.?|to (?:resist|avoid)) )?'
const SKILL = `(?:${SKILLS.join('|')})`

const ROLLS = new Grammar<RollPhrase>([
  [
    '(?:(?:constitution )?saving throws (?:made )?to maintain (?:its )?concentration|concentration checks)(?: on (?:a spell|spells))?',
    (phrase) => addRolls(phrase, ['concentration']),
  ],
  [
    '(?:<scores> )?(?:ability )?checks and saving throws',
    (phrase, scores) => addRolls(phrase, ['check', 'save'], scores),
  ],
  [
    '(?:<scores> )?(?:saving throws|a saving throw)',
    (phrase, scores) => addRolls(phrase, ['save'], scores),
  ],
  ['initiative(?: rolls| checks)?', (phrase) => addRolls(phrase, ['initiative'])],
  [
    `(?:<score> \\((${SKILL})\\)|(${SKILL}))(?: checks?)?(?: (?:that rely|relying|based) on ${SENSE}(?:,? (?:or |and )?${SENSE}){0,3})?(?: \\(\\+\\d+ in total\\))?(?: (?:made |it makes )?to hide| it makes| made)?`,
    (phrase, _, ...words) =>
      addRolls(phrase, ['check'], '', { skill: wordsIn(words.join(' '), SKILLS)[0] }),
  ],
  [`${SOCIAL_CHECK}(?: checks?)?`, (phrase) => addRolls(phrase, [])],
  ['(?:<scores>|ability) checks?', (phrase, scores) => addRolls(phrase, ['check'], scores)],
  [
    'opportunity attacks',
    (phrase) => addRolls(phrase, ['attack'], '', { when: [{ is: 'opportunity' }] }),
  ],
  [
    '(melee |ranged )?(?:weapon )?attack(?: rolls?|s)(?: it makes)?',
    (phrase, range) =>
      addRolls(phrase, ['attack'], '', {
        when: range ? [{ is: /^m/i.test(range) ? 'melee' : 'ranged' }] : [],
      }),
  ],
  [
    '([a-z]{3,20}) attack(?: rolls?|s)',
    (phrase, name) => {
      const names = phrase.builder.resolveNames(name)
      return !!names && addRolls(phrase, ['attack'], '', { when: [{ is: 'by', names }] })
    },
  ],
  [
    '(?:made )?to (?:avoid or )?escape (?:from )?(a grapple|grapples|being grappled)( or (?:end the restrained condition|being restrained|restraints))?',
    (phrase, ...words) => toEscape(phrase, words.join()),
  ],
  [
    `${AGAINST}(?:(?:all )?(?:other )?spells (?:and|or) (?:other )?magic(?:al)? effects|magic(?:al effects)?)`,
    (phrase) => against(phrase, { is: 'magical' }),
  ],
  [
    `${AGAINST}(?:(?:spells (?:and|or) )?effects that (?:would )?(?:move|push|pull) it(?: against its will)?(?: along the ground)?|being (?:moved|pushed|pulled|shoved)(?: against its will)?)`,
    (phrase) => against(phrase, { is: 'forcesMovement' }),
  ],
  [
    '(?:and|or) (?:knock it|knocked) prone',
    (phrase) => against(phrase, { is: 'inflicts', conditions: ['prone'] }),
  ],
  [
    'against (?:effects|attacks) (?:that )?it can see(?:, such as traps and spells)?',
    (phrase) => against(phrase, { is: 'seeing', self: true }),
  ],
  [`${AGAINST}spells(?:,? and illusions)?`, (phrase) => against(phrase, { is: 'spell' })],
  [
    `${AGAINST}(?:any )?(?:effects? that turns? undead|turn undead(?: effects)?|being turned)`,
    (phrase) => against(phrase, { is: 'by', names: ['Turn Undead'] }),
  ],
  [
    `${AGAINST}(?:(?:spells (?:and|or) )?effects that (?:would )?(?:knock it|make it|cause it to be|leave it) |being |becoming |the )(${CONDITION}(?:,? (?:and |or )?(?:being )?${CONDITION}){0,9})(?: conditions?)?`,
    (phrase, list) => against(phrase, { is: 'inflicts', conditions: conditionsOf(list) }),
  ],
  [
    `${AGAINST}(?:(charm)|fear)(?: effects)?`,
    (phrase, charm) =>
      against(phrase, { is: 'inflicts', conditions: [charm ? 'charmed' : 'frightened'] }),
  ],
  [
    `${AGAINST}poisons?(?! damage)`,
    (phrase) => against(phrase, { is: 'inflicts', conditions: ['poisoned'], types: ['poison'] }),
  ],
  [
    `${AGAINST}(?:(?:spells (?:and|or) )?effects that deal )?<damageTypes> damage`,
    (phrase, types) =>
      against(phrase, { is: 'inflicts', conditions: [], types: damageTypesOf(types) }),
  ],
  // Nothing that a party has causes these.
  ['(?:and|or) diseases?', ({ isQualified, latest }) => isQualified && latest.some(isSave)],
  [
    '(?:against|to (?:find|locate)(?: (?:and|or) track)?)(?! (?:\\w+ ){0,2}(?:attack|check|sav))(?: an?| any| all)?',
    (phrase) => phrase.latest.length > 0 && Object.assign(phrase, { isSelf: false }),
  ],
  [
    '(?:(while|as long as)|if|when)(?=( it)\\b|)',
    (phrase, isWhile, it) => {
      const isOfOpponent = !isWhile && !phrase.isSelf
      // After an opponent has been named, "it" could be either creature.
      if (isOfOpponent && it) return false
      if (phrase.tests !== phrase.shared) closeLatest(phrase)
      return Object.assign(phrase, { tests: phrase.shared, isSelf: !isOfOpponent })
    },
  ],
  [
    '(?:and |as well as )?on',
    (phrase) => phrase.tests !== phrase.shared && (closeLatest(phrase) ?? true),
  ],
  ['(?:an|all|any|its|as well as|or(?= (?:ability|saving|attack|being|against)))', () => true],
  ...CIRCUMSTANCE_RULES,
])

/** Whether the words are about what a trait always gives, to its owner or within its aura. */
const isLasting = (builder: AbilityBuilder): boolean =>
  builder.isPassiveTrait ||
  (builder.ability.cost === 'passive' && builder.effectMode === 'describing' && !builder.save)

function readRolls(builder: AbilityBuilder, change: Partial<Modifier>, words = ''): boolean {
  const phrase: RollPhrase = {
    builder,
    ability: builder.ability.name,
    isSelf: true,
    rolls: [],
    latest: [],
    tests: [],
    shared: [],
    isQualified: false,
  }
  // A name that starts with a number is a row of a table.
  if (/^\d/.test(builder.ability.name) || !isLasting(builder) || !ROLLS.readsAll(words, phrase))
    return false
  closeLatest(phrase)
  const rolls = phrase.rolls.map(({ when, ...roll }) => ({
    ...roll,
    when: [...when, ...phrase.shared],
    ...change,
  }))
  return rolls.length > 0 && addModifiers(builder, { rolls })
}

const edgeOf = (word: string): RollModifier['edge'] => word.toLowerCase() as RollModifier['edge']

const readEdge = (builder: AbilityBuilder, edge = '', words = ''): boolean =>
  readRolls(builder, { edge: edgeOf(edge) }, words)

function readAttacksAgainst(
  builder: AbilityBuilder,
  ofAttacker: Tests | undefined,
  ...[kind = '', weapon, edge = '', link = '', phrase = '']: string[]
): boolean {
  const when = readAfter(builder, link, phrase)
  if (!when || !ofAttacker || !builder.isPassiveTrait) return false
  when.push(...ofAttacker)
  builder.subject = 'self'
  if (kind) when.unshift({ is: kind.trim().toLowerCase() as AttackKind })
  if (weapon) when.push({ is: 'spell', not: /weapon/i.test(weapon) || undefined })
  return builder.grant({ rolls: [{ on: ['attacked'], edge: edgeOf(edge), when }] })
}

/** For a while, after a trigger or as an action. "It" has to be the user. */
function changeAttacksOnSelf(
  builder: AbilityBuilder,
  ...[kind = '', whom, edge = '', duration = '']: string[]
): boolean {
  if (whom !== SELF && builder.subject !== 'self') return false
  const when: Tests = kind ? [{ is: kind.trim().toLowerCase() as AttackKind }] : []
  builder.subject = 'self'
  return addModifiers(
    builder,
    { rolls: [{ on: ['attacked'], edge: edgeOf(edge), when }] },
    duration,
  )
}

/** The effect lies on the other creature, since only it can know which one is meant. */
function gainEdgeOnTarget(builder: AbilityBuilder, duration = ''): boolean {
  if (builder.subject !== 'self' || !builder.hasTarget) return false
  const rolls: Mutable<RollModifier>[] = [
    { on: ['attacked'], edge: 'advantage', with: 'source', once: true },
  ]
  const { until, ...ending } = durationOf(duration) ?? {}
  const ofUser = until?.of === 'bearer' ? { ...until, of: 'source' as const } : until
  builder.subject = 'target'
  return builder.addEffect({ rolls, until: ofUser, ...ending })
}

const EDGE = '(advantage|disadvantage)'
const HAS_EDGE = `(?:(?:has|have|gains?|gets|suffers) |(?<=^|: ))${EDGE}(?: on|:)`
const NEXT_CLAUSE =
  ",? (?:and|but) (?:§|it|its|magic|can|can't|is|has|each|(?:dis)?advantage)\\b|, and "

/** Advantage and disadvantage that a creature has of itself, and mostly for good. */
export const TRAIT_ROLL_CLAUSES: readonly Rule<AbilityBuilder>[] = [
  [
    `(?:all )?(melee |ranged |opportunity )?attack(?:s| rolls) (?:made )?against (§|it) (?:have|are made with) ${EDGE} ${DURATION}`,
    changeAttacksOnSelf,
  ],
  [
    `(?:has|gains) advantage on (?:the|its) next attack(?: roll)?(?: it makes)? against (?:that|the) (?:creature|target|attacker)${OPTIONAL_DURATION}`,
    gainEdgeOnTarget,
  ],
  [`${HAS_EDGE} ([^.;]{1,300})`, readEdge],
  [`${HAS_EDGE} ([^.;]{1,300}?)(?=${NEXT_CLAUSE})`, readEdge],
  [`(?<=and )${EDGE} on ([^.;]{1,300})`, readEdge],
  [`makes? ([^.;]{1,100}?) with ${EDGE}`, (builder, words, edge) => readEdge(builder, edge, words)],
  [
    `(?:all )?(melee |ranged |opportunity )?(weapon |spell )?attack(?:s| rolls) (?:made )?against (?:§|it) (?:have|are made (?:with|at)) ${EDGE}(?: (while|if|when|unless) <phrase>)?`,
    (builder, ...groups) => readAttacksAgainst(builder, [], ...groups),
  ],
  [
    `((?:creatures|attackers|${CREATURE_TYPES.join('|')})[^.]{0,80}?) have ${EDGE} on (melee |ranged )?attack rolls against (?:§|it)(?: (while|if|when|unless) <phrase>)?`,
    (builder, who, edge, kind, ...rest) =>
      builder.isPassiveTrait &&
      readAttacksAgainst(builder, readCircumstance(builder, who), kind, '', edge, ...rest),
  ],
  [
    '(?:has|gains|receives|gets) (?:an? )?(?:additional )?\\+<n>(?: bonus)?(?: \\(\\+\\d+ in total\\))? (?:to|on) ([^.;]{1,200})',
    (builder, bonus, words) => readRolls(builder, { bonus: diceOf(bonus) }, words),
  ],
]
