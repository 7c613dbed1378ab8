// How items meet the other rules: magic, light, dropped weapons and each other.

import { whyUnaffordable } from '@encounter-lab/rules-5e/queries/affordable.ts'
import { holds } from '@encounter-lab/rules-5e/queries/facts.ts'
import { lightOn } from '@encounter-lab/rules-5e/queries/light.ts'
import { DUMMY } from '@encounter-lab/testing/arena.ts'
import { expect, test } from 'vitest'
import { DISARM, effect, emanation, onSelf } from '../../builders.ts'
import { buildHero } from '../../heroes/build.ts'
import { hurts, inflicts } from '../../heroes/scenarios/arena.test.support.ts'
import {
  AS_MAGIC,
  creature,
  ofKind,
  owner,
  scenarios,
  trial,
  WIZARD,
  zapping,
} from './items.test.support.ts'
import { MAGIC_RESISTANCE, SPELL_RESISTANCE } from './parts.ts'

const resisting = (roll) => ({
  abilities: [
    ...DUMMY.abilities,
    { name: 'Resistance', cost: 'passive', grants: { rolls: [roll] } },
  ],
})
const gaps = (items, more) =>
  buildHero(owner(items, more)).abilities.flatMap(({ missing = [] }) => missing)
const giving = (parts) => effect('Zapped', parts)

test.each([
  ['Mace of Disruption', 'Mace', 'fiend', 25],
  ['Giant Slayer Rapier', 'Rapier', 'giant', 99],
  ['Rapier of Wounding', 'Rapier', 'fiend', 99],
  ['Nine Lives Stealer Rapier', 'Rapier', 'fiend', 99],
  ['Arrow of Fiend Slaying', 'Shortbow', 'fiend', 99],
])('Magic Resistance helps against %s', (item, weapon, type, hp) => {
  const e = ofKind(type, { hp, ...resisting(MAGIC_RESISTANCE) })
  const fight = trial(item, { A: { weapons: [weapon] }, e })
    .turnOf('A')
    .roll(20, 20)
    .use('A', weapon, 'e')
  expect(fight.last('save').advantage).toBe('Resistance')
})

test.each([
  ['Potion of Poison', (fight) => fight.use('A', 'Potion of Poison', 'A')],
  ['Berserker Axe', (fight) => fight.zap()],
])('the save against a %s is against magic', (item, act) => {
  const fight = trial([item, 'Robe of the Archmagi'], { A: WIZARD, e: zapping(hurts(1, 'fire')) })
  expect(act(fight).last('save').advantage).toBe('Robe of the Archmagi')
})

test.each([
  ['Sun Blade', undefined, 'bright'],
  ['Mace of Disruption', undefined, 'bright'],
  ['Lantern of Revealing', 'Light the lantern', 'bright'],
  ['Quarterstaff of the Acrobat', undefined, 'dim'],
])('%s shines in magical darkness', (item, way, light) => {
  const e = zapping(giving({ zone: { shape: emanation(15), obscures: 'darkness' } }))
  const fight = trial(item, { e, map: { light: 'dark' } })
  if (way) fight.use('A', way)
  expect(lightOn(fight.zap().get('A'))).toBe(light)
})

test.each([
  [['+1 Plate Armor', '+2 Leather Armor'], 19],
  [['+1 Shield', '+3 Shield'], 13],
])('of %j only the first counts', (items, ac) => {
  expect(trial(items, { A: { shield: undefined } }).get('A').status.armorClass).toBe(ac)
})

test('the bonuses of two weapons of one kind don’t add up, and their sharing is declared', () => {
  const pair = ['+2 Shortsword', '+1 Shortsword']
  const weapons = ['Shortsword', 'Shortsword']
  expect(trial(pair).hit('Shortsword').last().bonus).toBe(4)
  expect([
    gaps(pair),
    gaps('+1 Shortsword', { weapons }),
    gaps('+1 Shortsword x2', { weapons }),
  ]).toEqual([
    [expect.stringContaining('played as one Shortsword')],
    [expect.stringContaining('Each Shortsword')],
    [],
  ])
})

