// Barbarians who take after animals.

import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import { DISENGAGED } from '@encounter-lab/rules-5e/schema/standard.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import { DAMAGE_TYPES, type DamageType } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import {
  afterwards,
  area,
  atMost,
  d,
  damage,
  effect,
  emanation,
  extra,
  flat,
  heal,
  MINUTE,
  not,
  PRONE,
  SELF,
  save,
  THIS_TURN,
  temporaryHp,
} from '../../../builders.ts'
import {
  advantageOn,
  BY_PROFICIENCY,
  bonusAction,
  changing,
  closeBy,
  dcBy,
  feature,
  granting,
  noncombat,
  notPlayed,
  ON_OWN_TURN,
  ONCE_A_TURN,
} from '../../../feature-builders.ts'
import { formula, onlyIf } from '../../../packs/placeholders.ts'
import type { Feature, Subclass } from '../../../packs/schema.ts'
import { lacking } from '../../blocks/triggers.ts'
import { duringRage, IS_RAGING, nearby, onRage, whileRaging } from './rage.ts'

const allBut = (...types: DamageType[]): DamageType[] =>
  DAMAGE_TYPES.filter((type) => !types.includes(type))

const wolf = (name: string, when?: Test[]): Feature =>
  whileRaging(
    3,
    name,
    nearby(5, 'foes', {
      name: 'Harried',
      rolls: [advantageOn('attacked', { with: 'others', ...(when && { when }) })],
    }),
  )

const DRAWS_ATTACKS = nearby(5, 'foes', {
  name: 'Cowed',
  rolls: [{ on: ['attack'], edge: 'disadvantage', with: 'others' }],
})

const BOWLS_OVER: Partial<Ability> = {
  on: 'hits',
  when: [IS_RAGING, { is: 'melee' }, atMost('large')],
  steps: [afterwards(PRONE)],
}

const aka = (alias: string, option: Feature): Feature => ({ ...option, aliases: [alias] })

const TOTEM_WARRIOR: Subclass = {
  name: 'Path of the Totem Warrior',
  aliases: ['Totem'],
  class: 'Barbarian',
  features: [
    {
      level: 3,
      name: 'Totem Spirit',
      choice: {
        options: [
          aka('Bear', whileRaging(3, 'Bear Totem', { resists: allBut('psychic') })),
          aka('Wolf', wolf('Wolf Totem', [{ is: 'melee' }])),
          aka(
            'Eagle',
            feature(3, 'Eagle Totem', {
              ...bonusAction({ do: 'use', options: ['Dash'] }),
              when: [IS_RAGING],
              grants: {
                rolls: [
                  {
                    on: ['attacked'],
                    edge: 'disadvantage',
                    when: [IS_RAGING, { is: 'opportunity' }],
                  },
                ],
              },
            }),
          ),
          aka('Elk', whileRaging(3, 'Elk Totem', { speed: 15 })),
          aka('Tiger', whileRaging(3, 'Tiger Totem', { jump: formula('scores.str + 10') })),
        ],
      },
    },
    noncombat(6, 'Aspect of the Beast'),
    {
      level: 14,
      name: 'Totemic Attunement',
      choice: {
        options: [
          whileRaging(14, 'Bear Attunement', DRAWS_ATTACKS),
          feature(14, 'Wolf Attunement', { ...BOWLS_OVER, cost: 'bonus' }),
          lacking(
            'It stays aloft between its turns.',
            whileRaging(14, 'Eagle Attunement', { fly: 'speed' }),
          ),
        ],
      },
    },
  ],
}

const DASH_AWAY: Step[] = [{ do: 'dash' }, { do: 'effect', effect: DISENGAGED }]

