import { checkModifiers } from '@encounter-lab/rules-5e/queries/d20-test.ts'
import { sees } from '@encounter-lab/rules-5e/queries/senses.ts'
import { Arena, action, DUMMY } from '@encounter-lab/testing/arena.ts'
import { describe, expect, test } from 'vitest'
import { rereadAbilities } from '../reread.ts'

const save = (outcome) =>
  `Each creature within 30 feet of § must succeed on a DC 12 Wisdom saving throw or ${outcome}.`
const HERO = {
  sheet: {
    abilities: [
      ...DUMMY.abilities,
      action('Scare', save('be frightened for 1 minute')),
      action('Turn Undead', save('be blinded for 1 minute')),
      action('Gust', save('be pushed 10 feet away')),
      action('Scorch', save('take 10 fire damage')),
    ],
  },
}

function read(text, cost = 'passive') {
  const entries = [
    ['action', 'Horn', 'Melee Weapon Attack: +4 to hit, reach 5 ft. Hit: 2 piercing damage.'],
    [cost, 'Knack', text],
  ]
  const abilities = entries.map(([cost, title, text]) => ({
    name: title,
    cost,
    source: { title, text },
  }))
  return rereadAbilities({ ...DUMMY, abilities }).abilities
}

/** The hero A and the creature e, which has the trait. A sword hit deals 4, and a horn hit 2. */
function fightWith(text, { cost = 'passive', drawing = 'Ae', map = {}, e = {}, others = {} } = {}) {
  const abilities = read(text, cost)
  expect(abilities[1].missing).toBeUndefined()
  return new Arena(drawing, { A: HERO, e: { sheet: { abilities }, ...e }, ...others }, map)
}

const lost = (arena, name) => 100 - arena.get(name).hp
const hit = (arena, weapon = 'Sword') => arena.roll(15).use('A', weapon, 'e')

