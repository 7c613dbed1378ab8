import type { ZoneSpec } from '@encounter-lab/rules-5e/schema/effect.ts'
import {
  area,
  beam,
  cone,
  cube,
  cylinder,
  d,
  damage,
  effect,
  emanation,
  foe,
  having,
  ITS_NEXT_END,
  ITS_NEXT_START,
  MINUTE,
  not,
  ofType,
  PRONE,
  save,
  saveEnds,
  saveForHalf,
  sphere,
  teleport,
  YOUR_NEXT_START,
} from '../../builders.ts'
import { formula } from '../../packs/placeholders.ts'
import type { Spell } from '../../spells/book.ts'
import {
  blast,
  hazard,
  movableLater,
  moveZoneAction,
  notThisTurn,
  ON_CONTACT,
  onLaterTurn,
  underYour,
} from '../../spells/parts.ts'
import {
  BONUS,
  CONCENTRATION,
  CONCENTRATION_FOR_A_MINUTE,
  complete,
  partial,
  ranged,
  zone,
} from '../../spells/spell.ts'
import { ARCANE, instantaneous, spell } from './stand-in.ts'

const NO_RUBBLE = 'The ground does not become difficult.'

/** Spells that are cast for their damage. */
export const DAMAGE_STAND_INS: readonly Spell[] = [
  instantaneous(
    'Arms of Hadar',
    [1, 'Conjuration', 'Warlock', 'VS'],
    complete(
      blast(
        area(emanation(10)),
        'str',
        '=dc',
        damage(d('=2 + up', 6), 'necrotic'),
        effect('{name}', { hindrances: ['noReactions'], until: ITS_NEXT_START }),
      ),
    ),
  ),
  instantaneous(
    ['Binding Ice', "Rime's Binding Ice"],
    [2, 'Evocation', 'Sorcerer Wizard', 'SM'],
    complete(
      blast(
        area(cone(30)),
        'con',
        '=dc',
        damage(d('=3 + up', 8), 'cold'),
        effect('{name}', { hindrances: ['noSpeed'], until: MINUTE, escape: { by: 'anyone' } }),
      ),
    ),
  ),
  instantaneous(
    'Catapult',
    [1, 'Transmutation', 'Artificer Sorcerer Wizard', 'S'],
    partial('The object flies at one creature, and on to no other.', {
      target: foe(90),
      steps: [save('dex', '=dc', [damage(d('=3 + up', 8), 'bludgeoning')])],
    }),
  ),
  spell(
    ['Caustic Brew', "Tasha's Caustic Brew"],
    [1, 'Evocation', 'Artificer Sorcerer Wizard', 'VSM'],
    complete({
      target: area(beam(30)),
      steps: [
        save('dex', '=dc', [
          effect('{name}', {
            ...CONCENTRATION_FOR_A_MINUTE,
            escape: { by: 'anyone' },
            triggers: [{ on: 'turnStart', steps: [damage(d('=2 + 2 * up', 4), 'acid')] }],
          }),
        ]),
      ],
    }),
  ),
  instantaneous(
    'Chaos Bolt',
    [1, 'Evocation', 'Sorcerer', 'VS'],
    partial('Its damage is always force, and it leaps to no other target.', {
      steps: [
        ranged(120, [
          {
            do: 'damage',
            parts: [
              { dice: d(2, 8), type: 'force' },
              { dice: d('=1 + up', 6), type: 'force' },
            ],
          },
        ]),
      ],
    }),
  ),
  spell(
    'Cloud of Daggers',
    [2, 'Conjuration', `Bard ${ARCANE}`, 'VSM'],
    complete(() => {
      const spec: ZoneSpec = {
        shape: cube(5),
        on: ON_CONTACT,
        steps: [damage(d('=4 + 2 * up', 4), 'slashing')],
      }
      return movableLater(
        '{title}',
        hazard('{title}', 60, spec, CONCENTRATION_FOR_A_MINUTE),
        moveZoneAction('{title}', spec, 30, 'action'),
      )
    }),
  ),
  instantaneous(
    'Conjure Barrage',
    [3, 'Conjuration', 'Ranger', 'VSM'],
    complete(
      blast(
        area(cone(60), undefined, { side: 'foes', sight: true }),
        'dex',
        '=dc',
        damage(d('=5 + up', 8), 'force'),
      ),
    ),
  ),
  instantaneous(
    'Conjure Volley',
    [5, 'Conjuration', 'Ranger', 'VSM'],
    complete(
      blast(
        area(cylinder(40, 20), 150, { side: 'foes', sight: true }),
        'dex',
        '=dc',
        damage(d(8, 8), 'force'),
      ),
    ),
  ),
  instantaneous(
    'Destructive Wave',
    [5, 'Evocation', 'Paladin', 'V'],
    complete(
      blast(
        area(emanation(30), undefined, { side: 'foes' }),
        'con',
        '=dc',
        {
          do: 'damage',
          parts: [
            { dice: d(5, 6), type: 'thunder' },
            { dice: d(5, 6), type: 'radiant', or: ['necrotic'] },
          ],
        },
        PRONE,
      ),
    ),
  ),
  instantaneous(
    'Earth Tremor',
    [1, 'Evocation', 'Bard Druid Sorcerer Wizard', 'VS'],
    partial(NO_RUBBLE, {
      target: area(emanation(10), undefined, { when: [not({ is: 'aloft' })] }),
      steps: [save('dex', '=dc', [damage(d('=1 + up', 6), 'bludgeoning'), PRONE])],
    }),
  ),
  instantaneous(
    'Erupting Earth',
    [3, 'Transmutation', 'Druid Sorcerer Wizard', 'VSM'],
    complete(
      zone(
        '{name}',
        120,
        { shape: cube(20), difficult: true },
        { stacks: true },
        [saveForHalf('dex', '=dc', damage(d('=3 + up', 12), 'bludgeoning'))],
        { onGround: true, seesPoint: true },
      ),
    ),
  ),
  instantaneous(
    ['Horrid Wilting', "Abi-Dalzim's Horrid Wilting"],
    [8, 'Necromancy', 'Sorcerer Wizard', 'VSM'],
    complete({
      target: area(cube(30), 150, { when: [not(ofType('construct', 'undead'))] }),
      steps: [
        save('con', '=dc', [damage(d(12, 8), 'necrotic')], {
          half: true,
          disadvantageWhen: [ofType('plant')],
        }),
      ],
    }),
  ),
  spell(
    'Hunger of Hadar',
    [3, 'Conjuration', 'Warlock', 'VSM'],
    complete(
      zone(
        '{name}',
        150,
        {
          shape: sphere(20),
          difficult: true,
          fillsAir: true,
          obscures: 'darkness',
          on: ['end'],
          steps: [save('dex', '=dc', [damage(d('=2 + up', 6), 'acid')])],
          inside: {
            name: 'In the void',
            tied: true,
            conditions: ['blinded'],
            triggers: [{ on: 'turnStart', steps: [damage(d(2, 6), 'cold')] }],
          },
        },
        CONCENTRATION_FOR_A_MINUTE,
      ),
    ),
  ),
  instantaneous(
    ['Mind Whip', "Tasha's Mind Whip"],
    [2, 'Enchantment', 'Sorcerer Wizard', 'V'],
    complete(
      blast(
        foe(90, { count: formula('1 + up'), near: 30 }),
        'int',
        '=dc',
        damage(d(3, 6), 'psychic'),
        effect('{name}', {
          hindrances: ['noReactions', 'actionOrBonus', 'moveOrAct'],
          until: ITS_NEXT_END,
        }),
      ),
    ),
  ),
  instantaneous(
    ['Psychic Lance', "Raulothim's Psychic Lance"],
    [4, 'Enchantment', `Bard ${ARCANE}`, 'V'],
    complete(
      blast(
        foe(120),
        'int',
        '=dc',
        damage(d('=7 + up', 6), 'psychic'),
        effect('{name}', { conditions: ['incapacitated'], until: YOUR_NEXT_START }),
      ),
    ),
  ),
  instantaneous(
    'Psychic Scream',
    [9, 'Enchantment', `Bard ${ARCANE}`, 'S'],
    complete(
      blast(
        foe(90, { count: 10 }),
        'int',
        '=dc',
        damage(d(14, 6), 'psychic'),
        effect('{name}', { conditions: ['stunned'], triggers: [saveEnds('int', '=dc')] }),
      ),
    ),
  ),
  instantaneous(
    ['Scorcher', "Aganazzar's Scorcher"],
    [2, 'Evocation', 'Sorcerer Wizard', 'VSM'],
    complete(blast(area(beam(30)), 'dex', '=dc', damage(d('=3 + up', 8), 'fire'))),
  ),
  spell(
    'Sickening Radiance',
    [4, 'Evocation', ARCANE, 'VS'],
    complete(
      zone(
        '{name}',
        120,
        {
          shape: sphere(30),
          on: ['enter', 'start'],
          steps: [
            save('con', '=dc', [
              damage(d(4, 10), 'radiant'),
              effect('Sickened', { tied: true, stacks: true, conditions: ['exhaustion'] }),
              effect('Glowing', { ...CONCENTRATION, hindrances: ['revealed'] }),
            ]),
          ],
        },
        { ...CONCENTRATION, glow: 30, glowBright: 0 },
      ),
    ),
  ),
  instantaneous(
    ['Snowball Swarm', "Snilloc's Snowball Swarm"],
    [2, 'Evocation', 'Sorcerer Wizard', 'VSM'],
    complete(blast(area(sphere(5), 90), 'dex', '=dc', damage(d('=3 + up', 6), 'cold'))),
  ),
  instantaneous(
    'Steel Wind Strike',
    [5, 'Conjuration', 'Ranger Wizard', 'SM'],
    partial('The caster does not teleport afterwards.', {
      target: foe(30, { count: 5 }),
      steps: [
        { do: 'attack', bonus: formula('bonus'), reach: 30, hit: [damage(d(6, 10), 'force')] },
      ],
    }),
  ),
  instantaneous(
    'Synaptic Static',
    [5, 'Enchantment', `Bard ${ARCANE}`, 'VS'],
    complete(
      blast(
        area(sphere(20), 120),
        'int',
        '=dc',
        damage(d(8, 6), 'psychic'),
        effect('{name}', {
          until: MINUTE,
          rolls: [{ on: ['attack', 'check', 'concentration'], penalty: d(1, 6) }],
          triggers: [saveEnds('int', '=dc')],
        }),
      ),
    ),
  ),
  instantaneous(
    'Thunder Step',
    [3, 'Conjuration', ARCANE, 'V'],
    partial('It takes nobody along.', {
      steps: [
        teleport(90),
        {
          do: 'each',
          target: area(emanation(10), undefined, { leftBehind: true }),
          steps: [saveForHalf('con', '=dc', damage(d('=3 + up', 10), 'thunder'))],
        },
      ],
    }),
  ),
  instantaneous(
    'Tidal Wave',
    [3, 'Conjuration', 'Druid Sorcerer Wizard', 'VSM'],
    partial(
      'The wave is a square of 15 feet, and no longer strip.',
      blast(
        area({ ...cube(15), breadth: 10 }, 120),
        'dex',
        '=dc',
        damage(d(4, 8), 'bludgeoning'),
        PRONE,
      ),
    ),
  ),
  spell(
    'Witch Bolt',
    [1, 'Evocation', ARCANE, 'VSM'],
    complete([
      {
        opening: [effect('{title}', CONCENTRATION_FOR_A_MINUTE), notThisTurn('{name}')],
        steps: [
          ranged(60, [damage(d('=2 + up', 12), 'lightning')]),
          effect('Joined by lightning', { ...CONCENTRATION_FOR_A_MINUTE, leash: 60 }),
        ],
      },
      {
        ...BONUS,
        later: 'arc',
        when: [having('{title}'), onLaterTurn('{name}')],
        target: foe(60, { sight: undefined, when: [underYour('Joined by lightning')] }),
        steps: [damage(d(1, 12), 'lightning')],
      },
    ]),
  ),
]
