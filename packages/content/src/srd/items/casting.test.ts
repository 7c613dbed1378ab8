// Items that cast spells, and the staffs.

import { allSteps } from '@encounter-lab/rules-5e/schema/walk.ts'
import { allScores } from '@encounter-lab/testing/arena.ts'
import { expect, test } from 'vitest'
import { buildHero } from '../../heroes/build.ts'
import { inflicts } from '../../heroes/scenarios/arena.test.support.ts'
import {
  creature,
  defences,
  ofKind,
  owner,
  scenarios,
  trial,
  WIZARD,
  zapping,
} from './items.test.support.ts'

const AT_FOE = { x: 9, y: 1, z: 0 }
const APART = { drawing: 'A.......e...' }

/** The charges of the item, and each way that it casts as "spell level: charges DC". */
function castingsOf(item, className) {
  const { abilities } = buildHero(owner(item, { class: className, spells: ['Fire Bolt'] }))
  const ways = abilities
    .flatMap(({ variants = [] }) => variants)
    .filter(({ spell, name }) => spell && name.includes(item))
  const texts = ways.map((way) => {
    const dc = allSteps(way).find((step) => step.do === 'save')?.dc
    return `${way.spell.name} ${way.spell.level}: ${way.spends[0].amount}${dc ? ` DC ${dc}` : ''}`
  })
  return [abilities.find(({ name }) => name === item).resources[0].count, ...new Set(texts)].sort()
}

// The hero's own DC is 10.
// biome-ignore format: a table
test.each([
  ['Cape of the Mountebank', 'Wizard', 1, 'Dimension Door 4: 1'],
  ['Circlet of Blasting', 'Wizard', 1, 'Scorching Ray 2: 1'],
  ['Cube of Force', 'Wizard', 10, 'Mage Armor 1: 1', 'Shield 1: 1', 'Resilient Sphere 4: 4 DC 17', 'Resilient Sphere 4: 4', 'Wall of Force 5: 5'],
  ['Eyes of Charming', 'Wizard', 3, 'Charm Person 1: 1 DC 13', 'Charm Person 2: 2 DC 13', 'Charm Person 3: 3 DC 13'],
  ['Helm of Telepathy', 'Wizard', 1, 'Suggestion 2: 1 DC 13'],
  ['Potion of Animal Friendship', 'Wizard', 1, 'Animal Friendship 3: 1 DC 13'],
  ['Ring of Animal Influence', 'Wizard', 3, 'Animal Friendship 1: 1 DC 13', 'Fear 3: 1 DC 13'],
  ['Robe of Stars', 'Wizard', 6, 'Magic Missile 5: 1'],
  ['Rod of Resurrection', 'Cleric', 5, 'Heal 6: 1'],
  ['Staff of Charming', 'Bard', 10, 'Charm Person 1: 1 DC 10', 'Command 1: 1 DC 10'],
  ['Staff of Fire', 'Wizard', 10, 'Burning Hands 1: 1 DC 10', 'Fireball 3: 3 DC 10', 'Wall of Fire 4: 4 DC 10'],
  ['Staff of Frost', 'Wizard', 10, 'Cone of Cold 5: 5 DC 10', 'Fog Cloud 1: 1', 'Ice Storm 4: 4 DC 10', 'Wall of Ice 6: 4 DC 10'],
  ['Staff of Healing', 'Cleric', 10, ...[1, 2, 3, 4].map((level) => `Cure Wounds ${level}: ${level}`), 'Lesser Restoration 2: 2', 'Mass Cure Wounds 5: 5'],
  ['Wand of Binding', 'Wizard', 7, 'Hold Monster 5: 5 DC 17', 'Hold Person 2: 2 DC 17'],
  ['Wand of Fear', 'Wizard', 7, 'Command 1: 1 DC 15', 'Fear 3: 3 DC 15'],
  ['Wand of Fireballs', 'Wizard', 7, 'Fireball 3: 1 DC 15', 'Fireball 4: 2 DC 15', 'Fireball 5: 3 DC 15'],
  ['Wand of Lightning Bolts', 'Wizard', 7, 'Lightning Bolt 3: 1 DC 15', 'Lightning Bolt 4: 2 DC 15', 'Lightning Bolt 5: 3 DC 15'],
  ['Wand of Magic Missiles', 'Fighter', 7, 'Magic Missile 1: 1', 'Magic Missile 2: 2', 'Magic Missile 3: 3'],
  ['Wand of Polymorph', 'Wizard', 7, 'Polymorph 4: 1 DC 15', 'Polymorph 4: 1'],
  ['Wand of Web', 'Wizard', 7, 'Web 2: 1 DC 13'],
  ['Wind Fan', 'Wizard', 1, 'Gust of Wind 2: 1 DC 13'],
])('%s casts its spells for their charges', (item, className, ...expected) => {
  expect(castingsOf(item, className)).toEqual(expected.sort())
})

