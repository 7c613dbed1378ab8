import type { Ability, Variant } from '@encounter-lab/rules-5e/schema/ability.ts'
import { ABLE, DISENGAGED, DODGING } from '@encounter-lab/rules-5e/schema/standard.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import { DAMAGE_TYPES, SCORES } from '@encounter-lab/rules-5e/schema/terms.ts'
import {
  afterwards,
  anyOf,
  atLeastOne,
  d,
  effect,
  flat,
  having,
  heal,
  ITS_NEXT_START,
  MINUTE,
  madeWith,
  not,
  PRONE,
  save,
  THIS_TURN,
  YOUR_NEXT_START,
} from '../../builders.ts'
import {
  advantageOn,
  bonusAction,
  builtIn,
  dcBy,
  feature,
  granting,
  hasLeft,
  ONCE_A_TURN,
  onFailure,
  spend,
  times,
  WITHIN_A_ROLL,
} from '../../feature-builders.ts'
import { FLURRY_STRIKE } from '../../heroes/weapons.ts'
import { UNARMED_OPTIONS } from '../../heroes/wielded.ts'
import { byLevel, formula, onlyIf } from '../../packs/placeholders.ts'
import type { Feature, HeroClass, Subclass } from '../../packs/schema.ts'
import {
  abilityScoreImprovement,
  EVASION,
  EXTRA_ATTACK,
  epicBoon,
  raisedTo25,
  regainsUpTo,
  unarmoredDefense,
} from '../common.ts'
import { DEFLECT_ATTACKS } from './deflect-attacks.ts'
import { FOCUS, FOCUS_POINTS } from './focus.ts'
import { QUIVERING_PALM } from './quivering-palm.ts'

const IS_UNARMORED = "armor == 'none' && !shield"
const IS_MONK_WEAPON = '!weapon.ranged && (!weapon.martial || weapon.light)'

const whileUnarmored = (ability: Partial<Ability>): Partial<Ability> =>
  onlyIf(IS_UNARMORED, ability, { builtIn: 'It does nothing with armour or a shield.' })

const MARTIAL_ARTS: Feature = {
  name: 'Martial Arts',
  changes: onlyIf(IS_UNARMORED, { wrestles: 'dex' }),
  weaponChange: onlyIf(`${IS_UNARMORED} && ${IS_MONK_WEAPON}`, {
    score: 'dex',
    dice: d(1, '=martialArtsDie'),
  }),
  ability: whileUnarmored({
    ...bonusAction({ do: 'use', options: UNARMED_OPTIONS }),
    builtIn:
      'Its Unarmed Strikes and Monk weapons can go by Dexterity, and roll a d{martialArtsDie}.',
  }),
}

const STRIKE: Step = { do: 'use', options: [FLURRY_STRIKE, 'Grapple', 'Shove'] }
const DISENGAGE: Step = { do: 'effect', effect: DISENGAGED }
const IS_HEIGHTENED = "has('Heightened Focus')"

const STEPS_OF_THE_WIND: Variant[] = [
  { name: 'Step of the Wind', steps: [{ do: 'dash' }] },
  {
    name: 'Step of the Wind (Focus)',
    spends: FOCUS,
    steps: [
      { do: 'dash' },
      DISENGAGE,
      effect('Leaping', { quiet: true, until: THIS_TURN, benefits: ['doubleJump'] }),
    ],
  },
]

/** Fleet Step follows any Bonus Action but Step of the Wind. */
const STEP_OF_THE_TURN = 'Step of the Wind in this turn'

function oncePerTurn({ spends = [], ...step }: Variant): Variant {
  return { ...step, spends: [...spends, ...spend(STEP_OF_THE_TURN)] }
}

const MONKS_FOCUS = feature(2, "Monk's Focus", {
  cost: 'bonus',
  resources: [{ name: FOCUS_POINTS, count: formula('level') }],
  variants: [
    {
      name: 'Flurry of Blows',
      spends: FOCUS,
      steps: [STRIKE, STRIKE, onlyIf(IS_HEIGHTENED, STRIKE)],
    },
    { name: 'Patient Defense', steps: [DISENGAGE] },
    {
      name: 'Patient Defense (Focus)',
      spends: FOCUS,
      steps: [
        DISENGAGE,
        { do: 'effect', effect: DODGING },
        onlyIf(IS_HEIGHTENED, { do: 'temporaryHp', dice: d(2, '=martialArtsDie') }),
      ],
    },
    ...[onlyIf("has('Fleet Step')", STEPS_OF_THE_WIND.map(oncePerTurn), STEPS_OF_THE_WIND)].flat(),
  ],
})

const until = YOUR_NEXT_START

const STUNNING_STRIKE: Feature = {
  level: 5,
  name: 'Stunning Strike',
  weaponChange: onlyIf(IS_MONK_WEAPON, { tags: ['monk'] }),
  ability: {
    cost: 'free',
    on: 'hits',
    when: [madeWith('monk', 'unarmed')],
    uses: ONCE_A_TURN,
    spends: FOCUS,
    steps: [
      afterwards(
        save('con', dcBy('wis'), [effect('Stunning Strike', { conditions: ['stunned'], until })], {
          success: [
            effect('Winded', { hindrances: ['halfSpeed'], until }),
            effect('Off guard', { rolls: [advantageOn('attacked', { once: true })], until }),
          ],
        }),
      ),
    ],
  },
}

