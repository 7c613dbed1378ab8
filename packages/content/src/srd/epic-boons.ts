import type { Variant } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { Trigger } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { TriggerEvent } from '@encounter-lab/rules-5e/schema/kinds.ts'
import { DAMAGE_TYPES, SCORES, type Score } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import {
  anyOf,
  chance,
  d,
  effect,
  endsOn,
  extra,
  flat,
  having,
  IN_GLOOM,
  not,
  SELF,
  THIS_TURN,
  WEAPON_DAMAGE,
} from '../builders.ts'
import { bonusAction, closeBy, ONCE_A_TURN, spend } from '../feature-builders.ts'
import type { Feat, Templates } from '../packs/schema.ts'
import { regainsUpTo, sensing } from './common.ts'

function boon(name: string, templates: Templates, among: readonly Score[] = SCORES): Feat {
  return {
    level: 19,
    name: `Boon of ${name}`,
    replacesImprovement: true,
    raises: [{ among, by: 1, most: 30 }],
    ...templates,
  }
}

const FATE = 'Boon of Fate'

function improveFate(on: TriggerEvent, way: 'boost' | 'guard'): Variant {
  return {
    name: `Improve Fate (${way === 'boost' ? 'bonus' : 'penalty'})`,
    on,
    when: [closeBy(8), { is: 'within', feet: 60 }],
    spends: spend(FATE),
    steps: [{ do: way, by: 0, dice: d(2, 4) }],
  }
}

/** Any one face of the d4 is as likely as the slot's level. */
const RECALL: Trigger = {
  on: 'hasCast',
  when: [anyOf(...[1, 2, 3, 4].map((level): Test => ({ is: 'slot', level })))],
  steps: [chance(4, 4, [{ do: 'keepSlot' }])],
}

const MERGED = effect('Merged with shadows', {
  conditions: ['invisible'],
  triggers: (['attacks', 'forcesSave', 'hasCast'] as const).map(endsOn),
})

/** It lasts for one blow, since the light may be another at the next. */
const SHADOWY = effect('Shadowy Form', {
  quiet: true,
  resists: DAMAGE_TYPES.filter((type) => type !== 'psychic' && type !== 'radiant'),
  until: THIS_TURN,
  triggers: [endsOn('exposed')],
})

export const EPIC_BOONS: readonly Feat[] = [
  boon('Combat Prowess', {
    ability: {
      cost: 'free',
      on: 'misses',
      uses: { count: 1, recharge: 1 },
      steps: [{ do: 'succeed' }],
    },
  }),
  boon('Dimensional Travel', {
    ability: {
      cost: 'free',
      uses: ONCE_A_TURN,
      when: [not({ is: 'fresh', self: true })],
      steps: [{ do: 'move', gait: 'teleport', distance: 30 }],
      missing: [
        'It can teleport after any action, at any later time in the turn, and only once a turn.',
      ],
    },
  }),
  boon('Fate', {
    ability: {
      cost: 'free',
      resources: [{ name: FATE, count: 1 }],
      grants: regainsUpTo(FATE, 1),
      variants: [
        ...(['allyFailsSave', 'allyFailsCheck', 'allyMisses'] as const).map((on) =>
          improveFate(on, 'boost'),
        ),
        ...(['allyHit', 'foePassesSave', 'foePassesCheck'] as const).map((on) =>
          improveFate(on, 'guard'),
        ),
      ],
    },
  }),
  boon(
    'Irresistible Offense',
    {
      ability: {
        grants: {
          rolls: [{ on: ['damage'], ignoresResistance: WEAPON_DAMAGE }],
          triggers: [
            {
              on: 'hits',
              when: [{ is: 'face', atLeast: 20 }],
              steps: [extra(flat('=max(scores.str, scores.dex)'))],
            },
          ],
        },
      },
    },
    ['str', 'dex'],
  ),
  boon('Spell Recall', { ability: { grants: { triggers: [RECALL] } } }, ['int', 'wis', 'cha']),
  boon('the Night Spirit', {
    ability: {
      ...bonusAction(MERGED),
      when: [IN_GLOOM, not(having('Merged with shadows'))],
      grants: {
        triggers: [{ on: 'threatened', when: [IN_GLOOM], target: SELF, steps: [SHADOWY] }],
      },
      missing: ['Only an attack, a spell or a save that it forces makes it visible again.'],
    },
  }),
  boon('Truesight', sensing({ truesight: 60 })),
]
