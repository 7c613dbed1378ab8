import { Arena, action, allScores } from '@encounter-lab/testing/arena.ts'
import { testScenarios } from '@encounter-lab/testing/scenarios.ts'
import { expect } from 'vitest'

const taken = (arena, name) => arena.get(name).max - arena.get(name).hp
const cannot = (arena, name, ability, target) =>
  arena.refusal(name, arena.choice(name, ability, target))
const hitting = (damage) => ({
  sheet: {
    hp: 1000,
    abilities: [action('Blow', `Melee Attack Roll: +30, reach 5 feet. Hit: ${damage} damage.`)],
  },
})
const strike = (arena, name, attack = 'Blow', target = 'e') =>
  arena.turnOf(name).roll(19).use(name, attack, target)
const FIELD = 'Ae....f B...... C...... .......'

const hydra = (A, B = A) => new Arena(FIELD, { A: hitting(A), B: hitting(B), e: 'Hydra' })

function bites(arena) {
  let count = 0
  for (; !cannot(arena, 'e', 'Bite', 'A'); count++) arena.use('e', 'Bite', 'A')
  return count
}

const corrosion = (arena, name) =>
  arena.effects(name).filter((one) => one.startsWith('Corroded')).length
const WIZARD = {
  class: 'Wizard',
  level: 5,
  spells: ['Magic Missile', 'Fire Bolt', 'Fireball', 'Shocking Grasp'],
  overrides: { hp: 100, ac: 5 },
  running: [],
}
const tarrasque = () => new Arena(FIELD, { A: WIZARD, e: 'Tarrasque' })

