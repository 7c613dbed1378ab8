import type { Grants } from '@encounter-lab/rules-5e/schema/effect.ts'
import {
  afterwards,
  d,
  END,
  effect,
  flat,
  heal,
  not,
  provided,
  YOUR_NEXT_END,
} from '../../builders.ts'
import {
  advantageOn,
  bonusAction,
  builtIn,
  changing,
  closeBy,
  feature,
  granting,
  hasLeft,
  MOVE_HALF_SPEED_SAFELY,
  ONCE_A_TURN,
  spend,
  times,
} from '../../feature-builders.ts'
import { byLevel, formula, onlyIf } from '../../packs/placeholders.ts'
import type { HeroClass, Subclass } from '../../packs/schema.ts'
import {
  abilityScoreImprovement,
  EXTRA_ATTACK,
  epicBoon,
  fightingStyle,
  HEROIC_INSPIRATION,
  heroicInspiration,
  weaponMastery,
} from '../common.ts'

const SECOND_WIND = 'Second Wind'
const SURGE_OF_THE_TURN = 'Action Surge in this turn'

const STUDIED = effect('Studied', {
  until: YOUR_NEXT_END,
  rolls: [advantageOn('attacked', { once: true, with: 'source' })],
  // The miss may yet be turned into a hit.
  triggers: [{ on: 'hit', when: [{ is: 'byOwner' }], steps: [END] }],
})

export const FIGHTER: HeroClass = {
  name: 'Fighter',
  hitDie: 10,
  saves: ['str', 'con'],
  training: { armor: ['light', 'medium', 'heavy', 'shield'], martial: true },
  multiclassTraining: { armor: ['light', 'medium', 'shield'], martial: true },
  usual: {
    priorities: ['str', 'con', 'dex', 'wis', 'cha', 'int'],
    skills: ['athletics', 'perception'],
    armor: 'heavy',
    weapons: ['Greatsword', 'Javelin', 'Longbow'],
    supplies: ["Healer's Kit"],
    feat: 'Savage Attacker',
  },
  subclass: 'Champion',
  features: [
    fightingStyle(1, 'Defense'),
    feature(1, SECOND_WIND, {
      ...bonusAction(
        heal(d(1, 10, '=level')),
        onlyIf("has('Tactical Shift')", MOVE_HALF_SPEED_SAFELY),
      ),
      resources: [{ name: SECOND_WIND, count: byLevel({ 1: 2, 4: 3, 10: 4 }) }],
      spends: spend(SECOND_WIND),
    }),
    weaponMastery({ 1: 3, 4: 4, 10: 5, 16: 6 }),
    feature(2, 'Action Surge', {
      cost: 'free',
      uses: times(byLevel({ 2: 1, 17: 2 })),
      resources: byLevel({ 17: [{ name: SURGE_OF_THE_TURN, ...ONCE_A_TURN }] }),
      spends: byLevel({ 17: spend(SURGE_OF_THE_TURN) }),
      steps: [{ do: 'surge' }],
    }),
    feature(2, 'Tactical Mind', {
      cost: 'free',
      on: 'failsCheck',
      when: [closeBy(10)],
      spends: spend(SECOND_WIND),
      steps: [
        { do: 'boost', by: 0, dice: d(1, 10) },
        provided([not(closeBy(0))], [{ do: 'regain', pool: SECOND_WIND, amount: 1 }]),
      ],
    }),
    abilityScoreImprovement(6, 14),
    EXTRA_ATTACK,
    builtIn(
      5,
      'Tactical Shift',
      'Moves up to half its speed with Second Wind, and provokes no Opportunity Attack.',
    ),
    feature(9, 'Indomitable', {
      cost: 'free',
      uses: times(byLevel({ 9: 1, 13: 2, 17: 3 })),
      on: 'failsSave',
      when: [closeBy('=19 + level')],
      steps: [{ do: 'reroll', bonus: formula('level') }],
    }),
    {
      ...feature(9, 'Tactical Master', {
        builtIn: 'Can use Push, Sap or Slow in place of a weapon’s own mastery.',
        missing: onlyIf(
          "includes(otherSpells(), 'True Strike') || includes(otherSpells(), 'Shillelagh')",
          ['An attack with True Strike or Shillelagh has only the weapon’s own mastery.'],
        ),
      }),
      weaponChange: { masteries: ['Push', 'Sap', 'Slow'] },
    },
    changing(11, 'Two Extra Attacks', { attacks: { count: 3 } }),
    feature(13, 'Studied Attacks', {
      grants: { triggers: [{ on: 'misses', steps: [STUDIED] }] },
      missing: ['An automatic miss, as through a Wind Wall, gives no Advantage.'],
    }),
    epicBoon('Combat Prowess'),
    changing(20, 'Three Extra Attacks', { attacks: { count: 4 } }),
  ],
}

const HEROISM: Grants = {
  triggers: [
    {
      on: 'turnStart',
      when: [not(hasLeft(HEROIC_INSPIRATION))],
      steps: [{ do: 'regain', pool: HEROIC_INSPIRATION, amount: 1 }],
    },
  ],
}

export const CHAMPION: Subclass = {
  name: 'Champion',
  class: 'Fighter',
  features: [
    {
      ...builtIn(3, 'Improved Critical', 'A 19 is a critical hit too.'),
      weaponChange: { critical: 19 },
    },
    granting(3, 'Remarkable Athlete', {
      rolls: [advantageOn('initiative'), advantageOn('check', { skill: 'athletics' })],
      triggers: [
        { on: 'hits', when: [{ is: 'critical' }], steps: [afterwards(MOVE_HALF_SPEED_SAFELY)] },
      ],
    }),
    { ...fightingStyle(7, 'Great Weapon Fighting'), name: 'Additional Fighting Style' },
    // One that is Resourceful has the means to spend it already.
    feature(
      10,
      'Heroic Warrior',
      onlyIf(
        "has('Resourceful')",
        { grants: HEROISM },
        { ...heroicInspiration(0), grants: HEROISM },
      ),
    ),
    {
      ...builtIn(15, 'Superior Critical', 'An 18 is a critical hit too.'),
      weaponChange: { critical: 18 },
    },
    granting(18, 'Survivor', {
      benefits: ['defiesDeath'],
      rolls: [advantageOn('deathSave')],
      triggers: [
        {
          on: 'turnStart',
          when: [{ is: 'bloodied' }, not({ is: 'hp', atMost: 0 })],
          steps: [heal(flat('=5 + con'))],
        },
      ],
    }),
  ],
}
