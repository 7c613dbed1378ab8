// The feats that a background gives.

import { afterwards, ally, d, END, effect, heal, madeWith, not } from '../../builders.ts'
import { ON_OWN_TURN, ONCE_A_TURN, spend, times, WITHIN_A_ROLL } from '../../feature-builders.ts'
import { formula, onlyIf } from '../../packs/placeholders.ts'
import type { Feat } from '../../packs/schema.ts'

const LUCK_POINTS = 'Luck Points'

const LUCKY: Feat = {
  name: 'Lucky',
  ability: {
    cost: 'free',
    resources: [{ name: LUCK_POINTS, count: formula('proficiency') }],
    spends: spend(LUCK_POINTS),
    variants: [
      {
        name: 'Lucky (attack)',
        on: 'attacking',
        when: [not({ is: 'advantage' })],
        steps: [{ do: 'edge', edge: 'advantage' }],
      },
      {
        name: 'Lucky (defence)',
        on: 'allyTargeted',
        when: [{ is: 'atOwner' }],
        steps: [{ do: 'edge', edge: 'disadvantage' }],
      },
      { name: 'Lucky (save)', on: 'failsSave', when: [WITHIN_A_ROLL], steps: [{ do: 'reroll' }] },
    ],
    missing: [
      'On a save it spends the point after a failure, as in the older rules. It spends none on a check.',
    ],
  },
}

const INSPIRED = effect('Inspired by music', {
  triggers: (['failsSave', 'misses'] as const).map((on) => ({
    on,
    when: [WITHIN_A_ROLL],
    steps: [{ do: 'reroll' }, END],
  })),
})

export const ORIGIN_FEATS: readonly Feat[] = [
  LUCKY,
  { name: 'Tough', changes: { hp: formula('2 * level') } },
  {
    name: 'Healer',
    ability: {
      cost: 'action',
      usesObject: true,
      uses: times(10),
      target: ally(5),
      steps: [heal(d(1, 8, '=proficiency'))],
      missing: ['Every Hit Point Die is a d8 and is never used up, and a 1 is not rolled again.'],
    },
  },
  {
    name: 'Tavern Brawler',
    weaponChange: onlyIf('weapon.unarmed', { dice: d(1, 4) }),
    ability: {
      cost: 'free',
      on: 'hits',
      uses: ONCE_A_TURN,
      when: [ON_OWN_TURN, madeWith('unarmed')],
      steps: [afterwards({ do: 'push', feet: 5 })],
      missing: ['A 1 on the damage die is not rolled again.'],
    },
  },
  {
    name: 'Musician',
    ability: {
      grants: {
        triggers: [
          {
            on: 'fightStart',
            target: {
              aim: 'all',
              side: 'allies',
              count: formula('proficiency'),
              when: [not({ is: 'itself' })],
            },
            steps: [INSPIRED],
          },
        ],
      },
      missing: ['An ally spends its Heroic Inspiration on the first attack or save that it fails.'],
    },
  },
  { name: 'Crafter', noncombat: true },
]
