// Rogues without magic.

import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import {
  afterwards,
  anyOf,
  d,
  damage,
  END,
  effect,
  extra,
  flat,
  foe,
  MINUTE,
  not,
  SELF,
  save,
  YOUR_NEXT_START,
} from '../../../builders.ts'
import {
  advantageOn,
  bonusAction,
  dcBy,
  feature,
  granting,
  hasLeft,
  MOVE_HALF_SPEED_SAFELY,
  notPlayed,
  spend,
  times,
} from '../../../feature-builders.ts'
import { formula } from '../../../packs/placeholders.ts'
import type { Subclass } from '../../../packs/schema.ts'
import { lacking, NO_OPPORTUNITY_AFTER_MELEE, onceATurn } from '../../blocks/triggers.ts'
import { HAS_ATTACKED } from '../../blocks/weapon-attacks.ts'
import {
  BY_FINESSE,
  HAS_SNEAK_ATTACKED,
  NO_CUNNING_STRIKE,
  SNEAK_ATTACK,
  SNEAK_DAMAGE,
} from './sneak-attack.ts'

const IN_FIRST_ROUND: Test = { is: 'firstRound' }

const AGAINST_POISON: Test = { is: 'inflicts', conditions: ['poisoned'] }

const ENVENOMED = effect('Envenomed', {
  quiet: true,
  until: MINUTE,
  triggers: [
    {
      on: 'failsSave',
      when: [{ is: 'byOwner' }, AGAINST_POISON],
      steps: [damage(d(2, 6), 'poison')],
    },
  ],
})

const ASSASSIN: Subclass = {
  name: 'Assassin',
  aliases: ['Assasin'],
  class: 'Rogue',
  features: [
    granting(3, 'Assassinate', {
      rolls: [
        advantageOn('initiative'),
        advantageOn('attack', { when: [IN_FIRST_ROUND, { is: 'unstarted' }] }),
      ],
    }),
    onceATurn(
      3,
      'Surprising Strikes',
      [IN_FIRST_ROUND, ...HAS_SNEAK_ATTACKED],
      extra(flat('=level')),
    ),
    notPlayed(9, 'Roving Aim', 'Steady Aim still takes its speed away.'),
    granting(13, 'Envenom Weapons', {
      rolls: [{ on: ['damage'], ignoresResistance: ['poison'] }],
      triggers: [{ on: 'hits', when: HAS_SNEAK_ATTACKED, steps: [ENVENOMED] }],
    }),
    lacking(
      'The damage is not doubled, but rolled again as piercing damage, with a d6 for the weapon.',
      onceATurn(
        17,
        'Death Strike',
        [IN_FIRST_ROUND, ...HAS_SNEAK_ATTACKED],
        afterwards(
          save('con', dcBy('dex'), [damage(d('=sneakDice + 1', 6, '=dex + level'), 'piercing')]),
        ),
      ),
    ),
  ],
}

const SWASHBUCKLER: Subclass = {
  name: 'Swashbuckler',
  class: 'Rogue',
  usual: {
    priorities: ['dex', 'cha', 'con', 'wis', 'int', 'str'],
    weapons: ['Shortsword', 'Scimitar', 'Shortbow'],
  },
  features: [
    granting(3, 'Fancy Footwork', { triggers: [NO_OPPORTUNITY_AFTER_MELEE] }),
    {
      ...feature(3, 'Rakish Audacity', {
        cost: 'free',
        on: 'hits',
        spends: spend(SNEAK_ATTACK),
        when: [
          BY_FINESSE,
          { is: 'within', feet: 5 },
          not({ is: 'flanked', self: true }),
          not({ is: 'disadvantage' }),
        ],
        steps: [SNEAK_DAMAGE],
        missing: [
          'Only another foe beside it prevents this, and an ally does not.',
          NO_CUNNING_STRIKE,
        ],
      }),
      changes: { initiative: formula('max(0, cha)') },
    },
    feature(9, 'Panache', {
      cost: 'action',
      target: foe(60),
      steps: [
        save('wis', '=10 + proficiency + cha', [
          effect('Panache', {
            until: MINUTE,
            leash: 60,
            rolls: [{ on: ['attack'], edge: 'disadvantage', with: 'others' }],
            triggers: [
              { on: 'targeted', when: [{ is: 'byAlly' }, not({ is: 'byOwner' })], steps: [END] },
            ],
          }),
        ]),
      ],
      missing: [
        'A Wisdom save takes the place of the contest, and the foe still makes its Opportunity Attacks.',
      ],
    }),
    feature(17, 'Master Duelist', {
      cost: 'free',
      on: 'misses',
      uses: times(1),
      steps: [{ do: 'reroll', advantage: true }],
    }),
  ],
}

