// Fighters who rely on training alone.

import type { Variant } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { Score } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import {
  afterwards,
  d,
  END,
  effect,
  extra,
  flat,
  having,
  heal,
  ITS_NEXT_END,
  not,
  onSelf,
  PRONE,
  SELF,
  save,
  THIS_TURN,
  YOUR_NEXT_END,
} from '../../../builders.ts'
import {
  advantageOn,
  bonusAction,
  changing,
  dcBy,
  feature,
  granting,
  hasLeft,
  noncombat,
  notPlayed,
  ON_OWN_TURN,
  ONCE_A_TURN,
  spend,
  times,
  WITHIN_A_ROLL,
} from '../../../feature-builders.ts'
import { byLevel, formula, onlyIf } from '../../../packs/placeholders.ts'
import type { Subclass } from '../../../packs/schema.ts'
import { afterUsing } from '../../blocks/triggers.ts'
import { ALL_ATTACKS, WITH_A_WEAPON } from '../../blocks/weapon-attacks.ts'
import { maneuverChoice, SUPERIORITY_DICE, superiority } from './superiority.ts'

const BATTLE_MASTER: Subclass = {
  name: 'Battle Master',
  class: 'Fighter',
  values: { superiorityDie: byLevel({ 3: 8, 10: 10, 18: 12 }) },
  features: [
    {
      ...feature(
        3,
        'Combat Superiority',
        superiority(byLevel({ 3: 4, 7: 5, 15: 6 }), '=superiorityDie'),
      ),
      choice: maneuverChoice(byLevel({ 3: 3, 7: 5, 10: 7, 15: 9 })),
    },
    noncombat(7, 'Know Your Enemy'),
    feature(15, 'Relentless', {
      grants: {
        triggers: [
          { on: 'turnStart', steps: [{ do: 'regain', pool: SUPERIORITY_DICE, amount: 1 }] },
        ],
      },
      missing: ['It regains a die as its turn starts, in place of a free d8 in every turn.'],
    }),
  ],
}

const FIGHTING_SPIRIT = 'Fighting Spirit'
const RAPID = 'Ready for a Rapid Strike'

const SAMURAI: Subclass = {
  name: 'Samurai',
  class: 'Fighter',
  features: [
    feature(3, FIGHTING_SPIRIT, {
      ...bonusAction(
        effect(FIGHTING_SPIRIT, {
          until: THIS_TURN,
          rolls: [advantageOn('attack', { when: [WITH_A_WEAPON] })],
        }),
        { do: 'temporaryHp', dice: flat(byLevel({ 3: 5, 10: 10, 15: 15 })) },
      ),
      when: [{ is: 'yetToAttack', self: true }],
      resources: [{ name: FIGHTING_SPIRIT, count: 3 }],
      spends: spend(FIGHTING_SPIRIT),
    }),
    changing(7, 'Elegant Courtier', { saves: ['wis'] }),
    granting(10, 'Tireless Spirit', {
      triggers: [
        {
          on: 'fightStart',
          when: [not(hasLeft(FIGHTING_SPIRIT))],
          steps: [{ do: 'regain', pool: FIGHTING_SPIRIT, amount: 1 }],
        },
      ],
    }),
    {
      ...feature(15, 'Rapid Strike', {
        cost: 'free',
        uses: ONCE_A_TURN,
        when: [having(RAPID)],
        steps: [{ do: 'use', options: ALL_ATTACKS }],
        missing: ['It always makes this trade, and the added attack may be on another foe.'],
      }),
      features: [
        granting(15, 'Advantage given up', {
          rolls: [{ on: ['attack'], edge: 'forgo', when: [ON_OWN_TURN, not(having(RAPID))] }],
          triggers: [
            {
              on: 'attacks',
              when: [{ is: 'forgoneAdvantage' }],
              target: SELF,
              steps: [effect(RAPID, { quiet: true, until: THIS_TURN })],
            },
          ],
        }),
      ],
    },
    notPlayed(18, 'Strength Before Death', 'It takes no extra turn as it drops.'),
  ],
}

const RETORT = 'Unwavering Mark attacks'
const PROVOKED = 'Provoked'

/** On the marked foe, so that the next attack on it is the stronger one. */
const DEFIED = effect('Defied the mark', {
  until: YOUR_NEXT_END,
  rolls: [advantageOn('attacked', { with: 'source' })],
  triggers: [
    { on: 'hit', when: [{ is: 'byOwner' }], steps: [extra(flat('=floor(level / 2)')), END] },
    { on: 'missed', when: [{ is: 'byOwner' }], steps: [END] },
  ],
})

const MARKED = effect('Unwavering Mark', {
  until: YOUR_NEXT_END,
  needsSource: 'able',
  leash: 5,
  rolls: [{ on: ['attack'], edge: 'disadvantage', with: 'others' }],
  triggers: [
    {
      on: 'wounds',
      when: [not({ is: 'atOwner' }), hasLeft(RETORT)],
      steps: [DEFIED, onSelf(effect(PROVOKED, { quiet: true, until: YOUR_NEXT_END }))],
    },
  ],
})

