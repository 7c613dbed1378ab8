import { formOf } from '@encounter-lab/rules-5e/queries/facts.ts'
import { Encounter } from '@encounter-lab/tabletop/turn-order.ts'
import { smart } from '@encounter-lab/tactics/smart.ts'
import { Arena, action, allScores } from '@encounter-lab/testing/arena.ts'
import { testScenarios } from '@encounter-lab/testing/scenarios.ts'
import { expect } from 'vitest'

const taken = (arena, name) => arena.get(name).max - arena.get(name).hp
const cannot = (arena, name, ability, target) =>
  arena.refusal(name, arena.choice(name, ability, target))
const hitting = (damage) => ({
  sheet: {
    abilities: [action('Blow', `Melee Attack Roll: +30, reach 5 feet. Hit: ${damage} damage.`)],
  },
})
const blow = (arena, name, target) => arena.turnOf(name).roll(10).use(name, 'Blow', target)
const SUN = { light: 'sunlit' }

const possess = (cast = {}) =>
  new Arena('eAB....', { e: 'Ghost', ...cast }).use('e', 'Possession', 'A')
const vampire = (cast = {}, map = {}) => new Arena('Ae.B', { e: 'Vampire', ...cast }, map)
const charmed = (cast) => vampire(cast).use('e', 'Charm', 'A')

function cursed(monster, attack) {
  const arena = new Arena('BAe. ....', {
    e: monster,
    A: { class: 'Wizard', level: 1, overrides: { hp: 30, ac: 5 } },
    B: {},
  })
  arena.declined.push('')
  arena.use('e', 'Hybrid form').roll(19).use('e', attack, 'A').endTurn()
  arena.get('A').hp = 1
  return arena.turnOf('e').roll(19).use('e', attack, 'A')
}

