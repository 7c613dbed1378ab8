import { checkModifiers } from '@encounter-lab/rules-5e/queries/d20-test.ts'
import { Arena, action } from '@encounter-lab/testing/arena.ts'
import { describe, expect, test } from 'vitest'

const hero = (name, level, more) => ({ class: name, level, ...more })
const taken = (arena, name = 'e') => arena.get(name).max - arena.get(name).hp

describe('Sneak Attack', () => {
  const A = hero('Rogue', 3, { weapons: ['Rapier'], without: ['Weapon Mastery'] })
  // It is poisoned and its target is prone, which cancel.
  const cancelled = (drawing, B = {}) =>
    new Arena(drawing, { A: { ...A, conditions: ['poisoned'] }, e: { conditions: ['prone'] }, B })
      .roll(15)
      .use('A', 'Rapier', 'e')

  test('with advantage cancelled, it needs an able ally beside the target', () => {
    expect(taken(cancelled('AeB'))).toBe(6)
    expect(taken(cancelled('Ae.B'))).toBe(4)
    expect(taken(cancelled('AeB', { conditions: ['incapacitated'] }))).toBe(4)
  })

  test('it comes again on an opportunity attack', () => {
    const arena = new Arena('Ae.. .B..', { A, e: {} }).roll(15).use('A', 'Rapier', 'e')
    arena.roll(15).move('e', 3, 0)
    expect(arena.log('use').filter((line) => line.includes('Sneak Attack'))).toHaveLength(2)
  })

  test('a critical hit doubles its dice', () => {
    const arena = new Arena('AeB', { A }).roll(20).show(8, 4, 4).show(6, 4, 4, 4, 4)
    expect(taken(arena.use('A', 'Rapier', 'e'))).toBe(27)
  })
})

describe('two daggers', () => {
  const stabbed = (without) =>
    new Arena('Ae', { A: hero('Rogue', 1, { weapons: ['Dagger', 'Dagger'], without }) })
      .roll(15)
      .show(4, 1)
      .roll(15)
      .use('A', 'Dagger', 'e')
      .use('A', 'Dagger (extra attack)', 'e')

  test('the second adds no modifier, and costs the bonus action', () => {
    const arena = stabbed(['Weapon Mastery'])
    expect([taken(arena), arena.get('A').bonus]).toEqual([5, 0])
  })

  test('with Nick it is free, once a turn', () => {
    const arena = stabbed([])
    expect([taken(arena), arena.get('A').bonus]).toEqual([5, 1])
    expect(arena.refusal('A', arena.choice('A', 'Dagger (extra attack)', 'e'))).toMatch(/No use/)
  })
})

describe('masteries, with Strength +3', () => {
  const wielding = (weapon, level = 1, drawing = 'Ae...') =>
    new Arena(drawing, { A: hero('Fighter', level, { weapons: [weapon], scores: { str: 16 } }) })
  const hit = (weapon, drawing) => wielding(weapon, 1, drawing).roll(15).use('A', weapon, 'e')

  test('Graze deals the modifier on a miss', () => {
    expect(taken(wielding('Greatsword').use('A', 'Greatsword', 'e'))).toBe(3)
  })

  test('Slow takes 10 feet, however often it hits', () => {
    const arena = wielding('Club', 5).roll(15).use('A', 'Club', 'e').roll(15).use('A', 'Club', 'e')
    expect([taken(arena), arena.get('e').speed]).toEqual([8, 20])
  })

  test('Topple forces a Constitution save at DC 13', () => {
    const arena = hit('Maul')
    expect(arena.log('save')[0]).toMatch(/Constitution .* DC 13/)
    expect(arena.conditions('e')).toEqual(['prone'])
  })

  test('Push moves the target 10 feet', () => {
    expect(hit('Warhammer').get('e').x).toBe(3)
  })

  test('Sap hampers its next attack', () => {
    expect(hit('Mace').use('e', 'Sword', 'A').log('strike')[1]).toContain('disadvantage (Sapped)')
  })

  test('Vex helps the wielder’s next attack', () => {
    const arena = hit('Rapier').endTurn().use('A', 'Rapier', 'e')
    expect(arena.log('strike')[1]).toContain('advantage (Vexed)')
  })

  test('Cleave strikes a neighbour, without the modifier', () => {
    const arena = wielding('Greataxe', 1, 'Ae .f').roll(15).show(12, 1).roll(15)
    arena.use('A', 'Greataxe', 'e')
    expect([taken(arena), taken(arena, 'f')]).toEqual([4, 1])
  })
})

