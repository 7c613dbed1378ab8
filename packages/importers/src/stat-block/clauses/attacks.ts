import type { AttackStep } from '@encounter-lab/rules-5e/schema/steps.ts'
import { conditionsOf, countOf, Grammar, partsOf, type Rule } from '../grammar/grammar.ts'
import { TARGET_NOUN } from '../grammar/wording.ts'
import { readTests, TEST_RULES, type TestCollector } from '../phrases/test-phrases.ts'
import type { AbilityBuilder, Mutable } from '../prose/ability-builder.ts'

/** The reach, range and target, which are written between an attack's bonus and "Hit:". */
interface AttackRange
  extends TestCollector,
    Pick<Mutable<AttackStep>, 'reach' | 'range' | 'longRange'> {
  readonly isRanged: boolean
  count?: number
}

/** A 2014 swarm's reach of 0 feet becomes 5, as in the 2024 rules. */
const MINIMUM_REACH = 5

const setReach = (parsed: AttackRange, feet = ''): unknown =>
  Object.assign(parsed, { reach: Math.max(MINIMUM_REACH, Number(feet)) })

const setRange = (parsed: AttackRange, near = '', far = ''): unknown =>
  Object.assign(parsed, { range: Number(near) }, far && { longRange: Number(far) })

const RANGE_AND_TARGET = new Grammar<AttackRange>([
  ['reach:? <feet>', setReach],
  [
    '(?:up to )?<count> (?:target|creature)s',
    (parsed, count) => Object.assign(parsed, { count: countOf(count) }),
  ],
  ['<feet> reach', setReach],
  ['(?:ranged?:? )?\\(?<n>(?: feet)? ?/ ?<n>(?: ?feet)?\\)?(?: range)?', setRange],
  ['ranged?:? <feet>', setRange],
  ['<feet>(?= or range)', setReach],
  ['<feet>(?: range)?', (parsed, feet) => (parsed.isRanged ? setRange : setReach)(parsed, feet)],
  [
    'one willing creature, or a creature that is grappled by §, <conditions>',
    ({ tests }, list) =>
      tests.push({
        is: 'any',
        tests: [
          { is: 'condition', conditions: ['grappled'], mine: true },
          { is: 'condition', conditions: conditionsOf(list) },
        ],
      }),
  ],
  [
    `(?:one|1|a|single)(?! (?:${TARGET_NOUN} )?or)|${TARGET_NOUN}|(?:in|sharing) (?:§'s|its|the swarm's) space|or(?= range| \\d)|feet|reach|size|in line of sight`,
    () => true,
  ],
  ...TEST_RULES,
])

function readAttack(builder: AbilityBuilder, ...groups: string[]): boolean {
  const [kind = '', attackType = '', bonus, advantagePhrase = '', shillelagh, words = ''] = groups
  const { ability } = builder
  const advantageWhen = readTests(advantagePhrase, ability.name)?.tests
  const parsed: AttackRange = {
    tests: [],
    ability: ability.name,
    isSelf: false,
    isRanged: /^ranged$/i.test(kind),
  }
  const unread = RANGE_AND_TARGET.find(words, parsed)
  if (!advantageWhen) unread.push(advantagePhrase)
  if (shillelagh && !hasShillelagh(builder)) unread.push(shillelagh)
  if (!parsed.isRanged && !parsed.range) parsed.reach ??= MINIMUM_REACH
  const { reach, range, longRange, count, tests: when } = parsed
  const step: Mutable<AttackStep> = {
    do: 'attack',
    bonus: Number(bonus?.replace(' ', '')),
    reach,
    range,
    longRange,
    advantageWhen,
    hit: [],
  }
  if (!(reach || range) || !builder.isEmpty || !builder.addSteps(step)) return false
  builder.unread.push(...unread)
  if (when.length > 0 || count) {
    const farthest = Math.max(reach ?? 0, range ?? 0, longRange ?? 0)
    ability.target = { aim: 'creature', side: 'foes', range: farthest, count, when }
  }
  if (/spell|magic/i.test(attackType)) ability.magical = true
  builder.enterTargetSteps(step.hit)
  builder.attack = step
  builder.reach = reach ?? range ?? MINIMUM_REACH
  return true
}

/** Shillelagh provides its own attack, so the weapon's entry can skip the numbers for it. */
function hasShillelagh({ context: { alreadyRead = [] } }: AbilityBuilder): boolean {
  return alreadyRead.some(({ casting }) =>
    casting?.spells.some(({ name }) => /^shillelagh$/i.test(name)),
  )
}

