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
import { extraAttack, weaponMastery } from '../common.ts'
import type { ApplyFeature } from '../feature.ts'
import { grants, heading, notPlayed } from '../feature.ts'
import type { HeroClass } from '../hero.ts'
import { ending, ON_OWN_TURN, ONCE_A_TURN, spend } from '../hero.ts'
import { alwaysPrepared, freeCasting, spellcasting } from '../spellcasting.ts'

const DIVINITY = 'Channel Divinity'
const HANDS = 'Lay On Hands'

const layOnHands: ApplyFeature = ({ level }) => {
  const amounts = [1, 5, 10, 15, 20, 30, 40, 50].filter((amount) => amount <= 5 * level)
  return {
    cost: 'bonus',
    target: ally(5),
    resources: [{ name: HANDS, count: 5 * level }],
    variants: [
      ...amounts.map(
        (amount): Variant => ({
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
  }
}

/** It is offered with each attack of the Attack action that is made with a Melee weapon, for that weapon. */
const sacredWeapon: ApplyFeature = ({ modifiers, weaponChanges }) => {
  const name = 'Sacred light'
  const isSacred: Test = { is: 'weaponUnder', names: [name], self: true }
  weaponChanges.push((wielded) => {
    if (wielded.tags.includes('handheld')) wielded.or = { types: ['radiant'], when: isSacred }
  })
  const imbue: Variant = {
    name: 'Sacred Weapon',
    on: 'attacking',
    magical: true,
    when: [
      ON_OWN_TURN,
      madeWith('handheld'),
      { is: 'heldWeapon' },
      { is: 'swung', tags: ['handheld'], self: true },
      not(isSacred),
    ],
    target: SELF,
    uses: ONCE_A_TURN,
    spends: spend(DIVINITY),
    steps: [
      effect(name, {
        onWeapon: true,
        whenDropped: [],
        glow: 40,
        rolls: [{ on: ['attack'], bonus: flat(Math.max(1, modifiers.cha)) }],
        // A weapon that is thrown is no longer carried.
        triggers: [
          { on: 'hits', when: [{ is: 'ranged' }], steps: [afterwards(END)] },
          { on: 'misses', when: [{ is: 'ranged' }], steps: [END] },
        ],
      }),
    ],
  }
  return { cost: 'free', variants: [imbue, ending('Sacred Weapon', name)] }
}

/** Raised again whenever the paladin is able and has lost it. */
function auraAgainst(name: string, condition: Condition): ApplyFeature {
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
  return grants({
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

const abjureFoes: ApplyFeature = ({ caster }) => {
  const awe = effect('Abjured', {
    conditions: ['frightened'],
    blockedByImmunityTo: 'frightened',
    hindrances: ['actionOrBonus', 'moveOrAct'],
    until: MINUTE,
    triggers: [endsOn('damaged')],
  })
  return {
    cost: 'action',
    magical: true,
    spends: spend(DIVINITY),
    target: foe(60, { count: Math.max(1, caster.modifier) }),
    steps: [save('wis', caster.dc, [awe])],
  }
}

export const PALADIN: HeroClass = {
  name: 'Paladin',
  hitDie: 10,
  priorities: ['str', 'cha', 'con', 'wis', 'dex', 'int'],
  saves: ['wis', 'cha'],
  skills: ['athletics', 'medicine'],
  armor: 'heavy',
  shield: true,
  armorTraining: ['light', 'medium', 'heavy', 'shield'],
  gear: ["Healer's Kit", 'Holy Water'],
  weapons: ['Longsword', 'Javelin'],
  martial: () => true,
  feats: [
    [1, 'Savage Attacker'],
    [2, 'Defense', 'Fighting Style'],
  ],
  magic: {
    score: 'cha',
    progression: 'half',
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
  features: [
    [1, 'Spellcasting', spellcasting],
    [1, HANDS, layOnHands],
    [1, 'Weapon Mastery', weaponMastery({ 1: 2 })],
    ...heading(2, 'Fighting Style'),
    [2, "Paladin's Smite", (hero) => freeCasting(hero, 'Divine Smite', "Paladin's Smite")],
    [
      3,
      DIVINITY,
      () => ({
        resources: [{ name: DIVINITY, count: 2 }],
        missing: ['Divine Sense finds no hidden creature.'],
      }),
    ],
    [5, 'Extra Attack', extraAttack],
    [5, 'Faithful Steed', notPlayed('No steed comes.')],
    [
      6,
      'Aura of Protection',
      ({ modifiers }) => ({
        grants: { rolls: [{ on: ['save'], bonus: flat(Math.max(1, modifiers.cha)), aura: 10 }] },
      }),
    ],
    [9, 'Abjure Foes', abjureFoes],
    [10, 'Aura of Courage', auraAgainst('Aura of Courage', 'frightened')],
    ...heading(3, 'Oath of Devotion', [
      [
        3,
        'Oath of Devotion Spells',
        alwaysPrepared({
          3: ['Protection from Evil and Good', 'Shield of Faith'],
          5: ['Aid', 'Zone of Truth'],
          9: ['Beacon of Hope', 'Dispel Magic'],
        }),
      ],
      [3, 'Sacred Weapon', sacredWeapon],
      [7, 'Aura of Devotion', auraAgainst('Aura of Devotion', 'charmed')],
    ]),
  ],
}