describe('a barbarian', () => {
  const barbarian = (level, drawing = 'Ae.....') =>
    new Arena(drawing, { A: hero('Barbarian', level, { scores: { str: 16 } }) })

  test('in a Frenzy adds Rage and two dice to a reckless hit', () => {
    const arena = barbarian(3).use('A', 'Rage').use('A', 'Reckless Attack')
    expect(taken(arena.roll(15, 1).use('A', 'Greataxe', 'e'))).toBe(1 + 3 + 2 + 2)
  })

  test('gives up its advantage for a Brutal Strike', () => {
    const arena = barbarian(9).use('A', 'Reckless Attack').use('A', 'Hamstring Blow')
    arena.roll(15).use('A', 'Greataxe', 'e')
    expect([taken(arena), arena.get('e').speed]).toEqual([5, 15])
  })

  test('retaliates', () => {
    const arena = barbarian(10).roll(19).show(8, 1).roll(15).use('e', 'Sword', 'A')
    expect([taken(arena), arena.get('A').reaction]).toEqual([4, 0])
  })
})

describe('a monk', () => {
  test('strikes with a bonus action, by Dexterity and its own die', () => {
    const arena = new Arena('Ae', { A: hero('Monk', 1) }).roll(15).show(6, 6)
    arena.use('A', 'Martial Arts: Unarmed Strike', 'e')
    expect([taken(arena), arena.get('A').action]).toEqual([9, 1])
  })

  test('topples with a flurry', () => {
    const arena = new Arena('Ae', { A: hero('Monk', 3) }).roll(15)
    arena.use('A', 'Flurry of Blows: Flurry strike', 'e')
    expect([arena.conditions('e'), arena.left('A', 'Focus Points')]).toEqual([['prone'], 2])
    expect(arena.log('strike')).toHaveLength(2)
  })

  test('regains its Focus and some hit points as a fight starts', () => {
    const arena = new Arena('Ae', { A: hero('Monk', 2, { hp: 1, spent: { 'Focus Points': 2 } }) })
    expect(arena.left('A', 'Focus Points')).toBe(2)
    expect(arena.get('A').hp).toBeGreaterThanOrEqual(4)
  })

  test('slows its fall', () => {
    const A = hero('Monk', 4, { overrides: { speeds: { fly: 30 } }, feetUp: 30 })
    const trip = action(
      'Trip',
      'Strength Saving Throw: DC 30, one creature § can see within 60 feet. Failure: The target has the Prone condition.',
    )
    const arena = new Arena('e..A', { e: { sheet: { abilities: [trip] } }, A }).use(
      'e',
      'Trip',
      'A',
    )
    expect(arena.get('A')).toMatchObject({ z: 0, reaction: 0, hp: arena.get('A').max })
  })
})

test('Tactical Mind turns a failed check, and costs Second Wind only if it does', () => {
  const escaping = (d10) => {
    const arena = new Arena('eA', { e: {}, A: hero('Fighter', 2) }).use('e', 'Grapple', 'A')
    arena.roll(1).show(10, d10).use('A', 'Escape')
    return [arena.conditions('A'), arena.left('A', 'Second Wind')]
  }
  expect([escaping(10), escaping(1)]).toEqual([
    [[], 1],
    [['grappled'], 2],
  ])
})

test('a rogue has Expertise, and dashes with a bonus action', () => {
  const arena = new Arena('A............e', { A: hero('Rogue', 2) })
  expect(checkModifiers(arena.get('A'), 'stealth').bonus).toBe(3 + 2 * 2)
  arena.use('A', 'Cunning Action: Dash').move('A', 12, 0)
  expect(arena.get('A')).toMatchObject({ x: 12, action: 1 })
})

