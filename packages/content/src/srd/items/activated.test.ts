// Potions, and the other items that take an action to use.

import { COMMON_EFFECTS } from '@encounter-lab/rules-5e/schema/standard.ts'
import { allScores } from '@encounter-lab/testing/arena.ts'
import { expect, test } from 'vitest'
import { hurts } from '../../heroes/scenarios/arena.test.support.ts'
import {
  creature,
  defences,
  ofKind,
  scenarios,
  trial,
  WIZARD,
  zapping,
} from './items.test.support.ts'
import { RESISTED_TYPES } from './parts.ts'

const RESOLUTE = creature({ saves: allScores(30) })
const AHEAD = { x: 3.5, y: 0.5, z: 0.5 }
const drunk = (item, options) => trial(item, options).use('A', item, 'A')
const afflicted = (...conditions) =>
  zapping(conditions.map((one) => ({ do: 'effect', effect: COMMON_EFFECTS[one] })))
const summoned = (fight) => fight.fight.creatures.filter((one) => one.isSummoned && one.isHere)

test.each([
  ['', 4],
  [' (Greater)', 8],
  [' (Superior)', 16],
  [' (Supreme)', 30],
])('a Potion of Healing%s wakes a friend, as a Bonus Action', (kind, least) => {
  const item = `Potion of Healing${kind}`
  const fight = trial([item, item], {
    drawing: 'BAe',
    B: { class: 'Fighter', level: 1, overrides: { hp: 100 } },
    e: zapping(hurts(100, 'fire')),
  })
  fight.use('e', 'Zap', 'B').use('A', item, 'B')
  expect([fight.get('B').hp, fight.get('A').bonus, fight.left('A', item)]).toEqual([least, 0, 1])
})

test('potions that are listed both ways add up', () => {
  expect(trial('Potion of Healing', { A: { potions: 2 } }).left('A', 'Potion of Healing')).toBe(3)
})

test.each(RESISTED_TYPES)('a potion resists %s', (type) => {
  const item = `Potion of ${type} Resistance`
  expect(defences(item, (fight) => fight.use('A', item, 'A'))).toEqual({ [type]: 5 })
})

// biome-ignore format: a table
test.each([
  ['Potion of Climbing', { flags: { climber: true } }],
  ['Potion of Diminution', { size: 1 }],
  ['Potion of Flying', { fly: 30, flags: { hovers: true } }],
  ['Potion of Gaseous Form', { walk: 0, fly: 10, flags: { noAttacks: true } }],
  ['Potion of Growth', { size: 3 }],
  ['Potion of Speed', { armorClass: 12, walk: 60 }],
])('%s gives %o, without concentration', (item, status) => {
  const fight = drunk(item, { drawing: 'A..e ....' })
  expect(fight.get('A').status).toMatchObject(status)
  expect([fight.effects('A').length, fight.left('A', item)]).toEqual([1, 0])
})

// biome-ignore format: a table
test.each([
  ['Broom of Flying', { fly: 50 }, undefined],
  ['Carpet of Flying (4 ft. × 6 ft.)', { fly: 60 }, undefined],
  ['Gem of Seeing', { senses: { truesight: 120 } }, 2],
  ['Winged Boots', { fly: 30 }, 3],
  ['Wings of Flying', { fly: 60 }, 0],
])('%s gives %o for an action', (item, status, left) => {
  const fight = trial(item).use('A', item)
  expect(fight.get('A')).toMatchObject({ status, action: 0 })
  expect(fight.left('A', item)).toBe(left)
})

test.each([
  ['Cloak of Invisibility', 'Pull the hood down', 2],
  ['Ring of Invisibility', 'Become visible', undefined],
])('%s hides its wearer through an attack, until it is ended', (item, ending, left) => {
  const fight = trial(item).use('A', item).next().hit('Club')
  expect([
    fight.conditions('A'),
    fight.left('A', item),
    fight.use('A', ending).conditions('A'),
  ]).toEqual([['invisible'], left, []])
})

