import type { EffectSpec } from '@encounter-lab/rules-5e/schema/effect.ts'
import { DIRECTIONS } from '@encounter-lab/rules-5e/schema/kinds.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { Condition } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import {
  anyOf,
  area,
  d,
  damage,
  END,
  effect,
  emanation,
  endsOn,
  foe,
  having,
  ITS_NEXT_END,
  LEAVE,
  MINUTE,
  not,
  ofType,
  provided,
  save,
  saveEnds,
  sphere,
  YOUR_NEXT_START,
} from '../builders.ts'
import { formula } from '../packs/placeholders.ts'
import { blast, holding, savesUntilThree, underYour, unlessSaved } from './parts.ts'
import type { CastingOption, Recipes } from './spell.ts'
import { BONUS, CONCENTRATION, CONCENTRATION_FOR_A_MINUTE, complete } from './spell.ts'

const hpAtMost = (atMost: number): Test => ({ is: 'hp', atMost })

const GAZES: Readonly<Record<string, Omit<EffectSpec, 'name'>>> = {
  asleep: { conditions: ['unconscious'], escape: { by: 'others' }, triggers: [endsOn('damaged')] },
  panicked: {
    conditions: ['frightened'],
    blockedByImmunityTo: 'frightened',
    // Even with nowhere to go, its action is not its own.
    hindrances: ['fleeing', 'onlyEvades'],
    triggers: [
      { ...endsOn('turnEnd'), when: [not({ is: 'within', feet: 55 }), not({ is: 'seeing' })] },
    ],
  },
  sickened: { conditions: ['poisoned'] },
}

function gazes([option, parts]: [string, Omit<EffectSpec, 'name'>]): CastingOption[] {
  const [stricken, withstood] = ['Stricken by {name}', 'Immune to {name}']
  const free = [not(underYour(stricken)), not(underYour(withstood))]
  const gaze: CastingOption = {
    target: foe(60, { when: option === 'asleep' ? [...free, not({ is: 'immuneToSleep' })] : free }),
    steps: [
      save('wis', '=dc', [effect(stricken, { ...CONCENTRATION, ...parts })], {
        success: [effect(withstood, { ...CONCENTRATION, quiet: true })],
      }),
    ],
  }
  const eyes = effect('{name}', {
    ...CONCENTRATION_FOR_A_MINUTE,
    expiry: [{ do: 'breakConcentration' }],
  })
  return [
    { ...gaze, option, opening: [eyes] },
    { ...gaze, later: `${option}, again`, when: [having('{name}')] },
  ]
}

