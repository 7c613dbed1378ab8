import type { EffectSpec, Trigger } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import {
  afterwards,
  ally,
  area,
  d,
  damage,
  ELEMENTS,
  END,
  effect,
  emanation,
  extra,
  flat,
  having,
  MINUTE,
  madeWith,
  OTHER,
  PRONE,
  provided,
  save,
  saveEnds,
  saveForHalf,
  THIS_TURN,
  YOUR_NEXT_END,
  YOUR_NEXT_START,
} from '../../builders.ts'
import { formula } from '../../packs/placeholders.ts'
import type { Spell } from '../../spells/book.ts'
import { buff, NO_DAMAGE_YET } from '../../spells/parts.ts'
import type { Recipes } from '../../spells/spell.ts'
import {
  BONUS,
  CONCENTRATION,
  CONCENTRATION_FOR_A_MINUTE,
  complete,
  each,
  partial,
  zone,
} from '../../spells/spell.ts'
import { ARCANE, instantaneous, spell } from './stand-in.ts'

const WEAPON = madeWith('weapon')
const SHOT: Test[] = [WEAPON, { is: 'ranged' }]

/** Cast as a bonus action on a hit. The other steps follow its damage. */
const smite = (more: Step, ...then: Step[]): Recipes[string] =>
  complete({
    ...BONUS,
    on: 'hits',
    when: [madeWith('handheld', 'unarmed')],
    steps: [more, afterwards(...then)],
  })

const onHits = (when: Test[], ...steps: Step[]): Trigger => ({ on: 'hits', when, steps })

const ARMED = ally(5, { when: [{ is: 'armed' }] })

