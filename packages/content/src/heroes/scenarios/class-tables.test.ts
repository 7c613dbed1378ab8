// The figures of the SRD's class tables, at each level from 1 to 20.

import { allSteps } from '@encounter-lab/rules-5e/schema/walk.ts'
import { CompiledCreature } from '@encounter-lab/rules-5e/state/compiled-creature.ts'
import { describe, expect, test } from 'vitest'
import { BUILT_IN } from '../../packs/built-in.ts'
import { CLASSES } from '../../srd/pack.ts'
import { buildHero } from '../build.ts'
import { takenClassesOf } from '../classes.ts'
import { featuresOf } from '../features.ts'
import { WEAPONS } from '../gear.ts'
import { usualSpellsOf } from '../spell-lists.ts'

/** For each level, a digit for the slots of each spell level. */
const FULL =
  '2 3 42 43 432 433 4331 4332 43331 43332 433321 433321 4333211 4333211 43332111 43332111 433321111 433331111 433332111 433332211'
const HALF = '2 2 3 3 42 42 43 43 432 432 433 433 4331 4331 4332 4332 43331 43331 43332 43332'

// A feature that comes again is listed at its first level.
// biome-ignore format: a table
const TABLES = {
  Barbarian: {
    features: { 1: 'Rage, Unarmored Defense, Weapon Mastery', 2: 'Danger Sense, Reckless Attack', 3: 'Primal Knowledge', 4: 'Ability Score Improvement', 5: 'Extra Attack, Fast Movement', 7: 'Feral Instinct, Instinctive Pounce', 9: 'Brutal Strike', 11: 'Relentless Rage', 13: 'Improved Brutal Strike', 15: 'Persistent Rage', 18: 'Indomitable Might', 19: 'Epic Boon', 20: 'Primal Champion' },
    subclass: [3, 6, 10, 14],
    columns: {
      'Rages': [2, 2, 3, 3, 3, 4, 4, 4, 4, 4, 4, 5, 5, 5, 5, 5, 6, 6, 6, 6],
      'Rage Damage': [2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3, 4, 4, 4, 4, 4],
      'Weapon Mastery': [2, 2, 2, 3, 3, 3, 3, 3, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4],
    },
  },
  Bard: {
    features: { 1: 'Bardic Inspiration, Spellcasting', 2: 'Expertise, Jack of All Trades', 4: 'Ability Score Improvement', 5: 'Font of Inspiration', 7: 'Countercharm', 10: 'Magical Secrets', 18: 'Superior Inspiration', 19: 'Epic Boon', 20: 'Words of Creation' },
    subclass: [3, 6, 14],
    columns: {
      'Bardic Die': [6, 6, 6, 6, 8, 8, 8, 8, 8, 10, 10, 10, 10, 10, 12, 12, 12, 12, 12, 12],
      'Prepared Spells': [4, 5, 6, 7, 9, 10, 11, 12, 14, 15, 16, 16, 17, 17, 18, 18, 19, 20, 21, 22],
    },
    slots: FULL,
  },
  Cleric: {
    features: { 1: 'Spellcasting, Divine Order', 2: 'Channel Divinity', 4: 'Ability Score Improvement', 5: 'Sear Undead', 7: 'Blessed Strikes', 10: 'Divine Intervention', 14: 'Improved Blessed Strikes', 19: 'Epic Boon', 20: 'Greater Divine Intervention' },
    subclass: [3, 6, 17],
    columns: {
      'Channel Divinity': [0, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 4, 4, 4],
      'Prepared Spells': [4, 5, 6, 7, 9, 10, 11, 12, 14, 15, 16, 16, 17, 17, 18, 18, 19, 20, 21, 22],
    },
    slots: FULL,
  },
  Druid: {
    features: { 1: 'Spellcasting, Druidic, Primal Order', 2: 'Wild Shape, Wild Companion', 4: 'Ability Score Improvement', 5: 'Wild Resurgence', 7: 'Elemental Fury', 15: 'Improved Elemental Fury', 18: 'Beast Spells', 19: 'Epic Boon', 20: 'Archdruid' },
    subclass: [3, 6, 10, 14],
    columns: {
      'Wild Shape': [0, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 4, 4, 4, 4],
      'Prepared Spells': [4, 5, 6, 7, 9, 10, 11, 12, 14, 15, 16, 16, 17, 17, 18, 18, 19, 20, 21, 22],
    },
    slots: FULL,
  },
  Fighter: {
    features: { 1: 'Fighting Style, Second Wind, Weapon Mastery', 2: 'Action Surge, Tactical Mind', 4: 'Ability Score Improvement', 5: 'Extra Attack, Tactical Shift', 9: 'Indomitable, Tactical Master', 11: 'Two Extra Attacks', 13: 'Studied Attacks', 19: 'Epic Boon', 20: 'Three Extra Attacks' },
    subclass: [3, 7, 10, 15, 18],
    columns: {
      'Second Wind': [2, 2, 2, 3, 3, 3, 3, 3, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4],
      'Weapon Mastery': [3, 3, 3, 4, 4, 4, 4, 4, 4, 5, 5, 5, 5, 5, 5, 6, 6, 6, 6, 6],
    },
  },
  Monk: {
    features: { 1: 'Martial Arts, Unarmored Defense', 2: "Monk's Focus, Unarmored Movement, Uncanny Metabolism", 3: 'Deflect Attacks', 4: 'Ability Score Improvement, Slow Fall', 5: 'Extra Attack, Stunning Strike', 6: 'Empowered Strikes', 7: 'Evasion', 9: 'Acrobatic Movement', 10: 'Heightened Focus, Self-Restoration', 13: 'Deflect Energy', 14: 'Disciplined Survivor', 15: 'Perfect Focus', 18: 'Superior Defense', 19: 'Epic Boon', 20: 'Body and Mind' },
    subclass: [3, 6, 11, 17],
    columns: {
      'Martial Arts': [6, 6, 6, 6, 8, 8, 8, 8, 8, 8, 10, 10, 10, 10, 10, 10, 12, 12, 12, 12],
      'Focus Points': [0, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20],
      'Unarmored Movement': [0, 10, 10, 10, 10, 15, 15, 15, 15, 20, 20, 20, 20, 25, 25, 25, 25, 30, 30, 30],
    },
  },
  Paladin: {
    features: { 1: 'Lay On Hands, Spellcasting, Weapon Mastery', 2: "Fighting Style, Paladin's Smite", 3: 'Channel Divinity', 4: 'Ability Score Improvement', 5: 'Extra Attack, Faithful Steed', 6: 'Aura of Protection', 9: 'Abjure Foes', 10: 'Aura of Courage', 11: 'Radiant Strikes', 14: 'Restoring Touch', 18: 'Aura Expansion', 19: 'Epic Boon' },
    subclass: [3, 7, 15, 20],
    columns: {
      'Channel Divinity': [0, 0, 2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3],
      'Prepared Spells': [2, 3, 4, 5, 6, 6, 7, 7, 9, 9, 10, 10, 11, 11, 12, 12, 14, 14, 15, 15],
    },
    slots: HALF,
  },
  Ranger: {
    features: { 1: 'Spellcasting, Favored Enemy, Weapon Mastery', 2: 'Deft Explorer, Fighting Style', 4: 'Ability Score Improvement', 5: 'Extra Attack', 6: 'Roving', 9: 'Expertise', 10: 'Tireless', 13: 'Relentless Hunter', 14: "Nature's Veil", 17: 'Precise Hunter', 18: 'Feral Senses', 19: 'Epic Boon', 20: 'Foe Slayer' },
    subclass: [3, 7, 11, 15],
    columns: {
      'Favored Enemy': [2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 6],
      'Prepared Spells': [2, 3, 4, 5, 6, 6, 7, 7, 9, 9, 10, 10, 11, 11, 12, 12, 14, 14, 15, 15],
    },
    slots: HALF,
  },
  Rogue: {
    features: { 1: "Expertise, Sneak Attack, Thieves' Cant, Weapon Mastery", 2: 'Cunning Action', 3: 'Steady Aim', 4: 'Ability Score Improvement', 5: 'Cunning Strike, Uncanny Dodge', 7: 'Evasion, Reliable Talent', 11: 'Improved Cunning Strike', 14: 'Devious Strikes', 15: 'Slippery Mind', 18: 'Elusive', 19: 'Epic Boon', 20: 'Stroke of Luck' },
    subclass: [3, 9, 13, 17],
    columns: {
      'Sneak Attack': [1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 10, 10],
    },
  },
  Sorcerer: {
    features: { 1: 'Spellcasting, Innate Sorcery', 2: 'Font of Magic, Metamagic', 4: 'Ability Score Improvement', 5: 'Sorcerous Restoration', 7: 'Sorcery Incarnate', 19: 'Epic Boon', 20: 'Arcane Apotheosis' },
    subclass: [3, 6, 14, 18],
    columns: {
      'Sorcery Points': [0, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20],
      'Prepared Spells': [2, 4, 6, 7, 9, 10, 11, 12, 14, 15, 16, 16, 17, 17, 18, 18, 19, 20, 21, 22],
    },
    slots: FULL,
  },
  Warlock: {
    features: { 1: 'Eldritch Invocations, Pact Magic', 2: 'Magical Cunning', 4: 'Ability Score Improvement', 9: 'Contact Patron', 11: 'Mystic Arcanum', 19: 'Epic Boon', 20: 'Eldritch Master' },
    subclass: [3, 6, 10, 14],
    columns: {
      'Eldritch Invocations': [1, 3, 3, 3, 5, 5, 6, 6, 7, 7, 7, 8, 8, 8, 9, 9, 9, 10, 10, 10],
      'Prepared Spells': [2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 11, 11, 12, 12, 13, 13, 14, 14, 15, 15],
    },
    slots: '1 2 02 02 002 002 0002 0002 00002 00002 00003 00003 00003 00003 00003 00003 00004 00004 00004 00004',
  },
  Wizard: {
    features: { 1: 'Spellcasting, Ritual Adept, Arcane Recovery', 2: 'Scholar', 4: 'Ability Score Improvement', 5: 'Memorize Spell', 18: 'Spell Mastery', 19: 'Epic Boon', 20: 'Signature Spells' },
    subclass: [3, 6, 10, 14],
    columns: {
      'Prepared Spells': [4, 5, 6, 7, 9, 10, 11, 12, 14, 15, 16, 16, 17, 18, 19, 21, 22, 23, 24, 25],
    },
    slots: FULL,
  },
}