/** Spells, most of a high level, that take a foe's mind or body from it. */
export const AFFLICTION_SPELLS: Recipes = {
  Befuddlement: complete(
    blast(
      foe(150),
      'int',
      '=dc',
      damage(d(10, 12), 'psychic'),
      effect('Befuddlement', { hindrances: ['noMagicAction'] }),
    ),
  ),
  Compulsion: complete(() => {
    const driven = 'Driven on'
    const direct = (toward: (typeof DIRECTIONS)[number]): CastingOption => {
      const steps: Step[] = [
        { do: 'march', toward },
        save('wis', '=dc', [], { success: [{ do: 'lift', name: '{name}', mine: true }, END] }),
      ]
      const order = effect(driven, {
        ...CONCENTRATION,
        until: ITS_NEXT_END,
        hindrances: ['noMovement'],
        triggers: [
          {
            ...endsOn('turnStart'),
            when: [not({ is: 'condition', conditions: ['charmed'], mine: true })],
          },
          { on: 'turnStart', steps },
        ],
      })
      return {
        ...BONUS,
        later: toward,
        when: [holding('{name}')],
        target: { aim: 'all', side: 'foes', when: [underYour('{name}')] },
        steps: [order],
      }
    }
    return [
      unlessSaved(area(emanation(30), undefined, { side: 'foes', sight: true }), 'wis', {
        ...CONCENTRATION_FOR_A_MINUTE,
        conditions: ['charmed'],
      }),
      ...DIRECTIONS.map(direct),
    ]
  }),
  'Divine Word': complete(() => {
    const otherworldly = ofType('celestial', 'elemental', 'fey', 'fiend')
    const suffers = (conditions: Condition[], lasting?: Partial<EffectSpec>): Step[] => [
      effect('{name}', { conditions, ...lasting }),
    ]
    const upTo50 = provided(
      [hpAtMost(40)],
      suffers(['blinded', 'deafened']),
      suffers(['deafened'], { until: MINUTE }),
    )
    const upTo30 = provided([hpAtMost(30)], suffers(['blinded', 'deafened', 'stunned']), [upTo50])
    const outcome = [
      provided([hpAtMost(50)], [provided([hpAtMost(20)], [{ do: 'kill' }], [upTo30])]),
      provided([otherworldly], [LEAVE]),
    ]
    return {
      ...BONUS,
      target: area(emanation(30), undefined, { side: 'foes' }),
      steps: [provided([anyOf(hpAtMost(50), otherworldly)], [save('cha', '=dc', outcome)])],
    }
  }),
  Eyebite: complete(Object.entries(GAZES).flatMap(gazes)),
  'Flesh to Stone': complete(() => {
    const stone = effect('Turned to stone', {
      ...CONCENTRATION_FOR_A_MINUTE,
      conditions: ['petrified'],
      expiry: [effect('Petrified', { conditions: ['petrified'], undispellable: true })],
    })
    const restraint = {
      ...CONCENTRATION_FOR_A_MINUTE,
      conditions: ['restrained'],
      blockedByImmunityTo: 'restrained',
    } as const
    const hardening = effect('{name}', {
      ...restraint,
      triggers: [savesUntilThree('con', effect('{name}', restraint), stone)],
    })
    const success = [effect('Stiffened', { hindrances: ['noSpeed'], until: YOUR_NEXT_START })]
    return {
      target: foe(60),
      steps: [
        provided([ofType('construct')], success, [save('con', '=dc', [hardening], { success })]),
      ],
    }
  }),
  'Irresistible Dance': complete(
    unlessSaved(
      foe(30),
      'wis',
      {
        ...CONCENTRATION_FOR_A_MINUTE,
        conditions: ['charmed'],
        blockedByImmunityTo: 'charmed',
        hindrances: ['noMovement'],
        rolls: [
          { on: ['attack'], edge: 'disadvantage' },
          { on: ['save'], score: 'dex', edge: 'disadvantage' },
          { on: ['attacked'], edge: 'advantage' },
        ],
        escape: { by: 'bearer', dc: formula('dc'), save: 'wis' },
      },
      {
        success: [
          effect('Dancing', { ...CONCENTRATION, hindrances: ['noMovement'], until: ITS_NEXT_END }),
        ],
      },
    ),
  ),
  Maze: complete(() => {
    const study: Step[] = [
      { do: 'loseAction' },
      { do: 'check', skill: 'investigation', dc: 20, fail: [], success: [END] },
    ]
    const lost = effect('{name}', {
      ...CONCENTRATION,
      hindrances: ['banished'],
      triggers: [
        {
          on: 'turnStart',
          when: [not({ is: 'condition', conditions: ['incapacitated'] })],
          steps: study,
        },
      ],
    })
    return [
      { target: foe(60), steps: [lost] },
      {
        later: 'end',
        cost: 'free',
        when: [holding('{name}')],
        steps: [{ do: 'breakConcentration' }],
      },
    ]
  }),
  Weird: complete(
    blast(
      area(sphere(30), 120, { side: 'foes' }),
      'wis',
      '=dc',
      damage(d(10, 10), 'psychic'),
      effect('{name}', {
        ...CONCENTRATION_FOR_A_MINUTE,
        conditions: ['frightened'],
        blockedByImmunityTo: 'frightened',
        triggers: [saveEnds('wis', '=dc', 'turnEnd', { fail: [damage(d(5, 10), 'psychic')] })],
      }),
    ),
  ),
}
