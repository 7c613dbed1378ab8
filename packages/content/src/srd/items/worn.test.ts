// Armour, shields, and whatever else works by being worn.

import { allScores } from '@encounter-lab/testing/arena.ts'
import { expect, test } from 'vitest'
import { effect, flat, save } from '../../builders.ts'
import { buildHero } from '../../heroes/build.ts'
import { climbs, hurts, inflicts } from '../../heroes/scenarios/arena.test.support.ts'
import {
  AS_MAGIC,
  AS_SPELL,
  creature,
  defences,
  owner,
  scenarios,
  trial,
  WIZARD,
  zapping,
} from './items.test.support.ts'
import { RESISTED_TYPES } from './parts.ts'

const status = (items, A) => trial(items, { A }).get('A').status
const poisoning = inflicts('poisoned', 15, 'con')
const attacked = (fight, weapon = 'Sword', face = 10, target = 'A') =>
  fight.turnOf('e').roll(face).use('e', weapon, target)

// biome-ignore format: a table
test.each(Object.entries({
  '+1 Leather Armor': 12, '+3 Plate Armor': 21, '+1 Shield': 13, '+3 Shield': 15, 'Demon Armor (Plate)': 19,
  'Red Dragon Scale Mail': 15, 'Dwarven Plate': 20, 'Elven Chain': 14, 'Glamoured Studded Leather': 13,
  'Shield of the Cavalier': 14, 'Bracers of Defense': 12, 'Cloak of Protection': 11, 'Ring of Protection': 11,
  'Ioun Stone of Protection': 11, 'Scarab of Protection': 11, 'Robe of the Archmagi': 15, 'Staff of Power': 12,
}))('%s makes an AC of 10 into %i', (item, ac) => {
  expect(status(item, /Robe|Staff/.test(item) ? WIZARD : { shield: undefined }).armorClass).toBe(ac)
})

test.each([
  ['Bracers of Defense', { armor: 'Leather Armor' }, 11],
  ['Bracers of Defense', { shield: true }, 12],
  ['Robe of the Archmagi', { ...WIZARD, armor: 'Leather Armor' }, 11],
  ['+1 Shield', { shield: undefined, weapons: ['Maul'] }, 10],
])('%s adds nothing beside %o', (item, A, ac) => {
  expect(status(item, A).armorClass).toBe(ac)
})

test('a magic shield takes the place of the usual weapons that need both hands', () => {
  const { abilities, shield } = buildHero({ class: 'Fighter', level: 1, items: ['+1 Shield'] })
  expect([shield, abilities.filter(({ weapon }) => weapon).map(({ name }) => name)]).toEqual([
    true,
    ['Longsword', 'Javelin'],
  ])
})

test.each([
  ...RESISTED_TYPES.flatMap((type) =>
    ['Armor', 'Ring'].map((kind) => [`${kind} of Resistance (${type})`, { [type]: 5 }]),
  ),
  ...Object.entries({
    Black: 'acid',
    Blue: 'lightning',
    Brass: 'fire',
    Bronze: 'lightning',
    Copper: 'acid',
    Gold: 'fire',
    Green: 'poison',
    Red: 'fire',
    Silver: 'cold',
    White: 'cold',
  }).map(([dragon, type]) => [`${dragon} Dragon Scale Mail`, { [type]: 5 }]),
  ['Armor of Invulnerability', { bludgeoning: 5, piercing: 5, slashing: 5 }],
  ['Armor of Vulnerability (Piercing)', { bludgeoning: 20, piercing: 5, slashing: 20 }],
  ['Belt of Dwarvenkind', { poison: 5 }],
  ['Boots of the Winterlands', { cold: 5 }],
  ['Brooch of Shielding', { force: 5 }],
  ['Cloak of Arachnida', { poison: 5 }],
  ['Helm of Brilliance', { fire: 5 }],
  ['Periapt of Proof against Poison', { poison: 0 }],
  ['Ring of Warmth', { cold: 8 }],
  ['Ring of Fire Elemental Command', { fire: 0 }],
])('%s makes 10 damage into %o', (item, taken) => {
  expect(defences(item)).toEqual(taken)
})

