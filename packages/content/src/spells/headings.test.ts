import { expect, test } from 'vitest'
import { SPELLS, usagesOfSpell } from './book.ts'
import { at, FAR, NEAR, starting, trial } from './trial.test.setup.ts'

/** From the SRD: the range in feet, with 5 for a touch and 0 for the caster, and what else holds. */
const HEADINGS = {
  'Acid Arrow': [90, ''],
  'Acid Splash': [60, ''],
  Aid: [30, 'longer'],
  'Alter Self': [0, 'concentration longer'],
  'Animal Friendship': [30, 'sight longer'],
  'Animate Objects': [120, 'concentration minute'],
  'Antilife Shell': [0, 'concentration longer'],
  'Antimagic Field': [0, 'concentration longer'],
  'Animal Shapes': [30, 'sight longer'],
  'Arcane Sword': [95, 'concentration minute'],
  'Aura of Life': [0, 'concentration longer'],
  Bane: [30, 'sight concentration minute'],
  Banishment: [30, 'sight concentration minute'],
  Barkskin: [5, 'bonus longer'],
  'Beacon of Hope': [0, 'concentration minute'],
  Befuddlement: [150, 'sight longer'],
  'Bestow Curse': [5, 'concentration minute'],
  'Black Tentacles': [90, 'sight concentration minute'],
  'Blade Barrier': [90, 'concentration longer'],
  Bless: [30, 'concentration minute'],
  Blight: [30, 'sight'],
  'Blindness/Deafness': [120, 'sight minute'],
  Blink: [0, 'minute'],
  Blur: [0, 'concentration minute'],
  'Burning Hands': [0, ''],
  'Call Lightning': [120, 'sight concentration longer'],
  'Calm Emotions': [60, 'concentration minute'],
  'Chain Lightning': [150, 'sight'],
  'Charm Monster': [30, 'sight longer'],
  'Charm Person': [30, 'sight longer'],
  'Chill Touch': [5, ''],
  'Chromatic Orb': [90, ''],
  'Circle of Death': [150, ''],
  Cloudkill: [120, 'concentration longer'],
  'Color Spray': [0, ''],
  Command: [60, 'sight'],
  Compulsion: [0, 'concentration minute'],
  'Cone of Cold': [0, ''],
  Confusion: [90, 'concentration minute'],
  'Conjure Animals': [60, 'sight concentration longer'],
  'Conjure Celestial': [90, 'concentration longer'],
  'Conjure Elemental': [60, 'concentration longer'],
  'Conjure Fey': [65, 'sight concentration longer'],
  'Conjure Minor Elementals': [0, 'concentration longer'],
  'Conjure Woodland Beings': [0, 'concentration longer'],
  Contagion: [5, 'longer'],
  'Continual Flame': [5, 'longer'],
  'Create or Destroy Water': [30, ''],
  'Cure Wounds': [5, ''],
  'Dancing Lights': [120, 'concentration minute'],
  Darkness: [60, 'concentration longer'],
  Darkvision: [5, 'longer'],
  Daylight: [60, 'longer'],
  'Death Ward': [5, 'longer'],
  'Dimension Door': [0, ''],
  Disintegrate: [60, 'sight'],
  'Dispel Evil and Good': [0, 'concentration minute'],
  'Dispel Magic': [120, ''],
  'Dissonant Whispers': [60, 'sight'],
  'Divine Favor': [0, 'bonus minute'],
  'Divine Word': [0, 'bonus'],
  'Dominate Beast': [60, 'sight concentration minute'],
  'Dominate Monster': [60, 'sight concentration longer'],
  'Dominate Person': [60, 'sight concentration minute'],
  "Dragon's Breath": [0, 'bonus concentration minute'],
  'Eldritch Blast': [120, ''],
  'Enhance Ability': [5, 'concentration longer'],
  'Enlarge/Reduce': [30, 'sight concentration minute'],
  Entangle: [90, 'concentration minute'],
  'Expeditious Retreat': [0, 'bonus concentration longer'],
  Eyebite: [60, 'sight concentration minute'],
  'Faerie Fire': [60, 'concentration minute'],
  'Faithful Hound': [30, 'sight longer'],
  'False Life': [0, ''],
  Fear: [0, 'concentration minute'],
  'Find Steed': [30, 'longer'],
  'Finger of Death': [60, 'sight'],
  'Fire Storm': [150, ''],
  Fireball: [150, ''],
  'Fire Bolt': [120, ''],
  'Fire Shield': [0, 'longer'],
  'Flame Blade': [0, 'bonus concentration longer'],
  'Flame Strike': [60, ''],
  'Flaming Sphere': [60, 'concentration minute'],
  Fly: [5, 'concentration longer'],
  'Fog Cloud': [120, 'concentration longer'],
  Forcecage: [100, 'concentration longer'],
  'Freedom of Movement': [5, 'longer'],
  'Freezing Sphere': [300, ''],
  'Gaseous Form': [5, 'concentration longer'],
  'Giant Insect': [60, 'sight concentration longer'],
  'Globe of Invulnerability': [0, 'concentration minute'],
  Goodberry: [0, 'longer'],
  Grease: [60, 'minute'],
  'Greater Invisibility': [5, 'concentration minute'],
  'Greater Restoration': [5, ''],
  'Guardian of Faith': [30, 'sight longer'],
  Guidance: [5, 'concentration minute'],
  'Guiding Bolt': [120, ''],
  'Gust of Wind': [0, 'concentration minute'],
  Harm: [60, 'sight'],
  Haste: [30, 'sight concentration minute'],
  Heal: [60, 'sight'],
  'Healing Word': [60, 'bonus sight'],
  'Heat Metal': [60, 'sight concentration minute'],
  Heroism: [5, 'concentration minute'],
  Hex: [90, 'bonus sight concentration longer'],
  'Hideous Laughter': [30, 'sight concentration minute'],
  'Hold Monster': [90, 'sight concentration minute'],
  'Hold Person': [60, 'sight concentration minute'],
  'Holy Aura': [0, 'concentration minute'],
  "Hunter's Mark": [90, 'bonus sight concentration longer'],
  'Hypnotic Pattern': [120, 'concentration minute'],
  'Ice Knife': [60, ''],
  'Ice Storm': [300, ''],
  'Incendiary Cloud': [150, 'concentration minute'],
  'Inflict Wounds': [5, ''],
  'Insect Plague': [300, 'concentration longer'],
  Invisibility: [5, 'concentration longer'],
  'Irresistible Dance': [30, 'sight concentration minute'],
  Jump: [5, 'bonus minute'],
  'Lesser Restoration': [5, 'bonus'],
  Levitate: [60, 'sight concentration longer'],
  Light: [0, 'longer'],
  'Lightning Bolt': [0, ''],
  Longstrider: [5, 'longer'],
  'Mage Armor': [5, 'longer'],
  'Magic Missile': [120, 'sight'],
  'Magic Weapon': [5, 'bonus longer'],
  'Mass Cure Wounds': [60, 'sight'],
  'Mass Heal': [60, 'sight'],
  'Mass Healing Word': [60, 'bonus sight'],
  'Mass Suggestion': [60, 'sight longer'],
  Maze: [60, 'sight concentration longer'],
  'Mind Spike': [120, 'sight concentration longer'],
  'Mirror Image': [0, 'minute'],
  Mislead: [0, 'concentration longer'],
  'Misty Step': [0, 'bonus'],
  'Modify Memory': [30, 'sight concentration minute'],
  Moonbeam: [120, 'concentration minute'],
  'Pass without Trace': [0, 'concentration longer'],
  Passwall: [30, 'longer'],
  'Phantasmal Force': [60, 'sight concentration minute'],
  'Phantasmal Killer': [120, 'sight concentration minute'],
  'Poison Spray': [30, ''],
  Polymorph: [60, 'sight concentration longer'],
  'Power Word Heal': [60, 'sight'],
  'Power Word Kill': [60, 'sight'],
  'Power Word Stun': [60, 'sight'],
  'Prismatic Spray': [0, ''],
  'Produce Flame': [0, 'bonus longer'],
  'Protection from Energy': [5, 'concentration longer'],
  'Protection from Evil and Good': [5, 'concentration longer'],
  'Protection from Poison': [5, 'longer'],
  'Ray of Enfeeblement': [60, 'concentration minute'],
  'Ray of Frost': [60, ''],
  'Ray of Sickness': [60, ''],
  'Remove Curse': [5, ''],
  'Resilient Sphere': [30, 'concentration minute'],
  Resistance: [5, 'concentration minute'],
  'Reverse Gravity': [100, 'concentration minute'],
  'Sacred Flame': [60, 'sight'],
  Sanctuary: [30, 'bonus minute'],
  'Scorching Ray': [120, ''],
  'See Invisibility': [0, 'longer'],
  Shatter: [60, ''],
  'Shield of Faith': [60, 'bonus concentration longer'],
  Shillelagh: [0, 'bonus minute'],
  'Shocking Grasp': [5, ''],
  Silence: [120, 'concentration longer'],
  Sleep: [60, 'concentration minute'],
  'Sleet Storm': [150, 'concentration minute'],
  Slow: [120, 'concentration minute'],
  'Sorcerous Burst': [120, ''],
  'Spider Climb': [5, 'concentration longer'],
  'Spike Growth': [150, 'concentration longer'],
  'Spirit Guardians': [0, 'concentration longer'],
  'Spiritual Weapon': [65, 'bonus concentration minute'],
  'Starry Wisp': [60, ''],
  'Stinking Cloud': [90, 'concentration minute'],
  Stoneskin: [5, 'concentration longer'],
  Suggestion: [30, 'sight concentration longer'],
  'Summon Dragon': [60, 'sight concentration longer'],
  Sunbeam: [0, 'concentration minute'],
  Sunburst: [150, ''],
  Telekinesis: [60, 'sight concentration longer'],
  Thunderwave: [0, ''],
  'True Polymorph': [30, 'sight concentration longer'],
  'True Seeing': [5, 'longer'],
  'True Strike': [0, ''],
  'Vampiric Touch': [5, 'concentration minute'],
  'Vicious Mockery': [60, ''],
  'Vitriolic Sphere': [150, ''],
  'Wall of Fire': [120, 'concentration minute'],
  'Wall of Force': [120, 'concentration longer'],
  'Wall of Ice': [120, 'concentration longer'],
  'Wall of Stone': [120, 'concentration longer'],
  'Wall of Thorns': [120, 'concentration longer'],
  'Warding Bond': [5, 'longer'],
  Web: [60, 'concentration longer'],
  'Wind Wall': [120, 'concentration minute'],
  Weird: [120, 'concentration minute'],
}

