// Small clauses that several spells, features and items share, by their kind.

import { describe, expect, test } from 'vitest'
import { damage, effect, flat, saveEnds } from '../builders.ts'
import { buildHero } from '../heroes/build.ts'
import { attackAnswering, fight, hero, taken } from '../heroes/scenarios/arena.test.support.ts'
import { ALLY, at, high, NEAR, trial as spell, starting } from '../spells/trial.test.setup.ts'
import { trial as item, zapping } from './items/items.test.support.ts'

const ROOM = 'Ae...... ........ ........ ........'
const BLIND = { conditions: ['blinded'] }
const present = (arena) => arena.fight.creatures.filter(({ isHere }) => isHere).length

const advantageOnSaves = (...when) => ({
  abilities: [
    {
      name: 'Ward',
      cost: 'passive',
      grants: { rolls: [{ on: ['save'], edge: 'advantage', when }] },
    },
  ],
})

describe('what needs no sight works in blindness', () => {
  test.each([
    ['Silver Horn of Valhalla', 2],
    ['Ring of Djinni Summoning', 1],
    ['Gray Bag of Tricks', 1],
    ['Bronze Griffon', 1],
    ['Stone of Controlling Earth Elementals', 1],
  ])('%s', (name, count) =>
    expect(present(item(name, { A: BLIND, drawing: ROOM }).use('A', name))).toBe(2 + count),
  )

  test.each([
    ['Animate Objects', 4],
    ['Find Steed', 1],
  ])('%s', (name, count) =>
    expect(present(spell(name, NEAR, { A: starting('blinded') }).cast(undefined, 'A'))).toBe(
      2 + count,
    ),
  )

  test('Dust of Dryness', () =>
    expect(
      item('Dust of Dryness', { A: BLIND, drawing: ROOM, e: 'Water Elemental' }).can(
        'Dust of Dryness',
        'e',
      ),
    ).toBe(true))
})

describe('what follows damage does not follow a hit that can deal none', () => {
  test('Bestow Curse', () => {
    const lost = (immune) =>
      spell('Bestow Curse', NEAR, { b: { immune } }).cast('rot').rounds().attack('A', 'b').lost()
    expect([lost([]), lost(['slashing'])]).toEqual([5, 0])
  })

  test.each(['Fire', 'Frost'])('the gift of a %s Goliath', (kind) => {
    const mundane = [{ types: ['slashing'], immune: true }]
    const ward = { name: 'Ward', cost: 'passive', grants: { mundane } }
    const after = (sheet) =>
      taken(
        fight(hero('Fighter', 1, { species: `${kind} Goliath` }), 'Ae', { e: { sheet } })
          .roll(15)
          .use('A', 'Greatsword', 'e'),
      )
    expect([after({ immune: ['slashing'] }), after({ abilities: [ward] })]).toEqual([0, 0])
  })
})

describe('a later save is still against the spell and its condition', () => {
  test('Compulsion', () => {
    const b = advantageOnSaves({ is: 'inflicts', conditions: ['charmed'] })
    const arena = spell('Compulsion', NEAR, { b }).cast().cast('east').turnOf('b')
    expect([arena.saves().length, arena.edge('save', 'b')]).toEqual([2, 'advantage'])
  })

  test('Contagion, against a cure', () => {
    const b = {
      ...advantageOnSaves({ is: 'inflicts', conditions: ['poisoned'] }, { is: 'spell' }),
      knows: ['Lesser Restoration'],
    }
    const arena = spell('Contagion', NEAR, { b }).cast().use('b', 'Lesser Restoration', 'b')
    expect([arena.saves().length, arena.edge('save', 'b')]).toEqual([2, 'advantage'])
  })

  test('Forcecage, against a teleport', () => {
    const b = { ...advantageOnSaves({ is: 'spell' }), knows: ['Misty Step'] }
    const arena = spell('Forcecage', 'A.....b', { b }).cast('small cage')
    arena.moves.push(at(11))
    expect(arena.use('b', 'Misty Step').edge('save', 'b')).toBe('advantage')
  })

  test('Dragon Scale Mail helps against a dragon’s breath of any name', () => {
    const edge = (name) => {
      const step = { do: 'save', scores: ['dex'], dc: 15, fail: [] }
      const e = zapping(step, { ability: { name }, types: ['dragon'] })
      return !!item('Red Dragon Scale Mail', { e }).use('e', name, 'A').last('save').advantage
    }
    expect(['Cinder Breath', 'Wing Buffet'].map(edge)).toEqual([true, false])
  })
})