test.each([
  ['Boots of Levitation', 'Levitate'],
  ['Ring of Jumping', 'Jump'],
  ['Ring of Telekinesis', 'Telekinesis'],
  ['Rod of Alertness', 'See Invisibility'],
])('%s casts %s at will', (item, spell) => {
  const [first] = buildHero(owner(item)).abilities.find(({ name }) => name === spell).variants
  expect([first.spell.name, first.spends]).toEqual([spell, undefined])
})

// biome-ignore format: a table
test.each([
  ['Acid Splash', 13], ['Burning Hands', 13], ['Shatter', 13], ['Fireball', 15], ['Blight', 15], ['Cone of Cold', 17],
  ['Chain Lightning', 17], ['Finger of Death', 18], ['Sunburst', 18], ['Meteor Swarm', 19],
])('a scroll of %s has DC %i', (spell, dc) => {
  const { abilities } = buildHero(owner(`Scroll of ${spell}`, WIZARD))
  expect(allSteps(abilities.find(({ name }) => name === spell)).find((step) => step.do === 'save').dc).toBe(dc)
})

const COUNTERING = creature({
  abilities: [{ name: 'Counter', cost: 'reaction', on: 'foeCasts', steps: [{ do: 'negate' }] }],
})

const lastCharge = (item, A) => ({ ...APART, A: { ...A, spent: { [item]: 9 } } })

