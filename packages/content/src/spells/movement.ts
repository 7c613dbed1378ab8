import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import {
  ally,
  chance,
  cylinder,
  END,
  effect,
  endsOn,
  foe,
  having,
  ITS_NEXT_END,
  ITS_NEXT_START,
  MINUTE,
  NEGATE,
  not,
  onSelf,
  provided,
  save,
  WEAPON_DAMAGE,
} from '../builders.ts'
import { buff, hazard, notThisTurn, onLaterTurn, touched, underYour } from './parts.ts'
import type { CastingOption, Recipes } from './spell.ts'
import { BONUS, CONCENTRATION, CONCENTRATION_FOR_A_MINUTE, complete, partial } from './spell.ts'

/** Spells that move a creature, or change how it moves. */
export const MOVEMENT_SPELLS: Recipes = {
  Blink: complete(() => {
    const away = effect('Blinked away', {
      tied: true,
      benefits: ['ethereal'],
      until: ITS_NEXT_START,
      after: [{ do: 'move', gait: 'teleport', distance: 10 }],
    })
    return buff(undefined, '{name}', {
      until: MINUTE,
      triggers: [
        { on: 'turnEnd', steps: [chance(6, 4, [provided([{ is: 'ethereal' }], [END], [away])])] },
      ],
    })
  }),
  'Dimension Door': complete(() => {
    const door = { do: 'move', gait: 'teleport', distance: 500, unseen: true } as const
    return [
      { steps: [door] },
      {
        option: 'with an ally',
        target: ally(5, { when: [not({ is: 'itself' })] }),
        steps: [{ ...door, bringsTarget: true }],
      },
    ]
  }),
  'Expeditious Retreat': complete([
    { ...BONUS, steps: [{ do: 'dash' }, effect('{name}', CONCENTRATION)] },
    { ...BONUS, later: 'dash', when: [having('{name}')], steps: [{ do: 'dash' }] },
  ]),
  'Feather Fall': partial(
    'It slows one creature, seen or not, and only if that lands within 60 feet.',
    {
      cost: 'reaction',
      on: 'allyThreatened',
      when: [
        { is: 'by', names: ['The fall'] },
        { is: 'within', feet: 60 },
      ],
      steps: [NEGATE],
    },
  ),
  Fly: complete(
    buff(touched('=1 + up'), '{name}', { ...CONCENTRATION, fly: 60, benefits: ['hovers'] }),
  ),
  'Freedom of Movement': complete([
    buff(touched('=1 + up'), '{name}', { benefits: ['unhindered'] }),
    {
      later: 'slip free',
      name: '{name} (slip free)',
      lent: true,
      cost: 'free',
      when: [having('{name}')],
      steps: [{ do: 'slipFree' }, { do: 'loseMovement', feet: 5 }],
    },
  ]),
  'Gaseous Form': complete(
    buff(touched('=1 + up'), '{name}', {
      ...CONCENTRATION,
      form: { speeds: { walk: 0, fly: 10 }, onlySpeeds: true },
      benefits: ['hovers', 'entersSpaces', 'amorphous'],
      hindrances: ['noAttacks', 'noSpells', 'noObjects'],
      resists: WEAPON_DAMAGE,
      conditionImmune: ['prone'],
      rolls: (['str', 'dex', 'con'] as const).map((score) => ({
        on: ['save'],
        score,
        edge: 'advantage',
      })),
      escape: { by: 'bearer', magic: true },
      triggers: [endsOn('dropped')],
    }),
  ),
  Jump: partial('The jump costs as much movement as it is long.', {
    ...BONUS,
    ...buff(touched('=1 + up'), '{name}', { jump: 30, until: MINUTE }),
  }),
  Levitate: complete(() => {
    const HEIGHTS = [20, 15, 10, 5]
    const lifts = HEIGHTS.flatMap((feet): CastingOption[] => {
      const rise: Step[] = [
        effect('{title}', {
          ...CONCENTRATION,
          benefits: ['floatsDown'],
          hindrances: ['suspended', 'levitating'],
        }),
        { do: 'raise', feet, range: 60 },
      ]
      const height = feet < 20 ? `${feet} ft` : undefined
      return [
        { option: height, target: foe(60), steps: [save('con', '=dc', rise)] },
        {
          option: height ? `on an ally, ${height}` : 'on an ally',
          target: ally(60, { sight: true }),
          steps: rise,
        },
      ]
    })
    const shifts = [...HEIGHTS, ...HEIGHTS.map((feet) => -feet)].flatMap(
      (feet): CastingOption[] => {
        const way = `${Math.abs(feet)} ft ${feet > 0 ? 'up' : 'down'}`
        const steps: Step[] = [{ do: 'raise', feet, range: 60 }, onSelf(notThisTurn('{name}'))]
        const when = [onLaterTurn('{name}')]
        return [
          {
            later: way,
            when: [...when, { is: 'holding', names: ['{title}'], self: true }],
            target: {
              aim: 'creature',
              range: 60,
              when: [underYour('{title}'), not({ is: 'itself' })],
            },
            steps,
          },
          {
            later: `float ${way}`,
            cost: 'free',
            movement: Math.abs(feet),
            when: [...when, { ...underYour('{title}'), self: true }],
            steps,
          },
        ]
      },
    )
    return [...lifts, ...shifts]
  }),
  Longstrider: complete(buff(touched('=1 + up'), '{name}', { speed: 10 })),
  'Misty Step': complete({
    ...BONUS,
    steps: [{ do: 'move', gait: 'teleport', distance: 30 }],
  }),
  'Reverse Gravity': complete(() => {
    const falls: Step[] = [
      effect('Fallen upward', { ...CONCENTRATION, endsOutside: true, hindrances: ['suspended'] }),
      { do: 'fallUp', name: '{name}' },
    ]
    // Only on the ground is there something to hold on to.
    const steps = [
      provided([{ is: 'aloft' }], falls, [save('dex', '=dc', falls, { ignoresCover: true })]),
    ]
    return hazard(
      '{name}',
      100,
      { shape: cylinder(50, 100), on: ['enter', 'moveWithin'], steps },
      CONCENTRATION_FOR_A_MINUTE,
    )
  }),
  'Spider Climb': partial(
    'It climbs only the walls of pits.',
    buff(touched('=1 + up'), '{name}', { ...CONCENTRATION, benefits: ['climber'] }),
  ),
  'Time Stop': complete(() => {
    const stopped = (face: number): Step[] => [
      effect('{name}', { benefits: ['stopsTime'], until: { ...ITS_NEXT_END, turns: face + 1 } }),
    ]
    const row = (atLeast: number, otherwise: Step[]): Step[] => [
      { do: 'chance', sides: 4, atLeast, sameRoll: true, steps: stopped(atLeast), otherwise },
    ]
    return { steps: [chance(4, 4, stopped(4), row(3, row(2, stopped(1))))] }
  }),
}
