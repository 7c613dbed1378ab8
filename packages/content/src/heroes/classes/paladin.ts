import type { Variant } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { EffectSpec, RollModifier } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Condition } from '@encounter-lab/rules-5e/schema/terms.ts'
import {
  ally,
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
import { extraAttack, fightingStyle, weaponMastery } from '../common.ts'
import type { ApplyFeature, HeroClass } from '../hero.ts'
import { grants, noncombat, notPlayed, spend } from '../hero.ts'
import { alwaysPrepared, freeCasting } from '../spellcasting.ts'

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
  }
}

const sacredWeapon: ApplyFeature = ({ modifiers, weaponChanges }) => {
  const name = 'Sacred light'
  const rolls: RollModifier[] = [{ on: ['attack'], bonus: flat(Math.max(1, modifiers.cha)) }]
  weaponChanges.push((wielded) => {
    if (!wielded.tags.includes('handheld')) return
    wielded.or = ['radiant']
    wielded.orWhen = { is: 'weaponUnder', names: [name], self: true }
  })
  return {
    cost: 'free',
    on: 'attacking',
    when: [
      madeWith('handheld'),
      { is: 'melee' },
      { is: 'swung', tags: ['handheld'], self: true },
      not({ is: 'weaponUnder', names: [name], self: true }),
    ],
    spends: spend(DIVINITY),
    target: SELF,
    steps: [effect(name, { glow: 40, rolls, onWeapon: true })],
  }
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
    }),
  ]
  return grants({
    triggers: [
      { on: 'fightStart', steps },
      { on: 'turnStart', when: [not(having(aura))], steps },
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
  weapons: ['Longsword', 'Javelin'],
  martial: () => true,
  feats: [
    [1, 'Savage Attacker'],
    [2, 'Defense'],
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
    [1, HANDS, layOnHands],
    [1, 'Weapon Mastery', weaponMastery({ 1: 2 })],
    [2, 'Fighting Style', fightingStyle],
    [2, "Paladin's Smite", (hero) => freeCasting(hero, 'Divine Smite', "Paladin's Smite")],
    [3, DIVINITY, () => ({ resources: [{ name: DIVINITY, count: 2 }] })],
    [
      3,
      'Oath of Devotion Spells',
      alwaysPrepared({
        3: ['Protection from Evil and Good', 'Shield of Faith'],
        5: ['Aid', 'Zone of Truth'],
        9: ['Beacon of Hope', 'Dispel Magic'],
      }),
    ],
    [3, 'Divine Sense', noncombat],
    [3, 'Sacred Weapon', sacredWeapon],
    [5, 'Extra Attack', extraAttack],
    [5, 'Faithful Steed', notPlayed('There are no mounts.')],
    [
      6,
      'Aura of Protection',
      ({ modifiers }) => ({
        grants: { rolls: [{ on: ['save'], bonus: flat(Math.max(1, modifiers.cha)), aura: 10 }] },
      }),
    ],
    [7, 'Aura of Devotion', auraAgainst('Aura of Devotion', 'charmed')],
    [9, 'Abjure Foes', abjureFoes],
    [10, 'Aura of Courage', auraAgainst('Aura of Courage', 'frightened')],
  ],
}
