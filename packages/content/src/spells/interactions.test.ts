import { Arena } from '@encounter-lab/testing/arena.ts'
import { expect, test } from 'vitest'
import { can, hero, zapper } from '../heroes/scenarios/arena.test.support.ts'
import { at, FAR, trial } from './trial.test.setup.ts'

function inShell(e) {
  const A = hero('Druid', 9, { spells: ['Antilife Shell'] })
  return new Arena('A.Be..... ......... .........', { A, B: {}, e })
    .use('A', 'Antilife Shell')
    .turnOf('e')
}

test('an Antilife Shell bars a touch that has no attack roll', () => {
  expect(can(inShell('Lamia'), 'Corrupting Touch', 'B', 'e')).toBe(false)
})

test('a Spear gets through an Antilife Shell only by being thrown', () => {
  expect(inShell('Guard').roll(19, 2).use('e', 'Spear', 'B').log('strike')[0]).toContain(
    'disadvantage',
  )
})

test('a Dragon’s Breath has the DC of whoever cast it', () => {
  const wizard = (int) => hero('Wizard', 3, { spells: ["Dragon's Breath"], scores: { int } })
  const dcFrom = (caster) => {
    const arena = new Arena('ACe B..', { A: wizard(10), B: wizard(20), C: {} })
    arena.use(caster, "Dragon's Breath (fire)", 'C')
    const { compiled, effects } = arena.get('C')
    const isOpen = ({ when }) => when?.some(({ names }) => names?.includes(effects[0].kind.name))
    return compiled.powers.filter(isOpen).map(({ steps }) => steps[0].dc)
  }
  expect(['A', 'B'].map(dcFrom)).toEqual([[10], [15]])
})

test('Calm Emotions outlasts damage that an ally is immune to', () => {
  const after = (type) => {
    const fight = trial('Calm Emotions', 'A.......bc', { c: { immune: ['fire'] } }).cast()
    fight.probe(type, 'c')
    return fight.effects('b')
  }
  expect(['fire', 'cold'].map(after)).toEqual([['Indifferent'], []])
})

test('Freedom of Movement keeps its speed in a magical grapple alone', () => {
  const speedIn = (magical) => {
    const e = zapper({ do: 'effect', effect: { name: 'Held', conditions: ['grappled'] } })
    e.sheet.abilities.at(-1).magical = magical
    const A = hero('Cleric', 9, { spells: ['Freedom of Movement'] })
    return new Arena('Ae', { A, e })
      .use('A', 'Freedom of Movement', 'A')
      .use('e', 'Zap', 'A')
      .get('A').speed
  }
  expect([true, undefined].map(speedIn)).toEqual([30, 0])
})

test('the Metal Shell of an Armor of Invulnerability ends with a change of form', () => {
  const A = hero('Druid', 8, { items: ['Armor of Invulnerability'] })
  const arena = new Arena('A..e .... ....', { A }).use('A', 'Metal Shell')
  const shells = () =>
    arena.get('A').effects.filter(({ kind }) => kind.name === 'Metal Shell').length
  const before = shells()
  arena.use('A', 'Wild Shape (Brown Bear)')
  expect([before, shells()]).toEqual([1, 0])
})

test('an Ice Knife that strikes a wall bursts there, and not around its caster', () => {
  const fight = trial('Wall of Ice', '. . . . ..A.......b', { b: { knows: ['Ice Knife'] } })
  fight.cast(undefined, { ...at(3, 4), facing: 0 }).use('b', 'Ice Knife', at(3, 4))
  expect([fight.entries('strike', 'b').length, fight.saves()]).toEqual([1, []])
})

test('a Spiritual Weapon strikes into an Antilife Shell again and again', () => {
  const fight = trial('Spiritual Weapon', FAR, { b: { knows: ['Antilife Shell'] } })
  expect(fight.use('b', 'Antilife Shell').cast().rounds().canCast('strike')).toBe(true)
})
