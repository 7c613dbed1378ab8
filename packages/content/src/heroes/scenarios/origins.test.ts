import { checkModifiers } from '@encounter-lab/rules-5e/queries/d20-test.ts'
import { testScenarios } from '@encounter-lab/testing/scenarios.ts'
import { expect, test } from 'vitest'
import { effect } from '../../builders.ts'
import { EPIC_BOONS } from '../../srd/epic-boons.ts'
import { FEATS } from '../../srd/feats.ts'
import { SPECIES } from '../../srd/species.ts'
import { buildHero } from '../build.ts'
import {
  abilityNames,
  at,
  can,
  fight,
  hero,
  hurts,
  inflicts,
  playedNames,
  powersOf,
  skill,
  taken,
  zapped,
  zapper,
} from './arena.test.support.ts'

const born = (species, level = 1, more = {}) => hero('Fighter', level, { species, ...more })
const having = (feat, more, level = 1) =>
  hero('Fighter', level, { feats: [feat], without: ['Weapon Mastery'], ...more })
const resists = (species, type) => () =>
  expect(taken(zapped(born(species), hurts(10, type)), 'A')).toBe(5)
const savesWell = (species, condition, score) =>
  zapped(born(species), inflicts(condition, 15, score))
    .log('save')[0]
    .includes('advantage')
const against = (species, condition) => ({
  [`gives Advantage against being ${condition}`]: () =>
    expect([savesWell(species, condition), savesWell(species, 'blinded')]).toEqual([true, false]),
})
const initiate = (list, cantrips, spell) => ({
  [`Magic Initiate (${list})`]: {
    'gives two cantrips and one free casting, and names them': () => {
      const arena = fight(having(`Magic Initiate (${list})`))
      const { abilities } = arena.get('A').sheet
      const { builtIn } = abilities.find(({ name }) => name === `Magic Initiate (${list})`)
      expect(
        [...cantrips, spell].filter(
          (one) => builtIn.includes(one) && abilities.some(({ name }) => name === one),
        ),
      ).toHaveLength(3)
      expect([
        powersOf(arena).includes(`${spell} (Magic Initiate)`),
        arena.left('A', 'Magic Initiate'),
      ]).toEqual([true, 1])
    },
  },
})

const lineage = (name, spells, more) => ({
  [name]: {
    'has its cantrip, and a free casting of a spell at levels 3 and 5': () => {
      const known = (level) =>
        spells.filter((spell) => abilityNames(born(name, level)).includes(spell)).length
      expect([2, 3, 5].map(known)).toEqual([1, 2, 3])
      expect(
        fight(born(name, 5))
          .get('A')
          .compiled.pools.filter((pool) => pool.name.includes(': '))
          .map((pool) => [pool.name.split(': ')[1], pool.count]),
      ).toEqual(spells.slice(1).map((spell) => [spell, 1]))
    },
    ...more,
  },
})
const dragonborn = Object.entries({
  acid: 'Black Copper',
  lightning: 'Blue Bronze',
  fire: 'Brass Gold Red',
  poison: 'Green',
  cold: 'Silver White',
}).flatMap(([type, colours]) =>
  colours.split(' ').map((colour) => [
    `${colour} Dragonborn`,
    {
      [`resists and breathes ${type}`]: () => {
        const arena = zapped(born(`${colour} Dragonborn`), hurts(10, type)).use(
          'A',
          'Breath Weapon (cone)',
          at(3, 0.5),
        )
        expect([taken(arena, 'A'), arena.log('damage')[1]]).toEqual([
          5,
          expect.stringContaining(type),
        ])
      },
    },
  ]),
)
const giantHit = (kind, e = {}) =>
  fight(born(`${kind} Goliath`, 1, { weapons: ['Club'], without: ['Weapon Mastery'] }), 'Ae', { e })
    .roll(15)
    .use('A', 'Club', 'e')

const NAMES = playedNames([
  ...SPECIES.flatMap(({ features }) => features),
  ...FEATS.filter((feat) => !EPIC_BOONS.includes(feat)),
])