describe('a spell on a weapon changes only the weapon’s own damage', () => {
  const DRUID = { class: 'Druid', spells: ['Shillelagh'] }
  const imbued = (items, more = {}) =>
    item(items, { ...more, A: { ...DRUID, ...more.A } }).use('A', 'Shillelagh')

  test('Shillelagh leaves the dice of a Vicious Weapon', () =>
    expect(imbued('Vicious Weapon Club').hit('Shillelagh (strike)').blow()).toEqual([
      '1d8 force',
      '2d6 bludgeoning',
    ]))

  test('True Strike leaves the necrotic damage of a Sword of Life Stealing', () => {
    const A = { class: 'Cleric', spells: ['True Strike'], weapons: ['Shortsword'] }
    const arena = item('Sword of Life Stealing', { A }).hit('True Strike (Shortsword)', 20)
    expect(arena.get('A').temporaryHp).toBe(15)
  })

  test('a strike with a Shillelagh is no spell attack, and so can hit a Rakshasa', () =>
    expect(imbued([], { e: 'Rakshasa' }).hit('Shillelagh (strike)', 19).lost()).toBeGreaterThan(0))

  test('Potent Cantrip adds nothing to a miss with it', () =>
    expect(
      imbued([], { A: { class: 'Wizard', level: 3, scores: { int: 18 } } })
        .hit('Shillelagh (strike)', 2)
        .lost(),
    ).toBe(0))

  test('Shillelagh changes the extra attack of its own Club', () => {
    const arena = imbued([], { A: { weapons: ['Club', 'Dagger'], scores: { wis: 18 } } }).next()
    expect(arena.can('Shillelagh (extra attack)', 'e')).toBe(false)
    arena.hit('Dagger').hit('Shillelagh (extra attack)')
    expect([arena.last().bonus, arena.blow(), arena.get('A').bonus]).toEqual([6, ['1d8 force'], 0])
  })

  test('Beast Spells brings no weapon to cast it on', () => {
    const arena = item([], { A: { ...DRUID, level: 18 }, drawing: 'A..e .... ....' })
    const { powers } = arena.use('A', 'Wild Shape (Brown Bear)').get('A').compiled
    expect(powers.filter(({ ofSpell }) => ofSpell?.name === 'Shillelagh')).toEqual([])
  })

  test('a strike with it allows the extra attack of a Light weapon', () => {
    const arena = imbued([], { A: { weapons: ['Club', 'Dagger'] } }).next()
    expect(arena.hit('Shillelagh (strike)').can('Dagger (extra attack)', 'e')).toBe(true)
  })
})

describe('what an item keeps up ends as it melds into a form', () => {
  test.each([
    ['Boots of Speed', 'Boots of Speed'],
    ['Cloak of Invisibility', 'Cloak of Invisibility'],
    ['Gem of Brightness', 'Gem of Brightness (light)'],
    ['Gem of Seeing', 'Gem of Seeing'],
    ['Lantern of Revealing', 'Light the lantern'],
    ['Ring of Invisibility', 'Ring of Invisibility'],
    ['Robe of Scintillating Colors', 'Robe of Scintillating Colors'],
    ['Winged Boots', 'Winged Boots'],
  ])('%s', (name, ability) => {
    const arena = item(name, { A: { class: 'Druid', level: 2 }, drawing: ROOM })
      .use('A', ability)
      .next()
    expect([arena.effects('A').length, arena.use('A', 'Wild Shape (Wolf)').effects('A')]).toEqual([
      1,
      ['Wolf form'],
    ])
  })
})