/** Their own scenarios cover these, or they are declared to differ. */
const ELSEWHERE = [
  'Find Familiar',
  'Earthquake',
  'Wish',
  'Shapechange',
  'Storm of Vengeance',
  'Flesh to Stone',
  'Meteor Swarm',
  'Delayed Blast Fireball',
  'Counterspell',
  'Hellish Rebuke',
  'Shield',
  'Feather Fall',
  'Divine Smite',
  'Ensnaring Strike',
  'Searing Smite',
  'Shining Smite',
  'Revivify',
  'Spare the Dying',
  'Plant Growth',
  'Prismatic Wall',
  'Time Stop',
  'Arcane Hand',
]

const foeFor = (spell) => ({
  types: [/Beast|Animal/.test(spell) ? 'beast' : 'humanoid'],
  armored: true,
  // So that a Guardian of Faith is not used up.
  immune: ['radiant'],
})

/** A foe and an ally stand this many feet away. */
function apart(spell, feet, A = {}) {
  const gap = '.'.repeat(feet / 5 - 1)
  return trial(spell, `A${gap}b .${gap}P`, { width: feet / 5 + 8, A, b: foeFor(spell) })
}

/** The middle of an area goes on the foe's column. */
function reaches(spell, feet, A?) {
  const fight = apart(spell, feet, A)
  const { aim, shape } = fight.get('A').compiled.powers.find((power) => power.spell).target
  if (aim !== 'area') return fight.canCast()
  const half = shape.form === 'cube' ? shape.size / 10 : 0
  if (shape.form === 'wall') return fight.canCast(undefined, at(feet / 5))
  return fight.canCast(undefined, at(feet / 5 + 1 - Math.ceil(half), 3 - Math.floor(half)))
}