const STUDIED = 'Studied'

const INQUISITIVE: Subclass = {
  name: 'Inquisitive',
  aliases: ['Inquisitor'],
  class: 'Rogue',
  features: [
    feature(3, 'Eye for Detail', bonusAction({ do: 'use', options: ['Search'] })),
    feature(3, 'Insightful Fighting', {
      cost: 'bonus',
      target: foe(120),
      steps: [
        save('cha', '=10 + proficiency + wis', [
          effect(STUDIED, {
            until: MINUTE,
            limit: 1,
            triggers: [
              {
                on: 'hit',
                when: [
                  { is: 'byOwner' },
                  BY_FINESSE,
                  hasLeft(SNEAK_ATTACK),
                  not(anyOf({ is: 'advantage' }, { is: 'disadvantage' }, { is: 'flanked' })),
                ],
                steps: [SNEAK_DAMAGE, { do: 'spend', pool: SNEAK_ATTACK, amount: 1 }],
              },
            ],
          }),
        ]),
      ],
      missing: ['A Charisma save takes the place of the contest.', NO_CUNNING_STRIKE],
    }),
    onceATurn(
      17,
      'Eye for Weakness',
      [{ is: 'under', names: [STUDIED], mine: true }, ...HAS_SNEAK_ATTACKED],
      extra(d(3, 6)),
    ),
  ],
}

const SCOUT: Subclass = {
  name: 'Scout',
  class: 'Rogue',
  features: [
    feature(3, 'Skirmisher', {
      cost: 'reaction',
      on: 'otherTurnEnd',
      when: [{ is: 'foe' }, { is: 'within', feet: 5 }, { is: 'mobile', self: true }],
      target: SELF,
      steps: [MOVE_HALF_SPEED_SAFELY],
    }),
    granting(9, 'Superior Mobility', { speed: 10 }),
    feature(13, 'Ambush Master', {
      uses: times(1),
      grants: {
        rolls: [advantageOn('initiative')],
        triggers: [
          {
            on: 'hits',
            when: [IN_FIRST_ROUND],
            steps: [
              effect('Ambushed', { until: YOUR_NEXT_START, rolls: [advantageOn('attacked')] }),
            ],
          },
        ],
      },
    }),
    feature(17, 'Sudden Strike', {
      ...bonusAction({ do: 'use', options: ['=weapons'] }),
      when: [HAS_ATTACKED],
      missing: ['It never deals Sneak Attack a second time in the turn.'],
    }),
  ],
}

const MASTERMIND: Subclass = {
  name: 'Mastermind',
  class: 'Rogue',
  features: [
    feature(3, 'Master of Tactics', {
      ...bonusAction(
        effect('Distracted', {
          until: YOUR_NEXT_START,
          rolls: [advantageOn('attacked', { once: true, with: 'others' })],
        }),
      ),
      target: foe(30),
    }),
    notPlayed(13, 'Misdirection', 'No attack on it falls on a creature that covers it.'),
  ],
}

export const WORLDLY_ROGUES: readonly Subclass[] = [
  ASSASSIN,
  SWASHBUCKLER,
  INQUISITIVE,
  SCOUT,
  MASTERMIND,
]
