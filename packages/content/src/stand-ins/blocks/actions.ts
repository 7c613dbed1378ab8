// Blocks that a hero uses on its turn.

import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { Targeting } from '@encounter-lab/rules-5e/schema/targeting.ts'
import type { Condition } from '@encounter-lab/rules-5e/schema/terms.ts'
import {
  ally,
  area,
  cone,
  damage,
  effect,
  emanation,
  foe,
  heal,
  MINUTE,
  PRONE,
  SELF,
  save,
  saveEnds,
  sphere,
  YOUR_NEXT_END,
} from '../../builders.ts'
import { formula, onlyIf } from '../../packs/placeholders.ts'
import type { Block } from '../../packs/schema.ts'
import {
  BEST_MODIFIER,
  bonusAction,
  COST,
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

const SIZE = formula('size')
const TARGETS = number('targets', 'Number of targets', 1)
const COUNT = onlyIf('targets > 1', formula('targets'))
const WITHIN_RANGE = range(0, 'Range in feet (0 for itself)')
const ALLIES: Targeting = onlyIf('range > 0', ally(RANGE, { count: COUNT }), SELF)

const DAMAGING_AREA: Block = {
  name: 'Damaging area',
  summary: 'It deals damage in a sphere or a cone, against a save.',
  parameters: [
    ...dice(3, 6),
    damageType('fire'),
    ...savingThrow('dex'),
    flag('half', 'A save takes half', true),
    number('size', 'Radius or length in feet', 15),
    flag('cone', 'It is a cone', false),
    range(60, 'Range in feet (0 for around itself)'),
    flag('onlyFoes', 'It spares allies', false),
    bonusAction(false),
    uses(1),
  ],
  ability: {
    cost: COST,
    uses: USES,
    target: area(
      onlyIf('cone', cone(SIZE), onlyIf('range > 0', sphere(SIZE), emanation(SIZE))),
      onlyIf('!cone && range > 0', RANGE),
      { side: onlyIf('onlyFoes', 'foes') },
    ),
    steps: [save(SAVE, '=dc', [damage(DICE, TYPE)], { half: formula<true>('half') })],
  },
}

const OWN_ATTACK: Block = {
  name: 'Attack of its own',
  summary: 'It makes an attack that needs no weapon, such as a bite or a bolt of energy.',
  parameters: [
    ...dice(1, 8, `=${BEST_MODIFIER}`),
    damageType('force'),
    number('attack', 'Attack bonus', `=proficiency + ${BEST_MODIFIER}`),
    range(60, 'Range in feet (up to 10 is melee)'),
    bonusAction(false),
    uses(0),
  ],
  ability: {
    cost: COST,
    uses: USES,
    steps: [
      {
        do: 'attack',
        bonus: formula('attack'),
        reach: onlyIf('range <= 10', RANGE),
        range: onlyIf('range > 10', RANGE),
        hit: [damage(DICE, TYPE)],
      },
    ],
  },
}

/** Being Prone lasts until one stands up. */
const AFFLICTED: Step = onlyIf(
  "condition == 'prone'",
  PRONE,
  effect('{name}', {
    conditions: [formula<Condition>('condition')],
    until: onlyIf('lasts', MINUTE, YOUR_NEXT_END),
    triggers: onlyIf('lasts', [saveEnds(SAVE, '=dc')]),
  }),
)

const CONDITION: Block = {
  name: 'Save against a condition',
  summary: 'Foes that fail a save have a condition until its next turn ends, or for longer.',
  parameters: [
    { name: 'condition', label: 'Condition', kind: 'condition', usual: 'frightened' },
    ...savingThrow('wis'),
    flag('lasts', 'Lasts a minute, with a save each turn', false),
    range(30),
    TARGETS,
    bonusAction(false),
    uses(1),
  ],
  ability: {
    cost: COST,
    uses: USES,
    target: foe(RANGE, { count: COUNT }),
    steps: [save(SAVE, '=dc', [AFFLICTED])],
  },
}

const HEALING: Block = {
  name: 'Healing',
  summary: 'It restores Hit Points to itself or to allies.',
  parameters: [
    ...dice(1, 8, '=level'),
    { ...WITHIN_RANGE, usual: 5 },
    TARGETS,
    bonusAction(true),
    uses('=proficiency'),
  ],
  ability: { cost: COST, uses: USES, target: ALLIES, steps: [heal(DICE)] },
}

const TEMPORARY_HP: Block = {
  name: 'Temporary hit points',
  summary: 'It gives Temporary Hit Points to itself or to allies.',
  parameters: [
    ...dice(1, 8, '=level'),
    WITHIN_RANGE,
    TARGETS,
    bonusAction(true),
    uses('=proficiency'),
  ],
  ability: { cost: COST, uses: USES, target: ALLIES, steps: [{ do: 'temporaryHp', dice: DICE }] },
}

const TELEPORT: Block = {
  name: 'Teleport',
  summary: 'It teleports to a space that it sees.',
  parameters: [range(30, 'Distance in feet'), bonusAction(true), uses('=proficiency')],
  ability: { cost: COST, uses: USES, steps: [{ do: 'move', gait: 'teleport', distance: RANGE }] },
}

const FREE_SPELL: Block = {
  name: 'Spell without a slot',
  summary: 'It has a spell prepared, and can cast it without a slot.',
  parameters: [{ name: 'spell', label: 'Spell', kind: 'spell', usual: 'Misty Step' }, uses(1)],
  changes: {
    prepared: ['=spell'],
    freeCastings: [{ spell: '=spell', pool: onlyIf('uses > 0', '{name}') }],
  },
  ability: onlyIf('uses > 0', { resources: [{ name: '{name}', count: formula('uses') }] }),
}

export const ACTION_BLOCKS: readonly Block[] = [
  DAMAGING_AREA,
  OWN_ATTACK,
  CONDITION,
  HEALING,
  TEMPORARY_HP,
  TELEPORT,
  FREE_SPELL,
]