describe('a trigger', () => {
  test.each([
    ['Any attacker who strikes § with a melee weapon from within 5 feet takes 3 acid damage.', 3],
    ['Whenever § is hit by a melee attack, the attacker takes 3 acid damage.', 3],
    ['When a creature hits § with a ranged attack, it takes 3 acid damage.', 0],
    ['When § takes slashing damage, each creature within 10 feet of it takes 3 acid damage.', 3],
    [
      'When § takes cold or fire damage, each creature within 10 feet of it takes 3 acid damage.',
      0,
    ],
    ['If § takes 4 or more damage from a single attack, the attacker takes 3 acid damage.', 3],
    ['§ is covered in wet thorns. Each time it is hit, the attacker takes 3 acid damage.', 3],
    ['When § is hit, it squirts bile from a gland. The attacker takes 3 acid damage.', 3],
    ['When § takes damage each creature within 5 feet of it takes 3 acid damage.', 3],
    ['When § takes damage from a creature it can see, it deals 3 acid damage to that creature.', 3],
    ['§ deals 3 acid damage to the attacker whenever it is hit by a melee attack.', 3],
    ['If § takes 5 or more damage from a single attack, the attacker takes 3 acid damage.', 0],
  ])('after a sword hit: %s', (text, damage) => {
    expect(lost(hit(fightWith(text)), 'A')).toBe(damage)
  })

  test('"it" is the subject of the trigger', () => {
    const arena = hit(fightWith('When § takes slashing damage, it takes 3 acid damage.'))
    expect([lost(arena, 'A'), lost(arena, 'e')]).toEqual([0, 7])
  })

  test.each([
    ['When § hits a prone creature with a melee attack, the target takes an extra 3 damage.', 5],
    ['§ deals an extra 3 cold damage to any creature that is blinded.', 2],
    ['While § is in bright light, its attacks deal an extra 3 damage.', 5],
    ["Unless it is in bright light, §'s attacks deal an extra 3 damage.", 2],
  ])('on a prone hero: %s', (text, damage) => {
    const others = { A: { conditions: ['prone'] } }
    expect(lost(fightWith(text, { others }).roll(15, 15).use('e', 'Horn', 'A'), 'A')).toBe(damage)
  })

  test('a save of its own', () => {
    const text =
      'When § takes damage, it must succeed on a DC 12 Wisdom saving throw or be stunned for 1 minute.'
    const arena = hit(fightWith(text))
    expect([arena.conditions('A'), arena.conditions('e')]).toEqual([
      [],
      ['incapacitated', 'stunned'],
    ])
  })

  test('a miss', () => {
    const arena = fightWith('When a creature misses § with a melee attack, it takes 3 cold damage.')
    expect(lost(arena.roll(2).use('A', 'Sword', 'e'), 'A')).toBe(3)
  })

  test.each([
    ['When a creature ends its turn within 5 feet of §, it takes 3 cold damage.', 'Ae', 3],
    ['When a creature ends its turn within 5 feet of §, it takes 3 cold damage.', 'A.e', 0],
    ["Each enemy within 10 feet of § takes 3 cold damage at the start of §'s turn.", 'A.e', 3],
    ["At the start of §'s turn, each creature within 5 feet of it takes 3 cold damage.", 'Ae', 3],
  ])('by the turn: %s %s', (text, drawing, damage) => {
    const arena = fightWith(text, { drawing }).turnOf('e')
    expect([lost(arena, 'A'), lost(arena, 'e')]).toEqual([damage, 0])
  })

  test('"enemies" leaves out its allies', () => {
    const text = "At the start of §'s turn, enemies within 5 feet take 3 cold damage."
    const arena = fightWith(text, { drawing: 'Aef' }).turnOf('e')
    expect([lost(arena, 'A'), lost(arena, 'f')]).toEqual([3, 0])
  })

  test('coming near', () => {
    const text =
      'When a creature enters a space within 5 feet of § or starts its turn there, that creature takes 3 cold damage.'
    const arena = fightWith(text, { drawing: 'A..e' })
    expect([lost(arena.move('A', 1, 0), 'A'), lost(arena.move('A', 2, 0), 'A')]).toEqual([0, 3])
  })

  test('a burst at death', () => {
    const text =
      'When § drops to 0 hit points, its shell shatters. Each creature within 5 feet of it takes 6 force damage.'
    expect(lost(hit(fightWith(text, { e: { hp: 1 } })), 'A')).toBe(6)
  })

  test.each([
    ['A....e', 7],
    ['A..e..', 2],
  ])('a charge over %s', (drawing, damage) => {
    const text =
      'When § moves 20 feet in a straight line at a creature and hits it with its horn on that turn, the target takes an additional 5 damage.'
    const arena = fightWith(text, { drawing }).move('e', 1, 0).roll(15).use('e', 'Horn', 'A')
    expect(lost(arena, 'A')).toBe(damage)
  })

  test.each([
    [5, 0],
    [4, 1],
  ])('a run to square %i', (x, damage) => {
    const text =
      'When § moves at least 20 feet on its turn, ranged attacks against it have disadvantage until the start of its next turn.'
    const arena = fightWith(text, { drawing: 'Ae....' }).move('e', x, 0)
    expect(
      lost(
        arena
          .turnOf('A')
          .roll(15, ...(damage ? [] : [2]))
          .use('A', 'Bow', 'e'),
        'e',
      ),
    ).toBe(damage)
  })

  test('advantage on its next attack against the attacker', () => {
    const text =
      'When a creature hits §, § has advantage on its next attack roll against that creature before the end of its next turn.'
    expect(lost(hit(fightWith(text)).roll(2, 15).use('e', 'Horn', 'A'), 'A')).toBe(2)
  })

  test('a weapon that corrodes', () => {
    const text =
      'Any nonmagical weapon that hits § corrodes. After dealing damage, it takes a cumulative -1 penalty to damage rolls. If the penalty reaches -5, it is destroyed.'
    const sword = { ...DUMMY.abilities[0], weapon: { hands: 1, metal: true } }
    const [attack] = sword.steps
    const abilities = [{ ...sword, steps: [{ ...attack, tags: ['weapon', 'handheld'] }] }]
    const arena = fightWith(text, { others: { A: { sheet: { abilities } } } })
    expect(lost(hit(hit(arena).endTurn()), 'e')).toBe(4 + 3)
  })

  test('a kill', () => {
    const text = 'When § reduces a creature to 0 hit points, it gains 9 temporary hit points.'
    const others = { B: { hp: 1 } }
    const arena = fightWith(text, { drawing: 'AeB', others }).roll(15).use('e', 'Horn', 'B')
    expect(arena.get('e').temporaryHp).toBe(9)
  })
})

