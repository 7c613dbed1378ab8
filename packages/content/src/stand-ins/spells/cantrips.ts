import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { Targeting } from '@encounter-lab/rules-5e/schema/targeting.ts'
import type { DamageType, Score } from '@encounter-lab/rules-5e/schema/terms.ts'
import {
  area,
  atMost,
  cube,
  d,
  damage,
  END,
  effect,
  emanation,
  foe,
  having,
  ITS_NEXT_END,
  MINUTE,
  not,
  PRONE,
  provided,
  save,
  THIS_TURN,
  YOUR_NEXT_END,
  YOUR_NEXT_START,
} from '../../builders.ts'
import { onlyIf } from '../../packs/placeholders.ts'
import type { Spell } from '../../spells/book.ts'
import { buff, hazard, underYour } from '../../spells/parts.ts'
import type { Recipes } from '../../spells/spell.ts'
import {
  BONUS,
  CONCENTRATION_FOR_A_MINUTE,
  complete,
  partial,
  ranged,
  touch,
} from '../../spells/spell.ts'
import { ARCANE, instantaneous, spell } from './stand-in.ts'

const dice = (sides: number, type: DamageType): Step => damage(d('=tier', sides), type)

const unlessSaved = (target: Targeting, score: Score, ...fail: Step[]): Recipes[string] =>
  complete({ target, steps: [save(score, '=dc', fail)] })

/** A melee weapon attack that deals more of this type from level 5 on. */
const blade = (type: DamageType, ...hit: Step[]): Recipes[string] =>
  complete({
    weaponAttack: {
      melee: true,
      parts: [onlyIf('tier > 1', { dice: d('=tier - 1', 8), type })],
      hit,
    },
  })

const AROUND = area(emanation(5))
const STRUCK = 'Struck by the blade'

export const CANTRIP_STAND_INS: readonly Spell[] = [
  spell(
    'Blade Ward',
    [0, 'Abjuration', `Bard ${ARCANE}`, 'VS'],
    complete(
      buff(undefined, '{name}', {
        ...CONCENTRATION_FOR_A_MINUTE,
        rolls: [{ on: ['attacked'], penalty: d(1, 4) }],
      }),
    ),
  ),
  spell(
    'Booming Blade',
    [0, 'Evocation', `Artificer ${ARCANE}`, 'SM'],
    blade(
      'thunder',
      effect('{name}', {
        until: YOUR_NEXT_START,
        triggers: [{ on: 'moved', steps: [END, dice(8, 'thunder')] }],
      }),
    ),
  ),
  spell(
    'Create Bonfire',
    [0, 'Conjuration', `Artificer Druid ${ARCANE}`, 'VS'],
    complete(
      hazard(
        '{name}',
        60,
        { shape: cube(5), on: ['enter', 'end'], steps: [save('dex', '=dc', [dice(8, 'fire')])] },
        CONCENTRATION_FOR_A_MINUTE,
        { onGround: true },
      ),
    ),
  ),
  instantaneous(
    'Frostbite',
    [0, 'Evocation', `Artificer Druid ${ARCANE}`, 'VS'],
    unlessSaved(
      foe(60),
      'con',
      dice(6, 'cold'),
      effect('{name}', {
        until: ITS_NEXT_END,
        rolls: [
          {
            on: ['attack'],
            edge: 'disadvantage',
            once: true,
            when: [{ is: 'with', tags: ['weapon'] }],
          },
        ],
      }),
    ),
  ),
  instantaneous(
    'Green-Flame Blade',
    [0, 'Evocation', `Artificer ${ARCANE}`, 'SM'],
    blade('fire', effect(STRUCK, { quiet: true, until: THIS_TURN }), {
      do: 'each',
      target: area(emanation(5), undefined, {
        around: true,
        side: 'foes',
        count: 1,
        when: [not(underYour(STRUCK))],
      }),
      steps: [damage(d('=tier - 1', 8, '=max(0, modifier)'), 'fire')],
    }),
  ),
  instantaneous(
    'Gust',
    [0, 'Transmutation', 'Druid Sorcerer Wizard', 'VS'],
    unlessSaved(foe(30, { when: [atMost('medium')] }), 'str', { do: 'push', feet: 5 }),
  ),
  instantaneous('Infestation', [0, 'Conjuration', `Druid ${ARCANE}`, 'VSM'], {
    ...unlessSaved(foe(30), 'con', dice(6, 'poison')),
    missing: 'The target takes no step in a random direction.',
  }),
  instantaneous(
    'Lightning Lure',
    [0, 'Evocation', `Artificer ${ARCANE}`, 'V'],
    complete({
      target: foe(15),
      steps: [
        save('str', '=dc', [
          { do: 'pull', feet: 10 },
          provided([{ is: 'within', feet: 5 }], [dice(8, 'lightning')]),
        ]),
      ],
    }),
  ),
  spell(
    'Magic Stone',
    [0, 'Transmutation', 'Artificer Druid Warlock', 'VS'],
    partial('Only the caster throws the stones, and never runs out of them.', [
      { ...BONUS, steps: [effect('{name}', { until: MINUTE })] },
      {
        later: 'throw',
        when: [having('{name}')],
        steps: [ranged(60, [damage(d(1, 6, '=modifier'), 'bludgeoning')])],
      },
    ]),
  ),
  spell(
    'Mind Sliver',
    [0, 'Enchantment', ARCANE, 'V'],
    unlessSaved(
      foe(60),
      'int',
      dice(6, 'psychic'),
      effect('{name}', {
        until: YOUR_NEXT_END,
        rolls: [{ on: ['save'], penalty: d(1, 4), once: true }],
      }),
    ),
  ),
  instantaneous(
    'Primal Savagery',
    [0, 'Transmutation', 'Druid', 'S'],
    complete({ steps: [touch([dice(10, 'acid')])] }),
  ),
  instantaneous(
    'Sapping Sting',
    [0, 'Necromancy', 'Wizard', 'VS'],
    unlessSaved(foe(30), 'con', dice(4, 'necrotic'), PRONE),
  ),
  instantaneous(
    'Sword Burst',
    [0, 'Conjuration', `Artificer ${ARCANE}`, 'V'],
    unlessSaved(AROUND, 'dex', dice(6, 'force')),
  ),
  instantaneous(
    'Thorn Whip',
    [0, 'Transmutation', 'Artificer Druid', 'VSM'],
    complete({
      steps: [
        touch(
          [
            dice(6, 'piercing'),
            provided([atMost('large')], [{ do: 'pull', feet: 10, upTo: true }]),
          ],
          30,
        ),
      ],
    }),
  ),
  instantaneous(
    'Thunderclap',
    [0, 'Evocation', `Artificer Bard Druid ${ARCANE}`, 'S'],
    unlessSaved(AROUND, 'con', dice(6, 'thunder')),
  ),
  instantaneous(
    'Toll the Dead',
    [0, 'Necromancy', 'Cleric Warlock Wizard', 'VS'],
    complete({
      target: foe(60),
      steps: [
        provided(
          [{ is: 'hurt' }],
          [save('wis', '=dc', [dice(12, 'necrotic')])],
          [save('wis', '=dc', [dice(8, 'necrotic')])],
        ),
      ],
    }),
  ),
  instantaneous(
    'Word of Radiance',
    [0, 'Evocation', 'Cleric', 'VM'],
    unlessSaved({ ...AROUND, side: 'foes', sight: true }, 'con', dice(6, 'radiant')),
  ),
]
