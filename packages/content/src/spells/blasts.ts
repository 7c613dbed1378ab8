import type { Targeting } from '@encounter-lab/rules-5e/schema/targeting.ts'
import {
  area,
  beam,
  cube,
  d,
  damage,
  effect,
  foe,
  having,
  MINUTE,
  provided,
  save,
  saveEnds,
  saveForHalf,
  sphere,
  THIS_TURN,
  YOUR_NEXT_START,
} from '../builders.ts'
import { blast, hazard, ON_CONTACT } from './parts.ts'
import type { CastingOption, Recipes } from './spell.ts'
import { CONCENTRATION, CONCENTRATION_FOR_A_MINUTE, complete, partial, zone } from './spell.ts'

const fireStorm = (target: Targeting): CastingOption =>
  blast(target, 'dex', '=dc', damage(d(7, 10), 'fire'))

/** Spells of levels 6 to 9 that are cast for their damage. */
export const BLAST_SPELLS: Recipes = {
  'Circle of Death': complete(
    blast(area(sphere(60), 150), 'con', '=dc', damage(d('=8 + 2 * up', 8), 'necrotic')),
  ),
  'Delayed Blast Fireball': partial('The bead always bursts at once.', {
    ...blast(area(sphere(20), 150), 'dex', '=dc', damage(d('=12 + up', 6), 'fire')),
    // However briefly it lasts, it takes the place of another spell that needs concentration.
    opening: [effect('{name}', { ...CONCENTRATION, quiet: true, until: THIS_TURN })],
  }),
  Disintegrate: complete([
    {
      target: foe(60),
      steps: [
        save('dex', '=dc', [
          damage(d('=10 + 3 * up', 6, 40), 'force'),
          provided([{ is: 'dropped' }], [{ do: 'kill', destroysBody: true }]),
        ]),
      ],
    },
    {
      option: 'a wall',
      target: area(cube(5), 60, { seesPoint: true }),
      opening: [{ do: 'breakForce' }],
    },
  ]),
  'Fire Storm': complete([
    // Ready-made arrangements, since no tactic lays the cubes one by one.
    fireStorm(area({ ...cube(30), breadth: 10 }, 150)),
    { option: 'tall', ...fireStorm(area(cube(20), 150)) },
    { option: 'cube by cube', ...fireStorm(area(cube(10), 150, { areas: 10, adjoining: true })) },
  ]),
  'Freezing Sphere': partial(
    'The globe is always fired at once.',
    blast(area(sphere(60), 300), 'con', '=dc', damage(d('=10 + up', 6), 'cold')),
  ),
  'Incendiary Cloud': complete(
    hazard(
      '{name}',
      150,
      {
        shape: sphere(20),
        obscures: 'fog',
        drift: 10,
        steered: true,
        on: ON_CONTACT,
        steps: [saveForHalf('dex', '=dc', damage(d(10, 8), 'fire'))],
      },
      { ...CONCENTRATION_FOR_A_MINUTE, nature: 'gas' },
    ),
  ),
  'Meteor Swarm': complete(
    blast(area(sphere(40), 5280, { areas: 4, seesPoint: true, onGround: true }), 'dex', '=dc', {
      do: 'damage',
      parts: [
        { dice: d(20, 6), type: 'fire' },
        { dice: d(20, 6), type: 'bludgeoning' },
      ],
    }),
  ),
  Sunbeam: complete(() => {
    const ray = blast(
      area(beam(60)),
      'con',
      '=dc',
      damage(d(6, 8), 'radiant'),
      effect('Blinded by the sunbeam', { conditions: ['blinded'], until: YOUR_NEXT_START }),
    )
    const mote = effect('{title}', { ...CONCENTRATION_FOR_A_MINUTE, glow: 60, sunlight: true })
    return [
      { ...ray, opening: [mote] },
      { ...ray, later: 'beam', when: [having('{title}')] },
    ]
  }),
  Sunburst: complete(
    zone(
      'Flash of sunlight',
      150,
      { shape: sphere(60), ends: ['darkness'], endsUpTo: 9 },
      { until: THIS_TURN },
      [
        saveForHalf(
          'con',
          '=dc',
          damage(d(12, 6), 'radiant'),
          effect('Sunburst', {
            conditions: ['blinded'],
            until: MINUTE,
            triggers: [saveEnds('con', '=dc')],
          }),
        ),
      ],
    ),
  ),
}