const SCENARIOS = {
  'Multiple Heads': {
    '25 damage in one turn kills one head, and no more': () => {
      expect(strike(hydra('24 Force'), 'A').left('e', 'Heads')).toBe(5)
      expect(strike(hydra('60 Force'), 'A').left('e', 'Heads')).toBe(4)
      expect(strike(strike(hydra('13 Force'), 'A'), 'B').left('e', 'Heads')).toBe(5)
    },
    'two grow for each that died, with 20 hit points in all, once': () => {
      const arena = strike(strike(hydra('25 Force'), 'A'), 'B').wait('e')
      expect([arena.left('e', 'Heads'), taken(arena, 'e')]).toEqual([7, 30])
      expect([arena.wait('e').left('e', 'Heads'), taken(arena, 'e')]).toEqual([7, 30])
    },
    'fire since its last turn stops that, for those heads only': () => {
      const arena = strike(strike(hydra('25 Force', '1 Fire'), 'A'), 'B').wait('e')
      expect([arena.left('e', 'Heads'), taken(arena, 'e')]).toEqual([4, 26])
      expect(strike(arena, 'A').wait('e').left('e', 'Heads')).toBe(5)
    },
    'it dies with its last head': () => {
      const arena = new Arena(FIELD, {
        A: hitting('25 Force'),
        e: { monster: 'Hydra', spent: { Heads: 4 } },
      })
      expect(strike(arena, 'A').get('e').presence).toBe('dead')
    },
    'it has a bite and a reaction for each head': () => {
      const arena = strike(hydra('25 Force'), 'A').turnOf('e')
      expect([arena.get('e').reaction, bites(arena)]).toEqual([4, 4])
      expect([arena.endTurn().turnOf('e').get('e').reaction, bites(arena)]).toEqual([6, 6])
    },
  },
  Antennae: {
    'metal armour loses 1 AC to a failed DC 11 save': () => {
      const acAfter = (face) =>
        new Arena('Ae', { e: 'Rust Monster', A: 'Knight' })
          .roll(face)
          .use('e', 'Antennae (armour)', 'A')
          .get('A').status.armorClass
      expect([acAfter(10), acAfter(11)]).toEqual([17, 18])
    },
    'leather and wood are safe': () => {
      const arena = new Arena('Ae', { e: 'Rust Monster', A: 'Druid' })
      for (const what of ['armour', 'weapon'])
        expect(cannot(arena, 'e', `Antennae (${what})`, 'A')).toBeDefined()
    },
    'a weapon loses 1 to hit each time, and is destroyed at −5': () => {
      const arena = new Arena('Ae', { e: 'Rust Monster', A: 'Guard' })
      const rust = () => arena.use('e', 'Antennae (weapon)', 'A')
      rust()
      rust()
      expect(taken(arena.turnOf('A').roll(12).use('A', 'Spear', 'e'), 'e')).toBe(0)
      rust()
      rust()
      expect(cannot(arena, 'A', 'Spear', 'e')).toBeUndefined()
      expect(cannot(rust(), 'A', 'Spear', 'e')).toMatch(/destroyed/)
    },
    'a metal weapon that is only carried corrodes, and the bow in hand does not': () => {
      const A = { class: 'Fighter', level: 1, armor: 'None', weapons: ['Longbow', 'Longsword'] }
      const corroded = (arena) =>
        arena
          .get('A')
          .effects.flatMap(({ kind, weapon }) => (kind.flags.weaponCorroded ? weapon : []))
      const arena = () => new Arena('Ae', { A, e: 'Rust Monster' })
      expect(corroded(arena().use('e', 'Antennae (weapon)', 'A'))).toEqual(['Longsword'])
      expect(corroded(arena().roll(19, 19).use('A', 'Longbow', 'e'))).toEqual(['Longsword'])
    },
    'it answers a hit with them': () => {
      expect(
        corrosion(strike(new Arena('Ae', { A: 'Guard', e: 'Rust Monster' }), 'A', 'Spear'), 'A'),
      ).toBe(1)
    },
  },
  'Corrosive Form': {
    'a weapon that touches and harms an ooze corrodes, and a bow does not': () => {
      const after = (e, A, attack) => {
        const arena = new Arena('Ae. ...', { A, e })
        arena.declined.push('Split')
        return corrosion(arena.roll(19, 19).use('A', attack, 'e'), 'A')
      }
      expect(after('Gray Ooze', 'Guard', 'Spear')).toBe(1)
      expect(after('Black Pudding', 'Guard', 'Spear')).toBe(1)
      expect(after('Black Pudding', 'Bandit', 'Scimitar')).toBe(0)
      expect(after('Gray Ooze', 'Bandit', 'Light Crossbow')).toBe(0)
    },
    'a pseudopod takes 1 from any armour, which is gone at AC 10': () => {
      const acAfter = (e, attack, A) =>
        strike(
          new Arena('Ae. ...', { e, A: { monster: A, overrides: { hp: 99 } } }),
          'e',
          attack,
          'A',
        ).get('A').status.armorClass
      expect(acAfter('Gray Ooze', 'Pseudopod', 'Guard')).toBe(15)
      expect(acAfter('Black Pudding', 'Dissolving Pseudopod', 'Bandit')).toBe(11)
      expect(acAfter('Gray Ooze', 'Pseudopod', 'Wolf')).toBe(12)
    },
  },
  'Reflective Carapace': {
    'a ranged spell attack does nothing on a 5, and hits its caster on a 6': () => {
      const shoot = (face) => tarrasque().show(6, face).roll(15, 15).use('A', 'Fire Bolt', 'e')
      expect([taken(shoot(5), 'A'), shoot(5).log('strike')]).toEqual([0, []])
      expect(taken(shoot(6), 'A')).toBe(2)
    },
    'so does Magic Missile, but no spell in melee': () => {
      const missiles = (face) => {
        const arena = tarrasque()
        arena.declined.push('Shield')
        return arena.show(6, face).use('A', 'Magic Missile', 'e')
      }
      expect([
        taken(missiles(5), 'e'),
        taken(missiles(6), 'e'),
        taken(missiles(6), 'A') > 0,
      ]).toEqual([0, 0, true])
      expect(tarrasque().use('A', 'Shocking Grasp', 'e').log('strike')).toHaveLength(1)
    },
  },
  'Deflect Missile': {
    'it takes 1d10 + 6 less, and only if that is all does it hurl 1d10 + 6 force back': () => {
      const shot = (damage) => {
        const bow = action(
          'Bow',
          `Ranged Attack Roll: +30, range 80 feet. Hit: ${damage} Piercing damage.`,
        )
        const arena = strike(
          new Arena('A...e.. ....... .......', {
            A: { sheet: { abilities: [bow] } },
            e: 'Stone Giant',
          }),
          'A',
          'Bow',
        )
        return [taken(arena, 'e'), taken(arena, 'A'), arena.left('e', 'Deflect Missile')]
      }
      expect([shot(7), shot(8)]).toEqual([
        [0, 7, 0],
        [1, 0, 0],
      ])
    },
  },
  Vulnerabilities: {
    'a blessed creature’s piercing weapon deals a rakshasa double': () => {
      const harm = (A, attack, isBlessed) => {
        const arena = new Arena('BAe', {
          B: { class: 'Cleric', level: 1, spells: ['Bless'] },
          A,
          e: 'Rakshasa',
        })
        if (isBlessed) arena.use('B', 'Bless', 'A')
        return taken(
          arena
            .turnOf('A')
            .roll(...(isBlessed ? [1, 19] : [19]))
            .use('A', attack, 'e'),
          'e',
        )
      }
      expect([
        harm('Guard', 'Spear', false),
        harm('Guard', 'Spear', true),
        harm('Bandit', 'Scimitar', true),
      ]).toEqual([2, 4, 2])
    },
  },
  'Burst of Ingenuity': {
    'it adds 2 to a save or a check within 30 feet, twice a day': () => {
      const arena = new Arena('Af.e', { A: {}, f: {}, e: 'Sphinx of Wonder' })
      expect(arena.roll(8).use('A', 'Grapple', 'f').conditions('f')).toEqual([])
      arena.endTurn().use('A', 'Grapple', 'f').turnOf('f').roll(8).use('f', 'Escape')
      expect([arena.conditions('f'), arena.left('e', 'Burst of Ingenuity')]).toEqual([[], 0])
    },
  },
  Parry: {
    'it needs a weapon in hand': () => {
      const disarm = {
        name: 'Disarm',
        cost: 'bonus',
        target: { aim: 'creature', range: 5 },
        steps: [{ do: 'disarm' }],
      }
      const A = {
        sheet: {
          abilities: [
            disarm,
            action('Blow', 'Melee Attack Roll: +0, reach 5 feet. Hit: 1 Force damage.'),
          ],
        },
      }
      const knight = () => new Arena('Ae', { A, e: 'Knight' })
      expect([
        taken(strike(knight(), 'A'), 'e'),
        taken(strike(knight().use('A', 'Disarm', 'e'), 'A'), 'e'),
      ]).toEqual([0, 1])
    },
  },
  'Infernal wound': {
    'a healing spell closes it, and Second Wind does not': () => {
      const cast = {
        e: 'Bearded Devil',
        A: { class: 'Fighter', level: 5 },
        B: { class: 'Cleric', level: 1, spells: ['Healing Word'] },
      }
      const arena = strike(new Arena('BAe', cast), 'e', 'Infernal Glaive', 'A')
      expect(arena.use('A', 'Second Wind').effects('A')).toContain('Infernal wound')
      expect(arena.endTurn().turnOf('A').use('B', 'Healing Word', 'A').effects('A')).not.toContain(
        'Infernal wound',
      )
    },
  },
  Gibbering: {
    'a 4 loses the turn, a 6 wanders off, and a 7 attacks whoever is near': () => {
      const after = (face) => {
        const arena = new Arena('e.......... ...AB...... ...........', {
          e: 'Gibbering Mouther',
          A: {},
          B: { sheet: { saves: allScores(20) } },
        })
        arena.wait('e').roll(9).show(8, face).show(4, 2).turnOf('B')
        return [arena.get('A').x !== 3, arena.log('strike').length, arena.log('remark').length]
      }
      expect([after(4), after(6), after(7)]).toEqual([
        [false, 0, 1],
        [true, 0, 1],
        [false, 1, 1],
      ])
    },
    'it reaches 20 feet, while the mouther is able': () => {
      const saves = (drawing, conditions) =>
        new Arena(drawing, { e: { monster: 'Gibbering Mouther', conditions } })
          .wait('e')
          .roll(10)
          .turnOf('A')
          .log('save').length
      expect([saves('e...A', []), saves('e....A', []), saves('e...A', ['incapacitated'])]).toEqual([
        1, 0, 0,
      ])
    },
  },
}

testScenarios(Object.keys(SCENARIOS), SCENARIOS)