// biome-ignore format: a table
test.each([
  ['Amulet of Health', 'con', 10, 19], ['Amulet of Health', 'con', 20, 20], ['Gauntlets of Ogre Power', 'str', 10, 19],
  ['Headband of Intellect', 'int', 10, 19], ['Belt of Dwarvenkind', 'con', 10, 12], ['Belt of Dwarvenkind', 'con', 19, 20],
  ...Object.entries({ Hill: 21, Frost: 23, Stone: 23, Fire: 25, Cloud: 27, Storm: 29 }).flatMap(([giant, str]) =>
    ['Belt', 'Potion'].map((kind) => [`${kind} of ${giant} Giant Strength`, 'str', 10, str])),
  ...Object.entries({ Agility: 'dex', Fortitude: 'con', Insight: 'wis', Intellect: 'int', Leadership: 'cha', Strength: 'str' }).map(
    ([kind, score]) => [`Ioun Stone of ${kind}`, score, 19, 20]),
  ['Manual of Bodily Health', 'con', 20, 22], ['Manual of Gainful Exercise', 'str', 29, 30], ['Manual of Quickness of Action', 'dex', 20, 22],
  ['Tome of Clear Thought', 'int', 20, 22], ['Tome of Leadership and Influence', 'cha', 20, 22], ['Tome of Understanding', 'wis', 20, 22],
])('%s makes a %s of %i into %i', (item, score, from, to) => {
  const scores = { ...allScores(10), [score]: from }
  expect(buildHero(owner(item, { scores })).scores).toEqual({ ...scores, [score]: to })
})

test.each([
  ['Cloak of Protection', 1],
  ['Ring of Protection', 1],
  ['Luckstone', 1],
  ['Robe of Stars', 1],
  ['Staff of Power', 2],
])('%s adds %i to a save', (item, bonus) => {
  expect(
    trial(item, { A: WIZARD, e: zapping(poisoning) })
      .zap()
      .last('save').bonus,
  ).toBe(bonus)
})

// biome-ignore format: a table
test.each([
  ['Belt of Dwarvenkind', poisoning, {}, inflicts('blinded'), {}],
  ['Necklace of Adaptation', poisoning, {}, inflicts('blinded'), {}],
  ['Periapt of Health', poisoning, {}, inflicts('blinded'), {}],
  ...['Mantle of Spell Resistance', 'Scarab of Protection', 'Ring of Spell Turning', 'Staff of the Magi'].map((item) => [item, poisoning, AS_SPELL, poisoning, AS_MAGIC]),
  ...['Spellguard Shield', 'Robe of the Archmagi'].map((item) => [item, poisoning, AS_MAGIC, poisoning, {}]),
])('%s gives advantage on the saves that it names, and on no others', (item, step, cause, otherStep, otherCause) => {
  const edge = (e) => trial(item, { A: { ...WIZARD, shield: undefined }, e }).zap().last('save').advantage
  expect([edge(zapping(step, cause)), edge(zapping(otherStep, otherCause))]).toEqual([item, null])
})

test.each([
  ...['Boots of Elvenkind', 'Cloak of Elvenkind', 'Cloak of the Bat'].map((item) => [
    item,
    'stealth',
  ]),
  ...[
    'Eyes of the Eagle',
    'Robe of Eyes',
    'Sentinel Shield',
    'Rod of Alertness',
    'Ioun Stone of Awareness',
  ].map((item) => [item, 'perception']),
])('%s gives advantage on %s', (item, skill) => {
  const fight = trial(item, { A: { shield: undefined } })
  expect([fight.check(skill).advantage, fight.check('athletics').advantage]).toEqual([item, null])
})

test.each(['Sentinel Shield', 'Rod of Alertness', 'Ioun Stone of Awareness'])(
  '%s gives advantage on initiative',
  (item) => {
    expect(trial(item, { A: { shield: undefined } }).initiative().A).toBe(item)
  },
)

test.each(['Gloves of Swimming and Climbing', 'Slippers of Spider Climbing', 'Cloak of Arachnida'])(
  '%s doubles a climb',
  (item) => {
    expect([climbs(owner([])), climbs(owner(item))]).toEqual([15, 30])
  },
)

const SHIELDED = { shield: undefined }

