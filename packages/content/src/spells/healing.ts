import type { EffectSpec, Trigger } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import { ally, area, d, effect, emanation, flat, heal, sphere } from '../builders.ts'
import { formula } from '../packs/placeholders.ts'
import { buff, touched } from './parts.ts'
import type { Recipes } from './spell.ts'
import {
  BONUS,
  type CastingOption,
  CONCENTRATION,
  CONCENTRATION_FOR_A_MINUTE,
  complete,
  zone,
} from './spell.ts'

/** A cure ends the first of its conditions. Each later one is an option where it would be passed over. */
function cures(cure: Extract<Step, { do: 'cure' }>): CastingOption[] {
  const { conditions } = cure
  const later = conditions.slice(1).map(
    (condition, at): CastingOption => ({
      option: condition,
      target: ally(5, {
        when: [
          { is: 'condition', conditions: [condition] },
          { is: 'condition', conditions: conditions.slice(0, at + 1) },
        ],
      }),
      steps: [
        { ...cure, conditions: [...conditions.slice(at + 1), ...conditions.slice(0, at + 1)] },
      ],
    }),
  )
  return [{ target: touched(), steps: [cure] }, ...later]
}

/** Spells that restore hit points or life, or end a condition. */
export const HEALING_SPELLS: Recipes = {
  Aid: complete({
    target: ally(30, {
      count: 3,
      when: [{ is: 'under', names: ['{name}'], level: formula('level'), not: true }],
    }),
    steps: [
      { do: 'fortify', hp: formula('5 + 5 * up') },
      // A weaker Aid gives way.
      { do: 'lift', name: '{name}' },
      effect('{name}', {
        after: [
          { do: 'bleed', dice: flat('=5 + 5 * up') },
          { do: 'fortify', hp: formula('-5 - 5 * up') },
        ],
      }),
    ],
  }),
  'Aura of Life': complete(() => {
    const rises: Trigger = {
      on: 'turnStart',
      when: [{ is: 'hp', atMost: 0 }],
      steps: [heal(flat(1))],
    }
    const inside: EffectSpec = {
      name: 'In the {name}',
      tied: true,
      resists: ['necrotic'],
      benefits: ['steadfast'],
      triggers: [rises],
    }
    return zone(
      '{name}',
      undefined,
      { shape: emanation(30), side: 'allies', inside },
      CONCENTRATION,
    )
  }),
  'Beacon of Hope': complete(
    buff(area(emanation(30), undefined, { side: 'allies' }), '{name}', {
      ...CONCENTRATION_FOR_A_MINUTE,
      benefits: ['maxHealing'],
      rolls: [
        { on: ['save'], score: 'wis', edge: 'advantage' },
        { on: ['deathSave'], edge: 'advantage' },
      ],
    }),
  ),
  'Cure Wounds': complete({
    target: touched(),
    steps: [heal(d('=2 + 2 * up', 8, '=modifier'))],
  }),
  'False Life': complete({
    steps: [{ do: 'temporaryHp', dice: d(2, 4, '=4 + 5 * up') }],
  }),
  'Greater Restoration': complete(() => {
    const conditions = ['petrified', 'charmed', 'exhaustion'] as const
    const curse = { do: 'cure', conditions: [], greater: true } as const
    return [
      ...cures({ ...curse, conditions }),
      {
        option: 'a curse or a drain',
        target: ally(5, { when: [{ is: 'condition', conditions }] }),
        steps: [curse],
      },
    ]
  }),
  'Healing Word': complete({
    ...BONUS,
    target: ally(60, { sight: true }),
    steps: [heal(d('=2 + 2 * up', 4, '=modifier'))],
  }),
  'Lesser Restoration': complete(
    cures({ do: 'cure', conditions: ['paralyzed', 'blinded', 'poisoned', 'deafened'] }).map(
      (option) => ({ ...BONUS, ...option }),
    ),
  ),
  'Mass Cure Wounds': complete({
    target: area(sphere(30), 60, { side: 'allies', count: 6, seesPoint: true }),
    steps: [heal(d('=5 + up', 8, '=modifier'))],
  }),
  'Mass Healing Word': complete({
    ...BONUS,
    target: ally(60, { sight: true, count: 6 }),
    steps: [heal(d('=2 + up', 4, '=modifier'))],
  }),
  Revivify: complete({
    target: { aim: 'corpse', side: 'allies', range: 5, when: [{ is: 'recentlyDead' }] },
    steps: [{ do: 'revive' }],
  }),
}
