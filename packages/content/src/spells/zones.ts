import type { EffectSpec, Trigger, ZoneSpec } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Cost } from '@encounter-lab/rules-5e/schema/kinds.ts'
import { rewrite } from '@encounter-lab/rules-5e/schema/rewrite.ts'
import { DISENGAGED } from '@encounter-lab/rules-5e/schema/standard.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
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
  extra,
  flat,
  foe,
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
  THIS_TURN,
} from '../builders.ts'
import type { Cast, CastingOption, Recipes } from './spell.ts'
import { BONUS, CONCENTRATION, CONCENTRATION_FOR_A_MINUTE, each, touch, zone } from './spell.ts'

const ON_CONTACT = ['enter', 'end', 'sweep'] as const

const caught = (name: string, dc: number): Step =>
  effect(name, { tied: true, conditions: ['restrained'], escape: { by: 'bearer', dc } })

/** A zone whose steps also fall on those who are there as it appears. */
function hazard(
  name: string,
  range: number | undefined,
  spec: ZoneSpec,
  lasting: Partial<EffectSpec> = CONCENTRATION,
): CastingOption {
  const steps = rewrite(spec.steps, (step) =>
    step.do === 'effect' && step.effect.tied
      ? { ...step, effect: { ...step.effect, tied: undefined, ...CONCENTRATION_FOR_A_MINUTE } }
      : step,
  )
  return zone(name, range, spec, lasting, steps)
}

/** Moving the zone later, by up to `feet`. */
function moveZoneAction(
  name: string,
  { shape, side }: ZoneSpec,
  feet: number,
  cost: Cost,
): CastingOption {
  return {
    later: 'move',
    cost,
    target: area(shape, feet, { side, from: name }),
    opening: [{ do: 'moveZone', name }],
  }
}

/** A spell that can be used again on later turns for as long as it runs. */
function sustained(
  title: string,
  later: string,
  way: CastingOption,
  lasting: Partial<EffectSpec>,
  cost: Cost = 'action',
): CastingOption[] {
  return [
    { ...way, opening: [effect(title, lasting)] },
    { ...way, later, cost, when: [having(title)] },
  ]
}

/** A floating weapon, which is a zone of one square that goes wherever it strikes. */
function floating(cast: Cast, range: number, pace: number, hit: Step[]): CastingOption[] {
  const { title } = cast
  const strike = (feet: number, from?: string): CastingOption => ({
    target: foe(feet + 5, { sight: undefined, from }),
    steps: [touch(cast, hit, 1000)],
  })
  return [
    {
      ...strike(range),
      opening: [effect(title, { ...CONCENTRATION_FOR_A_MINUTE, zone: { shape: cube(5) } })],
    },
    {
      ...BONUS,
      ...strike(pace, title),
      later: 'strike',
      opening: [{ do: 'moveZone', name: title }],
    },
  ]
}

