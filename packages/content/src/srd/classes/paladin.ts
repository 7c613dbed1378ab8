import type { Variant } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { EffectSpec } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Condition } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import {
  afterwards,
  ally,
  END,
  effect,
  emanation,
  endsOn,
  flat,
  foe,
  having,
  heal,
  MINUTE,
  madeWith,
  not,
  SELF,
  save,
} from '../../builders.ts'
import {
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
  freeCasting,
  HALF_PREPARED,
  SPELLCASTING,
  weaponMastery,
} from '../common.ts'

/** A Cleric's is another resource. */
export const DIVINITY = '{paladinDivinity}'
const HANDS = 'Lay On Hands'

const LAY_ON_HANDS = feature(1, HANDS, {
  cost: 'bonus',
  target: ally(5),
  resources: [{ name: HANDS, count: formula('5 * level') }],
  variants: [
    ...[1, 5, 10, 15, 20, 30, 40, 50, 75, 100].map((amount) =>
      onlyIf<Variant>(`${amount} <= 5 * level`, {
        name: `${HANDS} (${amount})`,
        spends: spend(HANDS, amount),
        steps: [heal(flat(amount))],
      }),
    ),
    {
      name: `${HANDS} (poison)`,
      spends: spend(HANDS, 5),
      steps: [{ do: 'cure', conditions: ['poisoned'] }],
    },
  ],
  missing: ['It heals by set amounts, and not by any number of points.'],
})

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
      zone: { shape: emanation(10), side: 'allies', inside },
      // Another stat block takes the feature away.
      triggers: [{ on: 'newStatBlock', when: [not(having(name))], steps: [END] }],
    }),
  ]
  return granting(level, name, {
    triggers: [
      { on: 'fightStart', steps },
      ...(['turnStart', 'anyTurnEnd', 'healed', 'newStatBlock'] as const).map((on) => ({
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
    ],
  },
  values: {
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
    { level: 2, name: 'Fighting Style', feat: 'Defense' },
    freeCasting(2, "Paladin's Smite", 'Divine Smite', 1),
    feature(3, 'Channel Divinity', {
      resources: [{ name: DIVINITY, count: byLevel({ 3: 2, 11: 3 }) }],
      missing: ['Divine Sense finds no hidden creature.'],
    }),
    abilityScoreImprovement(),
    EXTRA_ATTACK,
    notPlayed(5, 'Faithful Steed', 'No steed comes.'),
    granting(6, 'Aura of Protection', {
      rolls: [{ on: ['save'], bonus: flat('=max(1, cha)'), aura: 10 }],
    }),
    feature(9, 'Abjure Foes', {
      cost: 'action',
      magical: true,
      spends: spend(DIVINITY),
      target: foe(60, { count: formula('max(1, modifier)') }),
      steps: [save('wis', '=dc', [ABJURED])],
    }),
    auraAgainst(10, 'Aura of Courage', 'frightened'),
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

export const DEVOTION: Subclass = {
  name: 'Oath of Devotion',
  class: 'Paladin',
  features: [
    changing(3, 'Oath of Devotion Spells', {
      prepared: upToLevel({
        3: ['Protection from Evil and Good', 'Shield of Faith'],
        5: ['Aid', 'Zone of Truth'],
        9: ['Beacon of Hope', 'Dispel Magic'],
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
  ],
}
