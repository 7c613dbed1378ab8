import { feetBetween } from '@encounter-lab/rules-5e/board/box.ts'
import { holds } from '@encounter-lab/rules-5e/queries/facts.ts'
import { SIZES } from '@encounter-lab/rules-5e/schema/terms.ts'
import { Arena, action, allScores } from '@encounter-lab/testing/arena.ts'
import { describe, expect, test } from 'vitest'
import { BESTIARY } from '../bestiary.ts'

const taken = (arena, name) => arena.get(name).max - arena.get(name).hp
const cannot = (arena, name, ability, target) =>
  arena.refusal(name, arena.choice(name, ability, target))
const sheetOf = (name) => BESTIARY.find((sheet) => sheet.name === name)
const withEffect = (effect) => ({
  sheet: {
    abilities: [
      {
        name: 'Power',
        cost: 'action',
        target: { aim: 'creature', range: 30 },
        steps: [{ do: 'effect', effect }],
      },
    ],
  },
})

test('a bulette leaps 15 feet onto a creature for 5 feet of movement: 3d12 and Prone, or half and a push', () => {
  const arena = new Arena('e...A... ....B... ........', {
    e: 'Bulette',
    B: { sheet: { saves: allScores(30) } },
  })
  arena.use('e', 'Deadly Leap', 'A')
  expect([taken(arena, 'A'), arena.conditions('A'), arena.get('e').feetMoved]).toEqual([
    3,
    ['prone'],
    5,
  ])
  expect([
    taken(arena, 'B'),
    arena.conditions('B'),
    feetBetween(arena.get('e'), arena.get('B')),
  ]).toEqual([1, [], 5])
  expect(cannot(new Arena('e....A ......', { e: 'Bulette' }), 'e', 'Deadly Leap', 'A')).toMatch(
    /range/,
  )
})

test('a balor teleports a demon within 10 feet, and no other ally', () => {
  const rows = 'e...f........A ...g.......... ..............'
  const arena = new Arena(rows, { e: 'Balor', f: 'Dretch', g: 'Imp' })
  expect(cannot(arena, 'e', 'Teleport a demon', 'g')).toBeDefined()
  arena.moves.push({ x: 12, y: 0, z: 0 })
  arena.use('e', 'Teleport a demon', 'f')
  expect([arena.get('e').x, arena.get('f').x, arena.get('e').bonus]).toEqual([0, 12, 0])
})

test.each([
  ['Fireball (level 5)', { x: 12, y: 0, z: 0 }, 20, []],
  ['Hold Monster (level 7)', 'A', 10, ['incapacitated', 'paralyzed']],
])('a pit fiend that casts %s casts a Fireball after it', (spell, target, damage, conditions) => {
  const arena = new Arena('e...........A .............', { e: 'Pit Fiend' })
  arena.use('e', `Hellfire Spellcasting: ${spell}`, target)
  expect([taken(arena, 'A'), arena.conditions('A')]).toEqual([damage, conditions])
})

describe('components', () => {
  test.each([
    ['Stone Golem', 'Slow', undefined],
    ['Oni', 'Invisibility', undefined],
    ['Quasit', 'Invisibility', undefined],
    ['Dust Mephit', 'Sleep', undefined],
    ['Drider', 'Magic of the Spider Queen: Faerie Fire', 'It can’t speak'],
  ])('a %s that casts %s in silence is told: %s', (e, spell, refusal) => {
    const arena = new Arena(`A..e..... ${'......... '.repeat(8)}`, {
      A: withEffect({ name: 'Hush', hindrances: ['silenced'] }),
      e,
    }).use('A', 'Power', 'e')
    const target = spell === 'Invisibility' ? undefined : { x: 4, y: 4, z: 0 }
    expect(cannot(arena, 'e', spell, target)).toBe(refusal)
  })

  test.each([
    ['Guardian Naga', ['somatic', 'material']],
    ['Adult Red Dragon', ['material']],
    ['Mage', undefined],
  ])('a %s does without %j', (name, without) => {
    expect(
      sheetOf(name).abilities.find((one) => one.name === 'Spellcasting').casting.without,
    ).toEqual(without)
  })
})

test.each([
  ['Clay Golem', false],
  ['Ogre', true],
])('whether a %s can be given another shape: %s', (e, isChanged) => {
  const A = withEffect({ name: 'Frog', form: { creature: 'Frog', keeps: 'type' } })
  expect(new Arena('Ae. ...', { A, e }).use('A', 'Power', 'e').get('e').sheet.size === 'tiny').toBe(
    isChanged,
  )
})

