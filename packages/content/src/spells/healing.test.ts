import { testScenarios } from '@encounter-lab/testing/scenarios.ts'
import { expect } from 'vitest'
import { HEALING_SPELLS } from './healing.ts'
import { ALLY, FAR, HERO, starting, trial } from './trial.test.setup.ts'

/** The most that its dice can heal, and the least. */
const heals = (spell, least, most, higher) => {
  const healed = (up, face) =>
    trial(spell, ALLY, { up, P: { entry: { hp: 1 } } })
      .turnOf('A')
      .roll(...Array(9).fill(face))
      .cast()
      .get('P').hp - 1
  return {
    [`heals ${least} to ${most}, and up to ${higher} from the next slot`]: () =>
      expect([healed(0, 1), healed(0, 20), healed(1, 20)]).toEqual([least, most, higher]),
  }
}
const cured = (spell, condition) => trial(spell, ALLY).probe(condition, 'P').cast().conditions('P')

testScenarios(Object.keys(HEALING_SPELLS), {
  Aid: {
    'raises hit points and their maximum by 5 for each level above 1': () => {
      const { hp, max } = trial('Aid', ALLY, { up: 1 }).cast().get('P')
      expect([hp, max]).toEqual([510, 510])
    },
    'takes both back when it is dispelled': () => {
      const { hp, max } = trial('Aid', ALLY, { b: { knows: ['Dispel Magic'] } })
        .probe('fire', 'P')
        .cast()
        .use('b', 'Dispel Magic', 'P')
        .get('P')
      expect([hp, max]).toEqual([490, 500])
    },
    'gives way to a stronger casting, and not to a weaker one': () => {
      const fight = trial('Aid', ALLY, { P: { knows: [['Aid', { up: 1 }]] } })
        .cast()
        .use('P', 'Aid', 'P')
      expect([fight.get('P').hp, fight.get('P').max, fight.canCast()]).toEqual([510, 510, false])
    },
    'raises the hit points of one that can’t regain any': () => {
      const fight = trial('Aid', ALLY, { b: { knows: ['Chill Touch'] } }).attack(
        'b',
        'P',
        15,
        'Chill Touch',
      )
      expect(fight.cast().get('P').hp).toBe(504)
    },
    'is still on one that is revived, and does not add up then': () => {
      const fight = trial('Aid', ALLY, { A: { knows: ['Revivify'] } })
        .cast()
        .probe('kill', 'P')
        .rounds()
        .use('A', 'Revivify', 'P')
        .rounds()
      expect([fight.get('P').max, fight.effects('P').includes('Aid'), fight.canCast()]).toEqual([
        505,
        true,
        false,
      ])
    },
  },
  'Aura of Life': {
    'gives resistance to necrotic damage within 30 feet': () => {
      const fight = trial('Aura of Life', 'A.....PQb').cast()
      expect(['A', 'P', 'Q'].map((name) => fight.takes(name, 'necrotic'))).toEqual([5, 5, 10])
    },
    'keeps the maximum': () =>
      expect(
        trial('Aura of Life', ALLY, { b: { knows: ['Harm'] } })
          .cast()
          .use('b', 'Harm', 'P')
          .get('P').max,
      ).toBe(500),
    'raises an ally that starts its turn at 0': () =>
      expect(
        trial('Aura of Life', ALLY, { P: HERO }).probe('drop', 'P').cast().rounds().get('P').hp,
      ).toBe(1),
  },
  'Beacon of Hope': {
    'helps Wisdom saves and death saves': () => {
      const fight = trial('Beacon of Hope', ALLY, { P: HERO })
        .cast()
        .probe('wis', 'P')
        .probe('drop', 'P')
        .rounds()
      expect([fight.edge('save', 'P'), fight.edge('deathSave', 'P')]).toEqual([
        'advantage',
        'advantage',
      ])
    },
    'makes healing do its most': () =>
      expect(
        trial('Beacon of Hope', ALLY, { P: { knows: ['Cure Wounds'], entry: { hp: 1 } } })
          .cast()
          .use('P', 'Cure Wounds', 'P')
          .get('P').hp,
      ).toBe(21),
  },
  'Cure Wounds': {
    ...heals('Cure Wounds', 6, 20, 36),
  },
  'False Life': {
    'gives 2d4 + 4 temporary hit points, and 5 for each level': () =>
      expect(
        [0, 1].map(
          (up) =>
            trial('False Life', FAR, { up }).turnOf('A').show(4, 4, 4).cast().get('A').temporaryHp,
        ),
      ).toEqual([12, 17]),
  },
  'Greater Restoration': {
    'ends a charm or petrification': () =>
      expect(
        ['charmed', 'petrified'].flatMap((condition) => cured('Greater Restoration', condition)),
      ).toEqual([]),
    'takes one level of Exhaustion': () =>
      expect(
        trial('Greater Restoration', ALLY)
          .probe('exhaustion', 'P')
          .probe('exhaustion', 'P')
          .cast()
          .status('P').exhaustion,
      ).toBe(1),
    'ends a curse': () =>
      expect(
        trial('Greater Restoration', ALLY, { b: { knows: ['Hex'] } })
          .use('b', 'Hex', 'P')
          .cast()
          .effects('P'),
      ).toEqual([]),
    'restores the maximum': () =>
      expect(
        trial('Greater Restoration', ALLY, { b: { knows: ['Harm'] } })
          .use('b', 'Harm', 'P')
          .cast()
          .get('P').max,
      ).toBe(500),
    'gives back what a maximum has lost, and leaves Aid': () => {
      const fight = trial('Greater Restoration', ALLY, {
        P: { knows: ['Aid'] },
        b: { knows: ['Harm'] },
      })
        .use('P', 'Aid', 'P')
        .use('b', 'Harm', 'P')
      expect([fight.get('P').max, fight.cast().get('P').max]).toEqual([491, 505])
    },
    'ends the curse of Hex': () => {
      const fight = trial('Greater Restoration', ALLY, { b: { knows: ['Hex'] } }).use(
        'b',
        'Hex',
        'P',
      )
      expect(fight.cast().effects('P')).toEqual([])
    },
    'ends the one that is chosen, of several conditions': () => {
      const fight = trial('Greater Restoration', ALLY, { P: starting('charmed', 'exhaustion') })
      expect(fight.cast('exhaustion').conditions('P')).toEqual(['charmed'])
    },
    'lifts a curse and leaves a condition, if that is chosen': () => {
      const fight = trial('Greater Restoration', ALLY, {
        P: starting('exhaustion'),
        b: { knows: ['Hex'] },
      }).use('b', 'Hex', 'P')
      expect(fight.cast('a curse or a drain').effects('P')).toEqual(['Exhaustion'])
    },
  },
  'Healing Word': {
    ...heals('Healing Word', 6, 12, 20),
  },
  'Lesser Restoration': {
    'ends one of four conditions': () => {
      expect(
        ['blinded', 'deafened', 'paralyzed', 'poisoned', 'charmed'].flatMap((condition) =>
          cured('Lesser Restoration', condition),
        ),
      ).toEqual(['charmed'])
      expect(
        trial('Lesser Restoration', ALLY, { P: starting('blinded', 'poisoned') })
          .cast()
          .conditions('P').length,
      ).toBe(1)
    },
    'leaves the other conditions of the same effect': () => {
      const effect = { name: 'Flash', conditions: ['blinded', 'deafened'] }
      const flash = {
        name: 'Flash',
        cost: 'action',
        target: { aim: 'creature', range: 5 },
        steps: [{ do: 'effect', effect }],
      }
      expect(
        trial('Lesser Restoration', ALLY, { b: { abilities: [flash] } })
          .use('b', 'Flash', 'P')
          .cast()
          .conditions('P'),
      ).toEqual(['deafened'])
    },
    'ends the one that is chosen, of several conditions': () => {
      const fight = trial('Lesser Restoration', ALLY, { P: starting('blinded', 'poisoned') })
      expect([fight.canCast('deafened'), fight.cast('poisoned').conditions('P')]).toEqual([
        false,
        ['blinded'],
      ])
    },
  },
  'Mass Cure Wounds': {
    ...heals('Mass Cure Wounds', 9, 44, 52),
  },
  'Mass Healing Word': {
    ...heals('Mass Healing Word', 6, 12, 16),
  },
  Revivify: {
    'brings back with 1 hit point one that died within a minute': () => {
      const fight = trial('Revivify', ALLY, { P: HERO }).probe('kill', 'P')
      expect(fight.rounds(9).cast().get('P').hp).toBe(1)
      expect(trial('Revivify', ALLY, { P: HERO }).probe('kill', 'P').rounds(11).canCast()).toBe(
        false,
      )
    },
    'brings it back with its lasting conditions, and a level of Exhaustion less': () => {
      const fight = trial('Revivify', ALLY)
        .probe('poisoned', 'P')
        .probe('exhaustion', 'P')
        .probe('exhaustion', 'P')
        .probe('kill', 'P')
        .cast()
      expect([fight.conditions('P'), fight.status('P').exhaustion]).toEqual([
        ['exhaustion', 'poisoned', 'prone'],
        1,
      ])
    },
    'brings back a condition for the rest of its time': () => {
      const fight = trial('Revivify', ALLY, { b: { knows: ['Blindness/Deafness'] } })
        .use('b', 'Blindness/Deafness (blinded)', 'P')
        .probe('kill', 'P')
        .rounds(5)
        .cast()
      expect([fight.rounds(3).conditions('P'), fight.rounds(3).conditions('P')]).toEqual([
        ['blinded', 'prone'],
        ['prone'],
      ])
    },
  },
})
