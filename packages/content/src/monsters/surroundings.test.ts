import { checkModifiers } from '@encounter-lab/rules-5e/queries/d20-test.ts'
import { lightOn } from '@encounter-lab/rules-5e/queries/light.ts'
import { sees } from '@encounter-lab/rules-5e/queries/senses.ts'
import { Arena, allScores } from '@encounter-lab/testing/arena.ts'
import { describe, expect, test } from 'vitest'

const SUN = { light: 'sunlit' }
const DARK = { light: 'dark' }
const taken = (arena, name) => arena.get(name).max - arena.get(name).hp
const withPower = (parts) => ({
  sheet: { abilities: [{ name: 'Power', cost: 'action', ...parts }] },
})
const AT_FOE = { aim: 'creature', side: 'foes', range: 120 }
const goTo = (x, y) => ({ kind: 'move', to: { x, y, z: 0 } })

describe('sunlight', () => {
  const attacks = [
    ['Kobold Warrior', 'Dagger'],
    ['Wight', 'Necrotic Sword'],
    ['Specter', 'Life Drain'],
    ['Wraith', 'Life Drain'],
    ['Drider', 'Foreleg'],
    ['Shadow', 'Draining Swipe'],
    ['Vampire', 'Grave Strike'],
    ['Vampire Spawn', 'Claw'],
  ]
  test.each(attacks)(
    'hampers the attacks and checks of a %s, and other light does not',
    (e, attack) => {
      for (const [map, isHampered] of [
        [SUN, true],
        [{}, false],
      ]) {
        const arena = new Arena('Ae. ...', { e }, map)
        arena.roll(19, 1).use('e', attack, 'A')
        expect(arena.get('A').hp === 100).toBe(isHampered)
        expect(checkModifiers(arena.get('e'), 'stealth').disadvantage !== null).toBe(isHampered)
      }
    },
  )

  test.each([
    ['Shadow', 1],
    ['Wight', 0],
  ])('a %s that rolls 19 and 1 on a save takes %i', (e, damage) => {
    const fail = [{ do: 'bleed', dice: { count: 0, sides: 1, bonus: 1 } }]
    const A = withPower({ target: AT_FOE, steps: [{ do: 'save', scores: ['wis'], dc: 10, fail }] })
    expect(taken(new Arena('Ae', { A, e }, SUN).roll(19, 1).use('A', 'Power', 'e'), 'e')).toBe(
      damage,
    )
  })

  test.each(['Vampire', 'Vampire Spawn'])('deals a %s 20 as its turn starts', (e) => {
    expect(taken(new Arena('Ae', { A: {}, e }, SUN).turnOf('e'), 'e')).toBe(20)
    expect(taken(new Arena('Ae', { A: {}, e }).turnOf('e'), 'e')).toBe(0)
  })
})

describe('light and darkness', () => {
  const lights = (arena) => [...'ABC'].map((name) => lightOn(arena.get(name)))

  test('an azer lights 10 feet brightly and 10 more dimly', () => {
    expect(lights(new Arena('e.A.BC', { e: 'Azer Sentinel' }, DARK))).toEqual([
      'bright',
      'dim',
      'dark',
    ])
  })

  test('a magmin sheds light only while it is ablaze', () => {
    const arena = new Arena('e.A.BC', { e: 'Magmin' }, DARK)
    expect(lights(arena)).toEqual(['dark', 'dark', 'dark'])
    expect(lights(arena.use('e', 'Ignited Illumination'))).toEqual(['bright', 'dim', 'dark'])
    expect(lights(arena.endTurn().use('e', 'Extinguish'))).toEqual(['dark', 'dark', 'dark'])
  })

  test('a darkmantle darkens 15 feet against darkvision, once, while it concentrates', () => {
    const A = { sheet: { senses: { darkvision: 60 } } }
    const arena = new Arena('eA.BC', { e: 'Darkmantle', A }).use('e', 'Darkness Aura')
    expect(lights(arena)).toEqual(['dark', 'dark', 'bright'])
    expect([sees(arena.get('A'), arena.get('e')), arena.left('e', 'Darkness Aura')]).toEqual([
      false,
      0,
    ])
    expect(lights(arena.roll(19, 19).use('A', 'Sword', 'e'))).toEqual([
      'bright',
      'bright',
      'bright',
    ])
  })

  test.each([
    ['Imp', true],
    ['Lemure', true],
    ['Barbed Devil', true],
    ['Bearded Devil', true],
    ['Bone Devil', true],
    ['Chain Devil', true],
    ['Horned Devil', true],
    ['Dretch', false],
  ])('whether a %s sees into magical darkness: %s', (f, isSeen) => {
    const arena = new Arena('eA.....f. .........', { e: 'Darkmantle', f }).use('e', 'Darkness Aura')
    expect(sees(arena.get('f'), arena.get('A'))).toBe(isSeen)
  })

  test('a cloaker keeps its images in dim light, and loses them at the end of a turn in bright', () => {
    const images = (light) =>
      new Arena('Ae. ...', { e: 'Cloaker' }, { light })
        .use('e', 'Phantasms: Mirror Image')
        .endTurn()
        .effects('e')
        .filter((name) => name === 'Mirror Image').length
    expect([images('dim'), images('bright')]).toEqual([3, 0])
  })

  test('a point that has to be seen can’t be picked while blind, but the unseen are caught', () => {
    const at = { x: 1, y: 1, z: 0 }
    const field = (e, A) =>
      new Arena('A......e... ........... ...........', { e: { monster: 'Giant Ape', ...e }, A })
    const blind = field({ conditions: ['blinded'] }, {})
    expect(blind.refusal('e', blind.choice('e', 'Boulder Toss', at))).toMatch(/can’t see/)
    expect(taken(field({}, { conditions: ['invisible'] }).use('e', 'Boulder Toss', at), 'A')).toBe(
      7,
    )
  })
})