test('a unicorn blesses others, and not itself', () => {
  const arena = new Arena('fe..A .....', { e: { monster: 'Unicorn', hp: 5 }, f: { hp: 5 } })
  const refusals = [...'fe'].map((name) =>
    cannot(arena, 'e', "Unicorn's Blessing: Cure Wounds", name),
  )
  expect(refusals).toEqual([undefined, expect.any(String)])
})

test('a war cry reaches one who sees or hears it', () => {
  const refusal = (conditions) =>
    cannot(
      new Arena('fe...A ...... ......', { e: 'Frost Giant', f: { conditions } }),
      'e',
      'War Cry',
      'f',
    )
  expect([['blinded'], ['deafened'], ['blinded', 'deafened']].map(refusal)).toEqual([
    undefined,
    undefined,
    expect.any(String),
  ])
})

test('one that a harpy lures saves again before it walks into fire', () => {
  const arena = new Arena('e..^A', { e: 'Harpy' })
    .use('e', 'Luring Song')
    .endTurn()
    .roll(11)
    .turnOf('e')
  expect([arena.get('A').x, taken(arena, 'A'), arena.conditions('A')]).toEqual([4, 0, []])
})

test.each([
  [
    'Knight',
    { armor: { ac: 18, without: 10, metal: true } },
    { Greatsword: { hands: 2, metal: true } },
  ],
  ['Goblin Warrior', { armor: { ac: 11, without: 14 }, shield: true }, { Shortbow: { hands: 2 } }],
  ['Pit Fiend', {}, { 'Fiery Mace': { hands: 1, metal: true }, Bite: undefined }],
  ['Iron Golem', {}, { 'Bladed Arm': undefined }],
])('a %s has its gear', (name, { armor, shield }, weapons) => {
  const sheet = sheetOf(name)
  expect([sheet.armor, sheet.shield]).toEqual([armor, shield])
  for (const [attack, weapon] of Object.entries(weapons))
    expect(sheet.abilities.find((one) => one.name === attack).weapon).toEqual(weapon)
})

describe('a clay golem', () => {
  test('has a third Slam after Hasten, and not after any Disengage', () => {
    const third = (arena) =>
      cannot(arena.use('e', 'Slam', 'A').use('e', 'Slam', 'A'), 'e', 'Slam', 'A')
    const golem = (more) => new Arena('e.A ...', { e: 'Clay Golem', ...more })
    const disengaged = golem({
      A: withEffect({ name: 'Disengaged', benefits: ['disengaged'] }),
    }).use('A', 'Power', 'e')
    expect([third(golem().use('e', 'Hasten')), third(disengaged)]).toEqual([
      undefined,
      'No action is left',
    ])
  })

  test('has two Slams again in the turn after Hasten', () => {
    const arena = new Arena('e.A ...', { e: 'Clay Golem' }).use('e', 'Hasten').endTurn()
    arena.use('e', 'Slam', 'A').use('e', 'Slam', 'A')
    expect(cannot(arena, 'e', 'Slam', 'A')).toBe('No action is left')
  })

  test('that goes berserk attacks the nearest creature before anyone is asked', () => {
    const arena = new Arena('f..e......A ...........', { e: { monster: 'Clay Golem', hp: 10 } })
      .show(6, 6)
      .turnOf('e')
    expect(arena.log('strike').filter((line) => / f\b/.test(line))).toHaveLength(3)
    expect([arena.get('e').x, cannot(arena, 'e', 'Dash')]).toEqual([1, 'No action is left'])
  })
})

test('a werebear grows to whichever side has room', () => {
  const arena = new Arena('A.. ... ..e', { e: 'Werebear' }).use('e', 'Hybrid form')
  const { x, y, span } = arena.get('e')
  expect([x, y, span]).toEqual([1, 1, 2])
  expect(cannot(new Arena('... .A. ..e', { e: 'Werebear' }), 'e', 'Hybrid form')).toMatch(/no room/)
})

test('an oni can be Medium or Small, and a succubus flies only in its true form', () => {
  const oni = new Arena('e..A ....', { e: 'Oni' }).use('e', 'Medium form')
  expect([oni.get('e').span, oni.endTurn().use('e', 'True form').get('e').span]).toEqual([1, 2])
  const succubus = new Arena('e..A', { e: 'Succubus' }).use('e', 'Medium form')
  expect([
    succubus.get('e').status.fly,
    succubus.endTurn().use('e', 'True form').get('e').status.fly,
  ]).toEqual([0, 60])
})

