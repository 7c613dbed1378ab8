import type { Variant } from '@encounter-lab/rules-5e/schema/ability.ts'
import { slotPool } from '@encounter-lab/rules-5e/schema/castings.ts'
import type { EffectSpec } from '@encounter-lab/rules-5e/schema/effect.ts'
import { ABLE } from '@encounter-lab/rules-5e/schema/standard.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { Condition } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import {
  afterwards,
  d,
  damage,
  END,
  effect,
  emanation,
  endsOn,
  flat,
  foe,
  having,
  MINUTE,
  madeWith,
  not,
  ofType,
  SELF,
  save,
  YOUR_NEXT_START,
} from '../../builders.ts'
import {
  advantageOn,
  bonusAction,
  builtIn,
  changing,
  ending,
  feature,
  granting,
  notPlayed,
  ON_OWN_TURN,
  ONCE_A_TURN,
  spend,
  upToLevel,
} from '../../feature-builders.ts'
import { byLevel, formula, onlyIf } from '../../packs/placeholders.ts'
import type { Feature, HeroClass, Subclass } from '../../packs/schema.ts'
import {
  abilityScoreImprovement,
  EXTRA_ATTACK,
  epicBoon,
  fightingStyle,
  freeCasting,
  HALF_PREPARED,
  restorable,
  SPELLCASTING,
  weaponMastery,
} from '../common.ts'
import { LAY_ON_HANDS, RESTORING_TOUCH } from './lay-on-hands.ts'

/** A Cleric's is another resource. */
export const DIVINITY = '{paladinDivinity}'

const AURA_FEET = formula('paladinAura')

const MAY_BE_ABLE_AGAIN = ['recovers', 'anyTurnEnd', 'healed'] as const

/** Raised again whenever the paladin is able and has lost it. */
function auraAgainst(level: number, name: string, condition: Condition): Feature {
  const inside: EffectSpec = {
    name: `In the ${name}`,
    quiet: true,
    tied: true,
    conditionImmune: [condition],
  }
  const aura = `${name}, raised`
  const steps = [
    effect(aura, {
      quiet: true,
      needsSource: 'able',
      zone: { shape: emanation(AURA_FEET), side: 'allies', inside },
      // Another stat block takes the feature away.
      triggers: [{ on: 'newStatBlock', when: [not(having(name))], steps: [END] }],
    }),
  ]
  return granting(level, name, {
    triggers: [
      { on: 'fightStart', steps },
      ...(['turnStart', ...MAY_BE_ABLE_AGAIN, 'newStatBlock'] as const).map((on) => ({
        on,
        when: [not(having(aura))],
        steps,
      })),
    ],
  })
}

const ABJURED = effect('Abjured', {
  conditions: ['frightened'],
  blockedByImmunityTo: 'frightened',
  hindrances: ['actionOrBonus', 'moveOrAct'],
  until: MINUTE,
  triggers: [endsOn('damaged')],
})

export const PALADIN: HeroClass = {
  name: 'Paladin',
  hitDie: 10,
  saves: ['wis', 'cha'],
  training: { armor: ['light', 'medium', 'heavy', 'shield'], martial: true },
  multiclassTraining: { armor: ['light', 'medium', 'shield'], martial: true },
  primary: ['str', 'cha'],
  usual: {
    priorities: ['str', 'cha', 'con', 'wis', 'dex', 'int'],
    skills: ['athletics', 'medicine'],
    armor: 'heavy',
    shield: true,
    weapons: ['Longsword', 'Javelin'],
    supplies: ["Healer's Kit", 'Holy Water'],
    feat: 'Savage Attacker',
  },
  subclass: 'Oath of Devotion',
  magic: {
    score: 'cha',
    progression: 'half',
    prepared: HALF_PREPARED,
    cantrips: [],
    spells: [
      'Bless',
      'Cure Wounds',
      'Divine Favor',
      'Command',
      'Searing Smite',
      'Shining Smite',
      'Lesser Restoration',
      'Revivify',
      'Magic Weapon',
      ...[
        'Heroism',
        'Death Ward',
        'Banishment',
        'Greater Restoration',
        'Aura of Life',
        'Dispel Evil and Good',
      ],
    ],
  },
  values: {
    paladinAura: "=has('Aura Expansion') ? 30 : 10",
    paladinDivinity: onlyIf<string>(
      "levelIn('Cleric') >= 2",
      'Channel Divinity (Paladin)',
      'Channel Divinity',
    ),
  },
  features: [
    SPELLCASTING,
    LAY_ON_HANDS,
    weaponMastery({ 1: 2 }),
    fightingStyle(
      2,
      'Defense',
      changing(2, 'Blessed Warrior', { prepared: ['Guidance', 'Sacred Flame'] }),
    ),
    freeCasting(2, "Paladin's Smite", 'Divine Smite', 1),
    feature(3, 'Channel Divinity', {
      resources: [{ name: DIVINITY, count: byLevel({ 3: 2, 11: 3 }) }],
      missing: ['Divine Sense finds no hidden creature.'],
    }),
    abilityScoreImprovement(),
    EXTRA_ATTACK,
    notPlayed(5, 'Faithful Steed', 'No steed comes.'),
    granting(6, 'Aura of Protection', {
      rolls: [{ on: ['save'], bonus: flat('=max(1, cha)'), aura: AURA_FEET }],
    }),
    feature(9, 'Abjure Foes', {
      cost: 'action',
      magical: true,
      spends: spend(DIVINITY),
      target: foe(60, { count: formula('max(1, modifier)') }),
      steps: [save('wis', '=dc', [ABJURED])],
    }),
    auraAgainst(10, 'Aura of Courage', 'frightened'),
    {
      ...builtIn(
        11,
        'Radiant Strikes',
        'Its Melee weapons and Unarmed Strikes deal 1d8 radiant damage more.',
      ),
      weaponChange: onlyIf('!weapon.ranged', { parts: [{ dice: d(1, 8), type: 'radiant' }] }),
    },
    RESTORING_TOUCH,
    builtIn(18, 'Aura Expansion', 'Its auras reach 30 feet.'),
    epicBoon('Truesight'),
  ],
}

