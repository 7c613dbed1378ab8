import type {
  EffectSpec,
  RollModifier,
  Trigger,
  ZoneSpec,
} from '@encounter-lab/rules-5e/schema/effect.ts'
import { rewrite } from '@encounter-lab/rules-5e/schema/rewrite.ts'
import { DISENGAGED } from '@encounter-lab/rules-5e/schema/standard.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { Targeting } from '@encounter-lab/rules-5e/schema/targeting.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import {
  area,
  beam,
  cube,
  cylinder,
  d,
  damage,
  END,
  effect,
  emanation,
  flat,
  having,
  heal,
  MINUTE,
  not,
  OTHER,
  PRONE,
  provided,
  save,
  saveForHalf,
  sphere,
  square,
  THIS_TURN,
} from '../builders.ts'
import { moveZoneAction } from './parts.ts'
import type { CastingOption, Recipes } from './spell.ts'
import {
  BONUS,
  CONCENTRATION,
  CONCENTRATION_FOR_A_MINUTE,
  complete,
  each,
  partial,
  zone,
} from './spell.ts'

const ON_CONTACT = ['enter', 'end', 'sweep'] as const

const IN_SIGHT: readonly Test[] = [{ is: 'seeing', self: true }]
const GAS = { ...CONCENTRATION, nature: 'gas' } as const
const ELEMENTAL_TYPES = ['fire', 'acid', 'cold', 'lightning'] as const
const caught = (name: string, dc: number, more?: Partial<EffectSpec>): Step =>
  effect(name, { tied: true, conditions: ['restrained'], escape: { by: 'bearer', dc }, ...more })

/** A zone whose steps also fall on those who are there as it appears. */
function hazard(
  name: string,
  range: number | undefined,
  spec: ZoneSpec,
  lasting: Partial<EffectSpec> = CONCENTRATION,
  aiming?: Partial<Targeting>,
): CastingOption {
  const steps = rewrite(spec.steps, (step) =>
    step.do === 'effect' && step.effect.tied
      ? { ...step, effect: { ...step.effect, tied: undefined, ...CONCENTRATION_FOR_A_MINUTE } }
      : step,
  )
  return zone(name, range, spec, lasting, steps, { when: spec.when, ...aiming })
}

