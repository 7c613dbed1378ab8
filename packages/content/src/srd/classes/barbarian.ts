import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { Trigger } from '@encounter-lab/rules-5e/schema/effect.ts'
import { ABLE } from '@encounter-lab/rules-5e/schema/standard.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import { SKILL_SCORES } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import {
  area,
  d,
  END,
  effect,
  emanation,
  extra,
  flat,
  having,
  ITS_NEXT_END,
  ITS_NEXT_START,
  MINUTE,
  madeWith,
  not,
  provided,
  SELF,
  save,
  saveEnds,
  THIS_TURN,
  WEAPON_DAMAGE,
} from '../../builders.ts'
import {
  advantageOn,
  bonusAction,
  builtIn,
  dcBy,
  feature,
  granting,
  hasLeft,
  ON_OWN_TURN,
  ONCE_A_TURN,
  spend,
} from '../../feature-builders.ts'
import { UNARMED_OPTIONS } from '../../heroes/wielded.ts'
import { byLevel, formula, onlyIf } from '../../packs/placeholders.ts'
import type { HeroClass, Subclass } from '../../packs/schema.ts'
import {
  abilityScoreImprovement,
  EXTRA_ATTACK,
  epicBoon,
  raisedTo25,
  restorable,
  unarmoredDefense,
  weaponMastery,
} from '../common.ts'
import { BRUTAL_STRIKE, IMPROVED_BRUTAL_STRIKE } from './brutal-strike.ts'

const BY_STRENGTH = madeWith('strength')
const RAGING = 'Raging'
/** Frenzy needs the Rage to come before the turn's first attack. */
const LATE_RAGE = 'a Rage that began after its first attack'
const EXTEND: Step = { do: 'extend', name: RAGING }
const MINDLESS = ['charmed', 'frightened'] as const

/** As Strength checks, these have the Rage's Advantage too. It keeps a score that is higher. */
const PRIMAL_CHECKS = (['acrobatics', 'perception', 'stealth'] as const).map((skill) => {
  const gain = `str - ${SKILL_SCORES[skill]}`
  return onlyIf(
    `has('Primal Knowledge') && ${gain} >= 0`,
    advantageOn('check', {
      skill,
      bonus: onlyIf(`${gain} > 0`, flat(`=${gain}`)),
      leastTotal: onlyIf("has('Indomitable Might')", formula('scores.str')),
    }),
  )
})

const IS_LAPSING: Test = { is: 'lapsing', names: [RAGING], self: true }

const IS_PERSISTENT = "has('Persistent Rage')"

const ENDS_IF_UNCONSCIOUS = (['threatened', 'anyTurnEnd'] as const).map(
  (on): Trigger => ({ on, when: [{ is: 'condition', conditions: ['unconscious'] }], steps: [END] }),
)

const RAGES = byLevel({ 1: 2, 3: 3, 6: 4, 12: 5, 17: 6 })

const RAGE: Partial<Ability> = {
  ...bonusAction(
    effect(RAGING, {
      needsSource: onlyIf<'standing' | 'able'>(IS_PERSISTENT, 'standing', 'able'),
      until: onlyIf(`!${IS_PERSISTENT}`, ITS_NEXT_END),
      triggers: onlyIf(IS_PERSISTENT, ENDS_IF_UNCONSCIOUS),
      resists: WEAPON_DAMAGE,
      hindrances: ['noSpells'],
      conditionImmune: onlyIf("has('Mindless Rage')", MINDLESS),
      rolls: [
        {
          on: ['damage'],
          bonus: flat('=rageDamage'),
          when: [BY_STRENGTH, not({ is: 'hasDamaged' })],
        },
        { on: ['check', 'save'], score: 'str', edge: 'advantage' },
        ...PRIMAL_CHECKS,
      ],
    }),
    ...MINDLESS.map((one) =>
      onlyIf<Step>("has('Mindless Rage')", { do: 'cure', conditions: [one] }),
    ),
    onlyIf(
      "has('Frenzy')",
      provided(
        [{ is: 'swung', tags: ['weapon', 'unarmed'], self: true }],
        [effect(LATE_RAGE, { quiet: true, until: THIS_TURN })],
      ),
    ),
    onlyIf("has('Instinctive Pounce')", { do: 'move', gait: 'speed', distance: 'half' }),
  ),
  resources: [{ name: 'Rage', count: RAGES }],
  spends: spend('Rage'),
  when: [not(having(RAGING))],
  variants: onlyIf(`!${IS_PERSISTENT}`, [
    { name: 'Extend Rage', spends: [], when: [IS_LAPSING], steps: [EXTEND] },
  ]),
  grants: onlyIf(`!${IS_PERSISTENT}`, {
    triggers: (['attacks', 'forcesSave'] as const).map((on) => ({
      on,
      when: [ON_OWN_TURN, { is: 'foe' }, IS_LAPSING],
      target: SELF,
      steps: [EXTEND],
    })),
  }),
}

const RECKLESS = effect('Reckless', {
  until: ITS_NEXT_START,
  rolls: [advantageOn('attack', { when: [BY_STRENGTH] }), advantageOn('attacked')],
})