scenarios({
  'Cape of the Mountebank': {
    'leaves smoke where its wearer stood': (item) => {
      const fight = trial(item, APART)
      fight.moves.push({ x: 5, y: 0, z: 0 })
      fight.use('A', `Dimension Door (${item})`)
      const [smoke] = fight.fight.zones
      expect([
        fight.get('A').x,
        smoke.spec.zone.obscures,
        smoke.layout.area.contains(0, 0, 0),
      ]).toEqual([5, 'haze', true])
      expect(fight.next().next().fight.zones).toEqual([])
    },
  },
  'Trident of Fish Command': {
    'dominates only a Beast that swims': (item) => {
      const fight = trial(item, { drawing: 'A.e.f', e: 'Giant Frog', f: 'Wolf' })
      const casting = `Dominate Beast (${item})`
      expect([
        fight.can(casting, 'f'),
        fight.use('A', casting, 'e').saves(),
        fight.left('A', item),
      ]).toEqual([false, ['wis 15'], 2])
    },
  },
  'Wand of Fireballs': {
    'casts without a slot, and without components for a foe to counter': (item) => {
      const fight = trial(item, { ...APART, A: WIZARD, e: COUNTERING }).use(
        'A',
        `Fireball (level 4, ${item})`,
        AT_FOE,
      )
      expect([fight.blow(), fight.left('A', item), fight.left('A', 'Level 1 slots')]).toEqual([
        ['9d6 fire'],
        5,
        2,
      ])
    },
  },
  'Wand of Fear': {
    'commands only flight or grovelling, and frightens to 60 feet': (item) => {
      const fight = trial(item, APART)
      const commands = fight
        .get('A')
        .compiled.powers.filter(({ spell }) => spell?.name === 'Command')
      expect(commands.map(({ name }) => name)).toEqual([
        `Command (Grovel, ${item})`,
        `Command (Flee, ${item})`,
      ])
      expect(fight.use('A', `Fear (${item})`, { x: 8.5, y: 0.5, z: 0.5 }).conditions('e')).toEqual([
        'frightened',
      ])
    },
  },
  'Ring of Animal Influence': {
    'frightens only Beasts': (item) => {
      const fight = trial(item, { drawing: 'A.ef', f: ofKind('beast') }).use(
        'A',
        `Fear (${item})`,
        { x: 3.5, y: 0.5, z: 0.5 },
      )
      expect([fight.conditions('e'), fight.conditions('f')]).toEqual([[], ['frightened']])
    },
  },
  'Circlet of Blasting': {
    'hits with +5': (item) =>
      expect(trial(item, APART).hit(`Scorching Ray (${item})`).last().bonus).toBe(5),
  },
  'Wand of the War Mage +2': {
    'adds to spell attacks alone, and ignores half cover': (item) => {
      const shot = (ability) =>
        trial(item, { A: { ...WIZARD, weapons: ['Sling'] }, drawing: 'A..fe' })
          .hit(ability)
          .entries('strike')[0]
      expect(
        [shot('Fire Bolt'), shot('Sling')].map(({ roll, cover }) => [roll.bonus, cover]),
      ).toEqual([
        [4, 0],
        [2, 1],
      ])
    },
  },
  'Spell Scroll': {
    'is used up by its casting': () => {
      const fight = trial('Scroll of Magic Missile x2', { A: WIZARD }).use(
        'A',
        'Magic Missile (Scroll of Magic Missile)',
        'e',
      )
      expect([
        fight.lost(),
        fight.left('A', 'Scroll of Magic Missile'),
        fight.entries('check'),
      ]).toEqual([6, 1, []])
    },
    'has its own attack bonus, and casts a cantrip at its lowest': () => {
      const fight = trial('Scroll of Ray of Frost', {
        ...APART,
        A: { ...WIZARD, level: 5, subclass: 'None' },
      }).hit('Ray of Frost (Scroll of Ray of Frost)')
      expect([fight.last().bonus, fight.blow()]).toEqual([5, ['1d8 cold']])
    },
    'needs a check for a spell that is too high, and is lost if that fails': () => {
      const read = (face) => {
        const A = { ...WIZARD, scores: { ...allScores(10), int: 16 } }
        const fight = trial('Scroll of Fireball', { ...APART, A })
          .turnOf('A')
          .roll(face)
          .use('A', 'Fireball (Scroll of Fireball)', AT_FOE)
        return [fight.lost(), fight.left('A', 'Scroll of Fireball')]
      }
      expect([read(10), read(9)]).toEqual([
        [8, 0],
        [0, 0],
      ])
    },
    'is kept if the casting is countered': () => {
      const fight = trial('Scroll of Magic Missile', { A: WIZARD, e: COUNTERING }).use(
        'A',
        'Magic Missile (Scroll of Magic Missile)',
        'e',
      )
      expect([fight.lost(), fight.left('A', 'Scroll of Magic Missile')]).toEqual([0, 1])
    },
    'can’t be read off the hero’s list': () => {
      expect(
        buildHero(owner('Scroll of Cure Wounds', WIZARD)).abilities.map(({ name }) => name),
      ).not.toContain('Cure Wounds')
    },
  },
  'Ring of Spell Storing (Magic Missile)': {
    'holds five levels': (item) =>
      expect(
        trial(item)
          .use('A', 'Magic Missile (Ring of Spell Storing)', 'e')
          .left('A', 'Ring of Spell Storing'),
      ).toBe(4),
  },
  'Necklace of Prayer Beads': {
    'casts each bead once, as a Bonus Action': (item) => {
      const beads = (options) =>
        buildHero(owner(item, { class: 'Cleric', options }))
          .abilities.flatMap(({ variants = [] }) => variants)
          .filter(({ name }) => name.includes('Bead of'))
          .map(({ spell, cost }) => `${spell.name} ${spell.level} ${cost}`)
      expect([...new Set(beads())].sort()).toEqual([
        'Bless 1 bonus',
        'Cure Wounds 2 bonus',
        'Greater Restoration 5 bonus',
        'Shining Smite 2 bonus',
      ])
      expect(beads(['Bead of Summons'])).toEqual(['Guardian of Faith 4 bonus'])
      expect(
        trial(item, { A: { class: 'Cleric' } })
          .use('A', 'Bless (Bead of Blessing)', 'A')
          .left('A', 'Bead of Blessing'),
      ).toBe(0)
    },
  },
  'Pearl of Power': {
    'gives back one spent slot, of level 3 at most': (item) => {
      const fight = trial(item, { A: { ...WIZARD, level: 7, spent: { 'Level 3 slots': 1 } } })
      const ways = fight.get('A').compiled.powers.filter(({ ability }) => ability.name === item)
      expect(ways.map(({ name }) => fight.can(name))).toEqual([false, false, true])
      expect([
        fight.use('A', `${item} (level 3)`).left('A', 'Level 3 slots'),
        fight.left('A', item),
      ]).toEqual([3, 0])
    },
  },
  'Staff of Fire': {
    'resists fire': (item) => expect(defences(item, undefined, WIZARD)).toEqual({ fire: 5 }),
    'is destroyed by a 1 after its last charge': (item) => {
      const fight = trial(item, { ...lastCharge(item, WIZARD), drawing: '...Ae' }).use(
        'A',
        `Burning Hands (${item})`,
        { x: 0.5, y: 0.5, z: 0.5 },
      )
      expect([fight.get('A').status.resistant, fight.next().can('Quarterstaff', 'e')]).toEqual([
        0,
        false,
      ])
    },
  },
  'Staff of Frost': {
    'resists cold': (item) => expect(defences(item, undefined, WIZARD)).toEqual({ cold: 5 }),
    'outlasts its last charge on any other roll': (item) => {
      const fight = trial(item, lastCharge(item, WIZARD))
        .turnOf('A')
        .roll(2)
        .use('A', `Fog Cloud (${item})`, AT_FOE)
      expect([fight.entries('chance').length, fight.get('A').status.resistant !== 0]).toEqual([
        1,
        true,
      ])
    },
  },
  'Staff of Charming': {
    'resists one Enchantment': (item) => {
      const e = zapping(inflicts('paralyzed'), {
        ability: { spell: { name: 'Hold Person', level: 2 } },
      })
      const fight = trial(item, { A: WIZARD, e }).zap()
      expect([fight.conditions('A'), fight.left('A', 'Resist Enchantment')]).toEqual([[], 0])
    },
  },
  'Staff of Striking': {
    'adds 3, and 1d6 for each of up to three charges': (item) => {
      const fight = trial(item)
      fight.declined.push('1d6', '2d6')
      expect([fight.hit('Quarterstaff').last().bonus, fight.blow(), fight.left('A', item)]).toEqual(
        [5, ['1d8+3 bludgeoning', '3d6 force'], 7],
      )
    },
    'loses its bonus to a 1 after its last charge': (item) => {
      const fight = trial(item, { ...lastCharge(item), drawing: 'Ae' })
        .hit('Quarterstaff')
        .next()
        .hit('Quarterstaff')
      expect([fight.last().bonus, fight.lost()]).toEqual([2, 6])
    },
  },
  'Staff of Thunder and Lightning': {
    'adds Lightning and Thunder to a hit, each once, and both again for a Bonus Action': (item) => {
      const fight = trial(item).hit('Quarterstaff')
      expect([fight.blow(), fight.saves(), fight.conditions('e'), fight.get('A').bonus]).toEqual([
        ['1d8+2 bludgeoning', '2d6 lightning', '2d6 lightning'],
        ['con 17', 'con 17'],
        ['incapacitated', 'stunned'],
        0,
      ])
      expect(fight.next().hit('Quarterstaff').blow()).toEqual(['1d8+2 bludgeoning'])
    },
    'strikes in a line': (item) => {
      const fight = trial(item, APART).use('A', 'Lightning Strike', { x: 8.5, y: 0.5, z: 0.5 })
      expect([fight.saves(), fight.blow()]).toEqual([['dex 17'], ['9d6 lightning']])
    },
    'deafens all around': (item) => {
      const fight = trial(item, APART).use('A', 'Thunderclap of the staff')
      expect([fight.saves(), fight.blow(), fight.conditions('e')]).toEqual([
        ['con 17'],
        ['2d6 thunder'],
        ['deafened'],
      ])
    },
  },
  'Staff of Withering': {
    'withers for a charge': (item) => {
      const fight = trial(item).hit('Quarterstaff')
      expect([fight.blow(), fight.saves(), fight.left('A', item)]).toEqual([
        ['1d8 bludgeoning', '2d10 necrotic'],
        ['con 15'],
        2,
      ])
      expect(fight.next().hit('Quarterstaff').last('save').disadvantage).toBe('Withered')
    },
  },
})
