import type { RollModifier, Trigger } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import { DAMAGE_TYPES, SCORE_NAMES } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import {
  afterwards,
  ally,
  area,
  cone,
  d,
  damage,
  ELEMENTS,
  END,
  effect,
  endsOn,
  extra,
  flat,
  foe,
  having,
  ITS_NEXT_END,
  LEAVE,
  MINUTE,
  madeWith,
  NEGATE,
  not,
  OTHER,
  ofType,
  onSelf,
  provided,
  SELF,
  save,
  saveForHalf,
  WEAPON_DAMAGE,
  YOUR_NEXT_START,
} from '../builders.ts'
import { formula } from '../packs/placeholders.ts'
import { buff, CHECKED_SCORES, liftOwn, NO_DAMAGE_YET, touched, underYour } from './parts.ts'
import type { CastingOption, Recipes } from './spell.ts'
import {
  BONUS,
  CONCENTRATION,
  CONCENTRATION_FOR_A_MINUTE,
  complete,
  each,
  partial,
} from './spell.ts'

const EXTRAPLANAR_TYPES = ['celestial', 'elemental', 'fey', 'fiend', 'undead']
const BY_WEAPON = [madeWith('weapon', 'unarmed')]

/** Spells that help the caster's own side. */
export const BUFF_SPELLS: Recipes = {
  Barkskin: complete({ ...BONUS, ...buff(touched(), '{name}', { leastAc: 17 }) }),
  Bless: complete(
    buff(ally(30, { count: formula('3 + up') }), '{name}', {
      ...CONCENTRATION_FOR_A_MINUTE,
      rolls: [{ on: ['attack', 'save'], bonus: d(1, 4) }],
    }),
  ),
  'Death Ward': complete(
    buff(touched(), '{name}', {
      triggers: [
        { on: 'dropping', steps: [{ do: 'survive' }, END] },
        { on: 'slain', steps: [NEGATE, END] },
      ],
    }),
  ),
  'Dispel Evil and Good': complete([
    buff(undefined, '{name}', {
      ...CONCENTRATION_FOR_A_MINUTE,
      rolls: [{ on: ['attacked'], edge: 'disadvantage', when: [ofType(...EXTRAPLANAR_TYPES)] }],
    }),
    {
      later: 'dismiss',
      when: [having('{name}')],
      target: foe(5, { when: [ofType(...EXTRAPLANAR_TYPES)] }),
      steps: [onSelf({ do: 'lift', name: '{name}' }), save('cha', '=dc', [LEAVE])],
    },
    {
      later: 'break enchantment',
      when: [having('{name}')],
      target: { aim: 'creature', range: 5 },
      steps: [
        { do: 'cure', conditions: ['charmed'], causedBy: EXTRAPLANAR_TYPES },
        { do: 'cure', conditions: ['frightened'], causedBy: EXTRAPLANAR_TYPES },
        { do: 'lift', name: 'Possessed' },
        onSelf({ do: 'lift', name: '{name}' }),
      ],
    },
  ]),
  "Dragon's Breath": complete(
    (['acid', 'cold', 'fire', 'lightning', 'poison'] as const).flatMap((type): CastingOption[] => [
      {
        ...BONUS,
        option: type,
        ...buff(touched(), `{title}: ${type}, DC {dc}`, CONCENTRATION_FOR_A_MINUTE),
      },
      {
        later: `exhale ${type}`,
        lent: true,
        when: [having(`{title}: ${type}, DC {dc}`)],
        target: area(cone(15)),
        steps: [saveForHalf('dex', '=dc', damage(d('=3 + up', 6), type))],
      },
    ]),
  ),
  'Enhance Ability': partial(
    'All its targets get the same ability.',
    CHECKED_SCORES.map((score) => {
      const rolls: RollModifier[] = [{ on: ['check'], score, edge: 'advantage' }]
      return {
        option: SCORE_NAMES[score],
        ...buff(touched('=1 + up'), '{name}', { ...CONCENTRATION, rolls }),
      }
    }),
  ),
  'Enlarge/Reduce': complete([
    {
      option: 'enlarge',
      ...buff(ally(30, { sight: true }), 'Enlarged', {
        ...CONCENTRATION_FOR_A_MINUTE,
        group: '{name}',
        grow: 1,
        rolls: [{ on: ['check', 'save'], score: 'str', edge: 'advantage' }],
        triggers: [{ on: 'hits', when: BY_WEAPON, steps: [extra(d(1, 4))] }],
      }),
    },
    {
      option: 'reduce',
      target: foe(30),
      steps: [
        save('con', '=dc', [
          effect('Reduced', {
            ...CONCENTRATION_FOR_A_MINUTE,
            group: '{name}',
            grow: -1,
            rolls: [
              { on: ['check', 'save'], score: 'str', edge: 'disadvantage' },
              {
                on: ['damage'],
                penalty: d(1, 4),
                leavesOne: true,
                when: [...BY_WEAPON, NO_DAMAGE_YET],
              },
            ],
          }),
        ]),
      ],
    },
  ]),
  'Fire Shield': complete(
    each(['warm', 'chill'], (kind) => {
      const scorch = provided(
        [{ is: 'within', feet: 5 }],
        [afterwards(damage(d(2, 8), kind === 'warm' ? 'fire' : 'cold'))],
      )
      const triggers: Trigger[] = [
        { on: 'hit', when: [{ is: 'melee' }], target: OTHER, steps: [scorch] },
      ]
      return buff(undefined, '{name}', {
        glow: 20,
        resists: [kind === 'warm' ? 'cold' : 'fire'],
        triggers,
      })
    }),
  ),
  Haste: complete(
    buff(ally(30, { sight: true }), '{name}', {
      ...CONCENTRATION_FOR_A_MINUTE,
      ac: 2,
      benefits: ['hasted'],
      rolls: [{ on: ['save'], score: 'dex', edge: 'advantage' }],
      after: [
        effect('Lethargy', {
          undispellable: true,
          conditions: ['incapacitated'],
          hindrances: ['noSpeed'],
          until: ITS_NEXT_END,
        }),
      ],
    }),
  ),
  Heroism: complete(
    buff(touched('=1 + up'), '{name}', {
      ...CONCENTRATION_FOR_A_MINUTE,
      conditionImmune: ['frightened'],
      triggers: [{ on: 'turnStart', steps: [{ do: 'temporaryHp', dice: flat('=modifier') }] }],
    }),
  ),
  'Mage Armor': complete(
    buff(ally(5, { when: [not({ is: 'armored' })] }), '{name}', { baseAc: 13 }),
  ),
  'Protection from Energy': complete(
    each(ELEMENTS, (type) => buff(touched(), '{name}', { ...CONCENTRATION, resists: [type] })),
  ),
  'Protection from Evil and Good': complete(() => {
    const wards = ['aberration', ...EXTRAPLANAR_TYPES]
    const conditions = ['charmed', 'frightened'] as const
    const rolls: RollModifier[] = [
      { on: ['attacked'], edge: 'disadvantage', when: [ofType(...wards)] },
      {
        on: ['save'],
        edge: 'advantage',
        when: [
          ofType(...wards),
          { is: 'inflicts', conditions },
          { is: 'condition', conditions, self: true, mine: true },
        ],
      },
    ]
    return buff(touched(), '{name}', { ...CONCENTRATION, wards, rolls })
  }),
  'Protection from Poison': complete({
    target: touched(),
    steps: [
      { do: 'cure', conditions: ['poisoned'] },
      effect('{name}', {
        resists: ['poison'],
        rolls: [
          { on: ['save'], edge: 'advantage', when: [{ is: 'inflicts', conditions: ['poisoned'] }] },
        ],
      }),
    ],
  }),
  Sanctuary: complete({
    ...BONUS,
    ...buff(ally(30), '{name}', {
      until: MINUTE,
      triggers: [
        { on: 'targeted', target: OTHER, steps: [save('wis', '=dc', [{ do: 'divert' }])] },
        endsOn('attacks'),
        endsOn('wounds'),
        endsOn('casts'),
      ],
    }),
  }),
  Shield: complete(() => {
    const missiles: Test = { is: 'by', names: ['Magic Missile'] }
    const barrier = effect('{name}', {
      ac: 5,
      until: YOUR_NEXT_START,
      triggers: [{ on: 'threatened', when: [missiles], steps: [NEGATE] }],
    })
    const reaction = { cost: 'reaction', target: SELF } as const
    return [
      {
        ...reaction,
        on: 'hit',
        when: [{ is: 'close', by: 5 }, not(having('{name}'))],
        steps: [{ do: 'guard', by: 5 }, barrier],
      },
      {
        ...reaction,
        option: 'against missiles',
        on: 'targeted',
        when: [missiles, not(having('{name}'))],
        steps: [barrier],
      },
    ]
  }),
  'Shield of Faith': complete({
    ...BONUS,
    ...buff(ally(60), '{name}', { ...CONCENTRATION, ac: 2 }),
  }),
  Stoneskin: complete(buff(touched(), '{name}', { ...CONCENTRATION, resists: WEAPON_DAMAGE })),
  'Warding Bond': complete(() => {
    const giving = 'Giving a {name}'
    const endAny: Step[] = [
      { do: 'lift', name: '{name}' },
      { do: 'lift', name: giving },
    ]
    const bond = effect('{name}', {
      ac: 1,
      resists: DAMAGE_TYPES,
      rolls: [{ on: ['save'], bonus: flat(1) }],
      needsSource: 'standing',
      leash: 60,
      triggers: (['damaged', 'killed'] as const).map((on) => ({
        on,
        when: [not({ is: 'by', names: ['{name}'] })],
        steps: [{ do: 'echo' }],
      })),
    })
    return {
      target: ally(5, { when: [not({ is: 'itself' }), not(underYour('{name}'))] }),
      opening: endAny,
      steps: [
        ...endAny,
        bond,
        onSelf(effect(giving, { quiet: true, tied: true, after: [liftOwn('{name}', 'allies')] })),
      ],
    }
  }),
}