describe('a reaction', () => {
  test.each([
    ['§ increases its AC by 12 against one melee attack that would hit it.', 0],
    ['§ increases its AC by 12 against one ranged attack that would hit it.', 4],
    ['When an attacker § can see hits it with an attack, it can take half the damage instead.', 2],
    ['When § takes damage, it reduces the damage by 3.', 1],
    ['When § is hit by an attack, it can curl up tight, halving the damage.', 2],
  ])('%s', (text, damage) => {
    expect(lost(hit(fightWith(text, { cost: 'reaction' })), 'e')).toBe(damage)
  })

  test('a second try at an attack', () => {
    const text = 'When § misses with an attack, it can turn the miss into a hit.'
    const arena = fightWith(text, { cost: 'reaction' }).roll(3).use('e', 'Horn', 'A')
    expect(lost(arena, 'A')).toBe(2)
  })

  test('a save against being distracted', () => {
    const text =
      'When a creature attacks §, the attacker must succeed on a DC 12 Wisdom saving throw or have disadvantage on the attack roll.'
    const arena = fightWith(text, { cost: 'reaction' }).roll(2, 15, 2).use('A', 'Sword', 'e')
    expect(lost(arena, 'e')).toBe(0)
  })

  test.each([
    'When a creature attacks an ally within 5 feet of §, § imposes disadvantage on the attack roll.',
    "When a creature attacks an ally within 5 feet of §, § grants a +10 bonus to that ally's AC.",
    '§ imposes disadvantage on an attack roll against an ally within 5 feet of it.',
  ])('for an ally: %s', (text) => {
    const arena = fightWith(text, { cost: 'reaction', drawing: 'Afe' })
    expect(lost(arena.roll(15, 2).use('A', 'Sword', 'f'), 'f')).toBe(0)
  })

  test('a trait that says that it takes the reaction, as a foe comes into reach', () => {
    const text =
      "When a creature enters §'s reach, § can use its reaction to make one horn attack against it."
    const arena = fightWith(text, { drawing: 'A.e' }).roll(15).move('A', 1, 0)
    expect([read(text)[1].cost, lost(arena, 'A')]).toEqual(['reaction', 2])
  })
})

