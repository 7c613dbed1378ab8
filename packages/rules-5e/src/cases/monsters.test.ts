import { BESTIARY } from '@encounter-lab/content/bestiary.ts'
import { Encounter } from '@encounter-lab/tabletop/turn-order.ts'
import { Arena, action, allScores, DUMMY } from '@encounter-lab/testing/arena.ts'
import { describe, expect, test } from 'vitest'
import { checkModifiers } from '../queries/d20-test.ts'
import { routeTo } from '../queries/movement/routes.ts'
import { die } from '../resolve/dying.ts'
import { grantTemporaryHp, heal } from '../resolve/health.ts'

const AT_A = { x: 1.5, y: 0.5, z: 0.5 }
const STURDY = { hp: 5000, saves: allScores(-5) }

/** The monster e faces A, with B at A's side. A fails every save unless dice are loaded. */
function facing(monster, A = {}, e = {}) {
  const cast = {
    e: { monster, ...e },
    A: { ...A, sheet: { ...STURDY, ...A.sheet } },
    B: { sheet: { ...STURDY, saves: allScores(40) } },
    f: {},
  }
  return new Arena('.Ae.......f B.......... ........... ........... ...........', cast)
}

/** Hits, whatever the attack. */
const hit = (arena, attack) => arena.roll(19).use('e', attack, 'A')

function roundsPass(arena, rounds) {
  for (let round = 0; round < rounds; round++) arena.wait('B')
  return arena
}

const effectsOn = (arena, name) => arena.get(name).effects.map(({ kind }) => kind.name)

describe('legendary actions', () => {
  /** After the turn of f, with A failing its save. */
  function suffered(monster, ability, target) {
    const arena = facing(monster)
    arena.world.write(Encounter, 'active', arena.get('f').entity)
    arena.legendary.push(arena.choice('e', ability, target))
    return arena.wait('f')
  }

  test('a thunderclap deafens for a turn', () => {
    const arena = suffered('Adult Bronze Dragon', 'Thunderclap', { x: 0, y: 0, z: 0 })
    expect(arena.conditions('A')).toEqual(['deafened'])
    expect(arena.wait('A').conditions('A')).toEqual([])
  })

  test('giggles spoil a check', () => {
    const arena = suffered('Adult Copper Dragon', 'Giggling Magic', 'A')
    expect(checkModifiers(arena.get('A'), 'athletics').expectedBonus).toBe(-3.5)
  })

  test('a solar blinds for a minute', () => {
    const arena = suffered('Solar', 'Blinding Gaze', 'A')
    expect(roundsPass(arena, 9).conditions('A')).toEqual(['blinded'])
    expect(roundsPass(arena, 1).conditions('A')).toEqual([])
  })
})

test.each([
  [
    'Storm Giant',
    ['blinded', 'deafened'],
    (arena) => arena.roll(19, 19).use('e', 'Thunderbolt', 'A'),
  ],
  ['Tarrasque', ['deafened', 'frightened'], (arena) => arena.use('e', 'Thunderous Bellow', AT_A)],
  ['Harpy', ['charmed', 'incapacitated'], (arena) => arena.use('e', 'Luring Song')],
  [
    'Shambling Mound',
    ['blinded', 'grappled', 'restrained'],
    (arena) => arena.use('e', 'Engulf', 'A'),
  ],
  [
    'Chuul',
    ['grappled', 'incapacitated', 'paralyzed', 'poisoned'],
    (arena) => hit(arena, 'Pincer').use('e', 'Paralyzing Tentacles', 'A'),
  ],
  [
    'Homunculus',
    ['incapacitated', 'poisoned', 'prone', 'unconscious'],
    (arena) => hit(arena, 'Bite'),
  ],
])('%s leaves its victim %j', (monster, conditions, act) => {
  expect(act(facing(monster)).conditions('A')).toEqual(conditions)
})

test.each([
  ['Phase Spider', 'Bite'],
  ['Vampire Familiar', 'Umbral Dagger'],
])('%s leaves the fallen stable, poisoned and paralysed', (monster, attack) => {
  const arena = hit(facing(monster, { hp: 1, deathSaves: true }), attack)
  expect(arena.get('A').isStable).toBe(true)
  heal(arena.get('A'), 5, 'A potion')
  expect(arena.conditions('A')).toEqual(['incapacitated', 'paralyzed', 'poisoned', 'prone'])
})

