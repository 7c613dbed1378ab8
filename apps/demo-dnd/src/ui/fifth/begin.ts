import { READY_MADE } from '@encounter-lab/content/ready-made/list.ts'
import { encounterOf } from '@encounter-lab/lab/encounter/read.ts'
import { FifthGame } from './fifth-game.ts'

export function beginReadyMade(slug: string, seed: number, foes?: string): FifthGame {
  const found = READY_MADE.find((one) => one.slug === slug)
  if (!found) throw new Error('There is none of that name.')
  return FifthGame.begin(
    encounterOf(foes ? { ...found.file, tactics: { foes } } : found.file).setup,
    { seed },
  )
}
