import type { Variant } from '@encounter-lab/rules-5e/schema/ability.ts'
import { slotPool } from '@encounter-lab/rules-5e/schema/castings.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import { effect, flat, having, MINUTE, not } from '../../builders.ts'
import { hasLeft, unarmoredDefense } from '../common.ts'
import type { ApplyFeature, Hero, HeroClass } from '../hero.ts'
import { advantageOn, bonusAction, noncombat, spend } from '../hero.ts'
import { addToDamage, alwaysPrepared, slotsOf, spellsNotOfClass } from '../spellcasting.ts'
import { METAMAGIC, POINTS } from './metamagic.ts'

const SLOT_PRICES = [2, 3, 5, 6, 7]

function innateMagic(hero: Hero): Step {
  const others = spellsNotOfClass(hero)
  const when: Test[] = [
    { is: 'spell' },
    ...(others.length > 0 ? [not({ is: 'by', names: others })] : []),
  ]
  return effect('Innate magic', {
    until: MINUTE,
    rolls: [{ on: ['dc'], bonus: flat(1), when }, advantageOn('attack', { when })],
  })
}

const fontOfMagic: ApplyFeature = ({ level }) => {
  const levels = slotsOf(SORCERER.magic, level).map((_, at) => at + 1)
  return {
    cost: 'bonus',
    resources: [{ name: POINTS, count: level }],
    variants: levels.flatMap((slot): Variant[] => [
      {
        name: `Create a level ${slot} slot`,
        spends: spend(POINTS, SLOT_PRICES[slot - 1]),
        steps: [{ do: 'regain', pool: slotPool(slot), amount: 1 }],
      },
      {
        name: `Burn a level ${slot} slot`,
        cost: 'free',
        when: [not(hasLeft(POINTS, level))],
        spends: spend(slotPool(slot)),
        steps: [{ do: 'regain', pool: POINTS, amount: slot }],
      },
    ]),
  }
}

const draconicResilience: ApplyFeature = (hero) => {
  hero.sheet.hp += hero.level
  unarmoredDefense('cha')(hero)
  return {
    builtIn: `Adds ${hero.level} to its hit points, and its Charisma modifier to its AC while it wears no armour.`,
  }
}

const elementalAffinity: ApplyFeature = ({ spellChanges, caster }) => {
  spellChanges.push((usage) => addToDamage(usage, caster.modifier, 'fire'))
  return {
    grants: { resists: ['fire'] },
    builtIn: `Adds ${caster.modifier} to the fire damage of its spells.`,
  }
}

/** Its affinity is with fire. */
export const SORCERER: HeroClass = {
  name: 'Sorcerer',
  hitDie: 6,
  priorities: ['cha', 'dex', 'con', 'wis', 'int', 'str'],
  saves: ['con', 'cha'],
  skills: [],
  weapons: ['Dagger'],
  feats: [[1, 'Magic Initiate (Cleric)']],
  magic: {
    score: 'cha',
    progression: 'full',
    prepared: [2, 4, 6, 7, 9, 10, 11, 12, 14, 15],
    cantrips: ['Fire Bolt', 'Ray of Frost', 'Shocking Grasp'],
    spells: [
      ...[
        'Burning Hands',
        'Shield',
        'Magic Missile',
        'Sleep',
        'Scorching Ray',
        'Misty Step',
        'Shatter',
      ],
      ...[
        'Fireball',
        'Counterspell',
        'Haste',
        'Banishment',
        'Blight',
        'Cone of Cold',
        'Hold Monster',
        'Lightning Bolt',
      ],
    ],
  },
  options: { all: METAMAGIC, counts: [0, 2, 2, 2, 2, 2, 2, 2, 2, 4] },
  features: [
    [
      1,
      'Innate Sorcery',
      (hero) => ({
        ...bonusAction(innateMagic(hero)),
        uses: { count: 2 },
        when: [not(having('Innate magic'))],
      }),
    ],
    [2, 'Font of Magic', fontOfMagic],
    [3, 'Draconic Resilience', draconicResilience],
    [
      3,
      'Draconic Spells',
      alwaysPrepared({
        3: ['Chromatic Orb', 'Command', "Dragon's Breath"],
        5: ['Fear', 'Fly'],
        7: ['Charm Monster'],
        9: ['Summon Dragon'],
      }),
    ],
    [5, 'Sorcerous Restoration', noncombat],
    [6, 'Elemental Affinity', elementalAffinity],
    [
      7,
      'Sorcery Incarnate',
      (hero) => ({
        ...bonusAction(innateMagic(hero)),
        spends: spend(POINTS, 2),
        when: [not(hasLeft('Innate Sorcery')), not(having('Innate magic'))],
        missing: ['A spell takes one Metamagic option at most.'],
      }),
    ],
  ],
}