const RELENTLESS = 'Relentless Rage'
/** The next would be at DC 50. */
const RELENTLESS_TRIES = 8

const RELENTLESS_RAGE = feature(11, RELENTLESS, {
  uses: { count: RELENTLESS_TRIES },
  missing: onlyIf("has('Relentless Endurance')", ['Relentless Endurance is always used first.']),
  grants: {
    triggers: [
      {
        on: 'dropping',
        when: [having(RAGING), not({ is: 'massive' })],
        target: SELF,
        steps: Array.from({ length: RELENTLESS_TRIES }, (_, earlier) => {
          const left = RELENTLESS_TRIES - 1 - earlier
          return provided(
            [...(left > 0 ? [hasLeft(RELENTLESS, left)] : []), not(hasLeft(RELENTLESS, left + 1))],
            [
              save('con', 10 + 5 * earlier, [], {
                success: [{ do: 'resetHp', hp: formula('2 * level') }],
              }),
            ],
          )
        }),
      },
    ],
  },
})

export const BARBARIAN: HeroClass = {
  name: 'Barbarian',
  hitDie: 12,
  saves: ['str', 'con'],
  training: { armor: ['light', 'medium', 'shield'], martial: true },
  multiclassTraining: { armor: ['shield'], martial: true },
  usual: {
    priorities: ['str', 'dex', 'con', 'wis', 'cha', 'int'],
    skills: ['athletics', 'perception'],
    armor: 'medium',
    weapons: ['Greataxe', 'Javelin'],
    supplies: ["Healer's Kit"],
    feat: 'Savage Attacker',
  },
  subclass: 'Path of the Berserker',
  values: { rageDamage: byLevel({ 1: 2, 9: 3, 16: 4 }) },
  features: [
    feature(
      1,
      'Rage',
      onlyIf("armor != 'heavy'", RAGE, { builtIn: 'Can’t rage in heavy armour.' }),
    ),
    unarmoredDefense('con'),
    weaponMastery({ 1: 2, 4: 3, 10: 4 }, [formula<string>('meleeWeapons')]),
    granting(2, 'Danger Sense', { rolls: [advantageOn('save', { score: 'dex', when: [ABLE] })] }),
    feature(2, 'Reckless Attack', {
      cost: 'free',
      when: [{ is: 'yetToAttack', self: true }, not(having('Reckless'))],
      steps: [RECKLESS],
    }),
    {
      ...builtIn(
        3,
        'Primal Knowledge',
        'Has one more skill. In a Rage it uses Strength for Acrobatics, Perception and Stealth.',
      ),
      changes: { skills: { count: 1, among: ['perception', 'athletics'] } },
    },
    abilityScoreImprovement(),
    EXTRA_ATTACK,
    feature(
      5,
      'Fast Movement',
      onlyIf<Partial<Ability>>(
        "armor != 'heavy'",
        { grants: { speed: 10 } },
        { builtIn: 'Adds nothing to its speed in heavy armour.' },
      ),
    ),
    granting(7, 'Feral Instinct', { rolls: [advantageOn('initiative')] }),
    builtIn(7, 'Instinctive Pounce', 'Moves up to half its speed as it starts to rage.'),
    BRUTAL_STRIKE,
    RELENTLESS_RAGE,
    IMPROVED_BRUTAL_STRIKE,
    feature(15, 'Persistent Rage', {
      builtIn: 'Its Rage needs no extending, and ends early only if it falls unconscious.',
      uses: { count: 1 },
      grants: {
        triggers: [
          {
            on: 'fightStart',
            when: [not(hasLeft('Rage', RAGES))],
            steps: [{ do: 'regain', pool: 'Rage', amount: RAGES }],
          },
        ],
      },
    }),
    granting(18, 'Indomitable Might', {
      rolls: [{ on: ['check', 'save'], score: 'str', leastTotal: formula('scores.str') }],
    }),
    epicBoon('Irresistible Offense'),
    raisedTo25('Primal Champion', 'str', 'con'),
  ],
}

const INTIMIDATED = effect('Intimidated', {
  conditions: ['frightened'],
  until: MINUTE,
  triggers: [saveEnds('wis', dcBy('str'))],
})

export const BERSERKER: Subclass = {
  name: 'Path of the Berserker',
  class: 'Barbarian',
  features: [
    feature(3, 'Frenzy', {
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
            steps: [extra(d('=rageDamage', 6))],
          },
        ],
      },
    }),
    builtIn(
      6,
      'Mindless Rage',
      'Can’t be charmed or frightened while it rages, and a Rage ends both.',
    ),
    feature(10, 'Retaliation', {
      cost: 'reaction',
      on: 'damaged',
      when: [{ is: 'foe' }, { is: 'within', feet: 5 }, not({ is: 'dead' })],
      steps: [{ do: 'use', options: ['=meleeWeapons', ...UNARMED_OPTIONS], sameTarget: true }],
    }),
    feature(
      14,
      'Intimidating Presence',
      restorable('Intimidating Presence', 'Rage', spend('Rage'), {
        ...bonusAction(save('wis', dcBy('str'), [INTIMIDATED])),
        target: area(emanation(30), undefined, { side: 'foes' }),
      }),
    ),
  ],
}
