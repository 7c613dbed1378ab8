import { allScores } from '@encounter-lab/testing/arena.ts'
import { expect, test } from 'vitest'
import { DISARM } from '../../builders.ts'
import { can, fight, hero, hurts, inflicts } from '../../heroes/scenarios/arena.test.support.ts'
import {
  AS_MAGIC,
  creature,
  defences,
  ofKind,
  scenarios,
  trial,
  zapping,
} from './items.test.support.ts'

const RESOLUTE = { saves: allScores(30) }
const NEEDS_MAGIC = creature({
  abilities: [
    {
      name: 'Ward',
      cost: 'passive',
      grants: { mundane: [{ types: ['slashing', 'piercing', 'bludgeoning'], immune: true }] },
    },
  ],
})

// biome-ignore format: a table
test.each([
  ['+1 Rapier', 'Rapier', 'humanoid', 15, 1, ['1d8+1 piercing']],
  ['+3 Rapier', 'Rapier', 'humanoid', 15, 3, ['1d8+3 piercing']],
  ['Berserker Axe', 'Battleaxe', 'humanoid', 15, 1, ['1d10+1 slashing']],
  ['Dagger of Venom', 'Dagger', 'humanoid', 15, 1, ['1d4+1 piercing']],
  ['Dragon Slayer Rapier', 'Rapier', 'humanoid', 15, 1, ['1d8+1 piercing']],
  ['Dragon Slayer Rapier', 'Rapier', 'dragon', 15, 1, ['1d8+1 piercing', '3d6 piercing']],
  ['Energy Bow', 'Longbow', 'humanoid', 15, 1, ['1d8+1 force']],
  ['Frost Brand Rapier', 'Rapier', 'humanoid', 15, 0, ['1d8 piercing', '1d6 cold']],
  ['Giant Slayer Rapier', 'Rapier', 'humanoid', 15, 1, ['1d8+1 piercing']],
  ['Giant Slayer Rapier', 'Rapier', 'giant', 15, 1, ['1d8+1 piercing', '2d6 piercing']],
  ['Holy Avenger Rapier', 'Rapier', 'humanoid', 15, 3, ['1d8+3 piercing']],
  ['Holy Avenger Rapier', 'Rapier', 'fiend', 15, 3, ['1d8+3 piercing', '2d10 radiant']],
  ['Holy Avenger Rapier', 'Rapier', 'undead', 15, 3, ['1d8+3 piercing', '2d10 radiant']],
  ['Luck Blade Rapier', 'Rapier', 'humanoid', 15, 1, ['1d8+1 piercing']],
  ['Mace of Disruption', 'Mace', 'humanoid', 15, 0, ['1d6 bludgeoning']],
  ['Mace of Disruption', 'Mace', 'undead', 15, 0, ['1d6 bludgeoning', '2d6 radiant']],
  ['Mace of Smiting', 'Mace', 'humanoid', 15, 1, ['1d6+1 bludgeoning']],
  ['Mace of Smiting', 'Mace', 'construct', 15, 3, ['1d6+1 bludgeoning', '+2 bludgeoning']],
  ['Mace of Smiting', 'Mace', 'humanoid', 20, 1, ['2d6+1 bludgeoning', '+7 bludgeoning']],
  ['Mace of Smiting', 'Mace', 'construct', 20, 3, ['2d6+1 bludgeoning', '+2 bludgeoning', '+14 bludgeoning']],
  ['Nine Lives Stealer Rapier', 'Rapier', 'humanoid', 15, 2, ['1d8+2 piercing']],
  ['Oil of Sharpness (Rapier)', 'Rapier', 'humanoid', 15, 3, ['1d8+3 piercing']],
  ['Quarterstaff of the Acrobat', 'Quarterstaff', 'humanoid', 15, 2, ['1d8+2 bludgeoning']],
  ['Rapier of Life Stealing', 'Rapier', 'humanoid', 19, 0, ['1d8 piercing']],
  ['Rapier of Life Stealing', 'Rapier', 'humanoid', 20, 0, ['2d8 piercing', '+15 necrotic']],
  ['Rapier of Life Stealing', 'Rapier', 'undead', 20, 0, ['2d8 piercing']],
  ['Rapier of Wounding', 'Rapier', 'humanoid', 15, 0, ['1d8 piercing', '2d6 necrotic']],
  ['Scimitar of Sharpness', 'Scimitar', 'humanoid', 20, 0, ['2d6 slashing', '+14 slashing']],
  ['Scimitar of Speed', 'Scimitar', 'humanoid', 15, 2, ['1d6+2 slashing']],
  ['Sun Blade', 'Longsword', 'humanoid', 15, 2, ['1d10+2 radiant']],
  ['Sun Blade', 'Longsword', 'undead', 15, 2, ['1d10+2 radiant', '1d8 radiant']],
  ['Vicious Rapier', 'Rapier', 'humanoid', 15, 0, ['1d8 piercing', '2d6 piercing']],
  ['Vorpal Scimitar', 'Scimitar', 'ooze', 20, 3, ['2d6+3 slashing', '+30 slashing']],
])('%s: its %s on a %s, with a %i, adds %i and deals %j', (item, weapon, type, face, plus, blow) => {
  const A = item.includes('Avenger') ? { class: 'Paladin', without: ['Weapon Mastery'] } : {}
  const fight = trial(item, { A, e: ofKind(type) }).turnOf('A').roll(face, face).use('A', weapon, 'e')
  expect([fight.last().bonus - 2, fight.blow()]).toEqual([plus, blow])
})

