// Feats that go with a species, a dragon's gift or a giant's.

import { DODGING } from '@encounter-lab/rules-5e/schema/standard.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import { type DamageType, MENTAL_SCORES, type Score } from '@encounter-lab/rules-5e/schema/terms.ts'
import {
  afterwards,
  area,
  atLeastOne,
  d,
  damage,
  effect,
  emanation,
  endsOn,
  extra,
  ITS_NEXT_END,
  MINUTE,
  madeWith,
  not,
  OTHER,
  PRONE,
  SELF,
  save,
  saveEnds,
  saveForHalf,
  YOUR_NEXT_START,
} from '../../builders.ts'
import {
  advantageAgainst,
  BY_PROFICIENCY,
  closeBy,
  dcBy,
  feature,
  ONCE_A_TURN,
  spend,
  times,
} from '../../feature-builders.ts'
import { formula, onlyIf } from '../../packs/placeholders.ts'
import type { Feat } from '../../packs/schema.ts'
import { general, HIT_DIE, onceEach, oneOf, type Parts } from './builders.ts'

const WREATHED = effect('Wreathed in flame', {
  until: ITS_NEXT_END,
  glow: 60,
  triggers: [
    { on: 'struck', when: [{ is: 'melee' }], target: OTHER, steps: [damage(d(1, 4), 'fire')] },
  ],
})

const CHROMATIC_GIFT = general('Gift of the Chromatic Dragon', [], {
  features: [
    feature(1, 'Chromatic Infusion', {
      cost: 'bonus',
      uses: times(1),
      steps: [
        effect('Chromatic Infusion', {
          until: MINUTE,
          triggers: [
            {
              on: 'hits',
              when: [madeWith('weapon')],
              steps: [
                {
                  do: 'extra',
                  dice: d(1, 4),
                  type: 'acid',
                  or: ['cold', 'fire', 'lightning', 'poison'],
                },
              ],
            },
          ],
        }),
      ],
    }),
    feature(1, 'Reactive Resistance', {
      cost: 'reaction',
      on: 'threatened',
      uses: BY_PROFICIENCY,
      when: [{ is: 'damage', types: ['acid', 'cold', 'fire', 'lightning', 'poison'] }],
      steps: [{ do: 'halve' }],
      missing: ['It halves the whole blow.'],
    }),
  ],
})

function giantStrike(sides: number, type?: DamageType, score?: Score, ...fail: Step[]): Parts {
  return {
    ability: {
      cost: 'free',
      on: 'hits',
      when: [madeWith('handheld')],
      uses: ONCE_A_TURN,
      resources: [{ name: 'Giant strikes', count: formula('proficiency') }],
      spends: spend('Giant strikes'),
      steps: [
        extra(d(1, sides), type),
        ...(score ? [afterwards(save(score, '=8 + proficiency + max(str, con)', fail))] : []),
      ],
    },
  }
}

const until = YOUR_NEXT_START

const STRIKE_OF_THE_GIANTS: Feat = {
  name: 'Strike of the Giants',
  ...oneOf('Strike of the Giants', [
    ['Fire', giantStrike(10, 'fire')],
    [
      'Frost',
      giantStrike(6, 'cold', 'con', effect('Frozen in place', { until, hindrances: ['noSpeed'] })),
    ],
    ['Hill', giantStrike(6, undefined, 'str', PRONE)],
    ['Stone', giantStrike(6, 'force', 'str', { do: 'push', feet: 10 })],
    [
      'Storm',
      giantStrike(
        6,
        'lightning',
        'con',
        effect('Jolted', { until, rolls: [{ on: ['attack'], edge: 'disadvantage' }] }),
      ),
    ],
    [
      'Cloud',
      giantStrike(
        4,
        'thunder',
        'wis',
        effect('Clouded', {
          until,
          rolls: [{ on: ['attack'], edge: 'disadvantage', with: 'source' }],
        }),
      ),
    ],
  ]),
}

