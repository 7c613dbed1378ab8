import type { EffectSpec, RollModifier } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import {
  ally,
  d,
  damage,
  ELEMENTS,
  END,
  effect,
  emanation,
  extra,
  flat,
  having,
  heal,
  not,
  OTHER,
  ofType,
  provided,
  temporaryHp,
  YOUR_NEXT_END,
  YOUR_NEXT_START,
} from '../../builders.ts'
import { formula } from '../../packs/placeholders.ts'
import type { Spell } from '../../spells/book.ts'
import { buff, notThisTurn, onLaterTurn, RELIES_ON_SIGHT } from '../../spells/parts.ts'
import {
  BONUS,
  CONCENTRATION,
  CONCENTRATION_FOR_A_MINUTE,
  complete,
  each,
  partial,
  type Recipes,
  zone,
} from '../../spells/spell.ts'
import { spell } from './stand-in.ts'

const aura = (parts: Omit<EffectSpec, 'name'>): Recipes[string] =>
  complete(
    zone(
      '{name}',
      undefined,
      {
        shape: emanation(30),
        side: 'allies',
        inside: { name: 'In the {name}', tied: true, ...parts },
      },
      CONCENTRATION,
    ),
  )

/** Spells that guard or heal. */
export const WARD_STAND_INS: readonly Spell[] = [
  spell(
    'Absorb Elements',
    [1, 'Abjuration', 'Artificer Druid Ranger Sorcerer Wizard', 'S'],
    partial(
      'It halves the whole blow, with any damage of another type in it.',
      each(ELEMENTS, (type) => {
        const when: Test[] = [{ is: 'damage', types: [type] }]
        return {
          cost: 'reaction',
          on: 'threatened',
          when,
          steps: [{ do: 'halve' }],
          closing: [
            effect('{name}', {
              until: YOUR_NEXT_START,
              triggers: [{ on: 'threatened', when, steps: [{ do: 'halve' }] }],
            }),
            effect('Stored energy', {
              until: YOUR_NEXT_END,
              triggers: [
                { on: 'hits', when: [{ is: 'melee' }], steps: [extra(d('=1 + up', 6), type), END] },
              ],
            }),
          ],
        }
      }),
    ),
  ),
  spell(
    'Armor of Agathys',
    [1, 'Abjuration', 'Warlock', 'VSM'],
    complete({
      ...BONUS,
      steps: [
        temporaryHp(flat('=5 * level')),
        effect('{name}', {
          triggers: [
            {
              on: 'hit',
              when: [{ is: 'melee' }],
              target: OTHER,
              steps: [damage(flat('=5 * level'), 'cold')],
            },
            { on: 'damaged', when: [not({ is: 'hasTemporaryHp' })], steps: [END] },
          ],
        }),
      ],
    }),
  ),
  spell(
    'Aura of Purity',
    [4, 'Abjuration', 'Cleric Paladin', 'V'],
    aura({
      resists: ['poison'],
      rolls: [
        {
          on: ['save'],
          edge: 'advantage',
          when: [
            {
              is: 'inflicts',
              conditions: [
                'blinded',
                'charmed',
                'deafened',
                'frightened',
                'paralyzed',
                'poisoned',
                'stunned',
              ],
            },
          ],
        },
      ],
    }),
  ),
  spell(
    'Aura of Vitality',
    [3, 'Abjuration', 'Cleric Druid Paladin', 'V'],
    complete(() => {
      const mend = { target: ally(30), steps: [heal(d(2, 6))] }
      return [
        {
          ...mend,
          opening: [effect('{title}', CONCENTRATION_FOR_A_MINUTE), notThisTurn('{name}')],
        },
        {
          ...mend,
          later: 'heal',
          cost: 'free',
          uses: { count: 1, perTurn: true },
          when: [having('{title}'), onLaterTurn('{name}')],
        },
      ]
    }),
  ),
  spell('Circle of Power', [5, 'Abjuration', 'Cleric Paladin Wizard', 'V'], {
    ...aura({ rolls: [{ on: ['save'], edge: 'advantage', when: [{ is: 'magical' }] }] }),
    missing: 'A successful save still takes half damage.',
  }),
  spell(
    'Healing Spirit',
    [2, 'Conjuration', 'Druid Ranger', 'VS'],
    partial('It stays with the ally that it is cast on, and heals that one as its turns start.', {
      ...BONUS,
      ...buff(ally(60, { sight: true, when: [not(ofType('construct', 'undead'))] }), '{name}', {
        ...CONCENTRATION,
        until: { edge: 'start', of: 'bearer', turns: formula('max(2, 1 + modifier)') },
        triggers: [{ on: 'turnStart', steps: [heal(d('=1 + up', 6))] }],
      }),
    }),
  ),
  spell(
    'Intellect Fortress',
    [3, 'Abjuration', 'Artificer Bard Sorcerer Warlock Wizard', 'V'],
    complete(
      buff(ally(30, { sight: true, count: formula('1 + up'), near: 30 }), '{name}', {
        ...CONCENTRATION,
        resists: ['psychic'],
        rolls: (['int', 'wis', 'cha'] as const).map(
          (score): RollModifier => ({ on: ['save'], score, edge: 'advantage' }),
        ),
      }),
    ),
  ),
  spell(
    'Shadow of Moil',
    [4, 'Necromancy', 'Warlock', 'VSM'],
    partial(
      'The caster can still be aimed at by sight, and no light is dimmed.',
      buff(undefined, '{name}', {
        ...CONCENTRATION_FOR_A_MINUTE,
        resists: ['radiant'],
        rolls: [
          { on: ['attacked'], edge: 'disadvantage', when: [RELIES_ON_SIGHT] },
          { on: ['attack'], edge: 'advantage', when: [RELIES_ON_SIGHT] },
        ],
        triggers: [
          {
            on: 'struck',
            target: OTHER,
            steps: [provided([{ is: 'within', feet: 10 }], [damage(d(2, 8), 'necrotic')])],
          },
        ],
      }),
    ),
  ),
]
