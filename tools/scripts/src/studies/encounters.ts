// Simulates the ready-made encounters, to get the difficulty that each is labelled with.
import { difficultyOf } from '@encounter-lab/content/ready-made/drawn.ts'
import { READY_MADE } from '@encounter-lab/content/ready-made/list.ts'
import { encounterOf } from '@encounter-lab/lab/encounter/read.ts'
import { Runner } from '@encounter-lab/lab/simulate/runner.ts'

const RUNS = Number(process.argv[2] ?? 4000)

console.table(
  READY_MADE.map(({ name, file }) => {
    const { wins, anyLost } = new Runner(encounterOf(file).setup, 1).tally(0, RUNS)
    return {
      name,
      win: wins / RUNS,
      anyLost: anyLost / RUNS,
      difficulty: difficultyOf(anyLost / RUNS),
    }
  }),
)
