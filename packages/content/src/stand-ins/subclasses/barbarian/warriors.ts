// Barbarians whom ancestors, gods, giants or spiked armour help.

import {
  area,
  atMost,
  d,
  damage,
  effect,
  emanation,
  flat,
  foe,
  heal,
  madeWith,
  not,
  provided,
  save,
  temporaryHp,
  YOUR_NEXT_START,
} from '../../../builders.ts'
import {
  bonusAction,
  closeBy,
  dcBy,
  feature,
  granting,
  ON_OWN_TURN,
  spend,
  times,
} from '../../../feature-builders.ts'
import { byLevel, formula, onlyIf } from '../../../packs/placeholders.ts'
import type { Subclass } from '../../../packs/schema.ts'
import { afterUsing, lacking, onceATurn } from '../../blocks/triggers.ts'
import { WITH_A_WEAPON } from '../../blocks/weapon-attacks.ts'
import { duringRage, IS_RAGING, onRage, whileRaging } from './rage.ts'

const ANCESTRAL_DICE = d(byLevel({ 6: 2, 10: 3, 14: 4 }), 6)

const ANCESTRAL_GUARDIAN: Subclass = {
  name: 'Path of the Ancestral Guardian',
  aliases: ['Ancestral Guardians'],
  class: 'Barbarian',
  features: [
    onceATurn(
      3,
      'Ancestral Protectors',
      [IS_RAGING, ON_OWN_TURN],
      effect('Haunted by ancestors', {
        until: YOUR_NEXT_START,
        rolls: [{ on: ['attack'], edge: 'disadvantage', with: 'others' }],
        triggers: [{ on: 'hits', when: [not({ is: 'atOwner' })], steps: [{ do: 'halve' }] }],
      }),
    ),
    feature(6, 'Spirit Shield', {
      cost: 'reaction',
      on: 'allyThreatened',
      when: [IS_RAGING, not({ is: 'atOwner' }), { is: 'victimWithin', feet: 30 }],
      steps: [
        { do: 'soften', dice: ANCESTRAL_DICE },
        onlyIf(
          "has('Vengeful Ancestors')",
          provided([{ is: 'foe' }], [damage(ANCESTRAL_DICE, 'force')]),
        ),
      ],
    }),
    feature(14, 'Vengeful Ancestors', {
      builtIn: 'Its Spirit Shield deals force damage to the attacker.',
      missing: ['That damage is a roll of its own.'],
    }),
  ],
}

const HEALING_DICE = 'Healing dice'
const FOCUS_USES = 'Fanatical Focus'

const ZEALOT: Subclass = {
  name: 'Path of the Zealot',
  class: 'Barbarian',
  features: [
    onceATurn(3, 'Divine Fury', [IS_RAGING, ON_OWN_TURN, WITH_A_WEAPON], {
      do: 'extra',
      dice: d(1, 6, '=floor(level / 2)'),
      type: 'radiant',
      or: ['necrotic'],
    }),
    feature(3, 'Warrior of the Gods', {
      cost: 'bonus',
      resources: [{ name: HEALING_DICE, count: byLevel({ 3: 4, 6: 5, 12: 6, 17: 7 }) }],
      variants: [1, 3].map((count) => ({
        name: `Warrior of the Gods (${count}d12)`,
        spends: spend(HEALING_DICE, count),
        steps: [heal(d(count, 12))],
      })),
    }),
    feature(6, 'Fanatical Focus', {
      cost: 'free',
      on: 'failsSave',
      when: [IS_RAGING, closeBy('=19 + rageDamage')],
      resources: [{ name: FOCUS_USES, count: 1 }],
      spends: spend(FOCUS_USES),
      steps: [{ do: 'reroll', bonus: formula('rageDamage') }],
      grants: { triggers: [onRage({ do: 'regain', pool: FOCUS_USES, amount: 1 })] },
    }),
    feature(10, 'Zealous Presence', {
      ...bonusAction(
        effect('Zealous Presence', {
          until: YOUR_NEXT_START,
          rolls: [{ on: ['attack', 'save'], edge: 'advantage' }],
        }),
      ),
      uses: times(1),
      target: area(emanation(60), undefined, {
        side: 'allies',
        count: 10,
        when: [not({ is: 'itself' })],
      }),
    }),
    feature(14, 'Rage of the Gods', {
      uses: times(1),
      grants: {
        triggers: [
          onRage(
            duringRage('Divine form', {
              fly: 'speed',
              benefits: ['hovers'],
              resists: ['necrotic', 'psychic', 'radiant'],
            }),
          ),
        ],
      },
      missing: ['It keeps no ally from dropping to 0 Hit Points.'],
    }),
  ],
}

const BATTLERAGER: Subclass = {
  name: 'Path of the Battlerager',
  class: 'Barbarian',
  features: [
    feature(3, 'Armor Spikes', {
      ...bonusAction({
        do: 'attack',
        bonus: formula('proficiency + str'),
        reach: 5,
        tags: ['weapon', 'strength'],
        hit: [damage(d(1, 4, '=str'), 'piercing')],
      }),
      when: [IS_RAGING],
      missing: ['Any armour counts as spiked, and a grapple deals no damage.'],
    }),
    granting(6, 'Reckless Abandon', {
      triggers: [
        afterUsing('Reckless Attack', provided([IS_RAGING], [temporaryHp(flat('=max(1, con)'))])),
      ],
    }),
    feature(10, 'Battlerager Charge', {
      ...bonusAction({ do: 'use', options: ['Dash'] }),
      when: [IS_RAGING],
    }),
    granting(14, 'Spiked Retribution', {
      triggers: [
        {
          on: 'struck',
          when: [IS_RAGING, { is: 'melee' }, { is: 'within', feet: 5 }],
          steps: [{ do: 'damage', parts: [{ dice: flat(3), type: 'piercing' }], fixed: true }],
        },
      ],
    }),
  ],
}

const GIANT: Subclass = {
  name: 'Path of the Giant',
  class: 'Barbarian',
  features: [
    {
      ...lacking(
        'It has the longer reach even outside a Rage.',
        whileRaging(3, "Giant's Havoc", { grow: byLevel({ 3: 1, 14: 2 }) }),
      ),
      weaponChange: { reach: byLevel({ 3: 5, 14: 10 }) },
    },
    feature(6, 'Elemental Cleaver', {
      grants: {
        triggers: [
          {
            on: 'hits',
            when: [IS_RAGING, madeWith('handheld')],
            steps: [
              {
                do: 'extra',
                dice: d(byLevel({ 6: 1, 14: 2 }), 6),
                type: 'thunder',
                or: ['acid', 'cold', 'fire', 'lightning'],
              },
            ],
          },
        ],
      },
      missing: ['The weapon keeps its own damage type, and is not thrown.'],
    }),
    feature(10, 'Mighty Impel', {
      ...bonusAction(save('str', dcBy('str'), [{ do: 'push', feet: 30 }])),
      when: [IS_RAGING],
      target: foe(10, { when: [atMost(byLevel({ 10: 'medium', 14: 'large' }))] }),
      missing: ['It throws only foes, and only straight away.'],
    }),
  ],
}

export const WARRIOR_PATHS: readonly Subclass[] = [ANCESTRAL_GUARDIAN, ZEALOT, BATTLERAGER, GIANT]
