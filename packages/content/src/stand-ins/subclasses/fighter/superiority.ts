// Superiority Dice, which a Battle Master has and two feats give.

import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import { DISENGAGED } from '@encounter-lab/rules-5e/schema/standard.ts'
import {
  ally,
  DISARM,
  d,
  END,
  effect,
  extra,
  foe,
  ITS_NEXT_START,
  not,
  save,
  THIS_TURN,
  temporaryHp,
  YOUR_NEXT_END,
  YOUR_NEXT_START,
} from '../../../builders.ts'
import { advantageOn, feature, noncombat, notPlayed, spend } from '../../../feature-builders.ts'
import { type Amount, formula, onlyIf } from '../../../packs/placeholders.ts'
import type { Feature } from '../../../packs/schema.ts'
import {
  type Maneuver,
  menace,
  onHit,
  parry,
  precision,
  push,
  riposte,
  trip,
} from '../../blocks/maneuvers.ts'
import { attackWith, STRIKE_BACK } from '../../blocks/weapon-attacks.ts'

export const SUPERIORITY_DICE = 'Superiority Dice'

const goad = onHit((dc) => [
  save('wis', dc, [
    effect('Goaded', {
      until: YOUR_NEXT_END,
      rolls: [{ on: ['attack'], edge: 'disadvantage', with: 'others' }],
    }),
  ]),
])

const distract = onHit(() => [
  effect('Distracting Strike', {
    until: YOUR_NEXT_START,
    rolls: [advantageOn('attacked', { once: true, with: 'others' })],
  }),
])

const disarm = onHit((dc) => [save('str', dc, [DISARM])])

const feint: Maneuver = (name, { sides }) => ({
  name,
  cost: 'bonus',
  target: foe(5),
  steps: [
    effect(name, {
      until: THIS_TURN,
      rolls: [advantageOn('attacked', { with: 'source' })],
      triggers: [
        { on: 'hit', when: [{ is: 'byOwner' }], steps: [extra(d(1, sides)), END] },
        { on: 'missed', when: [{ is: 'byOwner' }], steps: [END] },
      ],
    }),
  ],
})

const lunge: Maneuver = (name, { sides }) => ({
  name,
  cost: 'bonus',
  steps: [
    { do: 'dash' },
    effect(name, {
      until: THIS_TURN,
      triggers: [
        {
          on: 'hits',
          when: [{ is: 'melee' }, not({ is: 'unmoved' })],
          steps: [extra(d(1, sides)), END],
        },
      ],
    }),
  ],
})

const halfOf = (sides: Amount): number =>
  formula(`floor((${String(sides).replace(/^=/, '')} + 1) / 2)`)

const evade: Maneuver = (name, { sides }) => ({
  name,
  cost: 'bonus',
  steps: [
    { do: 'effect', effect: DISENGAGED },
    effect(name, { until: ITS_NEXT_START, ac: halfOf(sides) }),
  ],
})

const rally: Maneuver = (name, { sides }) => ({
  name,
  cost: 'bonus',
  target: ally(30, { when: [not({ is: 'itself' })] }),
  steps: [temporaryHp(d(1, sides, "=floor(levelIn('Fighter') / 2)"))],
})

const brace: Maneuver = (name, { sides }) => ({
  name,
  cost: 'reaction',
  on: 'foeEntersReach',
  steps: attackWith(name, STRIKE_BACK, extra(d(1, sides))),
})

/** In the order in which a hero takes them, each with what is left out of it. */
const MANEUVERS: readonly (readonly [name: string, maneuver: Maneuver, missing?: string])[] = [
  ['Trip Attack', trip],
  ['Precision Attack', precision],
  ['Riposte', riposte],
  ['Menacing Attack', menace],
  ['Parry', parry],
  ['Goading Attack', goad],
  ['Pushing Attack', push],
  ['Distracting Strike', distract],
  ['Rally', rally],
  ['Disarming Attack', disarm],
  ['Feinting Attack', feint],
  ['Brace', brace],
  ['Maneuvering Attack', onHit(() => []), 'No ally gets to move.'],
  ['Lunging Attack', lunge, 'Any move of that turn will do for the extra damage.'],
  ['Evasive Footwork', evade, 'Its AC rises by half of the die’s size, with no roll.'],
]

const OPTIONS: readonly Feature[] = [
  ...MANEUVERS.map(([name, , missing]) =>
    feature(1, name, {
      builtIn: `Can spend one of its ${SUPERIORITY_DICE} on this.`,
      ...(missing && { missing: [missing] }),
    }),
  ),
  notPlayed(1, "Commander's Strike", 'It never has an ally attack in its place.'),
  notPlayed(1, 'Sweeping Attack', 'A hit never carries on to a second creature.'),
  notPlayed(1, 'Bait and Switch', 'It never changes places with an ally.'),
  notPlayed(1, 'Ambush', 'It adds no die to initiative or Stealth.'),
  notPlayed(1, 'Quick Toss', 'It throws no weapon as a Bonus Action.'),
  notPlayed(1, 'Grappling Strike', 'It never grapples as a Bonus Action.'),
  noncombat(1, 'Commanding Presence'),
  noncombat(1, 'Tactical Assessment'),
]

export function maneuverChoice(count: number): NonNullable<Feature['choice']> {
  return { count, options: OPTIONS }
}

/** One ability holds all the manoeuvres, so that only one goes with an attack. */
export function superiority(count: number, sides: Amount): Partial<Ability> {
  return {
    cost: 'free',
    resources: [{ name: SUPERIORITY_DICE, count }],
    spends: spend(SUPERIORITY_DICE),
    variants: MANEUVERS.map(([name, maneuver]) =>
      onlyIf(`has('${name}')`, maneuver(name, { sides, dc: '=8 + proficiency + max(str, dex)' })),
    ),
  }
}
