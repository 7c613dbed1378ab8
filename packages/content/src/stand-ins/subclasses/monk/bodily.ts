// Monks who master their weapons, or life and death.

import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import {
  afterwards,
  ally,
  area,
  d,
  damage,
  effect,
  emanation,
  extra,
  flat,
  foe,
  heal,
  ITS_NEXT_START,
  MINUTE,
  madeWith,
  SELF,
  save,
  saveForHalf,
  THIS_TURN,
  temporaryHp,
  YOUR_NEXT_END,
} from '../../../builders.ts'
import {
  bonusAction,
  builtIn,
  feature,
  granting,
  notPlayed,
  ON_OWN_TURN,
  ONCE_A_TURN,
  spend,
  times,
} from '../../../feature-builders.ts'
import { FLURRY_STRIKE } from '../../../heroes/weapons.ts'
import { formula, onlyIf } from '../../../packs/placeholders.ts'
import type { Subclass } from '../../../packs/schema.ts'
import { FOCUS } from '../../../srd/classes/focus.ts'
import { BY_UNARMED_STRIKE, focus, MONK_DC, martialDice } from './martial-arts.ts'

const HAMPERED: Test = {
  is: 'condition',
  conditions: ['blinded', 'frightened', 'poisoned', 'prone', 'restrained'],
  self: true,
}

const DRUNKEN_MASTER: Subclass = {
  name: 'Way of the Drunken Master',
  aliases: ['Drunken Fist', 'Intoxication'],
  class: 'Monk',
  features: [
    granting(3, 'Drunken Technique', {
      triggers: [
        {
          on: 'attacks',
          when: [madeWith('flurry')],
          target: SELF,
          steps: [effect('Weaving', { until: THIS_TURN, speed: 10, benefits: ['disengaged'] })],
        },
      ],
    }),
    notPlayed(
      6,
      'Tipsy Sway',
      'It turns no miss on another creature, and standing up takes half of its speed.',
    ),
    feature(11, "Drunkard's Luck", {
      cost: 'free',
      on: 'attacking',
      spends: focus(2),
      when: [HAMPERED],
      steps: [{ do: 'edge', edge: 'advantage' }],
      missing: ['It offsets only the Disadvantage that a condition gives its attack rolls.'],
    }),
    notPlayed(17, 'Intoxicated Frenzy', 'Its Flurry of Blows has no more strikes for other foes.'),
  ],
}

const KENSEI_WEAPON = "!weapon.unarmed && (!weapon.heavy || weapon.name == 'Longbow')"
const WITH_A_KENSEI_WEAPON: Test[] = [madeWith('weapon'), madeWith('monk')]

const KENSEI: Subclass = {
  name: 'Way of the Kensei',
  aliases: ['Kensai'],
  class: 'Monk',
  usual: { weapons: ['Longsword', 'Longbow'] },
  features: [
    {
      ...notPlayed(3, 'Kensei Weapons', 'Each weapon that could be one is.'),
      weaponChange: onlyIf(KENSEI_WEAPON, {
        trained: true,
        score: 'dex',
        dice: martialDice(1),
        tags: ['monk', onlyIf('level >= 6', 'enchanted')],
      }),
    },
    feature(3, 'Agile Parry', {
      grants: {
        triggers: [
          {
            on: 'attacks',
            when: [BY_UNARMED_STRIKE, ON_OWN_TURN],
            target: SELF,
            steps: [
              onlyIf(
                'count(meleeWeapons) > 0',
                effect('Agile Parry', { until: ITS_NEXT_START, needsSource: 'able', ac: 2 }),
              ),
            ],
          },
        ],
      },
      missing: ['Any Unarmed Strike on its turn will do, even outside the Attack action.'],
    }),
    feature(3, "Kensei's Shot", {
      ...bonusAction(
        effect("Kensei's Shot", {
          until: THIS_TURN,
          triggers: [
            {
              on: 'hits',
              when: [{ is: 'ranged' }, ...WITH_A_KENSEI_WEAPON],
              steps: [extra(d(1, 4))],
            },
          ],
        }),
      ),
      when: [{ is: 'yetToAttack', self: true }],
    }),
    feature(6, 'Deft Strike', {
      cost: 'free',
      on: 'hits',
      uses: ONCE_A_TURN,
      spends: FOCUS,
      when: [ON_OWN_TURN, ...WITH_A_KENSEI_WEAPON],
      steps: [extra(martialDice(1))],
    }),
    feature(11, 'Sharpen the Blade', {
      ...bonusAction(
        effect('Sharpened', {
          until: MINUTE,
          rolls: [{ on: ['attack', 'damage'], bonus: flat(3), when: WITH_A_KENSEI_WEAPON }],
        }),
      ),
      spends: focus(3),
      missing: ['It always spends 3 points, for all its weapons, magical ones too.'],
    }),
    feature(17, 'Unerring Accuracy', {
      cost: 'free',
      on: 'misses',
      uses: ONCE_A_TURN,
      when: [ON_OWN_TURN, ...WITH_A_KENSEI_WEAPON],
      steps: [{ do: 'reroll' }],
    }),
  ],
}

