import type { EffectSpec, ZoneSpec } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { Targeting } from '@encounter-lab/rules-5e/schema/targeting.ts'
import {
  anyOf,
  area,
  atMost,
  cube,
  cylinder,
  d,
  damage,
  effect,
  foe,
  having,
  not,
  save,
  saveForHalf,
  sphere,
} from '../builders.ts'
import { formula } from '../packs/placeholders.ts'
import { around, liftOwn, moveZoneAction, notThisTurn, onLaterTurn, underYour } from './parts.ts'
import type { CastingOption, Recipes } from './spell.ts'
import {
  BONUS,
  CONCENTRATION,
  CONCENTRATION_FOR_A_MINUTE,
  complete,
  partial,
  touch,
  zone,
} from './spell.ts'

const SEES_SPACE = not({ is: 'blindTo', self: true })

interface Floating {
  readonly lasting?: Partial<EffectSpec>
  /** When its caster has to see where it goes. The space of its target stands for the one beside that. */
  readonly needsSight?: 'toMove' | 'always'
  /** It can appear without attacking, and so with no foe in range. */
  readonly canWait?: true
  /** It can't share a creature's space. */
  readonly needsRoom?: true
}

/** A floating weapon, which is a zone of one square that goes beside whatever it strikes. */
export function floating(
  range: number,
  pace: number,
  hit: Step[],
  { lasting = CONCENTRATION_FOR_A_MINUTE, needsSight, canWait, needsRoom }: Floating = {},
): CastingOption[] {
  const spec: ZoneSpec = { shape: cube(5), goesBeside: true }
  const strike = (feet: number, aiming: Partial<Targeting>): CastingOption => ({
    target: foe(feet + 5, { sight: undefined, ...aiming }),
    steps: [{ do: 'attack', bonus: formula('bonus'), reach: 1000, ignoresCover: true, hit }],
  })
  const when = [onLaterTurn('{name}')]
  const opening = [effect('{title}', { ...lasting, zone: spec }), notThisTurn('{name}')]
  const room = needsRoom && { unoccupied: 5 }
  const place = area(
    spec.shape,
    range,
    needsSight === 'always' ? { seesPoint: true, ...room } : room,
  )
  return [
    { ...strike(range, { when: needsSight === 'always' ? [SEES_SPACE] : undefined }), opening },
    ...(canWait ? [{ option: 'no attack', target: place, opening }] : []),
    {
      ...BONUS,
      ...strike(pace, {
        from: '{title}',
        when: needsSight && [anyOf(SEES_SPACE, { is: 'nearZone', name: '{title}', feet: 5 })],
      }),
      later: 'strike',
      when,
      opening: [{ do: 'moveZone', name: '{title}' }],
    },
    {
      ...moveZoneAction(
        '{title}',
        spec,
        pace,
        'bonus',
        needsSight ? { seesPoint: true, ...room } : room,
      ),
      when,
    },
  ]
}

function arcaneHand(): CastingOption[] {
  const [GRASP, GUARD] = ['In the {name}', 'Interposing Hand']
  const hand: ZoneSpec = { shape: cube(10), core: 10, goesBeside: true, wall: { ac: 20 } }
  const appear = [
    effect('{title}', { ...CONCENTRATION_FOR_A_MINUTE, zone: hand }),
    notThisTurn('{name}'),
  ]
  const follow: Step = { do: 'moveZone', name: '{title}' }
  const move = [liftOwn(GRASP, 'foes'), { do: 'lift', name: GUARD } as const, follow]
  const later = { ...BONUS, when: [onLaterTurn('{name}')] }
  const uses: readonly [option: string | undefined, later: string, Step][] = [
    [
      undefined,
      'strike',
      {
        do: 'attack',
        bonus: formula('bonus'),
        reach: 1000,
        ignoresCover: true,
        hit: [damage(d('=5 + 2 * up', 8), 'force')],
      },
    ],
    [
      'push',
      'push again',
      save('str', '=dc', [
        { do: 'carry', feet: formula('5 + 5 * max(0, modifier)'), range: 5280 },
        follow,
      ]),
    ],
    [
      'grasp',
      'grasp again',
      save(
        'dex',
        '=dc',
        [
          effect(GRASP, {
            ...CONCENTRATION,
            conditions: ['grappled'],
            escape: { by: 'bearer', dc: formula('dc'), skills: ['athletics', 'acrobatics'] },
          }),
        ],
        { ignoresCover: true },
      ),
    ],
  ]
  const guard = effect(GUARD, {
    ...CONCENTRATION,
    zone: {
      shape: hand.shape,
      side: 'foes',
      difficult: true,
      fillsAir: true,
      wall: { cover: 'half', sheltersSource: true },
    },
  })
  return [
    ...uses.flatMap(([option, again, step]): CastingOption[] => {
      const aiming = { sight: undefined, when: option ? [atMost('huge')] : undefined }
      return [
        {
          option,
          target: foe(125, { ...aiming, when: [...(aiming.when ?? []), SEES_SPACE] }),
          opening: appear,
          steps: [step],
        },
        {
          ...later,
          later: again,
          target: foe(65, { ...aiming, from: '{title}' }),
          opening: move,
          steps: [step],
        },
      ]
    }),
    {
      option: 'interpose',
      target: area(hand.shape, 120, { seesPoint: true, unoccupied: 10 }),
      opening: [...appear, guard],
    },
    {
      ...later,
      later: 'move and interpose',
      target: area(hand.shape, 60, { from: '{title}' }),
      opening: [...move, guard],
    },
    {
      ...BONUS,
      later: 'crush',
      target: foe(5, { sight: undefined, from: '{title}', when: [underYour(GRASP)] }),
      steps: [damage(d('=4 + 2 * up', 6, '=modifier'), 'bludgeoning')],
    },
  ]
}

