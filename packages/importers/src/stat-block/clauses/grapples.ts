import { END, effect, not, PRONE, provided } from '@encounter-lab/content/builders.ts'
import type { EffectSpec } from '@encounter-lab/rules-5e/schema/effect.ts'
import { grappleEffect } from '@encounter-lab/rules-5e/schema/standard.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { Condition, Hindrance } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import { countOf, type Rule, sizeOf } from '../grammar/grammar.ts'
import { BE } from '../grammar/wording.ts'
import type { AbilityBuilder, Mutable, Steps, Tests } from '../prose/ability-builder.ts'

export function grapple(builder: AbilityBuilder, isInside = '', dc = '', limbCount = ''): boolean {
  return builder.addEffect({
    ...(grappleEffect(Number(dc), builder.reach) as Mutable<EffectSpec>),
    name: builder.ability.name,
    limit: limbCount ? countOf(limbCount) : 1,
    ...(isInside && { hindrances: ['carried'] }),
  })
}

function swallow(builder: AbilityBuilder, limit = builder.swallowLimit): boolean {
  builder.subject = 'target'
  return builder.addEffect({
    name: 'Swallowed',
    hindrances: ['swallowed'],
    needsSource: 'alive',
    limit,
  })
}

export function forbidAbility(
  builder: AbilityBuilder,
  name: string,
  on: 'bearer' | 'others' | 'anyone',
): boolean {
  const [ability] = builder.resolveNames(name) ?? []
  return !!ability && builder.amendEffect({ bars: { ability, on } })
}

/** For words that only spell out what a hindrance does. */
const impliedBy =
  (hindrance: Hindrance) =>
  ({ effect }: AbilityBuilder): boolean =>
    !!effect?.hindrances?.includes(hindrance)

/** What follows being swallowed. One that is able to leave a corpse does so as soon as it has movement to spend. */
export function leavingStomach(feet: number, conditions: readonly Condition[] = []): Step[] {
  const climb: Step = { do: 'loseMovement', feet }
  const inside = effect('Inside the corpse', {
    conditions: conditions.filter((condition) => condition !== 'restrained'),
    hindrances: ['swallowed'],
    triggers: [{ on: 'turnStart', steps: [END, climb] }],
    after: [PRONE],
  })
  const isCorpse: Test = { is: 'dead', self: true }
  const isAble = not({ is: 'condition', conditions: ['incapacitated'] })
  return [
    provided(
      [isCorpse, isAble, not({ is: 'ownTurn' })],
      [inside],
      [PRONE, provided([isCorpse, isAble], [climb])],
    ),
  ]
}

function leaveCorpse(builder: AbilityBuilder, feet = ''): boolean {
  const after = leavingStomach(Number(feet), builder.effect?.conditions) as Steps
  return impliedBy('swallowed')(builder) && builder.amendEffect({ after })
}

/** A creature of this size is taken only into an empty hold, and leaves no room for another. */
function holdAlone({ ability, branch, effect }: AbilityBuilder, size: string): boolean {
  const step = branch?.steps.at(-1)
  if (!branch || step?.do !== 'effect' || step.effect !== effect) return false
  const full = `Filling ${ability.name}`
  const isSmaller: Tests[number] = { is: 'size', atMost: /large/i.test(size) ? 'medium' : 'large' }
  const holdsNo = (name: string): Tests[number] => ({
    is: 'holding',
    names: [name],
    self: true,
    not: true,
  })
  branch.when.push(holdsNo(full), { is: 'any', tests: [isSmaller, holdsNo(effect.name)] })
  branch.steps.push({
    do: 'if',
    when: [{ ...isSmaller, not: true }],
    steps: [{ do: 'effect', effect: { name: full, quiet: true, tied: true } }],
  })
  return true
}

/** "Can have only one creature swallowed at a time", if the latest effect is of that kind. */
function limitHeld(builder: AbilityBuilder, verb = '', count = '', state = ''): boolean {
  const { conditions = [], hindrances = [] } = builder.effect ?? {}
  const kind = `${verb}${state}`.replace(/have/i, '').slice(0, 5).toLowerCase()
  const isMeant = kind && [...conditions, ...hindrances].some((one) => one.startsWith(kind))
  return !!isMeant && builder.amendEffect({ limit: countOf(count) })
}

