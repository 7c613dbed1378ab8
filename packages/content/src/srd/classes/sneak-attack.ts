import type { Variant } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import { sum } from '@encounter-lab/tabletop/dice.ts'
import {
  afterDamage,
  anyOf,
  atMost,
  d,
  effect,
  endsOn,
  extra,
  ITS_NEXT_END,
  MINUTE,
  madeWith,
  not,
  PRONE,
  provided,
  save,
  saveEnds,
  THIS_TURN,
} from '../../builders.ts'
import { dcBy, feature, MOVE_HALF_SPEED_SAFELY, ONCE_A_TURN } from '../../feature-builders.ts'
import { onlyIf } from '../../packs/placeholders.ts'
import { pairsOf } from '../common.ts'

const ALLOWS_SNEAK_ATTACK = anyOf(
  { is: 'advantage' },
  not(anyOf(not({ is: 'flanked' }), { is: 'disadvantage' })),
)

const DC = dcBy('dex')

const POISONED = effect('Cunning Strike', {
  conditions: ['poisoned'],
  until: MINUTE,
  triggers: [saveEnds('con', DC)],
})

const DAZED = effect('Dazed', { hindrances: ['actionOrBonus', 'moveOrAct'], until: ITS_NEXT_END })

/** A creature that is hit in its own turn finishes that one unhindered. */
const DAZE = provided(
  [not({ is: 'ownTurn' })],
  [DAZED],
  [effect('About to be dazed', { quiet: true, until: THIS_TURN, after: [DAZED] })],
)

const KNOCKED_OUT = effect('Knocked senseless', {
  conditions: ['unconscious'],
  until: MINUTE,
  triggers: [endsOn('damaged'), saveEnds('con', DC)],
})

const OBSCURED = effect('Obscured', { conditions: ['blinded'], until: ITS_NEXT_END })

interface Strike {
  readonly name: string
  /** The dice of Sneak Attack that it takes. */
  readonly dice: number
  readonly feature: string
  readonly step: Step
}

const CUNNING = 'Cunning Strike'
const DEVIOUS = 'Devious Strikes'

/** Of two, the earlier comes first: an Unconscious target fails a Dexterity save, and the Rogue leaves last. */
// biome-ignore format: a table
const STRIKES: readonly Strike[] = [
  { name: 'Poison', dice: 1, feature: CUNNING, step: save('con', DC, [POISONED]) },
  { name: 'Knock Out', dice: 6, feature: DEVIOUS, step: save('con', DC, [KNOCKED_OUT]) },
  { name: 'Daze', dice: 2, feature: DEVIOUS, step: save('con', DC, [DAZE]) },
  { name: 'Obscure', dice: 3, feature: DEVIOUS, step: save('dex', DC, [OBSCURED], { ignoresCover: true }) },
  { name: 'Trip', dice: 1, feature: CUNNING, step: provided([atMost('large')], [save('dex', DC, [PRONE], { ignoresCover: true })]) },
  { name: 'Withdraw', dice: 1, feature: CUNNING, step: MOVE_HALF_SPEED_SAFELY },
]

function cunningStrike(strikes: readonly Strike[]): Variant {
  const dice = sum(strikes.map((strike) => strike.dice))
  const needed = [
    ...strikes.map((strike) => strike.feature),
    ...(strikes.length > 1 ? ['Improved Cunning Strike'] : []),
  ]
  return onlyIf([...needed.map((name) => `has('${name}')`), `sneakDice >= ${dice}`].join(' && '), {
    name: `Sneak Attack (${strikes.map(({ name }) => name).join(', ')})`,
    steps: [extra(d(`=sneakDice - ${dice}`, 6)), afterDamage(...strikes.map(({ step }) => step))],
  })
}

export const SNEAK_ATTACK = feature(1, 'Sneak Attack', {
  cost: 'free',
  on: 'hits',
  when: [madeWith('finesse'), ALLOWS_SNEAK_ATTACK],
  uses: ONCE_A_TURN,
  steps: [extra(d('=sneakDice', 6))],
  variants: onlyIf(
    `has('${CUNNING}')`,
    [...STRIKES.map((strike) => [strike]), ...pairsOf(STRIKES)].map(cunningStrike),
  ),
})
