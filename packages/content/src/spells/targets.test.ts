import { expect, test } from 'vitest'
import { trial } from './trial.test.setup.ts'

/** From the SRD: how many feet the area measures along a row, with the caster's square in an emanation. */
const ACROSS = {
  'Acid Splash': 10,
  'Black Tentacles': 20,
  'Burning Hands': 15,
  'Call Lightning': 10,
  'Calm Emotions': 40,
  Cloudkill: 40,
  'Color Spray': 15,
  'Cone of Cold': 60,
  Confusion: 20,
  'Conjure Animals': 30,
  'Conjure Elemental': 20,
  Darkness: 30,
  Daylight: 120,
  Entangle: 20,
  'Faerie Fire': 20,
  'Faithful Hound': 15,
  Fear: 30,
  Fireball: 40,
  'Flame Strike': 20,
  'Flaming Sphere': 15,
  'Fog Cloud': 40,
  Grease: 10,
  'Guardian of Faith': 30,
  'Gust of Wind': 60,
  'Hypnotic Pattern': 30,
  'Ice Storm': 40,
  'Insect Plague': 40,
  'Lightning Bolt': 100,
  'Mass Cure Wounds': 60,
  Moonbeam: 10,
  Shatter: 20,
  Silence: 40,
  Sleep: 10,
  'Sleet Storm': 40,
  Slow: 40,
  'Spike Growth': 40,
  'Stinking Cloud': 40,
  Thunderwave: 15,
  'Vitriolic Sphere': 40,
  Web: 20,
  'Spirit Guardians': 35,
  'Conjure Woodland Beings': 25,
  'Aura of Life': 65,
  'Beacon of Hope': 65,
  'Pass without Trace': 65,
}

function across(spell, up = 0) {
  const rows = Array(13).fill('.')
  const fight = trial(spell, [...rows, `${'.'.repeat(13)}Ab`, `${'.'.repeat(18)}P`].join(' '), {
    up,
    width: 40,
    height: 28,
  })
  const columns = fight
    .cast()
    .entries('use')[0]
    .covers.map(({ x }) => x)
  return 5 * new Set(columns).size
}

test.each(Object.entries(ACROSS))('%s is %i feet across', (spell, feet) => {
  expect(across(spell)).toBe(feet)
})

test('a higher slot widens Confusion and Fog Cloud', () => {
  expect([across('Confusion', 1), across('Fog Cloud', 1)]).toEqual([30, 80])
})

/** From the SRD: how many creatures it takes at its own level, and at the next. */
const COUNTS = {
  Aid: [3, 3],
  'Animal Friendship': [1, 2],
  Bane: [3, 4],
  Banishment: [1, 2],
  Bless: [3, 4],
  'Blindness/Deafness': [1, 2],
  'Chain Lightning': [4, 5],
  'Charm Monster': [1, 2],
  'Charm Person': [1, 2],
  Command: [1, 2],
  'Enhance Ability': [1, 2],
  Fly: [1, 2],
  'Freedom of Movement': [1, 2],
  'Gaseous Form': [1, 2],
  Haste: [1, 1],
  Heroism: [1, 2],
  'Hideous Laughter': [1, 2],
  'Hold Monster': [1, 2],
  'Hold Person': [1, 2],
  Invisibility: [1, 2],
  Jump: [1, 2],
  Longstrider: [1, 2],
  'Mass Cure Wounds': [6, 6],
  'Mass Healing Word': [6, 6],
  Slow: [6, 6],
  'Spider Climb': [1, 2],
}

function taken(spell, up) {
  const names = [...'APQRSTUVbcdefgh']
  const hurt = { types: ['humanoid', 'beast'], entry: { hp: 100 } }
  const fight = trial(spell, 'PQR.bcd SAT.efg UV..h', {
    up,
    ...Object.fromEntries(names.map((name) => [name, hurt])),
  })
  fight.cast()
  return names.filter(
    (name) =>
      fight.get(name).hp !== 100 || fight.effects(name).some((one) => one !== 'Concentration'),
  ).length
}

test.each(Object.entries(COUNTS))('%s takes %j creatures', (spell, counts) => {
  expect([taken(spell, 0), taken(spell, 1)]).toEqual(counts)
})