export const HERITAGE_FEATS: readonly Feat[] = [
  general('Elven Accuracy', ['dex', ...MENTAL_SCORES], {
    aliases: ['Elvish Accuracy'],
    ability: {
      grants: { rolls: [{ on: ['attack'], thirdDie: true, when: [not(madeWith('strength'))] }] },
    },
  }),
  general('Squat Nimbleness', ['str', 'dex'], {
    changes: { skills: { count: 1, among: ['acrobatics', 'athletics'] } },
    ability: { grants: { speed: 5 }, missing: ['It has no Advantage on escaping a grapple.'] },
  }),
  general('Flames of Phlegethos', ['int', 'cha'], {
    ability: {
      grants: {
        triggers: [
          {
            on: 'wounds',
            when: [{ is: 'spell' }, { is: 'damage', types: ['fire'] }],
            target: SELF,
            steps: [WREATHED],
          },
        ],
      },
      missing: ['A 1 on a die of fire damage is not rolled again.'],
    },
  }),
  general('Dragon Hide', ['str', 'con', 'cha'], {
    changes: onlyIf("armor == 'none'", { baseAc: formula('13 + dex') }),
    weaponChange: onlyIf('weapon.unarmed', { dice: d(1, 4), type: 'slashing' }),
  }),
  general('Dragon Fear', ['str', 'con', 'cha'], {
    ability: {
      cost: 'action',
      uses: times(1),
      target: area(emanation(30), undefined, { side: 'foes' }),
      steps: [
        save('wis', dcBy('cha'), [
          effect('Dragon Fear', {
            conditions: ['frightened'],
            until: MINUTE,
            triggers: [saveEnds('wis', dcBy('cha'), 'damaged')],
          }),
        ]),
      ],
      missing: ['It has one use of its own, and spends none of its Breath Weapon.'],
    },
  }),
  general('Orcish Fury', ['str', 'con'], {
    ability: {
      cost: 'free',
      on: 'hits',
      uses: times(1),
      when: [madeWith('weapon')],
      steps: [extra(d(1, "=count(weaponsThatAre('twoHanded')) > 0 ? 10 : 8"))],
      missing: [
        'The extra die is a d8, or a d10 if it has a Two-Handed weapon. Relentless Endurance gives it no attack.',
      ],
    },
  }),
  general('Dwarven Fortitude', ['con'], {
    ability: {
      cost: 'action',
      uses: times('=level'),
      steps: [atLeastOne('heal', d(1, HIT_DIE, '=con')), { do: 'effect', effect: DODGING }],
    },
  }),
  general('Second Chance', ['dex', 'con', 'cha'], {
    ability: {
      cost: 'reaction',
      on: 'hit',
      uses: times(1),
      when: [{ is: 'seeing', self: true }],
      steps: [{ do: 'reroll' }],
    },
  }),
  general('Bountiful Luck', [], {
    ability: {
      cost: 'reaction',
      on: 'allyFailsSave',
      when: [{ is: 'fumble' }, not({ is: 'itself' }), { is: 'within', feet: 30 }],
      steps: [{ do: 'reroll' }],
      missing: ['It helps only with saves.'],
    },
  }),
  general('Fade Away', ['dex', 'int'], {
    ability: {
      cost: 'reaction',
      on: 'damaged',
      uses: times(1),
      target: SELF,
      steps: [
        effect('Fade Away', {
          conditions: ['invisible'],
          until: ITS_NEXT_END,
          triggers: (['attacks', 'wounds', 'forcesSave'] as const).map(endsOn),
        }),
      ],
    },
  }),
  general('Infernal Constitution', ['con'], {
    ability: { grants: { resists: ['cold', 'poison'], rolls: [advantageAgainst('poisoned')] } },
  }),
  general('Wood Elf Magic', [], onceEach('Longstrider', 'Pass without Trace')),
  general('Drow High Magic', [], onceEach('Levitate', 'Dispel Magic')),
  general('Fey Teleportation', ['int', 'cha'], onceEach('Misty Step')),
  CHROMATIC_GIFT,
  general('Gift of the Gem Dragon', MENTAL_SCORES, {
    ability: {
      cost: 'reaction',
      on: 'damaged',
      uses: BY_PROFICIENCY,
      when: [{ is: 'foe' }, { is: 'within', feet: 10 }],
      steps: [saveForHalf('str', '=dc', damage(d(2, 8), 'force'), { do: 'push', feet: 10 })],
    },
  }),
  general('Gift of the Metallic Dragon', [], {
    ...onceEach('Cure Wounds'),
    features: [
      feature(1, 'Protective Wings', {
        cost: 'reaction',
        on: 'allyHit',
        uses: BY_PROFICIENCY,
        when: [{ is: 'victimWithin', feet: 5 }, closeBy('=proficiency')],
        steps: [{ do: 'guard', by: formula('proficiency') }],
      }),
    ],
  }),
  STRIKE_OF_THE_GIANTS,
]