describe('the ground', () => {
  test.each([
    ['Ankheg', 'stone', 5],
    ['Purple Worm', 'cave', 25],
    ['Xorn', 'cave', 20],
    ['Earth Elemental', 'cave', 30],
    ['Xorn', 'stone', 0],
    ['Bulette', 'cave', 0],
  ])('a %s burrows through %s at %i feet', (e, ground, feet) => {
    const arena = new Arena('Ae.... ...... ...... ......', { e }, { ground })
    if (feet === 0) expect(arena.refusal('e', arena.choice('e', 'Burrow'))).toMatch(/can’t dig/)
    else expect(arena.use('e', 'Burrow').get('e').speed).toBe(feet)
  })

  test.each([
    ['snow', 10],
    ['swamp', 20],
  ])('two squares of difficult %s cost a white dragon %i feet', (ground, feet) => {
    const arena = new Arena(
      'e~~.....A',
      { e: { monster: 'White Dragon Wyrmling', overrides: { speeds: { fly: 0 } } } },
      { ground },
    )
    expect(arena.move('e', 2, 0).get('e').feetMoved).toBe(feet)
  })

  test.each([
    ['Frog', 10],
    ['Giant Frog', 20],
    ['Lion', 25],
    ['Cat', 15],
  ])('a %s jumps %i feet', (e, feet) => {
    expect(new Arena('Ae. ...', { e }).get('e').status.jump).toBe(feet)
  })

  test('the ground within 10 feet of a mouther is difficult', () => {
    const arena = new Arena('A...e', {
      A: { sheet: { saves: allScores(20) } },
      e: 'Gibbering Mouther',
    })
    expect(arena.move('A', 1, 0).get('A').feetMoved).toBe(5)
    expect(arena.move('A', 3, 0).get('A').feetMoved).toBe(25)
  })

  test.each([
    ['Ettercap', []],
    ['Wolf', ['restrained']],
  ])('a spider’s web leaves a %s %j', (A, conditions) => {
    const arena = new Arena('A..e. .....', { e: 'Giant Spider', A })
    expect(arena.use('e', 'Web', 'A').conditions('A')).toEqual(conditions)
  })
})

describe('the Ethereal Plane', () => {
  test.each([
    ['Ghost', 'Etherealness', 'action', 'free'],
    ['Phase Spider', 'Ethereal Jaunt', 'bonus', 'bonus'],
    ['Nightmare', 'Ethereal Stride', 'action', 'action'],
  ])('a %s is out of reach there, passes walls, and comes back', (e, name, ...costs) => {
    const arena = new Arena('Ae.#.. ...#..', { e }).use('e', name)
    const costOf = (power) => arena.get('e').compiled.powers.find((one) => one.name === power).cost
    expect([costOf(name), costOf(`${name} (return)`)]).toEqual(costs)
    expect(arena.refusal('e', goTo(4, 0))).toBeUndefined()
    expect(arena.refusal('A', arena.choice('A', 'Sword', 'e'))).toMatch(/total cover/)
    arena.use('e', `${name} (return)`)
    expect(arena.refusal('A', arena.choice('A', 'Sword', 'e'))).toBeUndefined()
  })

  test('a nightmare takes up to three allies within 5 feet there and back', () => {
    const arena = new Arena('fe.g.j h..i.. .....A', { e: 'Nightmare' })
    const away = () => [...'efghij'].filter((name) => arena.get(name).flags.ethereal)
    arena.use('e', 'Ethereal Stride (with others)')
    expect([away().length, away().includes('e'), away().includes('j')]).toEqual([4, true, false])
    arena.endTurn().use('e', 'Ethereal Stride (return with others)')
    expect(away()).toEqual([])
  })
})
