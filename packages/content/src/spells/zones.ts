import type { EffectSpec, ZoneSpec } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import {
  area,
  beam,
  cube,
  cylinder,
  d,
  damage,
  effect,
  MINUTE,
  not,
  PRONE,
  provided,
  save,
  saveForHalf,
  sphere,
  square,
  THIS_TURN,
} from '../builders.ts'
import { formula } from '../packs/placeholders.ts'
import { hazard, movableLater, moveZoneAction, ON_CONTACT, underYour } from './parts.ts'
import type { Recipes } from './spell.ts'
import { BONUS, CONCENTRATION, CONCENTRATION_FOR_A_MINUTE, complete, zone } from './spell.ts'

const GAS = { ...CONCENTRATION, nature: 'gas' } as const
const FOG = { ...CONCENTRATION, nature: 'fog' } as const

function caught(name: string, lasting: Partial<EffectSpec>): Step {
  return effect(name, {
    ...lasting,
    conditions: ['restrained'],
    escape: { by: 'bearer', dc: formula('dc') },
  })
}

/** Spells that make a place harmful or hard to cross. */
export const ZONE_SPELLS: Recipes = {
  'Black Tentacles': complete(() => {
    const grip = provided(
      [not(underYour('Tentacles'))],
      [caught('Tentacles', CONCENTRATION_FOR_A_MINUTE)],
    )
    const steps = [save('str', '=dc', [damage(d(3, 6), 'bludgeoning'), grip])]
    return hazard(
      '{name}',
      90,
      { shape: square(20), difficult: true, on: ON_CONTACT, steps },
      CONCENTRATION_FOR_A_MINUTE,
      { seesPoint: true },
    )
  }),
  Cloudkill: complete(() => {
    const steps = [saveForHalf('con', '=dc', damage(d('=5 + up', 8), 'poison'))]
    return hazard(
      '{name}',
      120,
      {
        shape: sphere(20),
        obscures: 'fog',
        drift: 10,
        on: ON_CONTACT,
        steps,
      },
      FOG,
    )
  }),
  Entangle: complete(() => {
    const vines = caught('Vines', CONCENTRATION_FOR_A_MINUTE)
    return zone('{name}', 90, { shape: square(20), difficult: true }, CONCENTRATION_FOR_A_MINUTE, [
      provided([not({ is: 'itself' })], [save('str', '=dc', [vines])]),
    ])
  }),
  'Fog Cloud': complete(
    zone('{name}', 120, { shape: sphere('=20 + 20 * up'), obscures: 'fog' }, FOG),
  ),
  Grease: complete(
    hazard(
      '{name}',
      60,
      {
        shape: square(10),
        difficult: true,
        on: ON_CONTACT,
        everyTime: true,
        steps: [save('dex', '=dc', [PRONE])],
      },
      { until: MINUTE, stacks: true },
    ),
  ),
  'Gust of Wind': complete(() => {
    const spec: ZoneSpec = {
      shape: beam(60, 10),
      follows: true,
      headwind: true,
      ends: ['gas', 'flame'],
      on: ['end'],
      steps: [save('str', '=dc', [{ do: 'push', feet: 15, alongLine: true }])],
    }
    return movableLater('{title}', hazard('{title}', undefined, spec, CONCENTRATION_FOR_A_MINUTE), {
      ...BONUS,
      later: 'turn',
      target: area(spec.shape, undefined, { from: '{title}' }),
      opening: [{ do: 'moveZone', name: '{title}' }],
    })
  }),
  'Insect Plague': complete(
    hazard('{name}', 300, {
      shape: sphere(20),
      difficult: true,
      fillsAir: true,
      obscures: 'haze',
      on: ON_CONTACT,
      steps: [saveForHalf('con', '=dc', damage(d('=4 + up', 10), 'piercing'))],
    }),
  ),
  Moonbeam: complete(() => {
    const heldInShape = effect('Held in its true form', {
      ...CONCENTRATION,
      endsOutside: true,
      hindrances: ['noShapeShifting'],
    })
    const spec: ZoneSpec = {
      shape: cylinder(5, 40),
      on: ON_CONTACT,
      steps: [
        saveForHalf(
          'con',
          '=dc',
          // Asked first, since the damage itself may end the shape.
          provided([{ is: 'shapeShifted' }], [heldInShape]),
          damage(d('=2 + up', 10), 'radiant'),
          { do: 'unshape' },
        ),
      ],
    }
    return movableLater(
      '{title}',
      hazard('{title}', 120, spec, { ...CONCENTRATION_FOR_A_MINUTE, glow: 5, glowBright: 0 }),
      moveZoneAction('{title}', spec, 60, 'action'),
    )
  }),
  'Plant Growth': complete({
    ...zone(
      '{name}',
      150,
      { shape: sphere(100), difficult: true, overgrown: true, clearings: true },
      { stacks: true },
    ),
    when: [{ is: 'ground', kinds: ['grass', 'swamp'] }],
  }),
  Silence: complete(() => {
    const inside: EffectSpec = {
      name: 'Silenced',
      tied: true,
      hindrances: ['silenced'],
      conditions: ['deafened'],
      immune: ['thunder'],
    }
    return zone('{name}', 120, { shape: sphere(20), entirely: true, inside }, CONCENTRATION)
  }),
  'Sleet Storm': complete(() => {
    const steps = [save('dex', '=dc', [PRONE, { do: 'breakConcentration' }])]
    return zone(
      '{name}',
      150,
      {
        shape: cylinder(20, 40),
        difficult: true,
        icy: true,
        obscures: 'fog',
        ends: ['flame'],
        on: ['enter', 'start'],
        steps,
      },
      CONCENTRATION_FOR_A_MINUTE,
    )
  }),
  'Spike Growth': complete(
    zone(
      '{name}',
      150,
      {
        shape: sphere(20),
        difficult: true,
        camouflageDc: formula('dc'),
        on: ['stride'],
        steps: [damage(d(2, 4), 'piercing')],
      },
      CONCENTRATION,
      [],
      { onGround: true },
    ),
  ),
  'Stinking Cloud': complete(() => {
    const retching = effect('Retching', {
      conditions: ['poisoned'],
      blockedByImmunityTo: 'poisoned',
      hindrances: ['noActions'],
      until: THIS_TURN,
    })
    return zone(
      '{name}',
      90,
      {
        shape: sphere(20),
        obscures: 'fog',
        on: ['start'],
        steps: [save('con', '=dc', [retching])],
      },
      { ...GAS, until: MINUTE },
    )
  }),
  Web: complete(
    zone(
      '{name}',
      60,
      {
        shape: cube(20),
        difficult: true,
        fillsAir: true,
        obscures: 'haze',
        burns: d(2, 4),
        when: [{ is: 'under', names: ['Web Walker'], not: true }],
        on: ['enter', 'start'],
        steps: [save('dex', '=dc', [caught('Webbed', { tied: true, endsOutside: true })])],
      },
      CONCENTRATION,
    ),
  ),
}
