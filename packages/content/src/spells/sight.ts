import type { EffectSpec } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { Targeting } from '@encounter-lab/rules-5e/schema/targeting.ts'
import {
  anyOf,
  chance,
  END,
  effect,
  emanation,
  endsOn,
  flat,
  MINUTE,
  NEGATE,
  not,
  OTHER,
  provided,
  sphere,
} from '../builders.ts'
import { buff, moveZoneAction, RELIES_ON_SIGHT, touched } from './parts.ts'
import type { CastingOption, Recipes } from './spell.ts'
import { CONCENTRATION, CONCENTRATION_FOR_A_MINUTE, complete, partial, zone } from './spell.ts'

function mirrorImage(name: string): Step {
  const isFooled = [RELIES_ON_SIGHT, not({ is: 'blindTo' })]
  const steps = [provided(isFooled, [chance(6, 3, [NEGATE, END])])]
  return effect(name, {
    stacks: true,
    until: MINUTE,
    triggers: [{ on: 'hit', target: OTHER, steps }],
  })
}

function unseenUntilItActs(target: Targeting | undefined, name: string): CastingOption {
  const isAnotherCasting = anyOf(not({ is: 'by', names: [name] }), not({ is: 'byOwner' }))
  return buff(target, name, {
    ...CONCENTRATION,
    conditions: ['invisible'],
    triggers: [
      endsOn('attacks'),
      endsOn('wounds'),
      { ...endsOn('hasCast'), when: [isAnotherCasting] },
    ],
  })
}

/** Spells of light and darkness, and of seeing and not being seen. */
export const SIGHT_SPELLS: Recipes = {
  Blur: complete(
    buff(undefined, '{name}', {
      ...CONCENTRATION_FOR_A_MINUTE,
      rolls: [{ on: ['attacked'], edge: 'disadvantage', when: [RELIES_ON_SIGHT] }],
    }),
  ),
  'Continual Flame': complete(buff(touched(), '{name}', { glow: 40 })),
  'Dancing Lights': partial('The four lights stay together.', () => {
    const spec = { shape: sphere(10) }
    return [
      zone('{name}', 120, spec, { ...CONCENTRATION_FOR_A_MINUTE, glow: 20, glowBright: 0 }),
      moveZoneAction('{name}', spec, 60, 'bonus'),
    ]
  }),
  Darkness: complete(
    zone(
      '{name}',
      60,
      { shape: sphere(15), obscures: 'darkness', ends: ['light'], endsUpTo: 2 },
      CONCENTRATION,
    ),
  ),
  Darkvision: complete(buff(touched(), '{name}', { senses: { darkvision: 150 } })),
  Daylight: complete(
    zone(
      '{name}',
      60,
      { shape: sphere(60), ends: ['darkness'], endsUpTo: 3 },
      { glow: 120, sunlight: true, stacks: true },
    ),
  ),
  'Greater Invisibility': complete(
    buff(touched(), '{name}', { ...CONCENTRATION_FOR_A_MINUTE, conditions: ['invisible'] }),
  ),
  Invisibility: complete(unseenUntilItActs(touched('=1 + up'), '{name}')),
  Light: complete(buff(undefined, '{name}', { glow: 40 })),
  'Mirror Image': complete({
    opening: [{ do: 'lift', name: '{name}' }],
    steps: [mirrorImage('{name}'), mirrorImage('{name}'), mirrorImage('{name}')],
  }),
  Mislead: partial('The double fools nobody.', unseenUntilItActs(undefined, '{name}')),
  'Pass without Trace': complete(() => {
    const inside: EffectSpec = {
      name: 'Without trace',
      tied: true,
      rolls: [{ on: ['check'], skill: 'stealth', bonus: flat(10) }],
    }
    return zone(
      '{name}',
      undefined,
      { shape: emanation(30), side: 'allies', inside },
      CONCENTRATION,
    )
  }),
  'See Invisibility': complete(buff(undefined, '{name}', { benefits: ['seesInvisible'] })),
  'True Seeing': complete(buff(touched(), '{name}', { senses: { truesight: 120 } })),
}