test('Undead Fortitude does not answer a drop to 0 without damage', () => {
  const glare = {
    name: 'Glare',
    cost: 'action',
    target: { aim: 'creature', range: 30 },
    steps: [{ do: 'drop' }],
  }
  const arena = new Arena('Ae.f', { A: { sheet: { abilities: [glare] } }, e: 'Zombie' })
    .roll(20)
    .use('A', 'Glare', 'e')
  expect(arena.get('e').presence).toBe('dead')
})

test('a goblin boss puts a Small or Medium ally in its place, and no Tiny one', () => {
  const place = (size) =>
    new Arena('Aef', { e: 'Goblin Boss', f: { sheet: { size } } }).use('A', 'Sword', 'e').get('e').x
  expect([place('small'), place('tiny')]).toEqual([2, 1])
})

test('an ally on another plane gives no Pack Tactics', () => {
  const pack = () => new Arena('eAf. ....', { f: 'Phase Spider', e: 'Wolf' })
  const hasAdvantage = (arena) => /advantage/i.test(arena.use('e', 'Bite', 'A').log('strike')[0])
  expect([pack(), pack().use('f', 'Ethereal Jaunt')].map(hasAdvantage)).toEqual([true, false])
})

test.each(['Doppelganger', 'Night Hag', 'Oni', 'Succubus'])(
  '%s can be Small, and return to its size',
  (name) => {
    const arena = new Arena('e..A ....', { e: name })
    const sizeAs = (form) => SIZES[arena.endTurn().use('e', form).get('e').status.size]
    expect([sizeAs('Small form'), sizeAs('True form')]).toEqual(['small', sheetOf(name).size])
  },
)

test('a lich teleports first, and then harms those near the space that it left', () => {
  const arena = new Arena('Ae.......B', { A: {}, e: 'Lich' })
  arena.legendary.push(arena.choice('e', 'Deathly Teleport'))
  arena.moves.push({ x: 8, y: 0, z: 0 })
  arena.wait('A')
  expect([arena.get('e').x, taken(arena, 'A'), taken(arena, 'B'), taken(arena, 'e')]).toEqual([
    8, 2, 0, 0,
  ])
  const log = arena.log().join('\n')
  expect(log.indexOf('teleports')).toBeLessThan(log.indexOf('necrotic'))
})

test('a gibbering mouther has no Aberrant Ground while it has another stat block', () => {
  const form = { creature: 'Wolf', keeps: 'type' }
  const shaper = withEffect({ name: 'Wolf form', form, until: { edge: 'start', of: 'source' } })
  const arena = new Arena('A.....e', { A: shaper, e: 'Gibbering Mouther' })
  expect(arena.use('A', 'Power', 'e').fight.zones).toHaveLength(0)
  expect(arena.endTurn().turnOf('A').fight.zones).toHaveLength(1)
})

test('an aboleth controls its thrall only within 60 feet', () => {
  const arena = new Arena(`e.A${'.'.repeat(20)} ${'.'.repeat(22)}B`, {
    e: 'Aboleth',
    A: { sheet: { speeds: { walk: 90 } } },
  })
  const isControlled = () => arena.get('A').sidesWith(arena.get('e'))
  arena.use('e', 'Dominate Mind', 'A').move('A', 13, 0)
  expect(isControlled()).toBe(true)
  arena.move('A', 14, 0)
  expect([isControlled(), arena.conditions('A')]).toEqual([false, ['charmed']])
  arena.move('A', 13, 0).endTurn()
  expect(isControlled()).toBe(true)
})

test('those that a nightmare took along are out of the fight once it dies', () => {
  const slay = {
    name: 'Slay',
    cost: 'action',
    target: { aim: 'creature', range: 30 },
    steps: [{ do: 'kill' }],
  }
  const arena = new Arena('e.f..A.g ........', {
    e: 'Nightmare',
    A: { sheet: { abilities: [slay] } },
  })
  arena.use('e', 'Ethereal Stride (with others)').endTurn().use('e', 'Ethereal Stride (return)')
  expect(arena.get('f').presence).toBe('present')
  arena.use('A', 'Slay', 'e')
  expect([arena.get('f').isHere, arena.get('f').timesDead]).toEqual([false, 0])
})

