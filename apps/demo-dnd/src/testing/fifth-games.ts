import type { StartOptions } from '@encounter-lab/lab/api/fight-session.ts'
import { encounterOf } from '@encounter-lab/lab/encounter/read.ts'
import { entryText } from '@encounter-lab/lab/text/log-text.ts'
import type { Combatant } from '@encounter-lab/rules-5e/state/combatant.ts'
import { onTestFinished, vi } from 'vitest'
import { FifthGame } from '../ui/fifth/fifth-game.ts'

/** A fight as the page runs it, on fake timers that `runUntilIdle` advances. */
export function attachWithFakeTimers(game: FifthGame): FifthGame {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  game.playback.speed = Number.POSITIVE_INFINITY
  const detach = game.attach()
  onTestFinished(() => {
    detach()
    vi.useRealTimers()
  })
  return runUntilIdle(game)
}

export function runUntilIdle(game: FifthGame): FifthGame {
  vi.runAllTimers()
  return game
}

export function startGame(file: object, seed = 1, control?: StartOptions['control']): FifthGame {
  return attachWithFakeTimers(FifthGame.begin(encounterOf(file).setup, { seed, control }))
}

export function named({ fight }: FifthGame, name: string): Combatant {
  return fight.creatures.find((one) => one.name === name) as Combatant
}

export function linesOf({ log }: FifthGame): string[] {
  return log.map(entryText)
}