/** Spells that last, and keep doing something to a place or for their caster. */
export const ZONE_SPELLS: Recipes = {
  'Arcane Hand': (cast) => floating(cast, 120, 60, [damage(d(5 + 2 * cast.up, 8), 'force')]),
  'Aura of Life': ({ name }) => {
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
  },
  'Black Tentacles': ({ name, dc }) => {
    const steps = [save('str', dc, [damage(d(3, 6), 'bludgeoning'), caught('Tentacles', dc)])]
    return hazard(
      name,
      90,
      { shape: cube(20), difficult: true, on: ON_CONTACT, steps },
      CONCENTRATION_FOR_A_MINUTE,
    )
  },
  'Call Lightning': ({ title, dc, up }) =>
    sustained(
      title,
      'bolt',
      {
        target: area(sphere(5), 120),
        steps: [saveForHalf('dex', dc, damage(d(3 + up, 10), 'lightning'))],
      },
      CONCENTRATION,
    ),
  Cloudkill: ({ name, dc, up }) => {
    const steps = [saveForHalf('con', dc, damage(d(5 + up, 8), 'poison'))]
    return hazard(name, 120, {
      shape: sphere(20),
      obscures: 'fog',
      drift: 10,
      on: ON_CONTACT,
      steps,
    })
  },
  'Conjure Animals': ({ title, dc, up }) => {
    const spec: ZoneSpec = {
      shape: cube(30),
      side: 'foes',
      on: ON_CONTACT,
      steps: [save('dex', dc, [damage(d(3 + up, 10), 'slashing')])],
    }
    const oncePerTurn = {
      uses: { count: 1, perTurn: true },
      when: [not({ is: 'unmoved', self: true })],
    } as const
    return [hazard(title, 60, spec), { ...moveZoneAction(title, spec, 30, 'free'), ...oncePerTurn }]
  },
  'Conjure Elemental': ({ name, dc, up }) =>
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
        { shape: cube(20), side: 'foes', on: ['start'], steps: [seize] },
        CONCENTRATION,
      )
    }),
  'Conjure Minor Elementals': ({ name, up }) =>
    each(['fire', 'acid', 'cold', 'lightning'], (type) => {
      const steps = [provided([{ is: 'within', feet: 15 }], [extra(d(2 + up, 8), type)])]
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
  'Conjure Woodland Beings': ({ name, dc, up }) => [
    hazard(name, undefined, {
      shape: emanation(10),
      side: 'foes',
      on: ON_CONTACT,
      steps: [saveForHalf('wis', dc, damage(d(5 + up, 8), 'force'))],
    }),
    ...(up > 0
      ? []
      : [
          {
            ...BONUS,
            later: 'disengage',
            when: [having(name)],
            steps: [{ do: 'effect', effect: DISENGAGED } as const],
          },
        ]),
  ],
  Darkness: ({ name }) =>
    zone(name, 60, { shape: sphere(15), obscures: 'darkness' }, CONCENTRATION),
  Entangle: ({ name, dc }) => {
    const vines = effect('Vines', {
      ...CONCENTRATION_FOR_A_MINUTE,
      conditions: ['restrained'],
      escape: { by: 'bearer', dc },
    })
    return zone(name, 90, { shape: cube(20), difficult: true }, CONCENTRATION_FOR_A_MINUTE, [
      provided([not({ is: 'itself' })], [save('str', dc, [vines])]),
    ])
  },
  'Faithful Hound': ({ name, dc }) => {
    const spec: ZoneSpec = {
      shape: cube(15),
      side: 'foes',
      on: ['sourceStart'],
      steps: [save('dex', dc, [damage(d(4, 8), 'force')])],
    }
    return [zone(name, 30, spec, {}), moveZoneAction(name, spec, 30, 'action')]
  },
  'Flame Blade': (cast) => [
    { ...BONUS, steps: [effect(cast.title, { ...CONCENTRATION, glow: 20 })] },
    {
      later: 'strike',
      when: [having(cast.title)],
      steps: [touch(cast, [damage(d(3 + cast.up, 6, cast.modifier), 'fire')])],
    },
  ],
  'Flaming Sphere': ({ title, dc, up }) => {
    const steps = [saveForHalf('dex', dc, damage(d(2 + up, 6), 'fire'))]
    const ram: CastingOption = {
      ...BONUS,
      later: 'ram',
      target: foe(30, { sight: undefined, from: title }),
      opening: [{ do: 'moveZone', name: title }],
      steps,
    }
    return [
      zone(title, 60, { shape: cube(15), on: ['end'], steps }, CONCENTRATION_FOR_A_MINUTE),
      ram,
    ]
  },
  'Fog Cloud': ({ name, up }) =>
    zone(name, 120, { shape: sphere(20 + 20 * up), obscures: 'fog' }, CONCENTRATION),
  Grease: ({ name, dc }) =>
    hazard(
      name,
      60,
      { shape: cube(10), difficult: true, on: ON_CONTACT, steps: [save('dex', dc, [PRONE])] },
      { until: MINUTE, stacks: true },
    ),
  'Guardian of Faith': ({ name, dc }) => {
    const steps = [saveForHalf('dex', dc, damage(flat(20), 'radiant'))]
    return zone(
      name,
      30,
      { shape: cube(30), side: 'foes', on: ['enter', 'start'], budget: 60, steps },
      { stacks: true },
    )
  },
  'Gust of Wind': ({ name, dc }) =>
    hazard(
      name,
      undefined,
      {
        shape: beam(60, 10),
        difficult: true,
        on: ['end'],
        steps: [save('str', dc, [{ do: 'push', feet: 15 }])],
      },
      CONCENTRATION_FOR_A_MINUTE,
    ),
  'Insect Plague': ({ name, dc, up }) =>
    hazard(name, 300, {
      shape: sphere(20),
      difficult: true,
      on: ON_CONTACT,
      steps: [saveForHalf('con', dc, damage(d(4 + up, 10), 'piercing'))],
    }),
  Moonbeam: ({ title, dc, up }) => {
    const spec: ZoneSpec = {
      shape: cylinder(5, 40),
      on: ON_CONTACT,
      steps: [saveForHalf('con', dc, damage(d(2 + up, 10), 'radiant'), { do: 'unshape' })],
    }
    return [
      hazard(title, 120, spec, CONCENTRATION_FOR_A_MINUTE),
      moveZoneAction(title, spec, 60, 'action'),
    ]
  },
  'Plant Growth': ({ name }) =>
    zone(name, 150, { shape: sphere(100), side: 'foes', difficult: true }, {}),
  Silence: ({ name }) => {
    const inside: EffectSpec = {
      name: 'Silenced',
      tied: true,
      hindrances: ['silenced'],
      conditions: ['deafened'],
      immune: ['thunder'],
    }
    return zone(name, 120, { shape: sphere(20), inside }, CONCENTRATION)
  },
  'Sleet Storm': ({ name, dc }) => {
    const steps = [save('dex', dc, [PRONE, { do: 'breakConcentration' }])]
    return zone(
      name,
      150,
      { shape: cylinder(20, 40), difficult: true, obscures: 'fog', on: ['enter', 'start'], steps },
      CONCENTRATION_FOR_A_MINUTE,
    )
  },
  'Spike Growth': ({ name }) =>
    zone(
      name,
      150,
      { shape: sphere(20), difficult: true, on: ['stride'], steps: [damage(d(2, 4), 'piercing')] },
      CONCENTRATION,
    ),
  'Spirit Guardians': ({ name, dc, up }) => {
    const inside: EffectSpec = { name: 'Beset by spirits', tied: true, hindrances: ['halfSpeed'] }
    const steps = [saveForHalf('wis', dc, damage(d(3 + up, 8), 'radiant'))]
    return hazard(name, undefined, {
      shape: emanation(15),
      side: 'foes',
      on: ON_CONTACT,
      inside,
      steps,
    })
  },
  'Spiritual Weapon': (cast) =>
    floating(cast, 60, 20, [damage(d(1 + cast.up, 8, cast.modifier), 'force')]).map((way) => ({
      ...way,
      ...BONUS,
    })),
  'Stinking Cloud': ({ name, dc }) => {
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
      CONCENTRATION_FOR_A_MINUTE,
    )
  },
  'Vampiric Touch': (cast) =>
    sustained(
      cast.title,
      'touch',
      {
        steps: [touch(cast, [damage(d(3 + cast.up, 6), 'necrotic'), { do: 'leech', share: 0.5 }])],
      },
      CONCENTRATION_FOR_A_MINUTE,
    ),
  'Wall of Fire': ({ name, dc, up }) => {
    const burn = damage(d(5 + up, 8), 'fire')
    return zone(
      name,
      120,
      { shape: cylinder(10, 20), on: ['enter', 'end'], steps: [burn] },
      CONCENTRATION_FOR_A_MINUTE,
      [saveForHalf('dex', dc, burn)],
    )
  },
  'Wall of Ice': ({ dc, up }) => ({
    target: area(cylinder(10, 10), 120),
    steps: [saveForHalf('dex', dc, damage(d(10 + 2 * up, 6), 'cold'))],
  }),
  Web: ({ name, dc }) =>
    zone(
      name,
      60,
      {
        shape: cube(20),
        difficult: true,
        on: ['enter', 'start'],
        steps: [save('dex', dc, [caught('Webbed', dc)])],
      },
      CONCENTRATION,
    ),
}