const CAVALIER: Subclass = {
  name: 'Cavalier',
  class: 'Fighter',
  usual: { weapons: ['Longsword', 'Javelin'], shield: true },
  features: [
    feature(3, 'Unwavering Mark', {
      ...bonusAction({ do: 'use', options: ['=meleeWeapons'] }),
      when: [having(PROVOKED)],
      resources: [{ name: RETORT, count: formula('max(1, str)') }],
      spends: spend(RETORT),
      grants: {
        triggers: [
          { on: 'hits', when: [{ is: 'melee' }, WITH_A_WEAPON], steps: [afterwards(MARKED)] },
        ],
      },
      missing: ['A mark ends when the two are over 5 feet apart.'],
    }),
    feature(7, 'Warding Maneuver', {
      cost: 'reaction',
      on: 'allyHit',
      uses: times('=max(1, con)'),
      when: [{ is: 'victimWithin', feet: 5 }],
      steps: [{ do: 'guard', by: 0, dice: d(1, 8) }, { do: 'halve' }],
    }),
    feature(10, 'Hold the Line', {
      grants: {
        triggers: [
          {
            on: 'hits',
            when: [{ is: 'opportunity' }],
            steps: [afterwards(effect('Halted', { hindrances: ['noSpeed'], until: THIS_TURN }))],
          },
        ],
      },
      missing: ['A move within its reach provokes nothing.'],
    }),
    feature(15, 'Ferocious Charger', {
      uses: ONCE_A_TURN,
      grants: {
        triggers: [
          {
            on: 'hits',
            when: [{ is: 'charged', feet: 10 }],
            steps: [afterwards(save('str', dcBy('str'), [PRONE]))],
          },
        ],
      },
    }),
    feature(18, 'Vigilant Defender', {
      grants: { benefits: ['reactive'] },
      missing: ['Its added Reactions serve for anything, and not only for Opportunity Attacks.'],
    }),
  ],
}

const BANNERET: Subclass = {
  name: 'Purple Dragon Knight',
  aliases: ['Banneret'],
  class: 'Fighter',
  features: [
    feature(3, 'Rallying Cry', {
      uses: times(1),
      grants: {
        triggers: [
          {
            ...afterUsing('Second Wind', heal(flat('=level'))),
            target: {
              aim: 'all',
              side: 'allies',
              count: 3,
              when: [{ is: 'within', feet: 60 }, { is: 'hurt' }, not({ is: 'itself' })],
            },
          },
        ],
      },
    }),
    notPlayed(10, 'Inspiring Surge', 'No ally attacks when it uses Action Surge.'),
    feature(15, 'Bulwark', {
      cost: 'free',
      on: 'allyFailsSave',
      uses: times(1),
      when: [
        not({ is: 'itself' }),
        { is: 'within', feet: 60 },
        { is: 'saving', scores: ['int', 'wis', 'cha'] },
        WITHIN_A_ROLL,
      ],
      steps: [{ do: 'reroll' }],
      missing: ['It helps an ally once, whether or not it uses Indomitable.'],
    }),
  ],
}

const GRIT = 'Grit'
const FIREARMS = ['Pistol', 'Musket']
const WITH_A_FIREARM: Test = { is: 'by', names: FIREARMS }
const IS_FIREARM = `includes(${JSON.stringify(FIREARMS)}, weapon.name)`
const REGAIN_GRIT: Step = { do: 'regain', pool: GRIT, amount: 1 }

const trickShot = (name: string, score: Score, step: Step): Variant => ({
  name,
  on: 'hits',
  steps: [afterwards(save(score, dcBy('dex'), [step]))],
})

const GUNSLINGER: Subclass = {
  name: 'Gunslinger',
  class: 'Fighter',
  usual: {
    priorities: ['dex', 'wis', 'con', 'str', 'int', 'cha'],
    armor: 'light',
    weapons: ['Pistol', 'Rapier'],
  },
  features: [
    {
      ...notPlayed(3, 'Gunsmith', 'Its firearms never misfire, and need no reloading.'),
      weaponChange: onlyIf(IS_FIREARM, { loses: ['loading'] }),
    },
    feature(3, 'Adept Marksman', {
      cost: 'free',
      resources: [{ name: GRIT, count: formula('max(1, wis)') }],
      spends: spend(GRIT),
      when: [WITH_A_FIREARM],
      variants: [
        { name: 'Deadeye Shot', on: 'attacking', steps: [{ do: 'edge', edge: 'advantage' }] },
        trickShot(
          'Dazing Shot',
          'con',
          effect('Dazed', {
            until: ITS_NEXT_END,
            rolls: [{ on: ['attack'], edge: 'disadvantage' }],
          }),
        ),
        trickShot('Winging Shot', 'str', PRONE),
      ],
      grants: {
        triggers: [
          { on: 'hits', when: [WITH_A_FIREARM, { is: 'critical' }], steps: [REGAIN_GRIT] },
          {
            on: 'wounds',
            when: [WITH_A_FIREARM, { is: 'dropped' }],
            target: SELF,
            steps: [REGAIN_GRIT],
          },
        ],
      },
      missing: [
        'It has these three trick shots, and pays for Dazing and Winging only after a hit.',
      ],
    }),
    changing(7, 'Quickdraw', { initiative: formula('proficiency') }),
    { level: 18, name: 'Vicious Intent', weaponChange: onlyIf(IS_FIREARM, { critical: 19 }) },
    notPlayed(18, 'Hemorrhaging Critical', 'A Critical Hit deals no more damage later.'),
  ],
}

export const TRAINED_FIGHTERS: readonly Subclass[] = [
  BATTLE_MASTER,
  SAMURAI,
  CAVALIER,
  BANNERET,
  GUNSLINGER,
]
