import type { Variant } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { Trigger } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { MoveStep, Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import {
  afterwards,
  d,
  END,
  effect,
  extra,
  flat,
  having,
  madeWith,
  OTHER,
  THIS_TURN,
  YOUR_NEXT_START,
} from '../../builders.ts'
import { builtIn, feature, MOVE_HALF_SPEED_SAFELY, ONCE_A_TURN } from '../../feature-builders.ts'
import { byLevel, onlyIf } from '../../packs/placeholders.ts'
import { pairsOf } from '../common.ts'

const HAS_FORGONE: Test = { is: 'forgoneAdvantage' }

/** It waits for a Strength attack without Disadvantage, and ends before that attack's hit is dealt with. */
const FORGOING = effect('Forgoing Advantage', {
  quiet: true,
  until: THIS_TURN,
  rolls: [{ on: ['attack'], edge: 'forgo', when: [madeWith('strength')] }],
  triggers: [{ on: 'attacks', when: [HAS_FORGONE], steps: [END] }],
})

const IS_IMPROVED = "has('Improved Brutal Strike')"
const HAS_TWO_BLOWS = `${IS_IMPROVED} && level >= 17`

/** The push comes last, since the Barbarian then moves. */
const BLOWS: Readonly<Record<string, Step[]>> = {
  Hamstring: [effect('Hamstrung', { speed: -15, until: YOUR_NEXT_START })],
  Staggering: [
    effect('Staggered by a blow', { rolls: [{ on: ['save'], edge: 'disadvantage', once: true }] }),
    effect('Reeling', { hindrances: ['noOpportunity'], until: YOUR_NEXT_START }),
  ],
  Sundering: [
    effect('Sundered', {
      rolls: [{ on: ['attacked'], bonus: flat(5), once: true, with: 'others' }],
      until: YOUR_NEXT_START,
    }),
  ],
  Forceful: [
    { do: 'push', feet: 15 },
    { ...(MOVE_HALF_SPEED_SAFELY as MoveStep), toward: 'target' },
  ],
}

function brutalStrike(...blows: string[]): Variant {
  const name = `${blows.join(' and ')} Blow`
  const blow: Trigger = {
    on: 'hits',
    when: [HAS_FORGONE],
    target: OTHER,
    steps: [extra(d(blows.length, 10)), afterwards(...blows.flatMap((one) => BLOWS[one] ?? []))],
  }
  return { name, steps: [FORGOING, effect(name, { until: THIS_TURN, triggers: [blow] })] }
}

export const BRUTAL_STRIKE = feature(9, 'Brutal Strike', {
  cost: 'free',
  uses: ONCE_A_TURN,
  when: [having('Reckless')],
  variants: onlyIf(
    HAS_TWO_BLOWS,
    pairsOf(Object.keys(BLOWS)).map((blows) => brutalStrike(...blows)),
    [
      brutalStrike('Hamstring'),
      brutalStrike('Forceful'),
      onlyIf(IS_IMPROVED, brutalStrike('Staggering')),
      onlyIf(IS_IMPROVED, brutalStrike('Sundering')),
    ],
  ),
})

export const IMPROVED_BRUTAL_STRIKE = builtIn(
  13,
  'Improved Brutal Strike',
  byLevel<string>({
    13: 'Its Brutal Strike can be a Staggering or a Sundering Blow.',
    17: 'Its Brutal Strike adds 2d10, and is any two of the four blows.',
  }),
)
