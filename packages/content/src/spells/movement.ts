import type { Trigger } from '@encounter-lab/rules-5e/schema/effect.ts'
import {
  chance,
  effect,
  endsOn,
  having,
  ITS_NEXT_START,
  MINUTE,
  NEGATE,
  WEAPON_DAMAGE,
} from '../builders.ts'
import { buff, touched } from './parts.ts'
import type { Recipes } from './spell.ts'
import { BONUS, CONCENTRATION, complete, partial } from './spell.ts'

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
      triggers: [{ on: 'turnEnd', steps: [chance(6, 4, [away])] }],
    })
  }),
  'Dimension Door': partial('It takes nobody along.', {
    steps: [{ do: 'move', gait: 'teleport', distance: 500, unseen: true }],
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
  'Freedom of Movement': partial(
    'It slips out of grapples for nothing, but only as its turn starts, and out of no web or rope.',
    () => {
      const slip: Trigger = {
        on: 'turnStart',
        when: [{ is: 'condition', conditions: ['grappled'] }],
        steps: [{ do: 'cure', conditions: ['grappled'] }],
      }
      return buff(touched('=1 + up'), '{name}', { benefits: ['unhindered'], triggers: [slip] })
    },
  ),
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
  Longstrider: complete(buff(touched('=1 + up'), '{name}', { speed: 10 })),
  'Misty Step': complete({
    ...BONUS,
    steps: [{ do: 'move', gait: 'teleport', distance: 30 }],
  }),
  'Spider Climb': partial(
    'It climbs only the walls of pits.',
    buff(touched('=1 + up'), '{name}', { ...CONCENTRATION, benefits: ['climber'] }),
  ),
}