const SACRED = 'Sacred light'
const IS_SACRED: Test = { is: 'weaponUnder', names: [SACRED], self: true }

/** It is offered with each attack of the Attack action that is made with a Melee weapon, for that weapon. */
const IMBUE: Variant = {
  name: 'Sacred Weapon',
  on: 'attacking',
  magical: true,
  when: [
    ON_OWN_TURN,
    madeWith('handheld'),
    { is: 'heldWeapon' },
    { is: 'swung', tags: ['handheld'], self: true },
    not(IS_SACRED),
  ],
  target: SELF,
  uses: ONCE_A_TURN,
  spends: spend(DIVINITY),
  steps: [
    effect(SACRED, {
      onWeapon: true,
      whenDropped: [],
      glow: 40,
      rolls: [{ on: ['attack'], bonus: flat('=max(1, cha)') }],
      // A weapon that is thrown is no longer carried.
      triggers: [
        { on: 'hits', when: [{ is: 'ranged' }], steps: [afterwards(END)] },
        { on: 'misses', when: [{ is: 'ranged' }], steps: [END] },
      ],
    }),
  ],
}

/** An effect with a part that is in the aura, which is inactive only while the Paladin is incapacitated. */
function imbuingAura(name: string, spec: Partial<EffectSpec>, part: EffectSpec): Step[] {
  const raise = effect(part.name, { ...part, quiet: true, tied: true, needsSource: 'able' })
  const triggers = MAY_BE_ABLE_AGAIN.map((on) => ({
    on,
    when: [ABLE, not(having(part.name))],
    steps: [raise],
  }))
  return [effect(name, { ...spec, triggers }), raise]
}

const SHELTER: EffectSpec = {
  name: 'Sheltering aura',
  zone: {
    shape: emanation(AURA_FEET),
    side: 'allies',
    inside: { name: 'Sheltered by the aura', quiet: true, tied: true, benefits: ['halfCover'] },
  },
}

const SMITE_OF_PROTECTION = granting(15, 'Smite of Protection', {
  triggers: [
    {
      on: 'hasCast',
      when: [{ is: 'by', names: ['Divine Smite'] }],
      steps: imbuingAura('Protective aura', { until: YOUR_NEXT_START }, SHELTER),
    },
  ],
})

const NIMBUS = 'Nimbus'
const SUNLIGHT: EffectSpec = {
  name: 'Sunlit aura',
  glow: AURA_FEET,
  glowBright: AURA_FEET,
  sunlight: true,
}

const HOLY_NIMBUS = feature(
  20,
  'Holy Nimbus',
  restorable('Holy Nimbus', 'level 5 slot', spend(slotPool(5)), {
    ...bonusAction(
      ...imbuingAura(
        NIMBUS,
        {
          rolls: [advantageOn('save', { when: [ABLE, ofType('fiend', 'undead')] })],
          zone: {
            shape: emanation(AURA_FEET),
            side: 'foes',
            when: [ABLE],
            on: ['start'],
            steps: [damage(flat('=cha + proficiency'), 'radiant')],
          },
        },
        SUNLIGHT,
      ),
    ),
    when: [not(having(NIMBUS))],
    variants: [ending('Holy Nimbus', NIMBUS)],
  }),
)

export const DEVOTION: Subclass = {
  name: 'Oath of Devotion',
  class: 'Paladin',
  features: [
    changing(3, 'Oath of Devotion Spells', {
      prepared: upToLevel({
        3: ['Protection from Evil and Good', 'Shield of Faith'],
        5: ['Aid', 'Zone of Truth'],
        9: ['Beacon of Hope', 'Dispel Magic'],
        13: ['Freedom of Movement', 'Guardian of Faith'],
        17: ['Commune', 'Flame Strike'],
      }),
    }),
    {
      ...feature(3, 'Sacred Weapon', {
        cost: 'free',
        variants: [IMBUE, ending('Sacred Weapon', SACRED)],
      }),
      weaponChange: onlyIf('weapon.melee', { or: { types: ['radiant'], when: IS_SACRED } }),
    },
    auraAgainst(7, 'Aura of Devotion', 'charmed'),
    SMITE_OF_PROTECTION,
    HOLY_NIMBUS,
  ],
}
