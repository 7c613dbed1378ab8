import type { Variant } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { RollModifier, Trigger } from '@encounter-lab/rules-5e/schema/effect.ts'
import { ABLE } from '@encounter-lab/rules-5e/schema/standard.ts'
import type { MoveStep, Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import { SKILL_SCORES } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import {
  afterwards,
  d,
  effect,
  endsOn,
  extra,
  flat,
  having,
  ITS_NEXT_END,
  ITS_NEXT_START,
  madeWith,
  not,
  OTHER,
  THIS_TURN,
  WEAPON_DAMAGE,
  YOUR_NEXT_START,
} from '../../builders.ts'
import { extraAttack, tenFeetFaster, unarmoredDefense, weaponMastery } from '../common.ts'
import { has, WEAPONS } from '../gear.ts'
import type { ApplyFeature, Hero, HeroClass } from '../hero.ts'
import {
  advantageOn,
  bonusAction,
  builtIn,
  byLevel,
  grants,
  MOVE_HALF_SPEED_SAFELY,
  ON_OWN_TURN,
  ONCE_A_TURN,
} from '../hero.ts'

const BY_STRENGTH = madeWith('strength')
const rageDamage = (level: number): number => byLevel(level, { 1: 2, 9: 3 })
const hasFeature = ({ plan, level }: Hero, from: number, name: string): boolean =>
  level >= from && !plan.without?.includes(name)

const MINDLESS = ['charmed', 'frightened'] as const
const LAPSING: Test = { is: 'lapsing', names: ['Raging'], self: true }
const EXTEND: Step = { do: 'extend', name: 'Raging' }

/** While it rages, these are Strength checks, which have advantage. */
function primalChecks({ modifiers }: Hero): RollModifier[] {
  return (['acrobatics', 'perception', 'stealth'] as const).map((skill) => {
    const gain = modifiers.str - modifiers[SKILL_SCORES[skill]]
    return advantageOn('check', { skill, bonus: gain > 0 ? flat(gain) : undefined })
  })
}

const rage: ApplyFeature = (hero) => {
  const { level, armor } = hero
  const isMindless = hasFeature(hero, 6, 'Mindless Rage')
  const raging = effect('Raging', {
    needsSource: 'able',
    until: ITS_NEXT_END,
    triggers: (['attacks', 'forcesSave'] as const).map((on) => ({
      on,
      when: [ON_OWN_TURN, LAPSING],
      steps: [EXTEND],
    })),
    resists: WEAPON_DAMAGE,
    hindrances: ['noSpells'],
    conditionImmune: isMindless ? MINDLESS : undefined,
    rolls: [
      { on: ['damage'], bonus: flat(rageDamage(level)), when: [BY_STRENGTH] },
      { on: ['check', 'save'], score: 'str', edge: 'advantage' },
      ...(hasFeature(hero, 3, 'Primal Knowledge') ? primalChecks(hero) : []),
    ],
  })
  const pounce: Step[] = hasFeature(hero, 7, 'Instinctive Pounce')
    ? [{ do: 'move', gait: 'speed', distance: 'half' }]
    : []
  if (armor?.weight === 'heavy') return { missing: ['It can’t rage in heavy armour.'] }
  return {
    ...bonusAction(
      raging,
      ...(isMindless
        ? MINDLESS.map((condition): Step => ({ do: 'cure', conditions: [condition] }))
        : []),
      ...pounce,
    ),
    variants: [{ name: 'Keep raging', free: true, when: [LAPSING], steps: [EXTEND] }],
    uses: { count: byLevel(level, { 1: 2, 3: 3, 6: 4 }) },
    when: [not(having('Raging'))],
  }
}

const RECKLESS = effect('Reckless', {
  until: ITS_NEXT_START,
  rolls: [advantageOn('attack', { when: [BY_STRENGTH] }), advantageOn('attacked')],
})

function brutalStrike(name: string, ...steps: Step[]): Variant {
  const triggers: Trigger[] = [
    {
      on: 'hits',
      when: [{ is: 'forgoneAdvantage' }],
      target: OTHER,
      steps: [extra(d(1, 10)), afterwards(...steps)],
    },
    endsOn('hits'),
    endsOn('misses'),
  ]
  return {
    name,
    steps: [
      effect(name, {
        until: THIS_TURN,
        rolls: [{ on: ['attack'], edge: 'forgo', when: [BY_STRENGTH] }],
        triggers,
      }),
    ],
  }
}

export const BARBARIAN: HeroClass = {
  name: 'Barbarian',
  hitDie: 12,
  priorities: ['str', 'dex', 'con', 'wis', 'cha', 'int'],
  saves: ['str', 'con'],
  skills: ['athletics', 'perception'],
  armor: 'medium',
  weapons: ['Greataxe', 'Javelin'],
  martial: () => true,
  feats: [[1, 'Savage Attacker']],
  features: [
    [1, 'Rage', rage],
    [1, 'Unarmored Defense', unarmoredDefense('con')],
    [1, 'Weapon Mastery', weaponMastery({ 1: 2, 4: 3, 10: 4 })],
    [2, 'Danger Sense', grants({ rolls: [advantageOn('save', { score: 'dex', when: [ABLE] })] })],
    [
      2,
      'Reckless Attack',
      () => ({
        cost: 'free',
        when: [{ is: 'fresh', self: true }, not(having('Reckless'))],
        steps: [RECKLESS],
      }),
    ],
    [
      3,
      'Frenzy',
      ({ level }) => ({
        uses: ONCE_A_TURN,
        grants: {
          triggers: [
            {
              on: 'hits',
              when: [BY_STRENGTH, ON_OWN_TURN, having('Raging'), having('Reckless')],
              steps: [extra(d(rageDamage(level), 6))],
            },
          ],
        },
      }),
    ],
    [
      3,
      'Primal Knowledge',
      builtIn('Uses Strength for Acrobatics, Perception and Stealth while it rages.'),
    ],
    [5, 'Extra Attack', extraAttack],
    [5, 'Fast Movement', tenFeetFaster],
    [6, 'Mindless Rage', () => ({ builtIn: 'Can’t be charmed or frightened while it rages.' })],
    [7, 'Feral Instinct', grants({ rolls: [advantageOn('initiative')] })],
    [
      7,
      'Instinctive Pounce',
      () => ({ builtIn: 'Moves up to half its speed as it starts to rage.' }),
    ],
    [
      9,
      'Brutal Strike',
      () => ({
        cost: 'free',
        uses: ONCE_A_TURN,
        when: [having('Reckless')],
        variants: [
          brutalStrike(
            'Hamstring Blow',
            effect('Hamstrung', { speed: -15, until: YOUR_NEXT_START }),
          ),
          brutalStrike(
            'Forceful Blow',
            { do: 'push', feet: 15 },
            { ...(MOVE_HALF_SPEED_SAFELY as MoveStep), toward: 'foe' },
          ),
        ],
      }),
    ],
    [
      10,
      'Retaliation',
      ({ plan }) => ({
        cost: 'reaction',
        on: 'damaged',
        when: [{ is: 'foe' }, { is: 'within', feet: 5 }, not({ is: 'dead' })],
        steps: [
          {
            do: 'use',
            options: [
              ...WEAPONS.filter(
                (weapon) =>
                  !has(weapon, 'ranged') &&
                  (plan.weapons ?? BARBARIAN.weapons).includes(weapon.name),
              ).map(({ name }) => name),
              'Unarmed Strike',
            ],
            sameTarget: true,
          },
        ],
      }),
    ],
  ],
}
