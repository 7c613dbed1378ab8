import type { Variant } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import {
  afterwards,
  anyOf,
  atMost,
  d,
  effect,
  extra,
  MINUTE,
  madeWith,
  not,
  PRONE,
  provided,
  save,
  saveEnds,
  THIS_TURN,
} from '../../builders.ts'
import { evasion, weaponMastery } from '../common.ts'
import type { ApplyFeature } from '../feature.ts'
import { builtIn, grants, hasFeature, heading, NONCOMBAT, notPlayed } from '../feature.ts'
import { has } from '../gear.ts'
import type { HeroClass } from '../hero.ts'
import { advantageOn, bonusAction, dcFrom, MOVE_HALF_SPEED_SAFELY, ONCE_A_TURN } from '../hero.ts'
import { expertise } from '../skills.ts'

const ALLOWS_SNEAK_ATTACK = anyOf(
  { is: 'advantage' },
  not(anyOf(not({ is: 'flanked' }), { is: 'disadvantage' })),
)

const sneakAttack: ApplyFeature = (hero) => {
  const { level } = hero
  const dice = Math.ceil(level / 2)
  const dc = dcFrom(hero, 'dex')
  const cunning = (name: string, step: Step): Variant => ({
    name: `Sneak Attack (${name})`,
    steps: [extra(d(dice - 1, 6)), afterwards(step)],
  })
  const poison = effect('Cunning Strike', {
    conditions: ['poisoned'],
    until: MINUTE,
    triggers: [saveEnds('con', dc)],
  })
  const variants = [
    cunning('Poison', save('con', dc, [poison])),
    cunning(
      'Trip',
      provided([atMost('large')], [save('dex', dc, [PRONE], { ignoresCover: true })]),
    ),
    cunning('Withdraw', MOVE_HALF_SPEED_SAFELY),
  ]
  return {
    cost: 'free',
    on: 'hits',
    when: [madeWith('finesse'), ALLOWS_SNEAK_ATTACK],
    uses: ONCE_A_TURN,
    steps: [extra(d(dice, 6))],
    ...(hasFeature(hero, 'Cunning Strike') && { variants }),
  }
}

const STEADY_AIM = [
  effect('Steady Aim', { until: THIS_TURN, rolls: [advantageOn('attack', { once: true })] }),
  effect('Standing still', { quiet: true, until: THIS_TURN, hindrances: ['noSpeed'] }),
]

const fastHands: ApplyFeature = () => ({
  ...bonusAction({ do: 'use', options: ["Healer's Kit"] }),
  missing: ['Doors and magic items take it no less time than others.'],
})

const secondStoryWork: ApplyFeature = ({ sheet }) => ({
  grants: { benefits: ['climber'], jump: sheet.scores.dex },
})

export const ROGUE: HeroClass = {
  name: 'Rogue',
  hitDie: 8,
  priorities: ['dex', 'wis', 'con', 'int', 'cha', 'str'],
  saves: ['dex', 'int'],
  skills: ['acrobatics', 'investigation', 'perception', 'stealth'],
  armor: 'light',
  armorTraining: ['light'],
  gear: ["Healer's Kit"],
  weapons: ['Shortbow', 'Shortsword', 'Dagger'],
  martial: (weapon) => has(weapon, 'light') || has(weapon, 'finesse'),
  feats: [[1, 'Alert']],
  extraRaise: 10,
  features: [
    [1, "Thieves' Cant", NONCOMBAT],
    [
      1,
      'Expertise',
      expertise({ 1: 2, 6: 4 }, [
        'stealth',
        'acrobatics',
        'perception',
        'athletics',
        'investigation',
      ]),
    ],
    [1, 'Sneak Attack', sneakAttack],
    [1, 'Weapon Mastery', weaponMastery({ 1: 2 })],
    [2, 'Cunning Action', () => bonusAction({ do: 'use', options: ['Dash', 'Disengage', 'Hide'] })],
    [
      3,
      'Steady Aim',
      () => ({ ...bonusAction(...STEADY_AIM), when: [{ is: 'unmoved', self: true }] }),
    ],
    [
      5,
      'Cunning Strike',
      builtIn(
        'Can give up a die of Sneak Attack to poison, trip or withdraw. It has a Poisoner’s Kit.',
      ),
    ],
    [
      5,
      'Uncanny Dodge',
      () => ({
        cost: 'reaction',
        on: 'threatened',
        when: [{ is: 'attack' }, { is: 'seeing', self: true }],
        steps: [{ do: 'halve' }],
      }),
    ],
    [7, 'Evasion', evasion],
    [7, 'Reliable Talent', grants({ benefits: ['reliable'] })],
    ...heading(3, 'Thief', [
      [3, 'Fast Hands', fastHands],
      [3, 'Second-Story Work', secondStoryWork],
      [9, 'Supreme Sneak', notPlayed('An attack always ends its hiding.')],
    ]),
  ],
}
