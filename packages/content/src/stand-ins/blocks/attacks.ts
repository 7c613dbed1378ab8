// Blocks that add to a hero's attacks.

import { effect, extra, foe, MINUTE } from '../../builders.ts'
import { advantageOn, ONCE_A_TURN, spend } from '../../feature-builders.ts'
import { formula, onlyIf } from '../../packs/placeholders.ts'
import type { Block } from '../../packs/schema.ts'
import { menace, parry, precision, push, riposte, trip } from './maneuvers.ts'
import {
  DICE,
  damageType,
  dice,
  die,
  flag,
  number,
  RANGE,
  range,
  SAVE_DC,
  TYPE,
  USES,
  uses,
} from './parameters.ts'
import { ALL_ATTACKS, HAS_ATTACKED, WITH_A_WEAPON } from './weapon-attacks.ts'

const OWN_TYPE = flag('ownType', 'Has the weapon’s damage type instead', true)
const EXTRA = extra(DICE, onlyIf('!ownType', TYPE))

const MANEUVER_DICE: Block = {
  name: 'Manoeuvre dice',
  summary: 'It has dice to spend, one at a time, on tricks with a weapon.',
  parameters: [
    number('dice', 'Number of dice', 4),
    die('die', 'Die', 8),
    SAVE_DC,
    flag('trip', 'A hit can knock Prone', true),
    flag('menace', 'A hit can frighten', false),
    flag('push', 'A hit can push 15 feet', false),
    flag('precision', 'A die can add to a miss', true),
    flag('riposte', 'It can strike back at a miss', true),
    flag('parry', 'It can lessen a melee hit', false),
  ],
  ability: {
    cost: 'free',
    resources: [{ name: '{name}', count: formula('dice') }],
    spends: spend('{name}'),
    variants: Object.entries({ trip, menace, push, precision, riposte, parry }).map(
      ([key, maneuver]) => onlyIf(key, maneuver(`{name} (${key})`, { sides: '=die', dc: '=dc' })),
    ),
  },
}

const HEAVY_WEAPON_BONUS: Block = {
  name: 'Heavy-weapon bonus',
  summary: 'Its Heavy weapons deal more damage, perhaps at a cost to their attack rolls.',
  parameters: [
    number('damage', 'Added to damage', '=proficiency'),
    number('penalty', 'Taken from attack rolls', 0),
  ],
  weaponChange: onlyIf('weapon.heavy', { damage: formula('damage'), bonus: formula('-penalty') }),
}

const EXTRA_DAMAGE: Block = {
  name: 'Extra damage',
  summary: 'A hit with a weapon or an Unarmed Strike deals more damage, once a turn or every time.',
  parameters: [
    ...dice(1, 6),
    damageType('fire'),
    OWN_TYPE,
    flag('oncePerTurn', 'Only once a turn', true),
  ],
  ability: {
    uses: onlyIf('oncePerTurn', ONCE_A_TURN),
    grants: { triggers: [{ on: 'hits', when: [WITH_A_WEAPON], steps: [EXTRA] }] },
  },
}

const LIMITED_DAMAGE: Block = {
  name: 'Extra damage with limited uses',
  summary: 'As it hits with a weapon or an Unarmed Strike, it can spend a use on more damage.',
  parameters: [...dice(2, 8), damageType('radiant'), OWN_TYPE, uses('=proficiency')],
  ability: { cost: 'free', on: 'hits', when: [WITH_A_WEAPON], uses: USES, steps: [EXTRA] },
}

const MARKED_FOE: Block = {
  name: 'Marked foe',
  summary:
    'With a Bonus Action it marks one foe for a minute, and its attacks do more to that one.',
  parameters: [
    number('dice', 'Dice added to each hit', 1),
    die('die', 'Die', 6),
    number('plus', 'Added to each hit', 0),
    flag('advantage', 'It has Advantage against that foe', false),
    flag('concentration', 'Needs Concentration', false),
    range(60),
    uses('=proficiency'),
  ],
  ability: {
    cost: 'bonus',
    uses: USES,
    target: foe(RANGE),
    steps: [
      effect('{name}', {
        until: MINUTE,
        limit: 1,
        concentration: formula<true>('concentration'),
        rolls: onlyIf('advantage', [advantageOn('attacked', { with: 'source' })]),
        triggers: onlyIf('dice > 0 || plus > 0', [
          { on: 'hit', when: [{ is: 'byOwner' }], steps: [extra(DICE)] },
        ]),
      }),
    ],
  },
}

const BONUS_ATTACK: Block = {
  name: 'Bonus-action attack',
  summary: 'It makes one attack with a weapon or an Unarmed Strike as a Bonus Action.',
  parameters: [flag('afterAttack', 'Only after the Attack action', true), uses(0)],
  ability: {
    cost: 'bonus',
    uses: USES,
    when: onlyIf('afterAttack', [HAS_ATTACKED]),
    steps: [{ do: 'use', options: ALL_ATTACKS }],
  },
}

const CRITICAL_RANGE: Block = {
  name: 'Wider critical range',
  summary: 'Its weapons and Unarmed Strikes score a Critical Hit on less than a 20.',
  parameters: [number('lowest', 'Lowest face that counts', 19)],
  weaponChange: { critical: formula('lowest') },
}

export const ATTACK_BLOCKS: readonly Block[] = [
  EXTRA_DAMAGE,
  LIMITED_DAMAGE,
  BONUS_ATTACK,
  MARKED_FOE,
  MANEUVER_DICE,
  HEAVY_WEAPON_BONUS,
  CRITICAL_RANGE,
]