/** Spells that last, and keep doing something to a place or for their caster. */
export const ZONE_SPELLS: Recipes = {
  'Aura of Life': complete(({ name }) => {
    const rises: Trigger = {
      on: 'turnStart',
      when: [{ is: 'hp', atMost: 0 }],
      steps: [heal(flat(1))],
    }
    const inside: EffectSpec = {
      name: `In the ${name}`,
      tied: true,
      resists: ['necrotic'],
      benefits: ['steadfast'],
      triggers: [rises],
    }
    return zone(name, undefined, { shape: emanation(30), side: 'allies', inside }, CONCENTRATION)
  }),
  'Black Tentacles': complete(({ name, dc }) => {
    const steps = [save('str', dc, [damage(d(3, 6), 'bludgeoning'), caught('Tentacles', dc)])]
    return hazard(
      name,
      90,
      { shape: square(20), difficult: true, on: ON_CONTACT, steps },
      CONCENTRATION_FOR_A_MINUTE,
      { seesPoint: true },
    )
  }),
  Cloudkill: complete(({ name, dc, up }) => {
    const steps = [saveForHalf('con', dc, damage(d(5 + up, 8), 'poison'))]
    return hazard(
      name,
      120,
      {
        shape: sphere(20),
        obscures: 'fog',
        drift: 10,
        on: ON_CONTACT,
        steps,
      },
      GAS,
    )
  }),
  'Conjure Animals': complete(({ title, dc, up }) => {
    const spec: ZoneSpec = {
      shape: cube(30),
      core: 10,
      side: 'foes',
      when: IN_SIGHT,
      on: ON_CONTACT,
      steps: [save('dex', dc, [damage(d(3 + up, 10), 'slashing')])],
    }
    const rolls: RollModifier[] = [
      {
        on: ['save'],
        score: 'str',
        edge: 'advantage',
        when: [{ is: 'nearZone', name: title, feet: 5, self: true }],
      },
    ]
    const oncePerTurn = {
      uses: { count: 1, perTurn: true },
      when: [not({ is: 'unmoved', self: true })],
    } as const
    return [
      zone(title, 60, spec, { ...CONCENTRATION, rolls }, [], { seesPoint: true }),
      { ...moveZoneAction(title, spec, 30, 'free'), ...oncePerTurn },
    ]
  }),
  'Conjure Elemental': partial(
    'It seizes only those that start a turn by it, and not those that walk into it.',
    ({ name, dc, up }) =>
      each(['lightning', 'thunder', 'fire', 'cold'], (type) => {
        const squeeze = save('dex', dc, [damage(d(4 + up, 8), type)], { success: [END] })
        const grip = effect('Elemental grip', {
          tied: true,
          conditions: ['restrained'],
          limit: 1,
          triggers: [{ on: 'turnStart', steps: [squeeze] }],
        })
        const seize = provided(
          [not({ is: 'holding', names: ['Elemental grip'], self: true })],
          [save('dex', dc, [damage(d(8 + up, 8), type), grip])],
        )
        return zone(
          name,
          60,
          {
            shape: cube(20),
            core: 10,
            when: IN_SIGHT,
            side: 'foes',
            on: ['start'],
            steps: [seize],
          },
          CONCENTRATION,
        )
      }),
  ),
  'Conjure Minor Elementals': complete(({ name, up }) =>
    each(ELEMENTAL_TYPES, (type) => {
      const steps = [
        provided(
          [{ is: 'within', feet: 15 }],
          [
            {
              do: 'extra',
              dice: d(2 + up, 8),
              type,
              or: ELEMENTAL_TYPES.filter((other) => other !== type),
            },
          ],
        ),
      ]
      const spec: ZoneSpec = { shape: emanation(15), side: 'foes', difficult: true }
      return {
        steps: [
          effect(name, {
            ...CONCENTRATION,
            zone: spec,
            triggers: [{ on: 'hits', target: OTHER, steps }],
          }),
        ],
      }
    }),
  ),
  'Conjure Woodland Beings': complete(({ title, dc, up }) => [
    hazard(title, undefined, {
      shape: emanation(10),
      side: 'foes',
      when: IN_SIGHT,
      on: ON_CONTACT,
      steps: [saveForHalf('wis', dc, damage(d(5 + up, 8), 'force'))],
    }),
    {
      ...BONUS,
      later: 'disengage',
      when: [having(title)],
      steps: [{ do: 'effect', effect: DISENGAGED }],
    },
  ]),
  Entangle: complete(({ name, dc }) => {
    const vines = effect('Vines', {
      ...CONCENTRATION_FOR_A_MINUTE,
      conditions: ['restrained'],
      escape: { by: 'bearer', dc },
    })
    return zone(name, 90, { shape: square(20), difficult: true }, CONCENTRATION_FOR_A_MINUTE, [
      provided([not({ is: 'itself' })], [save('str', dc, [vines])]),
    ])
  }),
  'Faithful Hound': complete(({ name, dc }) => {
    const spec: ZoneSpec = {
      shape: { ...cube(15), breadth: 10 },
      side: 'foes',
      on: ['sourceStart'],
      steps: [save('dex', dc, [damage(d(4, 8), 'force')])],
    }
    return [
      zone(name, 30, spec, {}, [], { seesPoint: true }),
      moveZoneAction(name, spec, 30, 'action'),
    ]
  }),
  'Fog Cloud': complete(({ name, up }) =>
    zone(name, 120, { shape: sphere(20 + 20 * up), obscures: 'fog' }, GAS),
  ),
  Grease: complete(({ name, dc }) =>
    hazard(
      name,
      60,
      { shape: square(10), difficult: true, on: ON_CONTACT, steps: [save('dex', dc, [PRONE])] },
      { until: MINUTE, stacks: true },
    ),
  ),
  'Guardian of Faith': complete(({ name, dc }) => {
    const steps = [saveForHalf('dex', dc, damage(flat(20), 'radiant'))]
    return zone(
      name,
      30,
      {
        shape: { ...cube(30), breadth: 20 },
        core: 10,
        solid: true,
        side: 'foes',
        on: ['enter', 'start'],
        budget: 60,
        steps,
      },
      { stacks: true },
      [],
      { seesPoint: true },
    )
  }),
  'Gust of Wind': partial(
    'The wind stays where it was first blown, and slows in both directions.',
    ({ name, dc }) =>
      hazard(
        name,
        undefined,
        {
          shape: beam(60, 10),
          difficult: true,
          fillsAir: true,
          ends: ['gas', 'flame'],
          on: ['end'],
          steps: [save('str', dc, [{ do: 'push', feet: 15 }])],
        },
        CONCENTRATION_FOR_A_MINUTE,
      ),
  ),
  'Insect Plague': complete(({ name, dc, up }) =>
    hazard(name, 300, {
      shape: sphere(20),
      difficult: true,
      fillsAir: true,
      obscures: 'haze',
      on: ON_CONTACT,
      steps: [saveForHalf('con', dc, damage(d(4 + up, 10), 'piercing'))],
    }),
  ),
  Moonbeam: complete(({ title, dc, up }) => {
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
          dc,
          damage(d(2 + up, 10), 'radiant'),
          provided([{ is: 'shapeShifted' }], [{ do: 'unshape' }, heldInShape]),
        ),
      ],
    }
    return [
      hazard(title, 120, spec, { ...CONCENTRATION_FOR_A_MINUTE, glow: 5, glowBright: 0 }),
      moveZoneAction(title, spec, 60, 'action'),
    ]
  }),
  'Plant Growth': partial('The growth is ordinary difficult terrain, for foes alone.', ({ name }) =>
    zone(name, 150, { shape: sphere(100), side: 'foes', difficult: true }, {}),
  ),
  Silence: complete(({ name }) => {
    const inside: EffectSpec = {
      name: 'Silenced',
      tied: true,
      hindrances: ['silenced'],
      conditions: ['deafened'],
      immune: ['thunder'],
    }
    return zone(name, 120, { shape: sphere(20), entirely: true, inside }, CONCENTRATION)
  }),
  'Sleet Storm': complete(({ name, dc }) => {
    const steps = [save('dex', dc, [PRONE, { do: 'breakConcentration' }])]
    return zone(
      name,
      150,
      {
        shape: cylinder(20, 40),
        difficult: true,
        obscures: 'fog',
        ends: ['flame'],
        on: ['enter', 'start'],
        steps,
      },
      CONCENTRATION_FOR_A_MINUTE,
    )
  }),
  'Spike Growth': complete(({ name }) =>
    zone(
      name,
      150,
      { shape: sphere(20), difficult: true, on: ['stride'], steps: [damage(d(2, 4), 'piercing')] },
      CONCENTRATION,
      [],
      { onGround: true },
    ),
  ),
  'Spirit Guardians': complete(({ name, dc, up }) => {
    const inside: EffectSpec = { name: 'Beset by spirits', tied: true, hindrances: ['halfSpeed'] }
    const steps = [saveForHalf('wis', dc, damage(d(3 + up, 8), 'radiant'))]
    return hazard(name, undefined, {
      shape: emanation(15),
      side: 'foes',
      on: ON_CONTACT,
      inside,
      steps,
    })
  }),
  'Stinking Cloud': complete(({ name, dc }) => {
    const retching = effect('Retching', {
      conditions: ['poisoned'],
      blockedByImmunityTo: 'poisoned',
      hindrances: ['noActions'],
      until: THIS_TURN,
    })
    return zone(
      name,
      90,
      { shape: sphere(20), obscures: 'fog', on: ['start'], steps: [save('con', dc, [retching])] },
      { ...GAS, until: MINUTE },
    )
  }),
  'Wall of Fire': partial(
    'The wall is always a ring that burns inward, and hides nothing.',
    ({ name, dc, up }) => {
      const burn = damage(d(5 + up, 8), 'fire')
      return zone(
        name,
        120,
        { shape: cylinder(10, 20), on: ['enter', 'end'], steps: [burn] },
        CONCENTRATION_FOR_A_MINUTE,
        [saveForHalf('dex', dc, burn)],
      )
    },
  ),
  'Wall of Ice': partial(
    'It chills those on whom it is raised, and leaves no wall.',
    ({ dc, up }) => ({
      target: area(cylinder(10, 10), 120),
      steps: [saveForHalf('dex', dc, damage(d(10 + 2 * up, 6), 'cold'))],
    }),
  ),
  Web: partial('The webs don’t burn.', ({ name, dc }) =>
    zone(
      name,
      60,
      {
        shape: cube(20),
        difficult: true,
        fillsAir: true,
        obscures: 'haze',
        when: [{ is: 'under', names: ['Web Walker'], not: true }],
        on: ['enter', 'start'],
        steps: [save('dex', dc, [caught('Webbed', dc, { endsOutside: true })])],
      },
      CONCENTRATION,
    ),
  ),
}
