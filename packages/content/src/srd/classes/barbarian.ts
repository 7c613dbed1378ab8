import type { Ability, Variant } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { Trigger } from '@encounter-lab/rules-5e/schema/effect.ts'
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
import {
  advantageOn,
  bonusAction,
  builtIn,
  feature,
  granting,
  MOVE_HALF_SPEED_SAFELY,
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
  unarmoredDefense,
  weaponMastery,
} from '../common.ts'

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
    advantageOn('check', { skill, bonus: onlyIf(`${gain} > 0`, flat(`=${gain}`)) }),
  )
})

const IS_LAPSING: Test = { is: 'lapsing', names: [RAGING], self: true }

const RAGE: Partial<Ability> = {
  ...bonusAction(
    effect(RAGING, {
      needsSource: 'able',
      until: ITS_NEXT_END,
      resists: WEAPON_DAMAGE,
      hindrances: ['noSpells'],
      conditionImmune: onlyIf("has('Mindless Rage')", MINDLESS),
      rolls: [
        { on: ['damage'], bonus: flat('=rageDamage'), when: [BY_STRENGTH] },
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
  resources: [{ name: 'Rage', count: byLevel({ 1: 2, 3: 3, 6: 4, 12: 5, 17: 6 }) }],
  spends: spend('Rage'),
  when: [not(having(RAGING))],
  variants: [{ name: 'Extend Rage', spends: [], when: [IS_LAPSING], steps: [EXTEND] }],
  grants: {
    triggers: (['attacks', 'forcesSave'] as const).map((on) => ({
      on,
      when: [ON_OWN_TURN, { is: 'foe' }, IS_LAPSING],
      target: SELF,
      steps: [EXTEND],
    })),
  },
}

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
    feature(9, 'Brutal Strike', {
      cost: 'free',
      uses: ONCE_A_TURN,
      when: [having('Reckless')],
      variants: [
        brutalStrike('Hamstring Blow', effect('Hamstrung', { speed: -15, until: YOUR_NEXT_START })),
        brutalStrike(
          'Forceful Blow',
          { do: 'push', feet: 15 },
          { ...(MOVE_HALF_SPEED_SAFELY as MoveStep), toward: 'target' },
        ),
      ],
    }),
  ],
}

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
  ],
}
