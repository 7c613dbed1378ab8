import { encounterOf } from '@encounter-lab/lab/encounter/read.ts'
import { CompiledCreature } from '@encounter-lab/rules-5e/state/compiled-creature.ts'
import { Arena } from '@encounter-lab/testing/arena.ts'
import { expect, test } from 'vitest'
import { spellNamed } from '../spells/book.ts'
import { CLASSES } from '../srd/pack.ts'
import { buildHero } from './build.ts'

const read = (hero) => encounterOf({ party: [hero], foes: [{ monster: 'Wolf' }] })
const sheetOf = (hero) => read(hero).setup.sheets[0]
const slotsOf = (sheet) =>
  new CompiledCreature(sheet, []).pools
    .filter(({ name }) => /^Level \d slots/.test(name))
    .map(({ count }) => count)

test.each([
  ['Barbarian', 1, { hp: 14, ac: 15, proficiency: 2 }, []],
  ['Fighter', 10, { hp: 94, ac: 18, proficiency: 4 }, []],
  ['Monk', 5, { hp: 38, ac: 16, proficiency: 3 }, []],
  ['Wizard', 5, { hp: 32, ac: 12, initiative: 2 }, [4, 3, 2]],
  ['Cleric', 9, { hp: 66, ac: 19 }, [4, 3, 3, 3, 1]],
  ['Paladin', 1, { hp: 12, ac: 18 }, [2]],
  ['Ranger', 9, { hp: 76 }, [4, 3, 2]],
  ['Warlock', 7, { hp: 45 }, [2]],
])('a %s of level %i has the numbers of the class tables', (name, level, numbers, slots) => {
  const sheet = buildHero({ class: name, level })
  expect(sheet).toMatchObject(numbers)
  expect(slotsOf(sheet)).toEqual(slots)
})

test.each(CLASSES.map((heroClass) => [heroClass.name, heroClass]))(
  'a %s is sound at every level',
  (name, { magic }) => {
    for (const level of [1, 2, 3, 5, 7, 10, 11, 14, 17, 20]) {
      const sheet = buildHero({ class: name, level })
      const { powers } = new CompiledCreature(sheet, [])
      expect(Math.max(...Object.values(sheet.scores))).toBeLessThanOrEqual(level < 19 ? 20 : 25)
      expect(powers.flatMap(({ poolCosts }) => poolCosts).filter(({ pool }) => pool < 0)).toEqual(
        [],
      )
      const shots = powers.filter(
        ({ harms, poolCosts, target }) => harms && !poolCosts[0] && target?.range >= 60,
      )
      expect(shots).not.toEqual([])
    }
    const listed = [...(magic?.cantrips ?? []), ...(magic?.spells ?? [])]
    // Magical Secrets opens three more lists.
    const lists = name === 'Bard' ? [name, 'Cleric', 'Druid', 'Wizard'] : [name]
    const fits = ({ classes, castings }) => castings && classes.some((one) => lists.includes(one))
    expect(listed.filter((spell) => !fits(spellNamed(spell)))).toEqual([])
  },
)

test('a hero differs from the default as the file says', () => {
  const sheet = sheetOf({
    class: 'fighter',
    level: 5,
    species: 'dwarf',
    scores: { dex: 18, con: 10 },
    armor: 'studded leather armor',
    shield: true,
    weapons: ['rapier'],
    without: ['Action Surge'],
    overrides: { initiative: 9 },
  })
  const names = sheet.abilities.map(({ name }) => name)
  expect(sheet).toMatchObject({ ac: 18, hp: 34 + 5, initiative: 9 })
  expect(sheet.abilities.find(({ name }) => name === 'Rapier').steps[0].bonus).toBe(7)
  expect(names).toContain('Dwarven Resilience')
  expect(names).not.toContain('Action Surge')
})

test('templates take effect, and show in the caveats', () => {
  const extras = [
    { name: 'Keen blade', bonus: { attack: 2, damage: 2 } },
    { name: 'Flame tongue', extraDamage: '2d6 fire' },
    { name: 'Ring', resistance: ['slashing'] },
    { name: 'Parry', reaction: { ac: 3 } },
    { name: 'Wand', spell: 'Magic Missile', charges: 2 },
  ]
  const A = { class: 'Fighter', level: 1, extras }
  const arena = new Arena('Ae', { A }).roll(3).use('A', 'Greatsword', 'e')
  expect(arena.get('e').hp).toBe(100 - (2 + 3 + 2 + 2))
  arena.roll(14).use('e', 'Sword', 'A').endTurn().use('A', 'Wand: Magic Missile', 'e')
  expect([arena.get('A').hp, arena.get('e').hp, arena.left('A', 'Wand')]).toEqual([12, 85, 1])
  expect(arena.roll(19).use('e', 'Sword', 'A').get('A').hp).toBe(10)
  expect(read(A).caveats).toContainEqual(expect.stringMatching(/Keen blade.*4.*from a template/))
})

test.each([
  [{ level: 21 }, /party\[0]\.level.*Level 21 is not supported.*1 to 20/s],
  [{ level: undefined }, /Give the hero a "level"/],
  [{ class: 'Wizzard' }, /Wizard/],
  [{ spells: ['Fireball'] }, /no slot for Fireball/],
  [{ without: ['Rage'] }, /feature of this hero/],
  [{ weapons: ['Greatsword'], shield: true }, /both hands/],
  [{ extras: [{ name: 'Odd', extraDamage: 'lots' }] }, /is not dice/],
  [{ monster: 'Wolf' }, /either a "class"/],
])('%o is refused with the cause', (fields, message) => {
  expect(() => read({ class: 'Wizard', level: 3, ...fields })).toThrow(message)
})