test('each spell that has a recipe is listed', () => {
  const caster = { dc: 15, bonus: 7, modifier: 4, level: 1 }
  const working = SPELLS.filter((spell) => usagesOfSpell(spell, spell.level, caster).length > 0)
  expect([...Object.keys(HEADINGS), ...ELSEWHERE].sort()).toEqual(
    working.map(({ name }) => name).sort(),
  )
})

test.each(Object.entries(HEADINGS))('%s: %j', (spell, [range, words]) => {
  const has = (word) => words.includes(word)
  if (range > 0) {
    const tries = [
      reaches(spell, range),
      reaches(spell, range + 5),
      reaches(spell, range, starting('blinded')),
    ]
    expect(tries).toEqual([true, false, !has('sight')])
  }
  // "c" keeps the fight going when "b" is out of it.
  const drawing = `${range > 30 ? FAR : range > 5 ? 'A..b' : NEAR} P . . . . . . . .................c`
  const fight = trial(spell, drawing, { b: foeFor(spell) }).cast()
  const { action, bonus } = fight.get('A')
  expect([action, bonus]).toEqual(has('bonus') ? [1, 0] : [0, 1])
  expect(fight.effects('A').includes('Concentration')).toBe(has('concentration'))
  if (!has('minute') && !has('longer')) return
  const isOfSpell = ({ kind }) => kind.spell && !['Prone', 'Lethargy'].includes(kind.name)
  const runsAfter = (rounds) => fight.rounds(rounds).get('A').causedEffects.some(isOfSpell)
  expect([runsAfter(9), runsAfter(1)]).toEqual([true, has('longer')])
})
