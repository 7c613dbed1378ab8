// Blocks that work all the time.

import type { RollModifier } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Roll } from '@encounter-lab/rules-5e/schema/kinds.ts'
import { ABLE } from '@encounter-lab/rules-5e/schema/standard.ts'
import type { Condition } from '@encounter-lab/rules-5e/schema/terms.ts'
import { damage, emanation, flat, keptUp, saveForHalf } from '../../builders.ts'
import { advantageAgainst } from '../../feature-builders.ts'
import { formula, onlyIf } from '../../packs/placeholders.ts'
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
} from './parameters.ts'

/** Adds what the formula gives, which may be less than 0. */
function adding(roll: Roll, amount: string, more?: Partial<RollModifier>): RollModifier {
  return onlyIf(`${amount} != 0`, {
    on: [roll],
    bonus: onlyIf(`${amount} > 0`, flat(`=${amount}`)),
    penalty: onlyIf(`${amount} < 0`, flat(`=0 - ${amount}`)),
    ...more,
  })
}

const unlessZero = (name: string): number => onlyIf(`${name} != 0`, formula(name))

const FLAT_BONUS: Block = {
  name: 'Flat bonus',
  summary: 'It always adds something to some of its numbers.',
  parameters: [
    number('ac', 'AC', 0),
    number('attack', 'Attack rolls', 0),
    number('damage', 'Damage of attacks', 0),
    number('saves', 'Saving throws', 0),
    number('initiative', 'Initiative', 0),
    number('speed', 'Speed in feet', 0),
    number('hp', 'Hit Points', 0),
  ],
  changes: { initiative: unlessZero('initiative'), hp: unlessZero('hp') },
  ability: onlyIf('ac || attack || damage || saves || speed', {
    grants: {
      ac: unlessZero('ac'),
      speed: unlessZero('speed'),
      rolls: [
        adding('attack', 'attack'),
        adding('damage', 'damage', { when: [{ is: 'attack' }] }),
        adding('save', 'saves'),
      ],
    },
  }),
}

const RESISTANCE: Block = {
  name: 'Resistance',
  summary: 'It has Resistance, or Immunity, to one type of damage.',
  parameters: [damageType('fire'), flag('immune', 'Immunity instead', false)],
  ability: { grants: { resists: onlyIf('!immune', [TYPE]), immune: onlyIf('immune', [TYPE]) } },
}

const CONDITION = formula<Condition>('condition')

const CONDITION_DEFENSE: Block = {
  name: 'Defence against a condition',
  summary: 'It has Advantage on saves against one condition, or Immunity to it.',
  parameters: [
    { name: 'condition', label: 'Condition', kind: 'condition', usual: 'frightened' },
    flag('immune', 'Immunity instead', false),
  ],
  ability: {
    grants: {
      rolls: onlyIf('!immune', [advantageAgainst(CONDITION)]),
      conditionImmune: onlyIf('immune', [CONDITION]),
    },
  },
}

const RADIUS = range(10, 'Radius in feet')

const HELPFUL_AURA: Block = {
  name: 'Aura that helps allies',
  summary: 'While it is not Incapacitated, it and the allies near it have a bonus.',
  parameters: [
    RADIUS,
    number('saves', 'Saving throws', 1),
    number('attack', 'Attack rolls', 0),
    number('defense', 'Taken from attack rolls against them', 0),
  ],
  ability: {
    grants: {
      rolls: [
        adding('save', 'saves', { aura: RANGE }),
        adding('attack', 'attack', { aura: RANGE }),
        adding('attacked', '-defense', { aura: RANGE }),
      ],
    },
  },
}

const HARMFUL_AURA: Block = {
  name: 'Aura that harms foes',
  summary: 'While it is not Incapacitated, a foe that starts its turn near it takes damage.',
  parameters: [
    RADIUS,
    ...dice(1, 6),
    damageType('fire'),
    flag('allowsSave', 'A save takes half', false),
    ...savingThrow('con'),
  ],
  ability: {
    grants: {
      triggers: keptUp('{name}', {
        needsSource: 'alive',
        zone: {
          shape: emanation(RANGE),
          side: 'foes',
          when: [ABLE],
          on: ['start'],
          steps: [
            onlyIf('allowsSave', saveForHalf(SAVE, '=dc', damage(DICE, TYPE)), damage(DICE, TYPE)),
          ],
        },
      }),
    },
  },
}

export const PASSIVE_BLOCKS: readonly Block[] = [
  FLAT_BONUS,
  RESISTANCE,
  CONDITION_DEFENSE,
  HELPFUL_AURA,
  HARMFUL_AURA,
]
