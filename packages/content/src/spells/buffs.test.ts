import { DUMMY } from '@encounter-lab/testing/arena.ts'
import { testScenarios } from '@encounter-lab/testing/scenarios.ts'
import { expect } from 'vitest'
import { BUFF_SPELLS } from './buffs.ts'
import { ALLY, at, DARK, FAR, HERO, NEAR, starting, trial } from './trial.test.setup.ts'

const on = (spell, more?, option?) => trial(spell, ALLY, more).cast(option)
const FIEND = { b: { types: ['fiend'] } }
const resisted = (fight, ...types) => types.map((type) => fight.takes('P', type))

testScenarios(Object.keys(BUFF_SPELLS), {
  Barkskin: {
    'raises AC to 17': () =>
      expect([10, 18].map((ac) => on('Barkskin', { P: { ac } }).status('P').armorClass)).toEqual([
        17, 18,
      ]),
    'gains nothing from a Shield that leaves the AC under 17': () => {
      const fight = on('Barkskin', { P: { knows: ['Shield'] } }).attack('b', 'P', 13)
      expect([fight.lost('P'), fight.status('P').armorClass]).toEqual([4, 17])
    },
    'gains nothing from such cover either': () =>
      expect(
        trial('Barkskin', 'A.P.b').cast(undefined, 'A').attack('b', 'A', 13, 'Bow').lost('A'),
      ).toBe(1),
  },
  Bless: {
    'adds 1d4 to attacks and saves': () => {
      const fight = on('Bless')
      expect(fight.show(4, 4).probe('dex', 'P').rolled('save', 'P').bonus).toBe(4)
      expect(fight.attack('P', 'b', 1).rolled('strike', 'P').bonus).toBe(5)
    },
  },
  'Death Ward': {
    'leaves 1 hit point, once': () => {
      const fight = on('Death Ward', { P: { hp: 5 } }).probe('fire', 'P')
      expect([fight.get('P').hp, fight.effects('P')]).toEqual([1, []])
    },
    'stops an outright death, once': () => {
      const fight = on('Death Ward').probe('kill', 'P')
      expect([fight.lost('P'), fight.effects('P')]).toEqual([0, []])
    },
    'stops a sixth level of Exhaustion': () => {
      const fight = on('Death Ward')
      for (let level = 1; level <= 6; level++) fight.probe('exhaustion', 'P')
      expect([fight.get('P').isHere, fight.status('P').exhaustion]).toEqual([true, 5])
      expect(fight.probe('exhaustion', 'P').get('P').isHere).toBe(false)
    },
    'undoes the loss of Strength that would have killed': () => {
      const A = { scores: { ...DUMMY.scores, str: 1 } }
      const fight = trial('Death Ward', NEAR, { A, b: { entry: { monster: 'Shadow' } } }).cast()
      expect(fight.attack('b', 'A', 19, 'Draining Swipe').log().at(-1)).toBe(
        'A loses Strength drained · ended by Death Ward',
      )
    },
  },
  'Dispel Evil and Good': {
    'breaks no enchantment of a Humanoid': () =>
      expect(
        on('Dispel Evil and Good')
          .use('b', 'charmed', 'P')
          .cast('break enchantment', 'P')
          .conditions('P'),
      ).toEqual(['charmed']),
    'hampers the attacks of a Fiend': () =>
      expect(
        [FIEND, {}].map((more) =>
          trial('Dispel Evil and Good', NEAR, more).cast().attack('b', 'A').edge('strike', 'b'),
        ),
      ).toEqual(['disadvantage', 'none']),
    'ends to dismiss one that fails a Charisma save': () => {
      const fight = trial('Dispel Evil and Good', 'Abc', FIEND).cast().rounds().cast('dismiss')
      expect([
        fight.saves(),
        fight.get('b').isHere,
        fight.get('b').timesDead,
        fight.effects('A'),
      ]).toEqual([['cha 15'], false, 0, []])
    },
    'ends to break an enchantment': () => {
      const fight = on('Dispel Evil and Good', FIEND)
        .use('b', 'charmed', 'P')
        .probe('frightened', 'P')
        .cast('break enchantment', 'P')
      expect([fight.conditions('P'), fight.effects('A')]).toEqual([[], []])
    },
  },
  "Dragon's Breath": {
    'the ally that is touched gets the breath, for its own action': () => {
      const exhale = "Dragon's Breath (exhale cold)"
      const fight = on("Dragon's Breath", {}, 'cold').rounds()
      expect(fight.can('A', exhale, at(3, 0.5, 0.5))).toBe(false)
      fight.use('P', exhale, at(3, 0.5, 0.5))
      expect([fight.saves(), fight.blows(), fight.get('P').action]).toEqual([
        ['dex 15'],
        ['3d6 cold'],
        0,
      ])
    },
    'gives a 15-foot cone of the chosen type': () => {
      const fight = trial("Dragon's Breath", 'A..bc', { up: 1 }).cast('cold').cast('exhale cold')
      expect([fight.saves(), fight.blows(), fight.blows('c')]).toEqual([
        ['dex 15'],
        ['4d6 cold'],
        [],
      ])
    },
  },
  'Enhance Ability': {
    'helps checks with the chosen ability': () => {
      const fight = on('Enhance Ability', {}, 'Wisdom')
      expect(
        ['perception', 'stealth'].map((skill) => fight.probe(skill, 'P').edge('check', 'P')),
      ).toEqual(['advantage', 'none'])
    },
  },
  'Enlarge/Reduce': {
    'of two castings the later is in force, and the earlier again after it': () => {
      const fight = trial('Enlarge/Reduce', 'AP.b', {
        b: { saves: { ...DUMMY.saves, con: 50 }, knows: ['Enlarge/Reduce'] },
      })
        .cast('enlarge')
        .use('b', 'Enlarge/Reduce (reduce)', 'P')
        .probe('str', 'P')
        .attack('P', 'b', 15, 'Bow')
      expect([fight.status('P').size, fight.edge('save', 'P'), fight.blows()]).toEqual([
        1,
        'disadvantage',
        ['1d6 piercing'],
      ])
      expect(fight.probe('breakConcentration', 'b').status('P').size).toBe(3)
    },
    'enlarges: a size, Strength and 1d4 damage': () => {
      const fight = trial('Enlarge/Reduce', 'AP.b')
        .cast('enlarge')
        .probe('str', 'P')
        .probe('athletics', 'P')
        .attack('P', 'b')
      expect([
        fight.get('P').span,
        fight.edge('save', 'P'),
        fight.edge('check', 'P'),
        fight.blows(),
      ]).toEqual([2, 'advantage', 'advantage', ['1d8+3 and 1d4 slashing']])
    },
    'reduces after a failed Constitution save, but leaves 1 damage': () => {
      const fight = trial('Enlarge/Reduce', NEAR)
        .cast('reduce')
        .probe('str', 'b')
        .turnOf('b')
        .roll(15)
        .show(4, 1, 4)
        .use('b', 'Sword', 'A')
      expect([
        fight.saves()[0],
        fight.status('b').size,
        fight.edge('save', 'b'),
        fight.lost('A'),
      ]).toEqual(['con 15', 1, 'disadvantage', 1])
    },
    'lets the enlarged grapple a Huge creature': () => {
      const fight = trial('Enlarge/Reduce', 'A.b', { b: { size: 'huge' } })
        .cast('enlarge')
        .rounds()
      expect(fight.can('A', 'Grapple', 'b')).toBe(true)
    },
    'takes its 1d4 from a hit once, and not again from a poison that follows': () => {
      const hit = ['slashing', 'poison'].map((type) => ({
        do: 'damage',
        parts: [{ dice: { count: 0, sides: 1, bonus: 5 }, type }],
      }))
      const sting = {
        name: 'Sting',
        cost: 'action',
        steps: [{ do: 'attack', bonus: 4, reach: 5, hit }],
      }
      expect(
        trial('Enlarge/Reduce', NEAR, { b: { abilities: [sting] } })
          .cast('reduce')
          .attack('b', 'A', 15, 'Sting')
          .lost('A'),
      ).toBe(9)
    },
  },
  'Fire Shield': {
    'resists one type and deals the other': () => {
      const worn = (option) => {
        const fight = trial('Fire Shield', NEAR).cast(option).attack('b', 'A')
        return [fight.blows(), fight.takes('A', 'cold'), fight.takes('A', 'fire')]
      }
      expect([worn('warm'), worn('chill')]).toEqual([
        [['2d8 fire'], 5, 10],
        [['2d8 cold'], 10, 5],
      ])
    },
    'does not answer an arrow': () =>
      expect(trial('Fire Shield').cast().attack('b', 'A', 15, 'Bow').blows()).toEqual([]),
    'sheds 10 feet of bright light and 10 of dim': () =>
      expect(trial('Fire Shield', FAR, { map: DARK }).cast().light(2, 3, 4, 5)).toEqual([
        'bright',
        'dim',
        'dim',
        'dark',
      ]),
    'answers the hit that kills its caster': () =>
      expect(
        trial('Fire Shield', ALLY, { A: { hp: 1 } })
          .cast('warm')
          .move('b', 0, 1)
          .attack('b', 'A')
          .blows(),
      ).toEqual(['2d8 fire']),
  },
  Haste: {
    'doubles speed, adds 2 to AC and helps Dexterity saves': () => {
      const fight = on('Haste').probe('dex', 'P')
      expect([fight.get('P').speed, fight.status('P').armorClass, fight.edge('save', 'P')]).toEqual(
        [60, 12, 'advantage'],
      )
    },
    'gives one more action, but not for a spell': () => {
      const fight = on('Haste', { P: { knows: ['True Strike'] } }).use('P', 'Dodge')
      expect([
        fight.can('P', 'True Strike (Light Crossbow)', 'b'),
        fight.can('P', 'Dash'),
        fight.attack('P', 'b').can('P', 'Sword', 'b'),
      ]).toEqual([false, true, false])
    },
    'leaves it helpless until the end of its next turn': () => {
      const fight = on('Haste').probe('breakConcentration', 'A')
      expect([fight.conditions('P'), fight.get('P').speed, fight.rounds().conditions('P')]).toEqual(
        [['incapacitated'], 0, []],
      )
    },
    'pays for a Dash, and leaves the full action': () => {
      const fight = on('Haste', { P: { knows: ['Fire Bolt'] } }).use('P', 'Dash')
      expect(fight.can('P', 'Fire Bolt', 'b')).toBe(true)
    },
    'pays for a Grapple or a Shove': () => {
      const fight = on('Haste').use('P', 'Dodge')
      expect([fight.can('P', 'Grapple', 'b'), fight.can('P', 'Shove down', 'b')]).toEqual([
        true,
        true,
      ])
    },
    'gives its caster the action at once': () =>
      expect(trial('Haste', NEAR).cast().can('A', 'Sword', 'b')).toBe(true),
  },
  Heroism: {
    'keeps off fear, and gives temporary hit points each turn': () => {
      const fight = on('Heroism').probe('frightened', 'P')
      expect([
        fight.conditions('P'),
        fight.get('P').temporaryHp,
        fight.turnOf('P').get('P').temporaryHp,
      ]).toEqual([[], 0, 4])
    },
  },
  'Mage Armor': {
    'makes AC 13 and Dexterity, without armour': () => {
      expect(
        on('Mage Armor', { P: { scores: { ...DUMMY.scores, dex: 14 } } }).status('P').armorClass,
      ).toBe(15)
      expect(trial('Mage Armor', ALLY, { P: { armored: true } }).canCast()).toBe(false)
    },
    'leaves a shield its 2': () =>
      expect(on('Mage Armor', { P: { ac: 12, shield: true } }).status('P').armorClass).toBe(15),
  },
  'Protection from Energy': {
    'resists the chosen type': () =>
      expect(resisted(on('Protection from Energy', {}, 'thunder'), 'thunder', 'fire')).toEqual([
        5, 10,
      ]),
  },
  'Protection from Evil and Good': {
    'hampers the attacks of six types': () =>
      expect(
        ['aberration', 'celestial', 'elemental', 'fey', 'fiend', 'undead', 'dragon'].filter(
          (type) =>
            on('Protection from Evil and Good', { b: { types: [type] } })
              .attack('b', 'P')
              .edge('strike', 'b') === 'none',
        ),
      ).toEqual(['dragon']),
    'keeps off their charms and fear, with no help for a first save': () => {
      const fight = on('Protection from Evil and Good', FIEND)
        .use('b', 'charmed', 'P')
        .probe('save or frightened', 'P')
      expect([fight.conditions('P'), fight.edge('save', 'P')]).toEqual([[], 'none'])
    },
    'helps a new save against a fear that it has already': () =>
      expect(
        trial('Protection from Evil and Good', ALLY, { b: { types: ['fiend'] } })
          .use('b', 'frightened', 'P')
          .cast()
          .use('b', 'save or frightened', 'P')
          .edge('save', 'P'),
      ).toBe('advantage'),
  },
  'Protection from Poison': {
    'ends the condition, helps saves against it and resists the damage': () => {
      const fight = on('Protection from Poison', { P: starting('poisoned') })
      expect([
        fight.conditions('P'),
        fight.probe('save or poisoned', 'P').edge('save', 'P'),
        fight.takes('P', 'poison'),
      ]).toEqual([[], 'advantage', 5])
    },
  },
  Sanctuary: {
    'turns an attacker that fails a Wisdom save on another': () => {
      const fight = trial('Sanctuary', 'AP b').cast().use('b', 'Sword', 'P')
      expect([fight.saves(), fight.entries('strike').map(({ target }) => target.name)]).toEqual([
        ['wis 15'],
        ['A'],
      ])
    },
    'stops a damaging spell, but no area': () => {
      const lost = (spell, target) =>
        on('Sanctuary', { b: { knows: [spell] } })
          .use('b', spell, target)
          .lost('P')
      expect([lost('Sacred Flame', 'P'), lost('Fireball', at(1, 1))]).toEqual([0, 8])
    },
    'ends on an attack, a spell or damage': () => {
      const warded = () => on('Sanctuary', { P: { knows: ['Light'] } })
      expect(
        [
          warded().attack('P', 'b', 1),
          warded().use('P', 'Light'),
          warded().use('P', 'fire', 'b'),
        ].some((fight) => fight.effects('P').includes('Sanctuary')),
      ).toBe(false)
    },
  },
  Shield: {
    'adds 5 to AC against the hit, and until the caster’s turn': () => {
      const fight = trial('Shield', NEAR).attack('b', 'A', 10)
      expect([
        fight.lost('A'),
        fight.status('A').armorClass,
        fight.rounds().status('A').armorClass,
      ]).toEqual([0, 15, 10])
    },
    'stops Magic Missile': () =>
      expect(
        trial('Shield', FAR, { b: { knows: ['Magic Missile'] } })
          .use('b', 'Magic Missile', 'A')
          .lost('A'),
      ).toBe(0),
  },
  'Shield of Faith': {
    'adds 2 to AC': () => expect(on('Shield of Faith').status('P').armorClass).toBe(12),
  },
  Stoneskin: {
    'resists the damage of weapons': () =>
      expect(resisted(on('Stoneskin'), 'bludgeoning', 'piercing', 'slashing', 'fire')).toEqual([
        5, 5, 5, 10,
      ]),
  },
  'Warding Bond': {
    'adds 1 to AC and saves, and shares halved damage': () => {
      const fight = on('Warding Bond').probe('dex', 'P').probe('force', 'P')
      expect([
        fight.status('P').armorClass,
        fight.rolled('save', 'P').bonus,
        fight.lost('P'),
        fight.lost('A'),
      ]).toEqual([11, 1, 5, 5])
    },
    'ends when the caster drops, but not when it is stunned': () =>
      expect(
        ['drop', 'stunned'].map((what) =>
          on('Warding Bond', { A: HERO }).probe(what, 'A').effects('P'),
        ),
      ).toEqual([[], ['Warding Bond']]),
    'ends beyond 60 feet': () => {
      const fight = trial('Warding Bond', 'AP b').cast().use('P', 'Dash').move('P', 12, 0)
      expect([fight.effects('P'), fight.move('P', 13, 0).effects('P')]).toEqual([
        ['Warding Bond'],
        [],
      ])
    },
    'ends when either of the two casts it again': () => {
      expect(
        trial('Warding Bond', 'AP Qb').cast().rounds().cast(undefined, 'Q').effects('P'),
      ).toEqual([])
      expect(
        on('Warding Bond', { P: { knows: ['Warding Bond'] } })
          .use('P', 'Warding Bond', 'A')
          .effects('P'),
      ).not.toContain('Warding Bond')
    },
    'shares the blow that kills': () =>
      expect(
        on('Warding Bond', { P: { hp: 1 } })
          .probe('force', 'P')
          .lost('A'),
      ).toBe(5),
  },
})