describe('a minute is ten rounds', () => {
  test.each([
    ['Bearded Devil', 'Infernal wound', (arena) => hit(arena, 'Infernal Glaive')],
    ['Horned Devil', 'Infernal wound', (arena) => arena.use('e', 'Infernal Tail', 'A')],
    [
      'Chuul',
      'Paralyzing Tentacles',
      (arena) => hit(arena, 'Pincer').use('e', 'Paralyzing Tentacles', 'A'),
    ],
    [
      'Gold Dragon Wyrmling',
      'Weakening Breath',
      (arena) => arena.use('e', 'Weakening Breath', AT_A),
    ],
    ['Homunculus', 'Bite', (arena) => hit(arena, 'Bite')],
    ['Nalfeshnee', 'Horror Nimbus', (arena) => arena.use('e', 'Horror Nimbus')],
    ['Quasit', 'Scare', (arena) => arena.use('e', 'Scare', 'A')],
    ['Brass Dragon Wyrmling', 'Sleep Breath', (arena) => arena.use('e', 'Sleep Breath', AT_A)],
    [
      'Silver Dragon Wyrmling',
      'Paralyzing Breath',
      (arena) => arena.use('e', 'Paralyzing Breath', AT_A),
    ],
  ])('%s, %s', (monster, effect, act) => {
    const arena = roundsPass(act(facing(monster)), 9)
    expect(effectsOn(arena, 'A')).toContain(effect)
    expect(effectsOn(roundsPass(arena, 2), 'A')).not.toContain(effect)
  })
})

test.each([
  ['Brass Dragon Wyrmling', (arena) => arena.use('e', 'Sleep Breath', AT_A).wait('A')],
  ['Adult Brass Dragon', (arena) => arena.use('e', 'Sleep Breath', AT_A).wait('A')],
  ['Pseudodragon', (arena) => arena.use('e', 'Sting', 'A')],
  ['Incubus', (arena) => arena.use('e', 'Nightmare', 'A')],
])('an ally can wake whom %s has put to sleep', (monster, act) => {
  const arena = facing(monster, monster === 'Incubus' ? { hp: 20 } : {})
  expect(act(arena).conditions('A')).toContain('unconscious')
  expect(arena.use('B', 'Free or wake', 'A').conditions('A')).not.toContain('unconscious')
})

test('a second save against a sleep breath ends it', () => {
  const arena = facing('Brass Dragon Wyrmling').use('e', 'Sleep Breath', AT_A)
  expect(arena.conditions('A')).toEqual(['incapacitated'])
  expect(arena.turnOf('A').roll(20).endTurn().conditions('A')).toEqual([])
})

describe('swallowing', () => {
  const gulp = (arena, grab = 'Bite') =>
    grab === 'Bite' ? hit(arena, grab) : arena.use('e', grab, 'A')
  const small = { sheet: { size: 'small' } }

  test.each([
    ['Behir', 'Constrict', 15],
    ['Remorhaz', 'Bite', 15],
    ['Tarrasque', 'Bite', 20],
    ['Giant Toad', 'Bite', 5],
  ])('out of a dead %s, its meal comes Prone and short of movement', (monster, grab, feet) => {
    const arena = gulp(facing(monster), grab)
    if (monster === 'Giant Toad') arena.endTurn()
    expect(arena.use('e', 'Swallow', 'A').conditions('A')).toEqual(['blinded', 'restrained'])
    die(arena.get('e'))
    expect(arena.conditions('A')).toEqual(['blinded'])
    expect(arena.turnOf('A').conditions('A')).toEqual(['prone'])
    expect(arena.get('A').feetMoved).toBe(feet)
  })

  test('a giant frog spits its meal out after its next turn', () => {
    const arena = gulp(facing('Giant Frog', small)).endTurn().use('e', 'Swallow', 'A').endTurn()
    const { hp } = arena.get('A')
    expect(arena.turnOf('e').conditions('A')).toEqual(['blinded', 'restrained'])
    expect(arena.show(4, 3, 4).endTurn().conditions('A')).toEqual(['prone'])
    expect(arena.get('A').hp).toBe(hp - 7)
  })
})