const LEVELS = Array.from({ length: 20 }, (_, at) => at + 1)
const MELEE_WEAPONS = WEAPONS.slice(0, 7).map(({ name }) => name)

const abilityOf = ({ sheet }, name) => sheet.abilities.find((ability) => ability.name === name)
const stepOf = (hero, name, kind) =>
  allSteps(abilityOf(hero, name)).find((step) => step.do === kind)
const uses =
  (resource) =>
  ({ pools }) =>
    pools.find(({ name }) => name === resource)?.count ?? 0

const COLUMNS = {
  Rages: uses('Rage'),
  'Rage Damage': (hero) => stepOf(hero, 'Rage', 'effect').effect.rolls[0].bonus.bonus,
  'Weapon Mastery': (hero) =>
    abilityOf(hero, 'Weapon Mastery').builtIn.split('with its').length - 1,
  'Bardic Die': (hero) => stepOf(hero, 'Bardic Inspiration', 'boost').dice.sides,
  'Prepared Spells': ({ plan }) =>
    usualSpellsOf(takenClassesOf(plan, BUILT_IN)[0], BUILT_IN).length,
  'Channel Divinity': uses('Channel Divinity'),
  'Wild Shape': uses('Wild Shape'),
  'Second Wind': uses('Second Wind'),
  'Martial Arts': (hero) => stepOf(hero, 'Unarmed Strike', 'damage').parts[0].dice.sides,
  'Focus Points': uses('Focus Points'),
  'Unarmored Movement': (hero) => abilityOf(hero, 'Unarmored Movement')?.grants.speed ?? 0,
  'Favored Enemy': uses('Favored Enemy'),
  'Sneak Attack': (hero) => stepOf(hero, 'Sneak Attack', 'extra').dice.count,
  'Sorcery Points': uses('Sorcery Points'),
  'Eldritch Invocations': ({ features }) =>
    features.filter(({ parent }) => parent?.name === 'Eldritch Invocations').length,
}

