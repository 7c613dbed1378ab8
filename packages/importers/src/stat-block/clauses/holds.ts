import type { EffectSpec } from '@encounter-lab/rules-5e/schema/effect.ts'
import { conditionEffect, grappleEffect } from '@encounter-lab/rules-5e/schema/standard.ts'
import type { Hindrance } from '@encounter-lab/rules-5e/schema/terms.ts'
import { BOND_RULE, ENDING, endingOf } from '../endings.ts'
import { countOf, type Rule, sizeOf } from '../grammar.ts'
import type { Mutable, Reading, Steps, Tests } from '../reading.ts'
import { BE, VICTIM } from '../wording.ts'

export function grapple(reading: Reading, isInside = '', dc = '', limbs = ''): boolean {
  return reading.begin({
    ...(grappleEffect(Number(dc), reading.reach) as Mutable<EffectSpec>),
    name: reading.ability.name,
    limit: limbs ? countOf(limbs) : 1,
    ...(isInside && { hindrances: ['carried'] }),
  })
}

function swallow(reading: Reading, limit = reading.limit): boolean {
  reading.subject = 'target'
  return reading.begin({
    name: 'Swallowed',
    hindrances: ['swallowed'],
    needsSource: 'alive',
    limit,
  })
}

export function bar(reading: Reading, name: string, on: 'bearer' | 'others' | 'anyone'): boolean {
  const [ability] = reading.named(name) ?? []
  return !!ability && reading.amend({ bars: { ability, on } })
}

/** For words that only spell out what a hindrance does. */
const impliedBy =
  (hindrance: Hindrance) =>
  ({ effect }: Reading): boolean =>
    !!effect?.hindrances?.includes(hindrance)

/** Climbing out takes its feet from the next turn. */
function leaveCorpse(reading: Reading, feet = ''): boolean {
  const effect: Mutable<EffectSpec> = {
    name: 'Climbing out',
    speed: -Number(feet),
    until: { edge: 'end', of: 'bearer' },
  }
  const after: Steps = [
    { do: 'effect', effect: conditionEffect('prone') as Mutable<EffectSpec> },
    { do: 'if', when: [{ is: 'dead', self: true }], steps: [{ do: 'effect', effect }] },
  ]
  return impliedBy('swallowed')(reading) && reading.amend({ after })
}

const MEAL = `(?:a|any|all|the) (?:swallowed )?${VICTIM}s?(?: inside it)?`

export const HOLD_CLAUSES: readonly Rule<Reading>[] = [
  [
    "(is pulled into §'s space and )?has the grappled condition \\(escape DC <n>\\)(?: from (?:one of <count>|both|all)(?: of §'s)? …)?",
    grapple,
  ],
  [
    'ability checks made to escape this grapple have disadvantage',
    ({ effect }) => !!effect?.escape && Object.assign(effect.escape, { disadvantage: true }),
  ],
  [
    '(?:an? … )?can (?:have only|grapple one (?:large|huge) creature or up to) <count> (?:(?:medium|small) or smaller )?(?:creature|target)s?(?: swallowed| grappled(?: by this action)?)? at (?:a|one) time(?: with …)?',
    (reading, count) => reading.amend({ limit: countOf(count) }),
  ],
  [
    'when § moves, the (?:grappled|engulfed) target moves with it(?:, costing it no extra movement)?',
    impliedBy('carried'),
  ],
  [
    `the [a-z]{1,20} can (?:be damaged, freeing a creature it has grappled when|(?:also )?be attacked and) ${BOND_RULE[0]}`,
    ({ effect }, ...groups) => !!effect && BOND_RULE[1](effect, ...groups),
  ],
  ["can't be targeted by §'s (…)", (reading, name) => bar(reading, name, 'bearer')],
  [
    "can't make (…) attacks( against other targets)?",
    (reading, name, others) => bar(reading, name, others ? 'others' : 'anyone'),
  ],
  [
    "can't use (…) while it has a swallowed target",
    (reading, name) => bar(reading, name, 'anyone'),
  ],
  [
    'attaches to (?:it|the target)',
    (reading) => {
      reading.subject = 'target'
      return reading.begin({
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
    (reading) => reading.amend({ hindrances: ['shields'] }),
  ],
  [
    `(?=the target or a|as an action)${ENDING}`,
    (reading, text) => {
      const way = endingOf(text)?.escape
      return !!way && reading.amend({ escape: { ...way, ...reading.effect?.escape, by: way.by } })
    },
  ],
  [`${BE} swallowed(?: by §)?|swallows the target`, (reading) => swallow(reading)],
  [
    'swallows a <size> or smaller target it is grappling',
    (reading, size) => {
      const when: Tests = [
        { is: 'size', atMost: sizeOf(size) },
        { is: 'condition', conditions: ['grappled'], mine: true },
      ]
      return reading.aimAt({ aim: 'creature', side: 'foes', range: 5, when }) && swallow(reading, 1)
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
    `if § takes <n> (?:damage or more|or more damage) on a single turn from ${MEAL}, (?:§|it) must succeed on a DC <n> constitution saving throw at the end of that turn or regurgitate ${MEAL}, (?:each of )?which falls?(?: prone)? in a space within \\d{1,2} feet of §(?: (?:and has|with) the prone condition)?`,
    (reading, damage, dc) =>
      impliedBy('swallowed')(reading) &&
      reading.amend({ expel: { damage: Number(damage), dc: Number(dc) } }),
  ],
  [
    `if § dies, ${MEAL} (?:is no longer restrained(?: by it)?|no longer has the restrained condition) and can escape from the corpse (?:by )?using <feet> of movement, exiting (?:prone|with the prone condition)`,
    leaveCorpse,
  ],
]
