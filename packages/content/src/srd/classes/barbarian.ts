import type { Variant } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { RollModifier, Trigger } from '@encounter-lab/rules-5e/schema/effect.ts'
import { ABLE } from '@encounter-lab/rules-5e/schema/standard.ts'
import type { MoveStep, Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import { SKILL_SCORES } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import {
  afterwards,
  d,
  END,
  effect,
  extra,
  flat,
  having,
  ITS_NEXT_END,
  ITS_NEXT_START,
  madeWith,
  not,
  OTHER,
  provided,
  SELF,
  THIS_TURN,
  WEAPON_DAMAGE,
  YOUR_NEXT_START,
} from '../../builders.ts'
import { extraAttack, tenFeetFaster, unarmoredDefense, weaponMastery } from '../common.ts'
import type { ApplyFeature } from '../feature.ts'
import { builtIn, grants, hasFeature, heading } from '../feature.ts'
import { has } from '../gear.ts'
import type { Hero, HeroClass } from '../hero.ts'
import {
  advantageOn,
  bonusAction,
  byLevel,
  MOVE_HALF_SPEED_SAFELY,
  ON_OWN_TURN,
  ONCE_A_TURN,
  spend,
} from '../hero.ts'
import { proficiencies } from '../skills.ts'
import { meleeWeaponsOf, UNARMED_OPTIONS } from '../wielded.ts'

const BY_STRENGTH = madeWith('strength')
const rageDamage = (level: number): number => byLevel(level, { 1: 2, 9: 3 })
const RAGING = 'Raging'
/** Frenzy needs the Rage to come before the turn's first attack. */
const LATE_RAGE = 'a Rage that began after its first attack'
const EXTEND: Step = { do: 'extend', name: RAGING }
const MINDLESS = ['charmed', 'frightened'] as const

/** As Strength checks, these have the Rage's Advantage too. It keeps a score that is higher. */
function primalChecks({ modifiers }: Hero): RollModifier[] {
  return (['acrobatics', 'perception', 'stealth'] as const).flatMap((skill) => {
    const gain = modifiers.str - modifiers[SKILL_SCORES[skill]]
    return gain < 0 ? [] : advantageOn('check', { skill, ...(gain > 0 && { bonus: flat(gain) }) })
  })
}

const rage: ApplyFeature = (hero) => {
  const { level, armor } = hero
  if (armor?.weight === 'heavy') return { builtIn: 'Can’t rage in heavy armour.' }
  const isMindless = hasFeature(hero, 'Mindless Rage')
  const steps = [
    effect(RAGING, {
      needsSource: 'able',
      until: ITS_NEXT_END,
      resists: WEAPON_DAMAGE,
      hindrances: ['noSpells'],
      conditionImmune: isMindless ? MINDLESS : undefined,
      rolls: [
        { on: ['damage'], bonus: flat(rageDamage(level)), when: [BY_STRENGTH] },
        { on: ['check', 'save'], score: 'str', edge: 'advantage' },
        ...(hasFeature(hero, 'Primal Knowledge') ? primalChecks(hero) : []),
      ],
    }),
  ]
  if (isMindless) steps.push(...MINDLESS.map((one): Step => ({ do: 'cure', conditions: [one] })))
  if (hasFeature(hero, 'Frenzy'))
    steps.push(
      provided(
        [{ is: 'swung', tags: ['weapon', 'unarmed'], self: true }],
        [effect(LATE_RAGE, { quiet: true, until: THIS_TURN })],
      ),
    )
  if (hasFeature(hero, 'Instinctive Pounce'))
    steps.push({ do: 'move', gait: 'speed', distance: 'half' })
  const isLapsing: Test = { is: 'lapsing', names: [RAGING], self: true }
  return {
    ...bonusAction(...steps),
    resources: [{ name: 'Rage', count: byLevel(level, { 1: 2, 3: 3, 6: 4 }) }],
    spends: spend('Rage'),
    when: [not(having(RAGING))],
    variants: [{ name: 'Extend Rage', spends: [], when: [isLapsing], steps: [EXTEND] }],
    grants: {
      triggers: (['attacks', 'forcesSave'] as const).map((on) => ({
        on,
        when: [ON_OWN_TURN, { is: 'foe' }, isLapsing],
        target: SELF,
        steps: [EXTEND],
      })),
    },
  }
}

const primalKnowledge: ApplyFeature = (hero) => ({
  builtIn: `${proficiencies(1, ['perception', 'athletics'])(hero).builtIn} In a Rage it uses Strength for Acrobatics, Perception and Stealth.`,
})

const RECKLESS = effect('Reckless', {
  until: ITS_NEXT_START,
  rolls: [advantageOn('attack', { when: [BY_STRENGTH] }), advantageOn('attacked')],
})

const HAS_FORGONE: Test = { is: 'forgoneAdvantage' }

/** It waits for a Strength attack without Disadvantage, and ends before that attack's hit is dealt with. */
const FORGOING = effect('Forgoing Advantage', {
  quiet: true,
  until: THIS_TURN,
  rolls: [{ on: ['attack'], edge: 'forgo', when: [BY_STRENGTH] }],
  triggers: [{ on: 'attacks', when: [HAS_FORGONE], steps: [END] }],
})

function brutalStrike(name: string, ...steps: Step[]): Variant {
  const blow: Trigger = {
    on: 'hits',
    when: [HAS_FORGONE],
    target: OTHER,
    steps: [extra(d(1, 10)), afterwards(...steps)],
  }
  return { name, steps: [FORGOING, effect(name, { until: THIS_TURN, triggers: [blow] })] }
}

export const BARBARIAN: HeroClass = {
  name: 'Barbarian',
  hitDie: 12,
  priorities: ['str', 'dex', 'con', 'wis', 'cha', 'int'],
  saves: ['str', 'con'],
  skills: ['athletics', 'perception'],
  armor: 'medium',
  armorTraining: ['light', 'medium', 'shield'],
  gear: ["Healer's Kit"],
  weapons: ['Greataxe', 'Javelin'],
  martial: () => true,
  feats: [[1, 'Savage Attacker']],
  features: [
    [1, 'Rage', rage],
    [1, 'Unarmored Defense', unarmoredDefense('con')],
    [
      1,
      'Weapon Mastery',
      weaponMastery({ 1: 2, 4: 3, 10: 4 }, (_, weapon) => !has(weapon, 'ranged')),
    ],
    [2, 'Danger Sense', grants({ rolls: [advantageOn('save', { score: 'dex', when: [ABLE] })] })],
    [
      2,
      'Reckless Attack',
      () => ({
        cost: 'free',
        when: [{ is: 'yetToAttack', self: true }, not(having('Reckless'))],
        steps: [RECKLESS],
      }),
    ],
    [3, 'Primal Knowledge', primalKnowledge],
    [5, 'Extra Attack', extraAttack],
    [5, 'Fast Movement', tenFeetFaster],
    [7, 'Feral Instinct', grants({ rolls: [advantageOn('initiative')] })],
    [7, 'Instinctive Pounce', builtIn('Moves up to half its speed as it starts to rage.')],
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
            { ...(MOVE_HALF_SPEED_SAFELY as MoveStep), toward: 'target' },
          ),
        ],
      }),
    ],
    ...heading(3, 'Path of the Berserker', [
      [
        3,
        'Frenzy',
        ({ level }) => ({
          uses: ONCE_A_TURN,
          grants: {
            triggers: [
              {
                on: 'hits',
                when: [
                  BY_STRENGTH,
                  ON_OWN_TURN,
                  having(RAGING),
                  having('Reckless'),
                  not(having(LATE_RAGE)),
                ],
                steps: [extra(d(rageDamage(level), 6))],
              },
            ],
          },
        }),
      ],
      [
        6,
        'Mindless Rage',
        builtIn('Can’t be charmed or frightened while it rages, and a Rage ends both.'),
      ],
      [
        10,
        'Retaliation',
        (hero) => ({
          cost: 'reaction',
          on: 'damaged',
          when: [{ is: 'foe' }, { is: 'within', feet: 5 }, not({ is: 'dead' })],
          steps: [
            {
              do: 'use',
              options: [...meleeWeaponsOf(hero).map(({ name }) => name), ...UNARMED_OPTIONS],
              sameTarget: true,
            },
          ],
        }),
      ],
    ]),
  ],
}
