// Blocks that answer a roll or a blow.

import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { TriggerEvent } from '@encounter-lab/rules-5e/schema/kinds.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import { anyOf, damage, not, saveForHalf } from '../../builders.ts'
import { closeBy, WITHIN_A_ROLL } from '../../feature-builders.ts'
import { forEach, formula, onlyIf } from '../../packs/placeholders.ts'
import type { Block } from '../../packs/schema.ts'
import {
  DICE,
  damageType,
  dice,
  flag,
  number,
  RANGE,
  range,
  SAVE,
  savingThrow,
  TYPE,
  USES,
  uses,
} from './parameters.ts'
import { IN_REACH, STRIKE_BACK } from './weapon-attacks.ts'

const FOR_ALLIES = range(0, 'Also for allies within this many feet')
const IS_GUARDED: Test = onlyIf<Test>(
  'range > 0',
  { is: 'victimWithin', feet: RANGE },
  { is: 'atOwner' },
)
const IS_LIVING_FOE: readonly Test[] = [{ is: 'foe' }, not({ is: 'dead' })]

const SPOIL: Block = {
  name: 'Reaction that spoils an attack',
  summary: 'As a Reaction it gives Disadvantage to an attack roll by a foe that it sees.',
  parameters: [FOR_ALLIES, uses('=proficiency')],
  ability: {
    cost: 'reaction',
    on: 'allyTargeted',
    uses: USES,
    when: [IS_GUARDED, { is: 'seeing', self: true }],
    steps: [{ do: 'edge', edge: 'disadvantage' }],
  },
}

const RAISE_AC: Block = {
  name: 'Reaction that raises AC',
  summary: 'As a Reaction it adds to the AC against one attack that has hit.',
  parameters: [number('ac', 'Added to AC', '=proficiency'), FOR_ALLIES, uses(0)],
  ability: {
    cost: 'reaction',
    on: 'allyHit',
    uses: USES,
    when: [IS_GUARDED, closeBy('=ac')],
    steps: [{ do: 'guard', by: formula('ac') }],
  },
}

const REDUCE: Block = {
  name: 'Reaction that reduces damage',
  summary: 'As a Reaction it takes a roll off some damage, or halves that.',
  parameters: [
    ...dice(1, 10, '=proficiency'),
    flag('halves', 'Halves it instead', false),
    flag('onlyAttacks', 'Only the damage of an attack', true),
    FOR_ALLIES,
    uses(0),
  ],
  ability: {
    cost: 'reaction',
    on: 'allyThreatened',
    uses: USES,
    when: [IS_GUARDED, onlyIf('onlyAttacks', { is: 'attack' })],
    steps: [onlyIf('halves', { do: 'halve' }), onlyIf('!halves', { do: 'soften', dice: DICE })],
  },
}

const STRIKE: Block = {
  name: 'Reaction that strikes back',
  summary: 'As a Reaction it makes a melee attack on a foe in reach that has hit it, or missed it.',
  parameters: [flag('afterMiss', 'After a miss, not a hit', false), uses(0)],
  ability: {
    cost: 'reaction',
    on: onlyIf<TriggerEvent>('afterMiss', 'missed', 'struck'),
    uses: USES,
    when: [...IS_LIVING_FOE, IN_REACH],
    steps: [STRIKE_BACK],
  },
}

const REBUKE: Block = {
  name: 'Reaction that harms an attacker',
  summary: 'As a Reaction it deals damage to a foe that has hit it, or half as much on a save.',
  parameters: [
    ...dice(2, 8),
    damageType('lightning'),
    ...savingThrow('dex'),
    range(5),
    uses('=proficiency'),
  ],
  ability: {
    cost: 'reaction',
    on: 'struck',
    uses: USES,
    when: [...IS_LIVING_FOE, { is: 'within', feet: RANGE }],
    steps: [saveForHalf(SAVE, '=dc', damage(DICE, TYPE))],
  },
}

const WHICH_ROLLS = [
  flag('attacks', 'For attack rolls', true),
  flag('saves', 'For saving throws', true),
  flag('checks', 'For ability checks', false),
]
const FAILURES = [
  onlyIf('attacks', 'misses'),
  onlyIf('saves', 'failsSave'),
  onlyIf('checks', 'failsCheck'),
]

function afterFailure(when: Test[], step: Step): Partial<Ability> {
  return {
    cost: 'free',
    uses: USES,
    variants: forEach('event', FAILURES, {
      name: '{name}',
      on: formula<TriggerEvent>('event'),
      when,
      steps: [step],
    }),
  }
}

const REROLL: Block = {
  name: 'Reroll',
  summary: 'It rolls a failed d20 again.',
  parameters: [...WHICH_ROLLS, uses(1)],
  ability: afterFailure([anyOf(WITHIN_A_ROLL, { is: 'attack' })], { do: 'reroll' }),
}

const ADD_TO_ROLL: Block = {
  name: 'Bonus to a failed roll',
  summary: 'It adds dice to a d20 that has failed.',
  parameters: [...dice(1, 6), ...WHICH_ROLLS, uses('=proficiency')],
  ability: afterFailure([closeBy('=dice * die + plus')], { do: 'boost', by: 0, dice: DICE }),
}

export const REACTION_BLOCKS: readonly Block[] = [
  SPOIL,
  RAISE_AC,
  REDUCE,
  STRIKE,
  REBUKE,
  REROLL,
  ADD_TO_ROLL,
]