// biome-ignore format: a table
test.each([
  // The item, the way to use it and its aim; then the save, what a failure and a success take, the conditions and the uses left.
  ['Bag of Beans', '', { x: 2, y: 1, z: 0 }, 'dex 15', 5, 2, [], 6],
  ['Bead of Force', '', { x: 4, y: 1, z: 0 }, 'dex 15', 5, 0, [], 0],
  ['Decanter of Endless Water', '', 'e', 'str 13', 1, 0, ['prone'], undefined],
  ['Gem of Brightness', ' (beam)', 'e', 'con 15', 0, 0, ['blinded'], 49],
  ['Gem of Brightness', ' (flare)', AHEAD, 'con 15', 0, 0, ['blinded'], 45],
  ['Horn of Blasting', '', AHEAD, 'con 15', 5, 2, ['deafened'], 0],
  ['Necklace of Fireballs', ' (1 bead)', { x: 6, y: 1, z: 0 }, 'dex 15', 8, 4, [], 5],
  ['Necklace of Fireballs', ' (5 beads)', { x: 6, y: 1, z: 0 }, 'dex 15', 12, 6, [], 1],
  ['Pipes of Haunting', '', undefined, 'wis 15', 0, 0, ['frightened'], 2],
  ['Robe of Scintillating Colors', '', undefined, 'wis 15', 0, 0, ['incapacitated', 'stunned'], 2],
  ['Rod of Rulership', '', undefined, 'wis 15', 0, 0, ['charmed'], 0],
  ['Rope of Entanglement', '', 'e', 'dex 15', 0, 0, ['restrained'], 1],
  ['Wand of Paralysis', '', 'e', 'con 15', 0, 0, ['incapacitated', 'paralyzed'], 6],
])('%s%s forces its save', (item, way, aim, save, failed, passed, conditions, left) => {
  const [weak, strong] = [creature(), RESOLUTE].map((e) => trial(item, { A: WIZARD, drawing: 'A.e.....', e }).use('A', item + way, aim))
  expect([weak.saves().at(-1), weak.lost(), weak.conditions('e'), weak.left('A', item)]).toEqual([save, failed, conditions, left])
  expect([strong.lost(), strong.conditions('e')]).toEqual([passed, []])
})

test.each([
  ['Gem of Brightness', ' (beam)', 'e'],
  ['Pipes of Haunting', '', undefined],
  ['Wand of Paralysis', '', 'e'],
])('a later save ends what %s does', (item, way, aim) => {
  const fight = trial(item, { A: WIZARD })
    .use('A', item + way, aim)
    .roll(15)
  expect(fight.endTurn().turnOf('A').conditions('e')).toEqual([])
})

// biome-ignore format: a table
test.each([
  ['Bowl of Commanding Water Elementals', 'Water Elemental'], ['Brazier of Commanding Fire Elementals', 'Fire Elemental'],
  ['Censer of Controlling Air Elementals', 'Air Elemental'], ['Stone of Controlling Earth Elementals', 'Earth Elemental'],
  ['Elemental Gem (Blue Sapphire)', 'Air Elemental'], ['Elemental Gem (Emerald)', 'Water Elemental'],
  ['Elemental Gem (Red Corundum)', 'Fire Elemental'], ['Elemental Gem (Yellow Diamond)', 'Earth Elemental'],
  ['Staff of the Python', 'Giant Constrictor Snake'],
])('%s calls one %s, which can be dismissed', (item, name) => {
  const fight = trial(item, { drawing: 'A....e ...... ...... ......' }).use('A', item)
  expect(summoned(fight).map(({ sheet, team }) => [sheet.name, team])).toEqual([[name, fight.get('A').team]])
  fight.use('A', `Dismiss the creature of the ${item}`, `${name} 1`)
  expect([summoned(fight), fight.next().can(item)]).toEqual([[], false])
})

test.each([
  'Bowl of Commanding Water Elementals',
  'Brazier of Commanding Fire Elementals',
  'Censer of Controlling Air Elementals',
  'Elemental Gem (Emerald)',
])('with no room beside its owner, the elemental of the %s comes further off', (item) => {
  const fight = trial(item, { drawing: 'Ae.... BC.... ...... ......' }).use('A', item)
  expect(summoned(fight).map(({ x, y }) => Math.max(x, y))).toEqual([2])
})