describe('what a hero may do, it may also leave', () => {
  test('Topple', () =>
    expect(
      fight(hero('Fighter', 1, { weapons: ['Maul'] }))
        .roll(15)
        .use('A', 'Maul (no Topple)', 'e')
        .log('save'),
    ).toEqual([]))

  test('the Prone of Eldritch Smite', () => {
    const A = hero('Warlock', 5, { options: ['Pact of the Blade', 'Eldritch Smite'] })
    const arena = attackAnswering(fight(A).roll(15), 'Spear', 'Eldritch Smite (no Prone)')
    expect([arena.left('A', 'Level 3 slots'), arena.conditions('e')]).toEqual([1, []])
  })
})

describe('an invocation can be for another cantrip', () => {
  const warlock = (cantrip, ...options) => {
    const A = {
      class: 'Warlock',
      level: 2,
      spells: [cantrip],
      weapons: ['Spear'],
      scores: { cha: 16 },
    }
    return { ...A, options: options.map((option) => `${option}: ${cantrip}`) }
  }

  test.each([
    ['Chill Touch', 'Chill Touch', [15], 4],
    ['Poison Spray', 'Poison Spray', [15, 15], 4],
    ['True Strike', 'True Strike (Spear)', [15], 7],
  ])('%s', (cantrip, casting, faces, lost) => {
    const A = warlock(cantrip, 'Agonizing Blast', 'Repelling Blast')
    const arena = item([], { A })
      .roll(...faces)
      .use('A', casting, 'e')
    expect([arena.lost(), arena.get('e').x]).toEqual([lost, 3])
  })

  test('Eldritch Spear', () => {
    const drawing = `A${'.'.repeat(17)}e`
    const A = warlock('Poison Spray', 'Eldritch Spear')
    expect(item([], { A, drawing }).can('Poison Spray', 'e')).toBe(true)
  })
})

describe('what a side was given does not change with domination', () => {
  const DOMINATOR = zapping(
    effect('Thrall', {
      conditions: ['charmed'],
      hindrances: ['dominated'],
      triggers: [saveEnds('wis', 15)],
    }),
  )
  const laterSave = (A) =>
    item([], { A, B: {}, e: DOMINATOR, drawing: 'AB.e' }).use('e', 'Zap', 'B').wait('B')

  test('Aura of Protection', () =>
    expect(laterSave({ class: 'Paladin', level: 6, scores: { cha: 16 } }).last('save').bonus).toBe(
      3,
    ))

  test('Countercharm', () =>
    expect(laterSave({ class: 'Bard', level: 7 }).log('reroll')).toEqual([
      expect.stringContaining('Countercharm'),
    ]))

  test('Spirit Guardians', () => {
    const A = { class: 'Cleric', level: 5, spells: ['Spirit Guardians'] }
    const arena = item([], { A, B: {}, e: DOMINATOR, drawing: 'AB......e' })
    expect(arena.use('A', 'Spirit Guardians').zap().wait('B').lost('B')).toBe(0)
  })
})

test('True Strike is a spell attack, which a Wand of the War Mage helps', () => {
  const A = { class: 'Cleric', spells: ['True Strike'] }
  expect(item('+1 Wand of the War Mage', { A }).hit('True Strike (Club)').last().bonus).toBe(3)
})

test('a caster that is polymorphed can still move its Moonbeam, but not cast it', () => {
  const arena = spell('Moonbeam', 'A.....b', { b: { knows: ['Polymorph'] } }).cast()
  const { powers } = arena.use('b', 'Polymorph', 'A').get('A').compiled
  expect([arena.can('A', 'Moonbeam (move)', at(9, 2)), powers.some((one) => one.spell)]).toEqual([
    true,
    false,
  ])
})

test('the spells of a feat or a species go by the best mental score', () => {
  const bonus = (more, cantrip) => {
    const A = { class: 'Paladin', scores: { int: 18, cha: 8 }, ...more }
    return item([], { A, drawing: 'A...e' }).hit(cantrip).last().bonus
  }
  expect([
    bonus({ feats: ['Magic Initiate (Wizard)'] }, 'Ray of Frost'),
    bonus({ species: 'Tiefling', without: [] }, 'Fire Bolt'),
    bonus({ spells: ['Fire Bolt'] }, 'Fire Bolt'),
  ]).toEqual([6, 6, 1])
})

