import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import {
  chance,
  END,
  effect,
  having,
  MINUTE,
  NEGATE,
  not,
  OTHER,
  provided,
  sphere,
} from '../builders.ts'
import { buff, ENDS_ON_ATTACK_OR_SPELL, moveZoneAction, RELIES_ON_SIGHT, touched } from './parts.ts'
import type { Recipes } from './spell.ts'
import { CONCENTRATION, CONCENTRATION_FOR_A_MINUTE, complete, partial, zone } from './spell.ts'

function mirrorImage(name: string): Step {
  const isFooled = [RELIES_ON_SIGHT, not({ is: 'condition', conditions: ['blinded'] })]
  const steps = [provided(isFooled, [chance(6, 3, [NEGATE, END])])]
  return effect(name, {
    stacks: true,
    until: MINUTE,
    triggers: [{ on: 'hit', target: OTHER, steps }],
  })
}

/** Spells of light and darkness, and of seeing and not being seen. */
export const SIGHT_SPELLS: Recipes = {
  Blur: complete(({ name }) =>
    buff(undefined, name, {
      ...CONCENTRATION_FOR_A_MINUTE,
      rolls: [{ on: ['attacked'], edge: 'disadvantage', when: [RELIES_ON_SIGHT] }],
    }),
  ),
  'Dancing Lights': partial('The four lights stay together.', ({ name }) => {
    const spec = { shape: sphere(10) }
    return [
      zone(name, 120, spec, { ...CONCENTRATION_FOR_A_MINUTE, glow: 20, glowBright: 0 }),
      moveZoneAction(name, spec, 60, 'bonus'),
    ]
  }),
  Darkness: complete(({ name }) =>
    zone(
      name,
      60,
      { shape: sphere(15), obscures: 'darkness', ends: ['light'], endsUpTo: 2 },
      CONCENTRATION,
    ),
  ),
  Darkvision: complete(({ name }) => buff(touched(), name, { senses: { darkvision: 150 } })),
  Daylight: complete(({ name }) =>
    zone(
      name,
      60,
      { shape: sphere(60), ends: ['darkness'], endsUpTo: 3 },
      { glow: 120, sunlight: true, stacks: true },
    ),
  ),
  'Greater Invisibility': complete(({ name }) =>
    buff(touched(), name, { ...CONCENTRATION_FOR_A_MINUTE, conditions: ['invisible'] }),
  ),
  Invisibility: complete(({ name, up }) =>
    buff(touched(1 + up), name, {
      ...CONCENTRATION,
      conditions: ['invisible'],
      triggers: ENDS_ON_ATTACK_OR_SPELL,
    }),
  ),
  Light: complete(({ name }) => buff(undefined, name, { glow: 40 })),
  'Mirror Image': complete(({ name }) => ({
    when: [not(having(name))],
    steps: [mirrorImage(name), mirrorImage(name), mirrorImage(name)],
  })),
  Mislead: partial('The double fools nobody.', ({ name }) => ({
    ...buff(undefined, name, {
      ...CONCENTRATION,
      conditions: ['invisible'],
      triggers: ENDS_ON_ATTACK_OR_SPELL,
    }),
  })),
  'See Invisibility': complete(({ name }) =>
    buff(undefined, name, { benefits: ['seesInvisible'] }),
  ),
  'True Seeing': complete(({ name }) => buff(touched(), name, { senses: { truesight: 120 } })),
}