testScenarios(NAMES, {
  Darkvision: {
    'reaches as far as the species says': () =>
      expect(
        Object.fromEntries(
          SPECIES.map(({ name }) => [
            name,
            fight(born(name)).get('A').status.senses.darkvision ?? 0,
          ]),
        ),
      ).toEqual({
        ...{ Human: 0, Dragonborn: 60, Dwarf: 120, Elf: 60, Gnome: 60 },
        ...{ Goliath: 0, Halfling: 0, Orc: 120, Tiefling: 60 },
      }),
  },
  Resourceful: {
    'rerolls one failure': () => {
      const arena = zapped(born('Human'), inflicts('poisoned'), 1, 15)
      expect([arena.conditions('A'), arena.left('A', 'Heroic Inspiration')]).toEqual([[], 0])
    },
    'rerolls a death save': () =>
      expect(
        fight(born('Human', 1, { hp: 0 }), 'AB.e')
          .roll(2, 15)
          .wait('A')
          .get('A'),
      ).toMatchObject({ successes: 1, failures: 0 }),
    'may have been spent, under either name': () => {
      for (const name of ['Heroic Inspiration', 'Resourceful'])
        expect(
          fight(born('Human', 1, { spent: { [name]: 1 } })).left('A', 'Heroic Inspiration'),
        ).toBe(0)
    },
  },
  Skillful: {
    'gives a skill': () =>
      expect(['Human', 'Orc'].map((species) => skill(fight(born(species)), 'stealth'))).toEqual([
        4, 2,
      ]),
  },
  Versatile: {
    'gives Skilled': () =>
      expect(
        [[], ['Versatile']].map(
          (without) => buildHero({ class: 'Fighter', level: 1, without }).skills.medicine,
        ),
      ).toEqual([3, undefined]),
  },
  'Draconic Ancestry': {
    'is red': () =>
      expect(
        fight(born('Dragonborn'))
          .use('A', 'Breath Weapon (line)', { x: 5, y: 0.5, z: 0 })
          .log('damage')[0],
      ).toContain('fire'),
  },
  'Breath Weapon': {
    'deals 1d10, or 2d10 from level 5, by Constitution and in place of one attack': () => {
      const breath = (level) =>
        fight(born('Dragonborn', level)).use('A', 'Breath Weapon (cone)', { x: 3, y: 0.5, z: 0 })
      const after = (arena) => [
        taken(arena),
        arena.left('A', 'Breath Weapon'),
        can(arena, 'Greatsword', 'e'),
      ]
      expect([1, 5].map(breath).map(after)).toEqual([
        [1, 1, false],
        [2, 2, true],
      ])
      expect(breath(1).log('save')[0]).toContain('DC 12')
    },
    'takes the place of one attack, and not of both': () => {
      const arena = fight(hero('Fighter', 5, { species: 'Dragonborn' })).use(
        'A',
        'Breath Weapon (cone)',
        { x: 1.5, y: 0.5, z: 0.5 },
      )
      const again = arena.choice('A', 'Breath Weapon (cone)', { x: 1.5, y: 0.5, z: 0.5 })
      expect([arena.refusal('A', again), can(arena, 'Greatsword', 'e')]).toEqual([
        'No action is left',
        true,
      ])
    },
  },
  'Damage Resistance': { 'halves fire': resists('Dragonborn', 'fire') },
  'Draconic Flight': {
    'flies at its speed': () => {
      const arena = fight(born('Dragonborn', 5), 'A..e').use('A', 'Draconic Flight')
      expect([arena.get('A').status.fly, arena.move('A', 0, 0, 4).get('A').z]).toEqual([30, 4])
    },
    'can be ended at no cost': () => {
      const arena = fight(hero('Fighter', 5, { species: 'Dragonborn' })).use('A', 'Draconic Flight')
      expect(arena.use('A', 'End Draconic Flight').get('A').status.fly).toBe(0)
    },
  },
  'Dwarven Resilience': {
    'halves poison': resists('Dwarf', 'poison'),
    ...against('Dwarf', 'poisoned'),
  },
  'Dwarven Toughness': {
    'adds a hit point a level': () =>
      expect(['Dwarf', 'Orc'].map((species) => fight(born(species, 5)).get('A').max)).toEqual([
        49, 44,
      ]),
  },
  Stonecunning: {
    'gives 60 feet of tremorsense, on stone': () => {
      const arena = fight(born('Dwarf')).use('A', 'Stonecunning')
      expect([arena.get('A').status.senses.tremorsense, arena.left('A', 'Stonecunning')]).toEqual([
        60, 1,
      ])
      expect(can(fight(born('Dwarf'), 'Ae', {}, { ground: 'grass' }), 'Stonecunning')).toBe(false)
    },
  },
  'Fey Ancestry': against('Elf', 'charmed'),
  'Elven Lineage': {
    'casts Misty Step once from level 5': () =>
      expect(
        [4, 5].map((level) => fight(born('Elf', level)).left('A', 'Elven Lineage: Misty Step')),
      ).toEqual([undefined, 1]),
  },
  'Keen Senses': {
    'gives Perception': () =>
      expect(
        ['Elf', 'Orc'].map((species) => skill(fight(hero('Wizard', 1, { species })), 'perception')),
      ).toEqual([3, 1]),
  },
  Trance: {
    'keeps off Sleep': () =>
      expect(
        ['Elf', 'Orc'].map(
          (species) =>
            fight(born(species), 'A....e', { e: hero('Wizard', 1) })
              .use('e', 'Sleep', { x: 1, y: 0, z: 0 })
              .conditions('A').length,
        ),
      ).toEqual([0, 1]),
  },
  'Gnomish Cunning': {
    'gives Advantage on mental saves': () =>
      expect(
        ['int', 'wis', 'cha', 'con'].map((score) => savesWell('Gnome', 'blinded', score)),
      ).toEqual([true, true, true, false]),
  },
  'Giant Ancestry': {
    'is that of stone': () =>
      expect(
        [[], ['Giant Ancestry']].map((without) =>
          powersOf(fight(born('Goliath', 1, { without }))).includes("Stone's Endurance"),
        ),
      ).toEqual([true, false]),
  },
  "Stone's Endurance": {
    'takes 1d12 and Constitution off damage': () => {
      const arena = zapped(born('Goliath'), hurts(10, 'fire'))
      expect([taken(arena, 'A'), arena.left('A', "Stone's Endurance")]).toEqual([7, 1])
    },
  },
  'Powerful Build': {
    'helps it escape a grapple': () =>
      expect(
        fight(born('Goliath')).use('e', 'Grapple', 'A').use('A', 'Escape').log('check')[0],
      ).toContain('advantage (Powerful Build)'),
    'does not help a check against another than its grappler': () => {
      const arena = fight(
        hero('Fighter', 1, { species: 'Goliath', conditions: ['grappled'] }),
        'Ae',
        { e: zapper({ do: 'check', skill: 'athletics', dc: 12, fail: [] }) },
      )
      expect(arena.use('e', 'Zap', 'A').log('check')[0]).not.toContain('advantage')
    },
  },
  'Large Form': {
    'makes a later Wild Shape no larger': () => {
      const A = hero('Druid', 8, { species: 'Goliath', forms: ['Brown Bear'] })
      const arena = fight(A, 'A.....e ....... .......').use('A', 'Large Form').endTurn()
      const bear = arena
        .use(
          'A',
          powersOf(arena).find((name) => name.includes('Brown Bear')),
        )
        .get('A')
      expect([bear.sheet.name, bear.span]).toEqual(['Brown Bear', 2])
    },
    'makes it Large, faster and stronger, where there is room': () => {
      const giant = fight(hero('Wizard', 5, { species: 'Goliath' }), 'A..e ....')
        .use('A', 'Large Form')
        .get('A')
      expect([giant.span, giant.speed, checkModifiers(giant, 'athletics').advantage]).toEqual([
        2,
        45,
        'Towering',
      ])
      expect(can(fight(born('Goliath', 5)), 'Large Form')).toBe(false)
    },
    'can be ended at no cost': () => {
      const arena = fight(hero('Fighter', 5, { species: 'Goliath' }), 'A..e ....').use(
        'A',
        'Large Form',
      )
      expect(arena.use('A', 'End Large Form').get('A').span).toBe(1)
    },
  },
  Brave: against('Halfling', 'frightened'),
  'Halfling Nimbleness': {
    'slips through a larger foe': () => {
      const refusal = (species) =>
        fight(born(species), 'Ae.').refusal('A', { kind: 'move', to: { x: 2, y: 0, z: 0 } })
      expect(['Halfling', 'Gnome'].map(refusal)).toEqual([undefined, 'It can’t get there'])
    },
  },
  Luck: {
    'rerolls a 1, and no 2': () =>
      expect(
        [1, 2].map((face) =>
          zapped(born('Halfling'), inflicts('poisoned'), face, 15).conditions('A'),
        ),
      ).toEqual([[], ['poisoned']]),
  },
  'Adrenaline Rush': {
    'dashes as a bonus action, for temporary hit points': () =>
      expect(fight(born('Orc')).use('A', 'Adrenaline Rush').get('A')).toMatchObject({
        speedMultiple: 2,
        temporaryHp: 2,
        action: 1,
      }),
  },
  'Relentless Endurance': {
    'leaves it at 1 hit point, unless it is killed outright': () => {
      expect(zapped(born('Orc'), hurts(23, 'fire')).get('A').hp).toBe(1)
      expect(zapped(born('Orc'), hurts(24, 'fire')).get('A').presence).toBe('dead')
    },
  },
  'Fiendish Resistance': { 'halves fire': resists('Tiefling', 'fire') },
  'Fiendish Legacy': {
    'gives Fire Bolt, then Hellish Rebuke and Darkness once each': () => {
      const known = (level) =>
        powersOf(fight(born('Tiefling', level))).flatMap(
          (name) => /^(Fire Bolt|Hellish Rebuke|Darkness)/.exec(name)?.[0] ?? [],
        )
      expect([1, 3, 5].map((level) => known(level).length)).toEqual([1, 2, 3])
    },
  },
  Alert: {
    'adds its Proficiency Bonus to initiative': () =>
      expect(fight(having('Alert')).get('A').sheet.initiative).toBe(4),
  },
  ...initiate('Cleric', ['Spare the Dying', 'Light'], 'Healing Word'),
  ...initiate('Druid', ['Starry Wisp', 'Druidcraft'], 'Healing Word'),
  ...initiate('Wizard', ['Ray of Frost', 'Light'], 'Shield'),
  'Savage Attacker': {
    'takes the better of two rolls, once a turn': () => {
      const arena = fight(having('Savage Attacker', { weapons: ['Flail'] }, 5))
      const swing = () => taken(arena.roll(15).show(8, 2, 8).use('A', 'Flail', 'e'))
      expect([swing(), swing()]).toEqual([12, 12 + 6])
    },
    'is not for the bite of a Beast form': () => {
      const arena = fight(hero('Druid', 2, { feats: ['Savage Attacker'] })).use(
        'A',
        'Wild Shape (Wolf)',
      )
      expect(taken(arena.roll(15).show(6, 1, 6).use('A', 'Bite', 'e'))).toBe(3)
    },
  },
  Skilled: {
    'gives three skills': () =>
      expect(Object.keys(fight(having('Skilled')).get('A').sheet.skills)).toHaveLength(2 + 3),
  },
  Grappler: {
    'adds 1 to Strength, in place of 2': () =>
      expect(fight(having('Grappler', {}, 4)).get('A').sheet.scores.str).toBe(18),
    'grapples with a strike that hits, and then has Advantage': () => {
      const arena = fight(having('Grappler', {}, 5))
        .roll(15)
        .use('A', 'Unarmed Strike', 'e')
      expect([taken(arena), arena.conditions('e')]).toEqual([5, ['grappled']])
      expect(arena.use('A', 'Javelin', 'e').log('strike')[1]).toContain('advantage (Grappler)')
    },
    'drags at full speed': () =>
      expect(
        fight(having('Grappler', {}, 4), 'eA......')
          .use('A', 'Grapple', 'e')
          .move('A', 7, 0)
          .get('A').x,
      ).toBe(7),
    'is not for one below level 4': () =>
      expect(powersOf(fight(hero('Fighter', 3, { feats: ['Grappler'] })))).not.toContain(
        'Grappler',
      ),
  },
  Archery: {
    'adds 2 with a Ranged weapon, and not with a thrown one': () => {
      const { abilities } = fight(having('Archery')).get('A').sheet
      expect(
        ['Longbow', 'Javelin'].map(
          (weapon) => abilities.find(({ name }) => name === weapon).steps[0].bonus,
        ),
      ).toEqual([6, 5])
    },
  },
  Defense: {
    'adds nothing once the armour is destroyed': () => {
      const corrosion = effect('Corroded armour', { hindrances: ['armorCorroded'] })
      const arena = zapped(having('Defense', { armor: 'Leather Armor' }), corrosion)
      expect(arena.get('A').status.armorClass).toBe(12)
    },
    'adds 1 in armour': () =>
      expect(
        ['Chain Mail', 'None'].map(
          (armor) => fight(having('Defense', { armor })).get('A').status.armorClass,
        ),
      ).toEqual([17, 12]),
  },
  'Great Weapon Fighting': {
    'takes a 1 as a 3, with a melee weapon in both hands': () => {
      const dealt = (weapon, drawing, shield) =>
        taken(
          fight(having('Great Weapon Fighting', { weapons: [weapon], shield }), drawing)
            .roll(15)
            .use('A', weapon, 'e'),
        )
      expect([
        dealt('Greatsword'),
        dealt('Spear'),
        dealt('Spear', 'A.e'),
        dealt('Spear', 'Ae', true),
        dealt('Longbow', 'A.e'),
      ]).toEqual([9, 6, 4, 4, 3])
    },
    'raises the dice of a smite too': () => {
      const A = hero('Paladin', 2, {
        scores: { str: 13 },
        weapons: ['Maul'],
        feats: ['Great Weapon Fighting'],
        spells: [],
      })
      expect(taken(fight(A).roll(15).use('A', 'Maul', 'e'))).toBe(4 * 3 + 1)
    },
  },
  'Two-Weapon Fighting': {
    'adds the modifier to the extra attack': () =>
      expect(
        taken(
          fight(having('Two-Weapon Fighting', { weapons: ['Club', 'Club'] }))
            .use('A', 'Club', 'e')
            .roll(15)
            .use('A', 'Club (extra attack)', 'e'),
        ),
      ).toBe(4),
  },

  ...Object.fromEntries(dragonborn),
  ...lineage('High Elf', ['Prestidigitation', 'Detect Magic', 'Misty Step']),
  ...lineage('Drow', ['Dancing Lights', 'Faerie Fire', 'Darkness'], {
    'sees 120 feet in the dark': () => expect(buildHero(born('Drow')).senses.darkvision).toBe(120),
  }),
  ...lineage('Wood Elf', ['Druidcraft', 'Longstrider', 'Pass without Trace'], {
    'walks 35 feet': () => expect(fight(born('Wood Elf')).get('A').speed).toBe(35),
  }),
  ...lineage('Infernal Tiefling', ['Fire Bolt', 'Hellish Rebuke', 'Darkness']),
  ...lineage('Abyssal Tiefling', ['Poison Spray', 'Ray of Sickness', 'Hold Person'], {
    'halves poison': resists('Abyssal Tiefling', 'poison'),
  }),
  ...lineage('Chthonic Tiefling', ['Chill Touch', 'False Life', 'Ray of Enfeeblement'], {
    'halves necrotic damage': resists('Chthonic Tiefling', 'necrotic'),
  }),
  "Cloud's Jaunt": {
    'teleports 30 feet as a bonus action': () => {
      const arena = fight(born('Cloud Goliath'))
      arena.moves.push(at(6))
      expect([
        arena.use('A', "Cloud's Jaunt").get('A'),
        arena.left('A', "Cloud's Jaunt"),
      ]).toMatchObject([{ x: 6, bonus: 0 }, 1])
    },
  },
  "Fire's Burn": {
    'adds 1d10 fire to a hit': () =>
      expect(giantHit('Fire').log('damage')[0]).toMatch(/1d10.*fire/),
  },
  "Frost's Chill": {
    'adds 1d6 cold to a hit, and takes 10 feet of speed until its next turn': () => {
      const arena = giantHit('Frost')
      expect([
        taken(arena),
        arena.get('e').speed,
        arena.endTurn().turnOf('A').get('e').speed,
      ]).toEqual([5, 20, 30])
    },
  },
  "Hill's Tumble": {
    'knocks down a Large or smaller creature that it hits': () => {
      const huge = fight(born('Hill Goliath'), 'Ae.. .... ....', { e: { sheet: { size: 'huge' } } })
        .roll(15)
        .use('A', 'Greatsword', 'e')
      expect([giantHit('Hill').conditions('e'), huge.conditions('e')]).toEqual([['prone'], []])
    },
  },
  "Storm's Thunder": {
    'answers damage from within 60 feet with 1d8 thunder': () =>
      expect(
        [11, 12].map((gap) =>
          taken(
            fight(born('Storm Goliath'), `A${'.'.repeat(gap)}e`)
              .roll(19)
              .use('e', 'Bow', 'A'),
          ),
        ),
      ).toEqual([1, 0]),
  },
  'Ability Score Improvement': {
    'is the improvement that it would have had anyway': () =>
      expect(buildHero(having('Ability Score Improvement', {}, 4)).scores).toEqual(
        buildHero(having('Alert', {}, 4)).scores,
      ),
  },
})

test('each Magic Initiate has a free casting of its own', () => {
  const arena = fight(
    hero('Fighter', 1, { feats: ['Magic Initiate (Cleric)', 'Magic Initiate (Wizard)'] }),
  )
  expect(
    arena.use('A', 'Healing Word (Magic Initiate)', 'A').left('A', 'Magic Initiate (Wizard)'),
  ).toBe(1)
})

test.each([
  ['Variant Human', 'Resourceful'],
  ['Hill Dwarf', 'Stonecunning'],
  ['Lightfoot Halfling', 'Luck'],
  ['Dark Elf', 'Drow'],
  ['Forest Gnome', 'Forest Gnome'],
  ['Gnome', 'Rock Gnome'],
])('a %s has %s', (species, feature) => expect(abilityNames(born(species))).toContain(feature))

test('a Magic Initiate without slots takes the spell of its list that it names', () =>
  expect(
    powersOf(fight(having('Magic Initiate (Wizard)', { spells: ['Magic Missile'] }))).filter(
      (name) => name.endsWith('(Magic Initiate)'),
    ),
  ).toEqual(['Magic Missile (Magic Initiate)']))
