import type {
  EffectSpec,
  Layer,
  WallSpec,
  ZoneSpec,
} from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { Shape } from '@encounter-lab/rules-5e/schema/targeting.ts'
import {
  ally,
  area,
  atMost,
  cube,
  d,
  damage,
  effect,
  emanation,
  foe,
  MINUTE,
  not,
  onSelf,
  save,
  saveForHalf,
} from '../builders.ts'
import { formula } from '../packs/placeholders.ts'
import { RAYS } from './prismatic-spray.ts'
import type { CastingOption, Recipes } from './spell.ts'
import { CONCENTRATION, CONCENTRATION_FOR_A_MINUTE, complete, partial } from './spell.ts'

const straight = (size: number, breadth: number): Shape => ({ form: 'wall', size, breadth })
const ring = (size: number, breadth: number): Shape => ({ form: 'ring', size, breadth })

interface Raising {
  readonly range?: number
  readonly lasting?: Partial<EffectSpec>
  /** It needs no ground under it. */
  readonly floats?: true
  /** For those in its squares as it appears. */
  readonly steps?: readonly Step[]
}

function raise(
  option: string | undefined,
  zone: ZoneSpec,
  { range = 120, lasting = CONCENTRATION, floats, steps }: Raising,
): CastingOption {
  return {
    option,
    target: area(zone.shape, range, { onGround: floats ? undefined : true }),
    opening: [effect('{title}', { ...lasting, zone })],
    steps,
  }
}

/** A wall that keeps the sides apart would otherwise stall the fight. */
const LET_GO: CastingOption = {
  later: 'end',
  cost: 'free',
  when: [{ is: 'holding', names: ['{title}'], self: true }],
  steps: [{ do: 'breakConcentration' }],
}

const SOLID: WallSpec = { bars: 'all', cover: 'total' }
const FORCE: WallSpec = { ...SOLID, force: true }
const BEYOND_DISPELLING = { ...CONCENTRATION, undispellable: true } as const

/** Ten panels in one row or in two, or a dome. */
function panels(zone: Omit<ZoneSpec, 'shape'>, raising: Raising): CastingOption[] {
  return [
    raise(undefined, { ...zone, shape: straight(100, 10) }, raising),
    raise('tall', { ...zone, shape: straight(50, 20) }, raising),
    raise('dome', { ...zone, shape: ring(10, 10), wall: { ...zone.wall, closed: true } }, raising),
    raise('globe', { ...zone, shape: ring(10, 20), wall: { ...zone.wall, closed: true } }, raising),
    LET_GO,
  ]
}

const LAYERS: readonly Layer[] = [
  { name: 'red', stops: 'mundaneShots', damage: { type: 'cold', hp: 25 } },
  { name: 'orange', stops: 'magicalShots', spell: 'Gust of Wind', wind: true },
  { name: 'yellow', damage: { type: 'force', hp: 60 } },
  { name: 'green', spell: 'Passwall' },
  { name: 'blue', damage: { type: 'fire', hp: 25 } },
  { name: 'indigo', stops: 'spells', spell: 'Daylight' },
  { name: 'violet', spell: 'Dispel Magic' },
]

function prismatic(option: string | undefined, shape: Shape): CastingOption {
  const wall = effect('{name}', {
    undispellable: true,
    glow: 200,
    zone: {
      shape,
      side: 'foes',
      designated: true,
      wall: { opaque: true, ac: 10, layers: LAYERS, closed: shape.form === 'ring' || undefined },
      on: ['cross'],
      everyTime: true,
      steps: RAYS.map((ray) =>
        ray[0]?.do === 'damage' ? saveForHalf('dex', '=dc', ...ray) : save('dex', '=dc', ray),
      ),
    },
  })
  const glare = effect('Glare of the {name}', {
    tied: true,
    undispellable: true,
    zone: {
      shape: { ...shape, beside: { feet: 20, side: 'both' } },
      side: 'foes',
      designated: true,
      when: [
        not({ is: 'condition', conditions: ['blinded', 'unconscious'] }),
        not({ is: 'blindedByZone' }),
      ],
      on: ['enter', 'start'],
      steps: [save('con', '=dc', [effect('Dazzled', { conditions: ['blinded'], until: MINUTE })])],
    },
  })
  // It fails if anyone is in its way.
  return {
    option,
    target: area(shape, 60),
    opening: [wall, glare],
    steps: [onSelf({ do: 'lift', name: '{name}' })],
  }
}

