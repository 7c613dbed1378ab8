import { capitalized } from '@encounter-lab/lab/text/words.ts'
import type { EffectSpec } from '@encounter-lab/rules-5e/schema/effect.ts'
import { DISENGAGED } from '@encounter-lab/rules-5e/schema/standard.ts'
import type { MoveStep } from '@encounter-lab/rules-5e/schema/steps.ts'
import { countOf, type Rule, sizeOf } from '../grammar.ts'
import type { Mutable, Reading, Steps } from '../reading.ts'
import { AS_BONUS } from '../wording.ts'

const MOST_FOLLOW_UPS = 5

function callOn(reading: Reading, names = '', sameTarget = ''): boolean {
  const options = reading.named(names)
  return (
    !!options && reading.actOnce({ do: 'use', options, ...(sameTarget && { sameTarget: true }) })
  )
}

function attackWith(
  reading: Reading,
  ...[count = '', before, after, sameTarget]: string[]
): boolean {
  const times = /^an?$/i.test(count) ? 1 : countOf(count)
  if (times < 1 || times > MOST_FOLLOW_UPS || !reading.named(before || after || '')) return false
  return Array.from({ length: times }).every(() => callOn(reading, before || after, sameTarget))
}

/** "Or uses its Glare" is one more choice for the use before it. */
function orElse(reading: Reading, used = '', made = ''): boolean {
  const step = reading.steps.at(-1)
  const options = reading.named(used || made)
  return step?.do === 'use' && !!options && !!step.options.push(...options)
}

/** After a save, the user moves once, whoever has failed it. */
function go(reading: Reading, step: Mutable<MoveStep>): boolean {
  const { ability, save, holder } = reading
  // Only the user moves by such a step.
  if (reading.subject === 'target' && reading.isAimed && (reading.attack || save)) return false
  if (!save) return reading.actOnce(step)
  return (
    holder === ability &&
    !reading.attack &&
    !!Object.assign(ability, { closing: [...(ability.closing ?? []), step] })
  )
}

function travel(reading: Reading, ...[verb = '', half, isSafe, isCharge]: string[]): boolean {
  return go(reading, {
    do: 'move',
    gait: /fl/i.test(verb) ? 'fly' : 'speed',
    distance: half ? 'half' : 'full',
    ...(isSafe && { safe: true }),
    ...(isCharge && { toward: 'foe' }),
  })
}

function latestMove({ steps }: Reading): Mutable<MoveStep> | undefined {
  const step = steps.at(-1)
  return step?.do === 'move' ? step : undefined
}

const NAME = "[\\w' -]{1,60}"

const STANDARD = '(?:dash|disengage|dodge|hide)'

export const DEED_LABELS: readonly Rule<Reading>[] = [
  [
    `(?:on each of its turns, )?(?:${AS_BONUS}(?: on (?:each of its turns|its turn))?,|§ can (?:use|take) a bonus action to)`,
    (reading) => reading.isUntouched && reading.costs('bonus'),
  ],
  [
    'touches (?:another|a willing) creature(?: with its …)?\\.(?= the target (?:magically )?regains)',
    (reading) =>
      reading.aimAt({
        aim: 'creature',
        side: 'allies',
        range: 5,
        when: [{ is: 'itself', not: true }],
      }),
  ],
  [
    'or one creature of its choice that can see or hear it',
    (reading) => reading.aimAt({ aim: 'creature', side: 'allies' }),
  ],
]

/** What the creature does itself. */
export const DEED_CLAUSES: readonly Rule<Reading>[] = [
  [
    '(?:can (?:then )?)?(moves?|flies|fly) (?:up to )?(half (?:of )?)?its (?:fly |flying )?speed(?: or burrow speed)?( without provoking (?:opportunity attacks|an opportunity attack))?( (?:straight )?toward (?:an enemy|a hostile creature) (?:that )?it can (?:see|sense))?',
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
    '(?:teleports|can (?:magically )?teleport)(?:, along with any equipment it is wearing or carrying,)? (?:up to )?<feet> to an unoccupied space (?:that )?(?:it|§) can see',
    (reading, feet) => go(reading, { do: 'move', gait: 'teleport', distance: Number(feet) }),
  ],
  [
    '(?:teleports|can teleport) to an unoccupied space (?:that )?(?:it|§) can see within <feet>(?: of it)?',
    (reading, feet) => go(reading, { do: 'move', gait: 'teleport', distance: Number(feet) }),
  ],
  [
    '(?:moves|can move) up to <feet>( without provoking opportunity attacks)?',
    (reading, feet, isSafe) =>
      go(reading, {
        do: 'move',
        gait: 'speed',
        distance: Number(feet),
        ...(isSafe && { safe: true }),
      }),
  ],
  [
    'jumps up to <feet> by spending <feet> of movement',
    (reading, feet, cost) => {
      reading.ability.movement = Number(cost)
      return reading.act({ do: 'move', gait: 'jump', distance: Number(feet) })
    },
  ],
  [
    `(?:can )?makes? (an?|one|two|three) (?:(${NAME}?) attacks?|attacks? with its (${NAME}?))( against (?:it|the attacker|that creature|the triggering creature if within range))?`,
    attackWith,
  ],
  ['makes (?:one|an) (unarmed strike)', (reading, name) => callOn(reading, name)],
  [`attacks (?:once )?with its (${NAME}?)`, (reading, name) => callOn(reading, name)],
  [`or (?:uses (${NAME}?)|(?:makes )?(?:one |an? )?(${NAME}?) attack)`, orElse],
  [
    `before or after teleporting, § can make one (${NAME}?) attack`,
    (reading, name) => {
      const { ability, steps } = reading
      if (steps !== ability.steps || !latestMove(reading) || !callOn(reading, name)) return false
      ability.variants = [{ name: `${ability.name} afterwards`, steps: steps.toReversed() }]
      return true
    },
  ],
  ['makes a wisdom \\(perception\\) check', (reading) => reading.act({ do: 'search' })],
  [
    'at the end of this movement, § can take the hide action',
    (reading) => reading.act({ do: 'hide' }),
  ],
  [
    'takes the dash and disengage actions',
    (reading) => {
      const steps: Steps = [
        { do: 'dash' },
        { do: 'effect', effect: DISENGAGED as Mutable<EffectSpec> },
      ]
      return reading.act(...steps)
    },
  ],
  [
    `(?:can )?takes? the (${STANDARD}(?:(?:,? or |, )${STANDARD}){0,3}) action( ${AS_BONUS}(?: on each of its turns)?)?`,
    (reading, list, isBonus) => {
      if (isBonus && !(reading.isUntouched && reading.costs('bonus'))) return false
      const words = list.toLowerCase().match(new RegExp(STANDARD, 'g')) ?? []
      const options = words.map(capitalized)
      return reading.act({ do: 'use', options })
    },
  ],
  [`uses (${NAME}?)(?: action)?`, (reading, names) => callOn(reading, names)],
  [
    '(?:hurls|throws|spits) … at a point it can see within <feet>(?: of it)?',
    (reading, feet) => Object.assign(reading, { pointRange: Number(feet) }),
  ],
  [
    '(?:targets|creates an? (?:[a-z]{1,20}, )?… around) itself or (?:one|another) creature it can see within <feet>(?: of itself| of it)?',
    (reading, feet) =>
      reading.aimAt({ aim: 'creature', side: 'allies', range: Number(feet), sight: true }),
  ],
  [
    "can't take this action again until the start of its next turn",
    ({ ability }) => !ability.uses && Object.assign(ability, { uses: { count: 1, recharge: 1 } }),
  ],
]
