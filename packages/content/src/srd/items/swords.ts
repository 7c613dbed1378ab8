import { ABLE, COMMON_EFFECTS } from '@encounter-lab/rules-5e/schema/standard.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import {
  anyOf,
  atMost,
  d,
  effect,
  flat,
  not,
  ofType,
  provided,
  save,
  saveEnds,
} from '../../builders.ts'
import { ANY_FAILURE, onFailure, times, WITHIN_A_ROLL } from '../../feature-builders.ts'
import { formula } from '../../packs/placeholders.ts'
import type { Item } from '../../packs/schema.ts'
import {
  afterHit,
  BY_THIS_WEAPON,
  extraPart,
  KILL,
  LIVING,
  magicWeapon,
  TWENTY,
} from './magic-weapon.ts'
import { attuned, casting, charges, toSaves } from './parts.ts'
import { sunBlade } from './weapon-powers.ts'

const SLASHING_SWORDS = ['Longsword', 'Greatsword', 'Scimitar', 'Glaive']
const SWORDS = [...SLASHING_SWORDS, 'Rapier', 'Shortsword']
function vorpalSword(): Item {
  const resistance = 'Legendary Resistance'
  const canResist: Test = { is: 'left', pool: resistance, atLeast: 1 }
  // Which have no head, more than one or too large a one is model-labelled.
  const keepsHead = anyOf(
    ofType('ooze', 'plant', 'swarm'),
    { is: 'named', names: [' elemental', 'animated', 'hydra', 'ettin', 'chimera', 'death dog'] },
    not(atMost('huge')),
  )
  const beheading = provided(
    [TWENTY, not(keepsHead), not({ is: 'harmless' })],
    [provided([canResist], [{ do: 'spend', pool: resistance, amount: 1, ofTarget: true }], [KILL])],
  )
  return attuned(
    'Vorpal Sword',
    'legendary',
    magicWeapon(
      3,
      SLASHING_SWORDS,
      {
        parts: [extraPart(flat(30), 'slashing', TWENTY, anyOf(keepsHead, canResist))],
        onHit: [beheading],
      },
      {
        grants: {
          rolls: [{ on: ['damage'], ignoresResistance: ['slashing'], when: [BY_THIS_WEAPON] }],
        },
        missing: ['A creature with several heads takes the extra damage, and loses none of them.'],
      },
    ),
  )
}

const WOUND = effect('Open wound', { hindrances: ['noHealing'], triggers: [saveEnds('con', 15)] })

export const MAGIC_SWORDS: readonly Item[] = [
  attuned(
    'Dancing Sword',
    'very rare',
    magicWeapon(
      0,
      ['Longsword', 'Greatsword', 'Rapier', 'Scimitar', 'Shortsword'],
      {},
      { missing: ['It never flies and attacks by itself.'] },
    ),
  ),
  attuned('Frost Brand', 'very rare', {
    aliases: ['Frostbrand'],
    ...magicWeapon(
      0,
      SWORDS,
      { parts: [extraPart(d(1, 6), 'cold')] },
      {
        grants: {
          resists: ['fire'],
          triggers: [
            {
              on: 'fightStart',
              when: [{ is: 'ground', kinds: ['snow'] }],
              steps: [effect('Frost light', { glow: 20 })],
            },
          ],
        },
        missing: ['Drawing it puts out no flames.'],
      },
    ),
  }),
  attuned('Luck Blade', 'legendary', {
    ...magicWeapon(
      1,
      [...SWORDS, 'Sickle'],
      {},
      { resources: charges(1), grants: { rolls: [toSaves(1)] } },
    ),
    changes: { freeCastings: [casting('Wish')] },
    features: [
      {
        name: 'Luck of the blade',
        ability: {
          uses: times(1),
          ...onFailure('Luck of the blade', ANY_FAILURE, [ABLE, WITHIN_A_ROLL], { do: 'reroll' }),
        },
      },
    ],
  }),
  attuned(
    'Scimitar of Speed',
    'very rare',
    magicWeapon(
      2,
      ['Scimitar'],
      {},
      { cost: 'bonus', steps: [{ do: 'use', options: ['{base}'] }] },
    ),
  ),
  attuned(
    'Sun Blade',
    'rare',
    magicWeapon(
      2,
      ['Longsword'],
      {
        type: 'radiant',
        score: 'dex',
        gains: ['finesse'],
        tags: ['enchanted', 'finesse'],
        trained: formula<true>('isTrainedWith("Shortsword")'),
        parts: [extraPart(d(1, 8), 'radiant', ofType('undead'))],
      },
      sunBlade(),
    ),
  ),
  attuned(
    'Sword of Life Stealing',
    'rare',
    magicWeapon(0, SWORDS, {
      parts: [extraPart(flat(15), 'necrotic', TWENTY, LIVING)],
      onHit: [
        provided([TWENTY, LIVING], [{ do: 'leech', share: 1, type: 'necrotic', temporary: true }]),
      ],
    }),
  ),
  attuned(
    'Sword of Sharpness',
    'very rare',
    magicWeapon(
      0,
      SLASHING_SWORDS,
      {
        parts: [extraPart(flat(14), 'slashing', TWENTY)],
        onHit: [provided([TWENTY], [{ do: 'effect', effect: COMMON_EFFECTS.exhaustion }])],
      },
      { missing: ['Its dice are rolled as usual against a wall, a web or a rope.'] },
    ),
  ),
  attuned(
    'Sword of Wounding',
    'rare',
    magicWeapon(
      0,
      SWORDS,
      { parts: [extraPart(d(2, 6), 'necrotic')] },
      afterHit([], save('con', 15, [WOUND])),
    ),
  ),
  vorpalSword(),
]