/** Spells that give their caster something to do on later turns. */
export const SUSTAINED_SPELLS: Recipes = {
  'Arcane Hand': partial(
    'Its grapple counts as the caster’s own, and ends when the hand moves or does anything but crush.',
    arcaneHand,
  ),
  'Call Lightning': complete(() => {
    const steps = [saveForHalf('dex', '=dc', damage(d('=3 + up', 10), 'lightning'))]
    const cloud = effect('{title}', {
      ...CONCENTRATION,
      zone: { shape: cylinder(60, 10), offCentre: true },
    })
    return [
      { target: area(sphere(5), 120, { seesPoint: true }), opening: [cloud], steps },
      { later: 'bolt', target: area(sphere(5), 60, { seesPoint: true, from: '{title}' }), steps },
    ]
  }),
  'Flame Blade': complete(() => {
    const inHand = '{title} in hand'
    const blade = effect(inHand, { ...CONCENTRATION, glow: 20, takesHand: true })
    return [
      { ...BONUS, steps: [blade, effect('{title}', CONCENTRATION)] },
      {
        later: 'strike',
        when: [having(inHand)],
        steps: [touch([damage(d('=3 + up', 6, '=modifier'), 'fire')])],
      },
      { ...BONUS, later: 'evoke', when: [having('{title}'), not(having(inHand))], steps: [blade] },
    ]
  }),
  'Flaming Sphere': complete(() => {
    const steps = [saveForHalf('dex', '=dc', damage(d('=2 + up', 6), 'fire'))]
    const ram: CastingOption = {
      ...BONUS,
      later: 'ram',
      target: foe(30, {
        sight: undefined,
        from: '{title}',
        rolling: true,
        when: [not({ is: 'aloft' })],
      }),
      opening: [{ do: 'moveZone', name: '{title}' }],
      steps,
    }
    const spec: ZoneSpec = { ...around(5, 5), goesBeside: true, on: ['end'], steps }
    const aiming = { onGround: true, unoccupied: 5 } as const
    return [
      zone('{title}', 60, spec, { ...CONCENTRATION_FOR_A_MINUTE, glow: 40 }, [], aiming),
      ram,
      moveZoneAction('{title}', spec, 30, 'bonus', { ...aiming, rolling: true }),
    ]
  }),
  'Spiritual Weapon': complete(
    floating(60, 20, [damage(d('=1 + up', 8, '=modifier'), 'force')], { canWait: true }).map(
      (way) => ({
        ...way,
        ...BONUS,
      }),
    ),
  ),
  'Vampiric Touch': complete(() => {
    const steps = [
      touch([damage(d('=3 + up', 6), 'necrotic'), { do: 'leech', share: 0.5, type: 'necrotic' }]),
    ]
    return [
      { opening: [effect('{title}', CONCENTRATION_FOR_A_MINUTE)], steps },
      { later: 'touch', when: [having('{title}')], steps },
    ]
  }),
}