describe('a nalfeshnee', () => {
  const ROWS = 'e.....f......A .............. ..............'

  test('pursues a foe to within 10 feet, and may pursue an ally', () => {
    const arena = new Arena(ROWS, { A: {}, f: {}, e: 'Nalfeshnee' })
    arena.moves.push({ x: 9, y: 0, z: 0 })
    expect(arena.move('A', 12, 0).get('e').x).toBe(9)
    const pursuit = arena.get('e').compiled.powers.find(({ name }) => name === 'Pursuit')
    expect(holds(pursuit.when, arena.get('e'), arena.get('f'))).toBe(true)
  })

  test('frightens until a turn ends with it out of sight, as it is to the blinded', () => {
    const blinder = withEffect({ name: 'Blind', conditions: ['blinded'] })
    const arena = new Arena('e..A....f .........', { e: 'Nalfeshnee', f: blinder, A: {} })
    arena.declined.push('Pursuit')
    arena.use('e', 'Horror Nimbus').wait('A')
    expect(arena.conditions('A')).toEqual(['frightened'])
    expect(arena.use('f', 'Power', 'A').wait('A').conditions('A')).toEqual(['blinded'])
  })
})

test.each([
  ['Roper', ['Tentacle']],
  ['Stirge', ['Proboscis']],
  ['Giant Toad', ['Bite', 'Swallow']],
])('a %s that is given another stat block lets go', (monster, abilities) => {
  const shaper = withEffect({ name: 'Rat form', form: { creature: 'Rat', keeps: 'type' } })
  const arena = new Arena('Be..A .....', { e: monster, A: shaper })
  for (const ability of abilities) arena.turnOf('e').roll(19).use('e', ability, 'B').endTurn()
  expect(arena.effects('B')).toHaveLength(1)
  expect(
    arena
      .use('A', 'Power', 'e')
      .effects('B')
      .filter((name) => name !== 'Prone'),
  ).toEqual([])
})

test('an erinyes releases its rope for a bonus action', () => {
  const arena = new Arena('e..A', { e: 'Erinyes' }).use('e', 'Entangling Rope', 'A')
  expect(arena.conditions('A')).toEqual(['restrained'])
  expect([arena.use('e', 'Release the rope').conditions('A'), arena.get('e').bonus]).toEqual([
    [],
    0,
  ])
})

test.each(['paralyzed', 'blinded'])(
  'a balor teleports a %s demon, to a space that the balor sees',
  (condition) => {
    const rows = 'e...f........A .............. ..............'
    const arena = new Arena(rows, { e: 'Balor', f: { monster: 'Dretch', conditions: [condition] } })
    arena.moves.push({ x: 12, y: 0, z: 0 })
    expect(arena.use('e', 'Teleport a demon', 'f').get('f').x).toBe(12)
  },
)

test('an attached darkmantle makes no attack of any kind on another creature', () => {
  const arena = new Arena('eA B.', { e: 'Darkmantle' }).roll(19).use('e', 'Crush', 'A').endTurn()
  const isBarred = (ability, target) => !!cannot(arena, 'e', ability, target)
  expect([
    isBarred('Unarmed Strike', 'B'),
    isBarred('Grapple', 'B'),
    isBarred('Unarmed Strike', 'A'),
  ]).toEqual([true, true, false])
})

test.each([
  ['Mage', 15],
  ['Archmage', 17],
])('the Mage Armor of the %s can be dispelled, and cast again', (monster, ac) => {
  const A = { class: 'Wizard', level: 5, spells: ['Dispel Magic'] }
  const arena = new Arena('A.ef', { A, e: monster })
  arena.declined.push('Counterspell')
  const acOf = (name) => arena.get(name).status.armorClass
  const acs = [acOf('e')]
  arena.use('A', 'Dispel Magic', 'e')
  acs.push(acOf('e'))
  arena.use('e', 'Own Mage Armor').endTurn()
  acs.push(acOf('e'))
  arena.use('e', 'Mage Armor', 'f')
  expect([...acs, acOf('f')]).toEqual([ac, ac - 3, ac, 13])
})

test('an attached cloaker halves a blow of two types as a whole', () => {
  const blow = action(
    'Blow',
    'Melee Attack Roll: +4, reach 5 feet. Hit: 5 Fire damage plus 3 Cold damage.',
  )
  const arena = new Arena('AB e. ..', { e: 'Cloaker', B: { sheet: { abilities: [blow] } } })
    .roll(19, 19)
    .use('e', 'Attach', 'A')
  const hps = () => ['e', 'A'].map((name) => arena.get(name).hp)
  const before = hps()
  arena.roll(19).use('B', 'Blow', 'e')
  expect(hps()).toEqual(before.map((hp) => hp - 4))
})
