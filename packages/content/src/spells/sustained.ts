import type { EffectSpec, ZoneSpec } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import {
  area,
  cube,
  cylinder,
  d,
  damage,
  effect,
  foe,
  having,
  not,
  saveForHalf,
  sphere,
} from '../builders.ts'
import { formula } from '../packs/placeholders.ts'
import { around, moveZoneAction, notThisTurn, onLaterTurn } from './parts.ts'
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

/** A floating weapon, which is a zone of one square that goes wherever it strikes. */
export function floating(
  range: number,
  pace: number,
  hit: Step[],
  lasting: Partial<EffectSpec> = CONCENTRATION_FOR_A_MINUTE,
): CastingOption[] {
  const spec: ZoneSpec = { shape: cube(5) }
  const strike = (feet: number, from?: string): CastingOption => ({
    target: foe(feet + 5, { sight: undefined, from }),
    steps: [{ do: 'attack', bonus: formula('bonus'), reach: 1000, ignoresCover: true, hit }],
  })
  const when = [onLaterTurn('{name}')]
  return [
    {
      ...strike(range),
      opening: [effect('{title}', { ...lasting, zone: spec }), notThisTurn('{name}')],
    },
    {
      ...BONUS,
      ...strike(pace, '{title}'),
      later: 'strike',
      when,
      opening: [{ do: 'moveZone', name: '{title}' }],
    },
    { ...moveZoneAction('{title}', spec, pace, 'bonus'), when },
  ]
}

/** Spells that give their caster something to do on later turns. */
export const SUSTAINED_SPELLS: Recipes = {
  'Arcane Hand': partial(
    'The hand only punches, and can’t be hurt.',
    floating(120, 60, [damage(d('=5 + 2 * up', 8), 'force')]),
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
      target: foe(30, { sight: undefined, from: '{title}', when: [not({ is: 'aloft' })] }),
      opening: [{ do: 'moveZone', name: '{title}' }],
      steps,
    }
    const spec: ZoneSpec = { ...around(5, 5), on: ['end'], steps }
    const aiming = { onGround: true, unoccupied: 5 } as const
    return [
      zone('{title}', 60, spec, { ...CONCENTRATION_FOR_A_MINUTE, glow: 40 }, [], aiming),
      ram,
      moveZoneAction('{title}', spec, 30, 'bonus', aiming),
    ]
  }),
  'Spiritual Weapon': complete(
    floating(60, 20, [damage(d('=1 + up', 8, '=modifier'), 'force')]).map((way) => ({
      ...way,
      ...BONUS,
    })),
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
