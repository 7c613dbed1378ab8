import type { Caveat, Report, Results } from '../api/types.ts'
import { generalCaveat, ranked, SIDES_APART } from '../encounter/caveats.ts'
import type { Encounter } from '../encounter/read.ts'
import { grouped, percent } from '../text/words.ts'
import { detailsOf } from './details.ts'
import { resultsOf } from './results.ts'
import type { Tally } from './tally.ts'

/** Where the sides start is left to chance, so they may be walled apart in some runs only. */
function drawCaveats({ drawsApart, runs }: Tally, known: readonly string[]): string[] {
  if (drawsApart === 0 || known.includes(SIDES_APART)) return []
  return [
    `In ${percent(drawsApart / runs)} of the fights, those left standing can’t reach each other: no way leads from one side to the other.`,
  ]
}

export function reportOf(
  { setup, caveats, rankedCaveats }: Encounter,
  seed: number,
  tally: Tally,
  study: Tally,
): Report {
  const all = ranked([...drawCaveats(tally, caveats).map(generalCaveat), ...rankedCaveats])
  return {
    ...resultsOf(tally, setup, seed),
    details: detailsOf(study, setup),
    caveats: all.map(({ text }) => text),
    rankedCaveats: all,
  }
}

const NUMBER_WORDS = 'zero one two three four five six seven eight nine ten'.split(' ')

/** "one fight in five", or from 36% on "four fights in ten". */
function oftenText(rate: number): string {
  if (rate >= 0.95) return 'nearly every fight'
  if (rate >= 0.36) return `${NUMBER_WORDS[Math.round(10 * rate)]} fights in ten`
  const among = Number((1 / rate).toPrecision(rate > 0.1 ? 2 : 1)).toFixed(0)
  return `one fight in ${NUMBER_WORDS[Number(among)] ?? grouped(Number(among))}`
}

/**
 * The weightiest caveat that could change the verdict. A deadlier fight can't change that the party
 * is nearly always wiped out, nor a safer one that it nearly always wins without a loss.
 */
export function doubtOf(
  { win, wipe, anyLost }: Results,
  caveats: readonly Caveat[],
): string | undefined {
  const hasRoom = {
    deadlier: wipe.rate < 0.95,
    safer: win.rate < 0.97 || anyLost.rate > 0.01,
    unknown: true,
  }
  return caveats.find(({ realFight }) => realFight && hasRoom[realFight])?.summary
}

export function verdictOf({ win, wipe, draw, anyDeath, anyLost }: Results): string {
  if (draw.rate > 0.5) return 'Most fights end in a draw'
  if (wipe.rate > 0.6) return `The party is wiped out in ${oftenText(wipe.rate)}`
  const fate = anyLost.rate > anyDeath.rate ? 'is lost' : 'dies'
  const risk = `someone ${fate} in ${oftenText(anyLost.rate)}`
  if (win.rate < 0.65)
    return anyLost.rate > 0
      ? `It could go either way, and ${risk}`
      : 'The party often wins, and the rest are draws'
  const wins = win.rate >= 0.97 ? 'The party nearly always wins' : 'The party usually wins'
  if (anyLost.rate === 0) return `${wins}, and nobody died`
  return `${wins}, ${anyLost.rate < 0.05 ? 'and' : 'but'} ${risk}`
}