const SCENARIOS = {
  Possession: {
    'the host is incapacitated, and the ghost can’t be targeted but moves at its speed': () => {
      const arena = possess()
      expect([arena.conditions('A'), arena.get('e').speed, arena.left('e', 'Possession')]).toEqual([
        ['incapacitated'],
        30,
        0,
      ])
      expect(cannot(arena, 'B', 'Bow', 'e')).toMatch(/inside/)
    },
    'what is meant for Undead still reaches it': () => {
      const arena = possess({ B: { class: 'Cleric', level: 2 } }).use('B', 'Turn Undead')
      expect(arena.log('save').at(-1)).toMatch(/^e .*Turn Undead/)
    },
    'it ends when the body drops, and the body is then immune': () => {
      const arena = blow(
        possess({ A: { hp: 5, deathSaves: true }, B: hitting('5 Force') }).move('e', 1, 0),
        'B',
        'A',
      )
      expect([arena.effects('e'), arena.effects('A')]).toEqual([
        [],
        expect.arrayContaining(['Immune to Possession']),
      ])
    },
    'the ghost leaves as a bonus action, and appears beside the body': () => {
      const arena = possess().use('e', 'Leave the body')
      const [A, e] = [arena.get('A'), arena.get('e')]
      expect([arena.effects('A'), e.bonus, Math.abs(A.x - e.x)]).toEqual([
        ['Immune to Possession'],
        0,
        1,
      ])
    },
    'a DC 13 save makes it immune, and only a Humanoid can be taken': () => {
      const arena = new Arena('BeA', { e: 'Ghost', B: 'Wolf' })
      expect(cannot(arena, 'e', 'Possession', 'B')).toBeDefined()
      expect(arena.roll(13).use('e', 'Possession', 'A').effects('A')).toEqual([
        'Immune to Possession',
      ])
    },
  },
  'Draining Swipe': {
    'each hit takes 1d4 Strength, and none left is death': () => {
      const arena = new Arena('eAB', { e: 'Shadow', A: { sheet: { scores: allScores(6) } } })
      const swipe = (face) =>
        arena
          .turnOf('e')
          .roll(19)
          .show(6, 1)
          .show(4, face)
          .use('e', 'Draining Swipe', 'A')
          .endTurn()
      expect(swipe(4).get('A').status.strengthLost).toBe(4)
      expect(swipe(1).get('A').presence).toBe('present')
      expect(swipe(1).get('A').presence).toBe('dead')
    },
  },
  'Shape-Shift': {
    'a bat is Tiny, flies 30 feet, and can bite but not strike': () => {
      const arena = vampire({ A: { conditions: ['restrained'] } }).use('e', 'Bat form')
      expect(arena.get('e').status).toMatchObject({ size: 0, walk: 5, fly: 30 })
      expect([cannot(arena, 'e', 'Bite', 'A'), !!cannot(arena, 'e', 'Grave Strike', 'A')]).toEqual([
        undefined,
        true,
      ])
    },
    'mist flies 20 feet, shares a space, takes no action and resists all damage': () => {
      const arena = vampire({ A: hitting('20 Force') }).use('e', 'Mist form')
      expect([arena.get('e').status.fly, !!cannot(arena, 'e', 'Dodge')]).toEqual([20, true])
      expect(taken(blow(arena.move('e', 0, 0), 'A', 'e'), 'e')).toBe(10)
    },
    'mist does not resist sunlight': () => {
      const shine = {
        do: 'effect',
        effect: {
          name: 'Sun',
          glow: 60,
          sunlight: true,
          zone: { shape: { form: 'emanation', size: 5 } },
        },
      }
      const A = { sheet: { abilities: [{ name: 'Shine', cost: 'action', steps: [shine] }] } }
      expect(taken(vampire({ A }).use('e', 'Mist form').use('A', 'Shine').turnOf('e'), 'e')).toBe(
        20,
      )
    },
    'it comes back from mist on a later turn, for its bonus action': () => {
      const arena = vampire().use('e', 'Mist form')
      expect(cannot(arena, 'e', 'Vampire form (from mist)')).toBeDefined()
      arena.endTurn().use('e', 'Vampire form (from mist)')
      expect([cannot(arena, 'e', 'Grave Strike', 'A'), !!cannot(arena, 'e', 'Charm', 'A')]).toEqual(
        [undefined, true],
      )
    },
    'neither can speak, and mist squeezes through any gap': () => {
      expect(vampire().use('e', 'Bat form').get('e').flags.silenced).toBe(true)
      expect(vampire().use('e', 'Mist form').get('e').flags).toMatchObject({
        silenced: true,
        amorphous: true,
      })
    },
    'a smart vampire fights in its own form, and leaves its mist to do so': () => {
      const form = (arena) => {
        arena.play('e', smart)
        return formOf(arena.get('e'))
      }
      expect(form(vampire())).toBe('Vampire form')
      expect(form(vampire().use('e', 'Mist form').endTurn())).toBe('Vampire form')
    },
    'not in sunlight': () => expect(cannot(vampire({}, SUN), 'e', 'Bat form')).toBeDefined(),
  },
  'Misty Escape': {
    'at 0 hit points it gets away, and the fight is won': () => {
      const arena = blow(vampire({ A: hitting('500 Force') }), 'A', 'e').endTurn()
      expect([arena.get('e').timesDead, arena.world.read(Encounter, 'status')]).toEqual([
        0,
        'victory',
      ])
    },
    'in sunlight it is destroyed': () => {
      expect(blow(vampire({ A: hitting('500 Force') }, SUN), 'A', 'e').get('e').timesDead).toBe(1)
    },
  },
  Charm: {
    'the charmed offers its neck, and the Bite does not end the charm': () => {
      expect(cannot(vampire(), 'e', 'Bite', 'A')).toBeDefined()
      const arena = charmed().use('e', 'Bite', 'A')
      expect([taken(arena, 'A') > 0, arena.conditions('A')]).toEqual([true, ['charmed']])
    },
    'any other blow of the vampire does': () => {
      expect(charmed().roll(19).use('e', 'Grave Strike', 'A').conditions('A')).toEqual(['grappled'])
    },
    'the save is DC 17, with advantage in a fight': () => {
      expect(vampire().roll(1, 17).use('e', 'Charm', 'A').conditions('A')).toEqual([])
      expect(vampire().roll(16, 16).use('e', 'Charm', 'A').conditions('A')).toEqual(['charmed'])
    },
  },
  'Stake to the Heart': {
    'a piercing weapon destroys an incapacitated spawn, and nothing less does': () => {
      const diesOf = (A, attack, conditions) =>
        new Arena('Aef', { A, e: { monster: 'Vampire Spawn', conditions } })
          .roll(19)
          .use('A', attack, 'e')
          .get('e').timesDead
      expect(diesOf('Guard', 'Spear', ['incapacitated'])).toBe(1)
      expect(diesOf('Guard', 'Spear', [])).toBe(0)
      expect(diesOf('Bandit', 'Scimitar', ['incapacitated'])).toBe(0)
      expect(diesOf('Wolf', 'Bite', ['incapacitated'])).toBe(0)
    },
  },
  'Create Specter': {
    'only one that died within the last minute rises': () => {
      const arena = new Arena('eA..B', { e: 'Wraith', A: { hp: 1 } })
        .roll(19)
        .use('e', 'Life Drain', 'A')
        .endTurn()
      expect(cannot(arena, 'e', 'Create Specter', 'A')).toBeUndefined()
      for (let round = 0; round < 11; round++) arena.wait('B')
      expect(cannot(arena, 'e', 'Create Specter', 'A')).toBeDefined()
    },
  },
  Lycanthropy: Object.fromEntries(
    [
      ['Werewolf', 'Bite', 71],
      ['Wereboar', 'Gore', 97],
      ['Wererat', 'Bite', 60],
    ].map(([monster, attack, max]) => [
      `a cursed hero that drops becomes a ${monster} with 10 hit points, on the other side`,
      () => {
        const arena = cursed(monster, attack)
        const A = arena.get('A')
        expect([A.sheet.name, A.hp, A.max, A.team, A.timesDead]).toEqual([
          monster,
          10,
          max,
          arena.get('e').team,
          0,
        ])
        expect(arena.effects('A')).toEqual([monster])
      },
    ]),
  ),
}

testScenarios(Object.keys(SCENARIOS), SCENARIOS)