test('a magic weapon gets past a defence against nonmagical ones, and changes no other weapon', () => {
  const lost = (weapon) => trial('Vicious Rapier', { e: NEEDS_MAGIC }).hit(weapon).lost()
  expect([lost('Rapier'), lost('Club')]).toEqual([3, 0])
})

const BOWMAN = { A: { weapons: ['Shortbow', 'Club'] }, drawing: 'A....e' }

scenarios({
  '+2 Arrows x2': {
    'add to a shot, and are gone after a hit or a miss': (item) => {
      const fight = trial(item, BOWMAN).hit('Shortbow')
      expect([fight.last().bonus, fight.lost()]).toEqual([4, 3])
      expect(fight.next().hit('Shortbow', 1).last().bonus).toBe(4)
      expect([fight.next().hit('Shortbow').last().bonus, fight.lost()]).toEqual([2, 4])
    },
    'are magical': (item) =>
      expect(
        trial(item, { ...BOWMAN, e: NEEDS_MAGIC })
          .hit('Shortbow')
          .lost(),
      ).toBe(3),
    'do nothing for a blow': (item) => expect(trial(item).hit('Club').lost()).toBe(1),
  },
  'Arrow of Dragon Slaying': {
    'deals 6d10 more to its kind, once': (item) => {
      const fight = trial(item, { ...BOWMAN, e: ofKind('dragon') }).hit('Shortbow')
      expect([fight.saves(), fight.blow(), fight.next().hit('Shortbow').lost()]).toEqual([
        ['con 17'],
        ['6d10 force'],
        8,
      ])
    },
    'deals half after a save': (item) =>
      expect(
        trial(item, { ...BOWMAN, e: ofKind('dragon', RESOLUTE) })
          .hit('Shortbow')
          .lost(),
      ).toBe(4),
    'is kept from other kinds': (item) =>
      expect(trial(item, BOWMAN).hit('Shortbow').left('A', 'Ammunition of Dragon Slaying')).toBe(1),
  },
  'Berserker Axe': {
    'adds a hit point for each level': (item) => {
      const max = (items) => trial(items, { A: { level: 5, overrides: undefined } }).get('A').max
      expect(max(item) - max([])).toBe(5)
    },
    'hampers other weapons': (item) => {
      expect([
        trial(item).hit('Club').last().disadvantage,
        trial(item).hit('Battleaxe').last().disadvantage,
      ]).toEqual(['Curse of the Berserker Axe', null])
    },
    'turns its owner on the nearest creature': (item) => {
      const fight = trial(item, {
        drawing: 'BA....e',
        B: creature(),
        e: zapping(hurts(1, 'fire')),
      }).zap()
      expect(fight.saves()).toEqual(['wis 15'])
      expect(fight.turnOf('B').turnOf('e').entries('strike').at(-1).target.name).toBe('B')
    },
    'lets go with nobody within 60 feet': (item) => {
      const fight = trial(item, {
        drawing: `A${'.'.repeat(14)}e`,
        e: zapping(hurts(1, 'fire')),
      }).zap()
      expect([fight.get('A').flags.berserk, fight.turnOf('A').get('A').flags.berserk]).toEqual([
        true,
        false,
      ])
    },
  },
  'Dagger of Venom': {
    'poisons with its next hit, once a day': (item) => {
      const fight = trial(item, { A: { weapons: ['Club', 'Dagger'] } })
        .use('A', 'Coat the Dagger of Venom')
        .hit('Club')
      expect(fight.saves()).toEqual([])
      fight.next().hit('Dagger')
      expect([fight.saves(), fight.lost(), fight.conditions('e')]).toEqual([
        ['con 15'],
        1 + 2 + 2,
        ['poisoned'],
      ])
      expect([
        fight.next().hit('Dagger').saves().length,
        fight.can('Coat the Dagger of Venom'),
      ]).toEqual([1, false])
    },
  },
  'Defender Rapier': {
    'moves its bonus to AC until the next turn': (item) => {
      const fight = trial(item)
      fight.declined.push('+1', '+3')
      fight.hit('Rapier')
      expect([fight.last().bonus, fight.lost(), fight.get('A').status.armorClass]).toEqual([
        3, 2, 12,
      ])
      expect(fight.next().get('A').status.armorClass).toBe(10)
    },
    'is a +3 weapon otherwise': (item) => {
      const fight = trial(item)
      fight.declined.push('Defender')
      expect([fight.hit('Rapier').last().bonus, fight.lost()]).toEqual([5, 4])
    },
  },
  'Dwarven Thrower': {
    'deals more when thrown, and more still to a Giant': (item) => {
      const blow = (drawing, type) =>
        trial([item, 'Belt of Dwarvenkind'], { drawing, e: ofKind(type) })
          .hit('Warhammer')
          .blow()
      expect([blow('Ae', 'giant'), blow('A...e', 'fey'), blow('A...e', 'giant')]).toEqual([
        ['1d10+3 bludgeoning'],
        ['1d8+3 bludgeoning', '1d8 force'],
        ['1d8+3 bludgeoning', '2d8 force'],
      ])
    },
  },
  'Flame Tongue Rapier': {
    'burns and shines once it is lit': (item) => {
      expect(trial(item).hit('Rapier').blow()).toEqual(['1d8 piercing'])
      const fight = trial(item).use('A', 'Ignite the Flame Tongue').hit('Rapier')
      expect([fight.blow(), fight.get('A').status.glowBright, fight.get('A').bonus]).toEqual([
        ['1d8 piercing', '2d6 fire'],
        40,
        0,
      ])
    },
    'goes out on command, when dropped, or when stowed': (item) => {
      const lit = () =>
        trial(item, { A: { weapons: ['Rapier', 'Maul'] }, e: zapping(DISARM) }).use(
          'A',
          'Ignite the Flame Tongue',
        )
      const ends = [
        lit().next().use('A', 'Put out the Flame Tongue'),
        lit().zap(),
        lit().hit('Maul'),
        lit(),
      ]
      expect(ends.map((fight) => fight.get('A').status.glow)).toEqual([0, 0, 0, 80])
    },
  },
  'Frost Brand': {
    'resists fire': (item) => expect(defences(item)).toEqual({ fire: 5 }),
  },
  'Giant Slayer Rapier': {
    'knocks a Giant down': (item) => {
      const fight = trial(item, { e: ofKind('giant') }).hit('Rapier')
      expect([fight.saves(), fight.conditions('e'), trial(item).hit('Rapier').saves()]).toEqual([
        ['str 15'],
        ['prone'],
        [],
      ])
    },
  },
  'Holy Avenger': {
    'guards friends against magic within 10 feet, and 30 from level 17': (item) => {
      const edge = (drawing, level) =>
        trial(item, {
          drawing,
          A: { class: 'Paladin', level },
          B: creature(),
          e: zapping(inflicts('poisoned'), AS_MAGIC),
        })
          .use('e', 'Zap', 'B')
          .last('save').advantage
      expect([edge('A.Be', 1), edge('A..Be', 1), edge('A.....Be', 17)]).toEqual([item, null, item])
    },
  },
  'Javelin of Lightning': {
    'its bolt can be any attack, also beside a Breath Weapon or another bolt': () => {
      const item = 'Javelin of Lightning'
      const atFoe = { x: 3.5, y: 0.5, z: 0.5 }
      const after = (...first) => {
        const arena = fight(
          hero('Fighter', 5, { species: 'Dragonborn', items: [item, item] }),
          'A..e',
        ).use('A', ...first)
        return [can(arena, item, 'e'), can(arena, 'Breath Weapon (line)', atFoe)]
      }
      expect([after('Breath Weapon (line)', atFoe), after(item, 'e')]).toEqual([
        [true, false],
        [true, true],
      ])
    },
    'deals lightning where that does more': (item) => {
      expect(
        trial(item, { e: creature({ resistant: ['piercing'] }) })
          .hit('Javelin')
          .blow(),
      ).toEqual(['1d6 lightning'])
    },
    'is a bolt that ends at its target, once a day': (item) => {
      const fight = trial(item, { drawing: 'A.f.eg' }).use('A', item, 'e')
      expect([fight.saves(), fight.blow(), ['f', 'e', 'g'].map((one) => fight.lost(one))]).toEqual([
        ['dex 13', 'dex 13'],
        ['4d6 lightning'],
        [4, 4, 0],
      ])
      expect(fight.next().can(item, 'e')).toBe(false)
    },
    'takes the place of one attack': (item) => {
      expect(
        trial(item, { A: { level: 5 } })
          .use('A', item, 'e')
          .can('Club', 'e'),
      ).toBe(true)
    },
  },
  'Luck Blade Rapier': {
    'adds to saves, and rerolls one failure': (item) => {
      const fight = trial(item, { e: zapping(inflicts('poisoned')) }).zap(2, 19)
      expect([
        fight.last('save').bonus,
        fight.conditions('A'),
        fight.left('A', 'Luck of the blade'),
      ]).toEqual([1, [], 0])
    },
  },
  'Mace of Disruption': {
    'destroys or frightens a weak Fiend or Undead': (item) => {
      const struck = (sheet) => trial(item, { e: ofKind('fiend', sheet) }).hit('Mace')
      expect([struck({ hp: 28 }).saves(), struck({ hp: 28 }).get('e').presence]).toEqual([
        ['wis 15'],
        'dead',
      ])
      expect([struck({ hp: 28, ...RESOLUTE }).conditions('e'), struck({ hp: 29 }).saves()]).toEqual(
        [['frightened'], []],
      )
    },
    shines: (item) => expect(trial(item).get('A').status.glowBright).toBe(20),
  },
  'Mace of Smiting': {
    'destroys a weak Construct on a 20': (item) => {
      const after = (hp, face) =>
        trial(item, { e: ofKind('construct', { hp }) })
          .hit('Mace', face)
          .get('e').presence
      expect([after(44, 20), after(45, 20), after(20, 19)]).toEqual(['dead', 'present', 'present'])
    },
  },
  'Mace of Terror': {
    'drives off the foes within 30 feet': (item) => {
      const fight = trial(item, { drawing: 'BAe.....f.......' }).use('A', item)
      expect([
        fight.saves(),
        fight.conditions('e'),
        fight.get('e').flags.noOpportunity,
        fight.left('A', item),
      ]).toEqual([['wis 15'], ['frightened'], true, 2])
      fight.endTurn().turnOf('A')
      expect([fight.get('e').x > 8, fight.saves().length]).toEqual([true, 2])
    },
  },
  'Nine Lives Stealer Rapier': {
    'slays the living under 100 hit points on a 20, for a charge': (item) => {
      const after = (type, sheet, face = 20) => {
        const fight = trial(item, { e: ofKind(type, sheet) }).hit('Rapier', face)
        return [
          ...fight.saves(),
          fight.get('e').presence,
          fight.left('A', 'Nine Lives Stealer'),
        ].join()
      }
      expect([
        after('fey', { hp: 99 }),
        after('fey', { hp: 99, ...RESOLUTE }),
        after('fey', { hp: 100 }),
        after('undead', { hp: 99 }),
        after('fey', { hp: 99 }, 19),
      ]).toEqual(['con 15,dead,4', 'con 15,present,5', 'present,5', 'present,5', 'present,5'])
    },
  },
  'Oathbow (Shortbow)': {
    'has advantage and 3d6 more against its sworn enemy, past cover and at long range': (item) => {
      const fight = trial(item, { drawing: `A${'.'.repeat(18)}fe` })
        .turnOf('A')
        .roll(15, 15)
        .use('A', 'Shortbow', 'e')
      expect([
        fight.last().advantage,
        fight.last().disadvantage,
        fight.entries('strike')[0].cover,
        fight.blow(),
      ]).toEqual(['Sworn enemy', null, 0, ['1d6 piercing', '3d6 piercing']])
    },
    'has one enemy, and hampers other weapons meanwhile': (item) => {
      const fight = trial(item, { drawing: 'fA...e' }).hit('Shortbow')
      expect([
        fight.next().hit('Shortbow', 15, 'f').last().advantage,
        fight.next().hit('Club', 15, 'f').last().disadvantage,
      ]).toEqual([null, 'Oathbow'])
    },
  },
  'Quarterstaff of the Acrobat': {
    'helps Acrobatics': (item) => expect(trial(item).check('acrobatics').advantage).toBe(item),
    'turns one hit aside': (item) => {
      const fight = trial(item).turnOf('e').roll(10).use('e', 'Sword', 'A')
      expect([
        fight.lost('A'),
        fight.next().turnOf('e').roll(10).use('e', 'Sword', 'A').lost('A'),
      ]).toEqual([0, 4])
    },
    'can be thrown': (item) =>
      expect(trial(item, { drawing: 'A.....e' }).hit('Quarterstaff').lost()).toBe(3),
    'gives dim light': (item) =>
      expect(trial(item).use('A', 'Light the quarterstaff').get('A').status).toMatchObject({
        glow: 10,
        glowBright: 0,
      }),
  },
  'Scimitar of Speed': {
    'attacks as a Bonus Action': (item) => {
      const fight = trial(item).hit('Scimitar of Speed: Scimitar')
      expect([fight.lost(), fight.get('A').action, fight.get('A').bonus]).toEqual([3, 1, 0])
    },
  },
  'Sun Blade': {
    'is a Finesse weapon for whoever knows the Shortsword': (item) => {
      const A = { class: 'Rogue', scores: { ...allScores(10), dex: 18 } }
      const fight = trial(item, { A, B: creature(), drawing: 'AeB' }).hit('Longsword')
      expect([fight.last().bonus, fight.blow()]).toEqual([8, ['1d10+6 radiant', '1d6 radiant']])
    },
    'sheds sunlight, which it can widen and narrow': (item) => {
      const bright = (fight) => fight.get('A').status.glowBright
      const fight = trial(item)
      expect([
        bright(fight),
        fight.get('A').effects[0].spec.sunlight,
        bright(fight.use('A', 'Widen the Sun Blade’s light')),
      ]).toEqual([15, true, 20])
      const narrow = trial(item).use('A', 'Narrow the Sun Blade’s light').next()
      expect([bright(narrow), narrow.can('Narrow the Sun Blade’s light')]).toEqual([10, false])
    },
    'is a bare hilt until its blade is brought out again': (item) => {
      const fight = trial(item).use('A', 'Withdraw the Sun Blade')
      expect([fight.get('A').status.glow, fight.can('Longsword', 'e')]).toEqual([0, false])
      fight.next().use('A', 'Bring out the Sun Blade')
      expect([fight.get('A').status.glow, fight.can('Longsword', 'e')]).toEqual([30, true])
    },
  },
  'Rapier of Life Stealing': {
    'gives the necrotic damage as temporary hit points': (item) => {
      expect(
        trial(item, { e: creature({ resistant: ['necrotic'] }) })
          .hit('Rapier', 20)
          .get('A').temporaryHp,
      ).toBe(7)
    },
  },
  'Scimitar of Sharpness': {
    'exhausts on a 20': (item) =>
      expect(
        [19, 20].map((face) => trial(item).hit('Scimitar', face).get('e').status.exhaustion),
      ).toEqual([0, 1]),
  },
  'Rapier of Wounding': {
    'stops healing until a save': (item) => {
      const fight = trial(item).hit('Rapier')
      expect([
        fight.saves(),
        fight.get('e').flags.noHealing,
        fight.turnOf('e').roll(15).endTurn().get('e').flags.noHealing,
      ]).toEqual([['con 15'], true, false])
    },
  },
  'Thunderous Greatclub': {
    'gives Strength 20 and thunder': (item) =>
      expect(trial(item).hit('Greatclub').blow()).toEqual(['1d8+5 bludgeoning', '1d8 thunder']),
    'knocks down by a clap or a quake': (item) => {
      const fights = [
        trial(item).use('A', 'Clap of Thunder', { x: 3.5, y: 0.5, z: 0.5 }),
        trial(item).use('A', 'Earthquake of the greatclub'),
      ]
      expect(fights.map((fight) => [...fight.saves(), ...fight.conditions('e')])).toEqual([
        ['str 15', 'prone'],
        ['dex 20', 'prone'],
      ])
    },
  },
  'Vorpal Scimitar': {
    'ignores resistance': (item) =>
      expect(
        trial(item, { e: creature({ resistant: ['slashing'] }) })
          .hit('Scimitar')
          .lost(),
      ).toBe(4),
    'beheads on a 20, but not what is immune': (item) => {
      expect(
        [{}, { immune: ['slashing'] }].map(
          (sheet) =>
            trial(item, { e: creature(sheet) })
              .hit('Scimitar', 20)
              .get('e').presence,
        ),
      ).toEqual(['dead', 'present'])
    },
    'takes a Legendary Resistance instead': (item) => {
      const fight = trial(item, { e: 'Aboleth', drawing: 'Ae. ...' }).hit('Scimitar', 20)
      expect([fight.lost(), fight.left('e', 'Legendary Resistance')]).toEqual([35, 2])
    },
  },
  'Weapon of Warning': {
    'gives its side advantage on initiative within 30 feet': (item) => {
      const rolls = trial(item, { drawing: 'AB......Ce' }).initiative()
      expect(rolls).toEqual({ A: item, B: item, C: null, e: null })
    },
  },
})