scenarios({
  'Adamantine Armor (Breastplate)': {
    'makes a critical hit a normal one': (item) =>
      expect(attacked(trial(item), 'Sword', 20).blow()).toEqual(['1d8+3 slashing']),
  },
  'Armor of Invulnerability': {
    'is a Metal Shell once a day': (item) => {
      expect(defences(item, (fight) => fight.use('A', 'Metal Shell'))).toEqual({
        bludgeoning: 0,
        piercing: 0,
        slashing: 0,
      })
      expect(trial(item).use('A', 'Metal Shell').left('A', 'Metal Shell')).toBe(0)
    },
  },
  'Armor of Vulnerability (Piercing)': {
    'loses its curse to a cure': (item) => {
      const e = zapping([{ do: 'cure', conditions: [], greater: true }, hurts(10, 'slashing')])
      expect(trial(item, { e }).zap().lost('A')).toBe(10)
    },
  },
  'Demon Armor': {
    'gives claws': (item) => {
      const fight = trial(item).hit('Unarmed Strike')
      expect([fight.last().bonus, fight.blow()]).toEqual([3, ['1d8+1 slashing']])
    },
    'hampers against demons': (item) => {
      const fight = trial(item, { e: zapping(poisoning, { types: ['fiend', 'demon'] }) })
        .hit('Club')
        .zap()
      expect([
        fight.last().disadvantage,
        fight.last('save').disadvantage,
        trial(item).hit('Club').last().disadvantage,
      ]).toEqual([item, item, null])
    },
  },
  'Red Dragon Scale Mail': {
    'helps against a dragon’s breath': (item) => {
      const fight = trial(item, { e: 'Blue Dragon Wyrmling' }).use('e', 'Lightning Breath', {
        x: 0.5,
        y: 0.5,
        z: 0.5,
      })
      expect([
        fight.last('save').advantage,
        trial(item, { e: zapping(poisoning, { types: ['dragon'] }) })
          .zap()
          .last('save').advantage,
      ]).toEqual([item, null])
    },
  },
  'Elven Chain': {
    'needs no training': (item) => {
      const untrained = (items) =>
        buildHero(owner(items, { ...WIZARD, armor: 'Chain Shirt' })).abilities.some(
          ({ name }) => name === 'Chain Shirt',
        )
      expect([untrained([]), untrained(item)]).toEqual([true, false])
    },
  },
  'Mithral Plate': {
    'needs no Strength, and is quiet': (item) => {
      const effects = (items) => {
        const fight = trial(items, { A: { armor: 'Plate Armor' } })
        return [fight.get('A').speed, fight.check('stealth').disadvantage]
      }
      expect([effects([]), effects(item)]).toEqual([
        [20, 'Plate Armor'],
        [30, null],
      ])
    },
  },
  'Plate Armor of Etherealness': {
    'takes its wearer out of reach, once': (item) => {
      const fight = trial(item).use('A', 'Turn ethereal')
      expect(fight.refusal('e', fight.choice('e', 'Sword', 'A'))).toBeDefined()
      expect([
        fight.use('A', 'End Etherealness').get('A').flags.ethereal,
        fight.next().can('Turn ethereal'),
      ]).toEqual([false, false])
    },
  },
  'Arrow-Catching Shield': {
    'is 2 better against shots': (item) => {
      const lost = (drawing, weapon, face) =>
        attacked(trial(item, { A: SHIELDED, drawing }), weapon, face).lost('A')
      expect([lost('A..e', 'Bow', 9), lost('A..e', 'Bow', 10), lost('Ae', 'Sword', 8)]).toEqual([
        0, 1, 4,
      ])
    },
    'takes a shot for a neighbour': (item) => {
      const lost = (drawing) => {
        const fight = trial(item, { A: SHIELDED, B: creature({ hp: 5 }), drawing })
        return [attacked(fight, 'Bow', 19, 'B').lost('A'), fight.lost('B')]
      }
      expect([lost('AB..e'), lost('A.B..e')]).toEqual([
        [1, 0],
        [0, 1],
      ])
    },
  },
  'Shield of Missile Attraction': {
    'draws shots within 10 feet, and halves them': (item) => {
      const fight = trial(item, { A: SHIELDED, drawing: 'A.B..e' })
        .turnOf('e')
        .roll(19)
        .show(6, 6)
        .use('e', 'Bow', 'B')
      expect([fight.lost('A'), fight.lost('B')]).toEqual([3, 0])
    },
  },
  'Shield of the Cavalier': {
    bashes: (item) => {
      const fight = trial(item, { A: SHIELDED }).hit('Forceful Bash')
      expect([fight.blow(), fight.conditions('e'), fight.get('e').x]).toEqual([
        ['2d6+2 force'],
        ['prone'],
        3,
      ])
    },
  },
  'Spellguard Shield': {
    'hampers spell attacks': (item) => {
      const ray = { do: 'attack', bonus: 0, range: 60, hit: [] }
      const edge = (cause) =>
        trial(item, { A: SHIELDED, drawing: 'A..e', e: zapping(ray, cause) })
          .zap()
          .last().disadvantage
      expect([edge(AS_SPELL), edge({})]).toEqual([item, null])
    },
  },
  'Belt of Dwarvenkind': {
    'gives darkvision, but only Constitution to a dwarf': (item) => {
      const dwarf = buildHero(owner(item, { species: 'Dwarf', without: [] }))
      expect([
        status(item).senses.darkvision,
        dwarf.scores.con,
        dwarf.abilities.find(({ name }) => name === item).grants,
      ]).toEqual([60, 12, undefined])
    },
  },
  'Boots of Speed': {
    'double the speed and hamper opportunity attacks, until they are clicked again': (item) => {
      const fight = trial(item, { drawing: '...Ae' }).use('A', item).move('A', 0, 0)
      expect([
        fight.get('A').speed,
        fight.last().disadvantage,
        fight.next().use('A', 'Click the heels again').get('A').speed,
      ]).toEqual([60, item, 30])
    },
  },
  'Boots of Striding and Springing': {
    'keep the speed in heavy armour': (item) =>
      expect(status(item, { armor: 'Plate Armor' })).toMatchObject({ walk: 30, jump: 30 }),
  },
  'Boots of the Winterlands': {
    'cross deep snow': (item) => {
      const moved = (items) =>
        trial(items, { drawing: 'A~~....e', map: { ground: 'snow' } })
          .move('A', 3, 0)
          .get('A').feetMoved
      expect([moved([]), moved(item)]).toEqual([25, 15])
    },
  },
  'Bracers of Archery': {
    'train with bows, and add to their damage': (item) => {
      const shot = (weapon) =>
        trial(item, {
          A: { ...WIZARD, scores: { ...allScores(10), dex: 13 }, weapons: [weapon] },
          drawing: 'A..e',
        }).hit(weapon)
      expect([shot('Longbow').last().bonus, shot('Longbow').lost(), shot('Sling').lost()]).toEqual([
        3, 4, 2,
      ])
    },
  },
  'Brooch of Shielding': {
    'stops Magic Missile': (item) => {
      const e = zapping(hurts(10, 'force'), {
        ability: { spell: { name: 'Magic Missile', level: 1 } },
      })
      expect(trial(item, { e }).zap().lost('A')).toBe(0)
    },
  },
  'Cloak of Displacement': {
    'hampers attacks, but not between damage and the next turn': (item) => {
      const fight = trial(item, { drawing: 'fAe' }).turnOf('e').roll(19, 19).use('e', 'Sword', 'A')
      expect(fight.last().disadvantage).toBe(item)
      expect([
        fight.use('f', 'Sword', 'A').last().disadvantage,
        attacked(fight.turnOf('A')).last().disadvantage,
      ]).toEqual([null, item])
    },
    'fails at a speed of 0': (item) => {
      const fight = trial(item, {
        drawing: 'fAe',
        e: zapping(effect('Stuck', { hindrances: ['noSpeed'] })),
      }).zap()
      expect(fight.use('f', 'Sword', 'A').last().disadvantage).toBe(null)
    },
  },
  'Cloak of Elvenkind': {
    'hampers a search': (item) => {
      expect(
        trial(item, { A: { hidden: true } })
          .use('e', 'Search')
          .last('check').disadvantage,
      ).toBe(item)
    },
  },
  'Gloves of Missile Snaring': {
    'lessen a shot with a free hand, but no blow': (item) => {
      const A = { scores: { ...allScores(10), dex: 14 } }
      expect(
        trial(item, { A, drawing: 'A..e' })
          .turnOf('e')
          .roll(19)
          .show(6, 6)
          .use('e', 'Bow', 'A')
          .lost('A'),
      ).toBe(3)
      expect(attacked(trial(item)).lost('A')).toBe(4)
    },
  },
  'Goggles of Night': {
    'give darkvision, or lengthen it': (item) => {
      expect(
        [status(item), status(item, { species: 'Elf', without: [] })].map(
          ({ senses }) => senses.darkvision,
        ),
      ).toEqual([60, 120])
    },
  },
  'Ioun Stone of Mastery': {
    'adds to the Proficiency Bonus': (item) => expect(trial(item).hit('Club').last().bonus).toBe(3),
  },
  Luckstone: {
    'adds to checks': (item) => expect(trial(item).check('medicine').expectedBonus).toBe(1),
  },
  'Periapt of Proof against Poison': {
    'keeps off the condition': (item) =>
      expect(
        trial(item, { e: zapping(poisoning) })
          .zap()
          .conditions('A'),
      ).toEqual([]),
  },
  'Periapt of Wound Closure': {
    'passes a death save, even on a 1': (item) => {
      const fight = trial(item, { drawing: 'AeB', e: zapping(hurts(200, 'fire')) })
        .zap()
        .turnOf('B')
        .turnOf('e')
      expect(fight.get('A')).toMatchObject({ successes: 1, failures: 0 })
    },
    'helps no other save': (item) =>
      expect(
        trial(item, { e: zapping(inflicts('poisoned', 5)) })
          .zap()
          .conditions('A'),
      ).toEqual(['poisoned']),
  },
  'Ring of Evasion': {
    'passes a failed Dexterity save for a charge': (item) => {
      const after = (score) => {
        const fight = trial(item, { e: zapping(save(score, 15, [hurts(50, 'fire')])) }).zap()
        return [fight.lost('A'), fight.left('A', item), fight.get('A').reaction]
      }
      expect([after('dex'), after('con')]).toEqual([
        [0, 2, 0],
        [50, 3, 1],
      ])
    },
    'is no help where a save that allows Dexterity is made with Strength': (item) => {
      const either = save('str', 15, [hurts(50, 'fire')], { scores: ['str', 'dex'] })
      const fight = trial(item, { e: zapping(either) }).zap()
      expect(fight.log().join()).toContain('A fails the Strength save')
      expect([fight.lost('A'), fight.left('A', item)]).toEqual([50, 3])
    },
  },
  'Ring of Feather Falling': {
    'makes a fall harmless': (item) => {
      const lost = (items) =>
        trial(items, { drawing: '_AeB', e: zapping({ do: 'push', feet: 5 }) })
          .zap()
          .lost('A')
      expect([lost([]), lost(item)]).toEqual([1, 0])
    },
  },
  'Ring of Free Action': {
    'ignores difficult terrain': (item) =>
      expect(trial(item, { drawing: 'A~~....e' }).move('A', 3, 0).get('A').feetMoved).toBe(15),
    'keeps magic from slowing or holding': (item) => {
      const hold = effect('Held', { conditions: ['paralyzed', 'restrained'], speed: -10 })
      expect(
        [AS_MAGIC, {}].map(
          (cause) =>
            trial(item, { e: zapping(hold, cause) })
              .zap()
              .get('A').speed,
        ),
      ).toEqual([30, 0])
    },
  },
  'Ring of Warmth': {
    'takes nothing off the rest of a blow': (item) => {
      const parts = [
        { dice: flat(10), type: 'piercing' },
        { dice: flat(1), type: 'cold' },
      ]
      expect(
        trial(item, { e: zapping({ do: 'damage', parts }) })
          .zap()
          .lost('A'),
      ).toBe(10)
    },
  },
  'Robe of Eyes': {
    'sees far': (item) => expect(status(item).senses).toEqual({ darkvision: 120, truesight: 120 }),
  },
  'Robe of the Archmagi': {
    'adds 2 to spell attacks and to the DC': (item) => {
      const fight = trial(item, {
        A: { ...WIZARD, spells: ['Fire Bolt', 'Charm Person'] },
        drawing: 'A..e',
      }).hit('Fire Bolt')
      expect([fight.last().bonus, fight.next().use('A', 'Charm Person', 'e').saves()]).toEqual([
        4,
        ['wis 12'],
      ])
    },
  },
  'Scarab of Protection': {
    'passes a save against Undead or Necromancy for a charge': (item) => {
      const left = (cause) =>
        trial(item, { e: zapping(poisoning, cause) })
          .zap()
          .left('A', item)
      expect([
        left({ types: ['undead'] }),
        left({ ability: { spell: { name: 'Blight', level: 4 } } }),
        left(AS_SPELL),
      ]).toEqual([11, 11, 12])
    },
    'crumbles with the last': (item) => {
      const fight = trial(item, {
        A: { spent: { [item]: 11 } },
        e: zapping(poisoning, { types: ['undead'] }),
      }).zap()
      expect([fight.conditions('A'), fight.get('A').status.armorClass]).toEqual([[], 10])
    },
  },
})
