import { PASS } from '@encounter-lab/rules-5e/queries/question.ts'
import { testScenarios } from '@encounter-lab/testing/scenarios.ts'
import { expect } from 'vitest'
import { RESTORATION_SPELLS } from './restoration.ts'
import { ALLY, at, FAR, trial } from './trial.test.setup.ts'

const hurt = (...conditions) => ({ entry: { hp: 10, conditions } })
const AILING = hurt('blinded', 'deafened', 'poisoned', 'frightened')

testScenarios(Object.keys(RESTORATION_SPELLS), {
  Goodberry: {
    'gives ten berries, each a bonus action for 1 hit point': () => {
      const fight = trial('Goodberry', FAR, { A: hurt() })
      expect(fight.canCast('eat')).toBe(false)
      expect(fight.cast().cast('eat').canCast('eat')).toBe(false)
      for (let berry = 1; berry < 10; berry++) fight.rounds().cast('eat')
      expect([fight.get('A').hp, fight.rounds().canCast('eat')]).toEqual([20, false])
    },
  },
  Heal: {
    'restores 70 hit points, and 10 more for each level': () =>
      expect([0, 1].map((up) => trial('Heal', ALLY, { up, P: hurt() }).cast().get('P').hp)).toEqual(
        [80, 90],
      ),
    'ends Blinded, Deafened and Poisoned, and no other condition': () =>
      expect(trial('Heal', ALLY, { P: AILING }).cast().conditions('P')).toEqual(['frightened']),
  },
  'Mass Heal': {
    'divides 700 hit points among as many as it takes': () => {
      const fight = trial('Mass Heal', 'APQR..b', { P: hurt(), Q: hurt(), R: hurt() }).cast()
      expect([...'PQR'].map((name) => fight.get(name).hp)).toEqual([500, 220, 10])
    },
    'lets a person divide them in any way': () => {
      const fight = trial('Mass Heal', 'APQR..b', { P: hurt(), Q: hurt(), R: hurt() })
      const [P, Q, R] = [at(1), at(2), at(3)]
      const others = [...'QR'].map((name) => fight.choice('A', 'Mass Heal', name))
      const [hundreds, tens, ones] = [
        [Q, Q, Q, R, R, P],
        [R, R, Q],
        [R, Q, Q],
      ]
      fight.castByHand(
        undefined,
        'P',
        ...others,
        PASS,
        ...hundreds,
        PASS,
        ...tens,
        PASS,
        ...ones,
        PASS,
      )
      expect([...'PQR'].map((name) => fight.get(name).hp - 10)).toEqual([167, 312, 221])
    },
    'cures none that it leaves without healing': () => {
      const poisoned = hurt('poisoned')
      const fight = trial('Mass Heal', 'APQR..b', { P: poisoned, Q: poisoned, R: poisoned }).cast()
      expect([...'PQR'].map((name) => fight.conditions(name))).toEqual([[], [], ['poisoned']])
    },
    'ends Blinded, Deafened and Poisoned': () =>
      expect(trial('Mass Heal', ALLY, { P: AILING }).cast().conditions('P')).toEqual([
        'frightened',
      ]),
  },
  'Holy Aura': {
    'blinds even with the blow that fells its caster': () => {
      const fight = trial('Holy Aura', 'Ab..P', {
        A: { entry: { hp: 1 } },
        b: { types: ['fiend'] },
      })
      fight.cast().turnOf('b').roll(19).attack('b', 'A', 19)
      expect([fight.get('A').hp, fight.conditions('b')]).toEqual([0, ['blinded']])
    },
    'still guards its caster in a stomach, and an ally that a foe carries': () => {
      const edge = (hindrance, name) => {
        const steps = [{ do: 'effect', effect: { name: 'Held', hindrances: [hindrance] } }]
        const abilities = [
          { name: 'Hold', cost: 'free', target: { aim: 'creature', range: 30 }, steps },
        ]
        const fight = trial('Holy Aura', ALLY, { b: { abilities } }).cast().use('b', 'Hold', name)
        return fight.rounds().turnOf(name).probe('wis', name).edge('save', name)
      }
      expect([edge('swallowed', 'A'), edge('swallowed', 'P'), edge('carried', 'P')]).toEqual([
        'advantage',
        'none',
        'advantage',
      ])
    },
    'gives allies within 30 feet advantage on saves, and their attackers disadvantage': () => {
      const fight = trial('Holy Aura', 'A.....PQ ......b').cast()
      const edges = (name) => [
        fight.probe('wis', name).edge('save', name),
        fight.attack('b', name).edge('strike', 'b'),
      ]
      expect(edges('P')).toEqual(['advantage', 'disadvantage'])
      fight.rounds()
      expect(edges('Q')).toEqual(['none', 'none'])
      expect(fight.probe('dex', 'A').edge('save', 'A')).toBe('advantage')
    },
    'blinds a Fiend or an Undead that hits in melee, until the end of its next turn': () => {
      const hit = (type, weapon) =>
        trial('Holy Aura', ALLY, { b: { types: [type] } })
          .cast()
          .turnOf('b')
          .roll(19)
          .attack('b', 'P', 19, weapon)
      expect(
        [hit('humanoid'), hit('fiend', 'Bow'), hit('undead')].map((one) => one.saves()),
      ).toEqual([[], [], ['con 15']])
      const fight = hit('fiend').endTurn()
      expect([fight.conditions('b'), fight.wait('b').conditions('b')]).toEqual([['blinded'], []])
    },
  },
  'Power Word Heal': {
    'frees an ally that a foe has dominated': () => {
      const fight = trial('Power Word Heal', ALLY, { b: { knows: ['Dominate Monster'] } })
      expect(fight.use('b', 'Dominate Monster', 'P').conditions('P')).toEqual(['charmed'])
      expect(fight.cast().effects('P')).toEqual([])
    },
    'lets a prone creature stand up as a reaction, or stay down': () => {
      const after = (option) => {
        const fight = trial('Power Word Heal', ALLY, { P: hurt('prone') }).cast(option)
        return [fight.conditions('P'), fight.get('P').reaction]
      }
      expect([after(), after('it stays down')]).toEqual([
        [[], 0],
        [['prone'], 1],
      ])
    },
    'restores all hit points, and ends its five conditions': () => {
      const P = hurt('blinded', 'charmed', 'frightened', 'paralyzed', 'poisoned', 'stunned')
      const fight = trial('Power Word Heal', ALLY, { P }).cast()
      expect([fight.lost('P'), fight.conditions('P')]).toEqual([0, ['blinded']])
    },
  },
  'Remove Curse': {
    'ends every curse at once': () => {
      const fight = trial('Remove Curse', 'APb .c', {
        b: { knows: ['Hex'] },
        c: { knows: ['Bestow Curse'] },
      })
      fight.use('b', 'Hex', 'P').use('c', 'Bestow Curse (aim)', 'P')
      expect([fight.effects('P').length, fight.cast().effects('P')]).toEqual([2, []])
    },
    'undoes no drain': () => {
      const fight = trial('Remove Curse', ALLY, { b: { knows: ['Harm'] } }).use('b', 'Harm', 'P')
      expect(fight.cast().get('P').max).toBe(486)
    },
  },
})