/** Spells that work through a weapon. */
export const WEAPON_STAND_INS: readonly Spell[] = [
  spell(
    'Banishing Smite',
    [5, 'Conjuration', 'Paladin', 'V'],
    smite(
      extra(d(5, 10), 'force'),
      provided(
        [{ is: 'hp', atMost: 50 }],
        [
          save('cha', '=dc', [
            effect('{name}', {
              ...CONCENTRATION_FOR_A_MINUTE,
              conditions: ['incapacitated'],
              hindrances: ['banished'],
            }),
          ]),
        ],
      ),
    ),
  ),
  spell(
    'Blinding Smite',
    [3, 'Evocation', 'Paladin', 'V'],
    smite(
      extra(d('=3 + up', 8), 'radiant'),
      effect('{name}', {
        conditions: ['blinded'],
        until: MINUTE,
        triggers: [saveEnds('con', '=dc')],
      }),
    ),
  ),
  spell(
    "Crusader's Mantle",
    [3, 'Evocation', 'Paladin', 'V'],
    complete(() => {
      const inside: EffectSpec = {
        name: 'In the mantle',
        tied: true,
        triggers: [onHits([madeWith('weapon', 'unarmed')], extra(d(1, 4), 'radiant'))],
      }
      return zone(
        '{name}',
        undefined,
        { shape: emanation(30), side: 'allies', inside },
        CONCENTRATION_FOR_A_MINUTE,
      )
    }),
  ),
  spell(
    'Elemental Weapon',
    [3, 'Transmutation', 'Artificer Druid Paladin Ranger', 'VS'],
    complete(
      each(ELEMENTS, (type) => {
        const grade = '=level < 5 ? 1 : level < 7 ? 2 : 3'
        return buff(ally(5, { when: [{ is: 'plainWeapon' }] }), '{name}', {
          ...CONCENTRATION,
          onWeapon: true,
          weapons: ['magical'],
          rolls: [{ on: ['attack'], bonus: flat(grade), when: [WEAPON, NO_DAMAGE_YET] }],
          triggers: [onHits([WEAPON], extra(d(grade, 4), type))],
        })
      }),
    ),
  ),
  spell(
    'Fount of Moonlight',
    [4, 'Evocation', 'Bard Druid', 'VS'],
    partial(
      'It gives no reaction that blinds.',
      buff(undefined, '{name}', {
        ...CONCENTRATION,
        glow: 40,
        resists: ['radiant'],
        triggers: [onHits([{ is: 'melee' }], extra(d(2, 6), 'radiant'))],
      }),
    ),
  ),
  instantaneous(
    'Hail of Thorns',
    [1, 'Conjuration', 'Ranger', 'V'],
    complete({
      ...BONUS,
      on: 'hits',
      when: SHOT,
      steps: [
        afterwards({
          do: 'each',
          target: area(emanation(5), undefined, { around: true }),
          steps: [saveForHalf('dex', '=dc', damage(d('=1 + up', 10), 'piercing'))],
        }),
      ],
    }),
  ),
  spell(
    'Holy Weapon',
    [5, 'Evocation', 'Cleric Paladin', 'VS'],
    partial('It can’t be ended in a burst of light.', {
      ...BONUS,
      ...buff(ARMED, '{name}', {
        ...CONCENTRATION,
        onWeapon: true,
        weapons: ['magical'],
        glow: 60,
        triggers: [onHits([WEAPON], extra(d(2, 8), 'radiant'))],
      }),
    }),
  ),
  spell(
    'Shadow Blade',
    [2, 'Illusion', ARCANE, 'VS'],
    partial(
      'Its strike is one action, apart from Extra Attack, and goes by the spellcasting score.',
      [
        {
          ...BONUS,
          steps: [effect('{title}', { ...CONCENTRATION_FOR_A_MINUTE, takesHand: true })],
        },
        {
          later: 'strike',
          when: [having('{title}')],
          steps: [
            {
              do: 'attack',
              bonus: formula('bonus'),
              reach: 5,
              tags: ['weapon', 'handheld', 'finesse', 'enchanted'],
              advantageWhen: [{ is: 'light', levels: ['dim', 'dark'] }],
              hit: [damage(d('=min(5, 2 + floor((level - 1) / 2))', 8, '=modifier'), 'psychic')],
            },
          ],
        },
      ],
    ),
  ),
  spell(
    'Spirit Shroud',
    [3, 'Necromancy', 'Cleric Paladin Warlock Wizard', 'VS'],
    complete(
      each(['radiant', 'necrotic', 'cold'], (type) => {
        const unhealing = effect('Kept from healing', {
          hindrances: ['noHealing'],
          until: YOUR_NEXT_START,
        })
        const steps = [
          provided(
            [{ is: 'within', feet: 10 }],
            [extra(d('=1 + floor(up / 2)', 8), type), unhealing],
          ),
        ]
        const slowed = effect('Slowed by spirits', { speed: -10, until: YOUR_NEXT_START })
        return {
          ...BONUS,
          ...buff(undefined, '{name}', {
            ...CONCENTRATION_FOR_A_MINUTE,
            zone: { shape: emanation(10), side: 'foes', on: ['start'], steps: [slowed] },
            triggers: [{ on: 'hits', target: OTHER, steps }],
          }),
        }
      }),
    ),
  ),
  instantaneous(
    'Staggering Smite',
    [4, 'Enchantment', 'Paladin', 'V'],
    smite(
      extra(d('=4 + up', 6), 'psychic'),
      save('wis', '=dc', [effect('{name}', { conditions: ['stunned'], until: YOUR_NEXT_END })]),
    ),
  ),
  instantaneous(
    'Thunderous Smite',
    [1, 'Evocation', 'Paladin', 'V'],
    smite(extra(d('=2 + up', 6), 'thunder'), save('str', '=dc', [{ do: 'push', feet: 10 }, PRONE])),
  ),
  spell(
    'Wrathful Smite',
    [1, 'Necromancy', 'Paladin', 'V'],
    smite(
      extra(d('=1 + up', 6), 'necrotic'),
      save('wis', '=dc', [
        effect('{name}', {
          conditions: ['frightened'],
          until: MINUTE,
          triggers: [saveEnds('wis', '=dc')],
        }),
      ]),
    ),
  ),
  spell(
    'Zephyr Strike',
    [1, 'Transmutation', 'Ranger', 'V'],
    partial('Its one strike is always the next weapon attack.', {
      ...BONUS,
      steps: [
        effect('Ready to strike', {
          ...CONCENTRATION_FOR_A_MINUTE,
          rolls: [{ on: ['attack'], edge: 'advantage', when: [WEAPON] }],
          triggers: [
            onHits(
              [WEAPON],
              extra(d(1, 8), 'force'),
              effect('Swift', { speed: 30, until: THIS_TURN }),
              END,
            ),
            {
              on: 'misses',
              when: [WEAPON],
              steps: [effect('Swift', { speed: 30, until: THIS_TURN }), END],
            },
          ],
        }),
        effect('{name}', { ...CONCENTRATION_FOR_A_MINUTE, benefits: ['disengaged'] }),
      ],
    }),
  ),
]
