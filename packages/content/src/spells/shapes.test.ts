import { PASS } from '@encounter-lab/rules-5e/queries/question.ts'
import { Arena } from '@encounter-lab/testing/arena.ts'
import { testScenarios } from '@encounter-lab/testing/scenarios.ts'
import { expect } from 'vitest'
import { SHAPE_SPELLS } from './shapes.ts'
import { FAR, high, NEAR, trial } from './trial.test.setup.ts'

const ROOMY = 'A...P...Q...b'
const SAGE = { scores: { str: 10, dex: 10, con: 10, int: 19, wis: 19, cha: 19 }, cr: 20 }

const shapeOf = (fight, name) => [fight.get(name).sheet.name, fight.get(name).temporaryHp]

/** The caster gives "P" one form and, as part of the same action, "Q" another. */
function twoShapes(fight, first, second) {
  const followUps = [fight.choice('A', `Animal Shapes (${second})`, 'Q')]
  fight.answer = (question) =>
    question.kind === 'turn'
      ? Arena.prototype.answer.call(fight, question)
      : (question.kind === 'followUp' && followUps.shift()) || PASS
  return fight.cast(first, 'P')
}

const animals = (more = {}) =>
  trial('Animal Shapes', 'A.P..Q......b', {
    forms: ['Wolf', 'Elephant', 'Giant Ape'],
    P: { ...SAGE, knows: ['Blur'] },
    ...more,
  })

const changed = (option = 'Marilith', more = {}) =>
  trial('Shapechange', ROOMY, { level: 17, A: { ...SAGE, knows: ['Fire Bolt'] }, ...more }).cast(
    option,
  )

