// Goblins, and species with the traits of animals.

import type { EffectSpec } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import {
  d,
  damage,
  effect,
  extra,
  flat,
  foe,
  foesAround,
  having,
  MINUTE,
  onSelf,
  save,
  temporaryHp,
  YOUR_NEXT_END,
  YOUR_NEXT_START,
} from '../../builders.ts'
import {
  advantageAgainst,
  advantageOn,
  BY_PROFICIENCY,
  bonusAction,
  changing,
  dcBy,
  feature,
  granting,
  noncombat,
} from '../../feature-builders.ts'
import { type Amount, formula, onlyIf } from '../../packs/placeholders.ts'
import type { Feature, Species } from '../../packs/schema.ts'
import { darkvision } from '../../srd/species.ts'
import {
  advantageOnSaves,
  CLIMBER,
  FEY_ANCESTRY,
  FLIGHT,
  innateSpell,
  naturalArmor,
  naturalWeapon,
  SLEEPLESS,
  trainedIn,
} from './traits.ts'

const UNARMED_STRIKE: Step = { do: 'use', options: ['Unarmed Strike'] }

const afterCharging = (name: string, feet: number): Feature =>
  feature(1, name, {
    cost: 'bonus',
    target: foe(5, { when: [{ is: 'charged', feet }] }),
    steps: [{ ...UNARMED_STRIKE, sameTarget: true }],
  })

const extraOnHit = (name: string, amount: Amount): Feature =>
  feature(1, name, {
    cost: 'free',
    on: 'hits',
    uses: BY_PROFICIENCY,
    steps: [extra(flat(amount))],
  })

const SHIFTED = 'Shifted'

function shifting(
  name: string,
  spec: Partial<EffectSpec>,
  dice = flat('=2 * proficiency'),
): Feature {
  return {
    ...feature(1, `${name} Shifter`, {
      ...bonusAction(effect(SHIFTED, { until: MINUTE, ...spec }), { do: 'temporaryHp', dice }),
      uses: BY_PROFICIENCY,
    }),
    aliases: [name],
  }
}

