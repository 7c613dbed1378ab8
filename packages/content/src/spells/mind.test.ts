import { Arena } from '@encounter-lab/testing/arena.ts'
import { testScenarios } from '@encounter-lab/testing/scenarios.ts'
import { expect } from 'vitest'
import { MIND_SPELLS } from './mind.ts'
import {
  ALLY,
  at,
  FAR,
  high,
  inflicts,
  NEAR,
  repeatsSave,
  starting,
  trial,
} from './trial.test.setup.ts'

const BEAST = { b: { types: ['beast'] } }
const only = (spell, type) => ({
  [`takes only a ${type}`]: () =>
    expect(
      [type, 'fey'].map((one) => trial(spell, FAR, { b: { types: [one] } }).canCast()),
    ).toEqual([true, false]),
})
const fought = (spell, more?) => ({
  'a foe saves with advantage': () =>
    expect(trial(spell, FAR, more).cast().edge('save', 'b')).toBe('advantage'),
})
const betrayed = (spell, more?) => ({
  'ends on damage from the caster’s side alone': () => {
    const fight = trial(spell, 'AP.bc', more).cast()
    expect(fight.use('c', 'fire', 'b').conditions('b')).toEqual(['charmed'])
    expect(fight.use('P', 'fire', 'b').conditions('b')).toEqual([])
  },
})
const dominates = (spell, more?) => ({
  'turns it on its friends, until it saves after damage': () => {
    const fight = trial(spell, 'A..bc', more).cast()
    expect(fight.can('b', 'Sword', 'c')).toBe(true)
    expect(fight.roll(19).probe('fire', 'b').conditions('b')).toEqual([])
  },
  'its reaction also takes the caster’s': () => {
    const fight = trial(spell, 'A..bc', more).cast().move('c', 7, 0)
    expect([fight.entries('strike', 'b').length, fight.get('A').reaction]).toEqual([1, 0])
    const spent = trial(spell, 'A..bc', more).cast()
    spent.get('A').reaction = 0
    expect(spent.move('c', 7, 0).entries('strike')).toEqual([])
  },
  'outlasts a minute from a higher slot': () =>
    expect(
      trial(spell, 'A..bc', { ...more, up: 1 })
        .cast()
        .rounds(11)
        .conditions('b'),
    ).toEqual(['charmed']),
})
const confused = (face, more?) =>
  trial('Confusion', 'A.....bc', more).roll(1, 19).show(10, face).cast()

