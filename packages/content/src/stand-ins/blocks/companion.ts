import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import { damage } from '../../builders.ts'
import { formula, onlyIf } from '../../packs/placeholders.ts'
import type { Block } from '../../packs/schema.ts'
import { BEST_MODIFIER, DICE, damageType, dice, flag, number, TYPE } from './parameters.ts'

const SHEET: Sheet = {
  name: '{name}',
  size: 'medium',
  types: ['beast'],
  cr: 0,
  xp: 0,
  proficiency: formula('proficiency'),
  ac: formula('ac'),
  hp: formula('hp'),
  initiative: 2,
  speeds: { walk: formula('speed'), fly: onlyIf('flies', formula('speed')) },
  scores: { str: 14, dex: 14, con: 14, int: 8, wis: 14, cha: 10 },
  saves: { str: 2, dex: 2, con: 2, int: -1, wis: 2, cha: 0 },
  abilities: [
    onlyIf('attacks > 1', {
      name: 'Multiattack',
      cost: 'action',
      multiattacks: [{ parts: [{ count: formula('attacks'), options: ['Strike'] }] }],
    }),
    {
      name: 'Strike',
      cost: 'action',
      steps: [{ do: 'attack', bonus: formula('attack'), reach: 5, hit: [damage(DICE, TYPE)] }],
    },
  ],
}

const PARAMETERS = [
  number('ac', 'AC', '=12 + proficiency'),
  number('hp', 'Hit Points', '=5 + 5 * level'),
  number('speed', 'Speed in feet', 40),
  flag('flies', 'It flies', false),
  number('attacks', 'Number of attacks', 1),
  number('attack', 'Attack bonus', `=proficiency + ${BEST_MODIFIER}`),
  ...dice(1, 8, '=2 + proficiency'),
  damageType('piercing'),
]

/** A fight keeps one sheet for each key, so companions that differ need different ones. */
const KEY = ['{name}', ...PARAMETERS.map(({ name }) => `{${name}}`)].join('/')

export const COMPANION: Block = {
  name: 'Companion',
  summary: 'A creature joins each fight beside it, and takes its own turn on the same initiative.',
  parameters: PARAMETERS,
  ability: {
    grants: {
      triggers: [{ on: 'fightStart', steps: [{ do: 'summon', creature: KEY, sheet: SHEET }] }],
    },
  },
}
