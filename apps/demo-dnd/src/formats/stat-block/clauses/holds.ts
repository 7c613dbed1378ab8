import { conditionEffect, grappleEffect } from '../../../rules/fifth/standard.ts'
import type { EffectSpec } from '../../../rules/fifth/vocabulary/effect.ts'
import type { Hindrance } from '../../../rules/fifth/vocabulary/terms.ts'
import { BOND_RULE, ENDING, endingOf } from '../endings.ts'
import { countOf, type Rule, sizeOf } from '../grammar.ts'
import type { Draft, Reading, Steps, Tests } from '../reading.ts'

function grapple(reading: Reading, isInside = '', dc = '', limbs = ''): boolean {
  return reading.begin({
    ...(grappleEffect(Number(dc), reading.reach) as Draft<EffectSpec>),
    name: reading.ability.name,
    limit: limbs ? countOf(limbs) : 1,
    ...(isInside && { hindrances: ['carried'] }),
  })
}

function swallow(reading: Reading): boolean {
  reading.subject = 'target'
  return reading.begin({
    name: 'Swallowed',
    hindrances: ['swallowed'],
    needsSource: 'alive',
    limit: reading.limit ?? 1,
  })
}

function bar(reading: Reading, name: string, on: 'bearer' | 'others' | 'anyone'): boolean {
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
  const effect: Draft<EffectSpec> = {
    name: 'Climbing out',
    speed: -Number(feet),
    until: { edge: 'end', of: 'bearer' },
  }
  const after: Steps = [
    { do: 'effect', effect: conditionEffect('prone') as Draft<EffectSpec> },
    { do: 'if', when: [{ is: 'dead', self: true }], steps: [{ do: 'effect', effect }] },
  ]
  return impliedBy('swallowed')(reading) && reading.amend({ after })
}

export const HOLD_CLAUSES: readonly Rule<Reading>[] = [
  [
    "(is pulled into §'s space and )?has the grappled condition \\(escape DC <n>\\)(?: from (?:one of <count>|both|all)(?: of §'s)?(?: \\w+)?? \\w+)?",
    grapple,
  ],
  [
    'ability checks made to escape this grapple have disadvantage',
    ({ effect }) => !!effect?.escape && Object.assign(effect.escape, { disadvantage: true }),
  ],
  [
    'can (?:have only|grapple one \\w+ creature or up to) <count> [\\w ]{1,50} at a time(?: with \\w+)?',
    (reading, count) => reading.amend({ limit: countOf(count) }),
  ],
  [
    'when § moves, the \\w+ target moves with it(?:, costing it no extra movement)?',
    impliedBy('carried'),
  ],
  [
    `the \\w+ can be damaged, freeing [\\w ]+ when ${BOND_RULE[0]}`,
    ({ effect }, ...groups) => !!effect && BOND_RULE[1](effect, ...groups),
  ],
  ["can't be targeted by §'s ([\\w ]+)", (reading, name) => bar(reading, name, 'bearer')],
  [
    "can't make ([\\w ]+?) attacks( against other targets)?",
    (reading, name, others) => bar(reading, name, others ? 'others' : 'anyone'),
  ],
  [
    "can't use ([\\w ]+?) while it has a swallowed target",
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
  ['is swallowed(?: by §)?|swallows the target', swallow],
  [
    'swallows a <size> or smaller target it is grappling',
    (reading, size) => {
      const when: Tests = [
        { is: 'size', atMost: sizeOf(size) },
        { is: 'condition', conditions: ['grappled'], mine: true },
      ]
      return reading.aimAt({ aim: 'creature', side: 'foes', range: 5, when }) && swallow(reading)
    },
  ],
  [
    "(?:which is )?no longer grappled|isn't grappled|the grappled condition ends",
    impliedBy('swallowed'),
  ],
  ['has total cover against [\\w ]+ outside §', impliedBy('swallowed')],
  [
    'if § takes <n> damage or more on a single turn from [\\w ]+, § must succeed on a DC <n> constitution saving throw at the end of that turn or regurgitate [\\w§, ]+ prone condition',
    (reading, damage, dc) =>
      impliedBy('swallowed')(reading) &&
      reading.amend({ expel: { damage: Number(damage), dc: Number(dc) } }),
  ],
  [
    'if § dies, \\w+ swallowed [\\w ]+ escape from the corpse (?:by )?using <feet> of movement, exiting (?:prone|with the prone condition)',
    leaveCorpse,
  ],
]