const slotsOf = (hero) =>
  LEVELS.slice(0, 9)
    .map((level) => uses(`Level ${level} slots`)(hero))
    .join('')
    .replace(/0+$/, '')

describe.each(CLASSES.map(({ name }) => name))('%s', (name) => {
  const { features, subclass, columns, slots } = TABLES[name]
  const heroes = LEVELS.map((level) => {
    // Spells take most of the time of a build, and no column goes by those on the sheet.
    const plan = {
      class: name,
      level,
      weapons: MELEE_WEAPONS,
      spells: [],
      without: ['Divine Intervention'],
    }
    const sheet = buildHero(plan)
    return { plan, sheet, features: featuresOf(plan), pools: new CompiledCreature(sheet, []).pools }
  })

  test('gains each feature at its level', () => {
    const gained = heroes.map((hero, at) =>
      hero.features
        .filter(
          ({ kind, parent, since, feature }) =>
            kind === 'class' && !parent && !feature.class && since === at + 1,
        )
        .map((one) => one.name)
        .sort(),
    )
    expect(gained).toEqual(LEVELS.map((level) => features[level]?.split(', ').sort() ?? []))
  })

  test('gains the features of its subclass at their levels', () => {
    const levels = heroes
      .at(-1)
      .features.flatMap(({ parent, since }) => (parent?.feature.class ? since : []))
    expect([...new Set(levels)]).toEqual(subclass)
  })

  test.each(Object.keys(columns))('has the column %s', (column) =>
    expect(heroes.map(COLUMNS[column])).toEqual(columns[column]),
  )

  test('has the slots and the Proficiency Bonus', () => {
    expect(heroes.map(slotsOf).join(' ').trim()).toBe(slots ?? '')
    expect(heroes.map(({ sheet }) => sheet.proficiency).join('')).toBe('22223333444455556666')
  })
})