describe('a lasting modifier', () => {
  test.each([
    ['§ has advantage on saving throws against poison and against the frightened condition.', []],
    ['§ has advantage on saving throws against being charmed.', ['frightened']],
    ['§ has advantage on Wisdom saving throws against effects that it can see.', []],
    ['§ is resistant to the frightened condition.', []],
    ["§ can't be charmed or frightened.", []],
    ['§ is immune to cold damage, to disease, and to the frightened condition.', []],
  ])('against fear: %s', (text, conditions) => {
    expect(fightWith(text).roll(2, 19).use('A', 'Scare').conditions('e')).toEqual(conditions)
  })

  test.each([
    ['Melee attacks against § have disadvantage while it is in bright light.', 'bright', 0],
    ['Melee attacks against § have disadvantage while it is in bright light.', 'dim', 4],
    ['Humanoids and giants have disadvantage on attack rolls against §.', 'bright', 0],
    ['Fiends have disadvantage on attack rolls against §.', 'bright', 4],
    ['Attack rolls against § are made with disadvantage unless it is in dim light.', 'dim', 4],
  ])('%s In %s light', (text, light, damage) => {
    const arena = fightWith(text, { map: { light } }).roll(15, 2).use('A', 'Sword', 'e')
    expect(lost(arena, 'e')).toBe(damage)
  })

  test.each([
    [50, 2],
    [51, 0],
  ])('advantage on one attack when hurt, at %i HP', (hp, damage) => {
    const text = '§ has advantage on horn attacks while it has no more than half its hit points.'
    expect(lost(fightWith(text, { e: { hp } }).roll(2, 15).use('e', 'Horn', 'A'), 'A')).toBe(damage)
  })

  test.each([
    ['§ has advantage on saving throws against being pushed or knocked prone.', 1],
    ["§ can't be pushed or knocked prone.", 1],
    ['§ gains a +10 bonus to Wisdom saving throws.', 1],
    ['§ has advantage on saving throws against being knocked prone.', 3],
  ])('against a push: %s', (text, x) => {
    expect(fightWith(text, { drawing: 'Ae...' }).roll(2, 19).use('A', 'Gust').get('e').x).toBe(x)
  })

  test('advantage on escapes is for the grappled', () => {
    const text = '§ has advantage on ability checks and saving throws made to escape a grapple.'
    const advantage = (conditions) =>
      checkModifiers(fightWith(text, { e: { conditions } }).get('e'), 'acrobatics').advantage
    expect([advantage(['grappled']), advantage([])]).toEqual(['Knack', null])
  })

  test('a fall', () => {
    const arena = fightWith('§ takes no falling damage.', { drawing: 'Ae__' }).use('A', 'Gust')
    expect([arena.get('e').z, lost(arena, 'e')]).toEqual([-2, 0])
  })

  test('Turn Undead', () => {
    expect(fightWith("§ can't be turned.").use('A', 'Turn Undead').conditions('e')).toEqual([])
  })

  test('its only attack is magical', () => {
    expect(read("§'s horn attacks are magical.")[1].grants).toEqual({ weapons: ['magical'] })
  })

  test('an aura shelters the allies in it', () => {
    const text = 'Each friendly creature within 5 feet of § has resistance to fire damage.'
    const arena = fightWith(text, { drawing: 'Aefg' }).use('A', 'Scorch')
    expect(['e', 'f', 'g'].map((name) => lost(arena, name))).toEqual([10, 5, 10])
  })

  test.each([
    ["§'s melee attacks score a critical hit on a roll of 18-20.", 18, true],
    ["§'s melee attacks score a critical hit on a roll of 18-20.", 17, false],
  ])('%s With a %i', (text, face, isCritical) => {
    const log = fightWith(text).roll(face).use('e', 'Horn', 'A').log().join()
    expect(/critical/i.test(log)).toBe(isCritical)
  })

  test('regeneration that fire stops', () => {
    const text =
      "While in bright light, § heals 5 hit points at the start of its turn if it hasn't taken fire damage since its last turn."
    const hpAfter = (light, isBurnt) => {
      const arena = fightWith(text, { e: { hp: 50 }, map: { light } })
      return (isBurnt ? arena.use('A', 'Scorch') : arena).turnOf('e').get('e').hp
    }
    expect([hpAfter('bright'), hpAfter('dim'), hpAfter('bright', true)]).toEqual([55, 50, 40])
  })
})

describe('terrain and senses', () => {
  test.each([
    ['§ ignores difficult terrain.', 'cave', 5],
    ["Difficult terrain made of mud doesn't slow it.", 'swamp', 5],
    ["Difficult terrain made of mud doesn't slow it.", 'sand', 10],
    ['§ is unaffected by difficult terrain caused by sand or rubble.', 'stone', 5],
    ['§ ignores difficult terrain composed of natural undergrowth.', 'grass', 5],
  ])('%s On %s', (text, ground, feet) => {
    const arena = fightWith(text, { drawing: 'A..e~', map: { ground } }).move('e', 4, 0)
    expect(arena.get('e').feetMoved).toBe(feet)
  })

  test('sight through fog', () => {
    const fog = { zone: { shape: { form: 'emanation', size: 20 }, obscures: 'fog' } }
    const steps = [{ do: 'effect', effect: { name: 'Fog', ...fog } }]
    const others = { B: { sheet: { abilities: [{ name: 'Fog', cost: 'action', steps }] } } }
    const arena = fightWith('§ sees clearly through mist.', { drawing: 'AeB', others })
    arena.use('B', 'Fog')
    const [hero, creature] = ['A', 'e'].map((name) => arena.get(name))
    expect([sees(creature, hero), sees(hero, creature)]).toEqual([true, false])
  })

  test.each([
    [30, []],
    [5, ['Hidden']],
  ])('a scent of %i feet and a hidden foe', (feet, effects) => {
    const text = `§ can pinpoint the location of living creatures within ${feet} feet of it.`
    const arena = fightWith(text, { drawing: 'A#e' }).roll(19).use('A', 'Hide').endTurn()
    expect(arena.effects('A')).toEqual(effects)
  })

  test('no surprise', () => {
    const ambush = read('§ has advantage on attack rolls against any surprised creature.')
    const damage = (text) => {
      const others = { B: { sheet: { abilities: ambush } } }
      const abilities = read(text)
      const arena = new Arena('Be', { ...others, e: { sheet: { abilities }, surprised: true } })
      return lost(arena.roll(2, 15).use('B', 'Horn', 'e'), 'e')
    }
    expect([damage("§ can't be surprised."), damage('§ can breathe mud.')]).toEqual([0, 2])
  })
})