const WILD_HEART: Subclass = {
  name: 'Path of the Wild Heart',
  class: 'Barbarian',
  features: [
    {
      ...notPlayed(3, 'Rage of the Wilds', 'It takes the same animal for every Rage.'),
      choice: {
        options: [
          whileRaging(3, 'Bear', { resists: allBut('force', 'necrotic', 'psychic', 'radiant') }),
          wolf('Wolf'),
          feature(3, 'Eagle', {
            ...bonusAction(...DASH_AWAY),
            when: [IS_RAGING],
            grants: { triggers: [onRage(...DASH_AWAY)] },
          }),
        ],
      },
    },
    {
      level: 6,
      name: 'Aspect of the Wilds',
      choice: {
        options: [
          changing(6, 'Owl', { senses: { darkvision: 60 } }),
          granting(6, 'Panther', { benefits: ['climber'] }),
          noncombat(6, 'Salmon'),
        ],
      },
    },
    {
      level: 14,
      name: 'Power of the Wilds',
      choice: {
        options: [
          whileRaging(14, 'Lion', DRAWS_ATTACKS),
          feature(14, 'Ram', { ...BOWLS_OVER, cost: 'free' }),
          feature(
            14,
            'Falcon',
            onlyIf("armor == 'none'", {
              grants: { triggers: [onRage(duringRage('On the wing', { fly: 'speed' }))] },
            }),
          ),
        ],
      },
    },
  ],
}

const NATURAL_WEAPONS = ['Claws', 'Bite', 'Tail']

function form(
  name: string,
  sides: number,
  type: DamageType,
  ability: Partial<Ability>,
  reaches = false,
): Feature {
  return {
    name: `Bestial ${name}`,
    aliases: [name],
    changes: {
      weapon: {
        name,
        dice: d(1, sides),
        type,
        mastery: 'Sap',
        properties: reaches ? ['reach'] : [],
      },
    },
    ability,
  }
}

const BEAST: Subclass = {
  name: 'Path of the Beast',
  class: 'Barbarian',
  usual: { weapons: ['Javelin'], shield: true },
  features: [
    {
      ...notPlayed(
        3,
        'Form of the Beast',
        'It always has the same natural weapon, even outside a Rage.',
      ),
      choice: {
        options: [
          form('Claws', 6, 'slashing', {
            cost: 'free',
            uses: ONCE_A_TURN,
            when: [IS_RAGING, { is: 'swung', tags: ['weapon'], names: ['Claws'], self: true }],
            steps: [{ do: 'use', options: ['Claws'] }],
          }),
          form('Bite', 8, 'piercing', {
            uses: ONCE_A_TURN,
            grants: {
              triggers: [
                {
                  on: 'wounds',
                  when: [
                    IS_RAGING,
                    ON_OWN_TURN,
                    { is: 'by', names: ['Bite'] },
                    { is: 'bloodied', self: true },
                  ],
                  target: SELF,
                  steps: [heal(flat('=proficiency'))],
                },
              ],
            },
          }),
          form(
            'Tail',
            8,
            'piercing',
            {
              cost: 'reaction',
              on: 'hit',
              when: [IS_RAGING, { is: 'within', feet: 10 }, closeBy(8)],
              steps: [{ do: 'guard', by: 0, dice: d(1, 8) }],
            },
            true,
          ),
        ],
      },
    },
    {
      ...granting(6, 'Bestial Soul', { benefits: ['climber'] }),
      weaponChange: onlyIf(`includes(${JSON.stringify(NATURAL_WEAPONS)}, weapon.name)`, {
        tags: ['enchanted'],
      }),
    },
    feature(10, 'Infectious Fury', {
      cost: 'free',
      on: 'hits',
      uses: BY_PROFICIENCY,
      when: [IS_RAGING, { is: 'by', names: NATURAL_WEAPONS }],
      steps: [afterwards(save('wis', dcBy('con'), [damage(d(2, 12), 'psychic')]))],
      missing: ['It never makes the target attack another.'],
    }),
    feature(14, 'Call the Hunt', {
      grants: {
        triggers: [
          onRage(
            {
              do: 'each',
              target: area(emanation(30), undefined, {
                side: 'allies',
                count: formula('max(1, con)'),
                when: [not({ is: 'itself' })],
              }),
              steps: [
                effect('On the hunt', {
                  until: MINUTE,
                  triggers: [
                    {
                      on: 'hits',
                      when: [
                        IS_RAGING,
                        { is: 'ownTurn' },
                        not({ is: 'under', names: ['Has hunted'] }),
                      ],
                      steps: [
                        extra(d(1, 6)),
                        effect('Has hunted', { quiet: true, until: THIS_TURN }),
                      ],
                    },
                  ],
                }),
              ],
            },
            temporaryHp(flat('=5 * min(3, max(1, con))')),
          ),
        ],
      },
      missing: ['Its Temporary Hit Points are for up to three allies, however many answer.'],
    }),
  ],
}

export const ANIMAL_PATHS: readonly Subclass[] = [TOTEM_WARRIOR, WILD_HEART, BEAST]