testScenarios(Object.keys(MIND_SPELLS), {
  'Animal Friendship': {
    ...inflicts('Animal Friendship', 'wis', ['charmed'], BEAST),
    ...only('Animal Friendship', 'beast'),
    ...betrayed('Animal Friendship', BEAST),
  },
  'Calm Emotions': {
    'frees an ally that a foe has dominated': () => {
      const fight = trial('Calm Emotions', 'A.....P.......b', {
        P: { types: ['humanoid'] },
        b: { knows: ['Dominate Person'] },
      }).use('b', 'Dominate Person', 'P')
      expect(fight.conditions('P')).toEqual(['charmed'])
      fight.cast(undefined, at(6, 1))
      expect([fight.conditions('P'), fight.status('P').side]).toEqual([[], fight.get('A').team])
    },
    'a Humanoid foe that fails a Charisma save stops fighting': () => {
      const fight = trial('Calm Emotions', 'A.....bc', { c: { types: ['beast'] } }).cast()
      expect([
        fight.saves(),
        fight.get('b').flags.idle,
        fight.effects('c'),
        high('Calm Emotions').cast().effects('b'),
      ]).toEqual([['cha 15'], true, [], []])
    },
    'that ends when it is hurt, or sees an ally hurt': () => {
      const after = (victim, b = {}) =>
        trial('Calm Emotions', 'A.....b..........c', { b })
          .cast()
          .probe('fire', victim)
          .effects('b')
          .includes('Indifferent')
      expect([after('b'), after('c'), after('c', starting('blinded')), after('A')]).toEqual([
        false,
        false,
        true,
        true,
      ])
    },
    'suppresses fear in a Humanoid for as long as it lasts': () => {
      const fight = trial('Calm Emotions', ALLY, { P: starting('frightened') })
        .cast()
        .probe('charmed', 'P')
      expect([
        fight.conditions('P'),
        fight.probe('breakConcentration', 'A').conditions('P'),
      ]).toEqual([[], ['frightened']])
    },
  },
  'Charm Monster': {
    ...inflicts('Charm Monster', 'wis', ['charmed'], BEAST),
    ...fought('Charm Monster'),
    ...betrayed('Charm Monster'),
  },
  'Charm Person': {
    ...inflicts('Charm Person', 'wis', ['charmed']),
    ...only('Charm Person', 'humanoid'),
    ...fought('Charm Person'),
    ...betrayed('Charm Person'),
  },
  Command: {
    'Approach brings it to the caster': () => {
      const fight = trial('Command').cast('Approach').rounds()
      expect([fight.saves(), fight.get('b').x]).toEqual([['wis 15'], 1])
    },
    'Drop empties its hand and ends its turn': () => {
      const fight = trial('Command').cast('Drop')
      expect([
        fight.rounds().get('b').flags.weaponDropped,
        fight.entries('remark', 'b')[0].what,
      ]).toEqual([true, 'losesTurn'])
    },
    'Flee sends it off at a Dash': () =>
      expect(trial('Command').cast('Flee').rounds().get('b').x).toBe(18),
    'Grovel leaves it prone': () => {
      const fight = trial('Command').cast('Grovel')
      expect([fight.conditions('b'), fight.rounds().conditions('b')]).toEqual([[], ['prone']])
    },
    'Halt takes one turn': () =>
      expect(
        trial('Command')
          .cast('Halt')
          .rounds(2)
          .entries('remark', 'b')
          .map(({ what }) => what),
      ).toEqual(['losesTurn']),
    'has one that is hasted flee with both of its actions': () => {
      const fight = trial('Command', NEAR, { width: 50, b: { knows: ['Haste'] } }).use(
        'b',
        'Haste',
        'b',
      )
      expect(fight.cast('Flee').turnOf('b').get('b').x).toBe(37)
      expect(fight.can('b', 'Dodge')).toBe(false)
    },
    'ends the turn of one that has approached, with the action of Haste too': () => {
      const fight = trial('Command', FAR, { b: { knows: ['Haste'] } })
        .use('b', 'Haste', 'b')
        .cast('Approach')
      expect(fight.can('b', 'Sword', 'A')).toBe(false)
    },
  },
  Confusion: {
    'it lashes out with an attack that reaches, and stays down if it is prone': () => {
      const tail = { do: 'attack', bonus: 4, reach: 10, hit: [] }
      const b = { abilities: [{ name: 'Tail', cost: 'action', steps: [tail] }] }
      const fight = trial('Confusion', 'A.......b.c', { b }).cast(undefined, at(7, 1))
      fight.probe('prone', 'b').show(10, 7).rounds()
      expect([fight.entries('strike', 'b')[0].ability, fight.conditions('b')]).toEqual([
        'Tail',
        ['prone'],
      ])
    },
    'a 1 sends it off without an action': () => {
      const fight = confused(1).turnOf('b')
      expect([fight.entries('remark', 'b')[0].what, fight.can('b', 'Dodge')]).toEqual([
        'wanders',
        false,
      ])
    },
    '2 to 6 take its turn': () =>
      expect([2, 6].map((face) => confused(face).rounds().entries('remark', 'b')[0].what)).toEqual([
        'losesTurn',
        'losesTurn',
      ]),
    '7 and 8 make it strike whoever is near': () =>
      expect(
        [7, 8].map((face) => confused(face).rounds().entries('strike', 'b')[0].target.name),
      ).toEqual(['c', 'c']),
    '9 leaves it an action, but no bonus action or reaction': () => {
      const fight = confused(9, { b: { knows: ['Divine Favor'] } })
      expect([
        fight.can('b', 'Dodge'),
        fight.can('b', 'Divine Favor'),
        fight.get('b').flags.noReactions,
      ]).toEqual([true, false, true])
    },
    'a Wisdom save at the end of its turn ends it': () => {
      const fight = confused(10).endsTurnWith('b', 19)
      expect([fight.saves(), fight.effects('b')]).toEqual([['wis 15', 'wis 15'], []])
    },
    'sends a wanderer north, east, south or west on a 1, 2, 3 or 4': () => {
      const goes = (face) => {
        const fight = trial('Confusion', 'A . . . ..........b')
          .cast()
          .show(10, 1)
          .show(4, face)
          .rounds()
        return [Math.sign(fight.get('b').x - 10), Math.sign(fight.get('b').y - 4)]
      }
      expect([1, 2, 3, 4].map(goes)).toEqual([
        [0, -1],
        [1, 0],
        [0, 1],
        [-1, 0],
      ])
    },
  },
  'Dominate Beast': {
    ...inflicts('Dominate Beast', 'wis', ['charmed'], BEAST),
    ...only('Dominate Beast', 'beast'),
    ...fought('Dominate Beast', BEAST),
    ...dominates('Dominate Beast', BEAST),
  },
  'Dominate Person': {
    ...inflicts('Dominate Person', 'wis', ['charmed']),
    ...only('Dominate Person', 'humanoid'),
    ...fought('Dominate Person'),
    ...dominates('Dominate Person'),
  },
  Fear: {
    ...inflicts('Fear', 'wis', ['frightened']),
    'makes it drop its weapon and Dash away': () => {
      const fight = trial('Fear').cast().rounds()
      expect([fight.get('b').flags.weaponDropped, fight.get('b').x]).toEqual([true, 18])
    },
    'leaves a cornered creature its action': () =>
      expect(trial('Fear', 'Ab# ###').cast().can('b', 'Dodge')).toBe(true),
    'allows another save only out of the caster’s sight': () => {
      expect(trial('Fear').cast().rounds().saves()).toEqual(['wis 15'])
      expect(
        trial('Fear').cast().probe('blinded', 'b').endsTurnWith('b', 19).conditions('b'),
      ).toEqual(['blinded'])
    },
    'hampers no check while fog hides the caster': () => {
      const fight = trial('Fear', 'A.....b.P', {
        height: 1,
        width: 9,
        P: { knows: ['Fog Cloud'] },
      }).cast()
      expect(
        fight.use('P', 'Fog Cloud', at(0, 0)).turnOf('b').probe('stealth', 'b').edge('check', 'b'),
      ).toBe('none')
      expect(trial('Fear').cast().probe('stealth', 'b').edge('check', 'b')).toBe('disadvantage')
    },
    'an invisible caster is still in line of sight': () =>
      expect(
        trial('Fear', 'A.b', { width: 8, height: 1 })
          .cast()
          .probe('invisible', 'A')
          .endsTurnWith('b', 19)
          .conditions('b'),
      ).toEqual(['frightened']),
  },
  'Hideous Laughter': {
    ...inflicts('Hideous Laughter', 'wis', ['incapacitated', 'prone'], { repeats: true }),
    'keeps it down': () =>
      expect(trial('Hideous Laughter').cast().refusal('b', { kind: 'stand' })).toBe(
        'It can’t get up',
      ),
    'allows a save with advantage after damage': () =>
      expect(
        trial('Hideous Laughter').cast().roll(1, 19).probe('fire', 'b').conditions('b'),
      ).toEqual(['prone']),
  },
  'Hold Monster': {
    ...inflicts('Hold Monster', 'wis', ['incapacitated', 'paralyzed'], { repeats: true, ...BEAST }),
  },
  'Hold Person': {
    ...inflicts('Hold Person', 'wis', ['incapacitated', 'paralyzed'], { repeats: true }),
    ...only('Hold Person', 'humanoid'),
  },
  'Hypnotic Pattern': {
    ...inflicts('Hypnotic Pattern', 'wis', ['charmed', 'incapacitated']),
    'takes its speed': () => expect(trial('Hypnotic Pattern').cast().get('b').speed).toBe(0),
    'spares the blind, and those that can’t be charmed': () =>
      expect(
        [starting('blinded'), { conditionImmune: ['charmed'] }].map(
          (b) => trial('Hypnotic Pattern', FAR, { b }).cast().get('b').isAble,
        ),
      ).toEqual([true, true]),
    'ends on damage, or when it is shaken': () => {
      expect(trial('Hypnotic Pattern').cast().probe('fire', 'b').conditions('b')).toEqual([])
      expect(
        trial('Hypnotic Pattern', 'A....cb').cast().use('c', 'Free or wake', 'b').conditions('b'),
      ).toEqual([])
    },
    'takes none that is in fog or has truesight': () => {
      const fogged = trial('Hypnotic Pattern', FAR, { b: { knows: ['Fog Cloud'] } }).use(
        'b',
        'Fog Cloud',
        at(7, 1),
      )
      const seer = trial('Hypnotic Pattern', FAR, { b: { senses: { truesight: 30 } } })
      expect([fogged, seer].map((fight) => fight.cast().conditions('b'))).toEqual([[], []])
    },
  },
  'Dominate Monster': {
    'takes a creature of any type, which saves with advantage and fights for the caster': () => {
      const fight = trial('Dominate Monster', 'A.....bc', { b: { types: ['dragon'] } }).cast()
      expect([fight.saves(), fight.edge('save', 'b'), fight.status('b').side]).toEqual([
        ['wis 15'],
        'advantage',
        0,
      ])
    },
    'damage allows a new save': () => {
      const fight = trial('Dominate Monster', 'A.....bc').cast()
      expect(fight.roll(19).probe('fire', 'b').effects('b')).toEqual([])
    },
    'its reactions take the caster’s': () => {
      const fight = trial('Dominate Monster', 'A.....bc').cast().move('c', 10, 0)
      expect([fight.entries('strike', 'b').length, fight.get('A').reaction]).toEqual([1, 0])
    },
  },
  'Mass Suggestion': {
    ...inflicts('Mass Suggestion', 'wis', ['charmed']),
    'takes twelve, who stand aside until the caster’s side hurts them': () => {
      const names = [...'bcdefghijklmn']
      const fight = trial('Mass Suggestion', 'A.bcdefgh ..ijklmn').cast()
      const idle = () => names.filter((name) => fight.get(name).flags.idle).length
      expect([idle(), fight.probe('fire', 'b') && idle()]).toEqual([12, 11])
    },
    'can send them away': () =>
      expect(trial('Mass Suggestion').cast('go away').rounds().get('b').x).toBe(18),
  },
  'Modify Memory': {
    'ends when any other spell targets it': () =>
      expect(
        trial('Modify Memory', 'A.....bc', { c: { knows: ['Shield of Faith'] } })
          .cast()
          .use('c', 'Shield of Faith', 'b')
          .conditions('b'),
      ).toEqual([]),
    ...inflicts('Modify Memory', 'wis', ['charmed', 'incapacitated']),
    ...fought('Modify Memory'),
    'ends on damage': () =>
      expect(trial('Modify Memory').cast().probe('fire', 'b').conditions('b')).toEqual([]),
  },
  'Power Word Stun': {
    ...repeatsSave('Power Word Stun', 'con', FAR, { b: { hp: 150 } }),
    'stuns at 150 hit points, and otherwise takes its speed for a round': () => {
      expect(
        trial('Power Word Stun', FAR, { b: { hp: 150 } })
          .cast()
          .conditions('b'),
      ).toEqual(['incapacitated', 'stunned'])
      const fight = trial('Power Word Stun', FAR, { b: { hp: 151 } }).cast()
      expect([fight.conditions('b'), fight.get('b').speed, fight.rounds().get('b').speed]).toEqual([
        [],
        0,
        30,
      ])
    },
  },
  Sleep: {
    ...inflicts('Sleep', 'wis', ['incapacitated']),
    'a second save decides between waking and sleep': () => {
      expect(trial('Sleep').cast().endsTurnWith('b', 19).conditions('b')).toEqual([])
      const fight = trial('Sleep').cast().rounds(3)
      expect([fight.conditions('b').includes('unconscious'), fight.saves().length]).toEqual([
        true,
        2,
      ])
    },
    'ends on damage, or when it is shaken': () => {
      expect(trial('Sleep').cast().rounds().probe('fire', 'b').conditions('b')).toEqual(['prone'])
      expect(
        trial('Sleep', 'A....cb').cast().use('c', 'Free or wake', 'b').conditions('b'),
      ).toEqual(['prone'])
    },
    'spares allies, elves and the tireless': () => {
      const fight = trial('Sleep', 'A.....bP ......cd', {
        c: { types: ['humanoid', 'elf'] },
        d: { conditionImmune: ['exhaustion'] },
      }).cast()
      expect(['P', 'c', 'd'].flatMap((name) => fight.conditions(name))).toEqual([])
    },
    'ends a minute after the casting, and not after the second save': () => {
      const fight = trial('Sleep').cast().rounds(9)
      expect([
        fight.effects('b').includes('Sleep'),
        fight.rounds().effects('b').includes('Sleep'),
      ]).toEqual([true, false])
    },
  },
  Suggestion: {
    'it stands aside, or goes away': () =>
      expect(
        [undefined, 'go away'].map(
          (option) => trial('Suggestion').cast(option).rounds().get('b').x > 6,
        ),
      ).toEqual([false, true]),
    'ends once it has been carried out': () => {
      const come = trial('Suggestion').cast('come here').rounds()
      expect([come.get('b').x, come.conditions('b')]).toEqual([1, []])
      const drop = trial('Suggestion').cast('drop your weapon').rounds()
      expect([drop.get('b').flags.weaponDropped, drop.conditions('b')]).toEqual([true, []])
    },
    ...inflicts('Suggestion', 'wis', ['charmed']),
    ...betrayed('Suggestion'),
    'needs to be understood, which goes by the stat block and else by the type': () => {
      const takes = (b) =>
        new Arena('A..b.. ......', { A: { class: 'Bard', level: 3, spells: ['Suggestion'] }, b })
      const can = (fight) => !fight.refusal('A', fight.choice('A', 'Suggestion', 'b'))
      expect(['Ogre', 'Awakened Shrub', 'Owlbear', 'Wolf'].map(takes).map(can)).toEqual([
        true,
        true,
        false,
        false,
      ])
    },
    'needs to be heard': () =>
      expect(trial('Suggestion', FAR, { b: starting('deafened') }).canCast()).toBe(false),
  },
})
