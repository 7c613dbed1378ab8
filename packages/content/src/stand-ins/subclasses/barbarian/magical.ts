// Barbarians whose Rage sets magic loose.

import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { Targeting } from '@encounter-lab/rules-5e/schema/targeting.ts'
import type { DamageType } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import {
  afterwards,
  ally,
  area,
  d,
  damage,
  effect,
  emanation,
  flat,
  foe,
  foesAround,
  having,
  not,
  OTHER,
  PRONE,
  provided,
  save,
  saveForHalf,
  THIS_TURN,
  teleport,
  temporaryHp,
  YOUR_NEXT_START,
} from '../../../builders.ts'
import {
  BY_PROFICIENCY,
  bonusAction,
  dcBy,
  feature,
  granting,
  notPlayed,
  ON_OWN_TURN,
} from '../../../feature-builders.ts'
import { byLevel, onlyIf } from '../../../packs/placeholders.ts'
import type { Feature, Subclass } from '../../../packs/schema.ts'
import { afterUsing } from '../../blocks/triggers.ts'
import { duringRage, IS_RAGING, nearby, onRage, whileRaging } from './rage.ts'

const DC = dcBy('con')
const STORM = flat(byLevel({ 3: 2, 5: 3, 10: 4, 15: 5, 20: 6 }))

/** The aura works as a Rage begins, and again for a Bonus Action. */
function storm(
  name: string,
  type: DamageType,
  target: Targeting,
  step: Step,
  raging: Partial<Ability>,
): Feature {
  return {
    ...feature(3, `${name} Storm`, {
      ...bonusAction(step),
      magical: true,
      when: [IS_RAGING],
      target,
      grants: { triggers: [onRage({ do: 'each', target, steps: [step] })] },
    }),
    aliases: [name],
    features: [
      granting(6, 'Storm Soul', { resists: [type] }),
      whileRaging(
        10,
        'Shielding Storm',
        nearby(10, 'allies', { name: 'Shielded by the storm', resists: [type] }),
      ),
      feature(14, 'Raging Storm', raging),
    ],
  }
}

const IN_AURA: Test = { is: 'within', feet: 10 }

const STORM_HERALD: Subclass = {
  name: 'Path of the Storm Herald',
  class: 'Barbarian',
  features: [
    {
      level: 3,
      name: 'Storm Aura',
      choice: {
        options: [
          storm(
            'Sea',
            'lightning',
            foesAround(10, { count: 1 }),
            saveForHalf(
              'dex',
              DC,
              damage(d(byLevel({ 3: 1, 10: 2, 15: 3, 20: 4 }), 6), 'lightning'),
            ),
            {
              cost: 'reaction',
              on: 'hits',
              when: [IS_RAGING, IN_AURA],
              steps: [afterwards(save('str', DC, [PRONE]))],
            },
          ),
          storm('Desert', 'fire', area(emanation(10)), damage(STORM, 'fire'), {
            cost: 'reaction',
            on: 'struck',
            when: [IS_RAGING, IN_AURA],
            steps: [save('dex', DC, [damage(flat('=floor(level / 2)'), 'fire')])],
          }),
          storm(
            'Tundra',
            'cold',
            { aim: 'all', side: 'allies', when: [IN_AURA] },
            { do: 'temporaryHp', dice: STORM },
            {
              grants: {
                triggers: ['Rage', 'Tundra Storm'].map((name) =>
                  afterUsing(name, {
                    do: 'each',
                    target: foesAround(10, { count: 1 }),
                    steps: [
                      save('str', DC, [
                        effect('Frozen in place', {
                          until: YOUR_NEXT_START,
                          hindrances: ['noSpeed'],
                        }),
                      ]),
                    ],
                  }),
                ),
              },
            },
          ),
        ],
      },
    },
  ],
}

const BOLT = save('con', DC, [
  damage(d(1, 6), 'radiant'),
  effect('Dazzled', { conditions: ['blinded'], until: YOUR_NEXT_START }),
])
const BURST = save('dex', DC, [damage(d(1, 6), 'force')])
const onOneFoe = (step: Step): Step => ({
  do: 'each',
  target: foesAround(30, { count: 1 }),
  steps: [step],
})

/** The surges that it can repeat for a Bonus Action. */
const REPEATED = [
  { name: 'Surge of teleportation', steps: [teleport(30)] },
  { name: 'Surge of bursting spirits', target: foe(30), steps: [BURST] },
  { name: 'Surge of light', target: foe(30), steps: [BOLT] },
] as const

