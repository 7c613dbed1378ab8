// What a die can be spent on in a fight with weapons. The ability that holds these pays for them.

import type { Variant } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import {
  afterwards,
  atMost,
  d,
  effect,
  extra,
  PRONE,
  provided,
  save,
  YOUR_NEXT_END,
} from '../../builders.ts'
import { closeBy } from '../../feature-builders.ts'
import type { Amount } from '../../packs/placeholders.ts'
import { attackWith, IN_REACH, STRIKE_BACK, WITH_A_WEAPON } from './weapon-attacks.ts'

export interface ManeuverDice {
  readonly sides: Amount
  readonly dc: Amount
}

export type Maneuver = (name: string, dice: ManeuverDice) => Variant

/** The die adds to a hit's damage, and the steps follow that. */
export const onHit =
  (stepsAt: (dc: Amount) => Step[]): Maneuver =>
  (name, { sides, dc }) => ({
    name,
    on: 'hits',
    when: [WITH_A_WEAPON],
    steps: [extra(d(1, sides)), afterwards(...stepsAt(dc))],
  })

export const trip = onHit((dc) => [provided([atMost('large')], [save('str', dc, [PRONE])])])

export const push = onHit((dc) => [
  provided([atMost('large')], [save('str', dc, [{ do: 'push', feet: 15, upTo: true }])]),
])

export const menace = onHit((dc) => [
  save('wis', dc, [effect('Menaced', { conditions: ['frightened'], until: YOUR_NEXT_END })]),
])

export const precision: Maneuver = (name, { sides }) => ({
  name,
  on: 'misses',
  when: [closeBy(sides)],
  steps: [{ do: 'boost', by: 0, dice: d(1, sides) }],
})

export const riposte: Maneuver = (name, { sides }) => ({
  name,
  cost: 'reaction',
  on: 'missed',
  when: [{ is: 'melee' }, IN_REACH],
  steps: attackWith(name, STRIKE_BACK, extra(d(1, sides))),
})

export const parry: Maneuver = (name, { sides }) => ({
  name,
  cost: 'reaction',
  on: 'threatened',
  when: [{ is: 'attack' }, { is: 'melee' }],
  steps: [{ do: 'soften', dice: d(1, sides, '=max(str, dex)') }],
})