test.each([
  ['Cloak of the Manta Ray', 0],
  ['Necklace of Adaptation', 0],
  ['Potion of Water Breathing', 0],
  ['Cloak of Protection', 1],
])('with the %s, a turn inside a Water Elemental gives %i Exhaustion', (item, levels) => {
  const fight = trial(item, { drawing: 'Ae. ...', e: 'Water Elemental' })
  if (item.startsWith('Potion')) fight.use('A', item, 'A')
  fight.move('e', 0, 0).use('e', 'Whelm').wait('A')
  expect([fight.conditions('A').includes('restrained'), fight.get('A').status.exhaustion]).toEqual([
    true,
    levels,
  ])
})

const ROOMY = { drawing: 'A....e ...... ...... ......' }

test.each([
  ['Gray', 1, 'Weasel'],
  ['Gray', 8, 'Giant Elk'],
  ['Rust', 4, 'Goat'],
  ['Rust', 7, 'Lion'],
  ['Tan', 2, 'Ape'],
  ['Tan', 5, 'Black Bear'],
])('a %s Bag of Tricks makes of a %i one %s', (colour, face, name) => {
  const item = `${colour} Bag of Tricks`
  const fight = trial(item, ROOMY).turnOf('A').show(8, face).use('A', item)
  expect([summoned(fight).map(({ sheet }) => sheet.name), fight.left('A', item)]).toEqual([
    [name],
    2,
  ])
})

test.each([
  ['Silver', 2],
  ['Brass', 3],
  ['Bronze', 4],
  ['Iron', 5],
])('a %s Horn of Valhalla calls %i fearless Berserkers', (metal, count) => {
  const item = `${metal} Horn of Valhalla`
  const spirits = summoned(trial(item, ROOMY).use('A', item))
  expect(spirits.map(({ sheet, status }) => [sheet.name, status.conditionImmune !== 0])).toEqual(
    new Array(count).fill(['Berserker', true]),
  )
})

test.each([
  ['Bronze Griffon', ['Griffon']],
  ['Golden Lions', ['Lion', 'Lion']],
  ['Onyx Dog', ['Mastiff']],
])('the %s becomes %j', (item, names) => {
  expect(summoned(trial(item, ROOMY).use('A', item)).map(({ sheet }) => sheet.name)).toEqual(names)
})