test.each([
  ['Sun Blade', 'Longsword', 'sunlit'],
  ['Mace of Disruption', 'Mace', 'bright'],
  ['Quarterstaff of the Acrobat', 'Quarterstaff', 'dim'],
])('a dropped %s lights its owner only once that has picked it up', (item, weapon, light) => {
  const A = { weapons: [weapon] }
  const fight = trial(item, { A, e: zapping(DISARM), map: { light: 'dark' } }).zap()
  const dropped = fight.get('A').status.glow
  expect([dropped, lightOn(fight.next().get('A'))]).toEqual([0, light])
})

const whyNot = (fight, way) => {
  const hero = fight.get('A')
  const power = hero.compiled.powers.find(({ name }) => name.startsWith(way))
  return whyUnaffordable(hero, power, true)
}

test.each([
  ['Javelin of Lightning', 'Javelin', 'Javelin of Lightning'],
  ['Trident of Fish Command', 'Trident', 'Dominate Beast'],
  ['Staff of Fire', 'Quarterstaff', 'Fireball'],
  ['Staff of Frost', 'Quarterstaff', 'Ice Storm'],
  ['Staff of Healing', 'Quarterstaff', 'Mass Cure Wounds'],
  ['Staff of Thunder and Lightning', 'Quarterstaff', 'Lightning Strike'],
  ['Staff of Thunder and Lightning', 'Quarterstaff', 'Thunderclap of'],
  ['Sun Blade', 'Longsword', 'Withdraw'],
  ['Quarterstaff of the Acrobat', 'Quarterstaff', 'Light the quarterstaff'],
])('a dropped %s (%s) has no %s', (item, weapon, way) => {
  const A = { class: 'Druid', spells: ['Guidance'], weapons: [weapon] }
  const fight = trial(item, { A, e: zapping(DISARM) })
  expect([whyNot(fight, way), whyNot(fight.zap(), way)]).toEqual([undefined, expect.any(String)])
})

test.each([
  ['Ring of the Ram', 'noMagicAction', 'It can’t use magic'],
  ['Dust of Disappearance', 'noMagicAction', undefined],
  ['Elemental Gem (Emerald)', 'noMagicAction', undefined],
  ['Horn of Blasting', 'noObjects', 'It can’t use objects'],
])('%s under %s: %s', (item, hindrance, reason) => {
  const fight = trial(item, { e: zapping(giving({ hindrances: [hindrance] })) })
  expect(whyNot(fight.zap(), item)).toBe(reason)
})

test('the action of Haste is no Magic action, even for an attack', () => {
  const fight = trial(['Potion of Speed', 'Ring of the Ram'])
    .use('A', 'Potion of Speed', 'A')
    .use('A', 'Dodge')
  expect([fight.can('Club', 'e'), fight.can('Ring of the Ram (1 charge)', 'e')]).toEqual([
    true,
    false,
  ])
})

test('Action Surge can Utilize a magic item', () => {
  const items = ['Dust of Disappearance', 'Ring of Invisibility']
  const fight = trial(items, { A: { level: 2 } })
    .use('A', 'Dodge')
    .use('A', 'Action Surge')
  expect(items.map((item) => fight.can(item))).toEqual([true, false])
})

const CORROSION = effect('Corroded armour', { stacks: true, hindrances: ['armorCorroded'] })

test.each([
  [[], 15],
  ['Mithral Chain Mail', 16],
  ['+1 Chain Mail', 17],
])('only armour that is not magical corrodes: %j', (items, ac) => {
  const fight = trial(items, { A: { armor: 'Chain Mail' }, e: zapping(CORROSION) })
  expect(fight.zap().get('A').status.armorClass).toBe(ac)
})

