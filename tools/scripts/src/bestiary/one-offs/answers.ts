// One-offs that answer a blow, a spell or a roll.
import {
  afterwards,
  anyOf,
  chance,
  d,
  END,
  foe,
  NEGATE,
  provided,
  save,
  WEAPON_DAMAGE,
} from '@encounter-lab/content/builders.ts'
import { conditionEffect } from '@encounter-lab/rules-5e/schema/standard.ts'
import type { Parts } from '../amend.ts'
import { apply, harm } from './parts.ts'

export const PURSUIT: Parts = {
  on: 'otherMoved',
  when: [
    { is: 'within', feet: 120 },
    { is: 'seeing', self: true },
  ],
  steps: [{ do: 'move', gait: 'teleport', distance: 120, toward: 'target' }],
}

export const LOATHSOME_LIMBS: Parts = {
  grants: {
    triggers: [
      {
        on: 'anyTurnEnd',
        when: [
          { is: 'bloodied', self: true },
          { is: 'took', atLeast: 15, types: ['slashing'], self: true },
        ],
        steps: [
          { do: 'summon', creature: 'Troll Limb' },
          apply({ ...conditionEffect('exhaustion'), triggers: [{ on: 'healed', steps: [END] }] }),
        ],
      },
    ],
  },
}

export const INGENUITY: Parts = {
  missing: ['It adds only to a roll that has failed, and so never to initiative.'],
  when: [
    { is: 'within', feet: 30 },
    { is: 'close', by: 2 },
  ],
  uses: { count: 2 },
  on: 'allyFailsSave',
  steps: [{ do: 'boost', by: 2 }],
  variants: [
    { name: 'Burst of Ingenuity (check)', on: 'allyFailsCheck', steps: [{ do: 'boost', by: 2 }] },
  ],
}

const REDIRECT = 'Redirect Missile'

export const DEFLECT_MISSILE: Parts = {
  uses: { count: 1, recharge: 5 },
  variants: [
    {
      name: 'Deflect Missile',
      on: 'threatened',
      when: [{ is: 'ranged' }, { is: 'damage', types: WEAPON_DAMAGE }],
      steps: [
        { do: 'soften', dice: d(1, 10, 6) },
        afterwards(provided([{ is: 'harmless' }], [{ do: 'use', options: [REDIRECT] }])),
      ],
    },
    {
      name: REDIRECT,
      cost: 'granted',
      free: true,
      target: foe(60),
      steps: [save('dex', 17, [harm('1d10+6 force')])],
    },
  ],
}

export const REFLECTIVE_CARAPACE: Parts = {
  grants: {
    triggers: [
      {
        on: 'targeted',
        when: [{ is: 'spell' }, anyOf({ is: 'ranged' }, { is: 'by', names: ['Magic Missile'] })],
        steps: [chance(6, 6, [{ do: 'reflect' }], [NEGATE])],
      },
    ],
  },
}

export const BLESSED_WEAPONS: Parts = {
  grants: {
    triggers: [
      {
        on: 'threatened',
        when: [{ is: 'under', names: ['Bless'] }, { is: 'heldWeapon' }],
        steps: [{ do: 'vulnerable', types: ['piercing'] }],
      },
    ],
  },
}