const UNCANNY_METABOLISM = feature(2, 'Uncanny Metabolism', {
  uses: { count: 1 },
  grants: {
    triggers: [
      {
        on: 'fightStart',
        when: [anyOf({ is: 'hurt' }, not(hasLeft(FOCUS_POINTS, '=level')))],
        steps: [
          { do: 'regain', pool: FOCUS_POINTS, amount: formula('level') },
          heal(d(1, '=martialArtsDie', '=level')),
        ],
      },
    ],
  },
})

export const MONK: HeroClass = {
  name: 'Monk',
  hitDie: 8,
  saves: ['str', 'dex'],
  training: { armor: [], martial: '=weapon.light' },
  multiclassTraining: { armor: [] },
  primary: ['dex', 'wis'],
  usual: {
    priorities: ['dex', 'wis', 'con', 'str', 'int', 'cha'],
    skills: ['acrobatics', 'athletics', 'stealth'],
    armor: 'none',
    weapons: ['Spear', 'Shortbow'],
    feat: 'Alert',
  },
  subclass: 'Warrior of the Open Hand',
  values: { martialArtsDie: byLevel({ 1: 6, 5: 8, 11: 10, 17: 12 }) },
  features: [
    MARTIAL_ARTS,
    unarmoredDefense('wis', IS_UNARMORED),
    MONKS_FOCUS,
    feature(
      2,
      'Unarmored Movement',
      whileUnarmored({ grants: { speed: byLevel({ 2: 10, 6: 15, 10: 20, 14: 25, 18: 30 }) } }),
    ),
    UNCANNY_METABOLISM,
    DEFLECT_ATTACKS,
    feature(4, 'Slow Fall', {
      cost: 'reaction',
      on: 'threatened',
      when: [{ is: 'by', names: ['The fall'] }],
      steps: [{ do: 'soften', dice: flat('=5 * level') }],
    }),
    abilityScoreImprovement(),
    EXTRA_ATTACK,
    STUNNING_STRIKE,
    {
      ...builtIn(
        6,
        'Empowered Strikes',
        'Its Unarmed Strikes deal force damage where that does more.',
      ),
      weaponChange: onlyIf('weapon.unarmed', { or: { types: ['force'] } }),
    },
    EVASION,
    feature(
      9,
      'Acrobatic Movement',
      whileUnarmored({
        grants: { benefits: ['climber'] },
        missing: ['It runs neither along a wall nor across acid.'],
      }),
    ),
    feature(10, 'Heightened Focus', {
      builtIn:
        'Its Flurry of Blows has a third strike, and its Patient Defense gives temporary HP.',
      missing: ['Step of the Wind carries nobody along.'],
    }),
    feature(10, 'Self-Restoration', {
      grants: {
        triggers: [
          {
            on: 'turnEnd',
            steps: [{ do: 'cure', conditions: ['charmed', 'frightened', 'poisoned'] }],
          },
        ],
      },
      missing: ['Of several conditions, it ends Charmed first and Poisoned last.'],
    }),
    builtIn(13, 'Deflect Energy', 'Deflect Attacks works against damage of any type.'),
    {
      ...feature(14, 'Disciplined Survivor', {
        spends: FOCUS,
        ...onFailure('Disciplined Survivor', ['failsSave'], [WITHIN_A_ROLL], { do: 'reroll' }),
        grants: { rolls: [{ on: ['deathSave'], bonus: flat('=proficiency') }] },
      }),
      changes: { saves: SCORES },
    },
    granting(15, 'Perfect Focus', regainsUpTo(FOCUS_POINTS, 4)),
    feature(18, 'Superior Defense', {
      cost: 'free',
      on: 'turnStart',
      when: [ABLE, not(having('Bolstered'))],
      spends: spend(FOCUS_POINTS, 3),
      steps: [
        effect('Bolstered', {
          until: MINUTE,
          needsSource: 'able',
          resists: DAMAGE_TYPES.filter((type) => type !== 'force'),
        }),
      ],
    }),
    epicBoon('Irresistible Offense'),
    raisedTo25('Body and Mind', 'dex', 'wis'),
  ],
}

export const OPEN_HAND: Subclass = {
  name: 'Warrior of the Open Hand',
  aliases: ['Way of the Open Hand'],
  class: 'Monk',
  features: [
    feature(3, 'Open Hand Technique', {
      cost: 'free',
      on: 'hits',
      when: [madeWith('flurry')],
      variants: [
        {
          name: 'Open Hand (Topple)',
          steps: [afterwards(save('dex', dcBy('wis'), [PRONE], { ignoresCover: true }))],
        },
        {
          name: 'Open Hand (Addle)',
          steps: [effect('Addled', { hindrances: ['noOpportunity'], until: ITS_NEXT_START })],
        },
        ...[15, 10, 5].map(
          (feet): Variant => ({
            name: `Open Hand (Push ${feet} feet)`,
            steps: [afterwards(save('str', dcBy('wis'), [{ do: 'push', feet }]))],
          }),
        ),
      ],
    }),
    feature(6, 'Wholeness of Body', {
      ...bonusAction(atLeastOne('heal', d(1, '=martialArtsDie', '=wis'))),
      uses: times('=max(1, wis)'),
    }),
    feature(11, 'Fleet Step', {
      cost: 'free',
      when: [{ is: 'spentBonusAction', self: true }],
      resources: [{ name: STEP_OF_THE_TURN, ...ONCE_A_TURN }],
      variants: STEPS_OF_THE_WIND.map((step) => ({
        ...oncePerTurn(step),
        name: step.name.replace('Step of the Wind', 'Fleet Step'),
      })),
      missing: ['It can come at any later time in the turn.'],
    }),
    QUIVERING_PALM,
  ],
}