describe('those that enter a space', () => {
  const onTop = (monster, A) => facing(monster, A).move('e', 1, 0)

  test('ravens deafen and distract', () => {
    const arena = onTop('Swarm of Ravens').use('e', 'Cacophony', 'A')
    expect(arena.conditions('A')).toEqual(['deafened'])
    expect(arena.use('A', 'Sword', 'e').log('strike')[0]).toContain('disadvantage (Cacophony)')
    expect(arena.turnOf('e').conditions('A')).toEqual([])
  })

  test('a vortex silences until it is escaped', () => {
    const chant = { ...DUMMY.abilities[0], name: 'Chant', verbal: true }
    const arena = onTop('Invisible Stalker', { sheet: { abilities: [chant] } }).use(
      'e',
      'Vortex',
      'A',
    )
    expect(arena.refusal('A', arena.choice('A', 'Chant', 'e'))).toBe('It can’t speak')
    expect(arena.roll(13).use('A', 'Escape').conditions('A')).toEqual([])
  })

  test('a swarm gains no hit points of any kind', () => {
    const swarm = facing('Swarm of Bats', {}, { hp: 1 }).get('e')
    heal(swarm, 5, 'A potion')
    grantTemporaryHp(swarm, 5, 'A gift')
    expect(swarm).toMatchObject({ hp: 1, temporaryHp: 0 })
  })
})

test('an octopus pays nothing to squeeze, at any size', () => {
  const arena = new Arena('e.....A ..##...', {
    e: { monster: 'Octopus', overrides: { size: 'large' } },
  })
  expect(
    routeTo(arena.get('e'), { feet: 60, flies: false }, { x: 4, y: 0, z: 0 }).at(-1).feet,
  ).toBe(20)
})

test('a piranha smells blood', () => {
  expect(facing('Piranha', { hp: 4999 }).use('e', 'Bite', 'A').log('strike')[0]).toContain(
    'advantage (Bite)',
  )
})

test('a fetid cloud takes reactions', () => {
  expect(facing('Dretch').use('e', 'Fetid Cloud').move('e', 6, 0).log('strike')).toEqual([])
})

test('a rug crushes what is too big to hold', () => {
  const cast = { e: 'Animated Rug of Smothering', A: { sheet: { size: 'large' } } }
  const arena = hit(new Arena('A.e. ....', cast), 'Smother and hold')
  expect(arena.get('A')).toMatchObject({ hp: 95, status: { conditions: 0 } })
})

test('a sea hag’s glare drops the frightened at 20 HP, and hurts them above', () => {
  const glared = (hp) =>
    facing('Sea Hag', { hp, conditions: ['frightened'] })
      .use('e', 'Death Glare', 'A')
      .get('A').hp
  expect([glared(20), glared(21)]).toEqual([0, 18])
})

test('a succubus drains whom it has charmed, even on a save', () => {
  const wink = action(
    'Wink',
    'Wisdom Saving Throw: DC 30, one creature within 5 feet. Failure: The target has the Charmed condition.',
    'bonus',
  )
  const succubus = BESTIARY.find(({ name }) => name === 'Succubus')
  const kissed = (save) => {
    const arena = new Arena('Ae', {
      e: { sheet: { ...succubus, abilities: [...succubus.abilities, wink] } },
    })
    return arena
      .use('e', 'Wink', 'A')
      .roll(save)
      .show(8, 4, 4, 4)
      .use('e', 'Draining Kiss', 'A')
      .get('A').max
  }
  expect([kissed(14), kissed(15)]).toEqual([88, 94])
})

describe('a flesh golem', () => {
  test('flinches from fire in its checks too', () => {
    const torch = action('Torch', 'Melee Attack Roll: +9, reach 5 feet. Hit: 1 Fire damage.')
    const A = { sheet: { abilities: [torch], scores: allScores(30) } }
    const arena = facing('Flesh Golem', A)
      .wait('e')
      .use('A', 'Grapple', 'e')
      .wait('e')
      .roll(19)
      .use('A', 'Torch', 'e')
    expect(arena.use('e', 'Escape').log('check')[0]).toContain('disadvantage (Aversion to Fire)')
  })

  test('rages against its own side until it is healed', () => {
    const arena = facing('Flesh Golem', {}, { hp: 60 }).show(6, 6).turnOf('e')
    expect(arena.get('e').opposes(arena.get('f'))).toBe(true)
    heal(arena.get('e'), 30, 'Lightning')
    expect(arena.get('e').opposes(arena.get('f'))).toBe(false)
  })
})

test('a troll gets up again, unless it was burnt', () => {
  const risen = (type) => {
    const A = {
      sheet: {
        abilities: [action('Blow', `Melee Attack Roll: +9, reach 5 feet. Hit: 10 ${type} damage.`)],
      },
    }
    const arena = new Arena('Ae.f ....', { A, e: { monster: 'Troll', hp: 1 }, f: {} })
    return arena.roll(19).use('A', 'Blow', 'e').wait('f').get('e')
  }
  expect(risen('Piercing')).toMatchObject({ hp: 15, timesDead: 0 })
  expect(risen('Fire')).toMatchObject({ hp: 0, timesDead: 1 })
})
