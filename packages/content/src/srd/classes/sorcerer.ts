import type { Variant } from '@encounter-lab/rules-5e/schema/ability.ts'
import { slotPool } from '@encounter-lab/rules-5e/schema/castings.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import { effect, flat, having, MINUTE, not } from '../../builders.ts'
import { spellNamed } from '../../spells/book.ts'
import { unarmoredDefense } from '../common.ts'
import type { ApplyFeature } from '../feature.ts'
import { hasFeature, heading, NONCOMBAT } from '../feature.ts'
import type { Hero, HeroClass } from '../hero.ts'
import { advantageOn, bonusAction, hasLeft, spend } from '../hero.ts'
import {
  addToDamage,
  alwaysPrepared,
  isClassSpell,
  slotLevelsOf,
  spellcasting,
  spellsUpTo,
} from '../spellcasting.ts'
import { METAMAGIC, POINTS } from './metamagic.ts'

const DRACONIC_SPELLS = {
  3: ['Alter Self', 'Chromatic Orb', 'Command', "Dragon's Breath"],
  5: ['Fear', 'Fly'],
  7: ['Arcane Eye', 'Charm Monster'],
  9: ['Legend Lore', 'Summon Dragon'],
}

const SLOT_PRICES = [2, 3, 5, 6, 7]

/** The spells that it has from outside its class gain nothing. */
function innateMagic(hero: Hero): Step {
  const subclass = hasFeature(hero, 'Draconic Spells')
    ? spellsUpTo(hero.level, DRACONIC_SPELLS)
    : []
  const names = [...new Set([...hero.chosen, ...hero.innate])].filter((name) => {
    const spell = spellNamed(name)
    return spell && !isClassSpell(hero, spell) && !subclass.includes(name)
  })
  const when: Test[] = names.length > 0 ? [not({ is: 'by', names })] : []
  return effect('Innate magic', {
    until: MINUTE,
    rolls: [
      { on: ['dc'], bonus: flat(1), when: [{ is: 'spell' }, ...when] },
      advantageOn('attack', { when: [{ is: 'spell' }, ...when] }),
    ],
  })
}

const fontOfMagic: ApplyFeature = (hero) => {
  const { level } = hero
  return {
    cost: 'bonus',
    resources: [{ name: POINTS, count: level }],
    variants: slotLevelsOf(hero).flatMap((slot): Variant[] => [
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
  spellChanges.push((usage) => (usage.spell ? addToDamage(usage, caster.modifier, 'fire') : usage))
  return {
    grants: { resists: ['fire'] },
    builtIn: `Adds ${caster.modifier} to one roll of a spell’s fire damage, as its affinity is with fire.`,
    missing: [
      'It adds nothing to damage that comes after the casting, or that was Transmuted to fire.',
    ],
  }
}

export const SORCERER: HeroClass = {
  name: 'Sorcerer',
  hitDie: 6,
  priorities: ['cha', 'dex', 'con', 'wis', 'int', 'str'],
  saves: ['con', 'cha'],
  skills: [],
  armorTraining: [],
  weapons: ['Dagger'],
  feats: [[1, 'Magic Initiate (Cleric)']],
  magic: {
    score: 'cha',
    progression: 'full',
    prepared: [2, 4, 6, 7, 9, 10, 11, 12, 14, 15],
    cantrips: ['Fire Bolt', 'Ray of Frost', 'Shocking Grasp', 'Light'],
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
    [1, 'Spellcasting', spellcasting],
    [
      1,
      'Innate Sorcery',
      (hero) => ({
        ...bonusAction(innateMagic(hero)),
        uses: { count: 2 },
        when: [not(having('Innate magic'))],
      }),
    ],
    ...heading(2, 'Metamagic'),
    [2, 'Font of Magic', fontOfMagic],
    [5, 'Sorcerous Restoration', NONCOMBAT],
    [
      7,
      'Sorcery Incarnate',
      (hero) => ({
        ...bonusAction(innateMagic(hero)),
        spends: spend(POINTS, 2),
        when: [not(having('Innate magic')), not(hasLeft('Innate Sorcery'))],
        missing: ['A spell takes one Metamagic option at most.'],
      }),
    ],
    ...heading(3, 'Draconic Sorcery', [
      [3, 'Draconic Resilience', draconicResilience],
      [3, 'Draconic Spells', alwaysPrepared(DRACONIC_SPELLS)],
      [6, 'Elemental Affinity', elementalAffinity],
    ]),
  ],
}
