// A hero against a target that never acts, so that the engine itself says what the hero can do.

import { levelOf } from '@encounter-lab/content/heroes/plan.ts'
import { byScore } from '@encounter-lab/content/heroes/scores.ts'
import { STAT_BLOCKS } from '@encounter-lab/content/stat-blocks.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import { provideTactics, runStep, startFight } from '@encounter-lab/rules-5e/session.ts'
import type { Combatant } from '@encounter-lab/rules-5e/state/combatant.ts'
import { CompiledCreature } from '@encounter-lab/rules-5e/state/compiled-creature.ts'
import { fightOf } from '@encounter-lab/rules-5e/state/fight.ts'
import { medianOf } from '../creatures/median.ts'
import { ROUTINE_ROUNDS } from '../creatures/routine.ts'
import { encounterOf } from '../encounter/read.ts'
import type { ListedCombatant, OwnContent } from '../encounter/schema.ts'
import { prepareFight } from '../engine.ts'

export const PRACTICE_ROUNDS = ROUTINE_ROUNDS

const IDLE = 'idle'
const SEED = 1
const TARGET_HP = 2000

export interface Target {
  readonly cr: number
  readonly ac: number
  readonly save: number
}

/** The median AC and save of the bestiary's creatures within 1 of this CR. */
export function targetOf(cr: number): Target {
  const peers = STAT_BLOCKS.filter((block) => Math.abs(block.cr - cr) <= 1)
  return {
    cr,
    ac: medianOf(peers.map(({ ac }) => ac)),
    save: medianOf(peers.flatMap(({ saves }) => Object.values(saves))),
  }
}

/** Drops what applies to one fight only, such as its place and its wounds. */
export function withoutFightState({
  id,
  at,
  feetUp,
  hp,
  temporaryHp,
  spent,
  conditions,
  running,
  surprised,
  hidden,
  arrives,
  ...kept
}: ListedCombatant): ListedCombatant {
  return kept
}

function limitedUsesOf(sheet: Sheet): Record<string, number> {
  const limited = new CompiledCreature(sheet, []).pools.filter(({ perTurn }) => !perTurn)
  return Object.fromEntries(limited.map(({ name, count }) => [name, count]))
}

export interface Practice {
  /** Starts a run afresh. The two are valid until the next one starts. */
  start(run: number): { hero: Combatant; target: Combatant }
  /** Plays a run, and returns the hit points that the target lost in a round. */
  damagePerRound(run: number): number
}

/**
 * The hero starts 25 feet from the target, which has an ally of the hero's behind it.
 * Throws an `InputError`.
 */
export function practiceOf(
  listed: ListedCombatant,
  own: OwnContent,
  resources: 'all' | 'none' = 'all',
): Practice {
  const { ac, save } = targetOf(levelOf(listed))
  const overrides = { ac, hp: TARGET_HP, saves: byScore(() => save) }
  const { setup } = encounterOf({
    map: { width: 16, height: 11 },
    packs: own.packs,
    party: [
      {
        ...withoutFightState(listed),
        count: 1,
        tactic: 'smart',
        secondPhase: undefined,
        at: [4, 5],
      },
      { monster: 'Commoner', overrides, at: [10, 5] },
    ],
    foes: [{ monster: 'Commoner', overrides, at: [9, 5] }],
  })
  const spent = resources === 'none' ? limitedUsesOf(setup.sheets[0] as Sheet) : undefined
  const entrants = setup.entrants.map((one, at) =>
    at === 0 ? { ...one, spent } : { ...one, tactic: IDLE },
  )
  const world = prepareFight({ ...setup, entrants })
  provideTactics(world, { [IDLE]: () => ({ kind: 'pass' }) })
  const prepared = world.snapshot()
  const start: Practice['start'] = (run) => {
    world.restore(prepared)
    startFight(world, SEED, run)
    const [hero, , target] = fightOf(world).creatures as [Combatant, Combatant, Combatant]
    return { hero, target }
  }
  return {
    start,
    damagePerRound(run) {
      const { target } = start(run)
      const { fight } = target
      let lost = 0
      while (fight.isOngoing && fight.round <= PRACTICE_ROUNDS) {
        runStep(world)
        // What kills outright is no damage.
        if (target.hp > 0) lost = TARGET_HP - target.hp
      }
      return lost / PRACTICE_ROUNDS
    },
  }
}