test('Wild Shape says that a Headband of Intellect goes on working', () => {
  const notes = (items) =>
    buildHero(hero('Druid', 2, { items })).abilities.find(({ name }) => name === 'Wild Shape')
      .missing
  expect([notes(['Headband of Intellect']), notes([])]).toEqual([
    [expect.stringContaining('item')],
    undefined,
  ])
})

test('a spell’s creature has its caster’s Proficiency Bonus and languages', () => {
  const insect = (level) =>
    spell('Giant Insect', NEAR, { level }).cast().fight.creatures.at(-1).sheet
  expect([insect(7), insect(17)]).toMatchObject([
    { proficiency: 3, hasLanguage: true },
    { proficiency: 6 },
  ])
})

test('a reduction of damage is not spent on a type that does no harm', () => {
  const parts = ['poison', 'fire'].flatMap((type) => damage(flat(10), type).parts)
  const A = { species: 'Stone Goliath', without: [] }
  const arena = item('Periapt of Proof against Poison', { A, e: zapping({ do: 'damage', parts }) })
  expect(arena.show(12, 7).zap().lost('A')).toBe(3)
})

test('the poison of a Dagger of Venom follows the blow', () => {
  const arena = item('Dagger of Venom').use('A', 'Coat the Dagger of Venom')
  expect(arena.hit('Dagger').blow()).toEqual(['2d10 poison'])
})

test('a raging Barbarian can’t concentrate on a Djinni', () => {
  const arena = item('Ring of Djinni Summoning', { A: { class: 'Barbarian' }, drawing: ROOM })
  expect(arena.use('A', 'Rage').can('Ring of Djinni Summoning')).toBe(false)
})

test('Blink ends if its caster is on the Ethereal Plane already', () => {
  const A = { class: 'Wizard', level: 5, spells: ['Blink'] }
  const arena = item('Plate Armor of Etherealness', { A }).use('A', 'Blink').next()
  expect(arena.use('A', 'Turn ethereal').show(6, 6).endTurn().effects('A')).toEqual([
    'Etherealness',
  ])
})

test('the lethargy that follows Haste is no spell to dispel', () => {
  const arena = spell('Haste', ALLY, { b: { knows: ['Dispel Magic'] } })
    .cast()
    .turnOf('b')
  arena.probe('breakConcentration', 'A').use('b', 'Dispel Magic', 'P')
  expect(arena.conditions('P')).toEqual(['incapacitated'])
})

test('a Wall of Thorns cuts one that moves along inside it', () => {
  const arena = high('Wall of Thorns', '...... A..b.. ......').cast()
  expect(arena.move('b', 3, 2).blows()).toEqual(['7d8 piercing', '7d8 slashing'])
})

test('Empowered Evocation adds to its own spell alone', () => {
  const A = { class: 'Wizard', level: 10, spells: ['Scorching Ray'], scores: { int: 20, str: 10 } }
  const steps = [{ do: 'attack', bonus: 0, reach: 5, hit: [damage(flat(1), 'piercing')] }]
  const arena = item([], {
    A: { ...A, features: [{ name: 'Jab', ability: { cost: 'bonus', steps } }] },
  })
  expect(arena.use('A', 'Scorching Ray', 'e').hit('Jab').lost()).toBe(1)
})

test('what helps Hit Point Dice says that it does not help Lifedrinker', () => {
  const notes = (options) =>
    buildHero(
      hero('Warlock', 9, { options, items: ['Periapt of Wound Closure', 'Potion of Vitality'] }),
    )
      .abilities.flatMap(({ missing = [] }) => missing)
      .filter((note) => note.includes('Hit Point Dice')).length
  expect([notes(['Pact of the Blade', 'Lifedrinker']), notes(['Eldritch Mind'])]).toEqual([2, 0])
})