/** Grappling, attaching and swallowing. */
export const GRAPPLE_CLAUSES: readonly Rule<AbilityBuilder>[] = [
  [
    "(is pulled into §'s space and )?has the grappled condition \\(escape DC <n>\\)(?: from (?:one of <count>|both|all)(?: of §'s)? …)?",
    grapple,
  ],
  [
    'ability checks made to escape this grapple have disadvantage',
    ({ effect }) => !!effect?.escape && Object.assign(effect.escape, { disadvantage: true }),
  ],
  [
    '(?:an? … )?can (?:have only|grapple one (large|huge) creature or up to) <count> (?:(?:medium|small) or smaller )?(?:creature|target)s?(?: swallowed| grappled(?: by this action)?)? at (?:a|one) time(?: with …)?',
    (builder, size, count) =>
      builder.amendEffect({ limit: countOf(count) }) && (!size || holdAlone(builder, size)),
  ],
  [
    'can (?:only )?(have|grapple|swallow|charm) (?:only |up to |no more than |one or )?<count> (?:creature|target|foe)s?(?: (grappled|swallowed|charmed)(?: (?:in )?this way)?)? at (?:a time|one time|once)(?:\\. if it charms another,? the effect on the previous target ends)?',
    limitHeld,
  ],
  [
    'can have any number of creatures (?:grappled|swallowed)(?: at once| at a time| this way)?',
    (builder) => builder.amendEffect({ limit: undefined }),
  ],
  [
    'when § moves, the (?:grappled|engulfed) target moves with it(?:, costing it no extra movement)?',
    impliedBy('carried'),
  ],

  ["can't be targeted by §'s (…)", (builder, name) => forbidAbility(builder, name, 'bearer')],
  [
    "can't make (…) attacks( against other targets)?",
    (builder, name, others) => forbidAbility(builder, name, others ? 'others' : 'anyone'),
  ],
  [
    "can't use (…) while it has a swallowed target",
    (builder, name) => forbidAbility(builder, name, 'anyone'),
  ],
  [
    "attaches (?:itself )?to (?:it|the target(?:'s (?:head|face|body|back|torso))?)",
    (builder) => {
      if (impliedBy('ridden')(builder)) return false
      builder.subject = 'target'
      return builder.addEffect({
        name: 'Attached',
        hindrances: ['ridden'],
        needsSource: 'alive',
        tether: 5,
        limit: 1,
      })
    },
  ],
  [
    'can detach itself by spending 5 feet of (?:its )?move(?:ment)?(?: on its turn)?',
    impliedBy('ridden'),
  ],
  [
    "(?:the attached (?:the )?§ )?moves with the target(?: whenever the target moves)?(?:, requiring none of §'s movement)?",
    impliedBy('ridden'),
  ],
  [
    "(?:can't|doesn't) attack(?=[.,])(?:\\. instead)?",
    (builder) =>
      builder.subject === 'self' &&
      impliedBy('ridden')(builder) &&
      builder.amendEffect({ bars: { on: 'anyone' } }),
  ],
  [
    'halves the damage it takes \\(round down\\), and the target takes the same amount(?: of damage)?',
    (builder) => builder.amendEffect({ hindrances: ['shields'] }),
  ],
  [
    `${BE} swallowed(?: whole(?=.*restrained))?(?: by §)?|swallows the target`,
    (builder) => swallow(builder),
  ],
  [
    'swallows a <size> or smaller target it is grappling',
    (builder, size) => {
      const when: Tests = [
        { is: 'size', atMost: sizeOf(size) },
        { is: 'condition', conditions: ['grappled'], mine: true },
      ]
      return (
        builder.setTarget({ aim: 'creature', side: 'foes', range: 5, when }) && swallow(builder, 1)
      )
    },
  ],
  [
    "(?:which is )?no longer grappled|isn't grappled|the (?:grappled condition|grapple) ends",
    impliedBy('swallowed'),
  ],
  [
    '(?:has|with) (?:total|full) cover(?: (?:against|from) (?:all )?(?:attacks (?:and|or) )?(?:other )?effects (?:from |originating )?outside(?: (?:of )?§)?)?',
    impliedBy('swallowed'),
  ],
  [
    'if §(?:.s stomach)? takes (?:(?:at least )?<n>\\+? (?:damage or more|or more damage|damage) (?:[oi]n|during) (?:a single|one) turn|any damage) from [^.]{0,60}? DC <n> con\\w* saving throw (?:at the end of that turn )?or (?:regurgitate|expel|spit)[^.]{0,150}',
    (builder, damage, dc) =>
      impliedBy('swallowed')(builder) &&
      builder.amendEffect({ expel: { damage: Number(damage || 1), dc: Number(dc) } }),
  ],
  [
    '(?:if|when) § dies,? [^.]{0,100}? (?:can )?escapes? (?:(?:from )?(?:the|its|§.s) (?:corpse|body) )?(?:by )?(?:using|spending|via) <feet> of move(?:ment)?,? exiting (?:prone|with the prone condition)',
    leaveCorpse,
  ],
  [
    '(?:if|when) § dies,? [^.]{0,100}? can (?:use|spend) <feet> of movement to (?:crawl|escape|exit)(?:, prone,| prone)(?: out of| from)? (?:the|its) (?:corpse|body)',
    leaveCorpse,
  ],
]
