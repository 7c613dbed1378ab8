import { END, effect, not, PRONE, provided } from '@encounter-lab/content/builders.ts'
import type { EffectSpec } from '@encounter-lab/rules-5e/schema/effect.ts'
import { grappleEffect } from '@encounter-lab/rules-5e/schema/standard.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { Condition, Hindrance } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import type { AbilityBuilder, Mutable, Steps, Tests } from '../ability-builder.ts'
import { BOND_RULE, DURATION, durationOf } from '../durations.ts'
import { countOf, type Rule, sizeOf } from '../grammar.ts'
import { BE, TARGET_NOUN } from '../wording.ts'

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

const SWALLOWED_CREATURE = `(?:a|any|all|the) (?:swallowed )?${TARGET_NOUN}s?(?: inside it)?`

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
    'when § moves, the (?:grappled|engulfed) target moves with it(?:, costing it no extra movement)?',
    impliedBy('carried'),
  ],
  [
    `the [a-z]{1,20} can (?:be damaged, freeing a creature it has grappled when|(?:also )?be attacked and) ${BOND_RULE[0]}`,
    ({ effect }, ...groups) => !!effect && BOND_RULE[1](effect, ...groups),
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
    'attaches to (?:it|the target)',
    (builder) => {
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
  ['can detach itself by spending 5 feet of (?:its )?movement', impliedBy('ridden')],
  [
    'halves the damage it takes \\(round down\\), and the target takes the same amount(?: of damage)?',
    (builder) => builder.amendEffect({ hindrances: ['shields'] }),
  ],
  [
    `(?=the target or a|as an action)${DURATION}`,
    (builder, text) => {
      const escapeAction = durationOf(text)?.escape
      return (
        !!escapeAction &&
        builder.amendEffect({
          escape: { ...escapeAction, ...builder.effect?.escape, by: escapeAction.by },
        })
      )
    },
  ],
  [`${BE} swallowed(?: by §)?|swallows the target`, (builder) => swallow(builder)],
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
    'has total cover against attacks and other effects (?:from )?outside (?:of )?§',
    impliedBy('swallowed'),
  ],
  [
    `if § takes <n> (?:damage or more|or more damage) on a single turn from ${SWALLOWED_CREATURE}, (?:§|it) must succeed on a DC <n> constitution saving throw at the end of that turn or regurgitate ${SWALLOWED_CREATURE}, (?:each of )?which falls?(?: prone)? in a space within \\d{1,2} feet of §(?: (?:and has|with) the prone condition)?`,
    (builder, damage, dc) =>
      impliedBy('swallowed')(builder) &&
      builder.amendEffect({ expel: { damage: Number(damage), dc: Number(dc) } }),
  ],
  [
    `if § dies, ${SWALLOWED_CREATURE} (?:is no longer restrained(?: by it)?|no longer has the restrained condition) and can escape from the corpse (?:by )?using <feet> of movement, exiting (?:prone|with the prone condition)`,
    leaveCorpse,
  ],
]
