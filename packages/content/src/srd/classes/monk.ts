import type { Variant } from '@encounter-lab/rules-5e/schema/ability.ts'
import { DISENGAGED, DODGING } from '@encounter-lab/rules-5e/schema/standard.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import { meanOf } from '@encounter-lab/tabletop/dice.ts'
import {
  afterwards,
  anyOf,
  atLeastOne,
  d,
  effect,
  flat,
  heal,
  ITS_NEXT_START,
  madeWith,
  not,
  PRONE,
  save,
  THIS_TURN,
  YOUR_NEXT_START,
} from '../../builders.ts'
import { evasion, extraAttack, unarmoredDefense } from '../common.ts'
import type { ApplyFeature } from '../feature.ts'
import { hasFeature, heading } from '../feature.ts'
import type { Weapon } from '../gear.ts'
import { has } from '../gear.ts'
import type { Hero, HeroClass } from '../hero.ts'
import { advantageOn, bonusAction, byLevel, dcFrom, hasLeft, ONCE_A_TURN } from '../hero.ts'
import { FLURRY_STRIKE } from '../weapons.ts'
import { UNARMED_OPTIONS, UNARMED_STRIKE } from '../wielded.ts'
import { deflectAttacks } from './deflect-attacks.ts'
import { dieOf, FOCUS_POINTS, focus } from './focus.ts'

const hasNoArmorOrShield = ({ armor, hasShield }: Hero): boolean => !armor && !hasShield

const isMonkWeapon = (weapon: Weapon): boolean =>
  !has(weapon, 'ranged') && (!has(weapon, 'martial') || has(weapon, 'light'))

const ARMORED = { builtIn: 'It does nothing with armour or a shield.' }

const martialArts: ApplyFeature = (hero) => {
  const { weaponChanges, modifiers, level, sheet } = hero
  if (!hasNoArmorOrShield(hero)) return ARMORED
  const die = d(1, dieOf(level))
  sheet.wrestles = modifiers.dex > modifiers.str ? 'dex' : undefined
  weaponChanges.push((wielded) => {
    if (!isMonkWeapon(wielded.weapon)) return
    wielded.score = sheet.wrestles ?? wielded.score
    if (meanOf(die) > meanOf(wielded.dice)) wielded.dice = die
  })
  return bonusAction({ do: 'use', options: UNARMED_OPTIONS })
}

const monksFocus: ApplyFeature = (hero) => {
  const strike: Step = { do: 'use', options: [FLURRY_STRIKE, 'Grapple', 'Shove'] }
  const isHeightened = hasFeature(hero, 'Heightened Focus')
  const leap = effect('Leaping', { quiet: true, until: THIS_TURN, jump: 2 * hero.sheet.scores.str })
  const disengage: Step = { do: 'effect', effect: DISENGAGED }
  const poise: Step[] = isHeightened ? [{ do: 'temporaryHp', dice: d(2, dieOf(hero.level)) }] : []
  return {
    cost: 'bonus',
    resources: [{ name: FOCUS_POINTS, count: hero.level }],
    variants: [
      {
        name: 'Flurry of Blows',
        spends: focus,
        steps: isHeightened ? [strike, strike, strike] : [strike, strike],
      },
      { name: 'Patient Defense', steps: [disengage] },
      {
        name: 'Patient Defense (Focus)',
        spends: focus,
        steps: [disengage, { do: 'effect', effect: DODGING }, ...poise],
      },
      { name: 'Step of the Wind', steps: [{ do: 'dash' }] },
      { name: 'Step of the Wind (Focus)', spends: focus, steps: [{ do: 'dash' }, disengage, leap] },
    ],
  }
}

const openHand: ApplyFeature = (hero) => {
  const dc = dcFrom(hero, 'wis')
  return {
    cost: 'free',
    on: 'hits',
    when: [madeWith('flurry')],
    variants: [
      {
        name: 'Open Hand (Topple)',
        steps: [afterwards(save('dex', dc, [PRONE], { ignoresCover: true }))],
      },
      {
        name: 'Open Hand (Addle)',
        steps: [effect('Addled', { hindrances: ['noOpportunity'], until: ITS_NEXT_START })],
      },
      ...[15, 10, 5].map(
        (feet): Variant => ({
          name: `Open Hand (Push ${feet} feet)`,
          steps: [afterwards(save('str', dc, [{ do: 'push', feet }]))],
        }),
      ),
    ],
  }
}

