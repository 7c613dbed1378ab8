import type { Rate } from '../api/types.ts'
import type { Encounter } from '../encounter/read.ts'
import type { EncounterFile } from '../encounter/schema.ts'
import { variantOf } from '../encounter/variants.ts'
import { percent } from '../text/words.ts'
import { type Lever, leversOf } from './levers.ts'
import { rateOf } from './results.ts'
import type { Simulators } from './simulators.ts'

export const LEAST_SHARE = 0.01

/** What can be tuned for. */
export const FIGURES = {
  anyLost: 'anyone is lost',
  anyDeath: 'anyone dies',
  wipes: 'the party is wiped out',
} as const

export interface Target {
  readonly figure: keyof typeof FIGURES
  readonly side: 'under' | 'over'
  readonly share: number
}

/** The smallest change to one lever that meets the target, if any does. */
export interface Finding {
  readonly lever: string
  readonly change?: {
    readonly label: string
    readonly rate: Rate
    readonly runs: number
    readonly seed: number
    readonly encounter: EncounterFile
  }
}

export interface Tuning {
  readonly now: Rate
  readonly isMet: boolean
  readonly findings: readonly Finding[]
  /** How many findings there will be. */
  readonly levers: number
}

const FIRST_LOOK = 150

/** How far past the search's notch each try on fresh seeds goes, before a lever is given up. */
const CONFIRMATIONS = [0, 1, 2, 3, 5, 9]

function limitText({ side, share }: Target): string {
  return `${side} ${percent(share, Number.isInteger(Math.round(1000 * share) / 10) ? 0 : 1)}`
}

export function targetText(target: Target): string {
  return `${limitText(target)} that ${FIGURES[target.figure]}`
}

export function conclusionOf({ isMet, findings }: Tuning, target: Target): string {
  const chance = `chance that ${FIGURES[target.figure]}`
  const limit = limitText(target)
  if (isMet) return `The ${chance} is already ${limit}.`
  return findings.some(({ change }) => change)
    ? `Each change that shows a percentage is enough by itself to bring the ${chance} ${limit}. Fresh seeds confirmed it.`
    : `Nothing was enough: no single change brings the ${chance} ${limit}.`
}

/** A change counts only if its whole 95% interval meets the target, on dice that the search has not seen. */
export class Tuner {
  private readonly simulators: Simulators
  private readonly target: Target
  private readonly seed: number
  private readonly signal: AbortSignal | undefined
  /** Enough for an interval of about a seventh of the target. */
  private readonly runs: number

  constructor(simulators: Simulators, target: Target, seed: number, signal?: AbortSignal) {
    this.simulators = simulators
    this.target = target
    this.seed = seed
    this.signal = signal
    this.runs = Math.max(1000, Math.ceil(2 / Math.min(target.share, 1 - target.share)) * 100)
  }

  async tune(encounter: Encounter, onProgress?: (sofar: Tuning) => void): Promise<Tuning> {
    const now = await this.measure(encounter, this.seed, this.runs)
    const isMet = this.isSurelyMet(now)
    const levers = isMet ? [] : leversOf(encounter.file, this.target.side === 'over')
    let tuning: Tuning = { now, isMet, findings: [], levers: levers.length }
    for (const lever of levers) {
      onProgress?.(tuning)
      tuning = { ...tuning, findings: [...tuning.findings, await this.pull(lever)] }
    }
    return tuning
  }

  private async measure({ setup }: Encounter, seed: number, runs: number): Promise<Rate> {
    const tally = await this.simulators.simulate(setup, seed, runs, { signal: this.signal })
    return rateOf(tally[this.target.figure], runs)
  }

  private meets(rate: number): boolean {
    return this.target.side === 'under' ? rate < this.target.share : rate > this.target.share
  }

  private isSurelyMet({ low, high }: Rate): boolean {
    return this.meets(low) && this.meets(high)
  }

  /** Looks closer only where a first look leaves doubt. */
  private async seemsToMeet(variant: Encounter): Promise<boolean> {
    const wouldHold = (rate: number): boolean =>
      this.isSurelyMet(rateOf(rate * this.runs, this.runs))
    const { low, high } = await this.measure(variant, this.seed, FIRST_LOOK)
    if (wouldHold(low) === wouldHold(high)) return wouldHold(low)
    return wouldHold((await this.measure(variant, this.seed, Math.ceil(this.runs / 3))).rate)
  }

  private async pull({ name, notches }: Lever): Promise<Finding> {
    let [from, to] = [0, notches.length]
    while (from < to) {
      const middle = (from + to) >> 1
      const variant = variantOf(() => notches[middle]?.apply() as EncounterFile)
      // Past a change that can't be made, no larger one can.
      if (!variant || (await this.seemsToMeet(variant))) to = middle
      else from = middle + 1
    }
    const tries = CONFIRMATIONS.flatMap((further) => notches[from + further] ?? [])
    for (const [attempt, { label, apply }] of tries.entries()) {
      const variant = variantOf(apply)
      const seed = this.seed + 1 + attempt
      const rate = variant && (await this.measure(variant, seed, this.runs))
      if (rate && this.isSurelyMet(rate))
        return {
          lever: name,
          change: { label, rate, runs: this.runs, seed, encounter: variant.file },
        }
    }
    return { lever: name }
  }
}
