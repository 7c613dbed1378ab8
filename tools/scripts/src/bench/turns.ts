// Times the turns of one default hero of each class, at levels 10 and 20, in a party of that level.

import { CLASSES } from '@encounter-lab/content/srd/pack.ts'
import { encounterOf } from '@encounter-lab/lab/encounter/read.ts'
import { prepareFight } from '@encounter-lab/lab/engine.ts'
import { runStep, startFight } from '@encounter-lab/rules-5e/session.ts'
import { fightOf } from '@encounter-lab/rules-5e/state/fight.ts'
import { isOngoing } from '@encounter-lab/tabletop/turn-order.ts'

const GROUPS = {
  10: [
    [
      { monster: 'Frost Giant', count: 2 },
      { monster: 'Winter Wolf', count: 2 },
    ],
    [{ monster: 'Adult White Dragon' }],
  ],
  20: [
    [
      { monster: 'Storm Giant', count: 2 },
      { monster: 'Remorhaz', count: 2 },
    ],
    [{ monster: 'Ancient Red Dragon' }],
  ],
}

const WARM_UP_RUNS = 20
const TIMED_RUNS = 40

function microsecondsATurn(name: string, level: 10 | 20): number {
  const party = [name, 'Fighter', 'Cleric', 'Rogue'].map((one) => ({ class: one, level }))
  let [time, turns] = [0, 0]
  for (const foes of GROUPS[level]) {
    const world = prepareFight(encounterOf({ party, foes }).setup)
    const prepared = world.snapshot()
    for (let run = -WARM_UP_RUNS; run < TIMED_RUNS; run++) {
      world.restore(prepared)
      startFight(world, run + WARM_UP_RUNS)
      while (isOngoing(world)) {
        const isTimed = run >= 0 && fightOf(world).active.index === 0
        const started = performance.now()
        runStep(world)
        if (isTimed) time += performance.now() - started
      }
      if (run >= 0) turns += fightOf(world).creatures[0]?.turnsStarted ?? 0
    }
  }
  return Math.round((1000 * time) / turns)
}

const wanted = process.argv.slice(2)
console.table(
  (wanted.length > 0 ? wanted : CLASSES.map(({ name }) => name)).map((name) => {
    const [low, high] = [microsecondsATurn(name, 10), microsecondsATurn(name, 20)]
    return {
      class: name,
      'level 10, µs': low,
      'level 20, µs': high,
      ratio: +(high / low).toFixed(1),
    }
  }),
)