function aroundCaster(zone: Omit<ZoneSpec, 'shape'>, lasting: Partial<EffectSpec>): CastingOption {
  const raising = [effect('{title}', { ...lasting, zone: { shape: emanation(10), ...zone } })]
  // A barrier that an opening raises is cleared of those whom it cuts.
  return zone.wall?.bars ? { opening: raising } : { steps: raising }
}

/** Spells that put a barrier on the map. */
export const WALL_SPELLS: Recipes = {
  'Antilife Shell': complete([
    aroundCaster({ wall: { bars: 'living', closed: true } }, CONCENTRATION),
    LET_GO,
  ]),
  'Antimagic Field': partial(
    'It doesn’t suppress a wall, a summoned creature, another shape or a magic item.',
    [
      aroundCaster(
        { wall: {}, inside: { name: 'In the {name}', tied: true, hindrances: ['noMagic'] } },
        BEYOND_DISPELLING,
      ),
      LET_GO,
    ],
  ),
  'Blade Barrier': complete(() => {
    const steps = [saveForHalf('dex', '=dc', damage(d(6, 10), 'force'))]
    const blades = (option: string | undefined, shape: Shape): CastingOption =>
      raise(
        option,
        {
          shape,
          wall: { cover: 'threeQuarters' },
          difficult: true,
          fillsAir: true,
          on: ['enter', 'end'],
          steps,
        },
        { range: 90, floats: true, steps },
      )
    return [blades(undefined, straight(100, 20)), blades('ring', ring(30, 20))]
  }),
  Forcecage: complete(() => {
    const prison: WallSpec = { bars: 'all', force: true, closed: true, teleportDc: formula('dc') }
    const raising = { range: 100, lasting: BEYOND_DISPELLING, floats: true } as const
    return [
      raise('cage', { shape: cube(20), wall: prison }, raising),
      raise('medium cage', { shape: cube(15), wall: prison }, raising),
      raise('small cage', { shape: cube(10), wall: prison }, raising),
      raise('box', { shape: cube(10), wall: { ...prison, cover: 'total' } }, raising),
      LET_GO,
    ]
  }),
  'Globe of Invulnerability': partial(
    'The walls, light and lines of fog of a lesser spell still reach inside it, and it suppresses nothing that is on a creature.',
    aroundCaster(
      { stays: true, wall: { closed: true, stopsSpells: formula('5 + up') } },
      CONCENTRATION_FOR_A_MINUTE,
    ),
  ),
  Passwall: partial('It only destroys the green layer of a Prismatic Wall.', {
    target: area(cube(5), 30),
    opening: [effect('{name}', { zone: { shape: cube(5) } })],
  }),
  'Prismatic Wall': complete([
    prismatic(undefined, straight(90, 30)),
    prismatic('globe', ring(15, 30)),
  ]),
  'Resilient Sphere': complete(() => {
    const enclosed = effect('{title}', {
      ...CONCENTRATION_FOR_A_MINUTE,
      // Rolling it takes the action.
      hindrances: ['halfSpeed', 'moveOrAct'],
      zone: { shape: emanation(0), wall: { ...FORCE, closed: true } },
    })
    const when = [atMost('large')]
    return [
      { target: foe(30, { sight: undefined, when }), steps: [save('dex', '=dc', [enclosed])] },
      { option: 'on an ally', target: ally(30, { when }), steps: [enclosed] },
      LET_GO,
    ]
  }),
  'Wall of Fire': complete(() => {
    const burn = damage(d('=5 + up', 8), 'fire')
    const lasting = CONCENTRATION_FOR_A_MINUTE
    const flames = (
      option: string | undefined,
      shape: Shape,
      side: 'far' | 'near',
    ): CastingOption => {
      const heat = effect('Heat of the {name}', {
        ...lasting,
        zone: {
          shape: { ...shape, beside: { feet: 10, side } },
          on: ['end'],
          // Even in the turn in which the wall appears.
          everyTime: true,
          steps: [burn],
        },
      })
      const { opening = [], ...casting } = raise(
        option,
        { shape, wall: { opaque: true }, on: ['enter'], steps: [burn] },
        { lasting, steps: [saveForHalf('dex', '=dc', burn)] },
      )
      return { ...casting, opening: [heat, ...opening] }
    }
    return [
      flames(undefined, straight(60, 20), 'far'),
      flames('ring, burning inward', ring(10, 20), 'far'),
      flames('ring, burning outward', ring(10, 20), 'near'),
    ]
  }),
  'Wall of Force': partial(
    'Its flat panels stand upright and in line.',
    panels({ wall: FORCE }, { lasting: BEYOND_DISPELLING, floats: true }),
  ),
  'Wall of Ice': complete(
    panels(
      {
        wall: {
          ...SOLID,
          sections: { ac: 12, hp: 30, vulnerable: ['fire'], immune: ['cold', 'poison', 'psychic'] },
        },
        on: ['cross'],
        steps: [saveForHalf('con', '=dc', damage(d('=5 + up', 6), 'cold'))],
      },
      { steps: [saveForHalf('dex', '=dc', damage(d('=10 + 2 * up', 6), 'cold'))] },
    ),
  ),
  'Wall of Stone': partial(
    'It is straight or a ring, never a bridge or a ramp, and needs no stone to join.',
    () => {
      const stone = (inches: number): WallSpec => ({
        ...SOLID,
        opaque: true,
        escapeDc: formula('dc'),
        sections: { ac: 15, hp: 30 * inches, immune: ['poison', 'psychic'] },
      })
      return [
        raise(undefined, { shape: straight(100, 10), wall: stone(6) }, {}),
        raise('tall', { shape: straight(100, 20), wall: stone(3) }, {}),
        raise('ring', { shape: ring(10, 10), wall: stone(6) }, {}),
        raise('roofed ring', { shape: ring(10, 10), wall: { ...stone(3), closed: true } }, {}),
        LET_GO,
      ]
    },
  ),
  'Wall of Thorns': complete(() => {
    const prick = (type: 'piercing' | 'slashing'): Step[] => [
      saveForHalf('dex', '=dc', damage(d('=7 + up', 8), type)),
    ]
    const thorns = (option: string | undefined, shape: Shape): CastingOption =>
      raise(
        option,
        {
          shape,
          wall: { opaque: true },
          difficult: true,
          overgrown: true,
          fillsAir: true,
          on: ['enter', 'moveWithin', 'end'],
          steps: prick('slashing'),
        },
        { steps: prick('piercing') },
      )
    return [thorns(undefined, straight(60, 10)), thorns('ring', ring(10, 20))]
  }),
  'Wind Wall': partial('It is straight or a small loop, and takes no other path.', () => {
    const wall: WallSpec = { bars: 'light', wind: true }
    const raising = {
      lasting: CONCENTRATION_FOR_A_MINUTE,
      steps: [saveForHalf('str', '=dc', damage(d(4, 8), 'bludgeoning'))],
    }
    return [
      raise(undefined, { shape: straight(50, 15), wall }, raising),
      raise('loop', { shape: { ...cube(10), breadth: 15 }, wall }, raising),
    ]
  }),
}