const LONG_DEATH: Subclass = {
  name: 'Way of the Long Death',
  class: 'Monk',
  features: [
    granting(3, 'Touch of Death', {
      triggers: [
        {
          on: 'wounds',
          when: [{ is: 'dropped' }, { is: 'within', feet: 5 }],
          target: SELF,
          steps: [temporaryHp(flat('=max(1, wis + level)'))],
        },
      ],
    }),
    feature(6, 'Hour of Reaping', {
      cost: 'action',
      target: area(emanation(30), undefined, { when: [{ is: 'seeing' }] }),
      steps: [
        save('wis', MONK_DC, [
          effect('Hour of Reaping', { conditions: ['frightened'], until: YOUR_NEXT_END }),
        ]),
      ],
    }),
    feature(11, 'Mastery of Death', {
      cost: 'passive',
      on: 'dropping',
      spends: FOCUS,
      steps: [{ do: 'survive' }],
    }),
    feature(17, 'Touch of the Long Death', {
      cost: 'action',
      target: foe(5),
      variants: [5, 10].map((points) => ({
        name: `Touch of the Long Death (${points} points)`,
        spends: focus(points),
        steps: [saveForHalf('con', MONK_DC, damage(d(2 * points, 10), 'necrotic'))],
      })),
    }),
  ],
}

const IS_PHYSICIAN = `has("Physician's Touch")`
const FREE_HARM = 'Free Hands of Harm'

const HARM: Step[] = [
  extra(martialDice(1, '=wis'), 'necrotic'),
  onlyIf(
    IS_PHYSICIAN,
    afterwards(effect('Hand of Harm', { conditions: ['poisoned'], until: YOUR_NEXT_END })),
  ),
]

const HEALING: Step[] = [
  heal(martialDice(1, '=wis')),
  onlyIf(IS_PHYSICIAN, {
    do: 'cure',
    conditions: ['paralyzed', 'stunned', 'blinded', 'poisoned', 'deafened'],
  }),
]

const STRIKE: Step = { do: 'use', options: [FLURRY_STRIKE] }

const MERCY: Subclass = {
  name: 'Warrior of Mercy',
  class: 'Monk',
  features: [
    feature(3, 'Hand of Harm', {
      cost: 'free',
      on: 'hits',
      uses: ONCE_A_TURN,
      variants: [
        onlyIf("has('Flurry of Healing and Harm')", {
          name: 'Hand of Harm (free)',
          when: [madeWith('flurry')],
          spends: spend(FREE_HARM),
          steps: HARM,
        }),
        { name: 'Hand of Harm', when: [BY_UNARMED_STRIKE], spends: FOCUS, steps: HARM },
      ],
    }),
    feature(3, 'Hand of Healing', {
      cost: 'action',
      magical: true,
      spends: FOCUS,
      target: ally(5),
      steps: HEALING,
      variants: [
        {
          name: 'Hand of Healing (Flurry of Blows)',
          cost: 'bonus',
          steps: HEALING,
          closing: [STRIKE, onlyIf("has('Heightened Focus')", STRIKE)],
        },
      ],
    }),
    builtIn(
      6,
      "Physician's Touch",
      'Its Hand of Harm poisons, and its Hand of Healing ends a condition.',
    ),
    feature(11, 'Flurry of Healing and Harm', {
      resources: [{ name: FREE_HARM, count: formula('max(1, wis)') }],
      missing: ['Only one strike of a Flurry of Blows ever heals.'],
    }),
    feature(17, 'Hand of Ultimate Mercy', {
      cost: 'action',
      magical: true,
      uses: times(1),
      spends: focus(5),
      target: { aim: 'corpse', side: 'allies', range: 5 },
      steps: [{ do: 'revive' }, heal(d(4, 10, '=wis - 1'))],
    }),
  ],
}

export const BODILY_MONKS: readonly Subclass[] = [DRUNKEN_MASTER, KENSEI, LONG_DEATH, MERCY]
