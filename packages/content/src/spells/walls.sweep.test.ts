import { encounterOf } from '@encounter-lab/lab/encounter/read.ts'
import { prepareFight } from '@encounter-lab/lab/engine.ts'
import { provideTactics, startFight } from '@encounter-lab/rules-5e/session.ts'
import { Encounter } from '@encounter-lab/tabletop/turn-order.ts'
import { DUMMY } from '@encounter-lab/testing/arena.ts'
import { playChecked } from '@encounter-lab/testing/invariants.ts'
import { auditFight } from '@encounter-lab/testing/log-audit.ts'
import { randomTactic } from '@encounter-lab/testing/random-tactic.ts'
import { expect, test } from 'vitest'
import { WALL_SPELLS } from './walls.ts'

/** With the spells that move creatures or zones in ways of their own. */
const SPELLS = [
  ...Object.keys(WALL_SPELLS),
  'Arcane Hand',
  'Calm Emotions',
  'Dimension Door',
  "Dragon's Breath",
  'Gust of Wind',
  'Levitate',
  'Plant Growth',
  'Reverse Gravity',
  'Suggestion',
  'Telekinesis',
  'Time Stop',
  'Web',
]

function setupWith(spell) {
  const casting = { dc: 17, spells: [{ name: spell, perDay: 3 }, { name: 'Fire Bolt' }] }
  const caster = {
    ...DUMMY,
    name: 'Caster',
    ac: 15,
    abilities: [{ name: 'Spellcasting', cost: 'action', casting }],
  }
  return encounterOf({
    map: { width: 20, height: 12 },
    party: [{ monster: 'Caster' }, { monster: 'Knight' }, { monster: 'Scout' }],
    foes: [
      { monster: 'Troll' },
      { monster: 'Hell Hound' },
      { monster: 'Imp' },
      { monster: 'Bandit', count: 2 },
    ],
    creatures: [caster],
  }).setup
}

function statusOf(spell, seed, tactic?) {
  const world = prepareFight(setupWith(spell))
  if (tactic) provideTactics(world, { smart: tactic })
  startFight(world, seed)
  playChecked(world)
  return world.read(Encounter, 'status')
}

test.each(SPELLS)('a fight with %s keeps the invariants, and comes to an end', (spell) => {
  const seed = SPELLS.indexOf(spell)
  expect(statusOf(spell, seed)).toMatch(/victory|defeat/)
  expect(statusOf(spell, seed, randomTactic(seed))).not.toBe('ongoing')
  expect(auditFight(setupWith(spell), seed, randomTactic(seed + 1)).dice).toBeGreaterThan(0)
})