const repeatable = (at: 0 | 1 | 2, first: Step): Step[] => [
  duringRage(REPEATED[at].name, {}),
  first,
]

/** By the face of a d8, from 1 on. */
const SURGES: readonly Step[][] = [
  [
    {
      do: 'each',
      target: foesAround(30),
      steps: [save('con', DC, [damage(d(1, 12), 'necrotic')])],
    },
    temporaryHp(d(1, 12)),
  ],
  repeatable(0, teleport(30)),
  repeatable(1, onOneFoe(BURST)),
  [],
  [
    duringRage('Surge of retribution', {
      triggers: [{ on: 'struck', target: OTHER, steps: [damage(d(1, 6), 'force')] }],
    }),
  ],
  [
    duringRage('Surge of protection', {
      ac: 1,
      ...nearby(10, 'allies', { name: 'Surge of protection', ac: 1 }),
    }),
  ],
  [duringRage('Surge of vines', { zone: { shape: emanation(15), side: 'foes', difficult: true } })],
  repeatable(2, onOneFoe(BOLT)),
]

const SURGE = SURGES.reduce((lower, steps, at) => [
  {
    do: 'chance',
    sides: 8,
    atLeast: at + 1,
    ...(at < 7 && { sameRoll: true }),
    steps,
    otherwise: lower,
  },
])

const WILD_MAGIC: Subclass = {
  name: 'Path of Wild Magic',
  aliases: ['Wild Soul'],
  class: 'Barbarian',
  features: [
    feature(3, 'Wild Surge', {
      cost: 'bonus',
      magical: true,
      variants: REPEATED.map((surge) => ({ ...surge, when: [having(surge.name)] })),
      grants: { triggers: [onRage(...SURGE)] },
      missing: [
        'The surge that changes its weapon does nothing, and a bursting spirit harms one foe.',
      ],
    }),
    feature(6, 'Bolstering Magic', {
      cost: 'action',
      magical: true,
      uses: BY_PROFICIENCY,
      target: ally(5),
      steps: [effect('Bolstered', { rolls: [{ on: ['attack', 'check'], bonus: d(1, 3) }] })],
      missing: ['It restores no spell slot.'],
    }),
    notPlayed(10, 'Unstable Backlash', 'Harm sets off no new surge.'),
    notPlayed(14, 'Controlled Surge', 'It rolls only once for a surge.'),
  ],
}

const WORLD_TREE: Subclass = {
  name: 'Path of the World Tree',
  class: 'Barbarian',
  features: [
    granting(3, 'Vitality of the Tree', {
      triggers: [
        onRage(temporaryHp(flat('=level'))),
        {
          on: 'turnStart',
          when: [IS_RAGING],
          target: area(emanation(10), undefined, {
            side: 'allies',
            count: 1,
            when: [not({ is: 'itself' }), not({ is: 'hasTemporaryHp' })],
          }),
          steps: [temporaryHp(d('=rageDamage', 6))],
        },
      ],
    }),
    feature(6, 'Branches of the Tree', {
      cost: 'reaction',
      on: 'otherTurnStart',
      when: [IS_RAGING, { is: 'foe' }, { is: 'within', feet: 30 }, { is: 'seeing', self: true }],
      steps: [
        save('str', dcBy('str'), [
          { do: 'pull', feet: 30 },
          effect('Held by branches', { until: THIS_TURN, hindrances: ['noSpeed'] }),
        ]),
      ],
      missing: ['The foe is pulled, and not teleported.'],
    }),
    {
      ...notPlayed(
        10,
        'Battering Roots',
        'It always adds Topple and never Push, and has the reach outside its turn too.',
      ),
      weaponChange: onlyIf('weapon.melee && (weapon.heavy || weapon.versatile)', {
        reach: 10,
        onHit: [
          provided(
            [ON_OWN_TURN, not({ is: 'condition', conditions: ['prone'] })],
            [save('con', dcBy('str'), [PRONE])],
          ),
        ],
      }),
    },
    feature(14, 'Travel along the Tree', {
      ...bonusAction(teleport(60)),
      when: [IS_RAGING],
      missing: ['It takes nobody along, and doesn’t teleport as the Rage begins.'],
    }),
  ],
}

export const MAGICAL_PATHS: readonly Subclass[] = [STORM_HERALD, WILD_MAGIC, WORLD_TREE]