scenarios({
  'Iron Horn of Valhalla': {
    'is not blown without the training': (item) => {
      expect(
        trial(item, { A: WIZARD })
          .get('A')
          .compiled.powers.map(({ name }) => name),
      ).not.toContain(item)
    },
  },
  'Ring of Djinni Summoning': {
    'calls a Djinni for as long as its wearer concentrates': (item) => {
      const fight = trial(item, { ...ROOMY, e: zapping({ do: 'breakConcentration' }) }).use(
        'A',
        item,
      )
      expect([summoned(fight).map(({ sheet }) => sheet.name), summoned(fight.zap())]).toEqual([
        ['Djinni'],
        [],
      ])
    },
  },
  'Elixir of Health': {
    'ends four conditions at once': (item) => {
      const fight = trial(item, {
        drawing: 'BAe',
        e: afflicted('blinded', 'deafened', 'paralyzed', 'poisoned', 'prone'),
      })
      expect(fight.use('e', 'Zap', 'B').use('A', item, 'B').conditions('B')).toEqual(['prone'])
    },
  },
  'Potion of Vitality': {
    'ends all Exhaustion, and poison': (item) => {
      expect(
        trial(item, { e: afflicted('exhaustion', 'exhaustion', 'poisoned') })
          .zap()
          .use('A', item, 'A')
          .conditions('A'),
      ).toEqual([])
    },
  },
  'Potion of Gaseous Form': {
    'is ended as a Bonus Action': (item) =>
      expect(drunk(item).next().use('A', 'End Gaseous Form').get('A')).toMatchObject({
        speed: 30,
        action: 1,
      }),
  },
  'Potion of Growth': {
    'adds 1d4 to a hit': (item) =>
      expect(drunk(item).hit('Club').blow()).toEqual(['1d4 bludgeoning', '1d4 bludgeoning']),
  },
  'Potion of Heroism': {
    'gives temporary hit points and Bless': (item) => {
      const fight = drunk(item).hit('Club')
      expect([
        fight.get('A').temporaryHp,
        fight.entries('strike')[0].adjustments[0].roll.sides,
        fight.effects('A'),
      ]).toEqual([10, 4, ['Bless']])
    },
  },
  'Potion of Invisibility': {
    'lasts until an attack': (item) =>
      expect([drunk(item).conditions('A'), drunk(item).hit('Club').conditions('A')]).toEqual([
        ['invisible'],
        [],
      ]),
  },
  'Potion of Invulnerability': {
    'halves all damage': (item) =>
      expect(Object.values(defences(item, (fight) => fight.use('A', item, 'A')))).toEqual(
        new Array(13).fill(5),
      ),
  },
  'Potion of Poison': {
    poisons: (item) => {
      const fight = drunk(item)
      expect([fight.blow(), fight.saves(), fight.conditions('A')]).toEqual([
        ['4d6 poison'],
        ['con 13'],
        ['poisoned'],
      ])
    },
  },
  'Potion of Speed': {
    'gives another attack, and ends after a minute without lethargy': (item) => {
      const fight = drunk(item).hit('Club').hit('Club')
      for (let round = 0; round < 10; round++) fight.next()
      expect([fight.lost(), fight.effects('A')]).toEqual([2, []])
    },
  },
  'Periapt of Health': {
    'heals once': (item) => {
      const fight = trial(item, { e: zapping(hurts(10, 'fire')) })
        .zap()
        .use('A', item)
      expect([fight.lost('A'), fight.next().can(item)]).toEqual([6, false])
    },
  },
  'Dust of Disappearance': {
    'hides all within 10 feet, each until it attacks': (item) => {
      const fight = trial(item, { drawing: 'B.Ae.f' }).use('A', item).use('e', 'Sword', 'A')
      expect(['A', 'B', 'e', 'f'].map((one) => fight.conditions(one).length)).toEqual([1, 1, 0, 0])
    },
  },
  'Dust of Dryness': {
    'harms only an Elemental of water': (item) => {
      const fight = trial(item, { drawing: 'fAe. ....', e: 'Water Elemental' })
      expect(fight.can(item, 'f')).toBe(false)
      expect([fight.use('A', item, 'e').saves(), fight.blow()]).toEqual([
        ['con 13'],
        ['10d6 necrotic'],
      ])
    },
  },
  'Dust of Sneezing and Choking': {
    'chokes all that breathe, its user too': (item) => {
      const fight = trial(item, { drawing: 'Aef', f: ofKind('undead') }).use('A', item)
      expect(['A', 'e', 'f'].map((one) => fight.conditions(one))).toEqual([
        ['incapacitated'],
        ['incapacitated'],
        [],
      ])
    },
  },
  'Gem of Brightness': {
    'shines until it is used otherwise': (item) => {
      const fight = trial(item).use('A', `${item} (light)`)
      expect([
        fight.get('A').status.glowBright,
        fight.next().use('A', `${item} (beam)`, 'e').get('A').status.glow,
      ]).toEqual([30, 0])
    },
  },
  'Horn of Blasting': {
    'explodes one time in five': (item) => {
      const after = (face) => {
        const fight = trial(item, { drawing: 'eA...' })
          .turnOf('A')
          .show(100, face)
          .use('A', item, AHEAD)
        return [fight.lost('A'), fight.left('A', item)]
      }
      expect([after(20), after(21)]).toEqual([
        [10, 0],
        [0, 1],
      ])
    },
  },
  'Iron Bands': {
    'restrain on a hit, until they are released': (item) => {
      const fight = trial(item, { drawing: 'A..e' }).hit(item)
      expect([
        fight.conditions('e'),
        fight.use('A', 'Release the Iron Bands').conditions('e'),
      ]).toEqual([['restrained'], []])
    },
  },
  'Lantern of Revealing': {
    'shows the invisible in its bright light, until it is hooded': (item) => {
      const fight = trial(item, {
        e: creature({
          abilities: [{ name: 'Unseen', cost: 'passive', grants: { conditions: ['invisible'] } }],
        }),
      })
      expect([
        fight.use('A', 'Light the lantern').conditions('e'),
        fight.use('A', 'Lower the hood').conditions('e'),
        fight.get('A').status.glow,
      ]).toEqual([[], ['invisible'], 5])
    },
  },
  'Pipes of Haunting': {
    'leave alone one that has saved': (item) =>
      expect(
        trial(item, { drawing: 'Aef', e: RESOLUTE })
          .use('A', item)
          .next()
          .use('A', item)
          .entries('save')
          .filter(({ actor }) => actor.name === 'e'),
      ).toHaveLength(1),
  },
  'Ring of the Ram': {
    'deals 2d10 and pushes 5 feet for each charge': (item) => {
      const fight = trial(item, { drawing: 'A.e....' }).hit(`${item} (3 charges)`)
      expect([fight.last().bonus, fight.blow(), fight.get('e').x, fight.left('A', item)]).toEqual([
        7,
        ['6d10 force'],
        5,
        0,
      ])
    },
  },
  'Robe of Scintillating Colors': {
    'hampers attacks, and shines': (item) => {
      const fight = trial(item, { e: RESOLUTE }).use('A', item).use('e', 'Sword', 'A')
      expect([fight.last().disadvantage, fight.get('A').status.glowBright]).toEqual([
        'Dazzling hues',
        30,
      ])
    },
  },
  'Rod of Alertness': {
    'guards those in its light': (item) => {
      const fight = trial(item, { drawing: 'BAe' }).use('A', 'Protective Aura', {
        x: 1,
        y: 1,
        z: 0,
      })
      expect(['A', 'B', 'e'].map((one) => fight.get(one).status.armorClass)).toEqual([11, 11, 10])
    },
  },
  'Rod of Lordly Might': {
    'drains and paralyses on a hit': (item) => {
      const fight = trial(item).hit('Mace')
      expect([fight.saves(), fight.lost(), fight.conditions('e')]).toEqual([
        ['con 17', 'con 17'],
        8,
        ['incapacitated', 'paralyzed'],
      ])
    },
  },
  'Rope of Entanglement': {
    'holds one at a time, until it escapes or is released': (item) => {
      const held = () => trial(item, { drawing: 'fAe' }).use('A', item, 'e')
      expect([
        held().next().can(item, 'f'),
        held().use('A', `Release the ${item}`).conditions('e'),
        held().turnOf('e').roll(15).use('e', 'Escape').conditions('e'),
      ]).toEqual([false, [], []])
    },
    'is gone once it is cut': (item) => {
      const blow = { do: 'attack', bonus: 20, reach: 5, hit: [hurts(20, 'slashing')] }
      const fight = trial(item, { drawing: 'Aef', f: zapping(blow) })
        .use('A', item, 'e')
        .turnOf('f')
        .roll(10)
        .use('f', 'Zap', 'e')
      expect([fight.conditions('e'), fight.can(item, 'e')]).toEqual([[], false])
    },
  },
  ...Object.fromEntries(
    [
      ['Talisman of Pure Good', 'fiend', 7, 0],
      ['Talisman of Ultimate Evil', 'celestial', 6, 8],
    ].map(([name, hated, count, burn]) => {
      const A = { class: 'Cleric', spells: ['Guiding Bolt'] }
      return [
        name,
        {
          'destroys a creature, or else shakes it': (item) => {
            const fight = trial(item, { A, e: ofKind(hated) }).use('A', item, 'e')
            expect([
              fight.saves(),
              !!fight.last('save').disadvantage,
              fight.get('e').presence,
              fight.left('A', item),
            ]).toEqual([['dex 20'], true, 'dead', count - 1])
            expect(trial(item, { A, e: RESOLUTE }).use('A', item, 'e').blow()).toEqual([
              '4d6 psychic',
            ])
          },
          'adds to spell attacks, and burns an owner of the wrong kind': (item) => {
            const fight = trial(item, { A }).hit('Guiding Bolt').endTurn()
            expect([fight.last().bonus, fight.lost('A')]).toEqual([4, burn])
          },
        },
      ]
    }),
  ),
})