/** The first hit of a turn marks its target, and the second finds the mark. */
function onSecondHit(builder: AbilityBuilder, name = '', who = ''): boolean {
  const { ability, attack } = builder
  const isThisAttack = /^attacks$/i.test(name) || builder.resolveNames(name)?.[0] === ability.name
  const tests = readTests(who.trim(), ability.name)?.tests
  if (!isThisAttack || !tests || builder.steps !== attack?.hit) return false
  const mark = `Hit once by ${ability.name}`
  builder.onlyIf([{ is: 'under', names: [mark], mine: true }, ...tests])
  builder.addSteps({ do: 'lift', name: mark, mine: true })
  const effect = { name: mark, quiet: true, until: { edge: 'end', of: 'current' } } as const
  Object.assign(builder.branch ?? {}, { otherwise: [{ do: 'effect', effect }] })
  builder.subject = 'target'
  return true
}

const ONE_TARGET = `(?:the same|a single|one|a)([a-z ]{0,30}?) ${TARGET_NOUN}`
const IN_ONE_TURN = '(?: (?:in|on|during) (?:the same|one|a single|a|its) turn)?,'
const TWO_ATTACKS = '(?:both|two) (?:of its )?([a-z ]{3,30}?)'

const KIND = '(melee(?: or |/)ranged|melee|ranged)? ?(?:(weapon|spell|magic(?:al)?) )?'
const BONUS = '([+-] ?\\d{1,9})(?: to hit)?'
const BONUS_NOTES =
  '(?: \\(with advantage (?:if )?([^)]{1,200})\\))?( \\([+-]\\d{1,2} to hit with shillelagh\\))?'

/** "Hit:", or only punctuation if the damage follows directly. */
const HIT =
  '(?:[.,;]? (?:on (?:a )?)?hit(?: ?[:,.]|(?= \\d))|[.,;:]?(?= (?:\\d+ ?\\(\\d|\\(?\\d*d\\d|\\d+ [a-z]{4,11} damage))|\\.(?! (?:on (?:a )?)?hit| \\d| one| or| range))'

export const ATTACK_LEAD_INS: readonly Rule<AbilityBuilder>[] = [
  [
    `(?:${KIND}(?:attack(?: roll)?|(?<=weapon )damage)? ?[:.,]? ?)${BONUS}(?<=attack.{1,30}|to hit)${BONUS_NOTES}([^:]{0,200}?)${HIT}`,
    readAttack,
  ],
  [`if ${TWO_ATTACKS} (?:hit|strike) ${ONE_TARGET}${IN_ONE_TURN}`, onSecondHit],
  [
    `if § hits ${ONE_TARGET} with ${TWO_ATTACKS}${IN_ONE_TURN}`,
    (builder, who, name) => onSecondHit(builder, name, who),
  ],
]

const IN_TWO_HANDS =
  '(?:(?:if|when) (?:used|wielded|held) )?(?:(?:with|in) (?:two|both) hands|two-handed)(?: to make a melee attack)?'

/** Few creatures resist force, so a hit of an unknown type loses nothing by being that. */
function dealUntypedDamage(builder: AbilityBuilder, dice = ''): boolean {
  if (builder.steps !== builder.attack?.hit || builder.steps.length > 0) return false
  builder.damageStep = { do: 'damage', parts: partsOf(`${dice} force`) }
  builder.noteMissing('The type of its damage is not understood, so it is played as force.')
  return builder.addSteps(builder.damageStep)
}

export const ATTACK_CLAUSES: readonly Rule<AbilityBuilder>[] = [
  ['(\\d{1,9} \\([\\dd +-]{3,20}\\))(?: damage(?: of (?:the|a) [^.,]{1,80})?)?', dealUntypedDamage],
  // The one-handed damage is used, since the other hand may hold a shield.
  [
    `(?:or )?(?:<damage>|<dice>(?: damage)?) ${IN_TWO_HANDS}`,
    ({ attack, damageStep }) => !!attack && !!damageStep,
  ],
  // That form is a disguise, which the creature has no reason to take in a fight.
  ['or <damage> in small or medium form', ({ damageStep }) => !!damageStep],
  ['or <damage> with shillelagh', (builder) => !!builder.damageStep && hasShillelagh(builder)],
  [
    '<damage> in melee,? or <damage> at range',
    (builder, near, far) => {
      const parts = [
        ...partsOf(near).map((part) => ({
          ...part,
          when: [{ is: 'ranged' as const, not: true as const }],
        })),
        ...partsOf(far).map((part) => ({ ...part, when: [{ is: 'ranged' as const }] })),
      ]
      return !!builder.attack && builder.addStepOnSubject({ do: 'damage', parts })
    },
  ],
]