testScenarios(Object.keys(SHAPE_SPELLS), {
  'Alter Self': {
    'gives a strike for 1d6 that goes by the spellcasting score': () => {
      const fight = trial('Alter Self', NEAR)
      expect(fight.canCast('piercing strike')).toBe(false)
      fight.cast('piercing').rounds().roll(15).cast('piercing strike')
      expect([fight.rolled('strike', 'A').bonus, fight.blows()]).toEqual([7, ['1d6+4 piercing']])
    },
  },
  'Animal Shapes': {
    'leaving it brings back the shape that was under it': () => {
      const steps = [
        { do: 'effect', effect: { name: 'Owl form', form: { creature: 'Owl', keeps: 'mind' } } },
      ]
      const fight = animals({ P: { abilities: [{ name: 'Shift', cost: 'free', steps }] } })
      fight.use('P', 'Shift').cast('Wolf').use('P', 'Leave the form')
      expect(shapeOf(fight, 'P')).toEqual(['Owl', 0])
    },
    'transforms them again only on a later turn': () => {
      const fight = animals().cast('Wolf')
      fight.get('A').action = 1
      expect([
        fight.canCast('now Hippopotamus'),
        fight.rounds().canCast('now Hippopotamus'),
      ]).toEqual([false, true])
    },
    'gives any number of allies a Large or smaller Beast of CR 4 or less': () => {
      const fight = animals().cast('Wolf')
      expect([...'APQ'].map((name) => shapeOf(fight, name))).toEqual(Array(3).fill(['Wolf', 11]))
      const castings = animals()
        .get('A')
        .compiled.powers.filter(({ spell }) => spell)
      expect(castings.map(({ name }) => name)).toEqual([
        'Animal Shapes (Wolf)',
        'Animal Shapes (Hippopotamus)',
      ])
    },
    'gives each a form of its own, and later others without new temporary hit points': () => {
      const fight = twoShapes(animals(), 'Wolf', 'others, Hippopotamus')
      expect([shapeOf(fight, 'P'), shapeOf(fight, 'Q')]).toEqual([
        ['Wolf', 11],
        ['Hippopotamus', 82],
      ])
      twoShapes(fight.rounds(), 'now Hippopotamus', 'the rest, Wolf')
      expect([shapeOf(fight, 'P'), shapeOf(fight, 'Q')]).toEqual([
        ['Hippopotamus', 11],
        ['Wolf', 82],
      ])
    },
    'leaves its type, hit points and mental scores, and no spells or weapons': () => {
      const fight = animals().cast('Wolf')
      const { types, scores, saves } = fight.get('P').sheet
      expect([types, fight.get('P').hp, scores.wis, saves.wis, scores.str]).toEqual([
        ['humanoid'],
        500,
        19,
        4,
        14,
      ])
      expect([fight.can('P', 'Blur'), fight.get('P').compiled.named(['Sword'])]).toEqual([
        false,
        [],
      ])
    },
    'outlasts the temporary hit points, which go when a bonus action ends it': () => {
      const fight = twoShapes(animals(), 'Wolf', 'others, Wolf')
      expect(shapeOf(fight.probe('fire', 'P').probe('fire', 'P'), 'P')).toEqual(['Wolf', 0])
      expect([shapeOf(fight.use('Q', 'Leave the form'), 'Q'), fight.get('Q').bonus]).toEqual([
        ['Q', 0],
        0,
      ])
    },
  },
  Shapechange: {
    'ending it does not undo a foe’s Polymorph': () => {
      const fight = changed('Hippopotamus', { b: { knows: ['Polymorph'] } })
      fight.use('b', 'Polymorph', 'A').cast('end')
      expect(shapeOf(fight, 'A')).toEqual(['Rat', 1])
    },
    'gives a stat block and its hit points, and leaves type, mental scores and spells': () => {
      const fight = changed().rounds()
      const { types, scores, ac } = fight.get('A').sheet
      expect([shapeOf(fight, 'A'), types, scores.int, ac, fight.get('A').hp]).toEqual([
        ['Marilith', 220],
        ['humanoid'],
        19,
        16,
        500,
      ])
      expect([fight.can('A', 'Fire Bolt', 'b'), fight.can('A', 'Bow', 'b')]).toEqual([true, true])
    },
    'offers any creature up to the caster’s level but Constructs and Undead': () => {
      const { powers } = trial('Shapechange', FAR, {
        level: 17,
        forms: ['Iron Golem', 'Wraith', 'Behir'],
      }).get('A').compiled
      expect(powers.filter(({ spell }) => spell).map(({ name }) => name.slice(13, -1))).toEqual([
        'Behir',
        'Hippopotamus',
        'Young Silver Dragon',
        'Marilith',
      ])
    },
    'an action gives another form, and no new temporary hit points': () => {
      const fight = changed('Hippopotamus').rounds().cast('now Marilith')
      expect([shapeOf(fight, 'A'), fight.get('A').action]).toEqual([['Marilith', 82], 0])
    },
    'outlasts the temporary hit points, and takes them along as concentration ends': () => {
      const spent = changed('Wolf', { forms: ['Wolf'] })
        .turnOf('P')
        .roll(20, 20)
      expect(shapeOf(spent.probe('force', 'A').probe('force', 'A'), 'A')).toEqual(['Wolf', 0])
      expect(shapeOf(changed().turnOf('P').probe('breakConcentration', 'A'), 'A')).toEqual(['A', 0])
      expect(changed().cast('end').effects('A')).toEqual([])
    },
    'is only a disguise for a dragon, with no hit points and no concentration': () => {
      const arena = new Arena('e.........A . . . . .'.replace(/ \./g, ' ...........'), {
        e: 'Adult Gold Dragon',
      })
      arena.use('e', 'Shapechange (Commoner)')
      expect([shapeOf(arena, 'e'), arena.effects('e').includes('Concentration')]).toEqual([
        ['Commoner', 0],
        false,
      ])
      expect(arena.get('e').compiled.named(['Shapechange (Marilith)'])).toEqual([])
    },
  },
  'True Polymorph': {
    'turns a foe that fails a Wisdom save, for longer than the temporary hit points last': () => {
      const fight = trial('True Polymorph').cast('Rat, on a foe')
      expect([
        fight.saves(),
        shapeOf(fight, 'b'),
        fight.get('b').hp,
        fight.get('b').sheet.types,
      ]).toEqual([['wis 15'], ['Rat', 1], 500, ['beast']])
      expect(shapeOf(fight.probe('fire', 'b'), 'b')).toEqual(['Rat', 0])
      expect(shapeOf(high('True Polymorph').cast('Rat, on a foe'), 'b')).toEqual(['b', 0])
    },
    'turns an ally into a creature of up to its level, which casts no spells': () => {
      const fight = trial('True Polymorph', ROOMY, { P: { cr: 16 } })
      expect(fight.canCast('Balor')).toBe(false)
      expect([shapeOf(fight.cast('Marilith'), 'P'), fight.get('P').flags.noSpells]).toEqual([
        ['Marilith', 220],
        true,
      ])
      expect(shapeOf(fight.probe('breakConcentration', 'A'), 'P')).toEqual(['P', 0])
    },
    'turns a foe into an object, which is out of the fight while the spell lasts': () => {
      const fight = trial('True Polymorph', 'A.....b c').cast('an object')
      expect([
        fight.get('b').isBeaten,
        fight.probe('breakConcentration', 'A').get('b').isAble,
      ]).toEqual([true, true])
    },
    'makes no object of a creature that can’t shape-shift': () => {
      const A = { class: 'Wizard', level: 17, spells: ['True Polymorph'] }
      const fight = new Arena('Ae. ...', { A, e: 'Stone Golem' })
      expect(fight.use('A', 'True Polymorph (an object)', 'e').effects('e')).toEqual([])
    },
    'leaves a creature its own temporary hit points if they are more': () => {
      const fight = trial('True Polymorph')
      fight.get('b').temporaryHp = 20
      expect(shapeOf(fight.cast('Rat, on a foe'), 'b')).toEqual(['Rat', 20])
      expect(shapeOf(fight.probe('breakConcentration', 'A'), 'b')).toEqual(['b', 20])
    },
    'makes an ally of CR 9 or less from an object': () => {
      const fight = trial('True Polymorph').cast('Young Silver Dragon, from an object')
      const dragon = fight.get('Young Silver Dragon 1')
      expect([dragon.team, dragon.isHere]).toEqual([0, true])
      expect(fight.get('A').compiled.named(['True Polymorph (Marilith, from an object)'])).toEqual(
        [],
      )
      expect(fight.probe('breakConcentration', 'A') && dragon.isHere).toBe(false)
    },
  },
})
