import { encounterOf } from '@encounter-lab/lab/encounter/read.ts'
import { prepareFight } from '@encounter-lab/lab/engine.ts'
import type { Tactic } from '@encounter-lab/rules-5e/queries/question.ts'
import { advanceFight, provideTactics, startFight } from '@encounter-lab/rules-5e/session.ts'
import { Encounter } from '@encounter-lab/tabletop/turn-order.ts'

const heroes = (level: number, ...classes: string[]): object[] =>
  classes.map((name) => ({ class: name, level }))
const monsters = (counts: Readonly<Record<string, number>>): object[] =>
  Object.entries(counts).map(([monster, count]) => ({ monster, count }))

export const GROUPS: Readonly<Record<string, object[]>> = {
  'Classic party, level 1': heroes(1, 'Fighter', 'Cleric', 'Rogue', 'Wizard'),
  'Classic party, level 5': heroes(5, 'Fighter', 'Cleric', 'Rogue', 'Wizard'),
  'Wild party, level 3': heroes(3, 'Barbarian', 'Druid', 'Ranger', 'Bard'),
  'Holy party, level 7': heroes(7, 'Paladin', 'Monk', 'Sorcerer', 'Warlock'),
  'Casters, level 9': heroes(9, 'Wizard', 'Bard', 'Cleric', 'Druid'),
  'Warriors, level 10': heroes(10, 'Fighter', 'Barbarian', 'Paladin', 'Monk'),
  Goblins: monsters({ 'Goblin Boss': 1, 'Goblin Warrior': 5 }),
  Bandits: monsters({ 'Bandit Captain': 1, Bandit: 3, Scout: 2 }),
  Undead: monsters({ Wight: 1, Ghoul: 2, Skeleton: 3 }),
  Beasts: monsters({ 'Brown Bear': 1, 'Dire Wolf': 2, 'Giant Spider': 1 }),
  Cult: monsters({ Mage: 1, Priest: 1, Knight: 2 }),
  'Dragon and kobolds': monsters({ 'Young Red Dragon': 1, 'Kobold Warrior': 4 }),
}

const PILLARS = [
  '........................',
  '........................',
  '.......##......##.......',
  '.......##......##.......',
  '........................',
  '...........~~...........',
  '...........~~...........',
  '........................',
  '.......##......##.......',
  '.......##......##.......',
  '........................',
  '........................',
]

export interface MatchScore {
  won: number
  lost: number
  drawn: number
}

/** A group against itself under two tactics, in the open and among pillars, from each side in turn. */
export function mirror(
  group: readonly object[],
  one: Tactic,
  other: Tactic,
  runs: number,
  seed = 1,
): MatchScore {
  const score = { won: 0, lost: 0, drawn: 0 }
  for (const map of [{ width: 24, height: 16 }, { rows: PILLARS }]) {
    const world = prepareFight(
      encounterOf({ map, party: group, foes: group, tactics: { party: 'smart', foes: 'reckless' } })
        .setup,
    )
    const prepared = world.snapshot()
    for (let run = 0; run < runs / 2; run++) {
      const isParty = run % 2 === 0
      world.restore(prepared)
      provideTactics(world, { smart: isParty ? one : other, reckless: isParty ? other : one })
      startFight(world, seed, run)
      advanceFight(world)
      const status = world.read(Encounter, 'status')
      score[status === 'draw' ? 'drawn' : (status === 'victory') === isParty ? 'won' : 'lost']++
    }
  }
  return score
}
