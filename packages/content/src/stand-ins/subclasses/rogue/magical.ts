// Rogues with magic or psionics.

import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import {
  afterwards,
  d,
  damage,
  effect,
  endsOn,
  foe,
  having,
  MINUTE,
  not,
  provided,
  save,
  saveEnds,
  THIS_TURN,
} from '../../../builders.ts'
import {
  advantageOn,
  bonusAction,
  builtIn,
  changing,
  closeBy,
  dcBy,
  feature,
  hasLeft,
  notPlayed,
  ON_OWN_TURN,
  spend,
  times,
} from '../../../feature-builders.ts'
import { formula, onlyIf } from '../../../packs/placeholders.ts'
import type { Subclass } from '../../../packs/schema.ts'
import { THIRD_SPELLCASTING, thirdCaster } from '../../blocks/third-caster.ts'
import { afterUsing, onceATurn } from '../../blocks/triggers.ts'
import { PSIONIC_DICE, PSIONIC_POWER } from '../psionic-power.ts'
import { HAS_SNEAK_ATTACKED } from './sneak-attack.ts'

/** Casting gives it away before anyone saves, so that it was unseen has to be noted. */
const UNSEEN = effect('Unseen caster', { quiet: true, until: THIS_TURN })

const ARCANE_TRICKSTER: Subclass = {
  name: 'Arcane Trickster',
  class: 'Rogue',
  usual: { priorities: ['dex', 'int', 'con', 'wis', 'cha', 'str'] },
  magic: thirdCaster(
    'int',
    'Wizard',
    ['Mage Hand', 'True Strike', 'Ray of Frost'],
    [
      'Shield',
      'Hideous Laughter',
      'Disguise Self',
      'Hypnotic Pattern',
      'Haste',
      'Greater Invisibility',
      'Mirror Image',
      'Misty Step',
      'Hold Person',
      'Invisibility',
      'Fear',
      'Counterspell',
      'Confusion',
    ],
  ),
  features: [
    THIRD_SPELLCASTING,
    feature(9, 'Magical Ambush', {
      grants: {
        triggers: [
          {
            on: 'turnStart',
            when: [{ is: 'condition', conditions: ['invisible'], self: true }],
            steps: [UNSEEN],
          },
          afterUsing(
            'Cunning Action: Hide',
            provided([{ is: 'condition', conditions: ['invisible'] }], [UNSEEN]),
          ),
          {
            on: 'forcesSave',
            when: [{ is: 'spell' }, having('Unseen caster')],
            steps: [
              effect('Magical Ambush', {
                quiet: true,
                until: THIS_TURN,
                rolls: [{ on: ['save'], edge: 'disadvantage', once: true }],
              }),
            ],
          },
        ],
      },
      missing: [
        'It works for the whole of a turn in which it was Invisible, even after it has shown itself.',
      ],
    }),
    notPlayed(13, 'Versatile Trickster', 'Its Mage Hand trips nobody.'),
    notPlayed(17, 'Spell Thief', 'It neither stops nor steals a spell.'),
  ],
}

const WAIL = damage(d('=ceil(sneakDice / 2)', 6), 'necrotic')
const WAILS = 'Wails'

const PHANTOM: Subclass = {
  name: 'Phantom',
  class: 'Rogue',
  features: [
    {
      ...onceATurn(
        3,
        'Wails from the Grave',
        [ON_OWN_TURN, hasLeft(WAILS), ...HAS_SNEAK_ATTACKED],
        afterwards(onlyIf(`has("Death's Friend")`, WAIL), {
          do: 'use',
          options: ['Wail'],
          otherTarget: true,
        }),
      ),
      features: [
        feature(3, 'Wail', {
          cost: 'granted',
          magical: true,
          resources: [{ name: WAILS, count: formula('proficiency') }],
          spends: spend(WAILS),
          target: foe(120, { near: 30 }),
          steps: [WAIL],
        }),
      ],
    },
    feature(9, 'Tokens of the Departed', {
      grants: { rolls: [advantageOn('deathSave'), advantageOn('save', { score: 'con' })] },
      missing: ['It always carries a trinket, and never breaks one for a wail.'],
    }),
    feature(13, 'Ghost Walk', {
      ...bonusAction(
        effect('Ghost Walk', {
          fly: 10,
          benefits: ['hovers', 'incorporeal'],
          rolls: [{ on: ['attacked'], edge: 'disadvantage' }],
        }),
      ),
      uses: times(1),
    }),
    builtIn(17, "Death's Friend", 'Its wail harms the first creature too.'),
  ],
}

const BLADE = 'Psychic Blade'
const WITH_THE_BLADE: Test = { is: 'by', names: [BLADE] }

const SOULKNIFE: Subclass = {
  name: 'Soulknife',
  class: 'Rogue',
  usual: { weapons: ['Dagger'] },
  features: [
    PSIONIC_POWER,
    {
      level: 3,
      name: 'Psychic Blades',
      changes: {
        weapon: {
          name: BLADE,
          dice: d(1, 6),
          type: 'psychic',
          mastery: 'Vex',
          properties: ['finesse'],
          range: [60, 120],
        },
      },
      weaponChange: onlyIf(`weapon.name == '${BLADE}'`, {
        bonusAttack: {
          name: 'second blade',
          dice: d(1, 4),
          when: [{ is: 'swung', tags: ['weapon'], names: [BLADE], self: true }],
        },
      }),
      features: [changing(3, 'Blade mastery', { masteries: { count: 1, among: [BLADE] } })],
    },
    feature(9, 'Homing Strikes', {
      cost: 'free',
      on: 'misses',
      when: [WITH_THE_BLADE, closeBy('=psionicDie')],
      spends: spend(PSIONIC_DICE),
      steps: [
        { do: 'boost', by: 0, dice: d(1, '=psionicDie') },
        provided([not(closeBy(0))], [{ do: 'regain', pool: PSIONIC_DICE, amount: 1 }]),
      ],
    }),
    feature(9, 'Psychic Teleportation', {
      ...bonusAction({ do: 'move', gait: 'teleport', distance: formula('5 * psionicDie') }),
      spends: spend(PSIONIC_DICE),
      missing: ['It goes as far as half of the die’s size allows, with no roll.'],
    }),
    feature(13, 'Psychic Veil', {
      cost: 'action',
      magical: true,
      uses: times(1),
      steps: [
        effect('Psychic Veil', {
          conditions: ['invisible'],
          triggers: [endsOn('wounds'), endsOn('forcesSave')],
        }),
      ],
    }),
    feature(17, 'Rend Mind', {
      cost: 'free',
      on: 'hits',
      uses: times(1),
      when: [WITH_THE_BLADE, ...HAS_SNEAK_ATTACKED],
      steps: [
        afterwards(
          save('wis', dcBy('dex'), [
            effect('Rend Mind', {
              conditions: ['stunned'],
              until: MINUTE,
              triggers: [saveEnds('wis', dcBy('dex'))],
            }),
          ]),
        ),
      ],
      missing: ['It buys no further use with dice.'],
    }),
  ],
}

export const MAGICAL_ROGUES: readonly Subclass[] = [ARCANE_TRICKSTER, PHANTOM, SOULKNIFE]
