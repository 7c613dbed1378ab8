import { DISENGAGED } from '../../../rules/fifth/standard.ts'
import type { EffectSpec } from '../../../rules/fifth/vocabulary/effect.ts'
import type { MoveStep } from '../../../rules/fifth/vocabulary/steps.ts'
import { capitalized } from '../../words.ts'
import { type Rule, sizeOf } from '../grammar.ts'
import type { Draft, Reading, Steps } from '../reading.ts'

function callOn(reading: Reading, names = '', sameTarget = ''): boolean {
  const options = reading.named(names)
  return !!options && reading.act({ do: 'use', options, ...(sameTarget && { sameTarget: true }) })
}

function travel(reading: Reading, ...[verb = '', half, isSafe, isCharge]: string[]): boolean {
  return reading.act({
    do: 'move',
    gait: /fl/i.test(verb) ? 'fly' : 'speed',
    distance: half ? 'half' : 'full',
    ...(isSafe && { safe: true }),
    ...(isCharge && { toward: 'foe' }),
  })
}

function latestMove({ steps }: Reading): Draft<MoveStep> | undefined {
  const step = steps.at(-1)
  return step?.do === 'move' ? step : undefined
}

const STANDARD = '(?:dash|disengage|dodge|hide)'

export const DEED_LABELS: readonly Rule<Reading>[] = [
  [
    'or one creature of its choice that can see or hear it',
    (reading) => reading.aimAt({ aim: 'creature', side: 'allies' }),
  ],
]

/** What the creature does itself. */
export const DEED_CLAUSES: readonly Rule<Reading>[] = [
  [
    '(moves|can move|flies|can fly) up to (half )?its (?:fly )?speed(?: or burrow speed)?( without provoking opportunity attacks)?( straight toward an enemy it can (?:see|sense))?',
    travel,
  ],
  [
    'can move through the spaces of <size> or smaller creatures',
    (reading, size) => {
      const move = latestMove(reading)
      if (move) move.trample = { when: [{ is: 'size', atMost: sizeOf(size) }], steps: [] }
      return !!move
    },
  ],
  [
    'each creature whose space § enters is targeted once by the following effect',
    (reading) => {
      const steps = latestMove(reading)?.trample?.steps
      if (steps) reading.enter(steps)
      return !!steps
    },
  ],
  [
    '(?:teleports|can teleport) up to <feet> to an unoccupied space (?:it|§) can see',
    (reading, feet) => reading.act({ do: 'move', gait: 'teleport', distance: Number(feet) }),
  ],
  [
    'jumps up to <feet> by spending <feet> of movement',
    (reading, feet, cost) => {
      reading.ability.movement = Number(cost)
      return reading.act({ do: 'move', gait: 'jump', distance: Number(feet) })
    },
  ],
  [
    "(?:makes|can make) one ([\\w' -]+?) attack( against (?:it|the triggering creature if within range))?",
    callOn,
  ],
  [
    'at the end of this movement, § can take the hide action',
    (reading) => reading.act({ do: 'hide' }),
  ],
  [
    'takes the dash and disengage actions',
    (reading) => {
      const steps: Steps = [
        { do: 'dash' },
        { do: 'effect', effect: DISENGAGED as Draft<EffectSpec> },
      ]
      return reading.act(...steps)
    },
  ],
  [
    `takes the (${STANDARD}(?:(?:,? or |, )${STANDARD})*) action`,
    (reading, list) => {
      const words = list.toLowerCase().match(new RegExp(STANDARD, 'g')) ?? []
      const options = words.map(capitalized)
      return reading.act({ do: 'use', options })
    },
  ],
  ["uses ([\\w' -]+?)", (reading, names) => callOn(reading, names)],
  [
    '(?:hurls|throws) [\\w ]{1,30} at a point it can see within <feet>',
    (reading, feet) => Object.assign(reading, { pointRange: Number(feet) }),
  ],
  [
    'targets itself or one creature it can see within <feet>(?: of itself)?',
    (reading, feet) =>
      reading.aimAt({ aim: 'creature', side: 'allies', range: Number(feet), sight: true }),
  ],
  [
    "can't take this action again until the start of its next turn",
    ({ ability }) => !ability.uses && Object.assign(ability, { uses: { count: 1, recharge: 1 } }),
  ],
]
