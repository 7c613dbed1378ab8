import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import { anyOf, d, flat, SELF } from '../../builders.ts'
import { onFailure } from '../common.ts'
import type { ApplyFeature } from '../feature.ts'
import { grants, heading, NONCOMBAT } from '../feature.ts'
import type { HeroClass } from '../hero.ts'
import { alwaysPrepared, spellcasting } from '../spellcasting.ts'
import { ELDRITCH_INVOCATIONS, INVOCATIONS } from './invocations.ts'

const darkOnesBlessing: ApplyFeature = ({ level, modifiers }) => {
  const steps: Step[] = [{ do: 'temporaryHp', dice: flat(Math.max(1, level + modifiers.cha)) }]
  return {
    grants: {
      triggers: [
        {
          on: 'foeDrops',
          when: [anyOf({ is: 'byOwner' }, { is: 'within', feet: 10 })],
          target: SELF,
          steps,
        },
      ],
    },
  }
}

const darkOnesLuck: ApplyFeature = ({ modifiers }) => ({
  uses: { count: Math.max(1, modifiers.cha) },
  ...onFailure("Dark One's Own Luck", ['failsSave', 'failsCheck'], [{ is: 'close', by: 10 }], {
    do: 'boost',
    by: 0,
    dice: d(1, 10),
  }),
})

export const WARLOCK: HeroClass = {
  name: 'Warlock',
  hitDie: 8,
  priorities: ['cha', 'dex', 'con', 'wis', 'int', 'str'],
  saves: ['wis', 'cha'],
  skills: ['investigation'],
  armor: 'light',
  armorTraining: ['light'],
  weapons: ['Spear'],
  feats: [[1, 'Magic Initiate (Cleric)']],
  magic: {
    score: 'cha',
    progression: 'pact',
    cantrips: ['Eldritch Blast', 'Chill Touch'],
    spells: [
      'Hex',
      'Hellish Rebuke',
      'Hideous Laughter',
      'Misty Step',
      'Hold Person',
      'Hypnotic Pattern',
      'Counterspell',
      'Banishment',
      'Blight',
      'Hold Monster',
    ],
  },
  options: { all: INVOCATIONS, counts: [1, 3, 3, 3, 5, 5, 6, 6, 7, 7] },
  features: [
    ELDRITCH_INVOCATIONS,
    [1, 'Pact Magic', spellcasting],
    [2, 'Magical Cunning', NONCOMBAT],
    [9, 'Contact Patron', NONCOMBAT],
    ...heading(3, 'Fiend Patron', [
      [3, "Dark One's Blessing", darkOnesBlessing],
      [
        3,
        'Fiend Spells',
        alwaysPrepared({
          3: ['Burning Hands', 'Command', 'Scorching Ray', 'Suggestion'],
          5: ['Fireball', 'Stinking Cloud'],
          7: ['Fire Shield', 'Wall of Fire'],
          9: ['Geas', 'Insect Plague'],
        }),
      ],
      [6, "Dark One's Own Luck", darkOnesLuck],
      [
        10,
        'Fiendish Resilience',
        grants({ resists: ['slashing'] }, 'It has chosen slashing damage.'),
      ],
    ]),
  ],
}
