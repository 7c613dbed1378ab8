import type { Variant } from '@encounter-lab/rules-5e/schema/ability.ts'
import { DISENGAGED, DODGING } from '@encounter-lab/rules-5e/schema/standard.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { DamageType } from '@encounter-lab/rules-5e/schema/terms.ts'
import { meanOf } from '@encounter-lab/tabletop/dice.ts'
import {
  afterwards,
  d,
  damage,
  END,
  effect,
  flat,
  foe,
  heal,
  ITS_NEXT_START,
  madeWith,
  PRONE,
  provided,
  SELF,
  save,
  THIS_TURN,
  WEAPON_DAMAGE,
  YOUR_NEXT_START,
} from '../../builders.ts'
import { evasion, extraAttack, unarmoredDefense } from '../common.ts'
import { has } from '../gear.ts'
import type { ApplyFeature, Hero, HeroClass } from '../hero.ts'
import { advantageOn, bonusAction, byLevel, dcFrom, grants, ONCE_A_TURN, spend } from '../hero.ts'

const FOCUS_POINTS = 'Focus Points'
const focus = spend(FOCUS_POINTS)
const dieOf = (level: number): number => byLevel(level, { 1: 6, 5: 8 })
const isHeightened = ({ level, plan }: Hero): boolean =>
  level >= 10 && !plan.without?.includes('Heightened Focus')
const hasNoArmorOrShield = ({ armor, hasShield }: Hero): boolean => !armor && !hasShield

const martialArts: ApplyFeature = (hero) => {
  const { weaponChanges, modifiers, level, sheet } = hero
  if (!hasNoArmorOrShield(hero)) return { missing: ['It needs to be without armour and shield.'] }
  const die = d(1, dieOf(level))
  sheet.wrestles = modifiers.dex > modifiers.str ? 'dex' : undefined
  weaponChanges.push((wielded) => {
    const { weapon } = wielded
    if (has(weapon, 'ranged') || (has(weapon, 'martial') && !has(weapon, 'light'))) return
    wielded.tags.push('monk')
    wielded.score = sheet.wrestles ?? wielded.score
    if (meanOf(die) > meanOf(wielded.dice)) wielded.dice = die
  })
  return bonusAction({ do: 'use', options: ['Unarmed Strike', 'Grapple', 'Shove'] })
}

const monksFocus: ApplyFeature = (hero) => {
  const strike: Step = { do: 'use', options: ['Flurry strike', 'Grapple', 'Shove'] }
  const disengage: Step = { do: 'effect', effect: DISENGAGED }
  const poise: Step[] = isHeightened(hero)
    ? [{ do: 'temporaryHp', dice: d(2, dieOf(hero.level)) }]
    : []
  return {
    cost: 'bonus',
    resources: [{ name: FOCUS_POINTS, count: hero.level }],
    variants: [
      {
        name: 'Flurry of Blows',
        spends: focus,
        steps: isHeightened(hero) ? [strike, strike, strike] : [strike, strike],
      },
      { name: 'Patient Defense', steps: [disengage] },
      {
        name: 'Patient Defense (Focus)',
        spends: focus,
        steps: [disengage, { do: 'effect', effect: DODGING }, ...poise],
      },
      { name: 'Step of the Wind', steps: [{ do: 'dash' }] },
      {
        name: 'Step of the Wind (Focus)',
        spends: focus,
        steps: [
          { do: 'dash' },
          disengage,
          effect('Leaping', { quiet: true, until: THIS_TURN, jump: 2 * hero.sheet.scores.str }),
        ],
      },
    ],
  }
}

const deflectAttacks: ApplyFeature = (hero) => {
  const { level, modifiers } = hero
  const nameOf = (type: DamageType, feet: number): string =>
    `Redirect the blow (${type}, ${feet} ft)`
  const redirections = WEAPON_DAMAGE.flatMap((type) =>
    [5, 60].map(
      (feet): Variant => ({
        name: nameOf(type, feet),
        cost: 'granted',
        spends: focus,
        target: foe(feet),
        steps: [
          save('dex', dcFrom(hero, 'wis'), [damage(d(2, dieOf(level), modifiers.dex), type)]),
        ],
      }),
    ),
  )
  const offer = (type: DamageType, feet: number): Step[] => [
    { do: 'use', options: [nameOf(type, feet)] },
  ]
  const byType = WEAPON_DAMAGE.reduce<Step[] | undefined>(
    (otherwise, type) => [
      provided(
        [{ is: 'damage', types: [type] }],
        [provided([{ is: 'melee' }], offer(type, 5), offer(type, 60))],
        otherwise,
      ),
    ],
    undefined,
  )
  const deflecting = effect('Deflecting', {
    quiet: true,
    until: THIS_TURN,
    triggers: [{ on: 'exposed', steps: [END, provided([{ is: 'harmless' }], byType ?? [])] }],
  })
  return {
    cost: 'reaction',
    variants: [
      {
        name: 'Deflect Attacks',
        on: 'threatened',
        when: [{ is: 'attack' }, { is: 'damage', types: WEAPON_DAMAGE }],
        target: SELF,
        steps: [{ do: 'soften', dice: d(1, 10, modifiers.dex + level) }, deflecting],
      },
      ...redirections,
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
      {
        name: 'Open Hand (Push)',
        steps: [afterwards(save('str', dc, [{ do: 'push', feet: 15 }]))],
      },
    ],
  }
}

const stunningStrike: ApplyFeature = (hero) => {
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
    if (wielded.place < 0) wielded.or = ['force']
  })
  return { builtIn: 'Its Unarmed Strikes may deal force damage.' }
}

const uncannyMetabolism: ApplyFeature = ({ level }) => {
  const steps: Step[] = [
    { do: 'regain', pool: FOCUS_POINTS, amount: level },
    heal(d(1, dieOf(level), level)),
  ]
  return { uses: { count: 1 }, grants: { triggers: [{ on: 'fightStart', steps }] } }
}

export const MONK: HeroClass = {
  name: 'Monk',
  hitDie: 8,
  priorities: ['dex', 'wis', 'con', 'str', 'int', 'cha'],
  saves: ['str', 'dex'],
  skills: ['acrobatics', 'athletics', 'stealth'],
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
          : {},
    ],
    [2, 'Uncanny Metabolism', uncannyMetabolism],
    [3, 'Deflect Attacks', deflectAttacks],
    [3, 'Open Hand Technique', openHand],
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
    [
      6,
      'Wholeness of Body',
      ({ level, modifiers: { wis } }) => ({
        ...bonusAction(heal(d(1, dieOf(level), wis))),
        uses: { count: Math.max(1, wis) },
      }),
    ],
    [7, 'Evasion', evasion],
    [
      9,
      'Acrobatic Movement',
      (hero) => (hasNoArmorOrShield(hero) ? { grants: { benefits: ['climber'] } } : {}),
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
      grants({
        triggers: [
          {
            on: 'turnEnd',
            steps: [{ do: 'cure', conditions: ['charmed', 'frightened', 'poisoned'] }],
          },
        ],
      }),
    ],
  ],
}