const stunningStrike: ApplyFeature = (hero) => {
  hero.weaponChanges.push(({ weapon, tags }) => {
    if (isMonkWeapon(weapon)) tags.push('monk')
  })
  const until = YOUR_NEXT_START
  const success = [
    effect('Winded', { hindrances: ['halfSpeed'], until }),
    effect('Off guard', { rolls: [advantageOn('attacked', { once: true })], until }),
  ]
  return {
    cost: 'free',
    on: 'hits',
    when: [madeWith('monk')],
    uses: ONCE_A_TURN,
    spends: focus,
    steps: [
      afterwards(
        save(
          'con',
          dcFrom(hero, 'wis'),
          [effect('Stunning Strike', { conditions: ['stunned'], until })],
          { success },
        ),
      ),
    ],
  }
}

const empoweredStrikes: ApplyFeature = ({ weaponChanges }) => {
  weaponChanges.push((wielded) => {
    if (wielded.weapon === UNARMED_STRIKE) wielded.or = { types: ['force'] }
  })
  return { builtIn: 'Its Unarmed Strikes deal force damage where that does more.' }
}

const uncannyMetabolism: ApplyFeature = ({ level }) => {
  const steps: Step[] = [
    { do: 'regain', pool: FOCUS_POINTS, amount: level },
    heal(d(1, dieOf(level), level)),
  ]
  const when = [anyOf({ is: 'hurt' }, not(hasLeft(FOCUS_POINTS, level)))]
  return { uses: { count: 1 }, grants: { triggers: [{ on: 'fightStart', when, steps }] } }
}

export const MONK: HeroClass = {
  name: 'Monk',
  hitDie: 8,
  priorities: ['dex', 'wis', 'con', 'str', 'int', 'cha'],
  saves: ['str', 'dex'],
  skills: ['acrobatics', 'athletics', 'stealth'],
  armorTraining: [],
  weapons: ['Spear', 'Shortbow'],
  martial: (weapon) => has(weapon, 'light'),
  feats: [[1, 'Alert']],
  features: [
    [1, 'Martial Arts', martialArts],
    [1, 'Unarmored Defense', unarmoredDefense('wis', false)],
    [2, "Monk's Focus", monksFocus],
    [
      2,
      'Unarmored Movement',
      (hero) =>
        hasNoArmorOrShield(hero)
          ? { grants: { speed: byLevel(hero.level, { 2: 10, 6: 15, 10: 20 }) } }
          : ARMORED,
    ],
    [2, 'Uncanny Metabolism', uncannyMetabolism],
    [3, 'Deflect Attacks', deflectAttacks],
    [
      4,
      'Slow Fall',
      ({ level }) => ({
        cost: 'reaction',
        on: 'threatened',
        when: [{ is: 'by', names: ['The fall'] }],
        steps: [{ do: 'soften', dice: flat(5 * level) }],
      }),
    ],
    [5, 'Extra Attack', extraAttack],
    [5, 'Stunning Strike', stunningStrike],
    [6, 'Empowered Strikes', empoweredStrikes],
    [7, 'Evasion', evasion],
    [
      9,
      'Acrobatic Movement',
      (hero) =>
        hasNoArmorOrShield(hero)
          ? {
              grants: { benefits: ['climber'] },
              missing: ['It runs neither along a wall nor across acid.'],
            }
          : ARMORED,
    ],
    [
      10,
      'Heightened Focus',
      () => ({
        builtIn:
          'Its Flurry of Blows has a third strike, and its Patient Defense gives temporary HP.',
        missing: ['Step of the Wind carries nobody along.'],
      }),
    ],
    [
      10,
      'Self-Restoration',
      () => ({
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
    ],
    ...heading(3, 'Warrior of the Open Hand', [
      [3, 'Open Hand Technique', openHand],
      [
        6,
        'Wholeness of Body',
        ({ level, modifiers: { wis } }) => ({
          ...bonusAction(atLeastOne('heal', d(1, dieOf(level), wis))),
          uses: { count: Math.max(1, wis) },
        }),
      ],
    ]),
  ],
}
