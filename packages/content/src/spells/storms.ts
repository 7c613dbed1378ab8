import type { Trigger, ZoneSpec } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { Targeting } from '@encounter-lab/rules-5e/schema/targeting.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import {
  cylinder,
  d,
  damage,
  END,
  effect,
  madeWith,
  NEGATE,
  not,
  PRONE,
  save,
  saveForHalf,
  THIS_TURN,
} from '../builders.ts'
import { formula } from '../packs/placeholders.ts'
import type { Recipes } from './spell.ts'
import { CONCENTRATION_FOR_A_MINUTE, complete, partial, zone } from './spell.ts'

const MILE = 5280
const GROUNDED = not({ is: 'aloft' })

/** The steps fall on all who are in the spell's zone, the caster too. */
function onAllInside(steps: Step[], { when = [], ...more }: Partial<Targeting> = {}): Step {
  const inside: Test = { is: 'inZone', name: '{name}' }
  return {
    do: 'each',
    target: { aim: 'all', range: MILE, when: [inside, ...when], ...more },
    steps,
  }
}

const CLOUD: ZoneSpec = { shape: cylinder(300, 300) }

/** As the caster's next turn starts, the step happens and the storm goes on to its next stage. */
function nextTurn(step: Step, triggers: Trigger[], spec = CLOUD): Trigger[] {
  const stage = effect('{name}', { ...CONCENTRATION_FOR_A_MINUTE, zone: spec, triggers })
  return [{ on: 'turnStart', steps: [step, stage, END] }]
}

function stormStages(): Trigger[] {
  const rain = onAllInside([damage(d(1, 6), 'cold')])
  const shot = { when: [{ is: 'ranged' }, madeWith('weapon')], steps: [NEGATE] } as const
  const gale: ZoneSpec = {
    ...CLOUD,
    difficult: true,
    fillsAir: true,
    obscures: 'fog',
    ends: ['gas', 'flame'],
    inside: {
      name: 'In the gale',
      tied: true,
      triggers: [
        { on: 'hit', ...shot },
        { on: 'hits', ...shot },
      ],
    },
  }
  const fifth = nextTurn(
    rain,
    [{ on: 'turnStart', when: [not({ is: 'lapsing', names: ['{name}'] })], steps: [rain] }],
    gale,
  )
  const fourth = nextTurn(onAllInside([damage(d(2, 6), 'bludgeoning')]), fifth)
  const bolts = onAllInside([saveForHalf('dex', '=dc', damage(d(10, 6), 'lightning'))], {
    side: 'foes',
    count: 6,
  })
  return nextTurn(onAllInside([damage(d(4, 6), 'acid')]), nextTurn(bolts, fourth))
}

/** Spells of wind and rain, and of the earth. */
export const STORM_SPELLS: Recipes = {
  'Create or Destroy Water': complete(
    (
      [
        ['rain', 'flame'],
        ['destroy fog', 'fog'],
      ] as const
    ).map(([option, ended]) => ({
      option,
      ...zone(
        '{name}',
        30,
        { shape: { form: 'cube', size: formula('30 + 5 * up') }, ends: [ended] },
        { until: THIS_TURN },
      ),
    })),
  ),
  Earthquake: partial('It opens no fissures.', () => {
    const steps = [save('dex', '=dc', [PRONE, { do: 'breakConcentration' }])]
    return zone(
      '{name}',
      500,
      { shape: cylinder(100, 5), difficult: true },
      {
        ...CONCENTRATION_FOR_A_MINUTE,
        triggers: [{ on: 'turnEnd', steps: [onAllInside(steps, { when: [GROUNDED] })] }],
      },
      steps,
      { onGround: true, seesPoint: true, when: [GROUNDED] },
    )
  }),
  'Storm of Vengeance': complete(
    zone('{name}', MILE, CLOUD, { ...CONCENTRATION_FOR_A_MINUTE, triggers: stormStages() }, [
      save('con', '=dc', [
        damage(d(2, 6), 'thunder'),
        effect('Deafened by the storm', {
          ...CONCENTRATION_FOR_A_MINUTE,
          conditions: ['deafened'],
        }),
      ]),
    ]),
  ),
}