test.each([
  '§ has advantage on Dexterity saving throws against attacks from above.',
  '§ has advantage on attack rolls against sailors.',
  'When § sneezes, each creature within 5 feet of it takes 3 acid damage.',
  '§ deals an extra 1d6 damage and stuns the target (included in the attack).',
  '§ is surrounded by thick fog. It has advantage on Stealth checks.',
  'When § is hit, it spends a spell slot. The attacker takes 3 acid damage.',
  '§ can move through a keyhole or a space as narrow as 1 inch wide.',
])('not all is understood of: %s', (text) => {
  expect(read(text)[1].missing).toBeDefined()
})

test('a trigger with nothing understood after it is not played', () => {
  expect(read('When § takes damage, it sulks.')[1].grants).toBeUndefined()
})

describe('a stock trait in other words', () => {
  test('a critical hit is a normal one', () => {
    const arena = fightWith('Critical hits against § count as normal hits.')
    expect(lost(arena.roll(20).use('A', 'Sword', 'e'), 'e')).toBe(4)
  })

  test('resistance is no help against it', () => {
    const others = { A: { sheet: { resistant: ['piercing'] } } }
    const arena = fightWith('Piercing damage § deals ignores resistance.', { others })
    expect(lost(arena.roll(15).use('e', 'Horn', 'A'), 'A')).toBe(2)
  })

  test('only dim light', () => {
    const { status } = fightWith('§ gives off dim light in a 15-foot radius.').get('e')
    expect(status).toMatchObject({ glow: 15, glowBright: 0 })
  })

  test('it sees the invisible', () => {
    const others = { A: { conditions: ['invisible'] } }
    const arena = fightWith('§ can see invisible creatures.', { others })
    expect(sees(arena.get('e'), arena.get('A'))).toBe(true)
  })

  test('it slips out of a grapple', () => {
    const text =
      '§ can spend 10 feet of movement to escape nonmagical restraints or being grappled.'
    const grab = 'Melee Attack Roll: +4, reach 5 feet. Hit: The target is grappled (escape DC 30).'
    const others = { A: { sheet: { abilities: [action('Grab', grab)] } } }
    const arena = fightWith(text, { others }).roll(15).use('A', 'Grab', 'e')
    expect([arena.conditions('e'), arena.use('e', 'Knack (escape)').conditions('e')]).toEqual([
      ['grappled'],
      [],
    ])
  })

  test('a move that provokes nothing', () => {
    const text =
      "When § takes damage, it moves up to 10 feet. This move doesn't provoke opportunity attacks."
    const arena = fightWith(text, { cost: 'reaction', drawing: 'Ae..' })
    arena.moves.push({ x: 3, y: 0, z: 0 })
    arena.roll(15, 15).use('A', 'Sword', 'e')
    expect([arena.get('e').x, arena.log('strike').length]).toEqual([3, 1])
  })

  test('a miss is rolled again', () => {
    const text = 'When § misses with an attack, it can reroll the attack.'
    const arena = fightWith(text, { cost: 'reaction' }).roll(3, 15).use('e', 'Horn', 'A')
    expect(lost(arena, 'A')).toBe(2)
  })

  test('two attacks after a pounce', () => {
    const text =
      'If § moves 10 feet straight at a creature and hits it with its horn, the target falls prone. If it is prone, § can use a bonus action to make two horn attacks.'
    const arena = fightWith(text, { drawing: 'A..e' })
      .move('e', 1, 0)
      .roll(15)
      .use('e', 'Horn', 'A')
    expect(lost(arena.roll(15, 15, 15, 15).use('e', 'Knack: Horn', 'A'), 'A')).toBe(6)
  })
})
