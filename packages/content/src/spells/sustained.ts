import type { EffectSpec } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Cost } from '@encounter-lab/rules-5e/schema/kinds.ts'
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
import type { Cast, CastingOption, Recipes } from './spell.ts'
import {
  BONUS,
  CONCENTRATION,
  CONCENTRATION_FOR_A_MINUTE,
  complete,
  partial,
  touch,
  zone,
} from './spell.ts'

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

/** Spells that give their caster something to do on later turns. */
export const SUSTAINED_SPELLS: Recipes = {
  'Arcane Hand': partial('The hand only punches, and can’t be hurt.', (cast) =>
    floating(cast, 120, 60, [damage(d(5 + 2 * cast.up, 8), 'force')]),
  ),
  'Call Lightning': complete(({ title, dc, up }) => {
    const steps = [saveForHalf('dex', dc, damage(d(3 + up, 10), 'lightning'))]
    // The cloud is centred over the first bolt.
    const cloud = effect(title, { ...CONCENTRATION, zone: { shape: cylinder(60, 10) } })
    return [
      { target: area(sphere(5), 120, { seesPoint: true }), opening: [cloud], steps },
      { later: 'bolt', target: area(sphere(5), 60, { seesPoint: true, from: title }), steps },
    ]
  }),
  'Flame Blade': complete((cast) => [
    { ...BONUS, steps: [effect(cast.title, { ...CONCENTRATION, glow: 20 })] },
    {
      later: 'strike',
      when: [having(cast.title)],
      steps: [touch(cast, [damage(d(3 + cast.up, 6, cast.modifier), 'fire')])],
    },
  ]),
  'Flaming Sphere': complete(({ title, dc, up }) => {
    const steps = [saveForHalf('dex', dc, damage(d(2 + up, 6), 'fire'))]
    const ram: CastingOption = {
      ...BONUS,
      later: 'ram',
      target: foe(30, { sight: undefined, from: title, when: [not({ is: 'aloft' })] }),
      opening: [{ do: 'moveZone', name: title }],
      steps,
    }
    return [
      zone(
        title,
        60,
        { shape: { ...cube(15), breadth: 10 }, on: ['end'], steps },
        { ...CONCENTRATION_FOR_A_MINUTE, glow: 40 },
      ),
      ram,
    ]
  }),
  'Spiritual Weapon': complete((cast) =>
    floating(cast, 60, 20, [damage(d(1 + cast.up, 8, cast.modifier), 'force')]).map((way) => ({
      ...way,
      ...BONUS,
    })),
  ),
  'Vampiric Touch': complete((cast) =>
    sustained(
      cast.title,
      'touch',
      {
        steps: [touch(cast, [damage(d(3 + cast.up, 6), 'necrotic'), { do: 'leech', share: 0.5 }])],
      },
      CONCENTRATION_FOR_A_MINUTE,
    ),
  ),
}
