import {
  atMost,
  d,
  damage,
  END,
  effect,
  foe,
  having,
  MINUTE,
  not,
  ofType,
  provided,
  save,
  saveEnds,
  THIS_TURN,
} from '../../builders.ts'
import { formula } from '../../packs/placeholders.ts'
import type { Spell } from '../../spells/book.ts'
import { HUMANOID, unlessSaved } from '../../spells/parts.ts'
import type { CastingOption } from '../../spells/spell.ts'
import { BONUS, CONCENTRATION_FOR_A_MINUTE, complete, partial, touch } from '../../spells/spell.ts'
import { ARCANE, instantaneous, spell } from './stand-in.ts'

/** Spells that hamper foes. */
export const CONTROL_STAND_INS: readonly Spell[] = [
  spell(
    'Cause Fear',
    [1, 'Necromancy', 'Warlock Wizard', 'V'],
    complete(
      unlessSaved(
        foe(60, { count: formula('1 + up'), near: 30, when: [not(ofType('construct', 'undead'))] }),
        'wis',
        {
          ...CONCENTRATION_FOR_A_MINUTE,
          conditions: ['frightened'],
          triggers: [saveEnds('wis', '=dc')],
        },
      ),
    ),
  ),
  spell(
    'Compelled Duel',
    [1, 'Enchantment', 'Paladin', 'V'],
    partial('The target may move where it likes, and the caster may attack others.', {
      ...BONUS,
      ...unlessSaved(foe(30), 'wis', {
        ...CONCENTRATION_FOR_A_MINUTE,
        leash: 30,
        rolls: [{ on: ['attack'], edge: 'disadvantage', with: 'others' }],
        triggers: [
          { on: 'damaged', when: [{ is: 'byAlly' }, not({ is: 'byOwner' })], steps: [END] },
        ],
      }),
    }),
  ),
  spell(
    'Crown of Madness',
    [2, 'Enchantment', `Bard ${ARCANE}`, 'VS'],
    partial(
      'The target strikes a random creature in its reach, and does not move.',
      unlessSaved(foe(120, { when: HUMANOID }), 'wis', {
        ...CONCENTRATION_FOR_A_MINUTE,
        conditions: ['charmed'],
        blockedByImmunityTo: 'charmed',
        triggers: [
          {
            on: 'turnStart',
            steps: [effect('Lashing out', { hindrances: ['lashing'], until: THIS_TURN })],
          },
          { on: 'sourceTurnStart', target: { aim: 'self' }, steps: [{ do: 'loseAction' }] },
          saveEnds('wis', '=dc'),
        ],
      }),
    ),
  ),
  spell(
    ['Earthen Grasp', "Maximilian's Earthen Grasp"],
    [2, 'Transmutation', 'Sorcerer Wizard', 'VSM'],
    partial('The hand neither crushes nor takes another creature later.', {
      target: foe(30, { when: [not({ is: 'aloft' })] }),
      steps: [
        save('str', '=dc', [
          damage(d(2, 6), 'bludgeoning'),
          effect('{name}', {
            ...CONCENTRATION_FOR_A_MINUTE,
            conditions: ['restrained'],
            escape: { by: 'bearer', dc: formula('dc') },
          }),
        ]),
      ],
    }),
  ),
  spell(
    'Enemies Abound',
    [3, 'Enchantment', `Bard ${ARCANE}`, 'VS'],
    partial(
      'The target attacks the nearest creature, and not a random one.',
      unlessSaved(foe(120), 'int', {
        ...CONCENTRATION_FOR_A_MINUTE,
        blockedByImmunityTo: 'frightened',
        hindrances: ['berserk'],
        triggers: [saveEnds('int', '=dc', 'damaged')],
      }),
    ),
  ),
  spell(
    'Grasping Vine',
    [4, 'Conjuration', 'Druid Ranger', 'VS'],
    partial('The vine grows at the caster, and pulls toward there.', () => {
      const held = effect('Held by the vine', {
        ...CONCENTRATION_FOR_A_MINUTE,
        conditions: ['grappled'],
        limit: formula('1 + up'),
        escape: { by: 'bearer', dc: formula('dc'), skills: ['athletics', 'acrobatics'] },
      })
      const lash: CastingOption = {
        ...BONUS,
        steps: [
          touch(
            [
              damage(d(4, 8), 'bludgeoning'),
              provided([atMost('huge')], [{ do: 'pull', feet: 30, upTo: true }, held]),
            ],
            30,
          ),
        ],
      }
      return [
        { ...lash, opening: [effect('{title}', CONCENTRATION_FOR_A_MINUTE)] },
        { ...lash, later: 'lash', when: [having('{title}')] },
      ]
    }),
  ),
  instantaneous(
    'Silvery Barbs',
    [1, 'Enchantment', 'Bard Sorcerer Wizard', 'V'],
    partial(
      'The advantage always goes to the caster.',
      (
        [
          ['allyHit', 'a hit'],
          ['foePassesSave', 'a save'],
          ['foePassesCheck', 'a check'],
        ] as const
      ).map(([on, option]) => ({
        option,
        on,
        cost: 'reaction',
        when: [
          { is: 'within', feet: 60 },
          { is: 'seeing', self: true },
        ],
        steps: [{ do: 'reroll' }],
        closing: [
          effect('Emboldened', {
            until: MINUTE,
            rolls: [{ on: ['attack', 'save', 'check'], edge: 'advantage', once: true }],
          }),
        ],
      })),
    ),
  ),
]