test.each([
  ['Wand of Fireballs', 'Fireball (Wand of Fireballs)', 'dex 15'],
  ['Staff of Fire', 'Fireball (Staff of Fire)', 'dex 11'],
])('Innate Sorcery adds only to a DC that is its own: %s', (item, way, save) => {
  const fight = trial(item, { drawing: 'A........e', A: { ...WIZARD, class: 'Sorcerer' } })
  expect(fight.use('A', 'Innate Sorcery').use('A', way, { x: 9, y: 0, z: 0 }).saves()).toEqual([
    save,
  ])
})

scenarios({
  'Potion of Speed': {
    'gives no further action to one who is hasted already': (item) => {
      const fight = trial(`${item} x2`).use('A', item, 'A').next().use('A', 'Dash')
      expect(fight.use('A', item, 'A').get('A').hasteActions).toBe(0)
    },
  },
  'Javelin of Lightning': {
    'strikes a target that a wall partly hides': (item) => {
      const drawing = 'A#...... ........ ......e. ........'
      const fight = trial(item, {
        drawing,
        A: { weapons: ['Javelin'] },
        e: creature({ size: 'large' }),
      })
      expect(fight.use('A', item, 'e').saves()).toEqual(['dex 13'])
    },
  },
  'Cape of the Mountebank': {
    'leaves no smoke after a Dimension Door of its wearer’s own': (item) => {
      const A = { class: 'Wizard', level: 7, spells: ['Dimension Door'], spent: { [item]: 1 } }
      const fight = trial(item, { A })
      fight.moves.push({ x: 5, y: 0, z: 0 })
      expect([fight.use('A', 'Dimension Door').get('A').x, fight.effects('A')]).toEqual([5, []])
    },
  },
  'Scimitar of Speed': {
    'makes its bonus attack with the weapon, and so not once that is dropped': (item) => {
      const A = { weapons: ['Scimitar'], feats: ['Savage Attacker'] }
      const way = `${item}: Scimitar`
      const dropped = trial(item, { A, e: zapping(DISARM) }).zap()
      expect([
        trial(item, { A }).roll(15).show(6, 1, 6).use('A', way, 'e').lost(),
        whyNot(dropped, way),
      ]).toEqual([8, 'It has dropped that weapon'])
    },
  },
  'Flame Tongue Rapier': {
    'is in hand once it is ignited, and goes out as it is dropped': (item) => {
      const fight = trial(item, { A: { weapons: ['Club', 'Rapier'] }, e: zapping(DISARM) })
      const lit = fight.use('A', 'Ignite the Flame Tongue').get('A').status.glow
      expect([lit, fight.zap().get('A').status.glow]).toEqual([80, 0])
    },
  },
  'Dagger of Venom': {
    'has a coating for each copy': (item) =>
      expect(trial(`${item} x2`).left('A', 'Coat the Dagger of Venom')).toBe(2),
  },
  'Ring of Free Action': {
    'pays nothing more for the space of a foe': (item) => {
      const feet = (items) =>
        trial(items, { e: { conditions: ['incapacitated'] } })
          .move('A', 2, 0)
          .get('A').feetMoved
      expect([feet([]), feet(item)]).toEqual([15, 10])
    },
    'pays nothing more for a narrow opening': (item) => {
      const feet = (items) =>
        trial(items, { drawing: '..#...e A...... ..#....', A: { overrides: { size: 'large' } } })
          .move('A', 3, 1)
          .get('A').feetMoved
      expect([feet([]) > 15, feet(item)]).toEqual([true, 15])
    },
  },
  'Periapt of Wound Closure': {
    'leaves no failure to spend Heroic Inspiration on': (item) => {
      const A = { species: 'Human', without: [], hp: 0 }
      const fight = trial(item, { drawing: 'AB.e', A }).roll(5).wait('A')
      expect([fight.left('A', 'Heroic Inspiration'), fight.get('A').successes]).toEqual([1, 1])
    },
    'turns a death save that has a penalty': (item) => {
      const A = { hp: 0, conditions: ['exhaustion'] }
      const after = (face) => trial(item, { drawing: 'AB.e', A }).roll(face).wait('A').get('A')
      expect([1, 11].map(after)).toMatchObject([
        { successes: 1, failures: 0 },
        { successes: 1, failures: 0 },
      ])
    },
  },
  'Lantern of Revealing': {
    'reveals its own bearer': (item) => {
      const fight = trial([item, 'Ring of Invisibility']).use('A', 'Ring of Invisibility')
      expect([fight.conditions('A'), fight.use('A', 'Light the lantern').conditions('A')]).toEqual([
        ['invisible'],
        [],
      ])
    },
  },
  'Boots of Levitation': {
    'cast nothing while they are merged into a Wild Shape': (item) => {
      const A = { class: 'Druid', level: 18, spells: ['Guidance'] }
      const fight = trial(item, { drawing: 'A...e .....', A })
      const before = whyNot(fight, 'Levitate (on an ally')
      fight.use('A', 'Wild Shape (Brown Bear)')
      expect([before, whyNot(fight, 'Levitate (on an ally')]).toEqual([
        undefined,
        'It can’t be used just now',
      ])
    },
  },
  'Bronze Griffon': {
    'takes the Magic action to turn back': (item) => {
      const e = zapping(giving({ hindrances: ['noMagicAction'] }))
      const fight = trial(item, { drawing: 'A....e ......', e }).use('A', item)
      expect(whyNot(fight.zap(), 'Dismiss')).toBe('It can’t use magic')
    },
  },
  'Scroll of Call Lightning': {
    'declares that its later bolts have the DC of a reader who has prepared the spell': (item) => {
      const gapsWith = (spell) =>
        gaps(item, { class: 'Druid', level: 5, spells: [spell] }).filter((gap) =>
          gap.includes('that item’s DC'),
        )
      expect(['Call Lightning', 'Guidance'].map((spell) => gapsWith(spell).length)).toEqual([1, 0])
    },
  },
  'Scroll of Magic Missile': {
    'can’t be read by one who can’t see it': (item) => {
      const fog = giving({ zone: { shape: emanation(15), obscures: 'fog' } })
      const canRead = (step) =>
        !whyNot(trial(item, { A: WIZARD, e: zapping(step) }).zap(), 'Magic Missile')
      expect([hurts(1, 'fire'), giving({ conditions: ['blinded'] }), fog].map(canRead)).toEqual([
        true,
        false,
        false,
      ])
    },
  },
  'Cube of Force': {
    'spends no charge before the fight': (item) => {
      const start = (A) => {
        const fight = trial(item, { A })
        return [fight.left('A', item), fight.get('A').status.armorClass]
      }
      const wizard = { class: 'Wizard', spells: ['Mage Armor'] }
      expect([{}, { armor: 'Chain Mail' }, wizard].map(start)).toEqual([
        [10, 10],
        [10, 16],
        [10, 13],
      ])
    },
  },
  'Gem of Brightness': {
    'sheds no light once its charges are gone': (item) => {
      const fight = trial(item, { A: { spent: { [item]: 49 } } }).use('A', `${item} (beam)`, 'e')
      expect(fight.next().can(`${item} (light)`)).toBe(false)
    },
  },
  'Potion of Gaseous Form': {
    'is ended by the ally who was given it': (item) => {
      const fight = trial(item, { drawing: 'AB...e', B: creature() }).use('A', item, 'B')
      expect(fight.turnOf('B').use('B', 'End Gaseous Form').effects('B')).toEqual([])
    },
    'ends no spell': (item) => {
      const fight = trial(item, { e: zapping(effect('Gaseous Form')) }).zap()
      expect(fight.turnOf('A').can('End Gaseous Form')).toBe(false)
    },
  },
  'Red Dragon Scale Mail': {
    'helps against a breath of any damage type': (item) => {
      const ability = { name: 'Necrotic Breath' }
      const e = zapping(inflicts('poisoned'), { ability, types: ['dragon'] })
      const fight = trial(item, { e }).turnOf('e').use('e', ability.name, 'A')
      expect(fight.last('save').advantage).toBe(item)
    },
  },
  'Weapon of Warning': {
    'warns the allies of an incapacitated owner': (item) => {
      const A = { conditions: ['incapacitated'] }
      expect(trial(item, { drawing: 'AB..e', A }).initiative().B).toBe(item)
    },
  },
  'Robe of the Archmagi': {
    'makes a Mage Armor before the fight needless': (item) => {
      const running = (items) =>
        buildHero(owner(items, { ...WIZARD, spells: ['Mage Armor'] })).running
      expect([running([]).length, running(item).length]).toEqual([1, 0])
    },
    'adds to its wearer’s own spell attacks, and not to the fixed bonus of an item': (item) => {
      const bonus = (way) =>
        trial([item, 'Ring of the Ram'], { A: WIZARD, drawing: 'A..e' }).hit(way).last().bonus
      expect([bonus('Fire Bolt'), bonus('Ring of the Ram (1 charge)')]).toEqual([4, 7])
    },
  },
  'Berserker Axe': {
    'closes in with the axe, whatever else its owner has, and on the unseen too': (item) => {
      const e = zapping([hurts(1, 'fire'), onSelf(giving({ conditions: ['invisible'] }))])
      const A = { weapons: ['Longbow', 'Battleaxe'] }
      const fight = trial(item, { drawing: 'A....e', A, e }).zap().endTurn().turnOf('e')
      expect([fight.entries('strike').at(-1).ability, fight.get('A').x]).toEqual(['Battleaxe', 4])
    },
    'picks among the nearest by a die': (item) => {
      const struck = (face) =>
        trial(item, { drawing: 'BAe', B: creature(), e: zapping(hurts(1, 'fire')) })
          .zap()
          .show(2, face)
          .endTurn()
          .turnOf('e')
          .entries('strike')
          .at(-1).target.name
      expect([1, 2].map(struck).sort()).toEqual(['B', 'e'])
    },
  },
  'Defender Rapier': {
    'guards no longer once it is stowed': (item) => {
      const fight = trial(item, { A: { level: 5, weapons: ['Rapier', 'Maul'] } })
      fight.declined.push('+1', '+2')
      const ac = (weapon) => fight.hit(weapon).get('A').status.armorClass
      expect([ac('Rapier'), ac('Maul')]).toEqual([13, 10])
    },
  },
  'Holy Avenger': {
    'guards a paralysed owner, and not one that has dropped it': (item) => {
      const edge = (step) =>
        trial(item, { A: { class: 'Paladin' }, e: zapping([step, inflicts('poisoned')], AS_MAGIC) })
          .zap()
          .last('save').advantage
      expect([edge(giving({ conditions: ['paralyzed'] })), edge(DISARM)]).toEqual([item, null])
    },
  },
  'Mace of Terror': {
    'leaves a cornered foe only a Dodge': (item) => {
      const fight = trial(item, { drawing: 'Ae' }).use('A', item).turnOf('e')
      const can = (...use) => !fight.refusal('e', fight.choice('e', ...use))
      expect([can('Sword', 'A'), can('Dodge')]).toEqual([false, true])
    },
    'must be held': (item) =>
      expect(
        trial(item, { e: zapping(DISARM) })
          .zap()
          .get('A'),
      ).toSatisfy(
        (hero) =>
          !!whyUnaffordable(
            hero,
            hero.compiled.powers.find(({ name }) => name === item),
            true,
          ),
      ),
  },
  'Quarterstaff of the Acrobat': {
    'helps no Acrobatics once it is dropped': (item) => {
      const fight = trial(item, { A: { weapons: ['Quarterstaff'] }, e: zapping(DISARM) })
      const held = fight.check('acrobatics').advantage
      expect([held, fight.zap().check('acrobatics').advantage]).toEqual([item, null])
    },
    'turns nothing aside once it is dropped': (item) =>
      expect(
        trial(item, {
          e: zapping([DISARM, { do: 'attack', bonus: 0, reach: 5, hit: [hurts(4, 'fire')] }]),
        })
          .zap(11)
          .lost('A'),
      ).toBe(4),
  },
  'Sun Blade': {
    'is sunlight as far as its dim light goes': (item) => {
      const fight = trial(item, { drawing: 'A.....ef', map: { light: 'dark' } })
      const isSunlit = (name) =>
        holds([{ is: 'light', levels: ['sunlit'] }], fight.get(name), fight.get(name))
      expect([isSunlit('e'), isSunlit('f'), lightOn(fight.get('e'))]).toEqual([true, false, 'dim'])
    },
  },
  'Gloves of Missile Snaring': {
    'catch no flame, and nothing beside a shield and a weapon': (item) => {
      const lost = (type, A) =>
        trial(item, {
          A,
          drawing: 'A..e',
          e: zapping({ do: 'attack', bonus: 20, range: 60, hit: [hurts(9, type)] }),
        })
          .zap(15)
          .lost('A')
      expect([lost('bludgeoning'), lost('fire'), lost('bludgeoning', { shield: true })]).toEqual([
        8, 9, 9,
      ])
    },
  },
  'Trident of Fish Command': {
    'goes by the Swim Speed, and not by the name': (item) => {
      const fight = trial(item, {
        drawing: 'A.e.f',
        e: ofKind('beast', { speeds: { walk: 5, swim: 30 } }),
        f: ofKind('beast', { name: 'Land Crab' }),
      })
      expect(['e', 'f'].map((one) => fight.can(`Dominate Beast (${item})`, one))).toEqual([
        true,
        false,
      ])
    },
  },
  'Necklace of Fireballs': {
    'bursts as a spell': (item) => {
      const fight = trial(item, { drawing: 'A.......e', e: creature(resisting(SPELL_RESISTANCE)) })
      expect(fight.use('A', `${item} (1 bead)`, { x: 8, y: 0, z: 0 }).last('save').advantage).toBe(
        'Resistance',
      )
    },
  },
  'Elixir of Health': {
    'cures a Contagion with no save': (item) => {
      const e = zapping(effect('Contagion', { conditions: ['poisoned'], cureDc: 30 }))
      expect(trial(item, { e }).zap().turnOf('A').use('A', item, 'A').conditions('A')).toEqual([])
    },
  },
  'Scarab of Protection': {
    'adds nothing to the AC once it has crumbled, and takes nothing from that of a form': (
      item,
    ) => {
      const A = { class: 'Druid', level: 2, spells: ['Guidance'], spent: { [item]: 12 } }
      const fight = trial(item, { A })
      const ac = () => fight.get('A').status.armorClass
      const own = ac()
      fight.use('A', 'Wild Shape (Wolf)')
      expect([own, ac()]).toEqual([10, 12])
    },
    'answers what a Necromancy spell lets its caster do later': (item) => {
      const e = zapping(inflicts('poisoned'), {
        ability: { continues: { name: 'Eyebite', level: 6 } },
      })
      expect(trial(item, { e }).zap().left('A', item)).toBe(11)
    },
  },
  'Stone of Controlling Earth Elementals': {
    'must touch the ground': (item) => {
      const e = zapping([giving({ fly: 30, benefits: ['hovers'] }), { do: 'raise', feet: 10 }])
      expect([trial(item).can(item), trial(item, { e }).zap().turnOf('A').can(item)]).toEqual([
        true,
        false,
      ])
    },
  },
})