export const BEASTLIKE: readonly Species[] = [
  {
    name: 'Goblin',
    size: 'small',
    features: [
      darkvision(60),
      FEY_ANCESTRY,
      extraOnHit('Fury of the Small', '=proficiency'),
      feature(1, 'Nimble Escape', bonusAction({ do: 'use', options: ['Disengage', 'Hide'] })),
    ],
  },
  {
    name: 'Bugbear',
    features: [
      darkvision(60),
      FEY_ANCESTRY,
      trainedIn('Sneaky', 'stealth'),
      granting(1, 'Surprise Attack', {
        triggers: [{ on: 'hits', when: [{ is: 'unstarted' }], steps: [extra(d(2, 6))] }],
      }),
      { name: 'Long-Limbed', weaponChange: onlyIf('weapon.melee', { gains: ['reach'] }) },
    ],
  },
  {
    name: 'Kobold',
    size: 'small',
    features: [
      darkvision(60),
      granting(1, 'Defiance', { rolls: [advantageAgainst('frightened')] }),
      feature(1, 'Draconic Cry', {
        ...bonusAction(
          effect('Startled', { until: YOUR_NEXT_START, rolls: [advantageOn('attacked')] }),
        ),
        target: foesAround(10),
        uses: BY_PROFICIENCY,
      }),
    ],
  },
  {
    name: 'Tabaxi',
    features: [
      darkvision(60),
      CLIMBER,
      trainedIn('Feline talent', 'perception', 'stealth'),
      naturalWeapon('Claws', 'slashing'),
      feature(1, 'Feline Agility', {
        cost: 'free',
        uses: { count: 1 },
        steps: [{ do: 'dash' }],
        missing: ['It has one burst of speed in a fight.'],
      }),
    ],
  },
  {
    name: 'Leonin',
    speed: 35,
    features: [
      darkvision(60),
      naturalWeapon('Claws', 'slashing'),
      feature(1, 'Daunting Roar', {
        ...bonusAction(
          save('wis', dcBy('con'), [
            effect('Daunted', { conditions: ['frightened'], until: YOUR_NEXT_END }),
          ]),
        ),
        target: foesAround(10),
        uses: { count: 1 },
      }),
    ],
  },
  {
    name: 'Tortle',
    aliases: ['Turtle'],
    features: [naturalArmor(17), naturalWeapon('Claws', 'slashing')],
  },
  {
    name: 'Lizardfolk',
    features: [
      naturalArmor('=13 + dex'),
      naturalWeapon('Bite', 'slashing'),
      feature(1, 'Hungry Jaws', {
        cost: 'bonus',
        uses: BY_PROFICIENCY,
        steps: [
          {
            do: 'attack',
            bonus: formula('proficiency + str'),
            reach: 5,
            hit: [damage(d(1, 6, '=str'), 'slashing'), onSelf(temporaryHp(flat('=proficiency')))],
          },
        ],
      }),
    ],
  },
  {
    name: 'Minotaur',
    features: [naturalWeapon('Horns', 'piercing'), afterCharging('Goring Rush', 20)],
  },
  {
    name: 'Centaur',
    type: 'fey',
    speed: 40,
    features: [naturalWeapon('Hooves', 'bludgeoning'), afterCharging('Charge', 30)],
  },
  {
    name: 'Loxodon',
    features: [
      naturalArmor('=12 + con'),
      granting(1, 'Serenity', { rolls: [advantageAgainst('charmed', 'frightened')] }),
    ],
  },
  {
    name: 'Aarakocra',
    features: [FLIGHT, naturalWeapon('Talons', 'slashing'), innateSpell(3, 'Gust of Wind')],
  },
  { name: 'Owlin', features: [darkvision(120), FLIGHT, trainedIn('Silent Feathers', 'stealth')] },
  { name: 'Kenku', features: [noncombat(1, 'Mimicry')] },
  {
    name: 'Harengon',
    features: [
      changing(1, 'Quick reflexes', { initiative: formula('proficiency') }),
      trainedIn('Keen Senses', 'perception'),
      feature(1, 'Rabbit Hop', {
        ...bonusAction({
          do: 'move',
          gait: 'jump',
          distance: formula('5 * proficiency'),
          safe: true,
        }),
        uses: BY_PROFICIENCY,
      }),
    ],
  },
  {
    name: 'Thri-kreen',
    type: 'monstrosity',
    features: [darkvision(60), naturalArmor('=13 + dex'), SLEEPLESS],
  },
  {
    name: 'Giff',
    features: [extraOnHit('Astral Spark', '=proficiency'), advantageOnSaves('Hippo Build', 'str')],
  },
  {
    name: 'Hadozee',
    features: [
      CLIMBER,
      feature(1, 'Hadozee Dodge', {
        cost: 'reaction',
        on: 'threatened',
        uses: BY_PROFICIENCY,
        steps: [{ do: 'soften', dice: d(1, 6, '=proficiency') }],
      }),
    ],
  },
  {
    name: 'Shifter',
    features: [
      darkvision(60),
      {
        name: 'Shifting',
        choice: {
          options: [
            shifting('Beasthide', { ac: 1 }, d(1, 6, '=2 * proficiency')),
            {
              ...shifting('Longtooth', {}),
              features: [
                naturalWeapon('Fangs', 'piercing'),
                feature(1, 'Longtooth bite', {
                  ...bonusAction(UNARMED_STRIKE),
                  when: [having(SHIFTED)],
                }),
              ],
            },
            shifting('Swiftstride', { speed: 10 }),
            shifting('Wildhunt', { rolls: [{ on: ['attacked'], edge: 'noAdvantage' }] }),
          ],
        },
      },
    ],
  },
]