test('Lifedrinker adds a die to a blow', () => {
  const arena = new Arena('Ae', {
    A: hero('Warlock', 9, { options: ['Pact of the Blade', 'Lifedrinker'] }),
  })
  expect(arena.roll(15).use('A', 'Spear', 'e').log('damage')[0]).toContain('necrotic')
})

describe('Metamagic', () => {
  const sorcerer = (option, spell) =>
    new Arena('A..e..f', {
      A: hero('Sorcerer', 5, { options: [`${option} Spell`], spells: [spell] }),
    })

  test('Quickened leaves the action for a cantrip, and for no other slot', () => {
    const arena = sorcerer('Quickened', 'Magic Missile').use('A', 'Magic Missile (Quickened)', 'e')
    const refusal = (spell) => arena.refusal('A', arena.choice('A', spell, 'e'))
    expect([refusal('Fire Bolt'), refusal('Magic Missile')]).toEqual([
      undefined,
      expect.stringMatching(/slot/),
    ])
    expect(arena.left('A', 'Sorcery Points')).toBe(3)
  })

  test('Empowered rolls the low dice again', () => {
    const arena = sorcerer('Empowered', 'Shield').roll(15).show(10, 2, 9, 7, 1)
    expect(taken(arena.use('A', 'Fire Bolt (Empowered)', 'e'))).toBe(7 + 9)
  })

  test('Extended steadies the concentration', () => {
    const arena = sorcerer('Extended', 'Blur').use('A', 'Blur (Extended)')
    arena.roll(19, 19).use('e', 'Bow', 'A')
    expect(arena.log('save')[0]).toContain('advantage (Extended)')
  })

  test('Twinned takes a second target', () => {
    const arena = sorcerer('Twinned', 'Hold Person').use('A', 'Hold Person (Twinned)', 'e')
    expect(arena.conditions('f')).toContain('paralyzed')
  })
})

test('a druid in Wild Shape bites as the beast, and casts nothing', () => {
  const arena = new Arena('Ae', { A: hero('Druid', 2) })
  expect(() => arena.choice('A', 'Bite', 'e')).toThrow(/no ability named/)
  arena.use('A', 'Wild Shape (Wolf)')
  expect(arena.refusal('A', arena.choice('A', 'Starry Wisp', 'e'))).toMatch(/can’t cast/)
  expect(arena.get('A')).toMatchObject({ temporaryHp: 2, speed: 40 })
  expect(arena.roll(15).use('A', 'Bite', 'e').conditions('e')).toEqual(['prone'])
})

test('a potion wakes a friend for a bonus action', () => {
  const arena = new Arena('AB.e', { A: hero('Fighter', 3), B: hero('Wizard', 3, { hp: 0 }) })
  arena.use('A', 'Potion of Healing', 'B')
  expect([arena.get('B').hp, arena.get('A').action, arena.left('A', 'Potion of Healing')]).toEqual([
    4, 1, 0,
  ])
})

describe('species and feats', () => {
  const fighter = (more) => hero('Fighter', 5, more)

  test('a dragonborn takes wing', () => {
    const arena = new Arena('A..e', { A: fighter({ species: 'Dragonborn' }) })
    expect(arena.use('A', 'Draconic Flight').move('A', 0, 0, 4).get('A').z).toBe(4)
  })

  test('a goliath escapes with advantage', () => {
    const arena = new Arena('eA', { e: {}, A: hero('Wizard', 1, { species: 'Goliath' }) })
    arena.use('e', 'Grapple', 'A').use('A', 'Escape')
    expect(arena.log('check')[0]).toContain('Powerful Build')
  })

  test('a halfling slips through a larger foe', () => {
    const past = { kind: 'move', to: { x: 2, y: 0, z: 0 } }
    const refusal = (species) => new Arena('Ae.', { A: fighter({ species }) }).refusal('A', past)
    expect(['Halfling', 'Gnome'].map(refusal)).toEqual([undefined, 'It can’t get there'])
  })

  test('a Grappler strikes its captive with advantage', () => {
    const arena = new Arena('Ae', { A: fighter({ feats: ['Grappler'], weapons: ['Longsword'] }) })
    arena.use('A', 'Grapple', 'e').use('A', 'Longsword', 'e')
    expect(arena.log('strike')[0]).toContain('advantage (Grappler)')
  })
})
